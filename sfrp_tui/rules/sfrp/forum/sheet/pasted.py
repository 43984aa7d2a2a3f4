"""An attack's entry that its player has copied from their sheet into a post."""

import re
from collections.abc import Sequence

from sfrp_tui.core.command.names import in_quotes
from sfrp_tui.rules.sfrp.forum.sheet.entries import name_of, with_baselines_labelled
from sfrp_tui.rules.sfrp.forum.sheet.lines import ATTACK, ATTACKS
from sfrp_tui.rules.sfrp.forum.sheet.names import is_bracketed_name, is_short
from sfrp_tui.rules.sfrp.forum.sheet.outline import Block
from sfrp_tui.rules.sfrp.notation.entries import read_entry
from sfrp_tui.rules.sfrp.notation.entry_details import BRACKET
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry

_FLAVOUR = re.compile(r"\[[^\[\]]*[.!?]\]")
_CARD = re.compile(r"\[(standard|mega|giga)? ?(?:battle )?card\]", re.IGNORECASE)
_MOST_LINES = 16


def entry_length(lines: Sequence[str]) -> int:
    """How many of a post's lines, from the first, are one attack's entry. 0 if none starts there.

    An entry has a name in brackets, and then `||` or a field such as `Damage: High`.
    """
    if not (lines and _opens_an_entry(lines[0])):
        return 0
    length = 1
    while length < min(len(lines), _MOST_LINES) and _goes_on(lines[:length], lines[length]):
        length += 1
    is_an_entry = any("||" in line or _key(line) == "damage" for line in lines[:length])
    return length if is_an_entry else 0


def pasted_entry(lines: Sequence[str]) -> Entry:
    """The entry that `entry_length` found, less its flavour. Raises Unreadable if in doubt."""
    name, rest = name_of(Block(ATTACKS, [*lines]))
    details = (_details(line) for line in (rest, *lines[1:]) if _key(line) != "text")
    return read_entry(f"{in_quotes(name)} " + "\n".join(details))


def _key(line: str) -> str:
    return ATTACK.field(line)[0]


def _details(line: str) -> str:
    head, bars, body = line.partition("||")
    is_flavour = bars and not _key(line)
    return with_baselines_labelled(
        _CARD.sub(r"[\1]", _FLAVOUR.sub("", body if is_flavour else f"{head} {body}"))
    )


def _opens_an_entry(line: str) -> bool:
    found = BRACKET.match(line)
    if not found or _key(line) or not is_short(found[1].strip()) or _FLAVOUR.match(line):
        return False
    # Only a name stands alone or before flavour, so there even [Sword] is one.
    rest = line[found.end() :].strip()
    return is_bracketed_name(line) or not rest or bool(_FLAVOUR.match(rest))


def _goes_on(earlier: Sequence[str], line: str) -> bool:
    """With its flavour, its brackets or a field, and until a field comes a second time."""
    given = {*map(_key, earlier)} - {""}
    if key := _key(line):
        return key != "name" and key not in given - {"effects"}
    has_details = bool(given) or any("||" in each for each in earlier)
    if _FLAVOUR.match(line) or line.startswith("||"):
        return not has_details
    is_all_brackets = bool(line) and not BRACKET.sub("", line).strip()
    is_the_next = _opens_an_entry(line) and (has_details or BRACKET.fullmatch(line))
    return is_all_brackets and not is_the_next
