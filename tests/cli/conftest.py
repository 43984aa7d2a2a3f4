import shlex
from pathlib import Path

import pytest
from attrs import frozen

from sfrp_tui.cli import main
from tests.core.playing import install


@frozen
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture
def sfrp(tmp_path, monkeypatch, capsys):
    """Runs the program in a folder that holds two sheets of the toy system."""
    install(monkeypatch.setattr)
    monkeypatch.chdir(tmp_path)
    for name in "Ann", "Bo":
        Path(f"{name.lower()}.toml").write_text(f'name = "{name}"\nwarmth = 10', "utf-8")

    def run(line):
        return Ran(main(shlex.split(line)), *capsys.readouterr())

    return run


@pytest.fixture
def duel(sfrp):
    """The path of a new battle named `duel`."""
    return Path(sfrp("new duel ann bo --system toy --save duel").out.strip())
