"""Terms in phrases: the runs between marks and joining words."""

from collections.abc import Iterator

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.notation.grammar.amounts import is_amount
from sfrp_tui.rules.sfrp.notation.grammar.description import is_small
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token, holds

HEDGES = (Role.NOT, Role.HEDGE, Role.LATER, Role.EARLIER, Role.TRY, Role.NEITHER)
_LONGEST = 60  # Terms. Each is weighed against the rest of its phrase, so this bounds the time.
_PARTING = (Role.PAUSE, Role.OPEN, Role.CLOSE, Role.AND, Role.BUT, Role.PLUS)
_DESCRIBING = (
    *(Role.EFFECT, Role.LEVEL, Role.TRAIT, Role.DAMAGE, Role.READER, Role.CARD, Role.AWAITED),
    *(Role.RANGE, Role.MELEE),
)


@frozen
class Phrase:
    tokens: tuple[Token, ...]
    opener: Token | None  # The last mark before it.
    closer: Token | None
    depth: int  # In how many brackets.
    sentence: int

    def has(self, *roles: Role) -> bool:
        return holds(self.tokens, *roles)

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
            if len(run) == _LONGEST or (run and _starts_an_action(token, run[-1])):
                yield Phrase(tuple(run), opener, None, depth, sentence)
                run, opener = [], None
            run.append(token)
            continue
        if run:
            yield Phrase(tuple(run), opener, token, depth, sentence)
        is_but_then = not run and opener and opener.has(Role.BUT) and token.has(Role.AND)
        run, opener = [], opener if is_but_then else token
        depth = max(0, depth + token.has(Role.OPEN) - token.has(Role.CLOSE))
        sentence += token.has(Role.STOP) and not depth
    if run:
        yield Phrase(tuple(run), opener, None, depth, sentence)


def is_capital(token: Token) -> bool:
    return token.text[:1].isupper()


def _starts_an_action(token: Token, before: Token) -> bool:
    """As "Action 2" does, but not in "dodges attack 2" or "the second attack"."""
    return token.has(Role.SLOT) and not before.has(Role.ARTICLE, Role.TAKE, Role.EVADE)


def _parts(tokens: Run, at: int) -> bool:
    token, before, after = tokens[at], tokens[max(0, at - 3) : at], tokens[at + 1 : at + 2]
    if token.has(Role.ARROW):  # Low -> High is one phrase.
        return not (any(map(is_amount, before)) and any(map(is_amount, after)))
    if token.has(Role.AND) and before and after and _joins_a_name(before[-1], after[0]):
        return False
    return token.has(*_PARTING)


def _joins_a_name(left: Token, right: Token) -> bool:
    """As in Slash and Burn."""
    are_capitals = is_capital(left) and is_capital(right)
    return are_capitals and right.has(Role.EFFECT) and not left.has(*_DESCRIBING)
