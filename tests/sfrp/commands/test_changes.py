"""For every number that `set` takes, a sign makes it a change."""

import pytest

from sfrp_tui.core.errors import Impossible
from sfrp_tui.rules.sfrp.commands.tracked import TRACKED
from tests.sfrp.commands.test_overrides import ring
from tests.sfrp.ring import duel, horde

STATS = ("hp", "max hp", "actions", "defense", "warps", "undershirts", "rate", "regen", "evades")
STATS += ("speed", "priority", "version", "prestige", "charge", "turn", "panel Ice")
NAMED = ("cooldown Slow", "charge Nova", "uses Twice", "timer Burn", "stacks Poison")
NAMED += ("natural Burn", "guard Wall", "counter Ammo", "form Rage")


def test_every_number_is_tried():
    untried = {name for name in TRACKED if not any(s.startswith(name) for s in (*STATS, *NAMED))}
    assert untried == {"melee", "phase", "chase", "hand"}


@pytest.mark.parametrize("what", [*(f"Ash {each}" for each in (*STATS, *NAMED)), "round"])
@pytest.mark.parametrize(("start", "change", "end"), [(1, "+1", 2), (2, "-1", 1)])
def test_a_change_comes_to_the_same_as_the_number_that_it_makes(what, start, change, end):
    changed = ring().do(f"set {what} {start}", f"set {what} {change}")
    outright = ring().do(f"set {what} {start}", f"set {what} to {end}")
    assert changed.state.fighters == outright.state.fighters
    assert changed.battle.steps[-1].line == f"set {what} {change}"


def test_hp_rises_and_falls_within_its_bounds():
    played = ring().do("set Ash hp 40")
    assert played.do("set Ash hp +12")["Ash"]["hp"] == 52
    assert played.do("set Ash hp +70")["Ash"]["hp"] == 100
    assert played.do("set Ash hp -120").json["winners"] == ["Bryn"]


def test_it_stays_a_change_after_an_amendment():
    played = ring().do("set Ash hp 40", "set Ash hp +12", "amend 1 set Ash hp 60")
    assert played["Ash"]["hp"] == 72


def test_a_negative_value_is_set_with_to():
    played = ring().do("set Ash priority 3", "set Ash priority to -1", "undo", "redo")
    assert played.stat("Ash", "Priority") == -1


def test_noise_and_a_pending_attacks_damage():
    assert horde().do("set noise 30", "set noise +20").json["noise"] == 50
    assert ring().do("attack Jab", "set damage 1 +4").damages == [7]


def test_a_panel_whose_turns_are_taken_away_runs_out():
    assert ring().do("set Ash panel Ice 2", "set Ash panel -2")["Ash"]["panel"] == "Null"


def test_a_guests_numbers():
    played = duel("Ash vs Rival", guests=("Rival",))
    played.refuses("reported Rival hp -5", "not known", Impossible)
    played.refuses("set Rival version +1", "not known", Impossible)
    played.do("reported Rival hp 80/120", "reported Rival hp -5")
    played.do("set Rival cooldown Ice Lance to 2", "reported Rival cooldown Ice Lance +1")
    assert (played["Rival"]["hp"], played["Rival"]["cooldowns"]) == (75, {"Ice Lance": 3})


@pytest.mark.parametrize(("value", "hides"), [("-5", False), ("50", True)])
def test_an_amendment_warns_of_an_outright_set_but_not_of_a_signed_one(value, hides):
    fight = duel(ash={"Jab": "High"}).hit("Jab").do(f"set Bryn hp {value}")
    fight.do("amend 1 attack basic")
    assert any("hides the change" in warning for warning in fight.warnings) == hides
