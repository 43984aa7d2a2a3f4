"""What can be understood of a phrase about an attack, and what could change it and is not."""

from itertools import pairwise

from attrs import evolve

from sfrp_tui.rules.sfrp.forum.hand.claims import Charged, Detail, Used
from sfrp_tui.rules.sfrp.forum.hand.clauses.pieces import Piece, signals
from sfrp_tui.rules.sfrp.notation.grammar.amounts import amount_of, is_amount
from sfrp_tui.rules.sfrp.notation.grammar.description import is_small, strays
from sfrp_tui.rules.sfrp.notation.grammar.phrases import is_capital
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token, holds, made

_HELPS = (Role.HEAL, Role.GUARD)
_OF_ITS_ANSWER = (Role.EVADE, Role.PARRY, Role.BLOCK, Role.PHASE, Role.WARP, Role.TAKE, Role.READER)
_KEPT_FROM_PROSE = (Role.EACH, Role.TOTAL, Role.COOLING, Role.MARK, Role.DAMAGE, Role.CARD)
_FURTHEST_DAMAGE = 10  # Unknown words from a name, past which a figure may be of anything.
_LONGEST_EFFECT = 4  # Words.


def describe(use: Used, piece: Piece, run: Run) -> None:
    """Takes what can be understood of the phrase, and notes what could change it and is not."""
    if not run or _is_a_gloss(use, piece):
        return
    if (
        holds(run, Role.HP)
        and (piece.after(Role.PLUS) or holds(run, Role.BONUS))
        and not use.amounts
    ):
        run = [made(Role.HEAL), *run]  # "+7 HP"
    if adds_to(use, piece):
        run = [
            evolve(
                run[0].playing(Role.BONUS), meaning="points", numbers=(amount_of(run[0]).points,)
            )
        ]
    run = _without_false_terms(run)
    unknown = strays(run)
    if isinstance(use, Charged):
        idle = (Role.FRACTION, Role.LATER, Role.TURN, Role.NOT, Role.PREPARE)
        run = [token for token in run if not token.has(*idle)]
        unknown = strays(run)
    if unknown and _is_their_own_term(piece, run, unknown):
        _add_own_term(use, piece, run)
        return
    if unknown:
        run = _understood(use, piece, run, unknown)
    if not use.amounts and any(map(is_amount, run)):
        use.unsure += (token for token in run if token.has(Role.AIDS))
        use.vague |= sum(token.is_unknown for token in use.tokens) > _FURTHEST_DAMAGE
    use.marked |= any(is_amount(token) and _is_marked(piece, token) for token in run)
    use.marked |= piece.has(*_HELPS) and bool(use.amounts or piece.has_amount)
    is_called_one = any(token.text.lower().startswith("effect") for token in run)
    cue = Role.EFFECT if piece.after(Role.PLUS, Role.AND) or is_called_one else None
    use.describe(Detail(tuple(run), piece.field or cue, piece.opener))


def adds_to(use: Used, piece: Piece) -> bool:
    """As in "10%, plus 5% from his Booster"."""
    plus = piece.opener is not None and piece.opener.text.lower() == "plus"
    return plus and bool(use.amounts) and is_amount(piece.tokens[0]) and not piece.has(*_HELPS)


def _is_marked(piece: Piece, amount: Token) -> bool:
    # With no case to go by, "FEELING GREAT BROTHER" is much like "ZAP HIGH PLASMA".
    runs_on = not piece.cased and piece.tokens[-1].is_unknown
    terse_level = amount.has(Role.LEVEL) and not (piece.place.prose or runs_on)
    return amount in piece.marked or terse_level or piece.field is Role.DAMAGE


