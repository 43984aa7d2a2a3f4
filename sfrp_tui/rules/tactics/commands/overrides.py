"""Changing tracked values, conditions, stats, tiles and house rules by hand."""

from typing import Any, Self

from attrs import evolve, field

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.events import Event
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.files.plan import HouseRule
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.battlefield import A_SQUARE, TrackedSquare
from sfrp_tui.kit.commands import Override
from sfrp_tui.kit.grid import ORTHOGONAL, square_name
from sfrp_tui.kit.tracked import (
    TrackedCount,
    TrackedField,
    TrackedNumber,
    TrackedOption,
    TrackedValue,
    with_count,
)
from sfrp_tui.kit.verbs import A_FIGHTER, a_word, argument
from sfrp_tui.rules.tactics.engine import ground
from sfrp_tui.rules.tactics.engine.attacks import CHAIN
from sfrp_tui.rules.tactics.engine.conditions import SPELLINGS
from sfrp_tui.rules.tactics.engine.events import Did, Incident, RuleWas, Why
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.model.sheet import FINGERS, MOST_AP, SHEET_STATS, THUMBS, Ground, Stat
from sfrp_tui.rules.tactics.model.state import HOUSE_RULES

MOST_TURNS = 99
TILES = ("clear", "wall", *Ground)


def _set_ap(play: TacticsPlay, who: int, ap: int) -> None:
    play.update(who, spent=play.unit(who).stat(Stat.AP) - ap)


def _set_tension(play: TacticsPlay, who: int, tension: int) -> None:
    play.update(who, tension=tension)
    play.strain(who, Why.HIT, times=0)


def _set_chain(play: TacticsPlay, who: int, attacks: int) -> None:
    if who != play.state.active:
        raise Impossible("Only the poster has a chain.")
    play.mark(chain=attacks, chain_ended=False)


class _Weapon(TrackedField[TacticsPlay, Square | None]):
    usage = "held or SQUARE"

    def read(self, play: TacticsPlay, who: int, words: Words) -> Square | None:
        return None if words.accept("held") else play.grid.read(words)

    def spell(self, value: Square | None) -> str:
        return square_name(value) if value else "held"

    def put(self, play: TacticsPlay, who: int, value: Square | None) -> Event:
        if play.unit(who).sheet.weapon is None:
            raise Impossible(f"{play.name(who)}'s sheet has no weapon.")
        return super().put(play, who, value)


def _cooldowns(play: TacticsPlay, who: int) -> dict[str, int]:
    unit = play.unit(who)
    return {each.name: unit.fighter.cooldowns.get(each.name, 0) for each in unit.sheet.skills}


def _set_cooldown(play: TacticsPlay, who: int, skill: str, turns: int) -> None:
    play.update(who, cooldowns=with_count(play.fighter(who).cooldowns, skill, turns))


def _set_stock(play: TacticsPlay, who: int, name: str, left: int) -> None:
    item = next(each for each in play.unit(who).sheet.items if each.name == name)
    play.update(who, thrown=play.fighter(who).thrown | {name: item.count - left})


def _of_conditions(key: str, least: int) -> TrackedCount[TacticsPlay]:
    def counts(play: TacticsPlay, who: int) -> dict[str, int]:
        return {held.name: getattr(held, key) for held in play.fighter(who).conditions}

    def store(play: TacticsPlay, who: int, name: str, count: int) -> None:
        held: Any = play.fighter(who).held(name)
        play.hold(who, evolve(held, **{key: count}))

    aliases = {spelling: rule.name for spelling, rule in SPELLINGS.items()}
    return TrackedCount(key, "condition", counts, store, least, MOST_TURNS, aliases)


TRACKED: tuple[TrackedValue[Any, Any], ...] = (
    TrackedNumber(
        "vitality",
        most=lambda play, who: play.unit(who).sheet.vitality,
        store=TacticsPlay.set_vitality,
    ),
    TrackedNumber("ap", most=MOST_TURNS, get=lambda play, who: play.unit(who).ap, store=_set_ap),
    TrackedNumber("pool", most=MOST_AP),
    TrackedNumber("vigor", most=lambda play, who: play.unit(who).sheet.vigor),
    TrackedNumber("fatigue", most=100),
    TrackedNumber("willpower", most=100),
    TrackedNumber("tension", most=100, store=_set_tension),
    TrackedSquare("square"),
    TrackedOption("facing", ORTHOGONAL),
    _Weapon("weapon", "weapon_at"),
    TrackedCount("cooldown", "skill", _cooldowns, _set_cooldown, most=MOST_TURNS),
    TrackedCount("item", "item", lambda play, who: play.unit(who).stock, _set_stock),
    _of_conditions("turns", least=0),
    _of_conditions("stacks", least=1),
    TrackedNumber("chain", most=CHAIN, get=lambda play, _: play.state.turn.chain, store=_set_chain),
    TrackedNumber("full move", most=MOST_TURNS),
    TrackedNumber("fingers lost", attribute="fingers", most=FINGERS),
    TrackedNumber("thumbs lost", attribute="thumbs", most=THUMBS),
    TrackedNumber("red chalk"),
    TrackedNumber("purple chalk"),
    TrackedNumber("falls"),
    TrackedOption("second wind used", attribute="second_wind"),
    TrackedOption("last stand used", attribute="last_stand"),
)


