"""Giving a fighter a status, and the damage that it then does."""

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.fighter import health
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import conditions_on, immunity
from sfrp_tui.rules.sfrp.engine.hooks.status import Dose, Status, refreshed
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import natural_cooldowns
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import State


def inflict(play: Play, who: int, status: Status, dose: Dose) -> None:
    state, fighter, name = play.state, play[who], status.name
    if not fighter.standing:
        return
    new, old = status.affliction(state, dose), fighter.status(name)
    if not dose.pierces and (ability := immunity(state, fighter, name, status.family)):
        play.tell(events.Resisted(who, name, events.Immune(ability)))
    elif old and (source := _restarter(state, fighter, name)):
        status.replace(play, who, old, refreshed(old, new))
        play.tell(events.StatusRestarted(who, name, source))
    elif not dose.natural:
        status.land(play, who, new, dose)
    elif not natural_cooldowns.held_off(play, who, status.family) and status.land(
        play, who, new, dose
    ):
        turns = natural_cooldowns.BY_TIER[status.tier if dose.graded is None else dose.graded]
        natural_cooldowns.start(play, who, status.family, turns, fighter.turn + dose.early)


def _restarter(state: State, fighter: Fighter, status: str) -> str:
    return next((c.title for c in conditions_on(state, fighter) if c.restarts == status), "")


def hurt(play: Play, who: int, status: Status) -> None:
    if own := play[who].status(status.name):
        stacks = own.stacks - own.new_stacks
        health.suffer(play, who, stacks * status.damage(play.state, play[who]), status.name, stacks)
