"""The numbers that a post gives for its poster, and reading them from a Summary's Status."""

from collections.abc import Sequence
from typing import Any

from attrs import define, field

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.present import lines

SUPPLIES = ("defense", "warps", "undershirts")
COUNTS = ("hp", *SUPPLIES)


@define
class Figures:
    """None, or a missing key, stands for "not said". Keys are the names that `reported` has."""

    counts: dict[str, int] = field(factory=dict)
    most_hp: int = 0
    panel: tuple[str, int | None] | None = None
    shoes: list[str] | None = None
    custom_length: int = 0
    melee: str | None = None  # The names, as listed.
    timers: dict[str, dict[str, int | None]] = field(factory=dict)  # Cooldowns and charges.
    statuses: dict[str, list[str]] | None = None  # Each as its entry describes it.
    guards: dict[str, tuple[str, int]] | None = None
    modifiers: list[tuple[str, str]] | None = None  # Each with its source first.
    partial: set[str] = field(factory=set)  # What any other list leaves out has ended.
    clauses: dict[str, int] = field(factory=dict)  # By how the report of each figure starts.

    def clause_of(self, report: str) -> int:
        fitting = [start for start in self.clauses if report.startswith(start)]
        return (
            self.clauses[max(fitting, key=len)]
            if fitting
            else min(self.clauses.values(), default=0)
        )

    def read_status(self, line: str, clause: int) -> bool:
        """Note what a line of a Summary's Status gives. Returns whether it is one."""
        if (said := lines.STANDING.read(line)) and said["panel"] in book.PANELS:
            # It leaves out what its poster has none of.
            self.counts = {name: said[name] or 0 for name in SUPPLIES}
            self.counts["hp"], self.most_hp = said["health"]["hp"], said["health"]["most"]
            self.panel, self.melee = (said["panel"], said["turns"] or 0), said["melee"]
            self.shoes, self.guards, self.modifiers = [*said["shoes"]], {}, []
            self.clauses[""] = clause
        elif said := lines.TIMERS.read(line):
            self.timers["cooldown"] = {e["name"]: e["turns"] for e in few(said["cooldowns"])}
            self.timers["charge"] = {e["name"]: e["count"] for e in few(said["charges"])}
            self.statuses = {}
            for each in few(said["statuses"]):
                self.statuses.setdefault(each["name"], []).append(each["counts"])
            self.clauses |= dict.fromkeys(("cooldown", "charge", "status"), clause)
        elif said := lines.EXTRAS.read(lines.BAR + line):
            self.guards = {e["name"]: (e["kind"], e["hp"]) for e in few(said["guards"] or ())}
            self.modifiers = [(e["name"], e["change"]) for e in few(said["augments"] or ())]
            self.clauses |= dict.fromkeys(("guard", "modifiers"), clause)
        else:
            return False
        return True


def few(items: Sequence[Any], label: str = lines.STATUS) -> Sequence[Any]:
    if len(items) > limits.LIST_LENGTH:
        raise Unreadable(f"{label} lists too many. Keep it to {limits.LIST_LENGTH}.")
    return items
