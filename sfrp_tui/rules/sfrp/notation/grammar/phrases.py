"""Terms in phrases, and telling an attack's name from what is said of it."""

from collections.abc import Iterator

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.notation.grammar.amounts import is_amount
from sfrp_tui.rules.sfrp.notation.grammar.description import is_small, strays
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.terms import Run
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Token

HEDGES = (Role.NOT, Role.HEDGE, Role.LATER, Role.EARLIER, Role.TRY, Role.NEITHER)
_LONGEST_NAME = 6  # Words.
_FIGURES = (Role.PERCENT, Role.BONUS, Role.HITS, Role.MULTIPLE, Role.SHARES, Role.FRACTION)
_FIGURES += (Role.HP_TOTAL, Role.COOLING, Role.COST, Role.MARK, Role.IDLE, Role.DECIMAL, Role.COUNT)
_JOINTS = (Role.WITH, Role.AT, Role.FOR, Role.TO, Role.IS, Role.READER, Role.OTHER, Role.EQUALS)
_PLAIN_VERBS = (
    "use",
    "cast",
    "play",
    "activate",
    "unleash",
    "release",
    "perform",
    "then",
    "a",
    "an",
)


@frozen
class Phrase:
    """The terms between two marks or joining words."""

    tokens: tuple[Token, ...]
    opener: Token | None  # The last mark before it.
    closer: Token | None
    depth: int  # In how many brackets.
    sentence: int

    def has(self, *roles: Role) -> bool:
        return any(token.has(*roles) for token in self.tokens)

    def after(self, *roles: Role) -> bool:
        return bool(self.opener and self.opener.has(*roles))

    def before(self, *roles: Role) -> bool:
        return bool(self.closer and self.closer.has(*roles))

    @property
    def has_amount(self) -> bool:
        return any(is_amount(token) and not token.has(Role.SPELLED) for token in self.tokens)

    @property
    def words(self) -> list[Token]:
        """Those that say something."""
        return [token for token in self.tokens if not is_small(token)]


def phrases_of(tokens: Run) -> Iterator[Phrase]:
    run, depth, sentence = list[Token](), 0, 0
    opener: Token | None = None
    for at, token in enumerate(tokens):
        if not _parts(tokens, at):
            if (
                token.has(Role.SLOT)
                and run
                and not run[-1].has(Role.ARTICLE, Role.TAKE, Role.EVADE)
            ):
                yield Phrase(tuple(run), opener, None, depth, sentence)
                run, opener = [], None
            run.append(token)
            continue
        if run:
            yield Phrase(tuple(run), opener, token, depth, sentence)
        # Of several marks in a row, a bracket that closes says the least.
        keep = not run and opener and token.has(Role.AND) and opener.has(Role.BUT)
        run, opener = [], opener if keep else token
        depth = max(0, depth + token.has(Role.OPEN) - token.has(Role.CLOSE))
        sentence += token.has(Role.STOP) and not depth
    if run:
        yield Phrase(tuple(run), opener, None, depth, sentence)


def _parts(tokens: Run, at: int) -> bool:
    token, before, after = tokens[at], tokens[max(0, at - 3) : at], tokens[at + 1 : at + 2]
    if token.has(Role.ARROW):
        return not (any(map(is_amount, after)) and any(map(is_amount, before)))
    if token.has(Role.AND) and before and after and _joins_a_name(before[-1], after[0]):
        return False
    return token.has(Role.PAUSE, Role.OPEN, Role.CLOSE, Role.AND, Role.BUT, Role.PLUS)


def _joins_a_name(left: Token, right: Token) -> bool:
    """As in Slash and Burn."""
    plain = not left.has(Role.EFFECT, Role.LEVEL, Role.TRAIT, Role.DAMAGE, Role.READER, Role.CARD)
    plain &= not left.has(Role.AWAITED, Role.RANGE, Role.MELEE) and left.text[0].isalpha()
    return plain and is_capital(left) and is_capital(right) and right.has(Role.EFFECT)


def is_capital(token: Token) -> bool:
    return token.text[:1].isupper()


@frozen
class Named:
    """A phrase that names an attack: what leads up to the name, the name, and the rest."""

    lead: Run
    name: Run
    rest: Run

    @property
    def has_verb(self) -> bool:
        return any(token.has(Role.USE) for token in self.lead)

    @property
    def in_prose(self) -> bool:
        return any(not (is_small(token) or _leads(token)) for token in self.lead)


def named(run: Run, *, amount_follows: bool = False) -> Named:
    """The name is empty if the phrase has none."""
    start = _name_start(run, amount_follows)
    end = start
    while (
        end < len(run)
        and end - start < _LONGEST_NAME
        and not _ends_name(run, start, end, amount_follows)
    ):
        end += 1
    while end > start + 1 and run[end - 1].text.lower() in ("of", "the", "a", "and"):
        end -= 1
    if end == start:
        return _named_last(run)
    return Named(run[:start], run[start:end], run[end:])


def _leads(token: Token) -> bool:
    return token.has(
        Role.USE, Role.CARD, Role.GRADE, Role.ORDINAL, Role.SPELLED, Role.SLOT, Role.PREPARE
    )


