"""One block of a forum sheet as the keys of an attack, a card, an ability or a status."""

import re
from collections.abc import Callable
from typing import Any

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.table import as_number, as_option
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, bracketed, read_effect
from sfrp_tui.rules.sfrp.forum.sheet.lines import (
    ATTACK,
    CARDS,
    LABELS,
    LISTS,
    QUOTED,
    Unread,
    is_nothing,
    items_in,
    undecorated,
    unquoted,
)
from sfrp_tui.rules.sfrp.forum.sheet.names import NAMED, is_bracketed_name
from sfrp_tui.rules.sfrp.forum.sheet.outline import Block
from sfrp_tui.rules.sfrp.notation.attacks import as_damage, as_range, as_tags, as_traits
from sfrp_tui.rules.sfrp.notation.entries import read_entry
from sfrp_tui.rules.sfrp.notation.entry_details import BRACKET, LABEL
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.grammar.strict import is_understood, require_no_slip
from sfrp_tui.rules.sfrp.workshop.price_list.baselines import baseline_named

Values = dict[str, Any]

_COPIES = re.compile(r"^(\d{1,3}) ?[x×] | \(?[x×] ?(\d{1,3})\)?$", re.IGNORECASE)
_FURTHER_LABEL = re.compile(rf"\b{LABEL} ?:|\|", re.IGNORECASE)
_GRADES = ("standard", "signature", "mega", "giga")


def own_values(block: Block) -> Values:
    """An ability or a status. Whatever has no label is its description."""
    labels = LABELS[block.part]
    name, rest = name_of(block)
    values: Values = {"name": name}
    texts = []
    for line in filter(None, (rest, *block.lines[1:])):
        key, value = labels.field(line)
        if key in ("", "text") or key in values:
            texts.append(unquoted(value) if key == "text" else _without_flavour_brackets(line))
        elif not is_nothing(value):
            values[key] = items_in(value) if key in LISTS else value
    return values | {"text": " ".join(texts)}


def attack_values(block: Block, unread: list[Unread]) -> tuple[Values, int]:
    """The keys, and how many copies there are. Raises Unreadable if the attack is in doubt."""
    name, rest = name_of(block)
    copies = 1
    if block.part == CARDS and not ATTACK.field(block.lines[0])[0] and (n := _COPIES.search(name)):
        name, copies = _COPIES.sub("", name), int(n[1] or n[2])
    values, prose, details = _sorted([rest, *block.lines[1:]])
    entry = read_entry("Attack || " + "\n".join(details))
    if prose and entry.damage is None and "damage" not in values:
        entry = read_entry("Attack || " + "\n".join([*details, *prose]))
    copies = as_number(values.pop("copies", copies), 1, limits.LIST_LENGTH)
    values["text"] = " ".join(filter(None, (values.get("text"), *prose)))
    values = _merged(values, entry, block)
    if "damage" not in values:
        require_no_slip(entry.passed_over)
        if not values["effects"]:
            raise Unreadable("It gives no damage and no effects.")
    unread += (
        Unread(f"{name}: {clause}", "This part of the entry was not understood.")
        for clause in entry.passed_over
        if not any(clause in text for text in prose)
    )
    if "damage" not in values and not any(read_effect(e).rule.aim for e in values["effects"]):
        unread.append(Unread(name, "No damage was found, so it is Harmless."))
    if mentioned := bracketed(_effects_in(prose, values["effects"])):
        unread.append(Unread(name, f"Its description speaks of {mentioned}, which was not added."))
    return {"name": name, **values, "effects": bracketed(values["effects"])}, copies


def _effects_in(prose: list[str], known: list[str]) -> list[str]:
    """Those that a sentence says the attack has, and that its list lacks."""
    try:
        return [e for e in read_entry(f"Attack || {' '.join(prose)}").effects if e not in known]
    except Unreadable:
        return []


