"""Opening a save whose steps, by today's rules, may not lead to the state that it holds.

A rule has been corrected since, or the file was edited. The save is right: each difference is
kept on the step that brought it about, so undo, redo and amend work over the whole history.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import Any

from attrs import evolve

from sfrp_tui.core.battle.battle import Battle, Mark, Moment
from sfrp_tui.core.battle.differences import Difference, differences, value_at
from sfrp_tui.core.battle.journal import ROOT, Kept, Source
from sfrp_tui.core.battle.replay import follow_ups
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.report import Section


@frozen
class Saved:
    """What a save says of where its steps lead."""

    states: Sequence[Mark]  # The last is the battle now.
    post: tuple[Section, ...]  # The open post's events, in the words that they had.
    keys: Collection[str]  # Those of its states. It says nothing of a field that is newer.


def reconciled(battle: Battle, saved: Saved) -> Battle:
    """The battle replayed from its start, and held to each Summary and state that was saved."""
    wanted: dict[int, Callable[[Any], Any]] = {
        posted.steps: partial(battle.system.as_posted, summary=posted.report)
        for posted in battle.posts
        if not posted.superseded and posted.steps <= len(battle.steps)
    }
    wanted |= {mark.steps: partial(_whatever, mark.state) for mark in saved.states}
    replay = _Reconciler(battle, saved.keys)
    for count in sorted(wanted):
        replay.hold_to(count, wanted[count])
    replay.keep_own_turns()
    replay.keep_post(saved.post)
    return evolve(replay.battle, now=replay.moments[-1])


def _whatever(wanted: Any, _: Any) -> Any:
    return wanted


class _Reconciler:
    def __init__(self, battle: Battle, keys: Collection[str]) -> None:
        self.kept, self.keys = dict(battle.journal.kept), keys
        self.battle = evolve(battle, journal=evolve(battle.journal, kept=self.kept))
        self.moments: list[Moment] = []  # By the number of steps made.
        self.stale: set[int] = set()  # The numbers of steps that are now refused.
        self.held = -1  # Nothing up to this many steps may change any more.

    def hold_to(self, count: int, wanted: Callable[[Any], Any]) -> None:
        self._replay(count)
        state = wanted(self.moments[count].state)
        # One that is made early may not last, so whatever is left is then made at the end.
        for place in self._origin, lambda *_: count:
            found = [(place(each, count), each) for each in self._differences(count, state)]
            for at, group in groupby(sorted(found, key=lambda pair: pair[0]), lambda pair: pair[0]):
                self._keep(at, [difference for _, difference in group])
            self._replay(count)
        self.held = count

    def _replay(self, count: int) -> None:
        self.moments = self.moments or [self.battle.opening()]
        for each in self.battle.replay(self.moments[-1], count):
            if each.stale:
                self.stale.add(len(self.moments))
            self.moments.append(self.moments[-1].after(each.outcome))

    def _differences(self, count: int, wanted: Any) -> Iterator[Difference]:
        for each in differences(self.moments[count].state, wanted):
            name = each.path[-1]
            if each.now is None or isinstance(name, int) or name in self.keys:
                yield each

    def _origin(self, difference: Difference, count: int) -> int:
        """The step that gave the value which differs, or failed to give another."""
        if count in self.battle.edited_at:
            return count
        while count > self.held + 1 and count not in self.stale:
            if value_at(self.moments[count - 1].state, difference.path) != difference.was:
                break
            count -= 1
        return count

    def _keep(self, count: int, found: Sequence[Difference]) -> None:
        self._replay(count)
        as_json, before = self.battle.system.as_json, self.moments[count].state
        self._update(count, differences=(*self._kept(count).differences, *found))
        if as_json(self.moments[count].state) != as_json(before):
            self._update(count, shows=True)

    def _kept(self, count: int) -> Kept:
        return self.kept.get(self._id(count), Kept())

    def _update(self, count: int, **changes: Any) -> None:
        self.kept[self._id(count)] = evolve(self._kept(count), **changes)
        del self.moments[count:]
        self._replay(count)

    def _id(self, count: int) -> int:
        return self.battle.steps[count - 1].id if count else ROOT

    def keep_own_turns(self) -> None:
        """A turn that would not now play itself as it did is kept from being played afresh."""
        system = self.battle.system
        for source, group in groupby(enumerate(self.battle.steps), lambda pair: pair[1].source):
            (before, first), *rest = group
            if source is Source.AUTO:
                today = None
                with suppress(Problem):
                    today = [e.recorded for e in follow_ups(system, self.moments[before].state)]
                if today != [first.line, *(step.line for _, step in rest)]:
                    self.kept.setdefault(first.id, Kept())

    def keep_post(self, post: tuple[Section, ...]) -> None:
        """The open post keeps its words, if today's rules would tell it otherwise."""
        system, end = self.battle.system, len(self.battle.steps)
        number = system.standing(self.moments[end].state).post
        for count in range(end, 0, -1):
            if system.standing(self.moments[count].state).post != number:
                return
            if count in self.stale or self._kept(count).shows:
                self._update(end, post=post)
                return
