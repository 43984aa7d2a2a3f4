"""An attack as somebody wrote it down, in a post, on a sheet or after `incoming`."""

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.sheet import Attack, Grade, Range
from sfrp_tui.rules.sfrp.model.strike import Return


@frozen
class Entry:
    name: str = ""
    damage: Damage | None = None  # After any arrow. None if it gives no damage.
    printed: Damage | None = None  # Before the arrow, if there is one.
    figure: int | None = None  # What its hits are said to come to, where that is not `damage`.
    range: Range | None = None
    traits: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    marks: frozenset[str] = frozenset()  # Such as "Triggers Phase".
    grade: Grade = "standard"
    baseline: str = ""
    weapon: str = ""
    flavour: str = ""
    passed_over: tuple[str, ...] = ()  # Clauses that were not understood, or not wholly.
    kind: Return | None = None
    link: int = 0  # Its place in an Attack Chain, from 1.
    links: int = 0

    def as_attack(self, *, card: bool = False) -> Attack:
        """The attack as a sheet would hold it."""
        return Attack(
            self.name,
            self.damage or Damage(),
            self.range or "ranged",
            self.traits,
            self.effects,
            self.grade,
            card,
            self.flavour,
            self.baseline,
            self.weapon,
        )
