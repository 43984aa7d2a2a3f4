import pytest

from tests.sfrp.ring import duel, sheet

REMINDER = "hits everyone only with [Hits All]"


def test_with_hits_all_it_reaches_everyone():
    ring = duel("Ash vs Bryn Cora", ash={"Quake": "Low [Arena Quarters] [Hits All]"})
    assert ring.do("attack Quake").damages == [3, 3]
    assert REMINDER not in ring.said


@pytest.mark.parametrize(
    "keys", [{"effects": "[Range (Arena Quarters)]"}, {"range": "Arena Quarters"}]
)
def test_alone_it_is_a_reminder_that_the_opponent_sees(keys):
    own = sheet()
    own["attacks"] = [{"name": "Quake", "damage": "Low", **keys}]
    ring = duel(ash=own).do("attack Quake")
    assert REMINDER in ring.said
    assert "Ranged [Arena Quarters]" in ring.summary


@pytest.mark.parametrize("text", ["Low [Arena Quarters]", "Low. Range: Arena Quarters"])
def test_a_guests_is_a_reminder_too(text):
    ring = duel("Ash vs Rival", guests=("Rival",)).do("done", f"incoming Quake: {text}")
    assert REMINDER in ring.said
