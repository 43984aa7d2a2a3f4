"""Pictures of the editor, at the smallest usual size and at a large one."""

import pytest

from sfrp_tui.storage import folders, settings
from sfrp_tui.ui.app import TrackerApp
from sfrp_tui.ui.sfrp.editor import opening
from tests.sheets.reading import SHEET, VIRUSES

POST = "Name: Ash\nHP: 110\nFavourite food: toast\n[Jab] || Modest Fire Melee [Burn]"
SIZES = {"80x24": (80, 24), "140x40": (140, 40)}
TO_EFFECTS = (*["down"] * 4, "enter", *["down"] * 4)
SCENES = {
    "new": (SHEET, "", ()),
    "effects": (SHEET, "bramble", (*TO_EFFECTS, "s", "h")),
    "fault": (SHEET, "bramble", ("down", "enter", "down", "down", "down", *"Hix")),
    "virus": (VIRUSES, "samples", ("end", "up", "up")),
}


def opened(kind, sample, then=bool):
    async def run(pilot):
        path = folders.samples(kind) / f"{sample}.toml" if sample else None
        screen = opening.edit(pilot.app, kind.name, path)
        await pilot.pause()
        then(screen)
        await pilot.pause()

    return run


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("scene", SCENES)
def test_the_editor_looks_as_it_did(snap_compare, scene, size):
    kind, sample, keys = SCENES[scene]
    start = opened(kind, sample)
    assert snap_compare(TrackerApp(), press=keys, terminal_size=SIZES[size], run_before=start)


def test_an_import_in_the_light_theme_looks_as_it_did(snap_compare):
    settings.remember(theme="daylight")
    start = opened(SHEET, "", lambda screen: screen.exchange.take_in(POST))
    assert snap_compare(TrackerApp(), run_before=start)


def test_a_wide_name_without_colour_looks_as_it_did(snap_compare, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert snap_compare(TrackerApp(), press=[*"流星のロックマン" * 3], run_before=opened(SHEET, ""))
