"""Reading the journal of a save, and checking that its entries form a tree."""

from collections.abc import Callable
from functools import reduce
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

import attrs
from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.battle.differences import Difference
from sfrp_tui.core.battle.journal import (
    MOST_AMENDMENTS,
    ROOT,
    Amendment,
    Entry,
    Journal,
    Kept,
    Step,
)
from sfrp_tui.core.command.order import Enclosure
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.text import listed
from sfrp_tui.core.view.report import Section
from sfrp_tui.storage.converter import Misfit, structure
from sfrp_tui.storage.save_lines import read_step

T = TypeVar("T")


@frozen
class _SavedAmendment:
    id: int
    parent: int
    first: int
    removed: tuple[int, ...]
    added: Any
    positions: tuple[int, ...]
    note: tuple[str, ...]
    setup: Any = None
    detail: tuple[str, ...] = ()


@frozen
class _SavedEnclosure:
    step: int
    kind: str
    value: Any


@frozen
class _SavedKept:
    step: int
    differences: tuple[dict[str, Any], ...]
    shows: bool
    post: tuple[Section, ...] | None


@frozen
class SavedJournal:
    cursor: int
    tip: int
    next_id: int
    steps: Any
    edited_at: tuple[int, ...] = ()
    amendments: tuple[_SavedAmendment, ...] = ()
    enclosures: tuple[_SavedEnclosure, ...] = ()
    kept: tuple[_SavedKept, ...] = ()


def read_each(read: Callable[[object], T], items: object, *place: str | int) -> list[T]:
    """A long list of strings, read without the converter's cost for each."""
    if type(items) is not list or len(items) > limits.STEPS:
        raise Misfit(f"Write a list of at most {limits.STEPS:,} entries.", *place)
    found: list[T] = []
    try:
        found.extend(map(read, items))
    except Misfit as misfit:
        raise Misfit(misfit.message, *place, len(found)) from None
    return found


def read_journal(saved: SavedJournal, system: AnySystem) -> Journal:
    if len(saved.amendments) > MOST_AMENDMENTS:
        raise Misfit(f"A battle holds at most {MOST_AMENDMENTS:,}.", "journal", "amendments")
    enclosures = {
        each.step: _enclosure(each, system, index) for index, each in enumerate(saved.enclosures)
    }

    def steps(items: object, *place: str | int) -> list[Step]:
        found = read_each(read_step, items, "journal", *place)
        return [evolve(s, enclosure=enclosures[s.id]) if s.id in enclosures else s for s in found]

    entries: list[Entry] = [*steps(saved.steps, "steps")]
    for index, each in enumerate(saved.amendments):
        added = steps(each.added, "amendments", index, "added")
        entries.append(_amendment(each, added, system, ("journal", "amendments", index)))
    if saved.amendments:
        entries.sort(key=lambda entry: entry.id)
    kept = {each.step: _kept(each, system, index) for index, each in enumerate(saved.kept)}
    journal = Journal(tuple(entries), saved.cursor, saved.tip, saved.next_id, kept)
    _check(journal)
    return journal


def _enclosure(saved: _SavedEnclosure, system: AnySystem, index: int) -> Enclosure:
    models = {kind.name: kind.model for kind in system.files}
    place = "journal", "enclosures", index
    if saved.kind not in models:
        raise Misfit(f"Write {listed(map(repr, models), 'or')}.", *place, "kind")
    return Enclosure(saved.kind, structure(saved.value, models[saved.kind], *place, "value"))


def _kept(saved: _SavedKept, system: AnySystem, index: int) -> Kept:
    place, found = ("journal", "kept", index, "differences"), []
    for values in saved.differences:
        try:
            model = reduce(_type_of_part, values["path"], system.state_type)
        except (LookupError, TypeError, ValueError):
            raise Misfit("Its path leads to no part of a state.", *place) from None
        sides = (
            structure(values[k], model, *place) if k in values else None for k in ("was", "now")
        )
        found.append(Difference(tuple(values["path"]), *sides))
    return Kept(tuple(found), saved.shows, saved.post)


def _type_of_part(model: Any, key: str | int) -> Any:
    if get_origin(model) in (Union, UnionType):
        model = next(member for member in get_args(model) if member is not NoneType)
    if not (members := get_args(model)):
        return attrs.fields_dict(attrs.resolve_types(model))[str(key)].type
    if get_origin(model) is not tuple:
        return members[1]
    return members[0 if members[-1] is ... else int(key)]


def _amendment(
    saved: _SavedAmendment, steps: list[Step], system: AnySystem, place: tuple[str | int, ...]
) -> Amendment:
    if len(saved.positions) != len(steps):
        raise Misfit("Give one position for each added step.", *place, "positions")
    setup = saved.setup
    if setup is not None:
        setup = structure(setup, system.setup_type, *place, "setup")
    added = tuple(zip(saved.positions, steps, strict=True))
    return Amendment(
        saved.id, saved.parent, saved.first, saved.removed, added, saved.note, setup, saved.detail
    )


def _check(journal: Journal) -> None:
    known, last = {ROOT}, ROOT
    for entry in journal.entries:
        if entry.id <= last:
            raise Misfit(f"The id {entry.id} is out of order. Ids must rise.", "journal")
        if entry.parent not in known:
            missing = f"Entry {entry.id} follows entry {entry.parent}, which is missing."
            raise Misfit(f"{missing} Put it back.", "journal")
        known.add(last := entry.id)
    if journal.tip not in known:
        raise Misfit("Write the id of an entry.", "journal", "tip")
    redone = journal.cursor in (ROOT, journal.tip)
    if not redone and all(entry.id != journal.cursor for entry in journal.path(journal.tip)):
        raise Misfit("Write the id of the tip, or of an entry before it.", "journal", "cursor")
    if not last < journal.next_id < 10**8:
        raise Misfit(f"Write a number a little above {last}.", "journal", "next_id")
