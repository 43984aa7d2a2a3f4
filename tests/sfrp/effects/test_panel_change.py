import pytest

from tests.sfrp.ring import duel, sheet


def panels(ring):
    return [fighter["panel"] for fighter in ring.json["combatants"].values()]


def test_a_panel_under_its_user_comes_at_once_ends_melee_and_allows_a_chase():
    ring = duel(ash={"Bless": "Harmless [Panel (Holy, self)]"}).do("engage", "use Bless")
    assert (panels(ring), ring["Ash"]["melee"]) == (["Holy", "Null"], [])
    assert panels(ring.do("done", "chase")) == ["Holy", "Holy"]


def test_one_under_the_target_waits_for_the_whole_volley():
    ring = duel(ash={"Bless": "Harmless [Panel (Holy, target)]", "Maul": "High"}).hit(
        "Bless", "Maul"
    )
    assert (ring["Bryn"]["hp"], panels(ring)) == (90, ["Null", "Null"])
    assert panels(ring.do("next")) == ["Null", "Holy"]


@pytest.mark.parametrize(("floats", "hp"), [(False, 0), (True, 1)])
def test_its_weakness_counts_at_once_for_those_who_will_feel_it(floats, hp):
    ash = {"Sow": "Harmless [Panel (Grass, target)]", "Blaze": "High Fire"}
    ring = duel(ash=ash, bryn=sheet(hp=10, undershirts=1, float_shoes=floats))
    assert ring.hit("Sow", "Blaze")["Bryn"]["hp"] == hp


def test_it_first_recurs_at_the_upkeep_after_it_lands():
    ring = duel(ash={"Kindle": "Harmless [Panel (Fire, target)]"}).hit("Kindle").idle()
    assert ring["Bryn"]["statuses"] == {}
    assert [*ring.idle(2)["Bryn"]["statuses"]] == ["Burn"]


def test_one_for_all_reaches_everyone_and_keeps_the_melee():
    ring = duel("Ash Cora vs Bryn", ash={"Dune": "Harmless [Panel (Sand, all)]"})
    ring.do("engage", "use Dune").idle(3)
    assert (panels(ring), ring["Ash"]["melee"]) == (["Sand"] * 3, ["Bryn"])


def test_a_miss_changes_nothing():
    ring = duel(ash={"Dune": "Low [Panel (Sand, target)]"}, bryn=sheet(warps=1))
    assert panels(ring.volley("Dune").do("dodge", "next")) == ["Null", "Null"]
