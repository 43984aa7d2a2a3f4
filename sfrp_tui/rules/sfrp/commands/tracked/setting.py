"""One tracked value, read from a command and ready to be written."""

import re
from collections.abc import Callable

from attrs import frozen

from sfrp_tui.core import limits
from sfrp_tui.core.command.words import QUOTED, Amount, Words
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter

_TO = re.compile(r" (?:to|=)$", re.IGNORECASE)


@frozen
class Setting:
    text: str  # As the command spells it, after the value's name.
    was: str
    write: Callable[[Play], None]


Reader = Callable[[Play, Fighter, Words], Setting]


def read_value(
    words: Words, what: str, now: int, least: int = 0, most: int = limits.NUMBER
) -> tuple[int, Amount]:
    """The new value, and the amount as it was typed. That is recorded, so a change stays one."""
    amount = words.amount(what, least, most)
    return amount.applied_to(now, least, most), amount


def at_amount(words: Words) -> bool:
    ahead = Words(words.left)
    ahead.accept("to", "=")
    return ahead.at_number()


def name_before_amount(words: Words, kind: str) -> str:
    """A name that need not be known, without the `to` that may follow it."""
    if QUOTED.match(words.left):
        return words.fresh_name(kind)
    return _TO.sub("", words.name_before_number(kind))
