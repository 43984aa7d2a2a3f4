"""A save as a battle."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import attrs
from attrs import evolve

from sfrp_tui import __version__, rules
from sfrp_tui.core import limits
from sfrp_tui.core.battle.battle import Battle, Mark, Moment
from sfrp_tui.core.battle.journal import steps_of
from sfrp_tui.core.battle.reconciling import Saved, reconciled
from sfrp_tui.core.errors import Problem, Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.text import clean, shortened
from sfrp_tui.core.view.report import Section
from sfrp_tui.storage import disk, folders, toml_text
from sfrp_tui.storage.converter import Misfit, structure
from sfrp_tui.storage.errors import Damaged, NeedsNewer
from sfrp_tui.storage.save_frame import FORMAT, Header, derived_identity, is_sealed, newer_release
from sfrp_tui.storage.save_journal import SavedJournal, read_each, read_journal
from sfrp_tui.storage.save_lines import read_post
from sfrp_tui.storage.save_upgrade import upgraded

_UPDATE = "Update sfrp-tui to open it."


@frozen
class Loaded:
    battle: Battle
    identity: str
    title: str
    content: bytes


@frozen
class _SavedMark:
    steps: int
    state: Any


@frozen
class _Posts:
    summaries: Any


@frozen
class _Post:
    sections: tuple[Section, ...]


@frozen
class _Body:
    setup: Any
    journal: SavedJournal
    posts: _Posts
    state: Any
    post: _Post
    end: dict[str, str]
    waypoint: _SavedMark | None = None
    checkpoint: _SavedMark | None = None  # Only from format 1.


def load(path: Path) -> Loaded:
    content = disk.read(path, limits.SAVE_BYTES)
    with _blaming(path):
        return _read(path, content)


def load_header(path: Path) -> Header:
    """The header alone, if the digest vouches for it. Otherwise the whole save is read."""
    content = disk.read(path, limits.SAVE_BYTES)
    with _blaming(path):
        text = _text_of(path, content)
        if is_sealed(text):
            header = _header(path, toml_text.parse(text.partition("\n[setup]\n")[0]))
            if header.summary:
                return header
        loaded = _read(path, content)
        return Header.of(loaded.battle, loaded.identity, loaded.title)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except Misfit as misfit:
        raise _damaged(path, f"is damaged {misfit}") from misfit
    except Unreadable as problem:
        raise _damaged(path, f"cannot be opened. {problem}") from problem
    except RecursionError:
        raise _damaged(path, "is nested too deeply to be a save.") from None


def _damaged(path: Path, what: str) -> Damaged:
    message, copy = f"{disk.shown(path)} {what} The file is left as it is.", folders.last_good(path)
    try:
        _read(copy, disk.read(copy, limits.SAVE_BYTES))
    except (Problem, Misfit, RecursionError):
        return Damaged(message, path=path, last_good=None)
    return Damaged(
        f"{message} Its last good copy is {disk.shown(copy)}.", path=path, last_good=copy
    )


def _text_of(path: Path, content: bytes) -> str:
    text = content.decode(errors="replace")
    if not is_sealed(text):  # An editor may have saved it, in an encoding of its own.
        text = toml_text.decode(content)
    if writer := newer_release(text):
        raise NeedsNewer(
            f"{disk.shown(path)} was saved by {writer}, and this is sfrp-tui {__version__}, "
            f"which reads format {FORMAT}. {_UPDATE}"
        )
    return text


def _read(path: Path, content: bytes) -> Loaded:
    text = _text_of(path, content)
    intact = is_sealed(text)
    values = toml_text.parse(text) if intact else _parse_unsealed(text)
    header = _header(path, {key: values.pop(key) for key in _HEADER_KEYS if key in values})
    system, identity = rules.load(header.system), header.id or derived_identity(values.get("setup"))
    with _making_sense():
        body = structure(upgraded(values, system) if header.format == 1 else values, _Body)
        battle = _battle(system, body, intact, header.release)
    return Loaded(battle, identity, header.title or "", content)


def _parse_unsealed(text: str) -> dict[str, Any]:
    cut_short = Unreadable("It is cut short, or is not a saved battle: its [end] is missing.")
    if "digest" not in text or "[end]" not in text:
        raise cut_short
    values = toml_text.parse(text)
    if not isinstance(end := values.get("end"), dict) or "digest" not in end:
        raise cut_short
    return values


def _header(path: Path, values: dict[str, Any]) -> Header:
    header = structure(values, Header)
    if not 1 <= header.format <= FORMAT:
        raise Misfit(f"Write {FORMAT}.", "format")
    if header.system not in rules.names():
        raise NeedsNewer(
            f'{disk.shown(path)} is played by the rule system "{shortened(header.system)}", '
            f"which this release lacks. {_UPDATE}"
        )
    return header


def _battle(system: AnySystem, body: _Body, intact: bool, release: str) -> Battle:
    """A save from this release is replayed from its waypoint, and any other from its start."""
    journal = read_journal(body.journal, system)
    steps = steps_of(journal.path())
    original: Any = structure(body.setup, system.setup_type, "setup")
    posts = tuple(read_each(read_post, body.posts.summaries, "posts", "summaries"))
    *earlier, last = _marks(system, body, original, len(steps))
    unplayed = Moment(last.steps, last.state, marks=tuple(earlier[-1:]))
    edits = body.journal.edited_at
    if not intact and len(steps) not in edits:
        edits += (len(steps),)
    battle = Battle(system, original, unplayed, journal, steps, posts, edits)
    trusted = intact and release == __version__
    if trusted and (now := battle.moment(last.steps)).state == last.state:
        return evolve(battle, now=now)
    keys = {*_keys_in([body.state, body.setup]), "setup"}
    battle = reconciled(battle, Saved([*earlier, last], body.post.sections, keys))
    for use in system.headline, system.board, system.menu, system.as_json, system.extras:
        use(battle.state)
    system.describe(battle.setup)
    battle.draft()
    return battle


def _marks(system: AnySystem, body: _Body, setup: object, steps: int) -> Iterator[Mark]:
    """A state that was saved without a setup shares the one before it in the file."""
    earlier = {"checkpoint": body.checkpoint, "waypoint": body.waypoint}
    for name, saved in (*earlier.items(), ("", _SavedMark(steps, body.state))):
        if saved is None:
            continue
        if not 0 <= saved.steps <= steps:
            raise Misfit(f"Write a number from 0 to {steps}.", name, "steps")
        values = {"setup": setup} | saved.state if type(saved.state) is dict else saved.state
        state: Any = structure(values, system.state_type, *filter(None, (name, "state")))
        system.check(state)
        setup = state.setup
        yield Mark(saved.steps, state)


def _keys_in(values: object) -> Iterator[str]:
    if isinstance(values, dict):
        yield from values
        values = [*values.values()]
    for each in values if isinstance(values, list) else ():
        yield from _keys_in(each)


@contextmanager
def _making_sense() -> Iterator[None]:
    """Values of the right types can still make no sense. That is found now, and not in mid-play."""
    try:
        yield
    except (Misfit, RecursionError):
        raise
    except Problem as problem:
        raise Misfit(clean(str(problem)), "state") from problem
    except Exception as error:
        cause = shortened(clean(f"{type(error).__name__}: {error}"))
        raise Misfit(
            f"Its values do not fit together ({cause}). Undo the edit.", "state"
        ) from error


_HEADER_KEYS = tuple(attrs.fields_dict(Header))
