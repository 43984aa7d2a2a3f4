"""Effects that have nothing to work on, which suggests that a sheet has left something out."""

from functools import lru_cache

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.hooks.effect import profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.sheet import Attack


def warn(play: Play, use: Use) -> None:
    for half in use.halves:
        for effect in _idle(half.attack, half.order.effects):
            play.warn(events.IdleEffect(half.attack.name, effect))


@lru_cache(maxsize=512)
def _idle(attack: Attack, added: tuple[str, ...]) -> tuple[str, ...]:
    profile = profile_of((*attack.effects, *added))
    return tuple(each.text for each in profile.effects if each.rule.lacks(attack, profile))
