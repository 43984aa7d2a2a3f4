"""Print the whole fight: every step with its arithmetic, the overrides and the house rules."""

from argparse import Namespace

from sfrp_tui.cli import shared
from sfrp_tui.cli.parser import Parser
from sfrp_tui.core.battle.logbook import log_report

EXAMPLES = ("sfrp log ash-vs-bryn", "sfrp log ash-vs-bryn --format bbcode --wrapper spoiler")


def add_arguments(parser: Parser) -> None:
    shared.add_battle(parser)
    shared.add_style(parser, "plain")
    secrets = "also show what a player keeps secret, and steps that were abandoned"
    parser.add_argument("--reveal", action="store_true", help=secrets)


def run(arguments: Namespace) -> None:
    battle = shared.open_battle(arguments.battle).battle
    shared.print_reports([log_report(battle, reveal=arguments.reveal)], arguments)
