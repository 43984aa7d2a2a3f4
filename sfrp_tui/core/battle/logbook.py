"""The whole fight, step by step: for the history screen and for a moderator."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.battle.history import describe_run
from sfrp_tui.core.battle.journal import Amendment, Kept, Source
from sfrp_tui.core.battle.secrets import masked
from sfrp_tui.core.battle.summaries import finished_posts
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.system import Played
from sfrp_tui.core.view.board import Standing
from sfrp_tui.core.view.report import Report, Section


@frozen
class Logged:
    number: int
    standing: Standing  # Of the post that the step was made in.
    outcome: Played[Any]
    source: Source
    kept: bool  # It stands as it was saved, though today's rules would not have it so.


def logged_steps(battle: Battle) -> list[Logged]:
    logged, start = [], battle.opening()
    state = start.state
    for number, each in enumerate(battle.replay(start), 1):
        saved = battle.journal.kept.get(each.step.id, Kept())
        kept = each.stale or saved.shows or saved.post is not None
        standing = battle.system.standing(state)
        logged.append(Logged(number, standing, each.outcome, each.step.source, kept))
        state = each.outcome.state
    return logged


def log_report(battle: Battle, *, reveal: bool = False) -> Report:
    edits = (f"The file was edited outside the tracker after step {n}." for n in battle.edited_at)
    sections = [
        Section("Setup", tuple(battle.system.describe(battle.setup))),
        Section("About this save", tuple(edits)),
    ]
    for _, group in groupby(logged_steps(battle), lambda step: step.standing.post):
        steps = [*group]
        at, lines = steps[-1].standing, tuple(_post_lines(battle, steps, reveal))
        sections.append(Section(f"Post {at.post}: {at.poster}, round {at.round}", lines))
    notes = [(*e.note, *e.detail) for e in battle.journal.path() if isinstance(e, Amendment)]
    for number, note in enumerate(notes, 1):
        sections.append(Section(f"Correction {number}", note if reveal else masked(battle, note)))
    if reveal:
        runs = battle.journal.abandoned()
        sections.append(Section("Abandoned runs", tuple(map(describe_run, runs)), numbered=True))
    title = f"Log of {battle.system.headline(battle.state)}"
    return Report(title, tuple(section for section in sections if section.lines))


def _post_lines(battle: Battle, steps: Sequence[Logged], reveal: bool) -> Iterator[str]:
    """A post that today's rules would tell otherwise is shown as it was posted."""
    number = steps[0].standing.post
    posted = _as_saved(battle, number) if any(step.kept for step in steps) else None
    for step in steps:
        command = step.outcome.recorded if reveal else step.outcome.public
        automatic = " (played by itself)" if step.source is Source.AUTO else ""
        yield f"{step.number}. {command}{automatic}"
        yield from () if posted else (f"   {line}" for line in step.outcome.lines)
    if posted:
        yield "A replay now comes out otherwise. The post stands as it was saved:"
        yield from (f"   {line}" for section in posted.sections for line in section.lines)


def _as_saved(battle: Battle, post: int) -> Report | None:
    if found := finished_posts(battle, post, post):
        return None if found[0].change else found[0].report
    return battle.report if post == battle.standing.post else None
