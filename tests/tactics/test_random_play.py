import pytest

from sfrp_tui.rules.tactics.system import SYSTEM
from tests.random_play import RandomPlayer
from tests.tactics.field import brawl


def invariants(state):
    present = [fighter for fighter in state.fighters if not fighter.out]
    assert len({fighter.square for fighter in present}) == len(present)
    for fighter in present:
        sheet, names = state.setup.sheets[fighter.id], [held.name for held in fighter.conditions]
        assert state.setup.grid.is_open(fighter.square)
        assert 0 <= fighter.vitality <= sheet.vitality and 0 <= fighter.vigor <= sheet.vigor
        assert all(0 <= n <= 100 for n in (fighter.fatigue, fighter.willpower, fighter.tension))
        assert len(set(names)) == len(names)
        assert (fighter.vitality == 0) == bool({"Defeated", "Dying Will"} & {*names})
        assert (fighter.fatigue >= 30) == ("Fatigue" in names)
        assert not {"Wet", "Burning"} <= {*names}


def preview_holds(choice, before, outcome):
    for old, new in zip(before.fighters, outcome.state.fighters, strict=True):
        if before.agenda and new.vitality != old.vitality and not new.out and not choice.ends:
            assert f"{new.vitality - old.vitality:+} vitality" in choice.preview


@pytest.mark.parametrize("seed", range(6))
def test_random_play_keeps_the_books_straight(seed):
    player = RandomPlayer(SYSTEM, seed, invariants=invariants, preview_holds=preview_holds)
    player.play(brawl(seed), 80)


@pytest.mark.parametrize("seed", range(6, 10))
def test_random_play_with_overrides_keeps_the_books_straight(seed):
    RandomPlayer(SYSTEM, seed, invariants=invariants, extras=0.35).play(brawl(seed), 80)
