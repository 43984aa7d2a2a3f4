"""A battle as the text of its save. What has not changed is not encoded again."""

import re
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from sfrp_tui.core import limits
from sfrp_tui.core.battle.battle import Battle, Doubt
from sfrp_tui.core.battle.journal import Amendment, Entry, Step
from sfrp_tui.core.battle.posts import Posted
from sfrp_tui.core.errors import Impossible
from sfrp_tui.storage import toml_text
from sfrp_tui.storage.converter import fields_of, is_record, unstructure
from sfrp_tui.storage.save_frame import Header, sealed
from sfrp_tui.storage.save_lines import post_text, step_text

T = TypeVar("T")

_PREFACE = b"# A battle saved by sfrp-tui. To play on: sfrp open FILE. To read it: sfrp log FILE.\n"
_STEPS, _POSTS, _CLOSE = b"steps = [\n", b"\n[posts]\nsummaries = [\n", b"]\n"
_TOP_TABLE = re.compile(rb"(?=\n\[\[?+(?:state\.)?+\w++\]\]?\n)")


class _Growing(Generic[T]):
    """The text of a tuple that mostly grows at its end."""

    def __init__(self, encode: Callable[[T], str]) -> None:
        self._encode = encode
        self._items: tuple[T, ...] = ()
        self._text = b""

    def remember(self, items: tuple[T, ...], text: bytes) -> None:
        self._items, self._text = items, text

    def text(self, items: tuple[T, ...]) -> bytes:
        if items[: len(self._items)] != self._items:
            self.remember((), b"")
        added = "".join(map(self._encode, items[len(self._items) :]))
        self.remember(items, self._text + added.encode())
        return self._text


class SaveWriter:
    def __init__(self) -> None:
        self._steps = _Growing(_step_line)
        self._tables = _Growing(_entry_tables)
        self._posts = _Growing(_post_line)
        # By place and identity. Each holds its value, so that no other can take the same id.
        self._known: dict[tuple[str, int], tuple[object, bytes]] = {}
        self._used: dict[tuple[str, int], tuple[object, bytes]] = {}

    def resume(self, battle: Battle, text: str) -> None:
        """Take up the text that this release wrote for this battle, to spare the first write."""
        setup, _, rest = text.encode().partition(b"\n[journal]\n")
        journal, _, rest = rest.partition(_POSTS)
        steps = b"\n" + journal.partition(_STEPS)[2]
        entries, setup = battle.journal.entries, setup[setup.find(b"\n[setup]\n") :]
        self._known["setup", id(battle.original_setup)] = battle.original_setup, setup
        self._steps.remember(entries, _until_close(steps))
        self._tables.remember(entries, steps.partition(b"\n" + _CLOSE)[2])
        posts = _until_close(b"\n" + rest)
        self._posts.remember(battle.posts, posts)
        self._resume_states(battle, rest[len(posts) :])

    def encode(self, battle: Battle, title: str = "") -> bytes:
        self._used = {}
        content = sealed(b"".join(self._parts(battle, title)))
        if len(content) > limits.SAVE_BYTES:
            raise Impossible("This battle is as large as a save can be. Start a new one.")
        self._known = self._used
        return content

    def _parts(self, battle: Battle, title: str) -> Iterator[bytes]:
        journal = battle.journal
        yield _PREFACE + toml_text.pairs(unstructure(Header.of(battle, title))).encode()
        yield self._table("setup", battle.original_setup)
        place: dict[str, Any] = {"cursor": journal.cursor, "tip": journal.tip}
        place |= {"next_id": journal.next_id, "edited_at": battle.edited_at}
        # Renaming an edited save seals it afresh, which must not pass for having checked it.
        place |= {"unchecked": True} if battle.doubt is Doubt.WHOLE else {}
        yield toml_text.table("journal", place).encode()
        yield from (_STEPS, self._steps.text(journal.entries), _CLOSE)
        yield self._tables.text(journal.entries)
        yield from (_POSTS, self._posts.text(battle.posts), _CLOSE)
        yield from self._states(battle)

    def _states(self, battle: Battle) -> Iterator[bytes]:
        for name, place, values in _saved_states(battle):
            plain, records = _sorted_out(values)
            tables = (self._table(key, item, repeated=many) for key, item, many in records)
            text = b"".join([toml_text.table("state", unstructure(plain)).encode(), *tables])
            if name:
                # Encoded as the current state is, so that the two share what they have in common.
                text = toml_text.table(name, place).encode() + _renamed(
                    text, "state", f"{name}.state"
                )
            yield text

    def _resume_states(self, battle: Battle, text: bytes) -> None:
        for name in "checkpoint", "waypoint":
            text = _renamed(text, f"{name}.state", "state")
        records = [each for *_, values in _saved_states(battle) for each in _sorted_out(values)[1]]
        tables = iter(_TOP_TABLE.split(text))
        for key, item, many in records:
            header = (f"\n[[{key}]]\n" if many else f"\n[{key}]\n").encode()
            if table := next((each for each in tables if each.startswith(header)), None):
                self._known[key, id(item)] = item, table

    def _table(self, name: str, value: object, *, repeated: bool = False) -> bytes:
        key = name, id(value)
        if key not in self._known:
            text = toml_text.table(name, unstructure(value), repeated=repeated)
            self._known[key] = value, text.encode()
        self._used[key] = self._known[key]
        return self._used[key][1]


