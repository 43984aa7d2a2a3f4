"""A box for the post, and beneath it what the tracker makes of that."""

from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.timer import Timer
from textual.widgets import Button

from sfrp_tui.core import limits
from sfrp_tui.core.battle.battle import Battle, Result
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.paste.escaping import GAP
from sfrp_tui.core.paste.markup import without_tags
from sfrp_tui.core.paste.paste import paste
from sfrp_tui.core.text import clean
from sfrp_tui.core.view.pasted import PostId, Question, WhosePost
from sfrp_tui.storage.clipboard import from_clipboard
from sfrp_tui.ui.dialogs.base import Dialog, buttons
from sfrp_tui.ui.dialogs.confirm import Confirm
from sfrp_tui.ui.paste.account import account_lines
from sfrp_tui.ui.widgets.lines import BAD, QUIET, paragraphs
from sfrp_tui.ui.widgets.panel import Panel
from sfrp_tui.ui.widgets.text_box import TextBox

_PAUSE = 0.25  # Seconds after a key before the text is read again.
_ENOUGH = 30  # Letters, to know a line by.
_HOW = (
    "Copy your opponent's whole post, story and all, and paste it above: Ctrl+V, Ctrl+Shift+V, "
    "Cmd+V or a right click, as your terminal has it.\n"
    "Nothing changes until you have seen what was found and agreed to it."
)
_ACCEPT, _CLIPBOARD, _CANCEL = range(3)


class Accepted(NamedTuple):
    result: Result
    text: str


def shown_safely(text: str) -> str:
    """Without terminal controls, but with its lines and the marks that a Summary is read by."""
    return "\n".join(GAP.join(map(clean, line.split(GAP))) for line in text.splitlines())


def _row_of(doubt: Question, text: str) -> int | None:
    """The row of the post that a doubt is about. Its tags and marks may differ."""
    quoted = _letters(doubt.quote.partition("\n")[0])[:_ENOUGH]
    rows = [at for at, row in enumerate(text.split("\n")) if quoted and quoted in _letters(row)]
    return rows[-1] if rows else None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, without_tags(text)))


class PostBox(TextBox):
    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()  # The dialog takes it, wherever the focus is.


