"""Giving each word its senses: the rules' terms, everyday words, and the names in a battle."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from attrs import evolve

from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, EffectRule
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.damage import RANKS
from sfrp_tui.rules.sfrp.model.strike import MARKS
from sfrp_tui.rules.sfrp.notation.grammar import words
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.slips import Neighbours, is_usual_slip
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token, made, scanned

GUARDS = ("Shield", "Barrier", "Aura", "Obstacle", "Summon")

_LONGEST = 6  # Words in one entry.
_DISTINCT_NAME = 5  # Letters. Any one of them may be wrong in a name as long as this.
_WORTH_MENDING = (
    *(Role.LEVEL, Role.EFFECT, Role.DAMAGE, Role.MELEE, Role.RANGE, Role.COOLDOWN, Role.CHARGE),
    *(Role.HP, Role.HEAL, Role.GUARD, Role.EVADE, Role.PARRY, Role.ATTACK, Role.ACTION),
    *(Role.POSTER, Role.READER, Role.OTHER, Role.AWAITED),
)


class _Lexicon:
    """Senses by spelling. A sense is a token that has no place in a text."""

    def __init__(self, entries: Iterable[tuple[str, Token]]) -> None:
        self.senses: dict[str, Token] = {}
        for spelling, new in entries:
            key = " ".join(fold(token.text) for token in scanned(spelling))
            old = self.senses.get(key, new)
            self.senses[key] = made(
                *old.roles | new.roles,
                meaning=old.meaning or new.meaning,
                numbers=old.numbers or new.numbers,
            )
        keys = [key.split() for key in self.senses]
        self.words = {word for key in keys for word in key}
        self.openings = {" ".join(key[:end]) for key in keys for end in range(1, len(key))}
        mended = (key for key, sense in self.senses.items() if sense.has(*_WORTH_MENDING))
        self.neighbours = Neighbours({word for key in mended for word in key.split()})


class Vocabulary:
    """The rules' terms and everyday words, and whatever names a battle adds to them."""

    def __init__(self, names: Iterable[tuple[str, Role, str]] = ()) -> None:
        """Each name comes with its role and what it stands for."""
        self._names = _Lexicon((name, made(role, meaning=means)) for name, role, means in names)
        self._common = _common()

    def tokens(self, text: str) -> list[Token]:
        raw, found, at = [*scanned(text)], list[Token](), 0
        keys = [self._meant(fold(token.text)) for token in raw]
        while at < len(raw):
            token, length = self._longest(text, raw[at : at + _LONGEST], keys[at : at + _LONGEST])
            if found and _is_suffix(found[-1], token, text):
                found[-1] = found[-1].over([found[-1], token], text)
            elif not (found and _ends_an_abbreviation(found[-1], token)):
                found.append(token)
            at += length
        return found

    def _longest(self, text: str, raw: Run, keys: list[str]) -> tuple[Token, int]:
        """The longest entry that the tokens start with, and how many of them it takes."""
        most = 1
        while most < len(keys) and self._opens(" ".join(keys[:most])):
            most += 1
        for length in range(most, 0, -1):
            if sense := self._sense(key := " ".join(keys[:length])):
                if key != " ".join(fold(token.text) for token in raw[:length]):
                    sense = sense.playing(*sense.roles, Role.WORD, Role.SLIP)
                return sense.over(raw[:length], text), length
        return self._with_doubt(raw[0]), 1

    def _opens(self, key: str) -> bool:
        return key in self._names.openings or key in self._common.openings

    def _sense(self, key: str) -> Token | None:
        """A name wins over a common word, and its possessive is the name."""
        names = self._names.senses
        return names.get(key) or self._common.senses.get(key) or names.get(key.removesuffix("'s"))

    def _is_known(self, word: str) -> bool:
        return word in self._names.words or word in self._common.words or word in words.NO_SLIPS

    def _meant(self, word: str) -> str:
        """The word that this surely misspells, or else itself."""
        if self._is_known(word):
            return word
        for name in self._names.neighbours.of(word):
            if len(name) >= _DISTINCT_NAME or is_usual_slip(word, name):
                return name
        likely = [each for each in self._common.neighbours.of(word) if is_usual_slip(word, each)]
        return max(likely, key=len, default=word)

    def _with_doubt(self, token: Token) -> Token:
        """Marked, if it is much like a level or an effect."""
        word = fold(token.text)
        if level := words.CUT_LEVELS.get(word):
            return evolve(token.playing(Role.WORD, Role.NEAR), meaning=level)
        for meant in () if self._is_known(word) else self._common.neighbours.of(word):
            sense = self._common.senses.get(meant)
            if sense and sense.has(Role.LEVEL, Role.EFFECT) and meant == fold(sense.meaning):
                return evolve(token.playing(Role.WORD, Role.NEAR), meaning=sense.meaning)
        return token