def name_of(block: Block) -> tuple[str, str]:
    """The name, and the rest of the first line."""
    line = block.lines[0]
    key, value = LABELS[block.part].field(line)
    if key and QUOTED.fullmatch(value):
        return unquoted(value), ""
    if found := BRACKET.match(value):
        return found[1].strip(), value[found.end() :].lstrip(" :-–—")
    head, bars, body = value.partition("||")
    if key:
        name, bar, rest = value.partition("|")
        return name.strip(), bar + rest
    if found := NAMED.match(head):
        return found[1].strip(), value[found.end() :].strip()
    return undecorated(head), bars + body


def _sorted(lines: list[str]) -> tuple[Values, list[str], list[str]]:
    """The fields that have a line to themselves, the flavour, and what is left to be read."""
    values: Values = {}
    prose, details = list[str](), list[str]()
    for line in filter(None, lines):
        key, value = ATTACK.field(line)
        if key and key not in values and (read := _field(key, value)) is not None:
            values[key] = read
            continue
        head, bars, body = line.partition("||")
        if key or not (bars or _is_prose(line)):
            details.append(f"{ATTACK.written[key]}: {value}" if key else line)
        else:
            prose += filter(None, [_without_flavour_brackets(head.strip())])
            details.append(body)
    return values, prose, [with_baselines_labelled(line) for line in details]


def _field(key: str, value: str) -> object:
    """The value if it is plainly that and nothing more, and otherwise None."""
    if key == "text" or (key in ("weapon", "baseline") and QUOTED.fullmatch(value)):
        return unquoted(value)
    if key not in _READERS or (key != "effects" and _FURTHER_LABEL.search(value)):
        return None
    try:
        return _READERS[key](value)
    except Unreadable:
        return None


def _effects(value: str) -> tuple[str, ...] | None:
    tags = as_tags(value)
    own = (text for text in tags.effects if read_effect(text).rule.name == OWN)
    plain = not (tags.traits or tags.range or BRACKET.sub("", value).strip(" ,."))
    return tags.effects if plain and not any(map(is_understood, own)) else None


_READERS: dict[str, Callable[[str], object]] = {
    "copies": lambda value: value.strip("x× "),
    "weapon": lambda value: value.strip("[]"),
    "baseline": lambda value: value.strip("[]"),
    "class": lambda value: as_option(re.sub(r"[- ].*", "", fold(value).strip("[]")), _GRADES),
    "traits": lambda value: as_traits(re.sub(r"(?i) (?:and|&) ", ",", value)),
    "range": as_range,
    "damage": lambda value: str(as_damage(value)),
    "effects": _effects,
}


def _is_prose(line: str) -> bool:
    """A sentence or a bracket of flavour, as opposed to a list of terms."""
    text = _without_flavour_brackets(line)
    if "[" in text or _FURTHER_LABEL.search(text) or is_bracketed_name(line):
        return False
    return len(text.split()) > 3 and ":" not in text and not is_understood(text[:400])


def _without_flavour_brackets(text: str) -> str:
    return BRACKET.sub(lambda b: b[1] if b[1].endswith((".", "!", "?")) else b[0], text)


def with_baselines_labelled(line: str) -> str:
    """An entry may give its baseline as one bracket among the rest."""
    if re.search(r"(?i)baseline ?:", line):
        return line
    return BRACKET.sub(lambda b: f"[Baseline: {b[1]}]" if baseline_named(b[1]) else b[0], line)


def _merged(values: Values, entry: Entry, block: Block) -> Values:
    damage = values.get("damage")
    if damage and entry.damage and as_damage(damage) != entry.damage:
        raise Unreadable(f"It gives its damage as both {damage} and {entry.damage}. Keep one.")
    if entry.range and values.get("range", entry.range) != entry.range:
        raise Unreadable("It is given as both melee and ranged. Keep one.")
    baseline = values.get("baseline") or entry.baseline
    known = baseline_named(baseline)
    found = {
        "damage": entry.damage and str(entry.damage),
        "range": entry.range or (known and known.range),
        "class": block.grade if entry.grade == "standard" else entry.grade,
        "baseline": baseline,
        "weapon": entry.weapon or block.weapon,
    }
    both = {
        key: [*dict.fromkeys((*values.get(key, ()), *getattr(entry, key)))]
        for key in ("traits", "effects")
    }
    return {key: value for key, value in found.items() if value} | values | both
