"""The guided first duel: one post as Marlow, through the three stages to a copied Summary.

The guide keeps no place of its own. It reads the battle, so undo, a detour or a restart
cannot put it out of step.
"""

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.rules.sfrp.model.state import Stage, State
from sfrp_tui.storage.demos import Demo
from sfrp_tui.ui.systems import Lesson

_PUPIL, _POST = "Marlow", 2
_HOME = "Esc twice goes home, where you can start a battle of your own."

_DUEL = Demo(
    "guided",
    "Guided first duel",
    "Play one post on the real screen, with a guide at your side. A post has three stages:",
    "sfrp",
    "duel",
    ("Cinder", _PUPIL),
    commands=(f"attack Spark at {_PUPIL}", "end", "next"),
)
_STAGES = (
    ("Response", "Answer their attacks."),
    ("Action", "Make your own."),
    ("Summary", "Copy the numbers into your post."),
)


def is_lesson(battle: Battle) -> bool:
    names = tuple(fighter.name for fighter in battle.state.fighters)
    opening = tuple(step.line for step in battle.steps[: len(_DUEL.commands)])
    return (names, opening) == (_DUEL.sheets, _DUEL.commands)


def coach(battle: Battle) -> str:
    now = battle.standing
    if now.post > _POST + 1:  # After a word for one more post, the guide steps aside.
        return ""
    if now.over:
        return f"The duel is over already! Ctrl+Z takes a step back. {_HOME}"
    if now.post < _POST:
        return (
            f"You have gone back into {now.poster}'s opening post. Ctrl+Y goes forward again, "
            f"or press 0 until it is {_PUPIL}'s turn."
        )
    if now.post > _POST:
        return f"Every post goes the same way. F5 copies an earlier Summary, and F1 helps. {_HOME}"
    if now.finished:
        return _summary(battle)
    return _answering(battle.state) or _acting(battle)


def _answering(state: State) -> str:
    mine = [strike for strike in state.pending if strike.target == state.poster]
    if not mine:
        return ""
    return (
        f"1 of 3, Response. You are {_PUPIL}, and {mine[0].label} is coming at you. Each choice "
        "below shows what it would do. Press 1 to take the hit."
    )


def _acting(battle: Battle) -> str:
    state: State = battle.state
    if any(strike.attacker == state.poster for strike in state.pending):
        return (
            "2 of 3, Action. Your attack is on its way: Cinder answers it in her own post. Act "
            "again if you like, then press 0 to end your post."
        )
    if state.stage is Stage.ACTION and not _can_attack(battle):
        return "2 of 3, Action. Press 0 to end your post, or Ctrl+Z to take a step back."
    return (
        "Nothing is left to answer, so on to 2 of 3, Action. Each ● above is an Action to spend. "
        "Press the number beside Splash to attack."
    )


def _can_attack(battle: Battle) -> bool:
    splash = battle.system.parse(battle.state, "attack Splash")
    return not battle.system.offer(battle.state, "", splash).refusal


def _summary(battle: Battle) -> str:
    if any(posted.post == _POST and not posted.superseded for posted in battle.posts):
        return (
            "That is a whole post! On the forum, paste it under your story. Press 0 to play on "
            "as Cinder, or Esc twice to go home and start your own."
        )
    return (
        "3 of 3, Summary. The text on the right is what goes under your story in the thread. "
        "Press 1 to copy it."
    )


LESSON = Lesson(_DUEL, is_lesson, coach, _STAGES)
