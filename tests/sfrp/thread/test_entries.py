"""Reading one attack as the forum writes it."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sfrp_tui.core.errors import Ambiguous, Unreadable
from sfrp_tui.rules.sfrp.notation.entries import read_entry, require_damage


@pytest.mark.parametrize(
    ("damage", "points"),
    [
        ("Modest", 7),
        ("moderate", 5),
        ("Modest Damage", 7),
        ("Modest (7%)", 7),
        ("7%", 7),
        ("12 damage", 12),
        ("12", 12),
        ("Great Damage + 5%", 20),
        ("[Outstanding+10%]", 60),
        ("[High -> Immense + 10%]", 30),
        ("[HIGH → immense ＋ 10％] = 30%", 30),
        ("High –> Immense", 20),
        ("30% -> 20%", 20),
        ("3 base + 2 passive = 5", 5),
        ("4 x 2%", 8),
        ("3 hits of Low", 9),
        ("[High => Great]", 15),
        ("Low Damage + 1 True Damage Level", 3),
        ("Low. Deals Great damage if the target is on Grass.", 3),
    ],
)
def test_damage_may_be_written_in_any_of_the_forums_ways(damage, points):
    entry = read_entry(f"Jab: {damage}")
    assert (entry.name, entry.damage.points) == ("Jab", points)


@pytest.mark.parametrize(
    "text",
    [
        "Ice Lance: Modest Aqua [Freeze]",
        "[b]Ice Lance[/b] — MODEST (7%) aqua [color=red][FREEZE]",
        "**Ice Lance** - modest damage, aqua-element, inflicts Freeze[/i]",
        "“Ice Lance”: 7% [Aqua Affinity] [Frozen]",
        "[Ice Lance] [Aqua] [Modest] [Freeze]",
        "Ice Lance (Modest, Aqua) Freeze",
        "Ice Lance [Modest Aqua Damage] [Freeze]",
        "Ice Lance\nTrait: Aqua\nDamage: Modest\nEffects: [Freeze]",
        "[Ice Lance] [A low, burning cold.] || [Aqua] Attack Effects: [Freeze] Damage: Modest.",
    ],
)
def test_layout_case_and_markup_make_no_difference(text):
    entry = read_entry(text)
    found = (entry.name, entry.damage.points, entry.traits, entry.effects)
    assert found == ("Ice Lance", 7, ("Aqua",), ("Freeze",))


@pytest.mark.parametrize("name", ["High Kick", "Great Sword", "Style: Blade", "Burn", "Fire"])
def test_a_name_may_hold_the_games_words(name):
    entry = read_entry(f"{name}: Low")
    assert (entry.name, entry.damage.points, entry.traits, entry.effects) == (name, 3, (), ())


def test_an_effect_in_prose_counts_unless_it_is_denied_or_only_looks_like_one():
    entry = read_entry(
        "Jab: Low. Has 2 True Damage Levels and a 3-turn cooldown. Does not inflict Burn. "
        "Destroys the scenery."
    )
    assert entry.effects == ("2 True Damage Levels", "3-Turn CD")
    assert entry.passed_over == ("Does not inflict Burn", "Destroys the scenery")


def test_break_is_an_effect_in_brackets_and_a_trait_beside_the_damage():
    assert read_entry("Jab: Low [Break]").effects == ("Break",)
    assert read_entry("Jab: Low Break").traits == ("Break",)


def test_an_unknown_effect_is_kept_even_if_a_forum_has_a_tag_of_that_name():
    assert read_entry("Hex: Low [Mirror Curse] [Shadow]").effects == ("Mirror Curse", "Shadow")


@pytest.mark.parametrize(
    "text",
    [
        "Jab: Modest (5%)",
        "Jab: Mod Fire",
        "Jab: [Modrate]",
        "Jab: Low, High",
        "Jab: High -> Imense",
        "Jab: Low, Break",
        "Jab: Low [Burn] x2",
        "Jab: Low; Kick: High [Seek]",
        "Low Kick [Burn]",
    ],
)
def test_what_could_mean_two_things_is_asked_about(text):
    with pytest.raises(Ambiguous):
        require_damage(read_entry(text))


@pytest.mark.parametrize(
    "damage",
    ["[Freeze]", "High - 2%", "10% x3", "High + 2 levels", "2.5%", "-5%", "1,000%", "Low [Burn"],
)
def test_damage_is_never_guessed(damage):
    with pytest.raises(Unreadable):
        require_damage(read_entry(f"Jab: {damage}"))


PIECES = ["Low", "Modest", "7%", "->", "+", "||", "[b]", "[/b]", "Burn", "Damage:", "Effects:"]
PIECES += [*'[]():.,"- \n', "Break", "3 Hits", "has", "Melee", "9" * 12, "Panel", "Wind", "²"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=14), st.sampled_from(" -"))
def test_any_text_is_read_or_refused(pieces, gap):
    for text in (gap.join(pieces), "".join(pieces)):
        with suppress(Unreadable):
            assert require_damage(read_entry(text)).points >= 0


def test_an_entry_of_hostile_length_is_refused():
    with pytest.raises(Unreadable, match="too long"):
        read_entry("[" * 5_000)
