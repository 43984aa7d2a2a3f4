"""Taking in a pasted post: as new steps, as a correction of itself, or not at all."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from enum import Enum, auto
from itertools import takewhile
from typing import Any

from attrs import evolve, frozen

from sfrp_tui.core.battle.amend import Edit, amend
from sfrp_tui.core.battle.battle import Battle, Result
from sfrp_tui.core.battle.journal import Source
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted, shortened
from sfrp_tui.core.view.pasted import Line, Post, Reading
from sfrp_tui.core.view.report import Report, Section

FOUND, DIFFERENCES, DOUBTS = "Found", "Their numbers differ from yours", "In doubt"
CHANGES, PASSED_OVER = "What the correction changes", "Passed over"
_MOST_PASSED_OVER = 12
_EXCERPT = 100


class Verdict(Enum):
    NEW = auto()
    KNOWN = auto()
    EDITED = auto()


@frozen
class Finding:
    title: str
    verdict: Verdict
    reading: Reading
    changes: tuple[str, ...] = ()  # The correction note, for an edited post.

    def report(self) -> Report:
        reading = self.reading
        if self.verdict is Verdict.KNOWN:
            return Report(f"{self.title}: already in this battle, so nothing is added.", ())
        passed = [shortened(text, _EXCERPT) for text in reading.passed_over[:_MOST_PASSED_OVER]]
        if more := len(reading.passed_over) - len(passed):
            passed.append(f"And {counted(more, 'more line')}.")
        sections = (
            Section(DOUBTS, reading.doubts),
            Section(DIFFERENCES, reading.differences),
            Section(CHANGES, self.changes),
            Section(FOUND, tuple(f"{row.label}: {row.text}" for row in reading.found)),
            Section(PASSED_OVER, tuple(passed)),
        )
        edited = ": edited since it was pasted, so this is a correction."
        title = self.title + edited * (self.verdict is Verdict.EDITED)
        return Report(title, tuple(section for section in sections if section.lines))


@frozen
class Paste:
    findings: tuple[Finding, ...]
    result: Result | None  # None if it changes nothing, or something is in doubt.

    @property
    def doubts(self) -> list[str]:
        return [doubt for finding in self.findings for doubt in finding.reading.doubts]

    @property
    def corrects(self) -> bool:
        return any(finding.verdict is Verdict.EDITED for finding in self.findings)


def paste(battle: Battle, lines: Sequence[Line], poster: str = "") -> Paste:
    """What the text says, and the battle with that taken in. One undo takes its new posts back."""
    sure = battle.verified()
    posts = sure.system.posts_in(sure.state, lines, poster)
    findings, warnings, corrected = list[Finding](), list[str](), sure
    for post in posts:
        if (at := _place_of(corrected, post)) is not None:
            finding, result = _read_again(corrected, post, at)
            findings.append(finding)
            corrected = result.battle
            warnings += result.warnings
    orders, result = list[Order](), Result(corrected)
    for post in (post for post in posts if _place_of(sure, post) is None):
        reading = post.read(result.battle.state)
        findings.append(Finding(post.title, Verdict.NEW, reading))
        orders += map(Order.read, (*reading.lead_in, *reading.steps))
        result = corrected.play(*orders)
    changes = (line for finding in findings for line in finding.changes)
    whole = Result(result.battle, (*changes, *result.lines), (*warnings, *result.warnings))
    found = Paste(tuple(findings), whole)
    return evolve(found, result=None) if found.doubts or whole.battle is sure else found


def _place_of(battle: Battle, post: Post[Any]) -> int | None:
    """Where among the steps the post was opened, if it has been pasted."""
    for at, step in reversed([*enumerate(battle.steps)]):
        marked = post.mark and step.line.endswith(post.mark) and _opens(step.line, post)
        if marked or f"{step.line} ".startswith(f"{post.key} "):
            return at
    return None


def _opens(line: str, post: Post[Any]) -> bool:
    """Whether a step is of the kind that opens a post."""
    return line.partition(" ")[0] == post.key.partition(" ")[0]


def _read_again(battle: Battle, post: Post[Any], at: int) -> tuple[Finding, Result]:
    known = Finding(post.title, Verdict.KNOWN, Reading()), Result(battle)
    same_text = post.mark and battle.steps[at].line.endswith(post.mark)
    if same_text or post.old_quote or at < battle.floor.steps:
        return known
    reading = post.read(battle.state_at(at))
    if reading.doubts:
        return Finding(post.title, Verdict.EDITED, reading), Result(battle)
    group = takewhile(
        lambda step: step.source is Source.JOINED and not _opens(step.line, post),
        battle.steps[at + 1 :],
    )
    old = [battle.steps[at].line, *(step.line for step in group)]
    if old[1:] == [*reading.steps[1:]]:
        return known
    try:
        result = amend(battle, [*_edits(old, reading.steps, at + 1)], "The post was edited")
    except Impossible as problem:
        cause = str(problem).rpartition("\nCorrect those")[0] or problem
        raise Impossible(
            f"{post.title} has been edited since it was pasted. {cause}\n"
            "Undo or amend those steps first, and then paste it again."
        ) from problem
    return Finding(post.title, Verdict.EDITED, reading, result.lines), result


def _edits(old: Sequence[str], new: Sequence[str], first: int) -> Iterator[Edit]:
    """The fewest edits that make one run of steps into the other. `first` is its first number."""
    for kind, start, end, new_start, new_end in SequenceMatcher(
        None, old, new, False
    ).get_opcodes():
        if kind == "equal":
            continue
        orders = [*map(Order.read, new[new_start:new_end])]
        for number in range(first + start, first + end):
            yield Edit("replace", number, orders.pop(0)) if orders else Edit("delete", number)
        yield from (Edit("insert", first + end, order, joined=True) for order in orders)
