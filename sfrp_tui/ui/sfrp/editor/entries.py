"""A sheet's values laid out as a new file would have them."""

from collections.abc import Mapping
from typing import Any

from sfrp_tui.storage.editing import Entry

_LISTS = ("attacks", "cards", "abilities", "statuses")


def entry_of(values: Mapping[str, Any]) -> Entry:
    root = Entry.of({key: value for key, value in values.items() if key not in _LISTS})
    for key in _LISTS:
        root = root.with_rows(key, [*map(Entry.of, values.get(key, ()))])
    return root
