"""Effects that have nothing to work on, which suggests that a sheet has left something out."""

from functools import lru_cache

from sfrp_tui.rules.sfrp.engine.hooks.effect import profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.sheet import Attack

_FIX = "If that is a slip, correct the sheet and take it in with `resheet`."


def warn(play: Play, use: Use) -> None:
    for half in use.halves:
        for doubt in _idle(half.attack, half.wish.effects):
            play.warn(f"{doubt} {_FIX}")


@lru_cache(maxsize=512)
def _idle(attack: Attack, added: tuple[str, ...]) -> tuple[str, ...]:
    profile = profile_of((*attack.effects, *added))
    return tuple(
        f"[{effect.text}] does nothing on {attack.name}: it needs {need}."
        for effect in profile.effects
        if (need := effect.rule.lacks(attack, profile))
    )
