"""Telling an attack's name from what leads up to it and what is said of it."""

from itertools import takewhile

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.notation.grammar.amounts import is_amount
from sfrp_tui.rules.sfrp.notation.grammar.description import is_small, strays
from sfrp_tui.rules.sfrp.notation.grammar.phrases import HEDGES, is_capital
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token, holds

_LONGEST = 6  # Words.
_FIGURES = (
    *(Role.PERCENT, Role.BONUS, Role.HITS, Role.MULTIPLE, Role.SHARES, Role.FRACTION, Role.COST),
    *(Role.HP_TOTAL, Role.COOLING, Role.MARK, Role.IDLE, Role.DECIMAL, Role.COUNT),
)
_JOINTS = (Role.WITH, Role.AT, Role.FOR, Role.TO, Role.IS, Role.READER, Role.OTHER, Role.EQUALS)
_LEADING = (Role.USE, Role.CARD, Role.GRADE, Role.ORDINAL, Role.SPELLED, Role.SLOT, Role.PREPARE)
_PEOPLE = (Role.READER, Role.OTHER, Role.POSTER, Role.SUBJECT)
_OBJECTS = (Role.ARTICLE, Role.WITH, Role.IT, Role.BASIC, Role.COST)  # These follow a verb.
_NEVER_FIRST = {
    "use",
    "cast",
    "play",
    "activate",
    "unleash",
    "release",
    "perform",
    "threw",
    "swung",
    "flung",
    "sent",
    "spent",
    "then",
    "a",
    "an",
}
_WITHIN_A_TITLE = {"of", "the", "and", "&", "o"}
_DEALING = ("deal", "does", "doing", "which", "damage", "dmg")


@frozen
class Named:
    """A phrase that names an attack: what leads up to the name, the name, and the rest."""

    lead: Run
    name: Run
    rest: Run

    @property
    def has_verb(self) -> bool:
        return holds(self.lead, Role.USE)


def named(run: Run, *, amount_follows: bool = False) -> Named:
    """The name is empty if the phrase has none."""
    start = end = _name_start(run, amount_follows)
    while end < min(len(run), start + _LONGEST) and not _ends_name(run, start, end, amount_follows):
        end += 1
    while end > start + 1 and fold(run[end - 1].text) in {*_WITHIN_A_TITLE, "a"}:
        end -= 1
    return Named(run[:start], run[start:end], run[end:]) if end > start else _named_last(run)


def _may_lead(token: Token) -> bool:
    return is_small(token) or token.has(*_LEADING)


def _name_start(run: Run, amount_follows: bool) -> int:
    """After any lead-in. In a sentence, the name is what has capitals."""
    start = next((at for at in range(len(run)) if not _is_lead_in(run, at)), len(run))
    if start and any(map(is_capital, run[start : start + 1])):
        return start
    for at in range(start + 1, len(run)):
        if is_amount(run[at]):
            break
        if _follows_prose(run, at) and _starts_a_name(run[at:], amount_follows):
            return start if _is_titled(run[start:at]) else at
    return start


def _is_lead_in(run: Run, at: int) -> bool:
    """As is each word of "Rival then uses his"."""
    token, following = run[at], next(iter(run[at + 1 : at + 2]), None)
    if token.has(Role.POSTER, Role.COST, Role.SLOT, Role.IDLE):
        return True
    if token.has(Role.SUBJECT) and following:
        return True
    if not (_may_lead(token) or token.has(Role.READER)):
        return False
    if _starts_no_name(token):
        return True
    if following is None:
        return is_small(token) and not is_capital(token)
    if token.has(Role.USE):  # "fire at you" and "fire Cannon", but not "fire ball" or "Fire Ball".
        is_aimed = not is_capital(token) and (is_capital(following) or following.has(Role.READER))
        return is_aimed or following.has(*_OBJECTS)
    return not (is_capital(token) and (is_capital(following) or is_amount(following)))


def _starts_no_name(token: Token) -> bool:
    """Such as "fires", "cast" or "follows up", where "fire" might."""
    word = fold(token.text)
    is_inflected = token.has(Role.USE) and word.endswith(("s", "ed", "ing"))
    return is_inflected or word in _NEVER_FIRST or " " in word


def _follows_prose(run: Run, at: int) -> bool:
    """As Ages does in "a blade of Ages", and not in "Blade of Ages"."""
    before = run[at - 1]
    if before.text in ("the", "of") and at > 1:
        return not is_capital(run[at - 2])
    return not is_capital(before) and before.text not in _WITHIN_A_TITLE


def _starts_a_name(run: Run, amount_follows: bool) -> bool:
    """Capitals with a word of their own, or several before an amount: Fire Sword, 7%."""
    if run[0].has(*_PEOPLE, Role.HP):
        return False
    capitals = [*takewhile(is_capital, run)]
    several = len(capitals) > 1 and amount_follows and not any(map(is_amount, capitals))
    return several or any(token.has(Role.BASIC) or token.is_unknown for token in capitals)


def _is_titled(run: Run) -> bool:
    """Whether it starts with a name already, such as "Cannon with" or "Heavy Cannon hits"."""
    has_prose = any(token.is_unknown and not is_capital(token) for token in run)
    return is_capital(run[0]) and not has_prose


def _ends_name(run: Run, start: int, at: int, amount_follows: bool) -> bool:
    token, is_last = run[at], at + 1 == len(run)
    may_close_it = amount_follows and is_last and at > start  # Recover 10: 10%; Aim High: 7%.
    if token.has(*_FIGURES) or _is_detailed_effect(token):
        return True
    if token.has(Role.NUMBER) and not token.has(Role.SPELLED):
        return not may_close_it
    if token.has(Role.LEVEL):
        is_in_a_title = is_capital(token) and (may_close_it or (amount_follows and not is_last))
        return not is_in_a_title and _says_how_much(run[at:], is_first=at == start)
    if at == start:
        return token.has(Role.DAMAGE, Role.WITH) and fold(token.text) != "power"
    if is_capital(run[start]) and not is_capital(token) and token.text not in _WITHIN_A_TITLE:
        is_sentence_case = start == 0 and at == 1 and token.is_unknown  # Ice lance: 7%.
        return not is_sentence_case
    return _starts_a_description(token)


def _is_detailed_effect(token: Token) -> bool:
    """A name may hold Drain, but not Drain (Low)."""
    return token.has(Role.EFFECT) and not token.text.replace(" ", "").replace("-", "").isalpha()


def _starts_a_description(token: Token) -> bool:
    is_doubtful = token.has(Role.NEAR, *HEDGES) and not is_capital(token)
    is_joint = token.has(*_JOINTS, Role.CARD, Role.INFLICT, Role.SELF)
    return is_doubtful or is_joint or fold(token.text).startswith(_DEALING)


def _says_how_much(run: Run, *, is_first: bool) -> bool:
    """A level starts the description, unless a name goes on after it: high tide low."""
    is_before_a_word = any(token.is_unknown for token in run[1:2])
    if is_first and is_before_a_word and not holds(run[2:3], Role.DAMAGE):
        return False
    return not (holds(run[1:3], Role.LEVEL) and strays(run[:2]))


def _named_last(run: Run) -> Named:
    """As in "High damage with Cannon"."""
    for at, token in enumerate(run[:-1]):
        before, after = run[:at], run[at + 1 :]
        if strays(before):
            break
        if token.has(Role.WITH, Role.FROM, Role.DAMAGE) and not is_amount(after[0]):
            unknown = strays(after)
            if unknown and unknown[0] in (found := named(after)).name:
                return Named(found.lead, found.name, (*before, *found.rest))
    return Named((), (), run)
