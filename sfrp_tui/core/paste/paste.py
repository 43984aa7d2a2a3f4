"""Taking in a pasted post: as new steps, as a correction of itself, or not at all."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from enum import Enum, auto
from functools import cache
from itertools import takewhile
from typing import Any

from attrs import evolve

from sfrp_tui.core.battle.amend import Edit, amend
from sfrp_tui.core.battle.battle import Battle, Result
from sfrp_tui.core.battle.journal import Amendment, Source, Step
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.dossier import Dossier, DossierOf
from sfrp_tui.core.view.pasted import Mark, Pasted, Post, PostId, Question, Reading

FOUND, DIFFERENCES = "Found", "Their numbers differ from yours"
CHANGES, PASSED_OVER = "What the correction changes", "Passed over"


class Verdict(Enum):
    NEW = auto()
    KNOWN = auto()
    DIFFERENT = auto()  # Its turn is in the battle with other content, and nobody has said why.
    EDITED = auto()


_ENDINGS = {
    Verdict.NEW: "",
    Verdict.KNOWN: ": already in this battle, so nothing is added.",
    Verdict.DIFFERENT: ": already in this battle, but this text differs from it.",
    Verdict.EDITED: ": edited since it was pasted, so this is a correction.",
}


@frozen
class Finding:
    post: PostId
    verdict: Verdict
    reading: Reading
    changes: tuple[str, ...] = ()  # The correction note, for an edited post.

    @property
    def title(self) -> str:
        return f"{self.post}{_ENDINGS[self.verdict]}"


@frozen
class Paste:
    findings: tuple[Finding, ...]
    result: Result | None  # None if it changes nothing, or a question is open.

    @property
    def questions(self) -> list[Question]:
        return [each for finding in self.findings for each in finding.reading.questions]

    @property
    def possible_edits(self) -> list[PostId]:
        """While there is one, nothing is taken in."""
        return [each.post for each in self.findings if each.verdict is Verdict.DIFFERENT]

    @property
    def lessons(self) -> list[Dossier]:
        """What to remember of each poster, once the result is saved."""
        return [Dossier(each.post.poster, each.reading.memos) for each in self.findings]

    @property
    def corrects(self) -> bool:
        return any(finding.verdict is Verdict.EDITED for finding in self.findings)


def paste(
    battle: Battle,
    text: str,
    poster: str = "",
    *,
    edit: bool = False,
    answers: Mapping[int, str] | None = None,
    dossier_of: DossierOf = Dossier,
) -> Paste:
    """What the text says, and the battle with that taken in. One undo takes its new posts back.

    Only with `edit` does a post replace the steps of an earlier paste. `answers` gives, by a
    clause's number, the text to read in its place.
    """
    pasted = Pasted(text, poster, answers or {}, cache(dossier_of), edit)
    posts = battle.system.posts_in(battle.state, pasted)
    findings, warnings, new, corrected = list[Finding](), list[str](), list[Post[Any]](), battle
    for post in posts:
        if earlier := _earlier_paste(corrected, post, edit):
            finding, result = _read_again(corrected, post, *earlier, edit)
            findings.append(finding)
            corrected = result.battle
            warnings += result.warnings
        else:
            new.append(post)
    if edit and not findings:
        raise Unreadable(
            f"{posts[0].id} is not in this battle yet, so there is nothing to correct. "
            "Paste it as a new post."
        )
    orders, result = list[Order](), Result(corrected)
    for post in new:
        reading = post.read(result.battle.state, post.id)
        findings.append(Finding(post.id, Verdict.NEW, reading))
        orders += map(Order.read, (*reading.lead_in, *reading.steps))
        result = corrected.play(*orders)
    changes = (line for finding in findings for line in finding.changes)
    whole = evolve(result, lines=(*changes, *result.lines), warnings=(*warnings, *result.warnings))
    found = Paste(tuple(findings), whole)
    held = found.questions or found.possible_edits or whole.battle is battle
    return evolve(found, result=None) if held else found


def _earlier_paste(battle: Battle, post: Post[Any], edit: bool) -> tuple[int, PostId] | None:
    """The pasted post that this one repeats or may be an edit of, and where its steps start."""
    opened = ((at, post.opened_by(step.line)) for at, step in enumerate(battle.steps))
    theirs = [(at, old) for at, old in opened if old and old.poster == post.id.poster][::-1]
    if post.id.titled:
        fitting = [(at, old) for at, old in theirs if old.turn == post.id.turn]
    else:  # Its turn is only a guess, so of posts in other words it can stand for the latest alone.
        fitting = [(at, old) for at, old in theirs if old.fingerprint == post.id.fingerprint]
        fitting += [(at, old) for at, old in theirs[:1] if edit or old.turn == post.id.turn]
    return fitting[0] if fitting else None


def _read_again(
    battle: Battle, post: Post[Any], at: int, earlier: PostId, edit: bool
) -> tuple[Finding, Result]:
    unchanged = Result(battle)
    group = takewhile(
        lambda step: step.source is Source.JOINED and not post.opened_by(step.line),
        battle.steps[at + 1 :],
    )
    steps = [battle.steps[at], *group]
    old = [step.line for step in steps]
    again = evolve(
        post.id,
        turn=earlier.turn,
        corrected=earlier.corrected,
        recorded=(*old,),
        amended=(*_amended(battle, steps),),
    )
    reading = post.read(battle.state_at(at), again)
    # Its questions were answered when it was taken in, so only its words can show it to be known.
    same_words = earlier.fingerprint == post.id.fingerprint != "" and not edit
    settled = tuple(each for each in reading.clauses if each.mark is not Mark.IN_QUESTION)
    shown = Reading(lines=reading.lines, clauses=settled)
    # What an edit took out may have been put back from memory, which leaves the steps as they were.
    recalled = not edit and any(each.remembered for each in settled)
    if same_words or (old[1:] == [*reading.steps[1:]] and not (reading.questions or recalled)):
        return Finding(earlier, Verdict.KNOWN, shown), unchanged
    if not edit:
        return Finding(earlier, Verdict.DIFFERENT, evolve(shown, found=reading.found)), unchanged
    if reading.questions:
        return Finding(earlier, Verdict.EDITED, reading), unchanged
    try:
        result = amend(battle, [*_edits(old, reading.steps, at + 1)], "The post was edited")
    except Impossible as problem:
        raise Impossible(
            f"{earlier} has been edited since it was pasted. {problem.cause}",
            "Undo or amend those steps first, and then paste it again.",
        ) from problem
    return Finding(earlier, Verdict.EDITED, reading, result.lines), result


def _amended(battle: Battle, steps: Sequence[Step]) -> Iterator[str]:
    """Those of a post's steps that were put in by a correction since it was last pasted."""
    later = (e for e in battle.journal.path() if isinstance(e, Amendment) and e.id > steps[0].id)
    added = {step.id for amendment in later for _, step in amendment.added}
    return (step.line for step in steps if step.id in added)


def _edits(old: Sequence[str], new: Sequence[str], first: int) -> Iterator[Edit]:
    """The fewest edits that make one run of steps into the other. `first` is its first number."""
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        if kind == "equal":
            continue
        orders = [*map(Order.read, new[new_start:new_end])]
        for number in range(first + start, first + end):
            yield Edit("replace", number, orders.pop(0)) if orders else Edit("delete", number)
        yield from (Edit("insert", first + end, order, joined=True) for order in orders)
