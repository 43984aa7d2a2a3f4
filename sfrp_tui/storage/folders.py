"""Where files live. Asking for a folder does not make it; writing a file there does."""

import os
import re
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import platformdirs

from sfrp_tui.core.errors import FileFault
from sfrp_tui.core.files.plan import FileKind
from sfrp_tui.core.text import clean

_PACKAGE = Path(__file__).resolve().parent.parent
_DEVICES = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")  # Windows has no files by these names.
_STEM_LENGTH = 48


def home() -> Path:
    """The player's data folder."""
    if chosen := os.environ.get("SFRP_HOME"):
        return real(Path(chosen), "SFRP_HOME")
    return platformdirs.user_data_path("sfrp-tui", appauthor=False)


def check_home() -> None:
    """Raise a FileFault unless the data folder is there, or could be made."""
    folder = home()
    try:
        with suppress(FileNotFoundError):
            os.scandir(folder).close()
    except OSError as error:
        raise FileFault(
            f"Your data folder {clean(str(folder))} cannot be used: {error.strerror}. "
            "Set SFRP_HOME to another folder."
        ) from error


def real(path: Path, what: str = "The path") -> Path:
    """In full. Links are followed, so that every window locks and replaces the same file."""
    named = f'{what} "{clean(str(path))}"'
    try:
        return Path(os.path.realpath(path.expanduser()))
    except RuntimeError:
        if path.parent == Path() and path.suffix:  # A file's own name may start with a tilde.
            return real(Path.cwd() / path, what)
        raise FileFault(f"{named} starts at the home of no known user. Write it in full.") from None
    except (OSError, ValueError) as error:
        raise FileFault(f"{named} leads nowhere. Write it in full.") from error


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
    return files_ending(folder, ".toml")


def files_ending(folder: Path, ending: str) -> list[Path]:
    try:
        found = [path for path in folder.iterdir() if path.name.lower().endswith(ending)]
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
