"""Which conditions and abilities are acting on a fighter, and what they rule out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from attrs import evolve

from sfrp_tui.core.errors import Refusal
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar, Condition
from sfrp_tui.rules.sfrp.model.fighter import Fighter, Ground
from sfrp_tui.rules.sfrp.model.sheet import Ability, CustomStatus
from sfrp_tui.rules.sfrp.model.state import State

if TYPE_CHECKING:
    from sfrp_tui.rules.sfrp.engine.hooks.status import Status

CUSTOM = "Custom status"  # The entry that plays every status of a player's own.


def custom_statuses(state: State) -> dict[str, CustomStatus]:
    on_sheets = (status for member in state.setup.members for status in member.sheet.statuses)
    return {status.name: status for status in (*on_sheets, *state.setup.statuses)}


def status_named(state: State, name: str) -> Status:
    if name in book.STATUSES and name != CUSTOM:
        return book.STATUSES[name]
    # A corrected sheet may have dropped it. It then runs out with no effect.
    return book.STATUSES[CUSTOM].playing(custom_statuses(state).get(name, CustomStatus(name)))


def all_statuses(state: State) -> dict[str, Status]:
    names = (*(name for name in book.STATUSES if name != CUSTOM), *custom_statuses(state))
    return {name: status_named(state, name) for name in names}


def find_status(state: State, name: str) -> Status | None:
    return next((s for each, s in all_statuses(state).items() if fold(each) == fold(name)), None)


def statuses_on(state: State, fighter: Fighter) -> list[Status]:
    found: list[Status] = []
    seen = []
    for own in fighter.statuses:
        if own.name not in seen:
            seen.append(own.name)
            found.append(status_named(state, own.name))
    return found


def conditions_on(state: State, fighter: Fighter) -> Sequence[Condition]:
    found = book.SCENES[state.setup.kind].conditions(state, fighter)
    panel = book.PANELS[fighter.ground.panel]
    if not panel.plain and feels_panel(state, fighter):
        found = [panel, *found]
    return [*statuses_on(state, fighter), *found] if fighter.statuses else found


def barred(state: State, fighter: Fighter, bar: Bar) -> str:
    """The name of what rules this out for the fighter, or an empty string."""
    for condition in conditions_on(state, fighter):
        if bar in condition.barred(state, fighter):
            return condition.title
    return ""


def barred_by_status(state: State, fighter: Fighter, bar: Bar) -> bool:
    for own in fighter.statuses:
        if bar in status_named(state, own.name).barred(state, fighter):
            return True
    return False


def grounded(state: State, fighter: Fighter) -> bool:
    by_panel = Bar.FLOATING in book.PANELS[fighter.panel].bars
    return by_panel or barred_by_status(state, fighter, Bar.FLOATING)


def flies(state: State, fighter: Fighter) -> bool:
    """Whether the fighter can be where there is nothing to stand on."""
    sheet = state.sheet(fighter)
    lifted = sheet.float_shoes and barred_by_status(state, fighter, Bar.LANDING)
    return (sheet.air_shoes or lifted or state.is_guest(fighter)) and not grounded(state, fighter)


def feels_panel(state: State, fighter: Fighter) -> bool:
    panel = book.PANELS[fighter.ground.panel]
    if panel.plain or (fighter.statuses and barred_by_status(state, fighter, Bar.PANEL_EFFECTS)):
        return False
    sheet = state.sheet(fighter)
    immune = sheet.has_immunities and immunity(state, fighter, panel.title, "Panels")
    return not (immune or (sheet.float_shoes and not panel.empty)) or grounded(state, fighter)


def would_feel(state: State, fighter: Fighter, panel: str) -> bool:
    return feels_panel(state, evolve(fighter, ground=Ground(panel)))


def abilities_on(state: State, fighter: Fighter) -> list[Ability]:
    found = []
    for ability in state.sheet(fighter).abilities:
        on = ability.name in fighter.forms or not ability.transformation
        if on and not switched_off(state, fighter, ability.name):
            found.append(ability)
    return found


def switched_off(state: State, fighter: Fighter, name: str) -> Refusal | None:
    """Why a transformation keeps this attack or ability from working, if one does."""
    if not (forms := state.sheet(fighter).transformations):
        return None
    for form in forms:
        if form.name in fighter.forms and name in form.disables:
            return Refusal(
                f"{name} cannot be used during {form.name}.", brief=f"not in {form.name}"
            )
    needed = [form.name for form in forms if name in form.enables]
    if needed and not any(form in fighter.forms for form in needed):
        return Refusal(f"{name} needs {needed[0]}.", "Transform first.", brief=f"needs {needed[0]}")
    return None


def immunity(state: State, fighter: Fighter, *names: str) -> str:
    """The ability that makes the fighter immune to any of these, or an empty string."""
    for ability in abilities_on(state, fighter) if state.sheet(fighter).has_immunities else ():
        if {*map(fold, ability.immunities)} & {*map(fold, names)}:
            return ability.name
    return ""
