"""Attributes, Speed and Damage, as traits and passives alter them."""

from collections.abc import Iterator
from enum import Enum

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold
from sfrp_tui.rules.ranks.model.sheet import DAMAGE, SPEED
from sfrp_tui.rules.ranks.model.state import Passive, State

Source = Enum("Source", "TRAIT TECHNIQUE FREE_FORM")
_UNCOUNTED = ("technique", "tec", "tech")
# Attributes that come to the same thing as altering Speed or Damage.
_OUTCOMES = dict.fromkeys(("agility", "agl"), fold(SPEED)) | dict.fromkeys(
    ("power", "pow", "intelligence", "intelligent", "int"), fold(DAMAGE)
)


@frozen
class Alteration:
    name: str
    source: Source
    value: str
    points: int

    @property
    def outcome(self) -> tuple[Source, str, bool]:
        """Alterations that share this are redundant, unless they are parts of one passive."""
        return self.source, _OUTCOMES.get(fold(self.value), fold(self.value)), self.points > 0


def alterations_by(passive: Passive) -> list[Alteration]:
    source = Source.FREE_FORM if passive.move.free_form else Source.TECHNIQUE
    return [Alteration(passive.name, source, each, passive.points) for each in passive.move.values]


def _alterations(state: State, who: int) -> Iterator[Alteration]:
    for trait in state.sheet(who).traits:
        for value, points in trait.alters.items():
            yield Alteration(trait.name, Source.TRAIT, value, points)
    for passive in state.passives_on(who):
        if passive.move.values:
            yield from alterations_by(passive)


def sorted_out(state: State, who: int) -> tuple[list[Alteration], list[Alteration]]:
    """The alterations that count, and the redundant ones. The strongest counts, or the first."""
    every = [*_alterations(state, who)]
    if len(every) < 2:
        return every, []
    best: dict[object, str] = {}
    for each in sorted(every, key=lambda each: -abs(each.points)):
        best.setdefault(each.outcome, each.name)
    idle = [each for each in every if best[each.outcome] != each.name]
    return [each for each in every if each not in idle], idle


def shifts(state: State, who: int, *, with_boosts: bool = True) -> dict[str, int]:
    """By how much each of the fighter's values is altered, under the sheet's own spellings."""
    changes = [*state.fighters[who].bonuses.items()]
    for each in sorted_out(state, who)[0]:
        if with_boosts or each.source is Source.TRAIT or each.points < 0:
            changes.append((each.value, each.points))
    if not changes:
        return {}
    spelling = {fold(name): name for name in (*state.sheet(who).attributes, SPEED, DAMAGE)}
    totals: dict[str, int] = {}
    for value, points in changes:
        name = spelling.setdefault(fold(value), value)
        totals[name] = totals.get(name, 0) + points
    return {name: points for name, points in totals.items() if points}


def attributes(state: State, who: int) -> dict[str, int]:
    by, own = shifts(state, who), state.sheet(who).attributes
    return {name: max(0, points + by.get(name, 0)) for name, points in own.items()}


def fitness(state: State, who: int) -> int:
    """The attribute points that decide which ranks come with ease. Moves cannot raise it."""
    by, own = shifts(state, who, with_boosts=False), state.sheet(who).attributes
    return sum(max(0, own[name] + by.get(name, 0)) for name in own if fold(name) not in _UNCOUNTED)


def speed(state: State, who: int) -> int:
    return max(0, state.sheet(who).speed + shifts(state, who).get(SPEED, 0))


def alterable(state: State) -> dict[str, str]:
    """Every value that anyone in the battle has, for a command to choose from."""
    names = (SPEED, DAMAGE, *(name for sheet in state.setup.sheets for name in sheet.attributes))
    return {name: name for name in {fold(name): name for name in names}.values()}
