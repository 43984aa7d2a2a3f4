import pytest

from tests.sfrp.horde.threads import exposed, facing, made_by, my_action, thread, volley, warrior


@pytest.mark.parametrize(
    ("version", "hp", "defense", "dodges", "undershirts", "attacks"),
    [
        (1, 15, 0, 1, 1, [7]),
        (2, 20, 5, 2, 1, [10] * 2),
        (3, 40, 7, 3, 1, [15] * 3),
        (4, 50, 10, 4, 2, [20] * 5),
    ],
)
def test_each_version_has_its_numbers(version, hp, defense, dodges, undershirts, attacks):
    ring = facing(version=version)
    stats = [ring["Clank A"][key] for key in ("hp", "defense", "warps", "undershirts")]
    assert stats == [hp, defense, dodges, undershirts]
    assert made_by(ring, "Clank A") == attacks


@pytest.mark.parametrize(
    ("version", "hp", "defense", "attacks"),
    [(1, 30, 5, [10]), (2, 40, 7, [15]), (3, 80, 10, [20] * 2), (4, 100, 15, [30] * 3)],
)
def test_a_giant_is_tougher_and_slower(version, hp, defense, attacks):
    ring = facing(version=version, giant=True)
    assert [ring["Clank A"][key] for key in ("hp", "defense", "undershirts")] == [hp, defense, 2]
    assert made_by(ring, "Clank A") == attacks
    assert "1 True Damage Level" in ring.json["pending"][0]["effects"]


@pytest.mark.parametrize(("rule", "attacks"), [("true", ["Ash", "Bryn"]), ("false", ["Ash"])])
def test_a_virus_attacks_once_for_each_warrior(rule, attacks):
    ring = facing(ring=thread("Ash Bryn", rules={"virus_attacks_per_warrior": rule}))
    assert [strike["to"] for strike in ring.json["pending"]] == attacks


def test_a_virus_attacks_whoever_is_closest_and_says_so():
    ring = facing(ring=thread("Ash Bryn", panels="Sand", start=["Bryn=Sand"]))
    assert [strike["to"] for strike in ring.json["pending"]] == ["Ash", "Ash"]
    assert "closest" in ring.summary


def test_a_melee_v1_spends_a_turn_crossing_to_another_panel():
    ring = my_action(facing("Gnasher", ring=thread(panels="Grass")))
    ring.do("set Ash melee none", "set Ash panel Grass", "done")
    assert (ring["Gnasher A"]["panel"], ring.damages) == ("Grass", [])
    assert ring.do("next", "done").damages == [7]


def test_it_dodges_the_most_damaging_attack():
    assert volley(my_action(facing()), "Prod", "Hook", "Jab")["Clank A"]["hp"] == 15 - 3 - 5


def test_of_two_equal_attacks_it_dodges_the_earlier():
    ring = volley(my_action(facing()), "Hook", "Spark")
    assert "Hook from Ash: evaded" in ring.summary


def test_a_dodge_is_spent_on_an_attack_that_it_cannot_evade():
    ring = my_action(facing(ring=thread(ash=warrior({"Dart": "Moderate [Seek]"}))))
    assert volley(ring, "Dart", "Prod")["Clank A"]["hp"] == 15 - 5 - 3


def test_its_dodges_are_back_for_the_next_volley():
    ring = volley(my_action(facing()), "Hook")
    assert ring["Clank A"]["warps"] == 1
    assert volley(my_action(ring), "Hook")["Clank A"]["hp"] == 15


def test_its_undershirt_holds_it_at_one():
    assert volley(exposed(facing(), undershirts=True), "Crush")["Clank A"]["hp"] == 1


def test_an_x_virus_holds_at_half_health_and_then_at_one_gaining_an_attack_each_time():
    ring = volley(exposed(facing(version=4), undershirts=True), "Ruin")
    assert (ring["Clank A"]["hp"], len(made_by(ring, "Clank A"))) == (25, 6)
    volley(exposed(ring, undershirts=True), "Ruin")
    assert (ring["Clank A"]["hp"], len(made_by(ring, "Clank A"))) == (1, 7)


