"""From an empty data folder to a copied Summary, by keys alone."""

import pytest

from sfrp_tui.storage import demos, library
from sfrp_tui.ui.sfrp.tutor import LESSON
from tests.core.playing import play
from tests.ui.home.visitor import SHEETS, visiting

SAVE_AND_CLOSE = ("ctrl+s", "escape", "escape")


async def test_a_new_player_makes_a_character_starts_a_duel_and_copies_a_summary(copied):
    async with visiting() as me:
        await me.press("c", *"Ash", "ctrl+n", "enter", *"Jab", *SAVE_AND_CLOSE)
        assert "▸ Ash" in me.text
        await me.press("n", "enter", "enter", *"Rival", "enter", "enter")
        await me.choose("Jab")
        await me.press("0", "1")
    [summary] = copied
    assert summary.startswith("[b]Ash - Turn 1")
    assert "Jab" in summary
    assert [entry.name for entry in library.my_files(SHEETS)] == ["Ash"]
    assert [entry.title for entry in library.battles()] == ["Ash vs Rival"]


async def test_a_character_made_during_the_set_up_joins_the_battle():
    async with visiting() as me:
        await me.press("n", "enter", *"Ash", *SAVE_AND_CLOSE)
        assert "Choose the opponent" in me.text
        await me.press(*"marlow", "enter", "enter")
        assert me.app.session.title == "Ash vs Marlow"


async def test_the_guided_duel_leads_through_three_stages_and_survives_a_break(copied):
    async with visiting() as me:
        await me.press("enter")
        assert "1 of 3, Response" in me.text
        await me.press("1")
        assert "2 of 3, Action" in me.text
    async with visiting() as me:
        await me.press("enter")
        assert "Press the number beside Splash" in me.prose
        await me.choose("Splash")
        assert "press 0" in me.prose
        await me.press("0")
        assert "3 of 3, Summary" in me.text
        await me.press("1")
        assert "That is a whole post" in me.text
    assert copied[0].startswith("[b]Marlow - Turn 1")


@pytest.mark.parametrize(
    ("detour", "advice"),
    [
        ("undo", "gone back into Cinder's opening"),
        ("take; undo", "1 of 3"),
        ("parry with Splash", "2 of 3"),
        ("parry with Riptide", "2 of 3"),
        ("take; wait; wait; wait", "Press 0"),
        ("take; end", "3 of 3"),
        ("take; end; next", "F5 copies an earlier Summary"),
        ("forfeit", "over already"),
    ],
)
def test_the_guide_follows_a_player_who_strays(detour, advice):
    assert advice in LESSON.coach(play(detour, demos.battle_of(LESSON.demo)))


def test_the_guide_steps_aside_after_the_lesson():
    battle = play("take; end; next; end; next", demos.battle_of(LESSON.demo))
    assert LESSON.coach(battle) == ""


async def test_the_guide_stays_with_a_renamed_copy_of_the_lesson():
    async with visiting() as me:
        await me.press("enter", "escape", "escape", "r", *"Mine", "enter", "d", "enter")
        assert me.app.session.title == "Mine (copy)"
        assert "1 of 3, Response" in me.text


def test_the_demo_between_the_same_two_is_no_lesson():
    assert not LESSON.knows(demos.demo_battle())


def test_the_guide_has_nothing_to_say_of_a_duel_that_was_played_out():
    battle = play("take; end; next; end; next; forfeit", demos.battle_of(LESSON.demo))
    assert LESSON.coach(battle) == ""


async def test_after_the_lesson_the_list_still_offers_a_first_character():
    async with visiting() as me:
        await me.press("enter", "escape", "escape", "home")
        assert "▸ + New character" in me.text
