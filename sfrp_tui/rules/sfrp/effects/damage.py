"""Effects on how much damage is dealt, and on whether it can be survived."""

import re

from sfrp_tui.core.text import counted, fold
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Chore
from sfrp_tui.rules.sfrp.engine.fighter import health, stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Bearer, Effect, EffectRule, Profile, Quality
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter

_DAMAGE = "Damage"


@book.effect
class Hits(EffectRule):
    name, kind = "Hits", _DAMAGE
    unplayed = Bearer.SUPPORT
    aliases = ("Multi-Hit",)
    example = "3 Hits"
    splits_damage = True
    help = "The damage is split evenly among the hits. One answer meets them all."
    ruling = (
        "Each hit rounds up, so 10% in three hits is 12%. Boosts go on the first hit, and Defense "
        "is taken once from the total."
    )

    def read(self, details: list[str]) -> Effect:
        hits = self.count(details, default=None)
        return Effect(self, counted(hits, "Hit"), hits)

    def shape(self, effect: Effect, profile: Profile) -> None:
        profile.hits = effect.number


@book.effect
class TrueDamageLevel(EffectRule):
    name, kind = "True Damage Level", _DAMAGE
    unplayed = Bearer.SUPPORT
    aliases = ("TDL",)
    example = "1 True Damage Level"
    repeats = True
    help = (
        "It adds no damage. Each one cancels one effect that would lower the damage, or one level."
    )
    ruling = (
        "Levels are cancelled first, then flat Defense from the largest source. It does nothing "
        "to a parry, a Shield or an Undershirt."
    )

    def read(self, details: list[str]) -> Effect:
        levels = self.count(details)
        return Effect(self, counted(levels, self.name), levels)

    def shape(self, effect: Effect, profile: Profile) -> None:
        profile.true_levels += effect.number


@book.effect
class TrueDamage(EffectRule):
    name, kind = "True Damage", _DAMAGE
    unplayed = Bearer.SUPPORT
    qualities = (Quality.TRUE_DAMAGE, Quality.BEATS_PARRY)
    help = "Nothing reduces it. Statuses and counters deal it."
    ruling = "It cannot be parried. Warps, Phase, defenses with HP and Undershirts still work."


@book.effect
class AutoHit(EffectRule):
    name, kind = "Auto-Hit", _DAMAGE
    unplayed = Bearer.SUPPORT
    qualities = (Quality.BEATS_WIDE_WARPS, Quality.BEATS_PARRY)
    help = "A counter has it. The rules do not define it."
    ruling = "It cannot be evaded or parried. Phase and defenses with HP still work."


@book.effect
class Bane(EffectRule):
    name, kind = "Bane", "Cut Survival"
    unplayed = Bearer.SUPPORT
    qualities = (Quality.WEAKNESS,)
    help = "The target counts as weak to the attack, so it ignores Undershirts."


@book.effect
class CutSurvival(EffectRule):
    name = kind = "Cut Survival"
    unplayed = Bearer.SUPPORT
    qualities = (Quality.CUTS_SURVIVAL,)
    help = "It ignores Undershirts, as a weakness does, without counting as one."


@book.effect
class Execute(EffectRule):
    name, kind = "Execute", "Cut Survival"
    example = "Execute (20%)"
    aim = "foe"
    help = "If its condition is met, the target is defeated outright, whatever would save them."
    ruling = (
        "[Execute (20%)] defeats a target whom the hit leaves at 20 HP or less, and "
        "[Execute (met)] "
        "any target that it hits. Any other condition is a reminder: settle it with `defeat`."
    )

    def read(self, details: list[str]) -> Effect:
        condition = ", ".join(details)
        if found := re.fullmatch(r"(?i)(\d{1,6}) ?%?( ?hp)?", condition):
            return Effect(self, f"{self.name} ({int(found[1])}%)", int(found[1]))
        return Effect(
            self, f"{self.name} ({condition})" if details else self.name, words=(*details,)
        )

    def on_hit(self, play: Play, hit: Hit, effect: Effect) -> None:
        target = play[hit.target]
        if not target.standing:
            return
        judged = effect.number and target.hp_known
        if (judged and target.hp <= effect.number) or [*map(fold, effect.words)] == ["met"]:
            play.tell(events.Executed(target.id, effect.text))
            self._execute(play, target)
        elif not judged:
            play.tell(events.Reminded(target.id, Chore.JUDGE_EXECUTE, (effect.text,)))

    def _execute(self, play: Play, target: Fighter) -> None:
        shelter = barred(play.state, target, Bar.UNDERSHIRT_CUTTING)
        if shelter and stats.undershirts(play.state, target):
            hp = health.lose_hp(play, target.id, target.hp + 1)
            play.tell(events.UndershirtHeld(target.id, shelter, hp))
            health.after_loss(play, target.id, hp)
        else:
            health.defeat(play, target.id)