def _is_a_gloss(use: Used, piece: Piece) -> bool:
    """What follows an effect in round brackets only says what the effect does."""
    last = use.tokens[-1] if use.tokens and use.amounts else None
    if not (last and last.has(Role.EFFECT)) or last.has(Role.COOLDOWN, Role.CHARGE):
        return False
    if not piece.after(Role.OPEN) or piece.after(Role.SQUARE) or piece.hedges:
        return False
    others = {token.meaning for token in piece.marked if token.has(Role.EFFECT)}
    explains = piece.has(Role.TURN, Role.EACH) or (strays(piece.tokens) and not piece.has_amount)
    return bool(explains) and others <= {last.meaning, "True Damage"}


def _is_their_own_term(piece: Piece, run: Run, unknown: Run) -> bool:
    """A few capitalised words in a list of terms are an effect or a trait of their own."""
    if len(run) < len(piece.tokens) or len(run) > _LONGEST_EFFECT or signals(run):
        return False
    listed = not piece.place.prose and not piece.after(Role.STOP) and not piece.before(Role.COLON)
    titled = piece.after(Role.SQUARE) or (piece.cased and all(map(is_capital, unknown)))
    plain = all(token.has(Role.WORD) for token in unknown) and not piece.has(Role.READER, Role.CARD)
    return listed and titled and plain


def _add_own_term(use: Used, piece: Piece, run: Run) -> None:
    said = piece.said([token for token in run if is_capital(token) or not is_small(token)])
    if piece.field is Role.TRAIT:
        use.description.traits.append(said)
    elif piece.field in (None, Role.EFFECT):
        use.description.effects.append(said)


def _understood(use: Used, piece: Piece, run: Run, unknown: Run) -> Run:
    """Of a phrase with unknown words, only what could be nothing else."""
    found, use.loose = signals(run), True
    hedges = [token for token in run if token in piece.retractions]
    if not found:
        use.unsure += () if piece.has(*_OF_ITS_ANSWER, Role.COOLDOWN) else hedges
        helps = piece.has(Role.SELF) or not (piece.place.prose or use.amounts)
        kinds = (*_KEPT_FROM_PROSE, *_HELPS) if helps else _KEPT_FROM_PROSE
        return [token for token in run if token.has(*kinds)]
    use.unsure += (*hedges, *(t for t in run if t.has(Role.NOT, Role.MINUS, Role.DECIMAL)))
    use.unsure += (token for token in unknown if token in found)
    if not piece.place.prose and piece.tokens[-1].is_unknown and any(map(is_amount, run[-2:])):
        use.unsure.append(run[-1])  # It stands where an effect would: "Needle 3 tox".
    use.unsure += (  # "30% of a shoelace"
        after
        for figure, of, after in zip(run, run[1:], run[2:], strict=False)
        if figure.has(Role.PERCENT) and of.has(Role.OF) and after.has(Role.ARTICLE)
    )
    vague = [token for token in found if token not in piece.marked and not token.numbers]
    terse = not piece.place.prose
    vague = [token for token in vague if not terse or (token.has(Role.LEVEL) and use.amounts)]
    use.unsure += (token for token in vague if token.has(Role.EFFECT) or terse)
    dropped = [*unknown, *vague]
    if not piece.has_amount:
        dropped += (token for token in run if token.has(*_HELPS))
    return [token for token in run if token not in dropped]


def _without_false_terms(run: Run) -> Run:
    """As in "no Bleed", "instead of 5%", "pulls you into melee" and "blows it away"."""
    denied = [
        each
        for before, token in pairwise(run)
        if (before.has(Role.NOT) and token.has(Role.EFFECT))
        or (before.has(Role.FORMERLY) and is_amount(token))
        or (before.has(Role.TO) and token.has(Role.MELEE))
        or (before.has(Role.EFFECT) and before.text.islower() and token.text == "it")
        for each in (before, token)
    ]
    source = next((at for at, token in enumerate(run) if token.has(Role.FROM)), len(run))
    denied += (
        token  # "+2 from Home Ground"
        for before, token in pairwise(run[source:])
        if token.has(Role.EFFECT) and before.is_unknown and is_capital(before)
    )
    return [token for token in run if token not in denied]
