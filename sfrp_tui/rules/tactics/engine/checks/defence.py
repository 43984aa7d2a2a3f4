"""The checks between an attack and its damage."""

from attrs import evolve

from sfrp_tui.rules.tactics.engine import strikes
from sfrp_tui.rules.tactics.engine.attacks import COUNTER, type_of
from sfrp_tui.rules.tactics.engine.checks.entry import (
    ACTOR,
    SUBJECT,
    Check,
    Result,
    carry_on,
    strike_in,
    then,
    versus,
)
from sfrp_tui.rules.tactics.engine.ledger import Ledger, nothing
from sfrp_tui.rules.tactics.model.events import Did, Why
from sfrp_tui.rules.tactics.model.state import Task
from sfrp_tui.rules.tactics.model.stats import Stat


def _dodge_chance(play: Ledger, task: Task) -> int:
    return min(100, 33 + 2 * strikes.speed_lead(play, strike_in(task)))


def _dodged(times: int) -> Result:
    def dodge(play: Ledger, task: Task) -> None:
        strike, unit = strike_in(task), play.unit(task.subject)
        play.shift(unit.id, Why.DODGE, willpower=times * unit.amount("willpower"))
        if not strike.thrown:
            strikes.offer_counter(play, strike)
        elif strike.small and unit.able:
            play.ask_about(strike, "Catch")

    return dodge


def _blocked(play: Ledger, task: Task) -> None:
    play.sway(task.subject, task.actor, Why.BLOCK if strike_in(task).melee else Why.DEFLECT)


def _parried(play: Ledger, task: Task) -> None:
    play.shift(task.subject, Why.PARRY, fatigue=play.unit(task.subject).amount("parry_fatigue"))
    play.strain(task.subject, Why.PARRY)
    _turned_aside(play, task, Why.PARRY, 1)


def _turned_aside(play: Ledger, task: Task, how: Why = Why.PERFECT_PARRY, times: int = 2) -> None:
    play.sway(task.subject, task.actor, how, times)
    type_of(strike_in(task)).on_parry(play, strike_in(task))
    play.ask("Weapon Drop", task.actor, task.subject)


def _critical(play: Ledger, task: Task) -> None:
    strike = strike_in(task)
    strikes.land(play, strike if strike.missed else evolve(strike, critical="check"))


def _not_critical(play: Ledger, task: Task) -> None:
    strike = strike_in(task)
    if strike.missed:
        play.tell(Did.MISS, strike.target, strike.name)
    else:
        strikes.land(play, strike)


def _critical_hint(play: Ledger, task: Task) -> str:
    if strike_in(task).missed:
        return "It missed, but a critical still does plain damage."
    return f"Likelier at low willpower ({play.fighter(task.subject).willpower}%)."


def _cannot_counter(play: Ledger, task: Task) -> bool:
    return not strikes.can_react(play.unit(task.subject), play.unit(task.actor), COUNTER)


def _grip(play: Ledger, task: Task) -> None:
    if not play.unit(task.actor).grips(task.subject):
        play.lose(task.subject, "Gripped")
        play.gain(task.subject, "Gripped", task.actor)


def _break_free(play: Ledger, task: Task) -> None:
    play.tell(Did.BREAK_FREE, task.subject)
    if play.unit(task.actor).grips(task.subject):
        play.lose(task.subject, "Gripped")


def _no_opening(play: Ledger, task: Task) -> bool:
    over = play.unit(task.subject).fallen or not play.unit(task.actor).able
    return over or task.actor != play.state.active


def _open_up(play: Ledger, task: Task) -> None:
    play.mark(opening=task.subject)
    play.tell(Did.OPEN_UP, task.subject)


