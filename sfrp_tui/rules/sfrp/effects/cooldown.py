"""Cooldowns, and the drawbacks and effects that work through them."""

from collections.abc import Iterable

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import readiness
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import Effect, EffectRule, Naming, Profile
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import charges, cooldowns
from sfrp_tui.rules.sfrp.model.sheet import Attack

_DRAWBACK = "Drawback"
_BLOWBACK = _ALTERNATIVE = 3


@book.effect
class PlainCooldown(EffectRule):
    name, kind = "Cooldown", _DRAWBACK
    aliases: tuple[str, ...] = ("CD",)
    example = "3-Turn CD"
    word = "CD"
    needs = "a number of turns"
    cost = True
    help = (
        "The attack cannot be used again for that many turns. An Action buys one of them back. "
        "An attack with none can be used once a turn."
    )
    ruling = (
        "CD 2 used on turn 4 is ready on turn 7. It starts even if the attack misses or parries, "
        "and may be bought down in the same post."
    )

    def read(self, details: list[str]) -> Effect:
        *rest, last = details or [""]
        kin = book.EFFECT_SPELLINGS.get(book.spelling_key(f"{last} {self.name}"))
        if kin and kin is not self:  # 3-Turn CD (Limited)
            return kin.read(rest)
        if not details and self.word == self.name:  # The turns are in a tag of their own.
            return Effect(self, self.name)
        turns = self.count(details, default=None, least=0)
        return Effect(self, f"{turns}-Turn {self.word}", turns)

    def shape(self, effect: Effect, profile: Profile) -> None:
        profile.cooldown = max(profile.cooldown, effect.number)

    def lacks(self, attack: Attack, profile: Profile) -> bool:
        return self.word == self.name and not profile.cooldown


@book.effect
class MandatoryCooldown(PlainCooldown):
    name = word = "Mandatory Cooldown"
    aliases = ("Mandatory CD",)
    example = "3-Turn Mandatory Cooldown"
    help = "A cooldown that starts only once the attack's defense, status or augment has ended."
    ruling = "A miss starts it at once. It can be bought down, but not while it waits."

    def shape(self, effect: Effect, profile: Profile) -> None:
        super().shape(effect, profile)
        profile.mandatory = True


@book.effect
class LimitedCooldown(PlainCooldown):
    name = word = "Limited Cooldown"
    aliases = ("Limited CD",)
    example = "3-Turn Limited Cooldown"
    help, ruling = "A cooldown that takes 2 Actions for each turn bought back.", ""

    def shape(self, effect: Effect, profile: Profile) -> None:
        super().shape(effect, profile)
        profile.cooling_cost = profile.cooling_cost and 2


@book.effect
class RestrictedCooldown(PlainCooldown):
    name = word = "Restricted Cooldown"
    aliases = ("Restricted CD",)
    example = "3-Turn Restricted Cooldown"
    help, ruling = "A cooldown that nothing can shorten in battle.", ""

    def shape(self, effect: Effect, profile: Profile) -> None:
        super().shape(effect, profile)
        profile.cooling_cost = None


@book.effect
class Blowback(Naming):
    name, kind = "Blowback", _DRAWBACK
    example = "Blowback (Jab, Kick)"
    help = (
        "Using the attack puts the named ones on a 3-turn cooldown. If its own cooldown is "
        "Mandatory, theirs waits with it."
    )
    ruling = "An attack that is already cooling keeps the longer of the two."

    def on_use(self, play: Play, use: Use, effect: Effect) -> None:
        for name in effect.words:
            cooldowns.start(play, use.user, name, _BLOWBACK, readiness.held_back_by(use))
        names = (charges.disclosed(play.state, play[use.user], name) for name in effect.words)
        play.tell(events.BlownBack(use.user, tuple(names), _BLOWBACK))


@book.effect
class AlternativeUse(Naming):
    name, kind = "Alternative Use", "Versatility"
    aliases = ("Alternate Use", "Alt Use")
    example = "Alternative Use (Low Sweep, High Sweep)"
    help = (
        "The named attacks are other ways to use this one. The first cools for 3 turns, the "
        "second for 6, and so on. Using any adds 3 turns to those that are cooling."
    )
    ruling = (
        "Each option has its own timer. Using an alternative also puts the primary on 3 turns if "
        "it was ready. The text contradicts itself, so change a timer with `set` if staff differ."
    )

    def on_use(self, play: Play, use: Use, effect: Effect) -> None:
        self._lengthen(play, use.user, effect.words)

    def on_named_use(self, play: Play, use: Use, owner: str, effect: Effect) -> None:
        who, used = use.user, use.attack.name
        primary_was_ready = owner not in play[who].cooldowns
        self._lengthen(play, who, [name for name in (owner, *effect.words) if name != used])
        turns = _ALTERNATIVE * (effect.words.index(used) + 1)
        waits = use.id if any(each.rule.lasting for each in use.profile.effects) else 0
        cooldowns.start(play, who, used, turns, waits)
        if primary_was_ready:
            cooldowns.start(play, who, owner, _ALTERNATIVE)
        cooling = play[who].cooldowns
        timers = (
            (
                name if name == used else charges.disclosed(play.state, play[who], name),
                cooling[name].turns,
            )
            for name in (owner, *effect.words)
            if name in cooling
        )
        play.tell(events.AlternativesCooling(who, tuple(timers)))

    def _lengthen(self, play: Play, who: int, names: Iterable[str]) -> None:
        for name in names:
            if cooldown := play[who].cooldowns.get(name):
                cooldowns.adjust(play, who, name, cooldown.turns + _ALTERNATIVE)
