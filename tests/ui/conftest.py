"""Tests of the screen may be coroutines, and the toy system loads like a real one."""

import asyncio
import inspect

import pytest

from sfrp_tui.ui.app import TrackerApp
from tests.core.playing import install


def pytest_pyfunc_call(pyfuncitem):
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    asyncio.run(
        test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters})
    )
    return True


@pytest.fixture(autouse=True)
def patient_pilot(monkeypatch):
    """On a busy machine the pilot could look at the screen while keys still wait their turn."""
    press = TrackerApp._press_keys

    async def press_and_wait(app, keys):
        await press(app, keys)
        while app.type_ahead.busy and app.is_running and not app._exit:
            await asyncio.sleep(0.001)

    monkeypatch.setattr(TrackerApp, "_press_keys", press_and_wait)


@pytest.fixture
def toy(monkeypatch):
    install(monkeypatch.setattr)
