"""A virus thread on screen, played by key presses alone."""

from sfrp_tui.storage.demos import demo_battle
from tests.core.playing import play
from tests.ui.battle.player import playing
from tests.ui.battle.scenes import FIRST_WAVE, SAMPLES, party


async def test_a_wave_is_cleared_and_the_next_one_entered():
    async with playing(demo_battle("horde")) as player:
        await player.choose("Take it")
        assert "15% · deletes + card" in player.text
        await player.choose("Arc")
        assert "Your volley" in player.text
        await player.press("0", "0")
        assert "Rewards: 20 Exp, 200z, Dewdrop card" in player.text
        await player.press("0")
        # Two v1 viruses hit for 7 each, less Volta's 3 Defense.
        assert "HP 96 -> 88" in player.text and "Before the boss" in player.text
        await player.choose("Enter wave 2")
        await player.choose("Clank")
        await player.choose("Clank")
        await player.press("enter", "0")
        assert "Clank A" in player.text and "Clank B" in player.text
        await player.choose("Take 2 alike")
        assert "88/100" in player.text


async def test_an_opening_that_would_defeat_a_warrior_says_so():
    battle = play(f"{FIRST_WAVE}; set Volta hp 8; set Volta undershirts 0", demo_battle("horde"))
    async with playing(battle) as player:
        assert "DANGER · HP 8 -> 0" in player.text


async def test_cards_are_slotted_in_the_picker_and_the_reminder_goes():
    async with playing(play("take", demo_battle("horde"))) as player:
        assert "slot your cards this turn" in player.text
        for label in ("Slot your cards", "Comet", "Dome"):
            await player.choose(label)
        await player.press("0")
        assert player.steps[-1] == "custom Comet, Dome"
        assert "slot your cards this turn" not in player.text


async def test_the_gauge_names_what_the_noise_does_and_what_comes_next():
    async with playing(play("set noise 250", demo_battle("horde"))) as player:
        assert "250/300 next at 300%" in player.text
        assert "evading costs 1 more; no Restore" in player.text


async def test_a_party_and_a_full_wave_fit_a_small_terminal():
    async with playing(party("force wave Clank, Clank, Stump, Stump; next")) as player:
        for name in (*SAMPLES[1:], "Clank A", "Clank B", "Stump A", "Stump B"):
            assert any(f" {name} " in row and "━" in row for row in player.rows), name
        assert "Take it" in player.text and "0 Take all" in player.text


async def test_a_crowd_of_clusters_shares_one_line_which_opens_in_full():
    async with playing(party("force boss; next")) as player:
        assert "90/90 6 left" in player.text
        await player.click("Noise Clusters")
        assert "Noise Cluster F 15 HP" in player.text
