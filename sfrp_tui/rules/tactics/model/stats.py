"""The stats, and the grades that they are written in."""

import re
from enum import StrEnum

from sfrp_tui.core.text import plain_marks

GRADES = "FEDCBAS"
GRADE = 3  # Steps to a grade: F-, F and F+ are 1, 2 and 3.
MOST_AP = 10
PERCENTAGES = ("fatigue", "willpower", "tension")
FINGERS, THUMBS = 8, 2
CALM_TURNS = 2  # After these, weapon tension is gone.

_GRADE = re.compile(rf"([-+]?)([{GRADES}])([-+]?)")


class Stat(StrEnum):
    MIGHT = "Might"
    BRAWN = "Brawn"
    SPEED = "Speed"
    GRIT = "Grit"
    BLOODLUST = "Bloodlust"
    WIT = "Wit"
    SORCERY = "Sorcery"
    FINESSE = "Finesse"
    LUCK = "Luck"
    REFLEX = "Reflex"
    HEARING = "Hearing"
    NEAR_SIGHT = "Near Sight"
    FAR_SIGHT = "Far Sight"
    PERIPHERAL = "Peripheral"
    EARSHOT = "Earshot"
    ODOR = "Odor"
    MOVEMENT = "Movement"  # Starts from Speed.
    AP = "AP"  # Starts from the unit's pool.
    WILLPOWER = "Willpower"  # Starts from its gauge.


SIGHTS = (Stat.NEAR_SIGHT, Stat.FAR_SIGHT, Stat.PERIPHERAL)
GRADED = tuple(Stat)[: tuple(Stat).index(Stat.NEAR_SIGHT)]
SENSES = {
    Stat.NEAR_SIGHT: 3,
    Stat.FAR_SIGHT: 8,
    Stat.PERIPHERAL: 2,
    Stat.EARSHOT: 10,
    Stat.ODOR: 10,
}
SHEET_STATS = dict.fromkeys(GRADED, 11) | SENSES  # With their defaults. 11 is a plain C.


def steps_of(grade: str) -> int | None:
    """The steps in a grade such as B, B+ or -F, if it is one."""
    found = _GRADE.fullmatch(plain_marks(grade).replace(" ", "").upper())
    if not found or (found[1] and found[3]):
        return None
    return GRADES.index(found[2]) * GRADE + {"-": 1, "": 2, "+": 3}[found[1] or found[3]]
