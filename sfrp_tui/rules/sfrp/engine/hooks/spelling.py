"""Finding an effect's name among the words between its brackets."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from sfrp_tui.core.text import plain_marks
from sfrp_tui.rules.sfrp.engine.hooks import book

if TYPE_CHECKING:
    from sfrp_tui.rules.sfrp.engine.hooks.effect import EffectRule

_SHAPE = re.compile(r"([^()]*)(?:\((.*)\))?")
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER = re.compile(
    rf"(?i)(?P<tier>tier[ -]?)?(?P<number>\d+|\b(?:{'|'.join(_NUMBER_WORDS)})\b)"
    r"(?P<turns>[ -]turns?\b)?"
)
# A charge that is counted in turns is a held one.
_TURNS_OF_CHARGE = re.compile(r"(?i)(?<!full[ -])\b(turns?(?: of)?)[ -](?=charge)")
_RANGE_OF = re.compile(r"(?i)range ?(?:\((.+)\)|: ?(.+))")
# Words that the rules put around a name, and which change nothing.
_ASIDES = re.compile(
    r"(?i)^(?:has|gains|inflicts)\b|\b(?:single|stacks?|times|mandatory(?=.{,40}charge))\b"
    r"|\beffects?$"
)
_LONGEST = 3  # Words in a name, or in the details that come before one.


class Reading(NamedTuple):
    rule: EffectRule
    details: list[str]
    certain: bool = False  # If not, and the details do not fit, it is a name of the player's own.


def readings(text: str) -> Iterator[Reading]:
    """The effects that the text may name, the likeliest first."""
    text = _TURNS_OF_CHARGE.sub(r"\1 Held ", plain_marks(text))
    if ranged := _RANGE_OF.fullmatch(text):
        text = ranged[1] or ranged[2]
    if not (shape := _SHAPE.fullmatch(text)):
        return
    head, details = shape[1].strip(), _listed(shape[2] or "")
    numbers = [_counted(found) for found in _NUMBER.finditer(head)]
    name = _NUMBER.sub(" ", head)
    if rule := _named(name):
        yield Reading(rule, [*numbers, *details], certain=True)
    if rule := _named(_ASIDES.sub(" ", name)):
        yield Reading(rule, [*numbers, *details])
    words = head.replace(":", " ").split()
    cuts = range(min(len(words) - 1, _LONGEST), 0, -1)
    for cut in cuts if not details else ():  # Shield: High
        if rule := _named(" ".join(words[:cut])):
            yield Reading(rule, _listed(" ".join(words[cut:])))
            break
    for cut in cuts:  # High Shield
        if (rule := _named(" ".join(words[cut:]))) and rule.details_may_lead:
            yield Reading(rule, [" ".join(words[:cut]), *details])


def _named(name: str) -> EffectRule | None:
    return book.EFFECT_SPELLINGS.get(book.spelling_key(name))


def _listed(details: str) -> list[str]:
    return [detail.strip() for detail in details.split(",") if detail.strip()]


def _counted(found: re.Match[str]) -> str:
    """A number in digits, with what it counts if that is said."""
    number = found["number"]
    digits = number if number.isdecimal() else str(_NUMBER_WORDS.index(number.casefold()) + 1)
    return f"tier {digits}" if found["tier"] else f"{digits} turns" if found["turns"] else digits
