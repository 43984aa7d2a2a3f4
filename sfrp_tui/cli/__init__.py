"""The `sfrp` program: arguments and exit codes."""

import sys
from collections.abc import Sequence

from sfrp_tui.cli import console
from sfrp_tui.cli.parser import parse
from sfrp_tui.core.errors import Problem, Refusal
from sfrp_tui.storage import crash

DONE, REFUSED, NOT_UNDERSTOOD = 0, 1, 2
CRASHED, INTERRUPTED, PIPE_CLOSED = 70, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        console.flush()
    except KeyboardInterrupt:
        console.tell("Stopped. Every battle is as it was last saved.")
        return INTERRUPTED
    except console.PipeClosed:
        return PIPE_CLOSED
    except console.OutputLost as lost:
        console.tell(str(lost))
        return NOT_UNDERSTOOD
    except Exception as error:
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
