"""Pictures of each stage, at the smallest usual size and at a large one."""

import pytest

from sfrp_tui.storage import settings
from sfrp_tui.storage.demos import demo_battle
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.app import TrackerApp
from tests.core.playing import play
from tests.ui.battle.scenes import FIRST_WAVE, POST, duel, party, twelve

SIZES = {"80x24": (80, 24), "140x40": (140, 40)}
SCENES = {
    "response": (duel, ()),
    "action": (lambda: duel("take; attack Splash"), ()),
    "summary": (lambda: duel(POST), ()),
    "over": (lambda: duel("set Marlow hp 1; take"), ()),
    "twelve": (twelve, ()),
    "wave": (lambda: party("force wave Dewdrop, Dewdrop, Scorchpaw, Scorchpaw; next"), ()),
    "volley": (lambda: play("take; attack Arc", demo_battle("horde")), ()),
    "between-waves": (lambda: play(FIRST_WAVE, demo_battle("horde")), ()),
    "cards": (lambda: play("take", demo_battle("horde")), ("7", "1", "4")),
    "boss": (lambda: party("force boss; next"), ()),
    "history": (lambda: duel(f"{POST}; next; take all; attack Spark; end"), ("f2", "up", "up")),
}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("scene", SCENES)
def test_the_screen_looks_as_it_did(snap_compare, scene, size):
    battle, keys = SCENES[scene]
    assert snap_compare(TrackerApp(Session.create(battle())), press=keys, terminal_size=SIZES[size])


def test_the_light_theme_looks_as_it_did(snap_compare):
    settings.remember(theme="daylight")
    assert snap_compare(TrackerApp(Session.create(duel())))


def test_the_screen_without_colour_looks_as_it_did(snap_compare, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert snap_compare(TrackerApp(Session.create(duel())))
