"""A fighter's standing in words, shared by the panes and the Summary."""

from sfrp_tui.core.text import counted, listed
from sfrp_tui.rules.sfrp.engine.fighter import abilities, stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import status_named
from sfrp_tui.rules.sfrp.engine.hooks.effect import bracketed, profile_of
from sfrp_tui.rules.sfrp.engine.timers import augments, charges, cooldowns
from sfrp_tui.rules.sfrp.engine.turn import duel
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.strike import Strike


def health_figures(state: State, fighter: Fighter) -> str:
    if not fighter.hp_known:
        return "?" + f" ({-fighter.hp}% dealt)" * bool(fighter.hp)
    return f"{fighter.hp}/{stats.max_hp(state, fighter)}"


def supplies(state: State, fighter: Fighter) -> list[str]:
    """Defense, Warps and Undershirts, each only if the fighter has ever had any."""
    found = []
    if defense := stats.value(state, fighter, Stat.DEFENSE):
        found.append(f"Defense {defense}")
    if stats.value(state, fighter, Stat.WARPS) or Stat.WARPS in fighter.spent:
        found.append(
            f"{'Dodges' if fighter.virus else 'Warps'} {stats.left(state, fighter, Stat.WARPS)}"
        )
    if stats.value(state, fighter, Stat.UNDERSHIRTS) or Stat.UNDERSHIRTS in fighter.spent:
        found.append(f"Undershirts {stats.undershirts(state, fighter)}")
    return found


def shoes(sheet: Sheet) -> list[str]:
    """An opponent needs to know of them, since a target's panel can change an attack."""
    return ["Air Shoes"] * sheet.air_shoes + ["Float Shoes"] * sheet.float_shoes


def melee(state: State, fighter: Fighter) -> str:
    names = listed(state[who].name for who in fighter.melee)
    return f"in melee with {names}" if names else "not in melee"


def status_list(state: State, fighter: Fighter) -> list[str]:
    return [
        f"{own.name} ({status_named(state, own.name).describe(own)})" for own in fighter.statuses
    ]


def cooldown_list(state: State, fighter: Fighter) -> list[str]:
    return [
        f"{name} {each.turns} ({cooldowns.when_ready(state, fighter, each)})"
        for name, each in fighter.cooldowns.items()
        if charges.public_name(state, fighter, name) == name
    ]


def charge_list(state: State, fighter: Fighter, *, public: bool = True) -> list[str]:
    arsenal, found = state.sheet(fighter).arsenal, []
    for name, stored in fighter.charges.items():
        shown = charges.public_name(state, fighter, name) if public else name
        most = f"/{charges.needed(state.sheet(fighter), arsenal[name])}" if name in arsenal else ""
        found.append(f"{shown} {stored.count}{most}")
    return found


def rest_list(fighter: Fighter) -> list[str]:
    resting = ((name, turn) for name, turn in fighter.rests.items() if turn > fighter.turn + 1)
    return [f"{name} (again on turn {turn})" for name, turn in resting]


def guard_list(fighter: Fighter) -> list[str]:
    return [f"{guard.name} {guard.hp} ({guard.kind})" for guard in fighter.guards]


def augment_list(fighter: Fighter) -> list[str]:
    return [f"{augments.describe(each)} ({each.source})" for each in fighter.augments]


def resource_list(state: State, fighter: Fighter) -> list[str]:
    """Counters, transformations, Multi-Use stacks and Rebounds."""
    sheet = state.sheet(fighter)
    found = [
        name + f" ({counted(turns, 'turn')})" * bool(turns) for name, turns in fighter.forms.items()
    ]
    counters = (each for each in sheet.abilities if each.counter)
    found += (
        f"{each.name} {abilities.count_of(fighter, each)}/{each.counter}" for each in counters
    )
    for name, gone in fighter.uses.items():
        if name in sheet.arsenal:
            left = profile_of(sheet.arsenal[name].effects).uses - gone
            found.append(f"{name}, {counted(left, 'use')} left")
    return found + [
        f"{each.attack} may Rebound for {each.points}%"
        for each in fighter.rebounds
        if each.due or each.turns
    ]


def winners(state: State) -> str:
    names = ("the Horde" if state[who].virus else state[who].name for who in state.winners)
    return listed(dict.fromkeys(names))


def ending(state: State) -> str:
    names = winners(state)
    if state.thread.left or (state.setup.kind == "horde" and not names):
        return "The thread ends."
    return f"Won by {names}." if names else "A draw."


def rewards_wait(state: State) -> str:
    """What a finished duel's rewards are waiting for, if anything."""
    needed = listed(
        f"{guest.name}'s {listed(duel.unknown_ranks(state, guest))}"
        for guest in duel.unranked(state)
    )
    return f"They cannot be worked out without {needed}." if needed else ""


def strike_text(strike: Strike, *, phase: bool = True) -> str:
    """A pending attack with all that its target needs in order to answer it.

    `phase` is whether the target can enter Phase at all, as a virus cannot.
    """
    power, effects = strike.power, bracketed(strike.effects)
    if strike.kind == "support":
        return f"support {effects}".strip() + "."
    shares = [power.shares()[part] for part in power.parts]
    split = f" ({' + '.join(map(str, shares))})" if 1 < len(shares) <= 10 else ""
    written = "" if strike.kind in ("counter", "rebound") else f"{power.notation} "
    kinds = ", ".join([*strike.traits, strike.range.title()])
    tail = " Charged." * strike.charged + " Triggers Phase." * (strike.phases and phase)
    return f"{written}{strike.damage}%{split} {kinds}{' ' * bool(effects)}{effects}.{tail}"
