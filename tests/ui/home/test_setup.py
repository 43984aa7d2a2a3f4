import pytest

from sfrp_tui import rules
from sfrp_tui.storage import library
from tests.ui.home.visitor import visiting, write_sheet


async def set_up(me, *fighters):
    await me.press("n")
    for at, name in enumerate(fighters):
        if at > 1:
            await me.press("a")
        await me.enter(name)


def members(me):
    return [(m.sheet.name, m.side, m.mine) for m in me.battle.setup.members]


async def test_the_short_path_is_five_keys_and_the_opponents_name():
    write_sheet("Ash")
    async with visiting() as me:
        await me.press("n", "enter", "enter", *"Rival", "enter", "enter")
        assert members(me) == [("Ash", 0, True), ("Rival", 1, False)]
        await me.press("escape", "escape")
        assert "▸ Ash vs Rival" in me.text


async def test_a_horde_needs_one_pick_and_offers_no_guests_or_sides():
    async with visiting() as me:
        await me.click("New horde")
        await me.enter("Volta")
        assert "· side" not in me.text
        await me.press("a")
        assert "A guest" not in me.text
        await me.enter("Cinder")
        await me.open("Seed")
        await me.enter("7")
        await me.click("Start")
        assert (me.battle.setup.kind, me.battle.setup.seed) == ("horde", 7)
        assert members(me) == [("Volta", 0, True), ("Cinder", 0, True)]


async def test_sides_the_order_and_who_i_play_are_as_chosen():
    async with visiting() as me:
        await set_up(me, "Cinder", "Marlow", "guest")
        await me.enter("[Break]")
        await me.open("[Break]")
        await me.enter("with Cinder")
        await me.press("u")
        await me.open("Goes first")
        await me.enter("Marlow")
        await me.open("I play")
        await me.enter("Marlow")
        await me.press("s")
        assert members(me) == [("Marlow", 1, True), ("Cinder", 0, False), ("[Break]", 0, False)]


async def test_a_fault_shows_in_place_and_mending_it_loses_nothing():
    async with visiting() as me:
        await set_up(me, "Cinder", "Marlow")
        await me.open("Starting panel")
        await me.press("enter")
        await me.enter("Grass")
        assert "This area has no Grass" in me.prose
        await me.press("escape")
        await me.open("Natural panels")
        await me.click("Grass")
        await me.press("0")
        await me.open("Starting panel")
        await me.press("enter")
        await me.enter("Grass")
        await me.open("Natural panels")
        await me.press("backspace", "0")
        assert "✗ This area has no Grass" in me.text
        await me.press("s", "enter")
        assert library.battles() == []
        await me.press("enter")
        await me.click("Grass")
        await me.press("0", "s")
        assert me.state["combatants"]["Marlow"]["panel"] == "Grass"


async def test_house_rules_are_chosen_in_plain_words():
    async with visiting() as me:
        await set_up(me, "Cinder", "Marlow")
        await me.open("When Warps come back")
        await me.enter("Every turn")
        await me.open("Extra levels for a weakness")
        await me.enter("many")
        assert "✗" in me.text
        await me.press("ctrl+u")
        await me.enter("2")
        await me.press("s")
        assert me.battle.setup.house.changed() == ["weakness_levels=2", "warps_refill=turn"]


async def test_a_battle_starts_in_mid_fight_with_its_round_hp_and_timers():
    async with visiting() as me:
        await set_up(me, "Marlow", "guest")
        await me.enter("Rival")
        await me.open("Round and health")
        for value in ("4", "61", "40"):
            await me.enter(value)
        await me.open("Add a timer or a status")
        await me.enter("Set a value")
        for value in ("Marlow", "cooldown", "Riptide 2"):
            await me.enter(value)
        await me.press("enter")
        await me.open("Add a timer or a status")
        await me.enter("Type a command")
        await me.enter("afflict Rival Burn")
        await me.press("s")
        marlow, rival = me.state["combatants"].values()
        assert (me.state["round"], marlow["hp"], rival["hp"]) == (4, 61, 40)
        assert marlow["cooldowns"] == {"Riptide": 2}
        assert [*rival["statuses"]] == ["Burn"]


@pytest.mark.parametrize("name", rules.names()[1:])
async def test_every_other_system_is_set_up_the_same_way(name):
    system = rules.load(name)
    async with visiting() as me:
        await set_up(me, "another rule system")
        await me.enter(system.title)
        await me.press("enter", "enter")
        await me.open("Round and health")
        for value in ("3", "9", "8"):
            await me.enter(value)
        await me.press("s")
        assert (me.battle.system, me.battle.standing.round) == (system, 3)
        assert [pane.meters[0].value for pane in system.board(me.battle.state).panes] == [9, 8]


async def test_a_sheet_comes_from_a_file_and_a_faulty_one_is_explained(tmp_path):
    (path := tmp_path / "bryn.toml").write_text('name = "Bryn"\nhp = "lots"', "utf-8")
    async with visiting() as me:
        await set_up(me, "Cinder", "from a file")
        await me.enter(str(path))
        assert "line 2" in me.prose
        path.write_text('name = "Bryn"\nhp = 120', "utf-8")
        await me.press("enter", "enter")
        assert me.state["combatants"]["Bryn"]["hp"] == 120


async def test_a_name_cannot_be_used_twice_and_taking_a_fighter_out_asks_for_another():
    async with visiting() as me:
        await set_up(me, "Cinder", "guest")
        await me.enter("cinder")
        assert "in this battle already" in me.prose
        await me.enter("ella")
        await me.go_to("Cinder")
        await me.press("delete", "s")
        assert "Choose your fighter" in me.text
        await me.enter("Volta")
        await me.press("s")
        assert members(me) == [("cinderella", 0, False), ("Volta", 1, True)]


async def test_leaving_asks_first_once_there_is_something_to_lose():
    async with visiting() as me:
        await set_up(me, "Cinder", "Marlow")
        await me.open("Name")
        await me.enter("Rooftop")
        await me.press("escape", "enter")
        assert "• Rooftop" in me.text
        await me.press("s")
        assert me.app.session.title == "Rooftop"
        await me.press("ctrl+q")
        assert me.app.return_code == 0


async def test_changing_the_kind_of_battle_keeps_the_fighters_that_it_can():
    async with visiting() as me:
        await set_up(me, "Cinder", "guest")
        await me.enter("Rival")
        await me.open("Game")
        await me.enter("Star Force RP horde")
        assert "Rival cannot take part" in me.prose
        await me.press("enter", "s")
        assert (me.battle.setup.kind, members(me)) == ("horde", [("Cinder", 0, True)])
