"""What a volley will do, found by really playing out its targets' Response."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import frozen

from sfrp_tui.rules.sfrp.engine.attack import answering, evading, landing
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.play import trial
from sfrp_tui.rules.sfrp.engine.turn import stages
from sfrp_tui.rules.sfrp.horde import payouts, tactics
from sfrp_tui.rules.sfrp.model.state import HORDE, State
from sfrp_tui.rules.sfrp.model.strike import Strike
from sfrp_tui.rules.sfrp.present.wording import heading

WASTED = "falls to an earlier attack"


@frozen
class Fate:
    strike: Strike
    result: str  # What the target does or comes to: "dodges", "93 -> 86".
    noise: int = 0


def forecast(state: State, *, party: bool = False) -> list[Fate]:
    """The fate of each of the poster's attacks, if warriors take theirs and viruses do as usual.

    With `party`, that of every other attack on a virus too.
    """
    own = [
        strike
        for strike in state.pending
        if strike.attacker == state.poster or (party and state[strike.target].virus)
    ]
    posters = dict.fromkeys(HORDE if state[s.target].virus else s.target for s in own)
    fates = {fate.strike.id: fate for poster in posters for fate in _response(state, poster)}
    return [fates.get(strike.id, Fate(strike, WASTED)) for strike in own]


def _response(state: State, poster: int) -> Iterator[Fate]:
    play = trial(state)
    stages.begin_post(play, poster)
    while queue := play.state.to_answer():
        before, strike = play.state, queue[0]
        dodging = poster == HORDE and tactics.will_dodge(before, strike)
        told = len(play.lines)
        if answering.absorb(play):
            result = "phases it"
        else:
            (evading.dodge if dodging else answering.take)(play)
            result = _result(before, play.state, strike, play.lines[told:])
        left = {each.id for each in play.state.pending}
        noise = play.state.thread.noise - before.thread.noise
        for each in queue:
            if each.id not in left and (each.action, each.target) == (strike.action, strike.target):
                yield Fate(each, result, noise if each is strike else 0)


def _result(before: State, after: State, strike: Strike, lines: Sequence[str]) -> str:
    old, new = before[strike.target], after[strike.target]
    if new.virus and not new.standing:
        card = payouts.drops_card(new.virus)
        return "is deleted" + " exactly" * new.virus.exact + ", drops its card" * card
    if not new.standing:
        return "is defeated"
    if old.hp == new.hp:
        named = heading(strike, landing.named_attacker(before, strike))
        said = lines[0].rpartition(f"{named}: ")[2]
        for start, word in (
            ("evaded", "dodges"),
            ("blocked", "blocks"),
            ("no effect", "is unharmed"),
            ("received", "receives it"),
        ):
            if said.startswith(start):
                return word
    if not new.hp_known:
        return "must answer"
    if old.virus and new.virus:
        held = new.virus.triggered > old.virus.triggered
    else:
        held = stats.undershirts(after, new) < stats.undershirts(before, old)
    return f"{old.hp} -> {new.hp}" + (" (Undershirt)" if held else "")


def describe(state: State, fates: Sequence[Fate]) -> str:
    """The fates by target. A chain's falls in HP read as one."""
    texts = []
    for target, group in groupby(fates, lambda fate: fate.strike.target):
        own = [*group]
        results = re.sub(r" -> \d+, \d+(?= ->)", "", ", ".join(fate.result for fate in own))
        noise = sum(fate.noise for fate in own)
        texts.append(f"{state[target].name} {results}" + f", Noise +{noise}%" * bool(noise))
    return "; ".join(texts)
