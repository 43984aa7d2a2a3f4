"""Small battles between sheets written in the test that needs them."""

from sfrp_tui.core.command.order import Enclosure, Order
from sfrp_tui.core.files.plan import SHEET, Entrant, Plan
from sfrp_tui.core.files.table import Table
from sfrp_tui.core.view.choices import Submenu
from sfrp_tui.kit.grid import square_name
from sfrp_tui.rules.skills.sheets.reader import read_sheet
from sfrp_tui.rules.skills.system import SYSTEM

SWORD = {"name": "Sword", "damage": 4}
BOW = {"name": "Bow", "kind": "ranged", "range": 4, "damage": 3}


def skill(name="Test", **entries):
    return {"name": name, "tags": ["instant"]} | entries


def strike(name="Strike", **entries):
    usual = {"target": "1 creature in range", "range": "melee", "attack": "STR", "hit": "3 damage"}
    return skill(name, **usual | entries)


def reaction(name, trigger, priority, **entries):
    return skill(name, action="reaction", trigger=trigger, priority=priority, **entries)


def fighter(name, at, *skills, side=None, **keys):
    """Names that start with the same letter are on one side."""
    values = {"name": name, "stats": {"STR": 3}, "skills": [*skills]} | keys
    return values, at, ord(name[0]) if side is None else side


def read(values):
    table = Table(values)
    return read_sheet(table), table.faults


def sheet(values):
    found, faults = read(values)
    assert not [fault for fault in faults if not fault.warning]
    return found


class Arena:
    """By default a 9x9 grid, whose centre is E5."""

    def __init__(self, *fighters, walls=""):
        entrants = tuple(Entrant(v["name"], side, sheet(v)) for v, _, side in fighters)
        squares = tuple(f"{values['name']}={at}" for values, at, _ in fighters)
        options = {"grid": ("9x9",), "walls": (walls,), "square": squares}
        self.setup = SYSTEM.create(Plan("duel", entrants, options))
        self.state, self.lines = SYSTEM.start(self.setup), []

    def do(self, *commands, enclosing=None):
        self.lines = []
        enclosure = enclosing and Enclosure(SHEET, sheet(enclosing))
        for command in commands:
            outcome = SYSTEM.step(self.state, Order.read(command, enclosure))
            self.state = outcome.state
            self.lines += outcome.lines
        return self

    def pass_turns(self, turns=1):
        return self.do(*["end", "next"] * turns)

    def __getitem__(self, name):
        return self.json["combatants"][name]

    @property
    def json(self):
        return SYSTEM.as_json(self.state)

    @property
    def said(self):
        return "\n".join(self.lines)

    @property
    def waiting(self):
        return self.json["waiting"]

    def conditions(self, name):
        return [each["name"] for each in self[name]["conditions"]]

    def status(self, name):
        (status,) = (s for s in SYSTEM.report(self.state, ()).sections if s.heading == "Status")
        return next(line for line in status.lines if line.startswith(name))

    def choice(self, *labels):
        """Follow the menu down through choices whose labels end so."""
        menu = SYSTEM.menu(self.state)
        for label in labels:
            found = next(choice for choice in menu.choices if choice.label.endswith(label))
            menu = found.ask.open() if isinstance(found.ask, Submenu) else None
        return found


def names(squares):
    return " ".join(sorted(map(square_name, squares)))
