"""Drawbacks that the user pays for at once: HP, a debuff, a card or a counter."""

import re

from attrs import evolve

from sfrp_tui.core.files.table import as_option
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Chore
from sfrp_tui.rules.sfrp.engine.fighter import abilities, cards, health
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import find_status
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import Bearer, Effect, EffectRule, Quality, Variant
from sfrp_tui.rules.sfrp.engine.hooks.status import Dose, Status
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import afflictions, augments
from sfrp_tui.rules.sfrp.model.fighter import Augment, Fighter
from sfrp_tui.rules.sfrp.model.modifier import Modifier
from sfrp_tui.rules.sfrp.model.sheet import Ability, Attack
from sfrp_tui.rules.sfrp.model.state import State

_GRADES = ("Standard", "Mega", "Giga")


class Sacrifice(EffectRule):
    kind = "Drawback"
    unplayed = Bearer.GUEST
    cost = True


@book.effect
class SelfDamage(Sacrifice):
    name = "Self-Damage"
    aliases = ("Self-Inflicted Damage", "Recoil")
    example = "Self-Damage (Low)"
    details_may_lead = True
    help = (
        "The user loses that much HP. Nothing reduces it, it can defeat them, and it cannot be "
        "healed before their next turn."
    )
    ruling = "No Undershirt stops it. If it is fatal, the attack still goes out."

    def read(self, details: list[str]) -> Effect:
        return self.with_amount(details)

    def on_use(self, play: Play, use: Use, effect: Effect) -> None:
        who = use.user
        hp = health.lose_hp(play, who, effect.number, undershirt=False)
        play.tally(who, sacrificed=play[who].tally.sacrificed + hp.lost)
        play.tell(events.Suffered(who, self.name, effect.number, hp, self_inflicted=True))
        health.after_loss(play, who, hp)


@book.effect
class SelfDebuff(Sacrifice):
    name = "Self-Debuff"
    aliases = ("Self-Inflicted Debuff", "Self-Inflicted Status")
    example = "Self-Debuff (Burn)"
    repeats = True
    help = (
        "The user gains a status or a lowered stat, through any immunity, and cannot be cleansed "
        "of it before their next turn. If it does not stack, they must be free of it first."
    )
    ruling = (
        "It ignores the natural cooldown, and starts none. It is in force at once, and any damage "
        "starts at the user's next Upkeep."
    )

    def read(self, details: list[str]) -> Effect:
        if len(details) != 1:
            raise self.misspelt()
        if re.search(r"[-+] ?\d", details[0]):
            modifier = Modifier.from_text(details[0])
            return Effect(self, f"{self.name} ({modifier})", modifier=modifier)
        rule = book.EFFECT_SPELLINGS.get(book.spelling_key(details[0]))
        name = rule.name if rule and rule.name in book.STATUSES else details[0]
        return Effect(self, f"{self.name} ({name})", words=(name,))

    def _status(self, play: Play, effect: Effect) -> Status | None:
        return find_status(play.state, effect.words[0]) if effect.words else None

    def check(self, play: Play, use: Use, effect: Effect) -> None:
        fighter, status = play[use.user], self._status(play, effect)
        lowered = any(augment.modifier == effect.modifier for augment in fighter.augments)
        if lowered or (status and status.is_full(fighter, use.attack.name)):
            debuff = status.name if status else effect.modifier
            play.refuse(
                f"{fighter.name} already has {debuff}, so cannot pay with it again.",
                "Clear it first.",
                brief=f"has {debuff} already",
            )

    def on_use(self, play: Play, use: Use, effect: Effect) -> None:
        name = use.attack.name
        if effect.modifier:
            augments.add(play, use.user, Augment(effect.modifier, name, augments.TURNS))
        elif status := self._status(play, effect):
            dose = Dose(name, natural=False, pierces=True, sealed=True)
            afflictions.inflict(play, use.user, status, dose)
        else:
            play.tell(events.Reminded(use.user, Chore.APPLY, (effect.text,)))


@book.effect
class CardSacrifice(Sacrifice):
    name = "Card Sacrifice"
    aliases = ("Sacrifice",)
    example = "Card Sacrifice (Standard)"
    qualities = (Quality.DISCARDS,)
    details_may_lead = True
    help = "The attack uses up an unplayed card of that class from the hand, and fails without one."
    ruling = "It is refused before anything is spent. Choose with: attack Pyre sacrificing CARD"

    def read(self, details: list[str]) -> Effect:
        typed = re.sub(r"(?i)[ -]?(class|card)", "", " ".join(details)) or _GRADES[0]
        grade = as_option(typed, _GRADES)
        return Effect(self, f"{self.name} ({grade})", words=(grade,))

    def options(self, state: State, user: Fighter, attack: Attack, effect: Effect) -> list[Variant]:
        return [Variant(name, sacrificing=name) for name in self._fit(state, user, attack, effect)]

    def _fit(self, state: State, user: Fighter, attack: Attack, effect: Effect) -> list[str]:
        arsenal, hand = state.sheet(user).arsenal, [*user.hand]
        if attack.name in hand:
            hand.remove(attack.name)
        return [
            name for name in dict.fromkeys(hand) if arsenal[name].grade == effect.words[0].lower()
        ]

    def _chosen(self, play: Play, use: Use, effect: Effect) -> str:
        fitting = self._fit(play.state, play[use.user], use.attack, effect)
        return next((name for name in fitting if use.order.sacrificing in ("", name)), "")

    def check(self, play: Play, use: Use, effect: Effect) -> None:
        if card := self._chosen(play, use, effect):
            use.order = evolve(use.order, sacrificing=card)
        else:
            named = use.order.sacrificing
            lack = f"{named} is not one" if named else "The hand holds none"
            play.refuse(
                f"{use.attack.name} needs an unplayed {effect.words[0]} card to sacrifice. {lack}.",
                brief=f"needs a {effect.words[0]} card",
            )

    def on_use(self, play: Play, use: Use, effect: Effect) -> None:
        if card := use.order.sacrificing:
            cards.discard(play, use.user, card)
            play.tell(events.CardSacrificed(use.user, card))


@book.effect
class Spend(Sacrifice):
    name, kind = "Spend", "Your own"
    aliases = ("Cost",)
    example = "Spend (Ammo, 1)"
    repeats = True
    help = (
        "The attack takes that many from one of the sheet's counters, and needs them to be there."
    )

    def read(self, details: list[str]) -> Effect:
        names = [detail for detail in details if not detail.isdecimal()]
        if len(names) != 1:
            raise self.misspelt()
        amount = self.count([detail for detail in details if detail.isdecimal()])
        return Effect(self, f"{self.name} ({names[0]}, {amount})", amount, (names[0],))

    def _counter(self, play: Play, use: Use, effect: Effect) -> Ability | None:
        own = play.sheet(use.user).abilities
        return next((a for a in own if a.counter and fold(a.name) == fold(effect.words[0])), None)

    def check(self, play: Play, use: Use, effect: Effect) -> None:
        if counter := self._counter(play, use, effect):
            abilities.require_count(play, use.user, counter, effect.number)

    def on_use(self, play: Play, use: Use, effect: Effect) -> None:
        if counter := self._counter(play, use, effect):
            abilities.change_count(play, use.user, counter, -effect.number)
        else:
            play.tell(events.Reminded(use.user, Chore.APPLY, (effect.text,)))
