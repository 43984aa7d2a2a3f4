"""Seeing and correcting what is remembered of opponents."""

from functools import partial

from attrs import evolve, frozen

from sfrp_tui import rules
from sfrp_tui.core.errors import FileFault, Unreadable
from sfrp_tui.core.text import shortened
from sfrp_tui.core.view.dossier import HEADINGS, NOTHING_YET, Kind, Memo
from sfrp_tui.storage.dossiers import Dossiers
from sfrp_tui.ui.base_app import BaseApp, Pick
from sfrp_tui.ui.dialogs.confirm import Confirm, Notice
from sfrp_tui.ui.dialogs.picker import Item
from sfrp_tui.ui.dialogs.prompt import Prompt

_LABEL = 36
_HOW = {
    Kind.ATTACK: "Its damage before any boost, with its traits and effects: High Fire [Burn]",
    Kind.ANSWER: "What to read in place of these words. With nothing here, they do not count.",
}
_BETWEEN_LINES = "; "


def pick_opponent(app: BaseApp) -> None:
    dossiers = Dossiers(rules.load("sfrp"))

    def extent(name: str) -> str:
        return "its file has a fault" if dossiers.faults([name]) else dossiers.of(name).extent

    picks = [(Item(n, extent(n)), DossierPage(app, dossiers, n).show) for n in dossiers.names()]
    if picks:
        app.pick("Dossiers", picks)
    else:
        app.push_screen(Notice("Dossiers", NOTHING_YET))


@frozen
class DossierPage:
    """Each change is saved at once, and leads back to the list."""

    app: BaseApp
    dossiers: Dossiers
    name: str

    def show(self, index: int = 0) -> None:
        try:
            dossier, _ = self.dossiers.load(self.name)
        except FileFault as fault:
            text = f"{fault}\n\nIt is not used or changed until you put that right."
            self.app.push_screen(Notice(f"{self.name}'s dossier", text))
            return
        picks = list[Pick]()
        for kind, heading in HEADINGS.items():
            if memos := dossier.of(kind):
                picks.append((Item(heading, heading=True), bool))
            for memo in memos:
                item = Item(shortened(memo.label, _LABEL), memo.meaning)
                picks.append((item, partial(self._offer, memo, len(picks))))
        picks.append((Item("More" if picks else "Nothing is remembered yet", heading=True), bool))
        picks.append((Item("Add an attack", "One from their sheet, or a support"), self._add))
        if dossier.memos:
            picks.append((Item("Forget everything", dossier.extent), self._offer_to_forget_all))
        self.app.pick(f"{dossier.name}'s dossier", picks, index)

    def _ask(self, dialog: Prompt, index: int) -> None:
        self.app.push_screen(dialog, lambda _: self.show(index))

    def _offer(self, memo: Memo, index: int) -> None:
        def forget() -> None:
            self.dossiers.forget(self.name, memo)
            self.show(index)

        def chosen(answer: int | None) -> None:
            if answer == 0:
                self._correct(memo, index)
            elif answer is None:
                self.show(index)
            else:
                self.app.attempt(forget)

        text = f"{memo.label}: {memo.meaning}\n\nPosts that are taken in already stay as they are."
        dialog = Confirm(f"{self.name}'s dossier", text, ["Correct it", "Forget it"], "Leave it")
        self.app.push_screen(dialog, chosen)

    def _correct(self, memo: Memo, index: int) -> None:
        def save(text: str) -> None:
            means = text.replace(_BETWEEN_LINES, "\n") if memo.kind is Kind.ANSWER else text
            self.dossiers.correct(self.name, evolve(memo, means=means))

        value, heading = memo.means.replace("\n", _BETWEEN_LINES), shortened(memo.label)
        self._ask(Prompt(heading, _HOW[memo.kind], value, accept="Save", check=save), index)

    def _add(self) -> None:
        def save(text: str) -> None:
            name, colon, terms = text.rpartition(":")
            if not colon:
                raise Unreadable("Put a colon after its name.")
            self.dossiers.correct(self.name, Memo(Kind.ATTACK, name, terms))

        how = "Its name and its damage before any boost, as in: Nova: High Fire [Burn]"
        self._ask(Prompt("Add an attack", how, accept="Save", check=save), 0)

    def _offer_to_forget_all(self) -> None:
        forget = partial(self.app.attempt, self.dossiers.forget_all, self.name)
        text = f"{self.name}'s dossier is deleted, and that cannot be undone. No battle changes."
        self.app.confirm("Forget everything?", text, {"Forget it all": forget}, risky=True)
