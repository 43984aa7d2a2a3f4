"""Pasting from the forum, with what would be taken and what could not be read."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Button

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.text import clean_lines, shortened
from sfrp_tui.rules.sfrp.forum.sheet.outline import NO_PLACE, NO_STORY
from sfrp_tui.rules.sfrp.forum.sheet.reading import Unread, read_forum_sheet
from sfrp_tui.storage.editing import TomlTable
from sfrp_tui.ui.dialogs.base import AcceptDialog, buttons
from sfrp_tui.ui.sfrp.editor.draft import FileDraft
from sfrp_tui.ui.sfrp.editor.merging import Merger
from sfrp_tui.ui.widgets.lines import ALERT, BAD, BOLD, GOOD, QUIET, Line, Span, line, wrapped
from sfrp_tui.ui.widgets.panel import Panel
from sfrp_tui.ui.widgets.text_box import TextBox

_INVITATION = (
    "Paste a whole character sheet, or some entries, as they stand on the forum. BBCode may stay "
    "in. What would be taken shows here first."
)
_ONLY_WORDS = {"name", "text", "remind"}
_TO_ENFORCE = "For the tracker to apply one, open it and fill in its modifiers or immunities."


def _unread_lines(unread: Sequence[Unread]) -> list[Line]:
    """What needs a look comes first. The story would bury it, so that is only listed."""
    story = [each for each in unread if each.why in (NO_PLACE, NO_STORY)]
    rows: list[Line] = [(Span("! ", ALERT), Span(str(e))) for e in unread if e not in story]
    if story:
        rows.append(line("No stat, attack, card or ability was seen in:"))
    return rows + [line(f"· {shortened(each.text)}", QUIET) for each in story]


class PasteArea(TextBox):
    def on_paste(self, event: events.Paste) -> None:
        event.text = clean_lines(event.text[: limits.PASTE_LENGTH + 1])
        # So that Enter imports it. Shift+Tab comes back to the text.
        self.call_after_refresh(self.screen.focus_next)


class ImportDialog(AcceptDialog[TomlTable]):
    """Hands back the draft's file with the text taken in."""

    BINDINGS: ClassVar[list[BindingType]] = [("ctrl+s", "accept")]
    HINT = "Tab text or buttons · PgUp PgDn scroll · Esc goes back"
    DEFAULT_CSS = """
    ImportDialog PasteArea { height: 2fr; min-height: 4; background: $panel; }
    ImportDialog #taken { height: 3fr; margin-top: 1; }
    """

    def __init__(self, draft: FileDraft, text: str = "", *, cards: bool = False) -> None:
        super().__init__("Import from the forum")
        self.draft, self.cards, self.merged = draft, cards, draft.root
        self.area = PasteArea(clean_lines(text[: limits.PASTE_LENGTH + 1]), "Paste here")
        self.taken = Panel(id="taken", boxed=False)
        self.unread: Sequence[Line] = ()

    def parts(self) -> ComposeResult:
        yield from (self.area, self.taken, buttons(["Import", "Cancel"]))

    def on_mount(self) -> None:
        box = self.query_one("#box").styles
        box.width, box.height, box.max_height = 100, "100%", 40
        self.on_text_area_changed()
        (self.query(Button).first() if self.area.text else self.area).focus()

    def on_text_area_changed(self) -> None:
        try:
            said = self._read() if self.area.text.strip() else [line(_INVITATION, QUIET)]
        except Problem as problem:
            said = [line(f"✗ {problem}", BAD)]
        self.taken.present("", lambda width: [r for s in said for r in wrapped(s, width, 2)])

    def _read(self) -> list[Line]:
        self.merged, merger = self.draft.root, Merger(self.draft.root)
        imported = read_forum_sheet(self.area.text, cards=self.cards)
        merger.take(self.draft.outline, imported.values)
        self.merged = merger.root
        self.unread = _unread_lines(imported.unread[: limits.LIST_LENGTH])
        parts = (
            ("Adds", merger.added, GOOD),
            ("Replaces", merger.replaced, ALERT),
            ("Leaves out, as this file holds only cards", merger.left_out, ALERT),
        )
        said: list[Line] = [
            (Span(f"{verb}: ", f"{BOLD} {ink}"), Span(f"{', '.join(names)}."))
            for verb, names, ink in parts
            if names
        ]
        abilities = imported.values.get("abilities", ())
        if words_only := [each["name"] for each in abilities if each.keys() <= _ONLY_WORDS]:
            names = Span(f"{', '.join(words_only)}. {_TO_ENFORCE}")
            said.append((Span("Kept as text, and not enforced: ", f"{BOLD} {ALERT}"), names))
        heading = f"Not read, or in doubt ({len(imported.unread)}):"
        rest = [line(heading, f"{BOLD} {ALERT}"), *self.unread] if self.unread else []
        return [*(said or [line("Nothing new was found in it.", ALERT)]), *rest]

    def action_accept(self) -> None:
        if self.area.text.strip() and self.merged != self.draft.root:
            self.answer(self.merged)
        else:
            self.area.focus()
