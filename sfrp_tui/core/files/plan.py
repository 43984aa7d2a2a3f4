"""What a rule system needs in order to start a battle, and how it asks for it."""

from collections.abc import Callable, Mapping
from typing import Generic, Literal, TypeVar

from attrs import field

from sfrp_tui.core.files.table import Table
from sfrp_tui.core.frozen import frozen

T = TypeVar("T")

SHEET = "sheet"  # The kind of file that every system has.


class Spelled:
    """A value that a save keeps as one readable string: `str(value)`, read by `from_text`."""

    __slots__ = ()

    @classmethod
    def from_text(cls, text: str) -> "Spelled":
        raise NotImplementedError


@frozen
class FileKind(Generic[T]):
    """A kind of file that players write, such as a character sheet."""

    name: str
    folder: str  # Under the player's data folder, and under the bundled samples.
    model: type[T]
    read: Callable[[Table], T]
    marker: str = ""  # A top-level key that tells this kind from a sheet.


@frozen
class Option:
    """A setting of a new battle: a flag of `sfrp new` and a field of the set-up screen."""

    name: str
    label: str
    help: str
    # "each" is NAME=VALUE for any fighter; "file" names a FileKind of the same name;
    # "seed" is a number that the caller draws at random if the player gives none.
    shape: Literal["text", "list", "each", "file", "seed"] = "text"
    values: tuple[str, ...] = ()  # What it may be, where that is a fixed list.
    kinds: tuple[str, ...] = ()  # The kinds of battle that it is for. Empty means all.
    metavar: str = "VALUE"


@frozen
class HouseRule:
    key: str
    label: str
    help: str
    default: str
    values: tuple[tuple[str, str], ...] = ()  # Each with its plain words. Empty means a number.
    kinds: tuple[str, ...] = ()


@frozen
class Entrant:
    name: str
    side: int  # From 0.
    sheet: object | None = None  # None for a guest.
    mine: bool = True


@frozen
class Plan:
    kind: str
    entrants: tuple[Entrant, ...]  # In posting order.
    options: Mapping[str, tuple[str, ...]] = field(factory=dict)  # As typed, one per use.
    rules: Mapping[str, str] = field(factory=dict)
    files: Mapping[str, object] = field(factory=dict)  # By the name of their "file" option.
