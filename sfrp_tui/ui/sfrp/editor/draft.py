"""A file as it stands in the editor: its entries, its faults, and the way back from each change."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from textual.message import Message

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.files.table import Place, key_of
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import clean
from sfrp_tui.rules.sfrp.system import SYSTEM
from sfrp_tui.storage import documents
from sfrp_tui.storage.edited_file import EditedFile
from sfrp_tui.storage.editing import Address, TomlTable
from sfrp_tui.storage.typed_toml import read_pair
from sfrp_tui.storage.unsaved import Spare, Work, digest
from sfrp_tui.ui.sfrp.editor.forms import YES, EditorField
from sfrp_tui.ui.sfrp.editor.outline import OUTLINES, Page, Part, name_of, pages_of

_KEPT_BY_THE_TRACKER = "rewarded"
_ATTRIBUTES = {"collection": "cards", "viruses": "species"}
_TWICE = "The file gives this twice. Type it again, and only that will be kept."
_UNREAD = "The file's line for this could not be read. Type it again."
_UNKNOWN = "The tracker has no use for this. It stays in the file unless you empty it."


@frozen
class Remark:
    """A fault or a warning, at the field that it concerns."""

    message: str
    warning: bool = False
    address: Address = ()
    key: str = ""


class DraftChanged(Message):
    """By other means than typing."""


class FileDraft:
    def __init__(self, file: EditedFile) -> None:
        self.file, self.outline = file, OUTLINES[file.kind.name]
        self._earlier: list[TomlTable] = []
        self._later: list[TomlTable] = []
        self._typing_in: object = None
        self.start(file.saved)

    def start(self, root: TomlTable) -> None:
        """Begin from this, which there is no need to save."""
        self._untouched, self.base = root, self._digest_of_file()
        self._take(root)

    def _digest_of_file(self) -> str:
        return digest(self.file.saved.text.encode("utf-8", "replace"))

    @property
    def outdated(self) -> bool:
        """Whether it was brought back from an earlier run, and its file has changed since."""
        return bool(self.file.path) and self.base != self._digest_of_file()

    def keep_in(self, spare: Spare) -> None:
        if not self.changed:
            spare.discard()
            return
        title, path = self.name or f"a {self.outline.noun}", self.file.path
        origin = str(path.absolute()) if path else ""
        work = Work(SYSTEM.name, self.file.kind.name, title, origin, self.base)
        spare.keep(work, self.root.text.encode("utf-8", "replace"))

    @property
    def changed(self) -> bool:
        return self.root.text != self._untouched.text

    @property
    def name(self) -> str:
        return name_of(self.root)

    @property
    def faults(self) -> list[Remark]:
        return [remark for remark in self.remarks if not remark.warning]

    def _take(self, root: TomlTable) -> None:
        self.root, self.pages = root, pages_of(self.outline, root)
        document = documents.read_text(root.text, self.file.kind)
        self.value: Any = document.value
        self.remarks = [*dict.fromkeys(self._remarks(document.faults))]

    def _remarks(self, found: Sequence[documents.LocatedFault]) -> Iterator[Remark]:
        """In words for someone who sees fields, and not the file's lines."""
        retold: set[str] = set()
        entries = {page.address: page.entry for page in self.pages if page.form}
        for address, entry in entries.items():
            seen = set()
            for setting in (each for each in entry.settings if each.key):
                twice = setting.key in seen and not isinstance(setting.value, dict)
                if twice or setting.fault:
                    retold.add(setting.key)
                    yield Remark(_TWICE if twice else _UNREAD, False, address, key_of(setting.key))
                seen.add(setting.key)
        for fault, line in ((each.fault, each.line) for each in found):
            address, key = _split(fault.place)
            if line and not fault.place:  # A line that could not be read.
                if _key_on(self.root.text, line) not in retold:
                    yield Remark(fault.message, fault.warning)
            elif not key and address in entries and entries[address].get("name") is None:
                yield Remark("Give it a name.", False, address, "name")
            elif fault.place or not fault.warning:
                yield Remark(fault.message, fault.warning, address, key)

    def change(self, root: TomlTable, typing_in: object = None) -> None:
        """A run of changes to one field is undone as one."""
        if root == self.root:
            return
        if typing_in is None or typing_in != self._typing_in:
            self._earlier.append(self.root)
        self._later, self._typing_in = [], typing_in
        self._take(root)

    def step(self, *, back: bool) -> bool:
        """Undo or redo. Returns whether there was anything to."""
        source, other = (self._earlier, self._later) if back else (self._later, self._earlier)
        if not source:
            return False
        other.append(self.root)
        self._typing_in = None
        self._take(source.pop())
        return True

    def text_of(self, page: Page, field: EditorField) -> str:
        return field.shown(page.entry.get(field.key))

    def type(self, page: Page, field: EditorField, text: str) -> None:
        entry = self.root.at(page.address).put(field.key, field.value(text))
        self.change(self.root.with_entry(page.address, entry), (page.address, field.key))

    def fields(self, page: Page) -> list[EditorField]:
        """The page's fields that apply, and one for each key of the person's own."""
        if not page.form:
            return []
        entry = page.entry
        owner = self.root.at(page.address[:1]) if page.address[1:] else entry
        fields = [
            field
            for field in page.form
            if not field.only_if
            or entry.get(field.key) is not None
            or field.shown(owner.get(field.only_if)).lower() in (YES, "true", "on")
        ]
        if not page.address and page.form is not self.pages[0].form:
            return fields
        forms = [page.form] if page.address else self.outline.forms.values()
        parts = page.part.parts if page.part else self.outline.parts
        known = {_KEPT_BY_THE_TRACKER, *(field.key for form in forms for field in form)}
        known |= {part.key for part in parts if entry.rows(part.key) or not entry.get(part.key)}
        own = {key_of(key): clean(key) for key in entry.values if key_of(key) not in known}
        return fields + [EditorField(key, label, _UNKNOWN, "text") for key, label in own.items()]

    def remarks_on(self, page: Page) -> list[Remark]:
        here = [remark for remark in self.remarks if remark.address == page.address]
        keys = {field.key for field in self.fields(page)} if here else ()
        return [remark for remark in here if remark.key in keys]

    def read_whole(self, page: Page) -> bool:
        """Whether its subject lacks nothing that the page gives, the name aside."""
        return all(remark.warning or remark.key == "name" for remark in self.remarks_on(page))

    def subject(self, page: Page) -> object:
        """What the page's entry has been read as, or for a virus's attack, the virus."""
        if not page.address:
            return None
        key, index = page.address[0]
        read = getattr(self.value, _ATTRIBUTES.get(key, key), ())
        return read[index] if index < len(read) else None

    def names_in(self, *keys: str) -> list[str]:
        names = (name_of(row) for key in keys for row in self.root.rows(key))
        return [*dict.fromkeys(filter(None, names))]

    def add(
        self, part: Part, values: Mapping[str, Any] | TomlTable, under: Address = ()
    ) -> Address:
        parent = self.root.at(under)
        rows = parent.rows(part.key)
        if len(rows) >= limits.LIST_LENGTH:
            raise Impossible(f"A list holds at most {limits.LIST_LENGTH}. Remove one first.")
        entry = values if isinstance(values, TomlTable) else TomlTable.of(values)
        self.change(self.root.with_entry(under, parent.with_rows(part.key, [*rows, entry])))
        return (*under, (part.key, len(rows)))

    def remove(self, address: Address) -> None:
        under = address[:-1]
        self.change(self.root.with_entry(under, self.root.at(under).without(*address[-1])))

    def move(self, address: Address, by: int) -> Address:
        under, (key, index) = address[:-1], address[-1]
        parent = self.root.at(under)
        rows = parent.rows(key)
        goal = max(0, min(index + by, len(rows) - 1))
        rows.insert(goal, rows.pop(index))
        self.change(self.root.with_entry(under, parent.with_rows(key, rows)))
        return (*under, (key, goal))


def _key_on(text: str, line: int) -> str:
    with suppress(Unreadable, IndexError):
        return read_pair(text.split("\n")[line - 1].strip())[0][0]
    return ""


def _split(place: Place) -> tuple[Address, str]:
    """The entry that a fault is in, and its key there."""
    address: list[tuple[str, int]] = []
    while len(place) > 1 and isinstance(place[1], int):
        address.append((key_of(str(place[0])), place[1]))
        place = place[2:]
    return tuple(address), key_of(str(place[0])) if place else ""
