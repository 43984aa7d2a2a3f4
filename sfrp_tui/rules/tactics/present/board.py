"""The panes and the map."""

from sfrp_tui.core.view.board import Cell, Map, Meter, Row, Tone
from sfrp_tui.kit.grid import draw, glyphs, square_name
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.senses import noise_of
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import Ground
from sfrp_tui.rules.tactics.model.stats import SIGHTS, Stat
from sfrp_tui.rules.tactics.present import status

_GROUND = {
    Ground.OIL: Cell("~", Tone.ALERT),
    Ground.FIRE: Cell("^", Tone.BAD),
    Ground.BIG_FIRE: Cell("^^", Tone.BAD),
}
_WEAPON, _MISSILE = Cell("/"), Cell("o", Tone.ALERT)


def meters(unit: Unit) -> tuple[Meter, ...]:
    fighter, sheet = unit.fighter, unit.sheet
    return (
        Meter("Vitality", fighter.vitality, sheet.vitality),
        Meter("AP", unit.ap, max(unit.ap, unit.stat(Stat.AP)), pips=True),
        Meter("Vigor", fighter.vigor, sheet.vigor),
    )


def rows(play: TacticsPlay, unit: Unit) -> list[Row]:
    fighter, held = unit.fighter, status.conditions(play, unit)
    harmful = any(not rule.helpful for rule in unit.rules)
    sight = "/".join(str(unit.stat(stat)) for stat in SIGHTS)
    senses = f"sight {sight}, earshot {unit.stat(Stat.EARSHOT)}, noise {noise_of(unit)}"
    every = (
        Row("State", ", ".join(held), Tone.BAD if harmful else Tone.PLAIN),
        Row("Nerve", f"will {fighter.willpower}%, fatigue {fighter.fatigue}%"),
        Row("Place", status.place(unit)),
        Row("Stats", status.stats(unit, (Stat.MIGHT, Stat.BRAWN, Stat.SPEED))),
        Row("Weapon", status.weapon(unit)),
        Row("Timers", ", ".join(status.timers(unit))),
        Row("Items", ", ".join(status.items(unit))),
        Row("Tallies", ", ".join(status.tallies(unit))),
        Row("Mind", status.stats(unit, (Stat.GRIT, Stat.WIT, Stat.SORCERY)), Tone.QUIET),
        Row("Knack", status.stats(unit, (Stat.FINESSE, Stat.REFLEX, Stat.LUCK)), Tone.QUIET),
        Row("Senses", senses, Tone.QUIET),
    )
    return [row for row in every if row.text]


def brief(unit: Unit) -> str:
    place = f"{square_name(unit.square)}{unit.fighter.facing.arrow}"
    return ", ".join([place, *(held.name for held in unit.fighter.conditions)])


def notices(play: TacticsPlay) -> tuple[Row, ...]:
    units = [play.unit(fighter.id) for fighter in play.living()]
    return (
        *(Row("Thrown", text, Tone.ALERT) for unit in units for text in status.incoming(unit)),
        *(Row("Reminder", text, Tone.QUIET) for text in status.reminders(play.poster)),
    )


def map_of(play: TacticsPlay) -> Map:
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
