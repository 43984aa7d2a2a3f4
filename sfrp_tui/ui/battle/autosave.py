"""Saving after every step, and what to offer the player when that fails."""

from collections.abc import Callable
from pathlib import Path

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.errors import FileFault, Unreadable
from sfrp_tui.storage.disk import shown
from sfrp_tui.storage.session import Conflict, Session, WriteFault
from sfrp_tui.ui.base_app import BaseApp
from sfrp_tui.ui.dialogs.confirm import Confirm, Notice
from sfrp_tui.ui.dialogs.prompt import Prompt

_CHANGED = "Another window or program changed this battle."


class Autosave:
    def __init__(self, app: BaseApp, session: Session, changed: Callable[[str], None]) -> None:
        """`changed` redraws the battle, with a message, when it has been altered from here."""
        self.app, self.session, self.changed = app, session, changed

    def commit(self, battle: Battle, what: str, again: Callable[[], object] | None = None) -> bool:
        """Save the battle. Returns whether it is now the current one, saved or not."""
        was_saved = not self.session.unsaved
        try:
            self._announce(self.session.commit(battle))
        except Conflict:
            return self._after_conflict(battle, what, again)
        except WriteFault as fault:
            if was_saved:
                self._offer_elsewhere(str(fault))
        return True

    def _after_conflict(
        self, battle: Battle, what: str, again: Callable[[], object] | None
    ) -> bool:
        before = self.session.battle
        try:
            self._reconcile()
        except FileFault as fault:
            self.session.battle, self.session.unsaved = battle, True
            self._offer_elsewhere(str(fault))
            return True
        if self.session.battle is before:
            return self.commit(battle, what, again)
        self._offer_again(what, again)
        return False

    def watch(self) -> None:
        """Take in what another window or program has done to the file."""
        if self.session.unsaved or not self.session.changed_outside():
            return
        try:
            self._reconcile()
        except FileFault as fault:
            self.session.unsaved = True
            self.changed("")
            self._offer_elsewhere(str(fault))

    def _reconcile(self) -> None:
        notice = self.session.reconcile()
        self.changed("" if notice else f"{_CHANGED} This is how it stands now.")
        self._announce(notice)

    def _announce(self, notice: str) -> None:
        if notice:
            self.app.push_screen(Notice("Both lines of play are kept", notice))

    def _offer_again(self, what: str, again: Callable[[], object] | None) -> None:
        heading = "The battle has changed"
        text = f"{_CHANGED} The screen now shows their steps, and this one was not made:\n\n{what}"
        if again:
            self.app.ask(Confirm(heading, text, ["Do it now"], "Drop it"), lambda _: again())
        else:
            self.app.push_screen(Notice(heading, text))

    def _offer_elsewhere(self, cause: str) -> None:
        text = f"{cause}\n\nNothing is lost yet: the whole battle is still on screen."
        dialog = Confirm("Not saved", text, ["Save elsewhere", "Try again"], "Play on unsaved")
        self.app.ask(dialog, lambda answer: self._retry(cause) if answer else self.save_elsewhere())

    def _retry(self, cause: str) -> None:
        if self._saved_quietly():
            self.changed("Saved.")
        else:
            self._offer_elsewhere(cause)

    def _saved_quietly(self) -> bool:
        try:
            self._announce(self.session.commit(self.session.battle))
        except FileFault:
            return False
        return True

    def save_elsewhere(self, then: Callable[[], object] = bool) -> None:
        def save(place: str) -> None:
            if not place:
                raise Unreadable("Name a folder or a file.")
            self.session.save_as(Path(place.strip('"')))

        def saved(_: str) -> None:
            self.changed(f"Saved. The battle now lives in {shown(self.session.path)}")
            then()

        text = "Name a folder, or a new file. The battle goes on there, and the old file is kept."
        self.app.ask(
            Prompt("Save elsewhere", text, str(Path.home()), accept="Save", check=save), saved
        )

    def before_leaving(self, leave: Callable[[], object]) -> None:
        if not self.session.unsaved or self._saved_quietly():
            leave()
            return
        text = "The latest steps of this battle are not saved. If you leave now, they are lost."
        dialog = Confirm("Not saved", text, ["Save elsewhere", "Leave and lose them"], "Stay")
        self.app.ask(dialog, lambda answer: leave() if answer else self.save_elsewhere(leave))
