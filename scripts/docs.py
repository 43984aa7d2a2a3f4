"""Write the parts of the docs that come from the code: `make docs`.

A part stands between `<!-- NAME -->` and `<!-- end -->`. A test fails if one is out of date.
"""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from scripts.example import summary_text
from sfrp_tui.core.battle import history
from sfrp_tui.core.command.action import Note
from sfrp_tui.rules.sfrp.commands.tracked import TRACKED
from sfrp_tui.rules.sfrp.system import SYSTEM

ROOT = Path(__file__).parents[1]
PAGES = ("README.md", "docs/commands.md", "docs/reference.md")
_PART = re.compile(r"<!-- (?!end)([a-z ]+) -->\n.*?<!-- end -->", re.DOTALL)


def _table(*rows: tuple[str, ...]) -> Iterator[str]:
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows]
    yield from (lines[0], "|" + "---|" * len(rows[0]), *lines[1:])


def commands() -> Iterator[str]:
    groups: dict[str, list[tuple[str, str]]] = {}
    for verb in SYSTEM.verbs:
        also = "".join(f" Also `{alias}`." for alias in verb.aliases)
        text = re.sub(rf": ((?:{verb.verb()} |\+).*)", r": `\1`.", verb.help)
        groups.setdefault(verb.group, []).append((f"`{verb.usage}`", text + also))
    shared = {Note.usage: Note.help} | history.HELP
    groups["History and notes"] = [(f"`{usage}`", text) for usage, text in shared.items()]
    for group, rows in groups.items():
        yield from ("", f"## {group}", "", *_table(("Command", "Does"), *rows))
    yield ""


def tracked_values() -> Iterator[str]:
    rows = ((f"`{name}`", each.usage) for name, each in TRACKED.items())
    return _table(("Value", "Takes"), *rows)


def terms() -> Iterator[str]:
    kinds = {term.kind: re.sub(r"\W+", "-", term.kind.lower()) for term in SYSTEM.terms()}
    yield from ("", " · ".join(f"[{kind}](#{anchor})" for kind, anchor in kinds.items()))
    for kind in kinds:
        rows = (
            (
                f"**{term.name}** `{term.spelling}`" if term.spelling else f"**{term.name}**",
                term.text,
                term.ruling,
            )
            for term in SYSTEM.terms()
            if term.kind == kind
        )
        yield from ("", f"## {kind}", "", *_table(("Term", "The rule", "Our ruling"), *rows))
    yield ""


def summary() -> Iterator[str]:
    yield from ("```text", summary_text(), "```")


_WRITERS: dict[str, Callable[[], Iterator[str]]] = {
    writer.__name__.replace("_", " "): writer
    for writer in (commands, tracked_values, terms, summary)
}


def refreshed(page: str) -> str:
    def part(found: re.Match[str]) -> str:
        return "\n".join((f"<!-- {found[1]} -->", *_WRITERS[found[1]](), "<!-- end -->"))

    return _PART.sub(part, (ROOT / page).read_text("utf-8"))


if __name__ == "__main__":
    for page in PAGES:
        (ROOT / page).write_text(refreshed(page), "utf-8", newline="\n")
