"""An attack or a card as a table in a file."""

import re
from collections.abc import Sequence
from typing import cast, get_args

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.names import nearest
from sfrp_tui.core.table import Table, as_list, as_number, as_option, as_text, as_texts
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.sheet import BASIC, Attack, Grade, Range
from sfrp_tui.rules.sfrp.model.traits import NULL, read_trait
from sfrp_tui.rules.sfrp.notation.tags import Tags, doubts, range_in, read_tags, split_tags

ATTACK_GRADES = ("standard", "signature", "giga")
CARD_GRADES = ("standard", "mega", "giga")


def as_damage(value: object) -> Damage:
    if isinstance(value, float | int):
        return Damage.of(as_number(value))
    return Damage.from_text(as_text(value))


def as_points(value: object) -> int:
    """A number, or the name of a damage level standing for one."""
    if isinstance(value, str) and not re.search(r"\d", value):
        return Damage.from_text(as_text(value)).points
    return as_number(value)


def as_traits(value: object) -> tuple[str, ...]:
    """Traits in a list, or in one string with commas, slashes or brackets between them."""
    texts = (part for text in as_texts(value) for part in re.split(r"[/\[\]]", text))
    named = (text for text in texts if fold(text) not in ("", "none", "-"))
    return tuple(dict.fromkeys(map(read_trait, named)))


def as_trait(value: object) -> str:
    found = as_traits(value)
    if len(found) > 1:
        raise Unreadable(f"Give one trait here, not {len(found)}. List the others under traits.")
    return found[0] if found else NULL


def as_range(value: object) -> Range:
    return range_in(as_text(value).strip("[]")) or cast(Range, as_option(value, get_args(Range)))


def as_tags(value: object) -> Tags:
    return read_tags(tag for text in as_list(value) for tag in split_tags(as_text(text)))


def read_traits(table: Table, key: str) -> tuple[str, ...]:
    found: tuple[str, ...] = table.get(key, as_traits, ())
    for trait in found:
        if trait not in traits.KNOWN and (likely := nearest(trait, traits.KNOWN, 0.74)):
            message = f'"{trait}" is kept as a trait of your own. Did you mean {likely}?'
            table.fault(key, message, warning=True)
    return found


def read_attack(table: Table, *, card: bool = False, own_names: Sequence[str] = ()) -> Attack:
    name = table.name("card" if card else "attack")
    damage = table.get("damage", as_damage, Damage())
    reach: Range | None = table.get("range", as_range, None)
    own_traits, tags = read_traits(table, "traits"), table.get("effects", as_tags, Tags())
    if reach and tags.range not in (None, reach):
        table.fault("effects", f"The range is {reach}, but the effects say {tags.range}. Keep one.")
    for warning in doubts(tags.effects, own_names):
        table.fault("effects", warning, warning=True)
    grades = CARD_GRADES if card else ATTACK_GRADES
    attack = Attack(
        name,
        damage,
        reach or tags.range or "ranged",
        tuple(dict.fromkeys((*own_traits, *tags.traits))),
        tags.effects,
        cast(Grade, table.option("class", grades, "standard")),
        card,
        table.text("text"),
        table.text("baseline"),
        table.text("weapon"),
    )
    if fold(name) in (BASIC, "basic attack"):
        table.fault("name", "Everyone has the Basic Attack already. Give this one another name.")
    table.finish()
    return attack
