import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scripts import docs
from sfrp_tui import rules
from sfrp_tui.cli import main
from sfrp_tui.core.battle import history
from sfrp_tui.core.view.report import Report, Section
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.app import TrackerApp
from tests.sfrp import ring

ROOT = docs.ROOT
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
SFRP = ("-m", "sfrp_tui")
LIST_LEGAL = """
from pathlib import Path
from sfrp_tui.storage.session import Session

battle = Session.open(Path("b.toml")).battle
for action in battle.system.legal(battle.state):
    print(battle.system.spell(battle.state, action))
"""


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", docs.PAGES)
def test_what_comes_from_the_code_is_up_to_date(page):
    assert docs.refreshed(page) == (ROOT / page).read_text("utf-8"), "Run: make docs"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https:)([^) ]+)\)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [p.name for p in PAGES[1:] if p.relative_to(ROOT).as_posix() not in readme] == []


def test_the_examples_of_abilities_play():
    battle = ring.duel("Cinder vs Marlow").battle
    lines = blocks("docs/commands.md", "text")[-1].splitlines()
    for line in lines:
        battle = history.run(battle, line).battle
    assert len(battle.steps) == len(lines)


def program_with(folder, new_file, source):
    """Runs Python on a copy of the package that has one more file."""
    shutil.copytree(ROOT / "sfrp_tui", folder / "sfrp_tui")
    (folder / new_file).write_text(source, "utf-8")
    for name in ("Ash", "Bryn"):
        sheet = f'name = "{name}"\n[[attacks]]\nname = "Nip"\ndamage = 5\neffects = "[Frostbite]"'
        (folder / f"{name}.toml").write_text(sheet, "utf-8")

    def python(*arguments, status=0):
        done = subprocess.run(
            [sys.executable, *arguments], cwd=folder, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr if status else done.stdout

    python(*SFRP, "new", "duel", "Ash.toml", "Bryn.toml", "--first", "Ash", "--save", "./b.toml")
    return python


def test_a_new_status_takes_one_file(tmp_path):
    source = blocks("docs/architecture.md", "python")[0]
    python = program_with(tmp_path, "sfrp_tui/rules/sfrp/statuses/frostbite.py", source)
    posts = ("attack Nip", "end", "next", "take", "end", "next", "end", "next", "next")
    fighters = json.loads(python(*SFRP, "do", "--json", "./b.toml", *posts))["combatants"]
    assert fighters["Bryn"]["hp"] == 100 - 5 - 3
    assert "Frostbite" in python(*SFRP, "do", "./b.toml", "engage", status=1)
    assert "3% True Damage" in python(*SFRP, "rules", "frostbite")


def test_a_new_verb_takes_one_file(tmp_path):
    source = blocks("docs/architecture.md", "python")[1]
    python = program_with(tmp_path, "sfrp_tui/rules/sfrp/commands/taunt.py", source)
    assert "taunt Bryn" in python("-c", LIST_LEGAL).splitlines()
    assert "Taunts Bryn." in python(*SFRP, "do", "./b.toml", "taunt b")
    assert "taunt Bryn" not in python("-c", LIST_LEGAL).splitlines()
    assert "One taunt a turn" in python(*SFRP, "do", "./b.toml", "taunt b", status=1)


@pytest.fixture
def tug(tmp_path, monkeypatch):
    """The architecture page's system, in one new folder, and a battle of it."""
    (folder := tmp_path / "systems" / "tug").mkdir(parents=True)
    (folder / "__init__.py").touch()
    (folder / "system.py").write_text(blocks("docs/architecture.md", "python")[-1], "utf-8")
    monkeypatch.setattr(rules, "__path__", [*rules.__path__, str(folder.parent)])
    monkeypatch.chdir(tmp_path)
    for name in ("Ash", "Bryn"):
        Path(f"{name}.toml").write_text(f'name = "{name}"\ngrip = 2', "utf-8")
    assert (
        main(["new", "duel", "Ash.toml", "Bryn.toml", "--system", "tug", "--save", "./t.toml"]) == 0
    )
    yield tmp_path / "t.toml"
    del sys.modules["sfrp_tui.rules.tug"], sys.modules["sfrp_tui.rules.tug.system"]


def test_a_fifth_system_takes_one_folder(tug, capsys):
    assert main(["do", str(tug), "pull", "next", "undo"]) == 0
    capsys.readouterr()
    assert main(["summary", str(tug)]) == 0
    assert capsys.readouterr().out.startswith("[b]Ash - Turn 1[/b]")


def test_a_fifth_system_plays_on_the_battle_screen(tug):
    async def play(pilot):
        await pilot.press("1")
        pilot.app.exit()

    TrackerApp(Session.open(tug)).run(headless=True, auto_pilot=play)
    assert Session.open(tug).battle.state.grips == (2, 1)


def test_the_example_of_exporting_runs():
    names = {"reports": [Report("Ash - Turn 1", (Section("Action", ("Jab [b]at[/b] Bryn.",)),))]}
    exec(blocks("docs/exports.md", "python")[0], names)
    assert [line.text for line in names["lines"]] == [
        "Ash - Turn 1",
        "Action",
        "Jab [b]at[/b] Bryn.",
    ]
