import pytest

from sfrp_tui.core.errors import Refusal, Unreadable
from tests.skills.arena import BOW, SWORD, Arena, fighter, names, skill, strike

SPEAR = SWORD | {"name": "Spear", "range": 2}


def duel(reach, at="A1", walls="", target="1 creature in range", weapons=(SPEAR, BOW)):
    zap = skill("Zap", tags="instant, weapon", target=target, range=reach, effect="1 damage")
    ann = fighter("Ann", "E5", zap, weapons=[*weapons])
    return Arena(ann, fighter("Bo", at), walls=walls)


def area(reach, at="A1", walls=""):
    return duel(reach, at, walls, "all creatures in range", [SWORD])


@pytest.mark.parametrize("at", ["D4", "E4", "F4", "D5", "F5", "D6", "E6", "F6"])
def test_melee_covers_the_eight_adjacent_squares(at):
    assert duel("melee", at).do("use Zap at Bo")["Bo"]["hp"] == 19


@pytest.mark.parametrize(
    ("reach", "last", "beyond"),
    [
        ("melee", "F5", "G5"),
        ("melee weapon", "G7", "H5"),
        ("ranged 3sq", "H8", "I5"),
        ("Ranged 2 squares", "E3", "E2"),
    ],
)
def test_a_range_reaches_so_far_and_no_farther(reach, last, beyond):
    assert duel(reach, last).do("use Zap at Bo")["Bo"]["hp"] == 19
    with pytest.raises(Refusal, match="out of range"):
        duel(reach, beyond).do("use Zap at Bo")


def test_ranged_weapon_takes_the_range_of_a_ranged_weapon_and_needs_one():
    arena = duel("ranged weapon", "I5")
    with pytest.raises(Refusal, match="5 sq away"):
        duel("ranged weapon", "I5").do("move D5", "use Zap at Bo")
    with pytest.raises(Refusal, match="ranged weapon, which Spear is not"):
        arena.do("use Zap at Bo with Spear")
    assert arena.do("use Zap at Bo")["Bo"]["hp"] == 19


def test_ranged_sight_reaches_whatever_is_seen():
    assert duel("ranged sight", "A1").do("move I9", "use Zap at Bo")["Bo"]["hp"] == 19
    with pytest.raises(Refusal, match="behind a wall"):
        duel("ranged sight", "A1", walls="C3").do("use Zap at Bo")


@pytest.mark.parametrize(
    ("reach", "path", "squares"),
    [
        ("close burst 0", [], "E5"),
        ("close burst 1", [], "D4 D5 D6 E4 E5 E6 F4 F5 F6"),
        ("close diamond 1", [], "D5 E4 E5 E6 F5"),
        ("close diamond 2", [], "C5 D4 D5 D6 E3 E4 E5 E6 E7 F4 F5 F6 G5"),
        ("close line 3", ["East"], "F5 G5 H5"),
        ("close line 2", ["Northwest"], "C3 D4"),
        ("close line 9", ["South"], "E6 E7 E8 E9"),
        ("close blast 3x2", ["East", "Centred"], "F4 F5 F6 G4 G5 G6"),
        ("close blast 3x2", ["North", "Centred"], "D3 D4 E3 E4 F3 F4"),
        ("close blast 3x2", ["East", "South by 2"], "F6 F7 F8 G6 G7 G8"),
        ("close blast 2x3", ["West", "Centred"], "B4 B5 C4 C5 D4 D5"),
    ],
)
def test_each_shape_covers_its_squares(reach, path, squares):
    assert names(area(reach).choice("Zap", *path).squares) == squares


@pytest.mark.parametrize("width", [1, 2, 3, 4])
def test_a_blast_may_lie_in_every_way_that_touches_the_origin(width):
    ways = area(f"close blast {width}x1").choice("Zap", "East").ask.open().choices
    rows = sorted(sorted(row + 1 for _, row in way.squares) for way in ways)
    assert rows == [[*range(top, top + width)] for top in range(5 - width, 7)]


def test_a_blast_cannot_slide_clear_of_its_origin():
    with pytest.raises(Refusal, match="must touch its origin"):
        area("close blast 3x2").do("use Zap toward east right 3")


def test_a_line_has_eight_directions():
    assert len(area("close line 1").choice("Zap").ask.open().choices) == 8


def test_a_placed_area_is_drawn_from_any_square_within_its_distance():
    arena = area("burst 1 within 2sq", "H5")
    assert names(arena.choice("Zap").ask.choose((6, 4)).squares) == "F4 F5 F6 G4 G5 G6 H4 H5 H6"
    with pytest.raises(Refusal, match="cannot be placed on H5"):
        arena.do("use Zap on H5")
    arena.do("use Zap on G5")
    assert (arena["Ann"]["hp"], arena["Bo"]["hp"]) == (20, 19)


def test_a_placed_line_starts_next_to_its_origin():
    assert area("line 2 within 3sq", "G5").do("use Zap on G5 toward n")["Bo"]["hp"] == 20
    assert area("line 2 within 3sq", "G3").do("use Zap on G5 toward n")["Bo"]["hp"] == 19


def test_an_area_may_be_aimed_at_a_fighter():
    assert area("close line 4", "B2").do("use Zap at Bo")["Bo"]["hp"] == 19
    assert area("burst 0 within 4sq", "B2").do("use Zap at Bo")["Bo"]["hp"] == 19


def test_an_area_that_is_not_laid_asks_how():
    with pytest.raises(Unreadable, match="toward east"):
        area("close line 4").do("use Zap")


def test_another_condition_on_the_origin_is_a_reminder():
    arena = area("burst 0 on a square in shadow").do("use Zap on A1")
    assert "Reminder, origin: on a square in shadow." in arena.lines


def test_a_wall_shelters_what_is_behind_it():
    assert names(area("close line 4", walls="G5").choice("Zap", "East").squares) == "F5"


def test_an_attack_forced_beyond_its_range_is_still_rolled():
    arena = Arena(fighter("Ann", "A1", strike()), fighter("Bo", "I9"))
    assert arena.do("force use Strike at Bo", "hit")["Bo"]["hp"] == 17