CHECKS = (
    Check(
        name="Dodge",
        question="Does {subject} dodge?",
        text="At equal Speed the defender has a 33% chance, and 2% more for each step faster. "
        "Failing leads to a Reflex check. A throw's speed is its Reflex plus the thrower's Might.",
        ruling="A slower defender goes straight to the Reflex check. Whatever denies the dodge "
        "denies the Reflex checks too. A perfect dodge wins twice the willpower.",
        opposed=versus(Stat.SPEED, Stat.SPEED),
        chance=_dodge_chance,
        results={"yes": _dodged(1), "no": carry_on(strikes.after_dodge), "perfect": _dodged(2)},
        in_attack=True,
    ),
    Check(
        name="Reflex",
        question="Does {subject} react in time?",
        text="Success leads to a second Reflex check. Otherwise the attack goes on.",
        opposed=versus(Stat.SPEED, Stat.FINESSE),
        results={"yes": then("Second Reflex"), "no": carry_on(strikes.guard)},
        in_attack=True,
    ),
    Check(
        name="Second Reflex",
        question="Does {subject} sidestep?",
        text="Success is a sidestep to behind the attacker. Failure is a narrow dodge: an injury "
        "and 5% damage.",
        ruling="To get behind, it needs a melee attack and a free tile that the defender may move "
        "to. It ends facing the attacker.",
        opposed=versus(Stat.SPEED, Stat.FINESSE),
        results={"yes": carry_on(strikes.sidestep), "no": carry_on(strikes.narrow_dodge)},
        in_attack=True,
    ),
    Check(
        name="Block",
        question="Does {subject} block?",
        text="A block, or a deflection, wins willpower from the attacker.",
        ruling="The stats are ours. It comes after the Reflex check and stops the whole attack. "
        "Blocking a ranged skill is a deflection.",
        opposed=versus(Stat.MIGHT, Stat.BRAWN),
        results={"yes": _blocked, "no": carry_on(strikes.after_block)},
        in_attack=True,
    ),
    Check(
        name="Parry",
        question="Does {subject} parry?",
        text="Weapon against weapon. A parry adds fatigue and weapon tension, unless it is "
        "perfect, and calls for a Weapon Drop check.",
        ruling="It comes after the Block check. It is the attacker who may drop their weapon. "
        "A perfect parry moves twice the willpower.",
        opposed=((SUBJECT, Stat.SPEED), (ACTOR, Stat.SPEED)),
        results={"yes": _parried, "no": then("Hit"), "perfect": _turned_aside},
        in_attack=True,
    ),
    Check(
        name="Hit",
        question="Does {actor} hit?",
        text="Speed is both accuracy and evasion. Luck can dodge even a sure hit.",
        opposed=versus(Stat.SPEED, Stat.SPEED),
        hint=lambda play, task: f"Luck {play.unit(task.subject).stat(Stat.LUCK)} may still dodge.",
        results={"yes": carry_on(strikes.hit), "no": carry_on(strikes.miss)},
        in_attack=True,
    ),
    Check(
        name="Critical Hit",
        question="Is it a critical hit?",
        text="Double damage. Luck helps both sides, and low willpower makes it likelier. After a "
        "failed Hit check it still does damage, if Might is above Brawn.",
        ruling="That damage is not doubled. The willpower is the defender's. A critical hit moves "
        "twice the willpower and weapon tension.",
        opposed=versus(Stat.LUCK, Stat.LUCK),
        hint=_critical_hint,
        results={"yes": _critical, "no": _not_critical},
        roller=ACTOR,
        in_attack=True,
    ),
    Check(
        name="Counter",
        question="Does {subject} counter?",
        text="After a dodge, a narrow dodge or a sidestep. Success is a free attack.",
        opposed=((SUBJECT, Stat.REFLEX), (ACTOR, Stat.SPEED)),
        moot=_cannot_counter,
        results={
            "yes": lambda play, task: strikes.react(play, task.subject, task.actor, COUNTER),
            "no": nothing,
        },
    ),
    Check(
        name="Witness",
        question="Does {subject} see it coming?",
        text="A back attack allows no dodge, sidestep, block or parry, but a defender who "
        "witnesses it makes a narrow dodge.",
        ruling="The stats are those of a Surprise check. A unit that cannot see or dodge has none.",
        opposed=((SUBJECT, Stat.WIT), (ACTOR, Stat.FINESSE)),
        results={"yes": carry_on(strikes.narrow_dodge), "no": then("Blindspot")},
        in_attack=True,
    ),
    Check(
        name="Weakspot",
        question="Does {actor} find the weakspot?",
        text="Made from the blindspot.",
        ruling="It follows a hit from behind. Success makes the hit critical.",
        opposed=versus(Stat.FINESSE, Stat.FINESSE),
        results={"yes": _critical, "no": then("Critical Hit")},
        in_attack=True,
    ),
    Check(
        name="Catch",
        question="Does {subject} catch it?",
        text="A small projectile that is dodged can be caught, which leaves the unit Catching.",
        ruling="The stats are those of a Counter check.",
        opposed=((SUBJECT, Stat.REFLEX), (ACTOR, Stat.SPEED)),
        results={"yes": lambda play, task: play.gain(task.subject, "Catching"), "no": nothing},
        in_attack=True,
    ),
    Check(
        name="Grapple",
        question="Does {actor} hold {subject}?",
        text="The target is Gripped, or breaks free.",
        opposed=versus(Stat.MIGHT, Stat.MIGHT),
        results={"yes": _grip, "no": _break_free},
    ),
    Check(
        name="Combo",
        question="Does {actor} start a combo?",
        text="After a Normal hit. A combo brings Hurt and Dizzy checks, then another Combo check "
        "while AP lasts. Running out of AP costs vigor.",
        ruling="The stats are ours. Success allows one Flurry attack, and those checks follow "
        "its hit.",
        opposed=versus(Stat.SPEED, Stat.SPEED),
        moot=_no_opening,
        results={"yes": _open_up, "no": nothing},
    ),
)
