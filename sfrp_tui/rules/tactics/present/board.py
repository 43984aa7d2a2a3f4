"""How the battle stands: on the panes and the map, at the close of a Summary, and as JSON."""

import re
from collections.abc import Iterator

from sfrp_tui.core.command.events import worded
from sfrp_tui.core.text import counted, sentence
from sfrp_tui.core.view.board import Board, Cell, Map, Meter, Row, Tone
from sfrp_tui.core.view.report import Section
from sfrp_tui.kit.battlefield import draw, glyphs
from sfrp_tui.kit.grid import square_name
from sfrp_tui.kit.system import pane
from sfrp_tui.rules.tactics.engine.checks import CHECKS
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.senses import noise_of
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import SHEET_STATS, SIGHTS, Ground, Stat
from sfrp_tui.rules.tactics.model.state import State
from sfrp_tui.rules.tactics.present.wording import held_words, odds

_GROUND = {
    Ground.OIL: Cell("~", Tone.ALERT),
    Ground.FIRE: Cell("^", Tone.BAD),
    Ground.BIG_FIRE: Cell("^^", Tone.BAD),
}
_WEAPON, _MISSILE = Cell("/"), Cell("o", Tone.ALERT)
STATUS_LINE = re.compile(
    r"(?P<name>.+): vitality (?P<vitality>\d{1,9})/\d+ \| AP \d+ \| vigor (?P<vigor>\d{1,9})/\d+ "
    r"\| fatigue (?P<fatigue>\d{1,3})% \| willpower (?P<willpower>\d{1,3})%"
)


def board(state: State) -> Board:
    play = TacticsPlay(state)
    units = map(play.unit, range(len(state.fighters)))
    panes = (pane(state, u.id, _meters(u), _rows(play, u), _brief(u)) for u in units)
    return Board(tuple(panes), notices=_notices(play), map=_map(play))


def _meters(unit: Unit) -> tuple[Meter, ...]:
    fighter, sheet = unit.fighter, unit.sheet
    return (
        Meter("Vitality", fighter.vitality, sheet.vitality),
        Meter("AP", unit.ap, max(unit.ap, unit.stat(Stat.AP)), pips=True),
        Meter("Vigor", fighter.vigor, sheet.vigor),
    )


def _rows(play: TacticsPlay, unit: Unit) -> list[Row]:
    fighter, held = unit.fighter, _conditions(play, unit)
    harmful = any(not rule.helpful for rule in unit.rules)
    sight = "/".join(str(unit.stat(stat)) for stat in SIGHTS)
    senses = f"sight {sight}, earshot {unit.stat(Stat.EARSHOT)}, noise {noise_of(unit)}"
    every = (
        Row(
            "State",
            ", ".join(held),
            Tone.BAD if harmful else Tone.PLAIN,
            brief=", ".join(each.name for each in fighter.conditions),
        ),
        Row("Nerve", f"will {fighter.willpower}%, fatigue {fighter.fatigue}%"),
        Row("Place", place(unit)),
        Row("Stats", _stats(unit, (Stat.MIGHT, Stat.BRAWN, Stat.SPEED))),
        Row("Weapon", _weapon(unit)),
        Row("Timers", ", ".join(_timers(unit))),
        Row("Items", ", ".join(_items(unit))),
        Row("Tallies", ", ".join(_tallies(unit))),
        Row("Mind", _stats(unit, (Stat.GRIT, Stat.WIT, Stat.SORCERY)), Tone.QUIET),
        Row("Knack", _stats(unit, (Stat.FINESSE, Stat.REFLEX, Stat.LUCK)), Tone.QUIET),
        Row("Senses", senses, Tone.QUIET),
    )
    return [row for row in every if row.text]


def _brief(unit: Unit) -> str:
    where = f"{square_name(unit.square)}{unit.fighter.facing.arrow}"
    return ", ".join([where, *(held.name for held in unit.fighter.conditions)])


def _notices(play: TacticsPlay) -> tuple[Row, ...]:
    units = [play.unit(fighter.id) for fighter in play.living()]
    return (
        *(Row("Thrown", text, Tone.ALERT) for unit in units for text in _incoming(unit)),
        *(Row("Reminder", text, Tone.QUIET) for text in _reminders(play.poster)),
    )


def _map(play: TacticsPlay) -> Map:
    state = play.state
    cells = {tile.square: _GROUND[tile.ground] for tile in state.tiles}
    legend = {f"{_GROUND[tile.ground].glyph} {tile.ground}": None for tile in state.tiles}
    loose = [(f.weapon_at, _WEAPON, "weapon") for f in state.fighters if f.weapon_at]
    loose += [(each.square, _MISSILE, "thrown") for each in state.missiles]
    for square, cell, name in loose:
        cells[square] = cell
        legend[f"{cell.glyph} {name}"] = None
    marks, names = glyphs(seat.name for seat in state.setup.seats), []
    for fighter in play.living():
        unit, mark = play.unit(fighter.id), marks[fighter.id]
        tone = Tone.BAD if play.poster.opposes(unit.id) else Tone.GOOD
        faint = unit.fallen or unit.has("Hidden")
        cells[unit.square] = Cell(f"{mark}{fighter.facing.arrow}", Tone.QUIET if faint else tone)
        names.append(f"{mark} {unit.name}")
    return draw(state.setup.grid, cells, (*names, *legend))


