"""Take in an opponent's post, story and all: its attacks, its answers to yours, and its numbers.

One `undo` takes it back. The same post twice adds nothing, and an edited one needs --edit.
While a question about it is open, nothing is taken in. Give each one an --answer.
"""

import re
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from sfrp_tui.cli import console, shared
from sfrp_tui.cli.board_text import state_json, what_next
from sfrp_tui.cli.parser import Parser
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.paste.paste import CHANGES, DIFFERENCES, FOUND, PASSED_OVER, Paste, paste
from sfrp_tui.core.text import counted, shortened
from sfrp_tui.core.view.pasted import ADDED, Clause, Mark, Question, Reading, WhosePost
from sfrp_tui.storage import documents, folders
from sfrp_tui.storage.dossiers import Dossiers

EXAMPLES = (
    "sfrp paste ash-vs-rival post.txt --dry-run",
    'sfrp paste ash-vs-rival post.txt --answer 3=1 --answer "5=Nova: High Fire"',
    "sfrp paste ash-vs-rival post.txt --edit",
)
_ANSWER = re.compile(r"\s*(\d{1,9})\s*=(.*)", re.DOTALL)
_CHOICE = re.compile(r"\d{1,2}")
_INFERRED = "Worked out"
_MOST_PASSED_OVER = 12
_EXCERPT = 72


def add_arguments(parser: Parser) -> None:
    shared.add_battle(parser)
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", default="-", help="default: standard input")
    add("--from", metavar="NAME", dest="poster", default="", help="whose post it is")
    add(
        "--answer",
        metavar="N=READING",
        action="append",
        default=[],
        help="read clause N as the reading with that number, as that text, or as nothing",
    )
    add("--edit", action="store_true", help="it is an edit: correct the post that it replaces")
    add("--dry-run", action="store_true", help="show what was found, and save nothing")
    add("--json", action="store_true", help="print only the resulting state, as JSON")


def run(arguments: Namespace) -> None:
    session = shared.open_battle(arguments.battle, to_change=not arguments.dry_run)
    dossiers = Dossiers(session.battle.system)
    try:
        text = _text(arguments.file)
        read = partial(
            paste,
            session.battle,
            text,
            arguments.poster,
            edit=arguments.edit,
            dossier_of=dossiers.of,
        )
        found = _answered(lambda answers: read(answers=answers), arguments.answer)
    except WhosePost as doubt:
        raise Unreadable(f'{doubt} Say so like this: --from "{doubt.candidates[0]}"') from doubt
    saved = False
    if found.result and not arguments.dry_run:
        shared.commit(session, found.result.battle)
        saved = True
    with shared.after_saving(saved):
        posters = (each.post.poster for each in found.findings)
        console.warn(dossiers.learn(found.lessons) if saved else dossiers.faults(posters))
        _report(found, found.result.battle if found.result else session.battle, arguments)


def _answered(read: Callable[[dict[int, str]], Paste], given: Sequence[str]) -> Paste:
    """A reading's number is looked up once the answers before it are in, as it was shown."""
    answers: dict[int, str] = {}
    found = first = read(answers)
    for each in given:
        if not (parts := _ANSWER.fullmatch(each)):
            raise Unreadable(f'"{shortened(each)}" is no answer. Write it like this: --answer 3=1')
        number, text = int(parts[1]), parts[2].strip()
        if _is_known(found):
            break
        clause = _clause(found, number) or _clause(first, number)
        if clause is None and number != ADDED:
            raise Unreadable(f"The post has no clause {number}.")
        if _CHOICE.fullmatch(text):
            asked = (
                c for c in (clause, _clause(first, number)) if c and c.mark is Mark.IN_QUESTION
            )
            options = next((c.options for c in asked), ())
            if not 0 < int(text) <= len(options):
                raise Unreadable(f"Clause {number} has no reading {text}.")
            text = options[int(text) - 1].text
        answers = {**answers, number: text}
        found = read(answers)
    return found


def _is_known(found: Paste) -> bool:
    """Or differs from a known post, and waits to be called an edit."""
    return not (found.result or found.questions or found.findings[0].reading.steps)


def _clause(found: Paste, number: int) -> Clause | None:
    clauses = (clause for each in found.findings for clause in each.reading.clauses)
    return next((clause for clause in clauses if clause.number == number), None)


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
        opening = f"Nothing was taken in, with {counted(len(found.questions), 'question')} open."
        number = found.questions[0].number
        ending = (
            "Paste it again with an --answer for each. To say what a clause means in your own "
            f'words: --answer "{number}=Nova: High Fire". To leave it out: --answer {number}='
        )
        asked = (line for question in found.questions for line in _asked(question))
        raise Unreadable("\n".join([opening, *asked, "", ending]))
    console.say(state_json(battle) if arguments.json else "\n".join(["", *what_next(battle)]))
    console.flush()
    console.warn(found.result.warnings if found.result else ())
    if arguments.dry_run:
        console.tell("This was a dry run, and nothing was saved.")


def _asked(question: Question) -> Iterator[str]:
    quote = f'"{shortened(question.quote, 2 * _EXCERPT)}"' if question.quote else "not in the post"
    yield from ("", f"Clause {question.number}: {quote}", f"  {question.cause}")
    for at, option in enumerate(question.options, 1):
        yield f"  --answer {question.number}={at}  {option.label}"


def _inferred(reading: Reading) -> Iterator[str]:
    for clause in (each for each in reading.clauses if each.mark is Mark.READ):
        if why := clause.why or ("It is remembered." if clause.remembered else ""):
            yield f"{clause.meaning}. {why} (clause {clause.number})"


def _passed_over(reading: Reading) -> list[str]:
    """Where there is too much to show, the rarest kinds are the ones worth a look."""
    clauses = reading.passed_over if reading.steps else []
    kinds = Counter(each.kind for each in clauses)
    shown = sorted(clauses, key=lambda each: kinds[each.kind])[:_MOST_PASSED_OVER]
    lines = [
        f"{shortened(each.text, _EXCERPT)} (clause {each.number}: {each.meaning})".lstrip()
        for each in clauses
        if each in shown
    ]
    more = len(clauses) - len(shown)
    return [*lines, f"And {counted(more, 'more clause')}."] if more else lines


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
            _INFERRED: [*_inferred(finding.reading)],
            PASSED_OVER: _passed_over(finding.reading),
        }
        for heading, lines in sections.items():
            if lines:
                yield from (heading, *(f"  {line}" for line in lines))
