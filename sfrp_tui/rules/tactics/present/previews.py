"""A few words on what a command would do, read off the state that it leads to."""

from sfrp_tui.core.system import Played
from sfrp_tui.kit.grid import square_name
from sfrp_tui.rules.tactics.engine.damage import damage_of
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.state import State


def of_result(before: State, outcome: Played[State]) -> str:
    after = outcome.state
    return "; ".join([*_changes(before, after), *_next_check(after)]) or "nothing more"


def of_action(before: State, outcome: Played[State]) -> str:
    after = outcome.state
    me = Unit(before, before.active)
    ap = after.fighters[me.id].spent - me.fighter.spent
    vigor = me.fighter.vigor - after.fighters[me.id].vigor
    cost = [f"{ap} AP"] * (ap > 0) + [f"{vigor} vigor"] * (vigor > 0)
    strike = next((task.strike for task in after.agenda if task.strike), None)
    if strike and strike.damage:
        return ", ".join([f"{damage_of(after, strike).total} damage", *cost])
    told = [", ".join(cost) or "free", *_changes(before, after), *_next_check(after)]
    return "; ".join(told)


def _next_check(state: State) -> list[str]:
    return [
        f"{task.name} {'reroll' if task.rerolled else 'check'} next" for task in state.agenda[:1]
    ]


def _changes(before: State, after: State) -> list[str]:
    told, subject = [], before.agenda[0].subject if before.agenda else None
    for old, new in zip(before.fighters, after.fighters, strict=True):
        had, has = ([held.name for held in each.conditions] for each in (old, new))
        parts = [f"{new.vitality - old.vitality:+} vitality"] * (new.vitality != old.vitality)
        parts += [f"+{new.vigor - old.vigor} vigor"] * (new.vigor > old.vigor)
        parts += [f"to {square_name(new.square)}"] * (new.square != old.square)
        parts += [f"faces {new.facing}"] * (new.facing is not old.facing)
        parts += [name for name in has if name not in had]
        parts += [f"ends {name}" for name in had if name not in has]
        parts += [f"{b.steps:+} {b.stat}" for b in new.boosts[len(old.boosts) :]]
        if new.id == subject and not parts and new.willpower != old.willpower:
            parts.append(f"{new.willpower - old.willpower:+} will")
        parts += ["disarmed"] * (new.weapon_at is not None and old.weapon_at is None)
        if new.out != old.out:
            parts = [f"is {new.out}"]
        if parts:
            told.append(f"{after.name(new.id)} {', '.join(parts)}")
    told += ["it hangs 1 tile short"] * (len(after.missiles) > len(before.missiles))
    opened = after.turn.opening is not None and before.turn.opening is None
    return told + ["allows a Flurry"] * opened
