"""Defenses with HP, and healing."""

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import guards
from sfrp_tui.rules.sfrp.engine.fighter import health
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Bearer, Effect, EffectRule, Gift, Profile
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Guard, GuardKind
from sfrp_tui.rules.sfrp.model.sheet import Attack

_SUPPORT = "Support"
_STURDY: dict[GuardKind, str] = {
    "Shield": "Unbreakable",
    "Obstacle": "Unbreakable",
    "Barrier": "Uncuttable",
    "Aura": "Uncuttable",
}
_GUARD_RULING = (
    "Nothing of an attack that it stops gets through, however large. Raising it takes an Action."
)


class GuardRule(EffectRule):
    kind = _SUPPORT
    aim, lasting = "friend", True
    guard: GuardKind
    ruling = _GUARD_RULING
    details_may_lead = True

    def read(self, details: list[str]) -> Effect:
        sturdy = _STURDY.get(self.guard, "")
        amounts = [detail for detail in details if detail.title() != sturdy]
        effect = self.with_amount(amounts)
        if amounts == details:
            return effect
        return Effect(self, f"{sturdy} {effect.text}", effect.number, (sturdy,))

    def shape(self, effect: Effect, profile: Profile) -> None:
        profile.guard = self.guard
        profile.sturdy += (self.guard,) if effect.words else ()

    def aim_at(self, play: Play, use: Use, effect: Effect) -> None:
        for who in use.targets if use.supportive else ():
            if play[who].guard(use.attack.name):
                play.refuse(f"{use.attack.name} is already standing.", brief="standing already")
            if ground := self._barred(play, who):
                play.refuse(
                    f"{ground}: no {self.name} can be raised.", "Move off it first.", brief=ground
                )

    def support(self, play: Play, gift: Gift, effect: Effect) -> None:
        who = gift.receiver
        if (ground := self._barred(play, who)) and not play.forced:
            play.tell(events.Prevented(who, gift.attack, "guard", ground))
            return
        sturdy = self.guard in gift.profile.sturdy
        guard = Guard(gift.attack, self.guard, effect.number, sturdy, gift.use)
        guards.set_guard(play, who, guard)
        play.tell(events.GuardRaised(who, guard))

    def _barred(self, play: Play, who: int) -> str:
        return "" if self.guard == "Summon" else barred(play.state, play[who], Bar.GUARDS)


@book.effect
class Shield(GuardRule):
    name = guard = "Shield"
    example = "Shield (High)"
    help = "A defense with HP that takes an attack when you `block` with it. Break passes it."


@book.effect
class Barrier(GuardRule):
    name = guard = "Barrier"
    example = "Barrier (High)"
    help = "A defense with HP that takes each hit before its owner does. Cut passes it."


@book.effect
class Aura(GuardRule):
    name = guard = "Aura"
    example = "Aura (High)"
    help = "A defense with HP that takes each hit before its owner does. Cut passes it."


@book.effect
class Obstacle(GuardRule):
    name = guard = "Obstacle"
    example = "Obstacle (High)"
    help = (
        "Cover with HP that takes an attack when you `block` with it. Break and Long Range pass it."
    )


@book.effect
class Summon(GuardRule):
    name = guard = "Summon"
    example = "Summon (High)"
    help = (
        "An entity with HP that takes an attack when you `block` with it. Break does not pass it."
    )
    ruling = f"{_GUARD_RULING} Anything else that it does is for the players."


@book.effect
class Unbreakable(EffectRule):
    name, kind = "Unbreakable", _SUPPORT
    needs = "a Shield or Obstacle"
    unplayed = Bearer.VIRUS | Bearer.GUEST
    help = "A Shield or Obstacle that works against Break. Destroy still beats it."

    @property
    def kinds(self) -> tuple[GuardKind, ...]:
        return tuple(kind for kind, word in _STURDY.items() if word == self.name)

    def shape(self, effect: Effect, profile: Profile) -> None:
        profile.sturdy += self.kinds

    def lacks(self, attack: Attack, profile: Profile) -> bool:
        return not any(map(profile.find, self.kinds))


@book.effect
class Uncuttable(Unbreakable):
    name = "Uncuttable"
    needs = "a Barrier or Aura"
    unplayed = Bearer.GUEST
    help = "A Barrier or Aura that works against Cut. Blow still beats it."


@book.effect
class Heal(EffectRule):
    name, kind = "Heal", _SUPPORT
    aliases = ("Healing", "Recover", "Recovery")
    example = "Heal (High)"
    details_may_lead = True
    aim = "friend"
    help = "It gives back that much HP, up to the maximum."
    ruling = "On its user it works at once. On an ally it lands in their Response."

    def read(self, details: list[str]) -> Effect:
        return self.with_amount(details)

    def support(self, play: Play, gift: Gift, effect: Effect) -> None:
        health.heal(play, gift.receiver, effect.number, gift.attack)
