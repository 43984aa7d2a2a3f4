from tests.sfrp.ring import duel, sheet


def aimed(attack, **sheets):
    return duel("Ash vs Bryn Cora", ash={"Blow": attack}, **sheets).volley("Blow at Bryn")


def test_the_ally_takes_the_hit_at_once_for_nothing_with_their_own_defense():
    ring = aimed("High", cora=sheet(defense=3)).do("intercept by Cora")
    assert (ring["Bryn"]["hp"], ring["Bryn"]["actions"], ring["Cora"]["hp"]) == (100, 3, 93)


def test_a_status_runs_as_if_it_had_landed_in_the_allys_next_post():
    ring = aimed("Harmless [Freeze] [Burn]").do("intercept by Cora", "done")
    ring.refuses("attack basic", "Freeze")
    assert ring.hp_each_turn("Cora", 5) == [100, 98, 96, 94, 94]


def test_an_enemy_cannot_intercept():
    aimed("High").refuses("intercept by Ash", "Only an ally")


def test_a_summon_can():
    ring = duel(ash={"Imp": "Harmless [Summon (High)]"}).do("use Imp", "done").volley("basic")
    assert ring.do("intercept by Imp")["Ash"]["defenses"] == {"Imp": 9}
