"""Finding the name of an attack in a phrase that may be a whole sentence of story."""

from itertools import groupby

from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.forum.hand.clauses.pieces import SETS_OFF, Piece
from sfrp_tui.rules.sfrp.notation.grammar.amounts import is_amount
from sfrp_tui.rules.sfrp.notation.grammar.naming import Named, named
from sfrp_tui.rules.sfrp.notation.grammar.phrases import is_capital
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token

_TERSE = 6  # Words in a phrase.
_AFTER_A_NAME = (Role.FOR, Role.AT, Role.WITH, Role.CARD, Role.MULTIPLE, Role.HITS, Role.COOLING)
_PEOPLE = (Role.POSTER, Role.READER, Role.OTHER, Role.SUBJECT)


def name_in(piece: Piece, run: Run | None = None) -> Named:
    """Of several, it is the last before the damage: "Pip bonks you with Tail Whap for 7%"."""
    run = piece.tokens if run is None else run
    if len(run) == 1 and run[0].has(Role.USE) and is_capital(run[0]) and is_described_next(piece):
        return Named((), run, ())  # "Swing: High"
    end = next(
        (at for at, t in enumerate(run) if is_amount(t) and not t.has(Role.SPELLED)), len(run)
    )
    titles = [title for title in titles_in(piece) if title[0] in run[:end]]
    start = run.index(titles[-1][0]) if titles else _after_with(run[:end])
    found = named(run[start:], amount_follows=is_described_next(piece))
    if titles and found.name and len(found.name) > len(titles[-1]):
        found = _cut_at_lower_case(found)
    lead = (*run[:start], *found.lead)
    figures = [token for token in lead if token in piece.signals]  # "5% from Scrap Spit"
    return Named(
        [each for each in lead if each not in figures], found.name, (*figures, *found.rest)
    )


def titles_in(piece: Piece) -> list[Run]:
    """The runs of capitalised words that are not all the game's own."""
    run = piece.tokens if piece.cased else ()
    runs = groupby(
        range(len(run)), key=lambda at: _is_in_a_title(run, at, terse=not piece.place.prose)
    )
    titles = [[run[at] for at in places] for titled, places in runs if titled]
    return [title for title in titles if any(map(_is_theirs, title))]


def _is_theirs(token: Token) -> bool:
    return token.is_unknown or token.has(Role.BASIC)


def _is_in_a_title(run: Run, at: int, *, terse: bool) -> bool:
    if run[at].text in ("of", "the", "and", "&", "o"):  # "Murder of Crows"
        before = [each for each in run[:at] if each.text not in ("of", "the")][-1:]
        after = [each for each in run[at + 1 :] if each.text != "the"][:1]
        joins = run[at].text != "the" or run[at - 1].text == "of" or terse
        return joins and len(before + after) == 2 and all(map(is_capital, before + after))
    return is_capital(run[at]) and not run[at].has(*_PEOPLE)


def _after_with(run: Run) -> int:
    """Where a name starts that has no capitals to tell it by: "hits you with flying chair"."""
    withs = [at + 1 for at, token in enumerate(run) if token.has(Role.WITH)]
    return next((at for at in reversed(withs) if any(map(_is_theirs, run[at:]))), 0)


def _cut_at_lower_case(found: Named) -> Named:
    last = max((at for at, t in enumerate(found.name) if not t.text.islower()), default=0)
    return Named(found.lead, found.name[: last + 1], (*found.name[last + 1 :], *found.rest))


def is_described_next(piece: Piece) -> bool:
    """Whether a damage, a heal or a defense comes next in its sentence, or after a shout."""
    following = piece.following
    if following is None or any(title[0] is following.tokens[0] for title in titles_in(following)):
        return False
    if following.tokens[0].is_unknown and not piece.before(*SETS_OFF):  # It has its own name.
        return False
    shouted = piece.closer is not None and piece.closer.text == "!"
    describes = following.has_amount or following.has(Role.HEAL, Role.GUARD)
    return describes and (shouted or following.sentence == piece.sentence)


def is_title(piece: Piece, name: Run) -> bool:
    """Whether capitals show it to be a name. One that opens a sentence shows nothing."""
    if not (name and piece.cased and is_capital(name[0])):
        return False
    after = piece.tokens[piece.tokens.index(name[-1]) + 1 :]
    goes_on = bool(after) and not (is_amount(after[0]) or after[0].has(*_AFTER_A_NAME))
    return any(map(piece.is_titled, name)) or not goes_on


def writer_uses_capitals(piece: Piece) -> bool:
    """Whether a name in this line of prose would have had them."""
    first = next(filter(str.isalpha, piece.line), "")
    return piece.cased and first.isupper() and (piece.place.prose or len(piece.tokens) > _TERSE)


def is_at_the_reader(run: Run) -> bool:
    """ "You" and "Marlow" are targets. "Your" and "Marlow's" mostly own an attack."""
    return any(
        token.has(Role.READER) and not (token.has(Role.ARTICLE) or token.text.endswith("'s"))
        for token in run
    )


def key(name: str) -> str:
    """The same for every way to write one name."""
    return fold(name).removeprefix("the ").removesuffix(" card").removesuffix("'s")


def is_part(one: str, other: str) -> bool:
    """As "Siphon" is of "Siphon Bolt"."""
    short, long = sorted((key(one), key(other)), key=len)
    return bool(short) and f" {short} " in f" {long} "
