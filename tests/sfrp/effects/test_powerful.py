import pytest

from tests.sfrp.ring import duel, sheet

MAUL = {"Maul": "Modest [Powerful (Low)]"}


@pytest.mark.parametrize(("defense", "lost"), [(2, 5), (5, 3), (20, 3)])
def test_it_is_a_floor_under_mitigation(defense, lost):
    assert duel(ash=MAUL, bryn=sheet(defense=defense)).hit("Maul")["Bryn"]["hp"] == 100 - lost


def test_it_is_no_help_against_a_full_block():
    ring = duel(ash=MAUL, bryn={"Wall": "Harmless [Shield (Pathetic)]"}).volley("Maul")
    assert ring.do("block with Wall")["Bryn"]["hp"] == 100


def test_a_chain_has_it_once():
    ash = {"Slash": "Low [3 Hits] [Avoided Separately] [Powerful (Pitiful)]"}
    assert duel(ash=ash, bryn=sheet(defense=10)).hit("Slash")["Bryn"]["hp"] == 98
