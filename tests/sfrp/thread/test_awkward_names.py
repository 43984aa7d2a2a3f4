"""Any name goes from one tracker to another unchanged, and changes nothing else on the way."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sfrp_tui.core.command.names import in_quotes
from sfrp_tui.core.files.plan import Entrant, Plan
from sfrp_tui.core.text import clean, fold
from sfrp_tui.export import FORMATS, WRAPPERS, Style
from sfrp_tui.rules.sfrp.notation.sheets import read_sheet
from sfrp_tui.rules.sfrp.system import SYSTEM
from tests.sfrp import ring
from tests.sfrp.thread.saves import in_flight, posted, public, save_of, take_in

STYLES = [Style(*each) for each in product(FORMATS, WRAPPERS, (False, True))]
AWKWARD = ["Volley 1/2", "Ball rebound", "Dr. Mend", "Hit for 9", "Turn 4", "X counter"]
AWKWARD += ["A from B", "3 x Jab", "Status", "Action 1", "none", "Open 24/7", "Shot at Dawn"]
AWKWARD += ["Mode: Assault", "Cora: Jab", "Jab: hit for 9%. X", "A: 3% B", "Rewards for all"]
AWKWARD += ["[b]Jab[/b]", "Jab [Burn]", "Jab (card)", "a | b", "a 2; b", "||", "a ¦ b", "**"]
AWKWARD += ['"Nova"', '"Nova 1/2"', '"open', "“Big” „Bang“", "Dragon’s Fang — ×2 → ∞", "at Cora, x"]
AWKWARD += [":)", "B) <3", "> 1. x", "a # b", "\\", "剣🔥", "x ↵", "é" * 80]

scraps = st.sampled_from([*AWKWARD, " ", ":", ";", '"', "(", ")", "."]) | st.text(max_size=4)
names = (
    st.lists(scraps, min_size=1, max_size=3)
    .map(lambda parts: " ".join(clean("".join(parts))[:80].split()))
    .filter(lambda name: fold(name) not in ("", "basic", "basic attack"))
)


class Thread:
    """A tracker for each player, held after each post to a referee who has every sheet."""

    def __init__(self, sheets, style):
        entrants = (
            Entrant(name, side, ring.read(read_sheet, {"name": name, **keys}))
            for name, (side, keys) in sheets.items()
        )
        self.referee, self.style = ring.Ring(Plan("duel", tuple(entrants))), style
        self.saves = {name: save_of(name, self.referee) for name in sheets}

    def post(self, *commands):
        referee, poster = self.referee, self.referee.json["active"]
        for each in referee, self.saves[poster]:
            each.do(*commands, "end")
        text = posted(self.saves[poster], self.style)
        referee.do("next")
        for own in (own for name, own in self.saves.items() if name != poster):
            [finding] = take_in(own, text).findings
            assert (finding.reading.questions, finding.reading.differences) == ((), ()), text
            assert poster not in _targets(own.state), text
        own = self.saves[referee.json["active"]]
        assert _to_answer(own) == _to_answer(referee), text
        assert public(own, poster) == public(referee, poster), text


def _targets(state):
    return {state[strike.target].name for strike in state.awaiting}


def _to_answer(own):
    return [
        (shown, strike.attack, strike.kind.replace("card", "attack"), strike.chain_bonus)
        for shown, strike in zip(in_flight(own), own.state.pending, strict=True)
        if strike.target == own.state.poster
    ]


def _duel(style, **sheet):
    return Thread({"Ash": (0, ring.sheet(**sheet)), "Cora": (1, ring.sheet(warps=1))}, style)


def plain(name, style):
    thread = _duel(style, attacks={name: "High Fire [Burn] [2-Turn CD] [Mirror Curse]"})
    thread.post(f"attack {in_quotes(name)} +5%")
    thread.post("take")


def card(name, style):
    thread = _duel(style, cards={name: "Low"})
    thread.post(f"custom {in_quotes(name)}", f"attack {in_quotes(name)}")
    thread.post("dodge")


def chained(name, style):
    thread = _duel(style, attacks={name: "High [2 Hits] [Avoided Separately]"})
    thread.post(f"attack {in_quotes(name)}")
    thread.post("dodge", "take")


def countering(name, style):
    thread = _duel(style, attacks={name: "High"})
    thread.post()
    thread.post("attack basic")
    thread.post(f"parry with {in_quotes(name)}")
    thread.post("take")


def rebounding(name, style):
    thread = _duel(style, attacks={name: "High [Rebound]"})
    thread.post(f"attack {in_quotes(name)}")
    thread.post("take")
    thread.post(f"rebound {in_quotes(name)}")
    thread.post("take")


def supporting(name, style):
    effects = "[Shield (High)] [Augment (Defense +2, ally, 3 turns)] [2-Turn CD]"
    mend = ring.sheet({name: f"Harmless {effects}"})
    thread = Thread({"Ash": (0, mend), "Dov": (0, ring.sheet()), "Cora": (1, ring.sheet())}, style)
    thread.post(f"use {in_quotes(name)} at Dov")
    thread.post("take")


def charging(name, style):
    thread = _duel(style, attacks={name: "Great [1-Turn Held Charge]"})
    thread.post(f"charge {in_quotes(name)}")
    assert [*thread.saves["Cora"]["Ash"]["charges"]] == [name]


def fighting(name, style):
    sheets = {name: (0, ring.sheet()), "Bryn": (1, ring.sheet()), "Cora": (2, ring.sheet())}
    thread = Thread(sheets, style)
    thread.post("engage Bryn", "attack basic at Bryn")
    thread.post("take", f"attack basic at {in_quotes(name)}")
    thread.post()
    thread.post("take")


WAYS = [plain, card, chained, countering, rebounding, supporting, charging, fighting]


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_name_arrives_in_every_way(name):
    for at, way in enumerate(WAYS):
        way(name, STYLES[(AWKWARD.index(name) + at * 5) % len(STYLES)])


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("name", ["Volley 1/2", "Ball rebound", "[b]*“:)”* ¦ \\|"])
def test_it_arrives_in_every_style(name, style):
    plain(name, style)


@settings(max_examples=60)
@given(names, st.sampled_from(WAYS), st.sampled_from(STYLES))
def test_any_name_arrives(name, way, style):
    way(name, style)


@pytest.mark.parametrize(
    ("name", "listed"),
    [
        ("Dr. Mend", "Dr. Mend"),
        ("Mode: Assault", "Mode: Assault"),
        ("Ball rebound", "Ball rebound"),
        ("Volley 1/2", '"Volley 1/2"'),
    ],
)
def test_a_name_is_set_apart_only_where_it_could_be_misread(name, listed):
    summary = ring.duel(ash={name: "Low"}).do(f"attack {in_quotes(name)}", "end").summary
    assert f"\nAction 1: {name} at Bryn.\n" in summary
    assert summary.endswith(f"\n{listed}: [Low] 3% Ranged.")


def test_a_summary_that_sets_no_name_apart_is_read_by_its_actions():
    text = posted(ring.duel(ash={"Volley 1/2": "Low"}).do("attack Volley", "end"))
    own = ring.duel(guests=["Ash"])
    take_in(own, text.replace('"', ""))
    assert [(each.attack, each.chain) for each in own.state.pending] == [("Volley 1/2", 0)]


def test_a_giga_attack_gains_no_combo_bonus_in_the_other_tracker():
    attacks = {"Opener": "Low [Combo]", "Finale": "Outstanding giga", "Kick": "Low"}
    ash, bryn = ring.duel(ash=attacks), ring.duel(guests=["Ash"])
    take_in(bryn, posted(ash.do("set Ash hp 50", "charge Finale", "end")))
    take_in(bryn.do("end"), posted(ash.idle(2).do("combo Opener, Finale, Kick", "end")))
    assert ash.summary.count("Giga Attack.") == 1
    assert bryn.do("take all")["Bryn"]["hp"] == 100 - 3 - 50 - (3 + 2)


@pytest.mark.parametrize(
    ("recorded", "meant"),
    [
        ("Slash 1/3: High [3 Hits] [Avoided Separately]", ("Slash", "attack", 1)),
        ('"Dr. Mend 2/2": Low Ranged. Triggers Phase # a: b', ("Dr. Mend", "attack", 2)),
        ('"Dr. Mend rebound": Low', ("Dr. Mend", "rebound", 0)),
        ('"Dr. Mend counter": Low [True Damage]', ("Dr. Mend", "counter", 0)),
        ("Cross counter: Low", ("Cross counter", "attack", 0)),
        ("Open 24/7: Low [Mirror Curse]", ("Open 24/7", "attack", 0)),
    ],
)
@pytest.mark.parametrize("opening", ["incoming", "force as Ash incoming at Bryn,"])
def test_an_attack_that_format_1_recorded_keeps_its_meaning(opening, recorded, meant):
    own = ring.duel(guests=["Ash"]).do(line := SYSTEM.upgraded_step(f"{opening} {recorded}"))
    assert [(each.attack, each.kind, each.link) for each in own.state.pending] == [meant]
    assert own.battle.steps[-1].line == line
