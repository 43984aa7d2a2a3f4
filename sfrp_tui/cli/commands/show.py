"""Print how a battle stands, and what can be done now."""

from argparse import Namespace

from sfrp_tui.cli import console, shared
from sfrp_tui.cli.board_text import board_lines, state_json
from sfrp_tui.cli.parser import Parser

EXAMPLES = ("sfrp show ash-vs-bryn", "sfrp show duel.toml --json")


def add_arguments(parser: Parser) -> None:
    shared.add_battle(parser)
    parser.add_argument("--json", action="store_true", help="print the state as JSON")


def run(arguments: Namespace) -> None:
    session = shared.open_battle(arguments.battle)
    if arguments.json:
        console.say(state_json(session.battle))
    else:
        console.say("\n".join(board_lines(session.battle, session.title)))
