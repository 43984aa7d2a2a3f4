"""The panes, the notices and the map."""

from collections.abc import Iterator

from sfrp_tui.core.text import listed
from sfrp_tui.core.view.board import Board, Cell, Map, Meter, Pane, Row, Tone
from sfrp_tui.kit.grid import draw, glyphs, square_name
from sfrp_tui.rules.skills.engine import aiming
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.sheet import Tag
from sfrp_tui.rules.skills.model.state import State
from sfrp_tui.rules.skills.present.descriptions import (
    NONE,
    aftereffect_text,
    conditions_text,
    rule_text,
    running_text,
)
from sfrp_tui.rules.skills.present.previews import System

_AREA = Cell("~", Tone.ALERT)


def board(system: System, state: State) -> Board:
    play = system.reading(state)
    panes = tuple(_pane(system, play, each.id) for each in state.fighters)
    return Board(panes, notices=tuple(notices(play)), map=_map(play))


def _pane(system: System, play: SkillsPlay, who: int) -> Pane:
    fighter, sheet = play.fighter(who), play.sheet(who)
    conditions, active = conditions_text(play, who), running_text(play, who)
    turn = (
        Meter("Action", fighter.actions, sheet.actions, pips=True),
        Meter("Quick", fighter.quick_actions, sheet.quick_actions, pips=True),
    )
    meters = (
        Meter("HP", fighter.hp, sheet.hp),
        Meter("SP", fighter.sp, sheet.sp),
        Meter("Morale", fighter.morale, None),
        *(turn if who == play.me.id else ()),
        Meter("Reaction", fighter.reactions, sheet.reactions, pips=True),
    )
    arts = {"arts unit": fighter.arts_unit, "infected": fighter.infected}
    gear = [*fighter.weapons, *filter(arts.get, arts)]
    rows = (
        Row("Conditions", conditions, Tone.ALERT if fighter.conditions else Tone.QUIET),
        Row("Active", active, Tone.QUIET if active == NONE else Tone.GOOD),
        *(
            Row("Aftereffect", aftereffect_text(play, each))
            for each in play.state.aftereffects
            if each.use.user == who
        ),
        Row("Square", f"{square_name(fighter.square)}, {play.movement(who)} sq to move"),
        Row("Gear", ", ".join(gear) or NONE),
    )
    names = dict.fromkeys(each.name for each in fighter.conditions)
    brief = ", ".join((f"SP {fighter.sp}", *names, *(r.use.skill for r in play.running(who))))
    return system.pane(play.state, who, meters, rows, brief)


def notices(play: SkillsPlay) -> Iterator[Row]:
    """What the players must apply by hand."""
    for fighter in play.living():
        name = play.name(fighter.id)
        for condition in {each.name: each for each in fighter.conditions}.values():
            if (rule := play.rule_of(condition)) is None or rule.note:
                text = f"{name} is {condition.name}: {rule_text(rule)}"
                yield Row("Reminder", text, Tone.ALERT)
        for skill in play.sheet(fighter.id).skills:
            if Tag.FORCED in skill.tags and skill.trigger and not skill.trigger.happening:
                text = f"{name} must use {skill.name} when {skill.trigger}"
                yield Row("Reminder", text, Tone.ALERT)


def _map(play: SkillsPlay) -> Map:
    state = play.state
    marks = glyphs(seat.name for seat in state.setup.seats)
    areas = [
        each.use
        for each in state.running
        if (area := play.skill(each.use).range) and area.shape is not None
    ]
    cells = {square: _AREA for use in areas for square in aiming.covered(play, use)}
    for each in play.living():
        friend = state.side(each.id) == state.side(0)
        cells[each.square] = Cell(marks[each.id], Tone.GOOD if friend else Tone.BAD)
    legend = [f"{marks[each.id]} {play.name(each.id)}" for each in play.living()]
    legend += [f"{_AREA.glyph} {listed(use.skill for use in areas)}"] if areas else []
    return draw(play.grid, cells, legend)
