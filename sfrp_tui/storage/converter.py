"""The one converter between frozen attrs models and the plain values of TOML.

It coerces nothing. Its hooks are closures, because generating code for each class would take
longer than reading a save does.
"""

from collections.abc import Callable, Mapping
from enum import Enum, IntEnum, StrEnum
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import attrs
from cattrs import BaseConverter

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import nearest
from sfrp_tui.core.errors import Impossible, Problem
from sfrp_tui.core.files.plan import Spelled
from sfrp_tui.core.files.table import Fault, Place
from sfrp_tui.core.text import clean, listed, shortened

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

# A battle multiplies and joins what players type, so its values may outgrow any typed one.
_MOST_NUMBER = limits.NUMBER**2
_MOST_TEXT = limits.PASTE_LENGTH
_MOST_ITEMS = limits.STEPS


class Misfit(Exception):
    """A value that its model cannot hold. The place is filled in on the way out."""

    def __init__(self, message: str, *place: str | int) -> None:
        self.message = message
        self.place: Place = place

    def __str__(self) -> str:
        where = shortened(Fault(self.place, "").where, 200)
        return f"at {where}: {self.message}" if where else self.message


def structure(value: object, model: type[T], *place: str | int) -> T:
    """Plain values as the model. Raises a Misfit, whose place starts with `place`."""
    try:
        return _CONVERTER.structure(value, model)
    except Misfit as misfit:
        misfit.place = (*place, *misfit.place)
        raise


def unstructure(value: object) -> Any:
    """A model as plain values. It refuses whatever `structure` would not read back."""
    return _CONVERTER.unstructure(value)


def _at(key: str | int, value: object, model: Any) -> Any:
    try:
        return _CONVERTER.get_structure_hook(model)(value, model)
    except Misfit as misfit:
        misfit.place = (key, *misfit.place)
        raise


def _read_number(value: object, _: Any) -> int:
    if type(value) is not int or abs(value) > _MOST_NUMBER:
        raise Misfit("Write a whole number of at most 12 digits, without quotes.")
    return value


def _read_flag(value: object, _: Any) -> bool:
    if type(value) is not bool:
        raise Misfit("Write true or false, without quotes.")
    return value


def _read_text(value: object, _: Any) -> str:
    if type(value) is not str or len(value) > _MOST_TEXT:
        raise Misfit(f"Write text in double quotes, of at most {_MOST_TEXT:,} characters.")
    return clean(value)


def _read_spelled(value: object, model: type[Spelled]) -> Spelled:
    try:
        return model.from_text(_read_text(value, str))
    except (Problem, ValueError, LookupError) as problem:
        raise Misfit(clean(str(problem))) from problem


def _read_option(value: object, model: Any) -> Any:
    for option in (options := get_args(model) or [*model]):
        plain = option.value if isinstance(option, Enum) else option
        if type(value) is type(plain) and value == plain:
            return option
    raise Misfit(f"Write {listed((repr(unstructure(option)) for option in options), 'or')}.")


def _either(model: Any) -> Hook:
    *others, last = (member for member in get_args(model) if member is not NoneType)

    def read(value: object, _: Any) -> Any:
        for member in others:
            try:
                return structure(value, member)
            except Misfit:
                continue
        return structure(value, last)

    return read


def _collection(model: Any) -> Hook:
    build, members = get_origin(model), get_args(model)
    any_length = build is frozenset or members[-1] is ...

    def read(value: object, _: Any) -> Any:
        if type(value) is not list or len(value) > _MOST_ITEMS:
            raise Misfit(f"Write a list in square brackets, of at most {_MOST_ITEMS:,} entries.")
        if not any_length and len(value) != len(members):
            raise Misfit(f"Write a list of exactly {len(members)} entries.")
        return build(
            [_at(n, item, members[0 if any_length else n]) for n, item in enumerate(value)]
        )

    return read


def _mapping(model: Any) -> Hook:
    keys, values = get_args(model)

    def read(value: object, _: Any) -> Any:
        return {_at(key, key, keys): _at(key, item, values) for key, item in _table(value).items()}

    return read


