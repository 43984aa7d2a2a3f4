"""Whatever is typed either plays or raises a Problem, which has a message for the player."""

import random

import pytest

from sfrp_tui.core import limits
from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.errors import Problem
from sfrp_tui.rules.sfrp.commands.tracked import TRACKED
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.system import SYSTEM
from sfrp_tui.storage.session import Session
from tests.sfrp import oddities, ring

ODD = [
    *("0", "1", "2", "7", "-1", "+3", "+2 levels", "10%", "999999", "1" * 30, "1.5", "٣", "²"),
    *('"', '""', "[", "]", "[]", "[/b]", ",", ":", ";", "#", "&", "/", "->", "(", ")", "\x1b[2J"),
    *("at", "with", "by", "for", "from", "all", "none", "on", "off", "giant", "roll", "turns"),
    *("High", "Modest", "[High -> Immense + 10%]", "Fire", "melee", "insert", "delete", "setup"),
]
VERBS = [*SYSTEM.verb_table, "undo", "redo", "amend", "force", "recover"]
STARTS = {
    "duel": oddities.duel,
    "horde": oddities.horde,
    "guest": lambda _: ring.duel(guests=["Bryn"], ash=ring.sample("Volta")),
}


def words_for(state):
    sheets = (state.sheet(fighter) for fighter in state.fighters)
    names = [name for sheet in sheets for name in (sheet.name, *sheet.arsenal)]
    return [*names, *ODD, *TRACKED, *book.PANELS, *(f"[{name}]" for name in book.EFFECTS)]


def babble(dice, battle):
    """Mostly follow the completions, since that reaches deepest, and stray now and then."""
    line, strays = dice.choice(VERBS), words_for(battle.state)
    for _ in range(dice.randrange(6)):
        options = history.complete(battle, f"{line} ").options
        line += " " + dice.choice(options if options and dice.random() < 0.7 else strays)
    return line


def fuzz(start, seed, lines):
    dice = random.Random(seed)
    battle, played = STARTS[start](seed).battle, 0
    for _ in range(lines):
        line = babble(dice, battle)
        try:
            after = history.run(battle, line).battle
        except Problem as problem:
            assert str(problem) and "\x1b" not in str(problem), line
            continue
        SYSTEM.menu(after.state), SYSTEM.board(after.state), after.report
        battle, played = battle if after.standing.over else after, played + 1
    return battle, played


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("start", STARTS)
def test_no_line_crashes_and_whatever_played_is_saved_and_replays(start, seed, tmp_path):
    battle, played = fuzz(start, seed, 250)
    assert played > 10
    opened = Session.open(Session.create(battle, tmp_path / "fuzz.toml").path).battle
    assert opened.state == battle.state
    assert opened.journal.kept == {}


@pytest.mark.parametrize("filler", ["a", "a ", "[", "[a]", '"', "1 ", "+1 ", ", ", "a; ", "force "])
def test_the_longest_line_is_refused_in_few_words(filler):
    battle = Battle.begin(SYSTEM, oddities.duel(0).battle.setup)
    for verb in sorted(set(VERBS) - {"note"}):
        line = f"{verb} {filler * limits.COMMAND_LENGTH}"[: limits.COMMAND_LENGTH]
        try:
            history.run(battle, line)
        except Problem as problem:
            assert len(str(problem)) < 1000, line[:40]
