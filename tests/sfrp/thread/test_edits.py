"""A paste rewrites nothing unless the player has said that it is an edit."""

import pytest

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.paste.paste import Verdict
from sfrp_tui.export import WRAPPERS, Style
from tests.sfrp import ring
from tests.sfrp.thread.saves import posted, take_in

FIRST = "Turn 1\nNova: 18%"


@pytest.fixture
def own():
    """Rival's first post is in, and Ash has yet to answer it."""
    duel = ring.duel("Ash vs Rival", guests=["Rival"]).do("done")
    take_in(duel, FIRST)
    return duel


def verdicts(found):
    return [finding.verdict for finding in found.findings]


@pytest.mark.parametrize(
    "mention",
    [
        "Cooldowns: Nova (used turn 1)",
        "Cooldowns: Nova used turn 1",
        "Nova: turn 1",
        "Nova - Turn 1",
        "Last used: Turn 1",
        "Remember round 1.",
        "Ash's turn 1:",
        "Nova back turn 5",
    ],
)
@pytest.mark.parametrize("title", ["Rival grins.", "Turn 2"])
def test_a_post_that_mentions_another_turn_is_a_new_post(own, title, mention):
    before = own.do("take", "end").battle.steps
    take_in(own, f"{title}\nPoke: 1%\n{mention}")
    assert own.battle.steps[: len(before)] == before
    assert (own["Ash"]["hp"], own.damages, own["Rival"]["turn"]) == (82, [1], 2)
    assert own["Rival"]["cooldowns"] == {}


@pytest.mark.parametrize("title", ["Turn 1", "Rival - Turn 1", "Summary: Turn 1", "Omega - Turn 1"])
def test_other_content_for_a_turn_that_is_in_waits_to_be_called_an_edit(own, title):
    found = take_in(own.do("take", "end"), f"{title}\nNova: 1%")
    assert (verdicts(found), found.result, own["Ash"]["hp"]) == ([Verdict.DIFFERENT], None, 82)
    assert take_in(own, f"{title}\nNova: 1%", edit=True).corrects
    assert own["Ash"]["hp"] == 99


def test_an_untitled_post_does_not_replace_the_one_that_i_am_answering(own):
    assert (verdicts(take_in(own, "Poke: 1%")), own.damages) == ([Verdict.DIFFERENT], [18])


def test_an_untitled_edit_is_of_their_latest_post(own):
    take_in(own.do("take", "end"), "Poke: 5%")
    take_in(own.do("take", "end"), "Poke: 3%", edit=True)
    assert (own["Ash"]["hp"], own["Rival"]["turn"]) == (79, 2)


def test_an_edit_of_a_post_that_was_never_taken_in_is_refused(own):
    with pytest.raises(Unreadable, match="nothing to correct"):
        take_in(own.do("take", "end"), "Turn 2\nPoke: Low", edit=True)


@pytest.mark.parametrize("edit", [False, True])
def test_the_same_post_adds_nothing(own, edit):
    found = take_in(own.do("take", "end"), FIRST, edit=edit)
    assert (verdicts(found), found.result) == ([Verdict.KNOWN], None)


def test_pasting_a_post_again_leaves_my_own_correction_of_it(own):
    own.do(f"amend {len(own.battle.steps)} incoming Nova: 8%")
    assert (take_in(own, FIRST).result, own.damages) == (None, [8])


def test_two_opponents_may_post_the_same_words():
    own = ring.duel("Ash vs Rival Imp", guests=["Rival", "Imp"]).do("done")
    take_in(own, "Poke: Low", "Rival")
    take_in(own, "Poke: Low", "Imp")
    assert [each["from"] for each in own.json["pending"]] == ["Rival", "Imp"]


def _summary(name, damage, wrapper="none"):
    theirs = ring.duel(f"{name} vs Ash", **{name.lower(): {"Nova": damage}})
    return posted(theirs.do("attack Nova", "end"), Style(wrapper=wrapper))


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_an_edited_summary_is_noticed_in_any_wrapper(wrapper):
    own = ring.duel("Rival vs Ash", guests=["Rival"])
    take_in(own, _summary("Rival", "High", wrapper))
    edited = _summary("Rival", "Low", wrapper)
    found = take_in(own.do("take", "end"), edited)
    assert (verdicts(found), own["Ash"]["hp"]) == ([Verdict.DIFFERENT], 90)
    take_in(own, edited, edit=True)
    assert own["Ash"]["hp"] == 97


def test_a_new_summary_does_not_carry_an_edited_one_in_with_it():
    own = ring.duel("Rival Imp vs Ash", guests=["Rival", "Imp"])
    take_in(own, _summary("Rival", "High"))
    both = f"{_summary('Rival', 'Low')}\n{_summary('Imp', 'Moderate')}"
    assert (take_in(own, both).result, own.damages) == (None, [10])
    take_in(own, both, edit=True)
    assert own.damages == [3, 5]


def test_an_untitled_post_is_known_by_the_step_that_release_1_0_0_recorded():
    own = ring.duel("Rival vs Ash", guests=["Rival"])
    own.do("posted Rival turn 1 (543dc070)", "incoming Poke: Low", "take", "end")
    post = 'Rival grins, "hah" — then swings.\n\n[b]Poke:[/b] Low\nHP: 80'
    assert verdicts(take_in(own, post)) == [Verdict.KNOWN]


TWO = "Turn 1\n1. Nova: High\n2. Pin: Low"


def corrected_in_the_review(said):
    duel = ring.duel("Ash vs Rival", guests=["Rival"]).do("done")
    clauses = take_in(duel, TWO).findings[0].reading.clauses
    number = next(each.number for each in clauses if "Pin" in each.text)
    take_in(duel.do("undo"), TWO, answers={number: said})
    return duel


def test_a_correction_outlasts_edits_until_one_changes_its_words():
    duel = corrected_in_the_review("Pin: Moderate")
    take_in(duel, TWO.replace("High", "12%"), edit=True)
    assert duel.damages == [12, 5]
    take_in(duel, TWO.replace("High", "13%"), edit=True)
    assert duel.damages == [13, 5]
    take_in(duel, TWO.replace("Low", "1%"), edit=True)
    assert duel.damages == [10, 1]


def test_an_edit_asks_about_a_clause_that_was_left_out():
    found = take_in(corrected_in_the_review(""), TWO.replace("High", "12%"), edit=True)
    assert ["Pin" in each.quote for each in found.questions] == [True]


def test_an_edit_asks_about_an_attack_that_was_amended(own):
    own.do(f"amend {len(own.battle.steps)} incoming Nova: 5%")
    edited = f"{FIRST}\nPoke: 1%"
    (asked,) = take_in(own, edited, edit=True).questions
    take_in(own, edited, edit=True, answers={asked.number: asked.options[0].text})
    assert own.damages == [5, 1]
