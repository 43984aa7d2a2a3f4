"""Finding what a player means by a name that may be shortened or in another letter case."""

import difflib
import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Ambiguous, Unreadable
from sfrp_tui.core.text import clean, fold, listed, shortened

T = TypeVar("T")

Renamed = tuple[tuple[str, str], ...]  # Each old name on a corrected sheet, with its new one.

_SIMPLE = re.compile(r"\w[\w'.-]*(?: [\w'.-]+)*")
_KEYWORDS = frozenset({"all", "as", "at", "by", "for", "from", "giant", "harder", "on", "roll"})
_KEYWORDS |= {"and", "to", "with", "noise", "round", "turn"}
_MOST_LISTED = 12


def matching(typed: str, names: Collection[str]) -> list[str]:
    """The names that `typed` may stand for, taking only the closest kind of match."""
    wanted = fold(typed)
    if not wanted:
        return []
    return (
        [name for name in names if fold(name) == wanted]
        or [name for name in names if fold(name).startswith(wanted)]
        or [name for name in names if _shortens(wanted.split(), fold(name).split())]
    )


def _shortens(parts: list[str], words: list[str]) -> bool:
    """Whether each part starts a word, in order: `tri sl` and `slash` for Triple Slash."""
    left = iter(words)
    return all(any(word.startswith(part) for word in left) for part in parts)


def find(typed: str, known: Mapping[str, T], kind: str) -> T:
    """What `typed` names. `kind` is the word for it in a message, such as "attack"."""
    found = [typed] if typed in known else matching(typed, known)
    if len(found) > 1:
        raise Ambiguous(
            f'"{typed}" could be {some_of(found)}.', "Type more of the name.", candidates=found
        )
    if not found:
        raise unknown(typed, known, kind)
    return known[found[0]]


def unknown(typed: str, names: Collection[str], kind: str) -> Unreadable:
    typed = typed.strip()
    cause = f'There is no {kind} "{shortened(typed)}".' if typed else f"Name the {kind}."
    if likely := nearest(typed, names):
        return Unreadable(cause, f"Did you mean {likely}?")
    return Unreadable(cause, f"Choose {some_of(names)}." if names else "None is known.")


def nearest(typed: str, names: Iterable[str], cutoff: float = 0.7) -> str:
    """The name that `typed` is probably a slip for, or an empty string."""
    if len(typed) > limits.NAME_LENGTH:
        return ""
    by_fold = {fold(name): name for name in names}
    close = difflib.get_close_matches(fold(typed), by_fold, n=1, cutoff=cutoff)
    return by_fold[close[0]] if close else ""


def some_of(names: Collection[str]) -> str:
    shown = [*names][:_MOST_LISTED]
    return listed([*shown, "another"] if len(names) > len(shown) else shown, "or")


@lru_cache(maxsize=1024)
def quoted(name: str) -> str:
    """A name as a command must spell it to be read back whole."""
    if _SIMPLE.fullmatch(name) and _KEYWORDS.isdisjoint(name.lower().split()):
        return name
    return in_quotes(name)


def in_quotes(name: str) -> str:
    return '"' + re.sub('(["“”])', r"\1\1", name) + '"'


def new_name(typed: str, kind: str) -> str:
    """A name that a player is giving to something, tidied and checked."""
    name = " ".join(clean(typed).split())
    if not name:
        raise Unreadable(f"Give the {kind} a name.")
    if len(name) > limits.NAME_LENGTH:
        raise Unreadable(
            f'The name "{shortened(name, 30)}" is too long.',
            f"Keep it to {limits.NAME_LENGTH} characters.",
        )
    return name
