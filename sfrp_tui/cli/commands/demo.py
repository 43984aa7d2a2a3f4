"""Open a fresh copy of a bundled battle. The copy is kept among your battles."""

from argparse import Namespace

from sfrp_tui.cli import screen
from sfrp_tui.cli.parser import Parser
from sfrp_tui.storage import demos

EXAMPLES = ("sfrp demo", "sfrp demo horde")


def add_arguments(parser: Parser) -> None:
    choices = f"{', '.join(demos.recipes())} (default: {demos.DEFAULT})"
    parser.add_argument("name", metavar="NAME", nargs="?", default=demos.DEFAULT, help=choices)


def run(arguments: Namespace) -> int:
    battle = demos.demo_battle(arguments.name)
    return screen.launch(lambda: demos.save_demo(battle))
