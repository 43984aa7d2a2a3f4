"""The price of one attack: what the rules make of its baseline, effects and drawbacks."""

from collections.abc import Iterator

from attrs import astuple, evolve

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted, fold
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST, Effect, Quality, profile_of, read_effect
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.rules.sfrp.workshop.price_list import unclear
from sfrp_tui.rules.sfrp.workshop.price_list.amounts import Cost, Price, Worth
from sfrp_tui.rules.sfrp.workshop.price_list.baselines import Baseline, baseline_named
from sfrp_tui.rules.sfrp.workshop.price_list.drawbacks import DRAWBACKS
from sfrp_tui.rules.sfrp.workshop.price_list.effects import dual_price, in_one_action, price_of
from sfrp_tui.rules.sfrp.workshop.price_list.grades import STANDARD, AttackGrade, grade_named
from sfrp_tui.rules.sfrp.workshop.pricing import limits, timing
from sfrp_tui.rules.sfrp.workshop.pricing.ledger import LedgerLine, cost_of, power, remark, worth_of

TRUE_LEVELS = "True Damage Level"


@frozen
class Quote:
    attack: Attack  # With the damage that it has paid for, and all that it owes.
    baseline: Baseline
    ledger: tuple[LedgerLine, ...]
    sums: tuple[LedgerLine, ...]  # How the ledger's levels lead to the damage.
    cap: Damage | None
    faults: tuple[str, ...]
    unclear: tuple[str, ...]

    @property
    def for_staff(self) -> list[str]:
        """What the ledger leaves out, each with the reason."""
        return [f"[{e.label}]: {e.price.staff}" for e in self.ledger if e.price.staff]


def quote(attack: Attack, baseline: Baseline, sheet: Sheet) -> Quote:
    """Price an attack for a character. The damage that it claims is not looked at."""
    grade, listed = grade_named(attack.grade), profile_of(attack.effects)
    automatic = Quality.FREE in listed
    start = Damage.of(sheet.base_damage.points // 2) if automatic else sheet.base_damage
    needs = _needs(attack, baseline, sheet)
    halved = f", halved to {start.written}" if automatic else ""
    opening = [
        remark("Base damage", sheet.base_damage.written + halved),
        *_foundation(baseline, needs, grade, automatic),
    ]
    chosen = [each for each in listed.effects if _is_bought(each, baseline)]
    bought = [LedgerLine(each.text, price_of(each, attack, sheet)) for each in chosen]
    if first := _first_half(attack, sheet):
        bought.append(LedgerLine("Half of a Dual Baseline", dual_price(first, attack)))
    ledger = [*opening, *bought]
    charges = timing.charges(listed, ledger)
    least = max(needs.mandatory, grade.needs.mandatory)
    cooldown = timing.cooldown(listed, least, cost_of(bought), grade, ledger)
    ledger += [*charges.entries, *cooldown.entries]

    worth = worth_of(ledger)
    cap = start.rank if automatic else _cap(start, baseline, grade, worth)
    result = power(start, cap, grade.key, ledger)
    effects = _in_order(attack, baseline, chosen, charges.effects + cooldown.effects, worth)
    made = evolve(
        attack, damage=result.damage, range=baseline.range, effects=effects, baseline=baseline.name
    )
    doubts = [doubt for entry in (*ledger, *result.entries) for doubt in entry.price.unclear]
    if cap is None and result.damage.rank > max(0, start.rank - baseline.below_base):
        doubts.append(unclear.NO_CAP)
    return Quote(
        made,
        baseline,
        (*ledger,),
        result.entries,
        None if cap is None else Damage(max(cap, 0), start.bonus),
        (*limits.of_attack(made, baseline, sheet, result.debt),),
        (*dict.fromkeys(doubts),),
    )


def _is_bought(effect: Effect, baseline: Baseline) -> bool:
    """Whether it has a line of its own, which what is owed, earned or free has not."""
    free = fold(effect.text) in map(fold, baseline.effects)
    return not (free or timing.is_timing(effect) or effect.rule.name == TRUE_LEVELS)


def _first_half(attack: Attack, sheet: Sheet) -> Attack | None:
    """The attack that this one is the second half of, if any."""
    firsts = (a for a in sheet.attacks if profile_of(a.effects).partner == attack.name != "")
    return next(firsts, None)


def _needs(attack: Attack, baseline: Baseline, sheet: Sheet) -> Cost:
    """The baseline's cooldown and charges. With two baselines, the higher of each."""
    half = sheet.arsenal.get(profile_of(attack.effects).partner)
    other = (half and baseline_named(half.baseline)) or baseline
    return Cost(*map(max, astuple(baseline.needs), astuple(other.needs)))


def _foundation(
    baseline: Baseline, needs: Cost, grade: AttackGrade, automatic: bool
) -> Iterator[LedgerLine]:
    cost = needs + Cost(full=0 if automatic else baseline.below_base)
    free = f"{' and '.join(baseline.effects)} for free" if baseline.effects else ""
    yield LedgerLine(baseline.name, Price(cost, remark=free, unclear=baseline.unclear))
    if grade is STANDARD:
        return
    raised = (baseline.cap or 0) if grade.starts_at_cap else grade.raises
    doubts = (unclear.GIGA_NO_CAP,) if grade.starts_at_cap and not baseline.cap else ()
    to_create = f"{grade.zenny:,}z to create"
    yield LedgerLine(grade.name, Price(worth=Worth(full=raised), remark=to_create, unclear=doubts))
    yield LedgerLine("Its own charge", Price(grade.needs, grade.earns))


def _cap(start: Damage, baseline: Baseline, grade: AttackGrade, worth: Worth) -> int | None:
    if baseline.cap is None:
        return None
    return start.rank - baseline.below_base + baseline.cap + grade.raises_cap + worth.overcap


def _in_order(
    attack: Attack, baseline: Baseline, chosen: list[Effect], owed: tuple[str, ...], worth: Worth
) -> tuple[str, ...]:
    """The finished list, in which the rules want the drawbacks first."""
    drawbacks = [each.text for each in chosen if each.rule.name in DRAWBACKS]
    others = [each.text for each in chosen if each.rule.name not in DRAWBACKS]
    if "Avoided Separately" in others and profile_of(owed).held_charges > 1:
        # Left unsaid, a battle would take any second Held Charge as paying for one Action.
        way = "1" if in_one_action(attack) else "each"
        said = read_effect(f"Avoided Separately ({way} Action)").text
        others[others.index("Avoided Separately")] = said
    earned = [counted(min(worth.true_levels, MOST), TRUE_LEVELS)] if worth.true_levels else []
    return (*owed, *drawbacks, *baseline.effects, *others, *earned)


def choices_in(attack: Attack, baseline: Baseline, sheet: Sheet) -> Attack:
    """The attack without what a quote would put back, which leaves what its maker chose."""
    whole = quote(attack, baseline, sheet).attack
    for text in attack.effects:
        less = evolve(attack, effects=tuple(each for each in attack.effects if each != text))
        if quote(less, baseline, sheet).attack == whole:
            attack = less
    return attack
