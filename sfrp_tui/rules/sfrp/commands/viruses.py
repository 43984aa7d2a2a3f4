"""How the viruses play. Each decision is an ordinary action, which a moderator can amend."""

from collections.abc import Iterator
from itertools import product

from sfrp_tui.core.errors import Problem
from sfrp_tui.rules.sfrp.commands.attack_specs import AttackSpec
from sfrp_tui.rules.sfrp.commands.attacks import UseAttack, UseRebound
from sfrp_tui.rules.sfrp.commands.base import ACTING, Action, FighterAction
from sfrp_tui.rules.sfrp.commands.flow import Next
from sfrp_tui.rules.sfrp.commands.moves import Chase, Engage, Move
from sfrp_tui.rules.sfrp.commands.responses import Dodge, Take
from sfrp_tui.rules.sfrp.engine.attack import halves
from sfrp_tui.rules.sfrp.engine.fighter import actions
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Quality
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play, trial
from sfrp_tui.rules.sfrp.horde import tactics
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import HORDE, Stage, State


def next_actions(state: State) -> Iterator[Action]:
    """What the viruses would like to do next, best first. Nothing, once at their Summary."""
    if state.poster != HORDE or state.stage not in ACTING:
        return
    if state.stage is Stage.RESPONSE and (queue := state.to_answer()):
        who = queue[0].target
        yield Dodge(who) if tactics.will_dodge(state, queue[0]) else Take(who)
        return
    horde = state.posting() if state.stage is Stage.ACTION else []
    # Those before the latest to attack have most likely finished, so they are asked last.
    latest = max((at for at, fighter in enumerate(horde) if fighter.tally.attacks), default=0)
    for fighter in horde[latest:] + horde[:latest]:
        yield from _ranked(state, fighter)
    yield Next()


def play_out(play: Play, who: int) -> None:
    """Take one virus's whole Action stage at once, for a preview."""
    while play[who].standing and any(_done(play, each) for each in _ranked(play.state, play[who])):
        pass


def _done(play: Play, action: FighterAction) -> bool:
    attempt = trial(play.state)
    try:
        action.apply(attempt)
    except Problem:
        return False
    play.state = attempt.state
    return True


def _ranked(state: State, fighter: Fighter) -> Iterator[FighterAction]:
    """Those of its candidates that it would take, best first."""
    if actions.actions_left(state, fighter) and not barred(state, fighter, Bar.ACTIONS):
        for action in _preferences(state, fighter):
            if action in action.candidates_for(state, fighter):
                yield action


def _preferences(state: State, fighter: Fighter) -> Iterator[FighterAction]:
    """Use a Rebound, attack, or else get closer."""
    who, targets = fighter.id, tactics.targets_in_turn(state, fighter)
    # A Rebound goes first, since using the attack again would take its place.
    for rebound, target in product((each for each in fighter.rebounds if each.due), targets):
        yield UseRebound(who, AttackSpec(rebound.attack, (target.id,)))
    pairs = [*product(targets, tactics.ready(state, fighter))]
    in_range = False
    for target, use in pairs:
        if _reaches(state, use, target):
            in_range = True
            everyone = all(Quality.HITS_ALL in half.profile for half in use.halves)
            yield UseAttack(who, AttackSpec(use.attack.name, () if everyone else (target.id,)))
    for target, use in () if in_range else pairs:
        yield from _approach(fighter, use, target)


def _reaches(state: State, use: Use, target: Fighter) -> bool:
    return any(halves.reaches(trial(state), half, target.id) for half in use.halves)


def _approach(fighter: Fighter, use: Use, target: Fighter) -> Iterator[FighterAction]:
    """The moves that bring the attack nearer to its range. A virus never moves away."""
    profile = use.profile
    melee = use.attack.range == "melee" and Quality.CLOSES_IN not in profile
    needs_panel = Quality.NEEDS_CLOSENESS in profile or (
        melee and Quality.CROSSES_PANELS not in profile
    )
    if Quality.NEEDS_DISTANCE in profile or not (melee or needs_panel):
        return
    yield Chase(fighter.id, target.id)
    if needs_panel and target.panel != fighter.panel:
        yield Move(fighter.id, target.panel)
    elif melee:
        yield Engage(fighter.id, target.id)
