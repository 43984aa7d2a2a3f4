"""What the figures of one description come to. Each must agree with the rest, or be asked about."""

from collections.abc import Sequence

from attrs import define, field

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.model.damage import RANKS, Damage
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Token

_PLAINLY_PER_HIT = 7  # Above this, "x3" may as well say how a total is split.


def is_amount(token: Token) -> bool:
    return token.has(Role.LEVEL, Role.NUMBER, Role.AMOUNT)


def amount_of(token: Token) -> Damage:
    return Damage(RANKS[token.meaning]) if token.has(Role.LEVEL) else Damage.of(token.number)


@frozen
class Total:
    damage: Damage
    printed: Damage | None = None  # Before any boost that was shown.
    figure: int | None = None  # What its hits are said to come to, where that is not `damage`.


@define
class Sums:
    """Amounts, boosts and arrows in the order written, with a pause between phrases."""

    tokens: list[Token] = field(factory=list)
    hits: int = 0
    times: int = 0
    each: bool = False

    @property
    def amounts(self) -> list[Token]:
        return [*filter(is_amount, self.tokens)]

    def readings(self, rounds_up: bool = True) -> list[Total]:
        """One if the figures leave no doubt, none if there is no amount, and otherwise several."""
        values, bonuses = self._values()
        if not values:
            return []
        if len(values) == 1 and bonuses:  # It may be in the amount already.
            return [values[0], Total(_boosted(values[0].damage, bonuses), values[0].damage)]
        count = self.hits or self.times
        return values if count < 2 else self._over_hits(values, count, rounds_up)

    def _values(self) -> tuple[list[Total], list[Token]]:
        """The totals that disagree, and the boosts that stand apart from any."""
        values, apart, at = list[Total](), list[Token](), 0
        while at < len(self.tokens):
            token, at = self.tokens[at], at + 1
            if token.has(Role.BONUS):
                apart.append(token)
            elif is_amount(token):
                arrow = any(each.has(Role.ARROW) for each in self._lead(at - 1))
                new, at = self._sum(token, at, values[-1] if values else None)
                if values and arrow and new.damage.points > values[-1].damage.points:
                    old = values.pop()
                    new, apart = Total(new.damage, old.printed or old.damage), []
                elif (
                    values
                    and apart
                    and _boosted(values[-1].damage, apart).points == new.damage.points
                ):
                    old, apart = values.pop(), []
                    new = Total(new.damage, old.printed or old.damage)
                if all(new.damage.points != each.damage.points for each in values):
                    values.append(new)
        shown = any(each.printed for each in values)
        return values, [] if shown and self._ends_in_a_total() else apart

    def _lead(self, at: int) -> Sequence[Token]:
        """What stands between an amount and the figure before it."""
        start = at
        while start and not (
            is_amount(self.tokens[start - 1]) or self.tokens[start - 1].has(Role.BONUS)
        ):
            start -= 1
        return self.tokens[start:at]

    def _sum(self, first: Token, at: int, _: Total | None) -> tuple[Total, int]:
        """An amount with the boosts that follow it directly. `Modest (7%) + 2%` is one sum."""
        base, bonuses = amount_of(first), list[Token]()
        while at < len(self.tokens):
            token = self.tokens[at]
            echo = not bonuses and is_amount(token) and amount_of(token).points == base.points
            if token.has(Role.BONUS):
                bonuses.append(token)
            elif echo:
                base = amount_of(token) if token.has(Role.LEVEL) else base
            elif not token.has(Role.CLOSE, Role.OPEN) or (
                token.has(Role.OPEN) and not self._echoes(at, base)
            ):
                break
            at += 1
        boosted = _boosted(base, bonuses)
        by_level = any(each.meaning != "points" for each in bonuses)
        return Total(boosted, base if by_level else None), at

    def _echoes(self, at: int, base: Damage) -> bool:
        following = self.tokens[at + 1 : at + 2]
        return any(is_amount(each) and amount_of(each).points == base.points for each in following)

    def _ends_in_a_total(self) -> bool:
        return any(each.has(Role.ARROW) for each in self.tokens)

    def _over_hits(self, values: list[Total], count: int, rounds_up: bool) -> list[Total]:
        points = sorted(each.damage.points for each in values)
        if self.hits and self.times and self.times != count:  # "10 damage (5 hits x 2)"
            points = sorted([*points, self.times])
        whole = max(values, key=lambda each: each.damage.points)
        multiplied = Total(Damage.of(points[0] * count))
        rounded = -(-points[-1] // count) * count
        if len(points) == 1 and (self.each or (self.times and points[0] <= _PLAINLY_PER_HIT)):
            return [multiplied]
        if len(points) == 1 and self.times:
            return [whole, multiplied]
        if len(points) == 1:
            exact = Total(whole.damage, whole.printed, points[0])
            return [whole] if rounded == points[0] or not rounds_up else [whole, exact]
        if points == [points[0], points[0] * count]:
            return [whole]
        named = min(values, key=lambda each: abs(each.damage.points - rounded + 1))
        if {*points} <= {
            named.damage.points,
            rounded,
            rounded // count,
        } and named.damage.points > rounded - count:
            return [named]
        return [*values, multiplied] if self.each else values


def _boosted(damage: Damage, bonuses: Sequence[Token]) -> Damage:
    """By the rules' order: Full levels, plain levels, and then flat points."""
    full, levels, points = (
        sum(each.number for each in bonuses if each.meaning == kind)
        for kind in ("full", "levels", "points")
    )
    return damage.shifted(full).stepped(levels, "standard").plus(points)
