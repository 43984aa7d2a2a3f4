"""Entering the result of a check, and calling for one."""

from functools import partial

from sfrp_tui.core.command.action import Command, Verb
from sfrp_tui.core.command.events import Quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.text import listed
from sfrp_tui.rules.tactics.commands.acting import Deed, present
from sfrp_tui.rules.tactics.engine.checks import CHECKS
from sfrp_tui.rules.tactics.engine.play import TacticsPlay

RESULTS = tuple(dict.fromkeys(result for check in CHECKS.values() for result in check.results))
CALLABLE = {name: check for name, check in CHECKS.items() if not check.in_attack}


def command_for(result: str) -> str:
    return result if result in ("yes", "no") else f"result {result}"


def _read_results(first: str, play: TacticsPlay, words: Words) -> Deed:
    results = [first or words.one_of(RESULTS, "result")]
    while words.accept(",") or words:
        results.append(words.one_of(RESULTS, "result"))

    def run(play: TacticsPlay) -> None:
        met = [_answer(play, result, done) for done, result in enumerate(results)]
        play.about = Quoted(listed(met))

    return Command(" ".join([command_for(results[0]), *results[1:]]), run)


def _answer(play: TacticsPlay, result: str, done: int) -> str:
    task = play.due
    if task is None:
        raise Impossible(f"The checks run out after {done}." if done else "No check is due.")
    if result not in CHECKS[task.name].results:
        allowed = listed(CHECKS[task.name].results, "or")
        raise Impossible(f'The {task.name} check takes {allowed}, not "{result}".')
    play.answer(result)
    return f"{play.name(task.subject)}'s {task.name} check"


def _read_check(play: TacticsPlay, words: Words) -> Deed:
    check = words.name(CALLABLE, "check", ("on", "by"))
    subject = play.read_fighter(words, ("by",)) if words.accept("on") else play.state.active
    named = play.read_fighter(words, ()) if words.accept("by") else play.state.active
    actor = named if check.has_actor else subject
    if check.has_actor and actor == subject:
        raise Unreadable(f"It takes two units. Write: check {check.name} on NAME by NAME")

    def run(play: TacticsPlay) -> None:
        play.ask(check.name, present(play, subject).id, present(play, actor).id)
        if check.moot(play, play.asked[-1]):
            raise Impossible(f"A {check.name} check can change nothing for {play.name(subject)}.")

    by = f" by {play.spelled(actor)}" if check.has_actor else ""
    return Command(f"check {check.name} on {play.spelled(subject)}{by}", run)


def _cancel(play: TacticsPlay) -> None:
    task = play.due
    if task is None:
        raise Impossible("No check is due.")
    play.about = Quoted(f"{play.name(task.subject)}'s {task.name} check")
    play.change(agenda=play.state.agenda[1:])


VERBS = (
    Verb(
        "yes [RESULT...]",
        "Answer the check that is due. Further results answer the checks after it: yes no no",
        partial(_read_results, "yes"),
        group="Checks",
        aliases=("y",),
    ),
    Verb(
        "no [RESULT...]",
        "Answer the check that is due, and any after it.",
        partial(_read_results, "no"),
        group="Checks",
        aliases=("n",),
    ),
    Verb(
        "result RESULT...",
        "Give another result: perfect (a dodge or a parry), thumb, or the turns of a Sleep.",
        partial(_read_results, ""),
        group="Checks",
    ),
    Verb(
        "check CHECK [on NAME] [by NAME]",
        "Call for a check that the story needs, such as Finger or Fear.",
        _read_check,
        group="Overrides",
        override=True,
    ),
    Verb(
        "cancel",
        "Drop the check that is due, and all that would have followed from it.",
        lambda play, words: Command("cancel", _cancel),
        group="Overrides",
        override=True,
    ),
)
