"""What a volley will do, found by playing out its targets' Response, and how sure that is."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import evolve

from sfrp_tui.core.errors import Problem
from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.commands import table
from sfrp_tui.rules.sfrp.commands.abilities import Revert
from sfrp_tui.rules.sfrp.commands.attacks import UseAttack
from sfrp_tui.rules.sfrp.commands.base import Action
from sfrp_tui.rules.sfrp.commands.preparing import AddCharge
from sfrp_tui.rules.sfrp.commands.responses import Block, Dodge, Parry, Take
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import answering, evading
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn import stages
from sfrp_tui.rules.sfrp.horde import tactics
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import HORDE, State
from sfrp_tui.rules.sfrp.model.strike import Strike

# What a target can do for themselves, in the order that it is tried.
_MEANS: dict[type[Action], str] = {
    Dodge: "dodge",
    Block: "block",
    Parry: "parry",
    Take: "",
    UseAttack: "block",
    AddCharge: "block",
    Revert: "change form",
}
_MOST_TRIES = 60  # A menu waits for them. Past this, a defeat is not called sure.
_SOME_WAY = ("find an answer",)


@frozen
class Fate:
    """What becomes of one strike, if a virus does as usual and anyone else takes everything."""

    strike: Strike
    answer: type[events.Answered]  # `TargetGone` if its target has fallen by then.
    before: Fighter
    after: Fighter
    undershirt: bool = False
    noise: int = 0


@frozen
class Forecast:
    """The fates of some strikes on one target, and what those rest on."""

    fates: tuple[Fate, ...]
    chooses: bool  # The target may answer otherwise.
    ways_out: tuple[str, ...]  # What may save them from a fall.
    unknown: tuple[str, ...]  # A guest's numbers that it needs, and does without.
    may_shift: bool  # An ally's attack may yet draw the virus's dodges.
    wasted: bool  # The target is sure to fall without these strikes.

    @property
    def target(self) -> Fighter:
        """As they are left."""
        return self.fates[-1].after

    @property
    def doomed(self) -> bool:
        return not (self.target.standing or self.ways_out)


def fates_of(state: State, strikes: Sequence[Strike]) -> list[Fate]:
    plays = {_poster(state[strike.target]): Play(state) for strike in strikes}
    found = {f.strike.id: f for poster, play in plays.items() for f in _response(play, poster)}
    left = ((s, plays[_poster(state[s.target])][s.target]) for s in strikes)
    return [found.get(s.id) or Fate(s, events.TargetGone, target, target) for s, target in left]


def forecasts(state: State, fates: Sequence[Fate]) -> list[Forecast]:
    by_target = groupby(fates, lambda fate: fate.strike.target)
    return [_forecast(state, state[who], tuple(own)) for who, own in by_target]


def of_new_strikes(before: State, after: State) -> list[Forecast]:
    """One that comes too late still counts, if it draws the answer that would have saved them."""
    found = forecasts(after, fates_of(after, [s for s in after.pending if s.id >= before.next_id]))
    late = {f.target.id for f in found if f.doomed and f.fates[0].answer is events.TargetGone}
    earlier = fates_of(before, [strike for strike in before.pending if strike.target in late])
    lost = {each.target.id for each in forecasts(before, earlier) if each.doomed}
    return [evolve(each, wasted=each.target.id in lost) for each in found]


def _poster(fighter: Fighter) -> int:
    return HORDE if fighter.virus else fighter.id


def _response(play: Play, poster: int) -> Iterator[Fate]:
    as_usual = poster == HORDE and play.state.thread.auto
    stages.begin_post(play, poster)
    while queue := play.state.to_answer():
        before, who = play.state, queue[0].target
        play.told.clear()
        if not answering.absorb(play):
            dodging = as_usual and tactics.will_dodge(before, queue[0])
            (evading.dodge if dodging else answering.take)(play)
        outcome, noise = play.outcome(), play.state.thread.noise - before.thread.noise
        hits = outcome.events(events.Struck) + outcome.events(events.UndershirtHeld)
        held = any(hit.hp.undershirt for hit in hits)
        for event in outcome.events(events.Answered):
            if not isinstance(event, events.TargetGone):
                yield Fate(event.strike, type(event), before[who], play[who], held, noise)
                noise = 0


def _forecast(state: State, target: Fighter, fates: tuple[Fate, ...]) -> Forecast:
    left, chooses = fates[-1].after, not (target.virus and state.thread.auto)
    needed = {Stat.DEFENSE: "Defense"} | ({} if left.standing else {Stat.UNDERSHIRTS: "Undershirt"})
    guest = state.is_guest(target)
    to_post = any(each.id > state.poster for each in state.enemies(target))
    return Forecast(
        fates,
        chooses,
        ways_out=_ways_out(state, target) if chooses and not left.standing else (),
        unknown=tuple(name for stat, name in needed.items() if guest and stat not in target.base),
        may_shift=not chooses and to_post and stats.value(state, target, Stat.WARPS) > 0,
        wasted=not chooses and fates[0].answer is events.TargetGone,
    )


def _ways_out(state: State, target: Fighter) -> tuple[str, ...]:
    """Cards are a secret, so any card may be one. So may any ally, who could yet be freed."""
    if state.is_guest(target):
        return _SOME_WAY
    play = Play(evolve(state, pending=tuple(s for s in state.pending if s.target == target.id)))
    stages.begin_post(play, _poster(target))
    answering.pass_through_phase(play)
    cards = ("play a card",) if play[target.id].hand or play[target.id].may_slot else ()
    allies = ("have an ally intercept",) if state.allies(target) else ()
    play.update(target.id, hand=(), may_slot=False)
    for tried, means in enumerate(_survivals(play.state, target.id, ())):
        if means is not None or tried == _MOST_TRIES:
            own = dict.fromkeys(filter(None, means or ()))
            return (*own, *cards, *allies) or _SOME_WAY
    return (*cards, *allies)


def _survivals(state: State, who: int, means: tuple[str, ...]) -> Iterator[tuple[str, ...] | None]:
    """The means of each Response that leaves them standing, and None for each answer tried."""
    if not state.to_answer():
        yield means
        return
    # What a parry's effects leave open does not change its strength.
    answers = {a.spec.attack if isinstance(a, Parry) else a: a for a in table.candidates(state)}
    for kind, name in _MEANS.items():
        for action in (each for each in answers.values() if isinstance(each, kind)):
            yield None
            play = Play(state)
            try:
                table.perform(play, action)
            except Problem:
                continue
            if play[who].standing:
                yield from _survivals(play.state, who, (*means, name))
