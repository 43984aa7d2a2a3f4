"""Two players, each with their own save, who exchange nothing but their posts."""

from random import Random

import pytest

from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.paste.paste import Verdict
from sfrp_tui.core.view.pasted import WhosePost
from sfrp_tui.export import FORMATS, WRAPPERS, Style
from sfrp_tui.rules.sfrp.system import SYSTEM
from tests.random_play import RandomPlayer
from tests.sfrp import oddities, ring
from tests.sfrp.thread.saves import as_a_browser_shows, in_flight, posted, public, save_of, take_in

ASH = ring.sheet(
    {
        "Flare": "Moderate Fire [Burn] [2-Turn Mandatory Cooldown]",
        "Slash": "High melee Sword [3 Hits] [Avoided Separately] [1-Turn CD]",
        "Bite": "Modest [Drain (Low)] [Pierce]",
        "Nova": "Incredible [1-Action Charge]",
    },
    hp=60,
    warps=1,
)
BRYN = ring.sheet(
    {
        "Riptide": "High Aqua [2-Turn CD]",
        "Splash": "Low Aqua",
        "Glacier": "Great [1-Turn Held Charge] [Freeze]",
        "Sanctuary": "Harmless [Panel (Holy, self)]",
    },
    hp=50,
    defense=2,
    undershirts=1,
)
POSTS = (
    ["attack Flare", "engage", "attack Bite"],
    ["take all", "attack Riptide", "charge Glacier", "attack Splash"],
    ["take", "dodge", "attack Slash"],
    ["parry with Glacier", "use Sanctuary"],
    ["take all"],
    ["move Null", "attack Splash"],
    ["take all", "charge Nova", "attack Nova +2 full", "attack Bite"],
    ["take all"],
)


class Thread:
    """The referee plays both sheets in one battle, and so says what is true."""

    def __init__(self, referee, *, guests=True):
        self.referee, self.names = referee, [*referee.json["combatants"]]
        self.saves = {name: save_of(name, referee, guests=guests) for name in self.names}

    def play(self, *commands):
        for each in self.referee, self.saves[self.referee.json["active"]]:
            each.do(*commands)

    def post(self, style=None, dress=str):
        """Send the finished post. Returns what its readers made of it."""
        poster, referee = self.referee.json["active"], self.referee
        text = f"The wind howls, low and cold.\n\n{dress(posted(self.saves[poster], style))}\nEnd."
        found = [take_in(own, text) for name, own in self.saves.items() if name != poster]
        if not referee.battle.standing.over:
            referee.do("next")
        return [finding.reading for each in found for finding in each.findings]

    def check(self):
        """Whoever posts next sees what the referee sees."""
        referee = self.referee
        if referee.battle.standing.over:
            assert all(
                own.json["winners"] == referee.json["winners"] for own in self.saves.values()
            )
            return
        own = self.saves[referee.json["active"]]
        assert in_flight(own) == in_flight(referee)
        for name in (name for name in self.names if referee[name]["hp"]):
            assert public(own, name) == public(referee, name)


STYLES = [(Style(f, w, c), str) for f in FORMATS for w in WRAPPERS for c in (False, True)]
STYLES += [(Style(compact=compact), as_a_browser_shows) for compact in (False, True)]


@pytest.mark.parametrize(
    ("style", "dress", "guests"), [*((*each, True) for each in STYLES), (Style(), str, False)]
)
def test_a_whole_duel_is_played_through_the_thread_alone(style, dress, guests):
    thread = Thread(ring.duel(ash=ASH, bryn=BRYN), guests=guests)
    for commands in POSTS:
        thread.play(*commands)
        if not thread.referee.battle.standing.finished:
            thread.play("end")
        (reading,) = thread.post(style, dress)
        assert (reading.differences, reading.questions) == ((), ())
        thread.check()
    assert thread.referee.json["winners"] == ["Ash"]
    for own in thread.saves.values():
        own.do(*(f"reported {name} version 0 prestige 0" for name in own.json["rewards_wait_for"]))
        assert own["Ash"]["rewards"] == thread.referee["Ash"]["rewards"]


def _random_referee(seed, dice):
    if seed % 2:
        sheets = {name: oddities.character(dice) for name in ("ash", "bryn")}
        rules = {"phase_outlasts_turn": "true"} if seed % 3 == 0 else {}
        return ring.duel(panels="Grass,Sand", rules=rules, **sheets)
    names = dice.sample(["Cinder", "Marlow", "Volta"], 2)
    sheets = {name.lower(): ring.sample(name) for name in names}
    return ring.duel(" vs ".join(names), panels="Grass,Sand", **sheets)


