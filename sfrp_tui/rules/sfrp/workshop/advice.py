"""A whole sheet through the price list, as `sfrp check` prints it."""

from collections.abc import Iterator

from sfrp_tui.core.text import counted, listed
from sfrp_tui.core.view.board import Tone
from sfrp_tui.core.view.report import Report, Section
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.rules.sfrp.workshop.appraisal import Appraisal, appraise
from sfrp_tui.rules.sfrp.workshop.price_list import unclear
from sfrp_tui.rules.sfrp.workshop.pricing import limits

_ADVICE = "This is advice. Staff approve sheets, and a battle uses the numbers as written."
_TOO_STRONG = (
    "If staff approved it, keep it. If not, lower the damage, drop an effect, or add a cooldown "
    "or a charge. The price counts from the Base damage, which staff give you:"
)


def advice(sheet: Sheet) -> Report | None:
    if not sheet.attacks:
        return None
    appraisals = {attack: appraise(attack, sheet) for attack in sheet.attacks}
    conversions = [*limits.of_conversions(sheet)]
    doubts = [doubt for each in appraisals.values() if each.quote for doubt in each.quote.unclear]
    if conversions:
        doubts.append(unclear.CONVERSIONS)
    whole = (*limits.of_weapons(sheet), *conversions)
    sections = (
        *(Section(attack.name, _indented(account(each))) for attack, each in appraisals.items()),
        Section("The whole sheet", _indented(f"Fault: {fault}" for fault in whole)),
        Section("Where the rules are unclear", tuple(dict.fromkeys(doubts)), numbered=True),
        Section("In short", _indented(_in_short(appraisals, len(whole)))),
    )
    title = (
        f"Prices for {sheet.name}: base damage {sheet.base_damage.written}, "
        f"Prestige {sheet.prestige}, {sheet.hp} HP"
    )
    return Report(title, tuple(section for section in sections if section.lines))


def account(appraisal: Appraisal) -> Iterator[str]:
    """The verdict on one attack, its ledger, and whatever is wrong with it."""
    yield appraisal.verdict
    if not (priced := appraisal.quote):
        return
    if appraisal.guessed:
        yield f"It names no baseline. {priced.baseline.name} fits best."
    if appraisal.too_strong:
        yield _TOO_STRONG
    yield from (f" {entry}" for entry in (*priced.ledger, *priced.sums))
    yield from (f"Fault: {fault}" for fault in appraisal.faults)
    yield from (f"For staff: {reason}" for reason in priced.for_staff)


def _in_short(appraisals: dict[Attack, Appraisal], faults: int) -> Iterator[str]:
    def named(*tones: Tone) -> str:
        return listed(attack.name for attack, each in appraisals.items() if each.tone in tones)

    if fair := named(Tone.GOOD):
        yield f"Paid for: {fair}."
    if faulty := named(Tone.ALERT):
        yield f"To look at again: {faulty}."
    if unpriced := named(Tone.PLAIN, Tone.QUIET):
        yield f"For staff to price: {unpriced}."
    if faults:
        yield f"The sheet as a whole has {counted(faults, 'fault')}."
    yield _ADVICE


def _indented(lines: Iterator[str]) -> tuple[str, ...]:
    return tuple(f"  {line}" for line in lines)
