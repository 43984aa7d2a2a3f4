"""What the menus and panes of a virus thread say before anything is done."""

from sfrp_tui.core.view.board import Tone
from tests.sfrp.horde.threads import clear, exposed, facing, my_action, thread, warrior
from tests.sfrp.ring import duel, sheet


def menu(ring):
    return ring.battle.system.menu(ring.state)


def choice(ring, label):
    return next(each for each in menu(ring).choices if each.label.startswith(label))


def solo(attacks=(), **keys):
    return thread(ash=warrior(attacks, **keys))


def test_an_undershirt_takes_the_danger_out_of_an_opening():
    # One v1 virus hits for 7.
    assert choice(solo(hp=7), "Roll").brief == "DANGER · HP 7 -> 0"
    assert choice(solo(hp=7, undershirts=1), "Roll").brief == "HP 7 -> 1"


def test_an_opening_names_the_warrior_who_would_be_lowest():
    ring = thread("Ash Bryn", bryn=warrior(hp=50))
    assert choice(ring, "Roll").brief == "Bryn 50 -> 43"


def test_the_bosss_opening_counts_its_noise_and_comes_true():
    ring = clear(facing(noise=100))
    # Three hits of 30. Noise then rises by 10 + 25 to 135, which costs 26 at Upkeep.
    hp = ring["Ash"]["hp"]
    assert choice(ring, "Boss: Noise Monster").brief == f"HP {hp} -> {hp - 116}"
    assert ring.do("boss", "next", "take all", "next")["Ash"]["hp"] == hp - 116


def test_an_attack_on_several_counts_their_fates():
    ring = my_action(
        solo({"Quake": "Great [Hits All] [Seek]"}).do("force wave Clank, Clank, Clank")
    )
    ring.do("set Clank B undershirts 0", "set Clank B hp 14")
    quake = choice(ring, "Other attacks").ask.open()
    assert quake.choices[-1].brief.startswith("15% · deletes 1 · hits 2")


def test_an_attack_that_asks_for_a_target_shows_its_boosts():
    ring = my_action(thread().do("force wave Clank, Clank")).do("modify Ash Damage +2")
    assert choice(ring, "Jab").preview == "7%"


def test_once_the_wave_is_doomed_more_attacks_are_wasted_and_ending_is_advised():
    ring = exposed(facing())
    assert not choice(ring, "End the post").advised
    ring.do("attack Smash")
    assert choice(ring, "End the post").advised
    assert (choice(ring, "Jab").brief, choice(ring, "Jab").tone) == ("5% · wasted", Tone.ALERT)


def test_ending_is_advised_to_the_rest_of_a_party_too():
    ring = exposed(facing(ring=thread("Ash Bryn"))).do("attack Smash", "done", "take all")
    assert choice(ring, "End the post").advised and not menu(ring).outlook


def test_the_boss_is_marked_immune_and_a_cluster_is_the_advised_target():
    ring = my_action(thread().do("force boss"))
    assert ring.battle.board.panes[1].brief.startswith("immune")
    targets = choice(ring, "Jab").ask.open().choices
    assert next(each.label for each in targets if each.advised) == "Noise Cluster A"


def test_like_attacks_are_dodged_together_as_far_as_the_warps_go():
    ring = solo(warps=2).do("force wave Clank, Clank, Clank", "next")
    assert choice(ring, "Dodge 2 alike").command == "dodge 2"
    assert choice(ring.do("dodge"), "Dodge alike").refusal.cause == "The Warps pay for one only."


def test_a_virus_played_by_hand_spends_dodges():
    ring = my_action(facing()).do("auto off", "attack Jab", "done")
    assert choice(ring, "Dodge").preview == "no damage · spends 1 dodge"
    assert choice(ring, "Take all").preview == "Clank A 15 -> 10"


def test_a_lost_wave_promises_no_reward():
    ring = exposed(thread().do("force wave Clank, Clank"))
    ring.do("attack Smash at Clank A", "done", "next", "set Ash hp 1", "take all")
    assert [row.text for row in ring.battle.board.notices] == ["Won by the Horde."]


def test_a_cleared_wave_leaves_the_board():
    assert [pane.title for pane in clear(facing()).battle.board.panes] == ["Ash"]


def test_a_virus_is_not_said_to_enter_phase():
    ring = my_action(facing(ring=solo({"Bolt": "High [2-Turn CD]"}))).do("attack Bolt", "end")
    assert "Bolt: [High] 10%" in ring.summary and "Phase" not in ring.summary


def test_a_correction_that_undoes_a_defeat_lists_only_what_matters():
    ring = solo(hp=7).do("wave Clank", "next", "take")
    ring.do(f"amend {len(ring.battle.steps)} insert set Ash hp 9/9")
    assert ring.lines[1:] == [
        "It is now Ash's turn 1.",
        "Ash now: HP 2/9 (was 0/7); back in the battle.",
    ]


def test_a_lone_attack_has_one_row_that_takes_it():
    ring = solo().do("wave Clank", "next")
    assert choice(ring, "Take it").command and choice(ring, "Take alike").refusal


def test_an_effect_keeps_the_number_that_it_starts_with():
    ring = duel(ash=sheet({"Flurry": "High [3 Hits]"}))
    assert "3 Hits" in choice(ring, "Flurry").preview
