"""Telling the line that names an entry of a forum sheet from the lines that describe one."""

import re
from collections.abc import Sequence

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, read_effect
from sfrp_tui.rules.sfrp.forum.sheet.lines import ATTACK, heading_in
from sfrp_tui.rules.sfrp.forum.sheet.stats import stats_in
from sfrp_tui.rules.sfrp.notation.entry_details import BRACKET
from sfrp_tui.rules.sfrp.notation.grammar.amounts import is_amount
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.strict import (
    is_stray,
    is_term,
    is_understood,
    strict_terms,
)
from sfrp_tui.rules.sfrp.notation.grammar.tokens import followed_by
from sfrp_tui.rules.sfrp.workshop.price_list.baselines import baseline_named

NAMED = re.compile(r"([^:\[\]]{1,80}?)(?::| [-–—] | (?=\[))")

_LONGEST_NAME = 6  # Words.
_GLANCE = 300  # As much of a line as it takes to tell what it is.
_ASIDES = ("note", "notes", "special", "condition", "requirement", "bonus")
_OF_AN_ENTRY = re.compile(
    r"(?i)(?:on|if|when|after|upon|also|(?:cooldown|cd|charge|cost|use|type|target|limit)s?|"
    r"duration|health|hp)\b"
)
_ONLY_OF_ATTACKS = ("damage", "effects", "range", "baseline")


def is_short(text: str) -> bool:
    """Whether it has the shape of a name."""
    fits = 0 < len(text) <= limits.NAME_LENGTH and len(text.split()) <= _LONGEST_NAME
    return fits and not re.search(r"[.,;]$|[:\[\]%]|^[-+]", text)


def is_title(text: str) -> bool:
    """Whether it has the shape of a name, and means nothing else."""
    if not is_short(text):
        return False
    return not (is_understood(text) or baseline_named(text) or fold(text) in _ASIDES)


def is_bracketed_name(line: str) -> bool:
    found = BRACKET.match(line)
    if not found or not is_title(found[1].strip()):
        return False
    try:
        return read_effect(found[1]).rule.name == OWN
    except Unreadable:
        return False


def is_flavour(line: str) -> bool:
    """Whether what stands before a line's `||` holds no name."""
    head = line.partition("||")[0].strip()
    found = BRACKET.match(head)
    return not head or (found[1] if found else head).endswith((".", "!", "?"))


def name_before_mark(line: str) -> str:
    return found[1].strip() if (found := NAMED.match(line)) else ""


def is_whole_attack(line: str, *, surely: bool) -> bool:
    """Such as `Ice Lance: Modest Aqua [Freeze]`. Under a heading, it `surely` is no other text."""
    found = BRACKET.match(line) if is_bracketed_name(line) else NAMED.match(line)
    if not found or not is_title(found[1].strip()):
        return False
    rest = line[found.end() :][:_GLANCE]
    terms = strict_terms(rest)
    amounts = [at for at, token in enumerate(terms) if is_amount(token)]
    if BRACKET.search(rest) or (amounts and is_understood(rest)):
        return True
    is_stated = any(followed_by(terms, at, Role.DAMAGE, Role.ARROW) for at in amounts)
    words = (each for each in terms if is_term(each) or is_stray(each) or each.has(Role.INFLICT))
    return is_stated or (surely and bool(amounts) and is_amount(next(words)))


def is_next_in_list(line: str, *, cards: bool) -> bool:
    """Whether, after an entry of one line, this is another, however little of it can be read."""
    name = name_before_mark(line)
    # Many a card is named with a term of the game, as Sword and Recover 10 are.
    named = is_title(name) or (cards and is_short(name) and fold(name) not in _ASIDES)
    return named and not _OF_AN_ENTRY.match(name) and len(line) > len(name) + 3


def leads_to_attack(ahead: Sequence[str]) -> bool:
    """Whether an attack's details come before anything else begins."""
    for line in ahead:
        key = ATTACK.field(line)[0]
        if key in _ONLY_OF_ATTACKS or ("||" in line and is_flavour(line)):
            return True
        if key == "name" or heading_in(line) or is_bracketed_name(line):
            return False
        if not key and (stats_in(line) or is_title(name_before_mark(line) or line)):
            return False
        if not key and is_understood(line[:_GLANCE]):
            return True
    return False
