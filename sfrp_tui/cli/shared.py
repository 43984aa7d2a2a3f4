"""Arguments that several subcommands take."""

from argparse import Namespace
from collections.abc import Iterable

from sfrp_tui.cli import console
from sfrp_tui.cli.parser import Parser
from sfrp_tui.core.errors import FileFault
from sfrp_tui.core.view.report import Report
from sfrp_tui.export import FORMATS, WRAPPERS, Style, render
from sfrp_tui.storage import disk, finding
from sfrp_tui.storage.errors import Damaged
from sfrp_tui.storage.session import Session


def add_battle(parser: Parser) -> None:
    parser.add_argument(
        "battle", metavar="BATTLE", help="a path, or the name of one of your battles"
    )


def open_battle(name: str, *, to_change: bool = False) -> Session:
    path = finding.find_battle(name)
    if to_change and finding.is_example(path) and not finding.as_path(name):
        raise FileFault(f"That is a bundled example. To play a copy of it: sfrp open {path.stem}")
    try:
        return Session.open(path)
    except Damaged as damaged:
        if damaged.last_good is None:
            raise
        fix = f'To go on from that copy: sfrp open --restore "{disk.shown(path)}"'
        raise FileFault(f"{damaged}\n{fix}") from damaged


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
