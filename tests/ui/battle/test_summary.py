"""Showing the Summary as it will be pasted, and copying it."""

import pyperclip

from sfrp_tui.storage import settings
from sfrp_tui.storage.session import Session
from tests.core.playing import ANN, FROSTY, begin, play
from tests.ui.battle.player import playing

FINISHED = "throw at Bo; end"
BBCODE = "[b]Ann - Turn 1[/b]\n[b]Action[/b]\nHit Bo. Warmth 10 -> 8\n[b]Status[/b]\nWarmth 10"


async def test_one_key_copies_what_is_shown_writes_the_file_and_freezes_the_post(
    toy, copied, sfrp_home
):
    async with playing(play(FINISHED)) as player:
        assert all(line in player.text for line in BBCODE.splitlines())
        await player.press("1")
        assert copied == [BBCODE] and player.app.clipboard == BBCODE
        assert [path.read_text("utf-8") for path in sfrp_home.glob("summaries/*.txt")] == [
            f"{BBCODE}\n"
        ]
        assert len(Session.open(player.session.path).battle.posts) == 1
        assert "Copied to the clipboard" in player.text


async def test_with_no_clipboard_it_claims_no_copy(monkeypatch):
    monkeypatch.setattr(pyperclip, "copy", lambda _: 1 / 0)
    async with playing(play(FINISHED)) as player:
        await player.press("ctrl+c")
        assert "Copied" not in player.text and "The text is in" in player.text


async def test_the_format_wrapper_and_compact_style_are_remembered(copied):
    async with playing(play(FINISHED)) as player:
        await player.press("f6", "f6", "f7", "f8")
    assert settings.load() == settings.Settings("", "plain", "quote", compact=True)
    async with playing(play(FINISHED)) as player:
        await player.press("1")
        assert copied[-1].startswith("> Ann - Turn 1") and "> Ann - Turn 1" in player.text


async def test_long_markdown_is_copied_part_by_part(copied):
    settings.remember(format="markdown")
    async with playing(play(f"note {'a ' * 700}; note {'b ' * 700}; end")) as player:
        assert "part 1 of 2" in player.text
        await player.press("1")
        assert "Copy part 2 of 2" in player.text
        await player.press("1")
        assert ["a a" in part for part in copied] == [True, False] and "b b" in copied[1]


async def test_an_earlier_post_can_be_copied_again(copied):
    async with playing(play(f"{FINISHED}; next; end; next")) as player:
        await player.press("f5", "down", "enter")
        await player.press("1", "0")
        assert copied == [BBCODE] and player.in_battle


async def test_the_whole_round_joins_my_post_to_the_one_that_played_by_itself(copied):
    async with playing(play("end", begin(ANN, FROSTY))) as player:
        await player.enter("next")
        assert "Hit Ann. Warmth 10 -> 8" in player.text
        await player.click("The whole round")
        await player.press("1")
        assert "Ann - Turn 1" in copied[0] and "Frosty - Turn 1" in copied[0]
        assert len(player.session.battle.posts) == 2


async def test_the_post_that_was_left_stays_in_view():
    async with playing(play(FINISHED)) as player:
        await player.enter("next")
        assert player.find("The post before")[1] < player.find("Hit Bo")[1]


async def test_undoing_past_a_copied_summary_asks_first_and_keeps_it():
    async with playing(play(FINISHED)) as player:
        await player.press("1", "ctrl+z")
        assert "Change what was posted?" in player.text
        assert "This would undo `end`." in player.text and "Change nothing" in player.text
        await player.press("escape")
        assert player.steps == ["throw at Bo", "end"]
        await player.press("ctrl+z", "enter")
        assert player.steps == ["throw at Bo"]
        assert [posted.superseded for posted in player.session.battle.posts] == [True]


async def test_undoing_and_redoing_a_correction_both_ask_and_name_the_post():
    async with playing(play(f"{FINISHED}; next; amend 1 throw at Ann")) as player:
        for key, verb, step in (
            ("ctrl+z", "undo", "throw at Bo"),
            ("ctrl+y", "redo", "throw at Ann"),
        ):
            await player.press(key)
            assert f"This would {verb} a correction." in player.text
            assert "changes post 1" in player.text and "superseded" not in player.text
            await player.press("enter")
            assert player.steps[0] == step


async def test_undoing_before_a_copy_does_not_ask():
    async with playing(play(FINISHED)) as player:
        await player.press("ctrl+z")
        assert player.steps == ["throw at Bo"] and "Undid `end`." in player.text


async def test_the_copy_key_in_mid_post_says_when_there_is_something_to_copy():
    async with playing() as player:
        await player.press("ctrl+c")
        assert "once the post is ended" in player.text and "want to quit" not in player.text
