"""Events hold what a referee or a planner needs, and are worded only when shown."""

import pytest

from sfrp_tui.core.command.events import Event, worded
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Refusal
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import HpChange, Reason, Spent, Sum
from sfrp_tui.rules.sfrp.system import SYSTEM
from tests.sfrp.ring import duel, sheet

ASH, BRYN = 0, 1


def outcome(ring, command):
    return SYSTEM.step(ring.state, Order.read(command))


def test_every_event_has_words():
    kinds = {kind for kind in vars(events).values() if isinstance(kind, type)}
    wordless = {kind for kind in kinds if issubclass(kind, Event)} - worded.registry.keys()
    assert wordless == {Event, events.FighterEvent, events.Answered}


def test_a_declaration_gives_its_cost_and_its_strikes():
    ring = duel(ash={"Dart": "High [Lock-On]"}).do("attack basic")
    (declared,) = outcome(ring, "attack Dart").events(events.Declared)
    assert (declared.who, declared.attack, declared.targets) == (ASH, "Dart", ("Bryn",))
    assert declared.cost == Spent(2, "actions", first=2)
    assert [(strike.target, strike.damage) for strike in declared.strikes] == [(BRYN, 10)]


def test_a_hit_gives_its_arithmetic_and_all_that_follows_from_it():
    bryn = sheet(hp=5, defense=2, undershirts=1)
    ring = duel(ash={"Flare": "High [Burn] [1-Turn CD]"}, bryn=bryn).volley("Flare")
    struck, burned, phased = (each.event for each in outcome(ring, "take").told)
    assert (struck.who, struck.damage, struck.sum) == (BRYN, 8, Sum(10, ((-2, "Defense"),)))
    assert struck.hp == HpChange(5, 1, undershirt=True)
    assert (burned.affliction.name, burned.affliction.turns) == ("Burn", 3)
    assert phased == events.EnteredPhase(BRYN, struck.strike)


def test_a_parry_that_falls_short_is_a_term_of_the_hit():
    ring = duel(ash={"Hook": "High"}, bryn={"Jab": "Low"}).volley("Hook")
    parried, struck = (each.event for each in outcome(ring, "parry Jab").told)
    assert (parried.damage, parried.strength, parried.stopped) == (10, 3, False)
    assert struck.sum == Sum(10, ((-3, Reason.PARRY),))


def test_no_event_names_a_card_that_is_only_charged():
    ring = duel(ash=sheet(cards={"Cannon": "High [2-Action Charge]"}))
    assert "Cannon" not in repr(outcome(ring, "charge Cannon").told)
    assert "Cannon" not in repr(outcome(ring.do("charge Cannon"), "drop Cannon").told)


def test_a_refusal_keeps_what_to_type_out_of_its_cause():
    ring = duel(ash={"Hook": "High [2-Turn CD]"}).do("attack Hook")
    with pytest.raises(Refusal) as raised:
        outcome(ring, "attack Hook")
    assert raised.value == Refusal(
        "Hook is on cooldown: ready turn 4.",
        "`cool` buys a turn back for 1 Action.",
        brief="ready turn 4",
    )
