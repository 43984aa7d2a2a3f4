"""Tests of the screen may be coroutines, and the toy system loads like a real one."""

import asyncio
import inspect

import pytest
from textual.pilot import Pilot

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
    press = Pilot.press

    async def press_and_wait(pilot, *keys):
        await press(pilot, *keys)
        while pilot.app.type_ahead.busy and pilot.app.is_running and pilot.app.return_code is None:
            await asyncio.sleep(0.001)

    monkeypatch.setattr(Pilot, "press", press_and_wait)


@pytest.fixture
def toy(monkeypatch):
    install(monkeypatch.setattr)
