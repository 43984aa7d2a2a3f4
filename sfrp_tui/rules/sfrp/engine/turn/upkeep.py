"""The three moments at which time passes for a fighter: Open, Upkeep and Close."""

from attrs import evolve

from sfrp_tui.core.frozen import changed
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.fighter import abilities, cards, health, stats, terrain
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import conditions_on, statuses_on
from sfrp_tui.rules.sfrp.engine.fighter.reach import CLOSE_TURNS
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.status import Status
from sfrp_tui.rules.sfrp.engine.play import Play, without
from sfrp_tui.rules.sfrp.engine.timers import afflictions, charges, cooldowns
from sfrp_tui.rules.sfrp.model.fighter import Affliction, Tally
from sfrp_tui.rules.sfrp.model.modifier import Stat

_EMPTY_TALLY = Tally()


def open_turn(play: Play, who: int) -> None:
    """Refill what comes back each turn. Whatever was new in the last post now counts."""
    fighter = play[who]
    turn = fighter.turn + 1
    play.update(
        who,
        turn=turn,
        tally=_EMPTY_TALLY,
        statuses=tuple(map(_opened, fighter.statuses)),
        augments=tuple(evolve(each, new=each.early, early=False) for each in fighter.augments),
        ground=evolve(fighter.ground, new=False) if fighter.ground.new else fighter.ground,
        # One that ends now is kept, for a guest's word on last turn's attack.
        natural_cooldowns={
            name: end for name, end in fighter.natural_cooldowns.items() if end >= turn
        },
        rebounds=tuple(evolve(each, due=True) for each in fighter.rebounds),
    )
    new_custom = cards.custom_of(play.state, play[who])[1] == 1
    refill = "never" if fighter.virus else play.state.house.warps_refill
    if Stat.WARPS in fighter.spent and (refill == "turn" or (refill == "custom" and new_custom)):
        play.update(who, spent=without(fighter.spent, Stat.WARPS))
    abilities.refill(play, who, ("turn", "custom") if new_custom else ("turn",))
    if new_custom:
        cards.new_hand(play, who)


def _opened(status: Affliction) -> Affliction:
    if status.early:
        return evolve(status, early=False)
    return changed(status, {"new": False, "new_stacks": 0, "sealed": False})


def upkeep(play: Play, who: int) -> None:
    """The end of a Response. Damage comes before healing, so it can defeat."""
    for step in _UPKEEP:
        if play[who].standing:
            step(play, who)


def _end_phase(play: Play, who: int) -> None:
    if play[who].phase and not play.state.house.phase_outlasts_turn:
        play.update(who, phase=())


def _recur(play: Play, who: int) -> None:
    for condition in conditions_on(play.state, play[who]):
        condition.recur(play, who)


def _harm(play: Play, who: int) -> None:
    for condition in conditions_on(play.state, play[who]):
        if isinstance(condition, Status):
            afflictions.hurt(play, who, condition)
        condition.harm(play, who)


def _mend(play: Play, who: int) -> None:
    fighter = play[who]
    if regen := stats.value(play.state, fighter, Stat.REGEN):
        health.regenerate(play, who, regen, "Natural Regen")
    for condition in conditions_on(play.state, fighter):
        condition.mend(play, who)


def _tick_statuses(play: Play, who: int) -> None:
    state, fighter = play.state, play[who]
    if not fighter.statuses:
        return
    pausing = [
        c for c in conditions_on(state, fighter) if Bar.STATUS_TIMERS in c.barred(state, fighter)
    ]
    for status in statuses_on(state, fighter):
        own = fighter.status(status.name)
        if own and status.timed and not own.new:
            if pause := next((each for each in pausing if each is not status), None):
                play.tell(events.StatusPaused(who, own, pause.title))
            else:
                status.shorten(play, who, 1)


def _tick_augments(play: Play, who: int) -> None:
    kept = []
    for augment in play[who].augments:
        if augment.new or not augment.turns:
            kept.append(augment)
        elif augment.turns > 1:
            kept.append(evolve(augment, turns=augment.turns - 1))
        else:
            play.tell(events.AugmentEnded(who, augment))
    if play[who].augments:
        play.update(who, augments=tuple(kept))


_UPKEEP = (
    _end_phase,
    terrain.land_shoves,
    _recur,
    _harm,
    _mend,
    _tick_statuses,
    _tick_augments,
    abilities.tick_forms,
    terrain.tick,
)


def close_turn(play: Play, who: int) -> None:
    charges.drop_overdue(play, who)
    cooldowns.tick(play, who)
    for condition in conditions_on(play.state, play[who]):
        condition.on_close(play, who)
    fighter = play[who]
    near = (enemy.id for enemy in play.state.enemies(fighter) if enemy.panel == fighter.panel)
    # A Rebound that was not used breaks its run of turns.
    rebounds = (each for each in fighter.rebounds if not each.due)
    older = (evolve(each, turns=each.turns - 1) for each in rebounds)
    play.update(
        who,
        beside=tuple(i for i in near for _ in range(min(CLOSE_TURNS, fighter.beside.count(i) + 1))),
        rebounds=tuple(each for each in older if each.turns >= 0),
        may_chase=(),
        may_slot=False,
        free_move=False,
    )
