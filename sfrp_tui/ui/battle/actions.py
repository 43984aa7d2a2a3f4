"""The battle screen's table of actions, and its help."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from sfrp_tui.core.battle import history
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.text import listed
from sfrp_tui.ui.battle.copying import COPYING
from sfrp_tui.ui.widgets.actions import Action, Topic

if TYPE_CHECKING:
    from sfrp_tui.ui.battle.screen import BattleScreen


def is_finished(screen: "BattleScreen") -> bool:
    """An action with this condition is also a choice beside the Summary."""
    return screen.battle.standing.finished


def _takes_pastes(screen: "BattleScreen") -> bool:
    return screen.battle.system.takes_pastes(screen.battle.state)


def _has_posts(screen: "BattleScreen") -> bool:
    return bool(screen.battle.posts)


PASTE = Action(
    "paste_post",
    "Paste a post",
    "An opponent's whole post, story and all. You see what was found before it is taken in.",
    "ctrl+v",
    priority=True,
    when=_takes_pastes,
)

ACTIONS = (
    Action("undo", "Undo", "Take back the last step.", "ctrl+z", "Undo"),
    Action("redo", "Redo", "Do again what was undone.", "ctrl+y"),
    Action("history", "History", "Every step, corrections, and the log.", "f2", "History"),
    Action("back", "Back", "Clear the line, close a menu, or go home.", "escape", "Back"),
    Action("details", "Everyone in full", "All that the panes omit.", "f3", "Details", spare=True),
    Action("extras", "Overrides and more", "Change any number.", "f4", "Overrides", spare=True),
    Action("posts", "Earlier posts", "Copy one again.", "f5", "Posts", spare=True, when=_has_posts),
    PASTE,
    *COPYING,
    Action(
        "round", "The whole round", "This Summary joined to the ones before it.", when=is_finished
    ),
    Action("log", "The whole log", "Every step with its arithmetic, for a moderator."),
    Action("save_elsewhere", "Save elsewhere", "Go on with this battle in another file."),
    Action("home", "Home screen", "Leave this battle. It is saved after every step."),
)

_PLAYING = (
    ("1 to 9", "Make that choice. One marked ✗ says why not, and lets you do it anyway."),
    ("0", "End the post, or go on to the next one."),
    ("↑ ↓ Enter", "Move through the choices, and make one. The mouse does the same."),
    ("→", "Read the whole of the highlighted choice."),
    ("PgUp PgDn", "Scroll this post, or the Summary."),
    ("Tab", "Complete the command that you are typing."),
    ("Shift+↑", "Bring back an earlier command. Once you have typed its start, ↑ will do."),
    ("COMMAND # TEXT", "Add a note or a reason. It shows in the Summary."),
)


def help_topics(system: AnySystem) -> Iterator[Topic]:
    yield Topic(
        "Playing",
        f"Each post goes through {listed(stage.title() for stage in system.stages)}. The list on "
        "the left holds what you can do now, and what each choice would do. When the post is "
        "finished, copy its Summary into the thread. Every step is saved, and can be undone.",
        _PLAYING,
    )
    groups: dict[str, dict[str, str]] = {}
    for verb in system.verb_table.values():
        also = f" Also: {', '.join(verb.aliases)}." if verb.aliases else ""
        group = verb.group or ("Overrides" if verb.override else "")
        groups.setdefault(group, {})[verb.usage] = verb.help + also
    groups.setdefault("History", {}).update(history.HELP)
    for group, rows in groups.items():
        yield Topic(f"Commands: {group}" if group else "Commands", rows=tuple(rows.items()))
