"""The ways in which a save can be at fault, where the screen has something to offer for each."""

from pathlib import Path

from sfrp_tui.core.errors import FileFault


class Conflict(FileFault):
    """Something else changed the save. Reload it, and give the command again."""


class WriteFault(FileFault):
    """Nothing was written, and the old file is as it was. Save somewhere else."""


class Damaged(FileFault):
    """A save is cut short or mangled. `last_good` is a copy that does open, if there is one."""

    def __init__(self, message: str, path: Path, last_good: Path | None) -> None:
        super().__init__(message)
        self.path, self.last_good = path, last_good


class NeedsNewer(FileFault):
    """A save is whole, but this release cannot play it."""
