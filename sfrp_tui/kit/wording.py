"""Putting events into words, and the words for those of any game with a roster."""

from collections.abc import Callable

from attrs import asdict

from sfrp_tui.core.command.events import worded
from sfrp_tui.core.command.play import EventT
from sfrp_tui.core.text import listed
from sfrp_tui.kit.roster import Overwrote, RosterState, Skipped, StillOut, WasOut, WentOut


def word(kind: type[EventT], words: str | Callable[[EventT], str]) -> None:
    """Give an event its words: a function of it, or a template that names its fields."""
    if isinstance(words, str):
        worded.register(kind, lambda event: words.format_map(asdict(event, recurse=False)))
    else:
        worded.register(kind, words)


def overwritten(event: Overwrote, template: str | None = None) -> str:
    """The old value. A system's own template for it follows the fighter's name."""
    words = (template or "{what} was {was}").format_map(asdict(event, recurse=False))
    return f"{event.name}'s {words}" if event.name else f"it was {event.what} {event.was}"


def result(state: RosterState) -> str:
    """How the battle ended, or nothing while it lasts."""
    if winners := state.winners:
        return f"{listed(winners)} {'win' if winners[1:] else 'wins'}."
    return "The battle is a draw." if state.over else ""


word(WentOut, "{name} is {fate}.")
word(StillOut, "{name} is still {fate}. To bring them back, use `revive`.")
word(WasOut, "{name} was {fate}")
word(Skipped, "{name} skips this turn.")
word(Overwrote, overwritten)
