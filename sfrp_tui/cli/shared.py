"""Arguments that several subcommands take."""

import signal
import threading
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from sfrp_tui.cli import console
from sfrp_tui.cli.parser import Parser
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.errors import FileFault, Problem
from sfrp_tui.core.view.report import Report
from sfrp_tui.export import FORMATS, WRAPPERS, Style, render
from sfrp_tui.storage import crash, disk, finding
from sfrp_tui.storage.errors import Conflict, Damaged
from sfrp_tui.storage.session import Session


def add_battle(parser: Parser) -> None:
    parser.add_argument(
        "battle", metavar="BATTLE", help="a path, or the name of one of your battles"
    )


def open_battle(name: str, *, to_change: bool = False) -> Session:
    try:
        path = finding.find_battle(name)
        if to_change and finding.is_example(path) and not finding.as_path(name):
            fix = f"To play a copy of it: sfrp open {path.stem}"
            raise FileFault(f"That is a bundled example. {fix}")
        return Session.open(path)
    except Damaged as damaged:
        if damaged.last_good is None:
            raise
        fix = f'To go on from that copy: sfrp open --restore "{disk.shown(damaged.path)}"'
        raise FileFault(f"{damaged}\n{fix}") from damaged


def commit(session: Session, battle: Battle) -> None:
    """Save a step. Print what follows it inside `after_saving`."""
    try:
        with uninterrupted():
            notice = session.commit(battle)
    except Conflict as conflict:
        lines = [str(conflict)]
        with suppress(FileFault):
            lines.append(session.reconcile())
        lines.append(f'To look: sfrp show "{disk.shown(session.path)}"')
        raise Conflict("\n".join(filter(None, lines))) from conflict
    console.warn([notice] if notice else [])


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl+C in mid-write would leave it in doubt whether the step was taken."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def after_saving(saved: bool = True) -> Iterator[None]:
    """Once something is saved the status is 0, whatever becomes of the output."""
    try:
        yield
        console.flush()
    except (Exception, KeyboardInterrupt) as error:
        if not saved:
            raise
        if isinstance(error, console.OutputLost | KeyboardInterrupt | Problem):
            cause = str(error)
        else:
            cause = crash.report(error)
        if not isinstance(error, console.PipeClosed):
            console.tell(f"The battle was saved, but the output is incomplete. {cause}".strip())


def add_style(parser: Parser, default: str) -> None:
    add = parser.add_argument
    add("--format", type=str.lower, choices=FORMATS, default=default, help=f"default: {default}")
    add("--wrapper", type=str.lower, choices=WRAPPERS, default="none", help="default: none")
    add("--compact", action="store_true", help="one line for each section")


def print_reports(reports: Iterable[Report], arguments: Namespace) -> list[str]:
    """Print them in the style that was asked for, and return the parts."""
    parts = render(reports, Style(arguments.format, arguments.wrapper, arguments.compact))
    for number, part in enumerate(parts, 1):
        if len(parts) > 1:
            console.flush()
            console.tell(f"--- Message {number} of {len(parts)} ---")
        console.put(part if number == len(parts) else f"{part}\n")
    return parts
