"""The append-only record of a battle.

Each entry names the one that it followed, so the entries form a tree. The battle is the path
from the root to the cursor. Undo only moves the cursor, and so nothing is ever lost.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cached_property
from typing import Any

from attrs import evolve, field

from sfrp_tui.core import limits
from sfrp_tui.core.battle.differences import Difference
from sfrp_tui.core.command.order import Enclosure, Order
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.report import Section

ROOT = 0
MOST_AMENDMENTS = 1_000  # Each one costs a pass over the steps whenever a save is opened.


class Source(StrEnum):
    """How a step came about. One undo goes back to before the last PLAYER step."""

    PLAYER = "player"
    JOINED = "joined"  # It came with the step before it, like the rest of a pasted post.
    AUTO = "auto"  # It played by itself, and an earlier amendment plays it afresh.


@frozen
class Step:
    id: int
    parent: int
    line: str
    source: Source = Source.PLAYER
    enclosure: Enclosure | None = None

    @cached_property
    def order(self) -> Order:
        return Order.read(self.line, self.enclosure)


@frozen
class Amendment:
    """A correction: the steps that it took out, and those it put in, by their new positions."""

    id: int
    parent: int
    first: int  # How many steps at the start it left alone.
    removed: tuple[int, ...]
    added: tuple[tuple[int, Step], ...]
    note: tuple[str, ...]  # What it changed, for the thread.
    setup: Any = None  # The corrected setup, if it changed that.
    detail: tuple[str, ...] = ()  # The steps that it changed, for a moderator.

    def applied_to(self, steps: Iterable[Step]) -> list[Step]:
        removed = set(self.removed)
        result = [step for step in steps if step.id not in removed]
        for position, step in self.added:
            result.insert(position, step)
        return result


Entry = Step | Amendment


@frozen
class Kept:
    """How a step's saved result differs from the one that today's rules give. It stands."""

    differences: tuple[Difference, ...] = ()
    shows: bool = False  # A player could see them.
    post: tuple[Section, ...] | None = None  # The post up to this step, as it was saved.


@frozen
class Journal:
    entries: tuple[Entry, ...] = ()
    cursor: int = ROOT
    tip: int = ROOT  # Where redo leads.
    next_id: int = 1
    kept: Mapping[int, Kept] = field(factory=dict)  # By a step's id, or ROOT for the opening.

    def append(self, entry: Entry) -> "Journal":
        if len(self.entries) >= limits.STEPS:
            raise Impossible(f"A battle holds at most {limits.STEPS:,} steps. Start a new one.")
        if isinstance(entry, Amendment) and self._amendments() >= MOST_AMENDMENTS:
            raise Impossible(f"A battle holds at most {MOST_AMENDMENTS:,} corrections. Use `set`.")
        next_id = max(self.next_id, entry.id + 1)
        return Journal((*self.entries, entry), entry.id, entry.id, next_id, self.kept)

    def _amendments(self) -> int:
        return sum(isinstance(entry, Amendment) for entry in self.entries)

    def moved(self, cursor: int) -> "Journal":
        return evolve(self, cursor=cursor)

    def path(self, end: int | None = None) -> list[Entry]:
        """The entries from the root to `end`, or to the cursor."""
        path, wanted = [], self.cursor if end is None else end
        for entry in reversed(self.entries):
            if entry.id == wanted:
                path.append(entry)
                wanted = entry.parent
        return path[::-1]

    def before_last_group(self) -> int | None:
        """Where one undo leads."""
        return next((entry.parent for entry in self.path()[::-1] if opens_group(entry)), None)

    def after_next_group(self) -> int | None:
        """Where one redo leads."""
        ahead = self.path(self.tip)[len(self.path()) :]
        if not ahead:
            return None
        return next((entry.parent for entry in ahead[1:] if opens_group(entry)), self.tip)

    def abandoned(self) -> list[list[Entry]]:
        """Each run of entries that was undone and then left, from where it forks off."""
        parents = {entry.parent for entry in self.entries}
        taken = {entry.id for entry in self.path()}
        left = {entry.id: entry for entry in self.entries if entry.id not in taken}
        runs = [[e] for e in left.values() if e.id not in parents and e.id != self.tip]
        for run in runs:
            while run[-1].parent in left:
                run.append(left[run[-1].parent])
        return [run[::-1] for run in runs]


def opens_group(entry: Entry) -> bool:
    return isinstance(entry, Amendment) or entry.source is Source.PLAYER


def steps_of(path: Iterable[Entry]) -> tuple[Step, ...]:
    """The steps in force after a path, with its amendments made."""
    steps: list[Step] = []
    for entry in path:
        if isinstance(entry, Amendment):
            steps = entry.applied_to(steps)
        else:
            steps.append(entry)
    return tuple(steps)


def setup_of(path: Iterable[Entry], original: Any) -> Any:
    setups = [e.setup for e in path if isinstance(e, Amendment) and e.setup is not None]
    return setups[-1] if setups else original
