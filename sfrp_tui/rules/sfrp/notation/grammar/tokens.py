"""A line as words, figures and marks, each with the parts that it could play."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from attrs import evolve

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.damage import RANKS
from sfrp_tui.rules.sfrp.model.strike import MARKS
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.words import EFFECT_SPELLINGS, WORDS

GUARDS = ("Shield", "Barrier", "Aura", "Obstacle", "Summon")

_TOKEN = re.compile(
    r"""(?P<SHARES>\d{1,7}+%?(?:/\d{1,7}+%?){2,20})
    | (?P<FRACTION>\d{1,7}+\ ?%?\ ?(?:/|out\ of|of(?=\ \d{1,7}+(?!\ ?%)))\ ?\d{1,7}+(?!\d|\ ?(?:cd|hit|turn))\ ?%?)
    | (?P<DECIMAL>\d++[.,]\d++%?|\d{8,}+)
    | (?P<ORDINAL>\d(?:st|nd|rd|th)\b)
    | (?P<NUMBER>\d++(?:\ ?%|\ percent\b)?)
    | (?P<WORD>w/o?(?![^\W\d])|w/|n/a\b|/hit\b|[^\W\d_]++(?:'[^\W\d_]++)*+|[&@♥])
    | (?P<ARROW>-++>|=++>|>++)
    | (?P<joint>(?<=[^\W_])-(?=[^\W\d_])|(?<=[^\W\d_])-(?=\d)|["'_*]|\s++)
    | (?P<MINUS>(?<=\d)-(?=\d)|-(?=\d))
    | (?P<PAUSE>\.{2,}+|…)
    | (?P<mark>.)""",
    re.VERBOSE | re.IGNORECASE,
)
_MARKS = {
    "(": {Role.OPEN},
    ")": {Role.CLOSE},
    "[": {Role.OPEN, Role.SQUARE},
    "]": {Role.CLOSE, Role.SQUARE},
    "+": {Role.PLUS},
    "=": {Role.EQUALS},
    "#": {Role.HASH},
    ":": {Role.COLON, Role.PAUSE},
    "-": {Role.DASH, Role.PAUSE},
    **{stop: {Role.STOP, Role.PAUSE} for stop in ".!?"},
}
_SPELLED = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS = {word: n for n, word in enumerate(_SPELLED)} | {"fifteen": 15, "twenty": 20}
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "last": -1, "latter": -1}
_MULTIPLES = {"twice": 2, "thrice": 3}
_SHORTENED = {"mod", "dmg", "atk", "vs", "def", "w", "rng", "chg", "approx", "lvl", "incl", "act"}
_WORTH_MENDING = {Role.LEVEL, Role.EFFECT, Role.DAMAGE, Role.MELEE, Role.RANGE, Role.COOLDOWN}
_WORTH_MENDING |= {Role.EVADE, Role.PARRY, Role.CHARGE, Role.AWAITED, Role.READER, Role.GUARD}
_LONGEST = 6  # Words in one entry.
_SURE_SLIP = 6  # Letters. In a shorter word, one wrong letter too often makes another word.


@frozen
class Token:
    text: str
    start: int
    end: int
    roles: frozenset[Role]
    meaning: str = ""  # The rules' spelling of a level, an effect or a name.
    numbers: tuple[int, ...] = ()

    def has(self, *roles: Role) -> bool:
        return not self.roles.isdisjoint(roles)

    @property
    def number(self) -> int:
        return self.numbers[0]


@frozen
class Sense:
    roles: frozenset[Role] = frozenset()
    meaning: str = ""
    numbers: tuple[int, ...] = ()


class Vocabulary:
    """The rules' terms and everyday words, and whatever names a battle adds to them."""

    def __init__(self, names: Iterable[tuple[str, Role, str]] = ()) -> None:
        """Each name comes with its role and what it stands for."""
        own = _senses(names)
        self._layers = ((own, _near_misses(own)), (_common(), _common_misses()))
        self._starts = {*_starts(own), *_common_starts()}

    def tokens(self, text: str) -> list[Token]:
        raw, found, at = [*_raw(text)], list[Token](), 0
        while at < len(raw):
            token, length = self._longest(text, raw[at : at + _LONGEST])
            if found and _is_suffix(found[-1], token):
                token = evolve(found.pop(), end=token.end)
                token = evolve(token, text=text[token.start : token.end])
            if not (found and _is_shortened(found[-1], token)):
                found.append(token)
            at += length
        return found

    def _longest(self, text: str, raw: list[Token]) -> tuple[Token, int]:
        keys = [fold(raw[0].text)]
        while len(keys) < len(raw) and " ".join(keys) in self._starts:
            keys.append(fold(raw[len(keys)].text))
        for length in range(len(keys), 0, -1):
            if sense := self._sense(" ".join(keys[:length])):
                start, end = raw[0].start, raw[length - 1].end
                found = Token(
                    text[start:end], start, end, sense.roles, sense.meaning, sense.numbers
                )
                return found, length
        return (self._mended(raw[0]) if raw[0].has(Role.WORD) else raw[0]), 1

    def _sense(self, key: str) -> Sense | None:
        """A name wins over a common word, and so does its possessive."""
        (names, _), (common, _) = self._layers
        return names.get(key) or common.get(key) or names.get(key.removesuffix("'s"))

    def _mended(self, token: Token) -> Token:
        word = fold(token.text)
        if word == "mod" or (word.startswith(("mod", "pat")) and len(word) == 4):
            return evolve(token, roles=token.roles | {Role.NEAR})
        for senses, misses in self._layers if len(word) > 3 else ():
            for meant in sorted({each for key in _less_one(word) for each in misses.get(key, ())}):
                sense = senses[meant]
                if _is_sure_slip(word, meant):
                    roles = sense.roles | {Role.WORD, Role.SLIP}
                    return evolve(token, roles=roles, meaning=sense.meaning)
                if sense.roles & {Role.LEVEL, Role.EFFECT} and meant == sense.meaning.lower():
                    return evolve(token, roles=token.roles | {Role.NEAR}, meaning=sense.meaning)
        return token


def _raw(text: str) -> Iterator[Token]:
    for found in _TOKEN.finditer(text):
        kind, said = found.lastgroup, found[0].rstrip()
        if kind == "joint":
            continue
        roles = {*_MARKS.get(said, {Role.PAUSE})} if kind == "mark" else {Role[str(kind)]}
        if kind == "NUMBER" and not said.isdecimal():
            roles.add(Role.PERCENT)
        numbers = () if kind == "DECIMAL" else tuple(map(int, re.findall(r"\d+", said)))
        yield Token(said, found.start(), found.start() + len(said), frozenset(roles), "", numbers)


def _is_suffix(word: Token, token: Token) -> bool:
    """The digits of a name such as Vulcan2."""
    unknown = word.roles == {Role.WORD} or word.has(Role.HEAL)
    return unknown and word.end == token.start and token.roles == {Role.NUMBER}


def _is_shortened(word: Token, token: Token) -> bool:
    return (
        token.text == "." and word.end == token.start and word.text.lower() in _SHORTENED - {"dmg"}
    )


def _is_sure_slip(word: str, meant: str) -> bool:
    swapped = sorted(word) == sorted(meant)
    doubled = re.sub(r"(.)\1", r"\1", word) == re.sub(r"(.)\1", r"\1", meant)
    same_ends = (word[0], word[-1]) == (meant[0], meant[-1])
    return (
        swapped or doubled or (len(meant) >= _SURE_SLIP and (same_ends or len(meant) > _SURE_SLIP))
    )


def _less_one(word: str) -> set[str]:
    """Two words are a slip apart if these meet."""
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word) if len(word) < 20 else 0))}


