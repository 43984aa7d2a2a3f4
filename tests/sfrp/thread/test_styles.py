"""Posts in their writers' own styles: read if they are plain, and asked about if not."""

import random
from contextlib import suppress

import pytest

from sfrp_tui.core.errors import Problem
from sfrp_tui.core.files.plan import Entrant, Plan
from tests.sfrp import ring
from tests.sfrp.thread.saves import take_in

NYX = "Nyx Umbra"
NUMBERS = [
    "HP: 55% • Warps: 1/2",
    "HP: 55% / Warps: 1",
    "HP 55 Warps 1",
    "[HP: 55%] [Warps: 1]",
    "Nyx: 55/100 HP\nWarps: 1",
    "Nyx is down to 55% HP.\nWarps: 1",
    "Nyx’s HP is now 55\nWarps: 1",
    "HP: 60 - 5 = 55\nWarps: 1",
    "Summary: Ouch! 55 HP left. Your move.\nWarps: 1",
]
ATTACKS = [
    ("1) Eclipse (charged) → Great damage + Blind", "Eclipse", 15),
    ("[1] Umbral Lash ~ Modest Damage ~ Melee ~ Inflicts Poison", "Umbral Lash", 7),
    ("Lash, High → Immense damage", "Lash", 20),
    ("(1) Nyx Strike: Low", "Nyx Strike", 3),
    ("First action: Lash (Low)", "Lash", 3),
    ("2nd Action – Lash, Low damage", "Lash", 3),
    ("Card: Cannon - High damage", "Cannon", 10),
    ("Action 1-2: Charges and fires Nova: Great", "Nova", 15),
]
ANSWERS = [
    ("- Dodged the Supernova w/ a warp", ["dodged"]),
    ("Gets hit by Jab", ["hit"]),
    ("Used a warp to dodge Jab", ["dodged"]),
    ("Takes both hits.", ["hit", "hit"]),
    ("Takes Jab, dodges the rest", ["hit", "dodged"]),
    ("Takes 2% from Jab and 9% from Endless Supernova", ["hit for 2%", "hit for 9%"]),
    ("Takes the hit.", []),
    ("Dodges everything, or tries to", []),
    ("Takes all the credit", []),
    ("Dodges the Endless Rain", []),
    ("- Hit by Zap for 20 dmg", []),
]
UNCLEAR = [
    "3) Basic attack x2, 1% each",
    "Action 2: Shadow Bolt!",
    "Actions\n[3] Night Needles again!",
    "Actions\n- Lash at Ash",
    "- Then she follows with a spinning kick that does Modest damage",
]


def duel():
    attacks = {"Jab": "Low", "Endless Supernova": "High"}
    ash = ring.duel(ash=attacks).state.setup.members[0].sheet
    return ring.Ring(Plan("duel", (Entrant("Ash", 0, ash), Entrant(NYX, 1, None)), {}, {}))


@pytest.fixture
def own():
    return duel().do("done")


@pytest.fixture
def attacked():
    return duel().do("attack Jab", "attack Endless", "done")


def queued(own):
    return [(each["attack"], each["damage"]) for each in own.json["pending"]]


@pytest.mark.parametrize("text", NUMBERS)
def test_their_numbers_are_found(own, text):
    take_in(own, f"Ash: 90 HP\n{text}\nCDs – Arc (2)")
    assert (own[NYX]["hp"], own[NYX]["warps"], own[NYX]["cooldowns"]) == (55, 1, {"Arc": 2})


@pytest.mark.parametrize(("line", "name", "damage"), ATTACKS)
def test_an_attack_keeps_its_name_whatever_marks_stand_around_it(own, line, name, damage):
    take_in(own, line)
    assert queued(own) == [(name, damage)]


@pytest.mark.parametrize(("line", "outcomes"), ANSWERS)
def test_answers_are_found_where_they_are_plain(attacked, line, outcomes):
    found = take_in(attacked, f"{line}\nWarps: 1").findings[0].reading.found
    assert [row.text for row in found if row.label.startswith("Your")] == outcomes
    assert not [row for row in found if row.label == "Attack"]


@pytest.mark.parametrize("text", UNCLEAR)
def test_a_listed_attack_is_asked_about_sooner_than_lost(own, text):
    found = take_in(own, f"Action 1: Poke: Low\n{text}")
    assert (found.result, len(found.questions)) == (None, 1)


def test_other_actions_need_no_damage(own):
    take_in(own, "~ Actions ~\n1) Shadow Step: moves into melee\n2) begins charging “Eclipse”")
    assert (own[NYX]["charges"], own.state[1].melee) == ({"Eclipse": 1}, (0,))


def test_no_jumble_of_these_styles_breaks_the_reader(attacked):
    own = attacked
    lines = [*NUMBERS, *UNCLEAR, *(each[0] for each in (*ATTACKS, *ANSWERS))]
    words, dice, before = " ".join(lines).split(" "), random.Random(0), own.state
    for _ in range(300):
        with suppress(Problem):
            if take_in(own, " ".join(dice.choices(words, k=dice.randint(1, 9)))).result:
                own.do("undo")
        assert own.state == before
