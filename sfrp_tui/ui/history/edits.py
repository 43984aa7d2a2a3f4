"""Corrections that the player is lining up, and the one `amend` line that they add up to."""

from collections.abc import Iterator, Mapping
from itertools import takewhile

from attrs import evolve

from sfrp_tui.core.battle import previews
from sfrp_tui.core.battle.amend import Edit
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Problem, Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.choices import Field, Menu, Submenu
from sfrp_tui.ui.dialogs.form import FormDialog

_PICK = "Type it, or pick one with ↑↓."
_SPELLING = {
    "replace": "{number} {command}",
    "insert": "{number} insert {command}",
    "delete": "{number} delete",
    "setup": "setup {command}",
}


@frozen
class Correction:
    edits: tuple[Edit, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.edits)

    def adding(self, new: Edit) -> "Correction":
        """A step is replaced or deleted once only, so the later wish stands."""
        once = ("replace", "delete")
        rivals = [e for e in self.edits if e.number == new.number and {e.kind, new.kind} <= {*once}]
        return Correction((*(edit for edit in self.edits if edit not in rivals), new))

    def line(self) -> str:
        parts, reasons = [], []
        for edit in self.edits:
            command = evolve(edit.order, note="").line() if edit.order else ""
            parts.append(_SPELLING[edit.kind].format(number=edit.number, command=command))
            reasons += [edit.order.note] if edit.order and edit.order.note else []
        return Order(f"amend {' & '.join(parts)}", note="; ".join(dict.fromkeys(reasons))).line()

    def remark(self, number: int) -> str:
        """What is to happen at that step, in a few words."""
        words = {"replace": "becomes {}", "insert": "after a new {}", "delete": "to be deleted"}
        here = (edit for edit in self.edits if edit.number == number and edit.kind in words)
        return "; ".join(words[e.kind].format(e.order.text if e.order else "") for e in here)


def order_of(values: Mapping[str, str]) -> Order:
    order = Order.typed(values["command"])
    return evolve(order, note=values["reason"] or order.note)


def command_form(
    heading: str, battle: Battle, number: int, value: str, *, sure: bool
) -> FormDialog:
    """Ask for a command to stand at that step, or at 0, in the setup.

    Unless `sure`, other edits may yet change what is legal there, so any command is let through.
    """
    state = battle.state_at(max(number - 1, 0))
    if number:
        offered = dict.fromkeys(_commands(battle.system.menu(state)))
        options = sorted(offered, key=lambda command: -_shared_start(command, value))
    else:
        options = [*_setup_commands(battle)]
    about = _PICK if number else f"To correct a sheet, save its file first. {_PICK}"

    def preview(values: Mapping[str, str]) -> str:
        if not values["command"].strip():
            raise Unreadable("Give a command.")
        try:
            return previews.preview(battle.supposing(state), order_of(values).line())
        except Problem as problem:
            if previews.can_force(problem):
                fix = f"{problem.fix} To do it anyway, start with: force"
                problem = evolve(problem, fix=fix.strip())
            raise evolve(problem, field="command") from None

    fields = (
        Field("command", "Command", value, tuple(options), help=about),
        Field("reason", "Reason", help="It goes into the correction note. It may be left empty."),
    )
    return FormDialog(heading, fields, preview, accept="Preview", allow=lambda _: not sure)


def _shared_start(one: str, other: str) -> int:
    return len([*takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))])


def _commands(menu: Menu) -> Iterator[str]:
    """The whole commands that a menu and its submenus offer."""
    for choice in (choice for choice in menu.choices if not choice.refusal):
        if isinstance(choice.ask, Submenu):
            yield from _commands(choice.ask.open())
        elif choice.command:
            yield choice.command


def _setup_commands(battle: Battle) -> Iterator[str]:
    system = battle.system
    if "resheet" in system.verb_table:
        founders = system.board(system.start(battle.setup)).panes
        yield from (f"resheet {quoted(pane.title)}" for pane in founders)
    for rule in system.house_rules if "rule" in system.verb_table else ():
        values = [value for value, _ in rule.values] or [""]
        yield from (f"rule {rule.key}={value}" for value in values)
