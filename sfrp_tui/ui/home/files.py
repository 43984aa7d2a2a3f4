"""My characters and other files, and the samples to start from."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from sfrp_tui import rules
from sfrp_tui.core.command.names import new_name
from sfrp_tui.core.errors import FileFault, Unreadable
from sfrp_tui.core.files.plan import SHEET, FileKind
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.text import clean, fold
from sfrp_tui.storage import documents, folders, library, recognising
from sfrp_tui.storage.library import FileEntry
from sfrp_tui.storage.naming import free_name
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.base_app import Offer
from sfrp_tui.ui.dialogs.confirm import Notice
from sfrp_tui.ui.dialogs.prompt import Prompt
from sfrp_tui.ui.home import pages
from sfrp_tui.ui.home.section import HomeSection, SetUp
from sfrp_tui.ui.home.shelf import MAIN, RowAction, ShelfRow, button, heading
from sfrp_tui.ui.paths import ask_for_file
from sfrp_tui.ui.systems import tools_for
from sfrp_tui.ui.widgets.lines import BAD, QUIET, line

Kind = FileKind[Any]

_NEW_SHEET = (
    "Make a character on screen. Only the name is needed at first: attacks, cards and abilities "
    "can come later.\n\nOr pick a sample below, and start from a copy of that."
)
_NEW_OTHER = "Start a new file of {}, to use in any battle. Or copy the samples and change them."
_ADD = (
    "Someone sent you a file, or you wrote one in a text editor? Add it here. The tracker keeps "
    "a copy, and the original stays where it is."
)


class Files(HomeSection):
    def characters(self) -> Iterator[ShelfRow]:
        first, *others = systems = [*map(rules.load, rules.names())]
        yield from self._new(first, first.files[0])
        yield button("Add a file", pages.words(_ADD), self.open_file)
        for offer in tools_for(first.name).extras(self.app, self.show_file):
            yield button(offer.label, pages.words(offer.help), offer.run, "›")
        for system in systems:
            title = f"My characters for {system.title}" if system in others else "My characters"
            yield from self._under(title, system, library.my_files(system.files[0]))
        for system in systems:
            title = f"Samples for {system.title}"
            yield from self._under(title, system, library.sample_files(system.files[0]))

    def others(self) -> Iterator[ShelfRow]:
        system = self.system
        for kind in system.files[1:]:
            yield heading(kind.name.capitalize())
            yield from self._new(system, kind)
            for entry in (*library.my_files(kind), *library.sample_files(kind)):
                yield self._row(system, kind, entry)

    def offers(self) -> Iterator[Offer]:
        system = self.system
        for kind in system.files:
            edit = partial(self.edit, system, kind)
            if kind.name != SHEET:
                yield Offer(f"New {kind.name}", "Start a new file of them.", edit)
            for entry in library.my_files(kind):
                yield Offer(f"Edit {entry.name}", pages.about(entry), partial(edit, entry.path))

    def _new(self, system: AnySystem, kind: Kind) -> Iterator[ShelfRow]:
        if kind.name in tools_for(system.name).edits:
            sheet = kind.name == SHEET
            label = "New character" if sheet else f"New {kind.name}"
            text = _NEW_SHEET if sheet else _NEW_OTHER.format(kind.name)
            yield button(label, pages.words(text), partial(self.edit, system, kind))

    def _under(
        self, title: str, system: AnySystem, sheets: list[FileEntry[Any]]
    ) -> Iterator[ShelfRow]:
        if sheets:
            yield heading(title)
            yield from (self._row(system, system.files[0], entry) for entry in sheets)

    def _row(self, system: AnySystem, kind: Kind, entry: FileEntry[Any]) -> ShelfRow:
        sheet = kind.name == SHEET
        tail = line(pages.about(entry), QUIET) if not sheet else ()
        return ShelfRow(
            entry.path,
            f"Sample {kind.name}" if entry.sample and not sheet else entry.name,
            pages.file_page(entry),
            [*self._actions(system, kind, entry)],
            tail=tail if entry.usable else line(f"✗ {pages.about(entry)}", BAD),
        )

    def _actions(self, system: AnySystem, kind: Kind, entry: FileEntry[Any]) -> Iterator[RowAction]:
        copy = partial(self._copy, system, kind, entry)
        if entry.sample:
            yield RowAction(MAIN, "Make it mine", copy)
        else:
            yield RowAction(MAIN, "Edit", partial(self.edit, system, kind, entry.path))
        if kind.name == SHEET and entry.usable:
            yield RowAction("fight", "Fight", lambda: self.post(SetUp(system, entry)))
        if not entry.sample:
            yield RowAction("duplicate", "Duplicate", copy)
            yield RowAction("delete", "Delete", partial(self.delete, entry.name, entry.path))

    def edit(self, system: AnySystem, kind: Kind, path: Path | None = None) -> None:
        tools = tools_for(system.name)
        if kind.name in tools.edits or path is None:
            tools.edit(self.app, kind.name, path, self.show_file)
            return
        text = (
            f"{system.title} has no editor on screen. Open this file in any text editor, such as "
            f"Notepad:\n\n{pages.place(path)}\n\nIf you make a slip, the list here shows where."
        )
        self.app.push_screen(Notice("Edit it as text", text))

    def _copy(self, system: AnySystem, kind: Kind, entry: FileEntry[Any]) -> None:
        made: list[Path] = []

        def copy(typed: str) -> None:
            name = new_name(typed, "copy")
            if fold(name) in (fold(each.name) for each in library.my_files(kind)):
                raise Unreadable(f"You have one named {name} already. Choose another name.")
            made.append(library.copy_file(entry.path, kind, name))

        def edit(_: str) -> None:
            self.show_file(made[-1])
            self.edit(system, kind, made[-1])

        name = free_name(entry.name, kind) if kind.name == SHEET else f"My {kind.name}"
        text = "The copy is yours to change. What is it called?"
        self.app.ask(Prompt("Make a copy", text, name, accept="Copy", check=copy), edit)

    def open_file(self) -> None:
        ask_for_file(self.app, "Open a battle or a sheet", self._taking, self.take_file)

    def take_file(self, path: Path) -> None:
        """Take in a file from elsewhere, whatever it is. The original is never touched."""
        self.app.attempt(lambda: self._taking(path)())

    def _taking(self, path: Path) -> Callable[[], object]:
        """What to do with the file. Raises a Problem if it is of no use."""
        if library.is_save(path):
            session = Session.open(path)
            own = session.path.parent == folders.battles().resolve()
            return lambda: self.play(session if own else library.open_copy(path))
        _, _, kind = recognising.recognise(str(path), rules.names())
        # One with faults is let in, since the editor is the place to mend them.
        if not kind.marker and not documents.name_in(path):
            raise FileFault(
                f"{clean(path.name)} is not a saved battle, and names no character. "
                "Choose a .toml file from this tracker."
            )
        own = path.resolve().parent == folders.mine(kind).resolve()
        return partial(self.show_file, path) if own else partial(self._copy_in, path, kind)

    def _copy_in(self, path: Path, kind: Kind) -> None:
        name = documents.name_in(path) if kind.name == SHEET else ""
        free = free_name(name, kind)
        self.show_file(library.copy_file(path, kind, free if free != name else ""))
        if free != name:
            self.app.tell(f"You have a character named {name} already, so this one is {free}.")
