import re

import pytest

from sfrp_tui.core.command.order import Order
from sfrp_tui.core.files.plan import Entrant, Plan
from sfrp_tui.rules.skills.model.sheet import Tag
from sfrp_tui.rules.skills.present.menus import UNOPPOSED
from sfrp_tui.rules.skills.system import SYSTEM
from sfrp_tui.storage import documents, finding
from tests.random_play import RandomPlayer
from tests.skills.arena import BOW, SWORD, Arena, fighter, reaction, skill, strike

FENDING = {"target": "the triggering creature", "range": "melee", "effect": "push 1"}
ODDITIES = (
    strike("Wall", target="1 enemy in range", range="blast 2x2 within 2sq", boost="push morale"),
    strike("Net", tags="activated, weapon", target="2 squares in range", range="ranged weapon"),
    skill(
        "Omen", target="whoever", effect="Doomed for 1 turn", aftereffect=["1d6 damage", "pull 2"]
    ),
    skill("Lull", action="quick", target="1 enemy", effect="Incapacitated for 1 turn"),
    reaction(
        "Echo", "a creature takes damage", "followup", target="the attacker", effect="1 damage"
    ),
    reaction("Balk", "an enemy moves", "interrupt", tags="activated, forced", effect="cancel"),
    reaction("Fend", "an enemy enters range", "interrupt", **FENDING),
    reaction("Hunch", "something stirs", "interrupt", effect="cancel; it is odd"),
)


def samples():
    kind, names = SYSTEM.files[0], ("kestrel", "quill", "marrow", "sorrel")
    sheets = [documents.load(finding.find_sample(name, kind), kind)[0] for name in names]
    entrants = tuple(Entrant(each.name, index % 2, each) for index, each in enumerate(sheets))
    return SYSTEM.create(Plan("duel", entrants, {"grid": ("5x4",), "walls": ("C2",)}))


def oddities():
    places = {"Ann": "D4", "Bo": "E5", "Cy": "F4"}
    gear = {"weapons": [SWORD, BOW], "morale": 3, "hp": 12}
    return Arena(*(fighter(name, at, *ODDITIES, **gear) for name, at in places.items())).setup


def invariants(state):
    play = SYSTEM.play_type(state)
    assert len(play.occupants()) == len(play.living())
    for each in play.living():
        sheet = play.sheet(each.id)
        assert 0 < each.hp <= sheet.hp and 0 <= each.sp <= sheet.sp
        assert min(each.morale, each.actions, each.quick_actions, each.reactions) >= 0
        assert len(play.running_with(each.id, Tag.ACTIVATED)) <= (not play.helpless(each.id))
        assert {c.use for c in each.conditions if c.held} <= {r.use.id for r in state.running}


def _json(outcome):
    return SYSTEM.as_json(outcome.state)


def preview_holds(choice, before, outcome):
    while choice.preview.endswith(UNOPPOSED) and "may react" in _json(outcome)["waiting"]:
        outcome = SYSTEM.step(outcome.state, Order("pass"))
    after = _json(outcome)["combatants"]
    for name, hp in re.findall(r"(\w+) HP \d+ -> (\d+)", choice.preview):
        assert after[name]["hp"] == int(hp)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("setup", [samples, oddities])
def test_random_play_from_the_menus_keeps_every_rule(setup, seed):
    checks = {"invariants": invariants, "preview_holds": preview_holds}
    player = RandomPlayer(SYSTEM, seed, extras=0.15 * (seed % 2), hurry=0.05, **checks)
    player.play(setup(), 60)
    assert player.verbs["use"]
