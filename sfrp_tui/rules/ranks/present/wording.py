"""Events in words, and the moves, cards and passives that the panes tell of too."""

from collections import Counter
from collections.abc import Iterable, Sequence

from sfrp_tui.core.command.events import worded
from sfrp_tui.core.text import counted, listed, sentence
from sfrp_tui.kit.wording import overwritten, word
from sfrp_tui.rules.ranks.engine import events
from sfrp_tui.rules.ranks.engine.clash import Clash, Fate, Force
from sfrp_tui.rules.ranks.engine.events import Ending, Misuse, Verdict
from sfrp_tui.rules.ranks.model.ladder import Drain, Modifiers, Rank, size_from
from sfrp_tui.rules.ranks.model.sheet import Hold, Range, Tactic
from sfrp_tui.rules.ranks.model.state import Move, Passive

_ENDINGS = {
    Ending.ENDS: "ends",
    Ending.RUNS_OUT: "runs out",
    Ending.RELEASED: "is released",
    Ending.DEFEATED: "is defeated",
}

_WAS = {
    "cards": "ready {of} cards were {was}",
    "refresh": "refresh was in {was}",
    "bonus": "{of} bonus was {was}",
    "distance": "distance from {of} was {was} m",
    "points": "{of} was {was:+}",
}

word(events.PaidInVain, "{move} fails automatically, and is paid for. If that was a slip, `undo`.")
word(events.Maintained, lambda e: f"{e.passive} is maintained for {_exertion(e.drain, e.stamina)}.")
word(events.Grew, lambda e: f"{e.passive.name} grows: {gist(e.passive.move, e.passive.points)}.")
word(events.Refreshed, lambda e: f"The deck refreshes: {counted(e.cards, 'card')} back.")
word(events.Met, lambda e: f"{e.move} {'at' if e.cancelled else 'from'} {e.fighter}")
word(events.Dispelled, lambda e: f"it was {passive_text(e.passive, e.others)}")


@worded.register
def _performed(event: events.Performed) -> str:
    move, at = event.move, f" at {listed(event.at)}" if event.at else ""
    what = "" if move.tactic is Tactic.DODGE else f": {particulars(move)}"
    spent = f"{cards_text(event.cards)} and {_exertion(event.drain, event.stamina)}"
    return f"{titled(move)}{at}{what}. Spent {spent}."


@worded.register
def _described(event: events.Described) -> str:
    return f"{sentence(event.move.text) if event.move.text else ''}{reminders(event.move)}".strip()


@worded.register
def _misused(event: events.Misused) -> str:
    move = event.move
    wrong = listed((card for card in dict.fromkeys(event.cards) if card != move.card), "or")
    return {
        Misuse.NO_CARDS: "Each move needs cards of its own, and none was spent on this one.",
        Misuse.TOO_FEW_CARDS: f"It takes {move.cost_in_cards} cards, not {len(event.cards)}.",
        Misuse.WRONG_CARDS: f"It takes {move.card} cards, not {wrong}.",
        Misuse.NOT_A_DEFENCE: "Only a defensive move can defend.",
        Misuse.NOT_A_BLOCK: "Only a block can defeat a passive.",
    }[event.misuse]


@worded.register
def _failed(event: events.Failed) -> str:
    move, at = event.move, f" at {event.at}" if event.at else ""
    why = f" {worded(event.misused)}" if event.misused else ""
    silenced = f" Deactivated: {', '.join(move.keywords)}." if move.keywords else ""
    return f"{move.name}{at} fails automatically.{why}{silenced}"


@worded.register
def _defended(event: events.Defended) -> str:
    move, defence, works = event.move, event.defence, event.verdict is Verdict.WORKS
    if move.tactic is Tactic.ATTACK:
        return f"{move.name} is dodged." if works else f"{defence} does not work."
    if works:
        return f"{defence} stops {move.name}."
    return f"{defence} does not stop {move.name}: {_why_it_stands(move, event.verdict)}."


@worded.register
def _clashed(event: events.Clashed) -> str:
    clash, times = event.clash, f", {event.times} times" if event.times > 1 else ""
    forces = f"{_force(clash.strike)} against {_force(clash.block)}{_gap(clash)}"
    return f"{event.move} meets {event.block}{times}: {forces}, so {clash.through} gets through."


@worded.register
def _hit(event: events.Hit) -> str:
    tally = f"Damage taken {event.taken} -> {event.taken + event.damage}"
    if event.health is not None:
        tally = f"Health {event.health} -> {max(0, event.health - event.damage)}"
    return f"{event.move.name} hits for {event.damage}. {tally}.{reminders(event.move)}"


@worded.register
def _took_hold(event: events.TookHold) -> str:
    move = event.move
    what = gist(move) if move.tactic.alters else move.text.rstrip(".") or "apply its effect"
    return f"{move.name} takes hold of {event.target}: {what}."


@worded.register
def _redundant(event: events.Redundant) -> str:
    parts = listed(f"{each.name}'s {each.value} {each.points:+}" for each in event.alterations)
    return f"Redundant, and so not counted: {parts}."


@worded.register
def _began(event: events.Began) -> str:
    passive = event.passive
    occupying = f", occupying {cards_text(passive.cards)}" if passive.cards else ""
    locking = ", locking a slot" if passive.move.locks_slot else ""
    return f"{passive.name} is a passive: {_duration(passive.lasting)}{occupying}{locking}."


@worded.register
def _struck_again(event: events.StruckAgain) -> str:
    if event.reaches:
        return f"{event.passive.name} goes on at {event.target}: {gist(event.passive.move)}."
    return f"{event.passive.name} goes on, but {event.target} is out of its reach."


