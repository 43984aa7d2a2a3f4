"""Taking in a file or a paste from elsewhere, whatever it is. An original is never touched."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sfrp_tui import rules
from sfrp_tui.core.errors import FileFault, Problem
from sfrp_tui.core.text import clean
from sfrp_tui.storage import documents, folders, library, recognising
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.home.paths import ask_for_file, dropped
from sfrp_tui.ui.systems import tools_for
from sfrp_tui.ui.widgets.actions import Offer

if TYPE_CHECKING:
    from sfrp_tui.ui.home.screen import HomeScreen


def open_file(home: "HomeScreen") -> None:
    def take(path: Path) -> None:
        home.attempt(lambda: _taking(home, path)())

    ask_for_file(home.tracker, "Open a battle or a sheet", partial(_taking, home), take)


def take_paste(home: "HomeScreen", text: str) -> None:
    """A file dropped on the window, an opponent's post, or a sheet from the forum."""
    if len(text.strip().splitlines()) < 2:
        try:
            path = dropped(text)
        except Problem:
            home.say("You can paste a whole post or sheet here, or drag a file in.")
        else:
            home.attempt(lambda: _taking(home, path)())
        return
    sheet = partial(tools_for(home.system.name).import_sheet, home.tracker, text, home.reveal_file)
    posts = [
        Offer(f"A post in {entry.title}", "", partial(home.attempt, _post, home, entry.path, text))
        for entry in library.battles()
        if _could_take_a_post(entry)
    ]
    if posts:
        home.pick_offer("What did you paste?", [*posts, Offer("A character sheet", "", sheet)])
    else:
        sheet()


def _could_take_a_post(entry: library.BattleEntry) -> bool:
    if not (now := entry.standing) or now.over:
        return False
    if now.finished:  # Only the battle itself knows whether the reply is written elsewhere.
        with suppress(Problem):
            battle = Session.open(entry.path).battle
            return battle.system.takes_pastes(battle.state)
    return bool(now.awaited) or not now.mine


def _post(home: "HomeScreen", path: Path, text: str) -> None:
    from sfrp_tui.ui.battle.screen import BattleScreen

    home.battles.resume(path)
    if isinstance(screen := home.app.screen, BattleScreen):
        screen.call_later(screen.paste, text)


def _taking(home: "HomeScreen", path: Path) -> Callable[[], object]:
    """What to do with the file. Raises a Problem if it is of no use."""
    if library.is_save(path):
        session = Session.open(path)
        own = session.path.parent == folders.battles().resolve()
        return lambda: home.play(session if own else library.open_copy(path))
    _, _, kind = recognising.recognise(str(path), rules.names())
    # One with faults is let in, since the editor is the place to mend them.
    if not kind.marker and not documents.name_in(path):
        raise FileFault(
            f"{clean(path.name)} is not a saved battle, and names no character. "
            "Choose a .toml file from this tracker."
        )
    own = path.resolve().parent == folders.mine(kind).resolve()
    return lambda: home.reveal_file(path if own else library.copy_file(path, kind))
