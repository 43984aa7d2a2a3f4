"""The verbs by which a player or a moderator overrules the tracker, in the open."""

import re
from collections.abc import Callable
from functools import partial
from typing import Literal

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.events import Quoted
from sfrp_tui.core.command.names import new_name, quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.commands.base import (
    Command,
    Verb,
    read_fighter,
    read_status_name,
    read_subject,
)
from sfrp_tui.rules.sfrp.commands.tracked import SPELLINGS, TRACKED
from sfrp_tui.rules.sfrp.commands.tracked.setting import read_value
from sfrp_tui.rules.sfrp.commands.tracked.timers import shift_turn
from sfrp_tui.rules.sfrp.engine.fighter import health
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import all_statuses, statuses_on
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST
from sfrp_tui.rules.sfrp.engine.hooks.status import Dose
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import afflictions, augments
from sfrp_tui.rules.sfrp.horde.waves import WAVES
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.fighter import Augment, Fighter
from sfrp_tui.rules.sfrp.model.modifier import Modifier
from sfrp_tui.rules.sfrp.model.strike import Power, Strike

_GLOBAL = re.compile(r"(noise|round|turn|wave|damage)(?= (?:to |= ?)?[-+\u2212]?\d)", re.IGNORECASE)


def _read_set(play: Play, words: Words) -> Command:
    if found := words.match(_GLOBAL):
        return _GLOBALS[found[1].lower()](play, words)
    fighter = read_subject(play, words)
    typed = words.accept(*SPELLINGS)
    field = SPELLINGS[typed] if typed else words.one_of(TRACKED, "tracked value")
    setting = TRACKED[field][1](play, fighter, words)
    start = f"set {quoted(fighter.name)} {field}"
    secret = any(quoted(name) in setting.text for name in _unplayed(play, fighter))
    return _override(
        f"{start} {setting.text}",
        f"was {setting.was}",
        setting.write,
        f"{start} (cards not named)" * secret,
    )


def _unplayed(play: Play, fighter: Fighter) -> list[str]:
    return [card.name for card in play.sheet(fighter.id).cards if not fighter.guard(card.name)]


def _override(text: str, about: str, write: Callable[[Play], object], public: str = "") -> Command:
    def run(play: Play) -> None:
        play.about = Quoted(about) if about else None
        write(play)

    return Command(text, run, public)


def _thread_value(key: Literal["noise", "wave"], most: int) -> Callable[[Play, Words], Command]:
    def read(play: Play, words: Words) -> Command:
        was = getattr(play.state.thread, key)
        number, amount = read_value(words, f"the {key}", was, 0, most)

        def write(play: Play) -> None:
            if play.state.setup.kind != "horde":
                raise Impossible(f"Only a virus thread tracks the {key}. Use `note`, or a counter.")
            play.update_thread(**{key: number})

        return _override(f"set {key} {amount}", f"was {was}", write)

    return read


def _read_round(play: Play, words: Words) -> Command:
    round, amount = read_value(words, "the round", play.state.round, 1, limits.STEPS)
    by = round - play.state.round

    def write(play: Play) -> None:
        play.change(round=round)
        for fighter in play.state.fighters:
            shift_turn(play, fighter.id, by)

    return _override(f"set round {amount}", f"was {play.state.round}", write)


def _pending(play: Play, number: int) -> Strike:
    if number > len(pending := play.state.pending):
        raise Impossible(
            f"There is no attack {number}: "
            f"{counted(len(pending), 'attack is', 'attacks are')} pending."
        )
    return pending[number - 1]


def _read_damage(_: Play, words: Words) -> Command:
    number, amount = words.number("the pending attack's number", 1), words.amount("its damage")

    def run(play: Play) -> None:
        old = _pending(play, number)
        damage = Damage.of(amount.applied_to(old.damage))
        play.about = Quoted(f"{old.label} was {old.damage}%")
        play.rework_pending(lambda s: evolve(s, power=Power(damage, damage)) if s is old else s)

    return Command(f"set damage {number} {amount}", run)


_GLOBALS: dict[str, Callable[[Play, Words], Command]] = {
    "noise": _thread_value("noise", limits.NUMBER),
    "wave": _thread_value("wave", WAVES),
    "round": _read_round,
    "turn": _read_round,
    "damage": _read_damage,
}


