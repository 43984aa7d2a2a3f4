"""A battle and its file, kept in step."""

import os
from contextlib import suppress
from pathlib import Path

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.battle import Battle, Result
from sfrp_tui.core.command.names import new_name
from sfrp_tui.core.errors import FileFault
from sfrp_tui.storage import disk, finding, folders, save_reader
from sfrp_tui.storage.errors import Conflict, Damaged, WriteFault
from sfrp_tui.storage.save_frame import new_identity
from sfrp_tui.storage.save_writer import encode

__all__ = ["Conflict", "Damaged", "Session", "WriteFault", "restore"]


class Session:
    def __init__(self, path: Path, battle: Battle, title: str = "", identity: str = "") -> None:
        """Use `open` or `create`."""
        self.path, self.battle = path, battle
        self.identity = identity or new_identity()
        self.given_title = title  # Empty unless the player has renamed the battle.
        self.unsaved = False  # The battle is ahead of its file, because a write failed.
        self._on_disk = b""
        self._copy_checked = False

    @classmethod
    def open(cls, path: Path) -> "Session":
        """Raises a FileFault, which is Damaged if a last good copy may help."""
        path = folders.real(path)
        loaded = save_reader.load(path)
        session = cls(path, loaded.battle)
        session._take(loaded)
        return session

    @classmethod
    def create(
        cls, battle: Battle, path: Path | None = None, title: str = "", identity: str = ""
    ) -> "Session":
        """Save a battle at `path`, or under a free name among the player's battles.

        A copy passes the identity of its original. Without one, it is a new battle.
        """
        session = cls(Path(), battle, title, identity)
        session.save_as(path)
        return session

    @property
    def title(self) -> str:
        return self.given_title or self.battle.system.headline(self.battle.state)

    def attempt(self, line: str, battle: Battle | None = None) -> Result:
        """What a command would do, to this battle or a later one. Nothing changes."""
        battle = battle or self.battle
        warnings: list[str] = []

        def fetch(kind: str, name: str) -> object:
            value, remarks = finding.fetch_for(battle, kind, name, self.path.parent)
            warnings.extend(remarks)
            return value

        result = history.run(battle, line, fetch)
        return evolve(result, warnings=(*warnings, *result.warnings))

    def commit(self, battle: Battle) -> str:
        """Save the battle and make it the current one. Returns anything to tell the player.

        After a Conflict nothing has changed. After a WriteFault the battle is current but
        `unsaved`, and the next commit or `save_as` writes all of it.
        """
        content = encode(battle, self.identity, self.given_title)
        try:
            notice = "" if self._copy_checked else self._rescue_last_good()
            with disk.locked(self.path):
                self._replace(content, folders.last_good(self.path))
        except WriteFault:
            self.battle, self.unsaved = battle, True
            raise
        self.battle, self.unsaved, self._on_disk = battle, False, content
        return notice

    def rename(self, title: str) -> str:
        before, self.given_title = self.given_title, new_name(title, "battle")
        try:
            return self.commit(self.battle)
        except Conflict:
            self.given_title = before
            raise

    def changed_outside(self) -> bool:
        return not disk.holds(self.path, self._on_disk)

    def reconcile(self) -> str:
        """Meet a change to the file, keeping the steps of both sides.

        A file that goes on from this battle is taken in. Any other leaves the battle as it is and
        makes a second file, and what is returned says so. Raises a FileFault if that fails.
        """
        theirs, name = save_reader.load(self.path), disk.shown(self.path)
        if theirs.identity == self.identity and includes(theirs.battle, self.battle):
            self._take(theirs)
            return ""
        if self._has(theirs):
            kept = self._keep_beside(theirs, "older copy")
            content = encode(self.battle, self.identity, self.given_title)
            with disk.locked(self.path):
                if not disk.holds(self.path, theirs.content):
                    raise Conflict(f"{name} keeps being changed by another window or program.")
                disk.replace(self.path, content)
            self.unsaved, self._on_disk = False, content
            return (
                f"Another program put an older copy in place of {name}. Your newer steps are back "
                f"in that file, and the older copy is kept as {disk.shown(kept)}"
            )
        # Taking the file back would start a tug of war with whoever wrote it.
        copy, copy_path = self._last_good(), folders.last_good(self.path)
        self.save_as(self._beside("my line"), labelled(self.title, "my line"))
        if copy and self._has(copy) and not includes(theirs.battle, copy.battle):
            with suppress(OSError):
                copy_path.rename(folders.last_good(self.path))
        return (
            f"Another window or program put a different line of play in {name}. Both are kept: "
            f"theirs there, and yours goes on in {disk.shown(self.path)}"
        )

    def save_as(self, path: Path | None = None, title: str = "") -> None:
        """Go on in a new file. Given a folder or nothing, it picks a free name."""
        title = title or self.given_title
        content = encode(self.battle, self.identity, title)
        path = folders.real(path or folders.battles())
        is_folder = os.path.isdir(path) or path == folders.real(folders.battles())  # noqa: PTH112
        with disk.locked(folders.free_path(path, self.title) if is_folder else path):
            path = folders.free_path(path, self.title) if is_folder else path
            if os.path.lexists(path):
                raise FileFault(
                    f"{disk.shown(path)} exists already, and a battle never overwrites a file. "
                    "Choose another name."
                )
            disk.replace(path, content)
        self.path, self.given_title, self.unsaved, self._on_disk = path, title, False, content

    def _replace(self, content: bytes, keep_as: Path | None) -> None:
        if not os.path.lexists(self.path):
            raise WriteFault(
                f"{disk.shown(self.path)} has been moved or deleted. Save the battle elsewhere."
            )
        if self.changed_outside():
            raise Conflict(
                f"{disk.shown(self.path)} was changed by another window or program, so this was "
                "not saved. Look at the battle as it is now, and give the command again."
            )
        if content != self._on_disk:
            disk.replace(self.path, content, keep_as=keep_as)

    def _rescue_last_good(self) -> str:
        """If the save was swapped while it was closed, its last good copy has steps of its own."""
        copy = self._last_good()
        if self.changed_outside():  # Then the copy may be another window's.
            return ""
        kept = self._keep_beside(copy, "recovered") if copy and not self._has(copy) else None
        self._copy_checked = True
        if not kept:
            return ""
        return (
            f"{disk.shown(self.path)} has been replaced by a copy that lacks steps which were "
            f"played here. The last may be missing, but the rest are in {disk.shown(kept)}"
        )

    def _last_good(self) -> save_reader.Loaded | None:
        try:
            return save_reader.load(folders.last_good(self.path))
        except FileFault:
            return None

    def _has(self, other: save_reader.Loaded) -> bool:
        return other.identity == self.identity and includes(self.battle, other.battle)

    def _keep_beside(self, other: save_reader.Loaded, label: str) -> Path:
        title = other.title or other.battle.system.headline(other.battle.state)
        path = self._beside(label)
        return Session.create(other.battle, path, labelled(title, label), other.identity).path

    def _beside(self, label: str) -> Path:
        return folders.free_path(self.path.parent, f"{self.path.stem} {label}")

    def _take(self, loaded: save_reader.Loaded) -> None:
        self.battle, self.identity, self.given_title = loaded.battle, loaded.identity, loaded.title
        self.unsaved, self._on_disk = False, loaded.content


def restore(damaged: Damaged) -> Session:
    """Go on from the last good copy. A damaged file is left alone, and one that is gone returns."""
    if damaged.last_good is None:
        raise FileFault(f"{disk.shown(damaged.path)} has no good copy to go back to.")
    loaded, path = save_reader.load(damaged.last_good), damaged.path
    if os.path.lexists(path):
        path = folders.free_path(path.parent, f"{path.stem} restored")
    return Session.create(loaded.battle, path, loaded.title, loaded.identity)


def labelled(title: str, label: str) -> str:
    """The title of a copy."""
    ending = f" ({label})"
    return title[: limits.NAME_LENGTH - len(ending)] + ending


def includes(later: Battle, earlier: Battle) -> bool:
    """Whether it has every step and Summary of the other. Both lists only ever grow."""
    entries, posts = earlier.journal.entries, earlier.posts
    return (
        later.journal.entries[: len(entries)] == entries
        and len(later.posts) >= len(posts)
        and all(
            new.report == old.report and new.copied >= old.copied
            for old, new in zip(posts, later.posts, strict=False)
        )
    )
