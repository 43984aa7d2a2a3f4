import pytest

from tests.core.playing import install


@pytest.fixture(autouse=True)
def toy_system(monkeypatch):
    install(monkeypatch.setattr)
