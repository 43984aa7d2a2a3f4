"""A battle to test the rules in, set up in a few words.

    ring = duel(ash={"Jab": "Low Fire [Burn]"}, bryn=sheet(defense=2))
    ring.do("attack Jab", "done", "take")
    assert ring["Bryn"]["hp"] == 99

`done` stands for `end` and `next`, and `idle` for taking everything and then that.
"""

import tomllib
from pathlib import Path

import pytest

from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.errors import Refusal
from sfrp_tui.core.files.plan import Entrant, Plan
from sfrp_tui.core.files.table import Table
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.notation.sheets import read_sheet
from sfrp_tui.rules.sfrp.notation.viruses import read_bestiary
from sfrp_tui.rules.sfrp.system import SYSTEM

_SHORTHANDS = {"done": ("end", "next"), "idle": ("take all", "end", "next")}
_CLASSES = ("signature", "mega", "giga")
SPECIES = [
    {"name": "Clank", "attack": {"name": "Rivet"}},
    {"name": "Dewdrop", "weaknesses": ["Elec"], "attack": {"name": "Spout"}},
    {"name": "Gnasher", "attack": {"name": "Bite", "range": "melee"}},
]


class SheetKeys(dict):
    """A whole sheet, as opposed to a plain dict of attacks."""


def sheet(attacks=None, cards=None, **keys):
    """Attacks and cards are {name: "DAMAGE [melee] [CLASS] TRAIT... [Effect]..."}."""
    return SheetKeys(keys, attacks=_rows(attacks), cards=_rows(cards))


def _rows(entries):
    rows = []
    for name, text in (entries or {}).items():
        head, bracket, effects = text.partition("[")
        damage, *words = head.split() or ["Harmless"]
        row = {"name": name, "damage": damage, "effects": bracket + effects}
        row["range"] = "melee" if "melee" in words else "ranged"
        row["traits"] = [word for word in words if word not in (*_CLASSES, "melee")]
        if classes := [word for word in words if word in _CLASSES]:
            row["class"] = classes[0]
        rows.append(row)
    return rows


def sample(name):
    return SheetKeys(_sample_file(f"sheets/{name.lower()}.toml"))


def sample_species():
    return _sample_file("viruses/samples.toml")["viruses"]


def _sample_file(name):
    return tomllib.loads((Path(__file__).parents[2] / "data" / name).read_text("utf-8"))


def read(reader, values):
    table = Table(values)
    value = reader(table)
    assert [fault for fault in table.faults if not fault.warning] == []
    return value


def _sheet(name, spec):
    keys = spec if isinstance(spec, SheetKeys) else sheet(spec)
    return read(read_sheet, {"name": name, **keys})


def duel(sides="Ash vs Bryn", *, guests=(), panels="", start=(), rules=None, **sheets):
    """`sides` is such as "Ash vs Bryn Cora". Each sheet is a keyword: the name in lower case."""
    entrants = [
        Entrant(name, side, None if name in guests else _sheet(name, sheets.get(name.lower())))
        for side, team in enumerate(sides.split(" vs "))
        for name in team.split()
    ]
    options = {"panels": (panels,), "start": tuple(start)}
    return Ring(Plan("duel", tuple(entrants), options, rules or {}))


def horde(party="Ash", *, species=SPECIES, panels="", start=(), rules=None, seed=1, **sheets):
    entrants = tuple(Entrant(n, 0, _sheet(n, sheets.get(n.lower()))) for n in party.split())
    options = {"panels": (panels,), "start": tuple(start), "seed": (str(seed),)}
    files = {"viruses": read(read_bestiary, {"viruses": species})}
    return Ring(Plan("horde", entrants, options, rules or {}, files))


class Ring:
    def __init__(self, plan):
        self.battle = Battle.begin(SYSTEM, SYSTEM.create(plan))
        self.lines, self.warnings = [], []  # From the latest call of `do`.

    def do(self, *commands):
        self.lines, self.warnings = [], []
        for line in (line for each in commands for line in _SHORTHANDS.get(each, (each,))):
            result = history.run(self.battle, line)
            self.battle = result.battle
            self.lines += result.lines
            self.warnings += result.warnings
        return self

    def idle(self, posts=1):
        """Finish that many posts, the first from wherever it has got to."""
        answered = posts > 0 and self.json["stage"] != "response"
        return self.do(*["done"] * answered, *["idle"] * (posts - answered))

    def volley(self, *attacks):
        """Make these attacks, and pass to the next poster, who has yet to answer."""
        return self.do(*(f"attack {attack}" for attack in attacks), "done")

    def hit(self, *attacks):
        """The same, and the next poster takes all that are aimed at them."""
        return self.volley(*attacks).do("take all")

    def hp_each_turn(self, name, turns):
        """Idle through that many of a fighter's posts, and give their HP after each."""
        found = []
        while len(found) < turns:
            own = self.json["active"] == name
            self.idle()
            found += [self[name]["hp"]] * own
        return found

    def join(self, name, spec=None, rest=""):
        """Add a fighter whose sheet is in no file."""
        result = history.run(self.battle, f"join {name} {rest}", lambda *_: _sheet(name, spec))
        self.battle = result.battle
        return self

    def refuses(self, command, reason=None, kind=Refusal):
        with pytest.raises(kind, match=reason):
            history.run(self.battle, command)

    @property
    def state(self):
        return self.battle.state

    @property
    def json(self):
        return SYSTEM.as_json(self.state)

    def __getitem__(self, name):
        return self.json["combatants"][name]

    def stat(self, name, stat):
        fighter = next(each for each in self.state.fighters if each.name == name)
        return stats.value(self.state, fighter, Stat(stat))

    @property
    def damages(self):
        return [strike["damage"] for strike in self.json["pending"]]

    @property
    def said(self):
        return "\n".join(self.lines)

    @property
    def summary(self):
        report = self.battle.report
        lines = (line for section in report.sections for line in (section.heading, *section.lines))
        return "\n".join([report.title, *lines])
