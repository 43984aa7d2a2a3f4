"""The numbers that a post gives for its poster: a Summary's Status, or a line like "HP: 80"."""

import re
from collections.abc import Sequence
from typing import Any

from attrs import define, field

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.present import lines

_LISTS = "Cooldowns?|Charges?|Status(?:es)?|Defenses|Modifiers|Abilities|Natural cooldowns"
_COUNTS = "HP|Health|Defen[sc]e|Warps?|Undershirts?"
_LIST_START = re.compile(rf"(?:^| \| )({_LISTS}) ?: ?", re.IGNORECASE)
_NEXT_FIELD = re.compile(rf" \| |[,;.] (?=(?:{_COUNTS}|Panel)\b)", re.IGNORECASE)
_COUNT = re.compile(
    rf"(?:current |remaining )?(?P<what>{_COUNTS})(?: left| remaining)? ?[:=-]? ?"
    r"(?:\d{1,7}+ ?+%?+ ?+-> ?+)*+(?P<number>\d{1,7}) ?%?(?: ?/ ?(?P<most>\d{1,7}) ?%?)?"
    r"(?: hp| left| remaining)?(?: ?\([^()]*\))?\.?",
    re.IGNORECASE,
)
_GROUND = re.compile(
    r"panel ?: ?(?P<panel>[a-z][a-z -]{1,20}?)"
    r"(?:,? \(?(?P<turns>\d{1,2}) turns?\)?)?\.?",
    re.IGNORECASE,
)
_NEXT_BY_HAND = re.compile(r"[,;] (?![^()]{0,80}\))")
_NUMBERED = re.compile(
    r"(?P<name>.{1,80}?)(?::| -)? \(?(?P<number>\d{1,6})(?:/\d+| turns?)?\)?"
    r"(?: \((?P<note>[^()]*)\))?"
)
# In "Nova (used turn 1)" the number is not a count, as it is in "Nova 2 (ready turn 4)".
_NAMES_A_TURN = re.compile(r"^\D*\b(?:turn|round) \d+\)?$", re.IGNORECASE)
_DESCRIBED = re.compile(r"(?P<name>.{1,200}) \((?P<note>[^()]*)\)")


@define
class Figures:
    """None, or a missing key, stands for "not said"."""

    counts: dict[str, int] = field(factory=dict)  # By the name that `reported` has for each.
    most_hp: int = 0
    panel: tuple[str, int | None] | None = None
    shoes: list[str] | None = None
    custom_length: int = 0
    melee: str | None = None  # The names, as listed.
    cooldowns: dict[str, int] | None = None
    charges: dict[str, int] | None = None
    statuses: dict[str, list[str]] | None = None  # Each as its entry describes it.
    guards: dict[str, tuple[str, int]] | None = None
    modifiers: list[tuple[str, str]] | None = None  # Each with its source first.

    def read_status(self, line: str) -> bool:
        """Note what a line of a Summary's Status gives. Returns whether it is one."""
        if (said := lines.STANDING.read(line)) and said["panel"] in book.PANELS:
            # It leaves out what its poster has none of.
            self.counts = {name: said[name] or 0 for name in ("defense", "warps", "undershirts")}
            self.counts["hp"], self.most_hp = said["health"]["hp"], said["health"]["most"]
            self.panel, self.melee = (said["panel"], said["turns"] or 0), said["melee"]
            self.shoes, self.guards, self.modifiers = [*said["shoes"]], {}, []
        elif said := lines.TIMERS.read(line):
            self.cooldowns = {each["name"]: each["turns"] for each in _few(said["cooldowns"])}
            self.charges = {each["name"]: each["count"] for each in _few(said["charges"])}
            self.statuses = {}
            for each in _few(said["statuses"]):
                self.statuses.setdefault(each["name"], []).append(each["counts"])
        elif said := lines.EXTRAS.read(lines.BAR + line):
            self.guards = {e["name"]: (e["kind"], e["hp"]) for e in _few(said["guards"] or ())}
            self.modifiers = [(e["name"], e["change"]) for e in _few(said["augments"] or ())]
        else:
            return False
        return True

    def read(self, line: str) -> bool:
        """The same for a line that a person wrote."""
        head, *lists = _LIST_START.split(line)
        known = [self._field(each.strip()) for each in _NEXT_FIELD.split(head) if each]
        if known and not known[0]:
            return False
        for label, text in zip(lists[::2], lists[1::2], strict=True):
            none = fold(text).strip(".") in ("none", "-", "n/a")
            items = [] if none else _NEXT_BY_HAND.split(text)
            items = [item.strip(" .") for item in _few(items, label)]
            known.append(self._list(fold(label), items))
        return any(known)

    def _field(self, text: str) -> bool:
        if found := _COUNT.fullmatch(text):
            what = fold(found["what"]).replace("health", "hp").replace("ce", "se")
            what += "s" if what in ("warp", "undershirt") else ""
            self.counts[what] = int(found["number"])
            self.most_hp = int(found["most"] or 0) if what == "hp" else self.most_hp
        elif fold(text) == "not in melee" or fold(text).startswith("in melee with "):
            self.melee = text[len("in melee with ") :]
        else:
            return self._ground(text)
        return True

    def _ground(self, text: str) -> bool:
        if not (found := _GROUND.fullmatch(text)):
            return False
        turns = int(found["turns"]) if found["turns"] else None
        try:
            self.panel = (book.read_panel(found["panel"]), turns)
        except Unreadable:
            return False
        return True

    def _list(self, label: str, items: list[str]) -> bool:
        """A list counts only if all of it can be read, since what it leaves out has ended."""
        pattern = _DESCRIBED if label.startswith(("status", "modifiers")) else _NUMBERED
        found = [each for item in items if (each := pattern.fullmatch(item))]
        if len(found) < len(items) or any(map(_NAMES_A_TURN.search, items)):
            return label in ("abilities", "natural cooldowns")
        if label.startswith("status"):
            self.statuses = {}
            for each in found:
                self.statuses.setdefault(each["name"], []).append(each["note"])
        elif label == "modifiers":
            self.modifiers = [(each["note"], each["name"]) for each in found]
        elif label == "defenses":
            self.guards = {e["name"]: (e["note"] or "Shield", int(e["number"])) for e in found}
        elif label.startswith("cooldown"):
            self.cooldowns = {each["name"]: int(each["number"]) for each in found}
        elif label.startswith("charge"):
            self.charges = {each["name"]: int(each["number"]) for each in found}
        return True


def _few(items: Sequence[Any], label: str = lines.STATUS) -> Sequence[Any]:
    if len(items) > limits.LIST_LENGTH:
        raise Unreadable(f"{label} lists too many. Keep it to {limits.LIST_LENGTH}.")
    return items
