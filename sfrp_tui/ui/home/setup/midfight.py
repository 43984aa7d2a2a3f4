"""Joining a thread that is under way: its round, everyone's health, and any running timers.

Each value becomes an ordinary override, so the log shows it and it can be corrected later.
"""

from collections.abc import Iterator, Mapping
from functools import partial

from attrs import evolve

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.view.choices import Field, Form
from sfrp_tui.ui.base_app import Pick
from sfrp_tui.ui.dialogs.picker import Item
from sfrp_tui.ui.home import pages
from sfrp_tui.ui.home.setup.plan import BattlePlan
from sfrp_tui.ui.home.setup.section import SetupSection, setting
from sfrp_tui.ui.home.shelf import RowAction, ShelfRow, button, heading
from sfrp_tui.ui.widgets.lines import PRIMARY, line

_ROUND = " "  # The key of its field, which no fighter's name can be.
_STATE = (
    "If the thread has begun already, give its round and everyone's health as they stand. Put "
    "whoever posts next first among the fighters."
)
_MORE = "A status, a cooldown, a charge or anything else that is running in the thread already."


class MidFight(SetupSection):
    def rows(self) -> Iterator[ShelfRow]:
        plan = self.plan
        given = [f"Round {plan.round}"] if plan.round else []
        given += (f"{f.name} {f.health[1]}" for f in plan.fighters if f.health)
        yield heading("Start in mid-fight")
        value = ", ".join(given) or "From the start"
        yield setting("Round and health", value, _STATE, self._ask_state, bool(given))
        for at, command in enumerate(plan.overrides):
            rest = evolve(plan, overrides=plan.overrides[:at] + plan.overrides[at + 1 :])
            remove = partial(self.change, rest)
            page = pages.words("This is done as the battle opens, and the log shows it.")
            actions = [RowAction("remove", "Remove", remove)]
            yield ShelfRow((at, command), command, page, actions, line("•", PRIMARY))
        yield button("Add a timer or a status", pages.words(_MORE), self._ask_more)

    def _ask_state(self) -> None:
        plan = self.plan
        fresh = tuple(evolve(fighter, health=None) for fighter in plan.fighters)
        battle = evolve(plan, fighters=fresh, round="", overrides=()).start().battle
        panes = battle.system.board(battle.state).panes
        meters = {pane.title: pane.meters[0] for pane in panes if pane.meters}
        fields = [Field(_ROUND, "Round", plan.round, help="Leave it empty for round 1.")]
        for fighter in plan.fighters:
            if meter := meters.get(fighter.name):
                usual = "if it is not known" if meter.value is None else f"for {meter.value}"
                label, now = f"{fighter.name}'s {meter.label}", fighter.health or ("", "")
                fields.append(Field(fighter.name, label, now[1], help=f"Leave it empty {usual}."))

        def changed(values: Mapping[str, str]) -> BattlePlan:
            fighters = (
                evolve(f, health=(meters[f.name].label, values[f.name]))
                if values.get(f.name)
                else f
                for f in fresh
            )
            return evolve(plan, round=values[_ROUND], fighters=tuple(fighters))

        self.fill_in("Round and health", fields, changed)

    def _ask_more(self) -> None:
        battle = self.plan.start().battle
        picks: list[Pick] = [
            (Item(choice.label, choice.preview), partial(self._fill_in, choice.ask))
            for choice in battle.system.extras(battle.state)
            if isinstance(choice.ask, Form) and _sets_a_value(battle, choice.ask)
        ]
        typed = Item("Type a command…", "Any that the battle screen takes."), self._type_in
        self.app.pick("What is running already?", [*picks, typed])

    def _type_in(self) -> None:
        text = "It is given as the battle opens."
        self.type_in("A command", text, "", self.plan.overriding)

    def _fill_in(self, form: Form) -> None:
        def changed(values: Mapping[str, str]) -> BattlePlan:
            return self.plan.overriding(form.compose(values))

        self.fill_in(form.prompt, form.fields, changed, form.compose)


def _sets_a_value(battle: Battle, form: Form) -> bool:
    """Whether the form ends in an override that needs no file."""
    try:
        command = form.compose({field.key: field.value for field in form.fields})
    except Problem:
        return False
    verb = battle.system.verb_table.get(command.partition(" ")[0])
    return bool(verb and verb.override and not verb.encloses)
