"""The editor, with all that can be done to the file and its entries."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events

from sfrp_tui.core.text import clean
from sfrp_tui.ui.dialogs.help import Reader
from sfrp_tui.ui.sfrp.editor import actions
from sfrp_tui.ui.sfrp.editor.aside import aside, laid_out
from sfrp_tui.ui.sfrp.editor.desk import Desk
from sfrp_tui.ui.sfrp.editor.draft import Draft
from sfrp_tui.ui.sfrp.editor.exchange import Exchange
from sfrp_tui.ui.sfrp.editor.faults import fault_offers
from sfrp_tui.ui.sfrp.editor.outline import CARDS
from sfrp_tui.ui.sfrp.editor.saving import Saver
from sfrp_tui.ui.systems import Saved
from sfrp_tui.ui.widgets.actions import Offer, Topic


class EditorScreen(Desk):
    ACTIONS = actions.ACTIONS

    def __init__(self, draft: Draft, then: Saved | None = None) -> None:
        super().__init__(draft)
        self.then = then
        self.saver = Saver(self.tracker, draft, self.show_again)
        self.exchange = Exchange(self.tracker, self.typist, self.add, self.show_again)

    def topics(self) -> Sequence[Topic]:
        return [actions.HELP]

    def on_paste(self, event: events.Paste) -> None:
        field, several = self.typist.field, len(event.text.strip().splitlines()) > 1
        if self.can("import") and (not field or (several and field.shape != "text")):
            self.exchange.take_in(event.text)
        elif field:
            self.typist.insert(clean(event.text.strip("\r\n")))
            self.show()

    def additions(self) -> list[Offer]:
        offers = [
            Offer(f"New {p.noun}", p.help, partial(self.add, p)) for p in self.draft.outline.parts
        ]
        owner = self.typist.page.address[:1]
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
        self.pick_offer("Add", self.additions())

    def action_duplicate(self) -> None:
        if (page := self.typist.page).part:
            self.add(page.part, page.entry.bare(), page.address[:-1])

    def action_remove(self) -> None:
        page = self.typist.page
        self.draft.remove(page.address)
        self.typist.turn_to(self.typist.place)
        self.show()
        self.tracker.tell(f"Removed {page.title}. Ctrl+Z brings it back.")

    def action_shift(self, by: int) -> None:
        if address := self.typist.page.address:
            self.typist.go_to(self.draft.move(address, by))
            self.show()

    def action_undo(self, back: bool = True) -> None:
        before = self.draft.root
        if self.draft.step(back=back):
            self.typist.follow(before)
        else:
            self.tracker.tell(f"There is nothing to {'undo' if back else 'redo'}.")
        self.show_again()

    def action_redo(self) -> None:
        self.action_undo(back=False)

    def action_faults(self) -> None:
        self.pick_offer("Faults and doubts", fault_offers(self.typist, self.show_again))

    def action_aside(self) -> None:
        title, said = aside(self.draft, self.typist.page)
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
