"""Taking imported values into a draft: what is named again is replaced, and the rest is added."""

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import define, field

from sfrp_tui.core.text import counted, fold, listed
from sfrp_tui.storage.editing import TomlTable
from sfrp_tui.ui.sfrp.editor.outline import COLLECTION, Outline, Part, name_of

Values = Mapping[str, Any]

_LISTS = ("attacks", "cards", "abilities", "statuses")
_KEPT_UNLESS_GIVEN = ("text", "baseline", "weapon")


@define
class Merger:
    root: TomlTable
    added: list[str] = field(factory=list)
    replaced: list[str] = field(factory=list)
    left_out: list[str] = field(factory=list)

    def take(self, outline: Outline, values: Values) -> None:
        if not outline.forms:
            self._entries(COLLECTION, values.get("cards", ()))
            self.left_out = [key.replace("_", " ") for key in values if key != "cards"]
            return
        for each in (each for form in outline.forms.values() for each in form):
            old, new = self.root.get(each.key), values.get(each.key)
            if new is not None and each.shown(new) != each.shown(old):
                said = f"{each.label} {each.shown(new)}" if each.shape != "text" else each.label
                (self.replaced if each.shown(old) else self.added).append(said)
                self.root = self.root.put(each.key, new)
        for part in outline.parts:
            self._entries(part, values.get(part.key, ()))

    def _entries(self, part: Part, incoming: Sequence[Values]) -> None:
        rows = self.root.rows(part.key)
        # A folder may hold several copies of a card, and each answers to one that comes in.
        free = [fold(name_of(row)) for row in rows]
        new: list[str] = []
        for values in incoming:
            name = fold(values["name"])
            if name in free or "" in free:
                at = free.index(name if name in free else "")
                (self.replaced if free[at] else new).append(values["name"])
                rows[at], free[at] = overwritten(part, rows[at], values), "\n"
            else:
                rows.append(TomlTable.of(values))
                new.append(values["name"])
        if incoming:
            self.root = self.root.with_rows(part.key, rows)
        if new:
            plural = "cards" if part is COLLECTION else part.key
            self.added.append(f"{counted(len(new), part.noun, plural)} ({listed(new)})")


def overwritten(part: Part, entry: TomlTable, values: Values) -> TomlTable:
    """The entry with these values for its fields. Its comments and other keys stay."""
    for each in part.form:
        if each.key in values or each.key not in _KEPT_UNLESS_GIVEN:
            entry = entry.put(each.key, values.get(each.key))
    return entry


def entry_of(values: Values) -> TomlTable:
    """A sheet's values, laid out as a new file would have them."""
    root = TomlTable.of({key: value for key, value in values.items() if key not in _LISTS})
    for key in _LISTS:
        root = root.with_rows(key, [*map(TomlTable.of, values.get(key, ()))])
    return root
