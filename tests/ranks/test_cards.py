import pytest

from sfrp_tui.core.errors import Impossible, Refusal
from tests.ranks.arena import PASS, RANKS, ROUND, drained, facing, technique, with_ash


@pytest.mark.parametrize(("rank", "cards"), [*zip(RANKS, (1, 1, 1, 2, 2, 2, 3, 3, 3), strict=True)])
def test_a_rank_takes_its_number_of_cards(rank, cards):
    assert with_ash(technique(rank=rank)).do("use Jab").ash["cards"]["Offensive"] == 9 - cards


@pytest.mark.parametrize("paying", ["defensive", "offensive, support", "nothing"])
def test_a_move_without_cards_of_its_own_type_fails_and_loses_its_keywords(paying):
    arena = with_ash(technique(rank="Beta", keywords="Pierce")).do(f"use Jab paying {paying}")
    assert (arena.pending, drained(arena.ash), arena.ash["slots"]) == ([], 11, 8)
    assert "fails automatically" in arena.said
    assert "Deactivated: Pierce" in arena.said


def test_the_wrong_cards_are_the_ones_spent():
    cards = with_ash().do("free attack 4 paying support").ash["cards"]
    assert (cards["Offensive"], cards["Support"]) == (9, 8)


def test_a_failed_gain_occupies_nothing_and_is_not_doubled():
    arena = with_ash(technique(rank="Delta", tactic="boost")).do("use Jab paying map")
    assert (arena.ash["passives"], drained(arena.ash)) == ({}, 7)


def test_a_forced_mismatch_works_and_is_marked():
    arena = with_ash(technique()).do("force use Jab paying support")
    assert len(arena.pending) == 1
    assert "Set aside: It takes Offensive cards, not Support." in arena.said


def test_a_move_paid_for_with_too_few_cards_fails():
    arena = with_ash(technique(rank="Theta")).do("use Jab paying off, off")
    assert (arena.pending, arena.ash["cards"]["Offensive"], drained(arena.ash)) == ([], 7, 17)
    assert "Jab fails automatically. It takes 3 cards, not 2." in arena.said


def test_more_cards_than_a_move_takes_are_refused():
    with pytest.raises(Refusal, match="takes only 1 card"):
        with_ash(technique()).do("use Jab paying off, off")


def test_a_sheet_that_lacks_a_techniques_custom_card_plays_without_that_technique():
    arena = with_ash(technique(card="prize"), technique("Poke"))
    with pytest.raises(Refusal, match="Needs 1 Prize card; 0 ready"):
        arena.do("use Jab")
    assert len(arena.do("use Poke").pending) == 1


def test_a_move_is_refused_without_its_cards_or_a_slot():
    with pytest.raises(Refusal, match="Needs 2 Offensive cards; 1 ready"):
        with_ash(technique(rank="Beta"), deck={"offensive": 1}).do("use Jab")
    with pytest.raises(Refusal, match="No move slot"):
        with_ash(technique(), slots=1).do("use Jab", "use Jab")


def test_forcing_a_move_creates_no_cards():
    arena = with_ash(technique(rank="Beta"), deck={"offensive": 1}).do("force use Jab", *PASS)
    assert arena.ash["cards"] == {"Offensive": 0}
    assert arena.do("take", *PASS).ash["cards"] == {"Offensive": 1}


def test_a_custom_card_pays_for_the_technique_that_names_it():
    arena = with_ash(technique(card="prize"), deck={"Prize": 1}).do("use Jab")
    assert (arena.ash["cards"], len(arena.pending)) == ({"Prize": 0}, 1)


@pytest.mark.parametrize(("every", "ready"), [(1, [9, 9, 9]), (3, [8, 8, 9]), (0, [8, 8, 8])])
def test_spent_cards_return_when_the_deck_refreshes(every, ready):
    arena = with_ash(refresh=every).do("free effect")
    assert [arena.do(*ROUND).ash["cards"]["Support"] for _ in ready] == ready


def test_versions_are_one_technique_and_only_approved_ones_can_be_used():
    arena = with_ash(technique(rank=["Beta", "Delta"], damage=[14, 8]))
    arena.do("use Jab", "use Jab rank Beta")
    assert [(each["rank"], each["damage"]) for each in arena.pending] == [
        ("Delta", 8),
        ("Beta", 14),
    ]
    with pytest.raises(Impossible, match="only at Delta and Beta"):
        arena.do("use Jab rank Omega")


def test_a_technique_with_several_tactics_uses_one_at_a_time():
    arena = with_ash(technique(tactic=["attack", "debuff"], alters="Speed"))
    assert arena.do("use Jab as attack").ash["passives"] == {}
    assert arena.do("use Jab as debuff").pending[1]["damage"] == 0
    assert (arena.ash["cards"]["Offensive"], arena.ash["cards"]["Support"]) == (8, 8)
    for command in ("use Jab as attack of Speed", "free attack 4 of Speed"):
        with pytest.raises(Impossible, match="one tactic"):
            arena.do(command)


def test_the_post_names_the_cards_and_gives_the_approved_wording():
    said = with_ash(technique(text="A quick dart", keywords="Pierce")).do("use Jab").said
    assert "Spent 1 Offensive card and 5 stamina" in said
    assert "A quick dart. Keywords: Pierce." in said


def test_a_defence_takes_a_slot_from_the_same_turn():
    with pytest.raises(Refusal, match="No move slot"):
        facing("free attack 4", slots=1).do("dodge", "free attack 4")
