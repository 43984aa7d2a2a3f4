"""Defense Breakers. An attack holds two at most, one of them Basic. Advanced ones go alone."""

from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import Bearer, Effect, EffectRule, Quality
from sfrp_tui.rules.sfrp.model.fighter import GuardKind

_SOLID: tuple[GuardKind, ...] = ("Shield", "Obstacle")
_FIELDS: tuple[GuardKind, ...] = ("Barrier", "Aura")
_NATURAL_COOLDOWNS = {2: 1, 3: 3}


class BasicBreaker(EffectRule):
    kind, breaker = "Basic Breaker", 1
    unplayed = Bearer.SUPPORT

    def natural_cooldown(self, effect: Effect) -> int | None:
        return _NATURAL_COOLDOWNS.get(self.breaker)


class IntermediateBreaker(BasicBreaker):
    kind, breaker = "Intermediate Breaker", 2


class AdvancedBreaker(BasicBreaker):
    kind, breaker = "Advanced Breaker", 3


@book.effect
class Break(BasicBreaker):
    name = "Break"
    aliases = ("Breaking",)
    passes = _SOLID
    help = "It passes Shields and Obstacles, unless they are Unbreakable."
    ruling = "The defense is left standing, and raising it still costs its Action."


@book.effect
class Seek(BasicBreaker):
    name = "Seek"
    aliases = ("Seeking",)
    qualities = (Quality.BEATS_WARPS, Quality.SPENDS_WHOLE_WARPS)
    help = "Only a Warp that evades several attacks works against it, and is wholly used up."
    ruling = "It beats a virus's dodge too."


@book.effect
class Cut(BasicBreaker):
    name = "Cut"
    aliases = ("Cutting",)
    passes = _FIELDS
    help = "It passes Barriers and Auras, unless they are Uncuttable."
    ruling = "The defense is left standing."


@book.effect
class Homing(IntermediateBreaker):
    name = "Homing"
    qualities = (Quality.BEATS_WIDE_WARPS,)
    help = "No Warp of any kind evades it. After it deals damage, it rests for a turn."


@book.effect
class Destroy(IntermediateBreaker):
    name = "Destroy"
    destroys = (*_SOLID, "Summon")
    help = (
        "It destroys any Shield, Obstacle or Summon put in its way and strikes through. "
        "After it deals damage, it rests for a turn."
    )


@book.effect
class Blow(IntermediateBreaker):
    name = "Blow"
    destroys = _FIELDS
    help = (
        "It destroys any Barrier or Aura in its way and strikes through. "
        "After it deals damage, it rests for a turn."
    )


@book.effect
class Pierce(IntermediateBreaker):
    name = "Pierce"
    aliases = ("Piercing",)
    qualities = (Quality.BEATS_PHASE,)
    help = "It hits a target who is in Phase. After it deals damage, it rests for a turn."
    ruling = "It uses that Phase up, and may trigger a new one. Nothing else beats Phase."


@book.effect
class Bypass(AdvancedBreaker):
    name = "Bypass"
    qualities = (Quality.TRUE_DAMAGE, Quality.BEATS_PARRY)
    passes = passes_sturdy = (*_SOLID, *_FIELDS, "Summon")
    help = (
        "It passes every defense and summon, cannot be parried, and deals True Damage. An ally "
        "may still intercept it. After it deals damage, it rests for 3 turns."
    )
    ruling = "Warps and Phase still work against it."


@book.effect
class Precision(AdvancedBreaker):
    name = "Precision"
    qualities = (Quality.BEATS_WIDE_WARPS, Quality.BEATS_INTERCEPTION, Quality.BEATS_PARRY)
    help = (
        "It cannot be evaded, parried or intercepted; a defense with HP can absorb it. "
        "After it deals damage, it rests for 3 turns."
    )
    ruling = "Defense and Phase still apply."
