"""Driving the workshop as a player does."""

from contextlib import asynccontextmanager

from sfrp_tui.rules.sfrp.workshop.bench import NOBODY, Bench
from sfrp_tui.storage import folders
from sfrp_tui.ui.app import TrackerApp
from sfrp_tui.ui.sfrp.editor.opening import open_workshop
from sfrp_tui.ui.sfrp.workshop.screen import WorkshopScreen
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import plain

ASH = """\
name = "Ash"
proficiency = "Fire"
prestige = 1
base_damage = "High"

[[attacks]]
name = "Nova"
baseline = "Emanations"
damage = "Low"
range = "melee"
traits = ["Fire"]
effects = "[1-Action Charge] [4-Turn Mandatory Cooldown] [Hits All] [Burn]"
"""


def write_ash():
    path = folders.home() / "sheets" / "ash.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(ASH, "utf-8")
    return path


def keys_of(script):
    """Key names with spaces between. A word after ' is typed."""
    return [key for word in script.split() for key in (word[1:] if word[0] == "'" else [word])]


class Maker:
    def __init__(self, pilot, screen):
        self.pilot, self.app, self.screen = pilot, pilot.app, screen

    async def press(self, script):
        await self.pilot.press(*keys_of(script))
        await self.pilot.pause()

    @property
    def attack(self):
        return self.screen.bench.quote.attack

    @property
    def shown(self):
        """All that the top screen draws, with single spaces."""
        rows = (plain(row) for canvas in self.app.screen.query(Canvas) for row in canvas.lines)
        return " ".join(" ".join(rows).replace("│", "").split())


@asynccontextmanager
async def workshop(sheet=NOBODY, attack=None, size=(140, 40), **options):
    async with TrackerApp().run_test(size=size, notifications=True) as pilot:
        screen = WorkshopScreen(Bench.of(attack, sheet) if attack else Bench.new(sheet), **options)
        await pilot.app.push_screen(screen)
        await pilot.pause()
        yield Maker(pilot, screen)


@asynccontextmanager
async def from_home(then=None):
    async with TrackerApp().run_test(size=(140, 40), notifications=True) as pilot:
        open_workshop(pilot.app, then)
        await pilot.pause()
        yield Maker(pilot, pilot.app.screen)
