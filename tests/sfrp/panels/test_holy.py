import pytest

from tests.sfrp.ring import duel, sheet


def shrine(attack, **keys):
    return duel(ash={"Blow": attack}, bryn=sheet(**keys), panels="Holy", start=["Bryn=Holy"])


@pytest.mark.parametrize(
    ("attack", "lost"),
    [
        ("Immense", 10),
        ("High", 5),
        ("Low", 1),
        ("Pitiful", 0),
        ("12", 7),
        ("Overwhelming", 80),
        ("High [3 Hits]", 6),
        ("High [True Damage]", 10),
        ("High [Overcome]", 5),
        ("High [1 True Damage Level]", 7),
        ("High [2 True Damage Levels]", 10),
    ],
)
def test_it_takes_two_full_levels_off(attack, lost):
    assert shrine(attack).hit("Blow")["Bryn"]["hp"] == 100 - lost


def test_it_spares_static_boosts_and_comes_before_defense():
    ring = shrine("High", defense=3).hit("Blow +4 levels +10%")
    assert ring.lines[-1] == (
        "Blow: hit for 17% (30 - 10 Holy panel - 3 Defense). "
        "Holy panel: Immense + 10% becomes High + 10%. HP 100 -> 83"
    )


def test_it_lowers_a_chain_before_the_split():
    ring = shrine("Incredible [3 Hits] [Avoided Separately]").hit("Blow")
    assert ring["Bryn"]["hp"] == 100 - (5 + 6 + 7)


def test_a_weaker_parry_is_taken_off_too():
    assert shrine("Immense").volley("Blow").do("parry with basic")["Bryn"]["hp"] == 91


def test_status_damage_is_not_lowered():
    assert shrine("Harmless [Burn]").hit("Blow").hp_each_turn("Bryn", 2) == [100, 98]


@pytest.mark.parametrize("attack", ["Immense Fire", "Immense [Bane]"])
def test_no_weakness_applies(attack):
    ring = shrine(attack, hp=5, undershirts=1, weaknesses=["Fire"]).hit("Blow")
    assert ring["Bryn"]["hp"] == 1


@pytest.mark.parametrize(("kind", "left"), [("Summon", 15), ("Obstacle", 15), ("Shield", 10)])
def test_it_covers_what_is_summoned(kind, left):
    ring = shrine("High", attacks={"Wall": f"Harmless [{kind} (Immense)]"})
    assert ring.volley("Blow").do("block with Wall")["Bryn"]["defenses"] == {"Wall": left}


def test_natural_regen_triggers_once_more_for_each_turn_that_it_has_stood():
    ring = duel(ash=sheet({"Bless": "Harmless [Panel (Holy, self)]"}, regen=2))
    ring.do("next", "set Ash hp 10", "use Bless")
    assert ring.hp_each_turn("Ash", 7) == [10, 14, 20, 28, 38, 50, 52]
