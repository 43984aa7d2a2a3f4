"""The damage ladder. A "%" is a point: High + 10% deals 20."""

import re
from functools import cached_property

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import nearest
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import Spelled
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold, listed, shortened

LEVELS = {
    "Harmless": 0,
    "Pathetic": 1,
    "Pitiful": 2,
    "Low": 3,
    "Moderate": 5,
    "Modest": 7,
    "High": 10,
    "Great": 15,
    "Immense": 20,
    "Incredible": 30,
    "Astounding": 40,
    "Outstanding": 50,
}
# Where each named level stands once the Empty levels are counted, by class of attack.
STEPS = {
    "standard": (0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 22),
    "signature": (0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 13, 17),
    "giga": (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 14),
}
_NAMES, _POINTS = tuple(LEVELS), tuple(LEVELS.values())
OUTSTANDING = len(LEVELS) - 1
_PAST_OUTSTANDING = 10  # Points for each Full level beyond the ladder.
_OVERWHELMING = OUTSTANDING + 5
RANKS = {name: rank for rank, name in enumerate(_NAMES)} | {"Overwhelming": _OVERWHELMING}

_FORM = re.compile(
    r"(?:(?P<level>[a-z]+)|(?P<points>\d{1,7}) ?%?)(?: damage)?(?: ?\((?P<check>\d{1,7}) ?%?\))?"
    r"(?: damage)?(?: ?\+ ?(?P<full>\d{1,5}) full)?(?P<statics>(?: ?\+ ?\d{1,7}+(?: ?%)?+)*+)"
    r"(?: damage)?"
)


@frozen
class Damage(Spelled):
    """A named level, by its rank from Harmless, plus flat points."""

    rank: int = 0
    bonus: int = 0

    @classmethod
    def of(cls, points: int) -> "Damage":
        """The highest named level that is not above the points, plus the rest."""
        rank = max(rank for rank in RANKS.values() if _worth(rank) <= max(points, 0))
        return cls(rank, max(points, 0) - _worth(rank))

    @classmethod
    def from_text(cls, text: str) -> "Damage":
        """Read `Modest`, `7%`, `Modest (7%)`, `Great Damage + 5%` or `[High -> Immense]`."""
        final = fold(text).strip("[]. ").rpartition("->")[2].strip()
        if not (found := _FORM.fullmatch(final)):
            raise Unreadable(
                f'"{shortened(text)}" is not an amount of damage. '
                'Write a level or a number, such as "High", "12%" or "Great + 5%".'
            )
        start = cls(_rank_of(found["level"])) if found["level"] else cls.of(int(found["points"]))
        if found["check"] and int(found["check"]) != start.points:
            raise Unreadable(
                f"{start} is {start.points}%, not {found['check']}%. Which of them is meant? "
                "Write that one alone."
            )
        statics = sum(map(int, re.findall(r"\d+", found["statics"])))
        damage = cls(start.rank + int(found["full"] or 0), start.bonus + statics)
        if damage.points > limits.NUMBER:
            raise Unreadable(f"That is too much damage. Keep it to {limits.NUMBER:,}%.")
        return damage

    @cached_property
    def points(self) -> int:
        return _worth(self.rank) + self.bonus

    def shifted(self, full_levels: int) -> "Damage":
        return Damage(max(0, self.rank + full_levels), self.bonus) if full_levels else self

    def stepped(self, levels: int, grade: str) -> "Damage":
        """Moved by plain levels. An Empty level is worth the named one below it."""
        if not levels or (self.rank >= OUTSTANDING and levels > 0):
            return self
        steps = STEPS.get(grade, STEPS["standard"])
        reached = max(0, steps[min(self.rank, OUTSTANDING)] + levels)
        return Damage(max(rank for rank, step in enumerate(steps) if step <= reached), self.bonus)

    def plus(self, points: int) -> "Damage":
        total = self.bonus + points
        return Damage(self.rank, total) if total >= 0 else Damage.of(self.points + points)

    @property
    def written(self) -> str:
        """As the forum writes it, where levels past Outstanding look like flat points."""
        rank = _OVERWHELMING if self.rank >= _OVERWHELMING else min(self.rank, OUTSTANDING)
        return str(Damage(rank, self.points - _worth(rank)))

    def __str__(self) -> str:
        named = _OVERWHELMING if self.rank == _OVERWHELMING else min(self.rank, OUTSTANDING)
        name = "Overwhelming" if named == _OVERWHELMING else _NAMES[named]
        past = f" + {self.rank - named} Full" if self.rank > named else ""
        return f"{name}{past}" + (f" + {self.bonus}%" if self.bonus else "")


def _worth(rank: int) -> int:
    if rank <= OUTSTANDING:
        return _POINTS[rank]
    return _POINTS[OUTSTANDING] + _PAST_OUTSTANDING * (rank - OUTSTANDING)


def _rank_of(name: str) -> int:
    # Never shortened or corrected: Modest and Moderate are too alike to guess between.
    if name.title() in RANKS:
        return RANKS[name.title()]
    starts = [level for level in RANKS if level.lower().startswith(name[:3])]
    likely = listed(starts, "or") or nearest(name, RANKS)
    fix = f"Did you mean {likely}?" if likely else f"The levels are {listed(RANKS)}."
    raise Unreadable(f'"{shortened(name)}" is not a damage level. {fix}')


def notation(printed: Damage, boosted: Damage) -> str:
    if printed == boosted:
        return f"[{printed.written}]"
    return f"[{printed.written} -> {boosted.written}]"


def level_at_least(points: int) -> int:
    """The points rounded up to a named level, or past the ladder to the next ten."""
    past = -(-points // _PAST_OUTSTANDING) * _PAST_OUTSTANDING
    return next((worth for worth in _POINTS if worth >= points), past)


def level_below(points: int) -> int:
    return max((worth for worth in _POINTS if worth < points), default=0)
