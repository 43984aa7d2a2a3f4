"""What comes into a draft from elsewhere, and what goes out: the forum, cards, the workshop."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from textual.message import Message

from sfrp_tui.core.view.report import Report
from sfrp_tui.export import Style, render
from sfrp_tui.rules.sfrp.engine.hooks.effect import bracketed
from sfrp_tui.rules.sfrp.forum.sheet.writing import attack_reports
from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.rules.sfrp.notation.writing import values_of
from sfrp_tui.rules.sfrp.workshop.bench import NOBODY, Bench
from sfrp_tui.storage import library
from sfrp_tui.storage.editing import TomlTable
from sfrp_tui.ui.base_app import BaseApp
from sfrp_tui.ui.dialogs.help import Reader
from sfrp_tui.ui.dialogs.picker import Item, Picker
from sfrp_tui.ui.sfrp.editor.aside import laid_out, reports_of
from sfrp_tui.ui.sfrp.editor.cursor import Cursor
from sfrp_tui.ui.sfrp.editor.draft import DraftChanged
from sfrp_tui.ui.sfrp.editor.importing import ImportDialog
from sfrp_tui.ui.sfrp.editor.merging import overwritten
from sfrp_tui.ui.sfrp.editor.outline import ATTACKS, CARDS, COLLECTION, KINDS, Part
from sfrp_tui.ui.sfrp.workshop.screen import WorkshopScreen
from sfrp_tui.ui.widgets.lines import GOOD, QUIET, Line, line

_FAULTY = "Put the faults right first, or those fields would be left out. F8 lists them."


@dataclass
class AddEntry(Message):
    part: Part
    entry: TomlTable


class Exchange:
    def __init__(self, app: BaseApp, cursor: Cursor, post: Callable[[Message], object]) -> None:
        self.app, self.cursor, self.draft, self.post = app, cursor, cursor.draft, post
        self.unread: Sequence[Line] = ()  # By the latest import.

    def take_in(self, text: str = "") -> None:
        cards = self.cursor.page.part in (CARDS, COLLECTION)
        dialog = ImportDialog(self.draft, text, cards=cards)

        def imported(root: TomlTable) -> None:
            self.unread = dialog.unread
            self.draft.change(root)
            self.cursor.enter(None)
            self.post(DraftChanged())
            left = " What was not read is listed under Ctrl+P." if self.unread else ""
            self.app.tell(f"Imported.{left} Ctrl+Z takes it back.")

        self.app.ask(dialog, imported)

    def show_unread(self) -> None:
        rows = [line("Type in by hand whichever of these you need.", QUIET), *self.unread]
        self.app.push_screen(Reader("What could not be read", partial(laid_out, rows)))

    def copy_all(self) -> None:
        if self.draft.faults:
            self.app.tell(_FAULTY)
        else:
            self._copy(self.draft.name or "cards", reports_of(self.draft))

    def copy_entry(self) -> None:
        page = self.cursor.page
        if not self.draft.read_whole(page):
            self.app.tell(_FAULTY)
        elif isinstance(attack := self.draft.subject(page), Attack):
            self._copy(attack.name, attack_reports([attack]))

    def _copy(self, name: str, reports: Sequence[Report]) -> None:
        if not reports:
            self.app.tell("There is nothing to copy yet.")
            return
        text = render(reports, Style())[0]
        done = self.app.copy(text, f"sheet {name}")
        said = f"{done}\n\n{text}".split("\n")
        rows = [line(row, QUIET if at else GOOD) for at, row in enumerate(said)]
        self.app.push_screen(Reader(f"{name} as BBCode", partial(laid_out, rows)))

    def pick_card(self) -> None:
        files = (*library.my_files(KINDS["cards"]), *library.sample_files(KINDS["cards"]))
        usable = (file for file in files if not file.document.errors and file.document.value)
        cards = [(f, card) for f in usable for card in getattr(f.document.value, "cards", ())]
        items = [
            Item(card.name, _in_short(card), tail="sample" if file.sample else "")
            for file, card in cards
        ]
        self.app.ask(
            Picker("A card for the folder", items),
            lambda index: self.post(AddEntry(CARDS, TomlTable.of(values_of(cards[index][1])))),
        )

    def open_workshop(self) -> None:
        """On the attack in hand, or else for a new one."""
        page, draft = self.cursor.page, self.draft
        attack = draft.subject(page) if page.part is ATTACKS else None
        attack = attack if isinstance(attack, Attack) else None

        if attack and not draft.read_whole(page):
            self.app.tell(_FAULTY)
            return

        def use(built: Attack) -> None:
            if attack is None:
                self.post(AddEntry(ATTACKS, TomlTable.of(values_of(built))))
                return
            entry = overwritten(ATTACKS, draft.root.at(page.address), values_of(built))
            draft.change(draft.root.with_entry(page.address, entry))
            self.post(DraftChanged())

        sheet = draft.value or NOBODY
        bench = Bench.of(attack, sheet) if attack else Bench.new(sheet)
        self.app.push_screen(WorkshopScreen(bench, use=use))


def _in_short(card: Attack) -> str:
    damage = card.damage.written if card.damage.points else ""
    return " ".join(filter(None, (damage, *card.traits, bracketed(card.effects))))
