"""Pictures of each stage, at the smallest usual size and at a large one."""

import pytest
from attrs import evolve

from sfrp_tui.core.battle import Battle
from sfrp_tui.core.plan import Entrant, Plan
from sfrp_tui.storage import documents, finding, settings, starting
from sfrp_tui.storage.demos import demo_battle
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.app import TrackerApp
from tests.core.playing import play

SIZES = {"80x24": (80, 24), "140x40": (140, 40)}
SAMPLES = ("Cinder", "Marlow", "Volta", "Bramble")
NAMES = (
    "Ash,[Break],Bryn,[/b],星のスミレ,Dame Wilhelmina of the Very Long Name,Cy,Dara,Eli,Fen,Gus,Io"
)
POST = "take; attack Splash; attack Riptide; end"


def duel(script=""):
    return play(script, demo_battle("duel")) if script else demo_battle("duel")


def twelve():
    system = duel().system
    kind = system.files[0]
    sheets = [documents.load(finding.find_sample(name, kind), kind)[0] for name in SAMPLES]
    entrants = (
        Entrant(name, at % 2, evolve(sheets[at % len(sheets)], name=name))
        for at, name in enumerate(NAMES.split(","))
    )
    return Battle.begin(system, system.create(Plan("duel", tuple(entrants))))


def party(script):
    request = starting.Request("horde", SAMPLES, options={"seed": ("7",)})
    return play(script, starting.start(request).battle)


SCENES = {
    "response": (duel, ()),
    "action": (lambda: duel("take; attack Splash"), ()),
    "summary": (lambda: duel(POST), ()),
    "over": (lambda: duel("set Marlow hp 1; take"), ()),
    "twelve": (twelve, ()),
    "wave": (lambda: party("force wave Dewdrop, Dewdrop, Scorchpaw, Scorchpaw; next"), ()),
    "boss": (lambda: party("force boss; next"), ()),
    "history": (lambda: duel(f"{POST}; next; take all; attack Spark; end"), ("f2", "up", "up")),
}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("scene", SCENES)
def test_the_screen_looks_as_it_did(snap_compare, scene, size):
    battle, keys = SCENES[scene]
    assert snap_compare(TrackerApp(Session.create(battle())), press=keys, terminal_size=SIZES[size])


def test_the_light_theme_looks_as_it_did(snap_compare):
    settings.remember(theme="daylight")
    assert snap_compare(TrackerApp(Session.create(duel())))


def test_the_screen_without_colour_looks_as_it_did(snap_compare, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert snap_compare(TrackerApp(Session.create(duel())))
