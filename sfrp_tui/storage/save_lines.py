"""Steps and Summaries as strings. They are most of a save, and strings parse faster than tables.

A step is `14 after 9 auto: take`. It names its parent only if that is not the id before its own,
and its source only if that is not the player.
"""

import re

from sfrp_tui.core.battle.journal import Source, Step
from sfrp_tui.core.battle.posts import Posted
from sfrp_tui.core.text import clean
from sfrp_tui.core.view.report import Report, Section
from sfrp_tui.storage.converter import Misfit

_STEP = re.compile(r"(\d{1,9})(?: after (\d{1,9}))?(?: (joined|auto))?: (.*)", re.S)
_POST = re.compile(
    r"post (\d{1,9}), round (-?\d{1,13}), entry (\d{1,9}), step (\d{1,9})"
    r"(, superseded)?(, copied)?: (.*)\n= (.*)"
)
_SOURCES = {None: Source.PLAYER, "joined": Source.JOINED, "auto": Source.AUTO}


def step_text(step: Step) -> str:
    parent = "" if step.parent == step.id - 1 else f" after {step.parent}"
    source = "" if step.source is Source.PLAYER else f" {step.source}"
    return f"{step.id}{parent}{source}: {clean(step.line)}"


def read_step(text: object) -> Step:
    found = _STEP.fullmatch(text) if type(text) is str else None
    if not found:
        raise Misfit("Write a step as its id, a colon and the command, such as '12: next'.")
    number, parent, source, line = found.groups()
    own = int(number)
    return Step(own, int(parent) if parent else own - 1, clean(line), _SOURCES[source])


def post_text(posted: Posted) -> str:
    mark = (", superseded" if posted.superseded else "") + (", copied" if posted.copied else "")
    at = f"post {posted.post}, round {posted.round}, entry {posted.entry}, step {posted.steps}"
    lines = [f"{at}{mark}: {posted.poster}", f"= {posted.report.title}"]
    for section in posted.report.sections:
        lines.append(f"#{'.' if section.numbered else ''} {section.heading}")
        lines += (f"- {line}" for line in section.lines)
    return "\n".join(map(clean, lines))


def read_post(text: object) -> Posted:
    misfit = "This Summary is not laid out as the others are. Put it back, or take it out."
    if type(text) is not str:
        raise Misfit(misfit)
    if not text.replace("\n", "").isprintable():
        text = "\n".join(map(clean, text.split("\n")))
    head, *parts = text.split("\n#")
    found = _POST.fullmatch(head)
    if not found or text.count("\n") != 1 + len(parts) + text.count("\n-"):
        raise Misfit(misfit)
    post, round_, entry, steps, superseded, copied, poster, title = found.groups()
    report = Report(title, tuple(map(_read_section, parts)))
    return Posted(
        int(post),
        poster,
        int(round_),
        report,
        int(entry),
        int(steps),
        bool(superseded),
        bool(copied),
    )


def _read_section(text: str) -> Section:
    heading, *lines = text.split("\n-")
    numbered = heading.startswith(".")
    return Section(heading[1 + numbered :], tuple([line[1:] for line in lines]), numbered)
