"""The player's battles and files, for the home screen. One bad file never breaks a list."""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Generic, TypeVar

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import new_name
from sfrp_tui.core.errors import FileFault, Problem
from sfrp_tui.core.files.plan import FileKind
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import clean
from sfrp_tui.core.view.board import Meter, Standing
from sfrp_tui.storage import disk, documents, folders, save_reader, toml_text
from sfrp_tui.storage.documents import Document
from sfrp_tui.storage.session import Session, labelled
from sfrp_tui.storage.typed_toml import TypedToml

T = TypeVar("T")

_SAVE_START = re.compile(r"^format *= *\d", re.MULTILINE)


@frozen
class BattleEntry:
    path: Path
    title: str  # As renamed, or else the headline. For a bad file, its name.
    played: datetime  # Local time.
    system: str = ""
    headline: str = ""
    standing: Standing | None = None
    health: tuple[Meter, ...] = ()  # Labelled with the combatants' names.
    fault: FileFault | None = None  # Why it does not open. `session.restore` takes a Damaged.


@frozen
class FileEntry(Generic[T]):
    path: Path
    name: str
    document: Document[T]
    sample: bool

    @property
    def usable(self) -> bool:
        return self.document.value is not None and not self.document.errors


def battles() -> list[BattleEntry]:
    """My battles, the last played first."""
    return _newest_first(folders.battles())


def archived() -> list[BattleEntry]:
    return _newest_first(folders.archive())


def examples() -> list[BattleEntry]:
    """Open these with `open_copy`."""
    return [*map(battle_entry, folders.toml_files(folders.examples()))]


def battle_entry(path: Path) -> BattleEntry:
    played = datetime.fromtimestamp(0)
    with suppress(OSError, OverflowError, ValueError):
        played = datetime.fromtimestamp(path.stat().st_mtime)
    try:
        header = save_reader.load_header(path)
    except FileFault as fault:
        return BattleEntry(path, clean(path.stem), played, fault=fault)
    assert header.summary
    seen = header.summary
    title = header.title or seen.headline
    return BattleEntry(
        path, title, played, header.system, seen.headline, seen.standing, seen.health
    )


def is_save(path: Path) -> bool:
    """Whether the file is a battle, whole or not, as opposed to one that a player wrote."""
    with suppress(Problem):
        return bool(
            _SAVE_START.search(toml_text.decode(disk.read(path, limits.SAVE_BYTES))[:2_000])
        )
    return False


def open_copy(path: Path) -> Session:
    """A copy of any save, among my battles."""
    loaded = save_reader.load(path)
    return Session.create(loaded.battle, title=loaded.title, identity=loaded.identity)


def rename(path: Path, title: str) -> str:
    """Its file keeps its name and the time it was last played. Returns anything to tell."""
    session, played = Session.open(path), battle_entry(path).played.timestamp()
    notice = session.rename(title)
    with suppress(OSError):
        os.utime(path, (played, played))
    return notice


def duplicate(path: Path) -> Path:
    session = Session.open(path)
    title = labelled(session.title, "copy")
    return Session.create(session.battle, title=title, identity=session.identity).path


def archive(path: Path) -> Path:
    """Move a save, even a damaged one, out of the list. Returns where it is now."""
    return _moved(path, folders.archive())


def unarchive(path: Path) -> Path:
    return _moved(path, folders.battles())


def delete(path: Path) -> None:
    """Remove a file for good, and its last good copy if it has one."""
    with disk.locked(path):
        folders.last_good(path).unlink(missing_ok=True)
        path.unlink(missing_ok=True)


def copy_file(path: Path, kind: FileKind[T], name: str = "") -> Path:
    """A copy among my files, comments and all. Given a name, the copy goes by that."""
    text = documents.text_of(path)
    if name:
        name = new_name(name, kind.name)
        text = _renamed(text, name)
    folder = folders.mine(kind)
    with disk.locked(folder / path.name):
        target = folders.free_path(folder, name or path.stem)
        disk.replace(target, text.encode("utf-8", "replace"))
    return target


def _renamed(text: str, name: str) -> str:
    """Only the one line changes. A file that gives no name inside is known by its file name."""
    rows = text.split("\n")
    if at := TypedToml(text).line_of(("name",)):
        rows[at - 1] = f"name = {toml_text.string(name)}"
    return "\n".join(rows)


def my_files(kind: FileKind[T]) -> list[FileEntry[T]]:
    return [file_entry(path, kind) for path in folders.toml_files(folders.mine(kind))]


def sample_files(kind: FileKind[T]) -> list[FileEntry[T]]:
    return [file_entry(path, kind) for path in folders.toml_files(folders.samples(kind))]


def file_entry(path: Path, kind: FileKind[T]) -> FileEntry[T]:
    document = documents.read(path, kind)
    name = getattr(document.value, "name", "") or clean(path.stem)
    return FileEntry(path, name, document, path.parent == folders.samples(kind))


def _newest_first(folder: Path) -> list[BattleEntry]:
    entries = map(battle_entry, folders.toml_files(folder))
    return sorted(entries, key=lambda entry: entry.played, reverse=True)


def _moved(path: Path, folder: Path) -> Path:
    if path.parent.resolve() == folder.resolve():
        return path
    # Both folders are locked in one order, so that two moves cannot wait for each other.
    first, second = sorted([path, folder / path.name])
    with disk.locked(first), disk.locked(second):
        target = path.rename(folders.free_path(folder, path.stem))
        with suppress(OSError):
            folders.last_good(path).rename(folders.last_good(target))
    return target
