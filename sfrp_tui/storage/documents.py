"""Files that players write, such as sheets: read with every fault found, each at its line."""

from pathlib import Path
from typing import Generic, TypeVar

from sfrp_tui.core import limits
from sfrp_tui.core.errors import FileFault, Unreadable
from sfrp_tui.core.files.plan import FileKind
from sfrp_tui.core.files.table import Fault, Table
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted, shortened
from sfrp_tui.storage import disk, toml_text
from sfrp_tui.storage.typed_toml import TypedToml

T = TypeVar("T")


@frozen
class LocatedFault:
    """A Fault with its line, which is 0 if it concerns the whole file."""

    fault: Fault
    line: int = 0

    def __str__(self) -> str:
        return self.worded("Warning: " if self.fault.warning else "")

    def worded(self, kind: str = "") -> str:
        where = shortened(self.fault.where, 120)
        place = f"line {self.line} ({where})" if self.line and where else where
        place = place or (f"line {self.line}" if self.line else "")
        return f"{place}: {kind}{self.fault.message}" if place else kind + self.fault.message


@frozen
class Document(Generic[T]):
    value: T | None  # As far as it could be read. None if nothing could.
    faults: tuple[LocatedFault, ...]  # Warnings too, in the order of their lines.

    @property
    def errors(self) -> tuple[LocatedFault, ...]:
        return tuple(each for each in self.faults if not each.fault.warning)

    @property
    def warnings(self) -> tuple[LocatedFault, ...]:
        return tuple(each for each in self.faults if each.fault.warning)


def text_of(path: Path) -> str:
    """The file's text, whatever its encoding and line ends. Raises a FileFault."""
    try:
        return toml_text.decode(disk.read(path, limits.FILE_BYTES))
    except Unreadable as problem:
        raise FileFault(f"{disk.shown(path)}: {problem}") from problem


def read_text(text: str, kind: FileKind[T]) -> Document[T]:
    typed = TypedToml(text)
    table = Table(typed.values)
    try:
        value = kind.read(table)
    except Unreadable as problem:
        value = None
        table.fault("", str(problem))
    # A table is not blamed for lacking a value whose own line is reported already.
    found = [f for f in dict.fromkeys(table.faults) if f.place not in typed.skipped]
    faults = [LocatedFault(Fault((), message), line) for line, message in typed.faults]
    faults += (LocatedFault(fault, typed.line_of(fault.place)) for fault in found)
    return Document(value, tuple(sorted(faults, key=lambda each: each.line)))


def read(path: Path, kind: FileKind[T]) -> Document[T]:
    """Never raises: a file that cannot be opened is one more fault."""
    try:
        return read_text(text_of(path), kind)
    except FileFault as fault:
        return Document(None, (LocatedFault(Fault((), str(fault))),))


def load(path: Path, kind: FileKind[T]) -> tuple[T, tuple[str, ...]]:
    """The value and any warnings. Raises a FileFault that lists every fault at once."""
    document, name = read_text(text_of(path), kind), disk.shown(path)
    if document.value is None or document.errors:
        lines = [f"  {each}" for each in document.faults[: limits.LIST_LENGTH]]
        if more := len(document.faults) - len(lines):
            lines.append(f"  And {more:,} more.")
        count = counted(len(document.errors), "fault")
        raise FileFault("\n".join([f"{name} has {count}:", *lines]))
    warnings = document.warnings[: limits.LIST_LENGTH]
    return document.value, tuple(f"{name}, {each.worded()}" for each in warnings)


def name_in(path: Path) -> str:
    """The `name` that a file gives, read without its rule system. Empty if it gives none."""
    try:
        return Table(TypedToml(text_of(path)).values).text("name")
    except FileFault:
        return ""
