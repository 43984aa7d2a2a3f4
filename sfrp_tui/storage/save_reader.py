"""A save as a battle. Nothing is replayed: the stored state is trusted until the first change."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import attrs
from attrs import frozen

from sfrp_tui import __version__, rules
from sfrp_tui.core import limits
from sfrp_tui.core.battle.battle import Battle, Checkpoint, Doubt, Mark
from sfrp_tui.core.battle.journal import ROOT, steps_of
from sfrp_tui.core.errors import Problem, Unreadable
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.text import clean, shortened
from sfrp_tui.storage import disk, folders, toml_text
from sfrp_tui.storage.converter import Misfit, structure
from sfrp_tui.storage.errors import Damaged, NeedsNewer
from sfrp_tui.storage.save_frame import FORMAT, Header, derived_identity, is_sealed, newer_release
from sfrp_tui.storage.save_journal import SavedJournal, read_each, read_journal
from sfrp_tui.storage.save_lines import read_post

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
    entry: int = ROOT


@frozen
class _Posts:
    summaries: Any


@frozen
class _Body:
    setup: Any
    journal: SavedJournal
    posts: _Posts
    state: Any
    end: dict[str, str]
    checkpoint: _SavedMark | None = None
    waypoint: _SavedMark | None = None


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
    body = structure(values, _Body)
    trusted = intact and header.release == __version__ and not body.journal.unchecked
    battle = _battle(rules.load(header.system), body, trusted)
    if not intact and len(battle.steps) not in battle.edited_at:
        battle = attrs.evolve(battle, edited_at=(*battle.edited_at, len(battle.steps)))
    _try_out(battle, thoroughly=not trusted)
    return Loaded(battle, header.id or derived_identity(body.setup), header.title or "", content)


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
    if header.format != FORMAT:
        raise Misfit(f"Write {FORMAT}.", "format")
    if header.system not in rules.names():
        raise NeedsNewer(
            f'{disk.shown(path)} is played by the rule system "{shortened(header.system)}", '
            f"which this release lacks. {_UPDATE}"
        )
    return header


def _battle(system: AnySystem, body: _Body, trusted: bool) -> Battle:
    journal = read_journal(body.journal, system)
    path = journal.path()
    steps = steps_of(path)
    original: Any = structure(body.setup, system.setup_type, "setup")
    setup, marks = original, {}
    for name, saved in (("checkpoint", body.checkpoint), ("waypoint", body.waypoint)):
        if saved:
            if not 0 <= saved.steps <= len(steps):
                raise Misfit(f"Write a number from 0 to {len(steps)}.", name, "steps")
            marks[name] = Mark(saved.steps, _state(system, saved.state, setup, name, "state"))
            setup = marks[name].state.setup
    checkpoint = Checkpoint(body.checkpoint.entry, marks["checkpoint"]) if body.checkpoint else None
    return Battle(
        system,
        original,
        _state(system, body.state, setup, "state"),
        journal,
        steps,
        tuple(read_each(read_post, body.posts.summaries, "posts", "summaries")),
        (marks["waypoint"],) if trusted and "waypoint" in marks else (),
        checkpoint,
        body.journal.edited_at,
        Doubt.RECENT if trusted else Doubt.WHOLE,
    )


def _state(system: AnySystem, values: object, setup: object, *place: str) -> Any:
    """A state that was saved without a setup shares the one before it in the file."""
    if type(values) is dict and "setup" in attrs.fields_dict(system.state_type):
        values = {"setup": setup} | values
    return structure(values, system.state_type, *place)


def _try_out(battle: Battle, *, thoroughly: bool) -> None:
    """Values of the right types can still make no sense. Find that out now, and not in mid-play."""
    system = battle.system
    uses: list[Callable[[Any], object]] = [system.check, system.standing, system.headline]
    try:
        states = [battle.state]
        if thoroughly:
            uses += [system.board, system.menu, system.report, system.as_json, system.extras]
            states.append(battle.floor.state)
            system.describe(battle.setup)
        for state in states:
            for use in uses:
                use(state)
    except Problem as problem:
        raise Misfit(clean(str(problem)), "state") from problem
    except Exception as error:
        cause = shortened(clean(f"{type(error).__name__}: {error}"))
        raise Misfit(
            f"Its values do not fit together ({cause}). Undo the edit.", "state"
        ) from error


_HEADER_KEYS = tuple(attrs.fields_dict(Header))
