"""A battle and its file, kept in step."""

import os
from pathlib import Path

from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.battle import Battle, Result
from sfrp_tui.core.command.names import new_name
from sfrp_tui.core.errors import FileFault
from sfrp_tui.storage import disk, folders, save_reader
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

    @classmethod
    def open(cls, path: Path) -> "Session":
        """Raises a FileFault, which is Damaged if a last good copy may help."""
        path = _real(path)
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
            from sfrp_tui.storage.finding import fetch_for

            value, remarks = fetch_for(battle, kind, name, self.path.parent)
            warnings.extend(remarks)
            return value

        result = history.run(battle, line, fetch)
        return Result(result.battle, result.lines, (*warnings, *result.warnings))

    def commit(self, battle: Battle) -> None:
        """Save the battle and make it the current one.

        After a Conflict nothing has changed. After a WriteFault the battle is current but
        `unsaved`, and the next commit or `save_as` writes all of it.
        """
        content = encode(battle, self.identity, self.given_title)
        try:
            with disk.locked(self.path):
                self._replace(content)
        except WriteFault:
            self.battle, self.unsaved = battle, True
            raise
        self.battle, self.unsaved, self._on_disk = battle, False, content

    def freeze(self) -> None:
        """Keep the current Summary as it was copied. Raises as `commit` does."""
        sure = self.battle.verified()
        if (frozen := sure.frozen()).posts is not sure.posts:
            self.commit(frozen)

    def rename(self, title: str) -> None:
        before, self.given_title = self.given_title, new_name(title, "battle")
        try:
            self.commit(self.battle)
        except Conflict:
            self.given_title = before
            raise

    def changed_outside(self) -> bool:
        return not disk.holds(self.path, self._on_disk)

    def reload(self) -> None:
        """Take the battle as the file has it. If that cannot be read, nothing changes."""
        self._take(save_reader.load(self.path))

    def save_as(self, path: Path | None = None) -> None:
        """Go on in a new file. Given a folder or nothing, it picks a free name."""
        content = encode(self.battle, self.identity, self.given_title)
        path = _real(path or folders.battles())
        is_folder = os.path.isdir(path) or path == _real(folders.battles())  # noqa: PTH112
        with disk.locked(folders.free_path(path, self.title) if is_folder else path):
            path = folders.free_path(path, self.title) if is_folder else path
            if os.path.lexists(path):
                raise FileFault(
                    f"{disk.shown(path)} exists already, and a battle never overwrites a file. "
                    "Choose another name."
                )
            disk.replace(path, content)
        self.path, self.unsaved, self._on_disk = path, False, content

    def _replace(self, content: bytes) -> None:
        if not self.path.exists():
            raise WriteFault(
                f"{disk.shown(self.path)} has been moved or deleted. Save the battle elsewhere."
            )
        if self.changed_outside():
            raise Conflict(
                f"{disk.shown(self.path)} was changed by another window or program, so this was "
                "not saved. Look at the battle as it is now, and give the command again."
            )
        if content != self._on_disk:
            disk.replace(self.path, content, keep_as=folders.last_good(self.path))

    def _take(self, loaded: save_reader.Loaded) -> None:
        self.battle, self.identity, self.given_title = loaded.battle, loaded.identity, loaded.title
        self.unsaved, self._on_disk = False, loaded.content


def restore(damaged: Damaged) -> Session:
    """Go on from the last good copy, under a new name. The damaged file is left alone."""
    if damaged.last_good is None:
        raise FileFault(f"{disk.shown(damaged.path)} has no good copy to go back to.")
    loaded = save_reader.load(damaged.last_good)
    path = folders.free_path(damaged.path.parent, f"{damaged.path.stem} restored")
    return Session.create(loaded.battle, path, loaded.title, loaded.identity)


def _real(path: Path) -> Path:
    """Links are followed, so that every window locks and replaces the same file."""
    return Path(os.path.realpath(os.path.expanduser(path)))  # noqa: PTH111
