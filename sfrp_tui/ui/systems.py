"""A rule system's own screens. Each is a folder here whose `tools` module holds `TOOLS`."""

import importlib
import importlib.util
from collections.abc import Callable, Sequence
from pathlib import Path

from sfrp_tui import rules
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.frozen import frozen
from sfrp_tui.storage.demos import Demo
from sfrp_tui.storage.session import Session
from sfrp_tui.storage.unsaved import Spare, Work
from sfrp_tui.ui.base_app import BaseApp, Offer

Saved = Callable[[Path], object]
Run = Callable[[str], object]  # Gives the open battle a command, as if it had been typed.


@frozen
class Lesson:
    """A guided first battle."""

    demo: Demo  # Its title is given to the save.
    knows: Callable[[Battle], bool]  # Whether a battle is the lesson, under any title.
    coach: Callable[[Battle], str]  # What to tell the player after each step.
    stages: tuple[tuple[str, str], ...]  # Each stage of a post, in a few words.


class Tools:
    """What a system has if it has no screens of its own."""

    edits: Sequence[str] = ()  # The names of the kinds of file that it has an editor for.
    lesson: Lesson | None = None

    def edit(
        self, app: BaseApp, kind: str, path: Path | None = None, then: Saved | None = None
    ) -> None:
        """Open a file, or a new one. `then` is called as the editor closes, if it saved."""

    def import_sheet(self, app: BaseApp, text: str = "", then: Saved | None = None) -> None:
        """Make a character from a sheet as it was posted. With no text, ask for it."""

    def take_up(self, app: BaseApp, work: Work, spare: Spare) -> None:
        """Open again what one of its screens had not saved when the tracker was closed."""

    def extras(self, app: BaseApp, then: Saved | None = None) -> Sequence[Offer]:
        """Further screens, for the home screen. `then` is told of any file that one saves."""
        return ()

    def in_battle(self, app: BaseApp, session: Session, run: Run) -> Sequence[Offer]:
        """Further rows for the battle's palette."""
        return ()

    def rewards_earned(self, battle: Battle) -> Sequence[object]:
        """What a finished battle gives the player. It is offered whenever it changes."""
        return ()

    def offer_rewards(self, app: BaseApp, session: Session) -> None:
        """Ask whether to add a finished battle's rewards to the sheets, if any are still due."""


def tools_for(system_key: str) -> Tools:
    # The key may come from someone else's save, so only a listed one is imported.
    folder = f"{__package__}.{system_key}"
    if system_key not in rules.names() or not importlib.util.find_spec(folder):
        return Tools()
    tools: Tools = importlib.import_module(f"{folder}.tools").TOOLS
    return tools
