"""Each effect costs what the rules say."""

import pytest

from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.model.sheet import CustomStatus
from sfrp_tui.rules.sfrp.workshop.price_list import unclear
from sfrp_tui.rules.sfrp.workshop.price_list.amounts import Cost
from sfrp_tui.rules.sfrp.workshop.price_list.drawbacks import DRAWBACKS
from sfrp_tui.rules.sfrp.workshop.price_list.effects import FIXED, FOR_STAFF, SCALED
from sfrp_tui.rules.sfrp.workshop.pricing.quote import TRUE_LEVELS
from sfrp_tui.rules.sfrp.workshop.pricing.timing import is_timing
from tests.sfrp.workshop.bench import deals, line, priced

PRICES = {
    "Break, Seek, Cut": Cost(levels=1),
    "Homing, Destroy, Blow, Pierce": Cost(full=1, turns=1),
    "Bypass, Precision": Cost(full=1, held=1),
    "Bane": Cost(full=1, held=1, mandatory=1),
    "Overcome, Interrupt": Cost(full=1, turns=1),
    "Cleave": Cost(full=1, actions=1),
    "Powerful (Pathetic), Drain (Pathetic)": Cost(levels=1, actions=1),
    "Powerful (Moderate), Drain (Moderate), Drain (4%)": Cost(levels=4, actions=1),
    "Powerful (Great)": Cost(levels=8, actions=1),
    "Sustain (1)": Cost(full=1, turns=1),
    "Sustain (2)": Cost(full=1, turns=2),
    "Sustain (3)": Cost(full=1, turns=3, actions=1),
    "Weaken, Pinpoint": Cost(full=1, held=1),
    "Multi-Use (1)": Cost(full=1),
    "Multi-Use (3)": Cost(full=3),
    "Alternative Use (Kick)": Cost(levels=1, turns=1),
    "Dual Baseline (Kick)": Cost(levels=2),
    "Rebound": Cost(levels=1, held=1, restricted=3),
    "Rebound (70%)": Cost(levels=1, held=1, restricted=5),
    "Rebound (2 turns)": Cost(levels=1, held=2, restricted=3),
    "Automatic": Cost(levels=1, mandatory=1),
    "Advancing": Cost(levels=1, actions=1, turns=1),
    "Spread, Line": Cost(levels=1, actions=1),
    "Hits All, Avoided Separately, Combo": Cost(levels=1, held=1),
    "Avoided Separately (1 Action)": Cost(levels=1, held=2),
    "Split Targets, Burn (tier 1)": Cost(levels=1),
    "Lock-On": Cost(levels=1, mandatory=2),
    "Close Range, Reach, Long Range": Cost(levels=1, turns=1),
    "Knockup, Ground, Poison, Wind (1), Restore (1)": Cost(levels=1),
    "Bleed, Blind, Burn, Confuse, Wind (2), Restore (2)": Cost(levels=1, turns=1),
    "Bubble, Freeze, Strong Gravity, Weak Gravity, Paralyze, Wind (3)": Cost(levels=1, actions=1),
    "3 Hits": Cost(),
}


@pytest.mark.parametrize(
    ("effect", "cost"), [(e, cost) for names, cost in PRICES.items() for e in names.split(", ")]
)
def test_an_effect_costs_its_stated_price(effect, cost):
    price = line(effect, baseline="Basic Artillery")
    assert (price.cost, price.staff) == (cost, "")


@pytest.mark.parametrize("effect", ["Powerful", "Drain"])
def test_powerful_and_drain_take_one_level_at_pathetic_and_four_at_moderate(effect):
    assert deals(f"[{effect} (Pathetic)]") == "Modest"
    assert deals(f"[{effect} (Moderate)]") == "Pitiful"


@pytest.mark.parametrize(
    ("tier", "cost", "a_turn_longer"),
    [
        (1, Cost(levels=1), Cost(levels=2)),
        (2, Cost(levels=1, turns=1), Cost(levels=1, turns=2)),
        (3, Cost(levels=1, actions=1), Cost(levels=1, actions=2)),
        (4, Cost(levels=2, held=1), Cost(levels=2, held=2)),
        (5, Cost(levels=3, full_turns=1), Cost(levels=3, full_turns=2)),
    ],
)
def test_an_augment_costs_its_tier_and_its_heaviest_part_again_to_last(tier, cost, a_turn_longer):
    assert line(f"[Augment (Defense +2, tier {tier})]").cost == cost
    assert line(f"[Augment (Defense +2, tier {tier}, 3 turns)]").cost == a_turn_longer


def test_empower_pays_for_the_status_twice():
    quote = priced("[Burn] [Empower]")
    assert quote.attack.damage.written == "Moderate"
    assert "2-Turn CD" in quote.attack.effects
    assert deals("[Wind (1)] [Empower]") == "Moderate"


def test_a_status_of_ones_own_costs_its_tier():
    price = line("[Hex]", statuses=(CustomStatus("Hex", tier=3),))
    assert (price.cost, price.unclear) == (Cost(levels=1, actions=1), (unclear.OWN_STATUS,))


@pytest.mark.parametrize(
    "effect", ["True Damage", "Execute", "Shield (High)", "Mirror Curse", "Burn (5 turns)"]
)
def test_what_the_rules_do_not_price_is_left_to_staff(effect):
    quote = priced(f"[{effect}]")
    assert "staff must price it" in str(line(f"[{effect}]"))
    assert [reason.partition(":")[0] for reason in quote.for_staff] == [f"[{effect}]"]


@pytest.mark.parametrize("name", book.EFFECTS)
def test_every_effect_has_a_price_or_is_listed_for_staff(name):
    rule = book.EFFECTS[name]
    effect = read_effect(rule.example or name)
    tabled = name in {*FIXED, *SCALED, *DRAWBACKS, *FOR_STAFF, TRUE_LEVELS}
    assert tabled or rule.breaker or name in book.STATUSES or is_timing(effect)
    if not is_timing(effect) and name not in (TRUE_LEVELS, "Hits", "Empower"):
        price = line(f"[{effect.text}]", baseline="Basic Artillery")
        assert price.cost or price.worth or price.staff


def test_no_table_prices_an_effect_that_does_not_exist():
    assert {*FIXED, *SCALED, *DRAWBACKS, *FOR_STAFF} <= {*book.EFFECTS}
