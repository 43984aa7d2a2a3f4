"""What the verbs share: their base classes, their stages, and reading the names of things."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from attrs import evolve, field

from sfrp_tui.core.command import action as core
from sfrp_tui.core.command.names import in_quotes, new_name, quoted
from sfrp_tui.core.command.words import QUOTED, Words
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import all_statuses
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.status import Status
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.sheet import BASIC, Sheet
from sfrp_tui.rules.sfrp.model.state import Stage, State

RESPONSE = (Stage.RESPONSE,)
ACTION = (Stage.ACTION,)
ACTING = (Stage.RESPONSE, Stage.ACTION)
POSTING = (*ACTING, Stage.SUMMARY)
LATE = (*POSTING, Stage.OVER)
OPEN = (*POSTING, Stage.BETWEEN_WAVES)


class Action(core.Action[Play]):
    __slots__ = ()

    @classmethod
    def candidates(cls, state: State) -> Iterable["Action"]:
        """Its uses that make sense now. It is asked only at a stage where it belongs."""
        return ()


@frozen
class FighterAction(Action):
    """Something that one fighter does. Anyone but the poster is named with `as`."""

    who: int
    named: bool = field(default=False, eq=False, kw_only=True)  # With `as`, even the poster.

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        return cls(play.actor.id)

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterable["FighterAction"]:
        """The same as `candidates`, for one of those who are posting."""
        return ()

    def spell(self, play: Play) -> str:
        return self._as(play, self.command(play))

    def spell_in_public(self, play: Play) -> str:
        disguise = self.disguise(play)
        return disguise and self._as(play, disguise)

    def command(self, play: Play) -> str:
        """Its spelling, without who does it."""
        return self.verb()

    def disguise(self, play: Play) -> str:
        """What stands for that in public, if it would give a card away."""
        return ""

    def _as(self, play: Play, command: str) -> str:
        if self.who == play.state.poster and not self.named:
            return command
        return f"as {subject(play, self.who, command)}"


def spelt(play: Play, who: int) -> str:
    """A fighter's name as a command spells it."""
    return unmistakable(play[who].name, "self", "myself", "none")


def subject(play: Play, who: int, rest: str) -> str:
    """A name and what follows it. It takes quotes if together they start as another's name."""
    name = play[who].name
    whole = fold(f"{name} {rest} ")
    longer = (each.name for each in play.state.fighters if len(each.name) > len(name))
    mistakable = any(whole.startswith(fold(other)) for other in longer)
    return f"{in_quotes(name) if mistakable else quoted(name)} {rest}"


def unmistakable(name: str, *keywords: str) -> str:
    """A name for a place where the command may have one of the keywords instead."""
    return in_quotes(name) if Words(name).accept(*keywords) else quoted(name)


def read_fighter(play: Play, words: Words, before: Sequence[str] = ()) -> Fighter:
    return words.name(fighters(play), "fighter", before)


def read_subject(play: Play, words: Words) -> Fighter:
    """A fighter whose name comes first, with the rest of the command after it."""
    return words.leading(fighters(play), "fighter")


def fighters(play: Play) -> dict[str, Fighter]:
    return {fighter.name: fighter for fighter in play.state.fighters}


def folder(play: Play, who: int) -> dict[str, str]:
    return {card.name: card.name for card in play.sheet(who).cards}


def read_attack_name(play: Play, words: Words, before: Sequence[str] = ()) -> str:
    arsenal = play.sheet(play.actor.id).arsenal
    return BASIC if words.accept("basic attack") else words.name(arsenal, "attack", before).name


def read_panel_name(words: Words, before: Sequence[str] = ()) -> str:
    panel = words.name({name: name for name in book.PANELS}, "panel", (*before, "panel", "panels"))
    words.accept("panel", "panels")
    return panel


def read_status_name(play: Play, words: Words) -> Status:
    return words.leading(all_statuses(play.state), "status")


def enclosed_sheet(words: Words) -> Sheet:
    if not isinstance(words.enclosed, Sheet):
        raise Unreadable("Name the sheet's file.")
    return words.enclosed


def read_definition(words: Words, kind: str) -> tuple[str, str]:
    """The name and the details of `NAME: key value; key value`."""
    found = words.match(QUOTED)
    head, _, details = words.rest().partition(":")
    name = Words(found[0]).fresh_name(kind) if found else new_name(head, kind)
    return name, details.strip()


def change_sheet(play: Play, who: int, **changes: Any) -> None:
    members = [*play.state.setup.members]
    members[who] = evolve(members[who], sheet=evolve(members[who].sheet, **changes))
    play.update_setup(members=tuple(members))
