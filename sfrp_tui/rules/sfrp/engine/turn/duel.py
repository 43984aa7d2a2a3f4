"""A battle between Wave Warriors: who has won, and what each side earns."""

from collections.abc import Sequence

from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.hooks.scene import Scene
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import Reward, Stage, State

_EVEN_MATCH = 3  # Total Versions apart.
_PAID_ROUNDS = 10
_VERSIONS_A_BRACKET, _LAST_BRACKET = 3, 6
_RANKS = (Stat.VERSION, Stat.PRESTIGE)
_LOSSES = {-1: (15, 250), 0: (25, 350), 1: (35, 450)}  # Against a lower, equal or greater Version.
_QUICK_WIN = Reward("quick_win", 200, 2000)
_LONG_STAND = Reward("long_stand", 200, 2000)


class Duel(Scene):
    def winners(self, state: State) -> tuple[int, ...] | None:
        sides = set()
        for fighter in state.fighters:
            if fighter.standing:
                sides.add(fighter.side)
        if len(sides) > 1:
            return None
        last_words = any(
            state[s.attacker].fate == "defeated"
            for s in state.pending
            if not state.is_guest(state[s.target])
        )
        if last_words:
            return None
        return tuple(fighter.id for fighter in state.fighters if fighter.side in sides)

    def rewards(self, state: State, fighter: Fighter) -> Sequence[Reward]:
        if state.stage is not Stage.OVER or unranked(state):
            return ()
        own, enemies = _sides(state, fighter)
        if fighter.id in state.winners:
            return (*_for_winning(state, enemies), *_for_turns(state, fighter))
        victors = [state[who] for who in state.winners] or enemies
        gap = _total_version(state, victors) - _total_version(state, own)
        exp, zenny = _LOSSES[(gap > 0) - (gap < 0)]
        lost = state.winners or all(each.fate == "forfeited" for each in own)
        consolation = Reward("loss" if lost else "draw", exp, zenny, number=gap)
        return (consolation, *_for_turns(state, fighter))


def unknown_ranks(state: State, fighter: Fighter) -> list[Stat]:
    """Which of a guest's Version and Prestige have not been given."""
    return [stat for stat in _RANKS if stat not in fighter.base] if state.is_guest(fighter) else []


def unranked(state: State) -> list[Fighter]:
    """The guests for whose ranks a finished duel's rewards wait. Every reward rests on them."""
    over = state.stage is Stage.OVER and state.setup.kind == "duel"
    return [each for each in state.fighters if unknown_ranks(state, each)] if over else []


def _sides(state: State, fighter: Fighter) -> tuple[list[Fighter], list[Fighter]]:
    """The fighter's own side, and everyone else, fallen or not."""
    own = [each for each in state.fighters if each.side == fighter.side]
    return own, [each for each in state.fighters if each.side != fighter.side]


def _average(state: State, fighters: Sequence[Fighter], *parts: Stat) -> int:
    total = sum(stats.base(state, fighter, stat) for fighter in fighters for stat in parts)
    return total // max(1, len(fighters))


def _total_version(state: State, fighters: Sequence[Fighter]) -> int:
    return _average(state, fighters, *_RANKS)


def _for_winning(state: State, enemies: Sequence[Fighter]) -> list[Reward]:
    version, prestige = (_average(state, enemies, stat) for stat in _RANKS)
    bracket = min(version // _VERSIONS_A_BRACKET, _LAST_BRACKET)
    rewards = [Reward("win", 50 + 20 * bracket, 650 + 200 * bracket, number=version)]
    if prestige:
        rewards.append(Reward("prestige", 50 * prestige, 650 * prestige, number=prestige))
    return rewards


def _for_turns(state: State, fighter: Fighter) -> list[Reward]:
    """One side's bonus for a short or a long fight leaves the other with no turn award."""
    if bonus := _bonus(state, fighter):
        return [bonus]
    won = fighter.id in state.winners
    if any(_bonus(state, each) for each in state.fighters if (each.id in state.winners) != won):
        return []
    rounds = min(state.round, _PAID_ROUNDS)
    return [Reward("turns", 10 * rounds, 100 * rounds, number=rounds)]


def _bonus(state: State, fighter: Fighter) -> Reward | None:
    """What an even match, fought to its end, pays for a quick win or a long stand."""
    own, enemies = _sides(state, fighter)
    winners, won = [state[who] for who in state.winners], fighter.id in state.winners
    losers = enemies if won else own
    gap = abs(_total_version(state, winners) - _total_version(state, losers))
    if not winners or gap > _EVEN_MATCH or any(each.fate == "forfeited" for each in losers):
        return None
    customs = [state.sheet(each).custom_length for each in state.fighters]
    if won:
        return _QUICK_WIN if state.round <= min(customs) else None
    return _LONG_STAND if max(each.turn for each in own) > 2 * max(customs) else None
