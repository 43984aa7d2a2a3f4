"""Taking in the numbers that an opponent gives for themselves. That is no override."""

import re
from collections.abc import Hashable, Sequence
from typing import Any, Self, get_args

from attrs import evolve, field

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.events import Event
from sfrp_tui.core.command.names import in_quotes, quoted
from sfrp_tui.core.command.words import QUOTED, Amount, Words
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import shortened
from sfrp_tui.rules.sfrp.commands.base import (
    LATE,
    Action,
    change_sheet,
    read_fighter,
    read_panel_name,
    read_status_name,
    read_subject,
    spelt,
    subject,
)
from sfrp_tui.rules.sfrp.commands.tracked import TRACKED
from sfrp_tui.rules.sfrp.commands.tracked.body import Hp, HpValue, Supply
from sfrp_tui.rules.sfrp.commands.tracked.value import Count, Tracked, name_before_amount
from sfrp_tui.rules.sfrp.engine import events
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

GuardValue = tuple[GuardKind, str, Amount]
Ranks = tuple[Amount, Amount | None]


@verb
@frozen
class Reported(Action):
    usage = "reported NAME VALUE ..."
    help = "Take in a number that an opponent gives for themselves: reported Rival hp 80/120"
    stages, group = LATE, "Thread"

    who: int
    key: str
    value: Hashable

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        fighter, key = read_subject(play, words), words.one_of(VALUES, "reported value")
        return cls(fighter.id, key, VALUES[key].read(play, fighter, words))

    def spell(self, play: Play) -> str:
        value = VALUES[self.key].spell(play, self.value)
        return f"reported {subject(play, self.who, f'{self.key} {value}')}"

    def apply(self, play: Play) -> None:
        fighter = play[self.who]
        if not play.state.posts_elsewhere(fighter):
            raise Impossible(f"{fighter.name} is played here.", "Change their numbers with `set`.")
        with aside(play):
            VALUES[self.key].put(play, fighter, self.value)
        if not play[self.who].standing:
            outcomes.end_in_their_round(play, self.who)


class _TheirHp(Hp):
    def put(self, play: Play, fighter: Fighter, value: HpValue) -> Event:
        was = super().put(play, fighter, value)
        guessed = not (value[1] or fighter.hp_known or Stat.MAX_HP in fighter.base)
        if guessed and (after := play[fighter.id]).standing:
            play.remark(events.MaxHpGuessed(fighter.name, stats.max_hp(play.state, after)))
        return was


class _TheirRanks(Tracked[Ranks]):
    """`3`, `v3`, or `3 prestige 1`."""

    def read(self, play: Play, fighter: Fighter, words: Words) -> Ranks:
        words.match(_V)
        version = TRACKED["version"].read(play, fighter, words)
        words.accept(",")
        more = words.accept("prestige")
        return version, TRACKED["prestige"].read(play, fighter, words) if more else None

    def spell(self, play: Play, value: Ranks) -> str:
        return " prestige ".join(str(each) for each in value if each)

    def put(self, play: Play, fighter: Fighter, value: Ranks) -> None:
        for key, amount in zip(("version", "prestige"), value, strict=True):
            if amount:
                TRACKED[key].put(play, play[fighter.id], amount)


class _TheirSupply(Supply):
    def store(self, play: Play, fighter: Fighter, name: str, number: int) -> None:
        # The most that has been seen is what a refill gives back.
        short = max(0, number - stats.value(play.state, fighter, self.stat))
        most = stats.base(play.state, fighter, self.stat) + short
        play.update(fighter.id, base={**fighter.base, self.stat.value: most})
        super().store(play, play[fighter.id], name, number)


@frozen
class StatusValue:
    name: str
    afflictions: tuple[Affliction, ...] = field(hash=False)


class _TheirStatus(Tracked[StatusValue]):
    """`"Burn" 2 stacks, 3 turns`, as a Summary lists it. Wounds of one name take semicolons."""

    def read(self, play: Play, fighter: Fighter, words: Words) -> StatusValue:
        known = not QUOTED.match(words.left)
        typed = read_status_name(play, words).name if known else words.fresh_name("status")
        status = find_status(play.state, typed) or status_named(play.state, typed)
        text = words.rest("its turns, such as: 3 turns").lower()
        old = [own for own in fighter.statuses if own.name == status.name]
        described = enumerate([] if text == "none" else text.split(";")[:MOST])
        new = (_affliction(play, status, each.strip(), old[at:]) for at, each in described)
        return StatusValue(status.name, tuple(new))

    def spell(self, play: Play, value: StatusValue) -> str:
        name, new = value.name, value.afflictions
        return f"{in_quotes(name)} {describe_all(status_named(play.state, name), new)}"

    def put(self, play: Play, fighter: Fighter, value: StatusValue) -> None:
        name, new = value.name, value.afflictions
        play.update(fighter.id, statuses=(*(s for s in fighter.statuses if s.name != name), *new))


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


