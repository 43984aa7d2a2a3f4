"""Someone who starts at the home screen, and a data folder that has seen some use."""

import os
import re
import time
from contextlib import asynccontextmanager

from sfrp_tui import rules
from sfrp_tui.storage import disk, folders, library, starting
from sfrp_tui.storage.demos import demo_battle
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.app import TrackerApp
from tests.core.playing import play
from tests.ui.battle.player import Player

HOUR = 3600
SHEETS, VIRUSES, CARDS = rules.load("sfrp").files


class Visitor(Player):
    @property
    def battle(self):
        return self.app.session.battle

    @property
    def state(self):
        return self.battle.system.as_json(self.battle.state)

    @property
    def prose(self):
        """The screen's words run together, for a sentence that may wrap in a dialog."""
        return " ".join(self.text.replace("│", " ").split())

    @property
    def page(self):
        """All of the page beside the list."""
        rows = self.app.screen.page.text_layout(200)
        return " ".join(" ".join("".join(span.text for span in row) for row in rows).split())

    async def go_to(self, label):
        """As the arrows would, without the wait for each."""
        shelf = self.app.screen.shelf
        shelf.highlight([not row.heading and row.label for row in shelf.rows].index(label))
        await self.pilot.pause()

    async def open(self, label):
        await self.go_to(label)
        await self.press("enter")

    async def choose(self, label):
        """Press the digit that a choice has on the battle screen."""
        found = re.search(rf"(\d) {re.escape(label)}", self.text)
        assert found, f"{label!r} has no digit in:\n{self.text}"
        await self.press(found[1])


@asynccontextmanager
async def visiting(size=(80, 24)):
    async with TrackerApp().run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield Visitor(pilot, None)


def keep(battle, hours_ago=0, title=""):
    return aged(Session.create(battle, title=title).path, hours_ago)


def against_a_guest(commands):
    battle = starting.start(starting.Request("duel", ["Marlow"], ["Nyx"])).battle
    return play(commands, battle) if commands else battle


def aged(path, hours_ago):
    then = time.time() - hours_ago * HOUR
    os.utime(path, (then, then))
    return path


def damaged(hours_ago=0):
    """A save cut short, whose last good copy is one step behind it."""
    session = Session.create(demo_battle(), title="Rooftop rematch")
    session.commit(play("take", session.battle))
    session.path.write_bytes(session.path.read_bytes()[:900])
    return aged(session.path, hours_ago)


def write_sheet(name, more=""):
    path = folders.mine(SHEETS) / f"{folders.safe_stem(name)}.toml"
    disk.write(path, f'name = "{name}"\n{more}')
    return path


def stock():
    duel = play("take; attack Splash; attack Riptide; end; next", demo_battle())
    keep(duel, 2, "Showdown at the lighthouse")
    keep(demo_battle("horde"), 27)
    sheets = [write_sheet("星のスミレ"), write_sheet("Dame Wilhelmina of the Very Long [/b] Name")]
    request = starting.Request("duel", sheets, me=["Dame"], commands=["set Dame hp 21"])
    keep(starting.start(request).battle, 80)
    damaged(200)
    keep(play("set Marlow hp 1; take", demo_battle()), 1000)
    library.archive(keep(demo_battle("tactics"), 3000))
    write_sheet("Ash", 'hp = "lots"')