def _is_suffix(word: Token, token: Token, text: str) -> bool:
    """The digits of a name such as Vulcan2, Recover10 or UNIT-9."""
    is_a_name = word.is_unknown or word.has(Role.HEAL)
    joints = ("", "-") if word.text.isupper() else ("",)
    return is_a_name and token.roles == {Role.NUMBER} and text[word.end : token.start] in joints


def _ends_an_abbreviation(word: Token, token: Token) -> bool:
    """The stop of "mod. damage" ends no sentence."""
    return token.text == "." and word.end == token.start and fold(word.text) in words.ABBREVIATED


@cache
def _common() -> _Lexicon:
    return _Lexicon([*_terms_of_the_rules(), *_everyday_words()])


def _terms_of_the_rules() -> Iterator[tuple[str, Token]]:
    yield from ((level, made(Role.LEVEL, meaning=level)) for level in RANKS)
    for rule in book.EFFECTS.values():
        if rule.name != OWN:
            yield from _spellings_of(rule)
    yield from ((trait, made(Role.TRAIT, meaning=trait)) for trait in traits.KNOWN)
    for panel in book.PANELS.values():
        sense = made(Role.PANEL, meaning=panel.name)
        yield from ((name, sense) for name in (panel.name, *panel.aliases))
    yield from ((mark, made(Role.MARK, meaning=mark)) for mark in MARKS)


def _spellings_of(rule: EffectRule) -> Iterator[tuple[str, Token]]:
    role = Role.GUARD if rule.name in GUARDS else Role.HEAL if rule.name == "Heal" else Role.EFFECT
    is_a_verb = role is Role.EFFECT and (rule.aim or rule.breaker)  # Burns, burned, burning.
    name = f"{rule.name}~" if is_a_verb else rule.name
    for word in _forms(", ".join([name, *rule.aliases, words.EFFECT_SPELLINGS.get(rule.name, "")])):
        if role is not Role.EFFECT or fold(word) not in words.EVERYDAY_EFFECTS:
            yield word, made(role, meaning=rule.name)


def _everyday_words() -> Iterator[tuple[str, Token]]:
    for role, listed in words.WORDS.items():
        yield from ((word, made(role)) for word in _forms(listed))
    for roles, numbers in words.NUMBERS.items():
        yield from ((word, made(*roles, numbers=[number])) for word, number in numbers.items())


def _forms(listed: str) -> Iterator[str]:
    for entry in filter(None, (" ".join(each.split()) for each in listed.split(","))):
        yield (word := entry.rstrip("~+"))
        if entry != word:
            yield f"{word}es" if word.endswith(("s", "sh", "ch")) else f"{word}s"
        if entry.endswith("~"):
            stems = [word.removesuffix("e")]
            if re.search("[^aeiou][aeiou][bgnpt]$", word):  # Stopped.
                stems.append(word + word[-1])
            yield from (stem + ending for stem in stems for ending in ("ed", "ing"))
