"""Play commands in a battle, print what happened, and save. If one fails, none is kept.

For what can be done now: sfrp show BATTLE. For every command: sfrp rules --commands
"""

from argparse import Namespace
from pathlib import Path

from sfrp_tui.cli import console, shared
from sfrp_tui.cli.board_text import state_json, what_next
from sfrp_tui.cli.parser import Parser
from sfrp_tui.core.battle.battle import Result
from sfrp_tui.core.battle.lessons import lessons_between
from sfrp_tui.core.errors import Impossible, Problem, Refusal, Unreadable
from sfrp_tui.core.text import shortened
from sfrp_tui.storage import documents, folders
from sfrp_tui.storage.dossiers import Dossiers
from sfrp_tui.storage.session import Session

EXAMPLES = (
    'sfrp do ash-vs-bryn "take all" "attack basic" end',
    "sfrp do ash-vs-bryn --file turn.txt --dry-run",
)


def add_arguments(parser: Parser) -> None:
    shared.add_battle(parser)
    add = parser.add_argument
    add(
        "commands", metavar="COMMAND", nargs="*", default=[], help="default: each line of the input"
    )
    add("--file", metavar="FILE", help="take the commands from a file, one on each line")
    add("--dry-run", action="store_true", help="show what would happen, and save nothing")
    add("--json", action="store_true", help="print only the resulting state, as JSON")


def run(arguments: Namespace) -> None:
    commands = _commands(arguments)
    session = shared.open_battle(arguments.battle, to_change=not arguments.dry_run)
    before, result = session.battle, _played(session, commands)
    if saving := bool(commands and not arguments.dry_run):
        shared.commit(session, result.battle)
    with shared.after_saving(saving):
        if saving:
            console.warn(Dossiers(before.system).learn(lessons_between(before, result.battle)))
        console.warn(dict.fromkeys(result.warnings))
        if arguments.json:
            console.say(state_json(result.battle))
            return
        console.say("\n".join([*result.lines, *what_next(result.battle)]))
    if arguments.dry_run:
        console.tell("This was a dry run, and nothing was saved.")


def _commands(arguments: Namespace) -> list[str]:
    if arguments.commands and arguments.file:
        raise Unreadable("Give the commands either as arguments or with --file, not both.")
    if arguments.commands:
        return [*arguments.commands]
    if arguments.file:
        text = documents.text_of(folders.real(Path(arguments.file)))
    else:
        text = console.read_input("Type one command on each line.")
    lines = map(str.strip, text.split("\n"))
    return [line for line in lines if line and not line.startswith("#")]


def _played(session: Session, commands: list[str]) -> Result:
    battle, lines, warnings = session.battle, list[str](), list[str]()
    for number, command in enumerate(commands, 1):
        try:
            result = session.attempt(command, battle)
        except Problem as problem:
            where = f"Command {number} ({shortened(command)}): " if commands[1:] else ""
            raise _explained(problem, command, where) from problem
        battle = result.battle
        lines += result.lines
        warnings += result.warnings
    return Result(battle, tuple(lines), tuple(warnings))


def _explained(problem: Problem, command: str, where: str) -> Problem:
    message = f"{where}{problem}"
    if isinstance(problem, Refusal) and not isinstance(problem, Impossible):
        message += f"\nTo do it anyway, as an override: force {command.strip()}"
    if where:
        message += "\nNone of the commands was kept."
    return Refusal(message) if isinstance(problem, Refusal) else Unreadable(message)
