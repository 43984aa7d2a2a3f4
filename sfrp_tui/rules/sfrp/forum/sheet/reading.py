"""Reading a character sheet, or some attack entries, as they were posted on the forum."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.table import Table
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.forum.sheet.entries import Values, attack_values, own_values
from sfrp_tui.rules.sfrp.forum.sheet.lines import (
    ABILITIES,
    ATTACKS,
    CARDS,
    SHEET,
    STATUSES,
    Unread,
    is_nothing,
    lines_of,
)
from sfrp_tui.rules.sfrp.forum.sheet.outline import NO_PLACE, Block, Outline
from sfrp_tui.rules.sfrp.forum.sheet.stats import stat_value
from sfrp_tui.rules.sfrp.model.sheet import Ability, Attack, CustomStatus, Sheet
from sfrp_tui.rules.sfrp.notation.abilities import read_ability, read_status
from sfrp_tui.rules.sfrp.notation.attacks import read_attack
from sfrp_tui.rules.sfrp.notation.sheets import read_sheet
from sfrp_tui.rules.sfrp.notation.writing import values_of

__all__ = ["Imported", "Unread", "read_forum_sheet"]

Part = Attack | Ability | CustomStatus
T = TypeVar("T")

_STAND_IN = "Someone"  # A sheet cannot be read without a name.


@frozen
class Imported:
    values: Values  # The keys of a sheet's file, and only those that were found.
    unread: tuple[Unread, ...]


def read_forum_sheet(text: str, *, cards: bool = False) -> Imported:
    """With `cards`, an entry that stands under no heading is a card and not an attack."""
    limits.check_paste_length(text)
    lines = [*lines_of(text)]
    if len([*filter(None, lines)]) > limits.PASTED_SHEET_LINES:
        raise Unreadable(f"That is too long. Paste up to {limits.PASTED_SHEET_LINES:,} lines.")
    outline = Outline(CARDS if cards else ATTACKS)
    outline.read(lines)
    unread = outline.unread
    values = _stats(outline, unread)
    parts: dict[str, list[Part]] = {STATUSES: [], ATTACKS: [], CARDS: [], ABILITIES: []}
    # Statuses come first, as an attack's effects may name them.
    for block in sorted(outline.blocks, key=lambda block: block.part != STATUSES):
        try:
            _add(parts, block, unread)
        except Unreadable as problem:
            unread.append(Unread(block.lines[0], f"Left out. {problem}"))
    values |= {key: [*map(values_of, found)] for key, found in parts.items() if found}
    if "name" in values:
        unread += _faults_between_entries(values)
    return Imported(values, (*dict.fromkeys(unread),))


def _stats(outline: Outline, unread: list[Unread]) -> Values:
    values: Values = {}
    stats = outline.stats
    if outline.title and (stats or outline.blocks) and "name" not in dict(stats):
        stats = [("name", outline.title), *stats]
    elif outline.title:
        unread.insert(0, Unread(outline.title, NO_PLACE))
    for key, written in dict.fromkeys(stats):
        if not key:
            unread.append(Unread(written, "It is not a stat that the tracker knows."))
        elif not is_nothing(written):
            said, table = f"{SHEET.written[key]}: {written}", {key: stat_value(key, written)}
            sheet, faults = _judged(read_sheet, {"name": _STAND_IN, **table})
            unread += (Unread(said, message) for _, message, _ in faults)
            value = _as_in_a_file(sheet, key)
            if all(mild for *_, mild in faults) and values.setdefault(key, value) != value:
                unread.append(Unread(said, f"{SHEET.written[key]} was given before. That stands."))
    return values


def _as_in_a_file(sheet: Sheet, key: str) -> object:
    """Also for a stat at its default, which may be meant to replace another value."""
    value = getattr(sheet, key)
    return [*value] if isinstance(value, tuple) else value if isinstance(value, int) else str(value)


def _judged(read: Callable[[Table], T], values: Values) -> tuple[T, list[tuple[str, str, bool]]]:
    """What the file's own reader makes of it, and each fault: key, message, whether a warning."""
    table = Table(values)
    result = read(table)
    return result, [(str((f.place or ("",))[-1]), f.message, f.warning) for f in table.faults]


def _add(parts: dict[str, list[Part]], block: Block, unread: list[Unread]) -> None:
    found = parts[block.part]
    if len(found) >= limits.LIST_LENGTH:
        raise Unreadable(f"A sheet holds {limits.LIST_LENGTH} {block.part} at most.")
    read: Callable[[Table], Part]
    if block.part in (ATTACKS, CARDS):
        values, copies = attack_values(block, unread)
        own = [status.name for status in parts[STATUSES]]
        read = partial(read_attack, card=block.part == CARDS, own_names=own)
    else:
        values, copies = own_values(block), 1
        read = read_ability if block.part == ABILITIES else read_status
    part: Part
    part, faults = _judged(read, values)
    for key, message, mild in faults:
        if key in ("", "name"):
            raise Unreadable(message)
        unread.append(Unread(f"{part.name}, {key}", message))
        if not mild:
            values.pop(key, None)
    part = read(Table(values))
    usable: list[Part] = parts[ATTACKS] + parts[CARDS] if isinstance(part, Attack) else found
    if any(fold(other.name) == fold(part.name) and not _is_copy(other, part) for other in usable):
        raise Unreadable("An earlier entry has the same name.")
    found += [part] * min(copies, limits.LIST_LENGTH - len(found))


def _is_copy(one: Part, other: Part) -> bool:
    return isinstance(one, Attack) and one.card and one == other


def _faults_between_entries(values: Values) -> Iterator[Unread]:
    """Such as a Blowback that names an attack which was not found."""
    table = Table(values)
    read_sheet(table)
    for fault in table.faults:
        if not fault.warning:
            part, index = fault.place[:2]
            yield Unread(values[str(part)][index]["name"], f"Put this right: {fault.message}")
