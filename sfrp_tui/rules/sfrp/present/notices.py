"""What stands beside the panes: the Noise, what is due, and the rewards so far."""

from collections.abc import Iterator

from sfrp_tui.core.view.board import Meter, Row, Tone
from sfrp_tui.rules.sfrp.engine.fighter import abilities
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import conditions_on
from sfrp_tui.rules.sfrp.engine.hooks.scene import scene_of
from sfrp_tui.rules.sfrp.engine.timers import charges
from sfrp_tui.rules.sfrp.horde import payouts
from sfrp_tui.rules.sfrp.horde.noise import THRESHOLDS, reached, viruses
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import Reward, Stage, State
from sfrp_tui.rules.sfrp.present import standing

_NOISE_MOST = 1000


def noise_gauge(state: State) -> Meter:
    noise = state.thread.noise
    coming = next((each for each in THRESHOLDS if each.level > noise), None)
    note = f"next at {coming.level}%: {coming.brief}" if coming else "every effect is on"
    return Meter("Noise", noise, coming.level if coming else max(noise, _NOISE_MOST), note=note)


def notices(state: State) -> tuple[Row, ...]:
    """The most pressing first, as a small screen may cut the rest."""
    return (*_result(state), *_reminders(state), *_tally(state), *_species_abilities(state))


def _result(state: State) -> Iterator[Row]:
    if state.stage is Stage.OVER and not state.thread.left:
        yield Row("Result", standing.ending(state), Tone.ALERT)
    if waiting := standing.rewards_wait(state):
        yield Row("Rewards", waiting, Tone.ALERT)


def _tally(state: State) -> Iterator[Row]:
    if state.setup.kind != "horde":
        return
    if active := reached(state):
        yield Row("Noise", "; ".join(each.brief for each in active), Tone.BAD)
    paid = Reward.total(scene_of(state).rewards(state, state[0]))
    due = [] if state.thread.cleared or state.stage is Stage.OVER else payouts.earned_so_far(state)
    parts = [str(paid)] if state.thread.rewards else []
    parts += [f"{Reward.total(due)} once the wave is cleared"] if due else []
    if parts:
        yield Row("Rewards", ", and ".join(parts), Tone.GOOD)


def _reminders(state: State) -> Iterator[Row]:
    """What the poster must not forget."""
    for fighter in state.posting() if state.stage is not Stage.OVER else ():
        if state.stage is not Stage.SUMMARY:
            yield from _due(state, fighter)
        for ability in abilities.reminders_due(state, fighter):
            yield Row("Reminder", ": ".join(filter(None, (ability.name, ability.text))))
        for condition in conditions_on(state, fighter):
            if text := condition.reminder(state, fighter):
                yield Row(condition.title, text, Tone.QUIET)


def _species_abilities(state: State) -> Iterator[Row]:
    if state.stage in (Stage.RESPONSE, Stage.ACTION):
        for name in dict.fromkeys(virus.species for _, virus in viruses(state)):
            if ability_text := state.species(name).ability:
                yield Row(name, ability_text, Tone.QUIET)


def _due(state: State, fighter: Fighter) -> Iterator[Row]:
    urgent = charges.must_go_next(state, fighter)
    for attack in charges.ready(state, fighter):
        if attack in urgent or attack in charges.overdue(state, fighter):
            when = "with your next Action" if attack in urgent else "this turn, or lose it"
            yield Row("Due", f"Release {attack.name} {when}.", Tone.ALERT, attack.card)
    if fighter.may_slot and not fighter.hand:
        yield Row("Due", "A new Custom: slot your cards this turn.", Tone.ALERT)
    for rebound in (each for each in fighter.rebounds if each.due):
        yield Row("Due", f"{rebound.attack} may Rebound this turn, for free.", Tone.ALERT)
    if fighter.free_move:
        yield Row("Due", "The ground gave way: you may change panel for free.", Tone.ALERT)
