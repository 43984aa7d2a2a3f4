import asyncio

from sfrp_tui.storage.demos import start_demo
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.app import TrackerApp

KEYS = (
    *("2", "1", "right", "enter"),  # Maren walks to D3, out of the way of the pot.
    *"11222211",  # Nothing stops her critical Normal attack: 14 x1.05 x2 is 29.
    *"22222200",  # It leaves no condition and starts no combo.
    *"12222",  # Tallow's Heavy attack is not dodged or blocked,
    *"11200",  # but she parries it. He drops his knife and keeps his nerve.
    *"122221200",  # Her Heavy attack does the other 21.
    *"002",  # She is now the faster, and rests. He fails to rise.
)


def played(keys):
    session = start_demo("tactics")

    async def play():
        async with TrackerApp(session).run_test(size=(80, 24), notifications=True) as pilot:
            await pilot.pause()
            for key in keys:
                await pilot.press(key)
                await pilot.pause()

    asyncio.run(play())
    battle = Session.open(session.path).battle
    return battle.system.as_json(battle.state)


def test_the_demo_is_played_to_its_end_from_the_menu():
    state = played(KEYS)
    assert (state["stage"], state["winners"]) == ("over", ["Maren"])
    assert state["combatants"]["Maren"]["vitality"] == 60


def test_the_demo_opens_with_a_pot_hanging_in_the_air(snap_compare):
    assert snap_compare(TrackerApp(start_demo("tactics")), terminal_size=(80, 24))
