"""Words as the grammar takes them: shorthand, slips of spelling, and terms of several words."""

import pytest

from sfrp_tui.rules.sfrp.notation.grammar.naming import named
from sfrp_tui.rules.sfrp.notation.grammar.phrases import phrases_of
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.strict import is_understood
from sfrp_tui.rules.sfrp.notation.grammar.terms import terms_in
from sfrp_tui.rules.sfrp.notation.grammar.vocabulary import Vocabulary
from sfrp_tui.rules.sfrp.workshop.price_list.baselines import baseline_named

NAMES = [
    ("Cinder", Role.POSTER, ""),
    ("Tamsin", Role.READER, ""),
    ("Frost Lance", Role.AWAITED, "Frost Lance"),
]


def terms(text):
    return terms_in(text, Vocabulary(NAMES))


@pytest.mark.parametrize(
    ("text", "role", "numbers"),
    [
        ("HP: 72/100", Role.HP_TOTAL, (72, 100)),
        ("HP ........ 72/100", Role.HP_TOTAL, (72, 100)),
        ("health 80-10+3", Role.HP_TOTAL, (73, 0)),
        ("80 -> 73", Role.HP_TOTAL, (73, 0)),
        ("W0", Role.COUNT, (0,)),
        ("2w", Role.COUNT, (2,)),
        ("no Warps left", Role.COUNT, (0,)),
        ("Actions 2-3", Role.SLOT, (2, 3)),
        ("Action n°2", Role.SLOT, (2, 2)),
        ("two Actions", Role.COST, (2,)),
        ("one Action per hit", Role.COST, (1,)),
        ("-1 CD", Role.LOWER, (1,)),
        ("AC", Role.CHARGE, ()),
        ("09:45", Role.IDLE, ()),
        ("no cooldown", Role.IDLE, ()),
        ("doesn't trigger Phase", Role.IDLE, ()),
        ("DRONE-4", Role.WORD, ()),
    ],
)
def test_a_term_is_one_token_however_it_is_written(text, role, numbers):
    (term,) = terms(text)
    assert (term.text, term.has(role), term.numbers) == (text, True, numbers)


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("CD2", "2-Turn CD"),
        ("2cd", "2-Turn CD"),
        ("cooldown of two turns", "2-Turn CD"),
        ("charged for 2 actions", "2-Action Charge"),
        ("2 turns of charge", "2-Turn Held Charge"),
        ("Wind 2 pull", "Wind (2, pull)"),
        ("Poison (Tier 1)", "Poison"),
        ("Drain for 3 HP", "Drain (Low)"),
        ("+1 TDL", "1 True Damage Level"),
        ("knocks up", "Knockup"),
    ],
)
def test_an_effect_is_given_the_rules_spelling(text, effect):
    assert [term.meaning for term in terms(text)] == [effect]


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("helth", "health"),
        ("dammage", "damage"),
        ("sheild", "shield"),
        ("modrate", "moderate"),
        ("paralize", "paralyze"),
        ("cooldowm", "cooldown"),
        ("true damge", "true damage"),
        ("tamsen", "Tamsin"),
        ("cindr", "Cinder"),
        ("frost lanse", "Frost Lance"),
    ],
)
def test_a_slip_plays_the_part_of_the_word_that_was_meant(slip, meant):
    (found,), (right,) = terms(slip), terms(meant)
    assert found.roles == right.roles | {Role.SLIP, Role.WORD}
    assert found.meaning == right.meaning


@pytest.mark.parametrize(
    "word", ["COMING", "prison", "wealth", "holing", "pieces", "greet", "barn"]
)
def test_plain_english_is_no_slip(word):
    assert terms(word)[0].is_unknown


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Cinder then uses his Ember Wheel", "Ember Wheel"),
        ("fires Dart of Ruin at Tamsin", "Dart of Ruin"),
        ("fire ball for 5", "fire ball"),
        ("she spins and hurls a Glass Comet", "Glass Comet"),
        ("Slash and Burn 7%", "Slash and Burn"),
        ("High damage with Cannon", "Cannon"),
        ("Vulcan2 10%", "Vulcan2"),
        ("7% damage", ""),
    ],
)
def test_a_name_is_told_from_the_words_around_it(text, name):
    *_, phrase = phrases_of(terms(text))
    assert " ".join(token.text for token in named(phrase.tokens).name) == name


@pytest.mark.parametrize(
    ("text", "understood"),
    [
        ("Low Fire damage with Burn", True),
        ("Panel (Fire, self)", True),
        ("Ice Blade", False),
        ("Freezing Wind", False),
        ("Power Break", False),
        ("Modrate", False),
        ("the", False),
    ],
)
def test_on_a_sheet_only_the_rules_own_words_are_terms(text, understood):
    assert is_understood(text) is understood


@pytest.mark.parametrize("name", ["Martial Arts", "Basic Artillery", "High Ordinance"])
def test_a_baseline_is_one_term_and_no_damage(name):
    assert baseline_named(name)
    assert [term.roles for term in terms(name)] == [{Role.BASELINE}]
