"""Pasting a post that a person wrote."""

import pytest

from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.paste.paste import Verdict
from sfrp_tui.core.view.pasted import Mark, WhosePost
from tests.sfrp import ring
from tests.sfrp.thread.saves import take_in

STORY = """\
[quote author="Ash"]Ash swings. Jab: Low[/quote]
The blow caught Rival low in the ribs. "Great. Just great," he spat, 100% done with this.
Rival: Great, another bruise.
High above, a modest crowd watched. The damage to his pride was immense.
"""
POST = f"""{STORY}
[b]Summary — Turn 1[/b]
[u]Response[/u]
Takes Jab (2%), dodges Kick with a Warp.
[u]Actions[/u]
[b]Action 1:[/b] Flare Shot — Moderate Fire damage [Burn] [1-Turn CD]
Action 2: Charges Nova (1/2)
Action 3: Uses Cannon at Ash: [High → Immense + 10%] [Break]
HP: 118/120 | Warps: 1 | Panel: Grass
Cooldowns: Flare Shot (1), Cannon (3)
"""


@pytest.fixture
def own():
    attacks = {"Jab": "Low [Drain (Low)]", "Kick": "Moderate"}
    duel = ring.duel("Ash vs Rival", guests=["Rival"], ash=attacks)
    return duel.do("set Ash hp 90", "attack Jab", "attack Kick", "done")


@pytest.fixture
def idle():
    """No attack of Ash's awaits an answer."""
    return ring.duel("Ash vs Rival", guests=["Rival"]).do("set Ash hp 90", "done")


def queued(own):
    return [(each["attack"], each["damage"]) for each in own.json["pending"]]


def test_the_attacks_answers_and_numbers_are_picked_out_of_the_story(own):
    reading = take_in(own, POST).findings[0].reading
    assert queued(own) == [("Flare Shot", 5), ("Cannon", 30)]
    assert (own.json["awaiting"], own["Ash"]["hp"]) == ([], 92)
    rival = own["Rival"]
    assert (rival["hp"], rival["max_hp"], rival["warps"], rival["panel"]) == (118, 120, 1, "Grass")
    assert (rival["cooldowns"], rival["charges"]) == ({"Flare Shot": 1, "Cannon": 3}, {"Nova": 1})
    story = range(reading.lines.index("Summary - Turn 1"))
    marks = {each.mark for each in reading.clauses if each.spans[0].line in story}
    assert marks == {Mark.PASSED_OVER}
    assert own.do("take all")["Ash"]["hp"] == 57  # The charge let Phase run out.


def test_one_undo_takes_it_all_back_even_from_my_summary(own):
    before = own.do("undo").state
    take_in(own, POST)
    assert own.json["stage"] == "response"
    assert own.do("undo").state == before


@pytest.mark.parametrize(
    ("line", "name", "damage"),
    [
        ("Poke: 3%", "Poke", 3),
        ("Jab: Modest", "Jab", 7),
        ("Flare: Moderat Fire", "Flare", 5),
        ("1. **Ice Lance** – modest aqua, inflicts Freeze", "Ice Lance", 7),
        ("- Kick (Modest, melee)", "Kick", 7),
        ("She grins. Poke: 3%", "Poke", 3),
        ("Rival fires Flare Shot: Moderate Fire [Burn]", "Flare Shot", 5),
        ("Flare Shot [Moderate] [Burn]", "Flare Shot", 5),
        ("Attack: Ice Lance: Modest [Freeze]", "Ice Lance", 7),
        ("Attack 1: Ice Lance - Modest damage", "Ice Lance", 7),
        ("great damage, aqua-element [break]", "Attack", 15),
        ("[b]Ember[/b]\nDamage: Low\nEffects: [Seek]", "Ember", 3),
        ("[Nova] [A star.] || [Ranged] Attack Effects: [Seek] Damage: Great Damage.", "Nova", 15),
    ],
)
def test_an_attack_may_be_laid_out_in_many_ways(idle, line, name, damage):
    take_in(idle, f"{STORY}{line}\nHe waits for the answer.")
    assert queued(idle) == [(name, damage)]


