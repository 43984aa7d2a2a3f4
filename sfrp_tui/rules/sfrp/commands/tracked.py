"""Every value that `set` can reach on a fighter. Each is one entry: it reads, shows and writes."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

from attrs import evolve, frozen

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.names import quoted
from sfrp_tui.core.text import counted, fold, listed
from sfrp_tui.core.words import Words
from sfrp_tui.rules.sfrp.commands.base import read_status_name
from sfrp_tui.rules.sfrp.engine import (
    abilities,
    actions,
    book,
    charges,
    cooldowns,
    guards,
    health,
    stats,
    terrain,
)
from sfrp_tui.rules.sfrp.engine.conditions import all_statuses
from sfrp_tui.rules.sfrp.engine.effect import MOST, profile_of
from sfrp_tui.rules.sfrp.engine.play import Play, without
from sfrp_tui.rules.sfrp.engine.status import Dose
from sfrp_tui.rules.sfrp.horde.nature import numbers_of
from sfrp_tui.rules.sfrp.model.damage import LEVELS
from sfrp_tui.rules.sfrp.model.fighter import Charge, Fighter, Ground, Guard, Phase
from sfrp_tui.rules.sfrp.model.modifier import Stat


@frozen
class Setting:
    text: str  # As the command spells it, after the value's name.
    was: str
    write: Callable[[Play], None]


Reader = Callable[[Play, Fighter, Words], Setting]


def _hp(play: Play, fighter: Fighter, words: Words) -> Setting:
    hp, who = words.number("the HP"), fighter.id
    most = words.number("the max HP", 1) if words.accept("/") else 0

    def write(play: Play) -> None:
        ceiling = most or stats.max_hp(play.state, fighter)
        if hp > ceiling and (fighter.hp_known or most):
            play.refuse(
                f"{fighter.name} has at most {ceiling} HP. Raise that with `set NAME max hp`."
            )
        if most or hp > ceiling:
            _rebase(play, who, Stat.MAX_HP, max(hp, ceiling))
        if hp:
            play.update(who, hp=hp, hp_known=True, fate="fighting")
            reopen_wave(play, who)
        else:
            health.defeat(play, who)

    return Setting(
        f"{hp}" + f"/{most}" * bool(most),
        str(fighter.hp) if fighter.hp_known else "not known",
        write,
    )


def reopen_wave(play: Play, who: int) -> None:
    if play[who].virus and play.state.thread.cleared:
        raise Impossible("That wave has paid out. Undo back into it first.")


def _rebase(play: Play, who: int, stat: Stat, total: int) -> None:
    """Change the base value, so that with today's modifiers the stat comes to `total`."""
    fighter = play[who]
    changes = sum(each.modifier.amount for each in stats.modifiers(play.state, fighter, stat))
    play.update(who, base={**fighter.base, stat.value: total - changes})


def _stat(stat: Stat, least: int = 0, most: int = limits.NUMBER) -> Reader:
    def read(play: Play, fighter: Fighter, words: Words) -> Setting:
        if stat in (Stat.DEFENSE, Stat.REGEN) and words and not words.at_number():
            total = LEVELS[words.one_of(LEVELS, "damage level")]
        else:
            total = words.number(f"the {stat}", least, most)
        was = str(stats.value(play.state, fighter, stat))
        return Setting(str(total), was, partial(_rebase, who=fighter.id, stat=stat, total=total))

    return read


def _supply(stat: Stat) -> Reader:
    def read(play: Play, fighter: Fighter, words: Words) -> Setting:
        wanted, virus = words.number(f"the {stat} left", 0, MOST), fighter.virus
        halved = virus is not None and stat is Stat.UNDERSHIRTS

        def write(play: Play) -> None:
            halfway = bool(virus and halved and wanted > 1 and numbers_of(virus).halfway)
            if virus and halved:
                play.update(fighter.id, virus=evolve(virus, halfway=halfway))
            spent = stats.value(play.state, fighter, stat) - (wanted - halfway)
            play.update(fighter.id, spent={**fighter.spent, stat.value: spent})

        was = (
            stats.undershirts(play.state, fighter)
            if halved
            else stats.left(play.state, fighter, stat)
        )
        return Setting(str(wanted), str(was), write)

    return read


def _actions(play: Play, fighter: Fighter, words: Words) -> Setting:
    wanted = words.number("the Actions left", 0, MOST)

    def write(play: Play) -> None:
        # Counted from a large grant, so that an overspent pool cannot hide part of the change.
        play.tally(fighter.id, granted=limits.NUMBER, ended_by="")
        surplus = actions.actions_left(play.state, play[fighter.id]) - wanted
        play.tally(fighter.id, granted=limits.NUMBER - surplus)

    return Setting(str(wanted), str(actions.actions_left(play.state, fighter)), write)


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
    count = words.number("the charges", 0, charges.needed(attack) if attack else MOST)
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


