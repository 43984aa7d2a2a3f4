"""Traits as people list them, and what to say of one that is probably a slip."""

import re
from collections.abc import Iterable

from sfrp_tui.core.command.names import nearest
from sfrp_tui.core.files.table import as_list, as_text
from sfrp_tui.core.text import fold, plain_marks
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.traits import KNOWN, is_trait

_BBCODE = re.compile(r"(?i)\[/?(?:[bius]|(?:color|size|font)(?:=[^\[\]]*+)?)\]")
NOTHING = ("", "none", "n/a", "-")

_BETWEEN = re.compile(r"(?i)[,;/&+|\[\]]|\.(?: |$)| (?:and|or) ")
_LABEL = re.compile(r"(?i)^(?:affinity|element|enhancement|skill|trait) ?[:-] ?| ?\(main\)$")
# A player may mean any of these as a trait of their own, so none is changed unasked.
_KINDRED = {
    word: trait
    for trait, words in {
        traits.FIRE: ("flame", "heat"),
        traits.AQUA: ("water",),
        traits.ELEC: ("lightning", "thunder", "electrical"),
        traits.WOOD: ("grass", "plant", "nature"),
        traits.WIND: ("air",),
        traits.TOXIN: ("poison", "toxic", "venom"),
    }.items()
    for word in words
}


def without_bbcode(text: str) -> str:
    """With no closing tag in sight, [S] may be a name."""
    return _BBCODE.sub("", text) if "[/" in text else text


def listed_names(value: object) -> list[str]:
    """The names in a list or a string, whatever stands between them."""
    texts = (without_bbcode(plain_marks(as_text(item))) for item in as_list(value))
    parts = (p for text in texts if fold(text).strip(".[]") != "n/a" for p in _BETWEEN.split(text))
    names = (_LABEL.sub("", part.strip(" .!:'\"*")) for part in parts)
    found = [each for name in names if fold(name) not in NOTHING for each in _run_together(name)]
    as_list(found)  # It refuses one that is too long.
    return found


def _run_together(name: str) -> list[str]:
    return name.split() if all(map(is_trait, name.split())) else [name]


def likely_trait(name: str, others: Iterable[str] = ()) -> str:
    """The known name that this one was probably meant to be, if there is one."""
    inside = (word.title() for word in re.findall(r"\w+", name) if word.title() in KNOWN)
    return _KINDRED.get(fold(name)) or nearest(name, [*KNOWN, *others], 0.74) or next(inside, "")


def doubt_about(trait: str) -> str:
    """A warning for a trait that no rule names, if it looks like a slip."""
    if trait in KNOWN:
        return ""
    kept = f'"{trait}" is kept as a trait of your own.'
    if likely := likely_trait(trait):
        return f"{kept} Did you mean {likely}?"
    if book.spelling_key(trait) in book.EFFECT_SPELLINGS or fold(trait) in ("melee", "ranged"):
        return f"{kept} To give an attack [{trait}], put it among the effects."
    return "" if trait[0].isalpha() else f"{kept} A trait is a word, such as Fire."
