"""Where files live. Asking for a folder does not make it; writing a file there does."""

import os
import re
import unicodedata
from itertools import count
from pathlib import Path
from typing import Any

from sfrp_tui.core.files.plan import FileKind

_PACKAGE = Path(__file__).resolve().parent.parent
_DEVICES = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")  # Windows has no files by these names.
_STEM_LENGTH = 48


def home() -> Path:
    """The player's data folder."""
    if chosen := os.environ.get("SFRP_HOME"):
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("sfrp-tui", appauthor=False)


def battles() -> Path:
    return home() / "battles"


def archive() -> Path:
    return home() / "archive"


def summaries() -> Path:
    return home() / "summaries"


def crashes() -> Path:
    return home() / "crashes"


def mine(kind: FileKind[Any]) -> Path:
    return home() / kind.folder


def samples(kind: FileKind[Any]) -> Path:
    return _bundled() / "data" / kind.folder


def demos() -> Path:
    return _bundled() / "data" / "demos"


def examples() -> Path:
    return _bundled() / "saves"


def _bundled() -> Path:
    """A wheel carries the samples inside the package. A checkout has them beside it."""
    inside = _PACKAGE / "bundled"
    return inside if inside.is_dir() else _PACKAGE.parent


def toml_files(folder: Path) -> list[Path]:
    try:
        found = [path for path in folder.iterdir() if path.suffix.lower() == ".toml"]
    except OSError:
        return []
    return sorted(path for path in found if not path.name.startswith("."))


def last_good(save: Path) -> Path:
    """Where the version before the latest is kept."""
    return save.with_name(f"{save.name}.bak")


def safe_stem(name: str, most: int = _STEM_LENGTH) -> str:
    """A file name that any system accepts, and that cannot lead out of its folder."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower())
    stem = "-".join(words)[:most].rstrip("-") or "unnamed"
    return f"{stem}-file" if _DEVICES.fullmatch(stem) else stem


def free_path(folder: Path, name: str, suffix: str = ".toml") -> Path:
    """A path for something of that name, which no file and no last good copy has taken."""
    stem = safe_stem(name)
    paths = (folder / (f"{stem}-{n}{suffix}" if n > 1 else stem + suffix) for n in count(1))
    return next(p for p in paths if not os.path.lexists(p) and not os.path.lexists(last_good(p)))
