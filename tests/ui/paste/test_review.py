"""Reviewing a pasted post, from the battle screen."""

import threading

import pyperclip
from attrs import evolve

from sfrp_tui.ui.paste.review import Review
from tests.sfrp import ring
from tests.ui.battle.player import playing
from tests.ui.paste.posts import GOOD, SILENT, STORY, UNCLEAR, awaiting


def coming(player):
    return [step.split()[1].rstrip(":") for step in player.saved_steps if "incoming" in step]


def row_with(player, text):
    return next(row for row in player.rows if text in row)


async def test_a_good_post_is_shown_first_taken_in_by_one_key_and_undone_by_one():
    async with playing(awaiting()) as player:
        before = player.saved_steps
        await player.paste(GOOD)
        assert "Attack: Flare: [Moderate] 5% Fire, Ranged [Break]." in player.text
        assert row_with(player, "Action 1: Flare").split()[1::7] == ["✓", "attack"]
        assert "· The wind howls" in player.text
        assert player.saved_steps == before
        await player.press("enter")
        assert player.in_battle and coming(player) == ["Flare", "Cinder"]
        await player.press("ctrl+z")
        assert player.saved_steps == before


async def test_a_question_holds_the_post_back_until_a_digit_answers_it():
    async with playing(awaiting()) as player:
        await player.paste(UNCLEAR)
        assert "? Action 1: Flare: Mod Fire" in player.text and "“Flare: Mod Fire" in player.text
        await player.press("enter", "9", "enter")
        assert not player.in_battle and not coming(player)
        await player.click("2) Flare: Modest")
        assert "[Modest] 7%" in player.text and "you said" in player.text
        await player.press("enter")
        assert any("Flare: Modest" in step for step in player.saved_steps)


async def test_keys_typed_ahead_answer_for_each_of_my_attacks_in_turn():
    async with playing(awaiting()) as player:
        await player.paste(SILENT)
        assert "2 questions to answer" in player.text
        await player.press("1", "2", "enter")
        outcomes = [step for step in player.saved_steps if step.startswith("outcome")]
        assert [step.split()[2] for step in outcomes] == ["hit", "dodged"]


async def test_it_opens_at_the_question_or_the_summary_of_a_long_story():
    for post, shown in ((UNCLEAR, "▸? Action 1: Flare"), (GOOD, "Action 1: Flare")):
        async with playing(awaiting()) as player:
            await player.paste(f"{STORY * 40}{post}")
            assert shown in player.text


async def test_a_clause_is_picked_passed_over_and_taken_back():
    async with playing(awaiting()) as player:
        await player.paste(GOOD)
        await player.press("end", "up", "x")
        assert "· Action 2: Cinder" in player.text and "Attack: Cinder" not in player.text
        await player.press("backspace")
        assert "Attack: Cinder" in player.text
        await player.click("Flare: Moderate Fire")
        await player.press("x", "down", "x", "ctrl+z", "enter")
        assert coming(player) == ["Cinder"]


async def test_a_clause_is_corrected_in_a_field_that_starts_from_its_text():
    async with playing(awaiting()) as player:
        await player.paste(GOOD)
        await player.press("end", "up", "e")
        assert player.app.screen.field.value == "Cinder: Low Fire"
        await player.press(*" x1", "escape")
        assert "you said" not in player.text
        await player.press("e", *" [Seek]", "enter")
        assert "Attack: Cinder: [Low] 3% Fire, Ranged [Seek]" in player.text
        assert not coming(player)


async def test_missing_lines_are_added_one_after_another():
    async with playing(awaiting()) as player:
        await player.paste(SILENT)
        await player.press("1", "1")
        for added in ("Poke: Low", "Jab: High"):
            await player.press("a")
            await player.enter(added)
        await player.press("enter")
        assert coming(player) == ["Flare", "Poke", "Jab"]


async def test_an_inference_gives_its_reason():
    async with playing(awaiting()) as player:
        await player.paste(f"{SILENT}\nHP: 85/100")
        clauses = player.app.screen.post.clauses
        why = next(clause.why for clause in clauses if clause.why)
        assert "85" in why and "Worked out: " in player.text
        await player.press("end")
        assert f"Why: {why}"[:60] in player.text


