"""Looking back over a battle, and correcting it."""

from sfrp_tui.ui.history.timeline import Timeline, plot_lines
from sfrp_tui.ui.widgets.lines import plain
from tests.core.playing import begin, play
from tests.core.toy import Kid
from tests.ui.battle.player import playing
from tests.ui.battle.scenes import party

SCRIPT = "throw at Bo; throw at Bo; end; next; throw at Ann"


async def test_it_lists_the_steps_by_post_and_shows_the_battle_as_it_stood():
    async with playing(play(SCRIPT)) as player:
        await player.press("f2")
        assert "Post 1: Ann" in player.text and "Post 2: Bo" in player.text
        assert " 8/10" in player.text and " 6/10" in player.text
        await player.click("1 throw at Bo")
        assert "Hit Bo. Warmth 10 -> 8" in player.text and " 6/10" not in player.text
        await player.press("escape")
        assert player.in_battle


def test_a_bare_command_is_listed_with_what_it_did_or_where_it_led():
    timeline = Timeline.of(play("throw at Bo; end; next"))
    assert [*map(timeline.gist, timeline.steps)] == [
        "Hit Bo. Warmth 10 -> 8",
        "on to Summary",
        "next post",
    ]


def test_the_plot_falls_with_each_sides_health():
    battle = play("set Bo 3; set Bo 0", begin(Kid("Ann", 6), Kid("Bo", 6)))
    rows = plot_lines(Timeline.of(battle), 2, {"Ann": (6, 6), "Bo": (0, 6)}, 12, 2)
    assert [*map(plain, rows)] == ["Ann 6 ▇▇▇▇▇▇", "Bo  0 ▇▇▄▄  "]


async def test_a_replacement_is_previewed_and_then_made_with_its_reason(copied):
    async with playing(play(SCRIPT)) as player:
        await player.press("f2", "home", "down", "r")
        await player.press("down", "enter", *"typo", "enter")
        assert "Bo now: Warmth 8/10 (was 6/10)." in player.text and player.steps[0] == "throw at Bo"
        await player.press("enter")
        assert player.steps[0] == "throw at Ann"
        await player.press("1")
        assert "Reason: typo." in copied[0]


async def test_a_change_that_breaks_a_later_step_waits_for_a_second_change():
    async with playing(play(SCRIPT)) as player:
        await player.press("f2", "home", "down", "i")
        await player.enter("throw at Ann")
        await player.press("enter")
        assert "Step 2 (throw at Bo): A kid has two snowballs a turn." in player.text
        await player.press("enter", "down", "d")
        await player.press("enter")
        assert player.steps[:3] == ["throw at Ann", "throw at Bo", "end"]


async def test_backing_out_of_the_preview_changes_nothing():
    async with playing(play(SCRIPT)) as player:
        await player.press("f2", "d", "escape", "escape")
        assert player.in_battle and len(player.steps) == 5


async def test_a_correction_that_is_lined_up_is_not_forgotten_without_asking():
    async with playing(play(SCRIPT)) as player:
        await player.press("f2", "d", "right", "enter", "escape")
        assert "Leave the history?" in player.text


async def test_a_correction_can_be_made_from_the_start(toy, sfrp_home):
    (sfrp_home / "kids").mkdir(parents=True)
    (sfrp_home / "kids" / "cy.toml").write_text('name = "Cy"', "utf-8")
    async with playing(play("throw at Bo")) as player:
        await player.press("f2", "s")
        await player.enter("join cy")
        await player.press("enter")
        assert "From the start: Cy" in player.text
        await player.press("enter")
        assert [kid.name for kid in player.session.battle.setup.kids] == ["Ann", "Bo", "Cy"]


async def test_abandoned_steps_can_be_recovered():
    async with playing(play("throw at Bo; undo; note other")) as player:
        await player.press("f2", "v")
        await player.press("enter")
        assert player.in_battle and player.steps == ["throw at Bo"]


async def test_a_corrected_summary_is_marked_and_a_key_shows_it_as_it_was_posted():
    async with playing(play(f"{SCRIPT}; amend 2 delete")) as player:
        await player.press("f2", "p")
        assert "Post 1 (corrected)" in player.text
        await player.press("enter")
        assert "Warmth 10 -> 8" in player.text and "Warmth 8 -> 6" not in player.text
        await player.press("p")
        assert "Hit Bo. Warmth 8 -> 6" in player.text


async def test_the_log_can_be_copied_for_a_moderator(copied):
    async with playing(play(SCRIPT)) as player:
        await player.press("f2", "l", "1")
        assert "5. throw at Ann" in copied[0] and "Hit Ann. Warmth 10 -> 8" in copied[0]


async def test_the_letter_beside_a_correction_picks_it():
    async with playing(play("throw at Bo")) as player:
        await player.press("f2")
        assert "Warmth, from the first step" in player.text
        await player.press("enter", "r")
        assert "Replace step 1" in player.text


async def test_a_viruss_other_targets_are_the_first_suggestions():
    async with playing(party("wave Clank")) as player:
        await player.press("f2", "home", "down", "down", "down", "r", "down", "enter", "enter")
        assert "Rivet is aimed at Marlow" in player.text


async def test_a_correction_from_the_start_suggests_each_sheet_and_house_rule():
    async with playing(party("wave Clank")) as player:
        await player.press("f2", "s")
        assert "resheet Bramble" in player.text and "rule phase_outlasts_turn=true" in player.text


async def test_a_crowded_board_leaves_the_steps_their_room():
    async with playing(party("force wave Clank, Clank, Stump, Stump; set noise 450")) as player:
        await player.press("f2")
        assert player.app.screen.steps.size.height >= 10
