"""What the poster might try. Free-form magnitudes and distances are the players' to judge."""

from collections.abc import Iterator, Sequence
from itertools import product

from sfrp_tui.core.command.action import Action
from sfrp_tui.rules.ranks.commands.moves import Defend, Dodge, Guard, Release, Take, Use
from sfrp_tui.rules.ranks.engine.play import RanksPlay
from sfrp_tui.rules.ranks.model.sheet import SUPPORT, Hold, Range, Tactic, Technique
from sfrp_tui.rules.ranks.model.state import RESPONSE, Details, Passive, State


def candidates(state: State) -> Iterator[Action[RanksPlay]]:
    """In a Response or an Action, and apart from ending the turn."""
    yield from _answers(state) if state.stage == RESPONSE else _moves(state)
    yield from (Release(each.name) for each in state.passives_of(state.active))


def hostile_passives(state: State) -> list[Passive]:
    """Those that the poster may turn a block on."""
    enemies = (p for p in state.passives if state.side(p.owner) != state.side(state.active))
    return [each for each in enemies if each.move.tactic.card == SUPPORT]


def _answers(state: State) -> Iterator[Action[RanksPlay]]:
    yield from (Take(), Take(everything=True), Dodge(), Dodge(Details(failed=True)))
    for technique in state.sheet(state.active).techniques:
        for tactic in (each for each in technique.tactics if each.defends):
            yield from (Defend(technique, each) for each in _ways(technique, tactic))
    yield from (Guard(each.name) for each in state.guards(state.active))


def _moves(state: State) -> Iterator[Use]:
    for technique in state.sheet(state.active).techniques:
        for tactic in technique.tactics:
            ways = [*_ways(technique, tactic, _aims(state, technique, tactic))]
            if tactic.defends:  # With nothing to answer, only a block that stands has a use.
                stands = tactic is Tactic.BLOCK and technique.hold is Hold.BATTLE
                ways = [each for each in ways if stands or each.maintained]
            for passive in hostile_passives(state) if tactic is Tactic.BLOCK else ():
                ways += _ways(technique, tactic, against=passive.name)
            yield from (Use(technique, each) for each in ways)


def _aims(state: State, technique: Technique, tactic: Tactic) -> list[tuple[int, ...]]:
    if technique.range is Range.SELF or tactic.defends:
        return [()]
    play, me = RanksPlay(state), state.active
    fighters = [play.me, *play.allies(me)] if tactic is Tactic.BOOST else play.enemies(me)
    aims: list[tuple[int, ...]] = [(each.id,) for each in fighters]
    everyone = tuple(each.id for each in fighters)
    return [*aims, everyone] if aims[1:] and technique.range is Range.AREA else aims


def _ways(
    technique: Technique, tactic: Tactic, aims: Sequence[tuple[int, ...]] = ((),), against: str = ""
) -> Iterator[Details]:
    named = tactic if technique.tactics[1:] else None
    may_last = technique.hold is Hold.OPEN and tactic is not Tactic.DODGE and not against
    holds = (False, True) if may_last else (False,)
    for version, aim, kept in product(technique.versions, aims, holds):
        yield Details(version.rank, named, targets=aim, against=against, maintained=kept)
