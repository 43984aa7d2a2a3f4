"""Time the engine alone, by the processor's clock, in turn with release 1.0.0's `step`.

This runs as a process of its own, and prints its samples: seconds for one call, on average.
"""

import io
import json
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any
from zipfile import ZipFile

from benchmarks import battles
from sfrp_tui.rules.sfrp.system import SYSTEM

ROUNDS = 21
RELEASE = "a2951fb"  # 1.0.0
_LISTED = 5  # `legal` is asked at every fifth position.


@contextmanager
def released() -> Iterator[Callable[[object], float] | None]:
    """A way to have 1.0.0 play a battle, if git has that release."""
    command = ("git", "archive", "--format=zip", RELEASE)
    try:
        archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
    except (OSError, subprocess.CalledProcessError):
        print(f"Git cannot give release 1.0.0 ({RELEASE}), so it is left out.", file=sys.stderr)
        yield None
        return
    with TemporaryDirectory() as folder:
        ZipFile(io.BytesIO(archive)).extractall(folder)
        with subprocess.Popen(
            (sys.executable, Path(__file__).with_name("released.py")),
            env=os.environ | {"PYTHONPATH": folder},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as child:

            def play(battle: object) -> float:
                assert child.stdin and child.stdout
                print(json.dumps(battle), file=child.stdin, flush=True)
                return float(child.stdout.readline())

            yield play


def _mean_time(call: Callable[[Any], object], arguments: Sequence[object]) -> float:
    started = process_time()
    for each in arguments:
        call(each)
    return (process_time() - started) / len(arguments)


def main() -> None:
    samples: dict[str, list[float]] = defaultdict(list)
    with released() as play:
        for begin in (battles.duel, battles.horde):
            kind = begin.__name__
            battle = next(b for _, b in battles.play(begin()) if b.steps[battles.STEPS["usual"] :])
            commands, request = [step.line for step in battle.steps], battles.REQUESTS[kind]
            states, moves = [battle.state_at(0)], []
            for command in commands:
                moves.append((states[-1], SYSTEM.parse(states[-1], command)))
                states.append(SYSTEM.apply(*moves[-1]).state)
            for _ in range(ROUNDS):
                if play:
                    seconds = play((kind, request.sheets, request.options, commands))
                    samples[f"{kind} released"].append(seconds)
                samples[f"{kind} apply"].append(_mean_time(lambda m: SYSTEM.apply(*m), moves))
                samples[f"{kind} position"].append(
                    _mean_time(lambda state: hash(SYSTEM.position(state)), states)
                )
                samples[f"{kind} legal"].append(
                    _mean_time(lambda state: [*SYSTEM.legal(state)], states[::_LISTED])
                )
    print(json.dumps(samples))


if __name__ == "__main__":
    main()
