"""The real game, played by key presses alone."""

import pytest

from sfrp_tui.storage.demos import demo_battle
from sfrp_tui.storage.session import Session
from sfrp_tui.ui import systems
from sfrp_tui.ui.screens import Offer
from tests.sfrp import ring
from tests.ui.battle.player import playing
from tests.ui.battle.scenes import NAMES, duel, twelve


def digit_for(player, *verbs):
    """The digit of the first choice on screen that gives one of those commands."""
    menu = player.app.screen.view.menu
    for digit in "123456789":
        if (index := menu.numbered(digit)) is not None:
            choice = menu.menu.choices[index]
            if not choice.refusal and choice.command.partition(" ")[0] in verbs:
                return digit
    return ""


async def test_an_ordinary_post_takes_five_keys(copied):
    async with playing(demo_battle("duel")) as player:
        before = len(player.steps)
        for verb in ("take", "attack", "attack"):
            await player.press(digit_for(player, verb))
        await player.press("0", "1")
        verbs = [line.split()[0] for line in player.steps[before:]]
        assert verbs == ["take", "attack", "attack", "end"]
        assert len(copied) == 1 and player.session.battle.draft().report.title in copied[0]


async def test_a_whole_duel_is_played_to_its_end_by_digits(copied):
    async with playing(demo_battle("duel")) as player:
        for _ in range(300):
            if player.session.battle.standing.over:
                break
            await player.press(digit_for(player, "take", "attack") or "0")
        assert " OVER " in player.rows[0] and player.in_battle
        await player.press("1")
        assert player.session.battle.draft().report.title in copied[0]
        assert Session.open(player.session.path).battle.standing.over


async def test_reopening_shows_at_once_what_to_answer_and_what_is_due():
    async with playing(demo_battle("duel")) as player:
        await player.press(digit_for(player, "take"))
        await player.press(digit_for(player, "attack"), "0", "0")
    session = Session.open(player.session.path)
    system, state = session.battle.system, session.battle.state
    [due] = system.board(state).notices
    async with playing(session) as player:
        assert system.menu(state).title in player.text and due.text in player.text


async def test_a_narrow_list_gives_each_reason_and_result_in_few_words():
    async with playing(duel("take; attack Splash")) as player:
        assert "✗ used this turn" in player.text and "10% · Cinder 95 -> 85" in player.text
        await player.press("up")
        assert "Splash has been used this turn. It can be used once a turn." in player.text


@pytest.mark.parametrize(
    ("script", "advised"),
    [
        ("take; wait; wait; wait", "▸ 0 End the post"),
        ("take; charge Ice Lance", "▸ 3 Ice Lance"),
        ("take; end; next", "▸ 4 Triple Slash"),
    ],
)
async def test_the_highlight_starts_on_what_is_due(script, advised):
    async with playing(duel(script)) as player:
        assert advised in player.text


async def test_an_answer_that_would_defeat_me_says_so():
    async with playing(duel("set Marlow hp 3")) as player:
        assert "defeats Marlow" in player.text and "Take all (fatal)" in player.text


async def test_everyone_in_a_free_for_all_of_twelve_is_in_view():
    async with playing(twelve()) as player:
        assert all(name[:5] in player.text for name in NAMES.split(","))
        await player.choose("Spark")
        await player.choose("[/b]")
        assert player.steps == ['attack Spark at "[/b]"']


class Spy(systems.Tools):
    asked = 0

    def in_battle(self, app, session, run):
        return [Offer("Polish the sheet", "", lambda: run("note polished"))]

    def rewards_earned(self, battle):
        return ["pay"] if battle.standing.over else []

    def offer_rewards(self, app, session):
        self.asked += 1


@pytest.fixture
def spy(monkeypatch):
    tools = Spy()
    monkeypatch.setattr("sfrp_tui.ui.battle.screen.tools_for", lambda _: tools)
    return tools


async def test_the_systems_own_tools_are_in_the_palette(spy):
    async with playing(duel()) as player:
        await player.press("ctrl+p", *"polish", "enter")
        assert player.steps[-1] == "note polished"


async def test_rewards_are_offered_once_as_the_battle_ends_and_the_way_home_is_a_choice(spy):
    async with playing(duel("set Marlow hp 3")) as player:
        assert spy.asked == 0
        await player.choose("Take it")
        await player.choose("Copy this text")
        await player.press("f6")
        assert spy.asked == 1 and "Result: Won by Cinder." in player.text
        await player.choose("Home screen")
        assert not player.in_battle


async def test_with_twenty_attacks_every_kind_of_choice_still_has_a_digit():
    attacks = {f"Jab {letter}": "Low" for letter in "ABCDEFGHIJKLMNOPQRST"}
    async with playing(ring.duel(ash=attacks).battle) as player:
        assert "8 Move" in player.text and "9 More" in player.text
        await player.choose("Other attacks")
        await player.choose("Jab H")
        assert player.steps == ["attack Jab H at Bryn"]


async def test_the_harm_that_upkeep_will_do_is_shown_while_i_answer():
    async with playing(duel("afflict Cinder Burn; take; attack Splash; end; next")) as player:
        assert player.find("After your answers")[1] + 1 == player.find("Burn: 2% True Damage.")[1]


async def test_rewards_that_fall_due_after_the_end_are_offered_then(spy):
    offered = []
    spy.rewards_earned = lambda battle: ["pay"] if "ranks given" in battle.steps[-1].line else []
    spy.offer_rewards = lambda app, session: offered.append(session.battle.steps[-1].line)
    async with playing(duel("set Marlow hp 1; take")) as player:
        await player.enter("note ranks given")
        await player.pilot.pause()
    assert offered == ["note ranks given"]
