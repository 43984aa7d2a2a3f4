"""What the sections of the home screen share, and the messages that they send it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from textual.message import Message

from sfrp_tui import rules
from sfrp_tui.core.system import AnySystem
from sfrp_tui.storage import library
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.base_app import BaseApp
from sfrp_tui.ui.screens import OpenBattle


@dataclass
class FilesChanged(Message):
    news: str = ""


@dataclass
class ShowBattle(Message):
    path: Path


@dataclass
class ShowFile(Message):
    path: Path


@dataclass
class SetUp(Message):
    system: AnySystem
    fighter: library.FileEntry[Any]


class HomeSection:
    def __init__(self, app: BaseApp, post: Callable[[Message], object]) -> None:
        self.app, self.post, self.system = app, post, rules.load(rules.DEFAULT)

    def play(self, session: Session, pasted: str = "") -> None:
        self.app.post_message(OpenBattle(session, pasted))

    def show_file(self, path: Path) -> None:
        self.post(ShowFile(path))

    def delete(self, name: str, path: Path) -> None:
        def delete() -> None:
            library.delete(path)
            self.post(FilesChanged())

        text = f"{name} will be gone for good. This cannot be undone."
        self.app.confirm(
            "Delete it?", text, {"Delete": lambda: self.app.attempt(delete)}, "Keep it", risky=True
        )
