"""The checks that get a unit back on its feet."""

from sfrp_tui.rules.tactics.engine.checks.entry import SUBJECT, Check, lacks
from sfrp_tui.rules.tactics.engine.ledger import Ledger, nothing
from sfrp_tui.rules.tactics.model.events import Rallied
from sfrp_tui.rules.tactics.model.state import Task
from sfrp_tui.rules.tactics.model.stats import Stat

_GRIT_AGAINST_WIT = ((SUBJECT, Stat.GRIT), (SUBJECT, Stat.WIT))


def _recovery_chance(play: Ledger, task: Task) -> int:
    held = play.fighter(task.subject).held("Defeated")
    return min(100, 5 + 5 * (held.age if held else 0))


def _beyond_recovery(play: Ledger, task: Task) -> bool:
    unit = play.unit(task.subject)
    return unit.has("KO") or not unit.has("Defeated")


def _stands(play: Ledger, task: Task) -> bool:
    return not play.unit(task.subject).fallen


def _rise(play: Ledger, who: int, check: str, fatigue: int, vigor: int) -> None:
    play.lose(who, "KO")
    play.lose(who, "Defeated")
    unit = play.unit(who)
    play.update(who, fatigue=fatigue, vigor=unit.sheet.vigor * vigor // 100)
    play.emit(Rallied(unit.name, check, fatigue, play.fighter(who).vigor))


def _second_wind(play: Ledger, task: Task) -> None:
    play.update(task.subject, second_wind=True)
    _rise(play, task.subject, task.name, fatigue=30, vigor=30)


def _no_second_wind(play: Ledger, task: Task) -> None:
    play.update(task.subject, second_wind=True)
    play.shift(task.subject, task.name, willpower=-100)


def _last_stand(play: Ledger, task: Task) -> None:
    play.update(task.subject, last_stand=True)
    _rise(play, task.subject, task.name, fatigue=99, vigor=100)
    play.gain(task.subject, "Hurt")


def _no_last_stand(play: Ledger, task: Task) -> None:
    play.update(task.subject, last_stand=True)
    play.gain(task.subject, "Dying Will")
    play.shift(task.subject, task.name, willpower=-100)
    play.reward_kill(task.subject)


CHECKS = (
    Check(
        name="Recover",
        question="Does {subject} get up?",
        text="A 50% chance each turn to end Down.",
        chance=lambda play, task: 50,
        moot=lambda play, task: lacks("Down")(play, task) or not _stands(play, task),
        results={"yes": lambda play, task: play.lose(task.subject, "Down"), "no": nothing},
    ),
    Check(
        name="Defeat Recover",
        question="Does {subject} rise from defeat?",
        text="The chance is 5%, and 5% more for each turn spent Defeated.",
        ruling="The first check, in the unit's next turn, is at 10%. It may then take that turn.",
        chance=_recovery_chance,
        moot=_beyond_recovery,
        results={"yes": lambda play, task: play.lose(task.subject, "Defeated"), "no": nothing},
    ),
    Check(
        name="Second Wind",
        question="Does {subject} find a Second Wind?",
        text="Once, at the first Defeat or KO, with 100% willpower. Success leaves 30% fatigue "
        "and vigor. Failure leaves no willpower.",
        ruling="Willpower is read before the blow lowers it. Success ends the Defeat or KO.",
        opposed=_GRIT_AGAINST_WIT,
        moot=_stands,
        results={"yes": _second_wind, "no": _no_second_wind},
    ),
    Check(
        name="Last Stand",
        question="Does {subject} make a Last Stand?",
        text="It follows a Second Wind check. Success ends Defeat or KO, with 99% fatigue, full "
        "vigor and Hurt. Failure leaves no willpower, and is Death after a Dying Will.",
        ruling="It is made once, at the next Defeat or KO after that check, passed or failed.",
        opposed=_GRIT_AGAINST_WIT,
        moot=_stands,
        results={"yes": _last_stand, "no": _no_last_stand},
    ),
)
