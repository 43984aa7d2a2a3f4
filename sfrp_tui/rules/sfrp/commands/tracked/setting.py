"""One tracked value, read from a command and ready to be written."""

from collections.abc import Callable

from attrs import frozen

from sfrp_tui.core.command.words import Words
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter


@frozen
class Setting:
    text: str  # As the command spells it, after the value's name.
    was: str
    write: Callable[[Play], None]


Reader = Callable[[Play, Fighter, Words], Setting]
