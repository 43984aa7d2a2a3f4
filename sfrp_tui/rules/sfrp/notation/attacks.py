"""An attack or a card as a table in a file."""

import re
from collections.abc import Iterable, Sequence
from typing import cast, get_args

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.table import Table, as_list, as_number, as_option, as_text
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, read_effect
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.sheet import BASIC, Attack, Grade, Range
from sfrp_tui.rules.sfrp.model.traits import NULL, read_trait
from sfrp_tui.rules.sfrp.notation import mistaken_keys
from sfrp_tui.rules.sfrp.notation.tags import (
    ARENA,
    Tags,
    doubts,
    few_enough,
    is_arena,
    range_in,
    read_tags,
    split_tags,
)
from sfrp_tui.rules.sfrp.notation.trait_lists import NOTHING, doubt_about, listed_names

ATTACK_GRADES = ("standard", "signature", "giga")
CARD_GRADES = ("standard", "mega", "giga")


def as_damage(value: object) -> Damage:
    if isinstance(value, float | int):
        return Damage.of(as_number(value))
    return Damage() if fold(text := as_text(value)) in NOTHING[1:] else Damage.from_text(text)


def as_points(value: object) -> int:
    """A number, or an amount on the damage ladder standing for one."""
    if not isinstance(value, str):
        return as_number(value)
    text = re.sub(r"(?i) ?(?:hp|health|points?)\.?$", "", as_text(value))
    return as_damage(text).points if re.search(r"(?i)[a-z]", text) else as_number(text)


def as_traits(value: object) -> tuple[str, ...]:
    """Traits in a list, or in one string with commas, slashes or brackets between them."""
    return tuple(dict.fromkeys(map(read_trait, listed_names(value))))


def as_trait(value: object) -> str:
    found = as_traits(value)
    if len(found) > 1:
        raise Unreadable(f"Give one trait here, not {len(found)}. List the others under traits.")
    return found[0] if found else NULL


def as_range(value: object) -> Range:
    return range_in(as_text(value).strip("[]")) or cast(Range, as_option(value, get_args(Range)))


def _as_range_tags(value: object) -> Tags:
    return Tags((ARENA,) if is_arena(as_text(value).strip("[]")) else (), range=as_range(value))


def as_tags(value: object) -> Tags:
    return read_tags(_as_tag_texts(value))


def _as_tag_texts(value: object) -> list[str]:
    return few_enough([tag for text in as_list(value) for tag in split_tags(as_text(text))])


def _as_grade(value: object, grades: Sequence[str]) -> Grade:
    bare = re.sub(r"(?i)(?:[ -](?:class|attack|card))*\.?$", "", as_text(value)[:80])
    return cast(Grade, as_option(bare, grades))


def read_traits(table: Table, key: str) -> tuple[str, ...]:
    found: tuple[str, ...] = table.get(key, as_traits, ())
    warn(table, key, map(doubt_about, found))
    return found


def read_one_trait(table: Table, key: str) -> str:
    trait = table.get(key, as_trait, NULL)
    warn(table, key, [doubt_about(trait)])
    return trait


def warn(table: Table, key: str, warnings: Iterable[str]) -> None:
    """Looking for what was meant is slow, so it stops once there is more than can be shown."""
    for warning in filter(None, warnings if len(table.faults) < limits.LIST_LENGTH else ()):
        table.fault(key, warning, warning=True)


def _read_effects(table: Table, implied: Sequence[str]) -> Tags:
    """Each effect is read alone first, so that one fault hides no other."""
    sound = [*implied]
    for tag in table.get("effects", _as_tag_texts, list[str]()):
        try:
            read_tags([tag])
        except Unreadable as problem:
            table.fault("effects", str(problem))
        else:
            sound.append(tag)
    try:
        return read_tags(sound)
    except Unreadable as problem:
        table.fault("effects", str(problem))
        return Tags()


def read_attack(table: Table, *, card: bool = False, own_names: Sequence[str] = ()) -> Attack:
    name = table.name("card" if card else "attack")
    damage = table.get("damage", as_damage, Damage())
    given = table.get("range", _as_range_tags, Tags())
    reach = given.range
    own_traits, tags = read_traits(table, "traits"), _read_effects(table, given.effects)
    if reach and tags.range not in (None, reach):
        table.fault("effects", f"The range is {reach}, but the effects say {tags.range}. Keep one.")
    for effect in tags.effects:
        if read_effect(effect).rule.name == OWN:
            table.count_unknown()
    warn(table, "effects", (w for effect in tags.effects for w in doubts([effect], own_names)))
    grades = CARD_GRADES if card else ATTACK_GRADES
    attack = Attack(
        name,
        damage,
        reach or tags.range or "ranged",
        tuple(dict.fromkeys((*own_traits, *tags.traits))),
        tags.effects,
        table.get("class", lambda value: _as_grade(value, grades), "standard"),
        card,
        table.text("text"),
        table.text("baseline"),
        table.text("weapon"),
    )
    if fold(name) in (BASIC, "basic attack"):
        table.fault("name", "Everyone has the Basic Attack already. Give this one another name.")
    mistaken_keys.finish(table, mistaken_keys.IN_AN_ATTACK)
    return attack
