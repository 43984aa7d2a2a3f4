"""The home screen's table of actions, and its help."""

from collections.abc import Iterator

from sfrp_tui.storage import folders
from sfrp_tui.ui.home.pages import place
from sfrp_tui.ui.home.shelf import MAIN, deed
from sfrp_tui.ui.widgets.actions import Action, Topic

ACTIONS = (
    deed(MAIN, "Open", "Resume, edit or start what is highlighted.", "enter"),
    Action("turn(1)", "Next section", "Battles, characters, demos and more.", "right,tab"),
    Action("turn(-1)", "Previous section", "The one to the left.", "left,shift+tab"),
    Action("new", "New battle", "Choose the fighters, and begin.", "n,N", "New battle"),
    Action(
        "character", "New character", "Make a character sheet on screen.", "c,C", "New character"
    ),
    Action("lesson", "Guided first duel", "Learn by playing one post.", "g,G"),
    Action("open_file", "Open a file", "A battle or a sheet from elsewhere.", "o,O"),
    deed("rename", "Rename", "Give the highlighted battle a name of your own.", "r,R"),
    deed("duplicate", "Duplicate", "Make a copy of the highlighted battle or file.", "d,D"),
    deed("archive", "Archive", "Put the highlighted battle away. Nothing is lost.", "a,A"),
    deed("fight", "Fight", "Set up a battle with the highlighted character.", "f,F"),
    deed(
        "delete",
        "Delete",
        "Remove a file or an archived battle. It asks first.",
        "delete,backspace",
    ),
    Action("locate", "Copy the location", "Of the highlighted file, or your folder.", "l,L"),
    Action("theme", "Theme", "Try other colours.", "t,T", "Theme", spare=True),
    Action("refresh", "Read my folder again", "After changing a file outside.", "f5"),
)

_MOVING = (
    ("↑ ↓", "Move through the list. The page beside it tells you more."),
    ("← → or 1 to 5", "Go to another section."),
    ("PgUp PgDn", "Scroll the page."),
    ("Paste", "An opponent's post, or a sheet from the forum. A file can be dragged in, too."),
    ("Mouse", "Click a section or a button. Click a row to see it, and again to open it."),
)


def help_topics() -> Iterator[Topic]:
    yield Topic(
        "Home",
        "Your battles wait here between posts, the last played first. Each is saved after every "
        "step, so you may quit at any time. If you are new, press G for a guided duel.",
        _MOVING,
    )
    yield Topic(
        "Your files",
        f"All that you make is kept in {place(folders.home())}. Each battle is one file there, "
        "which you can send to a moderator.",
    )
