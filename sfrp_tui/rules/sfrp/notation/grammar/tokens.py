"""A line as words, figures and marks, each with the parts that its shape lets it play."""

import re
from collections.abc import Iterator, Sequence

from attrs import evolve

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role

# A group is named after the role that it gives. The first that fits wins.
_TOKEN = re.compile(
    r"""(?P<IDLE>(?<!\w)[0-2]\d:[0-5]\d(?::\d\d)?(?![\d/]|\ ?(?:%|dmg|damage|hp))  # 21:14
        | \d\d?:\d\d\ ?[ap]m\b | \b00\d\b | (?<!\S)>?:3(?![\d%]))  # Also a serial and a smiley.
    | (?P<COUNT>\bw[0-3]\b|\b[0-3]w\b(?!/))  # Warps in shorthand.
    | (?P<SLOT>\b(?-i:A)[1-9]\b)  # An Action in shorthand.
    | (?P<SHARES>\d{1,7}+%?(?:/\d{1,7}+%?){2,20})
    | (?P<FRACTION>\d{1,7}+\ ?%?\ ?(?:/|out\ of|of(?=\ \d{1,7}+(?!\ ?%)))
        \ ?\d{1,7}+(?!\d|\ ?(?:cd|hit|turn))\ ?%?)
    | (?P<DECIMAL>\d++[.,]\d++%?|\d{8,}+)
    | (?P<ORDINAL>\d(?:st|nd|rd|th|[oº])\b)
    | (?P<NUMBER>\d++(?:\ ?%|\ percent\b)?)
    | (?P<HASH>\#|\bn°)
    | (?P<WORD>w/o?(?![^\W\d])|w/|n/a\b|/hit\b|[^\W\d_]++(?:'[^\W\d_]++)*+|[&@♥])
    | (?P<TIMES>(?<=[\d%])\ ?\*\ ?(?=\d))
    | (?P<ARROW>-++>|=++>|>++)
    | (?P<COLON>\.{4,}+|(?<=\s)\.++(?=\s)|(?:\.\ ){3,}+)  # Dots that lead the eye to a value.
    | (?P<joint>(?<=[^\W_])-(?=[^\W\d_])|(?<=[^\W\d_])-(?=\d)|["'_*]|\s++)
    | (?P<MINUS>-(?=\d))
    | (?P<PAUSE>\.{2,}+|.)""",
    re.VERBOSE | re.IGNORECASE,
)
_MARKS = {
    "(": {Role.OPEN},
    ")": {Role.CLOSE},
    "[": {Role.OPEN, Role.SQUARE},
    "]": {Role.CLOSE, Role.SQUARE},
    "+": {Role.PLUS},
    "=": {Role.EQUALS},
    ":": {Role.COLON, Role.PAUSE},
    "-": {Role.DASH, Role.PAUSE},
    **{stop: {Role.STOP, Role.PAUSE} for stop in ".!?"},
}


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

    @property
    def is_unknown(self) -> bool:
        return self.roles == {Role.WORD}

    def playing(self, *roles: Role) -> "Token":
        return evolve(self, roles=frozenset(roles))

    def over(self, run: "Run", text: str) -> "Token":
        """In the place that those tokens have in the text."""
        start, end = run[0].start, run[-1].end
        return evolve(self, text=text[start:end], start=start, end=end)


Run = Sequence[Token]


def made(*roles: Role, meaning: str = "", numbers: Sequence[int] = ()) -> Token:
    """A token that has no place in a text yet."""
    return Token("", 0, 0, frozenset(roles), meaning, tuple(numbers))


def holds(run: Run, *roles: Role) -> bool:
    return any(token.has(*roles) for token in run)


def followed_by(run: Run, at: int, *roles: Role) -> bool:
    return holds(run[at + 1 : at + 2], *roles)


def led_by(run: Run, at: int, *roles: Role) -> bool:
    return at > 0 and run[at - 1].has(*roles)


def scanned(text: str) -> Iterator[Token]:
    for found in _TOKEN.finditer(text):
        if found.lastgroup == "joint":
            continue
        role, said = Role[str(found.lastgroup)], found[0].rstrip()
        is_countless = role in (Role.DECIMAL, Role.IDLE)
        numbers = () if is_countless else tuple(map(int, re.findall(r"\d+", said)))
        meaning = "warps" if role is Role.COUNT else ""
        roles = frozenset(_roles(role, said))
        yield Token(said, found.start(), found.start() + len(said), roles, meaning, numbers)


def _roles(role: Role, said: str) -> set[Role]:
    match role:
        case Role.PAUSE:
            return _MARKS.get(said, {role})
        case Role.COLON:
            return _MARKS[":"]
        case Role.NUMBER if not said.isdecimal():
            return {role, Role.PERCENT}
    return {role}
