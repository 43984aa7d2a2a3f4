"""A paste's clauses and questions, and what the player's answers make of them."""

import pytest

from sfrp_tui.core.paste.paste import Verdict
from sfrp_tui.core.view.pasted import ADDED, Mark
from sfrp_tui.export import Style
from tests.sfrp import ring
from tests.sfrp.thread.saves import as_a_browser_shows, posted, take_in

ASH = {"Jab": "Low", "Kick": "High", "Flurry": "Modest [2 Hits] [Avoided Separately]"}
ANSWERED = "Takes Jab, dodges Kick.\n"


def duel(*attacks):
    own = ring.duel("Ash vs Rival", guests=["Rival"], ash=ASH)
    return own.do(*(f"attack {name}" for name in attacks), "end")


@pytest.fixture
def own():
    return duel("Jab", "Kick")


def steps(own, verb):
    return [step.line for step in own.battle.steps if step.line.startswith(verb)]


def clause(found, words):
    return next(each for each in found.findings[0].reading.clauses if words in each.text)


def choose(asked, label):
    """The answer that a question's or a clause's option gives."""
    return {asked.number: next(each.text for each in asked.options if label in each.label)}


def test_each_clause_is_marked_where_it_stands(own):
    post = f"[s]Nova: Great[/s]\n{ANSWERED}1. Poke: Low [Seek]\n2. Prod: Low or High"
    found = take_in(own, post)
    marks = [clause(found, name).mark for name in ("Nova", "Poke", "Prod")]
    assert marks == [Mark.PASSED_OVER, Mark.READ, Mark.IN_QUESTION]
    (span,) = clause(found, "Poke").spans
    line = found.findings[0].reading.lines[span.line]
    assert line[span.start : span.end].endswith("Poke: Low [Seek]")


def test_what_is_not_in_question_is_shown_while_a_question_is_open(own):
    found = take_in(own, "Takes Jab.\nPoke: Low")
    assert (found.result, found.questions[0].cause) == (None, "What became of your Kick?")
    assert [row.label for row in found.findings[0].reading.found] == ["Attack", "Your Jab"]


@pytest.mark.parametrize("way", ["dodged", "blocked", "parried"])
def test_an_attack_that_the_post_leaves_out_is_settled_by_an_answer(own, way):
    post = "Takes Jab.\nPoke: Low"
    take_in(own, post, answers=choose(take_in(own, post).questions[0], way))
    assert (steps(own, "outcome")[1:], own.json["awaiting"]) == ([f"outcome 2 {way}"], [])


def test_an_answer_that_only_the_hp_gives_says_why_and_can_be_changed(own):
    post = "Takes Jab.\nPoke: Low\nHP: 87/100"
    (kick,) = (each for each in take_in(own, post).findings[0].reading.clauses if each.why)
    assert (kick.meaning, "87" in kick.why) == ("your Kick hits", True)
    found = take_in(own.do("undo"), post, answers=choose(kick, "dodged"))
    assert "97" in found.questions[0].cause


def test_hp_that_bears_the_damage_out_needs_no_warning_about_defense(own):
    assert take_in(own, f"{ANSWERED}HP: 97/100").result.warnings == ()


def test_a_defense_that_the_post_gives_is_taken_off_its_hits(own):
    found = take_in(own, f"{ANSWERED}HP: 99/100 | Defense: 2")
    assert (found.result.warnings, found.findings[0].reading.differences) == ((), ())


def test_one_answer_is_retagged_and_the_other_kept(own):
    post = "Dodges Jab and Kick.\nPoke: Low"
    answers = choose(clause(take_in(own, post), "Kick"), "Kick hits")
    take_in(own.do("undo"), post, answers=answers)
    assert steps(own, "outcome") == ["outcome 1 dodged", "outcome 2 hit"]


