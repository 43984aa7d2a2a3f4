"""The verbs of every roster: those that move a post on, and those that step outside the rules."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Self

from attrs import evolve, field

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.events import Revised
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Amount, Words
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.files.plan import SHEET
from sfrp_tui.core.files.revisions import renamed_on
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold
from sfrp_tui.kit.roster import ACTION, SUMMARY, AnyPlay, Overwrote, StillOut, WasOut
from sfrp_tui.kit.tracked import AnyTracked
from sfrp_tui.kit.verbs import A_FIGHTER, RosterAction

_ROUND = re.compile(r"round(?= (?:to )?[-+]?\d+$)", re.IGNORECASE)


@frozen
class _Passing(RosterAction[Any]):
    group = "Turn"

    def apply(self, play: AnyPlay) -> None:
        if play.state.over:
            raise Impossible("The battle is over.", "To go back into it, use `undo`.")
        self.move_on(play)

    @abstractmethod
    def move_on(self, play: AnyPlay) -> None: ...


class Next(_Passing):
    usage, help = "next", "Go to the next stage, or to the next post."
    offered = (SUMMARY,)

    def move_on(self, play: AnyPlay) -> None:
        play.advance()


class End(_Passing):
    usage, help = "end", "Finish this post and show its Summary."
    offered = (ACTION,)

    def move_on(self, play: AnyPlay) -> None:
        play.end_post()


class Skip(_Passing):
    usage, help = "skip", "Let this turn pass."

    def move_on(self, play: AnyPlay) -> None:
        if play.state.stage == SUMMARY:
            raise Impossible("This post is finished.", "Go on to the next with `next`.")
        play.skip_post()


class Forfeit(_Passing):
    usage, help = "forfeit", "Give up the battle."

    def move_on(self, play: AnyPlay) -> None:
        me = play.me
        if me.out:
            raise Impossible(f"{play.name(me.id)} is already {me.out}.", "Go on with `next`.")
        play.put_out(me.id, "out by forfeit")


@frozen
class Override(RosterAction[Any]):
    group, override = "Overrides", True


@frozen
class Set(Override):
    usage = "set NAME FIELD VALUE"
    fields: ClassVar[Sequence[AnyTracked]]

    who: int
    tracked: AnyTracked
    value: object

    @classmethod
    def parse(cls, play: AnyPlay, words: Words) -> Action[Any]:
        if words.match(_ROUND):
            return SetRound(words.amount("the round", 1))
        who = play.read_fighter(words)
        tracked = words.leading({each.name: each for each in cls.fields}, "tracked value")
        return cls(who, tracked, tracked.read(play, who, words))

    def spell(self, play: AnyPlay) -> str:
        value = self.tracked.spell(self.value)
        return f"set {play.spelled(self.who)} {self.tracked.name} {value}"

    def apply(self, play: AnyPlay) -> None:
        play.about = self.tracked.put(play, self.who, self.value)
        if fate := play.fighter(self.who).out:
            play.warn(StillOut(play.name(self.who), fate))


@frozen
class SetRound(Override):
    usage = "set round N"

    amount: Amount

    def spell(self, play: AnyPlay) -> str:
        return f"set round {self.amount}"

    def apply(self, play: AnyPlay) -> None:
        play.about = Overwrote("", "round", play.state.round, self.amount.is_change)
        play.change(round=self.amount.applied_to(play.state.round, 1))


@frozen
class Defeat(Override):
    usage, help = "defeat NAME", "Put a fighter out of the battle."

    who: int = field(metadata=A_FIGHTER)

    def apply(self, play: AnyPlay) -> None:
        if fate := play.fighter(self.who).out:
            raise Impossible(f"{play.name(self.who)} is already {fate}.")
        play.put_out(self.who)


@frozen
class Revive(Override):
    usage, help = "revive NAME", "Bring a fighter back into the battle."

    who: int = field(metadata=A_FIGHTER)

    def apply(self, play: AnyPlay) -> None:
        if not (fate := play.fighter(self.who).out):
            raise Impossible(f"{play.name(self.who)} is still in the fight.")
        play.about = WasOut(play.name(self.who), fate)
        play.update(self.who, out="")
        play.on_revive(self.who)


@frozen
class Resheet(Override):
    usage = "resheet SHEET [with NAME]"
    help = "Take in a corrected sheet. Name the fighter if the sheet's name has changed."
    encloses = SHEET

    sheet: Any
    who: int | None = None  # Otherwise everyone whose sheet has its name.

    @classmethod
    def parse(cls, play: AnyPlay, words: Words) -> Self:
        if words.enclosed is None:
            play.read_fighter(words)  # For completion, which opens no file.
            raise Unreadable("The sheet cannot be opened from here.")
        words.file_name(SHEET)
        return cls(words.enclosed, play.read_fighter(words) if words.accept("with") else None)

    def spell(self, play: AnyPlay) -> str:
        owner = "" if self.who is None else f" with {play.spelled(self.who)}"
        return f"resheet {quoted(self.sheet.name)}{owner}"

    def apply(self, play: AnyPlay) -> None:
        sheets = play.state.setup.sheets
        namesakes = [
            who for who, old in enumerate(sheets) if fold(old.name) == fold(self.sheet.name)
        ]
        if not (owners := namesakes if self.who is None else [self.who]):
            raise Unreadable(
                f"Nobody here has a sheet named {self.sheet.name}.",
                "Say whose it is: resheet SHEET with NAME",
            )
        new = tuple(self.sheet if who in owners else old for who, old in enumerate(sheets))
        play.change(setup=evolve(play.state.setup, sheets=new))
        for who in owners:
            play.on_resheet(who, sheets[who])
            play.renamed += (*renamed_on(sheets[who], self.sheet),)
        play.about = Revised(sheets[owners[0]], self.sheet)


def roster_verbs(tracked: Sequence[AnyTracked]) -> tuple[type[RosterAction[Any]], ...]:
    listed = ", ".join(f"{each.name} {each.usage}" for each in tracked)

    class SetTracked(Set):
        help = f"Change a tracked value: {listed}. Also `set round N`. A signed N is a change."
        fields = tracked

    return Next, End, Skip, Forfeit, SetTracked, Defeat, Revive, Resheet
