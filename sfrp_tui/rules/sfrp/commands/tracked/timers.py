"""A fighter's timers, charges and stores."""

from collections.abc import Collection, Iterable
from typing import Any, Literal

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.events import Event
from sfrp_tui.core.command.words import Amount, Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.commands.base import folder, read_status_name, unmistakable
from sfrp_tui.rules.sfrp.commands.tracked.value import Count, Tracked, at_amount, name_before_amount
from sfrp_tui.rules.sfrp.engine.attack import guards
from sfrp_tui.rules.sfrp.engine.events import Overwrote
from sfrp_tui.rules.sfrp.engine.fighter import abilities, actions, stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import all_statuses
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.status import Dose
from sfrp_tui.rules.sfrp.engine.play import Play, without
from sfrp_tui.rules.sfrp.engine.timers import afflictions, charges, cooldowns, costs
from sfrp_tui.rules.sfrp.model.fighter import Charge, Fighter, Guard
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.sheet import Ability


def _attack_name(play: Play, fighter: Fighter, words: Words, known: Iterable[str]) -> str:
    names = {name: name for name in (*play.sheet(fighter.id).arsenal, *known)}
    if play.state.is_guest(fighter):  # Their attacks are whatever they say.
        typed = name_before_amount(words, "attack")
        return next((name for name in names if fold(name) == fold(typed)), typed)
    return words.leading(names, "attack")


class CooldownLeft(Count):
    usage, what = "ATTACK N", "the turns left"

    def read_name(self, play: Play, fighter: Fighter, words: Words) -> str:
        return _attack_name(play, fighter, words, fighter.cooldowns)

    def get(self, play: Play, fighter: Fighter, name: str) -> int:
        return fighter.cooldowns[name].turns if name in fighter.cooldowns else 0

    def store(self, play: Play, fighter: Fighter, name: str, number: int) -> None:
        cooldowns.adjust(play, fighter.id, name, number)


class Charges(Count):
    usage, what = "ATTACK N, or N for Charge points", "the charges"

    def read_name(self, play: Play, fighter: Fighter, words: Words) -> str:
        return "" if at_amount(words) else _attack_name(play, fighter, words, fighter.charges)

    def bounds(self, play: Play, fighter: Fighter, name: str) -> tuple[int, int]:
        sheet = play.sheet(fighter.id)
        return 0, charges.needed(sheet, sheet.arsenal[name]) if name in sheet.arsenal else MOST

    def get(self, play: Play, fighter: Fighter, name: str) -> int:
        if not name:
            return actions.charge_points_left(play.state, fighter)
        return fighter.charges[name].count if name in fighter.charges else 0

    def store(self, play: Play, fighter: Fighter, name: str, number: int) -> None:
        if not name:
            spent = stats.value(play.state, fighter, Stat.CHARGE) - number
            play.tally(fighter.id, charge_points=spent)
        elif number:
            # As if paid in the fighter's last finished turn, so that a complete charge can go.
            paid = fighter.turn - cooldowns.in_post(play.state, fighter)
            play.update(fighter.id, charges={**fighter.charges, name: Charge(number, paid, paid)})
        else:
            charges.clear(play, fighter.id, name)


class UsesLeft(Count):
    usage, what = "ATTACK N", "the uses left"

    def read_name(self, play: Play, fighter: Fighter, words: Words) -> str:
        return words.one_of(play.sheet(fighter.id).arsenal, "attack")

    def bounds(self, play: Play, fighter: Fighter, name: str) -> tuple[int, int]:
        return 1, self._stacks(play, fighter, name)[0]

    def get(self, play: Play, fighter: Fighter, name: str) -> int:
        most, kept = self._stacks(play, fighter, name)
        return most - (fighter.uses.get(name, 0) if kept else fighter.tally.used.count(name))

    def store(self, play: Play, fighter: Fighter, name: str, number: int) -> None:
        most, kept = self._stacks(play, fighter, name)
        gone = most - number
        uses = {**fighter.uses, name: gone} if kept and gone else without(fighter.uses, name)
        play.update(fighter.id, uses=uses)
        others = (each for each in fighter.tally.used if each != name)
        play.tally(fighter.id, used=(*others, *[name] * gone))

    def _stacks(self, play: Play, fighter: Fighter, name: str) -> tuple[int, bool]:
        """How many uses the attack has, and whether their count is kept from turn to turn."""
        sheet = play.sheet(fighter.id)
        profile = costs.profile_for(sheet, sheet.arsenal[name])
        return profile.uses, bool(profile.cooldown or sheet.arsenal[name].card)