def test_a_clause_may_be_left_out_brought_in_or_added(own):
    post = f"[s]Nova: Great[/s]\n{ANSWERED}Poke: Low"
    found = take_in(own, post)
    answers = choose(clause(found, "Nova"), "counts") | choose(clause(found, "Poke"), "not count")
    take_in(own.do("undo"), post, answers=answers | {ADDED: "Prod: Modest"})
    assert own.damages == [15, 7]


def test_an_answer_that_is_not_understood_is_asked_about(own):
    post = f"{ANSWERED}Poke: Low or High"
    number = take_in(own, post).questions[0].number
    found = take_in(own, post, answers={number: "whichever suits"})
    assert (found.result, found.questions[0].number) == (None, number)


def test_a_counter_comes_first(own):
    take_in(own, "1. Poke: Low\n2. Parries Jab with Cleaver (High), countering for 7%\nDodges Kick")
    assert [(e["attack"], e["damage"]) for e in own.json["pending"]] == [
        ("Cleaver", 7),
        ("Poke", 3),
    ]
    assert steps(own, "outcome")[0] == "outcome 1 parried"


def test_a_weaker_parry_lets_the_rest_through(own):
    take_in(own, "Dodges Jab.\nParries Kick with Poke (Low).\nHP: 93/100")
    assert (steps(own, "outcome")[1], own["Rival"]["hp"]) == ("outcome 2 parried 7", 93)


@pytest.mark.parametrize(("told", "hp", "left"), [("parried", 50, 0), ("parried 1", 49, 1)])
def test_only_a_whole_parry_cancels_a_chain(told, hp, left):
    own = duel("Flurry").do("next", "reported Rival hp 50/100", f"outcome 1 {told}")
    assert (own["Rival"]["hp"], len(own.json["awaiting"])) == (hp, left)


def test_the_rest_of_a_parried_chain_is_not_asked_about():
    own = duel("Flurry")
    take_in(own, "Poke: Low", answers=choose(take_in(own, "Poke: Low").questions[0], "parried"))
    assert (own.json["awaiting"], own.damages) == ([], [3])


def test_an_attack_of_an_earlier_post_is_asked_about_too(own):
    own.do("next", "outcome 1 missed", "attack Jab", "end")
    post = "Dodges Jab.\nPoke: Low"
    (question,) = take_in(own, post).questions
    take_in(own, post, answers=choose(question, "blocked"))
    assert ("Kick" in question.cause, own.json["awaiting"]) == (True, [])


def test_a_step_that_the_rules_refuse_is_a_question_on_its_clause(own):
    post = f"{ANSWERED}Action 1: moves to Lava\nAction 2: Poke: Low"
    (question,) = take_in(own, post).questions
    assert "Lava" in question.quote
    take_in(own, post, answers=choose(question, "not count"))
    assert (own["Rival"]["panel"], own.damages) == ("Null", [3])


def test_supports_charges_and_a_forfeit_are_taken_in(own):
    turn = "1. Recovery: heals Low\n2. Buckler: [Shield (High)]\n3. Charges Nova\nHP: 100/100"
    found = take_in(own, ANSWERED + turn)
    rival = own["Rival"]
    assert (rival["hp"], len(rival["defenses"]), rival["charges"]) == (100, 1, {"Nova": 1})
    assert (own.damages, found.findings[0].reading.differences) == ([], ())
    take_in(own.idle(), "Rival forfeits.")
    assert own.json["stage"] == "over"


def test_reading_a_post_leaves_no_mark_in_my_summary(own):
    post = "Turn 3\nTakes Jab.\n1. engages\n2. Poke: Low\nHP: 60/120 | Warps: 1"
    answers = {}
    while questions := take_in(own, post, answers=answers).questions:
        answers[questions[0].number] = questions[0].options[0].text
    assert (own.damages, own["Rival"]["hp"]) == ([3], 60)
    assert "verride" not in posted(own.do("take", "end"))


