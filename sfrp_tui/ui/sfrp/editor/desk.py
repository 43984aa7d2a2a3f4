"""The editor's layout and keys: a list of pages, the fields of one, and advice on them."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from sfrp_tui.core.errors import Problem
from sfrp_tui.core.text import clean, counted
from sfrp_tui.storage.editing import Address, Entry
from sfrp_tui.ui.dialogs.picker import Item, Picker
from sfrp_tui.ui.sfrp.editor.aside import aside, laid_out
from sfrp_tui.ui.sfrp.editor.caret import Caret
from sfrp_tui.ui.sfrp.editor.completion import all_options
from sfrp_tui.ui.sfrp.editor.draft import Draft
from sfrp_tui.ui.sfrp.editor.field import Option
from sfrp_tui.ui.sfrp.editor.form_view import FormView, mark_of
from sfrp_tui.ui.sfrp.editor.guide import Guide
from sfrp_tui.ui.sfrp.editor.list_view import PageList
from sfrp_tui.ui.sfrp.editor.outline import Part
from sfrp_tui.ui.sfrp.editor.typist import Typist
from sfrp_tui.ui.widgets.actions import ActionScreen, KeyBar
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import ALERT, BOLD, GOOD, QUIET, Line, Span, joined, line, spread
from sfrp_tui.ui.widgets.panel import Panel

_WIDE = 120
_MOVES = {"up": -1, "shift+tab": -1, "down": 1, "enter": 1}


class Desk(ActionScreen):
    DEFAULT_CSS = """
    Desk PageList { width: 20%; min-width: 22; max-width: 34; }
    Desk #form { height: 68%; max-height: 19; }
    Desk #advice { height: 1fr; }
    Desk #aside { width: 36%; }
    """

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft, self.typist = draft, Typist(draft)
        self.top, self.keys = Canvas(self._top_line, id="top"), KeyBar()
        self.pages, self.form = PageList(self.typist), FormView(self.typist)
        self.guide, self.aside = Guide(self.typist), Panel(id="aside")
        self.pages.click_picks = False

    def compose(self) -> ComposeResult:
        work = Horizontal(self.pages, Vertical(self.form, self.guide), self.aside, id="work")
        yield from (self.top, work, self.keys)

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        self.aside.display = self.app.size.width >= _WIDE
        self.form.shows_price = not self.aside.display
        self.show()

    def show(self) -> None:
        page, field = self.typist.page, self.typist.field
        noun = f"{page.part.noun.title()}: " if page.part and page.address else ""
        self.form.title = noun + page.title.removeprefix("+ ")
        self.form.stressed = bool(field)
        self.pages.update()
        if self.aside.display:
            self.aside.title, said = aside(self.draft, page)
            self.aside.show(partial(laid_out, said))
        for part in (self.top, self.form, self.guide, self.keys):
            part.redraw()

    def show_again(self) -> None:
        self.typist.refresh()
        self.show()

    def _top_line(self, width: int) -> list[Line]:
        draft, path = self.draft, self.draft.file.path
        name = draft.name or (clean(path.stem) if path else f"New {draft.outline.noun}")
        where = clean(path.name) if path else "a copy of a sample" * draft.file.from_sample
        left = (Span(name, BOLD), Span(f" · {where}" * bool(where), QUIET))
        shown = self.typist.settled(draft.remarks)
        mark, faults = mark_of(shown), sum(not remark.warning for remark in shown)
        count = counted(faults, "fault") if faults else counted(len(shown), "doubt")
        remarks = line(f"{mark.text} {count}", mark.ink, "screen.faults") if mark.text else ()
        state = line("saved", GOOD) if path else line("not saved yet", QUIET)
        state = line("● unsaved", ALERT, "screen.save") if draft.changed else state
        return [spread(left, (Span(" "), *joined((remarks, state))), width)]

    def on_key(self, event: events.Key) -> None:
        """No widget takes the focus, so that keys typed ahead all pass through here in order."""
        character = event.character if event.character and event.is_printable else ""
        in_list, key = not self.typist.field, event.key
        if self.is_active and (self._in_list(key) if in_list else self._in_form(key, character)):
            event.stop()
            event.prevent_default()
            self.show()

    def _in_list(self, key: str) -> bool:
        steps = {"up": -1, "down": 1, "home": -self.typist.place, "end": len(self.draft.pages)}
        if key in steps:
            self.action_turn(steps[key])
        elif key in ("enter", "tab", "right"):
            self.action_open()
        else:
            return False
        return True

    def _in_form(self, key: str, character: str) -> bool:
        if key in _MOVES:
            self.typist.move(_MOVES[key])
        elif key == "tab":
            self.typist.tab()
        elif key == "escape":
            self.action_to_list()
        else:
            return self.typist.press(key, character)
        return True

    def on_listing_highlighted(self, event: PageList.Highlighted) -> None:
        self.typist.turn_to(self.pages.places[event.index])
        self.show()

    def on_listing_picked(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        page = self.typist.page
        if page.part and not page.form:
            self.add(page.part)
        else:
            self.action_field(0)

    def action_field(self, index: int) -> None:
        field = self.typist.fields[index]
        if field == self.typist.field and field.choices:
            self.typist.press("space")
        else:
            self.typist.enter(field)
        self.show()

    def action_cursor(self, at: int) -> None:
        self.typist.put(Caret(self.typist.caret.text, at))
        self.show()

    def action_suggest(self, index: int) -> None:
        self.typist.suggest(index)
        self.show()

    def action_to_list(self) -> None:
        self.typist.enter(None)
        self.show()

    def action_turn(self, by: int) -> None:
        typing, self.form.top = self.typist.field, 0
        self.typist.turn_to(self.typist.place + by)
        if typing:
            self.typist.move(0)
        self.show()

    @property
    def options(self) -> list[Option]:
        return all_options(self.typist.field, self.draft) if self.typist.field else []

    def action_choose(self) -> None:
        options, field = self.options, self.typist.field

        def picked(index: int) -> None:
            self.typist.pick(options[index])
            self.show()

        items = [Item(option.text, option.help) for option in options]
        self.tracker.ask(Picker(field.label if field else "", items), picked)

    def add(self, part: Part, entry: Entry | None = None, under: Address = ()) -> None:
        try:
            self.typist.go_to(self.draft.add(part, entry or part.blank, under), "name")
        except Problem as problem:
            self.tracker.tell(str(problem), "warning")
        self.show()