async def test_a_remembered_value_is_shown_as_remembered(monkeypatch):
    read = Review.read

    def remembering(review, battle):
        found = read(review, battle)
        (finding,) = found.findings
        clauses = [evolve(c, remembered="Cinder" in c.text) for c in finding.reading.clauses]
        reading = evolve(finding.reading, clauses=tuple(clauses))
        return evolve(found, findings=(evolve(finding, reading=reading),))

    monkeypatch.setattr(Review, "read", remembering)
    async with playing(awaiting()) as player:
        await player.paste(GOOD)
        assert "remembered" in row_with(player, "Action 2: Cinder")
        assert "remembered" not in row_with(player, "Action 1: Flare")


async def test_leaving_asks_first_only_if_answers_would_be_lost():
    async with playing(awaiting()) as player:
        await player.paste(UNCLEAR)
        await player.press("escape")
        assert player.in_battle
        await player.paste(UNCLEAR)
        await player.press("2", "escape", "escape", "escape", "enter", "ctrl+q", "enter")
        assert "[Modest] 7%" in player.text
        await player.press("escape", "left", "enter")
        assert player.in_battle and not coming(player)


async def test_a_second_paste_goes_on_from_the_first_and_a_repeat_does_not():
    first, _, rest = GOOD.partition("Action 2")
    async with playing(awaiting()) as player:
        for part in (first, first, f"Action 2{rest}"):
            await player.paste(part)
        await player.press("enter")
        assert coming(player) == ["Flare", "Cinder"]


async def test_the_whole_text_can_be_edited():
    async with playing(awaiting()) as player:
        await player.paste(GOOD)
        await player.press("f2")
        player.app.screen.box.text = GOOD.replace("Cinder", "Ember")
        await player.click("Read it")
        await player.press("enter")
        assert coming(player) == ["Flare", "Ember"]


async def test_with_no_post_yet_it_takes_one_from_the_clipboard_or_a_dropped_file(tmp_path):
    file = tmp_path / "their post.txt"
    file.write_text(GOOD.replace("Cinder", "Ember"), "utf-16")
    async with playing(awaiting()) as player:
        await player.press("ctrl+v")
        await player.click("Read it")
        assert "There is no post to read yet." in player.text
        pyperclip.copy(GOOD)
        await player.click("From the clipboard")
        await player.see("Attack: Cinder")
        await player.press("escape", "ctrl+v")
        await player.paste(f"'{file}'")
        await player.see("Attack: Ember")


async def test_a_known_post_adds_nothing_and_an_edit_corrects_only_once_i_say_so():
    post = f"Turn 1\n{GOOD}"
    async with playing(awaiting()) as player:
        await player.paste(post)
        await player.press("enter")
        steps = player.saved_steps
        await player.paste(post)
        assert "already in this battle, so nothing is added" in player.text
        await player.press("enter")
        assert player.in_battle
        await player.paste(post.replace("Moderate", "High"))
        await player.see("Did they edit their post?")
        await player.press("enter", "enter", "enter", "enter")
        assert player.saved_steps == steps
        await player.press("1")
        await player.see("Make the correction")
        await player.press("enter")
        assert ["High" in step for step in player.saved_steps if "incoming Flare" in step] == [True]


async def test_it_asks_whose_an_unsigned_post_is():
    battle = ring.duel("Ash vs Rival Imp", guests=("Rival", "Imp")).do("done").battle
    async with playing(battle) as player:
        await player.paste("Hiss.\nPoke: Low")
        await player.see("Whose post is it?")
        await player.press("escape", "enter", "down", "enter")
        await player.see("Imp, turn 1")


async def test_markup_and_terminal_controls_stay_text():
    async with playing(awaiting()) as player:
        await player.paste(f"\x1b[31m[link]Grr [$accent]\n{SILENT} [Break]")
        await player.press("home")
        assert "[link]Grr [$accent]" in player.text and "Ranged [Break]" in player.text
        assert "\x1b" not in player.text


async def test_the_screen_answers_while_a_long_post_is_read(monkeypatch):
    read, may_finish = Review.read, threading.Event()
    monkeypatch.setattr(Review, "read", lambda *given: may_finish.wait(30) and read(*given))
    async with playing(awaiting()) as player:
        await player.paste(f"{STORY * 200}{GOOD}")
        await player.press("enter", "1", "x")
        assert "Reading…" in player.text
        may_finish.set()
        await player.see("Attack: Flare")
        assert not coming(player)
