"""The rules reference: entries that a system explains, and searching them."""

from collections.abc import Sequence

from sfrp_tui.core.command.names import matching
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold


@frozen
class Term:
    name: str
    kind: str  # The heading that it stands under, such as "Status".
    text: str  # What the game's own rules say, in our words.
    ruling: str = ""  # What we decided where they are silent.
    spelling: str = ""  # How it is written on a sheet.
    aliases: tuple[str, ...] = ()


def look_up(terms: Sequence[Term], query: str) -> list[Term]:
    """The terms with that name, or failing that, those that mention it."""
    query = query.strip().strip("[]")
    names = set(matching(query, {name for term in terms for name in _names(term)}))
    return [term for term in terms if names.intersection(_names(term))] or _mentioning(terms, query)


def search(terms: Sequence[Term], query: str) -> list[Term]:
    """Every term that bears on the query, the named ones first."""
    return [*dict.fromkeys([*look_up(terms, query), *_mentioning(terms, query)])]


def _names(term: Term) -> tuple[str, ...]:
    return (term.name, f"{term.name} {term.kind}", *term.aliases)


def _mentioning(terms: Sequence[Term], query: str) -> list[Term]:
    words = fold(query).split()
    texts = ((t, f"{t.name} {t.kind} {t.text} {t.ruling}".casefold()) for t in terms)
    return [term for term, text in texts if all(word in text for word in words)]
