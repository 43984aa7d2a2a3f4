"""Spare copies of unsaved work, kept as it changes, since a closing terminal may give no warning.

Each is a folder that its window holds a lock on. The system frees the lock however the window
ends, so a folder that is not locked has been left behind.
"""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from attrs import asdict

from sfrp_tui.core import limits
from sfrp_tui.core.errors import FileFault
from sfrp_tui.core.frozen import frozen
from sfrp_tui.storage import disk, folders
from sfrp_tui.storage.converter import Misfit, structure
from sfrp_tui.storage.errors import WriteFault
from sfrp_tui.storage.save_writer import encode
from sfrp_tui.storage.session import Session, includes, labelled

BATTLE = "battle"
_ABOUT, _CONTENT, _LOCK = "about.json", "content.txt", "lock"


@frozen
class Work:
    system: str
    kind: str  # BATTLE, or a word of the system's own screens.
    title: str
    origin: str = ""  # The file that it belongs in, if it has one.
    base: str = ""  # The digest of what that file held when the work began.


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Spare:
    """It has no folder until there is something to keep."""

    def __init__(self) -> None:
        self.folder: Path | None = None
        self._held = ExitStack()
        self._kept: tuple[Work, bytes] | None = None

    def keep(self, work: Work, content: bytes) -> None:
        """In the first place that will take it. If none will, an older copy stays."""
        if self._kept == (work, content) or self._write(work, content):
            return
        for place in _places():
            fresh = Spare()
            with suppress(OSError):
                place.mkdir(exist_ok=True, parents=True)
                fresh.hold(Path(tempfile.mkdtemp(prefix=_prefix(), dir=place)))
            if fresh._write(work, content):
                self.discard()
                self.folder, self._held, self._kept = fresh.folder, fresh._held, fresh._kept
                return
            fresh.discard()

    def _write(self, work: Work, content: bytes) -> bool:
        if not self.folder:
            return False
        # With no flush to the disk, as this follows every key and only the program is ending.
        try:
            for name, data in (_CONTENT, content), (_ABOUT, json.dumps(asdict(work)).encode()):
                (new := self.folder / "new").write_bytes(data)
                new.replace(self.folder / name)
        except OSError:
            return False
        self._kept = work, content
        return True

    def hold(self, folder: Path) -> None:
        """Raises an OSError if another window holds it."""
        import filelock  # It is slow to import, and most starts need no lock.

        self._held.enter_context(filelock.FileLock(folder / _LOCK, timeout=0))
        self.folder = folder

    def release(self) -> None:
        """Leave it for the next start."""
        self._held.close()
        self.folder = self._kept = None

    def discard(self) -> None:
        folder = self.folder
        self.release()
        if folder:
            shutil.rmtree(folder, ignore_errors=True)

    def text(self) -> str:
        assert self.folder
        return disk.read(self.folder / _CONTENT, limits.SAVE_BYTES).decode("utf-8", "replace")

    def follow(self, session: Session) -> None:
        """Keep the battle for as long as it is ahead of its file."""
        if not session.unsaved:
            self.discard()
            return
        work = Work(session.battle.system.name, BATTLE, session.title, str(session.path))
        self.keep(work, encode(session.battle, session.identity, session.given_title))

    def session(self, work: Work) -> Session:
        """The battle in its own file, or if that has other steps, as a new one beside it."""
        assert self.folder
        kept, origin = Session.open(self.folder / _CONTENT), Path(work.origin)
        with suppress(FileFault):
            session = Session.open(origin)
            if session.identity == kept.identity and includes(kept.battle, session.battle):
                with suppress(WriteFault):
                    session.commit(kept.battle)
                return session
        session = Session(origin, kept.battle, labelled(kept.title, "recovered"), kept.identity)
        session.unsaved = True
        with suppress(WriteFault):
            session.save_as()
        return session


def left_behind() -> Iterator[tuple[Work, Spare]]:
    """What closed windows left, each held as it comes: battles first, and then the oldest."""
    found: list[tuple[bool, float, Path, Work]] = []
    for place in _places():
        with suppress(OSError):
            for folder in place.glob(f"{_prefix()}*"):
                with suppress(OSError, ValueError, Misfit):
                    work = structure(json.loads((folder / _ABOUT).read_bytes()), Work)
                    found.append((work.kind != BATTLE, folder.stat().st_mtime, folder, work))
    for *_, folder, work in sorted(found, key=lambda each: each[:2]):
        spare = Spare()
        with suppress(OSError):
            spare.hold(folder)
        if spare.folder and (folder / _ABOUT).exists():
            yield work, spare


def _places() -> Iterator[Path]:
    """The player's folder may be the very thing that cannot be written."""
    yield folders.home() / "unsaved"
    with suppress(OSError):  # A full disk has no temporary folder.
        yield Path(tempfile.gettempdir())


def _prefix() -> str:
    return f"sfrp-unsaved-{digest(bytes(folders.home()))[:8]}-"
