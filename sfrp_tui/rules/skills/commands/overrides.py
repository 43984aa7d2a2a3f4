"""Stepping outside the rules: every tracked value can be set by hand."""

from typing import Self

from attrs import frozen

from sfrp_tui.core.command.events import Event
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import CURSOR, Amount, Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import fold
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import square_name
from sfrp_tui.kit.roster import Override, TrackedFlag, TrackedNumber, TrackedValue, override_verbs
from sfrp_tui.kit.roster.events import Overwrote
from sfrp_tui.rules.skills.commands import actions
from sfrp_tui.rules.skills.engine import lasting
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.events import ConditionUndefined, CountReplaced, Ending, Wielded
from sfrp_tui.rules.skills.model.state import Condition
from sfrp_tui.rules.skills.sheets.reader import MOST, MOST_PER_TURN


class TrackedSquare(TrackedValue[SkillsPlay, Square]):
    name, usage = "square", "SQUARE"

    def read(self, play: SkillsPlay, who: int, words: Words) -> Square:
        return play.grid.read(words)

    def spell(self, play: SkillsPlay, value: Square) -> str:
        return square_name(value)

    def put(self, play: SkillsPlay, who: int, value: Square) -> Event:
        if value != (was := play.fighter(who).square):
            actions.must_be_free(play, value)
        play.update(who, square=value)
        return Overwrote(play.name(who), self.name, square_name(was))


class TrackedWeapons(TrackedValue[SkillsPlay, tuple[str, ...]]):
    name, usage = "weapons", "WEAPON, ..."

    def read(self, play: SkillsPlay, who: int, words: Words) -> tuple[str, ...]:
        return actions.read_weapons(play, who, words)

    def spell(self, play: SkillsPlay, value: tuple[str, ...]) -> str:
        return actions.weapons_text(value)

    def put(self, play: SkillsPlay, who: int, value: tuple[str, ...]) -> Event:
        was = play.fighter(who).weapons
        play.update(who, weapons=value)
        return Wielded(play.name(who), was)


class TrackedCount(TrackedValue[SkillsPlay, tuple[str, Amount]]):
    """What is left of a sustained skill."""

    def __init__(self, name: str, field: str, kind: str, usage: str = "SKILL N") -> None:
        self.name, self.field, self.kind, self.usage = name, field, kind, usage

    def counts(self, play: SkillsPlay, who: int) -> dict[str, int | None]:
        running = (each for each in play.running(who) if self.field == "turns" or each.charges)
        return {each.use.skill: getattr(each, self.field) for each in running}

    def store(self, play: SkillsPlay, who: int, name: str, count: int) -> None:
        play.change_running(actions.running_named(play, who, name), **{self.field: count})

    def read(self, play: SkillsPlay, who: int, words: Words) -> tuple[str, Amount]:
        name = words.one_of(self.counts(play, who), self.kind)
        return name, words.amount(f"the {self.field} left", 0, MOST)

    def spell(self, play: SkillsPlay, value: tuple[str, Amount]) -> str:
        return f"{quoted(value[0])} {value[1]}"

    def put(self, play: SkillsPlay, who: int, value: tuple[str, Amount]) -> Event:
        name, amount = value
        if (was := self.counts(play, who).get(name)) is None and amount.is_change:
            raise Impossible(f"{name} has no limit to change.", "Give the turns without a sign.")
        self.store(play, who, name, amount.applied_to(was or 0, 0, MOST))
        return CountReplaced(play.name(who), name, was, self.field == "charges")


class TrackedTimer(TrackedCount):
    """The same for a condition."""

    def counts(self, play: SkillsPlay, who: int) -> dict[str, int | None]:
        return {each.name: each.turns for each in play.fighter(who).conditions}

    def store(self, play: SkillsPlay, who: int, name: str, count: int) -> None:
        lasting.retime(play, who, lambda c: count if fold(c.name) == fold(name) else c.turns)


TRACKED = (
    TrackedNumber[SkillsPlay]("hp", most=lambda play, who: play.sheet(who).hp),
    TrackedNumber[SkillsPlay]("sp", most=lambda play, who: play.sheet(who).sp),
    TrackedNumber[SkillsPlay]("morale"),
    TrackedNumber[SkillsPlay]("actions", most=MOST_PER_TURN),
    TrackedNumber[SkillsPlay]("quick actions", most=MOST_PER_TURN),
    TrackedNumber[SkillsPlay]("reactions", most=MOST_PER_TURN),
    TrackedNumber[SkillsPlay]("moved", most=MOST),
    TrackedSquare(),
    TrackedWeapons(),
    TrackedFlag("infected"),
    TrackedFlag("arts unit"),
    TrackedCount("charges", "charges", "loaded Ammo skill"),
    TrackedCount("duration", "turns", "active skill"),
    TrackedTimer("timer", "turns", "condition", "CONDITION N"),
)


@frozen
class _Naming(Override):
    who: int
    name: str  # Of a condition or a skill.

    def spell(self, play: SkillsPlay) -> str:
        return f"{self.verb()} {play.spelled(self.who)} {quoted(self.name)}"


@frozen
class Afflict(_Naming):
    usage, help = "afflict NAME CONDITION [for N]", "Give a fighter a condition."

    turns: int | None = None

    @classmethod
    def parse(cls, play: SkillsPlay, words: Words) -> Self:
        who, known = play.read_fighter(words), play.condition_names()
        if words.left.endswith(CURSOR):
            words.one_of(known, "condition")
        typed = words.fresh_name("condition", ("for",))
        turns = words.number("the turns", 1, MOST) if words.accept("for") else None
        words.accept("turns", "turn")
        return cls(who, next((each for each in known if fold(each) == fold(typed)), typed), turns)

    def spell(self, play: SkillsPlay) -> str:
        return super().spell(play) + (f" for {self.turns}" if self.turns else "")

    def apply(self, play: SkillsPlay) -> None:
        play.must_fight(self.who)
        given = Condition(name=self.name, source=self.who, turns=self.turns, since=play.state.post)
        lasting.afflict(play, self.who, given)
        if not play.rule_of(given):
            play.warn(ConditionUndefined(play.name(self.who), self.name))


class Cure(_Naming):
    usage, help = "cure NAME CONDITION", "End a condition."

    @classmethod
    def parse(cls, play: SkillsPlay, words: Words) -> Self:
        who = play.read_fighter(words)
        return cls(who, words.one_of((c.name for c in play.fighter(who).conditions), "condition"))

    def apply(self, play: SkillsPlay) -> None:
        lasting.cure(play, self.who, self.name)


class Interrupt(_Naming):
    usage, help = "interrupt NAME [SKILL]", "End a fighter's active skill."

    @classmethod
    def parse(cls, play: SkillsPlay, words: Words) -> Self:
        who = play.read_fighter(words)
        return cls(who, actions.read_running(play, who, words))

    def apply(self, play: SkillsPlay) -> None:
        lasting.stop(play, actions.running_named(play, self.who, self.name), Ending.INTERRUPTED)


@frozen
class Cancel(Override):
    usage, help = "cancel", "Drop the roll or reaction that is waiting."

    def apply(self, play: SkillsPlay) -> None:
        if not play.agenda:
            raise Impossible("Nothing is waiting to be resolved.")
        play.about = play.question(play.agenda.pop(0))


VERBS = (*override_verbs(TRACKED), Afflict, Cure, Interrupt, Cancel)
