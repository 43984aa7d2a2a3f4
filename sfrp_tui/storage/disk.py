"""Reading and writing whole files, so that a crash leaves either the old one or the new one."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sfrp_tui.core.errors import FileFault
from sfrp_tui.core.text import clean
from sfrp_tui.storage.errors import WriteFault

_LOCK_NAME = ".sfrp.lock"
_LOCK_SECONDS = 10
_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.3)


def shown(path: Path) -> str:
    """A path for a message. A file's name can hold control characters too."""
    return clean(str(path))


def read(path: Path, most: int) -> bytes:
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG((found := path.stat()).st_mode):
            raise FileFault(f"{shown(path)} is not a file. Name a .toml file.")
        if found.st_size > most:
            raise FileFault(
                f"{shown(path)} is too large: the limit is {most // 1_000_000} MB. "
                "Check that it is the right file."
            )
        return path.read_bytes()
    except FileNotFoundError:
        raise FileFault(f"There is no file {shown(path)}. Check the name.") from None
    except (OSError, ValueError) as error:
        raise FileFault(f"{shown(path)} cannot be read: {_cause(error)}.") from error


def holds(path: Path, content: bytes) -> bool:
    try:
        return path.stat().st_size == len(content) and path.read_bytes() == content
    except OSError:
        return False


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other trackers from writing in this file's folder. Any failure is a WriteFault."""
    import filelock  # It is slow to import, and reading a save needs no lock.

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(path.parent / _LOCK_NAME)
        with lock.acquire(timeout=_LOCK_SECONDS, poll_interval=0.005):
            yield
    except filelock.Timeout as error:
        raise WriteFault(
            f"{shown(path)} was not saved: another tracker is busy with its folder. Try again."
        ) from error
    except (OSError, ValueError) as error:
        raise WriteFault(
            f"{shown(path)} was not saved: {_cause(error)}. "
            "Make room, or save to a folder that you can write to."
        ) from error


def replace(path: Path, content: bytes, *, keep_as: Path | None = None) -> None:
    """Put the content in the file's place, with the lock held. `keep_as` gets the old file."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(0, "The file is read-only")
    with _spare(path, "new") as new:
        _write_through(new, content)
        with suppress(OSError):
            new.chmod(stat.S_IMODE(path.stat().st_mode))
        if keep_as:
            _keep(path, keep_as)
        _move(new, path)
    _flush_folder(path.parent)


def write(path: Path, text: str) -> None:
    """Write a whole text file safely, in place of any that is there."""
    with locked(path):
        replace(path, text.encode("utf-8", "replace"))


@contextmanager
def _spare(path: Path, ending: str) -> Iterator[Path]:
    """A scratch file. Its name is fixed, so what a killed writer left is cleared by the next."""
    spare = path.with_name(f".sfrp.{ending}")
    spare.unlink(missing_ok=True)
    try:
        yield spare
    finally:
        with suppress(OSError):
            spare.unlink()


def _write_through(path: Path, content: bytes) -> None:
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _keep(path: Path, copy: Path) -> None:
    """A copy that cannot be renewed, as when Windows has it open, never holds up the save."""
    with suppress(OSError), _spare(path, "old") as old:
        try:
            os.link(path, old)
        except OSError:  # Memory sticks and some shared drives have no links.
            _write_through(old, path.read_bytes())
        old.replace(copy)


def _move(source: Path, target: Path) -> None:
    # On Windows a virus scanner or a reader can hold the target for a moment.
    for seconds in _RETRY_SECONDS:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(seconds)
        else:
            return
    source.replace(target)


def _flush_folder(folder: Path) -> None:
    """Make the new name outlast a power cut, where the system lets a folder be opened."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _cause(error: Exception) -> str:
    cause = getattr(error, "strerror", None) or str(error) or "the system refused"
    return clean(cause[0].lower() + cause[1:])