def _near_misses(senses: Mapping[str, Sense]) -> dict[str, list[str]]:
    misses = defaultdict(list)
    for word, sense in senses.items():
        if len(word) > 3 and word.isalpha() and sense.roles & _WORTH_MENDING:
            for key in _less_one(word):
                misses[key].append(word)
    return misses


def _starts(senses: Mapping[str, Sense]) -> set[str]:
    """What a longer entry begins with."""
    return {" ".join(key.split()[:end]) for key in senses for end in range(1, key.count(" ") + 1)}


def _senses(entries: Iterable[tuple[str, Role, str]]) -> dict[str, Sense]:
    senses: dict[str, Sense] = {}
    for spelling, role, meaning in entries:
        key = " ".join(fold(token.text) for token in _raw(spelling))
        old = senses.get(key, Sense())
        senses[key] = Sense(old.roles | {role}, old.meaning or meaning)
    return senses


def _forms(listed: str) -> Iterator[str]:
    for entry in (" ".join(each.split()) for each in listed.split(",")):
        yield (word := entry.rstrip("~+"))
        if entry != word:
            yield f"{word}es" if word.endswith(("s", "sh", "ch")) else f"{word}s"
        if entry.endswith("~"):
            stems = [word.removesuffix("e")]
            if re.search("[^aeiou][aeiou][bgnpt]$", word):
                stems.append(word + word[-1])
            yield from (stem + ending for stem in stems for ending in ("ed", "ing"))


