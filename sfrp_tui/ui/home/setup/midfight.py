"""Joining a thread that is under way: its round, everyone's health, and any running timers.

Each value becomes an ordinary override, so the log shows it and it can be corrected later.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from attrs import evolve

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.view.choices import Field, Form
from sfrp_tui.ui.dialogs.picker import Item
from sfrp_tui.ui.home import pages
from sfrp_tui.ui.home.setup.asking import Pick, pick, setting
from sfrp_tui.ui.home.setup.draft import Draft
from sfrp_tui.ui.home.shelf import Deed, Row, button, heading
from sfrp_tui.ui.widgets.lines import PRIMARY, line

if TYPE_CHECKING:
    from sfrp_tui.ui.home.setup.screen import SetupScreen

_ROUND = ""  # The key of its field, which no fighter's name can be.
_STATE = (
    "If the thread has begun already, give its round and everyone's health as they stand. Put "
    "whoever posts next first among the fighters."
)
_MORE = "A status, a cooldown, a charge or anything else that is running in the thread already."


class MidFight:
    def __init__(self, screen: "SetupScreen") -> None:
        self.screen = screen

    def rows(self) -> Iterator[Row]:
        draft = self.screen.draft
        given = [f"Round {draft.round}"] * bool(draft.round)
        given += (f"{f.name} {f.health[1]}" for f in draft.fighters if f.health)
        yield heading("Start in mid-fight")
        value = ", ".join(given) or "From the start"
        yield setting("Round and health", value, _STATE, self._ask_state, bool(given))
        for at, command in enumerate(draft.overrides):
            rest = evolve(draft, overrides=draft.overrides[:at] + draft.overrides[at + 1 :])
            remove = partial(self.screen.change, rest)
            page = pages.words("This is done as the battle opens, and the log shows it.")
            deeds = [Deed("remove", "Remove", remove)]
            yield Row((at, command), command, page, deeds, line("•", PRIMARY))
        yield button("Add a timer or a status", pages.words(_MORE), self._ask_more)

    def _ask_state(self) -> None:
        draft = self.screen.draft
        fresh = tuple(evolve(fighter, health=None) for fighter in draft.fighters)
        battle = evolve(draft, fighters=fresh, round="", overrides=()).start().battle
        panes = battle.system.board(battle.state).panes
        meters = {pane.title: pane.meters[0] for pane in panes if pane.meters}
        fields = [Field(_ROUND, "Round", draft.round, help="Leave it empty for round 1.")]
        for fighter in draft.fighters:
            if meter := meters.get(fighter.name):
                usual = "if it is not known" if meter.value is None else f"for {meter.value}"
                label, now = f"{fighter.name}'s {meter.label}", fighter.health or ("", "")
                fields.append(Field(fighter.name, label, now[1], help=f"Leave it empty {usual}."))

        def changed(values: Mapping[str, str]) -> Draft:
            fighters = (
                evolve(f, health=(meters[f.name].label, values[f.name]))
                if values.get(f.name)
                else f
                for f in fresh
            )
            return evolve(draft, round=values[_ROUND], fighters=tuple(fighters))

        self.screen.fill_in("Round and health", fields, changed)

    def _ask_more(self) -> None:
        battle = self.screen.draft.start().battle
        picks: list[Pick] = [
            (Item(choice.label, choice.preview), partial(self._fill_in, choice.ask))
            for choice in battle.system.extras(battle.state)
            if isinstance(choice.ask, Form) and _sets_a_value(battle, choice.ask)
        ]
        typed = Item("Type a command…", "Any that the battle screen takes."), self._type_in
        pick(self.screen.tracker, "What is running already?", [*picks, typed])

    def _type_in(self) -> None:
        text = "It is given as the battle opens."
        self.screen.type_in("A command", text, "", self.screen.draft.overriding)

    def _fill_in(self, form: Form) -> None:
        def changed(values: Mapping[str, str]) -> Draft:
            return self.screen.draft.overriding(form.compose(values))

        self.screen.fill_in(form.prompt, form.fields, changed)


def _sets_a_value(battle: Battle, form: Form) -> bool:
    """Whether the form ends in an override that needs no file."""
    try:
        command = form.compose({field.key: field.value for field in form.fields})
    except Problem:
        return False
    verb = battle.system.verb_table.get(command.partition(" ")[0])
    return bool(verb and verb.override and not verb.encloses)
