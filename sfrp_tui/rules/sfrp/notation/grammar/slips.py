"""Slips of spelling: which known word was meant, and whether one can be sure of it."""

import re
from collections import defaultdict
from collections.abc import Iterable

_SHORTEST, _LONGEST = 4, 20  # Letters in a word that may be a slip.
_DISTINCT = 8  # From this many letters, a word has no neighbours but its own slips.


class Neighbours:
    """Known words, to be found by what is one letter off."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_remnant = defaultdict[str, set[str]](set)
        for word in words:
            for remnant in _remnants(word):
                self._by_remnant[remnant].add(word)

    def of(self, word: str) -> list[str]:
        met = {known for each in _remnants(word) for known in self._by_remnant.get(each, ())}
        return sorted(known for known in met if _is_one_off(word, known))


def is_usual_slip(word: str, meant: str) -> bool:
    """Whether that neighbour is misspelt in a way that seldom makes another word."""
    if sorted(word) == sorted(meant) or _undoubled(word) == _undoubled(meant):  # sheild, dammage
        return True
    if len(meant) == _SHORTEST:
        return False
    return (
        _consonants(word) == _consonants(meant)  # helth, worped
        or (len(word) < len(meant) and word[-1] == meant[-1])  # doge
        or len(meant) >= _DISTINCT  # cooldowm
    )


def _remnants(word: str) -> set[str]:
    """The word, whole and less any one letter. Those of two neighbours meet."""
    if not (word.isalpha() and _SHORTEST <= len(word) <= _LONGEST):
        return set()
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}


def _is_one_off(word: str, known: str) -> bool:
    """By a letter dropped, added, changed or moved, but not the first: coming is not Homing."""
    if word[0] != known[0]:
        return word[1::-1] + word[2:] == known
    changed = sum(one != other for one, other in zip(word, known, strict=False))
    return len(word) != len(known) or changed == 1 or sorted(word) == sorted(known)


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", word)


def _consonants(word: str) -> str:
    return re.sub("[aeiouy]", "", word)
