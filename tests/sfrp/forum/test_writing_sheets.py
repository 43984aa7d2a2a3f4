"""A sheet as BBCode: safe to post, and the same when it is read back."""

import tomllib

import bbcode
import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from sfrp_tui.core.files.table import Table
from sfrp_tui.export import Style, render
from sfrp_tui.rules.sfrp.forum.sheet.reading import read_forum_sheet
from sfrp_tui.rules.sfrp.forum.sheet.writing import attack_reports, sheet_reports
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.modifier import Modifier
from sfrp_tui.rules.sfrp.model.sheet import Ability, Attack, CustomStatus, Sheet
from sfrp_tui.rules.sfrp.notation.sheets import read_sheet
from sfrp_tui.rules.sfrp.notation.writing import values_of
from sfrp_tui.rules.sfrp.system import SYSTEM
from sfrp_tui.storage import folders

JAB = Attack("Jab", Damage.of(7), "melee", ("Fire",), ("1-Turn CD", "Burn"), baseline="Whips")
AWKWARD = [
    *("[b]", "[/b]", "[url=x]y", '[quote="', "b", "Break", "High", "Attacks", "3 Actions", "HP: 3"),
    *("a | b", "a || b", "a ¦ b", '"Ace"', "x, y", "**Star**", "- Dash", "None", "Cannon x3"),
    *("炎の剣", "Weapon: Axe", "Damage", "“Curly” – name", "back\\slash", "Name", "Dr. Who?", "?"),
    "High Speed - Mk II",
]


def posted(sheet, **style):
    return render(sheet_reports(sheet), Style(**style))[0]


def read_back(text):
    imported = read_forum_sheet(text)
    assert not imported.unread
    return read_sheet(Table(imported.values))


def named(name):
    return Sheet(
        name,
        text=name,
        won_cards=(f"{name} 2", "Cannon"),
        attacks=(evolve(JAB, name=name, text=name, weapon=name, baseline=name), JAB),
        cards=(Attack(f"{name} 2", Damage.of(10), card=True),) * 2,
        abilities=(Ability(name, name, transformation=True, enables=(name,)), Ability("Last")),
    )


def test_a_sheet_is_laid_out_as_the_forum_lays_it_out():
    assert posted(Sheet("Ash", defense=2, attacks=(JAB,))).splitlines() == [
        "[b]Name: Ash[/b]",
        *("Health: 100", "Version: 0", "Prestige: 0", "Base Damage: Moderate"),
        *("Main Proficiency: Null", "Actions: 3", "Defense: 2"),
        "",
        "[b]ATTACKS[/b]",
        "[b][Jab][/b]",
        *("Baseline: Whips", "Traits: Fire", "Range: Melee", "Damage: Modest"),
        "Attack Effects: [1-Turn CD] [Burn]",
    ]


@pytest.mark.parametrize("style", [{}, {"format": "plain"}, {"compact": True, "wrapper": "quote"}])
@pytest.mark.parametrize("path", folders.toml_files(folders.samples(SYSTEM.files[0])), ids=str)
def test_every_sample_reads_back(path, style):
    sheet = read_sheet(Table(tomllib.loads(path.read_text("utf-8"))))
    assert read_back(posted(sheet, **style)) == sheet


def test_every_key_reads_back():
    boost = (Modifier("Damage", 3, "Fire"), Modifier("Actions", -1))
    sheet = Sheet(
        *("Ash", 250, 4, 3, "Fire", ("Toxin", "Shadow"), ("Aqua",), ("Wood",), 4, 1, 2, 3, 2, 2, 1),
        *(-1, 2, 3, True, True, 8, "melee", "Sword"),
        attacks=(
            evolve(JAB, grade="giga", damage=Damage(12, 3), effects=("Hex", "b", "Spend (Ki, 1)")),
        ),
        cards=(Attack("Comet", grade="mega", card=True),),
        abilities=(
            Ability("Ki", "Rises.", boost, ("Burn", "Fire panel"), 3, "turn", "action"),
            Ability("Rage", transformation=True, turns=2, disables=("Jab",), resonates=True),
        ),
        statuses=(CustomStatus("Hex", 2, 3, 1, 2, 3, boost, "It clings."),),
        base_damage=Damage.of(12),
        exp=1200,
        zenny=35000,
        frags=2,
    )
    assert read_back(posted(sheet)) == read_sheet(Table(values_of(sheet)))


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_name_reads_back_and_makes_no_tag(name):
    text = posted(named(name))
    assert read_back(text) == named(name)
    tags = [token[1] for token in bbcode.Parser().tokenize(text) if token[1]]
    assert tags == ["b"] * 2 * 9  # The name, three headings and five entries.


@settings(max_examples=80)
@given(st.lists(st.sampled_from([*AWKWARD, *'[]"|:=,. ']), min_size=1, max_size=4))
def test_any_name_reads_back(pieces):
    if name := " ".join("".join(pieces).split()):
        assert read_back(posted(named(name))) == named(name)


@pytest.mark.parametrize("name", ["Jab", *AWKWARD])
def test_entries_by_themselves_read_back_as_attacks_and_cards(name):
    jab = evolve(JAB, name=name, text="A quick one.", weapon="Fists", grade="signature")
    card = Attack("Cannon", Damage.of(10), card=True)
    imported = read_forum_sheet(render(attack_reports([jab, card]), Style())[0])
    assert imported.values == {"attacks": [values_of(jab)], "cards": [values_of(card)]}
