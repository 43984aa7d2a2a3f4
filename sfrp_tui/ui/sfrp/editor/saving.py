"""Saving a draft, with a question wherever something could be lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.message import Message

from sfrp_tui.core.errors import FileFault
from sfrp_tui.core.text import counted, fold
from sfrp_tui.storage import disk
from sfrp_tui.storage.editing import TomlTable
from sfrp_tui.storage.errors import Conflict
from sfrp_tui.storage.naming import free_name
from sfrp_tui.ui.base_app import BaseApp
from sfrp_tui.ui.dialogs.confirm import Notice
from sfrp_tui.ui.sfrp.editor.draft import DraftChanged, FileDraft
from sfrp_tui.ui.sfrp.editor.outline import name_of

Then = Callable[[], object]


class Saver:
    def __init__(self, app: BaseApp, draft: FileDraft, post: Callable[[Message], object]) -> None:
        self.app, self.draft, self.file, self.post = app, draft, draft.file, post
        self.saved_at: Path | None = None

    def save(self, then: Then = lambda: None, *, copy: bool = False) -> None:
        write = partial(self._write, then, copy=copy)
        if not (faults := self.draft.faults):
            write()
            return
        text = (
            f"It has {counted(len(faults), 'fault')}, so no battle can use it yet. "
            f"{faults[0].message}\nF8 lists the faults and takes you to each."
        )
        self.app.confirm("Save it unfinished?", text, {"Save anyway": write}, "Keep editing")

    def before_leaving(self, leave: Then) -> None:
        if not self.draft.changed:
            leave()
            return
        text = f"This {self.draft.outline.noun} has changes that are not saved."
        answers: dict[str, Then] = {"Save": partial(self.save, leave), "Discard them": leave}
        self.app.confirm("Save before closing?", text, answers, "Keep editing")

    def _write(self, then: Then, *, copy: bool = False, overwrite: bool = False) -> None:
        root, name, file = self.draft.root, self.draft.name, self.file
        renamed = not file.path or fold(name) != fold(name_of(file.saved))
        free = free_name(name, file.kind, None if copy else file.path) if copy or renamed else name
        if free != name:
            root = root.put("name", free)
        write = partial(self._write_as, root, then, copy=copy, overwrite=overwrite)
        if free == name or copy:
            write()
        else:
            text = f"You have a {self.draft.outline.noun} named {name} already."
            self.app.confirm("That name is taken", text, {f"Save as {free}": write}, "Keep editing")

    def _write_as(self, root: TomlTable, then: Then, *, copy: bool, overwrite: bool) -> None:
        name = name_of(root) or f"my {self.file.kind.name}"
        try:
            if copy:
                path = self.file.save_as_new(root, name)
            elif self.draft.outdated and not overwrite:
                raise Conflict("Its file was changed after these changes were made.")
            else:
                path = self.file.save(root, name, overwrite=overwrite)
        except Conflict as conflict:
            answers: dict[str, Then] = {
                "Save mine as a copy": partial(self._write, then, copy=True),
                "Overwrite it": partial(self._write, then, overwrite=True),
                "Load it": self._reload,
            }
            self.app.confirm("The file has changed", f"{conflict} Nothing has been saved.", answers)
        except FileFault as fault:
            again = partial(self._write, then, copy=True)
            elsewhere: dict[str, Then] = (
                {"Save a copy in my folder": again} if self.file.path else {}
            )
            self.app.confirm(
                "Not saved", f"{fault}\nYour changes are still here.", elsewhere, "Back"
            )
        else:
            self.saved_at = path
            self.draft.start(root)
            self.post(DraftChanged())
            if copy:
                self.app.tell(f"Saved as {name}, in {disk.shown(path)}")
            then()

    def _reload(self) -> None:
        try:
            self.file.reload()
        except FileFault as fault:
            self.app.push_screen(Notice("Not loaded", str(fault)))
            return
        self.draft.change(self.file.saved)
        self.draft.start(self.file.saved)
        self.post(DraftChanged())
        self.app.tell("Loaded. Ctrl+Z brings back your own version.")
