"""What the figures of one description come to. Each must agree with the rest, or be asked about."""

from itertools import pairwise

from attrs import define, evolve, field

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.model.damage import RANKS, Damage
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token, followed_by, holds

BOOSTS = ("full", "levels", "points")  # What a bonus to damage may count.
_PLAINLY_PER_HIT = 7  # Above this, "x3" may as well say how a total is split.
_FULL_HP = 100


def is_amount(token: Token) -> bool:
    return token.has(Role.LEVEL, Role.NUMBER, Role.AMOUNT)


def amount_of(token: Token) -> Damage:
    return Damage(RANKS[token.meaning]) if token.has(Role.LEVEL) else Damage.of(token.number)


def boosted(damage: Damage, bonuses: Run) -> Damage:
    """By the rules' order: Full levels, plain levels, and then flat points."""
    full, levels, points = (
        sum(each.number for each in bonuses if each.meaning == kind) for kind in BOOSTS
    )
    return damage.shifted(full).stepped(levels, "standard").plus(points)


def rounded_up(points: int, hits: int) -> int:
    """Each hit's share is a whole number."""
    return -(-points // hits) * hits


@frozen
class Total:
    damage: Damage
    printed: Damage | None = None  # Before any boost that was shown.
    figure: int | None = None  # What its hits are said to come to, where that is not `damage`.
    is_level: bool = field(default=False, eq=False)  # Given by name, and not as a figure.

    @property
    def points(self) -> int:
        return self.damage.points

    def grown_from(self, old: "Total") -> "Total":
        return evolve(self, printed=old.printed or old.damage)


@define
class Sums:
    """Amounts, boosts and arrows in the order written, with the marks between phrases."""

    tokens: list[Token] = field(factory=list)
    hits: int = 0  # 3 hits
    times: int = 0  # x3
    each: bool = False  # Whether an amount is said to be that of one hit.
    shares: tuple[int, ...] = ()  # 4/3/3
    is_trusted: bool = False  # Whether no figure can be of anything else, such as of HP.

    @property
    def amounts(self) -> list[Token]:
        return [*filter(is_amount, self.tokens)]

    @property
    def count(self) -> int:
        """Of its hits. "3% each, 9% in all" gives it too."""
        if (given := self.hits or self.times) or not self.each:
            return given
        match sorted({amount_of(each).points for each in self.amounts} - {0}):
            case [one, whole] if whole % one == 0:
                return whole // one
        return 0

    def without_chain_bonus(self) -> "Sums":
        """The rules add a point to each later hit of a chain, so 3/4/5 is three hits of 3."""
        if {after - before for before, after in pairwise(self.shares)} not in ({1}, {0, 1}):
            return self
        plain = (self.shares[0] * len(self.shares),)
        tokens = [
            evolve(each, numbers=plain) if each.numbers == (sum(self.shares),) else each
            for each in self.tokens
        ]
        return evolve(self, tokens=tokens)

    def readings(self, rounds_up: bool = True) -> list[Total]:
        """One if the figures leave no doubt, none if there is no amount, and otherwise several."""
        totals, bonuses = self.totals()
        if len(totals) == 1 and bonuses:  # They may be in the amount already.
            return [totals[0], Total(boosted(totals[0].damage, bonuses), totals[0].damage)]
        if not totals or self.count < 2:
            return totals
        return self._over_hits(totals) if totals[1:] else self._shared_out(totals[0], rounds_up)

    def totals(self) -> tuple[list[Total], list[Token]]:
        """The sums that differ, and the boosts that none of them is shown to hold."""
        totals, apart, between, at = list[Total](), list[Token](), list[Token](), 0
        while at < len(self.tokens):
            token = self.tokens[at]
            if not is_amount(token):
                (apart if token.has(Role.BONUS) else between).append(token)
                at += 1
                continue
            new, at = self._difference(at) or self._sum(at)
            if totals and self._comes_of(new, totals[-1], between, apart):
                new, apart = new.grown_from(totals.pop()), []
            if all(new.points != each.points for each in totals):
                totals.append(new)
            between = []
        is_shown = holds(self.tokens, Role.ARROW) and any(each.printed for each in totals)
        return totals, [] if is_shown or self._explains(totals, apart) else apart

    def _comes_of(self, new: Total, old: Total, between: Run, bonuses: Run) -> bool:
        """Whether an arrow or the boosts between them lead from the one sum to the other."""
        if bonuses and boosted(old.damage, bonuses).points == new.points:
            return True
        is_hp_left = not new.is_level and old.points + new.points == _FULL_HP  # 10% -> 90%
        lowers_a_figure = new.points < old.points and not old.is_level
        is_plain = self.is_trusted or not (is_hp_left or lowers_a_figure)
        return is_plain and new.points != old.points and holds(between, Role.ARROW)

    def _difference(self, at: int) -> tuple[Total, int] | None:
        """A subtraction that is worked out rightly, and where it ends: 10% - 3% = 7%."""
        match self.tokens[at : at + 5]:
            case [whole, dash, part, equals, left] if dash.has(Role.DASH) and equals.has(
                Role.EQUALS
            ):
                points = [amount_of(each).points for each in (whole, part, left) if is_amount(each)]
                if len(points) == 3 and points[0] - points[1] == points[2]:
                    return Total(amount_of(left), amount_of(whole)), at + 5
        return None

    def _sum(self, at: int) -> tuple[Total, int]:
        """An amount with the boosts that follow it directly, and where it ends: Modest (7) + 2."""
        base, bonuses = self.tokens[at], list[Token]()
        for token in self.tokens[at + 1 :]:
            if token.has(Role.BONUS):
                bonuses.append(token)
            elif not bonuses and _echoes(token, base):
                base = token if token.has(Role.LEVEL) else base
            elif not self._brackets_an_echo(at + 1, base):
                break
            at += 1
        damage, by_level = amount_of(base), any(each.meaning != "points" for each in bonuses)
        printed = damage if by_level else None
        return Total(boosted(damage, bonuses), printed, is_level=base.has(Role.LEVEL)), at + 1

    def _brackets_an_echo(self, at: int, base: Token) -> bool:
        if self.tokens[at].has(Role.OPEN):
            return any(_echoes(each, base) for each in self.tokens[at + 1 : at + 2])
        return self.tokens[at].has(Role.CLOSE)

    def _explains(self, totals: list[Total], bonuses: Run) -> bool:
        """Whether the boosts only say where a sum's own came from: 5 + 2 = 7 (+2 from Grass)."""
        added = [each for each in self.tokens if each.has(Role.BONUS) and each not in bonuses]
        said = {(each.meaning, each.number) for each in added}
        is_worked_out = len(totals) == 1 and holds(self.tokens, Role.EQUALS)
        return is_worked_out and {(each.meaning, each.number) for each in bonuses} <= said

    def _shared_out(self, total: Total, rounds_up: bool) -> list[Total]:
        """One amount and several hits: it is that of each hit, or of them all."""
        multiplied = Total(Damage.of(total.points * self.count))
        if self.hits and self.times not in (0, self.hits):  # 10 damage (5 hits x 2)
            return self._over_hits([total, Total(Damage.of(self.times))])
        if self.each or (self.times and total.points <= _PLAINLY_PER_HIT):
            return [multiplied]
        if self.times:
            return [total, multiplied]
        if not rounds_up or rounded_up(total.points, self.count) == total.points:
            return [total]
        exact = evolve(total, figure=total.points)
        if self._is_stated(total.points):
            return [exact]
        return [total] if all(each.has(Role.LEVEL) for each in self.amounts) else [total, exact]

    def _is_stated(self, points: int) -> bool:
        """As in High [3 Hits] = 10%."""
        return any(
            token.has(Role.EQUALS)
            and followed_by(self.tokens, at, Role.NUMBER)
            and self.tokens[at + 1].number == points
            for at, token in enumerate(self.tokens)
        )

    def _over_hits(self, totals: list[Total]) -> list[Total]:
        """Several amounts agree if they are the attack's, one hit's, and that of all its hits."""
        said, count = {each.points for each in totals}, self.count
        if self.is_trusted and not (self.each or self.times):  # Boosts may have come to each hit.
            match sorted(totals, key=lambda each: not each.is_level):
                case [total, figure] if not figure.is_level:
                    return [evolve(total, figure=figure.points)]
        for total in sorted(totals, key=lambda each: (not each.is_level, each.points)):
            whole = rounded_up(total.points, count)
            if said <= {total.points, whole, whole // count}:
                return [total]
        return [*totals, Total(Damage.of(min(said) * count))] if self.each else totals


def _echoes(token: Token, base: Token) -> bool:
    return is_amount(token) and amount_of(token).points == amount_of(base).points
