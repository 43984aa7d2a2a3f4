"""An opponent's attacks as their dossier holds them: without what was only so in one turn."""

from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve

from sfrp_tui.core.command.names import new_name
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import fold, shortened
from sfrp_tui.core.view.dossier import Dossier, Kind, Memo
from sfrp_tui.rules.sfrp.guests.volleys import UNNAMED, completed
from sfrp_tui.rules.sfrp.model.strike import CHARGED, GIGA
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.vocabulary import Vocabulary
from sfrp_tui.rules.sfrp.notation.incoming import read_incoming, written

_ANY_NAME = "Attack"


def known_attacks(dossier: Dossier) -> dict[str, Entry]:
    """By folded name."""
    return {fold(memo.about): _entry_of(memo) for memo in dossier.of(Kind.ATTACK)}


def memos_of(entry: Entry) -> Iterator[Memo]:
    """A counter gives none, nor does a charged Basic Attack: their damage is that of one turn."""
    if entry.kind or entry.name in ("", UNNAMED):
        return
    if CHARGED in entry.marks and _is_basic(entry.name):
        return
    with suppress(Unreadable):
        yield checked(_memo(entry))


def checked(memo: Memo) -> Memo:
    """In its usual spelling. Raises Unreadable for an attack that is not wholly understood."""
    return _memo(_entry_of(memo)) if memo.kind is Kind.ATTACK else memo


def _memo(entry: Entry) -> Memo:
    entry = completed(entry)
    lasting = Entry(
        _ANY_NAME,
        entry.printed or entry.damage,
        range=entry.range,
        traits=entry.traits,
        effects=entry.effects,
        marks=entry.marks & {GIGA},
    )
    return Memo(Kind.ATTACK, entry.name, written(lasting).partition(": ")[2])


def _entry_of(memo: Memo) -> Entry:
    entry = read_incoming(f"{_ANY_NAME}: {memo.means}")
    if entry.passed_over or entry.name != _ANY_NAME:
        unread = entry.passed_over[0] if entry.passed_over else memo.means
        raise Unreadable(
            f'"{shortened(unread)}" is not understood. Write it like this: High Fire [Burn]'
        )
    return evolve(entry, name=new_name(memo.about, "attack"))


def _is_basic(name: str) -> bool:
    return any(token.has(Role.BASIC) for token in Vocabulary(()).tokens(name))
