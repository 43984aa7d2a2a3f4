"""Small battles for the tests. Ash posts first, and Bryn stands within melee reach."""

from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.files.plan import Entrant, Plan
from sfrp_tui.core.files.table import Table
from sfrp_tui.rules.ranks.sheets.reader import read_sheet
from sfrp_tui.rules.ranks.system import SYSTEM

RANKS = ("Epsilon", "Delta", "Gamma", "Beta", "Alpha", "Zeta", "Theta", "Sigma", "Omega")
PASS = ("end", "next")
ROUND = PASS * 2


def technique(name="Jab", rank="Epsilon", tactic="attack", **keys):
    usual = {
        "attack": {"range": "projectile", "size": "1x1x1", "damage": 10},
        "block": {"range": "self", "damage": 10},
        "boost": {"range": "self", "alters": "Speed"},
        "debuff": {"range": "area", "alters": "Speed"},
        "effect": {"range": "area"},
        "dodge": {"range": "self"},
    }[tactic if isinstance(tactic, str) else tactic[0]]
    given = usual | {"name": name, "rank": rank, "tactic": tactic} | keys
    return {key: value for key, value in given.items() if value is not None}


def sheet(*techniques, name="Ash", **keys):
    """A character with ample means, for whom every rank comes with ease."""
    usual = {
        "name": name,
        "stamina": 500,
        "slots": 9,
        "refresh": 1,
        "speed": 5,
        "attributes": {"Power": 20, "Agility": 12, "Intelligence": 6, "Vitality": 6},
        "deck": dict.fromkeys(("offensive", "defensive", "support", "dodge", "map"), 9),
    }
    table = Table(usual | {"techniques": [*techniques]} | keys)
    value = read_sheet(table)
    assert not [fault for fault in table.faults if not fault.warning]
    return value


def setup_of(*teams, distance=2):
    entrants = (Entrant(each.name, side, each) for side, team in enumerate(teams) for each in team)
    return SYSTEM.create(Plan("duel", tuple(entrants), {"distance": (str(distance),)}))


class Arena:
    def __init__(self, ash=None, bryn=None, *others, distance=2):
        sheets = [ash or sheet(), bryn or sheet(name="Bryn"), *others]
        teams = [each if isinstance(each, list) else [each] for each in sheets]
        self.battle = Battle.begin(SYSTEM, setup_of(*teams, distance=distance))
        self.said = ""

    def do(self, *commands):
        """Play the commands. `said` is then all that they posted."""
        lines = []
        for command in commands:
            result = history.run(self.battle, command)
            self.battle = result.battle
            lines += result.lines
        self.said = "\n".join(lines)
        return self

    def resheet(self, new, command="resheet ash"):
        self.battle = history.run(self.battle, command, lambda *_: new).battle
        return self

    @property
    def json(self):
        return SYSTEM.as_json(self.battle.state)

    @property
    def ash(self):
        return self.json["combatants"]["Ash"]

    @property
    def bryn(self):
        return self.json["combatants"]["Bryn"]

    @property
    def pending(self):
        return self.json["pending"]


def with_ash(*techniques, distance=2, **keys):
    return Arena(sheet(*techniques, **keys), distance=distance)


def facing(attack, *defences, **keys):
    """Bryn, with those defences, about to answer Ash's technique or command."""
    known = [] if isinstance(attack, str) else [attack]
    command = attack if isinstance(attack, str) else f"use {attack['name']}"
    return Arena(sheet(*known), sheet(*defences, name="Bryn", **keys)).do(command, *PASS)


def drained(fighter):
    return fighter["max_stamina"] - fighter["stamina"]
