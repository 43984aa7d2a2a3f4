"""The entries that say when a skill can be used and on whom, each read from a sheet's words."""

import re
from enum import Enum, StrEnum
from typing import Self

from attrs import frozen

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import Spelled
from sfrp_tui.core.text import plain_marks, shortened

SQUARES = r" ?(?:sq|squares?)"
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
COUNT = rf"(?:[0-9]{{1,6}}|{'|'.join(_NUMBERS)})"


@frozen
class SkillEntry(Spelled):
    """Keeps its author's words, which are what a save holds and a reminder shows."""

    text: str

    def __str__(self) -> str:
        return self.text


def count_of(word: str) -> int:
    return _NUMBERS.get(word.lower()) or int(word)


def tidy(text: str) -> str:
    return " ".join(plain_marks(text).split()).rstrip(".")


def matches(pattern: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, tidy(text), re.IGNORECASE | re.ASCII)


class Fact(Enum):
    """Each value is what follows "self is"."""

    WIELDING = r"wielding (?:an? |the )?(.+)"
    INFECTED = r"(?:an )?(infected)"
    ARTS_UNIT = r"equipped with an (arts unit)"
    STANCE = r"in a (stance)"
    HURT = r"below (half) hp"
    ADJACENT = r"adjacent to an? (ally|enemy|creature)"
    CONDITION = r"(.+)"


@frozen
class Requirement(SkillEntry):
    fact: Fact | None = None  # None if the tracker cannot check it.
    name: str = ""
    of_target: bool = False
    negated: bool = False

    @classmethod
    def from_text(cls, text: str) -> Self:
        if frame := matches(r"(self|(?:the )?target) ?is (not )?(.+)", text):
            for fact in Fact:
                if found := matches(fact.value, frame[3]):
                    return cls(text, fact, found[1], frame[1].lower() != "self", bool(frame[2]))
        return cls(text)


class Whom(StrEnum):
    SELF = "self"
    CREATURE = "creature"
    OTHER = "other creature"
    FRIEND = "friendly creature"
    ALLY = "ally"
    ENEMY = "enemy"
    SQUARE = "square"
    ATTACKER = "attacker"
    TRIGGERING = "triggering creature"

    def includes(self, *, oneself: bool, same_side: bool) -> bool:
        if oneself:
            return self not in (Whom.OTHER, Whom.ALLY, Whom.ENEMY)
        return self not in (Whom.SELF, *((Whom.ENEMY,) if same_side else (Whom.FRIEND, Whom.ALLY)))


_NOUNS = {
    Whom.OTHER: r"other creatures?|creatures? other than self",
    Whom.FRIEND: r"friendly creatures?",
    Whom.CREATURE: r"creatures?",
    Whom.ALLY: r"ally|allies",
    Whom.ENEMY: r"enemy|enemies|(?:enemy|hostile) creatures?",
    Whom.SQUARE: r"squares?",
    Whom.ATTACKER: r"attacker",
    Whom.TRIGGERING: r"triggering (?:creature|enemy|ally)",
    Whom.SELF: r"self",
}
_TARGET = (
    rf"(?:(?P<every>all|each|every) |(?P<one>an?|the) |(?:up to )?(?!0)(?P<count>{COUNT}) )?"
    r"(?P<noun>.+?)(?P<range> (?:with)?in (?:the )?(?:range|area))?"
)
_ANY_NUMBER = 99


def whom_of(noun: str) -> Whom | None:
    return next((whom for whom, form in _NOUNS.items() if matches(form, noun)), None)


@frozen
class Target(SkillEntry):
    whom: Whom = Whom.SELF
    most: int | None = 1  # None is every one in range.
    names_range: bool = False
    understood: bool = True  # If not, the player names any creatures and sees the words.

    @property
    def from_trigger(self) -> bool:
        return self.whom in (Whom.ATTACKER, Whom.TRIGGERING)

    @classmethod
    def from_text(cls, text: str) -> Self:
        found = matches(_TARGET, text)
        if not found or not (whom := whom_of(found["noun"])):
            return cls(text, Whom.CREATURE, _ANY_NUMBER, understood=False)
        plural = found["noun"].lower().endswith("s") and not (found["count"] or found["one"])
        most = None if found["every"] or plural else count_of(found["count"] or "1")
        return cls(text, whom, most, bool(found["range"]))


SELF = Target("self")


class Happening(StrEnum):
    ATTACKED = "is attacked"
    HIT = "is hit"
    MISSED = "is missed"
    DAMAGED = "takes damage"
    USES = "uses a skill"
    MOVES = "moves"
    ENTERS = "enters range"
    LEAVES = "leaves range"


