"""How a phrase says that the reader's attacks fared."""

from collections.abc import Iterator, Sequence

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.forum.hand.claims import How
from sfrp_tui.rules.sfrp.notation.grammar.amounts import amount_of, is_amount
from sfrp_tui.rules.sfrp.notation.grammar.description import is_small
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token

_VERBS = {
    Role.PARRY: How.PARRIED,
    Role.BLOCK: How.BLOCKED,
    Role.EVADE: How.DODGED,
    Role.TAKE: How.HIT,
}
_POINTS = (Role.ALL, Role.NEITHER, Role.REST, Role.ORDINAL, Role.SIZE, Role.SLOT, Role.HITS)
_BELONGS = (
    Role.READER,
    Role.OTHER,
    Role.SELF,
    Role.ATTACK,
    Role.DAMAGE,
    Role.HP,
    Role.USE,
    Role.NOT,
)
_BELONGS += (
    Role.TRAIT,
    Role.RANGE,
    Role.PHASE,
    Role.LOSE,
    Role.FULL,
    Role.NONE,
    Role.COUNT,
    Role.EACH,
)
_BELONGS += (Role.HIT_WORD, Role.COOLDOWN, Role.DEFENSE, Role.SPELLED, Role.MINUS, Role.GUARD)
_BELONGS += (Role.CARD, Role.TRIGGER, Role.VERSUS, Role.TRY, Role.TURN, Role.UNDERSHIRT, Role.MARK)


@frozen
class Awaited:
    """One of the reader's attacks, which the post should answer."""

    name: str
    label: str  # With its place in a chain.
    damage: int  # By all that is known of the poster.
    raw: int  # Before their Defense.
    effects: tuple[str, ...] = ()
    phased_by: int | None = (
        None  # The attack that, if it hits, puts them in Phase against this one.
    )


@frozen
class Cell:
    """Some attacks, what became of them, or both."""

    tokens: Run
    attacks: tuple[int, ...]
    named: bool
    rest: bool
    ways: frozenset[How]
    weak: bool
    denied: bool  # It has a "not" and no verb, as in "but fails".
    verb_first: bool
    tight: bool
    damage: tuple[int, ...]
    strays: Run

    @property
    def points(self) -> bool:
        return bool(self.attacks) or self.rest


def verb_at(run: Run, at: int) -> How | None:
    """After an article or a number, "hit" is a noun."""
    token, before = run[at], run[max(0, at - 1) : at]
    counts = (Role.ARTICLE, Role.ORDINAL, Role.SIZE, Role.NUMBER, Role.ALL, Role.REST)
    if token.has(Role.HIT_WORD) and before and before[0].has(*counts):
        other_verb = any(each.has(*_VERBS) for each in (*run[: at - 1], *run[at + 1 :]))
        if other_verb or before[0].has(Role.ARTICLE):
            return None
    if token.has(Role.COUNT) and token.has(Role.WARP) and token.number:
        return How.DODGED
    if token.has(Role.COUNTER) and any(each.has(Role.AWAITED) for each in run[at + 1 : at + 3]):
        return How.PARRIED
    return next((how for role, how in _VERBS.items() if token.has(role)), None)


def _points_at(token: Token, awaited: Sequence[Awaited]) -> list[int]:
    every = [*range(len(awaited))]
    if token.has(Role.AWAITED):
        return [at for at in every if awaited[at].name == token.meaning]
    if token.has(Role.SLOT):
        return every[token.numbers[0] - 1 : token.numbers[-1]] if token.has(Role.ATTACK) else []
    if token.has(Role.ORDINAL):
        return every[-1:] if token.number < 0 else every[token.number - 1 : token.number]
    if token.has(Role.SIZE) and len(awaited) == 2 and awaited[0].raw != awaited[1].raw:
        small = token.text.lower().startswith(("sm", "we", "li"))
        return [(min if small else max)(every, key=lambda at: awaited[at].raw)]
    counted = token.has(Role.HITS) and token.number == len(awaited)
    return every if counted or token.has(Role.ALL, Role.NEITHER) else []


def _pointed(run: Run, awaited: Sequence[Awaited]) -> tuple[int, ...]:
    """A name says which attack more surely than "both" or "the first" does."""
    names = [token for token in run if token.has(Role.AWAITED)]
    exact = [token for token in run if token.has(Role.ORDINAL, Role.SLOT, Role.SIZE)]
    pointers = names or exact or [token for token in run if token.has(*_POINTS)]
    found = [at for token in pointers for at in _points_at(token, awaited)]
    for at, token in enumerate(run):
        links = [each for each in run[at + 1 : at + 2] if each.has(Role.FRACTION, Role.SLOT)]
        if token.has(Role.AWAITED) and links and len(own := _points_at(token, awaited)) > 1:
            found = [each for each in found if each not in own] + own[
                links[0].number - 1 : links[0].number
            ]
    plural = any(
        each.text.lower() in ("attacks", "hits", "them") and not verb_at(run, at)
        for at, each in enumerate(run)
    )
    return tuple(
        dict.fromkeys(
            found
            or (range(len(awaited)) if plural and not any(t.has(Role.REST) for t in run) else ())
        )
    )


