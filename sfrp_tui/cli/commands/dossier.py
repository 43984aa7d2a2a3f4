"""Show or correct what is remembered of an opponent: their attacks, and your answers about them.

With no name, list the opponents. Entries keep their numbers until one is added or forgotten.
"""

from argparse import Namespace
from collections.abc import Iterator

from attrs import evolve

from sfrp_tui import rules
from sfrp_tui.cli import console
from sfrp_tui.cli.parser import Parser
from sfrp_tui.core.command.names import find
from sfrp_tui.core.errors import FileFault, Unreadable
from sfrp_tui.core.text import shortened
from sfrp_tui.core.view.dossier import HEADINGS, NOTHING_YET, Dossier, Kind, Memo, words_of
from sfrp_tui.storage import disk
from sfrp_tui.storage.dossiers import Dossiers

EXAMPLES = (
    "sfrp dossier Rival",
    'sfrp dossier Rival --correct Nova "Great Fire [Burn]"',
    "sfrp dossier Rival --forget 3",
)


def add_arguments(parser: Parser) -> None:
    parser.add_argument("name", metavar="NAME", nargs="?", default="", help="the opponent")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--correct", metavar=("ENTRY", "TEXT"), nargs=2, help="an entry's number, name or words")
    add("--add", metavar=("ATTACK", "TEXT"), nargs=2, help="add an attack or a support")
    add("--forget", metavar="ENTRY", help="forget one entry")
    add("--forget-all", action="store_true", help="delete the whole dossier")


def run(arguments: Namespace) -> None:
    dossiers = Dossiers(rules.load(rules.DEFAULT))
    forgets = arguments.forget is not None
    if not arguments.name:
        if arguments.correct or arguments.add or forgets or arguments.forget_all:
            raise Unreadable("Say whose dossier it is, as in: sfrp dossier Rival --forget 3")
        console.say("\n".join(_index(dossiers)) or NOTHING_YET)
    elif arguments.add:
        memo = dossiers.correct(arguments.name, Memo(Kind.ATTACK, *arguments.add))
        console.say(f"Remembered. {_line(memo)}")
    elif arguments.forget_all:
        if not dossiers.path(arguments.name).exists():  # So much is never lost to a short name.
            raise Unreadable(f'There is no dossier on "{shortened(arguments.name)}".')
        dossiers.forget_all(arguments.name)
        console.say(f"All about {arguments.name} is forgotten.")
    else:
        dossier, warnings = dossiers.load(_opponent(dossiers, arguments.name))
        console.warn(warnings)
        if arguments.correct:
            memo = evolve(_entry(dossier, arguments.correct[0]), means=arguments.correct[1])
            console.say(f"Corrected. {_line(dossiers.correct(dossier.name, memo))}")
        elif forgets:
            dossiers.forget(dossier.name, memo := _entry(dossier, arguments.forget))
            console.say(f"Forgotten. {_line(memo)}")
        else:
            path = disk.shown(dossiers.path(dossier.name))
            console.say("\n".join([f"{dossier.name}: {dossier.extent}", *_page(dossier), path]))


def _opponent(dossiers: Dossiers, typed: str) -> str:
    if dossiers.path(typed).exists():
        return typed
    if not (names := dossiers.names()):
        raise Unreadable(NOTHING_YET)
    return find(typed, {name: name for name in names}, "dossier")


def _index(dossiers: Dossiers) -> Iterator[str]:
    for name in dossiers.names():
        try:
            yield f"{name}: {dossiers.load(name)[0].extent}"
        except FileFault as fault:
            console.warn([str(fault)])
            yield f"{name}: its file has a fault"


def _page(dossier: Dossier) -> Iterator[str]:
    for kind, heading in HEADINGS.items():
        own = [(at, memo) for at, memo in enumerate(dossier.memos, 1) if memo.kind is kind]
        if own:
            yield from (heading, *(f"{at:>4}. {_line(memo)}" for at, memo in own))


def _line(memo: Memo) -> str:
    return f"{memo.label}: {memo.meaning}"


def _entry(dossier: Dossier, typed: str) -> Memo:
    numbered = {str(at): memo for at, memo in enumerate(dossier.memos, 1)}
    named = (memo for memo in dossier.memos if memo.key[1] == words_of(typed))
    if memo := numbered.get(typed.strip()) or next(named, None):
        return memo
    raise Unreadable(
        f'{dossier.name}\'s dossier has no entry "{shortened(typed)}". '
        f'To see them all: sfrp dossier "{dossier.name}"'
    )
