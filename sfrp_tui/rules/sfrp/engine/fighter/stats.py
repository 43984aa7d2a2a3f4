"""Every stat is its base value plus its modifiers, each with a source."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import (
    abilities_on,
    barred,
    conditions_on,
    statuses_on,
)
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import MODIFIED, Bar, Condition
from sfrp_tui.rules.sfrp.engine.play import Play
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


@lru_cache(maxsize=512)
def tags(name: str, range: str, traits: tuple[str, ...]) -> frozenset[str]:
    """The words by which a modifier may be limited to an attack."""
    return frozenset(map(fold, (name, range, *(traits or (NULL,)))))


def all_modifiers(state: State, fighter: Fighter) -> list[Sourced]:
    found = _own_modifiers(state, fighter)
    for condition in conditions_on(state, fighter):
        for stat in condition.modifies:
            found += _from(condition, state, fighter, stat)
    return found


def _own_modifiers(state: State, fighter: Fighter) -> list[Sourced]:
    found = []
    for ability in abilities_on(state, fighter):
        for modifier in ability.modifiers:
            found.append(Sourced(ability.name, modifier, ability.transformation))
    for augment in fighter.augments:
        found.append(Sourced(augment.source, augment.modifier, True))
    return found


def _from(condition: Condition, state: State, fighter: Fighter, stat: str) -> list[Sourced]:
    title, gained = condition.title, fighter.virus is None
    return [Sourced(title, each, gained) for each in condition.modifiers(state, fighter, stat)]


def modifiers(
    state: State, fighter: Fighter, stat: str, attack: Collection[str] = ()
) -> list[Sourced]:
    """Those on one stat. `attack` holds the tags of the attack in question, if there is one."""
    own = fighter.augments or stat in state.sheet(fighter).modified
    found = _own_modifiers(state, fighter) if own else []
    if stat in MODIFIED or fighter.statuses:
        for condition in (conditions_on if stat in MODIFIED else statuses_on)(state, fighter):
            if stat in condition.modifies:
                found += _from(condition, state, fighter, stat)
    if not found:
        return found
    found = [
        each
        for each in found
        if each.modifier.stat == stat
        and (not each.modifier.only or fold(each.modifier.only) in attack)
    ]
    if stat == Stat.SPEED and barred(state, fighter, Bar.SPEED_CHANGES):
        return []
    gains = any(each.gained for each in found)
    if gains and stat != Stat.AVOIDANCE and barred(state, fighter, Bar.BUFFS):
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
    total = base(state, fighter, stat)
    for each in modifiers(state, fighter, stat, attack):
        total += each.modifier.amount
    return total if total >= 0 or stat in (Stat.PRIORITY, Stat.SPEED) else 0


def max_hp(state: State, fighter: Fighter) -> int:
    return value(state, fighter, Stat.MAX_HP) or 1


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
