"""A battle as the text of its save."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import attrs

from sfrp_tui.core import limits
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.battle.journal import Amendment, Entry, Step
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.report import sections_of
from sfrp_tui.storage import toml_text
from sfrp_tui.storage.converter import unstructure
from sfrp_tui.storage.save_frame import Header, sealed
from sfrp_tui.storage.save_lines import post_text, step_text

_PREFACE = "# A battle saved by sfrp-tui. To play on: sfrp open FILE. To read it: sfrp log FILE.\n"


@frozen
class _Same:
    """A cache key for one frozen value, which need not be hashable."""

    value: Any = attrs.field(eq=id)


def encode(battle: Battle, identity: str, title: str = "") -> bytes:
    parts = (
        _PREFACE,
        toml_text.pairs(unstructure(Header.of(battle, identity, title))),
        _setup_table(_Same(battle.original_setup)),
        *_journal(battle),
        "\n[posts]\nsummaries = [\n",
        *(f"{toml_text.string(post_text(posted))},\n" for posted in battle.posts),
        "]\n",
        *_states(battle),
    )
    content = sealed("".join(parts).encode())
    if len(content) > limits.SAVE_BYTES:
        raise Impossible("This battle is as large as a save can be. Start a new one.")
    return content


@lru_cache(maxsize=1)
def _setup_table(setup: _Same) -> str:
    return toml_text.table("setup", unstructure(setup.value))


def _journal(battle: Battle) -> Iterator[str]:
    journal = battle.journal
    place: dict[str, Any] = {"cursor": journal.cursor, "tip": journal.tip}
    place |= {"next_id": journal.next_id, "edited_at": battle.edited_at}
    yield toml_text.table("journal", place)
    yield "steps = [\n"
    steps = (entry for entry in journal.entries if isinstance(entry, Step))
    yield from (f"  {toml_text.string(step_text(step))},\n" for step in steps)
    yield "]\n"
    yield from map(_entry_tables, journal.entries)
    for step, kept in journal.kept.items():
        yield toml_text.table("journal.kept", {"step": step, **unstructure(kept)}, repeated=True)


def _states(battle: Battle) -> Iterator[str]:
    """Each state is written without its setup, if that is the one before it in the file."""
    written = battle.original_setup
    if mark := battle.waypoint:
        yield toml_text.table("waypoint", {"steps": mark.steps})
        yield _waypoint_table(_Same(mark.state), _Same(written))
        written = mark.state.setup
    yield _state_table("state", battle.state, written)
    yield toml_text.table("post", {"sections": unstructure(sections_of(battle.now.post))})


@lru_cache(maxsize=1)
def _waypoint_table(state: _Same, setup_before: _Same) -> str:
    return _state_table("waypoint.state", state.value, setup_before.value)


def _state_table(name: str, state: Any, setup_before: object) -> str:
    values = _fields(state)
    if state.setup == setup_before:
        values.pop("setup", None)
    return toml_text.table(name, unstructure(values))


def _fields(record: Any) -> dict[str, Any]:
    return attrs.asdict(record, recurse=False, filter=lambda f, item: f.init and item is not None)


def _entry_tables(entry: Entry) -> str:
    if isinstance(entry, Step):
        return _enclosure_table(entry)
    return _amendment_table(entry) + "".join(_enclosure_table(step) for _, step in entry.added)


def _amendment_table(amendment: Amendment) -> str:
    values = _fields(amendment) | {
        "positions": tuple(position for position, _ in amendment.added),
        "added": (),
    }
    plain = unstructure(values) | {"added": [step_text(step) for _, step in amendment.added]}
    return toml_text.table("journal.amendments", plain, repeated=True)


def _enclosure_table(step: Step) -> str:
    if step.enclosure is None:
        return ""
    values = {"step": step.id, **unstructure(_fields(step.enclosure))}
    return toml_text.table("journal.enclosures", values, repeated=True)
