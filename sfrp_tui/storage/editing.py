"""Changing a file that a person wrote. Every line that is not changed stays as they typed it.

The text is held passage by passage rather than as one tomlkit document, because a typed file
need not be valid TOML, and because a comment must travel with the entry below it.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import tomlkit
from attrs import evolve

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.table import key_of
from sfrp_tui.core.frozen import frozen
from sfrp_tui.storage import typed_toml
from sfrp_tui.storage.typed_toml import PIECE, read_value

Address = tuple[tuple[str, int], ...]  # Each list's key, and the position in it.

_AFTER_KEY = re.compile(r"""(?:"[^"\n]*+"|'[^'\n]*+'|[^=:\n])*+=[ \t]*+""")


@frozen
class KeyLine:
    above: str = ""  # Comments and blank lines.
    text: str = ""
    key: str = ""  # Empty if the text is no setting.
    value: Any = None  # If it cannot be read, the text after the key.
    fault: str = ""


@frozen
class TomlTable:
    """A whole file, or what stands under one heading."""

    keys: tuple[str, ...] = ()  # The heading's. Empty if it has none that can be read.
    above: str = ""
    heading: str = ""
    settings: tuple[KeyLine, ...] = ()
    entries: tuple["TomlTable", ...] = ()
    below: str = ""

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "TomlTable":
        return cls(settings=tuple(_setting(key, value) for key, value in values.items()))

    @property
    def text(self) -> str:
        settings = (each.above + each.text for each in self.settings)
        entries = (each.text for each in self.entries)
        return "".join((self.above, self.heading, *settings, *entries, self.below))

    @cached_property
    def values(self) -> dict[str, Any]:
        """Its own settings, by their keys as typed."""
        values: dict[str, Any] = {}
        for each in self.settings:
            if each.key:
                values[each.key] = _merged(values.get(each.key), each.value)
        return values

    def get(self, key: str) -> Any:
        return next((value for own, value in self.values.items() if key_of(own) == key), None)

    def put(self, key: str, value: Any) -> "TomlTable":
        """With the key set, or for None, taken out. Its comments stay either way."""
        settings, done = [], value is None
        for each in self.settings:
            if each.key and key_of(each.key) == key:
                each = _without_value(each) if done else _with_value(each, value)
                done = True
            settings.append(each)
        added = () if done else (_setting(key, value),)
        return evolve(self, settings=(*(s for s in settings if s.above or s.text), *added))

    def rows(self, key: str) -> list["TomlTable"]:
        """The entries of a list, whether they have headings or stand in braces."""
        value = self.get(key)
        inline = value if isinstance(value, list) else [value]
        return [
            *(TomlTable.of(row) for row in inline if isinstance(row, dict)),
            *(each for each in self.entries if each._is_in(key)),
        ]

    def with_rows(self, key: str, rows: Sequence["TomlTable"]) -> "TomlTable":
        """With these entries in the list. `at`, `rows` and `of` give entries to put here."""
        value = self.get(key)
        if self.rows(key) and not any(each._is_in(key) for each in self.entries):
            tables = [row.values for row in rows]
            single = isinstance(value, dict) and len(rows) == 1
            return self.put(key, tables[0] if single else tables or None)
        keys, alone = (*self.keys, key), len(rows) == 1
        waiting = [row._headed(keys, alone=alone) for row in rows]
        places = [at for at, each in enumerate(self.entries) if each._is_in(key)]
        entries = [*self.entries]
        for at in places:
            entries[at] = waiting.pop(0) if waiting else TomlTable()
        end = places[-1] + 1 if places else len(entries)
        entries[end:end] = waiting
        return evolve(self.put(key, None), entries=tuple(e for e in entries if e != TomlTable()))

    def at(self, address: Address) -> "TomlTable":
        entry = self
        for key, index in address:
            entry = entry.rows(key)[index]
        return entry

    def with_entry(self, address: Address, entry: "TomlTable") -> "TomlTable":
        if not address:
            return entry
        (key, index), rows = address[0], self.rows(address[0][0])
        rows[index] = rows[index].with_entry(address[1:], entry)
        return self.with_rows(key, rows)

    def without(self, key: str, index: int) -> "TomlTable":
        """Without one entry of a list. Its comments stay where it was."""
        rows = self.rows(key)
        gone = rows.pop(index)
        if not gone.heading:
            return self.with_rows(key, rows)
        left = TomlTable(above=f"\n{kept}" if (kept := _comments(gone.text)) else "")
        entries = (left if each is gone else each for each in self.entries)
        return evolve(self, entries=tuple(each for each in entries if each != TomlTable()))

    def bare(self) -> "TomlTable":
        """A copy with the same values, and none of the comments."""
        entries = tuple(each.bare() for each in self.entries if each.keys)
        heading = _heading(self.keys) if self.keys else ""
        return TomlTable(
            self.keys, "\n" if heading else "", heading, TomlTable.of(self.values).settings, entries
        )

    def strays(self) -> Iterator[str]:
        """The lines that are neither a setting nor a heading, and so belong to no field."""
        if self.heading and not self.keys:
            yield self.heading.strip()
        yield from (each.text.strip() for each in self.settings if each.text and not each.key)
        for entry in self.entries:
            yield from entry.strays()

    def strays_as_comments(self) -> "TomlTable":
        if self.heading and not self.keys:
            return TomlTable(above=_commented(self.text))
        settings = (s if s.key else KeyLine(s.above + _commented(s.text)) for s in self.settings)
        entries = (each.strays_as_comments() for each in self.entries)
        return evolve(self, settings=tuple(settings), entries=tuple(entries))

    def _is_in(self, key: str) -> bool:
        return bool(self.keys) and key_of(self.keys[-1]) == key

    def _headed(self, keys: tuple[str, ...], *, alone: bool) -> "TomlTable":
        if not self.heading:
            return evolve(self, keys=keys, above="\n", heading=_heading(keys))
        if alone or self.heading.lstrip().startswith("[["):
            return self
        return evolve(self, above=self.above + _comments(self.heading), heading=_heading(keys))


