"""Pictures of the home screen and the set-up, at the smallest usual size and at a large one."""

import pytest

from sfrp_tui.storage import settings
from sfrp_tui.ui.app import TrackerApp
from sfrp_tui.ui.home import pages
from tests.ui.home.visitor import stock

SIZES = {"80x24": (80, 24), "140x40": (140, 40)}
SCENES = {
    "welcome": (None, ()),
    "battles": (stock, ()),
    "characters": (stock, ("2", "end", "up")),
    "demos": (None, ("4", "down")),
    "set-up": (None, ("n", "down", "down", "enter", "enter", *"Io", "enter")),
}


@pytest.fixture(autouse=True)
def same_folder_everywhere(monkeypatch, tmp_path):
    monkeypatch.setattr(pages, "place", lambda path: f"~/{path.relative_to(tmp_path).as_posix()}")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("scene", SCENES)
def test_home_looks_as_it_did(snap_compare, scene, size):
    prepare, keys = SCENES[scene]
    if prepare:
        prepare()
    assert snap_compare(TrackerApp(), press=keys, terminal_size=SIZES[size])


def test_the_light_theme_looks_as_it_did(snap_compare):
    settings.remember(theme="daylight")
    assert snap_compare(TrackerApp())


def test_home_without_colour_looks_as_it_did(snap_compare, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    stock()
    assert snap_compare(TrackerApp())
