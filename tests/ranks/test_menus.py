import pytest

from sfrp_tui.core.command.order import Order
from sfrp_tui.core.view.board import Tone
from sfrp_tui.rules.ranks.system import SYSTEM
from tests.ranks.arena import Arena, facing, sheet, technique, with_ash


def by_label(menu):
    return {choice.label: choice for choice in menu.choices}


def choices(arena):
    return by_label(SYSTEM.menu(arena.battle.state))


def filled(choice, **changes):
    return choice.ask.compose({field.key: field.value for field in choice.ask.fields} | changes)


def test_a_technique_with_versions_shows_their_spread_and_opens_onto_each():
    jab = choices(with_ash(technique(rank=["Delta", "Beta"], damage=[8, 14])))["Jab"]
    assert jab.preview == "8/14 damage, 7-11 STA"
    assert by_label(jab.ask.open())["Beta"].preview == "14 damage, 11 STA, 2 cards"


def test_a_move_that_would_exhaust_its_user_says_so_first():
    assert choices(with_ash(technique(), stamina=5))["Jab"].preview.startswith("you fall")


def test_each_answer_previews_what_would_get_through():
    found = choices(facing(technique(), technique("Wall", tactic="block", damage=7)))
    previews = [found[label].preview for label in ("Take it", "Dodge", "Wall")]
    assert previews == ["take 10", "no damage, 6 STA", "take 3, 5 STA"]


def test_an_answer_to_an_effect_previews_whether_it_is_stopped():
    found = choices(facing(technique(tactic="effect"), technique("Wall", tactic="block")))
    assert (found["Dodge"].preview, found["Wall"].preview) == ("it lands, 6 STA", "stops it, 5 STA")


def test_choices_keep_their_places_as_they_grey_out():
    arena = with_ash(technique(), slots=1)
    before, after = choices(arena), choices(arena.do("use Jab"))
    assert [*before] == [*after]
    assert after["Jab"].refusal == after["Free-form"].refusal is not None


@pytest.mark.parametrize("distance", [0, 10])
def test_every_form_gives_a_lawful_command_as_it_opens(distance):
    jab = technique(rank=["Delta", "Beta"])
    arena = with_ash(jab, maintains_free_form=True, distance=distance)
    found = choices(arena)
    forms = [found["Distance"]]
    for label in ("Free-form", "In detail"):
        forms += found[label].ask.open().choices
    assert len(forms) == 7
    for form in forms:
        assert SYSTEM.step(arena.battle.state, Order.read(filled(form))).told


def test_a_form_reaches_every_clause_of_a_free_form_action():
    arena = Arena(sheet(), None, sheet(name="Cy"))
    form = choices(arena)["Free-form"].ask.open().choices[0]
    typed = {"at": "every enemy", "range": "area", "size": "6x1x1", "from": "4", "solid": "yes"}
    arena.do(filled(form, magnitude="8, 4", called="Wall of Sand", paying="Map", **typed))
    assert arena.battle.steps[0].line == (
        'free attack 8, 4 area size 6x1x1 solid called "Wall of Sand" at Bryn, Cy from 4 paying Map'
    )


def test_every_choice_that_would_defeat_the_poster_says_so():
    arena = with_ash(technique(rank=["Epsilon", "Delta"]), stamina=6)
    assert choices(arena)["Jab"].preview == "you may fall, 5-6 STA"
    assert choices(arena)["Free-form"].preview == "you fall, 6+ STA"
    take_all = choices(facing("free attack 9", health=9))["Take all"]
    assert (take_all.preview, take_all.tone) == ("you fall, take 9", Tone.BAD)


@pytest.mark.parametrize(("stamina", "marked"), [(7, True), (8, False)])
def test_ending_the_turn_is_marked_if_the_next_upkeep_takes_the_last_stamina(stamina, marked):
    arena = with_ash(technique(tactic="boost", hold="maintained"), stamina=stamina)
    assert ("you fall" in choices(arena.do("use Jab maintained"))["End turn"].preview) == marked


def test_the_least_cost_of_a_free_form_action_follows_the_drain_modifiers():
    assert choices(with_ash(drain={"doubled": True}))["Free-form"].preview == "12+ STA"


def test_a_passives_own_terms_are_shown_to_whoever_would_defeat_it():
    arena = facing(technique(tactic="debuff", counter="Look away")).do("take")
    [against] = choices(arena)["Defeat passive"].ask.open().choices
    assert [row.text for row in against.ask.open().notes] == ["Look away"]
