"""What is past a limit on a paste is refused with that limit, and never cut short."""

import pytest

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.rules.sfrp.forum.sheet.reading import read_forum_sheet
from tests.sfrp import ring
from tests.sfrp.thread.saves import take_in


@pytest.fixture
def own():
    return ring.duel("Rival vs Ash", guests=["Rival"])


def cooldowns(count):
    return "Cooldowns: " + ", ".join(f"Mk{number} 2" for number in range(count))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("x" * 200_001, "200,000 characters"),
        ("Rain. " * 8_334, "50,000 characters"),
        ("1\n" * 3_001, "3,000 lines"),
        ("Poke: Low\n" * 201, "up to 200"),
        (cooldowns(201), "too many attacks or totals"),
    ],
    ids=["characters", "by hand", "lines", "attacks", "list"],
)
def test_a_post_past_a_limit_is_refused(own, text, limit):
    with pytest.raises(Unreadable, match=limit):
        take_in(own, text)


def test_a_post_at_the_limits_is_read_whole(own):
    take_in(own, "Rain.\n\n" * 2_999 + cooldowns(200))
    assert len(own["Rival"]["cooldowns"]) == 200


def test_a_long_run_of_arrows_is_not_tried_in_every_way_that_it_could_be_split(own):
    take_in(own, f"HP: {'90 -> ' * 60}oops\nHP: {'90 -> ' * 60}80")
    assert own["Rival"]["hp"] == 80


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("x" * 200_001, "200,000 characters"),
        ("1\n" * 99_000, "5,000 lines"),
        ("Cards Won: " + "Cannon, " * 2_600, "20,000 characters"),
    ],
    ids=["characters", "lines", "list"],
)
def test_a_sheet_past_a_limit_is_refused(text, limit):
    with pytest.raises(Unreadable, match=limit):
        read_forum_sheet(text)
