"""Finding and reading an attack's entry among the lines of a post."""

import pytest

from sfrp_tui.rules.sfrp.forum.sheet.pasted import entry_length, pasted_entry

AFTER = ["HP: 90", "[Kick] [A kick.] || [Melee] Damage: Low"]


@pytest.mark.parametrize(
    "entry",
    [
        "[Sword] [It burns, high and low.] || [Whips] [Fire] Attack Effects: [Cut] Damage: Modest.",
        "[Sword] [It burns.] || [Fire]\nAttack Effects: [Cut]\nDamage: Modest Damage.",
        "[Sword]\n[It burns.] || [Basic Artillery] [Fire]\nEffects: [Cut]\nDamage: 7%",
        "[Sword]\n[It burns.]\nBaseline: Martial\nTrait: Fire\nDamage: Modest\nEffects: Cut",
        "[Sword]\n[Standard Card] [Fire]\nDescription: High heat\nDamage: Modest\nEffects: [Cut]",
    ],
)
def test_an_entry_is_read_whole_and_ends_where_the_post_goes_on(entry):
    lines = entry.splitlines()
    assert entry_length([*lines, *AFTER]) == entry_length([*lines, *lines]) == len(lines)
    read = pasted_entry(lines)
    assert (read.name, read.damage.points, read.passed_over) == ("Sword", 7, ())
    assert (read.traits, read.effects) == (("Fire",), ("Cut",))


@pytest.mark.parametrize(
    "text", ["", "[Summary]\nHP: 90", "Jab: Low [Burn]", "[Fire] [Low] || [Burn]", "Damage: Low"]
)
def test_other_lines_are_no_entry(text):
    assert entry_length(text.splitlines()) == 0
