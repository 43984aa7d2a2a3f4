import pytest

from tests.sfrp.ring import duel, horde, sheet


def paid(ring):
    return [(f["rewards"]["exp"], f["rewards"]["zenny"]) for f in ring.json["combatants"].values()]


def ash_wins(in_round, ash=None, bryn=None):
    ring = duel(ash=sheet(**ash or {}), bryn=sheet(hp=1, **bryn or {}))
    return ring.idle(2 * (in_round - 1)).hit("basic")


def test_nothing_is_paid_before_the_end():
    assert paid(duel().idle(4)) == [(0, 0), (0, 0)]


@pytest.mark.parametrize(
    ("in_round", "expected"),
    [
        (10, [(250, 2650), (25, 350)]),
        (11, [(150, 1650), (125, 1350)]),
        (20, [(150, 1650), (125, 1350)]),
        (21, [(50, 650), (225, 2350)]),
    ],
)
def test_a_quick_win_or_a_long_stand_takes_the_place_of_all_pay_for_turns(in_round, expected):
    assert paid(ash_wins(in_round)) == expected


@pytest.mark.parametrize(("in_round", "exp"), [(2, [250, 25]), (6, [110, 85]), (7, [50, 225])])
def test_a_win_goes_by_the_shortest_custom_and_a_stand_by_the_longest(in_round, exp):
    ring = ash_wins(in_round, {"custom_length": 3}, {"custom_length": 2})
    assert [each for each, _ in paid(ring)] == exp


@pytest.mark.parametrize(
    ("ash", "bryn", "expected"),
    [
        ({"version": 3}, {}, [(250, 2650), (35, 450)]),
        ({"version": 3, "prestige": 1}, {}, [(60, 750), (45, 550)]),
        ({}, {"version": 4}, [(80, 950), (25, 350)]),
        ({"version": 5}, {"version": 3, "prestige": 2}, [(370, 4150), (25, 350)]),
    ],
)
def test_total_versions_decide_the_bonus_and_the_losers_pay(ash, bryn, expected):
    assert paid(ash_wins(1, ash, bryn)) == expected


@pytest.mark.parametrize(
    ("version", "bracket"), [(2, (50, 650)), (3, (70, 850)), (11, (110, 1250)), (20, (170, 1850))]
)
def test_the_winners_bracket_goes_by_the_enemys_version(version, bracket):
    exp, zenny = paid(ash_wins(1, {"version": version}, {"version": version}))[0]
    assert (exp - 200, zenny - 2000) == bracket


def test_a_forfeit_pays_both_by_turns():
    assert paid(duel().idle(5).do("forfeit")) == [(80, 950), (55, 650)]


def test_a_side_counts_as_its_average_rounded_down():
    ring = duel("Ash vs Bryn Cora", bryn=sheet(version=1), cora=sheet(version=4))
    assert paid(ring.do("defeat Bryn", "defeat Cora")) == [(250, 2650), (15, 250), (15, 250)]


def test_a_loser_keeps_their_pay_for_turns_when_another_forfeit_cost_the_winner_the_bonus():
    ring = duel("Ash vs Bryn vs Cora").do("defeat Bryn", "forfeit Cora")
    assert paid(ring) == [(60, 750), (35, 450), (35, 450)]


def test_a_draw_pays_both_as_losers():
    ring = duel(ash=sheet({"Burst": "Low [Self-Damage (Low)]"}, hp=3), bryn=sheet(hp=3))
    assert paid(ring.do("attack Burst", "next", "take")) == [(35, 450), (35, 450)]


def test_the_last_summary_itemises_them():
    summary = ash_wins(1, {}, {"prestige": 1}).summary
    assert (
        "Won against v0: 50 Exp, 650z\nEnemy Prestige 1: 50 Exp, 650z\n"
        "Won within the first Custom: 200 Exp, 2,000z\nTotal: 300 Exp, 3,300z"
    ) in summary


def test_a_draw_is_not_called_a_loss():
    ring = duel(ash=sheet({"Burst": "Low [Self-Damage (Low)]"}, hp=3), bryn=sheet(hp=3))
    summary = ring.do("attack Burst", "next", "take").summary
    assert "Drew with an equal Total Version" in summary
    assert "Lost" not in summary


def test_one_who_forfeited_before_a_draw_has_lost():
    summary = duel("Ash vs Cy vs Bryn").do("forfeit Cy", "defeat Bryn", "defeat Ash").summary
    assert "Rewards for Cy\nLost to" in summary
    assert "Rewards for Ash\nDrew with" in summary


def test_a_virus_thread_that_is_given_up_is_no_draw():
    assert "Result\nThe thread ends." in horde().do("forfeit Ash").summary


def against_a_guest():
    return duel("Ash vs Rival", guests=("Rival",), ash=sheet({"Jab": "Low"}, version=5))


def test_rewards_wait_for_a_guests_version_and_prestige():
    ring = against_a_guest().do("defeat Rival")
    assert paid(ring) == [(0, 0), (0, 0)]
    assert ring.json["rewards_wait_for"] == ["Rival"]
    assert "without Rival's Version and Prestige" in ring.summary
    assert "Exp" not in ring.summary
    assert "reported Rival version N prestige N" in ring.warnings[0]
    assert "reported Rival prestige N" in ring.do("reported Rival version v3").warnings[0]
    assert paid(ring)[0] == (0, 0)
    assert paid(ring.do("reported Rival prestige 2"))[0] == (370, 4150)
    assert ring.warnings == []


def test_the_last_menu_asks_for_them():
    ring = against_a_guest().do("defeat Rival")
    (choice,) = ring.battle.system.menu(ring.state).choices
    ring.do(choice.ask.compose({"version": "6", "prestige": "0"}))
    assert paid(ring)[0] == (290, 3050)


def test_a_result_that_rests_on_a_guests_unknown_numbers_says_so():
    ring = against_a_guest().do("attack Jab", "done")
    assert "max HP is taken to be 100" in ring.do("reported Rival hp 2").said
    defense, undershirt, _ = ring.do("outcome 1 hit").warnings
    assert "Defense is not known" in defense
    assert "no Undershirt" in undershirt
    assert ring.do("reported Rival hp 1").json["winners"] == []
