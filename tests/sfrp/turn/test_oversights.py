"""An effect with nothing to work on is pointed out."""

import pytest

from tests.sfrp.ring import duel


@pytest.mark.parametrize(
    ("attack", "warning"),
    [
        ("High [Empower]", "it needs a status"),
        ("High [Avoided Separately]", "it needs several hits"),
        ("High [Split Targets]", "it needs several hits"),
        ("High [Reach]", "it needs melee range"),
        ("High [Barrier (Low)] [Unbreakable]", "it needs a Shield or Obstacle"),
        ("High [Restricted Cooldown]", "it needs a number of turns"),
    ],
)
def test_the_attack_goes_out_with_a_warning(attack, warning):
    ring = duel(ash={"Blow": attack}).do("attack Blow")
    assert ring.damages == [10]
    assert [warning in each for each in ring.warnings] == [True]
