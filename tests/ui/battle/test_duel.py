"""The real game, played by key presses alone."""

from sfrp_tui.storage.demos import demo_battle
from sfrp_tui.storage.session import Session
from tests.ui.battle.player import playing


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