class StatusCount(Count):
    usage = "STATUS N"

    def __init__(self, field: Literal["turns", "stacks"]) -> None:
        self.field, self.what = field, f"the {field}"

    def read_name(self, play: Play, fighter: Fighter, words: Words) -> str:
        return read_status_name(play, words).name

    def bounds(self, play: Play, fighter: Fighter, name: str) -> tuple[int, int]:
        return 0, MOST if self.field == "turns" else all_statuses(play.state)[name].stacks

    def get(self, play: Play, fighter: Fighter, name: str) -> int:
        if self.field == "stacks":  # Each wound of Bleed is one of its stacks.
            return sum(each.stacks for each in fighter.statuses if each.name == name)
        return own.turns if (own := fighter.status(name)) else 0

    def store(self, play: Play, fighter: Fighter, name: str, number: int) -> None:
        status = all_statuses(play.state)[name]
        if not number:
            status.end(play, fighter.id)
            return
        if not fighter.status(name):
            afflictions.inflict(play, fighter.id, status, Dose(natural=False, pierces=True))
        status.restate(play, fighter.id, self.field, number)


class NaturalCooldownEnd(Count):
    usage, what = "STATUS_OR_BREAKER TURN_IT_ENDS", "the turn on which it ends"
    most = limits.NUMBER

    def read_name(self, play: Play, fighter: Fighter, words: Words) -> str:
        effects = (
            rule.name
            for rule in book.EFFECTS.values()
            if rule.breaker > 1 or rule.name in ("Weaken", "Sustain")
        )
        tiered = (f"{name} {tier}" for name in ("Wind", "Restore") for tier in (1, 2, 3))
        families = (status.family for status in all_statuses(play.state).values())
        return words.one_of(
            (*fighter.natural_cooldowns, *families, *effects, *tiered), "natural cooldown"
        )

    def get(self, play: Play, fighter: Fighter, name: str) -> int:
        return max(fighter.natural_cooldowns.get(name, 0), fighter.turn)

    def was(self, play: Play, fighter: Fighter, name: str) -> int | str:
        return fighter.natural_cooldowns.get(name, "none")

    def store(self, play: Play, fighter: Fighter, name: str, number: int) -> None:
        ends = fighter.natural_cooldowns
        ends = {**ends, name: number} if number > fighter.turn else without(ends, name)
        play.update(fighter.id, natural_cooldowns=ends)


class GuardHp(Count):
    usage, what = "DEFENSE HP", "its HP"
    most = limits.NUMBER

    def read_name(self, play: Play, fighter: Fighter, words: Words) -> str:
        return words.one_of(self._known(play, fighter), "defense")

    def get(self, play: Play, fighter: Fighter, name: str) -> int:
        return self._known(play, fighter)[name].hp

    def store(self, play: Play, fighter: Fighter, name: str, number: int) -> None:
        guards.set_guard(play, fighter.id, evolve(self._known(play, fighter)[name], hp=number))

    def _known(self, play: Play, fighter: Fighter) -> dict[str, Guard]:
        known = {guard.name: guard for guard in fighter.guards}
        for attack in play.sheet(fighter.id).arsenal.values():
            if kind := (profile := profile_of(attack.effects)).guard:
                known.setdefault(attack.name, Guard(attack.name, kind, 0, kind in profile.sturdy))
        return known


