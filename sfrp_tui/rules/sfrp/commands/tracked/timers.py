"""A fighter's timers, charges and stores."""

from collections.abc import Iterable
from functools import partial
from typing import Literal

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted, fold
from sfrp_tui.rules.sfrp.commands.base import read_status_name
from sfrp_tui.rules.sfrp.commands.tracked.setting import (
    Reader,
    Setting,
    at_amount,
    name_before_amount,
    read_value,
)
from sfrp_tui.rules.sfrp.engine.attack import guards
from sfrp_tui.rules.sfrp.engine.fighter import abilities, actions, stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import all_statuses
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.status import Dose
from sfrp_tui.rules.sfrp.engine.play import Play, without
from sfrp_tui.rules.sfrp.engine.timers import afflictions, charges, cooldowns, costs
from sfrp_tui.rules.sfrp.model.fighter import Charge, Fighter, Guard
from sfrp_tui.rules.sfrp.model.modifier import Stat


def _attack_name(play: Play, fighter: Fighter, words: Words, known: Iterable[str] = ()) -> str:
    names = {name: name for name in (*play.sheet(fighter.id).arsenal, *known)}
    if play.state.is_guest(fighter):  # Their attacks are whatever they say.
        typed = name_before_amount(words, "attack")
        return next((name for name in names if fold(name) == fold(typed)), typed)
    return words.leading(names, "attack")


def _cooldown(play: Play, fighter: Fighter, words: Words) -> Setting:
    name = _attack_name(play, fighter, words, fighter.cooldowns)
    was = fighter.cooldowns[name].turns if name in fighter.cooldowns else 0
    turns, amount = read_value(words, "the turns left", was, 0, MOST)
    write = partial(cooldowns.adjust, who=fighter.id, name=name, turns=turns)
    return Setting(f"{quoted(name)} {amount}", str(was), write)


def _charge_points(play: Play, fighter: Fighter, words: Words) -> Setting:
    was = actions.charge_points_left(play.state, fighter)
    wanted, amount = read_value(words, "the Charge points left", was, 0, MOST)
    spent = stats.value(play.state, fighter, Stat.CHARGE) - wanted
    return Setting(
        str(amount), str(was), lambda later: later.tally(fighter.id, charge_points=spent)
    )


def _charge(play: Play, fighter: Fighter, words: Words) -> Setting:
    if at_amount(words):
        return _charge_points(play, fighter, words)
    name = _attack_name(play, fighter, words, fighter.charges)
    attack = play.sheet(fighter.id).arsenal.get(name)
    most = charges.needed(play.sheet(fighter.id), attack) if attack else MOST
    was = fighter.charges[name].count if name in fighter.charges else 0
    count, amount = read_value(words, "the charges", was, 0, most)
    # As if paid in the fighter's last finished turn, so that a complete charge is ready to go.
    paid = fighter.turn - cooldowns.in_post(play.state, fighter)
    stored = (
        {**fighter.charges, name: Charge(count, paid, paid)}
        if count
        else without(fighter.charges, name)
    )
    return Setting(
        f"{quoted(name)} {amount}", str(was), lambda later: later.update(fighter.id, charges=stored)
    )


def _uses(play: Play, fighter: Fighter, words: Words) -> Setting:
    attack = words.leading(play.sheet(fighter.id).arsenal, "attack")
    profile = costs.profile_for(play.sheet(fighter.id), attack)
    name, most, kept = attack.name, profile.uses, bool(profile.cooldown or attack.card)
    was = most - (fighter.uses.get(name, 0) if kept else fighter.tally.used.count(name))
    left, amount = read_value(words, "the uses left", was, 1, most)

    def write(play: Play) -> None:
        counts = kept and left < most
        play.update(
            fighter.id,
            uses={**fighter.uses, name: most - left} if counts else without(fighter.uses, name),
        )
        others = (each for each in fighter.tally.used if each != name)
        play.tally(fighter.id, used=(*others, *[name] * (most - left)))

    return Setting(f"{quoted(name)} {amount}", str(was), write)


def _affliction(field: Literal["turns", "stacks"]) -> Reader:
    def read(play: Play, fighter: Fighter, words: Words) -> Setting:
        status = read_status_name(play, words)
        own = fighter.status(status.name)
        if field == "turns":
            was, most = own.turns if own else 0, MOST
        else:  # Each wound of Bleed is one of its stacks.
            was = sum(each.stacks for each in fighter.statuses if each.name == status.name)
            most = status.stacks
        number, amount = read_value(words, f"the {field}", was, 0, most)

        def write(play: Play) -> None:
            if not number:
                status.end(play, fighter.id)
                return
            if own is None:
                afflictions.inflict(play, fighter.id, status, Dose(natural=False, pierces=True))
            status.restate(play, fighter.id, field, number)

        return Setting(f"{quoted(status.name)} {amount}", str(was), write)

    return read


