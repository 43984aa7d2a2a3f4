"""Pictures of the workshop, at the smallest usual size and at a large one."""

import pytest

from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.rules.sfrp.workshop.bench import Bench
from sfrp_tui.storage import settings
from sfrp_tui.ui.app import TrackerApp
from sfrp_tui.ui.sfrp.workshop.screen import WorkshopScreen
from tests.ui.workshop.maker import keys_of

ASH = Sheet("Ash", proficiency="Fire", base_damage=Damage.of(10))
EFFECTS = ("1-Turn Held Charge", "Burn", "Powerful (Pitiful)")
SWEEP = Attack("Ember Sweep", Damage.of(3), "melee", ("Fire",), EFFECTS, baseline="Staves")
FAULTY = Attack("炎の剣 [/b] " * 7, effects=("Homing", "Pierce", "Shield (High)"), grade="giga")
SIZES = {"80x24": (80, 24), "140x40": (140, 40)}


def looks(snap_compare, attack, size="80x24", script=""):
    async def opening(pilot):
        await pilot.app.push_screen(WorkshopScreen(Bench.of(attack, ASH), add_to_sheet=print))
        await pilot.press(*keys_of(script))

    return snap_compare(TrackerApp(), run_before=opening, terminal_size=SIZES[size])


@pytest.mark.parametrize("size", SIZES)
def test_an_attack_and_its_ledger(snap_compare, size):
    assert looks(snap_compare, SWEEP, size)


@pytest.mark.parametrize("size", SIZES)
def test_the_list_of_drawbacks(snap_compare, size):
    assert looks(snap_compare, SWEEP, size, "d")


def test_faults_and_a_long_name_in_the_light_theme(snap_compare):
    settings.remember(theme="daylight")
    assert looks(snap_compare, FAULTY)


def test_without_colour(snap_compare, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert looks(snap_compare, SWEEP)