@pytest.mark.parametrize(
    "line",
    [
        "Ash HP: 50",
        "OOC: great post, sorry for the low effort",
        "His odds: low. His spirits: high.",
        "There was one word for it: great.",
    ],
)
def test_what_only_looks_like_an_attack_is_passed_over(idle, line):
    found = take_in(idle, f"{line}\nPoke: Low")
    assert queued(idle) == [("Poke", 3)]
    read = [each.text for each in found.findings[0].reading.clauses if each.mark is Mark.READ]
    assert read == ["Poke: Low"]


@pytest.mark.parametrize(
    "line",
    [
        "Flare: Mod damage",
        "Flare: Modest (5%)",
        "Takes 3% damage.",
        "Great.",
        "Chance of rain: 40% or so, he thinks",
        "Flare: Low or High [Burn]",
        "Flare: [Burn]",
        "Burn: 2% damage",
        "Verdict: great, if you like bruises",
    ],
)
def test_one_doubtful_clause_keeps_the_whole_post_out(idle, line):
    found = take_in(idle, f"Poke: Low\n{line}")
    assert (found.result, len(found.questions), queued(idle)) == (None, 1, [])


def test_damage_in_prose_is_asked_about_unless_the_attacks_are_listed(idle):
    prose = "He swings wildly, dealing Great damage to whoever is near."
    assert "Great damage" in take_in(idle, prose).questions[0].quote
    take_in(idle, f"{prose}\nSwing: Great")
    assert queued(idle) == [("Swing", 15)]


def test_an_attack_that_is_told_and_then_listed_counts_once(idle):
    take_in(idle, "I use Flare (Low Fire damage).\nAsh must answer:\n1) Flare: Low\n2) Flare: Low")
    assert queued(idle) == [("Flare", 3), ("Flare", 3)]


def test_two_attacks_may_share_a_line(idle):
    take_in(idle, "Flare: Moderate Fire [Burn] | Poke: Low [Seek]")
    assert [each["effects"] for each in idle.json["pending"]] == [["Burn"], ["Seek"]]


def test_a_skipped_action_number_is_an_action_that_passed(idle):
    take_in(idle, "Action 1: Heavy: High [1-Turn CD]\nAction 3: Poke: Low")
    assert idle.do("take all")["Ash"]["hp"] == 77


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("Jab: hit for 3%", ["Kick"]),
        ("Jab: 3% damage. HP 100 -> 97", []),
        ("Dodges Jab and Kick", []),
        ("Kick is blocked.", ["Jab"]),
        ("Jab hits, but Kick misses.", []),
        ("Dodges Jab? He can't.", ["Jab", "Kick"]),
        ("He wonders whether to dodge Kick.", ["Jab", "Kick"]),
    ],
)
def test_answers_are_read_where_they_are_plain_and_asked_for_where_not(own, line, left):
    asked = [each.cause for each in take_in(own, f"{line}\nWarps: 1").questions]
    assert asked == [f"What became of your {name}?" for name in left]


def test_a_story_with_nothing_in_it_says_so(idle):
    found = take_in(idle, STORY)
    assert (found.result, len(found.questions)) == (None, 1)
    assert "No attack, answer or number" in found.questions[0].cause


def test_a_post_with_no_turn_is_known_by_its_words_even_a_turn_later(idle):
    take_in(idle, "Poke: Low")
    assert take_in(idle.idle(), "Poke: Low").findings[0].verdict is Verdict.KNOWN
    take_in(idle, "Again!\nPoke: Low")
    assert queued(idle) == [("Poke", 3)]


def test_an_edited_post_is_corrected_where_it_stands(own):
    take_in(own, POST)
    own.do("take all", "end")
    found = take_in(own, POST.replace("Moderate", "Modest"), edit=True)
    assert (found.corrects, own["Ash"]["hp"]) == (True, 55)
    assert take_in(own, POST.replace("Moderate", "Modest")).result is None
    assert own.do("undo")["Ash"]["hp"] == 57