def _natural(play: Play, fighter: Fighter, words: Words) -> Setting:
    resting = (
        rule.name
        for rule in book.EFFECTS.values()
        if rule.breaker > 1 or rule.name in ("Weaken", "Sustain")
    )
    tiered = (f"{name} {tier}" for name in ("Wind", "Restore") for tier in (1, 2, 3))
    families = (status.family for status in all_statuses(play.state).values())
    name = words.one_of((*fighter.rests, *families, *resting, *tiered), "natural cooldown")
    now = max(fighter.rests.get(name, 0), fighter.turn)
    turn, amount = read_value(words, "the turn on which it ends", now)
    ends = {**fighter.rests, name: turn} if turn > fighter.turn else without(fighter.rests, name)
    was = str(fighter.rests.get(name, "none"))
    return Setting(
        f"{quoted(name)} {amount}", was, lambda later: later.update(fighter.id, rests=ends)
    )


def _guard(play: Play, fighter: Fighter, words: Words) -> Setting:
    known = {guard.name: guard for guard in fighter.guards}
    for attack in play.sheet(fighter.id).arsenal.values():
        if kind := (profile := profile_of(attack.effects)).guard:
            known.setdefault(attack.name, Guard(attack.name, kind, 0, kind in profile.sturdy))
    guard = words.leading(known, "defense")
    hp, amount = read_value(words, "its HP", guard.hp)
    write = partial(guards.set_guard, who=fighter.id, guard=evolve(guard, hp=hp))
    return Setting(f"{quoted(guard.name)} {amount}", str(guard.hp), write)


def _counter(play: Play, fighter: Fighter, words: Words) -> Setting:
    counter = words.leading(
        {a.name: a for a in play.sheet(fighter.id).abilities if a.counter}, "counter"
    )
    was = abilities.count_of(fighter, counter)
    count, amount = read_value(words, "the count", was)
    write = partial(abilities.set_count, who=fighter.id, counter=counter, count=count)
    return Setting(f"{quoted(counter.name)} {amount}", str(was), write)


def _form(play: Play, fighter: Fighter, words: Words) -> Setting:
    own = play.sheet(fighter.id).abilities
    name = words.one_of((a.name for a in own if a.transformation), "transformation")
    turns, amount = read_value(words, "its turns left", fighter.forms.get(name, 0), 0, MOST)
    if amount.is_change and fighter.forms.get(name) == 0:
        raise Impossible(
            f"{name} has no limit of turns to change.", "Give the turns left, with no sign."
        )
    forms = {**fighter.forms, name: turns} if turns else without(fighter.forms, name)
    was = str(fighter.forms.get(name, "off"))
    return Setting(
        f"{quoted(name)} {amount}", was, lambda later: later.update(fighter.id, forms=forms)
    )


def _hand(play: Play, fighter: Fighter, words: Words) -> Setting:
    folder = {card.name: card.name for card in play.sheet(fighter.id).cards}
    hand = () if words.accept("none") else tuple(words.names(folder, "card"))
    slotted = max(fighter.slotted, len(hand))
    text, was = ", ".join(map(quoted, hand)) or "none", counted(len(fighter.hand), "card")
    return Setting(text, was, lambda later: later.update(fighter.id, hand=hand, slotted=slotted))


def _turn(_: Play, fighter: Fighter, words: Words) -> Setting:
    turn, amount = read_value(words, "the turn", fighter.turn, 1, limits.STEPS)
    return Setting(
        str(amount), str(fighter.turn), partial(shift_turn, who=fighter.id, by=turn - fighter.turn)
    )


def shift_turn(play: Play, who: int, by: int) -> None:
    """Renumber a fighter's turn. Every timer keeps the time that it has left."""
    fighter = play[who]
    by = max(by, -fighter.turn)
    stored = {
        n: Charge(c.count, c.paid_on + by, c.held_on and c.held_on + by)
        for n, c in fighter.charges.items()
    }
    ends = {name: turn + by for name, turn in fighter.rests.items()}
    play.update(who, turn=fighter.turn + by, charges=stored, rests=ends)
    play.rework_pending(lambda s: evolve(s, turn=s.turn + by) if s.attacker == who else s)


VALUES: dict[str, tuple[str, Reader]] = {
    "cooldown": ("ATTACK N", _cooldown),
    "charge": ("ATTACK N, or N for Charge points", _charge),
    "uses": ("ATTACK N", _uses),
    "timer": ("STATUS N", _affliction("turns")),
    "stacks": ("STATUS N", _affliction("stacks")),
    "natural": ("STATUS_OR_BREAKER TURN_IT_ENDS", _natural),
    "guard": ("DEFENSE HP", _guard),
    "counter": ("COUNTER N", _counter),
    "form": ("TRANSFORMATION TURNS", _form),
    "hand": ("CARD, ... or none", _hand),
    "turn": ("N", _turn),
}
