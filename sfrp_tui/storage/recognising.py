"""Telling which rule system and which kind of file a typed file is."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sfrp_tui import rules
from sfrp_tui.core.errors import FileFault
from sfrp_tui.core.plan import FileKind
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.table import Table
from sfrp_tui.storage import disk, documents, finding
from sfrp_tui.storage.typed_toml import TypedToml


def recognise(name: str, systems: Sequence[str]) -> tuple[Path, AnySystem, FileKind[Any]]:
    """The file of that path or name, and what it is. Among equal fits, the first system wins."""
    path = finding.as_path(name)
    if path is None:
        path, owner = _in_known_folders(name, systems)
        systems = [owner]
    text = documents.text_of(path)
    if "\n[journal]\n" in text:
        raise FileFault(f"{disk.shown(path)} is a saved battle. To look at it, use: sfrp show")
    table, fits = Table(TypedToml(text).values), []
    for system in map(rules.load, systems):
        marked = (kind for kind in system.files if kind.marker and kind.marker in table)
        kind = next(marked, system.files[0])
        fits.append((_misfit(text, kind), system, kind))
        if not fits[-1][0]:
            break
    _, system, kind = min(fits, key=lambda fit: fit[0])
    return path, system, kind


def _misfit(text: str, kind: FileKind[Any]) -> int:
    """How much of the file the kind cannot use. An unknown key takes all under it along."""
    values = TypedToml(text).values
    places = (each.fault.place for each in documents.read_text(text, kind).faults)
    return sum(_size(values.get(str(place[0]))) if len(place) == 1 else 1 for place in places)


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
