"""Reading a character sheet."""

from collections.abc import Iterable

from sfrp_tui.core.command.names import unknown
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import SHEET, FileKind
from sfrp_tui.core.files.table import Table, as_number, as_option, as_texts, key_of
from sfrp_tui.core.text import fold
from sfrp_tui.rules.tactics.engine.attacks import TYPES
from sfrp_tui.rules.tactics.engine.conditions import CONDITIONS, SPELLINGS
from sfrp_tui.rules.tactics.engine.senses import NOISES
from sfrp_tui.rules.tactics.model.sheet import (
    ACTION_COSTS,
    AMOUNTS,
    ELEMENTS,
    GRADED,
    GRADES,
    MOST_AP,
    SHEET_STATS,
    Aim,
    Cost,
    Ground,
    Item,
    Kind,
    Sheet,
    Skill,
    Weapon,
    steps_of,
)

LEVEL_VIGOR = (0, 25, 50, 50, 75, 75, 75, 150)  # By a skill's level. 0 is no level.
_MOST = 99  # Of a stat, a range or a number of turns.
_ACTIVE_KEYS = ("damage", "heals", "food", "applies", "cures", "ground", "delay")
_KEYS_OF_USE = (
    "ap",
    "vigor",
    "level",
    "range",
    "zone",
    "element",
    "explosion",
    "turns",
    "cooldown",
)
_BY_KEY = {key_of(name): rule for name, rule in SPELLINGS.items()}


def read_sheet(table: Table) -> Sheet:
    sheet = Sheet(
        name=table.name("character"),
        vitality=table.number("vitality", 100, 1),
        vigor=table.number("vigor", 100),
        ap=table.number("ap", 6, 1, MOST_AP),
        willpower=table.number("willpower", 50, 0, 100),
        noise=table.get("noise", _as_noise, NOISES["moderate"]),
        metal=table.flag("metal"),
        stats={
            stat.value: table.get(stat, _as_steps if stat in GRADED else _as_tiles, default)
            for stat, default in SHEET_STATS.items()
        },
        weapon=_read_weapon(table),
        items=tuple(map(_read_item, table.tables("items"))),
        skills=tuple(map(_read_skill, table.tables("skills"))),
        actions=_read_actions(table.table("actions")),
        amounts=_read_numbers(table, "amounts", {k: a.value for k, a in AMOUNTS.items()}, 999),
        durations=_read_numbers(
            table, "durations", {n: c.usual for n, c in CONDITIONS.items() if c.usual}, _MOST
        ),
    )
    _forbid_twins(table, "skills", (skill.name for skill in sheet.skills))
    _forbid_twins(table, "items", (each.name for each in sheet.gear))
    table.finish()
    return sheet


def _as_tiles(value: object) -> int:
    return as_number(value, 0, _MOST)


def _as_steps(value: object) -> int:
    if isinstance(value, str) and (steps := steps_of(value)):
        return steps
    try:
        return as_number(value, 0, _MOST)
    except Unreadable as problem:
        raise Unreadable(str(problem), 'A grade from "F-" to "S+" will also do.') from problem


def _as_noise(value: object) -> int:
    if isinstance(value, str) and not value.strip().isdecimal():
        return NOISES[as_option(value, NOISES)]
    return _as_tiles(value)


def _as_conditions(value: object) -> tuple[str, ...]:
    names = []
    for typed in as_texts(value):
        if not (rule := _BY_KEY.get(key_of(typed.strip("[]")))):
            raise unknown(typed, CONDITIONS, "condition")
        if rule.follows:
            raise Unreadable(f"{rule.name} comes and goes by itself.", "Leave it out.")
        names.append(rule.name)
    return tuple(names)


def _forbid_twins(table: Table, key: str, names: Iterable[str]) -> None:
    seen: set[str] = set()
    for name in filter(None, names):
        if fold(name) in seen:
            table.fault(key, f'"{name}" is there twice. Give each its own name.')
        seen.add(fold(name))


def _read_numbers(sheet: Table, key: str, defaults: dict[str, int], most: int) -> dict[str, int]:
    table = sheet.table(key)
    numbers = {name: table.number(name, default, 0, most) for name, default in defaults.items()}
    table.finish()
    return numbers


