"""Nothing that is given to a new battle is passed over."""

import pytest
from attrs import evolve

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import Entrant, Plan
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.rules.sfrp.system import SYSTEM
from tests.sfrp.ring import duel


@pytest.mark.parametrize("rule", [{"noise_decay": "5"}, {"boss_has_x_traits": "true"}])
def test_a_duel_refuses_a_house_rule_of_virus_threads(rule):
    with pytest.raises(Unreadable, match="does nothing in a duel"):
        duel(rules=rule)


def test_a_fighter_starts_on_one_panel():
    assert duel(panels="Fire", start=["Ash=Fire", "ash=fire"])["Ash"]["panel"] == "Fire"
    with pytest.raises(Unreadable, match="both Fire and Sand"):
        duel(panels="Fire, Sand", start=["Ash=Fire", "Ash=Sand"])


def test_a_battle_has_one_seed():
    plan = Plan("horde", (Entrant("Ash", 0, Sheet("Ash")),), {"seed": ("7", "7")})
    assert SYSTEM.create(plan).seed == 7
    with pytest.raises(Unreadable, match="one seed"):
        SYSTEM.create(evolve(plan, options={"seed": ("7", "8")}))
