"""What a choice would do, in few enough words for a narrow menu."""

from collections.abc import Iterator, Mapping

from sfrp_tui.core.command.play import Outcome
from sfrp_tui.core.text import counted, listed
from sfrp_tui.rules.ranks.engine import events
from sfrp_tui.rules.ranks.engine.events import Verdict
from sfrp_tui.rules.ranks.model.sheet import Tactic
from sfrp_tui.rules.ranks.model.state import State
from sfrp_tui.rules.ranks.present.wording import gist_around_figure

FALL = "you fall"
_MOST_NAMED = 3

Phrase = tuple[str, str, str]  # The words before a figure, the figure, and the words after it.


def falls(outcome: Outcome[State]) -> bool:
    return bool(outcome.state.fighters[outcome.state.active].out)


def preview(outcome: Outcome[State]) -> str:
    parts = ["".join(each) for each in _phrases(outcome)]
    for paid in outcome.events(events.Performed):
        parts += [f"{_drained(paid)} STA"] if _drained(paid) else []
        parts += [counted(len(paid.cards), "card")] if paid.cards[1:] else []
    return ", ".join(parts)


def overview(ways: Mapping[str, Outcome[State]]) -> str:
    """Several previews as one: "12/16 damage" where only a figure differs, or else their labels."""
    heads = [*dict.fromkeys(_phrases(each)[0] for each in ways.values())]
    if len(heads) <= _MOST_NAMED and len({(before, after) for before, _, after in heads}) == 1:
        what = f"{heads[0][0]}{'/'.join(figure for _, figure, _ in heads)}{heads[0][2]}"
    elif any(map(falls, ways.values())):
        what = "you may fall"
    else:
        what = listed(ways, "or") if len(ways) <= _MOST_NAMED else f"{len(ways)} ways"
    paid = (each for outcome in ways.values() for each in outcome.events(events.Performed))
    drains = sorted({*map(_drained, paid)} - {0})
    span = "-".join(map(str, dict.fromkeys(drains[:1] + drains[-1:])))
    return f"{what}, {span} STA" if drains else what


def _drained(paid: events.Performed) -> int:
    return min(paid.stamina, paid.drain.total)


def _phrases(outcome: Outcome[State]) -> list[Phrase]:
    found = [(FALL, "", "")] if falls(outcome) else []
    if isinstance(outcome.about, events.Met):
        found += _answered(outcome)
    elif not found:
        found += _done(outcome)
    return found or [("no change", "", "")]


def _answered(outcome: Outcome[State]) -> Iterator[Phrase]:
    hits, defences = outcome.events(events.Hit), outcome.events(events.Defended)
    stopped = [each.move for each in defences if each.verdict is Verdict.WORKS]
    dodged = any(move.tactic is Tactic.ATTACK for move in stopped)
    if damage := sum(each.damage for each in hits):
        yield "take ", str(damage), ""
    elif any((hits, dodged, outcome.events(events.Clashed))):
        yield "no damage", "", ""
    if not falls(outcome):
        yield from (("it lands", "", "") for _ in outcome.events(events.TookHold))
        yield from (("stops it", "", "") for _ in stopped if not dodged)


def _done(outcome: Outcome[State]) -> Iterator[Phrase]:
    challenges = outcome.events(events.Challenged)
    ended = [each.passive for each in outcome.events(events.Ended)]
    ended += [each.passive.name for each in challenges if each.verdict is Verdict.WORKS]
    yield from ((f"ends {name}", "", "") for name in ended)
    if not (ended or challenges):
        yield from (gist_around_figure(each.move) for each in outcome.events(events.Performed))
