"""The workshop's table of actions, and its help."""

from operator import attrgetter

from sfrp_tui.ui.widgets.actions import Action, Topic

_EFFECT, _STEPS = attrgetter("row.effect"), attrgetter("row.steps")
_USE = attrgetter("use")

ACTIONS = (
    Action("back", "Back", "Leave the workshop.", "escape", "Back"),
    Action(
        "add(False)", "Add an effect", "Each is listed with its price.", "e", "Effect", spare=True
    ),
    Action(
        "add(True)", "Add a drawback", "Each is listed with its worth.", "d", "Drawback", spare=True
    ),
    Action("remove", "Remove", "Take off the chosen effect.", "delete,backspace", when=_EFFECT),
    Action("step(-1)", "Previous value", "Of the chosen row.", "left", when=_STEPS),
    Action("step(1)", "Next value", "Of the chosen row.", "right", when=_STEPS),
    Action("baseline", "Baseline", "Compare the eight, and pick one.", "b"),
    Action("grade", "Class", "Standard, Signature or Giga."),
    Action("details", "Name and traits", "Also its weapon and description.", "n"),
    Action("character", "Character", "Take the figures from a sheet.", "w"),
    Action("figures", "Base damage and Prestige", "Also Max HP and Actions."),
    Action("copy", "Copy", "The attack as a forum entry, in BBCode.", "c,ctrl+c", "Copy"),
    Action("copy_ledger", "Copy with the ledger", "For staff to look over.", "l"),
    Action(
        "hand_over", "Use it", "Take the attack to the editor.", "s,ctrl+s", "Use it", when=_USE
    ),
    Action(
        "add_to_sheet",
        "Add it to a sheet",
        "Open one of your characters in the editor, with this attack added.",
        "s,ctrl+s",
        "To a sheet",
        when=lambda screen: not screen.use,
    ),
    Action(
        "open",
        "Open an attack",
        "Start from one of the character's.",
        "o",
        when=lambda screen: screen.bench.sheet.attacks and not screen.use,
    ),
    Action("clear", "Start again", "A bare attack, for the same character."),
    Action("undo", "Undo", "Take back the last change.", "ctrl+z", when=attrgetter("past")),
    Action("redo", "Redo", "Make it again.", "ctrl+y", when=attrgetter("future")),
    Action("scroll_ledger(-1)", "Ledger up", "When it is too long.", "pageup", priority=True),
    Action("scroll_ledger(1)", "Ledger down", "When it is too long.", "pagedown", priority=True),
)

HELP = Topic(
    "The attack workshop",
    "Pick a baseline, then add effects, which cost damage, and drawbacks, which earn it. Any "
    "cooldown or charge that an effect asks for is added for you. One that you add yourself is "
    "the attack's total: it goes first to what is owed, and only the rest earns damage. This is "
    "advice: staff approve attacks, and a battle uses the numbers on the sheet.",
    (
        ("Level", "One step on the damage ladder, where the Empty steps count too."),
        ("Full level", "The next named level, whatever Empty steps lie between."),
        ("CD", "Turns of cooldown. Three that are not owed earn a level."),
        ("Cap", "The most damage that the baseline can be raised to."),
    ),
)
