"""Every test gets a data folder and a clipboard of its own."""

import pyperclip
import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

settings.register_profile(
    "sfrp", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("sfrp")
# Hypothesis also draws constants from whichever modules are loaded, so a test's examples would
# depend on the tests before it. It has no setting for that.
providers._get_local_constants = lambda: providers._local_constants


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
    return texts
