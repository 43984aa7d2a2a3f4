"""The state as `--json` prints it."""

from sfrp_tui.rules.sfrp.engine.fighter import abilities, actions, stats
from sfrp_tui.rules.sfrp.engine.hooks.scene import scene_of
from sfrp_tui.rules.sfrp.engine.turn import duel
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import Reward, State
from sfrp_tui.rules.sfrp.model.strike import Strike


def as_json(state: State) -> dict[str, object]:
    return {
        "stage": state.stage.value,
        "active": state.name_of(state.poster),
        "round": state.round,
        "winners": [state[who].name for who in state.winners],
        "wave": state.thread.wave,
        "noise": state.thread.noise,
        "rewards_wait_for": [guest.name for guest in duel.unranked(state)],
        "pending": [_strike(state, strike) for strike in state.pending],
        "awaiting": [{**_strike(state, each), "number": each.number} for each in state.awaiting],
        "combatants": {fighter.name: _fighter(state, fighter) for fighter in state.fighters},
    }


def _strike(state: State, strike: Strike) -> dict[str, object]:
    return {
        "attack": strike.attack,
        "from": state[strike.attacker].name,
        "to": state[strike.target].name,
        "damage": strike.damage,
        "notation": strike.power.notation,
        "range": strike.range,
        "traits": [*strike.traits],
        "effects": [*strike.effects],
        "charged": strike.charged,
        "triggers_phase": strike.phases,
    }


def _fighter(state: State, fighter: Fighter) -> dict[str, object]:
    total = Reward.total(scene_of(state).rewards(state, fighter))
    counters = (each for each in state.sheet(fighter).abilities if each.counter)
    return {
        "hp": fighter.hp if fighter.hp_known else None,
        "max_hp": stats.max_hp(state, fighter) if fighter.hp_known else None,
        "defense": stats.value(state, fighter, Stat.DEFENSE),
        "actions": actions.actions_left(state, fighter),
        "warps": stats.left(state, fighter, Stat.WARPS),
        "undershirts": stats.undershirts(state, fighter),
        "turn": fighter.turn,
        "panel": fighter.panel,
        "melee": [state[who].name for who in fighter.melee],
        "statuses": _statuses(fighter),
        "modifiers": [str(each.modifier) for each in fighter.augments],
        "cooldowns": {name: each.turns for name, each in fighter.cooldowns.items()},
        "charges": {name: each.count for name, each in fighter.charges.items()},
        "defenses": {guard.name: guard.hp for guard in fighter.guards},
        "counters": {each.name: abilities.count_of(fighter, each) for each in counters},
        "forms": [*fighter.forms],
        "cards": [*fighter.hand],
        "rewards": {
            "exp": total.exp,
            "zenny": total.zenny,
            "frags": total.frags,
            "cards": [*total.cards],
        },
    }


def _statuses(fighter: Fighter) -> dict[str, dict[str, int]]:
    """Several wounds of one name, as Bleed makes, count as its stacks."""
    found: dict[str, dict[str, int]] = {}
    for own in fighter.statuses:
        entry = found.setdefault(own.name, {"turns": 0, "stacks": 0})
        entry.update(turns=max(entry["turns"], own.turns), stacks=entry["stacks"] + own.stacks)
    return found