def _read_condition(words: Words) -> str:
    rule = words.leading(SPELLINGS, "condition")
    if rule.follows:
        raise Impossible(f"{rule.name} comes and goes by itself.", "Change its cause instead.")
    return rule.name


def _read_turns(words: Words) -> int:
    turns = words.number("the turns", 1, MOST_TURNS) if words.accept("for") else 0
    words.accept("turns", "turn")
    return turns


@verb
@frozen
class Afflict(Override):
    usage, help = "afflict NAME CONDITION [by NAME] [for TURNS]", "Give a condition."

    who: int
    condition: str
    source: int | None = None
    turns: int = 0

    @classmethod
    def parse(cls, play: TacticsPlay, words: Words) -> Self:
        who, condition = play.read_fighter(words), _read_condition(words)
        source = play.read_fighter(words, ("for",)) if words.accept("by", "of") else None
        return cls(who, condition, source, _read_turns(words))

    def spell(self, play: TacticsPlay) -> str:
        by = "" if self.source is None else f" by {play.spelled(self.source)}"
        turns = f" for {self.turns}" if self.turns else ""
        return f"afflict {play.spelled(self.who)} {self.condition}{by}{turns}"

    def apply(self, play: TacticsPlay) -> None:
        name = play.present(self.who).name
        if self.source == self.who:
            raise Impossible(f"{name} cannot be its source.", "Name someone else.")
        if cause := play.barrier(self.who, self.condition):
            raise Impossible(f"{cause} keeps {self.condition} off {name}.", "Cure it first.")
        play.gain(self.who, self.condition, self.source, self.turns)
        if self.source is None and self.condition in ("Frightened", "Hypnotized"):
            play.warn(Incident(Did.LACK_SOURCE, name, self.condition))


@verb
@frozen
class Cure(Override):
    usage, help = "cure NAME CONDITION", "End a condition."

    who: int = field(metadata=A_FIGHTER)
    condition: str = field(metadata=argument(lambda _, words: _read_condition(words)))

    def apply(self, play: TacticsPlay) -> None:
        if not play.fighter(self.who).held(self.condition):
            raise Impossible(f"{play.name(self.who)} does not have {self.condition}.")
        play.lose(self.who, self.condition)


@verb
@frozen
class BoostStat(Override):
    usage = "boost NAME STAT STEPS [for TURNS]"
    help = "Raise or lower a stat for a while. 0 clears every boost to it."

    who: int
    stat: Stat
    steps: int
    turns: int

    @classmethod
    def parse(cls, play: TacticsPlay, words: Words) -> Self:
        who, stat = play.read_fighter(words), Stat(words.one_of(map(str, SHEET_STATS), "stat"))
        steps = words.number("the steps", -MOST_TURNS, MOST_TURNS)
        return cls(who, stat, steps, _read_turns(words) or 1)

    def spell(self, play: TacticsPlay) -> str:
        return f"boost {play.spelled(self.who)} {self.stat} {self.steps:+} for {self.turns}"

    def apply(self, play: TacticsPlay) -> None:
        if self.steps:
            play.boost(self.who, "override", self.stat, self.steps, self.turns)
        else:
            boosts = play.fighter(self.who).boosts
            play.update(self.who, boosts=tuple(b for b in boosts if b.stat is not self.stat))


@verb
@frozen
class SetTile(Override):
    usage, help = "tile SQUARE KIND", f"Change a tile to one of: {', '.join(TILES)}."

    square: Square = field(metadata=A_SQUARE)
    kind: str = field(metadata=a_word(TILES, "tile"))

    def apply(self, play: TacticsPlay) -> None:
        setup, square, kind = play.state.setup, self.square, self.kind
        if kind == "wall" and square in play.occupants():
            raise Impossible(f"Someone stands on {square_name(square)}.")
        walls = {*setup.grid.walls} - {square} | ({square} if kind == "wall" else set())
        play.change(setup=evolve(setup, grid=evolve(setup.grid, walls=tuple(sorted(walls)))))
        ground.lay(play, square, Ground(kind) if kind in tuple(Ground) else None)


@verb
@frozen
class SetRule(Override):
    usage, help = "rule KEY=VALUE", "Change a house rule from now on."

    rule: HouseRule
    value: str

    @classmethod
    def parse(cls, play: TacticsPlay, words: Words) -> Self:
        words.left = words.left.replace("=", " ", 1)
        rule = words.leading({each.key: each for each in HOUSE_RULES}, "house rule")
        return cls(rule, words.one_of(dict(rule.values), "value"))

    def spell(self, play: TacticsPlay) -> str:
        return f"rule {self.rule.key}={self.value}"

    def apply(self, play: TacticsPlay) -> None:
        setup, key = play.state.setup, self.rule.key
        play.about = RuleWas(setup.rules.get(key, self.rule.default))
        play.change(setup=evolve(setup, rules=setup.rules | {key: self.value}))
