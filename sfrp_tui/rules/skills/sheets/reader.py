"""Reading a sheet that a player wrote."""

import re
from collections.abc import Callable
from typing import TypeVar

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import SHEET, FileKind
from sfrp_tui.core.files.table import Table, as_list, as_option, as_text, as_texts
from sfrp_tui.core.text import fold
from sfrp_tui.rules.skills.model.entries import (
    SELF,
    Attack,
    Effect,
    Graded,
    Range,
    Reach,
    Requirement,
    Target,
    Trigger,
)
from sfrp_tui.rules.skills.model.sheet import (
    ActionType,
    Ammo,
    ConditionRule,
    Priority,
    Sheet,
    Skill,
    Tag,
    Weapon,
)
from sfrp_tui.rules.skills.sheets.faults import faults, likely_slips

T = TypeVar("T")
NamedT = TypeVar("NamedT", Skill, Weapon, ConditionRule)

MOST = 999  # Of anything that is counted in squares, dice or turns.
MOST_PER_TURN = 9
_RESERVED = ("p", "weapon", "morale")
_ON_HIT = "on hit"
_SKILL_ACTIONS = (ActionType.ACTION, ActionType.QUICK, ActionType.REACTION)
_OWN_TURN = (ActionType.ACTION, ActionType.QUICK, ActionType.FREE)
_BRACKETED = re.compile(r"[\[\]]")


def read_sheet(table: Table) -> Sheet:
    usual, stats = Sheet(name=""), table.table("stats")
    sheet = Sheet(
        name=table.name("character"),
        hp=table.number("hp", usual.hp, 1),
        sp=table.number("sp", usual.sp),
        sp_regen=table.number("sp_regen", usual.sp_regen),
        morale=table.number("morale", usual.morale),
        speed=table.number("speed", usual.speed, 0, MOST),
        actions=table.number("actions", usual.actions, 0, MOST_PER_TURN),
        quick_actions=table.number("quick_actions", usual.quick_actions, 0, MOST_PER_TURN),
        reactions=table.number("reactions", usual.reactions, 0, MOST_PER_TURN),
        weapon_change=ActionType(table.option("weapon_change", _OWN_TURN, usual.weapon_change)),
        infected=table.flag("infected"),
        arts_unit=table.flag("arts_unit"),
        stats={fold(name): stats.number(name, 0, -MOST, MOST) for name in stats.given()},
        weapons=_named(table, "weapons", _weapon),
        conditions=_named(table, "conditions", _condition),
        skills=_named(table, "skills", _skill),
    )
    for name in filter(sheet.stats.__contains__, _RESERVED):
        stats.fault(name, "This word has a meaning of its own in an amount. Rename the stat.")
    table.finish()
    if all(fault.warning for fault in table.faults):
        for row, skill in zip(table.tables("skills"), sheet.skills, strict=True):
            for key, message in likely_slips(sheet, skill):
                row.fault(key, message, warning=True)
    return sheet


def _named(table: Table, key: str, read: Callable[[Table], NamedT]) -> tuple[NamedT, ...]:
    found: list[NamedT] = []
    for row in table.tables(key):
        new = read(row)
        if new.name and any(fold(new.name) == fold(old.name) for old in found):
            row.fault("name", f'Two {key} are named "{new.name}". Rename one of them.')
        row.finish()
        found.append(new)
    return tuple(found)


def _weapon(row: Table) -> Weapon:
    kind = Reach(row.option("kind", Reach, Reach.MELEE))
    if kind is Reach.RANGED and "range" not in row:
        row.fault("", "A ranged weapon needs its range in squares. Add a line such as: range = 5")
    return Weapon(
        name=row.name("weapon"),
        kind=kind,
        range=row.number("range", 1, 1, MOST),
        damage=row.number("damage", 0),
        equipped=row.flag("equipped", True),
    )


def _condition(row: Table) -> ConditionRule:
    return ConditionRule(
        name=row.name("condition"),
        incapacitates=row.flag("incapacitates"),
        dice=row.number("dice", 0, -MOST, MOST),
        speed=row.number("speed", 0, -MOST, MOST),
        armor=row.number("armor", 0, -MOST, MOST),
        damage=row.number("damage", 0),
        note=row.text("note"),
    )


def _skill(row: Table) -> Skill:
    before = len(row.faults)
    tags: tuple[str, ...] = row.get("tags", _tags, ())
    skill = Skill(
        name=row.name("skill"),
        action=ActionType(row.option("action", _SKILL_ACTIONS, ActionType.ACTION)),
        cost=row.number("cost", 0),
        tags=tags,
        description=row.text("description"),
        require=_several(row, "require", Requirement.from_text),
        trigger=_one(row, "trigger", Trigger.from_text),
        priority=row.get("priority", _priority, None),
        target=_one(row, "target", Target.from_text) or SELF,
        range=_one(row, "range", Range.from_text),
        attack=_one(row, "attack", Attack.from_text),
        hits=_several(row, "hit", Effect.from_text),
        criticals=_several(row, "critical", Graded.from_text),
        miss=_one(row, "miss", Effect.from_text),
        effect=_one(row, "effect", Effect.from_text),
        aftereffects=_several(row, "aftereffect", Effect.from_text),
        boost=_one(row, "boost", Graded.from_text),
        ammo=_ammo(row, tags),
        duration=row.number("duration", 0, 1, MOST) or None,
        ends_out_of_range=row.flag("ends_out_of_range", True),
    )
    if "target" not in row and ("range" in row or "attack" in row):
        row.fault("", 'Say whom it affects, with a line such as: target = "1 creature in range"')
    if len(row.faults) == before:  # An entry that could not be read would only seem missing.
        for key, message in faults(skill):
            row.fault(key if key in row else "", message)
    return skill


def _ammo(row: Table, tags: tuple[str, ...]) -> Ammo | None:
    charges = row.number("charges", 1, 1, MOST)
    spend = row.option("spend", (*_OWN_TURN, _ON_HIT), _ON_HIT)
    effect = _one(row, "per_charge", Effect.from_text)
    if Tag.AMMO not in tags:
        for key in ("charges", "spend", "per_charge"):
            if key in row:
                row.fault(key, 'Only an Ammo skill has this. Add "ammo" to its tags.')
        return None
    if "charges" not in row or "spend" not in row:
        row.fault("", 'An Ammo skill needs lines such as: charges = 3 and spend = "on hit"')
    return Ammo(
        charges=charges, spend=None if spend == _ON_HIT else ActionType(spend), effect=effect
    )


def _tags(value: object) -> tuple[str, ...]:
    parts = (part for text in as_texts(value) for part in _BRACKETED.split(text))
    return tuple(dict.fromkeys(tag for part in parts if (tag := fold(part))))


def _priority(value: object) -> Priority:
    spelled = re.sub("[ -]", "", value) if isinstance(value, str) else value
    return Priority(as_option(spelled, Priority))


def _texts(value: object) -> list[str]:
    if not (texts := [text for item in as_list(value) if (text := as_text(item))]):
        raise Unreadable("This is empty.", "Fill it in, or take the line out.")
    return texts


def _one(row: Table, key: str, read: Callable[[str], T]) -> T | None:
    return row.get(key, lambda value: read("; ".join(_texts(value))), None)


def _several(row: Table, key: str, read: Callable[[str], T]) -> tuple[T, ...]:
    return row.get(key, lambda value: tuple(map(read, _texts(value))), ())


SHEET_FILE = FileKind(SHEET, "skills", Sheet, read_sheet)
