"""The editor's table of actions, and its help."""

from operator import attrgetter
from typing import TYPE_CHECKING

from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.ui.sfrp.editor.outline import VIRUSES
from sfrp_tui.ui.widgets.actions import Action, Topic

if TYPE_CHECKING:
    from sfrp_tui.ui.sfrp.editor.screen import EditorScreen

_ENTRY, _IN_FORM = attrgetter("typist.page.address"), attrgetter("typist.field")
_REMARKS, _OPTIONS = attrgetter("draft.remarks"), attrgetter("options")
_UNREAD = attrgetter("exchange.unread")


def _for_the_forum(screen: "EditorScreen") -> bool:
    return VIRUSES not in screen.draft.outline.parts


def _is_strike(screen: "EditorScreen") -> bool:
    return isinstance(screen.draft.subject(screen.typist.page), Attack)


ACTIONS = (
    Action("save", "Save", "Write it to your folder.", "ctrl+s,f2", "Save"),
    Action("to_list", "Back to the list", "Leave the fields.", "escape", "List", when=_IN_FORM),
    Action(
        "close",
        "Close",
        "From the list. It asks about unsaved changes.",
        "escape",
        "Close",
        when=lambda screen: not screen.typist.field,
    ),
    Action("add", "Add", "A new attack, card, ability, status or virus.", "ctrl+n", "Add"),
    Action("choose", "List the choices", "All that the field takes.", "f4", when=_OPTIONS),
    Action(
        "faults",
        "Faults",
        "List them all, and go to one.",
        "f8",
        "Faults",
        when=_REMARKS,
        spare=True,
    ),
    Action(
        "import",
        "Import from the forum",
        "Paste a whole sheet or some entries.",
        "f3",
        "Import",
        spare=True,
        when=_for_the_forum,
    ),
    Action(
        "export",
        "Copy as BBCode",
        "All of it, ready to post.",
        "f6",
        "BBCode",
        spare=True,
        when=_for_the_forum,
    ),
    Action("export_entry", "Copy this entry as BBCode", "One attack or card.", when=_is_strike),
    Action("unread", "What the import could not read", "To type in by hand.", when=_UNREAD),
    Action("aside", "Price or preview", "An attack's ledger, or the sheet as it would post.", "f5"),
    Action(
        "workshop",
        "Attack workshop",
        "Rework this attack by the price list, or build a new one.",
        "f9",
        "Workshop",
        spare=True,
        when=attrgetter("draft.outline.forms"),
    ),
    Action("undo", "Undo", "Take back the last change.", "ctrl+z"),
    Action("redo", "Redo", "Make it again.", "ctrl+y"),
    Action("duplicate", "Duplicate", "Add a copy of this entry.", "ctrl+d", when=_ENTRY),
    Action("remove", "Remove", "Take out the entry chosen in the list.", "delete", when=_ENTRY),
    Action("shift(-1)", "Move up", "Put this entry earlier.", "shift+up", when=_ENTRY),
    Action("shift(1)", "Move down", "Put this entry later.", "shift+down", when=_ENTRY),
    Action("turn(-1)", "Previous page", "The one above in the list.", "pageup"),
    Action("turn(1)", "Next page", "The one below in the list.", "pagedown"),
    Action("save_copy", "Save as a copy", "Go on in a new file, and leave the old one."),
)

HELP = Topic(
    "The editor",
    "Choose a page in the list, press Enter, and type. A field left empty has the faint value "
    "that it shows. ✗ marks a fault, which keeps the file out of battles until it is put right, "
    "and ! marks a doubt. Saving never changes a battle that has begun.",
    (
        ("↑ ↓ Enter", "Go from field to field."),
        ("Tab", "Finish a level, trait or effect. Press it again for the next suggestion."),
        ("← → Space", "Change a field that holds one of a few choices."),
        ("2 cd", "Type an effect's number first, and Tab makes it [2-Turn CD]."),
        ("Ctrl+W, Ctrl+U", "Erase the word, or everything, before the cursor."),
    ),
)
