"""What guides the viruses: their dodges, whom they go for, and the reasons that they give."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from attrs import evolve

from sfrp_tui.core.errors import Problem
from sfrp_tui.rules.sfrp.engine.attack import evading, readiness
from sfrp_tui.rules.sfrp.engine.events import Explained, Motive
from sfrp_tui.rules.sfrp.engine.fighter import actions, stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Quality
from sfrp_tui.rules.sfrp.engine.hooks.use import AttackOrder, Use
from sfrp_tui.rules.sfrp.engine.play import Play, trial
from sfrp_tui.rules.sfrp.horde.nature import own_attacks
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.strike import Strike

_RANGES = (Quality.NEEDS_DISTANCE, Quality.NEEDS_CLOSENESS)
_UNASKED = ("Barrier", "Aura")  # These take a hit by themselves.


def plan_dodges(play: Play) -> None:
    """Each virus sets its dodges against the heaviest attacks, whether or not they can work."""
    state, planned = play.state, {}
    for fighter in state.posting():
        left = stats.left(state, fighter, Stat.WARPS)
        mine = [s for s in state.pending if s.target == fighter.id and s.kind != "support"]
        # Both halves of one blow are answered together, so they rank as one.
        blows = [[*blow] for _, blow in groupby(mine, lambda s: s.id if s.chain else -s.action)]
        for blow in sorted(blows, key=lambda blow: -sum(strike.damage for strike in blow)):
            planned[blow[0].id] = min(left, evading.price(state, blow[0]).warps)
            left -= planned[blow[0].id]
    play.rework_pending(lambda s: evolve(s, dodges=planned[s.id]) if planned.get(s.id) else s)


def will_dodge(state: State, strike: Strike) -> bool:
    return 0 < strike.dodges <= stats.left(state, state[strike.target], Stat.WARPS)


def distance(fighter: Fighter, target: Fighter) -> int:
    """There are no positions: in melee is closest, then the same panel type, then the rest."""
    return 0 if target.id in fighter.melee else 1 if target.panel == fighter.panel else 2


def targets_in_turn(state: State, fighter: Fighter) -> list[Fighter]:
    """The warriors, closest first. Among equals, whoever it has attacked least this turn."""
    aimed_at = fighter.tally.aimed_at
    return sorted(
        state.enemies(fighter), key=lambda e: (distance(fighter, e), aimed_at.count(e.id))
    )


def ready(state: State, fighter: Fighter) -> Iterator[Use]:
    """The attacks that it could use if they were in range, with the effects that they have now."""
    for attack in own_attacks(state, fighter):
        with suppress(Problem):
            yield readiness.prepare(trial(state), fighter.id, AttackOrder(attack))


def explain(play: Play) -> None:
    """Say why each virus chose as it did, and why any held back."""
    for fighter in play.state.posting():
        if play.sheet(fighter.id).attacks and (motive := _motive(play, fighter)):
            play.tell(Explained(fighter.id, *motive))
        for guard in (each for each in fighter.guards if each.kind not in _UNASKED):
            play.tell(Explained(fighter.id, Motive.MAY_BLOCK, (guard.name,)))


def _motive(play: Play, fighter: Fighter) -> tuple[Motive, tuple[str, ...]] | None:
    state, tally = play.state, fighter.tally
    if hold := barred(state, fighter, Bar.ACTIONS):
        return Motive.BARRED, (hold,)
    able = actions.actions_left(state, fighter)
    if not (able or tally.used):
        return Motive.NO_ATTACK_LEFT, ()
    if not state.thread.auto:
        return None
    if able:
        uses = [*ready(play.before, fighter)]  # Its cooldowns have ticked since.
        if not uses:
            return Motive.NONE_READY, ()
        if not tally.used:
            limits = dict.fromkeys(use.profile[quality] for use in uses for quality in _RANGES)
            return Motive.OUT_OF_RANGE, tuple(filter(None, limits))
    if len(tally.aimed_at) < tally.attacks * len(state.enemies(fighter)):
        return Motive.CHOSE, tuple(state[who].name for who in dict.fromkeys(tally.aimed_at))
    return None
