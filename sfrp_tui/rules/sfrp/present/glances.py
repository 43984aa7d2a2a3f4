"""What an answer or an attack would do: in full, and in the few words that fit a narrow list."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from attrs import evolve

from sfrp_tui.core.play import Outcome
from sfrp_tui.core.text import counted, sentence
from sfrp_tui.core.view import Tone
from sfrp_tui.rules.sfrp.engine import actions, stats
from sfrp_tui.rules.sfrp.engine.effect import OWN, profile_of
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.present import forecast

_COST = re.compile(r"^[^:.]*(Action|point|move)[^:.]*: ")
_IN_A_WORD = {
    "dodges": "dodged",
    "blocks": "blocked",
    "phases it": "phased",
    "is unharmed": "no effect",
    "is already gone": "wasted",
    "is defeated": "defeats",
    "must answer": "",
}


class Glance(NamedTuple):
    preview: str
    brief: str = ""
    tone: Tone = Tone.PLAIN


def told(outcome: Outcome[State]) -> str:
    return " ".join(map(sentence, outcome.lines))


def recounted(outcome: Outcome[State]) -> Glance:
    """What the Summary would say. In brief, without the cost and the name that lead it."""
    whole = told(outcome)
    first, *rest = _COST.sub("", whole).removesuffix(".").split(". ")
    if rest and outcome.recorded.startswith(("attack", "use")):
        return Glance(whole, " · ".join(part.rpartition(": ")[2] for part in rest))
    return Glance(whole, " · ".join((first, *rest)))


def effect_names(effects: tuple[str, ...]) -> str:
    return ", ".join(
        effect.text if effect.rule.name == OWN else effect.rule.name
        for effect in profile_of(effects).effects
    )


def answered(before: State, old: Fighter, outcome: Outcome[State]) -> Glance:
    after = outcome.state
    new = after[old.id]
    parts = [f"HP {old.hp} -> {new.hp}" if old.hp != new.hp else "no damage"]
    if not new.standing:
        return Glance(f"{parts[0]} · defeated", "defeated", Tone.BAD)
    parts += (f"{s.damage}% back" for s in after.pending if s.id >= before.next_id)
    parts += dict.fromkeys(s.name for s in new.statuses if not old.status(s.name))
    parts += _costs(before, old, outcome)
    for ending, note in (("phased.", "phased"), ("cancelled with its chain.", "cancelled")):
        if number := sum(line.endswith(ending) for line in outcome.lines):
            parts.append(f"{number} {note}")
    parts += ["enter Phase"] * bool(set(new.phase) - set(old.phase))
    whole = " · ".join(parts)
    return Glance(whole, whole.replace("no damage", "safe").replace("spends ", ""))


def _costs(before: State, old: Fighter, outcome: Outcome[State]) -> Iterator[str]:
    after = outcome.state
    new = after[old.id]
    for guard in (guard for guard in old.guards if guard not in new.guards):
        yield f"{guard.name} {guard.hp} -> {(new.guard(guard.name) or evolve(guard, hp=0)).hp}"
    for stat, noun in ((Stat.WARPS, "Warp"), (Stat.UNDERSHIRTS, "Undershirt")):
        if spent := stats.left(before, old, stat) - stats.left(after, new, stat):
            yield f"spends {counted(spent, noun)}"
    if not outcome.recorded.startswith("take"):
        used = actions.actions_left(before, old) - actions.actions_left(after, new)
        yield from [f"spends {counted(used, 'Action')}"] * (used > 0)
    held, left = (sum(charge.count for charge in each.charges.values()) for each in (old, new))
    if left < held and "parry" not in outcome.recorded:
        yield "loses a charge"


def declared(before: State, outcome: Outcome[State]) -> Glance:
    state = outcome.state
    made = [strike for strike in state.pending if strike.id >= before.next_id]
    if not made or made[0].kind == "support":
        return recounted(outcome)
    damage = "+".join(str(s.damage) for s in made if s.target == made[0].target) + "%"
    effects = effect_names(made[0].effects)
    fates = [fate for fate in forecast.forecast(state) if fate.strike.id >= before.next_id]
    fatal = any(fate.result.startswith(("is deleted", "is defeated")) for fate in fates)
    return Glance(
        " · ".join(filter(None, (damage, forecast.describe(state, fates), effects))),
        " · ".join(filter(None, (damage, *_in_brief(fates), effects))),
        Tone.GOOD if fatal else Tone.PLAIN,
    )


def _in_brief(fates: Sequence[forecast.Fate]) -> Iterator[str]:
    """Each target's fate without its name, and the Noise."""
    for _, group in groupby(fates, lambda fate: fate.strike.target):
        results = [fate.result for fate in group]
        falls = [result.split() for result in results if " -> " in result]
        if deletion := next((each for each in results if each.startswith("is deleted")), ""):
            yield "deletes" + " + card" * deletion.endswith("card")
        elif falls and "is defeated" not in results:
            yield f"HP {falls[0][0]} -> {falls[-1][2]}"
        else:
            last = "is defeated" if "is defeated" in results else results[-1]
            yield _IN_A_WORD.get(last, last)
    if noise := sum(fate.noise for fate in fates):
        yield f"Noise +{noise}%"
