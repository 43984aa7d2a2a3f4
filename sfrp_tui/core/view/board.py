"""How a battle stands, as a rule system hands it to the screen and to `sfrp show`."""

from collections.abc import Iterable, Mapping
from enum import StrEnum

from sfrp_tui.core.frozen import frozen

Square = tuple[int, int]  # Column and row, from 0 at the top left.


class Tone(StrEnum):
    """A hint for colour. The words must carry the meaning without it."""

    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    ALERT = "alert"
    QUIET = "quiet"


@frozen
class Meter:
    """A number out of a maximum: a bar, or a row of pips. None stands for "not known"."""

    label: str
    value: int | None
    most: int | None
    pips: bool = False
    note: str = ""
    in_summary: bool = True  # If not, a correction note leaves it out too.

    @property
    def figures(self) -> str:
        value = "?" if self.value is None else self.value
        return f"{value}" if self.most is None else f"{value}/{self.most}"


@frozen
class Row:
    label: str
    text: str
    tone: Tone = Tone.PLAIN
    private: bool = False  # For the player's eyes only: it never goes into a post.
    spare: bool = False  # The first to be left out of a cramped pane.
    empty: bool = False  # It only says that there is nothing to list.
    brief: str = ""  # The text in fewer words, for when the row gets one line.
    items: tuple[str, ...] | None = None  # What the text lists, if it is a list.
    in_summary: bool = True  # If not, a correction note leaves it out too.
    summary_label: str = ""  # What a Summary calls it, if not by its label.

    @classmethod
    def listing(
        cls, label: str, items: Iterable[str], tone: Tone = Tone.PLAIN, *, private: bool = False
    ) -> "Row":
        if kept := tuple(filter(None, items)):
            return cls(label, ", ".join(kept), tone, private, items=kept)
        return cls(label, "none", Tone.QUIET, private, empty=True, items=())


@frozen
class Pane:
    """One combatant. The first meter is their health; rows come most important first."""

    key: str  # Stays the same for as long as the combatant does.
    title: str
    meters: tuple[Meter, ...]
    rows: tuple[Row, ...]
    brief: str = ""  # What matters most, for when the pane shrinks to one line.
    side: str = ""  # Named only where there are teams.
    active: bool = False
    out: bool = False
    minor: bool = False  # One of a crowd: the first to shrink.
    remark: str = ""  # Follows the title where there is room.


@frozen
class Cell:
    glyph: str  # One or two columns wide.
    tone: Tone = Tone.PLAIN


@frozen
class Map:
    """A square grid. Columns are lettered from A and rows numbered from 1."""

    width: int
    height: int
    cells: Mapping[Square, Cell]
    legend: tuple[str, ...] = ()


@frozen
class Board:
    panes: tuple[Pane, ...]
    detail: str = ""  # Follows the title and the round in the top line.
    gauges: tuple[Meter, ...] = ()  # Shared by the whole battle.
    notices: tuple[Row, ...] = ()  # What is due, and reminders.
    map: Map | None = None
    crowd: str = "The others"  # What the minor panes are called together.


@frozen
class Standing:
    """Where the battle is. It is asked for at every step, so it must be cheap to make."""

    post: int  # Counts up from 1. It rises only when a finished post is left.
    poster: str
    round: int
    stage: str  # One of the system's stages, or another word such as "over".
    finished: bool  # The post's Summary is ready to copy.
    over: bool = False
    mine: bool = True  # The poster is played from this save.
    awaited: str | None = None  # Whose post, written elsewhere, the poster has yet to take in.
