"""The two ends of a save: the header that is enough to list it, and the digest that seals it."""

import hashlib
import json
import re
import uuid

from sfrp_tui import __version__
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.board import Meter, Standing

FORMAT = 2
_DERIVED = "setup-"
_END = b"\n[end]\n"
_FORMAT_LINE = re.compile(r"^format *= *(\d{1,9})\b", re.MULTILINE)
_RELEASE_LINE = re.compile(r'^release *= *"([\w.+-]{1,30})"', re.MULTILINE)
_HEAD_LENGTH = 2_000


@frozen
class Overview:
    """How the battle stood when it was saved, so that a list of battles needs no rule system."""

    headline: str
    standing: Standing
    health: tuple[Meter, ...]  # Labelled with the combatants' names.

    @classmethod
    def of(cls, battle: Battle) -> "Overview":
        panes = [pane for pane in battle.board.panes if pane.meters]
        health = (Meter(pane.title, pane.meters[0].value, pane.meters[0].most) for pane in panes)
        return cls(battle.system.headline(battle.state), battle.standing, tuple(health))


@frozen
class Header:
    format: int
    release: str
    system: str
    id: str = ""  # The battle's identity, which every copy of it keeps.
    title: str | None = None  # Only if the player has renamed the battle.
    summary: Overview | None = None

    @classmethod
    def of(cls, battle: Battle, identity: str, title: str) -> "Header":
        system = battle.system.name
        return cls(FORMAT, __version__, system, identity, title or None, Overview.of(battle))


def new_identity() -> str:
    return uuid.uuid4().hex


def derived_identity(setup: object) -> str:
    """For a save of 1.0.0, which has none: from its [setup] table, which play never changes.

    Two such battles that began alike share it, so only their journals tell them apart.
    """
    text = json.dumps(setup, sort_keys=True, default=str)
    return _DERIVED + hashlib.sha256(text.encode()).hexdigest()[:32]


def is_derived(identity: str) -> bool:
    return identity.startswith(_DERIVED)


def sealed(body: bytes) -> bytes:
    return body + _seal(body)


def is_sealed(text: str) -> bool:
    """Whether the text is just as a tracker wrote it."""
    body, end, rest = text.encode().rpartition(_END)
    return (end + rest).rstrip() == _seal(body).rstrip()


def _seal(body: bytes) -> bytes:
    return _END + f'digest = "{hashlib.sha256(body).hexdigest()}"\n'.encode()


def newer_release(text: str) -> str:
    """Who wrote it, if its format is later than ours. The rest of it may be anything."""
    found = _FORMAT_LINE.search(text, 0, _HEAD_LENGTH)
    if not found or int(found[1]) <= FORMAT:
        return ""
    release = _RELEASE_LINE.search(text, 0, _HEAD_LENGTH)
    return f"{f'sfrp-tui {release[1]}' if release else 'a newer release'} in format {found[1]}"
