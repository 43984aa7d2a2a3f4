"""Cooldown and charges. What an attack lists goes first to what it owes; only the rest earns."""

from collections.abc import Iterator, Sequence

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.effects.charge import ChargeRule
from sfrp_tui.rules.sfrp.effects.cooldown import PlainCooldown
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST, Effect, Profile, read_effect
from sfrp_tui.rules.sfrp.workshop.price_list import drawbacks, unclear
from sfrp_tui.rules.sfrp.workshop.price_list.amounts import Cost, Price, Worth
from sfrp_tui.rules.sfrp.workshop.price_list.drawbacks import TURNS_TO_A_LEVEL
from sfrp_tui.rules.sfrp.workshop.price_list.grades import AttackGrade
from sfrp_tui.rules.sfrp.workshop.pricing.ledger import LedgerLine, cost_of, remark, worth_of

# Each kind of charge: its field of a Cost, its field of a Profile, and what one earns.
_CHARGES = {
    "Action Charge": ("actions", "action_charges", drawbacks.ACTION_CHARGE),
    "Held Charge": ("held", "held_charges", drawbacks.HELD_CHARGE),
    "Full-Turn Charge": ("full_turns", "full_turn_charges", drawbacks.FULL_TURN_CHARGE),
}
_HARDER = {"Limited Cooldown": drawbacks.LIMITED, "Restricted Cooldown": drawbacks.RESTRICTED}


@frozen
class Timing:
    effects: tuple[str, ...]  # As the finished attack lists them.
    entries: tuple[LedgerLine, ...]


def is_timing(effect: Effect) -> bool:
    return isinstance(effect.rule, ChargeRule | PlainCooldown)


def list_price(effect: Effect) -> Price:
    """What a cooldown or a charge earns on an attack that owes none."""
    name = effect.rule.name
    if name in _CHARGES:
        return Price(worth=_CHARGES[name][2] * effect.number)
    levels = Worth(levels=effect.number // TURNS_TO_A_LEVEL)
    return Price(worth=_HARDER.get(name, Worth()) + levels)


def price_in(ledger: Sequence[LedgerLine], effect: Effect) -> Price:
    """What a cooldown or a charge earns on the attack that has this ledger."""
    turns = PlainCooldown.name if isinstance(effect.rule, PlainCooldown) else effect.rule.name
    entries = [entry for entry in ledger if entry.timing in (turns, effect.rule.name)]
    remarks = (entry.price.remark for entry in entries)
    return Price(worth=worth_of(entries), remark=", ".join(filter(None, remarks)))


def charges(listed: Profile, ledger: Sequence[LedgerLine]) -> Timing:
    effects, entries, cost = [], [], cost_of(ledger)
    for name, (owing, listing, worth) in _CHARGES.items():
        owed = getattr(cost, owing)
        if not (total := max(owed, getattr(listed, listing))):
            continue
        shared = sum(bool(getattr(entry.price.cost, owing)) for entry in ledger) > 1
        doubts = (unclear.SHARED_CHARGES,) if shared else ()
        effects.append(_spelt(name, total))
        price = Price(worth=worth * (total - owed), remark=_owing(owed, total), unclear=doubts)
        entries.append(LedgerLine(effects[-1], price, name))
    return Timing((*effects,), (*entries,))


def cooldown(
    listed: Profile, least: int, added: Cost, grade: AttackGrade, ledger: Sequence[LedgerLine]
) -> Timing:
    """`least` is the Mandatory Cooldown of the baseline or class, and `added` the effects' cost."""
    fixed = added.mandatory + added.restricted
    absorbed = min(grade.absorbs, fixed + added.turns)
    asked = least + fixed + added.turns - absorbed
    credit = worth_of(ledger).turns
    shortened = min(credit, added.turns, asked - least)
    owed = asked - shortened
    turns = max(owed, listed.cooldown)
    entries = [remark(grade.name, f"its own cooldown covers CD {absorbed}")] if absorbed else []
    if shortened:
        entries.append(remark("Drawbacks", f"take off CD {shortened}"))
    entries += _turns(turns, owed, credit - shortened)
    kinds = ["Mandatory Cooldown"] if least or added.mandatory or listed.mandatory else []
    if added.restricted:
        kinds.append("Restricted Cooldown")
    elif turns and (hard := [name for name in _HARDER if listed.find(name)]):
        kinds.append(hard[-1])
        doubts = (unclear.HARD_COOLDOWN,) if turns > owed else ()
        entries.append(
            LedgerLine(hard[-1], Price(worth=_HARDER[hard[-1]], unclear=doubts), hard[-1])
        )
    effects = (_spelt(kind, turns) for kind in kinds or ["Cooldown"] if turns)
    return Timing((*effects,), (*entries,))


def _turns(turns: int, owed: int, credit: int) -> Iterator[LedgerLine]:
    """The turns that are not owed, with those that small drawbacks have to spare, as levels."""
    levels, unused = divmod(turns - owed + credit, TURNS_TO_A_LEVEL)
    words = (
        _owing(owed, turns + credit),
        f"{counted(unused, 'turn')} toward a level" if unused else "",
    )
    label = " and ".join(f"{kind} {n}" for kind, n in (("CD", turns), ("spare CD", credit)) if n)
    doubts = (unclear.SPARE_TURNS,) if credit else ()
    if label:
        said = ", ".join(filter(None, words))
        price = Price(worth=Worth(levels=levels), remark=said, unclear=doubts)
        yield LedgerLine(label[0].upper() + label[1:], price, PlainCooldown.name)


def _owing(owed: int, total: int) -> str:
    if not owed:
        return ""
    return "owed, earns nothing" if owed == total else f"{owed} of them owed"


def _spelt(name: str, number: int) -> str:
    return read_effect(f"{name} ({min(number, MOST)})").text
