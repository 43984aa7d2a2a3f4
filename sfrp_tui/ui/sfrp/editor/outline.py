"""What each kind of file is made of, and its pages in the order that the list shows them."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import field

from sfrp_tui.core.files.plan import SHEET, FileKind
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import clean
from sfrp_tui.rules.sfrp.system import SYSTEM
from sfrp_tui.storage.editing import Address, TomlTable
from sfrp_tui.ui.sfrp.editor import forms
from sfrp_tui.ui.sfrp.editor.forms import Form


@frozen
class Part:
    """A list of like entries."""

    key: str
    noun: str
    heading: str
    form: Form
    help: str
    parts: tuple["Part", ...] = ()
    blank: Mapping[str, Any] = field(factory=lambda: {"name": ""})


@frozen
class Outline:
    noun: str
    parts: tuple[Part, ...]
    forms: Mapping[str, Form] = field(factory=dict)  # For the file's own keys, by title.


ATTACKS = Part("attacks", "attack", "Attacks", forms.ATTACK, "An attack, a defense or a support.")
CARDS = Part("cards", "card", "Folder", forms.CARD, "A battle card. Six are slotted each Custom.")
ABILITIES = Part(
    "abilities", "ability", "Abilities", forms.ABILITY, "A passive, a counter or a transformation."
)
STATUSES = Part("statuses", "status", "Own statuses", forms.STATUS, "One that the rulebook lacks.")
COLLECTION = Part("collection", "card", "Cards", forms.CARD, "A card to copy into folders.")
VIRUS_ATTACKS = tuple(
    Part(key, "attack", "", forms.VIRUS_ATTACK, "Another attack for this virus.")
    for key in ("attack", "attacks")
)
VIRUSES = Part(
    "viruses",
    "virus",
    "Viruses",
    forms.VIRUS,
    "A species, with its attack.",
    VIRUS_ATTACKS,
    {"name": "", "attack": {"name": "Attack"}},
)

KINDS: dict[str, FileKind[Any]] = {kind.name: kind for kind in SYSTEM.files}
OUTLINES = {
    SHEET: Outline(
        "character",
        (ATTACKS, CARDS, ABILITIES, STATUSES),
        {"Profile": forms.PROFILE, "Stats": forms.STATS, "Winnings": forms.WINNINGS},
    ),
    "cards": Outline("card collection", (COLLECTION,)),
    "viruses": Outline("virus file", (VIRUSES,)),
}


@frozen
class Page:
    """A row of the list. One without a form is where an entry is added."""

    title: str
    heading: str
    form: Form = ()
    address: Address = ()
    part: Part | None = None
    entry: TomlTable = field(factory=TomlTable)


def pages_of(outline: Outline, root: TomlTable) -> list[Page]:
    pages = [
        Page(title, outline.noun.title(), form, entry=root) for title, form in outline.forms.items()
    ]
    for part in outline.parts:
        pages += _entries(part, part.heading, root, ())
        pages.append(Page(f"New {part.noun}", part.heading, part=part))
    return pages


def _entries(part: Part, heading: str, parent: TomlTable, above: Address) -> Iterator[Page]:
    for index, entry in enumerate(parent.rows(part.key)):
        address = (*above, (part.key, index))
        yield Page(
            name_of(entry) or f"Unnamed {part.noun}", heading, part.form, address, part, entry
        )
        for inner in part.parts:
            yield from _entries(inner, heading, entry, address)


def name_of(entry: TomlTable) -> str:
    return clean(str(entry.get("name") or "")).strip()
