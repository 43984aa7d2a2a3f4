"""Telling which rule system and which kind of file a typed file is."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from sfrp_tui import rules
from sfrp_tui.core.command.names import nearest
from sfrp_tui.core.errors import FileFault
from sfrp_tui.core.files.plan import FileKind
from sfrp_tui.core.files.table import Table
from sfrp_tui.core.system import AnySystem
from sfrp_tui.storage import disk, documents, finding, library
from sfrp_tui.storage.typed_toml import TypedToml


def recognise(name: str, systems: Sequence[str]) -> tuple[Path, AnySystem, FileKind[Any]]:
    """The file of that path or name, and what it is. Among equal fits, the first system wins."""
    path = finding.as_path(name)
    if path is None:
        path, owner = _in_known_folders(name, systems)
        systems = [owner]
    text = documents.text_of(path)
    if library.is_save(path):
        raise FileFault(f"{disk.shown(path)} is a saved battle. To look at it, use: sfrp show")
    values, fits = TypedToml(text).values, []
    for system in map(rules.load, systems):
        kind = _kind_of(path, values, system)
        fits.append((_misfit(text, values, kind), system, kind))
        if not any(fits[-1][0]):
            break
    _, system, kind = min(fits, key=lambda fit: fit[0])
    return path, system, kind


def _kind_of(path: Path, values: Mapping[str, object], system: AnySystem) -> FileKind[Any]:
    """The kind whose marker the file has, or has misspelt, or else whose folder it is in."""
    table, marked = Table(values), [kind for kind in system.files if kind.marker]
    guesses = [kind for kind in marked if kind.marker in table]
    if "name" not in table:
        guesses += (kind for kind in marked if nearest(kind.marker, [*values][:20], 0.8))
        guesses += (kind for kind in marked if path.resolve().parent.name == kind.folder)
    return guesses[0] if guesses else system.files[0]


def _misfit(text: str, values: Mapping[str, object], kind: FileKind[Any]) -> tuple[int, int]:
    """How much of the file is under keys that the kind lacks, and then how many faults it has.

    A wrong value under a known key says little, or a sheet with many would pass for another's.
    """
    faults = [each.fault for each in documents.read_text(text, kind).faults]
    strange = [f.place for f in faults if f.unknown_key]
    return sum(_size(values.get(str(p[0]))) if len(p) == 1 else 1 for p in strange), len(faults)


def _size(value: object) -> int:
    rows = value if isinstance(value, list) else [value]
    return 1 + sum(len(row) for row in rows if isinstance(row, dict))


def _in_known_folders(name: str, systems: Sequence[str]) -> tuple[Path, str]:
    faults = []
    for system in map(rules.load, systems):
        for kind in system.files:
            try:
                return finding.find_file(name, kind), system.name
            except FileFault as fault:
                faults.append(fault)
    raise faults[0]