def _saved_states(battle: Battle) -> Iterator[tuple[str, dict[str, int], dict[str, Any]]]:
    """Each state's name, place and fields, without its setup if that is the one before it."""
    states: list[tuple[str, dict[str, int], Any]] = []
    if point := battle.checkpoint:
        place = {"entry": point.entry, "steps": point.mark.steps}
        states.append(("checkpoint", place, point.mark.state))
    if mark := battle.waypoint:
        states.append(("waypoint", {"steps": mark.steps}, mark.state))
    written = battle.original_setup
    for name, place, state in [*states, ("", {}, battle.state)]:
        values = fields_of(state)
        if state.setup is written or state.setup == written:
            values.pop("setup", None)
        written = state.setup
        yield name, place, values


def _sorted_out(values: dict[str, Any]) -> tuple[dict[str, Any], list[tuple[str, object, bool]]]:
    """A state's plain values, and its records. Each of those is a table, encoded only once."""
    plain, records = {}, list[tuple[str, object, bool]]()
    for key, value in values.items():
        if is_record(value):
            records.append((f"state.{key}", value, False))
        elif type(value) is tuple and value and is_record(value[0]):
            records += ((f"state.{key}", item, True) for item in value)
        else:
            plain[key] = value
    return plain, records


def _renamed(text: bytes, old: str, new: str) -> bytes:
    """Only a table's header can start a line with a bracket."""
    for start in "\n[", "\n[[":
        text = text.replace(f"{start}{old}".encode(), f"{start}{new}".encode())
    return text


def _until_close(text: bytes) -> bytes:
    """The lines of an array, given the text from the line end before them."""
    return text[1 : text.find(b"\n" + _CLOSE) + 1]


def _step_line(entry: Entry) -> str:
    return f"  {toml_text.string(step_text(entry))},\n" if isinstance(entry, Step) else ""


def _post_line(posted: Posted) -> str:
    return f"{toml_text.string(post_text(posted))},\n"


def _entry_tables(entry: Entry) -> str:
    if isinstance(entry, Step):
        return _enclosure_table(entry)
    return _amendment_table(entry) + "".join(_enclosure_table(step) for _, step in entry.added)


def _amendment_table(amendment: Amendment) -> str:
    values = fields_of(amendment) | {
        "positions": tuple(position for position, _ in amendment.added),
        "added": (),
    }
    plain = unstructure(values) | {"added": [step_text(step) for _, step in amendment.added]}
    return toml_text.table("journal.amendments", plain, repeated=True)


def _enclosure_table(step: Step) -> str:
    if step.enclosure is None:
        return ""
    values = {"step": step.id, **unstructure(step.enclosure)}
    return toml_text.table("journal.enclosures", values, repeated=True)
