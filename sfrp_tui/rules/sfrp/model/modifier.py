"""Changes to a stat. Panels, augments, Noise and custom abilities all speak in these."""

import re
from enum import StrEnum
from typing import Literal

from sfrp_tui.core.command.names import nearest, new_name
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import Spelled
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted, fold, plain_marks, shortened
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.traits import read_trait


class Stat(StrEnum):
    DAMAGE = "Damage"  # A static boost.
    LEVELS = "Damage Levels"
    FULL_LEVELS = "Full Damage Levels"
    TRUE_LEVELS = "True Damage Levels"
    DEFENSE = "Defense"
    WARD = "Ward"  # Full levels taken off each hit.
    ACTIONS = "Actions"
    CHARGE = "Charge"
    RATE = "Rate"
    WARPS = "Warps"
    EVADES = "Evades"  # Attacks that one Warp evades.
    AVOIDANCE = "Avoidance"  # Extra avoidances needed to evade an attack.
    UNDERSHIRTS = "Undershirts"
    MAX_HP = "Max HP"
    REGEN = "Regen"
    SPEED = "Speed"
    PRIORITY = "Priority"
    MOVES = "Moves"  # A virus's movement actions.
    VERSION = "Version"
    PRESTIGE = "Prestige"


_SPELLINGS = {fold(stat).removesuffix("s"): stat.value for stat in Stat} | {
    "defence": Stat.DEFENSE.value,
    "level": Stat.LEVELS.value,
    "full": Stat.FULL_LEVELS.value,
    "full level": Stat.FULL_LEVELS.value,
    "dodge": Stat.WARPS.value,
    "hp": Stat.MAX_HP.value,
    "natural regen": Stat.REGEN.value,
}
_AMOUNT = r"(?P<sign>[-+]) ?(?P<amount>\d{1,6}|[a-z]+) ?%?"
_ONLY = r"(?: ?\((?P<only>[^()]+)\)| only (?P<bare>[^()]+))?"
_FORMS = (
    re.compile(rf"(?P<stat>[^-+()]+?) ?{_AMOUNT}{_ONLY}", re.IGNORECASE),
    re.compile(rf"{_AMOUNT} (?P<stat>[^-+()]+?){_ONLY}", re.IGNORECASE),
)


@frozen
class Modifier(Spelled):
    stat: str  # A Stat, or a word of the player's own, which is shown as a reminder.
    amount: int
    only: str = ""  # A trait, a range or an attack's name that it is limited to.

    @classmethod
    def from_text(cls, text: str) -> "Modifier":
        """Read `Defense +2`, `+1 Action` or `Damage +3 (Fire)`."""
        tidy = " ".join(plain_marks(text).split())
        found = next(
            filter(None, (form.fullmatch(tidy) for form in _FORMS if len(tidy) < 200)), None
        )
        if not found:
            raise Unreadable(
                f'"{shortened(text)}" is not a modifier. Write a stat and a signed amount, '
                'such as "Defense +2" or "Damage +3 (Fire)".'
            )
        amount = Damage.from_text(found["amount"]).points * (-1 if found["sign"] == "-" else 1)
        only = found["only"] or found["bare"]
        return cls(_read_stat(found["stat"]), amount, read_trait(only) if only else "")

    @property
    def tracked(self) -> bool:
        """Whether the engine applies it. Speed has no stated effect, so it is only shown."""
        return self.stat in _SPELLINGS.values() and self.stat != Stat.SPEED

    def __str__(self) -> str:
        return f"{self.stat} {self.amount:+}" + (f" ({self.only})" if self.only else "")


BoostKind = Literal["static", "levels", "full"]


@frozen
class Boost:
    """A change to the damage of one attack."""

    kind: BoostKind
    amount: int
    source: str = ""  # Empty for one that the player typed.

    def __str__(self) -> str:
        sign, size = "-" if self.amount < 0 else "+", abs(self.amount)
        what = {"static": f"{size}%", "levels": counted(size, "level"), "full": f"{size} full"}
        return f"{sign}{what[self.kind]} {self.source}".strip()


def _read_stat(text: str) -> str:
    if stat := _SPELLINGS.get(fold(text).removesuffix("s")):
        return stat
    if likely := nearest(text, Stat, 0.8):
        raise Unreadable(f'There is no stat "{text}". Did you mean {likely}?')
    return new_name(text, "stat")
