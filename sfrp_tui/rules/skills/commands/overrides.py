"""Stepping outside the rules: every tracked value can be set by hand."""

from functools import partial

from attrs import evolve

from sfrp_tui.core.command.action import Command, Verb
from sfrp_tui.core.command.events import Quoted
from sfrp_tui.core.command.names import matching, quoted
from sfrp_tui.core.command.words import CURSOR, Amount, Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import fold, listed
from sfrp_tui.kit.grid import square_name
from sfrp_tui.kit.roster import Setting, Tracked, override_verbs, tracked_flag, tracked_number
from sfrp_tui.rules.skills.commands.actions import (
    NOTHING,
    must_be_free,
    read_running,
    read_weapons,
    weapons_text,
)
from sfrp_tui.rules.skills.engine import lasting, questions
from sfrp_tui.rules.skills.engine.turn import SkillsPlay
from sfrp_tui.rules.skills.model.state import Condition
from sfrp_tui.rules.skills.sheets.reader import MOST, MOST_PER_TURN


def _square(play: SkillsPlay, who: int, words: Words) -> Setting:
    square, was = play.grid.read(words), play.fighter(who).square

    def apply(play: SkillsPlay) -> None:
        if square != was:
            must_be_free(play, square)
        play.update(who, square=square)

    return Setting(square_name(square), f"square was {square_name(was)}", apply)


def _weapons(play: SkillsPlay, who: int, words: Words) -> Setting:
    weapons, was = read_weapons(play, who, words), listed(play.fighter(who).weapons) or NOTHING
    return Setting(
        weapons_text(weapons), f"weapons were {was}", lambda play: play.update(who, weapons=weapons)
    )


def _of_running(field: str, play: SkillsPlay, who: int, words: Words) -> Setting:
    known = {r.use.skill: r for r in play.running(who) if field == "turns" or r.charges}
    running = words.leading(known, "active skill" if field == "turns" else "loaded Ammo skill")
    amount, was = words.amount(f"the {field} left", 0, MOST), getattr(running, field)
    value = _changed(running.use.skill, was, amount)
    return Setting(
        f"{quoted(running.use.skill)} {amount}",
        f"{running.use.skill} had {was or 'unlimited'} {field}",
        lambda play: play.change_running(running, **{field: value}),
    )


def _borne(play: SkillsPlay, who: int, words: Words) -> Condition:
    return words.leading({each.name: each for each in play.fighter(who).conditions}, "condition")


def _changed(name: str, was: int | None, amount: Amount) -> int:
    if was is None and amount.is_change:
        raise Impossible(f"{name} has no limit to change.", "Give the turns left without a sign.")
    return amount.applied_to(was or 0, 0, MOST)


def _timer(play: SkillsPlay, who: int, words: Words) -> Setting:
    old, amount = _borne(play, who, words), words.amount("the turns left", 0, MOST)
    turns = _changed(old.name, old.turns, amount)

    def apply(play: SkillsPlay) -> None:
        conditions = tuple(
            evolve(each, turns=turns) if fold(each.name) == fold(old.name) else each
            for each in play.fighter(who).conditions
        )
        play.update(who, conditions=conditions)
        lasting.lift(play, who, lambda each: each.turns == 0)

    was = f"{old.name} had {old.turns or 'unlimited'} turns"
    return Setting(f"{quoted(old.name)} {amount}", was, apply)


TRACKED = (
    tracked_number("hp", most=lambda play, who: play.sheet(who).hp),
    tracked_number("sp", most=lambda play, who: play.sheet(who).sp),
    tracked_number("morale"),
    tracked_number("actions", most=MOST_PER_TURN),
    tracked_number("quick actions", most=MOST_PER_TURN),
    tracked_number("reactions", most=MOST_PER_TURN),
    tracked_number("moved", most=MOST),
    Tracked("square", _square, "SQUARE"),
    Tracked("weapons", _weapons, "WEAPON, ..."),
    tracked_flag("infected"),
    tracked_flag("arts unit"),
    Tracked("charges", partial(_of_running, "charges"), "SKILL N"),
    Tracked("duration", partial(_of_running, "turns"), "SKILL N"),
    Tracked("timer", _timer, "CONDITION N"),
)


def _read_afflict(play: SkillsPlay, words: Words) -> Command[SkillsPlay]:
    who, known = play.read_fighter(words), play.condition_names()
    if words.left.endswith(CURSOR):
        words.one_of(known, "condition")
    typed = words.fresh_name("condition", ("for",))
    name = next((each for each in matching(typed, known) if fold(each) == fold(typed)), typed)
    turns = words.number("the turns", 1, MOST) if words.accept("for") else None
    words.accept("turns", "turn")

    def run(play: SkillsPlay) -> None:
        if why := play.fighter(who).out:
            raise Impossible(f"{play.name(who)} is {why}.")
        condition = Condition(name=name, source=who, turns=turns, since=play.state.post)
        lasting.afflict(play, who, condition)
        if not play.rule_of(condition):
            play.warn(f"No sheet defines {name}, so it is only a reminder.")

    timer = f" for {turns}" if turns else ""
    return Command(f"afflict {play.spelled(who)} {quoted(name)}{timer}", run)


def _read_cure(play: SkillsPlay, words: Words) -> Command[SkillsPlay]:
    who = play.read_fighter(words)
    name = _borne(play, who, words).name

    def run(play: SkillsPlay) -> None:
        lasting.cure(play, who, name)

    return Command(f"cure {play.spelled(who)} {quoted(name)}", run)


def _read_interrupt(play: SkillsPlay, words: Words) -> Command[SkillsPlay]:
    who = play.read_fighter(words)
    chosen = read_running(play, who, words)
    text = f"interrupt {play.spelled(who)} {quoted(chosen.use.skill)}"
    return Command(text, lambda play: lasting.stop(play, chosen, "it is interrupted"))


def _cancel(play: SkillsPlay) -> None:
    if not play.waiting:
        raise Impossible("Nothing is waiting to be resolved.")
    play.about = Quoted(questions.question(play, play.take_task()))


_override = partial(Verb, group="Overrides", override=True)

VERBS = (
    *override_verbs(TRACKED),
    _override("afflict NAME CONDITION [for N]", "Give a fighter a condition.", _read_afflict),
    _override("cure NAME CONDITION", "End a condition.", _read_cure),
    _override("interrupt NAME [SKILL]", "End a fighter's active skill.", _read_interrupt),
    _override(
        "cancel",
        "Drop the roll or reaction that is waiting.",
        lambda *_: Command("cancel", _cancel),
    ),
)
