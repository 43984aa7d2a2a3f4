"""The editor: its keys, and all that can be done to the file and its entries."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from sfrp_tui.core.errors import Problem
from sfrp_tui.core.text import clean, counted, shortened
from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.storage.editing import Address, TomlTable
from sfrp_tui.storage.unsaved import Spare
from sfrp_tui.ui.base_app import Offer
from sfrp_tui.ui.dialogs.help import Reader, Topic
from sfrp_tui.ui.dialogs.picker import Item, Picker
from sfrp_tui.ui.screens import Action, ActionScreen, KeyBar
from sfrp_tui.ui.sfrp.editor.aside import aside, laid_out
from sfrp_tui.ui.sfrp.editor.caret import Caret
from sfrp_tui.ui.sfrp.editor.completion import all_options
from sfrp_tui.ui.sfrp.editor.cursor import Cursor
from sfrp_tui.ui.sfrp.editor.draft import FileDraft, Remark
from sfrp_tui.ui.sfrp.editor.exchange import AddEntry, Exchange
from sfrp_tui.ui.sfrp.editor.forms import Suggestion
from sfrp_tui.ui.sfrp.editor.outline import CARDS, VIRUSES, Part
from sfrp_tui.ui.sfrp.editor.panels import FormView, Guide, PageList, mark_of
from sfrp_tui.ui.sfrp.editor.saving import Saver
from sfrp_tui.ui.systems import Saved
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import ALERT, BOLD, GOOD, QUIET, Line, Span, joined, line, spread
from sfrp_tui.ui.widgets.panel import Panel


def _for_the_forum(screen: "EditorScreen") -> bool:
    return VIRUSES not in screen.draft.outline.parts


def _is_strike(screen: "EditorScreen") -> bool:
    return isinstance(screen.draft.subject(screen.cursor.page), Attack)


ACTIONS = (
    Action("save", "Save", "Write it to your folder.", "ctrl+s,f2", "Save"),
    Action(
        "to_list", "Back to the list", "Leave the fields.", "escape", "List", when="cursor.field"
    ),
    Action(
        "close",
        "Close",
        "From the list. It asks about unsaved changes.",
        "escape",
        "Close",
        when=lambda screen: not screen.cursor.field,
    ),
    Action("add", "Add", "A new attack, card, ability, status or virus.", "ctrl+n", "Add"),
    Action("choose", "List the choices", "All that the field takes.", "f4", when="options"),
    Action(
        "faults",
        "Faults",
        "List them all, and go to one.",
        "f8",
        "Faults",
        when="draft.remarks",
        spare=True,
    ),
    Action(
        "import",
        "Import from the forum",
        "Paste a whole sheet or some entries.",
        "f3",
        "Import",
        spare=True,
        when=_for_the_forum,
    ),
    Action(
        "export",
        "Copy as BBCode",
        "All of it, ready to post.",
        "f6",
        "BBCode",
        spare=True,
        when=_for_the_forum,
    ),
    Action("export_entry", "Copy this entry as BBCode", "One attack or card.", when=_is_strike),
    Action(
        "unread", "What the import could not read", "To type in by hand.", when="exchange.unread"
    ),
    Action("aside", "Price or preview", "An attack's ledger, or the sheet as it would post.", "f5"),
    Action(
        "workshop",
        "Attack workshop",
        "Rework this attack by the price list, or build a new one.",
        "f9",
        "Workshop",
        spare=True,
        when="draft.outline.forms",
    ),
    Action("undo", "Undo", "Take back the last change.", "ctrl+z"),
    Action("redo", "Redo", "Make it again.", "ctrl+y"),
    Action(
        "duplicate", "Duplicate", "Add a copy of this entry.", "ctrl+d", when="cursor.page.address"
    ),
    Action(
        "remove",
        "Remove",
        "Take out the entry chosen in the list.",
        "delete",
        when="cursor.page.address",
    ),
    Action(
        "shift(-1)", "Move up", "Put this entry earlier.", "shift+up", when="cursor.page.address"
    ),
    Action(
        "shift(1)", "Move down", "Put this entry later.", "shift+down", when="cursor.page.address"
    ),
    Action("turn(-1)", "Previous page", "The one above in the list.", "pageup"),
    Action("turn(1)", "Next page", "The one below in the list.", "pagedown"),
    Action("save_copy", "Save as a copy", "Go on in a new file, and leave the old one."),
)

HELP = Topic(
    "The editor",
    "Choose a page in the list, press Enter, and type. A field left empty has the faint value "
    "that it shows. ✗ marks a fault, which keeps the file out of battles until it is put right, "
    "and ! marks a doubt. Saving never changes a battle that has begun.",
    (
        ("↑ ↓ Enter", "Go from field to field."),
        ("Tab", "Finish a level, trait or effect. Press it again for the next suggestion."),
        ("← → Space", "Change a field that holds one of a few choices."),
        ("2 cd", "Type an effect's number first, and Tab makes it [2-Turn CD]."),
        ("Ctrl+W, Ctrl+U", "Erase the word, or everything, before the cursor."),
    ),
)


_WIDE = 120
_MOVES = {"up": -1, "shift+tab": -1, "down": 1, "enter": 1}


class EditorScreen(ActionScreen):
    ACTIONS = ACTIONS
    TOPICS = (HELP,)
    DEFAULT_CSS = """
    EditorScreen PageList { width: 20%; min-width: 22; max-width: 34; }
    EditorScreen #form { height: 68%; max-height: 19; }
    EditorScreen #advice { height: 1fr; }
    EditorScreen #aside { width: 36%; }
    """

    def __init__(
        self, draft: FileDraft, then: Saved | None = None, spare: Spare | None = None
    ) -> None:
        super().__init__(spare)
        self.draft, self.cursor = draft, Cursor(draft)
        self.top, self.keys = Canvas(self._top_line, id="top"), KeyBar()
        self.pages, self.form = PageList(self.cursor), FormView(self.cursor)
        self.guide, self.aside = Guide(self.cursor), Panel(id="aside")
        self.pages.click_picks = False
        self.then = then
        self.saver = Saver(self.tracker, draft, self.post_message)
        self.exchange = Exchange(self.tracker, self.cursor, self.post_message)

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
        page, field = self.cursor.page, self.cursor.field
        noun = f"{page.part.noun.title()}: " if page.part and page.address else ""
        self.form.title = noun + page.title
        self.form.stressed = bool(field)
        self.pages.update()
        self.draft.keep_in(self.spare)
        if self.aside.display:
            self.aside.title, said = aside(self.draft, page)
            self.aside.show(partial(laid_out, said))
        for part in (self.top, self.form, self.guide, self.keys):
            part.redraw()

    def on_draft_changed(self) -> None:
        self.cursor.refresh()
        self.show()

    def on_add_entry(self, message: AddEntry) -> None:
        self.add(message.part, message.entry)

    def _top_line(self, width: int) -> list[Line]:
        draft, path = self.draft, self.draft.file.path
        name = draft.name or (clean(path.stem) if path else f"New {draft.outline.noun}")
        where = (
            clean(path.name) if path else ("a copy of a sample" if draft.file.from_sample else "")
        )
        left = (Span(name, BOLD), Span(f" · {where}" if where else "", QUIET))
        shown = self.cursor.settled(draft.remarks)
        mark, faults = mark_of(shown), sum(not remark.warning for remark in shown)
        count = counted(faults, "fault") if faults else counted(len(shown), "doubt")
        remarks = line(f"{mark.text} {count}", mark.ink, "screen.faults") if mark.text else ()
        state = line("saved", GOOD) if path else line("not saved yet", QUIET)
        state = line("● unsaved", ALERT, "screen.save") if draft.changed else state
        return [spread(left, (Span(" "), *joined((remarks, state))), width)]

    def on_key(self, event: events.Key) -> None:
        """No widget takes the focus, so that keys typed ahead all pass through here in order."""
        character = event.character if event.character and event.is_printable else ""
        in_list, key = not self.cursor.field, event.key
        if self.is_active and (self._in_list(key) if in_list else self._in_form(key, character)):
            event.stop()
            event.prevent_default()
            self.show()

    def _in_list(self, key: str) -> bool:
        steps = {"up": -1, "down": 1, "home": -self.cursor.place, "end": len(self.draft.pages)}
        if key in steps:
            self.action_turn(steps[key])
        elif key in ("enter", "tab", "right"):
            self.action_open()
        else:
            return False
        return True

    def _in_form(self, key: str, character: str) -> bool:
        if key in _MOVES:
            self.cursor.move(_MOVES[key])
        elif key == "tab":
            self.cursor.tab()
        elif key == "escape":
            self.action_to_list()
        else:
            return self.cursor.press(key, character)
        return True

    def on_listing_highlighted(self, event: PageList.Highlighted) -> None:
        self.cursor.turn_to(self.pages.places[event.index])
        self.show()

    def on_listing_picked(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        page = self.cursor.page
        if page.part and not page.form:
            self.add(page.part)
        else:
            self.action_field(0)

    def action_field(self, index: int) -> None:
        field = self.cursor.fields[index]
        if field == self.cursor.field and field.choices:
            self.cursor.press("space")
        else:
            self.cursor.enter(field)
        self.show()

    def action_cursor(self, at: int) -> None:
        self.cursor.put(Caret(self.cursor.caret.text, at))
        self.show()

    def action_suggest(self, index: int) -> None:
        self.cursor.suggest(index)
        self.show()

    def action_to_list(self) -> None:
        self.cursor.enter(None)
        self.show()

    def action_turn(self, by: int) -> None:
        typing, self.form.top = self.cursor.field, 0
        self.cursor.turn_to(self.cursor.place + by)
        if typing:
            self.cursor.move(0)
        self.show()

    @property
    def options(self) -> list[Suggestion]:
        return all_options(self.cursor.field, self.draft) if self.cursor.field else []

    def action_choose(self) -> None:
        options, field = self.options, self.cursor.field

        def picked(index: int) -> None:
            self.cursor.pick(options[index])
            self.show()

        items = [Item(option.text, option.help) for option in options]
        self.tracker.ask(Picker(field.label if field else "", items), picked)

    def add(self, part: Part, entry: TomlTable | None = None, under: Address = ()) -> None:
        try:
            self.cursor.go_to(self.draft.add(part, entry or part.blank, under), "name")
        except Problem as problem:
            self.tracker.tell(str(problem), "warning")
        self.show()

    def on_paste(self, event: events.Paste) -> None:
        field, several = self.cursor.field, len(event.text.strip().splitlines()) > 1
        if self.can("import") and (not field or (several and field.shape != "text")):
            self.exchange.take_in(event.text)
        elif field:
            self.cursor.insert(clean(event.text.strip("\r\n")))
            self.show()

    def additions(self) -> list[Offer]:
        offers = [
            Offer(f"New {p.noun}", p.help, partial(self.add, p)) for p in self.draft.outline.parts
        ]
        owner = self.cursor.page.address[:1]
        for part in (inner for p in self.draft.outline.parts if owner for inner in p.parts[:1]):
            offers.append(
                Offer(f"New {part.noun}", part.help, partial(self.add, part, None, owner))
            )
        if CARDS in self.draft.outline.parts:
            about = "Copy one from your card files into the folder."
            offers.insert(2, Offer("A card that I own", about, self.exchange.pick_card))
        return offers

    def offers(self) -> Sequence[Offer]:
        return self.additions()

    def action_add(self) -> None:
        self.tracker.pick_offer("Add", self.additions())

    def action_duplicate(self) -> None:
        if (page := self.cursor.page).part:
            self.add(page.part, page.entry.bare(), page.address[:-1])

    def action_remove(self) -> None:
        page = self.cursor.page
        self.draft.remove(page.address)
        self.cursor.turn_to(self.cursor.place)
        self.show()
        self.tracker.tell(f"Removed {page.title}. Ctrl+Z brings it back.")

    def action_shift(self, by: int) -> None:
        if address := self.cursor.page.address:
            self.cursor.go_to(self.draft.move(address, by))
            self.show()

    def action_undo(self, back: bool = True) -> None:
        before = self.draft.root
        if self.draft.step(back=back):
            self.cursor.follow(before)
        else:
            self.tracker.tell(f"There is nothing to {'undo' if back else 'redo'}.")
        self.on_draft_changed()

    def action_redo(self) -> None:
        self.action_undo(back=False)

    def action_faults(self) -> None:
        """Picking a fault leads to its cure."""
        draft, places = self.draft, {}
        for page in draft.pages:
            labels = {field.key: field.label for field in draft.fields(page)}
            for remark in draft.remarks_on(page):
                places[remark] = f"{shortened(page.title, 24)}, {labels[remark.key]}"

        def go_to(remark: Remark) -> None:
            self.cursor.go_to(remark.address, remark.key)
            self.on_draft_changed()

        def set_aside() -> None:
            draft.change(draft.root.strays_as_comments())
            self.on_draft_changed()

        offers = [
            Offer(
                f"{mark_of([each]).text} {places.get(each, 'The file')}",
                each.message,
                partial(go_to, each),
            )
            for each in draft.remarks
        ]
        if strays := [shortened(clean(text), 30) for text in draft.root.strays()]:
            about = f"They stay in the file, as comments: {' / '.join(strays)}"
            offers.insert(0, Offer("Set aside the unreadable lines", about, set_aside))
        self.tracker.pick_offer("Faults and doubts", offers)

    def action_aside(self) -> None:
        title, said = aside(self.draft, self.cursor.page)
        self.app.push_screen(Reader(title, partial(laid_out, said)))

    def action_workshop(self) -> None:
        self.exchange.open_workshop()

    def action_import(self) -> None:
        self.exchange.take_in()

    def action_unread(self) -> None:
        self.exchange.show_unread()

    def action_export(self) -> None:
        self.exchange.copy_all()

    def action_export_entry(self) -> None:
        self.exchange.copy_entry()

    def action_save(self) -> None:
        self.saver.save()

    def action_save_copy(self) -> None:
        self.saver.save(copy=True)

    def before_leaving(self, leave: Callable[[], object]) -> None:
        self.saver.before_leaving(leave)

    def action_close(self) -> None:
        self.before_leaving(self._close)

    def _close(self) -> None:
        if not self.is_active:
            return
        app = self.app
        app.clear_notifications()  # They speak of this screen's keys.
        app.pop_screen()
        if self.then and self.saver.saved_at:
            app.screen.call_later(self.then, self.saver.saved_at)
