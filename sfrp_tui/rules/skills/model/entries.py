"""A skill's entries, each read from a sheet's words: when it is used, on whom, and what it does."""

import re
from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from functools import cached_property, lru_cache
from typing import Self

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import Spelled
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold, plain_marks, shortened

SQUARES = r" ?(?:sq|squares?)"
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
COUNT = rf"(?:[0-9]{{1,6}}|{'|'.join(_NUMBERS)})"
MOST_HITS = MOST_CLAUSES = 20

# A stat is in capitals, so that prose such as "takes no damage" is not read as a sum.
_TERM = r"(?:\d{1,6}(?:d\d{0,3})?|(?-i:[A-Z]{1,20})|weapon|morale)"
AMOUNT = rf"{_TERM}(?: ?[+-] ?{_TERM}){{0,9}}"
_POOL = re.compile(r"\w{1,20}(?: ?[+-] ?\w{1,20}){0,9}(?=$| ?[,;(]| vs\b)", re.IGNORECASE)
_DICE = re.compile(r"\b(\d+)d\b", re.IGNORECASE)
_HITS = re.compile(rf"\b({COUNT}) hits?\b", re.IGNORECASE | re.ASCII)
_terms = lru_cache(maxsize=256)(re.compile(r"([+-]?) ?(\w+)").findall)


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


@frozen
class Sum:
    """A total that is never worked out apart from the parts shown for it."""

    parts: tuple[tuple[int, str], ...] = ()  # Each a number, and the name of where it came from.
    rolled: bool = False  # The first part is what a player rolled on the amount that it names.

    @property
    def total(self) -> int:
        return max(0, sum([number for number, _ in self.parts]))

    def plus(self, *parts: tuple[int, str]) -> "Sum":
        return Sum((*self.parts, *[part for part in parts if part[0]]), self.rolled)


def summed(amount: str, values: Mapping[str, int | None]) -> Sum | None:
    """None if a part of it must be rolled, or names something that `values` lacks."""
    parts = []
    for sign, term in _terms(amount):
        number, source = (int(term), "") if term.isdecimal() else (values.get(fold(term)), term)
        if number is None:
            return None
        parts.append((-number if sign == "-" else number, source))
    return Sum(tuple(parts)) if parts else None


@frozen
class Attack(SkillEntry):
    pool: str = ""  # As a sum of dice. Empty if it is not written as one.
    hits: int | None = None
    rest: str = ""  # What follows the pool.

    @classmethod
    def from_text(cls, text: str) -> Self:
        pool, stated = _POOL.match(tidy(text)), _HITS.search(text)
        hits = count_of(stated[1]) if stated else None
        if hits is not None and not 1 <= hits <= MOST_HITS:
            raise Unreadable(f"An attack has 1 to {MOST_HITS} hits.")
        if not pool:
            return cls(text, hits=hits)
        return cls(text, _DICE.sub(r"\1", pool[0]), hits, tidy(text)[pool.end() :])


class Does(Enum):
    DAMAGE = auto()
    HEAL = auto()
    GAIN = auto()
    LOSE = auto()
    PUSH = auto()
    PULL = auto()
    LEAP = auto()
    APPLY = auto()
    CURE = auto()
    INTERRUPT = auto()
    CANCEL = auto()
    REDUCE = auto()
    DICE = auto()
    REMIND = auto()  # The tracker cannot apply it, so it shows the words.


_AMOUNT = rf"(?P<amount>{AMOUNT})"
_NAME = r"(?P<name>.{1,40}?)"
_TURNS = r" for (?P<turns>[1-9]\d{0,2}) turns?"
_FORMS = (
    (Does.DAMAGE, rf"(?:deals? |takes? |\+)?{_AMOUNT}(?: (?P<name>[a-z]+))? damage"),
    (Does.HEAL, rf"heals? {_AMOUNT}(?: hp)?"),
    (Does.GAIN, rf"gains? {_AMOUNT} (?P<name>sp|morale)"),
    (Does.LOSE, rf"loses? {_AMOUNT} (?P<name>sp|morale)"),
    (Does.PUSH, rf"push {_AMOUNT}(?:{SQUARES})?"),
    (Does.PULL, rf"pull {_AMOUNT}(?:{SQUARES})?"),
    (Does.LEAP, r"move to (?:the )?(?:target )?square"),
    (Does.CURE, rf"cures? {_NAME}"),
    (Does.INTERRUPT, r"interrupt"),
    (Does.CANCEL, r"cancel(?: it| the trigger)?"),
    (Does.REDUCE, rf"reduce (?:the )?damage by {_AMOUNT}"),
    (Does.DICE, r"\+(?P<amount>\d{1,3})d"),
    (Does.APPLY, rf"appl(?:y|ies) {_NAME}(?:{_TURNS})?"),
    (Does.APPLY, rf"{_NAME}{_TURNS}"),
)
_ALWAYS_SELF = (Does.LEAP, Does.CANCEL, Does.REDUCE, Does.DICE)
_FRAME = re.compile(
    r"(?P<hit>on (?:a )?hit[,:]? )?(?P<self>self(?::| is)? )?(?P<body>.*?)(?P<to> (?:to|on) self)?",
    re.IGNORECASE,
)
_GRADE = re.compile(r"(?:(?:critical|boost) ?)?(?:(-?\d{1,6}) ?)?: ?", re.IGNORECASE)


@frozen
class Clause(SkillEntry):
    does: Does = Does.REMIND
    amount: str = ""
    name: str = ""  # Of a condition, a resource or a kind of damage.
    turns: int | None = None
    on_self: bool = False
    on_hit: bool = False

    @property
    def extra(self) -> bool:
        """Whether it adds to other damage, as "+2 damage" does."""
        return self.does is Does.DAMAGE and self.text.startswith("+")

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(fold(term) for _, term in _terms(self.amount))

    @classmethod
    def from_text(cls, text: str) -> Self:
        frame = _FRAME.fullmatch(tidy(text))
        assert frame  # Every part of it is optional.
        on_self, on_hit = bool(frame["self"] or frame["to"]), bool(frame["hit"])
        for does, form in _FORMS:
            if found := matches(form, frame["body"]):
                parts = found.groupdict("")
                amount, name, turns = (parts.get(key, "") for key in ("amount", "name", "turns"))
                on_self |= does in _ALWAYS_SELF
                return cls(text, does, amount, name, int(turns) if turns else None, on_self, on_hit)
        return cls(text, on_self=on_self, on_hit=on_hit)


@frozen
class Effect(SkillEntry):
    clauses: tuple[Clause, ...] = ()

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(text, _clauses(text))


@frozen
class Graded(Effect):
    """An effect after a number: the Perfects that a Critical needs, or a Boost's morale."""

    value: int | None = None

    @classmethod
    def from_text(cls, text: str) -> Self:
        found = _GRADE.match(text)
        value = int(found[1]) if found and found[1] else None
        return cls(text, _clauses(text[found.end() :] if found else text), value)

    @property
    def body(self) -> str:
        return "; ".join(map(str, self.clauses))


def _clauses(text: str) -> tuple[Clause, ...]:
    parts = [part for piece in text.split(";") if (part := piece.strip())]
    if not 1 <= len(parts) <= MOST_CLAUSES:
        raise Unreadable(f"An effect has 1 to {MOST_CLAUSES} clauses.", "Write: 3 damage; push 1")
    return tuple(map(Clause.from_text, parts))