def test_an_edit_to_the_story_alone_changes_nothing(own):
    take_in(own, POST)
    assert take_in(own, POST.replace("ribs", "shins")).result is None


def test_an_edit_that_would_leave_an_attack_unanswered_is_refused(idle):
    take_in(idle, "Turn 1\nPoke: Low")
    idle.do("take", "end")
    with pytest.raises(Impossible, match=r"(?s)has been edited.*Answer Prod"):
        take_in(idle, "Turn 1\nPoke: Low\nProd: Low", edit=True)


def test_a_post_cannot_be_pasted_into_the_middle_of_mine(own):
    with pytest.raises(Impossible, match="Undo back to your Response"):
        take_in(own.do("wait"), POST)


def test_where_every_fighter_is_played_here_it_says_so():
    with pytest.raises(Unreadable, match="played from this save"):
        take_in(ring.duel(), "Hello\nthere")


def test_with_two_guests_an_unsigned_post_is_asked_about():
    own = ring.duel("Ash vs Rival Imp", guests=["Rival", "Imp"]).do("done")
    with pytest.raises(WhosePost):
        take_in(own, "Poke: Low")
    take_in(own, "Poke: Low", "imp")
    take_in(own, "Rival - Turn 1\nProd: Low")
    assert [each["from"] for each in own.json["pending"]] == ["Imp", "Rival"]


def test_an_attack_that_i_entered_by_hand_is_not_queued_twice(idle):
    found = take_in(idle.do("incoming Poke: Low"), "Poke: Low\nProd: Low")
    assert "entered Poke by hand" in found.questions[0].cause
    take_in(idle, "Prod: Low")
    assert queued(idle) == [("Poke", 3), ("Prod", 3)]


@pytest.mark.parametrize(
    "post", ["```Poke: Low\nHP: 5```", "**Poke: **Low", "* __Poke__: `Low`", "_Poke_: ***Low***"]
)
def test_markdown_makes_no_difference_even_when_it_is_careless(idle, post):
    take_in(idle, post)
    assert queued(idle) == [("Poke", 3)]


def test_an_attack_that_is_named_and_then_said_to_cool_is_not_lost(idle):
    found = take_in(idle, "- Venom Pin\nHP 67/100\nVenom Pin is now on cooldown")
    assert [each.cause for each in found.questions] == ["How much damage does Venom Pin deal?"]


@pytest.mark.parametrize("rest", ["takes the remaining 2%", "2% gets through", "(Low)"])
def test_what_a_weaker_parry_leaves_hits_the_poster(own, rest):
    take_in(own, f"Dodges Jab. Parries Kick with Quick Shot, {rest}\nHP 98/100")
    assert (queued(own), own["Rival"]["hp"]) == ([], 98)


@pytest.mark.parametrize("listed", ["Regen (2 turns)", "Regen (2 turns), Burn 2", "Burn (2 turns)"])
def test_a_listed_status_is_no_action(idle, listed):
    take_in(idle, f"1. Poke: Low\nHP 67/100\nStatuses: {listed}")
    assert (queued(idle), idle["Rival"]["hp"]) == ([("Poke", 3)], 67)


def test_hp_gained_is_a_heal(own):
    take_in(own, "Takes both.\nAction 1: Patch Up, +7 HP\nHP 99/100")
    assert own["Rival"]["hp"] == 99


def test_turns_left_are_a_cooldown(idle):
    take_in(idle, "1. Poke: Low\n\nSunfall: 1 turn left")
    assert (queued(idle), idle["Rival"]["cooldowns"]) == ([("Poke", 3)], {"Sunfall": 1})


@pytest.mark.parametrize(
    ("line", "hp"), [("Lullaby: heals 3% + 2%", 97), ("Poke: Low\nRecoil: 3%", 89)]
)
def test_their_own_heals_and_costs_are_in_their_hp(own, line, hp):
    take_in(own, f"Takes both.\n{line}\nHP {hp}/100")
    assert own["Rival"]["hp"] == hp
