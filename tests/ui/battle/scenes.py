"""Battles of the real game to put on screen."""

from attrs import evolve

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.files.plan import Entrant, Plan
from sfrp_tui.storage import documents, finding, starting
from sfrp_tui.storage.demos import demo_battle
from tests.core.playing import play

SAMPLES = ("Cinder", "Marlow", "Volta", "Bramble")
NAMES = (
    "Ash,[Break],Bryn,[/b],星のスミレ,Dame Wilhelmina of the Very Long Name,Cy,Dara,Eli,Fen,Gus,Io"
)
FIRST_WAVE = "take; attack Arc; end; next; next"
POST = "take; attack Splash; attack Riptide; end"


def duel(script=""):
    return play(script, demo_battle("duel")) if script else demo_battle("duel")


def twelve():
    system = duel().system
    kind = system.files[0]
    sheets = [documents.load(finding.find_sample(name, kind), kind)[0] for name in SAMPLES]
    entrants = (
        Entrant(name, at, evolve(sheets[at % len(sheets)], name=name))
        for at, name in enumerate(NAMES.split(","))
    )
    return Battle.begin(system, system.create(Plan("duel", tuple(entrants))))


def party(script):
    request = starting.Request("horde", SAMPLES, options={"seed": ("7",)})
    return play(script, starting.start(request).battle)
