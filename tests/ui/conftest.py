"""Tests of the screen may be coroutines, and the toy system loads like a real one."""

import asyncio
import inspect

import pytest

from tests.core.playing import install


def pytest_pyfunc_call(pyfuncitem):
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    asyncio.run(
        test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters})
    )
    return True


@pytest.fixture
def toy(monkeypatch):
    install(monkeypatch.setattr)
