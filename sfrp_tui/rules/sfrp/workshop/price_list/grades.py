"""What being a Signature or a Giga Attack changes."""

from attrs import evolve

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.workshop.price_list.amounts import FREE, NOTHING, Cost, Worth
from sfrp_tui.rules.sfrp.workshop.price_list.drawbacks import FULL_TURN_CHARGE, HELD_CHARGE

_TURNS_FOR_A_CHARGE = 1  # The rules turn an Action Charge into cooldown, and name no amount.


@frozen
class AttackGrade:
    key: str  # As a sheet writes it.
    name: str
    about: str
    prestige: int = 0
    zenny: int = 0
    raises: int = 0  # Full levels on the baseline's damage.
    starts_at_cap: bool = False
    raises_cap: int = 0
    needs: Cost = FREE
    earns: Worth = NOTHING  # Unlike any other charge that is owed, its own counts in full.
    absorbs: int = 0  # Turns of its effects' cooldown that its own cooldown covers.
    eases_charges: bool = False
    eases_full_turns: bool = False

    @property
    def terms(self) -> str:
        needs = f" It needs Prestige {self.prestige} and {self.zenny:,}z." if self.prestige else ""
        return self.about + needs

    def eased(self, cost: Cost) -> Cost:
        """An effect's cost on such an attack: each kind of charge becomes the next lighter."""
        if not self.eases_charges:
            return cost
        full_turns = cost.full_turns if self.eases_full_turns else 0
        return evolve(
            cost,
            turns=cost.turns + cost.actions * _TURNS_FOR_A_CHARGE,
            actions=cost.held,
            held=full_turns,
            full_turns=cost.full_turns - full_turns,
        )


STANDARD = AttackGrade("standard", "Standard", "An ordinary attack.")
GRADES = (
    STANDARD,
    AttackGrade(
        "signature",
        "Signature Attack",
        "A Full level stronger, on a shorter ladder, with lighter charges for its effects.",
        prestige=1,
        zenny=20_000,
        raises=1,
        raises_cap=1,
        needs=Cost(held=1, mandatory=1),
        earns=HELD_CHARGE,
        eases_charges=True,
    ),
    AttackGrade(
        "giga",
        "Giga Attack",
        "It starts at the baseline's cap, on the shortest ladder, with the lightest charges.",
        prestige=3,
        zenny=50_000,
        starts_at_cap=True,
        raises_cap=3,
        needs=Cost(full_turns=1, mandatory=3),
        earns=FULL_TURN_CHARGE,
        absorbs=3,
        eases_charges=True,
        eases_full_turns=True,
    ),
)


def grade_named(key: str) -> AttackGrade:
    return next((grade for grade in GRADES if grade.key == key), STANDARD)
