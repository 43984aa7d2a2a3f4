"""Forms for the overrides."""

from collections.abc import Iterable, Mapping

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.view.choices import Choice, Field, Form
from sfrp_tui.kit.grid import square_name
from sfrp_tui.rules.tactics.commands.answers import CALLABLE
from sfrp_tui.rules.tactics.commands.overrides import TILES
from sfrp_tui.rules.tactics.engine.conditions import CONDITIONS
from sfrp_tui.rules.tactics.model.house_rules import HOUSE_RULES
from sfrp_tui.rules.tactics.model.state import State
from sfrp_tui.rules.tactics.model.stats import SHEET_STATS


def override_forms(state: State) -> list[Choice]:
    names = [seat.name for seat in state.setup.seats]
    who = Field("name", "Fighter", state.name(state.active), tuple(names), fixed=True)
    by = Field("by", "By", options=tuple(names), help="The other unit, where there is one.")
    turns = Field("turns", "Turns", help="Leave it empty for the usual length.")
    condition = _pick("Condition", sorted(n for n, c in CONDITIONS.items() if not c.follows))
    square = Field("square", "Square", square_name(state.fighters[state.active].square))
    rules = (f"{rule.key}={value}" for rule in HOUSE_RULES for value, _ in rule.values)
    stat, steps = _pick("Stat", SHEET_STATS), Field("steps", "Steps", "+1")
    check = _pick("Check", CALLABLE)
    return [
        _form("Give a condition", "afflict {name} {pick}{by}{turns}", who, condition, by, turns),
        _form("End a condition", "cure {name} {pick}", who, condition),
        _form("Change a stat", "boost {name} {pick} {steps}{turns}", who, stat, steps, turns),
        _form("Call for a check", "check {pick} on {name}{by}", check, who, by),
        _form("Change a tile", "tile {square} {pick}", square, _pick("Tile", TILES)),
        _form("Change a house rule", "rule {pick}", _pick("Rule", rules)),
    ]


def _pick(label: str, options: Iterable[str]) -> Field:
    names = tuple(map(str, options))
    return Field("pick", label, names[0], names, fixed=True)


def _form(label: str, template: str, *fields: Field) -> Choice:
    def compose(got: Mapping[str, str]) -> str:
        by, turns = got.get("by", "").strip(), got.get("turns", "").strip()
        optional = {"by": by and f" by {quoted(by)}", "turns": turns and f" for {turns}"}
        return template.format_map({**got, **optional, "name": quoted(got.get("name", ""))})

    return Choice(label, ask=Form(label, fields, compose))
