"""The `sfrp` program: arguments and exit codes."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from sfrp_tui.cli import console
from sfrp_tui.cli.parser import parse
from sfrp_tui.core.errors import Problem, Refusal

DONE, REFUSED, NOT_UNDERSTOOD = 0, 1, 2
CRASHED, INTERRUPTED, PIPE_CLOSED = 70, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(500_000)  # Starting up makes many lasting objects, and next to no garbage.
    atexit.register(gc.freeze)  # Or Python would search them all once more on its way out.
    console.prepare()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        console.flush()
    except KeyboardInterrupt:
        console.tell("Stopped. Every battle is as it was last saved.")
        return INTERRUPTED
    except console.OutputLost as lost:
        # Python flushes once more on its way out, and would complain of the same thing.
        with suppress(OSError, ValueError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        console.tell(str(lost))
        return NOT_UNDERSTOOD if str(lost) else PIPE_CLOSED
    except Exception as error:
        from sfrp_tui.storage import crash

        console.tell(crash.report(error))
        return CRASHED
    return status


def _run(argv: Sequence[str]) -> int:
    try:
        run, arguments = parse(argv)
        return run(arguments) or DONE
    except SystemExit as leaving:  # After --help or --version.
        return leaving.code if isinstance(leaving.code, int) else DONE
    except Problem as problem:
        console.tell(str(problem))
        return REFUSED if isinstance(problem, Refusal) else NOT_UNDERSTOOD
