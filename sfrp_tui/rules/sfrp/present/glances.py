"""What an answer or an attack would do: in full, and in the few words that fit a narrow list."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from attrs import evolve

from sfrp_tui.core.system import Played
from sfrp_tui.core.text import counted, sentence
from sfrp_tui.core.view.board import Tone
from sfrp_tui.rules.sfrp.engine.fighter import actions, stats
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, profile_of
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.strike import Strike
from sfrp_tui.rules.sfrp.present import forecast

_COST = re.compile(r"^[^:.]*(Action|point|move)[^:.]*: ")
_IN_A_WORD = {
    "dodges": "dodged",
    "blocks": "blocked",
    "phases it": "phased",
    "is unharmed": "no effect",
    forecast.WASTED: "wasted",
    "is defeated": "defeats",
    "must answer": "",
}
_FATAL = ("deletes", "deletes + card", "defeats")


class Glance(NamedTuple):
    preview: str
    brief: str = ""
    tone: Tone = Tone.PLAIN


def told(outcome: Played[State]) -> str:
    return " ".join(map(sentence, outcome.lines))


def recounted(outcome: Played[State]) -> Glance:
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


def answered(before: State, old: Fighter, outcome: Played[State]) -> Glance:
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


def _costs(before: State, old: Fighter, outcome: Played[State]) -> Iterator[str]:
    after = outcome.state
    new = after[old.id]
    for guard in (guard for guard in old.guards if guard not in new.guards):
        yield f"{guard.name} {guard.hp} -> {(new.guard(guard.name) or evolve(guard, hp=0)).hp}"
    warp = "dodge" if old.virus else "Warp"
    for stat, noun in ((Stat.WARPS, warp), (Stat.UNDERSHIRTS, "Undershirt")):
        if spent := stats.left(before, old, stat) - stats.left(after, new, stat):
            yield f"spends {counted(spent, noun)}"
    if not outcome.recorded.startswith("take"):
        used = actions.actions_left(before, old) - actions.actions_left(after, new)
        yield from [f"spends {counted(used, 'Action')}"] * (used > 0)
    held, left = (sum(charge.count for charge in each.charges.values()) for each in (old, new))
    if left < held and "parry" not in outcome.recorded:
        yield "loses a charge"


def all_answered(before: State, outcome: Played[State]) -> Glance:
    """What a volley on several viruses comes to."""
    pairs = ((old, outcome.state[old.id]) for old in before.fighters)
    falls = [f"{old.name} {old.hp} -> {new.hp}" for old, new in pairs if old.hp != new.hp]
    return Glance(" · ".join(falls) or "no damage")


def _made(before: State, outcome: Played[State]) -> list[Strike]:
    """The new attack's hits on its first target. Nothing, for a support."""
    made = [s for s in outcome.state.pending if s.id >= before.next_id and s.kind != "support"]
    return [strike for strike in made if strike.target == made[0].target]


def _damage(made: Sequence[Strike]) -> str:
    return "+".join(str(strike.damage) for strike in made) + "%"


def as_it_stands(before: State, outcome: Played[State]) -> str:
    """An attack with today's boosts, and without the effects that it has lost."""
    if not (made := _made(before, outcome)):
        return ""
    damage = " ".join((_damage(made), *made[0].traits))
    return " · ".join(filter(None, (damage, effect_names(made[0].effects))))


def declared(before: State, outcome: Played[State]) -> Glance:
    state = outcome.state
    if not (made := _made(before, outcome)):
        return recounted(outcome)
    damage, effects = _damage(made), effect_names(made[0].effects)
    fates = [fate for fate in forecast.forecast(state) if fate.strike.id >= before.next_id]
    fatal = any(fate.result.startswith(("is deleted", "is defeated")) for fate in fates)
    futile = all(fate.result in (forecast.WASTED, "is unharmed") for fate in fates)
    return Glance(
        " · ".join(filter(None, (damage, forecast.describe(state, fates), effects))),
        " · ".join(filter(None, (damage, *_in_brief(fates), effects))),
        Tone.GOOD if fatal else Tone.ALERT if futile else Tone.PLAIN,
    )


def _in_brief(fates: Sequence[forecast.Fate]) -> Iterator[str]:
    """One target's fate without its name, or a count of each kind of fate. Then the Noise."""
    groups = groupby(fates, lambda fate: fate.strike.target)
    words = [_in_a_word([fate.result for fate in group]) for _, group in groups]
    if words[1:]:
        kinds = Counter("hits" if word.startswith("HP") else word for word in words if word)
        fatal_first = sorted(kinds, key=lambda kind: kind not in _FATAL)
        words = [_counting(kind, kinds[kind], alone=len(kinds) == 1) for kind in fatal_first]
    yield from words
    if noise := sum(fate.noise for fate in fates):
        yield f"Noise +{noise}%"


def _counting(kind: str, number: int, *, alone: bool) -> str:
    if kind == "hits" or kind in _FATAL:
        verb, plus, card = kind.partition(" + ")
        return f"{verb} {number}{plus}{card}"
    return kind if alone else f"{number} {kind}"


def _in_a_word(results: Sequence[str]) -> str:
    falls = [result.split() for result in results if " -> " in result]
    if deletion := next((each for each in results if each.startswith("is deleted")), ""):
        return "deletes" + " + card" * deletion.endswith("card")
    if falls and "is defeated" not in results:
        return f"HP {falls[0][0]} -> {falls[-1][2]}"
    last = "is defeated" if "is defeated" in results else results[-1]
    return _IN_A_WORD.get(last, last)
