"""What a sheet seems to have left out. A battle trusts the sheet, so these are only warnings."""

from collections.abc import Iterator
from functools import lru_cache

from sfrp_tui.rules.sfrp.engine.hooks.effect import bracketed, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.sheet import Attack

_MANDATORY = {
    "signature": ("Signature", ("1-Turn Held Charge", "1-Turn Mandatory Cooldown")),
    "giga": ("Giga", ("Full-Turn Charge", "3-Turn Mandatory Cooldown")),
}
_FIX = "If that is a slip, correct the sheet and take it in with `resheet`."


def warn(play: Play, use: Use) -> None:
    for doubt in _doubts(use.attack, use.wish.effects, use.half.attack if use.half else None):
        play.warn(f"{doubt} {_FIX}")


@lru_cache(maxsize=512)
def _doubts(attack: Attack, added: tuple[str, ...], half: Attack | None) -> tuple[str, ...]:
    of_half = (*_idle(half, ()), *_unpaid(attack, half)) if half else ()
    return (*_of_class(attack), *_idle(attack, added), *of_half)


def _of_class(attack: Attack) -> Iterator[str]:
    if attack.card or attack.grade not in _MANDATORY:
        return
    grade, needs = _MANDATORY[attack.grade]
    if missing := [need for need in needs if not _covers(attack, need)]:
        yield (
            f"A {grade} Attack must have {bracketed(missing)}. "
            f"{attack.name} does not, and is played as its sheet has it."
        )


def _idle(attack: Attack, added: tuple[str, ...]) -> Iterator[str]:
    profile = profile_of((*attack.effects, *added))
    for effect in profile.effects:
        if need := effect.rule.lacks(attack, profile):
            yield f"[{effect.text}] does nothing on {attack.name}: it needs {need}."


def _unpaid(attack: Attack, half: Attack) -> Iterator[str]:
    if heavier := [text for text in half.effects if not _covers(attack, text)]:
        yield f"{bracketed(heavier)} on {half.name} counts only if it is written on {attack.name}."


def _covers(attack: Attack, effect: str) -> bool:
    """Whether the attack has at least the cooldown and charges that the effect would bring."""
    has, due = profile_of(attack.effects), profile_of((effect,))
    return (
        has.cooldown >= due.cooldown
        and has.charges >= due.charges
        and has.holds >= due.holds
        and has.full_turn_charges >= due.full_turn_charges
    )
