"""Read a sheet, or another file that a player writes. Report every fault, then give advice."""

from argparse import Namespace

from sfrp_tui import rules
from sfrp_tui.cli import console
from sfrp_tui.cli.parser import Parser
from sfrp_tui.core.errors import FileFault
from sfrp_tui.export import Style, render
from sfrp_tui.storage import disk, documents
from sfrp_tui.storage.recognising import recognise

EXAMPLES = ("sfrp check ash.toml", "sfrp check Ash")


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("sheet", metavar="SHEET", help="a path, or the name of a sheet or a sample")
    systems = f"{', '.join(rules.names())} (default: the one that the file fits)"
    add("--system", metavar="NAME", type=str.lower, help=systems)


def run(arguments: Namespace) -> None:
    names = [arguments.system] if arguments.system else rules.names()
    path, system, kind = recognise(arguments.sheet, names)
    try:
        value, warnings = documents.load(path, kind)
    except FileFault as fault:
        if arguments.system or system.name == names[0]:
            raise
        raise FileFault(
            f"{fault}\nIt was read for {system.title}. --system picks another."
        ) from None
    console.warn(warnings)
    console.say(f"{disk.shown(path)} can be used in a battle ({system.title}: {kind.name}).")
    if advice := system.advise(kind.name, value):
        console.put(f"\n{render([advice], Style('plain'))[0]}")
