"""Summaries that release 1.0.0 wrote are still read, since an opponent may not have upgraded.

Each file is a short thread as Bryn sees it: Bryn's commands, and the others' posts in every style.
"""

import tomllib
from pathlib import Path

import pytest

from sfrp_tui.export import FORMATS, WRAPPERS
from tests.sfrp import ring
from tests.sfrp.thread.saves import take_in

THREADS = Path(__file__).parent / "summaries_1_0_0"
STYLES = [f"{name} {wrapper}" for name in FORMATS for wrapper in (*WRAPPERS, "none compact")]
# The damage of each attack or support in the air, Bryn's HP once they are taken, and Ash's pane.
EXPECTED = {
    "duel": ([5], 95, {"hp": 92, "defense": 2, "warps": 0, "cooldowns": {"Flare": 2}}),
    "chain": ([5, 5, 5], 100 - 5 - 6 - 7, {"hp": 100}),
    "combo": ([3, 7], 100 - 3 - 8, {"cooldowns": {"Feint": 1, "Cross": 1}}),
    "counter": ([10 - 3], 93, {"hp": 100}),
    "rebound": ([5], 100 - 10 - 5, {"turn": 2}),
    "support": ([], 100, {"hp": 100 - 10 + 5, "defenses": {"Wall": 10}}),
    "panel": ([5 + 2], 93, {"panel": "Fire"}),
    "phase": ([15, 3, 10, 7], 100 - 15 - 10 - 7, {"cooldowns": {"Nova": 2, "Blast": 1}}),
    "teams": ([5, 7, 0, 3], 100 - 5 - 3, {"hp": 100}),
}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("name", EXPECTED)
def test_it_reads_back_with_the_right_numbers(name, style):
    thread = tomllib.loads((THREADS / f"{name}.toml").read_text("utf-8"))
    attacks = {"Jab": "Low", "Kick": "High"}
    own = ring.duel(thread["sides"], guests=["Ash", "Cora", "Dov"], bryn=attacks)
    for post in thread["posts"]:
        if "mine" in post:
            own.do(*post["mine"], "end")
            continue
        [finding] = take_in(own, post["theirs"][style]).findings
        assert (finding.reading.questions, finding.reading.differences) == ((), ())
    damages, hp, pane = EXPECTED[name]
    assert (own.damages, own.json["awaiting"]) == (damages, [])
    assert {key: own["Ash"][key] for key in pane} == pane
    assert own.do("take all")["Bryn"]["hp"] == hp
