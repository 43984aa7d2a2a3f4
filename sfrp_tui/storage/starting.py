"""From the names of sheets and a few options to a new battle."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve, field

from sfrp_tui import rules
from sfrp_tui.core import limits
from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.battle import Battle, Result
from sfrp_tui.core.command.names import find, new_name, unknown
from sfrp_tui.core.errors import FileFault, Unreadable
from sfrp_tui.core.files.plan import Entrant, FileKind, Option, Plan
from sfrp_tui.core.files.table import key_of
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.text import clean, fold, listed
from sfrp_tui.rules import DEFAULT
from sfrp_tui.storage import disk, documents, finding, folders

VERSUS = "vs"
DUEL = "duel"  # The one kind of battle whose sides the player chooses.


@frozen
class Seat:
    """A fighter to be: a sheet by its path or name, or else a guest."""

    side: int
    sheet: str | Path | None = None
    guest: str = ""


@frozen
class Request:
    """A new battle, as a player asks for it."""

    kind: str
    sheets: Sequence[str | Path] = ()  # Paths or names, with "vs" between sides.
    guests: Sequence[str] = ()
    me: Sequence[str] = ()  # Whose sides I play. Empty means everyone with a sheet.
    first: str = ""  # Who opens. The others follow in their order, round from there.
    options: Mapping[str, Sequence[str]] = field(factory=dict)  # As typed, one per use.
    rules: Mapping[str, str] = field(factory=dict)
    system: str = DEFAULT
    seats: Sequence[Seat] = ()  # In place of `sheets` and `guests`, for any order and any sides.
    commands: Sequence[str] = ()  # Played before the player takes over.


def start(request: Request) -> Result:
    """The new battle, not yet saved, with any warnings about its files. Raises a Problem."""
    system = rules.load(request.system)
    plan, warnings = plan_for(request)
    battle = begin(system, plan)
    for command in request.commands:
        battle = history.run(battle, command).battle
    return Result(battle, warnings=warnings)


def begin(system: AnySystem, plan: Plan) -> Battle:
    """The battle, once anything that opens it by itself has played."""
    return Battle.begin(system, system.create(plan)).play().battle


def plan_for(request: Request) -> tuple[Plan, tuple[str, ...]]:
    system, files = rules.load(request.system), _Files()
    kind = find(clean(request.kind), {kind: kind for kind in system.kinds}, "kind of battle")
    if kind != DUEL and any(map(_is_versus, request.sheets)):
        raise Unreadable(
            f'In a {kind} the fighters are one party, so there is no "{VERSUS}". '
            f"Leave it out, or start a {DUEL}."
        )
    entrants = _entrants(system, request, files)
    options, contents = _options(system, kind, request.options, files)
    if files.faults:
        raise FileFault("\n".join(dict.fromkeys(files.faults)))
    _check(entrants)
    entrants = _opened_by(request.first, _owned_by(request.me, entrants))
    plan = Plan(kind, tuple(entrants), options, _house_rules(system, request.rules), contents)
    return plan, tuple(dict.fromkeys(files.warnings))


class _Files:
    """Reads every file before it complains, so that all their faults are told at once."""

    def __init__(self) -> None:
        self.faults: list[str] = []
        self.warnings: list[str] = []

    def read(self, name: str | Path, kind: FileKind[Any]) -> Any:
        try:
            path = name if isinstance(name, Path) else finding.find_file(name, kind)
            value, warnings = documents.load(path, kind)
        except FileFault as fault:
            self.faults.append(str(fault))
            return None
        self.warnings += warnings
        return value


def _entrants(system: AnySystem, request: Request, files: _Files) -> list[Entrant]:
    seats = request.seats or _seats(request)
    if not system.takes_guests and any(seat.sheet is None for seat in seats):
        raise Unreadable(f"{system.title} has no guests. Give every fighter a sheet.")
    if len(seats) > limits.FIGHTERS:
        raise Unreadable(f"A battle holds at most {limits.FIGHTERS} fighters.")
    sides, entrants = sorted({seat.side for seat in seats}), []
    for seat in seats:
        side = sides.index(seat.side)
        if seat.sheet is None:
            entrants.append(Entrant(new_name(seat.guest, "guest"), side, mine=False))
        elif sheet := files.read(seat.sheet, system.files[0]):
            entrants.append(Entrant(sheet.name, side, sheet))
    return entrants


def _seats(request: Request) -> list[Seat]:
    """Without "vs" each fights alone. With it, the guests join the last side."""
    sides: list[list[str | Path]] = [[]]
    for name in request.sheets:
        if _is_versus(name):
            sides.append([])
        else:
            sides[-1].append(name)
    if not any(sides):
        raise Unreadable("Name at least one sheet.")
    if not all(sides[:-1]) or not (sides[-1] or request.guests):
        raise Unreadable(f'Put a fighter on each side of "{VERSUS}".')
    seats = [Seat(side, name) for side, names in enumerate(sides) for name in names]
    seats += (Seat(len(sides) - 1, guest=name) for name in request.guests)
    return seats if sides[1:] else [evolve(seat, side=at) for at, seat in enumerate(seats)]


def _is_versus(name: str | Path) -> bool:
    return isinstance(name, str) and fold(name).rstrip(".") == VERSUS


def only(values: Sequence[str], what: str) -> str:
    """The value of something that may be repeated, but not contradicted."""
    if len(different := dict.fromkeys(map(clean, values))) > 1:
        raise Unreadable(f"{clean(what)} is given as {listed(different)}. Keep one.")
    return values[0]


def _check(entrants: list[Entrant]) -> None:
    names = [fold(entrant.name) for entrant in entrants]
    for entrant in entrants:
        if names.count(fold(entrant.name)) > 1:
            raise Unreadable(f'Two fighters are named "{entrant.name}". Rename one of them.')


def _named(name: str, entrants: list[Entrant]) -> Entrant:
    return find(clean(name), {entrant.name: entrant for entrant in entrants}, "fighter")


def _owned_by(me: Sequence[str], entrants: list[Entrant]) -> list[Entrant]:
    chosen = [_named(name, entrants) for name in me]
    for entrant in chosen:
        if entrant.sheet is None:
            raise Unreadable(f"{entrant.name} is a guest. To play them, give them a sheet.")
    sides = {entrant.side for entrant in chosen or entrants}
    return [evolve(each, mine=each.mine and each.side in sides) for each in entrants]


def _opened_by(first: str, entrants: list[Entrant]) -> list[Entrant]:
    at = entrants.index(_named(first, entrants)) if first else 0
    return entrants[at:] + entrants[:at]


def options_for(system: AnySystem, kind: str) -> list[Option]:
    return [option for option in system.options if not option.kinds or kind in option.kinds]


def file_kind(system: AnySystem, option: Option) -> FileKind[Any]:
    return next(kind for kind in system.files if kind.name == option.name)


def usual_sample(kind: FileKind[Any]) -> Path:
    if found := _usual_in(folders.samples(kind), kind):
        return found
    raise FileFault(
        f"This battle needs a {kind.name} file. "
        f"Name one, or put one in {disk.shown(folders.mine(kind))}."
    )


def _usual(kind: FileKind[Any], files: _Files) -> Path:
    """The player's own file of that kind, or else the sample."""
    folder = folders.mine(kind)
    path = _usual_in(folder, kind)
    if path and path.stem != kind.name and folders.toml_files(folder)[1:]:
        files.warnings.append(
            f"You have several {kind.name} files and named none, so {disk.shown(path)} is used."
        )
    return path or usual_sample(kind)


