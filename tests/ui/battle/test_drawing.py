"""Any roster fits any terminal, and names stay as they were written."""

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from sfrp_tui.core.view.board import Board, Meter, Pane, Row, Tone
from sfrp_tui.storage import settings
from sfrp_tui.ui.app import TrackerApp
from sfrp_tui.ui.board.area import share_for
from sfrp_tui.ui.board.fitting import board_lines
from sfrp_tui.ui.board.panes import as_box, as_line
from sfrp_tui.ui.sfrp.tutor import LESSON
from sfrp_tui.ui.systems import Tools
from sfrp_tui.ui.widgets.lines import clipped, line, plain, width_of, wrapped
from tests.core.playing import begin, play
from tests.core.toy import Kid
from tests.ui.battle.fancy import fancy
from tests.ui.battle.player import playing

WORDS = st.text("ab 雪[/]", max_size=90)


def board_of(fighters, crowd=0, name="Kid"):
    rows = tuple(Row(f"Row {n}", "some words about it") for n in range(5))
    meters = (Meter("HP", 40, 100), Meter("Actions", 2, 3, pips=True))
    panes = (
        Pane(str(n), f"{n:02}{name}", meters, rows, "brief", active=n == 0, minor=n >= fighters)
        for n in range(fighters + crowd)
    )
    gauges = (Meter("Noise", 150, 1000, note="next at 200"),) * bool(crowd)
    return Board(tuple(panes), gauges=gauges, notices=(Row("Due", "a charge"),))


def drawn(board, width, rows):
    height = share_for(board, width, rows).height
    return [*map(plain, board_lines(board, width, height))]


@pytest.mark.parametrize("name", ["Kid", "雪" * 40])
@pytest.mark.parametrize(("fighters", "crowd"), [(0, 0), (2, 0), (5, 0), (12, 0), (4, 5), (4, 20)])
@pytest.mark.parametrize(("width", "rows"), [(80, 19), (140, 34)])
def test_everyone_and_what_is_due_is_in_view(fighters, crowd, name, width, rows):
    lines = drawn(board_of(fighters, crowd, name), width, rows)
    text = "\n".join(lines)
    assert len(lines) <= rows - 8 and all(width_of(line(each)) <= width for each in lines)
    assert all(f"{n:02}{name[0]}" in text for n in range(fighters + crowd))
    assert text.count("40/100") == fighters + crowd and "Due: a charge" in text


def test_the_crowd_shrinks_before_the_fighters_do():
    text = "\n".join(drawn(board_of(2, 4), 80, 19))
    assert text.count("╭") == 2 and text.count("brief") == 4


CRAMPED = Pane(
    "1",
    "Ash",
    (Meter("HP", 40, 100), *(Meter(label, 3, 3, True) for label in ("Actions", "Warps", "Shirts"))),
    (
        Row("Panel", "Null · melee with Somebody Else"),
        Row(
            "Statuses",
            "Burn (3 turns), Poison (9 turns), Confuse (2 turns)",
            Tone.BAD,
            brief="Burn, Poison, Confuse",
        ),
        Row(
            "Cooldowns",
            "Storm of a Thousand Needles 2 (ready turn 5), Jab 3 (ready turn 6)",
            brief="Storm of a… 2, Jab 3",
        ),
    ),
)


@pytest.mark.parametrize("height", [5, 6, 7, 8])
def test_a_cramped_pane_keeps_every_status(height):
    assert "Burn, Poison, Confuse" in "".join(map(plain, as_box(CRAMPED, 40, height)))


def test_a_cramped_pane_gives_a_long_row_in_brief():
    assert "Cooldowns Storm of a… 2, Jab 3" in "".join(map(plain, as_box(CRAMPED, 40, 8)))


def test_the_posters_row_of_boxes_is_the_last_to_be_trimmed():
    tops = [y for y, row in enumerate(drawn(board_of(12), 140, 36)) if "╭" in row]
    assert tops[1] - tops[0] > tops[2] - tops[1]


def test_a_line_with_no_room_for_a_bar_has_none():
    assert plain(as_line(CRAMPED, 20, 6, 6)).split() == ["Ash", "40/100"]


def test_a_roster_too_large_for_any_layout_says_how_many_are_hidden():
    text = "\n".join(drawn(board_of(4, 60), 80, 19))
    assert f"{64 - text.count('40/100')} more: F3" in text


@given(WORDS, st.integers(4, 40), st.integers(0, 30))
def test_wrapping_loses_no_letter_and_nothing_overflows(text, width, hang):
    rows = wrapped(line(text), width, hang)
    assert "".join("".join(map(plain, rows)).split()) == "".join(text.split())
    assert all(width_of(row) <= width for row in (*rows, clipped(line(text), width)))


async def test_names_that_look_like_markup_stay_text_everywhere():
    async with playing(fancy("[Break]", "[/b]"), size=(100, 30)) as player:

        def shows_both():
            return "[Break]" in player.text and "[/b]" in player.text

        assert "[Break] vs [/b]" in player.rows[0]
        for keys in (["2"], ["3", "2"], ["f3"], ["f4", "enter"], ["f2"]):
            await player.press(*keys)
            assert shows_both()
            await player.press("escape")
        await player.click("─ [/b]")
        assert player.text.count("─ [/b] ─") == 2  # The pane, and the dialog's border title.
        await player.press("escape")
        player.app.tell("A toast to [Break] and [/b]")
        await player.see("A toast to [Break] and [/b]")


async def test_a_small_terminal_says_what_it_needs_and_recovers():
    async with playing(size=(50, 12)) as player:
        assert "too small" in player.text and "60 by 18" in player.text
        await player.pilot.resize_terminal(80, 24)
        await player.see("What now?")


async def test_a_pane_that_shrank_opens_in_full_by_click_or_key():
    async with playing(begin(*(Kid(f"Kid {letter}") for letter in "ABCDEFGHIJKL"))) as player:
        await player.click("Kid L ━")
        assert "─ Kid L ─" in player.text and "Warmth ━" in player.text
        await player.press("escape", "f3", "pagedown", "pagedown")
        assert "Everyone in full" in player.text


async def test_a_theme_is_remembered_and_escape_puts_the_old_one_back():
    async with playing() as player:
        await player.press("ctrl+p", *"theme", "enter")
        await player.press("down", "escape")
        assert player.app.theme == "starlight"
        await player.press("ctrl+p", *"theme", "enter")
        await player.press(*"dayl", "enter")
    assert TrackerApp().theme == "daylight"
    settings.remember(theme="one that is gone")
    assert TrackerApp().theme == "starlight"


async def test_a_coach_follows_the_battle(monkeypatch):
    lesson = evolve(
        LESSON,
        knows=lambda _: True,
        coach=lambda b: f"You have made {len(b.steps)} [/b].",
    )
    monkeypatch.setattr(Tools, "lesson", lesson)
    async with playing(play("note hello")) as pupil:
        assert "You have made 1 [/b]." in pupil.text
        await pupil.press("2")
        assert "You have made 2 [/b]." in pupil.text
