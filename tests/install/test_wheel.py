"""The wheel, built by way of the sdist, must run with nothing from the checkout."""

import os
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from sfrp_tui import __version__
from sfrp_tui.storage import demos, folders

ROOT = Path(__file__).parents[2]
EVERY_DEMO = """
from sfrp_tui.storage import demos, folders, library
print(folders.demos())
for name in demos.recipes():
    print(demos.start_demo(name).path)
for entry in library.examples():
    print(library.open_copy(entry.path).path)
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(command, check=True, capture_output=True)
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def python(installed, folder, *arguments):
    """With -S the dependencies are found by path alone, so the editable install is out of sight."""
    path = os.pathsep.join([str(installed), sysconfig.get_path("purelib")])
    env = os.environ | {"PYTHONPATH": path, "PYTHONDONTWRITEBYTECODE": "1", "PYTHONUTF8": "1"}
    command = [sys.executable, "-S", *arguments]
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix() for path in found}


def test_the_wheel_runs_its_demos_and_writes_only_to_the_players_folder(installed, tmp_path):
    (folder := tmp_path / "elsewhere").mkdir()
    before = files_in(installed)
    assert python(installed, folder, "-m", "sfrp_tui", "--version") == f"sfrp-tui {__version__}\n"
    bundled, *saves = map(Path, python(installed, folder, "-c", EVERY_DEMO).splitlines())
    assert bundled.is_relative_to(installed.resolve())
    assert len(saves) == len(demos.recipes()) + len(folders.toml_files(folders.examples()))
    assert {save.parent for save in saves} == {folders.battles().resolve()}
    assert "Round" in python(installed, folder, "-m", "sfrp_tui", "show", saves[0].stem)
    assert (files_in(installed), files_in(folder)) == (before, set())

    styles = {name for name in files_in(ROOT / "sfrp_tui") if name.endswith(".tcss")}
    assert styles <= files_in(installed / "sfrp_tui")
    [entry_points] = installed.glob("*.dist-info/entry_points.txt")
    assert "sfrp = sfrp_tui.cli:main" in entry_points.read_text("utf-8")