@pytest.mark.parametrize("seed", range(8))
def test_the_two_saves_agree_after_every_post_of_random_play(seed):
    dice, player = Random(seed), RandomPlayer(SYSTEM, seed)
    thread = Thread(_random_referee(seed, dice), guests=seed % 4 != 2)
    for _ in range(12):
        while not (battle := thread.referee.battle).standing.finished:
            player.battle = battle
            thread.play(player._pick(SYSTEM.menu(battle.state).choices, 0.15)[0].command)
        assert not thread.post(*dice.choice(STYLES))[0].questions
        thread.check()
        if thread.referee.battle.standing.over:
            break


@pytest.fixture
def thread():
    return Thread(ring.duel(ash=ASH, bryn=BRYN))


def _exchange(thread, *posts):
    for commands in posts:
        thread.play(*commands, "end")
        thread.post()


def test_a_panel_that_its_maker_walked_off_is_still_there():
    thread = Thread(ring.duel(ash={"Kiln": "Harmless [Panel (Fire, self)]"}, panels="Grass"))
    _exchange(thread, ["use Kiln", "move Grass"])
    assert thread.saves["Bryn"].do("move Fire")["Bryn"]["panel"] == "Fire"


def test_a_panel_that_covers_the_field_reaches_someone_who_was_not_attacked():
    ash = {"Dune": "Low [Panel (Sand, all)]"}
    thread = Thread(ring.duel("Ash vs Bryn vs Cora", ash=ash))
    _exchange(thread, ["attack Dune at Cora"])
    assert thread.saves["Bryn"].do("next")["Bryn"]["panel"] == "Sand"


def test_a_last_counter_can_make_it_a_draw():
    sheets = {"ash": ring.sheet({"Jab": "Low", "Kick": "High"}, hp=4), "bryn": {"Wave": "High"}}
    thread = Thread(ring.duel(ash=sheets["ash"], bryn=ring.sheet(sheets["bryn"], hp=5)))
    _exchange(thread, ["attack Jab", "attack Kick"])
    thread.saves["Bryn"].do("parry with Wave", "take")
    take_in(thread.saves["Ash"], posted(thread.saves["Bryn"]))
    take_in(thread.saves["Bryn"], posted(thread.saves["Ash"].do("take")))
    assert [(s.json["stage"], s.json["winners"]) for s in thread.saves.values()] == [
        ("over", [])
    ] * 2


def test_a_forfeit_ends_it_in_both_saves(thread):
    thread.play("forfeit")
    thread.post()
    assert thread.saves["Bryn"].json["winners"] == ["Bryn"]


def test_three_can_play():
    thread = Thread(ring.duel("Ash vs Bryn vs Cora", ash=ASH, bryn=BRYN, cora={"Jab": "Low"}))
    texts = {}
    script = {"Ash": ["attack Flare at Cora", "attack Bite at Bryn"], "Bryn": ["take all"]}
    script["Cora"] = ["take all", "attack Jab at Ash"]
    for name, commands in script.items():
        if texts:
            take_in(thread.saves[name], "\n".join(texts.values()))
        thread.play(*commands, "end")
        texts[name] = posted(thread.saves[name])
        thread.referee.do("next")
    take_in(thread.saves["Ash"], "\n".join(texts.values()))
    thread.check()


def test_both_may_have_set_themselves_up_to_post_first():
    ash = ring.duel("Ash vs Bryn", guests=["Bryn"], ash=ASH)
    bryn = ring.duel("Bryn vs Ash", guests=["Ash"], bryn=BRYN)
    for _ in range(2):
        assert not take_in(bryn, posted(ash.do("take all", "attack Bite", "end"))).questions
        found = take_in(ash, posted(bryn.do("take all", "attack Splash", "end")))
        assert found.findings[0].reading.differences == ()
    assert ash["Bryn"]["hp"] == bryn["Bryn"]["hp"] == 40


def test_saves_that_hold_both_sheets_and_name_no_side_can_exchange_posts():
    ash, bryn = ring.duel(ash=ASH, bryn=BRYN), ring.duel(ash=ASH, bryn=BRYN)
    text = posted(ash.do("attack Bite", "end"))
    take_in(bryn, text)
    assert take_in(bryn, text).result is None
    take_in(ash, posted(bryn.do("take", "end")))
    assert (ash.json["active"], ash["Bryn"]["hp"]) == ("Ash", 45)


