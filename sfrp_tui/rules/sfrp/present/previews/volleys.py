"""A forecast in words. Whatever is not sure says what it rests on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from sfrp_tui.core.command.play import Outcome
from sfrp_tui.core.text import listed
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, profile_of
from sfrp_tui.rules.sfrp.horde import payouts
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.strike import Strike
from sfrp_tui.rules.sfrp.present.previews import forecast
from sfrp_tui.rules.sfrp.present.previews.forecast import Fate, Forecast
from sfrp_tui.rules.sfrp.present.previews.results import Preview, joined, recounted

# In full, and in brief.
_NO_HIT: dict[type[events.Answered], tuple[str, str]] = {
    events.Evaded: ("dodges", "dodged"),
    events.Blocked: ("blocks", "blocked"),
    events.Phased: ("phases it", "phased"),
    events.Unharmed: ("is unharmed", "no effect"),
    events.Received: ("receives it", "received"),
    events.TargetGone: ("falls to an earlier attack", "wasted"),
}
_WHATEVER_THEY_DO = (events.Blocked, events.Unharmed, events.Received)


def as_it_stands(before: State, outcome: Outcome[State]) -> Preview:
    """An attack with today's boosts, and without the effects that it has lost."""
    if not (made := _made(before, outcome.state)):
        return Preview("")
    return Preview(joined(" ".join((_damage(made), *made[0].traits)), _effects(made[0])))


def declared(before: State, outcome: Outcome[State], *, named: bool = True) -> Preview:
    if not (made := _made(before, outcome.state)):
        return recounted(before, outcome)
    found = forecast.of_new_strikes(before, outcome.state)
    damage, effects = _damage(made), _effects(made[0])
    fatal = any(each.doomed and not each.wasted for each in found)
    futile = all(each.wasted or each.fates[-1].answer is events.Unharmed for each in found)
    noise = sum(fate.noise for each in found for fate in each.fates)
    return Preview(
        joined(damage, _in_full(found, named=named or len(found) > 1), effects),
        joined(damage, _in_brief(found), f"Noise +{noise}%" if noise else "", effects),
        Tone.GOOD if fatal else Tone.ALERT if futile else Tone.PLAIN,
    )


def outlook(state: State, fates: Sequence[Fate]) -> Iterator[Row]:
    """A row for each attack that the poster has lined up."""
    mine = (fate for fate in fates if fate.strike.attacker == state.poster)
    for _, group in groupby(mine, lambda fate: fate.strike.action):
        own = [*group]
        name = own[0].strike.attack if own[1:] else own[0].strike.label
        found = forecast.forecasts(state, own)
        fatal = any(each.doomed and not each.wasted for each in found)
        yield Row("Your volley", f"{name}: {_in_full(found)}", Tone.GOOD if fatal else Tone.PLAIN)


def _made(before: State, after: State) -> list[Strike]:
    """The new attack's hits on its first target. Nothing, for a support."""
    made = [s for s in after.pending if s.id >= before.next_id and s.kind != "support"]
    return [strike for strike in made if strike.target == made[0].target]


def _damage(made: Sequence[Strike]) -> str:
    return "+".join(str(strike.damage) for strike in made) + "%"


def _effects(strike: Strike) -> str:
    effects = profile_of(strike.effects).effects
    return ", ".join(
        each.text if each.rule.name == OWN or each.text[:1].isdigit() else each.rule.name
        for each in effects
    )


def _in_full(found: Sequence[Forecast], *, named: bool = True) -> str:
    texts = []
    for each in found:
        noise = sum(fate.noise for fate in each.fates)
        text = ", ".join(_results(each)) + _proviso(each) + (f", Noise +{noise}%" if noise else "")
        if each.unknown and _proviso(each):
            text += f", with no {listed(each.unknown, 'or')}"
        elif each.ways_out:
            text += f", but may {listed(each.ways_out, 'or')}"
        texts.append(f"{each.target.name} {text}" if named else text)
    return "; ".join(texts)


def _results(found: Forecast) -> Iterator[str]:
    """A chain's hits read as one."""
    if found.wasted:
        yield _NO_HIT[events.TargetGone][0]
        return
    survived = (fate for fate in found.fates if fate.after.standing)
    for answer, group in groupby(survived, lambda fate: fate.answer):
        run = [*group]
        if answer in _NO_HIT:
            yield from (_NO_HIT[answer][0] for _ in run)
        elif found.target.hp_known:
            held = " (Undershirt)" if any(fate.undershirt for fate in run) else ""
            yield f"{run[0].before.hp} -> {run[-1].after.hp}{held}"
        else:
            yield "must answer"
    if not found.target.standing:
        virus = found.target.virus
        fall = "is deleted exactly" if virus and virus.exact else "is deleted"
        yield fall if virus else "is defeated"
        if _drops_card(found):
            yield "drops its card"


def _drops_card(found: Forecast) -> bool:
    virus = found.target.virus
    return bool(virus and not (found.target.standing or found.wasted) and payouts.drops_card(virus))


def _proviso(found: Forecast) -> str:
    exact = found.target.virus is not None and found.target.virus.exact
    if found.wasted or (found.doomed and not exact) or not found.target.hp_known:
        return ""
    if found.chooses:
        sure = all(fate.answer in _WHATEVER_THEY_DO for fate in found.fates)
        return "" if sure else " if taken"
    return " so far" if found.may_shift else ""


def _in_brief(found: Sequence[Forecast]) -> str:
    """One target's fate without its name, or a count of each kind of fate."""
    known = [each for each in found if not each.unknown or not each.target.standing]
    proviso = max((_proviso(each) for each in known if not each.unknown), default="")
    fatal_first = sorted(known, key=lambda each: each.target.standing or each.wasted)
    kinds = Counter((_in_a_word(f, alone=len(found) == 1), _drops_card(f)) for f in fatal_first)
    passive, words = {brief for _, brief in _NO_HIT.values()}, []
    for (word, card), number in kinds.items():
        if word in passive:
            words.append(word if number == len(found) else f"{number} {word}")
        elif word:
            words.append(word + (f" {number}" if found[1:] else "") + (" + card" if card else ""))
    return joined(*words) + proviso


def _in_a_word(found: Forecast, *, alone: bool) -> str:
    target, hits = found.target, [fate for fate in found.fates if fate.answer is events.Struck]
    if found.wasted:
        return _NO_HIT[events.TargetGone][1]
    if not target.standing:
        return "deletes" if target.virus else "may defeat" if found.unknown else "defeats"
    if not hits:
        return _NO_HIT[found.fates[-1].answer][1]
    if not target.hp_known:
        return ""
    if not alone:
        return "hits"
    return f"HP {target.hp}" if found.chooses else f"HP {hits[0].before.hp} -> {target.hp}"
