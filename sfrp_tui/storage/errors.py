"""The ways in which a save can be at fault, where the screen has something to offer for each."""

from pathlib import Path

from sfrp_tui.core.errors import FileFault
from sfrp_tui.core.frozen import frozen


class Conflict(FileFault):
    """Something else changed the save. Reload it, and give the command again."""


class WriteFault(FileFault):
    """Nothing was written, and the old file is as it was. Save somewhere else."""


@frozen(auto_exc=False, slots=False, kw_only=True)
class Damaged(FileFault):
    """A save is cut short or mangled. `last_good` is a copy that does open, if there is one."""

    path: Path
    last_good: Path | None


class NeedsNewer(FileFault):
    """A save is whole, but this release cannot play it."""
