"""Pictures of the review, at the smallest usual size and at a large one."""

import pytest
from textual import events

from sfrp_tui.storage.session import Session
from sfrp_tui.ui.app import TrackerApp
from tests.ui.paste.posts import GOOD, UNCLEAR, awaiting

SCENES = {"good": (GOOD, (80, 24)), "question": (UNCLEAR, (80, 24)), "wide": (UNCLEAR, (140, 40))}


@pytest.mark.parametrize("scene", SCENES)
def test_the_review_looks_as_it_did(snap_compare, scene):
    post, size = SCENES[scene]

    async def paste(pilot):
        await pilot.pause()
        pilot.app.post_message(events.Paste(post))
        await pilot.pause()

    app = TrackerApp(Session.create(awaiting()))
    assert snap_compare(app, terminal_size=size, run_before=paste)
