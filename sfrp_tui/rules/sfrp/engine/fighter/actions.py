"""The pool of Actions: how many are left, and spending them."""

from enum import Enum, auto

from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Doubt, Spent
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred, conditions_on
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import Stage, State


class Purpose(Enum):
    ACT = auto()
    WAIT = auto()
    MOVE = auto()
    NATURAL = auto()  # Actions gained in mid-battle will not do.


def pool(state: State, fighter: Fighter) -> tuple[int, int]:
    """The fighter's natural Actions each turn, and those gained in mid-battle."""
    natural, bonus = stats.base(state, fighter, Stat.ACTIONS), 0
    for each in stats.modifiers(state, fighter, Stat.ACTIONS):
        if each.gained and each.modifier.amount > 0:
            bonus += each.modifier.amount
        else:
            natural += each.modifier.amount
    return max(0, natural), bonus


def _cap(state: State, fighter: Fighter) -> tuple[int, str] | None:
    caps = []
    for condition in conditions_on(state, fighter):
        if (cap := condition.action_cap(fighter)) is not None:
            caps.append((cap, condition.name))
    return min(caps) if caps else None


def actions_left(state: State, fighter: Fighter) -> int:
    return _left(state, fighter, *pool(state, fighter))


def _left(state: State, fighter: Fighter, natural: int, bonus: int) -> int:
    tally, cap = fighter.tally, _cap(state, fighter)
    left = natural - tally.actions + (bonus and max(0, bonus - tally.bonus_actions))
    return max(0, (min(left, cap[0]) if cap else left) + tally.granted)


def defends_apart(state: State, fighter: Fighter) -> bool:
    """Whether the fighter is now spending from a separate pool for the Response."""
    if fighter.virus or not state.house.defense_actions:
        return False
    return state.stage is Stage.RESPONSE and state.is_posting(fighter)


def defense_actions_left(state: State, fighter: Fighter) -> int:
    left, cap = state.house.defense_actions - fighter.tally.defense_actions, _cap(state, fighter)
    return max(0, min(left, cap[0]) if cap else left)


def moves_left(state: State, fighter: Fighter) -> int:
    return max(0, stats.value(state, fighter, Stat.MOVES) - fighter.tally.moves)


def charge_points_left(state: State, fighter: Fighter) -> int:
    return max(0, stats.value(state, fighter, Stat.CHARGE) - fighter.tally.charge_points)


def spend(play: Play, who: int, cost: int, purpose: Purpose = Purpose.ACT) -> Spent:
    state, fighter = play.state, play[who]
    if state.is_guest(fighter):
        pass_time(play, who, cost, purpose)
        return Spent(cost, "guest")
    if cost == 0:
        if hold := barred(state, fighter, Bar.ACTIONS):
            play.warn(events.Doubted(Doubt.ACTED_FOR_FREE, hold))
        return Spent(0)
    tally, (natural, bonus) = fighter.tally, pool(state, fighter)
    _require(play, fighter, cost, purpose, natural, bonus)
    if fighter.virus and purpose is Purpose.MOVE:
        play.tally(who, moves=tally.moves + cost)
        return Spent(cost, "moves")
    if defends_apart(state, fighter):
        spent = Spent(cost, "defense", tally.defense_actions + 1)
        play.tally(who, defense_actions=tally.defense_actions + cost, previous="")
    else:
        spare = bonus and purpose is not Purpose.NATURAL
        bonus = max(0, min(cost, bonus - tally.bonus_actions)) if spare else 0
        spent = Spent(cost, "actions", tally.actions + tally.bonus_actions + 1)
        actions, bonus_actions = tally.actions + cost - bonus, tally.bonus_actions + bonus
        play.tally(who, actions=actions, bonus_actions=bonus_actions, previous="")
    pass_time(play, who, cost, purpose)
    return spent


def pass_time(play: Play, who: int, actions: int, purpose: Purpose) -> None:
    """Move on the clock that decides whether an opponent's Phase has run out."""
    if purpose is Purpose.WAIT or play.state.house.phase_spent_by == "any-action":
        play.update(who, clock=play[who].clock + actions)


def _require(
    play: Play, fighter: Fighter, cost: int, purpose: Purpose, natural: int, bonus: int
) -> None:
    state, noun = play.state, "Action"
    if hold := barred(state, fighter, Bar.ACTIONS):
        play.refuse(
            f"{hold} stops {fighter.name} from spending Actions.", _go_on(state), brief=hold
        )
    if last := fighter.tally.ended_by:
        play.refuse(f"{last} had to be the last Action of the turn.", brief=f"{last} was last")
    if fighter.virus:
        moving = purpose is Purpose.MOVE
        noun = "move" if moving else "attack"
        left = moves_left(state, fighter) if moving else _left(state, fighter, natural, bonus)
    elif defends_apart(state, fighter):
        left, noun = defense_actions_left(state, fighter), "Defense Action"
    else:
        left = _left(state, fighter, natural, 0 if purpose is Purpose.NATURAL else bonus)
        if left < cost <= actions_left(state, fighter):
            play.refuse(
                "That takes natural Actions. Those gained in mid-battle will not do.",
                brief="takes natural Actions",
            )
            return
    if left < cost:
        why = f" ({cap[1]})" if (cap := _cap(state, fighter)) else ""
        needs = counted(cost, noun)
        play.refuse(
            f"That takes {needs}, and {fighter.name} has {left or 'none'} left{why}.",
            "They refill next turn." if left else _go_on(state),
            brief=f"takes {needs}, has {left}" if left else f"no {noun} left",
        )


def _go_on(state: State) -> str:
    """What is left to do for someone who cannot act."""
    return "Answer with `take` or `dodge`." if state.to_answer() else "Finish the post with `end`."
