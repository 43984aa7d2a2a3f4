"""A typed file that is open for editing, and writing it back without losing another's changes."""

import os
from pathlib import Path
from typing import Any

from sfrp_tui.core import limits
from sfrp_tui.core.errors import FileFault, Unreadable
from sfrp_tui.core.files.plan import FileKind
from sfrp_tui.storage import disk, editing, folders, toml_text
from sfrp_tui.storage.editing import TomlTable
from sfrp_tui.storage.errors import Conflict


class EditedFile:
    def __init__(self, kind: FileKind[Any], path: Path | None = None) -> None:
        """Raises a FileFault. A sample opens as a copy, which has no path until it is saved."""
        self.kind, self.path = kind, path
        self.saved = TomlTable()
        self._on_disk = b""
        self.reload()
        self.from_sample = bool(path and path.resolve().parent == folders.samples(kind).resolve())
        if self.from_sample:
            self.path = None

    def reload(self) -> None:
        if not self.path:
            return
        content = disk.read(self.path, limits.FILE_BYTES)
        try:
            text = toml_text.decode(content)
            # Inline tables count too, as the whole file is read again at each key.
            if text.count("\n") + text.count("{") > limits.FILE_LINES:
                raise Unreadable(
                    f"It is too long to edit here. Keep it to {limits.FILE_LINES:,} lines."
                )
            self.saved, self._on_disk = editing.parse(text), content
        except Unreadable as problem:
            raise FileFault(f"{disk.shown(self.path)}: {problem}") from problem

    def save(self, entry: TomlTable, name: str, *, overwrite: bool = False) -> Path:
        """Raises a Conflict if the file has changed since it was read. `name` is for a new one."""
        if not self.path:
            return self.save_as_new(entry, name)
        # A link is followed, so that the file behind it is the one replaced.
        content, real = self._encoded(entry), Path(os.path.realpath(self.path))
        with disk.locked(real):
            there = real.exists()
            if there and not overwrite and not disk.holds(real, self._on_disk):
                raise Conflict(
                    f"{disk.shown(self.path)} was changed by another window or program "
                    "after it was opened here."
                )
            if not there or entry != self.saved or overwrite:
                disk.replace(real, content, keep_as=folders.last_good(real) if there else None)
                self.saved, self._on_disk = entry, content
        return self.path

    def save_as_new(self, entry: TomlTable, name: str) -> Path:
        """Go on in a new file among the player's own."""
        content, folder = self._encoded(entry), folders.mine(self.kind)
        with disk.locked(folders.free_path(folder, name)):
            path = folders.free_path(folder, name)
            disk.replace(path, content)
        self.path, self.saved, self._on_disk = path, entry, content
        return path

    def _encoded(self, entry: TomlTable) -> bytes:
        windows = b"\r\n" in self._on_disk.replace(b"\0", b"")
        text = entry.text if self._on_disk else entry.text.lstrip("\n")
        content = (text.replace("\n", "\r\n") if windows else text).encode("utf-8", "replace")
        if len(content) > limits.FILE_BYTES:
            raise FileFault("This is too large to be opened again. Take something out first.")
        return content
