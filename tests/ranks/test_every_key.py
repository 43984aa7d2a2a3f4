"""Whatever a sheet accepts works, is shown as a reminder, or draws a fault that says why not."""

from contextlib import suppress

import pytest
from attrs import fields_dict

from sfrp_tui.core.errors import Problem
from sfrp_tui.core.files.table import Table
from sfrp_tui.rules.ranks.model.sheet import Sheet, Tactic, Technique
from sfrp_tui.rules.ranks.sheets.reader import read_sheet
from sfrp_tui.rules.ranks.system import SYSTEM
from tests.ranks.arena import PASS, ROUND, Arena, sheet, technique

OF_A_TECHNIQUE = {
    "damage": 7,
    "strikes": 2,
    "alters": "Power",
    "card": "map",
    "size": "4x2x1",
    "travel": 3,
    "spawns": True,
    "solid": True,
    "weight": 9,
    "hold": "maintained",
    "each_turn": True,
    "counter": "Duck",
    "keywords": "Burn",
    "text": "It glows.",
}
OF_A_SHEET = [
    {"stamina": 50},
    {"health": 5},
    {"slots": 4},
    {"refresh": 2},
    {"speed": 1},
    {"reach": 1},
    {"maintains_free_form": True},
    {"attributes": {"Power": 1}},
    {"deck": {"Prize": 1}},
    {"traits": [{"name": "Keen", "alters": {"Damage": 1}}]},
    {"traits": [{"name": "Logia", "text": "Blades pass through."}]},
    {"traits": [{"name": "Logia"}]},
    *({"drain": {key: True}} for key in ("doubled", "halved")),
    *({"drain": {key: 1}} for key in ("raised", "lowered")),
]


def seen(ash, *commands):
    """All that a player would see of the commands, with the refused ones passed over."""
    arena = Arena(ash)
    found = [SYSTEM.board(arena.battle.state)]
    for command in commands:
        with suppress(Problem):
            found.append(arena.do(command).said)
    return found


def played(entry):
    uses = ("use Jab at Bryn", "use Jab", "use Jab maintained", "use Jab at Bryn maintained")
    answer = ("take all", "free attack 9", *PASS, "defend with Jab", "take")
    return seen(sheet(entry), *uses, *PASS, *answer, *ROUND)


def faults(entry):
    table = Table({"name": "Ash", "techniques": [entry]})
    read_sheet(table)
    return {fault.place[-1] for fault in table.faults if fault.place}


def test_the_walk_covers_every_key():
    required = {"name", "versions", "tactics", "range", "techniques"}
    assert {*fields_dict(Technique)} - required == {*OF_A_TECHNIQUE} - {"damage", "size"}
    assert {*fields_dict(Sheet)} - required == {key for each in OF_A_SHEET for key in each}


@pytest.mark.parametrize("hold", [None, "battle"])
@pytest.mark.parametrize("reach", ["self", "melee", "projectile", "area"])
@pytest.mark.parametrize("tactic", [*map(str, Tactic)])
def test_no_key_of_a_technique_is_inert(tactic, reach, hold):
    plain = technique(tactic=tactic, range=reach, hold=hold, size="3x1x1")
    before = None if "range" in faults(plain) else played(plain)
    for key, value in OF_A_TECHNIQUE.items():
        entry = plain | {key: value}
        assert {key, "range"} & faults(entry) or played(entry) != before, key


@pytest.mark.parametrize("keys", OF_A_SHEET, ids=str)
def test_no_key_of_a_sheet_is_inert(keys):
    commands = ("free attack 4", "free boost 4 of Speed maintained")
    assert seen(sheet(**keys), *commands) != seen(sheet(), *commands)
