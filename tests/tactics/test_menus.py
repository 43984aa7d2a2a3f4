import pytest

from sfrp_tui.core.view.board import Tone
from sfrp_tui.rules.tactics.system import SYSTEM
from tests.tactics.field import Field, skill


def choice(field, *labels):
    menu = SYSTEM.menu(field.state)
    for label in labels:
        found = next(each for each in menu.choices if each.label == label)
        if label != labels[-1]:
            menu = found.ask.open()
    return found


def test_an_attack_previews_its_damage_and_cost_and_lights_its_reach():
    heavy = choice(Field({"might": 12}), "Attack", "Heavy")
    assert heavy.preview.startswith("22 damage, 3 AP, 20 vigor")
    assert heavy.squares == {(3, 1), (3, 2), (3, 3)}


def test_an_attack_that_cannot_be_made_says_why():
    assert choice(Field({"ap": 2}), "Attack", "Heavy").refusal.brief == "needs 3 AP"


def test_two_targets_in_reach_are_offered_by_name():
    assert choice(Field(cy={}), "Attack", "Normal", "Cy").command == "attack Normal at Cy"


def test_a_check_shows_its_question_stats_and_chance():
    notes = SYSTEM.menu(Field().do("attack").state).notes
    assert [note.text for note in notes] == [
        "Does Bo dodge?",
        "Ash's Speed 10 vs Bo's Speed 10",
        "33% chance",
    ]


def test_a_walk_lights_the_tiles_that_it_can_reach():
    assert choice(Field(), "Move", "Walk").squares == {(2, row) for row in (0, 1, 3, 4, 5)}


def test_the_map_shows_facing():
    cells = SYSTEM.board(Field().do("turn left").state).map.cells
    assert (cells[2, 2].glyph, cells[3, 2].glyph) == ("A↑", "B←")


def test_a_full_move_is_mentioned_only_while_it_can_be_made():
    assert choice(Field(), "Move", "Walk").preview == "2 tiles, or 5 for all AP"
    assert choice(Field().do("scan"), "Move", "Walk").preview == "2 tiles"


def test_a_preview_counts_a_critical_hit_that_is_certain():
    normal = choice(Field().do("afflict Bo surprised"), "Attack", "Normal")
    assert normal.preview.startswith("40 damage")


@pytest.mark.parametrize("more", [(), ("afflict Ash confused",)])
def test_a_preview_says_that_a_ground_attack_misses_a_target_in_the_air(more):
    normal = choice(Field().do("afflict Bo mid-air", *more), "Attack", "Normal")
    assert "misses (Mid-Air)" in normal.preview and "damage" not in normal.preview


def test_the_damage_of_an_insult_is_previewed_without_might():
    field = Field(skill(kind="Insult", damage=10) | {"might": 20})
    assert choice(field, "Skills", "Trick").preview.startswith("10 damage")


def test_ending_the_turn_under_a_deadly_throw_is_marked():
    field = Field(bo={"vitality": 20}).do("throw Sword", "no", "yes").to("Bo")
    end = choice(field, "Skip and rest")
    assert end.preview.startswith("defeats Bo") and end.tone is Tone.BAD
    assert choice(field.do("walk to D2"), "End turn").tone is Tone.PLAIN


def test_a_result_that_defeats_the_poster_is_marked():
    field = Field({"vitality": 20}).do("afflict Ash confused", "attack")
    assert [choice(field, label).tone for label in ("Yes", "No")] == [Tone.BAD, Tone.PLAIN]
