"""Posts in many habits, model-written and model-labelled from the rules. None may be misread.

Each is Rival's first reply to Marlow's Splash and Riptide. The reader has been mended on all of
them, so they guard against regressions and measure nothing.
"""

import re
import tomllib
from pathlib import Path

import pytest

from sfrp_tui.core.paste.paste import paste
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.hooks import book
from tests.sfrp import ring

SETS = sorted(Path(__file__).with_name("posts").glob("*.toml"))
MINE = {"Splash": "Moderate", "Riptide": "High [2-Turn CD]"}
MOST_ASKED = 0.2  # Of them all.


@pytest.fixture(scope="module")
def opened():
    own = ring.duel("Marlow vs Rival", guests=["Rival"], marlow=MINE, panels="Grass,Sand")
    return own.do("attack Splash", "attack Riptide", "done").battle


def breakers_and_statuses(effects):
    words = set(re.findall(r"[a-z]+", fold(" ".join(effects))))
    breakers = (rule.name for rule in book.EFFECTS.values() if rule.breaker)
    return words & {fold(name).split()[-1] for name in (*breakers, *book.STATUSES)}


def is_labelled(strike, label):
    one, other = (re.sub(r"\W", "", fold(name)) for name in (strike["attack"], label["attack"]))
    return (
        (one in other or other in one)
        and strike["damage"] == label["damage"]
        and breakers_and_statuses(strike["effects"])
        == breakers_and_statuses(label.get("effects", ()))
        and (strike["triggers_phase"] or not label.get("phase"))
    )


def is_right(case, battle):
    own = ring.duel()
    own.battle = battle
    pending, labels = own.json["pending"], case["attacks"]
    outcomes = (
        line.split() for line in (s.line for s in battle.steps) if line.startswith("outcome")
    )
    fates = {
        [*MINE][int(number) - 1]: how if how in ("hit", "parried") else "missed"
        for _, number, how, *_ in outcomes
    }
    return (
        len(pending) == len(labels)
        and all(map(is_labelled, pending, labels))
        and own["Rival"]["hp"] == case.get("hp", own["Rival"]["hp"])
        and case.get("answers", {}).items() <= fates.items()
    )


def test_a_post_is_read_right_or_asked_about(opened):
    cases = [case for path in SETS for case in tomllib.loads(path.read_text("utf-8"))["case"]]
    read = [(case, paste(opened, case["post"]).result) for case in cases]
    assert [
        case["name"] for case, taken in read if taken and not is_right(case, taken.battle)
    ] == []
    assert sum(taken is None for _, taken in read) <= MOST_ASKED * len(cases)