def _read_afflict(play: Play, words: Words) -> Command:
    fighter = read_subject(play, words)
    words.accept("with")
    status = read_status_name(play, words)
    turns = 0
    if words.accept("for") or words.at_number():
        turns = words.number("the turns", 1, MOST)
        words.accept("turns", "turn")

    def write(play: Play) -> None:
        _require_standing(fighter)
        state = play.state
        # Given between its bearer's posts, one that hampers must still cost its full Action stages.
        early = not (status.harmful or state.is_posting(fighter) or state.posts_elsewhere(fighter))
        dose = Dose(turns=turns, natural=False, pierces=True, early=early)
        afflictions.inflict(play, fighter.id, status, dose)

    length = f" for {counted(turns, 'turn')}" if turns else ""
    return _override(f"afflict {quoted(fighter.name)} {quoted(status.name)}{length}", "", write)


def _read_cure(play: Play, words: Words) -> Command:
    fighter = read_subject(play, words)
    words.accept("of")
    statuses = all_statuses(play.state) | {s.name: s for s in statuses_on(play.state, fighter)}
    augmented = [name for each in fighter.augments for name in (each.source, each.modifier.stat)]
    name = words.name({each: each for each in (*statuses, *augmented)}, "status")
    own = fighter.status(name)
    ended = [each for each in fighter.augments if name in (each.source, each.modifier.stat)]

    def write(play: Play) -> None:
        if not own and not ended:
            raise Impossible(f"{fighter.name} does not have {name}.")
        if own:
            statuses[name].end(play, fighter.id)
        play.update(fighter.id, augments=tuple(a for a in fighter.augments if a not in ended))

    was = statuses[name].describe(own) if own else "; ".join(map(augments.describe, ended))
    return _override(f"cure {quoted(fighter.name)} {quoted(name)}", f"was {was}", write)


def _read_cancel(_: Play, words: Words) -> Command:
    number = words.number("the pending attack's number", 1)

    def run(play: Play) -> None:
        strike = _pending(play, number)
        play.about = Quoted(f"{strike.label} at {play[strike.target].name}")
        play.rework_pending(lambda each: None if each is strike else each)

    return Command(f"cancel {number}", run)


def _read_defeat(play: Play, words: Words) -> Command:
    fighter = read_fighter(play, words)

    def write(play: Play) -> None:
        _require_standing(fighter)
        health.defeat(play, fighter.id)

    return _override(
        f"defeat {quoted(fighter.name)}", f"HP was {fighter.hp}" * fighter.hp_known, write
    )


def _read_modify(play: Play, words: Words) -> Command:
    fighter, text = (
        read_subject(play, words),
        words.rest("the modifier, such as: Defense +2 for 2 turns"),
    )
    text, _, source = (part.strip() for part in text.partition(" from "))
    timed = re.search(r"(?i) for (\d{1,3}) turns?$", text)
    modifier, turns = (
        Modifier.from_text(text[: timed.start()] if timed else text),
        int(timed[1]) if timed else 0,
    )
    augment = Augment(modifier, new_name(source or "modifier", "source"), turns)
    written = (
        f"{modifier}"
        + f" for {counted(turns, 'turn')}" * bool(turns)
        + f" from {augment.source}" * bool(source)
    )
    return _override(
        f"modify {quoted(fighter.name)} {written}",
        "",
        partial(augments.add, who=fighter.id, augment=augment),
    )


def _require_standing(fighter: Fighter) -> None:
    if not fighter.standing:
        raise Impossible(f"{fighter.name} is out of the fight. Bring them back with `set NAME hp`.")


VERBS = tuple(
    Verb(usage, help, read, (), "Overrides", override=True)
    for usage, help, read in (
        (
            "set NAME VALUE ...",
            f"Set a tracked value: {', '.join(TRACKED)}. Without a name: noise, round, wave, "
            "or damage N for a pending attack. A number with a sign is a change.",
            _read_set,
        ),
        (
            "afflict NAME STATUS [for N turns]",
            "Give a status, with no natural cooldown.",
            _read_afflict,
        ),
        (
            "cure NAME STATUS",
            "End a status, or the modifiers on a stat or from a source.",
            _read_cure,
        ),
        (
            "modify NAME STAT +N [for N turns] [from SOURCE]",
            "Change a stat for a while, or for the battle: modify Ash Damage +2 (Fire) for 3 turns",
            _read_modify,
        ),
        ("cancel N", "Withdraw the Nth pending attack.", _read_cancel),
        (
            "defeat NAME",
            "Take out a fighter who has met some other defeat condition.",
            _read_defeat,
        ),
    )
)
