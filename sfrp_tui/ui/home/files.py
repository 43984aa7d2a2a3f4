"""My characters and other files, and the samples to start from."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sfrp_tui import rules
from sfrp_tui.core.command.names import new_name
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import SHEET, FileKind
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.text import fold
from sfrp_tui.storage import library
from sfrp_tui.storage.library import FileEntry
from sfrp_tui.ui.dialogs.confirm import Notice
from sfrp_tui.ui.dialogs.prompt import Prompt
from sfrp_tui.ui.home import pages
from sfrp_tui.ui.home.shelf import MAIN, Deed, Row, button, heading
from sfrp_tui.ui.systems import tools_for
from sfrp_tui.ui.widgets.actions import Offer
from sfrp_tui.ui.widgets.lines import BAD, QUIET, line

if TYPE_CHECKING:
    from sfrp_tui.ui.home.screen import HomeScreen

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


class Files:
    def __init__(self, home: "HomeScreen") -> None:
        self.home, self.app = home, home.tracker

    def characters(self) -> Iterator[Row]:
        first, *others = systems = [*map(rules.load, rules.names())]
        yield from self._new(first, first.files[0])
        yield button("Add a file", pages.words(_ADD), self.home.action_open_file)
        for offer in tools_for(first.name).extras(self.app, self.home.reveal_file):
            yield button(offer.label, pages.words(offer.help), offer.run, "›")
        for system in systems:
            title = "My characters" + f" for {system.title}" * (system in others)
            yield from self._under(title, system, library.my_files(system.files[0]))
        for system in systems:
            title = f"Samples for {system.title}"
            yield from self._under(title, system, library.sample_files(system.files[0]))

    def others(self) -> Iterator[Row]:
        system = self.home.system
        for kind in system.files[1:]:
            yield heading(kind.name.capitalize())
            yield from self._new(system, kind)
            for entry in (*library.my_files(kind), *library.sample_files(kind)):
                yield self._row(system, kind, entry)

    def offers(self) -> Iterator[Offer]:
        system = self.home.system
        for kind in system.files:
            edit = partial(self.edit, system, kind)
            if kind.name != SHEET:
                yield Offer(f"New {kind.name}", "Start a new file of them.", edit)
            for entry in library.my_files(kind):
                yield Offer(f"Edit {entry.name}", pages.about(entry), partial(edit, entry.path))

    def _new(self, system: AnySystem, kind: Kind) -> Iterator[Row]:
        if kind.name in tools_for(system.name).edits:
            sheet = kind.name == SHEET
            label = "New character" if sheet else f"New {kind.name}"
            text = _NEW_SHEET if sheet else _NEW_OTHER.format(kind.name)
            yield button(label, pages.words(text), partial(self.edit, system, kind))

    def _under(self, title: str, system: AnySystem, sheets: list[FileEntry[Any]]) -> Iterator[Row]:
        if sheets:
            yield heading(title)
            yield from (self._row(system, system.files[0], entry) for entry in sheets)

    def _row(self, system: AnySystem, kind: Kind, entry: FileEntry[Any]) -> Row:
        sheet = kind.name == SHEET
        tail = line(pages.about(entry), QUIET) if not sheet else ()
        return Row(
            entry.path,
            f"Sample {kind.name}" if entry.sample and not sheet else entry.name,
            pages.file_page(entry),
            [*self._deeds(system, kind, entry)],
            tail=tail if entry.usable else line(f"✗ {pages.about(entry)}", BAD),
        )

    def _deeds(self, system: AnySystem, kind: Kind, entry: FileEntry[Any]) -> Iterator[Deed]:
        copy = partial(self._copy, system, kind, entry)
        if entry.sample:
            yield Deed(MAIN, "Make it mine", copy)
        else:
            yield Deed(MAIN, "Edit", partial(self.edit, system, kind, entry.path))
        if kind.name == SHEET and entry.usable:
            yield Deed("fight", "Fight", partial(self.home.set_up, system.kinds[0], system, entry))
        if not entry.sample:
            yield Deed("duplicate", "Duplicate", copy)
            yield Deed("delete", "Delete", partial(self.home.delete, entry.name, entry.path))

    def edit(self, system: AnySystem, kind: Kind, path: Path | None = None) -> None:
        tools = tools_for(system.name)
        if kind.name in tools.edits or path is None:
            tools.edit(self.app, kind.name, path, self.home.reveal_file)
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
            self.home.reveal_file(made[-1])
            self.edit(system, kind, made[-1])

        name = entry.name if kind.name == SHEET else f"My {kind.name}"
        text = "The copy is yours to change. What is it called?"
        self.app.ask(Prompt("Make a copy", text, name, accept="Copy", check=copy), edit)
