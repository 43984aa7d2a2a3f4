"""The command line, and the three ways in which a command can be turned down."""

import pytest
from textual import events

from sfrp_tui.core.battle.previews import readings
from sfrp_tui.core.errors import Ambiguous
from tests.core.playing import begin, play
from tests.core.toy import Kid
from tests.ui.battle.fancy import fancy
from tests.ui.battle.player import playing

SPENT = "throw at Bo; throw at Bo"


async def test_tab_completes_and_quotes_a_name_that_needs_it():
    async with playing(begin(Kid("Ann"), Kid("Bo, the Bold"))) as player:
        await player.press("t", "tab", "b", "tab")
        assert '› throw "Bo, the Bold"' in player.text
        await player.press("enter")
        assert player.steps == ['throw at "Bo, the Bold"']


async def test_tab_cycles_through_the_completions():
    async with playing() as player:
        await player.press(*"throw at ", "tab", "tab", "enter")
        assert player.steps == ["throw at Bo"]


async def test_a_pause_previews_the_command_without_doing_it():
    async with playing() as player:
        await player.paste("set bo 4")
        await player.see("Override: set Bo 4 (was 10).")
        assert player.steps == []


async def test_earlier_commands_come_back_even_after_reopening():
    async with playing(play("note first; throw at Bo; note second")) as player:
        await player.press("shift+up", "up")
        assert "› throw at Bo" in player.text
        await player.press("escape", "n", "up", "up", "enter")
        assert player.steps[-1] == "note first"


async def test_keys_typed_ahead_keep_their_order():
    async with playing() as player:
        for key in (*"note", "space", "1", "enter", "2", *"end", "enter"):
            player.app.post_message(events.Key(key, " " if key == "space" else None))
        await player.see("SUMMARY")
        assert player.steps == ["note 1", "throw at Bo", "end"]


async def test_an_unreadable_command_keeps_its_text():
    async with playing() as player:
        await player.enter("throw at Zed")
        assert 'There is no kid "Zed".' in player.text
        assert "› throw at Zed" in player.text


async def test_an_ambiguous_name_offers_the_candidates():
    async with playing(begin(Kid("Tom Thumb"), Kid("Tom [b]"))) as player:
        await player.enter("throw at t # hard")
        await player.press("down", "enter")
        assert player.steps == ['throw at "Tom [b]" # hard']


async def test_a_refusal_explains_the_rule_and_a_stray_enter_keeps_to_it():
    async with playing(play(SPENT)) as player:
        await player.press("2")
        assert "Against the rules" in player.text and "two snowballs a turn" in player.text
        await player.press("enter")
        assert player.in_battle and len(player.steps) == 2


async def test_a_refusal_can_be_overruled_with_a_reason():
    async with playing(play(SPENT)) as player:
        await player.press("2", *"mod said so", "enter")
        assert player.steps[-1] == "force throw at Bo # mod said so"


async def test_a_refusal_can_be_overruled_without_a_reason():
    async with playing(play(SPENT)) as player:
        await player.press("2")
        await player.click("Do it anyway")
        assert player.steps[-1] == "force throw at Bo"


async def test_what_is_impossible_is_not_offered_as_an_override():
    async with playing() as player:
        await player.enter("next")
        assert player.in_battle and "belongs in the Summary stage" in player.text


async def test_a_warning_stays_until_the_next_step():
    async with playing(fancy()) as player:
        await player.enter("slip")
        assert "Mind [/b] the ice." in player.text and "Dinner is at six." in player.text
        await player.press("0")
        assert "the ice" not in player.text


async def test_a_paste_of_several_lines_is_handed_on_whole(monkeypatch):
    async with playing() as player:
        pasted = []
        monkeypatch.setattr(player.app.screen, "paste", pasted.append)
        await player.paste("one\r\ntwo\r\nthree")
        assert pasted == ["one\r\ntwo\r\nthree"]
        assert "› one" not in player.text


async def test_a_typed_amendment_is_shown_before_it_is_made_and_then_offered_to_copy(copied):
    async with playing(play("throw at Bo; end; next")) as player:
        await player.enter("amend 1 throw at Ann")
        assert "Bo now: Warmth 10/10 (was 8/10)." in player.text and "changes post 1" in player.text
        assert player.steps[0] == "throw at Bo"
        await player.press("enter")
        assert player.steps[0] == "throw at Ann"
        await player.press("1")
        assert "Ann now: Warmth 8/10 (was 10/10)." in copied[-1]
        await player.press("f5", "enter", "1")
        assert "Hit Ann" in copied[-1] and "Hit Bo" not in copied[-1]
        await player.press("escape", "escape")
        assert player.find("The post before")[1] < player.find("Hit Ann")[1]


async def test_the_help_lists_every_key_and_verb_and_leads_to_the_rules():
    async with playing(size=(100, 60)) as player:
        await player.press("f1")
        text = player.text
        await player.press("pagedown")
        for expected in ("Ctrl+Z", "F8", "throw at KID", "note TEXT", "amend N delete"):
            assert expected in text + player.text
        await player.press("ctrl+r", *"home")
        assert "A kid with none left goes home." in player.text


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("attack s", "attack Splash"),
        ("force attack s # so there", "force attack Splash # so there"),
        ("amend 2 attack s", "amend 2 attack Splash"),
    ],
)
def test_a_candidate_takes_the_place_of_the_words_in_doubt(line, meant):
    doubt = Ambiguous("Reworded.", span=(7, 8), candidates=("Splash", "Surge"))
    assert readings(line, doubt)["Splash"] == meant
