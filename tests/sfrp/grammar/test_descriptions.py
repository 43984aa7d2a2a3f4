"""What a post's words about one attack come to, and when they are asked about."""

import pytest

from sfrp_tui.core.errors import Ambiguous, Unreadable
from sfrp_tui.rules.sfrp.notation.grammar.description import Description, strays
from sfrp_tui.rules.sfrp.notation.grammar.phrases import phrases_of
from sfrp_tui.rules.sfrp.notation.grammar.terms import terms_in
from sfrp_tui.rules.sfrp.notation.grammar.vocabulary import Vocabulary


def described(text):
    description = Description()
    for phrase in phrases_of(terms_in(text, Vocabulary())):
        assert not strays(phrase.tokens)
        description.add(phrase.tokens, opener=phrase.opener)
    return description.entry("Jab")


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("seven damage", 7),
        ("Modest (7%) + 2%", 9),
        ("5 base + 3 passive = 8", 8),
        ("5 + 2 from Whetstone = 7", 7),
        ("5 (+10 from Attack +10) = 15", 15),
        ("15% (5 + 10)", 15),
        ("15% - 3% = 12%", 12),
        ("Low boosted to Modest", 7),
        ("Low +1 level = Moderate", 5),
        ("High + 1 Full", 15),
        ("Great -> High", 10),
        ("Mod (5)", 5),
        ("mod. 7 dmg", 7),
        ("Mod > High", 10),
        ("High Ordinance, Low", 3),
    ],
)
def test_figures_that_agree_are_one_amount(text, points):
    assert described(text).damage.points == points


@pytest.mark.parametrize(
    ("text", "points", "hits"),
    [
        ("2% x 4 hits", 8, 4),
        ("10% x 2 hits", 20, 2),
        ("5 x 3%", 15, 5),
        ("2 hits x 10%", 20, 2),
        ("Low x2", 6, 2),
        ("2 hits of Moderate", 10, 2),
        ("2% per hit, 3 hits, 6% total", 6, 3),
        ("5% each, 15% in all", 15, 3),
        ("8% over 4 hits", 8, 4),
        ("Modest [2 Hits] (4 + 4)", 7, 2),
        ("2 hits of Low, Avoided Separately, +1% each successive hit", 6, 2),
        ("2/3/4, Avoided Separately", 6, 3),
    ],
)
def test_an_amount_is_that_of_one_hit_or_of_all(text, points, hits):
    entry = described(text)
    assert entry.damage.points == points
    assert f"{hits} Hits" in entry.effects


@pytest.mark.parametrize(
    ("text", "traits", "effects"),
    [
        ("Low Wind damage", ("Wind",), ()),
        ("[Wind] [Ranged] [Low]", ("Wind",), ()),
        ("Low, wind", (), ("Wind (1, push)",)),
        ("Low with Wind", (), ("Wind (1, push)",)),
        ("Low Aqua, Wind, Seek", ("Aqua",), ("Seek", "Wind (1, push)")),
        ("Low Plasma damage, burns", ("Plasma",), ("Burn",)),
        ("Low, Long Range", (), ("Long Range",)),
        ("Low, Range: Arena Quarters", (), ("Arena Quarters",)),
        ("Drain, Low, Drain (1%)", (), ("Drain (Pathetic)",)),
        ("10 HP Barrier", (), ("Barrier (High)",)),
        ("heals +5", (), ("Heal (Moderate)",)),
    ],
)
def test_where_a_word_stands_says_whether_it_is_a_trait_or_an_effect(text, traits, effects):
    entry = described(text)
    assert (entry.traits, entry.effects) == (traits, effects)


DOUBTS = [
    "Mod damage",
    "Mod, 10%",
    "Modest (5%)",
    "5 + 2 = 8",
    "12% x2",
    "7%, +2%",
    "10% over 3 hits",
    "10% -> 90%",
    "Low, Wind, Seek",
    "Low Poison damage",
    "Low, melee, ranged",
    "Low, seel",
]


@pytest.mark.parametrize("text", DOUBTS)
def test_what_could_mean_two_things_is_asked_about(text):
    with pytest.raises(Ambiguous) as asked:
        described(text)
    assert len({*asked.value.candidates}) > 1


@pytest.mark.parametrize("text", DOUBTS)
def test_an_offered_reading_raises_no_further_question(text):
    with pytest.raises(Ambiguous) as asked:
        described(text)
    readings = {described(each.removeprefix("Jab: ")) for each in asked.value.candidates}
    assert len(readings) == len(asked.value.candidates)


def test_an_endless_description_is_refused_and_not_cut_short():
    with pytest.raises(Unreadable, match="Too much is said of Jab"):
        described("Low, " * 500 + "Burn")
