"""What a choice would do, in few enough words for a narrow menu."""

from collections.abc import Iterator

from sfrp_tui.core.play import Outcome
from sfrp_tui.core.text import counted
from sfrp_tui.rules.ranks.sheet import Tactic
from sfrp_tui.rules.ranks.state import RESPONSE, State
from sfrp_tui.rules.ranks.wording import gist


def preview(before: State, outcome: Outcome[State]) -> str:
    after, me = outcome.state, before.active
    parts = ["you fall"] if after.fighters[me].out else []
    parts += ["fails"] if outcome.warnings else []
    answers = before.stage == RESPONSE and outcome.about
    parts += _answered(before, after) if answers else _done(before, after)
    if drained := before.fighters[me].stamina - after.fighters[me].stamina:
        parts.append(f"-{drained} STA")
    if (cards := _cards(before, me) - _cards(after, me)) > 1:
        parts.append(counted(cards, "card"))
    return ", ".join(parts)


def _cards(state: State, who: int) -> int:
    return sum(state.ready(who, card) for card in state.sheet(who).deck)


def _answered(before: State, after: State) -> Iterator[str]:
    me = before.active
    left = len(after.attacks_on(me))
    answered = before.attacks_on(me)[: -left or None]
    if any(attack.move.tactic is Tactic.ATTACK for attack in answered):
        damage = after.fighters[me].damage - before.fighters[me].damage
        yield f"take {damage}" if damage else "no damage"
    elif not after.fighters[me].out and answered[0].passive is not None:
        landed = answered[0].passive in (passive.id for passive in after.passives_on(me))
        yield gist(answered[0].move) if landed else "stops it"


def _done(before: State, after: State) -> Iterator[str]:
    old, new = ({passive.id: passive for passive in state.passives} for state in (before, after))
    moves = [attack.move for attack in after.pending[len(before.pending) :]]
    moves += [passive.move for key, passive in new.items() if key not in old]
    yield from map(gist, moves[:1])
    if not after.fighters[before.active].out:
        yield from (f"ends {passive.name}" for key, passive in old.items() if key not in new)
