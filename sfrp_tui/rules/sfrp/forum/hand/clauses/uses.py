"""The phrase that names an attack or a support."""

from itertools import islice, takewhile

from attrs import evolve

from sfrp_tui.rules.sfrp.forum.hand.claims import Answered, Detail, Label, Used
from sfrp_tui.rules.sfrp.forum.hand.clauses import names
from sfrp_tui.rules.sfrp.forum.hand.clauses.details import describe
from sfrp_tui.rules.sfrp.forum.hand.clauses.draft import Draft
from sfrp_tui.rules.sfrp.forum.hand.clauses.pieces import SETS_OFF, Piece
from sfrp_tui.rules.sfrp.notation.grammar.amounts import is_amount
from sfrp_tui.rules.sfrp.notation.grammar.description import is_small, strays
from sfrp_tui.rules.sfrp.notation.grammar.naming import Named
from sfrp_tui.rules.sfrp.notation.grammar.phrases import is_capital
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token, holds

_HELPS = (Role.HEAL, Role.GUARD)
_ABOUT_A_USE = (Role.CARD, Role.GRADE, Role.ORDINAL, Role.SPELLED, Role.SLOT, Role.READER)
_RECENT = 10  # Clauses.


def begin(draft: Draft, piece: Piece) -> bool:
    suffers = piece.has(Role.SUFFER) and piece.has_amount and not piece.has(Role.READER, Role.SLOT)
    if _is_of_an_answer(draft, piece) or (
        suffers and not piece.has(Role.USE, Role.FROM, Role.WITH)
    ):
        return False
    found = names.name_in(piece)
    name, rest = piece.said(found.name), found.rest
    if kind := _support_in(piece, found):
        name, rest, found = kind, piece.tokens, Named((), (), piece.tokens)
    elif not _is_a_name(piece, found):
        name, rest, found = "", piece.tokens, Named((), (), piece.tokens)
        if not any(map(_is_a_figure, piece.signals)):
            return False
    after_a_verb = _follows_a_verb(draft, piece)
    use = Used(
        piece.place, name, name_tokens=[*found.name], titled=names.is_title(piece, found.name)
    )
    capitals = names.writer_uses_capitals(piece) or _has_used_a_title(draft, piece)
    use.vague = capitals and name.islower() and not holds(found.name, Role.BASIC)
    use.vague |= not piece.cased and holds(found.name, Role.IT, Role.SUBJECT)
    use.vague |= _is_a_remark(draft, piece, use)
    use.has_verb = after_a_verb or _has_a_verb(piece, found.lead)
    use.unsure += (token for token in found.lead if _takes_it_back(piece, token, found))
    use.unsure += [piece.closer] if piece.closer and piece.closer.text == "?" else []
    kept = (Role.CARD, Role.GRADE, Role.FREE, Role.CHARGE)
    use.describe(Detail(tuple(token for token in found.lead if token.has(*kept))))
    describe(use, evolve(piece, opener=None), rest)
    draft.add(use, piece)
    return True


def _is_a_remark(draft: Draft, piece: Piece, use: Used) -> bool:
    """As in "hit by Splash, whatever, 5%", where the figure may be the answer's."""
    answer, following = draft.in_sentence(Answered, piece), piece.following
    if answer is None or following is None or use.titled or piece.after(Role.AND):
        return False
    mine = {(draft.setting.awaited[at].raw,) for at in answer.attacks}
    return len(piece.tokens) == len(following.tokens) == 1 and following.tokens[0].numbers in mine


def _has_used_a_title(draft: Draft, piece: Piece) -> bool:
    """Earlier in the same line."""
    own = takewhile(lambda claim: claim.place.line == piece.place.line, reversed(draft.claims))
    uses = (each.means if isinstance(each, Answered) else each for each in islice(own, _RECENT))
    return any(isinstance(each, Used) and each.name[:1].isupper() for each in uses)


