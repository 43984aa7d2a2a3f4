"""What is left behind after an unexpected error, in place of a traceback on the screen."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from sfrp_tui import __version__
from sfrp_tui.core.text import clean, shortened
from sfrp_tui.storage import disk, folders


def report(error: BaseException, save: Path | None = None) -> str:
    """Write a report file, and return what to tell the player. It never raises."""
    cause = shortened(clean(f"{type(error).__name__}: {error}"), 200)
    lines = [f"The tracker met an error of its own and had to stop ({cause})."]
    lines.append(
        f"Your battle is safe, as last saved, in {disk.shown(save)}"
        if save
        else "Your battles are safe, as last saved."
    )
    if path := _write(_details(error)):
        lines.append(f"To help get it fixed, send this report to the makers: {disk.shown(path)}")
    return "\n".join(lines)


def _details(error: BaseException) -> str:
    """Only names from the code, so that a report is safe to post in public.

    An error's own message is left out, as it may hold a path, a user name or a secret card.
    """
    lines = [f"sfrp-tui {__version__}, Python {platform.python_version()}, {sys.platform}"]
    errors = [error]
    for each in errors:
        lines += ["", f"{'Caused by ' if each is not error else ''}{type(each).__qualname__}"]
        lines += (
            f"  {frame.f_globals.get('__name__')}, line {line}, in {frame.f_code.co_qualname}"
            for frame, line in traceback.walk_tb(each.__traceback__)
        )
        grouped = each.exceptions if isinstance(each, BaseExceptionGroup) else ()
        causes = (each.__cause__ or each.__context__, *grouped)
        errors += (cause for cause in causes if cause is not None and cause not in errors)
    return "\n".join(lines) + "\n"


def _write(text: str) -> Path | None:
    name = f"sfrp crash {datetime.now():%Y-%m-%d %H%M%S}"
    for find_folder in (folders.crashes, tempfile.gettempdir):
        with suppress(Exception):
            (folder := Path(find_folder())).mkdir(parents=True, exist_ok=True)
            path = folders.free_path(folder, name, ".txt")
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
            return path
    return None
