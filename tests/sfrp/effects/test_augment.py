import pytest

from tests.sfrp.ring import duel, sheet


def each_turn(ring, name, read):
    """What a fighter has in each of their next three Action stages."""
    found = []
    while len(found) < 3:
        if ring.json["active"] == name:
            found.append(read(ring.do(*["next"] * (ring.json["stage"] == "response"))[name]))
        ring.idle()
    return found


def test_a_support_raises_its_users_stat_at_once_for_two_turns():
    ring = duel(ash={"Brace": "Harmless [Augment (Defense +2, tier 1, self)]"}).do("use Brace")
    assert each_turn(ring, "Ash", lambda ash: ash["defense"]) == [2, 2, 0]


def test_a_hit_lowers_the_targets():
    ring = duel(ash={"Rust": "Low [Augment (Actions -1, tier 3, target)]"}).hit("Rust")
    assert each_turn(ring, "Bryn", lambda bryn: bryn["actions"]) == [2, 2, 3]


def test_one_that_a_hit_earns_its_user_serves_two_action_stages():
    ring = duel(ash={"Rush": "Low [Augment (Actions +1, self)]"}).hit("Rush")
    assert each_turn(ring, "Ash", lambda ash: ash["actions"]) == [4, 4, 3]


def test_a_miss_earns_nothing():
    ring = duel(ash={"Rush": "Low [Augment (Actions +1, self)]"}, bryn=sheet(warps=1))
    assert ring.volley("Rush").do("dodge")["Ash"]["modifiers"] == []


def test_a_longer_one_says_so():
    ring = duel(ash={"Brace": "Harmless [Augment (Defense +2, 3 turns)]"}).do("use Brace")
    assert each_turn(ring, "Ash", lambda ash: ash["defense"]) == [2, 2, 2]


@pytest.mark.parametrize(("tier", "turns"), [(1, 1), (2, 3), (3, 5), (4, 5), (5, 5)])
def test_its_natural_cooldown_goes_by_tier(tier, turns):
    ring = duel(ash={"Brace": f"Harmless [Augment (Defense +2, tier {tier})]"}).do("use Brace")
    assert f"natural cooldown until turn {turns + 2}" in ring.idle(2).do("use Brace").said


def test_a_stat_with_no_rule_is_a_reminder():
    assert "reminder" in duel(ash={"Dash": "Harmless [Augment (Speed +1)]"}).do("use Dash").said
