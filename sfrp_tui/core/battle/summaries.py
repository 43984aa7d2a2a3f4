"""The Summaries as they stand now, beside the record of what was posted.

One that a correction has reached is worked out again when it is asked for, and is never saved.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import takewhile

from attrs import evolve

from sfrp_tui.core.battle.battle import Battle, Moment, shared_start
from sfrp_tui.core.battle.journal import ROOT, Amendment, setup_of, steps_of
from sfrp_tui.core.battle.posts import Posted
from sfrp_tui.core.battle.secrets import masked, without_secrets
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import listed
from sfrp_tui.core.view.report import Report, Section

CORRECTED, ADDED, REMOVED = "corrected", "added", "removed"
_MOST_COMPARED = 30  # Posts, when a correction is made. More would slow it down.


@frozen
class Summary:
    post: int
    poster: str
    round: int
    report: Report
    posted: Posted | None = None  # What went into the thread.
    change: str = ""  # What corrections have done to it since.

    @property
    def name(self) -> str:
        return f"Post {self.post}" + (f" ({self.change})" if self.change else "")


def finished_posts(
    battle: Battle, first: int = 1, last: int | None = None, *, quick: bool = False
) -> list[Summary]:
    """`quick` spares a long replay, at the risk of today's words for an older release's post."""
    now, record = battle.standing, _Record(battle)
    numbers = range(first, min(last or now.post, now.post - 1) + 1)
    found = {p.post: p for p in battle.posts if p.post in numbers and not p.superseded}
    if missing := [n for n in numbers if n not in found and n < record.whole_from]:
        found = _replayed(battle, missing[0], missing[-1]) | found
    if now.finished and first <= now.post <= (last or now.post):
        found[now.post] = battle.draft()
    return record.beside([found[number] for number in sorted(found)], quick)


def latest(battle: Battle, last: int, *, quick: bool = False) -> Iterator[Summary]:
    """From that post backwards."""
    for number in range(last, 0, -1):
        yield from finished_posts(battle, number, number, quick=quick)


@lru_cache(maxsize=2)  # A screen asks whenever it is drawn.
def report_up_to(battle: Battle, last: int) -> Report | None:
    quick = not battle.journal.kept
    for newest in battle.posts[-1:]:
        if quick and newest.post == last < battle.standing.post and not newest.superseded:
            return newest.report
    found = latest(battle, last, quick=quick)
    return next((each.report for each in found), None)


def summary(battle: Battle, post: int | None = None) -> Summary:
    """The Summary of that post, or the latest finished one."""
    if post and (found := finished_posts(battle, post, post)):
        return found[0]
    if not (last := next(latest(battle, battle.standing.post), None)):
        raise Impossible("No post is finished yet.", "Finish this one with `end`.")
    if post is None:
        return last
    raise Unreadable(f"Post {post} has no Summary. The latest finished post is {last.post}.")


def round_of(battle: Battle, post: int | None = None) -> list[Summary]:
    """That Summary and those before it, back to the last one by the same poster.

    This is what one person who plays every side puts in a single forum post.
    """
    found = [summary(battle, post)]
    for each in latest(battle, found[0].post - 1):
        if any(each.poster == other.poster for other in found):
            break
        found.append(each)
    return found[::-1]


def with_removed(battle: Battle) -> list[Summary]:
    """Every Summary, and then the record of each post that a correction has taken out."""
    posts = finished_posts(battle)
    left = {(each.posted.report.title, each.posted.round) for each in posts if each.posted}
    gone = {(p.report.title, p.round): p for p in _Record(battle).posts if p.superseded}
    return [*posts, *(_of_record(battle, p, REMOVED) for key, p in gone.items() if key not in left)]


def superseded(battle: Battle, shown: Sequence[Summary]) -> Iterator[Summary]:
    """The rest of the record, the latest first: what was posted and then undone or posted again."""
    seen = {id(each.posted) for each in shown}
    for old in (p for p in reversed(battle.posts) if p.superseded and id(p) not in seen):
        yield _of_record(battle, old, "superseded")


def _of_record(battle: Battle, old: Posted, change: str) -> Summary:
    return Summary(
        old.post, old.poster, old.round, without_secrets(battle, old).report, old, change
    )


def as_posted(battle: Battle, each: Summary) -> Report:
    if each.change == ADDED:
        raise Impossible(f"Post {each.post} was added by a correction, and was never posted.")
    return without_secrets(battle, each.posted).report if each.posted else each.report


def to_edit(before: Battle, after: Battle, first: int) -> Iterator[str]:
    """Which posts a correction has changed in the thread. `first` is the earliest that it can."""
    where = "To copy them again, press F5 or run `sfrp summary BATTLE --changed`."
    last = max((p.post for p in before.posts if p.post <= before.standing.post), default=0)
    if last - first >= _MOST_COMPARED:
        yield f"Posts from {first} on may need editing in the thread. {where}"
    elif last >= first:
        old = [*_replayed(_in_todays_words(before), first, last).values()]
        more = max(0, after.standing.post - before.standing.post)
        changed, added = list[Posted](), list[Posted]()
        for each in _replayed(after, first, last + more).values():
            if was := _counterpart(each, old):
                old.remove(was)
                changed += [each] if was.report != each.report else []
            elif each.post < after.standing.post:
                added.append(each)
        parts = [
            f"{verb} {'posts' if posts[1:] else 'post'} "
            + listed(f"{each.post} ({each.poster})" for each in posts)
            for verb, posts in (("changes", changed), ("adds", added), ("removes", old))
            if posts
        ]
        if parts:
            yield f"In the thread, this {'; '.join(parts)}. {where}"


def correction_note(battle: Battle) -> Report:
    """The note on the latest correction in force."""
    for entry in reversed(battle.journal.path()):
        if isinstance(entry, Amendment):
            return Report("Correction", (Section("", masked(battle, entry.note)),))
    raise Impossible("This battle has no correction.", "Make one with `amend`.")


class _Record:
    """What was posted on the way to where the battle is, whatever has been corrected since."""

    def __init__(self, battle: Battle) -> None:
        path = battle.journal.path()
        taken = {ROOT, *(entry.id for entry in path)}
        self.battle, self.posts = battle, [p for p in battle.posts if p.entry in taken]
        self.amendments = [entry for entry in path if isinstance(entry, Amendment)]
        since = self.amendments[-1].id if self.amendments else ROOT
        later = (p.post for p in self.posts if p.entry >= since)
        # From this post on, one with no Summary never had any, like a guest's.
        self.whole_from = min(later, default=battle.standing.post)

    def beside(self, posts: Sequence[Posted], quick: bool) -> list[Summary]:
        by_round = defaultdict(list)
        for each in self.posts:
            by_round[each.round].append(each)
        pairs = [(each, _counterpart(each, by_round[each.round])) for each in posts]
        numbers = [was.post for _, was in pairs if was]

        @cache
        def before(parent: int) -> dict[int, Posted]:
            line = _in_todays_words(_earlier(self.battle, parent))
            return {} if quick else _replayed(line, min(numbers), max(numbers))

        found = []
        for now, was in pairs:
            report, change = now.report, ""
            if not was:
                change = ADDED if now.post < self.battle.standing.post else ""
            elif was.report != report and (
                first := next((a for a in self.amendments if was.entry < a.id <= now.entry), None)
            ):
                # The words may differ only because they are an older release's.
                then = before(first.parent).get(was.post)
                same = then and (then.steps, then.report) == (was.steps, report)
                report, change = (was.report, "") if same else (report, CORRECTED)
            found.append(Summary(now.post, now.poster, now.round, report, was, change))
        return found


def _counterpart(now: Posted, posts: Iterable[Posted]) -> Posted | None:
    """The same turn, though it may have another number now, or another title."""
    same_round = [each for each in posts if each.round == now.round][::-1]
    titled = [each for each in same_round if each.report.title == now.report.title]
    alike = titled or [each for each in same_round if each.post == now.post]
    return min(alike, key=lambda each: (abs(each.post - now.post), not each.copied), default=None)


def _replayed(battle: Battle, first: int, last: int) -> dict[int, Posted]:
    """The Summaries of those posts, as the steps in force now give them."""
    system, found = battle.system, {}
    marks = [*takewhile(lambda mark: system.standing(mark.state).post < first, battle.now.marks)]
    at = Moment(marks[-1].steps, marks[-1].state) if marks else battle.opening()
    outcomes = (each.outcome for each in battle.replay(at))
    while (now := system.standing(at.state)).post <= last:
        outcome = next(outcomes, None)
        left = not outcome or system.standing(outcome.state).post != now.post
        if left and now.finished and now.post >= first:
            report, entry = system.report(at.state, at.post), battle.journal.cursor
            found[now.post] = Posted(now.post, now.poster, now.round, report, entry, at.steps)
        if not outcome:
            break
        at = at.after(outcome)
    return found


def _earlier(battle: Battle, entry: int) -> Battle:
    """The steps that were in force at that entry, to be replayed. Its state is not theirs."""
    journal = battle.journal.moved(entry)
    path = journal.path()
    steps, same_setup = steps_of(path), setup_of(path, battle.original_setup) is battle.setup
    shared = shared_start(battle.steps, steps) if same_setup else 0
    marks = tuple(mark for mark in battle.now.marks if mark.steps < shared)
    return evolve(battle, journal=journal, steps=steps, now=evolve(battle.now, marks=marks))


def _in_todays_words(battle: Battle) -> Battle:
    kept = {step: evolve(each, post=None) for step, each in battle.journal.kept.items()}
    return evolve(battle, journal=evolve(battle.journal, kept=kept))
