"""Summaries as they were posted. This is the record: corrections mark it, but never reword it."""

from collections.abc import Sequence

from attrs import evolve

from sfrp_tui.core.battle.journal import ROOT, Amendment, Entry
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.report import Report


@frozen
class Posted:
    post: int
    poster: str
    round: int
    report: Report
    entry: int  # The journal's cursor when it was frozen.
    steps: int  # How many steps were in force then.
    superseded: bool = False
    copied: bool = False  # So others have surely seen it.


def with_posted(posts: tuple[Posted, ...], new: Posted) -> tuple[Posted, ...]:
    """Add a Summary, unless it stands already. It supersedes any other of the same post."""
    rivals = [old for old in posts if old.post == new.post and not old.superseded]
    if same := next((old for old in rivals if old.report == new.report), None):
        if same.copied or not new.copied:
            return posts
        return tuple(evolve(old, copied=True) if old is same else old for old in posts)
    if rivals:
        posts = tuple(evolve(old, superseded=True) if old in rivals else old for old in posts)
    return (*posts, new)


def reviewed(posts: tuple[Posted, ...], path: Sequence[Entry]) -> tuple[Posted, ...]:
    """Mark each Summary by whether the steps behind it are still in force on this path."""
    intact: dict[int, float] = {}  # By entry: how many steps no later amendment has touched.
    untouched = float("inf")
    for entry in reversed(path):
        intact[entry.id] = untouched
        if isinstance(entry, Amendment):
            # A step that is put in just after a Summary was frozen is part of that post.
            untouched = min(untouched, entry.first - 1 if entry.setup is None else -1)
    intact[ROOT] = untouched
    standing = {old.post: old for old in posts if old.steps <= intact.get(old.entry, -1)}
    return tuple(_marked(old, standing.get(old.post) is not old) for old in posts)


def _marked(posted: Posted, superseded: bool) -> Posted:
    return posted if posted.superseded == superseded else evolve(posted, superseded=superseded)
