"""What is remembered of an opponent, on the screen."""

from sfrp_tui import rules
from sfrp_tui.core.view.dossier import Kind, Memo
from sfrp_tui.storage.dossiers import Dossiers
from tests.sfrp import ring
from tests.ui.battle.player import playing
from tests.ui.home.visitor import visiting

DOSSIERS = Dossiers(rules.load("sfrp"))


def battle():
    return ring.duel("Ash vs Rival", guests=("Rival",)).do("done").battle


def remembered():
    return {memo.about: memo.means for memo in DOSSIERS.of("Rival").memos}


async def test_an_accepted_paste_and_its_answer_carry_over_to_the_next_battle():
    async with playing(battle()) as player:
        await player.paste("Turn 1\n1. Nova: High Fire\n2. Jab: Mod\nHP: 100")
        await player.press("1")
        assert remembered() == {}
        await player.press("enter")
        await player.enter("incoming Chop: Low")
    assert remembered() == {
        "Nova": "High Fire",
        "Jab": "Moderate",
        "mod": "Moderate",
        "Chop": "Low",
    }
    async with playing(battle()) as player:
        await player.paste("Turn 1\n1. Uses Nova again\n2. Kick: Mod\nHP: 100")
        await player.see("remembered")
        await player.press("enter")
        assert {"incoming Nova: High Fire", "incoming Kick: Moderate"} <= {*player.saved_steps}


async def test_an_entry_is_corrected_and_another_forgotten_from_the_battle():
    for name in "Nova", "Jab":
        DOSSIERS.correct("Rival", Memo(Kind.ATTACK, name, "High"))
    async with playing(battle()) as player:
        await player.press("f4", *"dossier", "enter", "enter", "enter", *"lots", "enter")
        await player.see("✗")
        await player.press("ctrl+u", *"Low", "enter")
        await player.see("Forget everything")
        await player.press("down", "enter", "right", "enter")
        await player.see("Forget everything")
        assert remembered() == {"Nova": "Low"}
        await player.press(*"add", "enter", *"Kick: 7%", "enter")
        assert remembered() == {"Nova": "Low", "Kick": "Modest"}


async def test_a_damaged_file_is_named_from_the_home_screen():
    DOSSIERS.correct("Rival", Memo(Kind.ATTACK, "Nova", "High"))
    DOSSIERS.path("Rival").write_text('name = "Rival"\nattacks = 3', "utf-8")
    async with visiting() as visitor:
        await visitor.press("ctrl+p", *"dossiers")
        await visitor.see("What is remembered")
        await visitor.press("enter")
        await visitor.see("its file has a fault")
        await visitor.press("enter")
        await visitor.see("line 2")
