"""The history screen's table of actions, and its help."""

from operator import attrgetter

from sfrp_tui.ui.widgets.actions import Action, Topic

_STEP, _DRAFT, _RUNS = attrgetter("step"), attrgetter("draft"), attrgetter("runs")
_POSTS = attrgetter("session.battle.posts")

ON_A_STEP = (
    Action("replace", "Replace", "Put another command in this step's place.", "r", when=_STEP),
    Action("insert", "Insert", "Add a command before this step.", "i", when=_STEP),
    Action("delete", "Delete", "Take this step out.", "d,delete", when=_STEP),
)
AT_THE_START = (Action("setup", "Correct from the start", "Put a sheet or house rule right.", "s"),)

ACTIONS = (
    Action("back", "Back", "Return to the battle.", "escape,f2", "Back"),
    Action("correct", "Correct this step", "Replace, insert or delete.", "enter", "Correct"),
    *ON_A_STEP,
    *AT_THE_START,
    Action("review", "Apply the correction", "See first what it changes.", "a", when=_DRAFT),
    Action("forget", "Forget the correction", "Drop what is lined up.", "x", when=_DRAFT),
    Action("log", "The log for a moderator", "The whole fight, to copy.", "l", "Log"),
    Action("posts", "Summaries as posted", "Superseded ones too.", "p,f5", "Posts", when=_POSTS),
    Action("recover", "Recover steps", "Those you undid and left.", "v", "Recover", when=_RUNS),
    Action("details", "Everyone in full", "As after this step.", "f3", "Details", spare=True),
)

HELP = Topic(
    "History",
    "Move through the steps to see the battle as it stood after each. To put one right, replace "
    "it, delete it or insert another: the rest is played again, and you see what that changes "
    "before it is made. One undo takes a correction back.",
)
