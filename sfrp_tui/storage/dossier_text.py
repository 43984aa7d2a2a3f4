"""Changing the text of a dossier. Every other line stays as it was typed."""

from collections.abc import Iterable

from sfrp_tui.core import limits
from sfrp_tui.core.files.table import as_text
from sfrp_tui.core.view.dossier import KEYS, Memo, words_of
from sfrp_tui.storage.editing import TomlTable, parse


def changed(text: str, memos: Iterable[Memo], gone: Memo | None) -> str:
    table = parse(text)
    for memo in memos:
        table = _with(table, memo)
    while gone and (places := _places(table, gone)):
        table = table.without(gone.kind, places[0])
    return table.text


def _places(table: TomlTable, memo: Memo) -> list[int]:
    subjects = (row.get(KEYS[memo.kind][0]) for row in table.rows(memo.kind))
    return [at for at, about in enumerate(subjects) if words_of(as_text(about)) == memo.key[1]]


def _with(table: TomlTable, memo: Memo) -> TomlTable:
    """In a full list, a new memo takes the room of the oldest."""
    about, means = KEYS[memo.kind]
    value = memo.means.splitlines() if "\n" in memo.means else memo.means
    rows = table.rows(memo.kind)
    if places := _places(table, memo):
        rows[places[-1]] = rows[places[-1]].put(means, value)
    else:
        rows.append(TomlTable.of({about: memo.about, means: value}))
    return table.with_rows(memo.kind, rows[-limits.LIST_LENGTH :])
