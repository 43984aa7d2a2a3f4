"""The definitions that a battle is played by."""

from functools import cached_property
from typing import Literal

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.model.house import House
from sfrp_tui.rules.sfrp.model.sheet import CustomStatus, Sheet
from sfrp_tui.rules.sfrp.model.virus import NOISE_CLUSTER, NOISE_MONSTER, Species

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

    @cached_property
    def bestiary(self) -> dict[str, Species]:
        known = (NOISE_MONSTER, NOISE_CLUSTER, *reversed(self.species))
        return {species.name: species for species in known}

    @cached_property
    def virus_sheets(self) -> dict[tuple[str, str, int, bool], Sheet]:
        """By species, role, version and size. Each is made when it is first asked for."""
        return {}
