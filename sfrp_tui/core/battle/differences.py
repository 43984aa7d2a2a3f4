"""Where two frozen values differ, and making the same change to a third."""

from collections.abc import Iterator, Mapping
from typing import Any

import attrs
from attrs import evolve

from sfrp_tui.core.files.plan import Spelled
from sfrp_tui.core.frozen import frozen

Path = tuple[str | int, ...]  # Field names, mapping keys and tuple positions.
RUNNING_TOTAL = {"running total": True}  # Metadata of a field such as HP, which keeps a difference.


@frozen
class Difference:
    path: Path
    was: Any = None  # None where a mapping lacks the key.
    now: Any = None


def differences(was: Any, now: Any, path: Path = ()) -> Iterator[Difference]:
    if was == now:
        return
    if _is_record(was) and type(was) is type(now):
        keys: Any = attrs.fields_dict(type(was))
    elif isinstance(was, Mapping) and isinstance(now, Mapping):
        keys = {**was, **now}
    elif isinstance(was, tuple) and isinstance(now, tuple) and len(was) == len(now):
        keys = range(len(was))
    else:
        yield Difference(path, was, now)
        return
    for key in keys:
        yield from differences(_part(was, key), _part(now, key), (*path, key))


def value_at(value: Any, path: Path) -> Any:
    for key in path:
        value = _part(value, key)
    return value


def carried(value: Any, difference: Difference) -> Any:
    """The value with the difference made, where it still has what the difference started from.

    A running total moves by the same amount instead, though never to nothing.
    """
    path, was, now = difference.path, difference.was, difference.now
    if not path:
        return now if value == was else value
    key, old = path[0], _part(value, path[0])
    if old != was and type(old) is type(was) is type(now) is int and _is_total(value, key):
        new = max(1, old + now - was) if min(old, was, now) > 0 else old
    else:
        new = carried(old, Difference(path[1:], was, now))
    return value if new == old else _with_part(value, key, new)


def _is_record(value: object) -> bool:
    return attrs.has(type(value)) and not isinstance(value, Spelled)


def _is_total(value: Any, key: str | int) -> bool:
    return _is_record(value) and attrs.fields_dict(type(value))[str(key)].metadata == RUNNING_TOTAL


def _part(value: Any, key: str | int) -> Any:
    if isinstance(value, Mapping):
        return value.get(key)
    if isinstance(key, int):
        return value[key] if isinstance(value, tuple) and key < len(value) else None
    return getattr(value, key, None)


def _with_part(value: Any, key: str | int, part: Any) -> Any:
    if isinstance(value, Mapping):
        return {name: each for name, each in {**value, key: part}.items() if each is not None}
    if value is None or (isinstance(key, int) and key >= len(value)):
        return value
    if isinstance(key, int):
        return (*value[:key], part, *value[key + 1 :])
    return evolve(value, **{key: part})
