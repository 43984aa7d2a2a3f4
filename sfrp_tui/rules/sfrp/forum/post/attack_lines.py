"""Telling a line that declares an attack from a story that only talks like one."""

import re
from enum import Enum, auto

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, read_effect
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.notation.clauses import BRACKET, LABEL, is_understood, require_no_slip
from sfrp_tui.rules.sfrp.notation.entries import read_entry
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.phrases import LEVEL

EXAMPLE = "Flare Shot: Moderate Fire [Burn]"
LONGEST_NAME = 6  # Words.

_AMOUNT = rf"(?:\b{LEVEL}|\b\d{{1,7}} ?%)"
_DAMAGE = re.compile(
    rf"\[{_AMOUNT}|(?:{_AMOUNT}|\b\d{{1,7}})(?: \(\d++%\))?(?: [\w-]{{1,20}})? (?:damage|dmg)\b"
    rf"|\b(?:damage|dmg) ?: ?\[?\w|\b{LEVEL} ?(?:->|\(\d++ ?%|\+ ?\d)",
    re.IGNORECASE,
)
_ANY_AMOUNT = re.compile(_AMOUNT, re.IGNORECASE)
_NAMED = re.compile(r'(?P<name>[^:\[\]\n]{1,80}?)(?::| -|\n) ?(?P<body>[^"].*)', re.DOTALL)
_SENTENCE_END = re.compile(r"""[.!?]["')]?+ (?=[A-Z\[])""")
_NEXT_ATTACK = re.compile(
    rf"(?:[;.,]| \|) (?!{LABEL} ?:|hp\b|health\b)(?=[^\W\d][\w' -]{{0,40}}: \[?{_AMOUNT})",
    re.IGNORECASE,
)
_PRONOUN = re.compile(r"(?:he|she|they|it|his|her|their|its|our|your) ", re.IGNORECASE)
_USES = re.compile(
    r"(?:then |charges and )?(?:uses?|using|fires?|casts?|plays?|releases?|unleashes|attacks? with|"
    r"follows? up with) (?:an? |the |my |his |her |their )?(?=\S)",
    re.IGNORECASE,
)
_NO_ATTACK = re.compile(
    r"(?:is |was |gets? |got )?(?:hit|struck) by |"
    r"(?:takes?|took|taking|taken|suffers?|receives?|loses?|lost|heals?|recovers?|regains?|"
    r"hit for) (?:\d|an? |the |no |\w+ damage)|(?:total|damage) (?:taken|dealt|received)|"
    r"(?:total|hp|health|noise|regen|natural regen|upkeep|ooc|edit|"
    r"mood|morale|energy|stamina|power level|odds|chance)\b(?: damage)? ?:",
    re.IGNORECASE,
)


class LineKind(Enum):
    STORY = auto()
    MENTION = auto()  # It speaks of damage, but too loosely to be taken at its word.
    ATTACK = auto()  # It is meant as one, whether or not it can be read.


def speaks_of_damage(text: str) -> bool:
    return bool(_DAMAGE.search(text))


def may_be_attack(text: str) -> bool:
    """A quick look, which lets most of a story go by."""
    if speaks_of_damage(text) or _first_effect(text):
        return True
    short = len(text.split()) <= 2 * LONGEST_NAME
    return short and bool(_ANY_AMOUNT.search(text) or _slips(text))


def lacks_damage(text: str, state: State, *, acts: bool) -> bool:
    """Whether an item of a list names an attack and no more. `acts`: the list is of Actions."""
    if len(text) > limits.NAME_LENGTH or _NO_ATTACK.match(text):
        return False
    text = text[uses.end() :] if (uses := _USES.match(text)) else text
    bare, target = _without_target(text.rstrip(".! "), state)
    words = (name := bare.removesuffix(" again")).split()
    titled = all(word.istitle() and word[-1].isalpha() for word in words)
    named = titled and (len(words) > 1 or bool(words and (uses or target or name != bare)))
    return fold(text).startswith("basic attack") or (acts and named)


def _slips(text: str) -> bool:
    """Whether a name is followed by what is nearly a damage level, and by terms alone."""
    if not (named := _NAMED.fullmatch(text)):
        return False
    first, _, rest = named["body"].partition(" ")
    try:
        require_no_slip([first.strip("[],.")])
    except Unreadable:
        return not rest or fold(rest) == "damage" or is_understood(rest)
    return False


def is_term(text: str) -> bool:
    try:
        return read_effect(text).rule.name != OWN or is_understood(text)
    except Unreadable:
        return True


