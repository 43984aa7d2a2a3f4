"""A battle between Wave Warriors: who has won, and what each side earns."""

from collections.abc import Sequence

from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine import stats
from sfrp_tui.rules.sfrp.engine.scene import Scene
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import Reward, Stage, State

_EVEN_MATCH = 3  # Total Versions apart.
_PAID_ROUNDS = 10
_VERSIONS_A_BRACKET, _LAST_BRACKET = 3, 6
_LOSSES = {
    -1: Reward("Lost to a lower Total Version", 15, 250),
    0: Reward("Lost to an equal Total Version", 25, 350),
    1: Reward("Lost to a greater Total Version", 35, 450),
}
_QUICK_WIN = Reward("Won within the first Custom", 200, 2000)
_LONG_STAND = Reward("Survived two Customs", 200, 2000)


class Duel(Scene):
    def winners(self, state: State) -> tuple[int, ...] | None:
        sides = {fighter.side for fighter in state.fighters if fighter.standing}
        last_words = any(
            state[s.attacker].fate == "defeated"
            for s in state.pending
            if not state.is_guest(state[s.target])
        )
        if len(sides) > 1 or last_words:
            return None
        return tuple(fighter.id for fighter in state.fighters if fighter.side in sides)

    def rewards(self, state: State, fighter: Fighter) -> Sequence[Reward]:
        if state.stage is not Stage.OVER:
            return ()
        own = [each for each in state.fighters if each.side == fighter.side]
        enemies = [each for each in state.fighters if each.side != fighter.side]
        if fighter.id in state.winners:
            return (*_for_winning(state, enemies), *_for_turns(state, own, enemies, won=True))
        victors = [state[who] for who in state.winners] or enemies
        gap = _total_version(state, victors) - _total_version(state, own)
        loss = _LOSSES[(gap > 0) - (gap < 0)]
        return (loss, *_for_turns(state, victors, own, won=False))


def _average(state: State, fighters: Sequence[Fighter], *parts: Stat) -> int:
    total = sum(stats.base(state, fighter, stat) for fighter in fighters for stat in parts)
    return total // max(1, len(fighters))


def _total_version(state: State, fighters: Sequence[Fighter]) -> int:
    return _average(state, fighters, Stat.VERSION, Stat.PRESTIGE)


def _for_winning(state: State, enemies: Sequence[Fighter]) -> list[Reward]:
    version, prestige = (_average(state, enemies, stat) for stat in (Stat.VERSION, Stat.PRESTIGE))
    bracket = min(version // _VERSIONS_A_BRACKET, _LAST_BRACKET)
    rewards = [Reward(f"Won against v{version}", 50 + 20 * bracket, 650 + 200 * bracket)]
    if prestige:
        rewards.append(Reward(f"Enemy Prestige {prestige}", 50 * prestige, 650 * prestige))
    return rewards


def _for_turns(
    state: State, winners: Sequence[Fighter], losers: Sequence[Fighter], *, won: bool
) -> list[Reward]:
    """One side's bonus for a short or a long fight leaves the other with no turn award."""
    customs = [state.sheet(fighter).custom_length for fighter in state.fighters]
    even = abs(_total_version(state, winners) - _total_version(state, losers)) <= _EVEN_MATCH
    if even and state.winners and all(loser.fate != "forfeited" for loser in losers):
        if state.round <= min(customs):
            return [_QUICK_WIN] if won else []
        if max(loser.turn for loser in losers) > 2 * max(customs):
            return [] if won else [_LONG_STAND]
    rounds = min(state.round, _PAID_ROUNDS)
    return [Reward(counted(rounds, "turn"), 10 * rounds, 100 * rounds)]
