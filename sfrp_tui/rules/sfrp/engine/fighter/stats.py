"""Every stat is its base value plus its modifiers, each with a source."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import abilities_on, barred, conditions_on
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.shortcuts import keeps_latest
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Modifier, Stat
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.traits import NULL

_SHEET_KEYS = {
    Stat.DEFENSE: "defense",
    Stat.ACTIONS: "actions",
    Stat.CHARGE: "charge",
    Stat.RATE: "rate",
    Stat.WARPS: "warps",
    Stat.EVADES: "evades",
    Stat.UNDERSHIRTS: "undershirts",
    Stat.MAX_HP: "hp",
    Stat.REGEN: "regen",
    Stat.SPEED: "speed",
    Stat.PRIORITY: "priority",
    Stat.VERSION: "version",
    Stat.PRESTIGE: "prestige",
}


class Sourced(NamedTuple):
    source: str
    modifier: Modifier
    gained: bool  # In mid-battle, as opposed to being part of the character.


def tags(name: str, range: str, traits: Collection[str]) -> set[str]:
    """The words by which a modifier may be limited to an attack."""
    return {fold(tag) for tag in (name, range, *(traits or (NULL,)))}


@keeps_latest
def all_modifiers(state: State, fighter: Fighter) -> Sequence[Sourced]:
    return [*_gather(state, fighter)]


def _gather(state: State, fighter: Fighter) -> Iterator[Sourced]:
    for ability in abilities_on(state, fighter):
        for modifier in ability.modifiers:
            yield Sourced(ability.name, modifier, ability.transformation)
    for augment in fighter.augments:
        yield Sourced(augment.source, augment.modifier, True)
    for condition in conditions_on(state, fighter):
        for modifier in condition.modifiers(state, fighter):
            yield Sourced(condition.title, modifier, fighter.virus is None)


def modifiers(
    state: State, fighter: Fighter, stat: str, attack: Collection[str] = ()
) -> list[Sourced]:
    """Those on one stat. `attack` holds the tags of the attack in question, if there is one."""
    found = [
        each
        for each in all_modifiers(state, fighter)
        if each.modifier.stat == stat
        and (not each.modifier.only or fold(each.modifier.only) in attack)
    ]
    if found and stat == Stat.SPEED and barred(state, fighter, Bar.SPEED_CHANGES):
        return []
    if found and stat != Stat.AVOIDANCE and barred(state, fighter, Bar.BUFFS):
        # A panel's shelter is a rule of the ground, and no stat of the fighter's.
        shelter = book.PANELS[fighter.panel].title if stat == Stat.WARD else ""
        return [
            _inverted(each) if each.gained and each.source != shelter else each for each in found
        ]
    return found


def _inverted(each: Sourced) -> Sourced:
    old = each.modifier
    return each._replace(modifier=Modifier(old.stat, -abs(old.amount), old.only))


def base(state: State, fighter: Fighter, stat: Stat) -> int:
    if stat in fighter.base:
        return fighter.base[stat]
    return getattr(state.sheet(fighter), _SHEET_KEYS[stat]) if stat in _SHEET_KEYS else 0


def value(state: State, fighter: Fighter, stat: Stat, attack: Collection[str] = ()) -> int:
    changes = sum(each.modifier.amount for each in modifiers(state, fighter, stat, attack))
    total = base(state, fighter, stat) + changes
    return total if stat in (Stat.PRIORITY, Stat.SPEED) else max(0, total)


def max_hp(state: State, fighter: Fighter) -> int:
    # It is asked for after every step, and only what players define can change it.
    if not (fighter.augments or fighter.statuses or state.sheet(fighter).abilities):
        return max(1, base(state, fighter, Stat.MAX_HP))
    return max(1, value(state, fighter, Stat.MAX_HP))


def left(state: State, fighter: Fighter, stat: Stat) -> int:
    """What remains of a stat that is spent, such as Warps."""
    return max(0, value(state, fighter, stat) - fighter.spent.get(stat, 0))


def use_up(play: Play, who: int, stat: Stat, amount: int = 1) -> None:
    spent = play[who].spent
    play.update(who, spent={**spent, stat.value: spent.get(stat, 0) + amount})


def halfway_hold(state: State, fighter: Fighter) -> int:
    """The HP at which a virus's first Undershirt would hold, or 0 if it cannot."""
    if not (fighter.virus and fighter.virus.halfway):
        return 0
    half = max_hp(state, fighter) // 2
    return half if half < fighter.hp else 0


def undershirts(state: State, fighter: Fighter) -> int:
    """Those that can still hold."""
    return left(state, fighter, Stat.UNDERSHIRTS) + bool(halfway_hold(state, fighter))
