from sfrp_tui.core.errors import Ambiguous, Impossible
from tests.sfrp.ring import duel, sheet

FRAIL = sheet(hp=1)


def posters(ring, posts):
    return [ring.idle().json["active"] for _ in range(posts)]


def test_they_post_in_the_order_given_and_a_round_is_one_post_each():
    ring = duel("Ash Cora vs Bryn")
    assert (posters(ring, 3), ring.json["round"]) == (["Cora", "Bryn", "Ash"], 2)


def test_a_target_must_be_named_among_several_and_must_be_an_enemy():
    ring = duel("Ash Cora vs Bryn Dov")
    ring.refuses("attack basic", "Bryn or Dov", Ambiguous)
    ring.refuses("attack basic at Cora", "not an enemy")


def test_an_attack_waits_for_its_own_targets_post():
    ring = duel("Ash vs Bryn vs Cora").volley("basic at Cora").idle()
    assert (ring.damages, ring.do("take")["Cora"]["hp"]) == ([1], 99)


def test_one_who_falls_goes_to_their_summary_and_posts_no_more():
    ring = duel("Ash vs Bryn vs Cora", bryn=FRAIL).hit("basic at Bryn")
    assert ring.json["stage"] == "summary"
    assert posters(ring, 3) == ["Cora", "Ash", "Cora"]
    ring.refuses("attack basic at Bryn", "out of the fight", Impossible)


def test_the_whole_side_wins_fallen_or_not():
    ring = duel("Ash vs Bryn Cora", ash=FRAIL, bryn=FRAIL).hit("basic at Bryn").idle().hit("basic")
    assert ring.json["winners"] == ["Bryn", "Cora"]


def test_a_forfeit_takes_out_one_fighter_and_keeps_their_hp():
    ring = duel("Ash vs Bryn Cora").idle().do("forfeit")
    assert (ring.json["winners"], ring["Bryn"]["hp"]) == ([], 100)
    assert ring.do("next", "forfeit").json["winners"] == ["Ash"]


def test_timers_count_their_owners_posts_however_many_fight():
    ring = duel("Ash vs Bryn vs Cora vs Dov", ash={"Flare": "Harmless [Burn]"}).hit("Flare at Bryn")
    assert ring.hp_each_turn("Bryn", 5) == [100, 98, 96, 94, 94]


def test_a_late_joiner_posts_last_from_their_own_first_turn():
    ring = duel().idle(4).join("Cora", sheet(cards={"Ace": "Low"}), "with Bryn")
    assert posters(ring, 2) == ["Bryn", "Cora"]
    assert (ring["Cora"]["turn"], ring.json["round"]) == (1, 3)
    assert ring.do("use Ace").json["pending"][0]["to"] == "Ash"
