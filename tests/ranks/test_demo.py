import asyncio

from sfrp_tui.storage.demos import start_demo
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.app import TrackerApp

KEYS = (
    "2",  # Kestrel dodges the slab,
    "32",  # stops the mire with Crosswind at Beta,
    "1100",  # and throws Gale Lance at Gamma, for 12.
    "100",  # Basalt takes it, and does nothing.
    "121200",  # Kestrel throws two at Beta, for 16 each.
    "0",  # Basalt takes both.
)


def test_the_demo_is_played_to_its_end_with_the_number_keys():
    session = start_demo("ranks")

    async def play():
        async with TrackerApp(session).run_test(size=(80, 24), notifications=True) as pilot:
            await pilot.pause()
            for key in "".join(KEYS):
                await pilot.press(key)
                await pilot.pause()

    asyncio.run(play())
    battle = Session.open(session.path).battle
    state = battle.system.as_json(battle.state)
    assert (state["stage"], state["winners"]) == ("over", ["Kestrel"])
    assert state["combatants"]["Kestrel"]["stamina"] == 110 - 9 - 11 - 6 - 11 - 9 - 11 - 11


def test_the_demo_opens_on_a_slab_to_answer(snap_compare):
    assert snap_compare(TrackerApp(start_demo("ranks")), terminal_size=(80, 24))
