"""The Summary's closing sections, and a unit as JSON."""

import re

from sfrp_tui.core.command.events import worded
from sfrp_tui.core.view.report import Report, Section
from sfrp_tui.kit.grid import square_name
from sfrp_tui.rules.tactics.engine.checks import CHECKS
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.state import State
from sfrp_tui.rules.tactics.model.stats import SHEET_STATS, Stat
from sfrp_tui.rules.tactics.present import status
from sfrp_tui.rules.tactics.present.wording import odds

_GAUGES = re.compile(
    r"(?P<name>.+): vitality (?P<vitality>\d{1,9})/\d+ \| AP \d+ \| vigor (?P<vigor>\d{1,9})/\d+ "
    r"\| fatigue (?P<fatigue>\d{1,3})% \| willpower (?P<willpower>\d{1,3})%"
)


def closing(play: TacticsPlay) -> tuple[Section, ...]:
    units = [play.unit(fighter.id) for fighter in play.state.fighters]
    present = [unit for unit in units if not unit.fighter.out]
    due = [f"{task.name} check: {worded(play.terms_of(task))}" for task in play.state.agenda[:1]]
    due += [line for unit in present for line in status.incoming(unit)]
    sections = (
        Section("Status", tuple(line for unit in units for line in _status(play, unit))),
        Section("Still to come", tuple(due)),
        Section("Reminders", tuple(status.reminders(play.poster))),
    )
    return tuple(section for section in sections if section.lines)


def _status(play: TacticsPlay, unit: Unit) -> list[str]:
    fighter, sheet = unit.fighter, unit.sheet
    if fighter.out:
        return [f"{unit.name} is {fighter.out}."]
    gauges = (
        f"{unit.name}: vitality {fighter.vitality}/{sheet.vitality}",
        f"AP {unit.ap}",
        f"vigor {fighter.vigor}/{sheet.vigor}",
        f"fatigue {fighter.fatigue}%",
        f"willpower {fighter.willpower}%",
        status.place(unit),
    )
    lists = (
        status.conditions(play, unit),
        status.items(unit),
        status.timers(unit),
        status.tallies(unit),
    )
    rest = " | ".join(filter(None, (status.weapon(unit), *map(", ".join, lists))))
    return [" | ".join(gauges), f"{unit.name}: {rest}"] if rest else [" | ".join(gauges)]


def as_posted(play: TacticsPlay, summary: Report) -> State:
    """The state, with the gauges that a saved Summary gave."""
    lines = (line for each in summary.sections if each.heading == "Status" for line in each.lines)
    for found in filter(None, map(_GAUGES.match, lines)):
        if (who := play.ids.get(found["name"])) is not None:
            play.update(who, **{key: int(found[key]) for key in ("vigor", "fatigue", "willpower")})
            if play.fighter(who).vitality != int(found["vitality"]):
                play.set_vitality(who, int(found["vitality"]))
            play.reconcile(who)
    return play.state


def unit_json(unit: Unit) -> dict[str, object]:
    fighter, sheet = unit.fighter, unit.sheet
    where = square_name(fighter.weapon_at) if fighter.weapon_at else "held"
    return {
        "vitality": fighter.vitality,
        "max_vitality": sheet.vitality,
        "ap": unit.ap,
        "max_ap": unit.stat(Stat.AP),
        "vigor": fighter.vigor,
        "max_vigor": sheet.vigor,
        "fatigue": fighter.fatigue,
        "willpower": fighter.willpower,
        "tension": fighter.tension,
        "square": square_name(unit.square),
        "facing": fighter.facing.value,
        "weapon": where if sheet.weapon else None,
        "stats": {stat.value: unit.stat(stat) for stat in (*SHEET_STATS, Stat.MOVEMENT)},
        "conditions": {h.name: {"turns": h.turns, "stacks": h.stacks} for h in fighter.conditions},
        "cooldowns": dict(fighter.cooldowns),
        "items": {item.name: unit.left_of(item) for item in sheet.items},
        "chalk": {"red": fighter.red_chalk, "purple": fighter.purple_chalk},
        "lost": {"fingers": fighter.fingers, "thumbs": fighter.thumbs},
        "second_wind_used": fighter.second_wind,
        "last_stand_used": fighter.last_stand,
    }


def battle_json(play: TacticsPlay) -> dict[str, object]:
    state, task = play.state, play.due
    check = task and {
        "name": task.name,
        "question": worded(play.terms_of(task)),
        "opposed": ", ".join(odds(play.terms_of(task))),
        "results": [*CHECKS[task.name].results],
    }
    walls = dict.fromkeys(map(square_name, state.setup.grid.walls), "wall")
    return {
        "check": check,
        "chain": state.turn.chain,
        "grid": {"width": state.setup.grid.width, "height": state.setup.grid.height},
        "tiles": walls | {square_name(tile.square): tile.ground.value for tile in state.tiles},
        "thrown": [
            {"name": m.strike.name, "to": state.name(m.strike.target), "at": square_name(m.square)}
            for m in state.missiles
        ],
    }
