"""A pasted text with all that the player has said about it."""

from collections.abc import Mapping
from typing import Self

from attrs import evolve, field

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.paste.paste import Paste, paste
from sfrp_tui.storage.dossiers import Dossiers


@frozen
class Review:
    text: str
    poster: str = ""
    edit: bool = False  # It replaces a post that is in the battle.
    answers: Mapping[int, str] = field(factory=dict)  # By clause: what to read in its place.

    def read(self, battle: Battle) -> Paste:
        known = Dossiers(battle.system).of
        return paste(
            battle, self.text, self.poster, edit=self.edit, answers=self.answers, dossier_of=known
        )

    def answered(self, number: int, text: str) -> Self:
        return evolve(self, answers={**self.answers, number: text})

    def unanswered(self, number: int) -> Self:
        return evolve(self, answers={at: text for at, text in self.answers.items() if at != number})

    def rewritten(self, text: str) -> "Review":
        """Another text numbers its clauses anew, so what was said of this one is dropped."""
        return Review(text, self.poster)