@worded.register
def _challenged(event: events.Challenged) -> str:
    if event.verdict is Verdict.WORKS:
        return f"{event.by} is free of {event.passive.name}."
    return f"{event.passive.name} holds: {_why_it_stands(event.passive.move, event.verdict)}."


@worded.register
def _ended(event: events.Ended) -> str:
    freed = f" That frees {cards_text(event.freed)} for the next refresh." if event.freed else ""
    return f"{event.passive} {_ENDINGS[event.ending]}.{freed}"


@worded.register
def _moved(event: events.Moved) -> str:
    contact = "" if event.after else ", in contact"
    return f"Distance from {event.other}: {event.before} -> {event.after} m{contact}."


@worded.register
def _overwritten(event: events.Overwritten) -> str:
    if isinstance(event.was, Modifiers):
        return f"{event.name}'s drain was {modifiers_text(event.was) or 'plain'}"
    if event.what == "turns":
        return f"{event.name}'s {event.of} was {_duration(event.was)}"
    return overwritten(event, _WAS.get(event.what))


def _why_it_stands(support: Move, verdict: Verdict) -> str:
    if verdict is Verdict.FAILED:
        return "the defence did not work"
    return f"it takes {rank_name(support.rank)} or higher to defeat"


def _force(force: Force) -> str:
    endings = {Fate.HALVED: f" halved to {force.left}", Fate.FAILS: " failing outright"}
    return f"{force.magnitude}{endings.get(force.fate, '')}"


def _gap(clash: Clash) -> str:
    if clash.ranks:
        return f" ({' to '.join(map(rank_name, clash.ranks))}, {clash.gap} ranks apart)"
    return f" (melee, {clash.gap} damage apart)" if clash.gap else ""


def _exertion(drain: Drain, stamina: int) -> str:
    return f"{drain_text(drain)}: {stamina} -> {max(0, stamina - drain.total)}"


def drain_text(drain: Drain) -> str:
    """The cost, with its working unless it is the plain rate."""
    steps = (
        f"x{drain.strain} strain" if drain.strain > 1 else "",
        "x2 for the battle" if drain.for_the_battle else "",
        modifiers_text(drain.modifiers, "x2 doubled"),
    )
    working = f" ({drain.rate}, {', '.join(filter(None, steps))})" if any(steps) else ""
    return f"{drain.total} stamina{working}"


def modifiers_text(by: Modifiers, doubled: str = "x2") -> str:
    raises = (by.doubled and doubled, by.raised and f"+{by.raised}")
    cuts = (by.halved and "halved", by.lowered and f"-{by.lowered}")
    return ", ".join(str(part) for part in (*raises, *cuts) if part)


def rank_name(rank: Rank | None) -> str:
    return rank or "no rank"


def cards_text(cards: Iterable[str]) -> str:
    counts = Counter(cards)
    kinds = listed(f"{count} {card}" for card, count in counts.items())
    return f"{kinds} {'cards' if counts.total() > 1 else 'card'}" if counts else "no card"


def titled(move: Move) -> str:
    if move.rank is None:
        return move.name
    return f"{move.name} ({'theoretical ' if move.free_form else ''}{move.rank})"


def gist_around_figure(move: Move, points: int | None = None) -> tuple[str, str, str]:
    """What the move does, in a few words: those before its figure, the figure, and those after."""
    if move.tactic.alters:
        points = move.points if points is None else points
        return f"{listed(move.values)} {'-' if points < 0 else '+'}", str(abs(points)), ""
    if move.tactic is Tactic.BLOCK:
        return "blocks ", str(move.strikes[0]), ""
    if move.tactic is not Tactic.ATTACK:
        return move.tactic, "", ""
    if move.strikes[1:] and len({*move.strikes}) == 1:
        return f"{len(move.strikes)} x ", str(move.strikes[0]), " damage"
    return "", " + ".join(map(str, move.strikes)), " damage"


def gist(move: Move, points: int | None = None) -> str:
    return "".join(gist_around_figure(move, points))


def particulars(move: Move) -> str:
    """The gist, with the range, size and weight."""
    parts = [gist(move) + (f" (with Damage {move.bonus:+})" if move.bonus else "")]
    close = move.range in (Range.SELF, Range.MELEE)  # Then only a size that was given is told.
    if move.size.volume and not (close and move.size == size_from("", move.rank)):
        parts.append(f"{move.range} {move.size} m")
    elif move.range is not Range.SELF:
        parts.append(move.range)
    if move.range is Range.PROJECTILE:
        parts.append(f"travels {move.travel} m")
    if move.spawn is not None:
        parts.append("spawned underfoot" if move.under else f"spawned {move.spawn} m away")
    if move.weight is not None:
        parts.append(f"{move.weight:,} lb")
    return ", ".join(parts)


def reminders(move: Move) -> str:
    """What the players must apply themselves. It opens with a space, if there is any."""
    notes = [
        f"Keywords: {', '.join(move.keywords)}" if move.keywords else "",
        f"To defend: {move.counter}" if move.counter else "",
    ]
    return "".join(f" {sentence(note)}" for note in notes if note)


def _duration(lasting: int | Hold) -> str:
    if isinstance(lasting, int):
        return counted(lasting, "turn")
    return "maintained" if lasting is Hold.OPEN else "whole battle"


def passive_text(passive: Passive, others: Sequence[str]) -> str:
    what = gist(passive.move, passive.points) + (f" on {listed(others)}" if others else "")
    return f"{passive.name} ({what}, {_duration(passive.lasting)})"
