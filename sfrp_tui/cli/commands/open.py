"""Open a battle on the screen. A bundled example opens as a copy."""

from argparse import Namespace

from sfrp_tui.cli import console, screen, shared
from sfrp_tui.cli.parser import Parser
from sfrp_tui.storage import disk, finding, library
from sfrp_tui.storage.errors import Damaged
from sfrp_tui.storage.session import Session, restore

EXAMPLES = ("sfrp open ash-vs-bryn", "sfrp open --restore downloads/duel.toml")


def add_arguments(parser: Parser) -> None:
    shared.add_battle(parser)
    parser.add_argument(
        "--restore",
        action="store_true",
        help="if the save is damaged or gone, go on from its last good copy",
    )


def run(arguments: Namespace) -> int:
    if arguments.restore and (restored := _restored(arguments.battle)):
        with shared.after_saving():
            console.say(disk.shown(restored.path))
        return screen.launch(lambda: restored) if console.is_terminal() else 0
    session = shared.open_battle(arguments.battle)
    if finding.is_example(session.path):
        return screen.launch(lambda: library.open_copy(session.path))
    return screen.launch(lambda: session)


def _restored(name: str) -> Session | None:
    try:
        # The last good copy may itself be named.
        Session.open(finding.find_battle(name.removesuffix(".bak")))
    except Damaged as damaged:
        with shared.uninterrupted():
            return restore(damaged)
    return None
