"""Converting between frozen attrs models and the plain values of TOML.

It coerces nothing, and it refuses to write what it would not read back.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import Enum, IntEnum, StrEnum
from functools import cache, partial
from types import NoneType
from typing import Any, Literal, TypeVar, get_args, get_origin

import attrs
import cattrs
from cattrs import Converter
from cattrs.cols import homogenous_tuple_structure_factory, mapping_structure_factory
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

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
_PATH = re.compile(r"""\[(\d+)\]|\[['"](.*?)['"]\]|\.(\w+)""")  # As cattrs writes a place.


class Misfit(Exception):
    """A value that its model cannot hold."""

    def __init__(self, message: str, *place: str | int) -> None:
        self.message = message
        self.place: Place = place

    def __str__(self) -> str:
        where = shortened(Fault(self.place, "").where, 200)
        return f"at {where}: {self.message}" if where else self.message


def structure(value: object, model: type[T], *place: str | int) -> T:
    """Plain values as the model. Raises a Misfit, whose place starts with `place`."""
    with suppress(Exception):  # It is read again below, to find the place of the fault.
        return _converter(locating=False).structure(value, model)
    try:
        return _converter(locating=True).structure(value, model)
    except (cattrs.BaseValidationError, Misfit) as error:
        first = cattrs.transform_error(error, format_exception=_advice)[0]
        message, _, path = first.partition(" @ $")
        steps = (int(index) if index else key or name for index, key, name in _PATH.findall(path))
        raise Misfit(message, *place, *steps) from error


def unstructure(value: object) -> Any:
    """A model as plain values. TOML has no None, so a field that holds it is left out."""
    return _converter(locating=False).unstructure(value)


def _advice(error: BaseException, _: object) -> str:
    if isinstance(error, cattrs.ForbiddenExtraKeysError):
        key = min(error.extra_fields)
        likely = nearest(key, [*attrs.fields_dict(error.cl)])
        fix = f'Did you mean "{likely}"?' if likely else "Take it out."
        return f'The key "{shortened(clean(key))}" is not known. {fix}'
    return "This key is missing. Put it back." if isinstance(error, KeyError) else clean(str(error))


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


def _read_record(converter: Converter, value: object, model: Any) -> Any:
    if type(value) is model:  # Read already, and shared.
        return value
    known, absent = _keys(model)
    values = absent | _table(value)
    if converter.detailed_validation or not known.issuperset(values):
        return _strict_reader(model, converter)(values, model)
    return converter.structure_attrs_fromdict(values, model)


@cache
def _keys(model: Any) -> tuple[set[str], dict[str, object]]:
    """Those that its table may have, and those whose absence means None."""
    fields = [field for field in attrs.fields(attrs.resolve_types(model)) if field.init]
    absent = (field.name for field in fields if NoneType in get_args(field.type))
    return {field.name for field in fields}, dict.fromkeys(absent)


@cache
def _strict_reader(model: Any, converter: Converter) -> Hook:
    return make_dict_structure_fn(model, converter)


def _list_reader(model: Any, converter: Converter) -> Hook:
    build, members = get_origin(model), get_args(model)
    if build is tuple and members[-1] is not ...:
        return lambda value, _: tuple(map(converter.structure, _list(value, len(members)), members))
    read = homogenous_tuple_structure_factory(tuple[members[0], ...], converter)  # type: ignore[valid-type]
    return lambda value, _: build(read(_list(value), model))


def _table_reader(model: Any, converter: Converter) -> Hook:
    read = mapping_structure_factory(model, converter)
    return lambda value, _: read(_table(value), model)


def _list(value: object, length: int | None = None) -> list[object]:
    if type(value) is not list or len(value) > _MOST_ITEMS:
        raise Misfit(f"Write a list in square brackets, of at most {_MOST_ITEMS:,} entries.")
    if length not in (None, len(value)):
        raise Misfit(f"Write a list of exactly {length} entries.")
    return value


def _table(value: object) -> dict[str, object]:
    if type(value) is not dict or len(value) > _MOST_ITEMS:
        raise Misfit("Write a table of keys and values.")
    return value


def _within(size: int, most: int) -> None:
    if size > most:
        raise Impossible("That would make a number or a list too large for a save to hold.")


def _write_number(value: int) -> int:
    _within(abs(value), _MOST_NUMBER)
    return value


def _write_text(value: object) -> str:
    _within(len(text := str(value)), _MOST_TEXT)
    return clean(text)


def _write_list(value: Any) -> list[Any]:
    _within(len(value), _MOST_ITEMS)
    items = [*map(_converter(locating=False).unstructure, value)]
    return sorted(items, key=repr) if isinstance(value, frozenset) else items


def _write_record(value: Any) -> dict[str, Any]:
    values = _record_writer(value.__class__)(value)
    return {key: item for key, item in values.items() if item is not None}


@cache
def _record_writer(model: Any) -> Callable[[Any], dict[str, Any]]:
    return make_dict_unstructure_fn(model, _converter(locating=False))


def _is(*bases: type) -> Callable[[Any], bool]:
    def test(model: Any) -> bool:
        origin = get_origin(model) or model
        return isinstance(origin, type) and issubclass(origin, bases)

    return test


def _is_literal(model: object) -> bool:
    return get_origin(model) is Literal


@cache
def _converter(*, locating: bool) -> Converter:
    """To say where a fault is, cattrs compiles a reader for each class. A sound file is spared."""
    # Later hooks win, so a Spelled attrs class is one string and not a table.
    converter = Converter(forbid_extra_keys=True, detailed_validation=locating)
    converter.register_structure_hook(int, _read_number)
    converter.register_structure_hook(bool, _read_flag)
    converter.register_structure_hook(str, _read_text)
    converter.register_structure_hook_func(attrs.has, partial(_read_record, converter))
    converter.register_structure_hook_factory(_is(tuple, frozenset), _list_reader)
    converter.register_structure_hook_factory(_is(Mapping), _table_reader)
    converter.register_structure_hook_func(_is_literal, _read_option)
    converter.register_structure_hook_func(_is(Spelled), _read_spelled)
    converter.register_unstructure_hook(int, _write_number)
    converter.register_unstructure_hook(str, _write_text)
    converter.register_unstructure_hook_func(attrs.has, _write_record)
    converter.register_unstructure_hook_func(_is(tuple, frozenset), _write_list)
    converter.register_unstructure_hook_func(_is(Spelled), _write_text)
    # Hooks by class come before hooks by test, and an Enum may be a str or an int as well.
    for enum in Enum, StrEnum, IntEnum:
        converter.register_structure_hook(enum, _read_option)
        converter.register_unstructure_hook(enum, lambda member: member.value)
    return converter
