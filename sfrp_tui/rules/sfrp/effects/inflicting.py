"""Effects that give a status: one for each built-in status, and one for all the rest."""

import re

from sfrp_tui.core.text import counted, fold
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Chore
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import CUSTOM, find_status
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import (
    OWN,
    Aim,
    Bearer,
    Effect,
    EffectRule,
    Gift,
    Profile,
    Quality,
)
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.hooks.status import Dose, Status
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import afflictions

_FROM_PANEL, _GRADED = "panel", "graded"


def _dose(hit: Hit, effect: Effect, who: int) -> Dose:
    return Dose(
        hit.strike.attack,
        hit.strike.use,
        hit.lost,
        effect.turns,
        natural=_FROM_PANEL not in effect.words,
        graded=effect.number if _GRADED in effect.words else None,
        empowered=Quality.EMPOWERED in hit.profile and _is_own(effect, hit.profile),
        sealed=Quality.SEALED in hit.profile,
        early=who != hit.strike.target,  # An interceptor, or the attacker.
    )


def _is_own(effect: Effect, profile: Profile) -> bool:
    """A panel's status replaces the attack's own of that name, so an only status is its own."""
    others = (each for each in profile.effects if each is not effect)
    return _FROM_PANEL not in effect.words or not any(map(afflicts, others))


def afflicts(effect: Effect) -> bool:
    """Whether it gives its target a status, or may."""
    return effect.rule.name == OWN or (
        effect.rule.kind == Inflict.kind and effect.rule.aim == "foe"
    )


class Inflict(EffectRule):
    kind = "Status"
    aim, lasting, once = "foe", True, True

    def __init__(self, status: Status) -> None:
        self.status = status
        self.name, self.aliases = status.name, status.aliases
        self.help, self.ruling = status.help, status.ruling

    def read(self, details: list[str]) -> Effect:
        if [*map(fold, details)] == [_FROM_PANEL]:
            return Effect(self, f"{self.name} ({_FROM_PANEL})", words=(_FROM_PANEL,))
        if (
            len(details) == 1
            and re.fullmatch(r"(?i)\d+[ -]turns?", details[0])
            and self.status.timed
        ):
            turns = self.count([details[0].replace("-", " ")])
            return Effect(self, f"{self.name} ({counted(turns, 'turn')})", turns=turns)
        if len(details) == 1 and re.fullmatch(r"(?i)tier ?\d+", details[0]):
            tier = self.count(details, least=0, most=self.status.tier)
            if tier < self.status.tier:  # A trait's benefit.
                return Effect(self, f"{self.name} (tier {tier})", tier, (_GRADED,))
            return super().read([])
        if self.status.group and len(details) == 1:  # Gravity (Weak)
            kin = book.EFFECT_SPELLINGS.get(book.spelling_key(f"{details[0]} {self.status.group}"))
            if kin:
                return kin.read([])
        return super().read(details)

    def tier_of(self, effect: Effect) -> int:
        return effect.number if _GRADED in effect.words else self.status.tier

    def on_hit(self, play: Play, hit: Hit, effect: Effect) -> None:
        afflictions.inflict(play, hit.target, self.status, _dose(hit, effect, hit.target))


for _status in book.STATUSES.values():
    if _status.name != CUSTOM:
        book.add_effect(Inflict(_status))


@book.effect
class Unrestorable(EffectRule):
    name, kind = "Unrestorable", "Status"
    unplayed = Bearer.SUPPORT
    qualities = (Quality.SEALED,)
    help = "The attack's status cannot be Restored before its victim's next turn."


@book.effect
class Own(EffectRule):
    name, kind = OWN, "Your own"
    example = "Mirror Curse"
    lasting = once = repeats = True
    help = (
        "An effect that the rulebook lacks is kept, and shown as a reminder. If it names a status "
        "of your own it gives that status: to the target, or with (self) to the user."
    )

    def read(self, details: list[str]) -> Effect:
        text = ", ".join(details)
        own = re.fullmatch(r"(?i)(.+?) ?\(self\)", text)
        return Effect(self, text, words=(own[1], "self") if own else (text,))

    def aim_of(self, effect: Effect) -> Aim:
        return "self" if effect.words[1:] else ""

    def support(self, play: Play, gift: Gift, effect: Effect) -> None:
        if gift.receiver == gift.giver or not effect.words[1:]:
            self._give(play, gift.receiver, effect, Dose(gift.attack, gift.use))

    def on_hit(self, play: Play, hit: Hit, effect: Effect) -> None:
        who = hit.attacker if effect.words[1:] else hit.target
        self._give(play, who, effect, _dose(hit, effect, who))

    def _give(self, play: Play, who: int, effect: Effect, dose: Dose) -> None:
        if status := find_status(play.state, effect.words[0]):
            afflictions.inflict(play, who, status, dose)
        else:
            play.tell(events.Reminded(who, Chore.APPLY, (effect.text,)))
