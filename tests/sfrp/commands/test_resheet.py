import pytest

from sfrp_tui.core.battle import history
from sfrp_tui.core.errors import Refusal, Unreadable
from sfrp_tui.rules.sfrp.notation.sheets import read_sheet
from tests.sfrp.ring import duel, read, sheet


def resheet(ring, keys, command="resheet Ash"):
    corrected = read(read_sheet, {"name": "Ash", **keys})
    result = history.run(ring.battle, command, lambda *_: corrected)
    ring.battle, ring.lines = result.battle, [*result.lines]
    return ring


def renamed(text, *commands):
    """A battle in which Old has been played, and is then called New."""
    ring = duel(ash={"Old": text, "Jab": "Low"}).do(*commands)
    return resheet(ring, sheet({"New": text, "Jab": "Low"}))


def test_a_cooldown_follows_a_rename():
    ring = renamed("Low [3-Turn CD]", "attack Old", "done", "idle")
    assert ring["Ash"]["cooldowns"] == {"New": 3}
    assert "Changed on the sheet: Old is now New." in ring.summary
    ring.refuses("attack New", "on cooldown")


def test_a_charge_follows():
    assert renamed("Great [1-Action Charge]", "charge Old").do("attack New").damages == [15]


def test_once_a_turn_follows_and_so_does_the_attack_in_the_air():
    ring = renamed("Low", "attack Old")
    ring.refuses("attack New", "once a turn")
    assert ring.json["pending"][0]["attack"] == "New"


def test_uses_follow():
    ring = renamed("Low [Multi-Use (1)] [2-Turn CD]", "attack Old").do("attack New")
    assert ring["Ash"]["cooldowns"] == {"New": 2}


def test_a_rebound_follows():
    ring = renamed("High [Rebound]", "attack Old", "done", "idle")
    assert ring.do("rebound New").damages == [5]


def test_a_defense_follows():
    assert renamed("Harmless [Shield (High)]", "use Old")["Ash"]["defenses"] == {"New": 10}


def test_a_wound_stays_the_renamed_attacks_own():
    ring = renamed("High [Bleed]", "attack Old", "done", "idle")
    assert ring.state[1].status("Bleed").cause == "New"


def test_cards_follow_and_stay_unnamed():
    folder = {f"Card {letter}": "Low" for letter in "ABCDE"}
    ring = duel(ash=sheet(cards={"Old": "High", "Gone": "Great", **folder}))
    corrected = sheet(cards={"New": "High", "Spent": "Great", **folder})
    assert resheet(ring.do("custom Old, Card A"), corrected)["Ash"]["cards"] == ["New", "Card A"]
    assert "New" not in ring.summary
    ring = duel(ash=sheet(cards={"Old": "High", "Gone": "Great"})).do("use Gone")
    resheet(ring, sheet(cards={"New": "High", "Spent": "Great"}))
    assert (ring["Ash"]["cards"], ring.state[0].played) == (["New"], ("Spent",))


def test_counters_and_forms_follow():
    def own(counter, form):
        return sheet(
            abilities=[{"name": counter, "counter": 3}, {"name": form, "transformation": True}]
        )

    ring = resheet(duel(ash=own("Ammo", "Rage")).do("spend Ammo", "transform"), own("Shot", "Fury"))
    assert (ring["Ash"]["counters"], ring["Ash"]["forms"]) == ({"Shot": 2}, ["Fury"])


@pytest.mark.parametrize("before", [("attack Jab", "done"), ("attack Jab", "done", "take")])
def test_a_status_of_ones_own_follows_in_the_air_and_on_its_victim(before):
    def own(name):
        return sheet({"Jab": f"Low [{name}]"}, statuses=[{"name": name, "turns": 3, "damage": 4}])

    ring = resheet(duel(ash=own("Hex")).do(*before), own("Curse")).do("take all")
    assert [*ring["Bryn"]["statuses"]] == ["Curse"]
    assert ring.hp_each_turn("Bryn", 2) == [97, 93]


def two_changed():
    ring = duel(ash={"Nova": "High [3-Turn CD]", "Jab": "Low"}).do("attack Nova")
    return ring, sheet({"Star": "Great [3-Turn CD]", "Poke": "Moderate"})


def test_a_rename_in_doubt_is_asked_about():
    with pytest.raises(Refusal, match=r"Is Nova now Star or Poke\?.* with Nova as Star"):
        resheet(*two_changed())


@pytest.mark.parametrize(
    ("words", "cooldowns"),
    [
        ("Nova as Star", {"Star": 3}),
        ("Ash, nova as poke, Jab as none", {"Poke": 3}),
        ("Jab as Poke", {"Star": 3}),
        ("Nova as none", {}),
    ],
)
def test_the_command_can_say_what_became_of_each(words, cooldowns):
    ring = resheet(*two_changed(), f"resheet Ash with {words}")
    assert ring["Ash"]["cooldowns"] == cooldowns
    assert ring.do("undo", "redo")["Ash"]["cooldowns"] == cooldowns


def test_two_cannot_take_one_name():
    with pytest.raises(Unreadable):
        resheet(*two_changed(), "resheet Ash with Nova as Star, Jab as Star")


def test_nothing_is_asked_where_nothing_would_be_lost():
    ring = resheet(duel(ash={"Nova": "High", "Jab": "Low"}), two_changed()[1])
    assert ring.do("attack Star").damages == [15]


def test_a_guests_cooldown_follows_onto_their_sheet():
    ring = duel("Bryn vs Ash", guests=("Ash",)).do("done", "incoming nova: High [3-Turn CD]")
    assert [*resheet(ring, sheet({"Nova": "High [3-Turn CD]"}))["Ash"]["cooldowns"]] == ["Nova"]


def test_an_attack_that_turns_out_to_be_a_giga_waits_out_the_opening():
    ring = resheet(duel(ash={"Nova": "High"}).idle(2), sheet({"Nova": "High giga"}))
    ring.refuses("charge Nova", "ready turn 4")


def test_a_rename_from_the_start_carries_the_steps_already_taken():
    others = {"Ice Lance Plus": "Low"}
    ring = duel(ash={"Ice Lance": "High [3-Turn CD]", **others}, bryn={"Ice Lance": "Moderate"}).do(
        "attack Ice Lance", "cool Ice Lance", "done", "take", "attack Ice Lance"
    )
    resheet(ring, sheet({"Spear": "High [3-Turn CD]", **others}), "amend setup resheet Ash")
    assert (ring["Ash"]["cooldowns"], ring["Bryn"]["hp"]) == ({"Spear": 2}, 90)
    lines = [step.line for step in ring.do("undo", "redo").battle.steps]
    assert lines[:2] == ["attack Spear at Bryn", "cool Spear"]
    assert lines[-1] == "attack Ice Lance at Ash"


def test_an_ability_added_in_the_battle_stays():
    ring = duel(ash={"Old": "Low"}).do(
        "ability Ash Ammo: counter 3", "spend Ammo", "ability Ash Rage: transformation; enables Old"
    )
    resheet(ring, sheet({"New": "Low"})).refuses("attack New", "Rage")
    assert "Ammo 2/3" in ring.do("transform Rage", "attack New").summary


def test_the_sheet_takes_over_an_added_ability_that_it_names():
    ring = duel().do("ability Ash Ammo: counter 3")
    assert "Ammo 5/5" in resheet(ring, sheet(abilities=[{"name": "Ammo", "counter": 5}])).summary
    assert resheet(ring, sheet()).state.setup.members[0].sheet.abilities == ()
