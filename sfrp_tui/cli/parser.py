"""The table of subcommands. Only the one that is asked for is imported.

Each is a module in `commands`, whose docstring is its help. It has `EXAMPLES`,
`add_arguments(parser)` and `run(arguments)`.
"""

import argparse
import importlib
from collections.abc import Callable, Sequence
from typing import NoReturn

from sfrp_tui import __version__
from sfrp_tui.cli import screen
from sfrp_tui.core.command.names import unknown
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import clean

Run = Callable[[argparse.Namespace], int | None]

COMMANDS = {
    "demo": "Open a fresh copy of a bundled battle",
    "open": "Open a battle on the screen",
    "new": "Create a battle and print its path",
    "do": "Play commands in a battle",
    "show": "Print how a battle stands",
    "summary": "Print a Summary to paste into a post",
    "paste": "Take in an opponent's post",
    "dossier": "Show or correct what is remembered of an opponent",
    "log": "Print every step with its arithmetic",
    "check": "Find the faults in a sheet, and price its attacks",
    "rules": "Explain a status, an effect or a ruling",
}
_EXAMPLES = ("sfrp", "sfrp demo", "sfrp new --help")


class Parser(argparse.ArgumentParser):
    def __init__(
        self, prog: str, description: str | None, examples: Sequence[str], argv: Sequence[str]
    ) -> None:
        super().__init__(
            prog=prog,
            description=description,
            epilog="\n  ".join(["examples:", *examples]),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        self._argv = argv

    def peek(self, flag: str) -> str | None:
        """The value of a flag that decides which others there are."""
        early = Parser(self.prog, None, (), ())
        early.add_argument(flag, dest="value")
        wanted = [word for word in self._argv if word not in ("-h", "--help")]
        value: str | None = early.parse_known_args(wanted)[0].value
        return value

    def error(self, message: str) -> NoReturn:
        raise Unreadable(
            f"{self.prog}: {clean(message)}\nFor help and examples: {self.prog} --help"
        )


def parse(argv: Sequence[str]) -> tuple[Run, argparse.Namespace]:
    if not argv or argv[0].startswith("-"):
        return _home, _main_parser().parse_args(argv)
    if (name := argv[0].lower()) not in COMMANDS:
        if name == "help":
            return parse([*argv[1:2], "--help"] if argv[1:2] != ["help"] else ["--help"])
        raise _unknown(clean(argv[0]))
    module = importlib.import_module(f"sfrp_tui.cli.commands.{name}")
    parser = Parser(f"sfrp {name}", module.__doc__, module.EXAMPLES, argv[1:])
    module.add_arguments(parser)
    return module.run, parser.parse_intermixed_args(argv[1:])


def _main_parser() -> Parser:
    about = "An unofficial battle tracker for Star Force RP. Alone, it opens the home screen."
    commands = "".join(f"\n  {name:<9}{text}" for name, text in COMMANDS.items())
    parser = Parser("sfrp", f"{about}\n\ncommands:{commands}", _EXAMPLES, ())
    parser.usage = "sfrp [--version] [COMMAND ...]"
    parser.add_argument("--version", action="version", version=f"sfrp-tui {__version__}")
    return parser


def _unknown(name: str) -> Unreadable:
    if name.lower().endswith(".toml"):
        return Unreadable(f"To open a battle, write: sfrp open {name}")
    return unknown(name, COMMANDS, "command")


def _home(_: argparse.Namespace) -> int:
    return screen.launch(lambda: None)
