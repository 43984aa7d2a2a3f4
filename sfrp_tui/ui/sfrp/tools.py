"""Where the shared screens meet this folder. Each screen is imported when it is asked for."""

from pathlib import Path
from typing import TYPE_CHECKING

from sfrp_tui.core.plan import SHEET
from sfrp_tui.ui.systems import Saved, Tools

if TYPE_CHECKING:
    from sfrp_tui.ui.app import TrackerApp


class SfrpTools(Tools):
    edits = (SHEET, "cards", "viruses")

    def edit(
        self, app: "TrackerApp", kind: str, path: Path | None = None, then: Saved | None = None
    ) -> None:
        from sfrp_tui.ui.sfrp.editor import opening

        opening.edit(app, kind, path, then)


TOOLS = SfrpTools()
