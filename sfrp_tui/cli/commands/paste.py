"""Take in an opponent's post, story and all: its attacks, its answers to yours, and its numbers.

One `undo` takes it back. The same post twice adds nothing, and an edited one needs --edit.
If anything in it is ambiguous, nothing is taken in.
"""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from sfrp_tui.cli import console, shared
from sfrp_tui.cli.board_text import state_json, what_next
from sfrp_tui.cli.parser import Parser
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.paste.paste import CHANGES, DIFFERENCES, FOUND, PASSED_OVER, Paste, paste
from sfrp_tui.core.view.pasted import WhosePost
from sfrp_tui.storage import documents, folders

EXAMPLES = ("sfrp paste ash-vs-rival post.txt --dry-run", "sfrp paste ash-vs-rival post.txt --edit")


def add_arguments(parser: Parser) -> None:
    shared.add_battle(parser)
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", default="-", help="default: standard input")
    add("--from", metavar="NAME", dest="poster", default="", help="whose post it is")
    add("--edit", action="store_true", help="it is an edit: correct the post that it replaces")
    add("--dry-run", action="store_true", help="show what was found, and save nothing")
    add("--json", action="store_true", help="print only the resulting state, as JSON")


def run(arguments: Namespace) -> None:
    session = shared.open_battle(arguments.battle, to_change=not arguments.dry_run)
    try:
        found = paste(session.battle, _text(arguments.file), arguments.poster, edit=arguments.edit)
    except WhosePost as doubt:
        raise Unreadable(f'{doubt} Say so like this: --from "{doubt.candidates[0]}"') from doubt
    saved = False
    if found.result and not arguments.dry_run:
        shared.commit(session, found.result.battle)
        saved = True
    with shared.after_saving(saved):
        _report(found, found.result.battle if found.result else session.battle, arguments)


def _report(found: Paste, battle: Battle, arguments: Namespace) -> None:
    """It raises only where there was nothing to save."""
    (console.tell if arguments.json else console.say)("\n".join(_account(found)))
    if found.possible_edits:
        console.flush()
        raise Unreadable(
            f"Nothing was taken in, since {found.possible_edits[0]} is in this battle already.\n"
            "If they have edited that post, paste it again with --edit. Add --dry-run to see first "
            "what that changes.\n"
            "If it is a new post, finish your own, and give theirs its turn in its title."
        )
    if found.questions:
        console.flush()
        ending = "Nothing was taken in. Put those lines right, and paste the post again."
        raise Unreadable("\n".join([*(doubt.cause for doubt in found.questions), ending]))
    console.say(state_json(battle) if arguments.json else "\n".join(["", *what_next(battle)]))
    console.flush()
    console.warn(found.result.warnings if found.result else ())
    if arguments.dry_run:
        console.tell("This was a dry run, and nothing was saved.")


def _text(file: str) -> str:
    if file == "-":
        return console.read_input("Paste the post.")
    return documents.text_of(folders.real(Path(file)))


def _account(found: Paste) -> Iterator[str]:
    for finding in found.findings:
        yield finding.title
        sections = {
            DIFFERENCES: finding.reading.differences,
            CHANGES: finding.changes,
            FOUND: [f"{row.label}: {row.text}" for row in finding.reading.found],
            PASSED_OVER: [each.text for each in finding.reading.passed_over],
        }
        for heading, lines in sections.items():
            if lines:
                yield from (heading, *(f"  {line}" for line in lines))
