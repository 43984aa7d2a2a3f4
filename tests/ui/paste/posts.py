"""A duel in which two attacks await a guest's answer, and posts that reply to them."""

from sfrp_tui.storage import starting
from tests.core.playing import play

STORY = "The wind howls over the roofs, and Nyx waits for it to tire.\n"
GOOD = f"""{STORY * 2}
Summary
Takes Splash, dodges Riptide.
Action 1: Flare: Moderate Fire [Break]
Action 2: Cinder: Low Fire
HP: 95/100"""
UNCLEAR = GOOD.replace("Moderate", "Mod")
SILENT = f"{STORY}\nSummary\nAction 1: Flare: Low Fire"


def awaiting(*guests):
    battle = starting.start(starting.Request("duel", ["Marlow"], [*guests] or ["Nyx"])).battle
    return play("attack Splash; attack Riptide; end", battle)