class _TheirGuard(Tracked[GuardValue]):
    def read(self, play: Play, fighter: Fighter, words: Words) -> GuardValue:
        kind = words.leading({each: each for each in get_args(GuardKind)}, "kind of defense")
        return kind, name_before_amount(words, "defense"), words.amount("its HP")

    def spell(self, play: Play, value: GuardValue) -> str:
        kind, name, amount = value
        return f"{kind} {quoted(name)} {amount}"

    def put(self, play: Play, fighter: Fighter, value: GuardValue) -> None:
        kind, name, amount = value
        old = fighter.guard(name) or Guard(name, kind, 0)
        guards.set_guard(play, fighter.id, evolve(old, hp=amount.applied_to(old.hp)))


class _TheirModifiers(Tracked[tuple[Augment, ...]]):
    """All of them, each as `"SOURCE" Defense +2, 2 turns`, with semicolons between."""

    def read(self, play: Play, fighter: Fighter, words: Words) -> tuple[Augment, ...]:
        found = []
        while words and not words.accept("none"):
            source = words.fresh_name("source")
            text, _, words.left = (part.strip() for part in words.left.partition(";"))
            if not (timed := _TIMED.fullmatch(text)):
                raise Unreadable('Write each as: "SOURCE" Defense +2, 2 turns')
            modifier = Modifier.from_text(timed["modifier"])
            found.append(Augment(modifier, source, int(timed["turns"] or 0), new=False))
        return tuple(found)

    def spell(self, play: Play, value: tuple[Augment, ...]) -> str:
        return list_modifiers([(each.source, augments.describe(each)) for each in value])

    def put(self, play: Play, fighter: Fighter, value: tuple[Augment, ...]) -> None:
        left, kept = [*fighter.augments], []
        for new in value:
            old = next(
                (a for a in left if (a.modifier, a.source) == (new.modifier, new.source)), new
            )
            left = [each for each in left if each is not old]
            kept.append(evolve(old, turns=new.turns))
        play.update(fighter.id, augments=tuple(kept))


def list_modifiers(described: Sequence[tuple[str, str]]) -> str:
    return "; ".join(f"{in_quotes(source)} {text}" for source, text in described) or "none"


class _TheirMove(Tracked[str]):
    def read(self, play: Play, fighter: Fighter, words: Words) -> str:
        return read_panel_name(words)

    def put(self, play: Play, fighter: Fighter, value: str) -> None:
        ground = terrain.places(play.state).get(value, Ground(value, beneath=value))
        terrain.walk(play, fighter.id, ground)


class _TheirHoles(_TheirMove):
    def put(self, play: Play, fighter: Fighter, value: str) -> None:
        terrain.open_holes(play, fighter.id, value)


class _LaidUnder(Tracked[tuple[str, int]]):
    """A panel that covers the field also reaches those whom its attack was not aimed at."""

    def read(self, play: Play, fighter: Fighter, words: Words) -> tuple[str, int]:
        panel = read_panel_name(words, ("under",))
        words.accept("under")
        return panel, read_fighter(play, words).id

    def spell(self, play: Play, value: tuple[str, int]) -> str:
        return f"{value[0]} under {spelt(play, value[1])}"

    def put(self, play: Play, fighter: Fighter, value: tuple[str, int]) -> None:
        shove, other = Shove("lay all", fighter.id, value[0]), play[value[1]]
        play.update(other.id, shoves=(*(each for each in other.shoves if each != shove), shove))


class _ChasedBy(Tracked[int]):
    def read(self, play: Play, fighter: Fighter, words: Words) -> int:
        words.accept("by")
        return read_fighter(play, words).id

    def spell(self, play: Play, value: int) -> str:
        return f"by {spelt(play, value)}"

    def put(self, play: Play, fighter: Fighter, value: int) -> None:
        play.update(value, may_chase=tuple(sorted({*play[value].may_chase, fighter.id})))


class _TheirShoes(Tracked[str]):
    def read(self, play: Play, fighter: Fighter, words: Words) -> str:
        return words.one_of(("air", "float", "both", "none"), "kind of shoes")

    def put(self, play: Play, fighter: Fighter, value: str) -> None:
        air, floats = value in ("air", "both"), value in ("float", "both")
        change_sheet(play, fighter.id, air_shoes=air, float_shoes=floats)


class _TheirCustom(Count):
    what, least = "the turns in their Custom", 1

    def get(self, play: Play, fighter: Fighter, name: str) -> int:
        return play.sheet(fighter.id).custom_length

    def store(self, play: Play, fighter: Fighter, name: str, number: int) -> None:
        change_sheet(play, fighter.id, custom_length=number)


_AS_SET = ("defense", "panel", "melee", "cooldown", "charge", "prestige")
VALUES: dict[str, Tracked[Any]] = {name: TRACKED[name] for name in _AS_SET} | {
    "hp": _TheirHp(),
    "version": _TheirRanks(),
    "warps": _TheirSupply(Stat.WARPS),
    "undershirts": _TheirSupply(Stat.UNDERSHIRTS),
    "status": _TheirStatus(),
    "guard": _TheirGuard(),
    "modifiers": _TheirModifiers(),
    "move": _TheirMove(),
    "holes": _TheirHoles(),
    "lays": _LaidUnder(),
    "chased": _ChasedBy(),
    "shoes": _TheirShoes(),
    "custom": _TheirCustom(),
}