def _is_of_an_answer(draft: Draft, piece: Piece) -> bool:
    """As in "Splash: ouch (-5)", or "Overruled." under a quote of the attack."""
    if answer := draft.in_sentence(Answered, piece):
        bracketed = piece.depth and not piece.after(Role.SQUARE)
        return bool(bracketed or (not answer.ways and piece.after(*SETS_OFF)))
    answer = draft.open(Answered)
    quoted = answer is not None and not answer.spans
    return quoted and not (piece.signals or piece.has(Role.USE) or names.is_described_next(piece))


def _has_a_verb(piece: Piece, lead: Run) -> bool:
    """Just before the name: "fires his Cannon", or "hits you with Cannon"."""
    words = [token for token in lead if not is_small(token) and not token.has(*_ABOUT_A_USE)]
    aimed = holds(lead[-2:], Role.WITH) and names.is_at_the_reader(lead)
    return holds(words[-1:], Role.USE) or aimed


def _is_a_figure(token: Token) -> bool:
    return is_amount(token) or token.has(Role.BONUS)


def _follows_a_verb(draft: Draft, piece: Piece) -> bool:
    """As in "Uses: Nova", or "follows up with Nova"."""
    if piece.opener and piece.opener.text.lower().startswith("follow"):
        return True
    last = draft.claims[-1] if draft.claims else None
    return isinstance(last, Label) and last.place.item == piece.place.item and last.has(Role.USE)


def _support_in(piece: Piece, found: Named) -> str:
    """A heal or a defense with no name but its kind, as in "puts up a barrier (10 HP)"."""
    kinds = [token for token in piece.tokens if token.has(*_HELPS)]
    if not kinds or not (piece.has_amount or names.is_described_next(piece) or piece.only(*_HELPS)):
        return ""
    if (
        len(found.name) == len(piece.tokens)
        and piece.before(*SETS_OFF)
        and _is_a_plain_title(piece)
    ):
        return ""
    theirs = any(token not in kinds for token in strays(found.name))
    subject = piece.place.prose and not any(map(piece.is_titled, found.name))
    longer = kinds[0] in found.name and len(found.name) > 1 and not piece.place.prose
    return "" if (theirs and not subject) or longer else kinds[0].meaning or "Heal"


def _is_a_plain_title(piece: Piece) -> bool:
    """As in "Mend: heals 7%", where "Healing" or "Heals" would only be a label."""
    return is_capital(piece.tokens[0]) and not piece.tokens[-1].text.endswith(("ing", "s"))


def _is_a_name(piece: Piece, found: Named) -> bool:
    """In prose, words without capitals are a name only just before a damage."""
    if all(
        is_small(t) or t.has(Role.NOT, Role.NONE, Role.MINUS, Role.LEVEL_WORD) for t in found.name
    ):
        return False
    if len(piece.said(found.name)) == 1 or found.name[0].has(Role.NONE):
        return False
    if holds(found.lead, Role.IS) and not is_capital(found.name[0]):  # "It is strong"
        return False
    if all(token.has(Role.EFFECT) for token in found.name) and (found.lead or not piece.first):
        is_used = found.has_verb or names.is_described_next(piece)
        return is_used and is_capital(found.name[0])  # "It is Avoided Separately"
    if names.is_title(piece, found.name):
        return True
    if not piece.place.prose:
        described = piece.has_amount or names.is_described_next(piece)
        return described or piece.first or found.has_verb or not piece.line.endswith(".")
    led = found.has_verb or any(token.has(Role.WITH) for token in found.lead)
    if names.writer_uses_capitals(piece) and not (led or is_capital(found.name[0])):
        return False
    following = piece.following.marked if piece.following and names.is_described_next(piece) else []
    return any(map(is_amount, (*piece.marked, *following)))


def _takes_it_back(piece: Piece, token: Token, found: Named) -> bool:
    """Whether a word before the name denies the attack, or makes it the reader's."""
    owns = (
        token is found.lead[-1] and token.has(Role.READER) and not names.is_at_the_reader([token])
    )
    subject = token is found.lead[0] and token.has(Role.READER) and found.has_verb
    suffered = token.has(Role.TAKE) and found.lead[-1].has(Role.FROM)  # "Hit by Zap"
    return token in piece.hedges or token.has(Role.NOT, Role.NEITHER) or owns or subject or suffered
