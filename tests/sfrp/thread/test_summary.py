"""What a Summary tells its reader."""

from tests.sfrp import ring


def test_hits_of_one_action_are_marked_as_such():
    own = ring.duel(ash={"Flurry": "High [2 Hits] [Avoided Separately (1 Action)]"})
    lines = own.do("attack Flurry", "end").summary.splitlines()
    assert [line.endswith("Same Action.") for line in lines if "/2: " in line] == [False, True]


def test_where_phase_outlasts_a_turn_every_passing_action_is_listed():
    own = ring.duel(ash={"Jab": "Low"}, rules={"phase_outlasts_turn": "true"})
    assert own.do("wait", "attack Jab", "wait", "end").summary.count("(one Action passes)") == 2


def test_the_hordes_like_attacks_share_a_line_wherever_they_stand():
    own = ring.horde("Ash Bryn").do("set wave 2", "wave harder Clank, Clank, Clank")
    while own.json["active"] != "Horde" or not own.json["pending"]:
        own.idle()
    for name in "Ash", "Bryn":
        count = sum((each["from"], each["to"]) == ("Clank C", name) for each in own.json["pending"])
        told = [line for line in own.summary.splitlines() if f"Clank C: Rivet at {name}" in line]
        assert count > 1
        assert told == [f"{count} x Clank C: Rivet at {name}."]
