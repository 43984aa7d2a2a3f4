"""Take in an opponent's post, story and all: its attacks, its answers to yours, and its numbers.

One `undo` takes it back. The same post twice adds nothing, and an edited one corrects itself.
If anything in it is ambiguous, nothing is taken in.
"""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from sfrp_tui.cli import console, shared
from sfrp_tui.cli.board_text import state_json, what_next
from sfrp_tui.cli.parser import Parser
from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.paste.paste import DOUBTS, Paste, paste
from sfrp_tui.core.view.pasted import WhosePost
from sfrp_tui.export.reading import plain_lines
from sfrp_tui.storage import disk, toml_text

EXAMPLES = ("sfrp paste ash-vs-rival post.txt --dry-run", "sfrp paste ash-vs-rival < post.txt")


def add_arguments(parser: Parser) -> None:
    shared.add_battle(parser)
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", default="-", help="default: standard input")
    add("--from", metavar="NAME", dest="poster", default="", help="whose post it is")
    add("--dry-run", action="store_true", help="show what was found, and save nothing")
    add("--json", action="store_true", help="print only the resulting state, as JSON")


def run(arguments: Namespace) -> None:
    session = shared.open_battle(arguments.battle, to_change=not arguments.dry_run)
    try:
        found = paste(session.battle, plain_lines(_text(arguments.file)), arguments.poster)
    except WhosePost as doubt:
        raise Unreadable(f'{doubt} Say so like this: --from "{doubt.candidates[0]}"') from doubt
    if found.result and not arguments.dry_run:
        session.commit(found.result.battle)
    (console.tell if arguments.json else console.say)("\n".join(_account(found)))
    if found.doubts:
        console.flush()
        ending = "Nothing was taken in. Put those lines right, and paste the post again."
        raise Unreadable("\n".join([*found.doubts, ending]))
    battle = found.result.battle if found.result else session.battle
    console.say(state_json(battle) if arguments.json else "\n".join(["", *what_next(battle)]))
    console.flush()
    console.warn(found.result.warnings if found.result else ())
    if arguments.dry_run:
        console.tell("This was a dry run, and nothing was saved.")


def _text(file: str) -> str:
    if file == "-":
        return console.read_input("Paste the post.")
    return toml_text.decode(disk.read(Path(file), limits.FILE_BYTES))


def _account(found: Paste) -> Iterator[str]:
    for report in (finding.report() for finding in found.findings):
        yield report.title
        for section in (each for each in report.sections if each.heading != DOUBTS):
            yield from (section.heading, *(f"  {line}" for line in section.lines))
