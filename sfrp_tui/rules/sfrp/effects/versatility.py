"""Effects on how, and how often, an attack can be used."""

from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine.attack import boosts
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import (
    Bearer,
    Effect,
    EffectRule,
    Naming,
    Profile,
    Quality,
)
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Rebound

_VERSATILITY = "Versatility"
_REBOUND_SHARE = 50


@book.effect
class MultiUse(EffectRule):
    name, kind = "Multi-Use", _VERSATILITY
    unplayed = Bearer.VIRUS | Bearer.GUEST
    example = "Multi-Use (1)"
    cost = True
    help = (
        "The attack has further uses before it cools down. Each takes its Action and its charges."
    )
    ruling = (
        "The number is the extra uses. They come back when the cooldown ends, or else each turn."
    )

    def read(self, details: list[str]) -> Effect:
        stacks = self.count(details)
        return Effect(self, f"{self.name} ({stacks})", stacks)

    def shape(self, effect: Effect, profile: Profile) -> None:
        profile.uses = 1 + effect.number


@book.effect
class DualBaseline(Naming):
    name, kind = "Dual Baseline", _VERSATILITY
    aliases = ("Dual", "Two Baselines")
    example = "Dual Baseline (Pistol Shot)"
    most = 1
    help = "One Action fires this attack and the named one, each at its own range."
    ruling = (
        "They are answered together, use up one Phase between them, and add up in a parry. "
        "Either half may be a support, and one that is out of range is left out. The named half "
        "cannot be used alone, and the attack has the higher of their cooldowns and charges."
    )

    def shape(self, effect: Effect, profile: Profile) -> None:
        profile.partner = effect.words[0]


@book.effect
class Rebounds(EffectRule):
    name, kind = "Rebound", _VERSATILITY
    unplayed = Bearer.SUPPORT | Bearer.GUEST
    example = "Rebound (60%, 2 turns)"
    cost = True
    help = (
        "In the next turn the attack can be used again for no Action or charge, at half damage. "
        "A build can raise that share, and the number of turns."
    )
    ruling = (
        "It rounds up, and brings no status and no Phase. The cooldown runs from the first use."
    )

    def read(self, details: list[str]) -> Effect:
        shares = [detail for detail in details if detail.endswith("%")]
        share = self.count(shares, _REBOUND_SHARE, most=1000)
        turns = self.count([detail for detail in details if detail not in shares])
        plain = (share, turns) == (_REBOUND_SHARE, 1)
        text = self.name if plain else f"{self.name} ({share}%, {counted(turns, 'turn')})"
        return Effect(self, text, share, turns=turns)

    def on_use(self, play: Play, use: Use, effect: Effect) -> None:
        if use.supportive:
            return
        name, full = use.attack.name, boosts.power_of(play, use).points
        others = (each for each in play[use.user].rebounds if each.attack != name)
        new = Rebound(name, -(-full * effect.number // 100), effect.turns)
        play.update(use.user, rebounds=(*others, new))


@book.effect
class Automatic(EffectRule):
    name, kind = "Automatic", _VERSATILITY
    aliases = ("Automatic Attack",)
    qualities = (Quality.FREE,)
    cost = True
    help = "It takes no Action. Only one such attack can be used a turn, and it cools for a turn."
    ruling = "It deals the damage on the sheet. Having a cooldown, it triggers Phase."

    def shape(self, effect: Effect, profile: Profile) -> None:
        profile.cooldown, profile.mandatory = max(profile.cooldown, 1), True

    def check(self, play: Play, use: Use, effect: Effect) -> None:
        if play[use.user].marked(self.name):
            play.refuse("Only one Automatic attack can be used in a turn.")

    def on_use(self, play: Play, use: Use, effect: Effect) -> None:
        play.mark(use.user, self.name)
