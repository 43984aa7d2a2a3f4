"""Most of a start is imports, so each way in loads only what it needs."""

import subprocess
import sys
from fnmatch import fnmatch

import pytest

from sfrp_tui.storage import demos

SUMMARY = """
from sfrp_tui.cli import main
assert main(["summary", path]) == 0
"""
SCREEN = """
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.app import TrackerApp
async def leave(pilot):
    await pilot.pause()
    pilot.app.exit()
app = TrackerApp(Session.open(Path(path)))
app.run(headless=True, auto_pilot=leave)
assert not app.failure
"""
NEVER = (
    "charset_normalizer",
    "tomlkit",
    "sfrp_tui.kit",
    "*.rules.ranks",
    "*.rules.skills",
    "*.rules.tactics",
    "*.sfrp.forum",
    "*.sfrp.workshop",
    "*.notation.entries",
    "*.notation.grammar.words",
    "*.present.reference",
    "*.ui.exports",
    "*.ui.home",
    "*.ui.history",
    "*.ui.paste.screen",
    "*.ui.reference",
    "*.ui.sfrp.dossiers",
    "*.ui.sfrp.editor",
    "*.ui.dialogs.form",
)
ONLY_ON_SCREEN = (
    "textual",
    "rich",
    "filelock",
    "*.clipboard",
    "*.ui",
    "*.menus",
    "*.previews",
    "*.panes",
)


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [(SUMMARY, NEVER + ONLY_ON_SCREEN), (SCREEN, NEVER)],
    ids=["summary", "screen"],
)
def test_a_start_loads_only_what_it_needs(code, unwanted):
    before = "import sys; from pathlib import Path; path = sys.argv[1]"
    after = "print(*sys.modules, file=sys.stderr)"
    command = [sys.executable, "-c", before + code + after, demos.start_demo().path]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "sfrp_tui.rules.sfrp.system" in loaded
    assert [name for name in loaded if any(fnmatch(name, each) for each in unwanted)] == []
