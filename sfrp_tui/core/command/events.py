"""What happened, as facts. Nothing is put into words until it is shown."""

from functools import singledispatch

from sfrp_tui.core.errors import Refusal
from sfrp_tui.core.frozen import frozen

NOTES = "Notes"  # The section that closes a Summary.
# Two places that are no part of the post.
ASIDE, WARNING = "aside", "warning"


class Event:
    """The base of frozen classes that hold ids, names and numbers, and never a phrase."""

    __slots__ = ()


@singledispatch
def worded(event: Event) -> str:
    """The event in words. Each system's wording module registers a function for each of its own."""
    raise NotImplementedError(type(event))


@frozen
class Told:
    """An event, and its place in the post."""

    event: Event
    section: str
    subject: str = ""  # Whose name leads its line. The poster's does not.

    @property
    def in_post(self) -> bool:
        return self.section not in (ASIDE, WARNING)

    @property
    def text(self) -> str:
        words = worded(self.event)
        return f"{self.subject}: {words}" if self.subject else words


@frozen
class Noted(Event):
    """A player's own words, which may be about a command."""

    text: str
    command: str = ""


@frozen
class Overridden(Event):
    command: str
    about: Event | None  # What it overwrote.
    set_aside: tuple[Refusal, ...]
    reason: str


@frozen
class Revised(Event):
    """A sheet was corrected. Of a `secret` key it is told only that it changed."""

    old: object
    new: object
    secret: tuple[str, ...] = ()
    idle: tuple[str, ...] = ()  # Keys that play no part in a battle.


@frozen
class Quoted(Event):
    """A line as it was saved, of a post that today's rules would tell otherwise."""

    text: str


@frozen
class KeptAsPlayed(Event):
    """A step's result stands as it was saved, though today's rules give another."""
