"""What a corrected sheet changed, so that nobody has to take the correction on trust."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, Protocol, TypeVar

import attrs

from sfrp_tui.core.text import fold


class Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=Named)

_MOST_TOLD = 12


def revisions(old: Any, new: Any, secret: Collection[str] = (), idle: Collection[str] = ()) -> str:
    """The differences, by the sheet's own keys. Of a `secret` key it says only that it changed."""
    found = []
    for key, before, after in _pairs(old, new):
        if key in secret:
            found.append(f"{key} changed")
        elif key not in idle:
            found += _differences(key, before, after)
    more = len(found) - _MOST_TOLD
    return "; ".join([*found[:_MOST_TOLD], f"and {more} more"] if more > 0 else found)


def renames(old: Sequence[T], new: Sequence[T]) -> tuple[dict[str, str], dict[str, list[str]]]:
    """What became of the named entries that are gone from a list.

    Gives the plain renames, old name to new, and each entry in doubt with the names it may have.
    It is plain if nothing else differs, if only letter case does, or if one went and one came.
    """
    before, after = ({each.name: each for each in items} for items in (old, new))
    gone = [name for name in before if name not in after]
    come = [name for name in after if name not in before]
    tests: tuple[Callable[[str, str], bool], ...] = (
        lambda was, now: fold(was) == fold(now),
        lambda was, now: [key for key, *_ in _pairs(before[was], after[now])] == ["name"],
        lambda was, now: True,
    )
    plain = {}
    for alike in tests:
        pairs = [(was, now) for was in gone for now in come if alike(was, now)]
        times = Counter(name for pair in pairs for name in pair)
        for was, now in pairs:
            if times[was] == times[now] == 1:
                plain[was] = now
                gone.remove(was)
                come.remove(now)
    return plain, {was: come for was in gone if come}


def renamed_on(old: Any, new: Any) -> Iterator[tuple[str, str]]:
    """The plain renames in all of a sheet's lists."""
    for _, before, after in _pairs(old, new):
        if isinstance(before, tuple) and _by_name(before) and _by_name(after):
            yield from renames(before, after)[0].items()


def _pairs(old: Any, new: Any) -> Iterator[tuple[str, Any, Any]]:
    """The fields that differ, apart from descriptions."""
    for field in attrs.fields(type(old)):
        before, after = getattr(old, field.name), getattr(new, field.name)
        if before != after and field.name != "text":
            yield field.name, before, after


def _differences(key: str, old: Any, new: Any) -> Iterator[str]:
    before, after = _by_name(old), _by_name(new)
    if before is not None and after is not None:
        for name in before | after:
            if name not in after or name not in before:
                yield f"{name} {'added' if name in after else 'removed'}"
            elif before[name] != after[name]:
                yield from _differences(name, before[name], after[name])
    elif _is_record(old) and type(old) is type(new):
        for part, was, now in _pairs(old, new):
            yield from _differences(f"{key} {part}", was, now)
    else:
        yield f"{key.replace('_', ' ')} {_spelled(old)} -> {_spelled(new)}"


def _is_record(value: Any) -> bool:
    """Whether it is made of fields, and has no spelling of its own."""
    return attrs.has(type(value)) and "__str__" not in vars(type(value))


def _by_name(value: Any) -> dict[str, Any] | None:
    if isinstance(value, Mapping):
        return {str(key): each for key, each in value.items()}
    if isinstance(value, tuple) and all(_is_record(v) and hasattr(v, "name") for v in value):
        return {each.name: each for each in value}
    return None


def _spelled(value: Any) -> str:
    if isinstance(value, frozenset):
        value = tuple(sorted(map(str, value)))
    elif _is_record(value):
        value = attrs.astuple(value, recurse=False)
    if isinstance(value, tuple):
        return ", ".join(map(_spelled, value)) or "none"
    if isinstance(value, bool):
        return str(value).lower()
    return "none" if value in (None, "") else str(value)
