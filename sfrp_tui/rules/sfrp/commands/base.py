"""What the verbs share: their types, their stages, and reading the names of things."""

from collections.abc import Callable, Sequence

from sfrp_tui.core.command import action as core
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import all_statuses
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.status import Status
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.sheet import BASIC, Attack, Sheet
from sfrp_tui.rules.sfrp.model.state import Stage

Command = core.Command[Play]
Verb = core.Verb[Play]

RESPONSE = (Stage.RESPONSE,)
ACTION = (Stage.ACTION,)
ACTING = (Stage.RESPONSE, Stage.ACTION)
POSTING = (*ACTING, Stage.SUMMARY)


def fighters(play: Play) -> dict[str, Fighter]:
    return {fighter.name: fighter for fighter in play.state.fighters}


def read_fighter(play: Play, words: Words, before: Sequence[str] = ()) -> Fighter:
    return words.name(fighters(play), "fighter", before)


def read_subject(play: Play, words: Words) -> Fighter:
    """A fighter whose name comes first, with the rest of the command after it."""
    return words.leading(fighters(play), "fighter")


def read_attack_name(play: Play, words: Words, before: Sequence[str] = ()) -> Attack:
    arsenal = play.sheet(play.actor.id).arsenal
    return arsenal[BASIC] if words.accept("basic attack") else words.name(arsenal, "attack", before)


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


def plain(text: str, run: Callable[[Play], None]) -> Callable[[Play, Words], Command]:
    """The reader of a verb that takes no words."""
    return lambda _play, _words: Command(text, run)
