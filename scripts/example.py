"""The post that the README shows, as text and as a picture."""

import asyncio
import os
import tempfile
from pathlib import Path

from sfrp_tui.core.battle import history, summaries
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.export import Style, render
from sfrp_tui.storage import demos

PICTURE = Path(__file__).parents[1] / "docs" / "screenshot.svg"
_SIZE = (110, 30)
_POST = ("take", "attack Splash", "attack Riptide")


def battle(*commands: str) -> Battle:
    played = demos.demo_battle()
    for command in (*_POST, *commands):
        played = history.run(played, command).battle
    return played


def summary_text() -> str:
    return "\n".join(render([summaries.summary(battle("end"), None).report], Style("bbcode")))


async def picture() -> str:
    from sfrp_tui.storage.session import Session
    from sfrp_tui.ui.app import TrackerApp

    app = TrackerApp(Session.create(battle("end", "next")))
    async with app.run_test(size=_SIZE) as pilot:
        await pilot.pause()
        return app.export_screenshot(title="sfrp demo", simplify=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["SFRP_HOME"] = home
        PICTURE.write_text(asyncio.run(picture()), "utf-8", newline="\n")