def cells_of(run: Run, awaited: Sequence[Awaited]) -> Iterator[Cell]:
    """One for each pair, where nothing parts them: "took Splash dodged Riptide"."""
    kinds = [
        "name" if token.has(Role.AWAITED) else verb_at(run, at) and "verb"
        for at, token in enumerate(run)
    ]
    first, start, seen = next(filter(None, kinds), None), 0, set[object]()
    for at, kind in enumerate(kinds):
        if kind == first and len(seen) == 2 and {"name", "verb"} <= {*kinds[at:]}:
            cut = at - (at > 0 and run[at - 1].has(Role.NOT))
            yield _cell(run[start:cut], awaited)
            start, seen = cut, set()
        seen |= {kind} - {None}
    yield _cell(run[start:], awaited)


def _cell(run: Run, awaited: Sequence[Awaited]) -> Cell:
    verbs = [at for at in range(len(run)) if verb_at(run, at)]
    pointers = [at for at, token in enumerate(run) if token.has(Role.AWAITED)]
    pointers = pointers or [at for at, token in enumerate(run) if token.has(*_POINTS)]
    attacks = _pointed(run, awaited)
    own = {text for at in attacks for text in awaited[at].effects}
    strays = [
        token
        for at, token in enumerate(run)
        if not (at in verbs or is_small(token) or is_amount(token) or token.meaning in own)
        and not token.has(Role.AWAITED, *_POINTS, *_BELONGS)
        and not (token.has(Role.FRACTION) and at and run[at - 1].has(Role.AWAITED))
    ]
    ways, weak = _ways(run, verbs)
    between = run[min(verbs + pointers) : max(verbs + pointers)] if verbs and pointers else ()
    figures = (token for token in run if is_amount(token) and not token.has(Role.SPELLED))
    return Cell(
        run,
        attacks,
        any(token.has(Role.AWAITED) for token in run),
        not attacks and any(token.has(Role.REST) for token in run),
        ways,
        weak,
        not verbs and any(token.has(Role.NOT) for token in run),
        bool(verbs and pointers) and verbs[0] < pointers[0],
        not any(token in strays for token in between),
        tuple(amount_of(token).points for token in figures),
        strays,
    )


def _ways(run: Run, verbs: Sequence[int]) -> tuple[frozenset[How], bool]:
    """What the verbs say, and whether that is only by what they deny or try."""
    said, denied, start = set[How](), set[How](), 0
    how: How | None = None
    negated = False
    for index, at in enumerate(verbs):
        end = verbs[index + 1] if verbs[index + 1 :] else len(run)
        before, after, last, how = run[start:at], run[at + 1 : end], how, verb_at(run, at)
        denies = any(token.has(Role.NOT, Role.NEITHER) for token in before)
        denies |= any(token.has(Role.NEITHER) or _fails(token) for token in after)
        denies |= how is How.HIT and _no_damage(after)
        negated = denies or (negated and how is last)
        (denied if negated else said).add(how or How.HIT)
        start = at + 1 + (len(after) if how is How.HIT and _no_damage(after) else 0)
    if How.HIT in said and any(token.has(Role.GUARD) for token in run):
        said = said - {How.HIT} | {How.BLOCKED}
    said = said - {How.HIT} if said - {How.HIT} and _is_one_deed(run, verbs) else said
    if said and not any(token.has(Role.TRY) for token in run):
        return frozenset({How.PARRIED} if How.PARRIED in said else said), False
    if not (said or denied) and _no_damage(run):
        denied = {How.HIT}
    return frozenset(said or {How.MISSED if each is How.HIT else How.HIT for each in denied}), True


def _fails(token: Token) -> bool:
    return token.text.lower().startswith("fail")


def _no_damage(run: Run) -> bool:
    nothing = (token.has(Role.NOT, Role.NONE) or token.numbers == (0,) for token in run[:3])
    return any(nothing) and (any(t.has(Role.DAMAGE, Role.NONE, Role.HIT_WORD) for t in run[:4]))


def _is_one_deed(run: Run, verbs: Sequence[int]) -> bool:
    """As in "takes a Warp to dodge" or "avoids getting hit"."""
    return len(verbs) > 1 and not any(
        token.has(Role.AWAITED) for token in run[verbs[0] : verbs[-1]]
    )
