"""Abilities and statuses of a player's own, from a file or from a command."""

import re
from collections.abc import Callable
from typing import TypeVar, cast, get_args

from sfrp_tui.core.command.names import nearest
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.table import Table, as_list, as_text, as_texts
from sfrp_tui.core.text import fold, shortened
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST, OWN, read_effect
from sfrp_tui.rules.sfrp.model.modifier import Modifier
from sfrp_tui.rules.sfrp.model.sheet import Ability, Cue, CustomStatus, Refill
from sfrp_tui.rules.sfrp.model.traits import KNOWN, is_trait, read_trait
from sfrp_tui.rules.sfrp.notation.attacks import as_points, warn
from sfrp_tui.rules.sfrp.notation.tags import read_tags, split_tags
from sfrp_tui.rules.sfrp.notation.trait_lists import NOTHING, likely_trait, listed_names

T = TypeVar("T")

_MOST_TURNS = 1000
_PAIR = re.compile(r"([A-Za-z_]+) ?[=:]? ?(.*)")


def as_modifiers(value: object) -> tuple[Modifier, ...]:
    parts = (part for text in as_list(value) for part in re.split(r"[,;\[\]]", as_text(text)))
    texts = as_texts([text for part in parts if fold(text := part.strip(" .")) not in NOTHING])
    return tuple(map(Modifier.from_text, texts))


def as_immunities(value: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(_immunity, listed_names(value))))


def _read_modifiers(table: Table) -> tuple[Modifier, ...]:
    found: tuple[Modifier, ...] = table.get("modifiers", as_modifiers, ())
    # It may be limited to an attack instead, so only a near miss of a trait is doubted.
    slips = ((m.only, nearest(m.only, KNOWN, 0.74)) for m in found if m.only not in ("", *KNOWN))
    message = '"{}" is taken for an attack or a trait of your own. Did you mean {}?'
    warn(table, "modifiers", (message.format(*slip) for slip in slips if slip[1]))
    return found


def _read_immunities(table: Table) -> tuple[str, ...]:
    found: tuple[str, ...] = table.get("immunities", as_immunities, ())
    known = [*book.EFFECTS, *KNOWN, "Panels", *(panel.title for panel in book.PANELS.values())]
    known += (status.group.title() for status in book.STATUSES.values())
    slips = ((name, likely_trait(name, known)) for name in found if name not in known)
    message = '"{}" is taken for a status or a trait of your own. Did you mean {}?'
    warn(table, "immunities", (message.format(*slip) for slip in slips if slip[1]))
    return found


def _immunity(text: str) -> str:
    """A status, an effect, a trait, "Fire panel" or "Panels", in its one spelling."""
    if fold(text) in ("panel", "panels"):
        return "Panels"
    if fold(text).endswith((" panel", " panels")):
        return book.PANELS[book.read_panel(text)].title
    if book.spelling_key(text) in {book.spelling_key(s.group) for s in book.STATUSES.values()}:
        return text.title()
    rule = book.EFFECT_SPELLINGS.get(book.spelling_key(text))
    if rule and rule.aim != "foe" and not is_trait(text):
        raise Unreadable(
            f"The tracker cannot apply an immunity to {rule.name}. Describe it in words."
        )
    return rule.name if rule else read_trait(text)


def read_ability(table: Table) -> Ability:
    ability = Ability(
        name=table.name("ability"),
        text=table.text("text"),
        modifiers=_read_modifiers(table),
        immunities=_read_immunities(table),
        counter=table.number("counter", 0),
        refill=cast(Refill, table.option("refill", get_args(Refill), "never")),
        remind=cast(Cue, table.option("remind", get_args(Cue), "never")),
        transformation=table.flag("transformation"),
        turns=table.number("turns", 0, most=_MOST_TURNS),
        enables=table.texts("enables"),
        disables=table.texts("disables"),
        resonates=table.flag("resonates"),
    )
    for key in ("turns", "enables", "disables"):
        if getattr(ability, key) and not ability.transformation:
            table.fault(
                key, "Only a transformation has this. Set transformation to yes, or leave this out."
            )
    if ability.refill != "never" and not ability.counter:
        table.fault("refill", "There is no counter to refill. Give the counter a size, such as 3.")
    table.finish()
    return ability


def read_status(table: Table) -> CustomStatus:
    status = CustomStatus(
        name=table.name("status"),
        turns=table.number("turns", 1, 1, _MOST_TURNS),
        damage=table.get("damage", as_points, 0),
        healing=table.get("healing", as_points, 0),
        stacks=table.number("stacks", 1, 1, MOST),
        tier=table.number("tier", 1, 0, 3),
        modifiers=_read_modifiers(table),
        text=table.text("text"),
    )
    if status.name and not _free_name(status.name):
        table.fault(
            "name", f"[{status.name}] already means something, so give the status another name."
        )
    table.finish()
    return status


def _free_name(name: str) -> bool:
    try:
        tags = read_tags(split_tags(f"[{name}]"))
    except Unreadable:
        return False
    return tags.effects == (name,) and read_effect(name).rule.name == OWN


def read_inline(name: str, text: str, read: Callable[[Table], T]) -> T:
    """Read `key value; key value`, which is how a command gives what a file gives as a table."""
    values: dict[str, object] = {"name": name}
    for part in filter(str.strip, text.split(";")):
        if not (pair := _PAIR.fullmatch(part.strip())):
            raise Unreadable(
                f'"{shortened(part)}" does not start with a key. Write: key value; key value'
            )
        if pair[1] in values:
            raise Unreadable(
                f"{pair[1]} is given twice. Give it once, with commas between its values."
            )
        values[pair[1]] = pair[2].strip() or "true"
    table = Table(values)
    value = read(table)
    if faults := table.faults:
        raise Unreadable(" ".join(f"{fault.where}: {fault.message}" for fault in faults))
    return value
