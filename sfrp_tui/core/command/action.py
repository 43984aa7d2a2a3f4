"""What a player can do, as data. Text is parsed and spelled only at the edge."""

import importlib
import pkgutil
from abc import ABC, abstractmethod
from types import ModuleType
from typing import Any, ClassVar, Generic, TypeVar

from sfrp_tui.core.command.events import NOTES, Noted
from sfrp_tui.core.command.play import Play, PlayT
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.frozen import frozen


class Action(ABC, Generic[PlayT]):
    """A subclass is a verb, and a frozen instance is one use of it, with every name resolved.

    The class's own values feed help, completion and the palette.
    """

    __slots__ = ()

    usage: ClassVar[str]  # Its first word is the verb: "attack ATTACK [at TARGET]".
    help: ClassVar[str]
    stages: ClassVar[tuple[str, ...]] = ()  # Where it is legal. Empty means anywhere.
    group: ClassVar[str] = ""
    aliases: ClassVar[tuple[str, ...]] = ()
    override: ClassVar[bool] = False  # It steps outside the rules, so the post marks it.
    encloses: ClassVar[str] = ""  # The kind of file that its first argument names.

    @classmethod
    def verb(cls) -> str:
        return cls.usage.partition(" ")[0]

    @classmethod
    def parse(cls, play: PlayT, words: Words) -> "Action[PlayT]":
        """Read the words after the verb. It looks at the state, and never changes it."""
        return cls()

    def spell(self, play: PlayT) -> str:
        """The command in full, as the journal records it and `parse` reads it back."""
        return self.verb()

    def spell_in_public(self, play: PlayT) -> str:
        """What stands for that where it would give a secret away, and otherwise nothing."""
        return ""

    @abstractmethod
    def apply(self, play: PlayT) -> None: ...


VerbT = TypeVar("VerbT", bound=type[Action[Any]])

_REGISTERED: list[Any] = []


def verb(action: VerbT) -> VerbT:
    """Make an action a command of the package that it stands in."""
    _REGISTERED.append(action)
    return action


def verbs_in(package: ModuleType) -> list[Any]:
    """By file, and then as each file has them, whichever was imported first."""
    prefix = f"{package.__name__}."
    for module in pkgutil.iter_modules(package.__path__, prefix):
        importlib.import_module(module.name)
    own = (each for each in _REGISTERED if each.__module__.startswith(prefix))
    return sorted(own, key=lambda each: each.__module__)


@frozen
class Note(Action[Any]):
    usage = "note TEXT"
    help = "Add a line of your own to the Summary."

    text: str

    @classmethod
    def parse(cls, play: Play[Any], words: Words) -> "Note":
        return cls(words.rest("the text of the note"))

    def spell(self, play: Play[Any]) -> str:
        return f"note {self.text}"

    def apply(self, play: Play[Any]) -> None:
        play.emit(Noted(self.text), NOTES)
