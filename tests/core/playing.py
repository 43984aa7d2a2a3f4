"""Short ways to play the toy system, and to offer it as a real one."""

from sfrp_tui import rules
from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.battle import Battle
from tests.core.toy import SYSTEM, Kid, Setup

ANN, BO, FROSTY = Kid("Ann"), Kid("Bo"), Kid("Frosty", snowman=True)


def begin(*kids):
    return Battle.begin(SYSTEM, Setup(kids or (ANN, BO)))


def fetch(kind, name):
    return Kid(name.title(), 7)


def attempt(battle, line):
    return history.run(battle, line, fetch)


def play(script, battle=None):
    """The battle after commands that semicolons separate."""
    battle = battle or begin()
    for line in script.split(";"):
        battle = attempt(battle, line.strip()).battle
    return battle


def lines_of(battle):
    return [step.line for step in battle.steps]


def install(set_attribute=setattr, system=SYSTEM):
    """Make the toy system load like one under `rules`. Pass `monkeypatch.setattr` in a test."""
    names, load = rules.names, rules.load
    set_attribute(rules, "names", lambda: [*names(), system.name])
    set_attribute(rules, "load", lambda name: system if name == system.name else load(name))
