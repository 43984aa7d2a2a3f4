"""What the sections of the set-up share, and the messages that they send it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from textual.message import Message

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.choices import Field
from sfrp_tui.ui.base_app import BaseApp
from sfrp_tui.ui.dialogs.form import FormDialog
from sfrp_tui.ui.dialogs.picker import Item
from sfrp_tui.ui.dialogs.prompt import Prompt
from sfrp_tui.ui.home import pages
from sfrp_tui.ui.home.setup.plan import BattlePlan
from sfrp_tui.ui.home.shelf import MAIN, RowAction, ShelfRow
from sfrp_tui.ui.widgets.lines import BOLD, PRIMARY, QUIET, Line, line

START = "start"  # The key of the row that starts the battle.


@dataclass
class PlanChanged(Message):
    plan: BattlePlan
    key: object = None  # Of the row to highlight.
    go_on: bool = False  # Ask at once for any fighter who is still lacking.


class AskWho(Message):
    pass


@frozen
class SetupSection:
    """Some rows for the plan as it stands. Their questions end in a PlanChanged."""

    app: BaseApp
    plan: BattlePlan
    post: Callable[[Message], object]

    def change(self, plan: BattlePlan, key: object = None, *, go_on: bool = False) -> None:
        self.post(PlanChanged(plan, key, go_on))

    def choose(self, title: str, plans: Mapping[str, BattlePlan]) -> None:
        """Ask which of some plans to go on with."""
        picks = [(Item(label), partial(self.change, plan)) for label, plan in plans.items()]
        now = (at for at, plan in enumerate(plans.values()) if plan == self.plan)
        self.app.pick(title, picks, next(now, 0))

    def type_in(
        self, title: str, text: str, value: str, changed: Callable[[str], BattlePlan]
    ) -> None:
        dialog = Prompt(title, text, value, check=lambda typed: self.plan.vet(changed(typed)))
        self.app.ask(dialog, lambda typed: self.change(changed(typed)))

    def fill_in(
        self,
        title: str,
        fields: Sequence[Field],
        changed: Callable[[Mapping[str, str]], BattlePlan],
        compose: Callable[[Mapping[str, str]], str] | None = None,
    ) -> None:
        def preview(values: Mapping[str, str]) -> str:
            self.plan.vet(changed(values))
            return ""

        dialog = FormDialog(title, fields, preview, compose=compose)
        self.app.ask(dialog, lambda values: self.change(changed(values)))


def marked(value: str, changed: bool) -> Line:
    """A value that is not the usual one stands out."""
    return line(f"• {value}", f"bold {PRIMARY}") if changed else line(value, QUIET)


def setting(
    label: str, value: str, help: str, ask: Callable[[], object], changed: bool = False
) -> ShelfRow:
    page = pages.stacked(pages.words(value, BOLD), pages.words(help))
    return ShelfRow(
        label, label, page, [RowAction(MAIN, "Change", ask)], value=marked(value, changed)
    )
