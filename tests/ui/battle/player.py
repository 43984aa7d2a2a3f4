"""Someone at the keyboard, who knows only what the screen shows."""

import errno
import os
import re
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual import events
from textual.strip import Strip
from textual.widget import Widget

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.app import TrackerApp
from sfrp_tui.ui.battle.screen import BattleScreen
from tests.core.playing import begin


class Player:
    def __init__(self, pilot, session):
        self.pilot, self.app, self.session = pilot, pilot.app, session

    @property
    def rows(self):
        """Each widget painted over those behind it."""
        screen = self.app.screen
        rows = [*screen.render_lines(screen.size.region)]
        shown = (each for each in screen.walk_children(Widget) if each.region and each.visible)
        for widget in sorted(shown, key=lambda each: screen.find_widget(each).order):
            seen = screen.find_widget(widget).visible_region
            strips = widget.render_lines(seen.translate(-widget.region.offset)) if seen else ()
            for y, strip in enumerate(strips, seen.y):
                rows[y] = Strip.join([rows[y].crop(0, seen.x), strip, rows[y].crop(seen.right)])
        return [row.text for row in rows]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def steps(self):
        return [step.line for step in self.session.battle.steps]

    @property
    def saved_steps(self):
        return [step.line for step in Session.open(self.session.path).battle.steps]

    @property
    def in_battle(self):
        return isinstance(self.app.screen, BattleScreen)

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.pilot.pause()

    async def choose(self, label):
        """Press the digit that the screen shows beside a choice."""
        found = re.search(rf"│ +▸? (\d) {re.escape(label)}", self.text)
        assert found, f"{label!r} has no digit in:\n{self.text}"
        await self.press(found[1])

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.pilot.pause()

    async def enter(self, line):
        await self.paste(line)
        await self.press("enter")

    async def see(self, text):
        """Wait for something that comes by itself."""
        for _ in range(500):
            if text in self.text:
                return
            await self.pilot.pause(0.02)
        raise AssertionError(f"{text!r} never showed in:\n{self.text}")

    def find(self, text):
        """Where the text last stands on the screen."""
        found = [(row, y) for y, row in enumerate(self.rows) if text in row]
        assert found, f"{text!r} is not in:\n{self.text}"
        row, y = found[-1]
        return cell_len(row[: row.rindex(text)]), y

    async def click(self, text):
        await self.pilot.click(offset=self.find(text))
        await self.pilot.pause()


@asynccontextmanager
async def playing(start=None, size=(80, 24)):
    """Open a Session, a Battle, or a new snowball fight."""
    start = start or begin()
    session = Session.create(start) if isinstance(start, Battle) else start
    async with TrackerApp(session).run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield Player(pilot, session)


def in_another_window(path, line):
    other = Session.open(path)
    other.commit(other.attempt(line).battle)


def fill_the_disk(patch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(os, "fsync", full)