def _heading(keys: Sequence[str]) -> str:
    return f"[[{tomlkit.key(keys).as_string()}]]\n"


def _merged(old: Any, new: Any) -> Any:
    """Dotted keys build one table between them. Of a key given twice, the first counts."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: _merged(old.get(key), new.get(key)) for key in old | new}
    return new if old is None else old


def _written(value: Any) -> str:
    if isinstance(value, dict):
        pairs = (f"{tomlkit.key(key).as_string()} = {_written(v)}" for key, v in value.items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_written, value))}]"
    return str(tomlkit.item(value).as_string())


def _setting(key: str, value: Any) -> KeyLine:
    return KeyLine("", f"{tomlkit.key(key).as_string()} = {_written(value)}\n", key, value)


def _with_value(old: KeyLine, value: Any) -> KeyLine:
    if old.value == value and type(old.value) is type(value) and not old.fault:
        return old
    start = _AFTER_KEY.match(old.text)
    if not start or "." in start[0] or old.text.count("\n") > 1:
        return evolve(_setting(old.key, value), above=_without_value(old).above)
    comment = _comments(old.text)
    before = old.text.removesuffix(comment)
    ending = (before[len(before.rstrip()) :] or " ") + comment if comment else "\n"
    return KeyLine(old.above, start[0] + _written(value) + ending, old.key, value)


def _without_value(old: KeyLine) -> KeyLine:
    return KeyLine(old.above + _comments(old.text))


def _comments(text: str) -> str:
    return "".join(f"{piece}\n" for piece in PIECE.findall(text) if piece.startswith("#"))


def _commented(text: str) -> str:
    return re.sub(r"(?m)^(?=[ \t]*+[^#\s])", "# ", text)


def parse(text: str) -> TomlTable:
    """Never raises. What cannot be read is kept as it stands."""
    heads: list[tuple[TomlTable, list[KeyLine]]] = [(TomlTable(), [])]
    remarks: list[str] = []
    for passage in typed_toml.passages(text):
        if not (statement := typed_toml.statement_in(passage)):
            remarks.append(passage)
            continue
        above, remarks = "".join(remarks), []
        if statement.startswith("["):
            heads.append((TomlTable(_heading_keys(statement), above, passage), []))
        else:
            heads[-1][1].append(_read_setting(above, passage, statement))
    root, *others = (evolve(head, settings=tuple(settings)) for head, settings in heads)
    if others and not root.settings:
        # Comments at the top, with a blank line after them, are about the whole file.
        preface, gap, own = others[0].above.rpartition("\n\n")
        root = evolve(root, above=preface + gap[:1])
        others[0] = evolve(others[0], above=gap[1:] + own)
    return evolve(root, entries=_nested(others, 1), below="".join(remarks))


def _heading_keys(statement: str) -> tuple[str, ...]:
    try:
        return tuple(typed_toml.read_heading(statement)[0])
    except Unreadable:
        return ()


def _read_setting(above: str, passage: str, statement: str) -> KeyLine:
    try:
        (key, *deeper), typed = typed_toml.read_pair(statement)
    except Unreadable as problem:
        return KeyLine(above, passage, fault=str(problem))
    try:
        value, fault = read_value(key, typed), ""
    except Unreadable as problem:
        value, fault = typed, str(problem)
    for part in reversed(deeper):
        value = {part: value}
    return KeyLine(above, passage, key, value, fault)


def _nested(entries: Sequence[TomlTable], depth: int) -> tuple[TomlTable, ...]:
    """[[viruses.attack]] goes under the latest [[viruses]]."""
    groups: list[tuple[TomlTable, list[TomlTable]]] = []
    latest: dict[str, list[TomlTable]] = {}
    for entry in entries:
        key = key_of(entry.keys[depth - 1]) if entry.keys else ""
        if len(entry.keys) <= depth:
            groups.append((entry, []))
            latest[key] = groups[-1][1]
        elif key in latest:
            latest[key].append(entry)
        else:  # Its parent has no heading, so it is in no list that can be edited.
            groups.append((TomlTable(below=entry.text), []))
    return tuple(evolve(entry, entries=_nested(under, depth + 1)) for entry, under in groups)
