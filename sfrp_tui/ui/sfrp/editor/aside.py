"""What a page comes to: an attack's price, a virus's numbers, or the text for the forum."""

from collections.abc import Iterable, Iterator, Sequence

from sfrp_tui.core.view.report import Report
from sfrp_tui.rules.sfrp.forum.sheet.writing import attack_reports, sheet_reports
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.rules.sfrp.model.virus import Species, X, version_name, virus_sheet
from sfrp_tui.rules.sfrp.workshop.advice import account
from sfrp_tui.rules.sfrp.workshop.appraisal import Appraisal, appraise
from sfrp_tui.ui.sfrp.editor.draft import FileDraft
from sfrp_tui.ui.sfrp.editor.outline import ATTACKS, VIRUSES, Page
from sfrp_tui.ui.widgets.lines import BOLD, HEADING, QUIET, TONES, Line, Span, line, wrapped


def appraisal_of(draft: FileDraft, page: Page) -> Appraisal | None:
    """None unless the page is an attack of a sheet, and could all be read."""
    attack = draft.subject(page)
    if page.part is not ATTACKS or not isinstance(attack, Attack) or not draft.read_whole(page):
        return None
    return appraise(attack, draft.value)


def assumption(draft: FileDraft) -> list[Line]:
    """The rules give no base damage, so a price must own up to taking one."""
    if draft.root.get("base_damage") is not None:
        return []
    text = f"It assumes a base damage of {draft.value.base_damage.written}: see Profile."
    return [line(text, QUIET)]


def reports_of(draft: FileDraft) -> list[Report]:
    if isinstance(draft.value, Sheet):
        return sheet_reports(draft.value)
    return attack_reports(getattr(draft.value, "cards", ()))


def aside(draft: FileDraft, page: Page) -> tuple[str, Sequence[Line]]:
    """A title and some lines, which are not yet wrapped."""
    subject = draft.subject(page)
    if appraisal := appraisal_of(draft, page):
        verdict, *rest = account(appraisal)
        return "Price", [
            line(verdict, f"{BOLD} {TONES[appraisal.tone]}"),
            *assumption(draft),
            (),
            *(line(each.strip()) for each in rest),
        ]
    if page.part is ATTACKS and page.address:
        return "Price", [line("It shows once the faults are put right.", QUIET)]
    if isinstance(subject, Species):
        return "By version", _by_version(subject)
    if VIRUSES in draft.outline.parts:
        return "By version", [line("Choose a virus to see its numbers.", QUIET)]
    reports = attack_reports([subject]) if isinstance(subject, Attack) else reports_of(draft)
    return "For the forum", [*_preview(reports)][1:]


def _preview(reports: Sequence[Report]) -> Iterator[Line]:
    for report in reports:
        yield from ((), line(report.title, HEADING))
        for section in report.sections:
            if section.heading:
                yield line(section.heading, BOLD)
            yield from (line(text, QUIET) for text in section.lines)


def _by_version(species: Species) -> list[Line]:
    def row(cells: Iterable[object], ink: str = "") -> Line:
        return tuple(Span(f"{cell!s:<9}", ink) for cell in cells)

    rows = [row(("", "HP", "Defense", "Damage", "Attacks"), QUIET)]
    for version in (X,) if species.boss else range(1, X + 1):
        sheet = virus_sheet(species, "boss" if species.boss else "virus", version, species.boss)
        damage = max(attack.damage.points for attack in sheet.attacks)
        name = "Boss" if species.boss else version_name(version)
        rows.append(row((name, sheet.hp, sheet.defense, f"{damage}%", sheet.actions)))
    return rows


def laid_out(spans: Sequence[Line], width: int) -> list[Line]:
    """The first line is a paragraph. The others are items, which hang."""
    return [row for at, each in enumerate(spans) for row in wrapped(each, width, 3 if at else 0)]
