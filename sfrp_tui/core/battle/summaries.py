"""Choosing which Summary to show: the latest, an earlier one, a whole round, or a correction."""

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.battle.journal import Amendment
from sfrp_tui.core.battle.posts import Posted
from sfrp_tui.core.battle.secrets import masked, without_secrets
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.view.report import Report, Section


def finished_posts(battle: Battle) -> list[Posted]:
    """One Summary for each finished post. If only a superseded one exists, it is as posted."""
    now = battle.standing
    by_post: dict[int, Posted] = {}
    for posted in battle.posts:
        rival = by_post.get(posted.post)
        if posted.post < now.post and (not rival or rival.superseded or not posted.superseded):
            by_post[posted.post] = posted
    current = [battle.draft()] if now.finished else []
    return [by_post[number] for number in sorted(by_post)] + current


def summary(battle: Battle, post: int | None = None) -> Posted:
    """The Summary of that post, or the latest finished one."""
    posts = finished_posts(battle)
    if not posts:
        raise Impossible("No post is finished yet.", "Finish this one with `end`.")
    if post is None:
        return without_secrets(battle, posts[-1])
    if found := next((posted for posted in posts if posted.post == post), None):
        return without_secrets(battle, found)
    raise Unreadable(f"Post {post} has no Summary. The latest finished post is {posts[-1].post}.")


def round_of(battle: Battle, post: int | None = None) -> list[Posted]:
    """That Summary and those before it, back to the last one by the same poster.

    This is what one person who plays every side puts in a single forum post.
    """
    last = summary(battle, post)
    found: list[Posted] = []
    for posted in reversed([each for each in finished_posts(battle) if each.post <= last.post]):
        if any(posted.poster == other.poster for other in found):
            break
        found.append(without_secrets(battle, posted))
    return found[::-1]


def correction_note(battle: Battle) -> Report:
    """The note on the latest correction in force."""
    for entry in reversed(battle.journal.path()):
        if isinstance(entry, Amendment):
            return Report("Correction", (Section("", masked(battle, entry.note)),))
    raise Impossible("This battle has no correction.", "Make one with `amend`.")
