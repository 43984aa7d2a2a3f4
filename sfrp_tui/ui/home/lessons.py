"""A guided first battle. The default system keeps it as `tutor.LESSON` among its screens."""

import importlib
from collections.abc import Callable

from attrs import frozen

from sfrp_tui import rules
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.storage.demos import Demo


@frozen
class Lesson:
    demo: Demo  # Its title is given to the save.
    knows: Callable[[Battle], bool]  # Whether a battle is the lesson, under any title.
    coach: Callable[[Battle], str]
    stages: tuple[tuple[str, str], ...]  # Each stage of a post, in a few words.


def first_lesson() -> Lesson:
    lesson: Lesson = importlib.import_module(f"sfrp_tui.ui.{rules.DEFAULT}.tutor").LESSON
    return lesson
