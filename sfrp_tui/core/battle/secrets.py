"""Keeping the name of a card that nobody has been shown out of what is meant for others.

A correction can take a card back into the hand, and its note quotes events, commands and panes.
So the guard is here, on the finished text, and not at each place that might name one.
"""

import re
from collections.abc import Iterable

from attrs import evolve

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.battle.posts import Posted
from sfrp_tui.core.command.names import in_quotes


def masked(battle: Battle, lines: Iterable[str]) -> tuple[str, ...]:
    lines = tuple(lines)
    for pattern in _unshown(battle, "\n".join(lines)):
        lines = tuple(pattern.sub("a card", line) for line in lines)
    return lines


def without_secrets(battle: Battle, posted: Posted) -> Posted:
    """A Summary that was corrected before it was copied may name a card that was never played."""
    if posted.copied or not posted.superseded:
        return posted
    sections = (evolve(each, lines=masked(battle, each.lines)) for each in posted.report.sections)
    return evolve(posted, report=evolve(posted.report, sections=tuple(sections)))


def _unshown(battle: Battle, text: str) -> list[re.Pattern[str]]:
    """The secrets in the text that no Summary shows, the longest first."""
    setups = (battle.original_setup, battle.setup, battle.state.setup)
    names = {name for setup in setups for name in battle.system.secrets(setup)}
    patterns = [*map(_pattern, sorted(names, key=lambda name: (-len(name), name)))]
    if not (patterns := [pattern for pattern in patterns if pattern.search(text)]):
        return []
    seen = (each.report for each in battle.posts if each.copied or not each.superseded)
    lines = (line for report in seen for section in report.sections for line in section.lines)
    patterns = _absent(patterns, lines)
    # A corrected post has no Summary that stands, but the cards in it are played all the same.
    told = (each for step in battle.replay(battle.opening()) for each in step.outcome.told)
    # A line with a subject that is in no post of mine was read from someone else's.
    return _absent(patterns, (each.text for each in told if each.in_post or each.subject))


def _absent(patterns: list[re.Pattern[str]], lines: Iterable[str]) -> list[re.Pattern[str]]:
    text = "\n".join(lines) if patterns else ""
    return [pattern for pattern in patterns if not pattern.search(text)]


def _pattern(name: str) -> re.Pattern[str]:
    """The name, and any figures in brackets that follow it."""
    named = rf"{re.escape(in_quotes(name))}|(?<!\w){re.escape(name)}(?!\w)"
    return re.compile(rf"(?:{named})(?: \([^()]*\))?")
