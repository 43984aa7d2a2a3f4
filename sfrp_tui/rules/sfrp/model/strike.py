"""An attack that has been declared at one target and not yet answered."""

from typing import Literal

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.model.damage import Damage, notation
from sfrp_tui.rules.sfrp.model.sheet import Range
from sfrp_tui.rules.sfrp.model.traits import NULL

# What a Summary says of an attack besides its damage and effects.
MARKS = ("Support", "Charged", "Triggers Phase", "Same Action")
SUPPORT, CHARGED, PHASES, SAME_ACTION = MARKS
GIGA = "Giga Attack"  # Said only where it forgoes a Combo's bonus.

Return = Literal["counter", "rebound"]
RETURNS: tuple[Return, ...] = ("counter", "rebound")


def label_of(attack: str, kind: str | None, link: int, links: int) -> str:
    ending = f" {kind}" if kind in RETURNS else ""
    return attack + ending + (f" {link}/{links}" if link else "")


@frozen
class Power:
    """An attack's damage in enough detail to work it out again at other levels."""

    printed: Damage
    boosted: Damage
    hits: int = 1
    parts: tuple[int, ...] = (0,)  # Which of the hits this covers, from 0.
    even: bool = False  # Boosts are shared among the hits, and not all put on the first.
    exact: bool = False  # The hits add up to the total, and are not each rounded up.

    @property
    def points(self) -> int:
        if self.hits == 1 and self.parts == (0,):
            return self.boosted.points
        shares = self.shares()
        return sum(shares[part] for part in self.parts)

    def shares(self) -> list[int]:
        total = self.boosted.points
        shared = total if self.even else min(total, self.printed.points)
        each, odd = divmod(shared, self.hits)
        shares = [each + (hit < odd if self.exact else odd > 0) for hit in range(self.hits)]
        shares[0] += total - shared
        return shares

    @property
    def notation(self) -> str:
        return notation(self.printed, self.boosted)


@frozen
class Strike:
    id: int
    use: int  # Shared by everything that one use of an attack declared.
    action: int  # Shared by everything that one Action declared.
    attack: str
    attacker: int
    target: int
    turn: int  # The attacker's.
    start: int  # The attacker's clock before and after the Action, which decides Phase.
    end: int
    power: Power
    range: Range = "ranged"
    traits: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    kind: Literal["attack", "card", "counter", "rebound", "support"] = "attack"
    charged: bool = False
    phases: bool = False
    # In an Attack Chain.
    chain: int = 0
    link: int = 0  # From 1.
    links: int = 0
    landed: int = 0  # Earlier hits that did.
    repeat: bool = False  # This same attack has landed already.
    stripped: bool = False  # The chain has already cost its target a charge.
    dodges: int = 0  # What a virus has set aside against it.
    number: int = 0  # What `outcome` calls it, once it awaits word from elsewhere.
    others: int = 0  # The clocks of the target's other enemies, added up, as it was declared.
    giga: bool = False

    @property
    def chain_bonus(self) -> int:
        """Nothing augments a Giga Attack, so only its own hits earn it one."""
        return 0 if self.giga and not self.repeat else self.landed

    @property
    def label(self) -> str:
        return label_of(self.attack, self.kind, self.link if self.chain else 0, self.links)

    @property
    def damage(self) -> int:
        """Before the target's mitigation and any chain bonus."""
        return self.power.points

    def has_trait(self, trait: str) -> bool:
        return trait in (self.traits or (NULL,))
