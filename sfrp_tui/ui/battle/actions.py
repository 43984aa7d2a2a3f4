"""The battle screen's table of actions, those that join the rules' menu, and its help."""

from collections.abc import Iterator

from attrs import evolve

from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.text import listed
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.choices import Menu
from sfrp_tui.ui.copying import COPYING, Clipping
from sfrp_tui.ui.dialogs.help import Topic
from sfrp_tui.ui.screens import Action
from sfrp_tui.ui.widgets.menu import ScreenChoice

PASTE = Action(
    "paste_post",
    "Paste a post",
    "An opponent's whole post, story and all. You see what was found before it is taken in.",
    "ctrl+v",
    priority=True,
    when=lambda screen: screen.battle.system.takes_pastes(screen.battle.state),
)

ROUND = Action(
    "round",
    "The whole round",
    "This Summary joined to the ones before it.",
    when="battle.standing.finished",
)
LOG = Action("log", "The whole log", "Every step with its arithmetic, for a moderator.")
HOME = Action("home", "Home screen", "Leave this battle. It is saved after every step.")

ACTIONS = (
    Action("undo", "Undo", "Take back the last step.", "ctrl+z", "Undo"),
    Action("redo", "Redo", "Do again what was undone.", "ctrl+y"),
    Action("history", "History", "Every step, corrections, and the log.", "f2", "History"),
    Action("back", "Back", "Clear the line, close a menu, or go home.", "escape", "Back"),
    Action("details", "Everyone in full", "All that the panes omit.", "f3", "Details", spare=True),
    Action("extras", "Overrides and more", "Change any number.", "f4", "Overrides", spare=True),
    Action(
        "posts",
        "Earlier posts",
        "Copy one again, corrected or as it was posted.",
        "f5",
        "Posts",
        spare=True,
        when="battle.posts",
    ),
    PASTE,
    *COPYING,
    ROUND,
    LOG,
    Action("save_elsewhere", "Save elsewhere", "Go on with this battle in another file."),
    HOME,
)

_WHAT_TO_DO = Row("", "Copy the Summary, then paste it under your story.", Tone.QUIET)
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


def top_menu(battle: Battle, menu: Menu, clipping: Clipping | None) -> Menu:
    """Beside a Summary, copying comes first and its settings last."""
    if clipping:
        over = battle.standing.over
        further = map(_as_choice, (ROUND, LOG, HOME) if over else (ROUND,))
        choices = (clipping.copy_choice(), *menu.choices, *clipping.style_choices(), *further)
        title = menu.title if over else "Ready to post"
        return evolve(menu, title=title, choices=choices, notes=(*menu.notes, _WHAT_TO_DO))
    if battle.system.expects_paste(battle.state):
        paste = _as_choice(evolve(PASTE, label="Paste their post"))
        return evolve(menu, choices=(paste, *menu.choices))
    return menu


def _as_choice(action: Action) -> ScreenChoice:
    return ScreenChoice(action.label, preview=action.help, action=action.name, key=action.key)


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
