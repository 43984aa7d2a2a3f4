"""The values that `set` can change."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from attrs import evolve, frozen

from sfrp_tui.core import limits
from sfrp_tui.core.command.events import Event
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Amount, Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.files.revisions import Named
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import ORTHOGONAL, square_name
from sfrp_tui.kit.roster import TrackedFlag, TrackedNumber, TrackedOption, TrackedValue, replaced
from sfrp_tui.kit.roster.events import Overwrote
from sfrp_tui.rules.tactics.engine.attacks import CHAIN
from sfrp_tui.rules.tactics.engine.conditions import SPELLINGS
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.events import Recounted, Why
from sfrp_tui.rules.tactics.model.state import Held
from sfrp_tui.rules.tactics.model.stats import FINGERS, MOST_AP, THUMBS, Stat

MOST_TURNS = 99


class _Vitality(TrackedNumber[TacticsPlay]):
    def store(self, play: TacticsPlay, who: int, number: int) -> None:
        play.set_vitality(who, number)


class _Ap(TrackedNumber[TacticsPlay]):
    def get(self, play: TacticsPlay, who: int) -> int:
        return play.unit(who).ap

    def store(self, play: TacticsPlay, who: int, number: int) -> None:
        play.update(who, spent=play.unit(who).stat(Stat.AP) - number)

    def put(self, play: TacticsPlay, who: int, value: Amount) -> Event:
        was: Any = super().put(play, who, value)
        return replaced(was.name, "AP", was.was, value)


class _Tension(TrackedNumber[TacticsPlay]):
    def store(self, play: TacticsPlay, who: int, number: int) -> None:
        play.update(who, tension=number)
        play.strain(who, Why.HIT, times=0)


class _Chain(TrackedNumber[TacticsPlay]):
    def get(self, play: TacticsPlay, who: int) -> int:
        return play.state.turn.chain

    def store(self, play: TacticsPlay, who: int, number: int) -> None:
        if who != play.state.active:
            raise Impossible("Only the poster has a chain.")
        play.mark(chain=number, chain_ended=False)


class _Square(TrackedValue[TacticsPlay, Square]):
    name, usage = "square", "SQUARE"

    def read(self, play: TacticsPlay, who: int, words: Words) -> Square:
        return play.state.setup.grid.read(words)

    def spell(self, play: TacticsPlay, value: Square) -> str:
        return square_name(value)

    def put(self, play: TacticsPlay, who: int, value: Square) -> Event:
        was = play.fighter(who).square
        if value != was and not play.state.is_free(value):
            raise Impossible(f"{square_name(value)} is not free.")
        play.update(who, square=value)
        return Overwrote(play.name(who), self.name, square_name(was))


class _Weapon(TrackedValue[TacticsPlay, Square | None]):
    name, usage = "weapon", "held or SQUARE"

    def read(self, play: TacticsPlay, who: int, words: Words) -> Square | None:
        return None if words.accept("held") else play.state.setup.grid.read(words)

    def spell(self, play: TacticsPlay, value: Square | None) -> str:
        return square_name(value) if value else "held"

    def put(self, play: TacticsPlay, who: int, value: Square | None) -> Event:
        unit = play.unit(who)
        if unit.sheet.weapon is None:
            raise Impossible(f"{unit.name}'s sheet has no weapon.")
        play.update(who, weapon_at=value)
        return Overwrote(unit.name, self.name, self.spell(play, unit.fighter.weapon_at))


@frozen
class _NumberOf(TrackedValue[TacticsPlay, tuple[str, Amount]]):
    """A number that belongs to one of a unit's skills, items or conditions."""

    name: str
    kind: str
    least: int = 0
    most: int = MOST_TURNS

    @property
    def usage(self) -> str:  # type: ignore[override]
        return f"{self.kind.upper()} N"

    def read(self, play: TacticsPlay, who: int, words: Words) -> tuple[str, Amount]:
        sheet = play.unit(who).sheet
        owned: Iterable[Named] = sheet.skills if self.kind == "skill" else sheet.items
        known: Mapping[str, Named] = {each.name: each for each in owned}
        name = words.leading(SPELLINGS if self.kind == "condition" else known, self.kind).name
        return name, words.amount(f"the {self.name}", self.least, self.most)

    def spell(self, play: TacticsPlay, value: tuple[str, Amount]) -> str:
        return f"{quoted(value[0])} {value[1]}"

    def put(self, play: TacticsPlay, who: int, value: tuple[str, Amount]) -> Event:
        (name, amount), unit = value, play.unit(who)
        new = partial(amount.applied_to, least=self.least, most=self.most)
        if self.kind == "skill":
            was = unit.fighter.cooldowns.get(name, 0)
            cooldowns = unit.fighter.cooldowns | {name: new(was)}
            play.update(who, cooldowns={key: left for key, left in cooldowns.items() if left})
        elif self.kind == "item":
            item = next(each for each in unit.sheet.items if each.name == name)
            was = unit.left_of(item)
            play.update(who, thrown=unit.fighter.thrown | {name: item.count - new(was)})
        else:
            held: Any = held_by(unit, name)
            was = getattr(held, self.name)
            play.hold(who, evolve(held, **{self.name: new(was)}))
        return Recounted(unit.name, self.name, name, was)


def held_by(unit: Unit, condition: str) -> Held:
    if held := unit.fighter.held(condition):
        return held
    raise Impossible(f"{unit.name} does not have {condition}.")


TRACKED: tuple[TrackedValue[Any, Any], ...] = (
    _Vitality("vitality", most=lambda play, who: play.unit(who).sheet.vitality),
    _Ap("ap", most=MOST_TURNS),
    TrackedNumber("pool", most=MOST_AP),
    TrackedNumber("vigor", most=lambda play, who: play.unit(who).sheet.vigor),
    TrackedNumber("fatigue", most=100),
    TrackedNumber("willpower", most=100),
    _Tension("tension", most=100),
    _Square(),
    TrackedOption("facing", ORTHOGONAL),
    _Weapon(),
    _NumberOf("cooldown", "skill"),
    _NumberOf("item", "item", most=limits.NUMBER),
    _NumberOf("turns", "condition"),
    _NumberOf("stacks", "condition", least=1),
    _Chain("chain", most=CHAIN),
    TrackedNumber("full move", most=MOST_TURNS),
    TrackedNumber("fingers lost", "fingers", most=FINGERS),
    TrackedNumber("thumbs lost", "thumbs", most=THUMBS),
    TrackedNumber("red chalk"),
    TrackedNumber("purple chalk"),
    TrackedNumber("falls"),
    TrackedFlag("second wind used", "second_wind"),
    TrackedFlag("last stand used", "last_stand"),
)
