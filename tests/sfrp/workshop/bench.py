"""Pricing an attack in a line."""

from sfrp_tui.core.files.table import Table
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.rules.sfrp.notation.attacks import as_tags
from sfrp_tui.rules.sfrp.notation.sheets import read_sheet
from sfrp_tui.rules.sfrp.workshop.price_list.baselines import baseline_named
from sfrp_tui.rules.sfrp.workshop.pricing.quote import quote


def priced(
    effects="", baseline="Martial Arts", base="High", grade="standard", traits=("Null",), **sheet
):
    """Martial Arts deals the base damage, and High has no Empty level below it."""
    attack = Attack("Jab", effects=as_tags(effects).effects, grade=grade, traits=traits)
    maker = Sheet("Ash", base_damage=Damage.from_text(base), **{"prestige": 3, **sheet})
    return quote(attack, baseline_named(baseline), maker)


def deals(*arguments, **options):
    return priced(*arguments, **options).attack.damage.written


def line(effect, **options):
    """The price on the ledger's line for that effect."""
    (text,) = as_tags(effect).effects
    return next(entry.price for entry in priced(effect, **options).ledger if entry.label == text)


def sheet_with(*attacks, **keys):
    table = Table({"name": "Ash", "base_damage": "High", "attacks": [*attacks], **keys})
    sheet = read_sheet(table)
    assert not [fault for fault in table.faults if not fault.warning]
    return sheet
