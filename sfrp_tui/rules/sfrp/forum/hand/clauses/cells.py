"""Which of the reader's attacks a phrase speaks of, and how it says that they fared."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.forum.hand.claims import How
from sfrp_tui.rules.sfrp.forum.hand.setting import Awaited
from sfrp_tui.rules.sfrp.notation.grammar.amounts import amount_of, is_amount
from sfrp_tui.rules.sfrp.notation.grammar.description import is_small
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token, holds

_VERBS = {
    Role.PARRY: How.PARRIED,
    Role.BLOCK: How.BLOCKED,
    Role.EVADE: How.DODGED,
    Role.TAKE: How.HIT,
}
_EXACT = (Role.ORDINAL, Role.SLOT, Role.SMALLER, Role.LARGER)
_POINTS = (*_EXACT, Role.ALL, Role.NEITHER, Role.REST, Role.HITS, Role.MULTIPLE)
_BEFORE_A_NOUN = (*_POINTS, Role.ARTICLE, Role.NUMBER)
_BELONGS = frozenset(
    {Role.AWAITED, Role.READER, Role.OTHER, Role.SELF, Role.ATTACK, Role.DAMAGE, Role.HP, Role.USE}
    | {Role.NOT, Role.TRAIT, Role.RANGE, Role.PHASE, Role.LOSE, Role.FULL, Role.NONE, Role.COUNT}
    | {Role.EACH, Role.HIT_WORD, Role.COOLDOWN, Role.DEFENSE, Role.SPELLED, Role.MINUS, Role.GUARD}
    | {Role.CARD, Role.TRIGGER, Role.VERSUS, Role.TRY, Role.TURN, Role.UNDERSHIRT, Role.MARK}
    | {Role.FRACTION, Role.BONUS, *_POINTS}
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


def cells_of(run: Run, awaited: Sequence[Awaited]) -> Iterator[Cell]:
    """One for each pair, where nothing parts them: "took Splash dodged Riptide"."""
    names = _pointers(run)
    verbs, start = _verbs(run), 0
    if names and verbs:
        leading, trailing = (verbs, names) if verbs[0] < names[0] else (names, verbs)
        for at in leading[1:]:
            if any(start <= each < at for each in trailing) and trailing[-1] > at:
                cut = at - run[at - 1].has(Role.NOT)
                yield _cell(run[start:cut], awaited)
                start = cut
    yield _cell(run[start:], awaited)


def verb_at(run: Run, at: int) -> How | None:
    token, before, after = run[at], run[:at][-1:], run[at + 1 :]
    if token.has(Role.HIT_WORD) and holds(before, *_BEFORE_A_NOUN):  # "Dodges both hits"
        if holds(before, Role.ARTICLE) or holds((*run[:at], *after), *_VERBS):
            return None
    elif token.has(Role.COUNT) and token.has(Role.WARP) and token.number:  # "(1 Warp)"
        return How.DODGED
    elif token.has(Role.WARP) and holds(before, Role.ARTICLE) and holds(run, Role.KEEP):
        return None
    elif _meets(token) and holds(after[:2], Role.AWAITED):
        return How.PARRIED
    return next((how for role, how in _VERBS.items() if token.has(role)), None)


def _meets(token: Token) -> bool:
    """Such as "counters" and "beats", but not the "against" of "Warp against Riptide"."""
    return token.has(Role.COUNTER) or (token.has(Role.VERSUS) and token.text.lower().endswith("ts"))


def _verbs(run: Run) -> list[int]:
    return [at for at in range(len(run)) if verb_at(run, at)]


def _cell(run: Run, awaited: Sequence[Awaited]) -> Cell:
    verbs, pointers = _verbs(run), _pointers(run)
    attacks = _pointed(run, pointers, awaited)
    effects = {text for at in attacks for text in awaited[at].effects}
    strays = [
        token
        for at, token in enumerate(run)
        if not (at in verbs or is_small(token) or is_amount(token) or token.has(*_BELONGS))
        and token.meaning not in effects
    ]
    between = min(
        (run[min(v, p) : max(v, p)] for v in verbs for p in pointers), key=len, default=()
    )
    figures = (token for token in run if is_amount(token) and not token.has(Role.SPELLED))
    damage = tuple(amount_of(token).points for token in figures)
    ways, weak = _ways(run, verbs) if verbs else (_implied(run, damage), True)
    return Cell(
        run,
        attacks,
        named=holds(run, Role.AWAITED),
        rest=not attacks and holds(run, Role.REST),
        ways=ways,
        weak=weak,
        denied=not verbs and holds(run, Role.NOT),
        verb_first=bool(verbs and pointers) and verbs[0] < pointers[0],
        tight=not any(token in strays for token in (*between, *_qualified(run, pointers))),
        damage=damage,
        strays=strays,
    )


def _pointers(run: Run) -> list[int]:
    """A name says which attack more surely than "the first" does, and that than "both"."""
    for roles in ((Role.AWAITED,), _EXACT, _POINTS):
        if found := [at for at, t in enumerate(run) if t.has(*roles) and _is_a_noun(run, at)]:
            return found
    return [at for at in range(len(run)) if _is_plural(run, at)]


def _is_a_noun(run: Run, at: int) -> bool:
    """ "The big one" is an attack, but not "it is strong"."""
    by_size = run[at].has(Role.SMALLER, Role.LARGER)
    return not by_size or holds(run[:at][-1:], Role.ARTICLE) or bool(run[at + 1 :])


def _qualified(run: Run, pointers: Sequence[int]) -> Run:
    """The noun after "all", which may be no attack: "takes all the credit"."""
    vague = pointers and run[pointers[-1]].has(Role.ALL)
    after = (
        [each for each in run[pointers[-1] + 1 :] if not each.has(Role.ARTICLE)] if vague else []
    )
    return after[:1]


def _is_plural(run: Run, at: int) -> bool:
    """ "Your attacks" are all of them. A bare "Attacks" is only a label."""
    word = run[at].text.lower()
    before = [each for each in run[:at][-1:] if each.text.lower() not in ("that", "this")]
    owned = holds(before, Role.ARTICLE, Role.NUMBER, Role.READER)
    return word == "them" or (word in ("attacks", "hits") and owned)


def _pointed(run: Run, pointers: Sequence[int], awaited: Sequence[Awaited]) -> tuple[int, ...]:
    found: list[int] = []
    for at in pointers:
        own = _points_at(run[at], awaited)
        links = [each.number for each in run[at + 1 : at + 2] if each.has(Role.FRACTION, Role.SLOT)]
        found += own[links[0] - 1 : links[0]] if links and own[1:] else own  # "Flurry 2/3"
    return tuple(dict.fromkeys(found))


def _points_at(token: Token, awaited: Sequence[Awaited]) -> list[int]:
    every = [*range(len(awaited))]
    if token.has(Role.AWAITED):
        return [at for at in every if awaited[at].name == token.meaning]
    if token.has(Role.SLOT):
        return every[token.number - 1 : token.numbers[-1]] if token.has(Role.ATTACK) else []
    if token.has(Role.ORDINAL):
        return every[-1:] if token.number < 0 else every[token.number - 1 : token.number]
    if token.has(Role.SMALLER, Role.LARGER):
        by_size = sorted(every, key=lambda at: awaited[at].raw, reverse=token.has(Role.LARGER))
        return by_size[:1] if len({each.raw for each in awaited}) == len(awaited) == 2 else []
    if token.has(Role.HITS, Role.MULTIPLE):
        return every if token.number == len(awaited) else []
    return [] if token.has(Role.REST) else every


def _ways(run: Run, verbs: Sequence[int]) -> tuple[frozenset[How], bool]:
    """What the verbs say, and whether that is only by what they deny or try."""
    said, denied = _said_and_denied(run, verbs)
    if How.HIT in said and holds(run, Role.GUARD):  # "My shield takes it"
        said = said - {How.HIT} | {How.BLOCKED}
    if not holds(run[verbs[0] : verbs[-1]], Role.AWAITED, *_EXACT):  # "Avoids getting hit"
        said = said - {How.HIT} or said
    if How.PARRIED in said:
        said = {How.PARRIED}
    weak = not said or holds(run, Role.TRY)
    return frozenset(said or map(opposite, denied)), weak


def _said_and_denied(run: Run, verbs: Sequence[int]) -> tuple[set[How], set[How]]:
    said, denied, start = set[How](), set[How](), 0
    for at, end in zip(verbs, [*verbs[1:], len(run)], strict=True):
        how, before, after = verb_at(run, at) or How.HIT, run[start:at], run[at + 1 : end]
        unhurt = how is How.HIT and _is_no_damage(after)
        denies = any(map(_denies, before)) or holds(after, Role.NEITHER, Role.FAIL) or unhurt
        # One "not" covers both verbs of "cannot dodge or Warp".
        (denied if denies or how in denied else said).add(how)
        start = end if unhurt else at + 1
    return said, denied


def _denies(token: Token) -> bool:
    no_warps = token.has(Role.COUNT) and token.meaning == "warps" and not token.number
    return token.has(Role.NOT, Role.NEITHER) or no_warps


def _implied(run: Run, damage: Sequence[int]) -> frozenset[How]:
    """With no verb: "-5% from Splash", or "Nothing from Riptide"."""
    cued = holds(run, Role.FROM, Role.MINUS, Role.LOSE)
    if _is_no_damage(run) or (cued and (damage == (0,) or run[0].has(Role.NONE))):
        return frozenset({How.MISSED})
    # Whatever the verb: "Splash bonks me".
    pairs = pairwise(run[next((at for at, t in enumerate(run) if t.has(Role.AWAITED)), len(run)) :])
    strikes = any(verb.is_unknown and me.text.lower() in ("me", "him") for verb, me in pairs)
    return frozenset(
        {How.HIT} if (cued and damage) or (strikes and not holds(run, Role.NOT)) else ()
    )


def _is_no_damage(run: Run) -> bool:
    nothing = any(each.has(Role.NOT, Role.NONE) or each.numbers == (0,) for each in run[:3])
    return nothing and holds(run[:4], Role.DAMAGE, Role.HIT_WORD)


def opposite(way: How) -> How:
    return How.MISSED if way is How.HIT else How.HIT
