"""Take the samples. Each round runs the baseline and the tracker in turn, so both meet any load."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from collections import defaultdict
from pathlib import Path
from time import perf_counter

from benchmarks.terminal import Terminal

_SFRP = (sys.executable, "-m", "sfrp_tui")
_BASELINE = (sys.executable, str(Path(__file__).with_name("baseline.py")))
_PASTING = "benchmarks.pasting"
_SOURCE = Path(__file__).parents[1] / "sfrp_tui"
_PAINTED = "Help"  # In the footer, which is drawn last.
_UNDO = "\x1a"


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.samples: dict[str, list[float]] = defaultdict(list)
        sizes = ("COLUMNS", "LINES")
        self._environment = {key: value for key, value in os.environ.items() if key not in sizes}
        self._environment |= {"SFRP_HOME": str(folder / "home"), "TERM": "xterm-256color"}
        # An install compiles the source once. The baseline's libraries have had that done.
        self._run(sys.executable, "-m", "compileall", "-q", str(_SOURCE))
        written = self._run(sys.executable, "-m", "benchmarks.battles", str(folder))
        self.to_come: dict[str, list[str]] = json.loads(written)

    def starts(self) -> None:
        """One sample of each measure that takes a process of its own."""
        with Terminal(_BASELINE, self._environment) as terminal:
            self.samples["baseline start"].append(terminal.first_paint("Ready"))
        for name, seconds in json.loads(self._run(sys.executable, "-m", _PASTING)).items():
            self.samples[f"{name} post"].append(seconds)
        for name in self.to_come:
            with self._open(name) as terminal:
                self.samples[f"{name} start"].append(terminal.first_paint(_PAINTED))
                self.samples[f"{name} undo"].append(terminal.press(_UNDO))
            self._time(f"{name} summary", "summary", self._copy(name), "--post", "3")
            self._time(f"{name} amend", "do", self._copy(name), "amend 2 insert set Cinder warps 2")

    def commands(self) -> None:
        """Play on in each battle, with the same line given to the baseline after each command."""
        for name, commands in self.to_come.items():
            with Terminal(_BASELINE, self._environment) as bare:
                bare.first_paint("Ready")
                with self._open(name) as tracker:
                    tracker.first_paint(_PAINTED)
                    for command in commands:
                        self.samples[f"{name} command"].append(tracker.enter(command))
                        self.samples["baseline command"].append(bare.enter(command))
            self._check_saved(name, len(commands))
            self.samples[f"{name} memory"].append(tracker.peak_memory)
            self.samples["baseline memory"].append(bare.peak_memory)

    def engine(self) -> None:
        self.samples |= json.loads(self._run(sys.executable, "-m", "benchmarks.engine"))

    def _check_saved(self, name: str, commands: int) -> None:
        """A refused command is quick, and would flatter the figures."""
        before, after = (
            tomllib.loads((self.folder / file).read_text("utf-8"))["journal"]["next_id"]
            for file in (f"{name}.toml", "played.toml")
        )
        if after < before + commands:
            raise RuntimeError(f"The {name} saved {after - before} steps for {commands} commands.")

    def _open(self, name: str) -> Terminal:
        return Terminal((*_SFRP, "open", self._copy(name)), self._environment)

    def _copy(self, name: str) -> str:
        (self.folder / "played.toml.bak").unlink(missing_ok=True)  # It is another battle's.
        return str(shutil.copy(self.folder / f"{name}.toml", self.folder / "played.toml"))

    def _time(self, measure: str, *arguments: str) -> None:
        started = perf_counter()
        self._run(*_SFRP, *arguments, stderr=subprocess.DEVNULL)
        self.samples[measure].append(perf_counter() - started)

    def _run(self, *command: str, stderr: int | None = None) -> bytes:
        return subprocess.check_output(command, env=self._environment, stderr=stderr)
