"""How big a move is, how far it goes and what it weighs. Distances are in metres."""

import re

from attrs import frozen

from sfrp_tui.core.errors import Refusal, Unreadable
from sfrp_tui.core.text import plain_marks, shortened
from sfrp_tui.rules.ranks.model.ladder import Rank, grade_of

SPAWN_GAP = 3
TRAVEL_LOST_PER_METRE = 2
POUNDS_PER_THREE_METRES = 50
BEAM = "beam"
SIZE = re.compile(r"beam\b|(\d{1,4}) ?[x×] ?(\d{1,4}) ?[x×] ?(\d{1,4})\b", re.IGNORECASE)


@frozen
class Size:
    length: int
    width: int
    height: int

    @property
    def volume(self) -> int:
        return self.length + self.width + self.height

    def __str__(self) -> str:
        return f"{self.length}x{self.width}x{self.height}"


SLIGHT = Size(0, 0, 0)  # Under a metre each way, as an arrow is.


def size_from(text: str, rank: Rank | None) -> Size:
    """The size as written. A beam, or a move that names no size, takes all its rank allows."""
    volume = grade_of(rank).volume
    if not text:
        return Size((volume + 2) // 3, (volume + 1) // 3, volume // 3)
    found = SIZE.fullmatch(plain_marks(text))
    if not found:
        raise Unreadable(
            f'"{shortened(text)}" is not a size.',
            f'Write length, width and height in metres, such as "3x1x1", or "{BEAM}".',
        )
    return Size(*map(int, found.groups())) if found[1] else Size(volume - 2, 1, 1)


def technique_size(text: str, rank: Rank, *, projectile: bool) -> Size:
    """Split evenly, a volume would ground most projectiles. Only free-form ones must split it."""
    return SLIGHT if projectile and not text else size_from(text, rank)


def travel_of(size: Size, rank: Rank | None, *, map_card: bool = False) -> int:
    lost = 0 if map_card else TRAVEL_LOST_PER_METRE * (size.width + size.height)
    return max(0, grade_of(rank).travel - lost)


def weight_of(size: Size) -> int | None:
    return size.volume // 3 * POUNDS_PER_THREE_METRES if size.volume else None


def oversize(size: Size, rank: Rank | None) -> Refusal | None:
    """Why the rank does not allow this size, if it does not."""
    most = grade_of(rank).volume
    if size.volume <= most:
        return None
    allowed = f"{rank or 'a move with no rank'} allows {most} m"
    cause = f"A size of {size} adds up to {size.volume} m, and {allowed}."
    return Refusal(cause, "Make it smaller.", brief="too big")
