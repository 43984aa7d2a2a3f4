"""Stat Augments."""

import re

from attrs import evolve

from sfrp_tui.core.text import counted, fold
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import Aim, Effect, EffectRule, Gift
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import augments, natural_cooldowns
from sfrp_tui.rules.sfrp.model.fighter import Augment
from sfrp_tui.rules.sfrp.model.modifier import Modifier

_AIMS: dict[str, Aim] = {"self": "self", "user": "self", "ally": "friend", "target": "foe"}
_TIER = re.compile(r"(?i)(?:tier ?|t)(\d+)")
_TURNS = re.compile(r"(?i)(\d+)[ -]turns?")
_MOST_TIERS = 5


@book.effect
class StatAugment(EffectRule):
    name, kind = "Augment", "Support"
    aliases = ("Stat Augment", "Buff", "Debuff")
    example = "Augment (Defense +2, tier 1, self, 2 turns)"
    lasting = once = repeats = True
    help = (
        "It raises or lowers a stat for 2 turns, on the target, an ally or its user. On an attack "
        "it needs a hit. Its natural cooldown is 1, 3, 5, 5 or 5 turns, by tier."
    )
    ruling = (
        "The rules name no stats or amounts, so the sheet gives them. The natural cooldown is kept "
        "for each recipient and stat. One that a hit earns its user serves their next two Action "
        "stages. A stat that the tracker does not know is shown as a reminder."
    )

    def read(self, details: list[str]) -> Effect:
        tiers = [found[1] for detail in details if (found := _TIER.fullmatch(detail))]
        lengths = [found[1] for detail in details if (found := _TURNS.fullmatch(detail))]
        aims = [fold(detail) for detail in details if fold(detail) in _AIMS]
        rest = [
            d
            for d in details
            if not (_TIER.fullmatch(d) or _TURNS.fullmatch(d) or fold(d) in _AIMS)
        ]
        if len(rest) != 1 or len(aims) > 1:
            raise self.misspelt()
        modifier = Modifier.from_text(rest[0])
        tier, turns = self.count(tiers, most=_MOST_TIERS), self.count(lengths, augments.TURNS)
        aim = (
            aims[0].replace("user", "self") if aims else "self" if modifier.amount > 0 else "target"
        )
        length = "" if turns == augments.TURNS else f", {counted(turns, 'turn')}"
        text = f"{self.name} ({modifier}, tier {tier}, {aim}{length})"
        return Effect(self, text, tier, (aim,), modifier, turns)

    def aim_of(self, effect: Effect) -> Aim:
        raises = effect.modifier is not None and effect.modifier.amount > 0
        return "friend" if effect.words == ("target",) and raises else _AIMS[effect.words[0]]

    def support(self, play: Play, gift: Gift, effect: Effect) -> None:
        if self.aim_of(effect) == "friend" or gift.receiver == gift.giver:
            self._give(play, gift.receiver, effect, gift.attack, gift.use)

    def on_hit(self, play: Play, hit: Hit, effect: Effect) -> None:
        who = hit.target if effect.words == ("target",) else hit.attacker
        self._give(
            play, who, effect, hit.strike.attack, hit.strike.use, early=who != hit.strike.target
        )

    def _give(
        self, play: Play, who: int, effect: Effect, source: str, use: int, *, early: bool = False
    ) -> None:
        if effect.modifier is None or not play[who].standing:
            return
        name = f"{effect.modifier.stat} augment"
        if not natural_cooldowns.held_off(play, who, name):
            augment = Augment(effect.modifier, source, effect.turns, effect.number, origin=use)
            augments.add(play, who, evolve(augment, early=early))
            natural_cooldowns.start(play, who, name, natural_cooldowns.BY_TIER[effect.number])
