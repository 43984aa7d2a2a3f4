"""A sheet is played as it is written, but what it seems to lack is said."""

import pytest

from tests.sfrp.ring import duel, sheet


@pytest.mark.parametrize(
    ("attack", "warning"),
    [
        ("High signature", "must have [1-Turn Held Charge] [1-Turn Mandatory Cooldown]."),
        ("High signature [2-Turn CD]", "must have [1-Turn Held Charge]."),
        ("High giga [1-Turn CD]", "must have [Full-Turn Charge] [3-Turn Mandatory Cooldown]."),
        ("High [Empower]", "it needs a status"),
        ("High [Avoided Separately]", "it needs several hits"),
        ("High [Split Targets]", "it needs several hits"),
        ("High [Reach]", "it needs melee range"),
        ("High [Barrier (Low)] [Unbreakable]", "it needs a Shield or Obstacle"),
        ("High [Restricted Cooldown]", "it needs a number of turns"),
    ],
)
def test_the_attack_goes_out_with_a_warning(attack, warning):
    ring = duel(ash={"Blow": attack}).idle(6).do("attack Blow")
    assert ring.damages == [10]
    assert [warning in each for each in ring.warnings] == [True]


def test_a_whole_signature_attack_and_a_giga_card_draw_none():
    seal = {"Seal": "High signature [Mandatory 1-Turn Held Charge] [Mandatory 1-Turn CD]"}
    ring = duel(ash=sheet(seal, {"Comet": "High giga"})).do("charge Seal").idle(2)
    assert ring.do("attack Seal", "use Comet").warnings == []
