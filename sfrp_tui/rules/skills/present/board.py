"""How the battle stands: on the panes and the map, at the close of a Summary, and as JSON."""

import re
from collections.abc import Iterator

from attrs import evolve

from sfrp_tui.core.command.events import worded
from sfrp_tui.core.text import counted, listed, sentence
from sfrp_tui.core.view.board import Board, Cell, Map, Meter, Pane, Row, Tone
from sfrp_tui.core.view.report import Section
from sfrp_tui.kit.battlefield import draw, glyphs
from sfrp_tui.kit.grid import square_name
from sfrp_tui.kit.system import pane
from sfrp_tui.rules.skills.engine import aiming
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.sheet import ConditionRule, Tag
from sfrp_tui.rules.skills.model.state import Aftereffect, Running, State

_AREA = Cell("~", Tone.ALERT)
STATUS_LINE = re.compile(
    r"(?P<name>.+): HP (?P<hp>\d{1,9})/\d+ \| SP (?P<sp>\d{1,9})/\d+ "
    r"\| Morale (?P<morale>\d{1,9}) \|"
)


def board(state: State) -> Board:
    play = SkillsPlay(state)
    panes = tuple(_pane(play, each.id) for each in state.fighters)
    return Board(panes, notices=tuple(_notices(play)), map=_map(play))


def _pane(play: SkillsPlay, who: int) -> Pane:
    fighter, sheet = play.fighter(who), play.sheet(who)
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
        evolve(
            Row.listing("Conditions", _conditions(play, who), Tone.ALERT),
            brief=", ".join(dict.fromkeys(each.name for each in play.fighter(who).conditions)),
        ),
        Row.listing("Active", (_running(play, each) for each in play.running(who)), Tone.GOOD),
        *(
            Row("Aftereffect", _aftereffect_text(play, each))
            for each in play.state.aftereffects
            if each.use.user == who
        ),
        Row("Square", f"{square_name(fighter.square)}, {play.movement(who)} sq to move"),
        Row.listing("Gear", gear),
    )
    names = dict.fromkeys(each.name for each in fighter.conditions)
    brief = ", ".join((f"SP {fighter.sp}", *names, *(r.use.skill for r in play.running(who))))
    return pane(play.state, who, meters, rows, brief)


def _notices(play: SkillsPlay) -> Iterator[Row]:
    """What the players must apply by hand."""
    for fighter in play.living():
        name = play.name(fighter.id)
        for condition in {each.name: each for each in fighter.conditions}.values():
            if (rule := play.rule_of(condition)) is None or rule.note:
                text = f"{name} is {condition.name}: {_rule_text(rule)}"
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


def closing(state: State) -> Iterator[Section]:
    play = SkillsPlay(state)
    yield Section("Status", tuple(_status(play, each.id) for each in state.fighters))
    if not state.over:
        ahead = (_aftereffect_text(play, each) for each in state.aftereffects)
        yield Section("Aftereffects to come", tuple(map(sentence, ahead)))
        yield Section("Reminders", tuple(sentence(row.text) for row in _notices(play)))


def _status(play: SkillsPlay, who: int) -> str:
    fighter, sheet = play.fighter(who), play.sheet(who)
    if fighter.out:
        return f"{play.name(who)}: {fighter.out}"
    lasting = {
        "Conditions": _conditions(play, who),
        "Active": [_running(play, each) for each in play.running(who)],
    }
    parts = (
        f"{play.name(who)}: HP {fighter.hp}/{sheet.hp}",
        f"SP {fighter.sp}/{sheet.sp}",
        f"Morale {fighter.morale}",
        square_name(fighter.square),
        *(f"{label}: {', '.join(items)}" for label, items in lasting.items() if items),
    )
    return " | ".join(parts)


def fighter_json(state: State, who: int) -> dict[str, object]:
    play = SkillsPlay(state)
    fighter, sheet = play.fighter(who), play.sheet(who)
    numbers = ("hp", "sp", "morale", "actions", "quick_actions", "reactions")
    return {key: getattr(fighter, key) for key in (*numbers, "infected", "arts_unit")} | {
        "max_hp": sheet.hp,
        "max_sp": sheet.sp,
        "square": square_name(fighter.square),
        "movement": play.movement(who),
        "weapons": [*fighter.weapons],
        "conditions": [
            {"name": each.name, "turns": each.turns, "held": each.held}
            for each in fighter.conditions
        ],
        "active": {
            each.use.skill: {
                "targets": [*map(play.name, each.holds)],
                "charges": each.charges,
                "turns": each.turns,
            }
            for each in play.running(who)
        },
    }


def battle_json(state: State) -> dict[str, object]:
    play, grid = SkillsPlay(state), state.setup.grid
    walls = [*map(square_name, grid.walls)]
    return {
        "waiting": worded(play.question(play.waiting)) if play.waiting else "",
        "grid": {"width": grid.width, "height": grid.height, "walls": walls},
    }


def _rule_text(rule: ConditionRule | None) -> str:
    if rule is None:
        return "no sheet defines it, so apply it by hand"
    parts = (
        rule.incapacitates and "cannot act",
        rule.dice and f"{rule.dice:+}d to attack",
        rule.speed and f"{rule.speed:+} speed",
        rule.armor and f"{-rule.armor:+} damage taken",
        rule.damage and f"{rule.damage} damage a turn",
        rule.note,
    )
    return ", ".join(str(part) for part in parts if part) or "a marker"


def _conditions(play: SkillsPlay, who: int) -> list[str]:
    named = (
        f"{each.name} ({counted(each.turns, 'turn')})" if each.turns else each.name
        for each in play.fighter(who).conditions
    )
    return [*dict.fromkeys(named)]


def _aftereffect_text(play: SkillsPlay, pending: Aftereffect) -> str:
    use = pending.use
    on = listed(map(play.name, use.aim.targets)) or "its squares"
    return f"{use.skill} on {on}: {play.skill(use).aftereffects[pending.link - 1]}"


def _running(play: SkillsPlay, running: Running) -> str:
    notes = [f"on {play.name(who)}" for who in running.holds if who != running.use.user]
    notes += [counted(running.charges, "charge")] if running.charges else []
    notes += [counted(running.turns, "turn")] if running.turns else []
    return f"{running.use.skill} ({', '.join(notes)})" if notes else running.use.skill