@pytest.mark.parametrize(("version", "attacks"), [(1, 1), (2, 2), (3, 4)])
def test_below_v3_an_undershirt_adds_no_attack(version, attacks):
    ring = volley(exposed(facing(version=version), undershirts=True), "Ruin")
    assert (ring["Clank A"]["hp"], len(made_by(ring, "Clank A"))) == (1, attacks)


def test_the_undershirt_at_half_health_is_shown_only_while_it_can_hold():
    ring = facing("Dewdrop", giant=True, ring=thread(ash=warrior({"Bolt": "Immense Elec"})))
    volley(exposed(ring, "Dewdrop A", undershirts=True), "Bolt", at="Dewdrop A")
    assert (ring["Dewdrop A"]["hp"], ring["Dewdrop A"]["undershirts"]) == (10, 1)
    volley(exposed(ring, "Dewdrop A", undershirts=True), "Ruin", at="Dewdrop A")
    assert "HP 1/30 | Defense 5 | Undershirts 0" in ring.summary
    assert ring.do("set Dewdrop A hp 30")["Dewdrop A"]["undershirts"] == 1
    volley(exposed(ring, "Dewdrop A", undershirts=True), "Ruin", at="Dewdrop A")
    assert ring["Dewdrop A"]["hp"] == 15


def test_a_weakness_ignores_defense():
    ring = exposed(facing("Dewdrop", 3), "Dewdrop A")
    assert volley(ring, "Spark", "Arc", "Hook", at="Dewdrop A")["Dewdrop A"]["hp"] == 40 - 20 - 3


def test_against_x_only_the_first_weakness_of_a_turn_ignores_defense():
    ring = exposed(facing("Dewdrop", 4), "Dewdrop A")
    assert volley(ring, "Spark", "Arc", at="Dewdrop A")["Dewdrop A"]["hp"] == 40


def test_a_deleted_virus_does_not_attack_and_later_attacks_on_it_are_lost():
    ring = volley(exposed(facing(version=2)), "Ruin", "Hook")
    assert made_by(ring, "Clank A") == []
    assert "Hook: lost" in ring.summary


def test_a_frozen_virus_loses_its_turn():
    ring = volley(exposed(facing(ring=thread(ash=warrior({"Chill": "Low [Freeze]"})))), "Chill")
    assert ring.damages == []
    assert "Cannot act" in ring.summary


def test_a_panel_works_on_a_virus():
    ring = exposed(facing()).do("set Clank A panel Poison", "done")
    assert "Poison" in ring["Clank A"]["statuses"]


def test_with_auto_off_the_moderator_plays_the_viruses():
    ring = thread("Ash Bryn").do("auto off", "wave Clank")
    assert ring.damages == []
    ring.do("as Clank A attack Rivet at Bryn", "end")
    assert [(strike["to"], strike["damage"]) for strike in ring.json["pending"]] == [("Bryn", 7)]


def test_a_moderator_can_change_a_target_that_the_tracker_chose():
    ring = facing(ring=thread("Ash Bryn"))
    step = next(n for n, each in enumerate(ring.battle.steps, 1) if "at Ash" in each.line)
    ring.do(f"amend {step} as Clank A attack Rivet at Bryn")
    assert [strike["to"] for strike in ring.json["pending"]] == ["Bryn", "Bryn"]


def test_like_attacks_share_a_line():
    assert "3 x Rivet from Clank A: [Great] 15%" in facing(version=3).summary


def test_a_whole_chain_is_one_of_a_viruss_attacks():
    species = [{"name": "Fan", "attack": {"name": "Cut", "effects": "[3 Hits] [Avoid Separately]"}}]
    assert made_by(thread(species=species).do("wave Fan"), "Fan A") == [3, 3, 3]