class CounterCount(Count):
    usage, what = "COUNTER N", "the count"
    most = limits.NUMBER

    def read_name(self, play: Play, fighter: Fighter, words: Words) -> str:
        return words.one_of(self._known(play, fighter), "counter")

    def get(self, play: Play, fighter: Fighter, name: str) -> int:
        return abilities.count_of(fighter, self._known(play, fighter)[name])

    def store(self, play: Play, fighter: Fighter, name: str, number: int) -> None:
        abilities.set_count(play, fighter.id, self._known(play, fighter)[name], number)

    def _known(self, play: Play, fighter: Fighter) -> dict[str, Ability]:
        return {each.name: each for each in play.sheet(fighter.id).abilities if each.counter}


class FormLeft(Count):
    usage, what = "TRANSFORMATION TURNS", "its turns left"

    def read_name(self, play: Play, fighter: Fighter, words: Words) -> str:
        own = play.sheet(fighter.id).abilities
        return words.one_of((each.name for each in own if each.transformation), "transformation")

    def get(self, play: Play, fighter: Fighter, name: str) -> int:
        return fighter.forms.get(name, 0)

    def was(self, play: Play, fighter: Fighter, name: str) -> int | str:
        return fighter.forms.get(name, "off")

    def store(self, play: Play, fighter: Fighter, name: str, number: int) -> None:
        forms = {**fighter.forms, name: number} if number else without(fighter.forms, name)
        play.update(fighter.id, forms=forms)

    def put(self, play: Play, fighter: Fighter, value: tuple[str, Amount]) -> Event:
        name, amount = value
        if amount.is_change and fighter.forms.get(name) == 0:
            raise Impossible(
                f"{name} has no limit of turns to change.", "Give the turns left, with no sign."
            )
        return super().put(play, fighter, value)


class Hand(Tracked[tuple[str, ...]]):
    usage = "CARD, ... or none"

    def read(self, play: Play, fighter: Fighter, words: Words) -> tuple[str, ...]:
        return () if words.accept("none") else (*words.names(folder(play, fighter.id), "card"),)

    def spell(self, play: Play, value: tuple[str, ...]) -> str:
        return ", ".join(unmistakable(name, "none") for name in value) or "none"

    def names(self, value: tuple[str, ...]) -> Collection[str]:
        return value

    def put(self, play: Play, fighter: Fighter, value: tuple[str, ...]) -> Event:
        play.update(fighter.id, hand=value, slotted=max(fighter.slotted, len(value)))
        return Overwrote(len(fighter.hand), "cards")


class Turn(Count):
    what = "the turn"
    least, most = 1, limits.STEPS

    def get(self, play: Play, fighter: Fighter, name: str) -> int:
        return fighter.turn

    def store(self, play: Play, fighter: Fighter, name: str, number: int) -> None:
        shift_turn(play, fighter.id, number - fighter.turn)


def shift_turn(play: Play, who: int, by: int) -> None:
    """Renumber a fighter's turn. Every timer keeps the time that it has left."""
    fighter = play[who]
    by = max(by, -fighter.turn)
    stored = {
        n: Charge(c.count, c.paid_on + by, c.held_on and c.held_on + by)
        for n, c in fighter.charges.items()
    }
    ends = {name: turn + by for name, turn in fighter.natural_cooldowns.items()}
    play.update(who, turn=fighter.turn + by, charges=stored, natural_cooldowns=ends)
    play.rework_pending(lambda s: evolve(s, turn=s.turn + by) if s.attacker == who else s)


VALUES: dict[str, Tracked[Any]] = {
    "cooldown": CooldownLeft(),
    "charge": Charges(),
    "uses": UsesLeft(),
    "timer": StatusCount("turns"),
    "stacks": StatusCount("stacks"),
    "natural": NaturalCooldownEnd(),
    "guard": GuardHp(),
    "counter": CounterCount(),
    "form": FormLeft(),
    "hand": Hand(),
    "turn": Turn(),
}
