"""A fighter's health, stats and place."""

from collections.abc import Iterable
from functools import partial

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Amount, Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import listed
from sfrp_tui.rules.sfrp.commands.tracked.setting import Reader, Setting, at_amount, read_value
from sfrp_tui.rules.sfrp.engine.attack.phase import against, against_next
from sfrp_tui.rules.sfrp.engine.fighter import actions, health, stats, terrain
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn.duel import unknown_ranks
from sfrp_tui.rules.sfrp.horde.nature import numbers_of
from sfrp_tui.rules.sfrp.model.damage import LEVELS
from sfrp_tui.rules.sfrp.model.fighter import Fighter, Ground
from sfrp_tui.rules.sfrp.model.modifier import Stat

_NOT_KNOWN = "not known"


def _hp(play: Play, fighter: Fighter, words: Words) -> Setting:
    amount, who, ceiling = words.amount("the HP"), fighter.id, stats.max_hp(play.state, fighter)
    most, text = 0, str(amount)
    if words.accept("/"):
        most, typed = read_value(words, "the max HP", ceiling, 1)
        ceiling, text = most, f"{amount}/{typed}"
    if amount.is_change and not fighter.hp_known:
        raise _not_known(fighter, "HP")
    hp = amount.applied_to(fighter.hp, most=ceiling)

    def write(play: Play) -> None:
        if hp > ceiling and (fighter.hp_known or most):
            play.refuse(
                f"{fighter.name} has at most {ceiling} HP. Raise that with `set NAME max hp`."
            )
        if most or hp > ceiling:
            _rebase(play, who, Stat.MAX_HP, max(hp, ceiling))
        if hp:
            play.update(who, hp=hp, hp_known=True, fate="fighting")
            _require_open_wave(play, who)
        else:
            health.defeat(play, who)

    return Setting(text, str(fighter.hp) if fighter.hp_known else _NOT_KNOWN, write)


def _not_known(fighter: Fighter, what: str) -> Impossible:
    return Impossible(
        f"{fighter.name}'s {what} is not known, so there is nothing to add to or take from.",
        "Give the whole number, with no sign.",
    )


def _require_open_wave(play: Play, who: int) -> None:
    if play[who].virus and play.state.thread.cleared:
        raise Impossible("That wave has paid out. Undo back into it first.")


def _rebase(play: Play, who: int, stat: Stat, total: int) -> None:
    """Change the base value, so that with today's modifiers the stat comes to `total`."""
    fighter = play[who]
    changes = sum(each.modifier.amount for each in stats.modifiers(play.state, fighter, stat))
    play.update(who, base={**fighter.base, stat.value: total - changes})


def _stat(stat: Stat, least: int = 0, most: int = limits.NUMBER) -> Reader:
    def read(play: Play, fighter: Fighter, words: Words) -> Setting:
        now = stats.value(play.state, fighter, stat)
        unknown = stat in unknown_ranks(play.state, fighter)
        if stat in (Stat.DEFENSE, Stat.REGEN) and words and not at_amount(words):
            words.accept("to")
            amount = Amount(LEVELS[words.one_of(LEVELS, "damage level")])
        else:
            amount = words.amount(f"the {stat}", least, most)
        if amount.is_change and unknown:
            raise _not_known(fighter, stat)
        total = amount.applied_to(now, least, most)
        write = partial(_rebase, who=fighter.id, stat=stat, total=total)
        return Setting(str(amount), _NOT_KNOWN if unknown else str(now), write)

    return read


def _supply(stat: Stat) -> Reader:
    def read(play: Play, fighter: Fighter, words: Words) -> Setting:
        state, virus = play.state, fighter.virus
        halved = virus is not None and stat is Stat.UNDERSHIRTS
        was = stats.undershirts(state, fighter) if halved else stats.left(state, fighter, stat)
        wanted, amount = read_value(words, f"the {stat} left", was, 0, MOST)

        def write(play: Play) -> None:
            can_hold = halved and fighter.hp > stats.max_hp(play.state, fighter) // 2
            halfway = bool(virus and can_hold and wanted > 1 and numbers_of(virus).halfway)
            if virus and halved:
                play.update(fighter.id, virus=evolve(virus, halfway=halfway))
            spent = stats.value(play.state, fighter, stat) - (wanted - halfway)
            play.update(fighter.id, spent={**fighter.spent, stat.value: spent})

        return Setting(str(amount), str(was), write)

    return read