def _usual_in(folder: Path, kind: FileKind[Any]) -> Path | None:
    """The file that is named for its kind, or else the first."""
    return min(folders.toml_files(folder), key=lambda path: path.stem != kind.name, default=None)


def _options(
    system: AnySystem, kind: str, given: Mapping[str, Sequence[str]], files: _Files
) -> tuple[dict[str, tuple[str, ...]], dict[str, object]]:
    known = {option.name: option for option in options_for(system, kind)}
    options = {name: tuple(map(clean, values)) for name, values in given.items() if values}
    for name in options:
        if name not in known:
            raise Unreadable(f'A {kind} has no option "{clean(name)}". Leave it out.')
    contents = {}
    for name, option in known.items():
        if option.shape == "seed" and name not in options:
            options[name] = (str(int.from_bytes(os.urandom(4)) % limits.NUMBER),)
        elif option.shape == "file":
            # Only the contents go on, so that a save gives away no path of its player's.
            wanted, named = file_kind(system, option), options.pop(name, ())
            chosen = only(named, f"The {name} file") if named else _usual(wanted, files)
            contents[name] = files.read(chosen, wanted)
    return options, contents


def _house_rules(system: AnySystem, given: Mapping[str, str]) -> dict[str, str]:
    keys = {key_of(rule.key): rule.key for rule in system.house_rules}
    for key in given:
        if key_of(key) not in keys:
            raise unknown(clean(key), keys.values(), "house rule")
    return {keys[key_of(key)]: clean(value).strip() for key, value in given.items()}
