"""The finished attack and its ledger, as lines."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len

from sfrp_tui.core.text import counted
from sfrp_tui.core.view.board import Tone
from sfrp_tui.rules.sfrp.engine.hooks.effect import profile_of
from sfrp_tui.rules.sfrp.model.damage import LEVELS, STEPS
from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.rules.sfrp.workshop.bench import Bench
from sfrp_tui.rules.sfrp.workshop.price_list.grades import grade_named
from sfrp_tui.rules.sfrp.workshop.pricing.ledger import LedgerLine
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.lines import ALERT, BAD, BOLD, GOOD, HEADING, QUIET, Line, Span, line
from sfrp_tui.ui.widgets.panel import Panel

_GAP = "   "


class Ledger(Panel):
    """The list has the arrow keys, so this names its own when it has more to show."""

    def body(self, width: int, height: int) -> tuple[Sequence[Line], int]:
        rows, below = super().body(width, height)
        self.foot = line("PgDn" if below > 0 else "PgUp", QUIET) if below > 0 or self.top else ()
        return rows, below


def outcome(bench: Bench) -> str:
    """The damage that a choice would lead to, and whether with a fault."""
    return f"{'✗' if bench.faults else '→'} {bench.quote.attack.damage.written}"


def result_lines(bench: Bench, width: int) -> list[Line]:
    attack, cap = bench.quote.attack, bench.quote.cap
    profile = profile_of(attack.effects)
    damage = f" {attack.damage.written} ({attack.damage.points}%) "
    facts = (
        line(damage, lines.CHIP),
        _fact("Cooldown", counted(profile.cooldown, "turn") if profile.cooldown else "none"),
        _fact("Charges", _charges(attack) or "none"),
        _fact("Cap", cap.written) if cap else (),
    )
    kind = ", ".join((*attack.traits, attack.range.title()))
    entry = (line(f"{kind} ", QUIET), *(line(f"[{effect}]") for effect in attack.effects))
    return [*lines.flowed(filter(None, facts), width, _GAP), *lines.flowed(entry, width, " ")]


def _ladder(bench: Bench) -> Line:
    """Every level, with a dot for each Empty one. The attack's is in brackets."""
    attack, cap = bench.quote.attack, bench.quote.cap
    steps, spans = STEPS[grade_named(attack.grade).key], []
    for rank, name in enumerate(LEVELS):
        empty = "·" * (steps[rank] - steps[rank - 1] - 1) if rank else ""
        ink = lines.FAINT if cap and rank > cap.rank else QUIET
        here = rank == min(attack.damage.rank, len(LEVELS) - 1)
        if empty:
            spans.append(line(empty, ink))
        spans.append(line(f"[{name}]", HEADING) if here else line(name, ink))
    return lines.joined(spans, " ")


def verdict(bench: Bench) -> Line:
    text, tone = bench.verdict
    mark = {Tone.GOOD: "✓", Tone.BAD: "✗"}.get(tone, "!")
    return line(f"{mark} {text}", {Tone.GOOD: GOOD, Tone.BAD: f"{BOLD} {BAD}"}.get(tone, ALERT))


def ledger_lines(bench: Bench, width: int) -> list[Line]:
    """Faults come first, so that a short screen never hides them."""
    quote = bench.quote
    entries = (*quote.ledger, *quote.sums)
    sizes = (cell_len(entry.label) for entry in entries)
    column = max((size for size in sizes if size <= width * 9 // 20), default=0) + 2
    total = (Span(f"{'Damage':<{column}}", BOLD), Span(quote.attack.damage.written, BOLD))
    return [
        *_marked("✗", bench.faults, width, BAD),
        *_marked("!", (f"On the sheet: {each}" for each in bench.shortfalls), width, ALERT),
        *(row for entry in quote.ledger for row in _entry(entry, column, width)),
        line("─" * width, lines.FAINT),
        *(row for entry in quote.sums for row in _entry(entry, column, width)),
        total,
        *_section("For staff to price", _marked("!", quote.for_staff, width, ALERT)),
        *_section("Where the rules are unclear", _marked("?", quote.unclear, width, QUIET)),
        *_section("The ladder (a dot is an Empty level)", lines.wrapped(_ladder(bench), width)),
    ]


def _fact(label: str, value: str) -> Line:
    return Span(f"{label} ", QUIET), Span(value, BOLD)


def _charges(attack: Attack) -> str:
    own = profile_of(attack.effects)
    counts = own.action_charges, own.held_charges, own.full_turn_charges
    kinds = zip(counts, ("Action", "Held", "Full-Turn"), strict=True)
    return ", ".join(f"{count} {kind}" for count, kind in kinds if count)


def _entry(entry: LedgerLine, column: int, width: int) -> Iterator[Line]:
    label = lines.fitted(line(entry.label), column)
    if cell_len(entry.label) + 2 > column:
        yield from lines.wrapped(line(entry.label), width, 2)
        label = line(" " * column)
    price = entry.price
    ink = ALERT if price.staff else GOOD if price.worth else "" if price.cost else QUIET
    yield from lines.wrapped((*label, Span(str(price), ink)), width, column)


def _marked(mark: str, texts: Iterable[str], width: int, ink: str) -> list[Line]:
    return [row for text in texts for row in lines.wrapped(line(f"{mark} {text}", ink), width, 2)]


def _section(heading: str, rows: list[Line]) -> list[Line]:
    return [(), line(heading, HEADING), *rows] if rows else []
