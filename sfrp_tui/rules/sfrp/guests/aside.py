"""Recording, in my post, what happened in someone else's."""

from collections.abc import Iterator
from contextlib import contextmanager

from attrs import evolve

from sfrp_tui.core.command.events import ASIDE
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import cooldowns
from sfrp_tui.rules.sfrp.model.state import HORDE

EARLIER = "Since my last post"


@contextmanager
def aside(play: Play) -> Iterator[None]:
    """The player is told all of it, but the Summary keeps only what changed for its own poster."""
    before, told = play.state, len(play.told)
    yield
    cooldowns.review(play)
    play.told[told:] = [
        evolve(each, section=ASIDE if each.subject else EARLIER) if each.in_post else each
        for each in play.told[told:]
    ]
    if before.poster != HORDE:
        # A cooldown that stopped waiting did so before this post, which therefore counts for it.
        waited = {name for name, each in before[before.poster].cooldowns.items() if each.waits_for}
        started = {
            name: evolve(each, new=False) if name in waited and not each.waits_for else each
            for name, each in play[before.poster].cooldowns.items()
        }
        play.update(before.poster, cooldowns=started)