def _panel(play: Play, fighter: Fighter, words: Words) -> Setting:
    panel = (
        fighter.panel if words.at_number() else words.leading({n: n for n in book.PANELS}, "panel")
    )
    old = fighter.ground
    usual = (
        0
        if panel in play.state.setup.panels or book.PANELS[panel].empty
        else book.PANELS[panel].turns
    )
    timed = words.at_number()
    turns = words.number("the panel's turns", 0, MOST) if timed else usual
    words.accept("turns", "turn")
    beneath = (old.beneath if old.turns else old.panel) if turns else panel
    creator = old.creator if panel == old.panel and old.turns else fighter.id if turns else None
    age = max(0, book.PANELS[panel].turns - turns) if turns else 0

    def write(play: Play) -> None:
        terrain.set_ground(play, fighter.id, Ground(panel, turns, age, creator, beneath))
        if timed or not turns:  # A timer that is given, or none, runs as it stands.
            play.update(fighter.id, ground=evolve(play[fighter.id].ground, new=False))
        play.update(fighter.id, shoves=())

    return Setting(panel + f" {turns}" * timed, terrain.describe(old), write)


def _others(play: Play, fighter: Fighter, words: Words) -> tuple[tuple[int, ...], str]:
    if words.accept("none"):
        return (), "none"
    named = words.names({f.name: f for f in play.state.fighters if f.id != fighter.id}, "fighter")
    return tuple(sorted({each.id for each in named})), ", ".join(
        quoted(each.name) for each in named
    )


def _names(play: Play, ids: Iterable[int]) -> str:
    return listed(play[who].name for who in ids) or "none"


def _melee(play: Play, fighter: Fighter, words: Words) -> Setting:
    others, text = _others(play, fighter, words)

    def write(play: Play) -> None:
        terrain.leave_melee(play, fighter.id, fighter.melee)
        play.update(fighter.id, melee=others)
        for other in others:
            play.update(other, melee=tuple(sorted({*play[other].melee, fighter.id})))

    return Setting(text, _names(play, fighter.melee), write)


def _chase(play: Play, fighter: Fighter, words: Words) -> Setting:
    others, text = _others(play, fighter, words)
    return Setting(
        text,
        _names(play, fighter.may_chase),
        lambda later: later.update(fighter.id, may_chase=others),
    )


def _phase(play: Play, fighter: Fighter, words: Words) -> Setting:
    on, queue = words.one_of(("on", "off"), "setting") == "on", play.state.pending
    coming = next((strike for strike in queue if strike.target == fighter.id), None)
    next_ones = (Phase(enemy.id, enemy.clock) for enemy in play.state.enemies(fighter))
    phase = ((Phase(coming.attacker, coming.start),) if coming else (*next_ones,)) if on else ()
    was = "on" if fighter.phase else "off"
    return Setting("on" if on else "off", was, lambda later: later.update(fighter.id, phase=phase))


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


# The value's name, what follows it, and its reader.
TRACKED: dict[str, tuple[str, Reader]] = {
    "hp": ("N or N/MAX", _hp),
    "max hp": ("N", _stat(Stat.MAX_HP, 1)),
    "actions": ("N", _actions),
    "defense": ("N", _stat(Stat.DEFENSE)),
    "warps": ("N", _supply(Stat.WARPS)),
    "undershirts": ("N", _supply(Stat.UNDERSHIRTS)),
    "panel": ("PANEL [TURNS]", _panel),
    "melee": ("NAME, ... or none", _melee),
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
    "phase": ("on or off", _phase),
    "chase": ("NAME, ... or none", _chase),
    "turn": ("N", _turn),
    "rate": ("N", _stat(Stat.RATE, most=MOST)),
    "regen": ("N", _stat(Stat.REGEN)),
    "evades": ("N", _stat(Stat.EVADES, 1, MOST)),
    "speed": ("N", _stat(Stat.SPEED, -MOST)),
    "priority": ("N", _stat(Stat.PRIORITY, -MOST, MOST)),
    "version": ("N", _stat(Stat.VERSION)),
    "prestige": ("N", _stat(Stat.PRESTIGE)),
}
SPELLINGS = {
    "charges": "charge",
    "cooldowns": "cooldown",
    "status": "timer",
    "cards": "hand",
    "max_hp": "max hp",
    "defenses": "guard",
    "turns": "timer",
}
