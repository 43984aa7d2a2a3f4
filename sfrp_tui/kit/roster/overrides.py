"""Commands that step outside the rules: `set`, `defeat`, `revive` and `resheet`."""

import re
from collections.abc import Sequence
from typing import Any, ClassVar, Self

from attrs import evolve

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.events import Revised
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Amount, Words
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.files.plan import SHEET
from sfrp_tui.core.files.revisions import renamed_on
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold
from sfrp_tui.kit.roster.events import StillOut, WasOut
from sfrp_tui.kit.roster.play import AnyPlay
from sfrp_tui.kit.roster.tracked import AnyTracked, replaced

_ROUND = re.compile(r"round(?= (?:to )?[-+]?\d+$)", re.IGNORECASE)


class Override(Action[Any]):
    group, override = "Overrides", True


@frozen
class Set(Override):
    usage = "set NAME FIELD VALUE"
    fields: ClassVar[Sequence[AnyTracked]]

    who: int
    field: AnyTracked
    value: object

    @classmethod
    def parse(cls, play: AnyPlay, words: Words) -> Action[Any]:
        if words.match(_ROUND):
            return SetRound(words.amount("the round", 1))
        who = play.read_fighter(words)
        field = words.leading({each.name: each for each in cls.fields}, "tracked value")
        return cls(who, field, field.read(play, who, words))

    def spell(self, play: AnyPlay) -> str:
        value = self.field.spell(play, self.value)
        return f"set {play.spelled(self.who)} {self.field.name} {value}"

    def apply(self, play: AnyPlay) -> None:
        play.about = self.field.put(play, self.who, self.value)
        if fate := play.fighter(self.who).out:
            play.warn(StillOut(play.name(self.who), fate))


@frozen
class SetRound(Override):
    usage = "set round N"

    amount: Amount

    def spell(self, play: AnyPlay) -> str:
        return f"set round {self.amount}"

    def apply(self, play: AnyPlay) -> None:
        play.about = replaced("", "round", play.state.round, self.amount)
        play.change(round=self.amount.applied_to(play.state.round, 1))


@frozen
class _OnFighter(Override):
    who: int

    @classmethod
    def parse(cls, play: AnyPlay, words: Words) -> Self:
        return cls(play.read_fighter(words))

    def spell(self, play: AnyPlay) -> str:
        return f"{self.verb()} {play.spelled(self.who)}"


class Defeat(_OnFighter):
    usage, help = "defeat NAME", "Put a fighter out of the battle."

    def apply(self, play: AnyPlay) -> None:
        if fate := play.fighter(self.who).out:
            raise Impossible(f"{play.name(self.who)} is already {fate}.")
        play.put_out(self.who)


class Revive(_OnFighter):
    usage, help = "revive NAME", "Bring a fighter back into the battle."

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


def override_verbs(tracked: Sequence[AnyTracked]) -> tuple[type[Action[Any]], ...]:
    listed = ", ".join(f"{each.name} {each.usage}" for each in tracked)

    class SetTracked(Set):
        help = f"Change a tracked value: {listed}. Also `set round N`. A signed N is a change."
        fields = tracked

    return SetTracked, Defeat, Revive, Resheet
