import pytest

from sfrp_tui.core.errors import Impossible, Refusal
from tests.skills.arena import BOW, SWORD, Arena, fighter, skill, strike

DARTS = skill(
    "Darts",
    tags="activated, ammo",
    charges=2,
    spend="free",
    aftereffect="1 damage",
    effect="apply Armed",
)


def duel(walls=""):
    ann = fighter("Ann", "E5", strike(), DARTS, weapons=[SWORD, BOW])
    return Arena(ann, fighter("Bo", "F5"), fighter("Bea", "A1"), walls=walls)


@pytest.mark.parametrize(
    ("setting", "key", "value"),
    [
        ("hp 7", "hp", 7),
        ("sp 1", "sp", 1),
        ("morale 9", "morale", 9),
        ("actions 2", "actions", 2),
        ("quick actions 0", "quick_actions", 0),
        ("reactions 3", "reactions", 3),
        ("moved 3", "movement", 1),
        ("square b7", "square", "B7"),
        ("weapons bow", "weapons", ["Bow"]),
        ("infected yes", "infected", True),
        ("arts unit yes", "arts_unit", True),
        ("charges Darts 5", "active", {"Darts": {"targets": ["Ann"], "charges": 5, "turns": None}}),
        ("duration Darts 3", "active", {"Darts": {"targets": ["Ann"], "charges": 2, "turns": 3}}),
        ("timer Armed 4", "conditions", [{"name": "Armed", "turns": 4, "held": True}]),
    ],
)
def test_every_tracked_value_can_be_set_in_the_open(setting, key, value):
    arena = duel().do("use Darts").do(f"set Ann {setting}")
    assert arena["Ann"][key] == value
    assert arena.lines[-1].startswith("Override: set Ann")


def test_movement_is_spent_by_the_way_around_walls_and_can_be_forced():
    arena = duel(walls="D3-D7")
    with pytest.raises(Refusal, match="C5 is 6 sq away; Ann can move 4"):
        arena.do("move C5")
    assert arena.do("move E3")["Ann"]["movement"] == 2
    assert arena.do("force move C5")["Ann"]["square"] == "C5"


@pytest.mark.parametrize("command", ["force move F5", "force move D5", "set Ann square F5"])
def test_nobody_is_put_in_a_wall_or_on_another(command):
    with pytest.raises(Impossible, match=r"a wall|where Bo stands"):
        duel(walls="D5").do(command)


def test_one_who_is_revived_finds_a_free_square():
    arena = duel().do("set Bo hp 0", "move F5", "revive Bo")
    assert arena["Bo"]["hp"] == 1
    assert arena["Bo"]["square"] != "F5"


def test_a_waiting_roll_can_be_dropped():
    arena = duel().do("use Strike", "cancel")
    assert (arena.waiting, arena["Bo"]["hp"]) == ("", 20)


def test_a_corrected_sheet_keeps_the_damage_taken_and_ends_a_skill_that_it_lacks():
    arena = duel().do("use Darts", "set Ann hp 15")
    arena.do("resheet ann", enclosing={"name": "Ann", "hp": 30})
    assert (arena["Ann"]["hp"], arena["Ann"]["active"], arena["Ann"]["weapons"]) == (25, {}, [])


@pytest.mark.parametrize(
    ("start", "change", "shown"),
    [
        ("charges Darts 3", "charges Darts +2", "Darts (5 charges)"),
        ("charges Darts 3", "charges Darts -2", "Darts (1 charge)"),
        ("duration Darts 3", "duration Darts +1", "Darts (2 charges, 4 turns)"),
        ("timer Armed 3", "timer Armed -1", "Armed (2 turns)"),
        ("timer Armed 3", "timer Armed -3", "E5 | Active"),
    ],
)
def test_a_signed_number_is_a_change(start, change, shown):
    assert shown in duel().do("use Darts", f"set Ann {start}", f"set Ann {change}").status("Ann")


@pytest.mark.parametrize("field", ["duration Darts", "timer Armed"])
def test_turns_that_have_no_limit_cannot_be_changed_by_a_signed_number(field):
    with pytest.raises(Impossible, match="has no count of turns"):
        duel().do("use Darts", f"set Ann {field} +1")


def test_a_renamed_skill_keeps_its_charges_and_its_aftereffect():
    arena = duel().do("use Darts", "spend")
    arena.do("resheet ann", enclosing=ann(strike(), DARTS | {"name": "Needles"}))
    assert arena["Ann"]["active"]["Needles"]["charges"] == 1
    assert arena.do("spend Needles")["Ann"]["hp"] == 19


def test_a_renamed_weapon_stays_as_it_was_wielded_and_keeps_what_it_cast():
    hold = skill("Hold", tags="activated, weapon", target="1 enemy", range="ranged weapon")
    arena = Arena(fighter("Ann", "E5", hold, weapons=[SWORD, BOW]), fighter("Bo", "H5"))
    weapons = [SWORD | {"name": "Blade"}, BOW | {"name": "Longbow"}]
    arena.do("wield Bow", "use Hold").do("resheet ann", enclosing=ann(hold, weapons=weapons))
    assert (arena["Ann"]["weapons"], [*arena["Ann"]["active"]]) == (["Longbow"], ["Hold"])


def test_a_renamed_condition_goes_on_working():
    lame = {"name": "Lame", "speed": -3}
    arena = Arena(fighter("Ann", "E5", conditions=[lame]), fighter("Bo", "F5"))
    arena.do("afflict Bo lame for 2")
    arena.do("resheet ann", enclosing=ann(conditions=[lame | {"name": "Hobbled"}]))
    assert (arena.conditions("Bo"), arena["Bo"]["movement"]) == (["Hobbled"], 1)


def test_a_rename_that_is_in_doubt_is_asked_about_if_anything_hangs_on_it():
    new = ann(strike(), DARTS | {"name": "Pins", "cost": 1}, DARTS | {"name": "Tacks", "cost": 2})
    assert duel().do("resheet ann", enclosing=new)["Ann"]["active"] == {}
    arena = duel().do("use Darts")
    with pytest.raises(Refusal, match=r"Darts .* Pins or Tacks"):
        arena.do("resheet ann", enclosing=new)
    assert arena.do("force resheet ann", enclosing=new)["Ann"]["active"] == {}


def ann(*skills, **keys):
    return fighter("Ann", "E5", *skills, **{"weapons": [SWORD, BOW]} | keys)[0]