@pytest.mark.parametrize(
    ("old", "new", "difference"),
    [
        ("HP 38/50", "HP 40/50", "Bryn's HP: yours 38, theirs 40."),
        ("(7 - 2 Defense)", "(6 - 1 Defense)", "Bite before Defense: yours 7%, theirs 6%."),
        ("hit for 5%", "hit for 4%", "The damage of your Bite: yours 5%, theirs 4%."),
        ("Burn (2 turns)", "none", "Bryn's Burn: yours 2 turns, theirs none."),
        ("Riptide 1 (ready turn 4)", "none", "Bryn's Riptide: yours 1, theirs 0."),
        ("Undershirts 1", "Undershirts 2", "Bryn's Undershirts: yours 1, theirs 2."),
        ("Turn 2 ", "Turn 3 ", "Bryn's turn: yours 2, theirs 3."),
    ],
)
def test_where_their_numbers_differ_both_are_shown(thread, old, new, difference):
    _exchange(thread, ["attack Flare"], ["take", "attack Riptide"], ["take", "attack Bite"])
    thread.saves["Bryn"].do("set Bryn hp 45")
    thread.play("take", "end")
    text = posted(thread.saves["Bryn"])
    assert old in text
    differences = (
        take_in(thread.saves["Ash"], text.replace(old, new)).findings[0].reading.differences
    )
    assert any(each.endswith(difference) for each in differences), differences


def test_a_quoted_older_post_is_not_taken_for_the_new(thread):
    _exchange(thread, ["attack Bite"], ["take"])
    old, theirs = posted(thread.saves["Ash"]), posted(thread.saves["Bryn"])
    bryn, ash = thread.saves["Bryn"], thread.saves["Ash"].do("attack Flare", "end")
    quote = f"[quote]{old}[/quote]\n[quote]{theirs}[/quote]\n"
    assert take_in(bryn, f"{quote}As I said.").result is None
    assert take_in(bryn, quote.replace("Modest] 7", "High] 10")).result is None
    take_in(bryn, f"{posted(ash)}\n{quote}")
    assert [each["attack"] for each in bryn.json["pending"]] == ["Flare"]


def test_a_post_by_hand_may_quote_a_summary(thread):
    _exchange(thread, ["attack Bite"])
    bryn = thread.saves["Bryn"].idle()
    take_in(bryn, f"[quote]{posted(thread.saves['Ash'])}[/quote]\nNo tracker today.\nPoke: Low")
    assert bryn.damages == [3]


def test_a_post_made_again_after_an_undo_corrects_the_first(thread):
    _exchange(thread, ["attack Bite"])
    ash = thread.saves["Ash"].do("undo", "undo", "attack Flare", "attack Bite", "end")
    found = take_in(thread.saves["Bryn"], posted(ash, Style("markdown", "quote")), edit=True)
    assert (found.findings[0].verdict, thread.saves["Bryn"].damages) == (Verdict.EDITED, [5, 7])
    assert thread.saves["Bryn"].do("undo").damages == [7]


def test_my_own_summary_is_not_read(thread):
    ash = thread.saves["Ash"].do("attack Bite", "end")
    with pytest.raises(Unreadable, match="who is played here"):
        take_in(ash, posted(ash))


def test_their_next_post_waits_until_i_have_answered_this_one(thread):
    _exchange(thread, ["attack Bite"])
    with pytest.raises(Impossible, match="not finished"):
        take_in(thread.saves["Bryn"], posted(thread.saves["Ash"].do("next", "end")))


def test_a_summary_by_a_stranger_is_asked_about(thread):
    text = posted(thread.saves["Ash"].do("attack Bite", "end")).replace("Ash", "Ashley")
    with pytest.raises(WhosePost, match="Ashley"):
        take_in(thread.saves["Bryn"], text)
    take_in(thread.saves["Bryn"], text, "Ash")
    assert thread.saves["Bryn"].damages == [7]


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_a_summary_split_for_discord_is_read_whole_and_never_in_part(wrapper):
    flurry = {"Flurry": "Outstanding [50 Hits] [Avoided Separately (1 Action)] [Seek]"}
    thread = Thread(ring.duel(ash=ring.sheet(flurry, actions=50)))
    thread.play("attack Flurry", "end")
    parts = posted(thread.saves["Ash"], Style("markdown", wrapper)).split("\n\n")
    assert len(parts) > 2
    with pytest.raises(Unreadable, match="all its parts"):
        take_in(thread.saves["Bryn"], parts[1])
    assert "all together" in take_in(thread.saves["Bryn"], parts[0]).questions[0].cause
    take_in(thread.saves["Bryn"], "\nash_player — Today at 12:01\n".join(parts))
    assert in_flight(thread.saves["Bryn"]) == in_flight(thread.referee)
