"""What the app remembers between runs. A broken or unwritable file never stops it."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import attrs
from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.frozen import frozen
from sfrp_tui.storage import disk, folders, toml_text
from sfrp_tui.storage.converter import Misfit, structure, unstructure


@frozen
class Settings:
    theme: str = ""  # Empty means the app's own choice.
    format: str = "bbcode"
    wrapper: str = "none"
    compact: bool = False


def path() -> Path:
    return folders.home() / "settings.toml"


def load() -> Settings:
    """Each value that cannot be read takes its default, and the others are kept."""
    values: dict[str, Any] = {}
    with suppress(Problem):
        values = toml_text.parse(toml_text.decode(disk.read(path(), limits.FILE_BYTES)))
    known = {}
    for name, default in attrs.asdict(Settings()).items():
        with suppress(KeyError, Misfit):
            known[name] = structure(values[name], type(default))
    return Settings(**known)


def remember(**changes: Any) -> Settings:
    """Change some settings, keeping the rest as the file has them."""
    settings = evolve(load(), **changes)
    with suppress(Problem):
        disk.write(path(), toml_text.pairs(unstructure(settings)))
    return settings