def _first_effect(text: str) -> re.Match[str] | None:
    brackets = (found for found in BRACKET.finditer(text) if len(found[1]) < limits.NAME_LENGTH)
    return next((found for found in brackets if is_term(found[1])), None)


def name_of(text: str) -> str:
    try:
        return fold(read_entry(text).name)
    except Unreadable:
        return ""


def attacks_in(text: str) -> list[str]:
    """A line cut before each further `Name: damage` that it holds."""
    first = _ANY_AMOUNT.search(text)
    if not first or "||" in text or "\n" in text:
        return [text]
    head, *others = _NEXT_ATTACK.split(text[first.end() :])
    return [text[: first.end()] + head, *others]


def classify(text: str, state: State, *, listed: bool) -> tuple[LineKind, str, str]:
    """What the text is, the part of it that is the attack, and any target that it names."""
    sign = _DAMAGE.search(text) or _first_effect(text)
    if _NO_ATTACK.match(text) or _is_upkeep(text):
        return LineKind.STORY, "", ""
    whole = "||" in text or "\n" in text
    if not whole and (start := sign or _ANY_AMOUNT.search(text)):
        text = _from_its_sentence(text, start.start())
    if len(text) > limits.TEXT_LENGTH:
        return LineKind.MENTION if sign else LineKind.STORY, "", ""
    text, target = _without_target(text, state)
    if uses := _USES.match(text):
        text = text[uses.end() :]
    meant = whole or _is_laid_out(text, marked=bool(sign or listed))
    try:
        entry = read_entry(text)
    except Unreadable:
        entry = None
    if (meant and sign) or (meant and not whole) or _is_terse(entry, bool(sign), listed):
        return LineKind.ATTACK, text, target
    return LineKind.MENTION if sign else LineKind.STORY, "", ""


def _is_upkeep(text: str) -> bool:
    """ "Burn: 2% damage" is what its poster suffers."""
    name = re.split(r"[:-]| (?:damage|deals|ticks)", text[:40], maxsplit=1)[0].strip().title()
    return name in book.STATUSES and "[" not in text


def _from_its_sentence(text: str, at: int) -> str:
    ends = [*_SENTENCE_END.finditer(text, 0, at + 1)]
    if not ends:
        return text
    rest, last = text[ends[-1].end() :], text[ends[-2].end() if ends[1:] else 0 : ends[-1].start()]
    # In "Flare Shot. Moderate damage", the short sentence before is the name.
    if _ANY_AMOUNT.match(rest.lstrip("[")) and len(last.split()) <= 3 and not _NAMED.match(rest):
        return f"{last}: {rest}"
    return rest


def _without_target(text: str, state: State) -> tuple[str, str]:
    for fighter in sorted(state.fighters, key=lambda each: -len(each.name)):
        aimed = rf"(?i),? \(?(?:aimed )?(?:at|on|to|against|targeting) {re.escape(fighter.name)}\)?"
        if found := re.search(rf"{aimed}(?![\w'])", text):
            return text[: found.start()] + text[found.end() :], fighter.name
    return text, ""


def _is_laid_out(text: str, *, marked: bool) -> bool:
    """Whether it is a short name, a colon or a dash, and then the terms of an attack."""
    named = _NAMED.fullmatch(text)
    if not named or len(named["name"].split()) > LONGEST_NAME:
        return False
    body = named["body"]
    opening = re.split(r"[\[,.;]", body, maxsplit=1)[0].strip()
    if not marked:  # "Verdict: great, if you like bruises" is a story.
        if _is_prose(named["name"]):
            return False
        return _slips(text) or (is_understood(body) and bool(_ANY_AMOUNT.search(body)))
    return len(opening.split()) <= 3 or is_understood(opening) or bool(_ANY_AMOUNT.match(opening))


def _is_terse(entry: Entry | None, signed: bool, listed: bool) -> bool:
    """Whether, with no mark after its name, it still holds nothing but the name and the terms."""
    if entry is None or entry.damage is None or entry.passed_over:
        return False
    words = entry.name.split()
    marked = entry.effects or entry.traits or entry.printed or entry.range or listed
    return (
        len(words) <= LONGEST_NAME
        and not _is_prose(entry.name)
        and bool(marked and (signed or words))
    )


def _is_prose(name: str) -> bool:
    """A sentence has small words. A name seldom does."""
    words = name.split()
    wordy = len(words) > 2 and sum(word.islower() for word in words) * 2 > len(words)
    return wordy or bool(_PRONOUN.match(name))
