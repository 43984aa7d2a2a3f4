"""The ways into the editor and the workshop."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sfrp_tui.core.errors import FileFault
from sfrp_tui.core.files.plan import SHEET
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.rules.sfrp.notation.writing import values_of
from sfrp_tui.rules.sfrp.workshop.bench import Bench
from sfrp_tui.storage import editing, library
from sfrp_tui.storage.edited_file import EditedFile
from sfrp_tui.storage.editing import TomlTable
from sfrp_tui.storage.unsaved import Spare, Work
from sfrp_tui.ui.base_app import BaseApp
from sfrp_tui.ui.dialogs.confirm import Notice
from sfrp_tui.ui.dialogs.picker import Item, Picker
from sfrp_tui.ui.sfrp.editor.draft import FileDraft
from sfrp_tui.ui.sfrp.editor.merging import entry_of
from sfrp_tui.ui.sfrp.editor.outline import ATTACKS, KINDS
from sfrp_tui.ui.sfrp.editor.screen import EditorScreen
from sfrp_tui.ui.sfrp.workshop.screen import WorkshopScreen, kept_bench
from sfrp_tui.ui.systems import Saved


def edit(
    app: BaseApp, kind: str, path: Path | None = None, then: Saved | None = None
) -> EditorScreen | None:
    try:
        draft = FileDraft(EditedFile(KINDS[kind], path))
    except FileFault as fault:
        app.push_screen(Notice("It cannot be opened", str(fault)))
        return None
    screen = EditorScreen(draft, then)
    if not path:
        first = draft.outline.parts[0]
        named = TomlTable.of({"name": ""})
        draft.start(
            named
            if draft.outline.forms
            else TomlTable().with_rows(first.key, [TomlTable.of(first.blank)])
        )
        screen.cursor.move(0)
    app.push_screen(screen)
    return screen


def import_sheet(app: BaseApp, text: str = "", then: Saved | None = None) -> None:
    if screen := edit(app, SHEET, None, then):
        screen.call_later(screen.exchange.take_in, text)


def edit_copy(app: BaseApp, sheet: Sheet, then: Saved | None = None) -> None:
    """Edit a sheet that has no file. Saving makes one."""
    draft = FileDraft(EditedFile(KINDS[SHEET]))
    draft.start(entry_of(values_of(sheet)))
    app.push_screen(EditorScreen(draft, then))


def take_up(app: BaseApp, work: Work, spare: Spare) -> None:
    """Raises a Problem if the copy cannot be read."""
    if work.kind not in KINDS:
        adding = partial(_add_attack, app, None)
        app.push_screen(WorkshopScreen(kept_bench(spare), add_to_sheet=adding, spare=spare))
        return
    try:
        file = EditedFile(KINDS[work.kind], Path(work.origin) if work.origin else None)
    except FileFault:  # It has gone, so saving makes a new one.
        file = EditedFile(KINDS[work.kind])
    draft = FileDraft(file)
    draft.change(editing.parse(spare.text()))
    draft.base = work.base
    app.push_screen(EditorScreen(draft, spare=spare))


def open_workshop(app: BaseApp, then: Saved | None = None) -> None:
    app.push_screen(WorkshopScreen(Bench.new(), add_to_sheet=partial(_add_attack, app, then)))


def _add_attack(
    app: BaseApp, then: Saved | None, attack: Attack, kept: Callable[[], object]
) -> None:
    """Ask which sheet it is for, and open that with the attack added but not yet saved."""
    sheets = library.my_files(KINDS[SHEET])

    def saved(path: Path) -> None:
        kept()
        if then:
            then(path)

    def picked(index: int) -> None:
        path = sheets[index].path if index < len(sheets) else None
        if screen := edit(app, SHEET, path, saved):
            screen.call_later(screen.add, ATTACKS, TomlTable.of(values_of(attack)))

    items = [*(Item(each.name, each.path.name) for each in sheets), Item("A new character")]
    app.ask(Picker("Whose attack is it?", items), picked)