def closing(state: State) -> Iterator[Section]:
    play = TacticsPlay(state)
    units = [play.unit(fighter.id) for fighter in state.fighters]
    due = [f"{task.name} check: {worded(play.terms_of(task))}" for task in state.agenda[:1]]
    due += [line for unit in units if not unit.fighter.out for line in _incoming(unit)]
    yield Section("Status", tuple(line for unit in units for line in _status(play, unit)))
    yield Section("Still to come", tuple(due))
    yield Section("Reminders", tuple(_reminders(play.poster)))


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
        place(unit),
    )
    lists = (
        _conditions(play, unit),
        _items(unit),
        _timers(unit),
        _tallies(unit),
    )
    rest = " | ".join(filter(None, (_weapon(unit), *map(", ".join, lists))))
    return [" | ".join(gauges), f"{unit.name}: {rest}"] if rest else [" | ".join(gauges)]


def fighter_json(state: State, who: int) -> dict[str, object]:
    unit = TacticsPlay(state).unit(who)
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
        "items": unit.stock,
        "chalk": {"red": fighter.red_chalk, "purple": fighter.purple_chalk},
        "lost": {"fingers": fighter.fingers, "thumbs": fighter.thumbs},
        "second_wind_used": fighter.second_wind,
        "last_stand_used": fighter.last_stand,
    }


def battle_json(state: State) -> dict[str, object]:
    play = TacticsPlay(state)
    task = play.waiting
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


def place(unit: Unit) -> str:
    return f"{square_name(unit.square)} facing {unit.fighter.facing}"


def _conditions(play: TacticsPlay, unit: Unit) -> list[str]:
    boosts = unit.fighter.boosts
    return [
        *(held_words(held, play.source_of(held)) for held in unit.fighter.conditions),
        *(f"{each.steps:+} {each.stat} ({counted(each.turns, 'turn')})" for each in boosts),
    ]


def _stats(unit: Unit, which: tuple[Stat, ...]) -> str:
    """A stat that differs from the sheet shows both: Speed 8/11."""
    values = ((stat, unit.stat(stat), unit.base(stat)) for stat in which)
    return ", ".join(
        f"{s} {now}" if now == base else f"{s} {now}/{base}" for s, now, base in values
    )


def _weapon(unit: Unit) -> str:
    if unit.sheet.weapon is None:
        return ""
    square = unit.fighter.weapon_at
    where = f", lying at {square_name(square)}" if square else ""
    name = unit.sheet.weapon.name
    return f"{name} ({unit.weapon_grade}){where}, tension {unit.fighter.tension}%"


def _items(unit: Unit) -> list[str]:
    return [f"{name} x{left}" for name, left in unit.stock.items()]


def _timers(unit: Unit) -> list[str]:
    fighter = unit.fighter
    waits = fighter.cooldowns | {"Full move": fighter.full_move}
    told = [f"{name} ready in {turns}" for name, turns in waits.items() if turns]
    if ready := fighter.prepared:
        target = unit.state.name(ready.target)
        told.append(f"{ready.skill} at {target} in {counted(ready.wait, 'turn')}")
    return told


def _tallies(unit: Unit) -> list[str]:
    fighter = unit.fighter
    counts = {
        "red chalk": fighter.red_chalk,
        "purple chalk": fighter.purple_chalk,
        "fingers lost": fighter.fingers,
        "thumbs lost": fighter.thumbs,
    }
    flags = {
        "hand nicked": fighter.nicked,
        "Second Wind used": fighter.second_wind,
        "Last Stand used": fighter.last_stand,
    }
    return [
        *(f"{name} {count}" for name, count in counts.items() if count),
        *filter(flags.get, flags),
        *(f"unseen by {unit.state.name(who)}" for who in fighter.unseen_by),
    ]


def _reminders(unit: Unit) -> list[str]:
    """What applies to the unit, and the tracker cannot apply."""
    passives = [(s.name, s.text) for s in unit.sheet.skills if s.passive and s.text]
    held = [(rule.name, rule.reminder) for rule in unit.rules if rule.reminder]
    return [f"{unit.name}, {name}: {sentence(text)}" for name, text in (*held, *passives)]


def _incoming(unit: Unit) -> list[str]:
    return [
        f"{each.strike.name} will hit {unit.name} unless they leave {square_name(unit.square)}."
        if each.aimed_at == unit.square
        else f"{each.strike.name} will miss {unit.name}, who has left {square_name(each.aimed_at)}."
        for each in unit.state.missiles
        if each.strike.target == unit.id
    ]
