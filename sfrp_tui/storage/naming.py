"""No two of the player's characters share a name, or neither could be asked for by it."""

from itertools import count
from pathlib import Path
from typing import Any

from sfrp_tui.core import limits
from sfrp_tui.core.files.plan import FileKind
from sfrp_tui.core.text import fold
from sfrp_tui.storage import documents, folders


def free_name(name: str, kind: FileKind[Any], besides: Path | None = None) -> str:
    """The name, with a number after it if one of the player's files has it already."""
    paths = folders.toml_files(folders.mine(kind))
    others = (path for path in paths if not besides or path.resolve() != besides.resolve())
    taken = {fold(documents.name_in(path)) for path in others}
    names = (f"{name[: limits.NAME_LENGTH - 4]} {n}" if n > 1 else name for n in count(1))
    return next(each for each in names if not each or fold(each) not in taken)
