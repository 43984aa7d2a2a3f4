"""Spread, Line, Hits All and Split Targets."""

import pytest

from sfrp_tui.core.errors import Impossible
from tests.sfrp.ring import duel, sheet


def targets(ring):
    return [strike["to"] for strike in ring.json["pending"]]


def crowd(attack, **keys):
    return duel("Ash vs Bryn Cora Dov", ash={"Blast": attack}, **keys)


def after_a_round(attack):
    """Bryn and Dov have shot at Ash, and Cora has used a sword."""
    ring = crowd(attack, cora={"Sword": "Low melee"}).idle()
    return ring.volley("basic").do("engage").volley("Sword").volley("basic").do("take all")


def test_an_ordinary_attack_has_one_target():
    crowd("Low").refuses("attack Blast at Bryn, Cora", "one target")


@pytest.mark.parametrize(("first", "struck"), [("Bryn", ["Bryn", "Dov"]), ("Cora", ["Cora"])])
def test_spread_strikes_all_who_used_the_same_range_as_its_target(first, struck):
    ring = after_a_round("High [Spread]").do(f"attack Blast at {first}")
    assert (targets(ring), set(ring.damages)) == (struck, {10})


def test_spread_cannot_be_aimed_at_anyone_else():
    after_a_round("High [Spread]").refuses("attack Blast at Bryn, Cora", "same range")


def test_spread_on_one_who_made_no_attack_strikes_them_alone_and_takes_two_warps():
    ring = crowd("High [Spread]", bryn=sheet(warps=3)).volley("Blast at Bryn")
    assert (targets(ring), ring.do("dodge")["Bryn"]["warps"]) == (["Bryn"], 1)


def test_only_one_who_is_not_among_its_targets_can_intercept():
    ring = after_a_round("High [Spread]").volley("basic at Cora", "Blast at Bryn")
    ring.refuses("intercept by Dov", "a target of Blast too")
    assert ring.do("intercept by Cora")["Cora"]["hp"] == 90


def test_line_strikes_an_interceptor_and_the_one_behind():
    ring = crowd("High [Line]").volley("Blast at Bryn").do("intercept by Cora")
    assert (ring["Bryn"]["hp"], ring["Cora"]["hp"]) == (90, 90)


@pytest.mark.parametrize(
    ("kind", "hp"), [("Obstacle", 90), ("Summon", 90), ("Shield", 100), ("Barrier", 100)]
)
def test_line_runs_through_cover_but_not_through_a_shield(kind, hp):
    ring = crowd("High [Line]", bryn={"Wall": f"Harmless [{kind} (Great)]"}).volley("Blast at Bryn")
    assert (ring.do("block with Wall")["Bryn"]["hp"], ring["Bryn"]["defenses"]) == (hp, {"Wall": 5})


def test_hits_all_reaches_every_enemy_and_no_ally():
    ring = duel("Ash Cora vs Bryn Dov", ash={"Storm": "High [Hits All]"}).do("attack Storm")
    assert targets(ring) == ["Bryn", "Dov"]


def test_a_melee_hits_all_enters_melee_with_all_on_its_users_panel():
    ring = crowd("High melee [Hits All]", panels="Grass", start=["Cora=Grass"]).do("attack Blast")
    assert targets(ring) == ring["Ash"]["melee"] == ["Bryn", "Dov"]


def test_hits_all_on_a_support_covers_the_whole_side():
    ring = duel("Ash Cora vs Bryn", ash={"Rain": "Harmless [Heal (High)] [Hits All]"})
    ring.do("set Ash hp 50", "set Cora hp 50", "use Rain", "done", "take")
    assert (ring["Ash"]["hp"], ring["Cora"]["hp"]) == (60, 60)


def test_split_targets_deals_the_hits_out_in_the_order_named():
    ring = crowd("Great [3 Hits] [Split Targets]").do("attack Blast at Dov, Bryn")
    assert (targets(ring), ring.damages) == (["Dov", "Bryn"], [10, 5])


def test_split_targets_needs_a_hit_for_each():
    ring = crowd("Great [2 Hits] [Split Targets]")
    ring.refuses("attack Blast at Bryn, Cora, Dov", "only 2 hits", Impossible)
