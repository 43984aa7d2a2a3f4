"""The definitions that a battle is played by."""

from typing import Literal

from attrs import frozen

from sfrp_tui.rules.sfrp.model.house import House
from sfrp_tui.rules.sfrp.model.sheet import CustomStatus, Sheet
from sfrp_tui.rules.sfrp.model.virus import Species

NULL_PANEL = "Null"


@frozen
class Member:
    """A Wave Warrior in the battle. A guest's sheet is blank but for the name."""

    sheet: Sheet
    side: int
    mine: bool = True
    guest: bool = False
    start: str = NULL_PANEL


@frozen(cache_hash=True)
class Setup:
    kind: Literal["duel", "horde"]
    members: tuple[Member, ...]  # In posting order. A member's position is their fighter's id.
    panels: tuple[str, ...] = (NULL_PANEL,)  # The area's natural ones.
    house: House = House()
    statuses: tuple[CustomStatus, ...] = ()  # Defined in mid-battle, on nobody's sheet.
    species: tuple[Species, ...] = ()
    seed: int = 0
