"""A character's own counters and transformations."""

from collections.abc import Collection

from sfrp_tui.core.errors import Impossible
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.fighter import cards
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import abilities_on, switched_off
from sfrp_tui.rules.sfrp.engine.play import Play, without
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.sheet import Ability
from sfrp_tui.rules.sfrp.model.state import Stage, State


def count_of(fighter: Fighter, counter: Ability) -> int:
    return fighter.counters.get(counter.name, counter.counter)


def set_count(play: Play, who: int, counter: Ability, count: int) -> None:
    others = without(play[who].counters, counter.name)
    play.update(
        who, counters=others if count == counter.counter else {**others, counter.name: count}
    )


def require_count(play: Play, who: int, counter: Ability, amount: int) -> None:
    play.refuse_with(switched_off(play.state, play[who], counter.name))
    if (left := count_of(play[who], counter)) < amount:
        play.refuse(
            f"That takes {amount} {counter.name}, and {play[who].name} has {left}.",
            brief=f"takes {amount} {counter.name}, has {left}",
        )


def change_count(play: Play, who: int, counter: Ability, amount: int) -> None:
    """Spend from a counter, or with a positive amount, add to it."""
    before = count_of(play[who], counter)
    if amount < 0:
        require_count(play, who, counter, -amount)
    elif before + amount > counter.counter:
        play.refuse(
            f"{counter.name} holds at most {counter.counter}, and is at {before}.",
            brief=f"at most {counter.counter}",
        )
    set_count(play, who, counter, max(0, before + amount))
    play.tell(events.CounterChanged(who, counter.name, before, max(0, before + amount)))


def refill(play: Play, who: int, occasions: Collection[str]) -> None:
    for ability in play.sheet(who).abilities if play[who].counters else ():
        if ability.refill in occasions:
            set_count(play, who, ability, ability.counter)


def transform(play: Play, who: int, form: Ability) -> None:
    fighter = play[who]
    if form.name in fighter.forms:
        raise Impossible(f"{fighter.name} is already in {form.name}.", brief="already on")
    play.refuse_with(switched_off(play.state, fighter, form.name))
    play.update(who, forms={**fighter.forms, form.name: form.turns})
    play.tell(events.Transformed(who, form.name, form.turns))
    if form.counter:  # A transformation with a counter can be made that many times.
        change_count(play, who, form, -1)


def revert(play: Play, who: int, name: str) -> None:
    if name not in play[who].forms:
        raise Impossible(f"{play[who].name} is not in {name}.", brief="not on")
    play.update(who, forms=without(play[who].forms, name))
    play.tell(events.FormEnded(who, name))


def tick_forms(play: Play, who: int) -> None:
    for name, turns in play[who].forms.items():
        if turns == 1:
            revert(play, who, name)
        elif turns:
            play.update(who, forms={**play[who].forms, name: turns - 1})


def reminders_due(state: State, fighter: Fighter) -> list[Ability]:
    """A new wave counts as the start of both a battle and a Custom."""
    cues = {state.stage.value}
    # A Response with nothing to answer goes straight on to Actions, so both cues show.
    if state.stage is Stage.RESPONSE and not state.to_answer():
        cues.add(Stage.ACTION)
    fresh_wave = state.round == state.thread.first_round
    if fighter.turn == 1 or fresh_wave:
        cues.add("battle")
    if cards.custom_of(state, fighter)[1] == 1 or fresh_wave:
        cues.add("custom")
    return [ability for ability in abilities_on(state, fighter) if ability.remind in cues]