def _read_actions(table: Table) -> dict[str, Cost]:
    costs = {}
    for name, usual in ({name: kind.cost for name, kind in TYPES.items()} | ACTION_COSTS).items():
        row, kind = table.table(key_of(name)), TYPES.get(name)
        costs[name] = Cost(
            None if usual.ap is None else row.number("ap", usual.ap, 0, MOST_AP),
            0 if kind and kind.ap_only else row.number("vigor", usual.vigor),
            row.number("bonus", 0, -999, 999) if kind else 0,
        )
        row.finish()
    table.finish()
    return costs


def _read_weapon(sheet: Table) -> Weapon | None:
    table = sheet.table("weapon")
    if not table.given():
        return None
    weapon = Weapon(
        name=table.name("weapon"),
        damage=table.number("damage", 10),
        grade=table.option("grade", GRADES[::-1], "C"),
        reflex=table.get("reflex", _as_steps, 0),
        reach=table.number("reach", 1, 1, _MOST),
        small=table.flag("small"),
    )
    table.finish()
    return weapon


def _read_item(table: Table) -> Item:
    item = Item(
        name=table.name("item"),
        damage=table.number("damage", 5),
        reflex=table.get("reflex", _as_steps, 0),
        small=table.flag("small", True),
        explosion=table.flag("explosion"),
        count=table.number("count", 1),
    )
    table.finish()
    return item


def _read_skill(table: Table) -> Skill:
    name, kind = table.name("skill"), Kind(table.option("kind", Kind, Kind.SKILL))
    level, damage = table.number("level", 0, 1, len(LEVEL_VIGOR) - 1), table.number("damage", 0)
    helps = kind in (Kind.CHARM, Kind.KIT, Kind.PERK, Kind.FLAW) and not damage
    helps = helps or (not damage and any(key in table for key in ("heals", "food", "cures")))
    ground = table.option("ground", Ground, "")
    skill = Skill(
        name=name,
        kind=kind,
        ap=table.number("ap", 4 if kind.rhetoric else 2, 0, MOST_AP),
        vigor=table.number("vigor", LEVEL_VIGOR[level]),
        target=Aim(table.option("target", Aim, Aim.ALLY if helps else Aim.ENEMY)),
        range=table.number("range", 5 if kind.rhetoric else 1, 1, _MOST),
        zone=table.number("zone", 2 if kind.rhetoric else 0, 0, _MOST),
        damage=damage,
        element=table.option("element", ELEMENTS, ""),
        explosion=table.flag("explosion"),
        heals=table.number("heals", 0),
        food=table.number("food", 0),
        applies=table.get("applies", _as_conditions, ()),
        cures=table.get("cures", _as_conditions, ()),
        boosts=_read_boosts(table.table("boosts")),
        turns=table.number("turns", 0, 0, _MOST),
        ground=Ground(ground) if ground else None,
        cooldown=table.number("cooldown", 0, 0, _MOST),
        delay=table.option("delay", ("Charging", "Aiming"), ""),
        passive=table.flag("passive", kind is Kind.FLAW),
        text=table.text("text"),
    )
    if skill.passive and (ignored := [key for key in _ACTIVE_KEYS if key in table]):
        table.fault(ignored[0], "A passive has only boosts and text. Put this in its text.")
    for key, reason in _idle_keys(skill).items():
        if key in table and (key == "level" or getattr(skill, key)):
            table.fault(key, f"This does nothing: {reason}.", warning=True)
    table.finish()
    return skill


def _idle_keys(skill: Skill) -> dict[str, str]:
    """The keys that would have no effect on this skill, each with the reason."""
    if skill.passive:
        aura = ("target",) if skill.target is Aim.ENEMY else ()
        return dict.fromkeys((*_KEYS_OF_USE, *aura), "a passive is never used, and is its owner's")
    idle = {}
    if skill.target is Aim.SELF:
        idle["range"] = "the skill is for its user"
    if skill.target is not Aim.ENEMY or skill.kind.rhetoric:
        idle["explosion"] = "only an attack can miss a target in mid-air"
    if not (skill.applies or skill.boosts):
        idle["turns"] = "the skill applies no condition and boosts no stat"
    for rule in map(CONDITIONS.__getitem__, skill.cures):
        if rule.passing and not rule.brings:
            idle["cures"] = f"{rule.name} is over as soon as it happens"
    return idle


def _read_boosts(table: Table) -> dict[str, int]:
    boosts = {stat.value: table.number(stat, 0, -_MOST, _MOST) for stat in SHEET_STATS}
    table.finish()
    return {stat: steps for stat, steps in boosts.items() if steps}


SHEET_FILE = FileKind(SHEET, "tactics", Sheet, read_sheet)