HARMS = (Happening.ATTACKED, Happening.HIT, Happening.MISSED, Happening.DAMAGED)
_CROSSINGS = (Happening.ENTERS, Happening.LEAVES)
_TRIGGER = (
    r"(?:when )?(?:an? )?(?P<noun>.+?)"
    rf"(?: (?P<range>(?:with)?in range)| within (?P<within>\d{{1,3}})(?:{SQUARES})?)? "
    rf"(?P<happening>{'|'.join(Happening)})(?: by an attack)?"
)
_NOT_SUBJECTS = (None, Whom.SQUARE, Whom.ATTACKER, Whom.TRIGGERING)


@frozen
class Trigger(SkillEntry):
    happening: Happening | None = None  # None if the player must say when it happens.
    whom: Whom = Whom.SELF
    in_range: bool = False
    within: int | None = None

    @property
    def names_range(self) -> bool:
        return self.in_range or self.happening in _CROSSINGS

    @classmethod
    def from_text(cls, text: str) -> Self:
        found = matches(_TRIGGER, text)
        whom = whom_of(found["noun"]) if found else None
        if not found or not whom or whom in _NOT_SUBJECTS:
            return cls(text)
        happening = Happening(found["happening"].lower())
        if whom is Whom.SELF and happening in _CROSSINGS:  # It cannot mean their own range.
            return cls(text)
        within = int(found["within"]) if found["within"] else None
        return cls(text, happening, whom, bool(found["range"]), within)


class Reach(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"


class Shape(StrEnum):
    BURST = "burst"
    DIAMOND = "diamond"
    LINE = "line"
    BLAST = "blast"


_AREA = (
    rf"(?P<close>close )?(?P<shape>{'|'.join(Shape)}) (?P<size>\d\d?)(?: ?x ?(?P<depth>\d\d?))?"
    rf"(?:{SQUARES})?(?:,? (?P<condition>.+))?"
)


@frozen
class Range(SkillEntry):
    shape: Shape | None = None  # None unless it is an area.
    size: int = 0
    depth: int = 0  # A blast is `size` wide and this deep.
    close: bool = False
    distance: int | None = None  # To a target, or to a placed origin. None is as far as is seen.
    weapon: Reach | None = None  # The distance is that of a weapon of this kind.
    reminder: str = ""  # A condition on the origin that the tracker cannot check.

    @property
    def placed(self) -> bool:
        return self.shape is not None and not self.close

    @property
    def pointed(self) -> bool:
        return self.shape in (Shape.LINE, Shape.BLAST)

    @classmethod
    def from_text(cls, text: str) -> Self:
        if matches("melee", text):
            return cls(text, distance=1)
        if matches("ranged sight", text):
            return cls(text)
        if found := matches("(melee|ranged) weapon", text):
            return cls(text, weapon=Reach(found[1].lower()))
        if found := matches(rf"ranged (\d{{1,3}})(?:{SQUARES})?", text):
            return cls(text, distance=int(found[1]))
        if found := matches(_AREA, text):
            return cls._area(text, **found.groupdict(""))
        raise Unreadable(
            f'"{shortened(text)}" is not a range.',
            'Write "melee", "melee weapon", "ranged 5sq", '
            '"ranged weapon", "ranged sight", "close blast 3x2" or "burst 1 within 5sq".',
        )

    @classmethod
    def _area(
        cls, text: str, close: str, shape: str, size: str, depth: str, condition: str
    ) -> Self:
        kind = Shape(shape.lower())
        if bool(depth) != (kind is Shape.BLAST):
            raise Unreadable("A blast has two sizes, and other shapes one.", "Write: blast 3x2")
        if kind in (Shape.LINE, Shape.BLAST) and not (int(size) and int(depth or 1)):
            raise Unreadable(f"A {kind} of size 0 covers nothing.", "Make it at least 1.")
        if bool(close) == bool(condition):
            raise Unreadable(
                "An area is either close, or says where it may be placed.",
                'Write "close burst 1" or "burst 1 within 5sq".',
            )
        within = matches(rf"within (\d{{1,3}})(?:{SQUARES})?(?:,? (.+))?", condition)
        distance, rest = (int(within[1]), within[2] or "") if within else (None, condition)
        reminder = "" if matches("(?:with)?in sight", rest) else rest
        return cls(text, kind, int(size), int(depth or 0), bool(close), distance, None, reminder)
