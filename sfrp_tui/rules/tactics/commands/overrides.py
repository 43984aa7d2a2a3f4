"""Changing conditions, stats, tiles and house rules by hand."""

from typing import Self

from attrs import evolve, frozen

from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.files.plan import HouseRule
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import square_name
from sfrp_tui.kit.roster import Override
from sfrp_tui.rules.tactics.commands.acting import present
from sfrp_tui.rules.tactics.commands.tracked import MOST_TURNS, held_by
from sfrp_tui.rules.tactics.engine import ground
from sfrp_tui.rules.tactics.engine.conditions import SPELLINGS
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.model.events import Did, Incident, RuleWas
from sfrp_tui.rules.tactics.model.house_rules import HOUSE_RULES
from sfrp_tui.rules.tactics.model.sheet import Ground
from sfrp_tui.rules.tactics.model.stats import SHEET_STATS, Stat

TILES = ("clear", "wall", *Ground)


def _read_condition(words: Words) -> str:
    rule = words.leading(SPELLINGS, "condition")
    if rule.follows:
        raise Impossible(f"{rule.name} comes and goes by itself.", "Change its cause instead.")
    return rule.name


def _read_turns(words: Words) -> int:
    turns = words.number("the turns", 1, MOST_TURNS) if words.accept("for") else 0
    words.accept("turns", "turn")
    return turns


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
        name = present(play, self.who).name
        if self.source == self.who:
            raise Impossible(f"{name} cannot be its source.", "Name someone else.")
        if cause := play.barrier(self.who, self.condition):
            raise Impossible(f"{cause} keeps {self.condition} off {name}.", "Cure it first.")
        play.gain(self.who, self.condition, self.source, self.turns)
        if self.source is None and self.condition in ("Frightened", "Hypnotized"):
            play.warn(Incident(Did.LACK_SOURCE, name, self.condition))


@frozen
class Cure(Override):
    usage, help = "cure NAME CONDITION", "End a condition."

    who: int
    condition: str

    @classmethod
    def parse(cls, play: TacticsPlay, words: Words) -> Self:
        return cls(play.read_fighter(words), _read_condition(words))

    def spell(self, play: TacticsPlay) -> str:
        return f"cure {play.spelled(self.who)} {self.condition}"

    def apply(self, play: TacticsPlay) -> None:
        play.lose(self.who, held_by(play.unit(self.who), self.condition).name)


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


@frozen
class SetTile(Override):
    usage, help = "tile SQUARE KIND", f"Change a tile to one of: {', '.join(TILES)}."

    square: Square
    kind: str

    @classmethod
    def parse(cls, play: TacticsPlay, words: Words) -> Self:
        return cls(play.state.setup.grid.read(words), words.one_of(TILES, "tile"))

    def spell(self, play: TacticsPlay) -> str:
        return f"tile {square_name(self.square)} {self.kind}"

    def apply(self, play: TacticsPlay) -> None:
        setup, square, kind = play.state.setup, self.square, self.kind
        if kind == "wall" and play.state.occupant(square) is not None:
            raise Impossible(f"Someone stands on {square_name(square)}.")
        walls = {*setup.grid.walls} - {square} | ({square} if kind == "wall" else set())
        play.change(setup=evolve(setup, grid=evolve(setup.grid, walls=tuple(sorted(walls)))))
        ground.lay(play, square, Ground(kind) if kind in tuple(Ground) else None)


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
