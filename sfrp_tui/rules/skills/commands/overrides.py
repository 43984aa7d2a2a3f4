"""Stepping outside the rules: every tracked value can be set by hand."""

from typing import Any, Self

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.events import Event
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import CURSOR, Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold
from sfrp_tui.kit.battlefield import TrackedSquare
from sfrp_tui.kit.commands import Override
from sfrp_tui.kit.tracked import TrackedCount, TrackedNumber, TrackedOption, TrackedValue
from sfrp_tui.rules.skills.commands import actions
from sfrp_tui.rules.skills.engine import lasting
from sfrp_tui.rules.skills.engine.events import ConditionUndefined, Ending
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.state import Condition
from sfrp_tui.rules.skills.sheets.reader import MOST, MOST_PER_TURN


class _Weapons(TrackedValue[SkillsPlay, tuple[str, ...]]):
    name, usage = "weapons", "WEAPON, ..."

    def read(self, play: SkillsPlay, who: int, words: Words) -> tuple[str, ...]:
        return actions.read_weapons(play, who, words)

    def spell(self, value: tuple[str, ...]) -> str:
        return actions.weapons_text(value)

    def put(self, play: SkillsPlay, who: int, value: tuple[str, ...]) -> Event:
        was = play.fighter(who).weapons
        play.update(who, weapons=value)
        return play.overwrote(play.name(who), self.name, was)


def _charges(play: SkillsPlay, who: int) -> dict[str, int]:
    return {each.use.skill: each.charges for each in play.running(who) if each.charges}


def _set_charges(play: SkillsPlay, who: int, skill: str, charges: int) -> None:
    play.change_running(actions.running_named(play, who, skill), charges=charges)


def _durations(play: SkillsPlay, who: int) -> dict[str, int | None]:
    return {each.use.skill: each.turns for each in play.running(who)}


def _set_duration(play: SkillsPlay, who: int, skill: str, turns: int) -> None:
    play.change_running(actions.running_named(play, who, skill), turns=turns)


def _timers(play: SkillsPlay, who: int) -> dict[str, int | None]:
    return {each.name: each.turns for each in play.fighter(who).conditions}


def _set_timer(play: SkillsPlay, who: int, name: str, turns: int) -> None:
    lasting.retime(play, who, lambda each: turns if fold(each.name) == fold(name) else each.turns)


TRACKED: tuple[TrackedValue[Any, Any], ...] = (
    TrackedNumber("hp", most=lambda play, who: play.sheet(who).hp),
    TrackedNumber("sp", most=lambda play, who: play.sheet(who).sp),
    TrackedNumber("morale"),
    TrackedNumber("actions", most=MOST_PER_TURN),
    TrackedNumber("quick actions", most=MOST_PER_TURN),
    TrackedNumber("reactions", most=MOST_PER_TURN),
    TrackedNumber("moved", most=MOST),
    TrackedSquare("square"),
    _Weapons(),
    TrackedOption("infected"),
    TrackedOption("arts unit"),
    TrackedCount("charges", "loaded Ammo skill", _charges, _set_charges, most=MOST),
    TrackedCount("duration", "active skill", _durations, _set_duration, most=MOST),
    TrackedCount("timer", "condition", _timers, _set_timer, most=MOST),
)


@frozen
class _Naming(Override):
    who: int
    name: str  # Of a condition or a skill.

    def spell(self, play: SkillsPlay) -> str:
        return f"{self.verb()} {play.spelled(self.who)} {quoted(self.name)}"


@verb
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


@verb
class Cure(_Naming):
    usage, help = "cure NAME CONDITION", "End a condition."

    @classmethod
    def parse(cls, play: SkillsPlay, words: Words) -> Self:
        who = play.read_fighter(words)
        return cls(who, words.one_of((c.name for c in play.fighter(who).conditions), "condition"))

    def apply(self, play: SkillsPlay) -> None:
        lasting.cure(play, self.who, self.name)


@verb
class Interrupt(_Naming):
    usage, help = "interrupt NAME [SKILL]", "End a fighter's active skill."

    @classmethod
    def parse(cls, play: SkillsPlay, words: Words) -> Self:
        who = play.read_fighter(words)
        return cls(who, actions.read_running(play, who, words))

    def apply(self, play: SkillsPlay) -> None:
        lasting.stop(play, actions.running_named(play, self.who, self.name), Ending.INTERRUPTED)


@verb
class DropTask(Override):
    usage, help = "cancel", "Drop the roll or reaction that is waiting."

    def apply(self, play: SkillsPlay) -> None:
        if not play.agenda:
            raise Impossible("Nothing is waiting to be resolved.")
        play.about = play.question(play.agenda.pop(0))
