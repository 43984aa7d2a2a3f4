import pytest

from sfrp_tui.core.errors import Impossible
from tests.sfrp.ring import duel

SALVE = {"Salve": "Harmless [Heal (High)]"}


@pytest.mark.parametrize(("before", "after"), [(50, 60), (95, 100)])
def test_it_heals_its_user_at_once_up_to_max_hp(before, after):
    assert duel(ash=SALVE).do(f"set Ash hp {before}", "use Salve")["Ash"]["hp"] == after


def test_on_an_ally_it_lands_in_their_response_and_is_no_attack():
    ring = duel("Ash Cora vs Bryn", ash=SALVE).do("set Cora hp 50", "use Salve at Cora", "done")
    assert ring["Cora"]["hp"] == 50
    ring.refuses("parry with basic", "a support", Impossible)
    assert ring.do("take")["Cora"]["hp"] == 60
