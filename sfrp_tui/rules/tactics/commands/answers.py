"""Entering the result of a check, and calling for one."""

from collections.abc import Iterable
from typing import ClassVar, Self

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import listed
from sfrp_tui.kit.commands import Override
from sfrp_tui.kit.roster import RESPONSE
from sfrp_tui.kit.verbs import RosterAction
from sfrp_tui.rules.tactics.engine.checks import CHECKS
from sfrp_tui.rules.tactics.engine.events import ChecksMet
from sfrp_tui.rules.tactics.engine.play import TacticsPlay

_NONE_DUE = "No check is due."
RESULTS = tuple(dict.fromkeys(result for check in CHECKS.values() for result in check.results))
CALLABLE = {name: check for name, check in CHECKS.items() if not check.in_attack}


@verb
@frozen
class EnterResults(RosterAction[TacticsPlay]):
    usage, group = "result RESULT...", "Checks"
    help = "Give another result: perfect (a dodge or a parry), thumb, or the turns of a Sleep."
    offered: ClassVar[tuple[str, ...]] = (RESPONSE,)

    results: tuple[str, ...]

    @classmethod
    def candidates(cls, play: TacticsPlay) -> Iterable[Self]:
        return (cls((result,)) for result in CHECKS[play.state.agenda[0].name].results)

    @classmethod
    def parse(cls, play: TacticsPlay, words: Words) -> "EnterResults":
        results = [words.one_of(RESULTS, "result") if cls is EnterResults else cls.verb()]
        while words.accept(",") or words:
            results.append(words.one_of(RESULTS, "result"))
        return EnterResults(tuple(results))

    def spell(self, play: TacticsPlay) -> str:
        results = " ".join(self.results)
        return results if self.results[0] in ("yes", "no") else f"result {results}"

    def apply(self, play: TacticsPlay) -> None:
        met: list[tuple[str, str]] = []
        for result in self.results:
            if (task := play.waiting) is None:
                raise Impossible(f"The checks run out after {len(met)}." if met else _NONE_DUE)
            if result not in CHECKS[task.name].results:
                allowed = listed(CHECKS[task.name].results, "or")
                raise Impossible(f'The {task.name} check takes {allowed}, not "{result}".')
            play.answer(result)
            met.append((play.name(task.subject), task.name))
        play.about = ChecksMet(tuple(met))


@verb
class Yes(EnterResults):
    usage, aliases = "yes [RESULT...]", ("y",)
    help = "Answer the check that is due. Further results answer the checks after it: yes no no"
    offered = ()  # It is another way to write `result`, as `no` is.


@verb
class No(EnterResults):
    usage, aliases = "no [RESULT...]", ("n",)
    help = "Answer the check that is due, and any after it."
    offered = ()


@verb
@frozen
class CallCheck(Override):
    usage = "check CHECK [on NAME] [by NAME]"
    help = "Call for a check that the story needs, such as Finger or Fear."

    check: str
    subject: int
    actor: int  # The subject again, if the check is of one unit.

    @classmethod
    def parse(cls, play: TacticsPlay, words: Words) -> Self:
        check = words.name(CALLABLE, "check", ("on", "by"))
        subject = play.read_fighter(words, ("by",)) if words.accept("on") else play.state.active
        actor = play.read_fighter(words, ()) if words.accept("by") else play.state.active
        if check.has_actor and actor == subject:
            raise Unreadable("It takes two units.", f"Write: check {check.name} on NAME by NAME")
        return cls(check.name, subject, actor if check.has_actor else subject)

    def spell(self, play: TacticsPlay) -> str:
        by = "" if self.actor == self.subject else f" by {play.spelled(self.actor)}"
        return f"check {self.check} on {play.spelled(self.subject)}{by}"

    def apply(self, play: TacticsPlay) -> None:
        subject = play.present(self.subject)
        play.ask(self.check, subject.id, play.present(self.actor).id)
        if CHECKS[self.check].moot(play, play.asked[-1]):
            raise Impossible(f"A {self.check} check can change nothing for {subject.name}.")


@verb
class DropCheck(Override):
    usage, help = "cancel", "Drop the check that is due, and all that would have followed from it."

    def apply(self, play: TacticsPlay) -> None:
        if (task := play.waiting) is None:
            raise Impossible(_NONE_DUE)
        play.about = ChecksMet(((play.name(task.subject), task.name),))
        play.change(agenda=play.state.agenda[1:])
