"""An attack as a sheet has it, set beside what the price list would give."""

from collections.abc import Iterator

from sfrp_tui.core.command.names import nearest
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted, fold, listed
from sfrp_tui.core.view.board import Tone
from sfrp_tui.rules.sfrp.engine.hooks.effect import Effect, Profile, bracketed, profile_of
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.rules.sfrp.workshop.price_list.baselines import BASELINES, Baseline, baseline_named
from sfrp_tui.rules.sfrp.workshop.price_list.effects import FOR_STAFF
from sfrp_tui.rules.sfrp.workshop.pricing.limits import brought_by
from sfrp_tui.rules.sfrp.workshop.pricing.quote import TRUE_LEVELS, Quote, quote
from sfrp_tui.rules.sfrp.workshop.pricing.timing import is_timing

_BLADE = "Staff must price it: the rules mention a Blade baseline, but do not give its figures."


@frozen
class Appraisal:
    verdict: str  # One line.
    tone: Tone
    quote: Quote | None = None  # None if the price list does not cover the attack.
    faults: tuple[str, ...] = ()
    guessed: bool = False  # The sheet names no baseline, so the one that fits best was taken.
    too_strong: bool = False


def appraise(attack: Attack, sheet: Sheet) -> Appraisal:
    if reason := _unpriced(attack):
        return Appraisal(reason, Tone.QUIET)
    priced = quote(attack, baseline_for(attack, sheet), sheet)
    others = [each for each in sheet.attacks if each.name != attack.name]
    faults = (*mismatches(attack, priced), *priced.faults, *brought_by(attack, others, sheet))
    claimed, paid = attack.damage.written, priced.attack.damage.written
    spare = priced.attack.damage.points - attack.damage.points
    if spare < 0:
        verdict, tone = (
            f"Too strong: deals {claimed}, but is priced for {paid}.",
            Tone.ALERT,
        )
    elif faults:
        verdict, tone = f"It pays for {paid}, with {counted(len(faults), 'fault')}.", Tone.ALERT
    elif priced.for_staff:
        verdict, tone = f"It pays for {paid}, less what staff must price.", Tone.PLAIN
    elif spare:
        verdict, tone = f"Within its price: it deals {claimed} and pays for {paid}.", Tone.GOOD
    else:
        verdict, tone = f"Fairly priced at {paid}.", Tone.GOOD
    return Appraisal(verdict, tone, priced, faults, not attack.baseline, spare < 0)


def baseline_for(attack: Attack, sheet: Sheet) -> Baseline:
    """The baseline that the attack names, or else the one that it fits best."""

    def misfit(baseline: Baseline) -> tuple[int, int]:
        priced = quote(attack, baseline, sheet)
        faults = len([*_lacking(attack, priced)]) + (len(attack.traits) > baseline.traits)
        return faults, -priced.attack.damage.points

    of_its_range = (baseline for baseline in BASELINES if baseline.range == attack.range)
    return baseline_named(attack.baseline) or min(of_its_range, key=misfit)


def _unpriced(attack: Attack) -> str:
    if attack.card:
        return "Cards are not built from the price list."
    if attack.baseline and not baseline_named(attack.baseline):
        names = [baseline.name for baseline in BASELINES]
        likely = nearest(attack.baseline, names)
        fix = f"Did you mean {likely}?" if likely else f"The workshop knows {listed(names)}."
        if nearest(attack.baseline, ("Blade",)):
            return _BLADE
        return f'Staff must price an attack of the baseline "{attack.baseline}". {fix}'
    effects = profile_of(attack.effects).effects
    supports = any(e.rule.name in FOR_STAFF and e.rule.kind == "Support" for e in effects)
    if supports and not attack.damage.points and not attack.baseline:
        return "Staff must price it: the rules give no baseline for a support."
    return ""


def mismatches(attack: Attack, priced: Quote) -> Iterator[str]:
    has, due = profile_of(attack.effects), profile_of(priced.attack.effects)
    if attack.range != priced.baseline.range:
        yield f"{priced.baseline.name} is {priced.baseline.range}, but this is {attack.range}."
    if lacking := bracketed(_lacking(attack, priced)):
        yield f"Its baseline, class and effects call for {lacking}."
    if has.true_levels > due.true_levels:
        yield (
            f"It has {counted(has.true_levels, TRUE_LEVELS)} and earns {due.true_levels}. "
            "A Held or Full-Turn Charge earns one only if no effect is paid for with it."
        )


def _lacking(attack: Attack, priced: Quote) -> Iterator[str]:
    has = profile_of(attack.effects)
    for effect in profile_of(priced.attack.effects).effects:
        if is_timing(effect):
            if not _is_met(effect, has):
                yield effect.text
        elif effect.text in priced.baseline.effects and fold(effect.text) not in map(
            fold, attack.effects
        ):
            yield effect.text


def _is_met(effect: Effect, has: Profile) -> bool:
    due = profile_of((effect.text,))
    return (
        has.cooldown >= due.cooldown
        and has.mandatory >= due.mandatory
        and due.cooling_cost in (1, has.cooling_cost)
        and has.action_charges >= due.action_charges
        and has.held_charges >= due.held_charges
        and has.full_turn_charges >= due.full_turn_charges
    )
