"""Nothing meant for others names a card that they have not been shown."""

import pytest

from sfrp_tui.core.battle.logbook import log_report
from sfrp_tui.core.battle.summaries import as_posted, correction_note, summary
from tests.sfrp.ring import duel, sheet

CARDS = {"Secret": "High", "Secret Wall": "Harmless [Barrier (High)]", "Ace, high": "Great"}


@pytest.fixture
def ring():
    return duel(ash=sheet({"Jab": "Low"}, CARDS))


def for_others(ring):
    battle = ring.battle
    post = summary(battle, 1)
    both = post.report, as_posted(battle, post)
    return f"{ring.said} {correction_note(battle)} {log_report(battle)} {both}"


@pytest.mark.parametrize("card", CARDS)
@pytest.mark.parametrize("correction", ["attack Jab", "delete"])
@pytest.mark.parametrize("ending", ["end", "done"])
def test_a_card_that_is_corrected_back_into_the_hand_is_not_named(ring, card, correction, ending):
    text = for_others(ring.do(f'use "{card}"', ending).do(f"amend 1 {correction}"))
    assert "use a card" in text
    assert not any(word in text for word in ("Secret", "Wall", "Ace"))


def test_nor_by_an_earlier_note(ring):
    ring.do("attack Jab", "end", "amend 1 use Secret").do("amend 1 attack Jab")
    assert "Secret" not in for_others(ring)
    assert "Secret" in str(log_report(ring.battle, reveal=True))


def test_one_whose_summary_was_copied_is_named(ring):
    ring.battle = ring.do("use Secret", "end").battle.frozen(copied=True)
    assert "Ash uses Jab (3%), not Secret (10%)." in ring.do("amend 1 attack Jab").said


def test_so_is_one_that_is_still_played(ring):
    ring.do("attack Jab", "use Secret", "done", "amend 1 delete")
    assert "Secret (card)" in str(summary(ring.battle, 1))
    assert "Secret is 11%, not 10%." in ring.do("amend 1 use Secret +1%").said
