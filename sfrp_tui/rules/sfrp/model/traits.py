"""Traits are tags. Affinity, Element, Enhancement and Skill all name the same thing."""

import re

from sfrp_tui.core.command.names import new_name
from sfrp_tui.core.text import fold, plain_marks

NULL = "Null"
FIRE = "Fire"
AQUA = "Aqua"
ELEC = "Elec"
WOOD = "Wood"
WIND = "Wind"
TOXIN = "Toxin"
BREAK = "Break"
KNOWN = (NULL, FIRE, AQUA, ELEC, WOOD, WIND, TOXIN, BREAK, "Sword")

SUFFIX = re.compile(r"[ -](?:affinity|element(?:al)?|enhancement|skill|trait|proficiency)$", re.I)
_SPELLINGS = {fold(trait): trait for trait in KNOWN} | {
    "electric": ELEC,
    "electricity": ELEC,
    "none": NULL,
    "neutral": NULL,
}


def read_trait(text: str) -> str:
    """One spelling for each trait. One that the rules never name is kept, in title case."""
    name = new_name(SUFFIX.sub("", plain_marks(text).strip(" []")), "trait")
    return _SPELLINGS.get(fold(name), " ".join(word.capitalize() for word in name.split()))


def is_trait(text: str) -> bool:
    return fold(text) in _SPELLINGS or bool(SUFFIX.search(plain_marks(text).strip()))
