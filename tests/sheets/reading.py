"""Reading a text as each kind of file."""

from sfrp_tui.rules.sfrp.system import SYSTEM
from sfrp_tui.storage import documents

SHEET, VIRUSES, CARDS = (
    next(kind for kind in SYSTEM.files if kind.name == name)
    for name in ("sheet", "viruses", "cards")
)


def sound(text, kind=SHEET):
    document = documents.read_text(text, kind)
    assert [*map(str, document.faults)] == []
    return document.value


def remarks(text, kind=SHEET):
    return [*map(str, documents.read_text(text, kind).faults)]
