"""The ways into the editor."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from sfrp_tui.core.errors import FileFault
from sfrp_tui.core.plan import FileKind
from sfrp_tui.rules.sfrp.system import SYSTEM
from sfrp_tui.storage.edited_file import EditedFile
from sfrp_tui.storage.editing import Entry
from sfrp_tui.ui.dialogs.confirm import Notice
from sfrp_tui.ui.sfrp.editor.draft import Draft
from sfrp_tui.ui.sfrp.editor.screen import EditorScreen
from sfrp_tui.ui.systems import Saved

if TYPE_CHECKING:
    from sfrp_tui.ui.app import TrackerApp

KINDS: dict[str, FileKind[Any]] = {kind.name: kind for kind in SYSTEM.files}


def edit(
    app: "TrackerApp", kind: str, path: Path | None = None, then: Saved | None = None
) -> EditorScreen | None:
    try:
        draft = Draft(EditedFile(KINDS[kind], path))
    except FileFault as fault:
        app.push_screen(Notice("It cannot be opened", str(fault)))
        return None
    screen = EditorScreen(draft, then)
    if not path:
        first = draft.outline.parts[0]
        named = Entry.of({"name": ""})
        draft.start(
            named if draft.outline.forms else Entry().with_rows(first.key, [Entry.of(first.blank)])
        )
        screen.typist.move(0)
    app.push_screen(screen)
    return screen
