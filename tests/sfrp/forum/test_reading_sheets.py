"""Character sheets and attack entries, as untidy as people post them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sfrp_tui.core.files.table import Table
from sfrp_tui.rules.sfrp.forum.sheet.reading import read_forum_sheet
from sfrp_tui.rules.sfrp.notation.sheets import read_sheet

POSTED = """\
[center][font size="5"][b]~ Ash Blaze ~[/b][/font][/center]
[img]portrait.png[/img]
[PTabbedContent][PTab=Stats]
[b]HP:[/b] 120% | [b]Defence[/b]: Low (3%) | Version: v4
[b]Main Proficiency[/b] – [Fire Affinity]
Weaknesses: Aqua and Wind
Strengths: None
[4 Actions] [1 Warp]
Zenny: 20,000z
Age: 17
[/PTab][PTab=History]
He grew up beside the observatory.
[/PTab][PTab=Weapons]
[u]Weapon 1: Cinder Cane[/u]

[b][Flare Shot][/b] [i][A dart of flame leaps out.][/i] || [Basic Artillery] [Fire Affinity]
Attack Effects: [1-Turn CD] [Burn]
Damage: Moderate Damage.

Low Sweep
He drops to one knee and swings with great force.
Baseline: Staves
Damage: [Modest → High]
Effects: Reach, Break

Weapon 2: Fists
[list][*]Jab - Low Fire melee [Close Range][/list]

- - Signature Attack - -
Name: Sunfall

Damage: Immense

Drawbacks: [1-Turn Held Charge]