@pytest.mark.parametrize("title", ["", "Turn 1\n"])
def test_a_post_that_needed_answers_is_known_again_and_edited_with_them(own, title):
    post = f"{title}{ANSWERED}Poke: Low or High"
    take_in(own, post, answers=choose(take_in(own, post).questions[0], "Low"))
    assert take_in(own, post).findings[0].verdict is Verdict.KNOWN
    edited = post.replace("Low", "Great")
    (question,) = take_in(own, edited, edit=True).questions
    assert take_in(own, edited, edit=True, answers=choose(question, "Great")).corrects
    assert own.damages == [15]


@pytest.mark.parametrize(
    "edited", ["[quote=Summary]Poke: High\nProd: Low[/quote]", "[s]Poke: Low[/s]\nProd: Low"]
)
def test_an_edit_to_a_box_or_a_strike_out_is_not_the_same_post(edited):
    own = duel()
    take_in(own, edited.replace("High", "Low").replace("[s]", "").replace("[/s]", ""))
    assert take_in(own, edited).findings[0].verdict is Verdict.DIFFERENT


def test_an_attack_that_i_entered_and_have_answered_is_not_taken_twice():
    own = duel().do("next", "incoming Poke: Low", "take")
    (question,) = take_in(own, "Poke: Low\nProd: High").questions
    take_in(own, "Poke: Low\nProd: High", answers=choose(question, "not count"))
    assert own.damages == [10]


@pytest.mark.parametrize("dress", [as_a_browser_shows, "[quote]{}[/quote]".format])
def test_my_summary_above_their_post_does_not_count(own, dress):
    take_in(own, f"{dress(posted(own))}\n\nResponse\n{ANSWERED}Poke: Low\nHP: 97/100")
    assert (own.damages, own["Rival"]["hp"], own.json["awaiting"]) == ([3], 97, [])


def test_of_two_foes_the_target_is_asked_for():
    own = ring.duel("Ash Bryn vs Rival", guests=["Rival"]).do("done", "done")
    take_in(own, "Poke: Low", answers=choose(take_in(own, "Poke: Low").questions[0], "Bryn"))
    assert [each["to"] for each in own.json["pending"]] == ["Bryn"]


@pytest.fixture
def theirs(own):
    """The Summary of Rival's reply."""
    rival = ring.duel("Ash vs Rival", guests=["Ash"], rival={"Poke": "Low"})
    take_in(rival, posted(own))
    return posted(rival.do("take all", "attack Poke", "end"), Style("plain"))


def test_each_line_of_a_summary_is_a_clause(own, theirs):
    reading = take_in(own, f"Rival spits.\n{theirs}").findings[0].reading
    assert [each.text for each in reading.clauses] == [*reading.lines]
    assert [each.text for each in reading.passed_over] == ["Rival spits."]


def test_a_summary_that_is_silent_on_an_attack_is_asked_about(own, theirs):
    silent = "\n".join(line for line in theirs.splitlines() if not line.strip().startswith("Jab"))
    (question,) = take_in(own, silent).questions
    take_in(own, silent, answers=choose(question, "hits"))
    assert ("Jab" in question.cause, own.json["awaiting"]) == (True, [])


def test_a_line_of_a_summary_may_be_corrected(own, theirs):
    found = take_in(own, theirs)
    attack = next(each for each in found.findings[0].reading.clauses if each.kind == "attack")
    answers = choose(clause(found, "Kick:"), "dodged") | {attack.number: "Poke: Great [Seek]"}
    take_in(own.do("undo"), theirs, answers=answers)
    assert (steps(own, "outcome")[1], own.damages) == ("outcome 2 dodged", [15])


def test_a_status_line_that_was_edited_by_hand_is_read(own, theirs):
    lines = ["Health 85, 1 Warp left" if "HP 87/100 |" in e else e for e in theirs.splitlines()]
    found = take_in(own, "\n".join(lines))
    assert (own["Rival"]["hp"], own["Rival"]["warps"]) == (85, 1)
    assert found.findings[0].reading.differences == ("Rival's HP: yours 87, theirs 85.",)
