"""Every key that a skill may have works, or the player is told that it does not."""

import pytest
from attrs import fields_dict

from sfrp_tui.core.errors import Problem
from sfrp_tui.core.files.table import Table
from sfrp_tui.rules.tactics.engine.conditions import CONDITIONS
from sfrp_tui.rules.tactics.model.sheet import ELEMENTS, Skill
from sfrp_tui.rules.tactics.sheets.reader import read_sheet
from sfrp_tui.rules.tactics.system import SYSTEM
from tests.tactics.field import Field, skill

BEARERS = {
    "blow": {"damage": 5},
    "art": {"kind": "Art", "damage": 5},
    "insult": {"kind": "Insult"},
    "charm": {"kind": "Charm"},
    "kit": {"kind": "Kit", "applies": "Wet"},
    "own": {"target": "self", "applies": "Wet"},
    "passive": {"passive": True},
}
KEYS = [
    *{"ap": 7, "vigor": 7, "level": 1, "range": 9, "zone": 7, "damage": 9, "heals": 3}.items(),
    *{"food": 3, "explosion": True, "boosts": {"wit": 2}, "turns": 4, "ground": "oil"}.items(),
    *{"cooldown": 2, "delay": "Aiming", "text": "It rains.", "applies": "Deaf"}.items(),
    ("cures", "Bleed"),
    *(("element", element) for element in ELEMENTS),
]
SCENES = (
    ("set Bo vitality 50", "set Bo vigor 50", "afflict Bo bleed", "afflict Bo freezing"),
    ("set Cy vitality 50", "set Cy vigor 50", "afflict Cy bleed", "tile D4 oil", "tile C3 oil"),
    ("set Bo square K3", "set Ash square G3", "set Di square K4"),
    ("afflict Ash mid-air",),
    ("set Ash vitality 50", "set Ash vigor 50", "afflict Ash bleed", "afflict Ash freezing"),
    ("set Ash square L3", "set Di square H3"),
)


def faults(values):
    table = Table({"name": "Ash"} | skill(**values))
    read_sheet(table)
    return table.faults


def seen(values, scene, target):
    """All that the players see when Cy uses the skill, and wins every check that lands it."""
    field = Field(cy=skill(**values) | {"speed": 12}, di={}).do(*scene)
    try:
        field.hit(f"use Trick at {target}", Rhetoric_Wit="yes", Rhetoric_Grit="yes")
    except Problem as problem:
        field.lines.append(problem.cause)
    return field.lines, field.warnings, field.json, SYSTEM.report(field.state, ())


def test_the_walk_covers_every_key():
    assert {*dict(KEYS), "name", "kind", "target", "passive"} == {*fields_dict(Skill), "level"}


@pytest.mark.parametrize("bearer", BEARERS.values(), ids=BEARERS)
def test_a_key_changes_what_is_seen_or_the_sheet_is_faulted(bearer):
    def matters(key, value):
        values = bearer | {key: value}
        return faults(values) or any(
            seen(values, scene, target) != seen(bearer, scene, target)
            for target in (
                ("Cy", "Bo") if bearer.get("kind") in ("Charm", "Kit") else ("Ash", "Cy")
            )
            for scene in SCENES
        )

    assert [(key, value) for key, value in KEYS if not matters(key, value)] == []


@pytest.mark.parametrize("name", CONDITIONS)
def test_a_skill_cures_what_it_can_apply_or_the_sheet_is_faulted(name):
    if faults({"cures": name}):
        assert CONDITIONS[name].follows or CONDITIONS[name].passing
        return
    field = Field(skill(target="enemy", cures=name, range=5, zone=5, explosion=True), cy={})
    field.do(f"afflict Cy {name}").answer(Sleep="1")
    had = set(field.cy.conditions)
    field.hit("use Trick at Bo")
    assert had - set(field.cy.conditions)


def test_turns_say_how_long_a_knockdown_keeps_its_target_down():
    field = Field(skill(applies="Knockdown", turns=2))
    field.hit("use Trick")
    assert field.bo.conditions["Down"]["turns"] == 2


def test_a_key_that_does_nothing_leaves_the_sheet_usable():
    (fault,) = faults({"passive": True, "zone": 2})
    assert fault.warning and "zone" in fault.place
