"""The whole fight, step by step: for the history screen and for a moderator."""

from itertools import groupby

from attrs import frozen

from sfrp_tui.core.battle.battle import READ_ONLY, Battle, replay
from sfrp_tui.core.battle.history import describe_run
from sfrp_tui.core.battle.journal import Amendment, Source
from sfrp_tui.core.battle.summaries import finished_posts
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.view.board import Standing
from sfrp_tui.core.view.report import Report, Section


@frozen
class Logged:
    number: int
    standing: Standing  # Of the post that the step was made in.
    command: str
    lines: tuple[str, ...]
    source: Source
    override: bool


def logged_steps(battle: Battle, *, reveal: bool = False) -> list[Logged]:
    """Every step after the checkpoint. Raises Impossible if they do not lead to the state."""
    floor, system = battle.floor, battle.system
    logged, state = [], floor.state
    steps = replay(system, state, battle.steps[floor.steps :])
    for number, (step, outcome) in enumerate(steps, floor.steps + 1):
        command = outcome.recorded if reveal else outcome.public
        standing = system.standing(state)
        logged.append(
            Logged(number, standing, command, outcome.lines, step.source, outcome.override)
        )
        state = outcome.state
    if state != battle.state:
        raise Impossible(READ_ONLY)
    return logged


def log_report(battle: Battle, *, reveal: bool = False) -> Report:
    try:
        logged = logged_steps(battle, reveal=reveal)
    except Impossible:
        battle, logged = battle.checkpointed(), []
    sections = [
        Section("Setup", tuple(battle.system.describe(battle.setup))),
        Section("About this save", _remarks(battle)),
        *_read_only_posts(battle),
    ]
    for _, group in groupby(logged, lambda step: step.standing.post):
        steps = [*group]
        at = steps[-1].standing
        lines = (line for step in steps for line in _step_lines(step))
        sections.append(Section(f"Post {at.post}: {at.poster}, round {at.round}", tuple(lines)))
    corrections = [entry for entry in battle.journal.path() if isinstance(entry, Amendment)]
    sections += (Section(f"Correction {n}", entry.note) for n, entry in enumerate(corrections, 1))
    if reveal:
        runs = battle.journal.abandoned()
        sections.append(Section("Abandoned runs", tuple(map(describe_run, runs)), numbered=True))
    title = f"Log of {battle.system.headline(battle.state)}"
    return Report(title, tuple(section for section in sections if section.lines))


def _step_lines(step: Logged) -> list[str]:
    automatic = " (played by itself)" if step.source is Source.AUTO else ""
    return [f"{step.number}. {step.command}{automatic}", *(f"   {line}" for line in step.lines)]


def _remarks(battle: Battle) -> tuple[str, ...]:
    edits = (f"The file was edited outside the tracker after step {n}." for n in battle.edited_at)
    return (*edits, *([READ_ONLY] if battle.checkpoint else []))


def _read_only_posts(battle: Battle) -> list[Section]:
    """History before a checkpoint cannot be replayed, so it is shown as it was posted."""
    if battle.checkpoint is None:
        return []
    mark = battle.checkpoint.mark
    current = battle.system.standing(mark.state).post
    reports = [(p.post, p.report) for p in finished_posts(battle) if p.post < current]
    return [
        Section(
            f"Post {number} (read-only): {report.title}",
            tuple(line for section in report.sections for line in section.lines),
        )
        for number, report in [*reports, (current, battle.system.report(mark.state))]
    ]