def _entries() -> Iterator[tuple[str, Role, str]]:
    for level in RANKS:
        yield level, Role.LEVEL, level
    for rule in (rule for rule in book.EFFECTS.values() if rule.name != OWN):
        yield from _effect_entries(rule.name, rule.aliases, verb=bool(rule.aim or rule.breaker))
    for trait in traits.KNOWN:
        yield trait, Role.TRAIT, trait
    for panel in book.PANELS.values():
        yield from ((name, Role.PANEL, panel.name) for name in (panel.name, *panel.aliases))
    for mark in MARKS:
        yield mark, Role.MARK, mark
    for role, listed in WORDS.items():
        yield from ((word, role, "") for word in _forms(listed))


def _effect_entries(
    name: str, aliases: Iterable[str], verb: bool
) -> Iterator[tuple[str, Role, str]]:
    """Effects that everyday words also name, such as Charge and After, are left to the grammar."""
    role = Role.GUARD if name in GUARDS else Role.HEAL if name == "Heal" else Role.EFFECT
    spellings = ", ".join([f"{name}~" if verb and role is Role.EFFECT else name, *aliases])
    for word in _forms(f"{spellings}, {EFFECT_SPELLINGS.get(name, name)}"):
        if role is not Role.EFFECT or word.lower() not in _EVERYDAY:
            yield word, role, name


_EVERYDAY = {"after", "follows", "charge", "charged", "cooldown", "cd", "hits", "panel", "split"}
_EVERYDAY |= {"spend", "cost", "drawback", "buff", "augment", "only on", "last action", "dual"}
_EVERYDAY |= {"panel change", "interrupted", "restores", "restored", "restoring", "only attack"}
_EVERYDAY |= {"sustains", "sustained", "executes", "executed", "executing", "additional action"}


@cache
def _common() -> dict[str, Sense]:
    senses = _senses(_entries())
    figures = (_NUMBERS, {Role.NUMBER, Role.SPELLED}), (_ORDINALS, {Role.ORDINAL})
    for words, roles in (*figures, (_MULTIPLES, {Role.MULTIPLE})):
        for word, number in words.items():
            senses[word] = Sense(senses.get(word, Sense()).roles | roles, "", (number,))
    return senses | {"x": Sense(frozenset({Role.TIMES}))}


@cache
def _common_misses() -> dict[str, list[str]]:
    return _near_misses(_common())


@cache
def _common_starts() -> set[str]:
    return _starts(_common())
