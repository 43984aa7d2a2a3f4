"""The Range entry: melee, ranged, or an area with an origin, a shape and a size."""

from enum import StrEnum
from typing import Self

from attrs import frozen

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import shortened
from sfrp_tui.rules.skills.model.entry import SQUARES, Entry, matches


class Reach(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"


class Shape(StrEnum):
    BURST = "burst"
    DIAMOND = "diamond"
    LINE = "line"
    BLAST = "blast"


_AREA = (
    rf"(?P<close>close )?(?P<shape>{'|'.join(Shape)}) (?P<size>\d\d?)(?: ?x ?(?P<depth>\d\d?))?"
    rf"(?:{SQUARES})?(?:,? (?P<condition>.+))?"
)


@frozen
class Range(Entry):
    shape: Shape | None = None  # None unless it is an area.
    size: int = 0
    depth: int = 0  # A blast is `size` wide and this deep.
    close: bool = False
    distance: int | None = None  # To a target, or to a placed origin. None is as far as is seen.
    weapon: Reach | None = None  # The distance is that of a weapon of this kind.
    reminder: str = ""  # A condition on the origin that the tracker cannot check.

    @property
    def placed(self) -> bool:
        return self.shape is not None and not self.close

    @property
    def pointed(self) -> bool:
        return self.shape in (Shape.LINE, Shape.BLAST)

    @classmethod
    def from_text(cls, text: str) -> Self:
        if matches("melee", text):
            return cls(text, distance=1)
        if matches("ranged sight", text):
            return cls(text)
        if found := matches("(melee|ranged) weapon", text):
            return cls(text, weapon=Reach(found[1].lower()))
        if found := matches(rf"ranged (\d{{1,3}})(?:{SQUARES})?", text):
            return cls(text, distance=int(found[1]))
        if found := matches(_AREA, text):
            return cls._area(text, **found.groupdict(""))
        raise Unreadable(
            f'"{shortened(text)}" is not a range. Write "melee", "melee weapon", "ranged 5sq", '
            '"ranged weapon", "ranged sight", "close blast 3x2" or "burst 1 within 5sq".'
        )

    @classmethod
    def _area(
        cls, text: str, close: str, shape: str, size: str, depth: str, condition: str
    ) -> Self:
        kind = Shape(shape.lower())
        if bool(depth) != (kind is Shape.BLAST):
            raise Unreadable('A blast has two sizes, as in "blast 3x2". Other shapes have one.')
        if kind in (Shape.LINE, Shape.BLAST) and not (int(size) and int(depth or 1)):
            raise Unreadable(f"A {kind} of size 0 covers nothing. Make it at least 1.")
        if bool(close) == bool(condition):
            raise Unreadable(
                'An area is either close, as in "close burst 1", '
                'or says where it may be placed, as in "burst 1 within 5sq".'
            )
        within = matches(rf"within (\d{{1,3}})(?:{SQUARES})?(?:,? (.+))?", condition)
        distance, rest = (int(within[1]), within[2] or "") if within else (None, condition)
        reminder = "" if matches("(?:with)?in sight", rest) else rest
        return cls(text, kind, int(size), int(depth or 0), bool(close), distance, None, reminder)
