"""Sorting a forum sheet's lines into its stats and its entries, before any of them is read."""

import re
from collections.abc import Sequence

from attrs import define, field

from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.forum.sheet.lines import (
    ATTACK,
    ATTACKS,
    CARDS,
    LABELS,
    SHEET,
    STATS,
    STORY,
    Unread,
    heading_in,
    undecorated,
    unquoted,
)
from sfrp_tui.rules.sfrp.forum.sheet.names import (
    is_bracketed_name,
    is_flavour,
    is_next_in_list,
    is_short,
    is_title,
    is_whole_attack,
    leads_to_attack,
    name_before_mark,
)
from sfrp_tui.rules.sfrp.forum.sheet.stats import stats_in

_WEAPON = re.compile(r"weapon(?: name| ?#?\d++)? ?(?::|[-–—] )(.+)", re.IGNORECASE)
_GRADE = re.compile(r"\b(signature|mega|giga)\b")
NO_PLACE = "It is not a stat, or a part of an attack, a card or an ability."
NO_STORY = "The tracker keeps no story."


@define
class Block:
    """The lines of one attack, card, ability or status."""

    part: str
    lines: list[str]
    weapon: str = ""  # From the headings above it.
    grade: str = ""


@define
class Outline:
    entries: str = ATTACKS  # What an entry is if it stands under no heading.
    stats: list[tuple[str, str]] = field(factory=list)
    blocks: list[Block] = field(factory=list)
    unread: list[Unread] = field(factory=list)
    title: str = ""  # A first line that may be the character's name.
    _part: str = STATS
    _open: Block | None = None
    _weapon: str = ""
    _grade: str = ""

    def read(self, lines: Sequence[str]) -> None:
        filled = [(line, not at or not lines[at - 1]) for at, line in enumerate(lines) if line]
        texts, skip = [line for line, _ in filled], False
        for at, (line, spaced) in enumerate(filled):
            ahead = texts[at + 1 : at + 1 + len(ATTACK.written)]
            if skip:
                skip = False
            elif part := heading_in(line):
                self._begin(part, line)
            else:
                skip = self._awaits_value(line, ahead)
                self._place(f"{line} {ahead[0]}" if skip else line, spaced, ahead[skip:], not at)

    def _begin(self, part: str, heading: str) -> None:
        grade = _GRADE.search(fold(heading))
        self._part, self._open, self._weapon = part, None, ""
        self._grade = grade[1] if grade else ""

    def _awaits_value(self, line: str, ahead: Sequence[str]) -> bool:
        """Whether it is a label whose value stands on the next line."""
        if not (ahead and line.endswith(":")) or heading_in(ahead[0]) or ":" in ahead[0]:
            return False
        return any(key and not value for key, value in (SHEET.field(line), ATTACK.field(line)))

    def _place(self, line: str, spaced: bool, ahead: Sequence[str], first: bool) -> None:
        part = self._part if self._part in LABELS else self.entries
        key = LABELS[part].field(line)[0]
        if part == ATTACKS and self._is_weapon_heading(line, spaced, ahead):
            self._open, self._weapon = None, unquoted(undecorated(_WEAPON.sub(r"\1", line)))
        elif self._open and key and key != "name":
            self._open.lines.append(line)
        elif stats := self._stats(line, spaced, ahead):
            self.stats += stats
            self._open = None
        elif (
            self._opens_attack(line, spaced, ahead)
            if part in (ATTACKS, CARDS)
            else self._opens_own(line, spaced)
        ):
            self._open = Block(part, [line], self._weapon, self._grade)
            self.blocks.append(self._open)
        elif self._open:
            self._open.lines.append(line)
        elif first and is_title(undecorated(line)):
            self.title = undecorated(line)
        else:
            why = NO_STORY if self._part == STORY else NO_PLACE
            self.unread.append(Unread(line, why))

    def _is_weapon_heading(self, line: str, spaced: bool, ahead: Sequence[str]) -> bool:
        """A weapon's name may head its attacks, or be a line of one of them."""
        if not _WEAPON.fullmatch(line):
            return False
        within = ahead and ATTACK.field(ahead[0])[0] not in ("", "name", "text")
        return not self._open or bool(not within and ahead and (spaced or self._weapon))

    def _stats(self, line: str, spaced: bool, ahead: Sequence[str]) -> list[tuple[str, str]]:
        # Within an entry, "Health: High" is its shield's and not the character's.
        if self._open and (self._part in LABELS or not spaced):
            return []
        if ATTACK.field(line)[0] == "name" and (self._part in LABELS or leads_to_attack(ahead)):
            return []
        labelled = SHEET.field(line)[0]
        return stats_in(line) if labelled or not ("||" in line or self._part == STORY) else []

    def _opens_own(self, line: str, spaced: bool) -> bool:
        """Whether an ability or a status begins here."""
        if key := LABELS[self._part].field(line)[0]:
            return key == "name"
        apart, name = spaced or not self._open, name_before_mark(line)
        return is_bracketed_name(line) or is_title(name) or (apart and is_short(name or line))

    def _goes_on_a_list(self, line: str) -> bool:
        """Whether it is a name and its terms, and any entry still open was no more than that."""
        lines = [*(self._open.lines[:2] if self._open else ()), line]
        return not lines[2:] and all(is_next_in_list(e, cards=self._part == CARDS) for e in lines)

    def _opens_attack(self, line: str, spaced: bool, ahead: Sequence[str]) -> bool:
        listed = self._part in LABELS
        if key := ATTACK.field(line)[0]:
            return key == "name" and (listed or line.count(":") > 1 or leads_to_attack(ahead))
        if "||" in line:
            return not is_flavour(line)
        if self._part != STORY and is_whole_attack(line, surely=listed):
            return True
        if listed and self._goes_on_a_list(line):
            return True
        if is_title(name_before_mark(line)) and line.endswith((".", "!")):
            return leads_to_attack(ahead)  # A name and its flavour.
        if not (is_bracketed_name(line) or is_title(line.removesuffix(":"))):
            return False
        if self._open and not spaced and len(self._open.lines) == 1 and is_title(line):
            return not is_bracketed_name(self._open.lines[0])  # After one, it is short flavour.
        return listed or leads_to_attack(ahead)
