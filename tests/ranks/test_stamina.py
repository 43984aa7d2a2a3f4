import pytest

from sfrp_tui.rules.ranks.model.ladder import Drain, Modifiers
from tests.ranks.arena import PASS, RANKS, drained, facing, technique, with_ash

NEEDS = (12, 16, 20, 24, 28, 32, 36, 40, 44)
DRAINS = (5, 7, 9, 11, 13, 15, 17, 19, 21)


def cost(rank, **keys):
    return drained(with_ash(technique(rank=rank), **keys).do("use Jab").ash)


@pytest.mark.parametrize(("rank", "need", "rate"), [*zip(RANKS, NEEDS, DRAINS, strict=True)])
def test_a_rank_drains_its_rate_with_its_points_and_double_one_point_short(rank, need, rate):
    assert cost(rank, attributes={"Power": need}) == rate
    assert cost(rank, attributes={"Power": need - 1, "Technique": 50}) == 2 * rate


@pytest.mark.parametrize(("rank", "total"), [("Gamma", 18), ("Beta", 33), ("Alpha", 52)])
def test_the_drain_doubles_then_triples_and_climbs_on(rank, total):
    assert cost(rank, attributes={"Power": 16}) == total


def test_points_from_a_trait_or_another_passing_source_ease_a_rank():
    trait = {"name": "Zoan", "alters": {"Power": 1}}
    assert cost("Epsilon", attributes={"Power": 11}, traits=[trait]) == 5
    arena = with_ash(technique(), attributes={"Power": 11}).do("set Ash bonus Power 1", "use Jab")
    assert drained(arena.ash) == 5


@pytest.mark.parametrize("boost", ["use Pump", "free boost 4 of Power"])
def test_points_from_a_move_ease_nothing(boost):
    pump = technique("Pump", tactic="boost", alters="Power")
    arena = with_ash(technique(rank="Delta"), pump, attributes={"Power": 15}).do(boost, "use Jab")
    assert (arena.ash["attributes"]["Power"], arena.ash["at_ease"]) == (16, "Epsilon")
    assert "14 stamina (7, x2 strain)" in arena.said


def test_a_debuff_can_put_a_rank_out_of_ease():
    arena = facing(technique(tactic="debuff", alters="Power")).do("take")
    assert (arena.bryn["fitness"], arena.bryn["at_ease"]) == (43, "Sigma")


@pytest.mark.parametrize(
    ("rate", "modifiers", "total"),
    [
        (5, Modifiers(doubled=True, lowered=3), 7),
        (10, Modifiers(doubled=True, halved=True), 10),
        (20, Modifiers(doubled=True, halved=True, lowered=3), 17),
        (7, Modifiers(halved=True), 3),
        (7, Modifiers(raised=2, halved=True), 4),
        (5, Modifiers(lowered=9), 0),
    ],
)
def test_what_raises_a_drain_comes_before_what_lowers_it(rate, modifiers, total):
    assert Drain(rate, modifiers).total == total


def test_the_post_shows_how_a_drain_was_worked_out():
    arena = with_ash(technique(), attributes={}, drain={"lowered": 3}).do("use Jab")
    assert "7 stamina (5, x2 strain, -3): 500 -> 493" in arena.said


@pytest.mark.parametrize(
    ("damage", "rank", "rate"),
    [(3, None, 6), (4, "Epsilon", 6), (7, "Epsilon", 6), (8, "Delta", 7), (12, "Gamma", 8),
     (35, "Sigma", 13), (36, "Omega", 14), (99, "Omega", 14)],
)  # fmt: skip
def test_a_free_form_action_gains_a_rank_for_every_four_damage(damage, rank, rate):
    arena = with_ash(attributes={}).do(f"free attack {damage}")
    assert (arena.pending[0]["rank"], drained(arena.ash)) == (rank, rate)
    assert arena.ash["cards"]["Offensive"] == 8


def test_a_fighter_with_no_stamina_left_is_defeated_at_once():
    assert with_ash(technique(), stamina=6).do("use Jab").json["stage"] == "action"
    arena = with_ash(technique(), stamina=5).do("use Jab")
    assert (arena.ash["out"], arena.json["winners"], arena.pending) == ("unconscious", ["Bryn"], [])


def test_upkeep_can_exhaust_a_fighter_as_their_turn_opens():
    arena = with_ash(technique(tactic="boost", hold="maintained"), stamina=7)
    assert arena.do("use Jab maintained", *PASS, *PASS).json["winners"] == ["Bryn"]


def test_damage_defeats_only_a_fighter_whose_sheet_gives_health():
    assert facing("free attack 99").do("take").json["winners"] == []
    assert facing("free attack 9", health=10).do("take").bryn["health"] == 1
    assert facing("free attack 10", health=10).do("take").json["winners"] == ["Ash"]
