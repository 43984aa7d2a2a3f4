"""The panes, the notices and the map."""

from collections.abc import Iterator

from sfrp_tui.core.text import listed
from sfrp_tui.core.view.board import Board, Cell, Map, Meter, Pane, Row, Tone
from sfrp_tui.kit.grid import draw, glyphs, square_name
from sfrp_tui.rules.skills.engine import aiming
from sfrp_tui.rules.skills.engine.play import Scene
from sfrp_tui.rules.skills.model.sheet import Tag
from sfrp_tui.rules.skills.model.state import State
from sfrp_tui.rules.skills.present.previews import System
from sfrp_tui.rules.skills.present.words import (
    NONE,
    aftermath_text,
    conditions_text,
    rule_text,
    running_text,
)

_AREA = Cell("~", Tone.ALERT)


def board(system: System, state: State) -> Board:
    scene = system.reading(state)
    panes = tuple(_pane(system, scene, each.id) for each in state.fighters)
    return Board(panes, notices=tuple(notices(scene)), map=_map(scene))


def _pane(system: System, scene: Scene, who: int) -> Pane:
    fighter, sheet = scene.fighter(who), scene.sheet(who)
    conditions, active = conditions_text(scene, who), running_text(scene, who)
    turn = (
        Meter("Action", fighter.actions, sheet.actions, pips=True),
        Meter("Quick", fighter.quick_actions, sheet.quick_actions, pips=True),
    )
    meters = (
        Meter("HP", fighter.hp, sheet.hp),
        Meter("SP", fighter.sp, sheet.sp),
        Meter("Morale", fighter.morale, None),
        *(turn if who == scene.me.id else ()),
        Meter("Reaction", fighter.reactions, sheet.reactions, pips=True),
    )
    gear = [*fighter.weapons, *["arts unit"] * fighter.arts_unit, *["infected"] * fighter.infected]
    rows = (
        Row("Conditions", conditions, Tone.ALERT if fighter.conditions else Tone.QUIET),
        Row("Active", active, Tone.QUIET if active == NONE else Tone.GOOD),
        *(
            Row("Aftereffect", aftermath_text(scene, each))
            for each in scene.state.aftermaths
            if each.use.user == who
        ),
        Row("Square", f"{square_name(fighter.square)}, {scene.movement(who)} sq to move"),
        Row("Gear", ", ".join(gear) or NONE),
    )
    names = dict.fromkeys(each.name for each in fighter.conditions)
    brief = ", ".join((f"SP {fighter.sp}", *names, *(r.use.skill for r in scene.running(who))))
    return system.pane(scene.state, who, meters, rows, brief)


def notices(scene: Scene) -> Iterator[Row]:
    """What the players must apply by hand."""
    for fighter in scene.living():
        name = scene.name(fighter.id)
        for condition in {each.name: each for each in fighter.conditions}.values():
            if (rule := scene.rule_of(condition)) is None or rule.note:
                text = f"{name} is {condition.name}: {rule_text(rule)}"
                yield Row("Reminder", text, Tone.ALERT)
        for skill in scene.sheet(fighter.id).skills:
            if Tag.FORCED in skill.tags and skill.trigger and not skill.trigger.happening:
                text = f"{name} must use {skill.name} when {skill.trigger}"
                yield Row("Reminder", text, Tone.ALERT)


def _map(scene: Scene) -> Map:
    state = scene.state
    marks = glyphs(seat.name for seat in state.setup.seats)
    areas = [
        each.use
        for each in state.running
        if (area := scene.skill(each.use).range) and area.shape is not None
    ]
    cells = {square: _AREA for use in areas for square in aiming.covered(scene, use)}
    for each in scene.living():
        friend = state.side(each.id) == state.side(0)
        cells[each.square] = Cell(marks[each.id], Tone.GOOD if friend else Tone.BAD)
    legend = [f"{marks[each.id]} {scene.name(each.id)}" for each in scene.living()]
    legend += [f"{_AREA.glyph} {listed(use.skill for use in areas)}"] if areas else []
    return draw(scene.grid, cells, legend)