def _actions(play: Play, fighter: Fighter, words: Words) -> Setting:
    was = actions.actions_left(play.state, fighter)
    wanted, amount = read_value(words, "the Actions left", was, 0, MOST)

    def write(play: Play) -> None:
        # Counted from a large grant, so that an overspent pool cannot hide part of the change.
        play.tally(fighter.id, granted=limits.NUMBER, ended_by="")
        surplus = actions.actions_left(play.state, play[fighter.id]) - wanted
        play.tally(fighter.id, granted=limits.NUMBER - surplus)

    return Setting(str(amount), str(was), write)


def _panel(play: Play, fighter: Fighter, words: Words) -> Setting:
    old, named = fighter.ground, not at_amount(words)
    if named:
        words.accept("to")
    text = panel = words.one_of(book.PANELS, "panel") if named else old.panel
    usual = (
        0
        if panel in play.state.setup.panels or book.PANELS[panel].empty
        else book.PANELS[panel].turns
    )
    turns, timed = usual, at_amount(words)
    if timed:
        now = old.turns if panel == old.panel else usual
        turns, amount = read_value(words, "the panel's turns", now, 0, MOST)
        text = f"{panel} {amount}" if named or not amount.is_change else str(amount)
        if amount.is_change and now and not turns:  # It has run out, not become natural.
            panel = old.beneath if old.turns else old.panel
    words.accept("turns", "turn")
    beneath = (old.beneath if old.turns else old.panel) if turns else panel
    creator = old.creator if panel == old.panel and old.turns else fighter.id if turns else None
    age = max(0, book.PANELS[panel].turns - turns) if turns else 0

    def write(play: Play) -> None:
        terrain.set_ground(play, fighter.id, Ground(panel, turns, age, creator, beneath))
        if timed or not turns:  # A timer that is given, or none, runs as it stands.
            play.update(fighter.id, ground=evolve(play[fighter.id].ground, new=False))
        play.update(fighter.id, shoves=())

    return Setting(text, terrain.describe(old), write)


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
    next_ones = [against_next(play.state, fighter.id, e.id) for e in play.state.enemies(fighter)]
    phase = ((against(coming),) if coming else (*next_ones[:1],)) if on else ()
    was = "on" if fighter.phase else "off"
    return Setting("on" if on else "off", was, lambda later: later.update(fighter.id, phase=phase))


VALUES: dict[str, tuple[str, Reader]] = {
    "hp": ("N or N/MAX", _hp),
    "max hp": ("N", _stat(Stat.MAX_HP, 1)),
    "actions": ("N", _actions),
    "defense": ("N", _stat(Stat.DEFENSE)),
    "warps": ("N", _supply(Stat.WARPS)),
    "undershirts": ("N", _supply(Stat.UNDERSHIRTS)),
    "panel": ("PANEL [TURNS]", _panel),
    "melee": ("NAME, ... or none", _melee),
    "phase": ("on or off", _phase),
    "chase": ("NAME, ... or none", _chase),
    "rate": ("N", _stat(Stat.RATE, most=MOST)),
    "regen": ("N", _stat(Stat.REGEN)),
    "evades": ("N", _stat(Stat.EVADES, 1, MOST)),
    "speed": ("N", _stat(Stat.SPEED, -MOST)),
    "priority": ("N", _stat(Stat.PRIORITY, -MOST, MOST)),
    "version": ("N", _stat(Stat.VERSION)),
    "prestige": ("N", _stat(Stat.PRESTIGE)),
}
