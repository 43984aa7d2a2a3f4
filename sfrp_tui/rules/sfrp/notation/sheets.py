"""A character sheet, or a collection of cards, as a file."""

import re
from collections.abc import Iterable, Mapping, Sequence

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import unknown
from sfrp_tui.core.files.table import Table, as_number, as_text, as_texts
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.effects.sacrifice import Spend
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST, Naming, profile_of
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.sheet import BASIC, Ability, Attack, CustomStatus, Sheet
from sfrp_tui.rules.sfrp.notation import mistaken_keys
from sfrp_tui.rules.sfrp.notation.abilities import read_ability, read_status
from sfrp_tui.rules.sfrp.notation.attacks import (
    as_damage,
    as_points,
    as_range,
    read_attack,
    read_one_trait,
    read_traits,
)
from sfrp_tui.rules.sfrp.notation.trait_lists import NOTHING

_MOST_ACTIONS = 50
_MOST_MONEY = 999_999_999


def read_sheet(table: Table) -> Sheet:
    name = table.name("character")
    status_rows = table.tables("statuses")
    statuses = tuple(map(read_status, status_rows))
    _require_distinct(status_rows, statuses)
    own = [status.name for status in statuses]
    attack_rows, card_rows = table.tables("attacks"), table.tables("cards")
    attacks = [read_attack(row, own_names=own) for row in attack_rows]
    folder = [read_attack(row, card=True, own_names=own) for row in card_rows]
    ability_rows = table.tables("abilities")
    own_abilities = [*map(read_ability, ability_rows)]
    rows = [*attack_rows, *card_rows]
    _require_distinct(rows, [*attacks, *folder])
    _require_distinct(ability_rows, own_abilities)
    names = [attack.name for attack in attacks]
    counters = _by_fold(ability.name for ability in own_abilities if ability.counter)
    usable = [*names, *(card.name for card in folder)]
    linked = [
        _linked(row, each, usable, counters)
        for row, each in zip(rows, [*attacks, *folder], strict=True)
    ]
    switchable = _by_fold((*usable, BASIC, *(ability.name for ability in own_abilities)))
    sheet = Sheet(
        name=name,
        hp=table.get("hp", _as_hp, 100),
        version=table.get("version", _as_version, 0),
        prestige=table.number("prestige", 0),
        proficiency=read_one_trait(table, "proficiency"),
        traits=read_traits(table, "traits"),
        weaknesses=read_traits(table, "weaknesses"),
        strengths=read_traits(table, "strengths"),
        actions=table.number("actions", 3, most=_MOST_ACTIONS),
        charge=table.number("charge", 0, most=_MOST_ACTIONS),
        rate=table.number("rate", 1, most=_MOST_ACTIONS),
        defense=table.get("defense", as_points, 0),
        warps=table.number("warps", 0, most=MOST),
        evades=table.number("evades", 1, 1, MOST),
        undershirts=table.number("undershirts", 0, most=MOST),
        priority=table.number("priority", 0, -MOST, MOST),
        regen=table.get("regen", as_points, 0),
        speed=table.number("speed", 0, -MOST),
        air_shoes=table.flag("air_shoes"),
        float_shoes=table.flag("float_shoes"),
        custom_length=table.number("custom_length", 10, 1, MOST),
        basic_range=table.get("basic_range", as_range, "ranged"),
        basic_trait=read_one_trait(table, "basic_trait"),
        attacks=tuple(linked[: len(attacks)]),
        cards=tuple(linked[len(attacks) :]),
        abilities=tuple(
            _switching(r, a, switchable) for r, a in zip(ability_rows, own_abilities, strict=True)
        ),
        statuses=statuses,
        text=table.text("text"),
        base_damage=table.get("base_damage", as_damage, Damage.of(5)),
        exp=table.number("exp", 0, most=_MOST_MONEY),
        zenny=table.get("zenny", _as_zenny, 0),
        frags=table.number("frags", 0),
        won_cards=table.get("won_cards", _as_record, ()),
        rewarded=table.get("rewarded", _as_record, ()),
    )
    mistaken_keys.finish(table, mistaken_keys.IN_A_SHEET)
    return sheet


@frozen
class CardCollection:
    """Cards that a player owns, from which folders are filled."""

    cards: tuple[Attack, ...] = ()


def read_collection(table: Table) -> CardCollection:
    rows = table.tables("collection")
    owned = [read_attack(row, card=True) for row in rows]
    _require_distinct(rows, owned)
    table.finish()
    return CardCollection(tuple(owned))


def _as_record(value: object) -> tuple[str, ...]:
    """A list that grows with every battle, so only the size of the file limits it."""
    names = map(as_text, value) if isinstance(value, list) else as_texts(value)
    return tuple(name for name in names if fold(name) not in NOTHING)


def _as_zenny(value: object) -> int:
    bare = re.sub(r"(?i) ?z(?:enny)?$", "", value) if isinstance(value, str) else value
    return as_number(bare, 0, _MOST_MONEY)


def _as_hp(value: object) -> int:
    return as_number(as_points(value), 1)


def _as_version(value: object) -> int:
    return as_number(re.sub(r"(?i)^\s*v", "", value) if isinstance(value, str) else value)


def _require_distinct(
    rows: Sequence[Table], named: Sequence[Attack | Ability | CustomStatus]
) -> None:
    """A name may repeat only for a further copy of the very same card."""
    seen: dict[str, Attack | Ability | CustomStatus] = {}
    for row, each in zip(rows, named, strict=True):
        first = seen.setdefault(fold(each.name), each)
        copy = isinstance(each, Attack) and each.card and each == first
        if each.name and first is not each and not copy:
            row.fault(
                "name", f'"{each.name}" is the name of an earlier entry too. Rename one of them.'
            )


def _by_fold(names: Iterable[str]) -> dict[str, str]:
    return {fold(name): name for name in names}


def _spelt(row: Table, key: str, typed: str, names: Mapping[str, str], kind: str) -> str:
    """The sheet's own spelling of a name that one entry gives for another."""
    if found := names.get(fold(typed)):
        return found
    # Looking for what was meant is slow, so it stops once there is more than can be shown.
    shown = len(row.faults) < limits.LIST_LENGTH
    row.fault(key, str(unknown(typed, [*names.values()] if shown else (), kind)))
    return typed


def _linked(
    row: Table, attack: Attack, names: Sequence[str], counters: Mapping[str, str]
) -> Attack:
    effects, others = [], _by_fold(name for name in (*names, BASIC) if name != attack.name)
    for effect in profile_of(attack.effects).effects:
        if isinstance(effect.rule, Naming):
            effect = effect.rule.read(
                [_spelt(row, "effects", w, others, "other attack") for w in effect.words]
            )
        elif isinstance(effect.rule, Spend):
            _spelt(row, "effects", effect.words[0], counters, "counter")
        effects.append(effect.text)
    return evolve(attack, effects=tuple(effects))


def _switching(row: Table, ability: Ability, names: Mapping[str, str]) -> Ability:
    enables, disables = (
        tuple(
            _spelt(row, key, typed, names, "attack or ability") for typed in getattr(ability, key)
        )
        for key in ("enables", "disables")
    )
    return evolve(ability, enables=enables, disables=disables)
