"""An attack while it is landing, and the sum that shows its arithmetic."""

from attrs import define, field

from sfrp_tui.rules.sfrp.engine.hooks.effect import Profile, profile_of
from sfrp_tui.rules.sfrp.model.strike import Power, Strike


@define
class Sum:
    """The damage is the total of the terms shown for it, and is never worked out twice."""

    start: int
    terms: list[tuple[int, str]] = field(factory=list)

    @property
    def total(self) -> int:
        return self.start + sum(amount for amount, _ in self.terms)

    def add(self, amount: int, reason: str) -> None:
        if amount := max(amount, -self.total):
            self.terms.append((amount, reason))

    def __str__(self) -> str:
        terms = (f" {'-' if n < 0 else '+'} {abs(n)} {reason}" for n, reason in self.terms)
        return f"{self.start}{''.join(terms)}"


@define
class Hit:
    strike: Strike
    target: int  # An interceptor may stand in for the strike's own.
    sum: Sum
    power: Power  # As it stands after any change of level.
    weakness: str = ""  # Why the target is weak to it.
    beats_defense: str = ""  # Why Defense does not count.
    full_damage: int = 0  # Before any mitigation.
    hp_before: int = 0
    lost: int = 0
    notes: list[str] = field(factory=list)
    cleaved: tuple[tuple[str, int], ...] = ()  # Defenses with HP that count as Defense.

    @classmethod
    def of(cls, strike: Strike) -> "Hit":
        hit = cls(strike, strike.target, Sum(strike.damage), strike.power)
        hit.sum.add(strike.chain_bonus, "chain")
        return hit

    @property
    def attacker(self) -> int:
        return self.strike.attacker

    @property
    def profile(self) -> Profile:
        return profile_of(self.strike.effects)

    def repower(self, power: Power, reason: str) -> None:
        self.sum.add(power.points - self.power.points, reason)
        self.power = power

    def shift(self, full_levels: int, reason: str) -> None:
        """Move the attack along the ladder, and split it into hits again."""
        old = self.power
        printed = old.printed.shifted(min(full_levels, 0))
        boosted = old.boosted.shifted(full_levels)
        self.repower(Power(printed, boosted, old.hits, old.parts, old.even, old.exact), reason)
