"""A small battle to test on. Ash stands at C3 facing east, and Bo at D3 facing her."""

import pytest

from sfrp_tui.core.command.order import Enclosure, Order
from sfrp_tui.core.errors import Refusal
from sfrp_tui.core.files.plan import Entrant, Plan
from sfrp_tui.core.files.table import Table
from sfrp_tui.rules.tactics.sheets.reader import read_sheet
from sfrp_tui.rules.tactics.system import SYSTEM
from sfrp_tui.storage import documents, finding

SWORD = {"name": "Sword", "damage": 20}


def sheet(name, **values):
    table = Table({"name": name, "weapon": SWORD, "speed": 10, "might": 10, "brawn": 10} | values)
    read = read_sheet(table)
    assert not table.faults
    return read


def skill(**values):
    """The keys of a sheet with one skill, named Trick."""
    return {"skills": [{"name": "Trick"} | values]}


def sample(name):
    kind = SYSTEM.files[0]
    sheet, warnings = documents.load(finding.find_sample(name, kind), kind)
    assert not warnings
    return sheet


def brawl(seed):
    sheets = [sample(name) for name in ("maren", "tallow", "isolde", "maren")][: 2 + seed % 3]
    entrants = tuple(Entrant(each.name, who % 2, each) for who, each in enumerate(sheets))
    options = {"grid": ("4x4",), "walls": ("B1",), "oil": ("B3-C3",), "fire": ("D4",)}
    rules = {"ap": "carry", "flanking": "simple"} if seed % 4 == 3 else {}
    return SYSTEM.create(Plan("duel", entrants, options, rules))


class Field:
    """`cy` adds an ally of Bo's at D4, and `di` an ally of Ash's at C4."""

    def __init__(self, ash=None, bo=None, cy=None, di=None, rules=None, **options):
        given = [("Ash", 0, ash or {}), ("Bo", 1, bo or {}), ("Cy", 1, cy), ("Di", 0, di)]
        entrants = [
            Entrant(n, side, sheet(n, **keys)) for n, side, keys in given if keys is not None
        ]
        squares = ("Ash=C3", "Bo=D3", "Cy=D4", "Di=C4")[: len(entrants)]
        options = {"grid": ("14x6",), "square": squares} | {k: (v,) for k, v in options.items()}
        self.state = SYSTEM.start(
            SYSTEM.create(Plan("duel", tuple(entrants), options, rules or {}))
        )
        self.lines, self.warnings = [], []

    def do(self, *commands):
        for command in commands:
            outcome = SYSTEM.step(self.state, Order.read(command))
            self.state = outcome.state
            self.lines += outcome.lines
            self.warnings += outcome.warnings
        return self

    def resheet(self, name, **values):
        order = Order(f"resheet {name}", enclosure=Enclosure("sheet", sheet(name, **values)))
        self.state = SYSTEM.step(self.state, order).state
        return self

    def answer(self, **results):
        """Answer every check that comes, with no unless told. Returns their names."""
        asked = []
        while self.due:
            asked.append(self.due)
            self.do(f"result {results.get(self.due.replace(' ', '_'), 'no')}")
        return asked

    def hit(self, command="attack", **results):
        return self.do(command).answer(**{"Hit": "yes"} | results)

    def crit(self, command="attack", **results):
        return self.hit(command, Critical_Hit="yes", **results)

    def to(self, name):
        """Pass turns until that unit's next one opens."""
        while True:
            self.answer()
            self.do("end").answer()
            self.do("next")
            if self.json["active"] == name:
                return self

    def refuses(self, command, reason):
        with pytest.raises(Refusal, match=reason):
            SYSTEM.step(self.state, Order.read(command))

    @property
    def json(self):
        return SYSTEM.as_json(self.state)

    @property
    def due(self):
        return self.state.agenda[0].name if self.state.agenda else None

    @property
    def opposed(self):
        return self.json["check"]["opposed"]

    @property
    def told(self):
        return "\n".join(self.lines)

    def __getattr__(self, name):
        return Seen(self.json["combatants"][name.title()])


class Seen(dict):
    """A unit's JSON, whose keys and stats read as attributes."""

    def __getattr__(self, key):
        stats = {name.lower().replace(" ", "_"): value for name, value in self["stats"].items()}
        return (stats | self)[key]
