import pytest

from tests.sfrp.ring import duel


def afflicted(tier, *statuses):
    ring = duel(ash={"Mend": f"Harmless [Restore ({tier})]", "Lesser": "Harmless [Restore (1)]"})
    return ring.do(*(f"afflict Ash {status}" for status in statuses))


def left(ring, name="Ash"):
    return [*ring[name]["statuses"]]


@pytest.mark.parametrize(
    ("tier", "kept"),
    [(1, ["Burn", "Blind", "Strong Gravity"]), (2, ["Blind", "Strong Gravity"]), (3, [])],
)
def test_it_clears_one_of_its_tier_and_all_below(tier, kept):
    ring = afflicted(tier, "Poison", "Burn", "Blind", "Strong Gravity")
    assert left(ring.do("use Mend")) == kept


def test_the_one_who_is_cleansed_chooses():
    assert left(afflicted(2, "Burn", "Blind").do("use Mend curing Blind")) == ["Burn"]
    ring = duel("Ash Cora vs Bryn", ash={"Mend": "Harmless [Restore (2)]"})
    ring.do(
        "afflict Cora Burn", "afflict Cora Blind", "use Mend at Cora", "done", "take curing Blind"
    )
    assert left(ring, "Cora") == ["Burn"]


def test_a_higher_tier_cannot_be_chosen():
    afflicted(1, "Burn").refuses("use Mend curing Burn", "cannot clear Burn")


def test_each_tier_has_its_own_natural_cooldown():
    ring = afflicted(2, "Burn").do("use Mend").idle(2).do("afflict Ash Poison", "use Mend")
    assert left(ring) == ["Poison"]
    assert left(ring.do("use Lesser")) == []


def test_an_unrestorable_status_holds_until_the_victims_next_turn():
    ring = duel(ash={"Hex": "Low [Burn] [Unrestorable]"}, bryn={"Mend": "Harmless [Restore (2)]"})
    assert left(ring.hit("Hex").do("use Mend"), "Bryn") == ["Burn"]
