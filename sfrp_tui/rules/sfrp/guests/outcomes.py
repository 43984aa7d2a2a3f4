"""Word of how an attack fared against someone whose post was written elsewhere."""

from collections.abc import Iterator
from contextlib import contextmanager

from attrs import evolve

from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import listed
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import landing, mitigation, parrying
from sfrp_tui.rules.sfrp.engine.events import Reason
from sfrp_tui.rules.sfrp.engine.fighter import terrain
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import statuses_on
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.hooks.status import Passing
from sfrp_tui.rules.sfrp.engine.play import Play, trial
from sfrp_tui.rules.sfrp.guests.aside import aside
from sfrp_tui.rules.sfrp.model.state import Stage, State
from sfrp_tui.rules.sfrp.model.strike import Strike

MISSES = ("missed", "dodged", "evaded", "blocked", "phased")
PARRIED = "parried"


def awaited(state: State, number: int) -> Strike:
    """An attack keeps its number while others are settled. A spent number counts from the top."""
    by_place = state.awaiting[number - 1 : number]
    if found := [strike for strike in state.awaiting if strike.number == number] or by_place:
        return found[0]
    if state.awaiting:
        names = listed((f"{each.number} for {each.label}" for each in state.awaiting), "or")
        raise Impossible(f"No attack {number} awaits an outcome.", f"Give {names}.")
    if any(state.is_guest(state[strike.target]) for strike in state.pending):
        raise Impossible(
            "Your attacks get their outcome once this post is left.",
            "Give `end`, then `next`.",
            brief="not posted yet",
        )
    raise Impossible("No attack awaits an outcome.", brief="none awaited")


def reckoned(state: State, strike: Strike) -> int:
    """The damage by all that is known of the target."""
    hit = Hit.of(strike)
    mitigation.work_out(trial(state), hit)
    return hit.sum.total


def hit(play: Play, strike: Strike, damage: int | None) -> None:
    """It hit, for the damage that its target gives, or else for what it comes to here."""
    with aside(play):
        _withdraw(play, strike)
        if strike.kind == "support":
            landing.receive(play, strike)
        else:
            blow = Hit.of(strike)
            mitigation.work_out(play, blow)
            if damage is not None:
                blow.add(damage - blow.sum.total, Reason.REPORTED)
            with _before_their_turn(play, strike.attacker):
                landing.wound(play, blow)
        _catch_up(play, strike.target)


@contextmanager
def _before_their_turn(play: Play, who: int) -> Iterator[None]:
    """What a hit gives its maker was given before the turn that they have since opened."""
    if not play.state.is_posting(play[who]):
        yield
        return
    play.update(who, turn=play[who].turn - 1)
    yield
    play.update(
        who,
        turn=play[who].turn + 1,
        statuses=tuple(evolve(each, early=False) for each in play[who].statuses),
        augments=tuple(evolve(each, early=False) for each in play[who].augments),
    )


def miss(play: Play, strike: Strike, how: str) -> None:
    with aside(play):
        _withdraw(play, strike)
        attacker = landing.named_attacker(play.state, strike)
        play.tell(events.Missed(strike.target, strike, attacker, how))
        if how == PARRIED:
            parrying.interrupt_chain(play, strike)
        _catch_up(play, strike.target)


def _withdraw(play: Play, strike: Strike) -> None:
    play.about = events.Faced(strike, play[strike.target].name, outgoing=True)
    play.change(awaiting=tuple(each for each in play.state.awaiting if each.id != strike.id))


def _catch_up(play: Play, who: int) -> None:
    """The target's post has passed already, so what waited for its end is done now."""
    if not play[who].standing:
        end_in_their_round(play, who)
    elif not any(strike.target == who for strike in play.state.awaiting):
        terrain.land_shoves(play, who)
        for status in statuses_on(play.state, play[who]):
            if isinstance(status, Passing):
                status.on_close(play, who)


def end_in_their_round(play: Play, who: int) -> None:
    """A fall that ends the battle came in the faller's post, and rewards count the rounds."""
    state = play.state
    decided = len({fighter.side for fighter in state.fighters if fighter.standing}) < 2
    if decided and not state.pending and state.stage is Stage.RESPONSE and state[who].turn:
        play.change(round=min(state.round, state[who].turn))
