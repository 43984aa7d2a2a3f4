import pytest

from scripts.example_saves import EXAMPLES
from sfrp_tui.storage import folders
from sfrp_tui.storage.session import Session
from tests.ui.home.visitor import visiting


@pytest.mark.parametrize("name", EXAMPLES)
async def test_an_example_opens_in_mid_fight_as_a_copy_and_plays_on(name):
    path = folders.examples() / f"{name}.toml"
    before = path.read_bytes()
    async with visiting() as me:
        await me.press("4")
        await me.open(EXAMPLES[name].title)
        waiting = len(me.state["pending"])
        await me.enter("take")
        assert len(me.state["pending"]) < waiting
        assert me.app.session.path.parent == folders.battles().resolve()
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_examples_whole_history_still_replays(name):
    battle = Session.open(folders.examples() / f"{name}.toml").battle
    stale = "A rule has changed. Run: python -m scripts.example_saves"
    assert not battle.journal.kept, stale
