"""Every test gets a data folder and a clipboard of its own."""

import importlib
import pkgutil
from functools import cache

import pyperclip
import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings

import sfrp_tui
from sfrp_tui.storage import clipboard

settings.register_profile(
    "sfrp", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("sfrp")


@cache
def load_every_module():
    for module in pkgutil.walk_packages(sfrp_tui.__path__, "sfrp_tui."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)


@pytest.fixture(autouse=True)
def same_examples(request):
    """Hypothesis draws constants from the loaded modules, which earlier tests must not choose."""
    if is_hypothesis_test(request.function):
        load_every_module()


@pytest.fixture(autouse=True)
def sfrp_home(tmp_path, monkeypatch):
    home = tmp_path / "home"
    monkeypatch.setenv("SFRP_HOME", str(home))
    # The first two change what is drawn. Without the others, a child process finds no clipboard.
    for name in ("NO_COLOR", "TEXTUAL_THEME", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    return home


@pytest.fixture(autouse=True)
def copied(monkeypatch):
    """Each text that was put on the clipboard, in order."""
    texts = []
    monkeypatch.setattr(pyperclip, "copy", texts.append)
    monkeypatch.setattr(pyperclip, "paste", lambda: texts[-1] if texts else "")
    monkeypatch.setattr(clipboard, "run_pyperclip", in_this_process)
    return texts


def in_this_process(action, text=""):
    try:
        return pyperclip.paste() if action == "paste" else pyperclip.copy(text) or ""
    except Exception:
        return None
