import pytest

from sfrp_tui.core.errors import Refusal
from tests.ranks.arena import PASS, Arena, sheet, technique, with_ash


def test_a_corrected_sheet_keeps_what_has_been_used():
    new = sheet(technique(), stamina=50, deck={"offensive": 2})
    ash = with_ash(technique()).do("use Jab").resheet(new).ash
    assert (ash["stamina"], ash["cards"]) == (45, {"Offensive": 1})


@pytest.mark.parametrize(("how", "occupied"), [("", {}), ("maintained", {"Lamp": 1})])
def test_a_renamed_card_stays_spent_or_occupied(how, occupied):
    def holding(card):
        return sheet(technique(card=card, hold="maintained"), deck={card: 1})

    ash = Arena(holding("Lantern")).do(f"use Jab {how}").resheet(holding("Lamp")).ash
    assert (ash["cards"], ash["occupied"]) == ({"Lamp": 0}, occupied)


def test_a_renamed_technique_goes_on_under_its_new_name():
    arena = with_ash(technique("Ray", hold="maintained")).do(*["use Ray maintained"] * 2)
    arena.resheet(sheet(technique("Beam", hold="maintained")))
    assert [*arena.ash["passives"]] == ["Beam", "Beam 2"]
    assert [each["attack"] for each in arena.do("release Beam 2").pending] == ["Beam"]


def test_a_renamed_attribute_stays_altered_and_so_does_that_of_another_target():
    def having(attribute, name):
        return sheet(name=name, attributes={attribute: 10})

    fog = sheet(technique(tactic="debuff", alters="Power"))
    arena = Arena(fog, having("Power", "Bryn"), having("Power", "Cy"))
    arena.do("use Jab at Bryn, Cy", *PASS, "take", *PASS, "take", "set Bryn bonus Power 3")
    arena.resheet(having("Might", "Bryn"), "resheet bryn")
    assert arena.bryn["attributes"] == {"Might": 10 - 1 + 3}
    assert arena.json["combatants"]["Cy"]["attributes"] == {"Power": 9}


def test_a_rename_in_doubt_is_refused_only_if_something_hangs_on_it():
    old = sheet(technique(card="Sun"), deck={"Sun": 1, "Moon": 1})
    new = sheet(technique(card="Day"), deck={"Day": 1, "Night": 1})
    assert Arena(old).resheet(new).ash["cards"] == {"Day": 1, "Night": 1}
    with pytest.raises(Refusal, match="Sun is in play, and may have become Day or Night"):
        Arena(old).do("use Jab").resheet(new)


def test_a_correction_from_the_start_replays_steps_that_spell_the_old_names():
    arena = with_ash(technique("Ray", card="Sun"), deck={"Sun": 2}).do("use Ray paying Sun")
    arena.resheet(sheet(technique("Beam", card="Day"), deck={"Day": 2}), "amend setup resheet ash")
    assert (arena.pending[0]["attack"], arena.ash["cards"]) == ("Beam", {"Day": 1})
