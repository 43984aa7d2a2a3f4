"""What is remembered of an opponent. It helps to read their posts, and no save depends on it."""

import re
from collections.abc import Callable
from enum import StrEnum

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted, fold

_WORD = re.compile(r"[^\W_]+|[+%>]|-(?=\d)")


class Kind(StrEnum):
    ATTACK = "attacks"  # Supports too.
    ANSWER = "answers"


KEYS = {Kind.ATTACK: ("name", "terms"), Kind.ANSWER: ("words", "means")}  # In its file.
HEADINGS = {Kind.ATTACK: "Attacks and supports", Kind.ANSWER: "How you read their words"}
NOTHING_YET = "Nothing is remembered yet. A dossier starts when you take in an opponent's attack."


@frozen
class Memo:
    kind: Kind
    about: str  # An attack's name, or the words that were in question.
    means: str  # The attack's terms, or what to read for those words. With none they do not count.

    @property
    def key(self) -> tuple[Kind, str]:
        """A dossier has one memo for each."""
        return self.kind, words_of(self.about)

    @property
    def label(self) -> str:
        return self.about if self.kind is Kind.ATTACK else f'"{self.about}"'

    @property
    def meaning(self) -> str:
        return "; ".join(self.means.splitlines()) or "does not count"


@frozen
class Dossier:
    name: str
    memos: tuple[Memo, ...] = ()

    def of(self, kind: Kind) -> list[Memo]:
        return [memo for memo in self.memos if memo.kind is kind]

    @property
    def extent(self) -> str:
        attacks, answers = len(self.of(Kind.ATTACK)), len(self.of(Kind.ANSWER))
        return f"{counted(attacks, 'attack')}, {counted(answers, 'answer')}"


DossierOf = Callable[[str], Dossier]  # By the opponent's name. `Dossier` itself knows nothing.


def words_of(text: str) -> str:
    """Without the letter case and punctuation, in which one post differs from the next."""
    return " ".join(_WORD.findall(fold(text))) or fold(text)
