"""Someone in the editor."""

from contextlib import asynccontextmanager

from sfrp_tui.storage import documents, folders
from sfrp_tui.ui.app import TrackerApp
from sfrp_tui.ui.sfrp.editor.screen import EditorScreen
from sfrp_tui.ui.systems import tools_for
from tests.sheets.reading import SHEET
from tests.ui.battle.player import Player

ASH = """\
# Approved in May.
name = "Ash"
hp = 90  # After the curse.
hometown = "Echo Ridge"

# The opener.
[[attacks]]
name = "Jab"
damage = "Low"
traits = ["Fire"]

[[attacks]]
name = "Kick"
damage = "Modest"
"""


class Writer(Player):
    def __init__(self, pilot):
        super().__init__(pilot, None)
        self.told = []  # Each path that the editor handed back as it closed.

    @property
    def editing(self):
        return isinstance(self.app.screen, EditorScreen)

    async def pick(self, label):
        """From the palette."""
        await self.press("ctrl+p")
        await self.enter(label)

    async def saved(self, kind=SHEET):
        await self.press("ctrl+s")
        [path] = folders.toml_files(folders.mine(kind))
        return documents.load(path, kind)[0]


def mine(text=ASH, name="ash", kind=SHEET):
    folders.mine(kind).mkdir(parents=True, exist_ok=True)
    (path := folders.mine(kind) / f"{name}.toml").write_text(text, "utf-8")
    return path


@asynccontextmanager
async def editing(path=None, kind=SHEET, size=(80, 24)):
    async with TrackerApp().run_test(size=size, notifications=True) as pilot:
        writer = Writer(pilot)
        tools_for("sfrp").edit(pilot.app, kind.name, path, writer.told.append)
        await pilot.pause()
        yield writer
