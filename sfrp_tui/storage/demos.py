"""The bundled demos. Each is a recipe, so it is played afresh by the rules of today."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from attrs import field

from sfrp_tui import rules
from sfrp_tui.core import limits
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.command.names import find
from sfrp_tui.core.errors import FileFault, Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import clean
from sfrp_tui.storage import disk, finding, folders, starting, toml_text
from sfrp_tui.storage.converter import Misfit, structure
from sfrp_tui.storage.session import Session

DEFAULT = "duel"


@frozen
class Demo:
    name: str
    title: str
    blurb: str
    system: str
    kind: str
    sheets: tuple[str, ...]  # Names of samples, with "vs" between sides.
    guests: tuple[str, ...] = ()
    options: Mapping[str, tuple[str, ...]] = field(factory=dict)
    rules: Mapping[str, Any] = field(factory=dict)
    commands: tuple[str, ...] = ()  # Played before the player takes over.


def recipes() -> dict[str, Path]:
    return {path.stem: path for path in folders.toml_files(folders.demos())}


def demos() -> list[Demo]:
    """The default demo first, then the others of its system, then the rest."""
    found = map(_read, recipes().values())
    return sorted(found, key=lambda demo: (demo.name != DEFAULT, demo.system != rules.DEFAULT))


def demo_battle(name: str = DEFAULT) -> Battle:
    return battle_of(_read(find(clean(name), recipes(), "demo")))


def battle_of(demo: Demo) -> Battle:
    """The demo, not yet saved. It uses the samples, whatever files the player has."""
    system = rules.load(demo.system)
    sheets = [
        each if each == starting.VERSUS else finding.find_sample(each, system.files[0])
        for each in demo.sheets
    ]
    options = dict(demo.options)
    for option in starting.options_for(system, demo.kind):
        if option.shape == "file":
            kind, named = starting.file_kind(system, option), options.get(option.name)
            sample = finding.find_sample(named[-1], kind) if named else starting.usual_sample(kind)
            options[option.name] = (str(sample),)
    house_rules = {key: str(value) for key, value in demo.rules.items()}
    request = starting.Request(
        demo.kind,
        sheets,
        demo.guests,
        options=options,
        rules=house_rules,
        system=demo.system,
        commands=demo.commands,
    )
    return starting.start(request).battle


def start_demo(name: str = DEFAULT) -> Session:
    """A fresh copy of the demo, saved among the player's battles."""
    return save_demo(demo_battle(name))


def save_demo(battle: Battle) -> Session:
    return Session.create(battle, title=f"Demo: {battle.system.headline(battle.state)}")


def _read(path: Path) -> Demo:
    try:
        values = toml_text.parse(toml_text.decode(disk.read(path, limits.FILE_BYTES)))
        return structure(values | {"name": path.stem}, Demo)
    except (Misfit, Unreadable) as fault:
        raise FileFault(f"The demo {disk.shown(path)} is at fault: {fault}") from fault