class PasteDialog(Dialog[Accepted]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "app.focus_previous"),
        Binding("right", "app.focus_next"),
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "page(-1)", priority=True),
        Binding("pagedown", "page(1)", priority=True),
        Binding("ctrl+v", "clipboard", priority=True),
    ]
    HINT = "Tab moves · PgUp PgDn scroll · Enter confirms · Esc goes back"
    CSS = """
    PasteDialog #box { width: 120; height: 100%; max-height: 44; padding: 0 1; }
    PasteDialog PostBox { height: 25%; min-height: 3; padding: 0 1; background: $panel; }
    PasteDialog PostBox:focus { background: $primary 18%; }
    PasteDialog #account { height: 1fr; margin: 1 1 0 1; }
    PasteDialog #buttons { margin: 0; }
    """

    def __init__(self, battle: Battle, text: str) -> None:
        super().__init__("Paste a post")
        self.battle, self.first_text = battle, text
        self.box = PostBox(placeholder="Their post")
        self.account = Panel(boxed=False, id="account")
        self.poster = ""
        self.is_edit = False  # The player has said so.
        self._possible_edit: PostId | None = None
        self.result: Result | None = None
        self._read_text: str | None = None
        self._timer: Timer | None = None

    def parts(self) -> ComposeResult:
        yield from (self.box, self.account, buttons(["Take it in", "From the clipboard", "Cancel"]))

    def on_mount(self) -> None:
        self._put(self.first_text)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self._put(event.text)

    def action_clipboard(self) -> None:
        if text := from_clipboard():
            self._put(text)
        else:
            self._say(f"The clipboard is empty, or cannot be reached from here.\n{_HOW}", QUIET)

    def _put(self, text: str) -> None:
        """A paste goes in at the cursor, so the parts of a split Summary can follow each other."""
        if len(text) + len(self.box.text) > limits.PASTE_LENGTH:
            self._say(f"✗ That is too long. Keep it to {limits.PASTE_LENGTH:,} characters.", BAD)
            self._offer(None)
            return
        if text:  # What was said of one text is not said of the next.
            self.is_edit = False
        safe = shown_safely(text)
        whole_lines = "\n" in safe or (safe and not self.box.has_focus)
        if whole_lines and self.box.selection.is_empty and self.box.cursor_location[1]:
            safe = f"\n{safe}"
        self.box.move_cursor(self.box.replace(safe, *self.box.selection).end_location)
        self._read(asking=True)
        (self._button(_ACCEPT) if self.result or self._possible_edit else self.box).focus()

    def on_text_area_changed(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self.set_timer(_PAUSE, self._read_if_changed)

    def _read_if_changed(self) -> None:
        if self.box.text != self._read_text:
            self._read(asking=False)

    def _read(self, *, asking: bool) -> None:
        self._read_text = text = self.box.text
        self._possible_edit = None
        self._offer(None)
        if not text.strip():
            self._say(_HOW, QUIET)
            return
        try:
            found = paste(self.battle, text, self.poster, edit=self.is_edit)
        except Problem as problem:
            self._say(f"✗ {problem}", BAD)
            if isinstance(problem, WhosePost) and asking:
                self._ask_whose(problem.candidates)
            return
        self.account.present("", lambda width: [*account_lines(found, width)])
        self._offer(found.result, corrects=found.corrects)
        self._possible_edit = next(iter(found.possible_edits), None)
        if asking and self._possible_edit:
            self._ask_if_edit(self._possible_edit)
        elif asking and found.questions and (row := _row_of(found.questions[0], text)) is not None:
            self.box.move_cursor((row, len(self.box.document[row])), center=True)

    def _ask_if_edit(self, post: PostId) -> None:
        def answered(position: int | None) -> None:
            if position is not None:
                self.is_edit = True
                self._put("")

        text = (
            f"{post} is already in this battle, and this text differs from it.\n"
            "If they have edited that post, you will see what the correction changes before it is "
            "made. If it is a new post, finish your own, and give theirs its turn in its title."
        )
        answers, cancel = ["Yes, it is an edit"], "No, change nothing"
        question = Confirm("Did they edit their post?", text, answers, cancel, risky=True)
        self.app.push_screen(question, answered)

    def _ask_whose(self, names: tuple[str, ...]) -> None:
        from sfrp_tui.ui.dialogs.picker import Item, Picker

        def picked(index: int | None) -> None:
            if index is not None:
                self.poster = names[index]
                self._put("")

        self.app.push_screen(Picker("Whose post is it?", [Item(name) for name in names]), picked)

    def _say(self, text: str, ink: str) -> None:
        self.account.present("", lambda width: paragraphs(text, width, ink))

    def _offer(self, result: Result | None, *, corrects: bool = False) -> None:
        self.result = result
        self._button(_ACCEPT).label = "Make the correction" if corrects else "Take it in"
        self._button(_ACCEPT).refresh(layout=True)

    def _button(self, position: int) -> Button:
        return self.query(Button)[position]

    def on_button_pressed(self, event: Button.Pressed) -> None:
        position = int(event.button.name or 0)
        if position == _CLIPBOARD:
            self.action_clipboard()
        elif position == _CANCEL:
            self.action_cancel()
        elif self.result and self.box.text == self._read_text:
            self.answer(Accepted(self.result, self.box.text))
        else:  # What would be taken in has not been seen yet.
            self._read(asking=True)
            if not (self.result or self._possible_edit):
                self.box.focus()

    def action_move(self, rows: int) -> None:
        self.account.action_move(rows)

    def action_page(self, pages: int) -> None:
        self.account.action_page(pages)
