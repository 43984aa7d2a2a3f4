"""Standard input and output, whatever they are joined to."""

import errno
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import clean_lines
from sfrp_tui.storage.toml_text import decode


class OutputLost(Exception):
    """Standard output takes no more."""


class PipeClosed(OutputLost):
    """Its reader has left, as `head` does."""


def prepare() -> None:
    """A file or pipe gets UTF-8. A terminal gets `?` for what it cannot show."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            keep = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=stream.encoding if keep else "utf-8", errors="replace")


def say(text: str) -> None:
    """Print a result."""
    put(clean_lines(text))


def put(text: str) -> None:
    """Print text that is safe already, and whose invisible marks must stay."""
    with _writing():
        print(text)


def flush() -> None:
    with _writing():
        if sys.stdout:
            sys.stdout.flush()


def tell(text: str) -> None:
    """Print a message, which is no part of the result."""
    if text and sys.stderr:
        try:
            print(clean_lines(text), file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        tell(f"Warning: {warning}")


def is_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def read_input(prompt: str) -> str:
    """All of standard input. The prompt shows only if a person is typing it."""
    if not sys.stdin:
        return ""
    if sys.stdin.isatty():
        tell(f"{prompt} Finish with {'Ctrl+Z, Enter' if os.name == 'nt' else 'Ctrl+D'}.")
    content = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
    if len(content) > limits.FILE_BYTES:
        raise Unreadable(f"The input is too long. Keep it to {limits.FILE_BYTES:,} bytes.")
    return decode(content)


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        _discard(sys.stdout)
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives the second.
            raise PipeClosed from error
        raise OutputLost(f"The output could not be written: {error.strerror}.") from error


def _discard(stream: TextIO) -> None:
    """Python flushes once more on its way out, and would change the exit status if that failed."""
    with suppress(OSError, ValueError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
