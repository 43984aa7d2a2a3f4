"""A fighter's standing in words, shared by the panes and the Summary."""

from collections.abc import Sequence

from sfrp_tui.core.text import counted, listed
from sfrp_tui.rules.sfrp.engine.fighter import abilities, stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import status_named
from sfrp_tui.rules.sfrp.engine.hooks.effect import profile_of
from sfrp_tui.rules.sfrp.engine.timers import augments, charges, cooldowns
from sfrp_tui.rules.sfrp.engine.turn import duel
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.strike import CHARGED, PHASES, RETURNS, Strike
from sfrp_tui.rules.sfrp.present import lines


def health_figures(state: State, fighter: Fighter) -> str:
    if not fighter.hp_known:
        return f"? ({-fighter.hp}% dealt)" if fighter.hp else "?"
    return lines.HEALTH.write(hp=fighter.hp, most=stats.max_hp(state, fighter))


def supplies_left(state: State, fighter: Fighter) -> dict[Stat, int]:
    """Defense, Warps and Undershirts, each only if the fighter has ever had any."""
    left = {
        Stat.DEFENSE: stats.value(state, fighter, Stat.DEFENSE),
        Stat.WARPS: stats.left(state, fighter, Stat.WARPS),
        Stat.UNDERSHIRTS: stats.undershirts(state, fighter),
    }
    return {s: n for s, n in left.items() if stats.value(state, fighter, s) or s in fighter.spent}


def supplies(state: State, fighter: Fighter) -> list[str]:
    return [
        f"{'Dodges' if fighter.virus and stat is Stat.WARPS else stat} {left}"
        for stat, left in supplies_left(state, fighter).items()
    ]


def shoes(sheet: Sheet) -> list[str]:
    """An opponent needs to know of them, since a target's panel can change an attack."""
    worn = {"Air Shoes": sheet.air_shoes, "Float Shoes": sheet.float_shoes}
    return [name for name in worn if worn[name]]


def in_melee_with(state: State, fighter: Fighter) -> str:
    return listed(state[who].name for who in fighter.melee)


def melee(state: State, fighter: Fighter) -> str:
    return lines.MELEE.write(in_melee_with(state, fighter))


def status_list(state: State, fighter: Fighter) -> list[str]:
    return [
        lines.AFFLICTION.write(name=own.name, counts=status_named(state, own.name).describe(own))
        for own in fighter.statuses
    ]


def cooldown_list(state: State, fighter: Fighter) -> list[str]:
    return [
        lines.COOLDOWN.write(
            name=name, turns=each.turns, when=cooldowns.when_ready(state, fighter, each)
        )
        for name, each in fighter.cooldowns.items()
        if charges.public_name(state, fighter, name) == name
    ]


def charge_list(state: State, fighter: Fighter, *, public: bool = True) -> list[str]:
    arsenal, found = state.sheet(fighter).arsenal, []
    for name, stored in fighter.charges.items():
        shown = charges.public_name(state, fighter, name) if public else name
        needed = charges.needed(state.sheet(fighter), arsenal[name]) if name in arsenal else None
        found.append(lines.CHARGE.write(name=shown, count=stored.count, needed=needed))
    return found


def rest_list(fighter: Fighter) -> list[str]:
    resting = (
        (name, turn) for name, turn in fighter.natural_cooldowns.items() if turn > fighter.turn + 1
    )
    return [f"{name} (again on turn {turn})" for name, turn in resting]


def guard_list(fighter: Fighter) -> list[str]:
    return [
        lines.GUARD.write(name=each.name, hp=each.hp, kind=each.kind) for each in fighter.guards
    ]


def augment_list(fighter: Fighter) -> list[str]:
    return [
        lines.AUGMENT.write(change=augments.describe(each), name=each.source)
        for each in fighter.augments
    ]


def resource_list(state: State, fighter: Fighter) -> list[str]:
    """Counters, transformations, Multi-Use stacks and Rebounds."""
    sheet = state.sheet(fighter)
    found = [
        f"{name} ({counted(turns, 'turn')})" if turns else name
        for name, turns in fighter.forms.items()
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
    return lines.WON.write(names=names) if names else lines.DRAW.write()


def rewards_wait(state: State) -> str:
    """What a finished duel's rewards are waiting for, if anything."""
    needed = listed(
        f"{guest.name}'s {listed(duel.unknown_ranks(state, guest))}"
        for guest in duel.unranked(state)
    )
    return lines.REWARDS_WAIT.write(ranks=needed) if needed else ""


def strike_text(strike: Strike, *, phase: bool = True, marks: Sequence[str] = ()) -> str:
    """A pending attack with all that its target needs in order to answer it.

    `phase` is whether the target can enter Phase at all, as a virus cannot.
    """
    if strike.kind == "support":
        return lines.SUPPORT.write(effects=strike.effects, marks=marks)
    power, own = strike.power, {CHARGED: strike.charged, PHASES: strike.phases and phase}
    return lines.BLOW.write(
        damage=None if strike.kind in RETURNS else power.notation,
        figure=strike.damage,
        shares=[power.shares()[part] for part in power.parts] if 1 < len(power.parts) <= 10 else (),
        traits=strike.traits,
        range=strike.range,
        effects=strike.effects,
        marks=[*(mark for mark in own if own[mark]), *marks],
    )