def _name_start(run: Run, amount_follows: bool) -> int:
    start = 0
    while start < len(run) and _is_lead_in(run, start):
        start += 1
    # In a sentence, the name is what has capitals.
    for at in range(start + 1, len(run)):
        if is_amount(run[at]):
            break
        prose = not is_capital(run[at - 1]) and run[at - 1].text.lower() not in (
            "of",
            "the",
            "and",
            "o",
        )
        prose |= run[at - 1].text == "the" and at > 1 and not is_capital(run[at - 2])
        prose |= run[at - 1].text == "of" and at > 1 and not is_capital(run[at - 2])
        own = not run[at].has(Role.READER, Role.OTHER, Role.POSTER, Role.SUBJECT, Role.HP)
        titled = start and is_capital(run[start])
        if (
            prose
            and own
            and not titled
            and is_capital(run[at])
            and _is_a_name(run[at:], amount_follows)
        ):
            return start if _is_titled(run[start:at]) else at
    return start


def _is_titled(run: Run) -> bool:
    """Whether it starts with a name already, such as "Cannon with" or "Heavy Cannon hits"."""
    return is_capital(run[0]) and not any(
        token.roles == {Role.WORD} for token in run if not is_capital(token)
    )


def _is_a_name(run: Run, amount_follows: bool) -> bool:
    capitals = run[: next((at for at, token in enumerate(run) if not is_capital(token)), len(run))]
    several = len(capitals) > 1 and amount_follows and not any(map(is_amount, capitals))
    return several or any(token.has(Role.BASIC) or token.roles == {Role.WORD} for token in capitals)


def _is_lead_in(run: Run, at: int) -> bool:
    token, rest = run[at], run[at + 1 :]
    if token.has(Role.POSTER, Role.COST, Role.SLOT, Role.IDLE) or (
        token.has(Role.SUBJECT) and rest
    ):
        return True
    if not (is_small(token) or _leads(token) or token.has(Role.READER)):
        return False
    word = token.text.lower()
    inflected = token.has(Role.USE) and word.endswith(("s", "ed", "ing"))
    if inflected or word in _PLAIN_VERBS or " " in word:
        return True
    if not rest:
        return is_small(token) and not is_capital(token)
    if token.has(Role.USE) and rest[0].has(Role.ARTICLE, Role.WITH, Role.IT, Role.BASIC, Role.COST):
        return True
    if is_capital(token):
        return not is_capital(rest[0]) and not token.has(Role.USE) and not is_amount(rest[0])
    # In lower case, "fire" may start a name.
    return not token.has(Role.USE) or is_capital(rest[0]) or rest[0].has(Role.READER)


def _ends_name(run: Run, start: int, at: int, amount_follows: bool) -> bool:
    token, last = run[at], at + 1 == len(run)
    if token.has(*_FIGURES) or (
        token.has(Role.EFFECT) and not token.text.replace(" ", "").replace("-", "").isalpha()
    ):
        return True
    if token.has(Role.NUMBER) and not token.has(Role.SPELLED):
        return not (at > start and last and amount_follows)
    if token.has(Role.LEVEL):
        titled = is_capital(token) and not last and amount_follows
        return not (
            titled or (at > start and last and amount_follows and is_capital(token))
        ) and _says_how_much(run[at:], at == start)
    if at == start:
        return token.has(Role.DAMAGE, Role.WITH) and token.text.lower() != "power"
    if (
        is_capital(run[start])
        and not is_capital(token)
        and token.text not in ("of", "the", "and", "&", "o")
    ):
        return (
            token.roles != {Role.WORD} or at > start + 1 or (is_capital(run[at - 1]) and start > 0)
        )
    describes = token.has(Role.CARD, Role.INFLICT, Role.SELF, Role.NEAR) and not (
        is_capital(token) and token.has(Role.NEAR)
    )
    deals = token.text.lower().startswith(("deal", "does", "doing", "which", "damage", "dmg"))
    hedges = token.has(*HEDGES) and not is_capital(token)
    return token.has(*_JOINTS) or describes or deals or hedges


def _says_how_much(run: Run, is_first: bool) -> bool:
    """A level starts the description, unless a name goes on after it: high tide low."""
    later = any(is_amount(token) and token.has(Role.LEVEL) for token in run[1:3])
    if (
        is_first
        and run[1:]
        and run[1].roles == {Role.WORD}
        and not any(t.has(Role.DAMAGE) for t in run[2:3])
    ):
        return False
    return not (later and strays(run[:2]))


def _named_last(run: Run) -> Named:
    """As in "High damage with Cannon"."""
    for at, token in enumerate(run[:-1]):
        if token.has(Role.WITH, Role.FROM, Role.DAMAGE) and (found := strays(run[at + 1 :])):
            name = named(run[at + 1 :]) if not is_amount(run[at + 1]) else None
            if name and name.name and found[0] in name.name and not strays(run[:at]):
                return Named(name.lead, name.name, (*run[:at], *name.rest))
    return Named((), (), run)
