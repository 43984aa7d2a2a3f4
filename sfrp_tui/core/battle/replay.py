"""Playing recorded steps again, and the steps that play by themselves."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import reduce
from typing import Any, TypeVar

from attrs import evolve

from sfrp_tui.core.battle.differences import carried
from sfrp_tui.core.battle.journal import Kept, Step
from sfrp_tui.core.command.events import NOTES, KeptAsPlayed, Overridden, Quoted, Told
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.command.play import Outcome
from sfrp_tui.core.errors import Impossible, Problem
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.system import AnySystem, Played

_MOST_FOLLOW_UPS = 2_000

OutcomeT = TypeVar("OutcomeT", bound=Outcome[Any])


@frozen
class Replayed:
    step: Step
    outcome: Played[Any]
    stale: bool  # Today's rules refuse it.


def replay(
    system: AnySystem, state: Any, steps: Iterable[Step], kept: Mapping[int, Kept]
) -> Iterator[Replayed]:
    """Each step was accepted once, so none fails, whatever has been corrected since."""
    for step in steps:
        try:
            outcome, stale = system.step(state, step.order), False
        except Problem:
            outcome, stale = in_spite_of_the_rules(system, state, step), True
        outcome = as_kept(system, outcome, kept.get(step.id))
        state = outcome.state
        yield Replayed(step, outcome, stale)


def in_spite_of_the_rules(system: AnySystem, state: Any, step: Step) -> Played[Any]:
    """A step that is now refused is forced, with no mark. If it has no meaning, it does nothing."""
    with suppress(Problem):
        forced = system.step(state, evolve(step.order, forced=True))
        told = tuple(each for each in forced.told if not isinstance(each.event, Overridden))
        public = step.order.line(Order.read(forced.public).text)
        return evolve(forced, told=told, recorded=step.line, public=public, override=False)
    public = step.order.text.partition(" ")[0]  # The rest may be a secret.
    with suppress(Problem):
        action = system.parse(state, step.order.text)
        public = action.spell_in_public(system.play_type(state)) or step.line
    return Played(state, recorded=step.line, public=public)


def as_kept(system: AnySystem, outcome: OutcomeT, kept: Kept | None) -> OutcomeT:
    """The outcome as it was saved, as far as the state still allows."""
    if kept is None:
        return outcome
    state, told, post_starts = outcome.state, outcome.told, outcome.post_starts
    with suppress(Problem):
        system.check(saved := reduce(carried, kept.differences, state))
        state = saved
    if kept.post is not None:
        told = tuple(Told(Quoted(line), each.heading) for each in kept.post for line in each.lines)
        post_starts = 0
    elif kept.shows:
        told = (*told, Told(KeptAsPlayed(), NOTES))
    return evolve(outcome, state=state, told=told, post_starts=post_starts)


def follow_ups(system: AnySystem, state: Any) -> Iterator[Played[Any]]:
    """The steps that play by themselves from this state."""
    for _ in range(_MOST_FOLLOW_UPS):
        if not (outcome := _first_legal(system, state)):
            return
        state = outcome.state
        yield outcome
    raise Impossible("That would set off more steps than one turn can hold.")


def _first_legal(system: AnySystem, state: Any) -> Played[Any] | None:
    refused = None
    for action in system.follow_up(state):
        try:
            return system.take(state, action)
        except Problem as problem:
            refused = problem
    if refused:
        raise refused
    return None
