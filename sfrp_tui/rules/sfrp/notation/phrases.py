"""The game's terms within running text: damage, traits, ranges and effects, word by word."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, read_effect
from sfrp_tui.rules.sfrp.model.damage import RANKS
from sfrp_tui.rules.sfrp.model.strike import MARKS
from sfrp_tui.rules.sfrp.model.traits import is_trait
from sfrp_tui.rules.sfrp.notation.tags import ARENA, is_arena, range_in

LEVEL = rf"(?:{'|'.join(RANKS)})\b"
_BASE = rf"(?:{LEVEL}(?: damage\b)?(?: ?\(\d++ ?%\)(?= ?(?:\+|->)))?|\d++ ?%(?: damage\b)?)"
_BOOST = r" ?\+ ?\d++(?: full\b(?: damage)?(?: levels?\b)?| ?%|(?=$| ?[+)]| damage$))"
_AMOUNT = rf"{_BASE}(?:{_BOOST})*+(?: damage\b)?"
_WORD = re.compile(
    rf"(?P<damage>{_AMOUNT}(?: ?-> ?(?:{_AMOUNT}|\d++))*+|\d++ (?:damage|dmg)\b)"
    r"|\(\d++(?: ?\+ ?\d++)++\)"  # The shares of a multi-hit attack, which follow from the rest.
    r"|[^\W_]++(?:'[^\W_]++|(?<=\d)[.,]\d++)*+|->|[()+]|-(?= ?\d++ ?%)",
    re.IGNORECASE,
)
_LONGEST = 5  # Words in one term.
_LONGEST_DETAILS = 16
_CUES = re.compile(
    r"ha(?:s|ve|ving)|(?:inflict|add|gain)(?:s|ing)?|appl(?:y|ies|ying)|caus(?:es?|ing)|"
    r"with|plus|effects?|drawbacks?|status"
)
_FILLERS = re.compile(
    r"an?|the|and|also|it|its|this|is|of|for|to|on|at|attack|deal(?:s|ing)?|does|damage|dmg|"
    r"target|you|hit|none|total|base|final|type|traits?|element|affinity|[()]|\(.+\)"
)
_HEDGES = re.compile(
    r"no|not|never|cannot|\w+n't|without|unless|if|when|while|can|may|could|chance|instead|"
    r"or|immune|cures?|removes?|heals?|takes?|took"
)
_TRAIT_WORDS = re.compile(r"affinity|element(?:al)?|enhancement|skill|trait|proficiency")
_WIND = re.compile(r"(?:tier \d )?wind(?: \d)?(?: push| pull)?", re.IGNORECASE)
_GRADES = ("standard", "signature", "mega", "giga")


class Kind(Enum):
    DAMAGE = auto()
    NUMBER = auto()  # With no % and no word to say what it counts.
    TRAIT = auto()
    EITHER = auto()  # Break and Wind are traits, and also effects.
    RANGE = auto()
    EFFECT = auto()
    GRADE = auto()
    MARK = auto()
    CUE = auto()  # An effect follows, as after "inflicts".
    FILLER = auto()
    HEDGE = auto()  # What stands near it may not be so.
    OTHER = auto()


_MARKS = {fold(mark): mark for mark in MARKS}


@frozen
class Phrase:
    kind: Kind
    text: str
    start: int
    end: int


def phrases_in(clause: str) -> list[Phrase]:
    """Each term of a clause, taking the longest at every place, and each word between them."""
    words, found, at = [*_WORD.finditer(clause)], list[Phrase](), 0
    while at < len(words):
        kind, text, length = next(_readings(clause, words[at : at + _LONGEST + _LONGEST_DETAILS]))
        found.append(Phrase(kind, text, words[at].start(), words[at + length - 1].end()))
        at += length
    return found


def _readings(clause: str, words: Sequence[re.Match[str]]) -> Iterator[tuple[Kind, str, int]]:
    """What the first words may be, the likeliest first."""
    first = words[0][0]
    if words[0]["damage"]:
        yield Kind.DAMAGE, first, 1
    if _CUES.fullmatch(fold(first)):
        yield Kind.CUE, first, 1
    if _FILLERS.fullmatch(fold(first)) and fold(first) != "hit":
        yield Kind.FILLER, first, 1
    for length in _lengths(words):
        text = clause[words[0].start() : words[length - 1].end()]
        if term := _term(text, [fold(word[0]) for word in words[:length]]):
            yield *term, length
    if first.isdecimal():
        yield Kind.NUMBER, first, 1
    if _HEDGES.fullmatch(fold(first)):
        yield Kind.HEDGE, first, 1
    yield Kind.FILLER if _FILLERS.fullmatch(fold(first)) else Kind.OTHER, first, 1


def _lengths(words: Sequence[re.Match[str]]) -> Iterator[int]:
    """How many words a term may take: through its parentheses, or else as many as it can."""
    texts = [word[0] for word in words]
    if "(" in texts[1 : _LONGEST + 1] and ")" in texts:
        yield texts.index(")") + 1
    plain = next((at for at, text in enumerate(texts) if text in ("(", ")", "+")), _LONGEST)
    yield from range(min(plain, _LONGEST, len(texts)), 0, -1)


def _term(text: str, words: list[str]) -> tuple[Kind, str] | None:
    if not any(map(str.isalpha, text)):
        return None
    if mark := _MARKS.get(" ".join(words)):
        return Kind.MARK, mark
    if reach := range_in(text):
        return Kind.RANGE, ARENA if is_arena(text) else reach
    if len(words) == 2 and _TRAIT_WORDS.fullmatch(words[1]) and words[0].isalpha():
        return Kind.TRAIT, words[0]
    if len(words) == 1 and words[0] in _GRADES:
        return Kind.GRADE, words[0]
    effect = known_effect(text) if words[-1] not in ("a", "an", "of", "the") else ""
    if len(words) == 1 and is_trait(text):
        return Kind.EITHER if effect else Kind.TRAIT, text
    return (Kind.EFFECT, effect) if effect else None


def known_effect(text: str) -> str:
    """The one spelling of the effect that these very words name, or an empty string."""
    text = re.sub(r"(?i) for (\d+ turns?)$", r" (\1)", text)
    try:
        effect = read_effect(text)
    except Unreadable:
        return ""
    # Some effects take any words as their details, and so would swallow a sentence.
    takes_words = effect.words and "(" not in text and not _WIND.fullmatch(text)
    unknown = effect.rule is book.EFFECTS[OWN] or takes_words
    return "" if unknown else effect.text
