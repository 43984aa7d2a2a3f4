from tests.sfrp.ring import duel, sheet

CURSE = {"name": "Curse", "turns": 2, "damage": 3, "stacks": 2, "modifiers": "Defense -2"}
BLOOM = {"name": "Bloom", "turns": 2, "healing": 4}


def test_an_attack_gives_it_by_name_and_it_ticks_as_burn_does():
    ring = duel(ash=sheet({"Hex": "Harmless [Curse]"}, statuses=[CURSE]), bryn=sheet(defense=5))
    assert ring.hit("Hex")["Bryn"]["defense"] == 3
    assert ring.hp_each_turn("Bryn", 4) == [100, 97, 94, 94]
    assert ring["Bryn"]["defense"] == 5


def test_stacks_multiply_its_numbers():
    ring = duel(ash=sheet(statuses=[CURSE]), bryn=sheet(defense=5))
    ring.do(*["afflict Bryn Curse"] * 3, "done", "next")
    assert (ring["Bryn"]["hp"], ring["Bryn"]["defense"]) == (94, 1)


def test_it_can_heal_its_own_user():
    ring = duel(ash=sheet({"Sow": "Harmless [Bloom (self)]"}, statuses=[BLOOM]))
    assert ring.do("set Ash hp 50", "use Sow").hp_each_turn("Ash", 4) == [50, 54, 58, 58]
