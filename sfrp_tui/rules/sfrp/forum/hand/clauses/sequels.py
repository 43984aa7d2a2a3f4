"""Whether a phrase says more of the attack before it, or starts another."""

from sfrp_tui.core import limits
from sfrp_tui.rules.sfrp.forum.hand.claims import Charged, Used
from sfrp_tui.rules.sfrp.forum.hand.clauses import names
from sfrp_tui.rules.sfrp.forum.hand.clauses.details import adds_to, describe
from sfrp_tui.rules.sfrp.forum.hand.clauses.draft import Draft
from sfrp_tui.rules.sfrp.forum.hand.clauses.pieces import SETS_OFF, Piece
from sfrp_tui.rules.sfrp.notation.grammar.amounts import is_amount
from sfrp_tui.rules.sfrp.notation.grammar.description import strays
from sfrp_tui.rules.sfrp.notation.grammar.naming import Named
from sfrp_tui.rules.sfrp.notation.grammar.phrases import is_capital
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role

_HELPS = (Role.HEAL, Role.GUARD)


def go_on(draft: Draft, piece: Piece) -> bool:
    """Reads a phrase that says more of the attack before it."""
    use = draft.open(Used)
    if use is None or len(use.tokens) > limits.LIST_LENGTH:
        return False
    found = names.name_in(piece)
    if not use.name and _gives_the_name(draft, use, piece, found):
        use.name, use.name_tokens = piece.said(found.name), [*found.name]
        describe(use, piece, (*found.lead, *found.rest))
    elif piece.field or _is_about(draft, use, piece, found):
        describe(use, piece, piece.tokens)
    else:
        return False
    draft.extend(use, piece)
    return True


def _gives_the_name(draft: Draft, use: Used, piece: Piece, found: Named) -> bool:
    """As in "Action Charge: Beacon", or "3% and Poison from Tetanus Shot"."""
    if piece.field or not found.name or not draft.in_sentence(Used, piece):
        return False
    if isinstance(use, Charged):
        listed = piece.after(Role.PAUSE, *SETS_OFF) and not piece.has(Role.FRACTION, Role.LATER)
        plain = not (
            found.has_verb or piece.has_amount or piece.place.prose or piece.has(Role.NONE)
        )
        return listed and plain and not (strays(found.lead) or piece.has(Role.READER))
    return names.is_title(piece, found.name) and bool(strays(found.name))


def _is_about(draft: Draft, use: Used, piece: Piece, found: Named) -> bool:
    if not draft.in_sentence(Used, piece):
        return _goes_on_later(draft, use, piece, found)
    if adds_to(use, piece):
        return True
    if piece.depth:  # But "[Jab] Low [Hook] High" is two.
        titled = piece.after(Role.SQUARE) and use.described and strays(piece.tokens)
        return not (titled and names.is_described_next(piece))
    if _is_another_support(use, piece):
        return False
    if isinstance(use, Charged) and not use.name:
        return not (piece.has_amount or found.name) or piece.has(Role.FRACTION, Role.NONE)
    return not _names_another(use, piece, found)


def _goes_on_later(draft: Draft, use: Used, piece: Piece, found: Named) -> bool:
    """In a later sentence or line it must only describe, or open with "it" or "the latter"."""
    first, same_line = piece.tokens[0], draft.in_item(Used, piece) is not None
    if isinstance(use, Charged) and not (same_line or use.name):
        return False
    if use.described and (_is_another_support(use, piece) or _is_an_all_known_name(piece, found)):
        return False
    refers_back = first.has(Role.IT) or any(each.numbers == (-1,) for each in piece.tokens[:2])
    if same_line and refers_back and not names.titles_in(piece):
        return use.described or use.has_verb or use.titled
    if same_line and use.titled and not use.described and first.has(Role.HITS, Role.NUMBER):
        return not strays(piece.tokens)  # "It is the Flying Chair! 15 damage!"
    if same_line and use.described and piece.only(Role.CHARGE, Role.COOLING, Role.MARK, Role.SLOT):
        return True
    only_a_name = len(use.tokens) == len(use.name_tokens)
    if use.place.prose and not (use.described or use.has_verb or (only_a_name and same_line)):
        return False
    if only_a_name and piece.has(Role.CARD) and not (piece.signals or same_line or found.has_verb):
        return True  # "Standard-Class Battle Card", under its name.
    if not same_line and piece.after(Role.SQUARE) and not use.described:
        return not piece.first or not strays(piece.tokens)
    if strays(piece.tokens) or piece.has(Role.POSTER, Role.PANEL_WORD) or found.has_verb:
        return False
    if use.amounts and piece.has_amount:
        more = piece.has(Role.DAMAGE, Role.HITS, Role.ARROW) and not piece.has(Role.TOTAL)
        return more and not found.name
    elsewhere = piece.place.heading is not use.place.heading and not use.place.slots
    return not elsewhere and (bool(piece.signals) or not piece.place.prose)


def _is_another_support(use: Used, piece: Piece) -> bool:
    """As in "fires Jab for 3% and heals 5%"."""
    leads = bool(piece.words) and piece.words[0].has(*_HELPS, Role.USE) and piece.has(*_HELPS)
    parted = piece.after(Role.AND, Role.STOP) or piece.first or piece.has(Role.USE)
    return leads and parted and (use.described or (piece.has(Role.USE) and piece.has(Role.GUARD)))


def _is_an_all_known_name(piece: Piece, found: Named) -> bool:
    """As in "Fire Shot: Low", where every word could also describe the attack before."""
    set_off = names.is_described_next(piece) and not piece.has_amount and piece.before(*SETS_OFF)
    one_term = len(piece.words) == 1 and piece.has(Role.EFFECT, Role.DAMAGE, Role.READER, Role.HP)
    return bool(found.name) and is_capital(found.name[0]) and set_off and not one_term


def _names_another(use: Used, piece: Piece, found: Named) -> bool:
    if is_amount(piece.tokens[0]) and not use.described:
        return False
    own = [token for token in strays(piece.tokens) if token in found.name]
    titled = names.is_title(piece, found.name)
    described = piece.has_amount or names.is_described_next(piece)
    if not own:
        led = titled and found.has_verb and piece.after(Role.AND)
        return led or (use.described and _is_an_all_known_name(piece, found))
    if not (titled or found.name[0].has(Role.BASIC)):
        # With no capitals to go by, it takes a verb or a damage of its own.
        cased = any(map(is_capital, use.name_tokens)) and piece.cased and use.has_verb
        led = found.has_verb or any(token.has(Role.WITH) for token in found.lead)
        fresh = use.described or not (use.has_verb or use.place.listed or use.name.istitle())
        return described and not cased and (fresh or (led and piece.after(Role.AND)))
    if found.has_verb or piece.after(Role.AND) or any(t.has(Role.WITH) for t in found.lead):
        return True
    if use.described:
        source = any(token.has(Role.FROM) for token in found.lead) and not is_amount(
            piece.tokens[0]
        )
        return described and not source
    if use.has_verb:  # 'uses "Three Strikes", an Attack Chain of Low damage'
        return not found.lead and not piece.after(*SETS_OFF) and described
    return True
