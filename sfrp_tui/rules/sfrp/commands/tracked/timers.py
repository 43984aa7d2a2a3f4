"""A fighter's timers, charges and stores."""

from collections.abc import Iterable
from functools import partial
from typing import Literal

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.text import counted, fold
from sfrp_tui.rules.sfrp.commands.base import read_status_name
from sfrp_tui.rules.sfrp.commands.tracked.setting import Reader, Setting
from sfrp_tui.rules.sfrp.engine.attack import guards
from sfrp_tui.rules.sfrp.engine.fighter import abilities, actions, stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import all_statuses
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.status import Dose
from sfrp_tui.rules.sfrp.engine.play import Play, without
from sfrp_tui.rules.sfrp.engine.timers import charges, cooldowns
from sfrp_tui.rules.sfrp.model.fighter import Charge, Fighter, Guard
from sfrp_tui.rules.sfrp.model.modifier import Stat


def _attack_name(play: Play, fighter: Fighter, words: Words, known: Iterable[str] = ()) -> str:
    names = {name: name for name in (*play.sheet(fighter.id).arsenal, *known)}
    if play.state.is_guest(fighter):  # Their attacks are whatever they say.
        typed = words.name_before_number("attack")
        return next((name for name in names if fold(name) == fold(typed)), typed)
    return words.leading(names, "attack")


def _cooldown(play: Play, fighter: Fighter, words: Words) -> Setting:
    name = _attack_name(play, fighter, words, fighter.cooldowns)
    turns, old = words.number("the turns left", 0, MOST), fighter.cooldowns.get(name)
    write = partial(cooldowns.adjust, who=fighter.id, name=name, turns=turns)
    return Setting(f"{quoted(name)} {turns}", str(old.turns if old else 0), write)


def _charge_points(play: Play, fighter: Fighter, words: Words) -> Setting:
    wanted = words.number("the Charge points left", 0, MOST)
    was = str(actions.charge_points_left(play.state, fighter))
    spent = stats.value(play.state, fighter, Stat.CHARGE) - wanted
    return Setting(str(wanted), was, lambda later: later.tally(fighter.id, charge_points=spent))


def _charge(play: Play, fighter: Fighter, words: Words) -> Setting:
    if words.at_number():
        return _charge_points(play, fighter, words)
    name = _attack_name(play, fighter, words, fighter.charges)
    attack = play.sheet(fighter.id).arsenal.get(name)
    most = charges.needed(play.sheet(fighter.id), attack) if attack else MOST
    count = words.number("the charges", 0, most)
    # As if paid in the fighter's last finished turn, so that a complete charge is ready to go.
    paid = fighter.turn - cooldowns.in_post(play.state, fighter)
    stored = (
        {**fighter.charges, name: Charge(count, paid, paid)}
        if count
        else without(fighter.charges, name)
    )
    was = str(fighter.charges[name].count if name in fighter.charges else 0)
    return Setting(
        f"{quoted(name)} {count}", was, lambda later: later.update(fighter.id, charges=stored)
    )


def _uses(play: Play, fighter: Fighter, words: Words) -> Setting:
    attack = words.leading(play.sheet(fighter.id).arsenal, "attack")
    name, most = attack.name, profile_of(attack.effects).uses
    left = words.number("the uses left", 1, most)

    def write(play: Play) -> None:
        counts = bool(profile_of(attack.effects).cooldown or attack.card) and left < most
        play.update(
            fighter.id,
            uses={**fighter.uses, name: most - left} if counts else without(fighter.uses, name),
        )
        others = (each for each in fighter.tally.used if each != name)
        play.tally(fighter.id, used=(*others, *[name] * (most - left)))

    return Setting(f"{quoted(name)} {left}", str(most - fighter.uses.get(name, 0)), write)


def _affliction(field: Literal["turns", "stacks"]) -> Reader:
    def read(play: Play, fighter: Fighter, words: Words) -> Setting:
        status = read_status_name(play, words)
        own = fighter.status(status.name)
        number = words.number(f"the {field}", 0, MOST if field == "turns" else status.stacks)

        def write(play: Play) -> None:
            if not number:
                status.end(play, fighter.id)
                return
            if own is None:
                status.inflict(play, fighter.id, Dose(natural=False, pierces=True))
            status.restate(play, fighter.id, field, number)

        return Setting(
            f"{quoted(status.name)} {number}", str(getattr(own, field) if own else 0), write
        )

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
    turn = words.number("the turn on which it ends")
    ends = {**fighter.rests, name: turn} if turn > fighter.turn else without(fighter.rests, name)
    was = str(fighter.rests.get(name, "none"))
    return Setting(
        f"{quoted(name)} {turn}", was, lambda later: later.update(fighter.id, rests=ends)
    )


def _guard(play: Play, fighter: Fighter, words: Words) -> Setting:
    known = {guard.name: guard for guard in fighter.guards}
    for attack in play.sheet(fighter.id).arsenal.values():
        if kind := (profile := profile_of(attack.effects)).guard:
            known.setdefault(attack.name, Guard(attack.name, kind, 0, kind in profile.sturdy))
    guard = words.leading(known, "defense")
    hp = words.number("its HP")
    write = partial(guards.set_guard, who=fighter.id, guard=evolve(guard, hp=hp))
    return Setting(f"{quoted(guard.name)} {hp}", str(guard.hp), write)


def _counter(play: Play, fighter: Fighter, words: Words) -> Setting:
    counter = words.leading(
        {a.name: a for a in play.sheet(fighter.id).abilities if a.counter}, "counter"
    )
    count, was = words.number("the count"), str(abilities.count_of(fighter, counter))
    write = partial(abilities.set_count, who=fighter.id, counter=counter, count=count)
    return Setting(f"{quoted(counter.name)} {count}", was, write)


def _form(play: Play, fighter: Fighter, words: Words) -> Setting:
    own = play.sheet(fighter.id).abilities
    name = words.one_of((a.name for a in own if a.transformation), "transformation")
    turns = words.number("its turns left", 0, MOST)
    forms = {**fighter.forms, name: turns} if turns else without(fighter.forms, name)
    was = str(fighter.forms.get(name, "off"))
    return Setting(
        f"{quoted(name)} {turns}", was, lambda later: later.update(fighter.id, forms=forms)
    )


def _hand(play: Play, fighter: Fighter, words: Words) -> Setting:
    folder = {card.name: card.name for card in play.sheet(fighter.id).cards}
    hand = () if words.accept("none") else tuple(words.names(folder, "card"))
    slotted = max(fighter.slotted, len(hand))
    text, was = ", ".join(map(quoted, hand)) or "none", counted(len(fighter.hand), "card")
    return Setting(text, was, lambda later: later.update(fighter.id, hand=hand, slotted=slotted))


def _turn(_: Play, fighter: Fighter, words: Words) -> Setting:
    turn = words.number("the turn", 1, limits.STEPS)
    return Setting(
        str(turn), str(fighter.turn), partial(shift_turn, who=fighter.id, by=turn - fighter.turn)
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