Effects: [Hits All]
[/PTab][PTab=Folder]
Cannon x3: High
Recover: [Heal (High)]
Mystery Card
[/PTab][PTab=Abilities]
[Warm Blood] [He never feels the cold.]
° Cannot be Frozen.
° +1 Speed on Fire panels.
[/PTab][/PTabbedContent]
"""


def attacks_in(text, **options):
    imported = read_forum_sheet(text, **options)
    assert not imported.unread
    return imported.values["cards" if options else "attacks"]


def test_the_stats_of_a_whole_sheet():
    values = read_forum_sheet(POSTED).values
    assert {key: values[key] for key in values.keys() - {"attacks", "cards", "abilities"}} == {
        "name": "Ash Blaze",
        "hp": 120,
        "defense": 3,
        "version": 4,
        "proficiency": "Fire",
        "weaknesses": ["Aqua", "Wind"],
        "actions": 4,
        "warps": 1,
        "zenny": 20000,
    }


def test_its_attacks_in_four_manners_under_their_weapons():
    assert read_forum_sheet(POSTED).values["attacks"] == [
        {
            "name": "Flare Shot",
            "damage": "Moderate",
            "traits": ["Fire"],
            "effects": "[1-Turn CD] [Burn]",
            "text": "A dart of flame leaps out.",
            "baseline": "Basic Artillery",
            "weapon": "Cinder Cane",
        },
        {
            "name": "Low Sweep",
            "damage": "High",
            "range": "melee",
            "effects": "[Reach] [Break]",
            "text": "He drops to one knee and swings with great force.",
            "baseline": "Staves",
            "weapon": "Cinder Cane",
        },
        {
            "name": "Jab",
            "damage": "Low",
            "range": "melee",
            "traits": ["Fire"],
            "effects": "[Close Range]",
            "weapon": "Fists",
        },
        {
            "name": "Sunfall",
            "damage": "Immense",
            "effects": "[1-Turn Held Charge] [Hits All]",
            "class": "signature",
        },
    ]


def test_its_cards_and_abilities():
    values = read_forum_sheet(POSTED).values
    assert [card["name"] for card in values["cards"]] == ["Cannon"] * 3 + ["Recover"]
    text = "He never feels the cold. Cannot be Frozen. +1 Speed on Fire panels."
    assert values["abilities"] == [{"name": "Warm Blood", "text": text}]


def test_all_that_was_not_taken_is_listed():
    assert [each.text for each in read_forum_sheet(POSTED).unread] == [
        "portrait.png",
        "Age: 17",
        "He grew up beside the observatory.",
        "Mystery Card",
    ]


def test_entries_need_no_heading_and_no_blank_lines():
    found = attacks_in(
        "Ice Lance: Modest Aqua [Freeze]\n"
        "[Nova] [It bursts.] || [Range (Arena Quarters)] Attack Effects: [Hits All] Damage: Great\n"
        "Name: Kick\nTraits: Wood\nRange: Melee\nDamage: 7%\nCooldown: 2\n"
        "**Chop**\n**Damage:**\nLow"
    )
    assert [(each["name"], each["damage"], each.get("effects")) for each in found] == [
        ("Ice Lance", "Modest", "[Freeze]"),
        ("Nova", "Great", "[Hits All]"),
        ("Kick", "Modest", "[2-Turn CD]"),
        ("Chop", "Low", None),
    ]


def test_entries_can_be_taken_as_cards():
    assert attacks_in("Cannon: High", cards=True) == [{"name": "Cannon", "damage": "High"}]


def test_damage_is_taken_from_a_sentence_only_if_nothing_else_gives_it():
    (found,) = attacks_in("Attacks\nSpark\nIt deals High damage to one foe.")
    assert found["damage"] == "High"
    (found,) = attacks_in("Attacks\nSpark\nIt once dealt High damage to a wall.\nDamage: Low")
    assert found["damage"] == "Low"


def test_a_name_may_share_its_line_with_flavour_or_with_a_sentence_of_damage():
    found = attacks_in(
        "Weapons\n1. Charge Shot - A big blast of energy.\n- Damage: High (10%)\n"
        "2. Sword Dance\n[Martial Arts] [Sword Skill] [Modest Damage]\n"
        "Fire Punch: He punches for Low damage and inflicts Burn."
    )
    assert [(each["name"], each["damage"], each.get("effects")) for each in found] == [
        ("Charge Shot", "High", None),
        ("Sword Dance", "Modest", None),
        ("Fire Punch", "Low", "[Burn]"),
    ]


def test_a_story_gives_no_stats_and_no_attacks():
    text = "Likes: High places\nAttack: 1\nHistory\nHe is tall. Speed: 3\nFoe: Great\n3 Actions"
    imported = read_forum_sheet(text)
    assert (imported.values, len(imported.unread)) == ({}, 5)


def test_the_health_of_a_shield_is_not_the_characters():
    imported = read_forum_sheet("Attacks\n\nWall\n\nEffects: [Shield (High)]\n\nHealth: 10")
    assert [*imported.values] == ["attacks"]


def test_stats_in_a_table():
    text = "[table][tr][td]HP[/td][td]150[/td][/tr][tr][td]Element[/td][td]Elec[/td][/tr][/table]"
    assert read_forum_sheet(text).values == {"hp": 150, "proficiency": "Elec"}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("HP: lots", "is not a damage level"),
        ("Actions: 900", "from 0 to 50"),
        ("Human Name: Geo", "not a stat"),
        ("Attacks\nJab\nDamage: Modrate", "Did you mean"),
        ("Attacks\nJab\nDamage: Low\nDamage: High", "both Low and High"),
        ("Attacks\nJab\nDamage: Low\nEffects: [Burn", "no partner"),
        ("Attacks\nBasic Attack\nDamage: Pathetic", "Everyone has the Basic Attack"),
    ],
)
def test_what_is_in_doubt_is_left_out_with_the_reason(text, why):
    imported = read_forum_sheet(text)
    (unread,) = imported.unread
    assert (imported.values, why in unread.why) == ({}, True)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("HP: 100\nHP: 120", "given before"),
        ("Jab: Low\nJab: High", "same name"),
        ("Jab: Low [Brun]", "Did you mean [Burn]?"),
        ("Jab: Low\nClass: Mega", '"signature"'),
        ("Attacks\nJab\nEffects: [Break]", "so it is Harmless"),
        ("Attacks\nJab\nDamage: Low. Can only be used at night.", "not understood"),
        ("Attacks\nJab\nA hot punch that inflicts Burn.\nDamage: Low", "speaks of [Burn]"),
        ("Name: Ash\nAttacks\nJab: Low [Blowback (Kick)]", 'no other attack "Kick"'),
    ],
)
def test_what_is_taken_with_a_doubt_is_listed_too(text, why):
    imported = read_forum_sheet(text)
    (unread,) = imported.unread
    assert imported.values and why in unread.why


@settings(max_examples=120)
@given(st.lists(st.sampled_from([*POSTED.splitlines(), *POSTED.split(), "\n", "[", '"', "||"])))
def test_any_jumble_gives_keys_that_a_file_can_hold(pieces):
    for gap in " ", "\n":
        table = Table({"name": "Ash", **read_forum_sheet(gap.join(pieces)).values})
        read_sheet(table)
        assert not [fault for fault in table.faults if not fault.warning]


def test_a_spoiler_title_is_a_heading_unless_it_only_says_to_open_it():
    found = read_forum_sheet(
        '[spoiler="Attacks"]Jab: Low[/spoiler][spoiler=Battle Cards]Cannon x2: High[/spoiler]'
        "[spoiler=Click me]Bomb: Low[/spoiler]"
    )
    assert [each["name"] for each in found.values["attacks"]] == ["Jab"]
    assert [each["name"] for each in found.values["cards"]] == ["Cannon", "Cannon", "Bomb"]
    assert found.unread == ()


def test_a_line_of_a_list_is_never_folded_into_the_entry_above_it():
    found = read_forum_sheet(
        "Cards\nCannon: High\nRecover 10 – heals 10%\nSword: Modest\nInvisible - no one sees me"
    )
    assert found.values["cards"] == [
        {"name": "Cannon", "damage": "High"},
        {"name": "Recover 10", "effects": "[Heal (High)]"},
        {"name": "Sword", "damage": "Modest"},
    ]
    assert [each.text for each in found.unread] == ["Invisible - no one sees me"]


def test_a_further_line_about_an_entry_stays_with_it():
    [jab] = read_forum_sheet("Attacks\nJab: Low\nOn hit: Burn").values["attacks"]
    assert jab["effects"] == "[Burn]"
