"""How the viruses play. Each decision is an ordinary command, which a moderator can amend."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby, product
from typing import NamedTuple

from attrs import evolve

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.text import listed
from sfrp_tui.rules.sfrp.engine.attack import declaring, evading, halves, readiness
from sfrp_tui.rules.sfrp.engine.fighter import actions, stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Quality
from sfrp_tui.rules.sfrp.engine.hooks.use import AttackOrder, Use
from sfrp_tui.rules.sfrp.engine.play import Play, trial
from sfrp_tui.rules.sfrp.engine.turn import movement
from sfrp_tui.rules.sfrp.horde.nature import own_attacks
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.rules.sfrp.model.state import HORDE, Stage, State
from sfrp_tui.rules.sfrp.model.strike import Strike

_RANGES = (Quality.NEEDS_DISTANCE, Quality.NEEDS_CLOSENESS)
_UNASKED = ("Barrier", "Aura")  # These take a hit by themselves.


class Deed(NamedTuple):
    command: str
    act: Callable[[Play], object]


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


def next_commands(state: State) -> Iterator[str]:
    """What the viruses would like to do next, best first. Nothing, once at their Summary."""
    if state.poster != HORDE or state.stage not in (Stage.RESPONSE, Stage.ACTION):
        return
    if state.stage is Stage.RESPONSE and (queue := state.to_answer()):
        answer = "dodge" if will_dodge(state, queue[0]) else "take"
        yield f"as {quoted(state[queue[0].target].name)} {answer}"
        return
    horde = [*state.posting()] if state.stage is Stage.ACTION else []
    # Those before the latest to attack have most likely finished, so they are asked last.
    latest = max((at for at, fighter in enumerate(horde) if fighter.tally.attacks), default=0)
    for fighter in horde[latest:] + horde[:latest]:
        yield from (f"as {quoted(fighter.name)} {deed.command}" for deed in _deeds(state, fighter))
    yield "next"


def play_out(play: Play, who: int) -> None:
    """Take one virus's whole Action stage at once, for a preview."""
    while play[who].standing and any(_done(play, deed) for deed in _deeds(play.state, play[who])):
        pass


def distance(fighter: Fighter, target: Fighter) -> int:
    """There are no positions: in melee is closest, then the same panel type, then the rest."""
    return 0 if target.id in fighter.melee else 1 if target.panel == fighter.panel else 2


def targets_in_turn(state: State, fighter: Fighter) -> list[Fighter]:
    """The warriors, closest first. Among equals, whoever it has attacked least this turn."""
    aimed_at = fighter.tally.aimed_at
    return sorted(
        state.enemies(fighter), key=lambda e: (distance(fighter, e), aimed_at.count(e.id))
    )


def _ready(state: State, fighter: Fighter) -> Iterator[Use]:
    """The attacks that it could use if they were in range, with the effects that they have now."""
    for attack in own_attacks(state, fighter):
        with suppress(Problem):
            yield readiness.prepare(trial(state), fighter.id, AttackOrder(attack))


def _deeds(state: State, fighter: Fighter) -> Iterator[Deed]:
    """What it would like to do, best first: use a Rebound, attack, or else get closer."""
    if not actions.actions_left(state, fighter) or barred(state, fighter, Bar.ACTIONS):
        return
    targets, arsenal = targets_in_turn(state, fighter), state.sheet(fighter).arsenal
    # A Rebound goes first, since using the attack again would take its place.
    for rebound, target in product((each for each in fighter.rebounds if each.due), targets):
        yield _aimed("rebound", declaring.rebound, fighter, arsenal[rebound.attack], target)
    pairs = [*product(targets, _ready(state, fighter))]
    in_range = [(target, use) for target, use in pairs if _reaches(state, use, target)]
    for target, use in in_range:
        everyone = all(Quality.HITS_ALL in half.profile for half in use.halves)
        yield _aimed("attack", declaring.declare, fighter, use.attack, None if everyone else target)
    for target, use in () if in_range else pairs:
        yield from _approach(fighter, use, target)


def _reaches(state: State, use: Use, target: Fighter) -> bool:
    return any(halves.reaches(trial(state), half, target.id) for half in use.halves)


def _aimed(
    verb: str, act: Callable[..., object], fighter: Fighter, attack: Attack, target: Fighter | None
) -> Deed:
    at = f" at {quoted(target.name)}" if target else ""
    wish = AttackOrder(attack, (target.id,) if target else ())
    return Deed(f"{verb} {quoted(attack.name)}{at}", partial(act, who=fighter.id, order=wish))


def _approach(fighter: Fighter, use: Use, target: Fighter) -> Iterator[Deed]:
    """The moves that bring the attack nearer to its range. A virus never moves away."""
    who, name, profile = fighter.id, quoted(target.name), use.profile
    melee = use.attack.range == "melee" and Quality.CLOSES_IN not in profile
    needs_panel = Quality.NEEDS_CLOSENESS in profile or (
        melee and Quality.CROSSES_PANELS not in profile
    )
    if Quality.NEEDS_DISTANCE in profile or not (melee or needs_panel):
        return
    yield Deed(f"chase {name}", partial(movement.chase, who=who, target=target.id))
    if needs_panel and target.panel != fighter.panel:
        yield Deed(f"move {target.panel}", partial(movement.move, who=who, panel=target.panel))
    elif melee:
        yield Deed(f"engage {name}", partial(movement.engage, who=who, target=target.id))


def _done(play: Play, deed: Deed) -> bool:
    attempt = trial(play.state)
    try:
        deed.act(attempt)
    except Problem:
        return False
    play.state = attempt.state
    return True


def explain(play: Play) -> None:
    """Say why each virus chose as it did, and why any held back."""
    for fighter in play.state.posting():
        if play.sheet(fighter.id).attacks and (reason := _reason(play, fighter)):
            play.tell(fighter.id, reason)
        for guard in (each for each in fighter.guards if each.kind not in _UNASKED):
            play.tell(fighter.id, f"Reminder: {guard.name} is for the moderator to `block` with.")


def _reason(play: Play, fighter: Fighter) -> str:
    state, tally = play.state, fighter.tally
    if hold := barred(state, fighter, Bar.ACTIONS):
        return f"Cannot act ({hold})."
    able = actions.actions_left(state, fighter)
    if not (able or tally.used):
        return "Has no attack left this turn."
    if not state.thread.auto:
        return ""
    if able:
        uses = [*_ready(play.before, fighter)]  # Its cooldowns have ticked since.
        if not uses:
            return "Has no attack ready."
        if not tally.used:
            limits = dict.fromkeys(use.profile[quality] for use in uses for quality in _RANGES)
            why = listed(filter(None, limits))
            return f"Has nobody in range ({why})." if why else "Has nobody in range."
    if len(tally.aimed_at) < tally.attacks * len(state.enemies(fighter)):
        names = listed(state[who].name for who in dict.fromkeys(tally.aimed_at))
        return f"Chose {names}: closest, and in turn."
    return ""
