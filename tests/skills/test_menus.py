import pytest
from attrs import evolve

from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.view.board import Tone
from sfrp_tui.rules.skills.system import SYSTEM
from tests.skills.arena import Arena, fighter, names, reaction, skill, strike


def duel(*skills, at="F5", **keys):
    return Arena(fighter("Ann", "E5", *skills, **keys), fighter("Bo", at))


def test_a_skill_previews_its_price_and_pool_and_a_roll_previews_each_result():
    arena = duel(strike(target="1 enemy in range", cost=1, critical="2: push 1"))
    assert arena.choice("Strike").preview == "1 SP · roll 3d at Bo"
    arena.do(arena.choice("Strike").command)
    assert arena.choice("Hit").preview == "Bo HP 20 -> 17"
    assert arena.choice("Critical 2").preview == "Bo HP 20 -> 17, to G5"


def test_a_roll_is_previewed_beyond_a_reaction_which_then_shows_what_it_would_save():
    guard = reaction("Guard", "self takes damage", "interrupt", effect="reduce damage by 2")
    arena = Arena(fighter("Ann", "E5", strike()), fighter("Bo", "F5", guard)).do("use Strike")
    assert arena.choice("Hit").preview == "Bo HP 20 -> 17 (if nobody reacts)"
    assert arena.do("hit").choice("Guard").preview == "0 SP · Bo HP 20 -> 19"
    assert "Bo would take 3 damage" in SYSTEM.menu(arena.state).notes[0].text


def test_a_skill_with_nobody_in_range_says_so_and_lights_its_range():
    choice = duel(strike(target="1 enemy in range"), at="A1").choice("Strike")
    assert str(choice.refusal) == "No target in range (melee)."
    assert names(choice.squares) == "D4 D5 D6 E4 E5 E6 F4 F5 F6"


def test_an_attack_never_falls_on_its_user_for_want_of_another_target():
    assert duel(strike(), at="A1").choice("Strike").command == ""


def test_a_move_lights_where_one_can_go_and_then_the_way_there():
    choice = duel(speed=1).choice("Move")
    assert names(choice.squares) == "D4 D5 D6 E4 E6 F4 F6"
    assert choice.ask.choose((3, 4)).command == "move D5"
    assert "can move 1" in str(choice.ask.choose((2, 4)).refusal)


def test_choices_keep_their_places_through_a_turn():
    arena = duel(skill("Hum", tags="activated"), strike())
    before = [choice.label for choice in SYSTEM.menu(arena.state).choices]
    after = [choice.label for choice in SYSTEM.menu(arena.do("use Hum").state).choices]
    assert (before, after[0]) == (["Hum", "Strike", "Move", "End turn"], "Stop Hum")
    assert after[1:] == before[1:]


@pytest.mark.parametrize("name", ["Boost", "Run Toward Me", "[/b]", 'The "One", at last', "A1"])
def test_any_name_survives_the_trip_through_a_recorded_command(name):
    blow = strike(name, target="1 enemy in range")
    arena = Arena(fighter("Ann", "E5", blow), fighter(name, "F5", side=1))
    outcome = SYSTEM.step(arena.state, Order.read(arena.choice(name).command))
    assert arena.do(outcome.recorded).waiting == f"Roll {name} against {name}"


def test_names_are_completed():
    state = duel(strike()).state
    assert SYSTEM.complete(state, "use St").options == ("Strike",)
    assert "Bo" in SYSTEM.complete(state, "use Strike at ").options


def test_a_condition_that_no_sheet_defines_stays_in_view_as_a_reminder():
    state = duel().do("afflict Bo Cursed").state
    assert "Bo is Cursed" in SYSTEM.board(state).notices[0].text
    assert "Bo is Cursed" in SYSTEM.report(state, ()).sections[-1].lines[0]


def test_an_edited_save_that_names_a_missing_skill_is_refused():
    state = duel(strike()).do("use Strike").state
    (task,) = state.agenda
    with pytest.raises(Unreadable, match="not on its user's sheet"):
        SYSTEM.check(evolve(state, agenda=(evolve(task, use=evolve(task.use, skill="Gone")),)))


def test_a_choice_that_defeats_whoever_makes_it_is_marked():
    arena = duel(
        skill("Burn", effect="20 damage"), strike(hit="20 damage", miss="20 damage to self")
    )
    assert (arena.choice("Burn").tone, arena.choice("Burn").brief) == (Tone.BAD, "defeats Ann")
    arena.do("use Strike")
    assert (arena.choice("Hit").tone, arena.choice("Miss").tone) == (Tone.PLAIN, Tone.BAD)


def test_a_pass_that_defeats_the_one_who_could_react_is_marked():
    guard = reaction("Guard", "self takes damage", "interrupt", effect="reduce damage by 2")
    arena = Arena(fighter("Ann", "E5", strike()), fighter("Bo", "F5", guard, hp=3))
    arena.do("use Strike", "hit")
    assert (arena.choice("Guard").tone, arena.choice("Pass").tone) == (Tone.PLAIN, Tone.BAD)
