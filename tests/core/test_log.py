from sfrp_tui.core.battle.logbook import log_report
from tests.core.playing import ANN, FROSTY, begin, play


def sections(battle, **options):
    return {each.heading: each.lines for each in log_report(battle, **options).sections}


def test_steps_are_numbered_from_one_under_their_posts_with_their_arithmetic():
    assert sections(play("throw Frosty; end; next", begin(ANN, FROSTY))) == {
        "Post 1: Ann, round 1": (
            "1. throw at Frosty",
            "   Hit Frosty. Warmth 10 -> 8",
            "2. end",
            "3. next",
        ),
        "Post 2: Frosty, round 1": (
            "4. throw at Ann (played by itself)",
            "   Hit Ann. Warmth 10 -> 8",
            "5. end (played by itself)",
        ),
    }


def test_a_correction_renumbers_the_steps_and_is_told():
    log = sections(play("throw Bo; end; amend 1 delete"))
    assert log["Post 1: Ann, round 1"] == ("1. end",)
    assert log["Correction 1"][-1] == "Step 1 is deleted: throw at Bo."


def test_abandoned_steps_show_only_when_revealed():
    battle = play("throw Bo; undo; end")
    assert "Abandoned runs" not in sections(battle)
    assert sections(battle, reveal=True)["Abandoned runs"] == ("`throw at Bo`",)
