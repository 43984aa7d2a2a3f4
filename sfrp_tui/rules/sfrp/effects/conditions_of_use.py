"""Roleplay drawbacks: limits on when an attack may be used."""

import re

from sfrp_tui.core.text import listed
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Chore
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
from sfrp_tui.rules.sfrp.model import marks


class Limit(EffectRule):
    kind = "Roleplay drawback"
    unplayed = Bearer.GUEST
    cost = True


@book.effect
class LastAction(Limit):
    name = "Last Action"
    aliases = ("Last Action Only", "Must Be Last Action")
    help = "The attack must be the last Action of the turn."
    ruling = "It can be used with Actions to spare, which are then given up."

    def on_use(self, play: Play, use: Use, effect: Effect) -> None:
        play.tally(use.user, ended_by=use.attack.name)


@book.effect
class NotAfterCooldown(Limit):
    name = "Not After Cooldown"
    aliases = ("Not After Charge", "Not After Cooldown or Charge")
    help = "The attack cannot follow one that has a cooldown or a charge."
    ruling = "Any such attack earlier in the same post counts, a parry included."

    def check(self, play: Play, use: Use, effect: Effect) -> None:
        if play[use.user].marked(marks.HEAVY_USED):
            play.refuse(
                f"{use.attack.name} cannot follow an attack with a cooldown or charge.",
                brief="not after a cooldown or charge",
            )


@book.effect
class NotAfterPanelChange(Limit):
    name = "Not After Panel Change"
    aliases = ("Not After Moving",)
    help = "The attack cannot be used in a turn in which its user's panel has changed."

    def check(self, play: Play, use: Use, effect: Effect) -> None:
        if play[use.user].marked(marks.PANEL_CHANGED):
            play.refuse(
                f"{use.attack.name} cannot be used in a turn with a change of panel.",
                brief="not after a change of panel",
            )


@book.effect
class AfterPanelChange(Limit):
    name = "After Panel Change"
    aliases = ("Only After Panel Change", "Only After Moving")
    help = "The attack can be used only in a turn in which its user's panel type has changed."

    def check(self, play: Play, use: Use, effect: Effect) -> None:
        if not play[use.user].marked(marks.PANEL_CHANGED):
            play.refuse(
                f"{use.attack.name} needs a change of panel earlier in this turn.",
                brief="needs a change of panel",
            )


@book.effect
class ExtraAction(Limit):
    name = "Extra Action"
    aliases = ("Additional Action",)
    help = "Using the attack takes one more Action."

    def shape(self, effect: Effect, profile: Profile) -> None:
        profile.extra_actions += 1


@book.effect
class EasilyAvoided(Limit):
    name = "Easily Avoided"
    unplayed = Bearer.SUPPORT
    aliases = ("Easily Evaded",)
    cost = False
    qualities = (Quality.FREES_AN_EVADE,)
    help = "The Warp that evades this attack evades one more for nothing."


@book.effect
class OnlyAttack(Limit):
    name = "Only Attack"
    unplayed = Bearer.SUPPORT | Bearer.GUEST
    aliases = ("Sole Attack",)
    help = "It must be the only attack that its user aims at that target in the turn."

    def aim_at(self, play: Play, use: Use, effect: Effect) -> None:
        for target in use.targets:
            if target in play[use.user].tally.aimed_at:
                play.refuse(
                    f"{use.attack.name} must be the only attack at {play[target].name} this turn.",
                    brief="must be the only attack",
                )

    def on_use(self, play: Play, use: Use, effect: Effect) -> None:
        for target in use.targets:
            play.mark(use.user, marks.key(marks.SOLE_ATTACK, target))


@book.effect
class OnlyOn(Limit):
    name = "Only on"
    example = "Only on (Grass)"
    help = "The attack can be used only while its user stands on one of those panels."

    def read(self, details: list[str]) -> Effect:
        if not details:
            raise self.misspelt()
        panels = tuple(map(book.read_panel, details))
        return Effect(self, f"{self.name} ({', '.join(panels)})", words=panels)

    def check(self, play: Play, use: Use, effect: Effect) -> None:
        if play[use.user].panel not in effect.words:
            where = f"only on {listed(effect.words, 'or')}"
            play.refuse(f"{use.attack.name} can be used {where}.", brief=where)


@book.effect
class OnlyAfter(Naming):
    name, kind = "Only After", Limit.kind
    aliases = ("After", "Follows")
    example = "Only After (Cannon)"
    help = "The attack must come straight after the named one, with no other Action between."

    def check(self, play: Play, use: Use, effect: Effect) -> None:
        if play[use.user].tally.previous not in effect.words:
            when = f"straight after {listed(effect.words, 'or')}"
            play.refuse(f"{use.attack.name} must come {when}.", brief=f"only {when}")


@book.effect
class OtherDrawback(Limit):
    name = "Drawback"
    aliases = ("Roleplay Drawback",)
    example = "Drawback (tier 1, only at night)"
    repeats = True
    help = "Any other roleplay drawback. The tracker shows it as a reminder at each use."

    def read(self, details: list[str]) -> Effect:
        tiers = [detail for detail in details if re.fullmatch(r"(?i)(tier ?)?\d+", detail)]
        words = tuple(detail for detail in details if detail not in tiers)
        tier = self.count(tiers, most=3)
        return Effect(self, f"{self.name} ({', '.join([f'tier {tier}', *words])})", tier, words)

    def on_use(self, play: Play, use: Use, effect: Effect) -> None:
        play.tell(events.Reminded(use.user, Chore.KEEP, (effect.text,)))
