"""The checks of noticing, and of rhetoric."""

from sfrp_tui.rules.tactics.engine import skills, strikes
from sfrp_tui.rules.tactics.engine.checks.entry import (
    ACTOR,
    SUBJECT,
    Check,
    afflicts,
    carry_on,
    lacks,
    past,
    then,
    versus,
)
from sfrp_tui.rules.tactics.engine.ledger import Ledger, nothing
from sfrp_tui.rules.tactics.model.events import Did, Why
from sfrp_tui.rules.tactics.model.state import Task
from sfrp_tui.rules.tactics.model.stats import Stat

_WIT_AGAINST_FINESSE = ((SUBJECT, Stat.WIT), (ACTOR, Stat.FINESSE))


def _reveal(play: Ledger, task: Task) -> None:
    play.lose(task.subject, "Hidden")


def _find(play: Ledger, task: Task) -> None:
    _reveal(play, task)
    play.ask("Search Surprise", task.subject, task.actor)


def _lose_sight(play: Ledger, task: Task) -> None:
    unit = play.unit(task.subject)
    if unit.has("Mid-Air") and task.actor not in unit.fighter.unseen_by:
        play.update(unit.id, unseen_by=(*unit.fighter.unseen_by, task.actor))
        play.tell(Did.VANISH, unit.id, others=(play.name(task.actor),))


def _scent(play: Ledger, task: Task) -> str:
    unit = play.unit(task.subject)
    reeks = "".join(f", {name}" for name in ("Filthy", "Oiled") if unit.has(name))
    return f"Odor {unit.stat(Stat.ODOR)}{reeks}."


def _track(play: Ledger, task: Task) -> None:
    fighter = play.fighter(task.subject)
    play.tell(Did.LEAVE_TRAIL, fighter.id, squares=fighter.trail or (fighter.square,))


def _rebuff(play: Ledger, task: Task) -> None:
    play.sway(task.subject, task.actor, Why.FAILED_RHETORIC)


CHECKS = (
    Check(
        name="Surprise",
        question="Is {subject} Surprised?",
        text="For an attack from the blindspot, and a throw that goes unnoticed.",
        ruling="Also for an attack from hiding or from an unseen jump.",
        opposed=_WIT_AGAINST_FINESSE,
        moot=past("Surprised"),
        results=afflicts("Surprised"),
    ),
    Check(
        name="Sight",
        question="Does {actor} see {subject}?",
        text="A jumping unit is invisible to those who fail.",
        ruling="They cannot target it. The check is also made when a Hidden unit moves into far "
        "or peripheral sight. Near sight reveals it without one.",
        opposed=((SUBJECT, Stat.FINESSE), (ACTOR, Stat.WIT)),
        moot=lambda play, task: lacks("Hidden")(play, task) and lacks("Mid-Air")(play, task),
        results={"yes": _reveal, "no": _lose_sight},
    ),
    Check(
        name="Hearing",
        question="Does {actor} hear {subject}?",
        text="Finesse against Hearing.",
        ruling="It is made when a Hidden unit's noise reaches an enemy's earshot, as the one moves "
        "or the other listens. Success ends the hiding.",
        opposed=((SUBJECT, Stat.FINESSE), (ACTOR, Stat.HEARING)),
        moot=lacks("Hidden"),
        results={"yes": _reveal, "no": nothing},
    ),
    Check(
        name="Search",
        question="Does {actor} find {subject}?",
        text="A scan for a Hidden unit. Success leads to a Surprise check.",
        opposed=versus(Stat.WIT, Stat.FINESSE),
        moot=lacks("Hidden"),
        results={"yes": _find, "no": nothing},
    ),
    Check(
        name="Search Surprise",
        question="Is {subject} Surprised?",
        text="The Surprise check after a search.",
        ruling="It is the unit that was found who may be Surprised.",
        opposed=versus(Stat.WIT, Stat.FINESSE),
        moot=past("Surprised"),
        results=afflicts("Surprised"),
    ),
    Check(
        name="Smell",
        question="Does {actor} smell {subject}?",
        text="Within 10x10 tiles. Filthy and Oiled help, and Wet hinders. Success reveals the "
        "enemy's movement path.",
        ruling="A unit with no odor cannot be smelt. The path is that of its last move.",
        opposed=versus(Stat.WIT, Stat.FINESSE),
        hint=_scent,
        results={"yes": _track, "no": nothing},
    ),
    Check(
        name="Notice",
        question="Does {subject} see it coming?",
        text="For a throw that is not dodged. If it is noticed, it hangs 1 tile short for 1 turn, "
        "and the defender may avoid it. If not, it is a critical hit.",
        ruling="It needs the thrower in sight. Failing that, the defender may hear the throw. "
        "It is avoided by ending the next turn on another tile.",
        opposed=_WIT_AGAINST_FINESSE,
        results={"yes": carry_on(strikes.hang), "no": carry_on(strikes.listen_for)},
        in_attack=True,
    ),
    Check(
        name="Throw Hearing",
        question="Does {subject} hear it coming?",
        text="The Hearing check that notices a throw.",
        ruling="It needs the thrower's noise to reach the defender, within earshot.",
        opposed=versus(Stat.FINESSE, Stat.HEARING),
        results={"yes": carry_on(strikes.hang), "no": carry_on(strikes.unnoticed)},
        in_attack=True,
    ),
    Check(
        name="Rhetoric Wit",
        question="Does {actor} outwit {subject}?",
        text="The first check of an Insult or a Charm. Failure costs the speaker willpower, and "
        "the target recovers some.",
        opposed=versus(Stat.WIT, Stat.WIT),
        results={"yes": then("Rhetoric Grit"), "no": _rebuff},
        in_attack=True,
    ),
    Check(
        name="Rhetoric Grit",
        question="Do the words get through to {subject}?",
        text="The second check. Success casts the rhetoric. Failure is as for the first.",
        opposed=versus(Stat.WIT, Stat.GRIT),
        results={"yes": carry_on(skills.arrive), "no": _rebuff},
        in_attack=True,
    ),
)