def _record(model: Any) -> Hook:
    hints = get_type_hints(model)
    fields = {field.name: field for field in attrs.fields(model) if field.init}
    # TOML has no None, so a key that may hold it is left out when it does.
    absent = {f.alias: None for name, f in fields.items() if NoneType in get_args(hints[name])}
    needed = [n for n, f in fields.items() if f.default is attrs.NOTHING and f.alias not in absent]

    def read(value: object, _: Any) -> Any:
        if type(value) is model:  # Read already, and shared.
            return value
        table = _table(value)
        if not table.keys() <= fields.keys():
            raise _unknown(next(key for key in table if key not in fields), [*fields])
        for name in needed:
            if name not in table:
                raise Misfit("This key is missing. Put it back.", name)
        given = {fields[key].alias: _at(key, item, hints[key]) for key, item in table.items()}
        try:
            return model(**absent | given)
        except (Problem, ValueError) as problem:
            raise Misfit(clean(str(problem))) from problem

    return read


def _table(value: object) -> dict[str, object]:
    if type(value) is not dict or len(value) > _MOST_ITEMS:
        raise Misfit("Write a table of keys and values.")
    return value


def _unknown(key: str, known: list[str]) -> Misfit:
    likely = nearest(key, known)
    fix = f'Did you mean "{likely}"?' if likely else "Take it out."
    return Misfit(f"This key is not known. {fix}", key)


def _within(size: int, most: int) -> None:
    if size > most:
        raise Impossible("That would make a number or a list too large for a save to hold.")


def _write_number(value: int) -> int:
    _within(abs(value), _MOST_NUMBER)
    return value


def _write_text(value: object) -> str:
    _within(len(text := str(value)), _MOST_TEXT)
    return clean(text)


def _write_collection(value: Any) -> list[Any]:
    _within(len(value), _MOST_ITEMS)
    items = [*map(unstructure, value)]
    return sorted(items, key=repr) if isinstance(value, frozenset) else items


def _write_mapping(value: Mapping[object, object]) -> dict[str, Any]:
    return {unstructure(key): unstructure(item) for key, item in value.items()}


def _write_record(value: object) -> dict[str, Any]:
    return {name: unstructure(item) for name, item in fields_of(value).items()}


def fields_of(value: Any) -> dict[str, Any]:
    """What a save keeps of an attrs instance, one level deep."""
    names = (field.name for field in attrs.fields(type(value)) if field.init)
    return {name: item for name in names if (item := getattr(value, name)) is not None}


def is_record(value: object) -> bool:
    """Whether it is saved as a table."""
    return attrs.has(type(value)) and not isinstance(value, Spelled)


def _is(*bases: type) -> Callable[[Any], bool]:
    return lambda model: isinstance(model, type) and issubclass(model, bases)


def _is_of(*origins: object) -> Callable[[Any], bool]:
    return lambda model: get_origin(model) in origins


def _make() -> BaseConverter:
    """Later hooks win, so a Spelled attrs class is one string and not a table."""
    converter = BaseConverter()
    converter.register_structure_hook(int, _read_number)
    converter.register_structure_hook(bool, _read_flag)
    converter.register_structure_hook(str, _read_text)
    converter.register_structure_hook_factory(attrs.has, _record)
    converter.register_structure_hook_factory(_is_of(tuple, frozenset), _collection)
    converter.register_structure_hook_factory(_is_of(dict, Mapping), _mapping)
    converter.register_structure_hook_func(_is_of(Literal), _read_option)
    converter.register_structure_hook_factory(_is_of(Union, UnionType), _either)
    converter.register_structure_hook_func(_is(Spelled), _read_spelled)
    # Hooks by class come before hooks by test, and an Enum may be a str or an int as well.
    for enum in (Enum, StrEnum, IntEnum):
        converter.register_structure_hook(enum, _read_option)
        converter.register_unstructure_hook(enum, lambda member: member.value)

    converter.register_unstructure_hook(int, _write_number)
    converter.register_unstructure_hook(str, _write_text)
    converter.register_unstructure_hook_func(attrs.has, _write_record)
    converter.register_unstructure_hook_func(_is(tuple, frozenset), _write_collection)
    converter.register_unstructure_hook_func(_is(Mapping), _write_mapping)
    converter.register_unstructure_hook_func(_is(Spelled), _write_text)
    return converter


_CONVERTER = _make()
