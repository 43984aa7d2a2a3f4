"""Taking in the numbers that an opponent gives for themselves. That is no override."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any, get_args

from attrs import evolve

from sfrp_tui.core.command.events import Quoted
from sfrp_tui.core.command.names import in_quotes, quoted
from sfrp_tui.core.command.words import QUOTED, Words
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.text import counted, shortened
from sfrp_tui.rules.sfrp.commands.base import (
    LATE,
    Command,
    Verb,
    read_fighter,
    read_panel_name,
    read_status_name,
    read_subject,
)
from sfrp_tui.rules.sfrp.commands.tracked import TRACKED
from sfrp_tui.rules.sfrp.commands.tracked.setting import (
    Reader,
    Setting,
    name_before_amount,
    read_value,
)
from sfrp_tui.rules.sfrp.engine.attack import guards
from sfrp_tui.rules.sfrp.engine.fighter import stats, terrain
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import find_status, status_named
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST
from sfrp_tui.rules.sfrp.engine.hooks.status import Dose, Status
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import augments
from sfrp_tui.rules.sfrp.guests import outcomes
from sfrp_tui.rules.sfrp.guests.aside import aside
from sfrp_tui.rules.sfrp.model.fighter import (
    Affliction,
    Augment,
    Fighter,
    Ground,
    Guard,
    GuardKind,
    Shove,
)
from sfrp_tui.rules.sfrp.model.modifier import Modifier, Stat

_FIGURE = re.compile(r"(\d{1,6})(?:%? ([a-z]+))?|this turn")
_V = re.compile(r"v(?=\d)", re.IGNORECASE)
_TIMED = re.compile(r"(?P<modifier>.+?)(?:, (?P<turns>\d{1,3}) turns?)?")


def _supply(stat: Stat) -> Reader:
    def read(play: Play, fighter: Fighter, words: Words) -> Setting:
        was = stats.left(play.state, fighter, stat)
        number, amount = read_value(words, f"the {stat} left", was, 0, MOST)

        def write(play: Play) -> None:
            # The most that has been seen is what a refill gives back.
            short = max(0, number - stats.value(play.state, fighter, stat))
            base = {**fighter.base, stat.value: stats.base(play.state, fighter, stat) + short}
            play.update(fighter.id, base=base)
            gone = stats.value(play.state, play[fighter.id], stat) - number
            play.update(fighter.id, spent={**fighter.spent, stat.value: gone})

        return Setting(str(amount), str(was), write)

    return read


def _status(play: Play, fighter: Fighter, words: Words) -> Setting:
    """`"Burn" 2 stacks, 3 turns`, as a Summary lists it. Wounds of one name take semicolons."""
    typed = (
        words.fresh_name("status")
        if QUOTED.match(words.left)
        else read_status_name(play, words).name
    )
    status = find_status(play.state, typed) or status_named(play.state, typed)
    text = words.rest("its turns, such as: 3 turns").lower()
    old = [own for own in fighter.statuses if own.name == status.name]
    described = [] if text == "none" else text.split(";")[:MOST]
    new = [
        _affliction(play, status, each.strip(), old[at : at + 1])
        for at, each in enumerate(described)
    ]
    others = (own for own in fighter.statuses if own not in old)
    statuses = (*others, *new)
    return Setting(
        f"{in_quotes(status.name)} {describe_all(status, new)}",
        describe_all(status, old),
        lambda later: later.update(fighter.id, statuses=statuses),
    )


def describe_all(status: Status, afflictions: Sequence[Affliction]) -> str:
    return "; ".join(map(status.describe, afflictions)) or "none"


def _affliction(play: Play, status: Status, text: str, old: Sequence[Affliction]) -> Affliction:
    """One that was there already keeps its origin, for which a Mandatory Cooldown may wait."""
    own = old[0] if old else status.affliction(play.state, Dose())
    own = evolve(own, new=False, new_stacks=0, stacks=1)
    for part in text.split(", "):
        if not (found := _FIGURE.fullmatch(part)):
            raise Unreadable(f'"{shortened(part)}" is not a count, such as "2 stacks, 3 turns".')
        number, noun = int(found[1] or 1), (found[2] or "turn").removesuffix("s")
        if noun == "turn":
            own = evolve(own, turns=max(1, number))
        elif noun == "stack":
            own = evolve(own, stacks=max(1, min(number, MOST)))
        else:
            own = evolve(own, marks={**own.marks, noun: min(number, MOST)})
    return own


def _guard(play: Play, fighter: Fighter, words: Words) -> Setting:
    kind = words.leading({each: each for each in get_args(GuardKind)}, "kind of defense")
    name = name_before_amount(words, "defense")
    old = fighter.guard(name)
    hp, amount = read_value(words, "its HP", old.hp if old else 0)
    new = evolve(old, hp=hp) if old else Guard(name, kind, hp)
    return Setting(
        f"{kind} {quoted(name)} {amount}",
        str(old.hp if old else 0),
        lambda later: guards.set_guard(later, fighter.id, new),
    )


def _modifiers(play: Play, fighter: Fighter, words: Words) -> Setting:
    """All of them, each as `"SOURCE" Defense +2, 2 turns`, with semicolons between."""
    left, new = [*fighter.augments], []
    while words and not words.accept("none"):
        source = words.fresh_name("source")
        text, _, words.left = (part.strip() for part in words.left.partition(";"))
        if not (found := _TIMED.fullmatch(text)):
            raise Unreadable('Write each as: "SOURCE" Defense +2, 2 turns')
        modifier, turns = Modifier.from_text(found["modifier"]), int(found["turns"] or 0)
        old = next((a for a in left if (a.modifier, a.source) == (modifier, source)), None)
        left = [each for each in left if each is not old]
        new.append(evolve(old, turns=turns) if old else Augment(modifier, source, turns, new=False))
    return Setting(
        list_modifiers([(each.source, augments.describe(each)) for each in new]),
        counted(len(fighter.augments), "modifier"),
        lambda later: later.update(fighter.id, augments=tuple(new)),
    )


def list_modifiers(described: Sequence[tuple[str, str]]) -> str:
    return "; ".join(f"{in_quotes(source)} {text}" for source, text in described) or "none"


def _move(play: Play, fighter: Fighter, words: Words) -> Setting:
    panel = read_panel_name(words)
    ground = terrain.places(play.state).get(panel, Ground(panel, beneath=panel))
    return Setting(panel, fighter.panel, lambda later: terrain.walk(later, fighter.id, ground))


def _holes(play: Play, fighter: Fighter, words: Words) -> Setting:
    panel = read_panel_name(words)
    return Setting(panel, "none", lambda later: terrain.open_holes(later, fighter.id, panel))


def _lays(play: Play, fighter: Fighter, words: Words) -> Setting:
    """A panel that covers the field also reaches those whom its attack was not aimed at."""
    panel = read_panel_name(words, ("under",))
    words.accept("under")
    other, shove = read_fighter(play, words), Shove("lay all", fighter.id, panel)
    shoves = (*(each for each in other.shoves if each != shove), shove)
    return Setting(
        f"{panel} under {quoted(other.name)}",
        "",
        lambda later: later.update(other.id, shoves=shoves),
    )


def _chased(play: Play, fighter: Fighter, words: Words) -> Setting:
    words.accept("by")
    chaser = read_fighter(play, words)
    ids = tuple(sorted({*chaser.may_chase, fighter.id}))
    return Setting(
        f"by {quoted(chaser.name)}", "", lambda later: later.update(chaser.id, may_chase=ids)
    )


def _shoes(play: Play, fighter: Fighter, words: Words) -> Setting:
    worn = words.one_of(("air", "float", "both", "none"), "kind of shoes")
    air, floats = worn in ("air", "both"), worn in ("float", "both")
    write = partial(_fill_in, who=fighter.id, air_shoes=air, float_shoes=floats)
    return Setting(worn, "", write)


def _custom(play: Play, fighter: Fighter, words: Words) -> Setting:
    now = play.sheet(fighter.id).custom_length
    turns, amount = read_value(words, "the turns in their Custom", now, 1, MOST)
    return Setting(str(amount), "", partial(_fill_in, who=fighter.id, custom_length=turns))


def _fill_in(play: Play, who: int, **facts: Any) -> None:
    members = [*play.state.setup.members]
    members[who] = evolve(members[who], sheet=evolve(members[who].sheet, **facts))
    play.update_setup(members=tuple(members))


def _hp(play: Play, fighter: Fighter, words: Words) -> Setting:
    alone, setting = "/" not in words.left, TRACKED["hp"][1](play, fighter, words)

    def write(play: Play) -> None:
        setting.write(play)
        guessed = alone and not fighter.hp_known and Stat.MAX_HP not in fighter.base
        if guessed and (after := play[fighter.id]).standing:
            most = stats.max_hp(play.state, after)
            play.remark(
                Quoted(
                    f"{fighter.name}'s max HP is taken to be {most}. "
                    "If it is not, give it as HP/MAX."
                )
            )

    return evolve(setting, write=write)


def _version(play: Play, fighter: Fighter, words: Words) -> Setting:
    """`3`, `v3`, or `3 prestige 1`."""
    words.match(_V)
    version = TRACKED["version"][1](play, fighter, words)
    words.accept(",")
    if not words.accept("prestige"):
        return version
    prestige = TRACKED["prestige"][1](play, fighter, words)

    def write(play: Play) -> None:
        version.write(play)
        prestige.write(play)

    return Setting(f"{version.text} prestige {prestige.text}", version.was, write)


_AS_SET = ("defense", "panel", "melee", "cooldown", "charge", "prestige")
VALUES: dict[str, Reader] = {name: TRACKED[name][1] for name in _AS_SET} | {
    "hp": _hp,
    "version": _version,
    "warps": _supply(Stat.WARPS),
    "undershirts": _supply(Stat.UNDERSHIRTS),
    "status": _status,
    "guard": _guard,
    "modifiers": _modifiers,
    "move": _move,
    "holes": _holes,
    "lays": _lays,
    "chased": _chased,
    "shoes": _shoes,
    "custom": _custom,
}


def _read_reported(play: Play, words: Words) -> Command:
    fighter = read_subject(play, words)
    field = words.one_of(VALUES, "reported value")
    setting = VALUES[field](play, fighter, words)

    def run(play: Play) -> None:
        if not play.state.posts_elsewhere(fighter):
            raise Impossible(f"{fighter.name} is played here. Change their numbers with `set`.")
        with aside(play):
            setting.write(play)
        if not play[fighter.id].standing:
            outcomes.end_in_their_round(play, fighter.id)

    return Command(f"reported {quoted(fighter.name)} {field} {setting.text}", run)


VERB = Verb(
    "reported NAME VALUE ...",
    "Take in a number that an opponent gives for themselves: reported Rival hp 80/120",
    _read_reported,
    LATE,
    "Thread",
)
