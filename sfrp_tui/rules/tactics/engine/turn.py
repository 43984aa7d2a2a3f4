"""The opening and the close of a turn, and the steps that run without a question."""

from attrs import evolve

from sfrp_tui.kit.grid import distance
from sfrp_tui.kit.roster import ACTION, SUMMARY, Skipped
from sfrp_tui.rules.tactics.engine import skills, strikes
from sfrp_tui.rules.tactics.engine.attacks import BASIC
from sfrp_tui.rules.tactics.engine.checks import Result, carry_on, strike_in
from sfrp_tui.rules.tactics.engine.events import Did, Why
from sfrp_tui.rules.tactics.engine.ledger import Ledger
from sfrp_tui.rules.tactics.model.sheet import CALM_TURNS, MOST_AP
from sfrp_tui.rules.tactics.model.state import AP, UPKEEP, Act, Task, Turn

SKIP_VIGOR, SKIP_FATIGUE = 30, 15  # Percent.
BLOODLUST_FATIGUE = 70


def open_turn(play: Ledger) -> None:
    me = play.me
    play.change(turn=Turn())
    play.update(
        me.id,
        conditions=tuple(evolve(held, age=held.age + 1) for held in me.conditions),
        cooldowns={name: left - 1 for name, left in me.cooldowns.items() if left > 1},
        full_move=max(0, me.full_move - 1),
        din=0,
    )
    play.run_hooks(me.id, lambda rule: rule.upkeep)
    _count_down(play, me.id, opening=True)
    if play.me.fatigue > BLOODLUST_FATIGUE:
        play.ask("Bloodlust", me.id)
    # What a unit does by itself waits for the checks that say whether it can.
    play.asked.sort(key=lambda task: task.name in ("Lash Out", "Release"))
    play.ask("Open", me.id)


def _open(play: Ledger, task: Task) -> None:
    unit = play.poster
    if play.state.stage != UPKEEP:
        return
    if unit.forbidder(Act.ACT) and unit.forbidder(Act.MOVE):
        play.tell(Did.LOSE_TURN, unit.id, cause=unit.forbidder(Act.ACT))
        close_turn(play)
    else:
        play.change(stage=ACTION)


def rest(play: Ledger) -> None:
    """What skipping a turn is worth."""
    unit = play.poster
    play.emit(Skipped(unit.name))
    if unit.has_full_ap and play.state.turn.idle:
        vigor = unit.sheet.vigor * SKIP_VIGOR // 100
        play.shift(unit.id, Why.REST, vigor=vigor, fatigue=-SKIP_FATIGUE)
        play.run_hooks(unit.id, lambda rule: rule.on_skip)


def close_turn(play: Ledger) -> None:
    me = play.me
    due = [each for each in play.state.missiles if each.strike.target == me.id]
    for missile in due:
        play.change(missiles=tuple(each for each in play.state.missiles if each is not missile))
        if missile.aimed_at == me.square:
            play.ask("Arrive", me.id, strike=missile.strike)
        else:
            play.tell(Did.AVOID, me.id, missile.strike.name)
    play.run_hooks(me.id, lambda rule: rule.close)
    _count_down(play, me.id, opening=False)
    play.ask("Finish", me.id)


def _finish(play: Ledger, task: Task) -> None:
    me = play.me
    calm = min(CALM_TURNS, me.calm + 1)
    if play.state.is_default(AP):
        play.update(me.id, calm=calm, spent=0, pool=min(MOST_AP, me.pool + 1))
    else:
        play.update(me.id, calm=calm, spent=max(0, me.spent - 1))
    if me.calm >= CALM_TURNS and me.tension:
        play.shift(me.id, Why.CALM, tension=-100)
    play.change(stage=SUMMARY)


def _count_down(play: Ledger, who: int, *, opening: bool) -> None:
    """What began in a unit's own turn counts at its openings, and the rest at its closes."""
    for held in play.fighter(who).conditions:
        if not held.turns or held.own != opening or (opening and not held.age):
            continue
        if held.turns == 1:
            play.lose(who, held.name)
        else:
            play.hold(who, evolve(held, turns=held.turns - 1))
    if boosts := play.fighter(who).boosts:
        counted = (evolve(b, turns=b.turns - 1) if b.own == opening else b for b in boosts)
        play.update(who, boosts=tuple(boost for boost in counted if boost.turns))


def _lash_out(play: Ledger, task: Task) -> None:
    unit = play.unit(task.subject)
    near = [foe for foe in unit.foes() if strikes.can_react(unit, foe, BASIC)]
    if near:
        target = min(near, key=lambda foe: (foe.fallen, distance(unit.square, foe.square)))
        play.tell(Did.LASH_OUT, unit.id, others=(target.name,))
        strikes.react(play, unit.id, target.id, BASIC)


def _blindspot(play: Ledger, task: Task) -> None:
    play.ask_about(strike_in(task), "Surprise")
    play.ask_about(strike_in(task), "Hit")


def _arrive(play: Ledger, task: Task) -> None:
    strike, unit = strike_in(task), play.unit(task.subject)
    if cause := strikes.evasion(unit, strike):
        play.tell(Did.AVOID, unit.id, strike.name, cause=cause)
    elif exposed := strikes.exposure(play, strike):
        strikes.land(play, strikes.made_critical(play, strike, exposed))
    else:
        strikes.land(play, strike)


ATTACK_STEPS: dict[str, Result] = {
    "Strike": carry_on(strikes.begin),
    "Defend": carry_on(strikes.defend),
    "Blindspot": _blindspot,
    "Arrive": _arrive,
    "Release": carry_on(skills.release),
    "Effect": carry_on(skills.arrive),
}
STEPS: dict[str, Result] = ATTACK_STEPS | {
    "Open": _open,
    "Finish": _finish,
    "Lash Out": _lash_out,
    "Expire": lambda play, task: play.gain(task.subject, "Death"),
}
