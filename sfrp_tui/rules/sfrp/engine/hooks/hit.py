"""An attack while it is landing."""

from attrs import define, field

from sfrp_tui.core.command.events import Event
from sfrp_tui.rules.sfrp.engine.events import Cause, Reason, Sum
from sfrp_tui.rules.sfrp.engine.hooks.effect import Profile, profile_of
from sfrp_tui.rules.sfrp.model.strike import Power, Strike


@define
class Hit:
    strike: Strike
    target: int  # An interceptor may stand in for the strike's own.
    sum: Sum
    power: Power  # As it stands after any change of level.
    weakness: str = ""  # What makes the target weak to it.
    beats_defense: Cause = ""
    full_damage: int = 0  # Before any mitigation.
    hp_before: int = 0
    lost: int = 0
    notes: list[Event] = field(factory=list)
    cleaved: tuple[tuple[str, int], ...] = ()  # Defenses with HP that count as Defense.
    profile: Profile = field(init=False)

    def __attrs_post_init__(self) -> None:
        self.profile = profile_of(self.strike.effects)

    @classmethod
    def of(cls, strike: Strike) -> "Hit":
        hit = cls(strike, strike.target, Sum(strike.damage), strike.power)
        if strike.landed:
            hit.add(strike.chain_bonus, Reason.CHAIN)
        return hit

    @property
    def attacker(self) -> int:
        return self.strike.attacker

    def add(self, amount: int, cause: Cause) -> None:
        """Add a term to the sum, which never falls below 0."""
        if amount and (amount := max(amount, -self.sum.total)):
            self.sum = Sum(self.sum.start, (*self.sum.terms, (amount, cause)))

    def repower(self, power: Power, cause: Cause) -> None:
        self.add(power.points - self.power.points, cause)
        self.power = power

    def shift(self, full_levels: int, cause: Cause) -> None:
        """Move the attack along the ladder, and split it into hits again."""
        old = self.power
        printed = old.printed.shifted(min(full_levels, 0))
        boosted = old.boosted.shifted(full_levels)
        self.repower(Power(printed, boosted, old.hits, old.parts, old.even, old.exact), cause)
