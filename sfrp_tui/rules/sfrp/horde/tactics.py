"""How the viruses play. Each decision is an ordinary command, which a moderator can amend."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from attrs import evolve

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.text import listed
from sfrp_tui.rules.sfrp.engine.attack import declaring, evading
from sfrp_tui.rules.sfrp.engine.fighter import actions, stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Quality, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import AttackOrder
from sfrp_tui.rules.sfrp.engine.play import Play, trial
from sfrp_tui.rules.sfrp.engine.turn import movement
from sfrp_tui.rules.sfrp.horde.nature import only_hits_all
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import HORDE, Stage, State
from sfrp_tui.rules.sfrp.model.strike import Strike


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
        blows = [[*blow] for _, blow in groupby(mine, lambda s: s.id if s.chain else -s.deed)]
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
    return 2 if target.panel != fighter.panel else int(target.id not in fighter.melee)


def targets_in_turn(state: State, fighter: Fighter) -> list[Fighter]:
    """The closest warriors, starting from the one whose turn it is to be attacked."""
    enemies = state.enemies(fighter)
    least = min((distance(fighter, enemy) for enemy in enemies), default=0)
    closest = [enemy for enemy in enemies if distance(fighter, enemy) == least]
    turn = fighter.tally.attacks % max(1, len(closest))
    return closest[turn:] + closest[:turn]


def _deeds(state: State, fighter: Fighter) -> Iterator[Deed]:
    """What it would like to do, best first: attack, or else get closer."""
    who, attacks = fighter.id, state.sheet(fighter).attacks
    if not attacks or not actions.actions_left(state, fighter):
        return
    for target in targets_in_turn(state, fighter)[:1]:
        name = quoted(target.name)
        for attack in attacks:
            everyone = Quality.HITS_ALL in profile_of(attack.effects)
            wish = AttackOrder(attack, () if everyone else (target.id,))
            command = f"attack {quoted(attack.name)}" + f" at {name}" * (not everyone)
            yield Deed(command, partial(declaring.declare, who=who, wish=wish))
        if any(attack.range == "melee" for attack in attacks):
            yield Deed(f"chase {name}", partial(movement.chase, who=who, target=target.id))
            yield Deed(f"engage {name}", partial(movement.engage, who=who, target=target.id))
            if not (target.id in fighter.melee and movement.has_reach(state, fighter)):
                yield Deed(
                    f"move {target.panel}", partial(movement.move, who=who, panel=target.panel)
                )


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
    state = play.state
    for fighter in state.posting():
        if not (attacks := state.sheet(fighter).attacks):
            continue
        if hold := barred(state, fighter, Bar.ACTIONS):
            play.tell(fighter.id, f"Cannot act ({hold}).")
        elif not fighter.tally.attacks:
            able = actions.actions_left(state, fighter)
            play.tell(
                fighter.id, "Has nobody in range." if able else "Has no attack left this turn."
            )
        elif state.thread.auto and len(state.enemies(fighter)) > 1 and not only_hits_all(attacks):
            names = listed(state[who].name for who in dict.fromkeys(fighter.tally.aimed_at))
            play.tell(fighter.id, f"Chose {names}: closest, and in turn.")
