"""A program on a pseudo-terminal, timed from outside as a player would see it. POSIX only."""

import os
import pty
import select
import signal
import subprocess
import termios
from collections.abc import Mapping, Sequence
from time import perf_counter
from typing import Self

SIZE = (40, 140)  # Rows and columns. The larger size has more to draw.
QUIET = 0.2  # Seconds of silence that end a repaint.
_PATIENCE = 60.0


class Terminal:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self._fd, child = pty.openpty()
        termios.tcsetwinsize(child, SIZE)
        self._started = perf_counter()
        self._process = subprocess.Popen(
            command,
            stdin=child,
            stdout=child,
            stderr=child,
            env=environment,
            start_new_session=True,
        )
        os.close(child)
        self.output = b""  # What the latest wait read.
        self.peak_memory = 0  # Known once it is closed. The unit depends on the platform.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        os.kill(self._process.pid, signal.SIGKILL)
        _, self._process.returncode, usage = os.wait4(self._process.pid, 0)
        self.peak_memory = usage.ru_maxrss
        os.close(self._fd)

    def first_paint(self, marker: str) -> float:
        """Seconds from the start of the process until the marker is written."""
        self.output = b""
        while marker.encode() not in self.output:
            if not self._read(_PATIENCE):
                raise TimeoutError(f"Never saw {marker!r}, only {self.output[-500:]!r}")
        painted = perf_counter() - self._started
        self._settle(QUIET * 2)
        return painted

    def press(self, keys: str) -> float:
        """Seconds from the keys until the last byte of the repaint that they cause."""
        self.output, sent = b"", perf_counter()
        os.write(self._fd, keys.encode())
        if not self._read(_PATIENCE):
            raise TimeoutError(f"Nothing was drawn after {keys!r}")
        return self._settle(QUIET) - sent

    def enter(self, command: str) -> float:
        """Type a command, let the screen rest, and time Enter alone."""
        self.press(command)
        return self.press("\r")

    def _settle(self, quiet: float) -> float:
        last = perf_counter()
        while self._read(quiet):
            last = perf_counter()
        return last

    def _read(self, timeout: float) -> bool:
        if ready := bool(select.select([self._fd], [], [], timeout)[0]):
            self.output += os.read(self._fd, 1 << 16)
        return ready
