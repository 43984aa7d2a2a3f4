"""Explain a term of the rules, or a ruling of ours. With no term, list them all."""

import shutil
import textwrap
from argparse import Namespace
from collections.abc import Iterator, Sequence

from sfrp_tui import rules
from sfrp_tui.cli import console
from sfrp_tui.cli.parser import Parser
from sfrp_tui.core.battle import history
from sfrp_tui.core.command.names import nearest
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import shortened
from sfrp_tui.core.view.terms import Term, look_up

EXAMPLES = ("sfrp rules", "sfrp rules burn", "sfrp rules --commands")


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("term", metavar="TERM", nargs="*", default=[], help="a name, or words to look for")
    add("--commands", action="store_true", help="list the commands of a battle instead")
    systems = f"{', '.join(rules.names())} (default: {rules.DEFAULT})"
    add("--system", metavar="NAME", type=str.lower, default=rules.DEFAULT, help=systems)


def run(arguments: Namespace) -> None:
    system, query = rules.load(arguments.system), " ".join(arguments.term).strip()
    terms = system.terms()
    if arguments.commands:
        usages = {verb.usage: verb.help for verb in system.verb_table.values()} | history.HELP
        console.say("\n".join(f"{usage}\n{_paragraph(text)}" for usage, text in usages.items()))
    elif not query:
        console.say("\n\n".join(_index(terms)))
    elif found := look_up(terms, query):
        console.say("\n\n".join(map(_entry, found)))
    else:
        likely = nearest(query, (term.name for term in terms))
        fix = f"Did you mean {likely}?" if likely else "For the list of terms: sfrp rules"
        raise Unreadable(f'The rules have no term "{shortened(query)}". {fix}')


def _index(terms: Sequence[Term]) -> Iterator[str]:
    for kind in dict.fromkeys(term.kind for term in terms):
        yield f"{kind}\n{_paragraph(', '.join(term.name for term in terms if term.kind == kind))}"


def _entry(term: Term) -> str:
    labelled = {"": term.text, "Written: ": term.spelling, "Our ruling (unofficial): ": term.ruling}
    paragraphs = (_paragraph(label + text) for label, text in labelled.items() if text)
    heading = term.name if term.kind == term.name else f"{term.name} ({term.kind})"
    return "\n".join([heading, *paragraphs])


def _paragraph(text: str) -> str:
    width = max(30, min(shutil.get_terminal_size().columns, 100)) - 3
    return textwrap.indent(textwrap.fill(text, width, break_on_hyphens=False), "  ")
