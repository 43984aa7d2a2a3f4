"""Moves, cards and passives in words, for the panes and the Summary alike."""

from collections import Counter
from collections.abc import Iterable

from sfrp_tui.core.text import counted, listed, sentence
from sfrp_tui.rules.ranks.ladder import grade_of
from sfrp_tui.rules.ranks.sheet import Hold, Range, Tactic
from sfrp_tui.rules.ranks.state import Move, Passive, State


def cards_text(cards: Iterable[str]) -> str:
    counts = Counter(cards)
    kinds = listed(f"{count} {card}" for card, count in counts.items())
    return f"{kinds} card{'s' * (counts.total() > 1)}" if counts else "no card"


def titled(move: Move) -> str:
    if move.rank is None:
        return move.name
    return f"{move.name} ({'theoretical ' * move.free_form}{move.rank})"


def points_of(move: Move) -> int:
    sign = {Tactic.BOOST: 1, Tactic.DEBUFF: -1}.get(move.tactic, 0)
    return sign * grade_of(move.rank).points


def gist(move: Move, points: int | None = None) -> str:
    """What the move does, in a few words."""
    if move.tactic.alters:
        return f"{listed(move.values)} {points_of(move) if points is None else points:+}"
    if move.tactic is Tactic.BLOCK:
        return f"blocks {move.strikes[0]}"
    if move.tactic is not Tactic.ATTACK:
        return str(move.tactic)
    if move.strikes[1:] and len({*move.strikes}) == 1:
        return f"{len(move.strikes)} x {move.strikes[0]} damage"
    return f"{' + '.join(map(str, move.strikes))} damage"


def particulars(move: Move) -> str:
    """The gist, with the range, size and weight."""
    parts = [gist(move) + (f" (with Damage {move.bonus:+})" if move.bonus else "")]
    if move.range is Range.MELEE:
        parts.append("melee")
    elif move.range is not Range.SELF:
        parts.append(f"{move.range} {move.size} m" if move.size.volume else move.range)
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


def duration(passive: Passive) -> str:
    if passive.turns is not None:
        return counted(passive.turns, "turn")
    return "maintained" if passive.move.hold is Hold.OPEN else "whole battle"


def passive_text(state: State, passive: Passive) -> str:
    others = [state.name(who) for who in passive.targets if who != passive.owner]
    on = f" on {listed(others)}" if others else ""
    return f"{passive.name} ({gist(passive.move, passive.points)}{on}, {duration(passive)})"
