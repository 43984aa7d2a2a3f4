"""The ways from the battle screen to an opponent's pasted post."""

from tests.sfrp import ring
from tests.ui.battle.player import playing
from tests.ui.battle.scenes import duel

POST = "She whirls about.\n\nIce Lance: Modest Aqua [Freeze]\n"


def against_a_guest():
    return ring.duel("Rival vs Ash", guests=["Rival"], ash=ring.sample("Marlow")).battle


async def test_a_pasted_post_is_shown_first_and_then_queued():
    async with playing(against_a_guest()) as player:
        await player.paste(POST)
        assert "Ice Lance" in player.text and not player.in_battle and not player.steps
        await player.press("enter")
        assert "Answer Ice Lance" in player.text


async def test_when_their_post_is_due_the_first_choice_and_ctrl_v_ask_for_it():
    async with playing(against_a_guest()) as player:
        assert "▸ 1 Paste their post" in player.text
        for key in ("1", "ctrl+v"):
            await player.press(key)
            assert not player.in_battle
            await player.press("escape")


async def test_the_palette_offers_pasting_only_if_someone_posts_elsewhere():
    for battle, offered in ((against_a_guest(), True), (duel(), False)):
        async with playing(battle) as player:
            await player.press("ctrl+p")
            assert ("Paste a post" in player.text) == offered
