"""The checks that leave a unit worse off."""

from attrs import evolve

from sfrp_tui.rules.tactics.engine.checks.entry import (
    SUBJECT,
    Check,
    Result,
    afflicts,
    lacks,
    past,
    versus,
)
from sfrp_tui.rules.tactics.engine.ledger import Ledger, nothing
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.events import Did
from sfrp_tui.rules.tactics.model.state import Task
from sfrp_tui.rules.tactics.model.stats import FINGERS, THUMBS, Stat

_DROP_CHANCE = {"S": 10, "A": 15, "B": 20, "C": 25, "D": 30, "E": 35, "F": 40}


def _drop_chance(unit: Unit) -> int:
    fingers, thumbs = unit.fighter.fingers, unit.fighter.thumbs
    if (fingers, thumbs) == (FINGERS, THUMBS):
        return 100
    return _DROP_CHANCE[unit.weapon_grade] + 2 * fingers + 10 * thumbs


def _drop(play: Ledger, task: Task) -> None:
    unit = play.unit(task.subject)
    play.update(unit.id, weapon_at=unit.square)
    play.tell(Did.DROP_WEAPON, unit.id, squares=(unit.square,))
    if task.actor != unit.id:
        play.ask("Fear", unit.id, task.actor)


def _cut(digits: str, most: int, loss: Did) -> Result:
    def cut(play: Ledger, task: Task) -> None:
        fighter = play.fighter(task.subject)
        if not fighter.nicked:
            play.update(fighter.id, nicked=True)
            play.tell(Did.NICK, fighter.id)
            return
        lost = min(most, getattr(fighter, digits) + 1)
        play.update(fighter.id, nicked=False, **{digits: lost})
        play.tell(loss, fighter.id, number=lost)

    return cut


_cut_finger = _cut("fingers", FINGERS, Did.LOSE_FINGER)
_cut_thumb = _cut("thumbs", THUMBS, Did.LOSE_THUMB)


def _hurt_self(play: Ledger, task: Task) -> None:
    kept = (each for each in play.state.agenda if not each.strike or each.actor != task.subject)
    play.change(agenda=tuple(kept))
    play.lose(task.subject, "Charging")
    play.lose(task.subject, "Aiming")
    play.harm(task.subject, play.unit(task.subject).damage, "Confused")


def _seize_up(play: Ledger, task: Task) -> None:
    if task.subject == play.state.active:
        play.mark(lost=True)
        play.reconciled = ()  # A grip may have hung on it.


def _sleep_for(turns: int) -> Result:
    def sleep(play: Ledger, task: Task) -> None:
        if held := play.fighter(task.subject).held("Sleep"):
            play.hold(task.subject, evolve(held, turns=turns))

    return sleep


def _shatter(play: Ledger, task: Task) -> None:
    play.gain(task.subject, "Death")
    play.reward_kill(task.subject)


CHECKS = (
    Check(
        name="Hurt",
        question="Is {subject} Hurt?",
        text="After damage.",
        ruling="The stats are ours. It follows the damage of an attack, and no other.",
        opposed=versus(Stat.MIGHT, Stat.BRAWN),
        moot=past("Hurt"),
        results=afflicts("Hurt"),
    ),
    Check(
        name="Dizzy",
        question="Is {subject} Dizzy?",
        text="After a critical Normal hit, and in a combo.",
        ruling="The stats are ours.",
        opposed=versus(Stat.MIGHT, Stat.BRAWN),
        moot=past("Dizzy"),
        results=afflicts("Dizzy"),
    ),
    Check(
        name="Stun",
        question="Is {subject} stunned?",
        text="After melee damage.",
        opposed=versus(Stat.MIGHT, Stat.BRAWN),
        moot=past("Stun"),
        results=afflicts("Stun"),
    ),
    Check(
        name="Fear",
        question="Is {subject} Frightened?",
        text="After taking a critical hit or a Bloodlusted unit's hit, or dropping a weapon to a "
        "parry.",
        opposed=versus(Stat.WILLPOWER, Stat.WIT),
        moot=past("Frightened"),
        results=afflicts("Frightened"),
    ),
    Check(
        name="Bloodlust",
        question="Is {subject} Bloodlusted?",
        text="A 30% chance each turn above 70% fatigue, and on a critical hit.",
        ruling="It is the unit that takes the critical hit who checks.",
        opposed=((SUBJECT, Stat.BLOODLUST),),
        chance=lambda play, task: 30,
        moot=past("Bloodlusted"),
        results=afflicts("Bloodlusted"),
    ),
    Check(
        name="Weapon Drop",
        question="Does {subject} drop their weapon?",
        text="10% at grade S, and 5% more for each grade down to 40% at F. Each lost finger adds "
        "2% and each thumb 10%. With all of them lost it is certain.",
        ruling="The grade is the weapon's. All is 8 fingers and 2 thumbs.",
        chance=lambda play, task: _drop_chance(play.unit(task.subject)),
        moot=lambda play, task: play.unit(task.subject).weapon is None,
        results={"yes": _drop, "no": nothing},
    ),
    Check(
        name="Finger",
        question="Is {subject}'s hand cut?",
        text="Two successes cost a finger.",
        ruling="Nothing calls for it but `check finger`. The player says if it is a thumb.",
        opposed=versus(Stat.SPEED, Stat.SPEED),
        results={"yes": _cut_finger, "no": nothing, "thumb": _cut_thumb},
    ),
    Check(
        name="Shatter",
        question="Does {subject} shatter?",
        text="A Petrified unit that shatters dies at once.",
        ruling="There is no Dying Will.",
        opposed=versus(Stat.MIGHT, Stat.BRAWN),
        moot=lacks("Petrified"),
        results={"yes": _shatter, "no": nothing},
    ),
    Check(
        name="Fall",
        question="Does {subject} fall?",
        text="On crossing an oil tile, and every 3 turns while Oiled.",
        ruling="It is made once, where the move ends. A fall is a Knockdown.",
        opposed=((SUBJECT, Stat.FINESSE), (SUBJECT, Stat.FINESSE)),
        moot=past("Down"),
        results=afflicts("Knockdown"),
    ),
    Check(
        name="Confused",
        question="Does {subject} hurt themselves?",
        text="A Confused unit may hurt itself.",
        ruling="It takes the damage of its own weapon, and the action is lost.",
        opposed=((SUBJECT, Stat.SPEED), (SUBJECT, Stat.SPEED)),
        results={"yes": _hurt_self, "no": nothing},
    ),
    Check(
        name="Shock",
        question="Does {subject} seize up?",
        text="A Shocked unit has a 25% chance of no move or action.",
        chance=lambda play, task: 25,
        moot=lambda play, task: not play.unit(task.subject).able,
        results={"yes": _seize_up, "no": nothing},
    ),
    Check(
        name="Spread",
        question="Does the fire spread from {actor} to {subject}?",
        text="Burning can spread.",
        ruling="Each neighbour checks as the Burning unit's turn opens.",
        moot=past("Burning"),
        results=afflicts("Burning"),
    ),
    Check(
        name="Filthy",
        question="Does the oil leave {subject} Filthy?",
        text="An Oiled unit can become Filthy.",
        ruling="It checks once, on being Oiled.",
        moot=past("Filthy"),
        results=afflicts("Filthy"),
    ),
    Check(
        name="Sleep",
        question="How many turns does {subject} sleep?",
        text="A random number from 1 to 10.",
        moot=lacks("Sleep"),
        results={str(turns): _sleep_for(turns) for turns in range(1, 11)},
    ),
)
