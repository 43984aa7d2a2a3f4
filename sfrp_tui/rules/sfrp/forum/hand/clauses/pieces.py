"""A line as phrases, each with its place in the post, and which of their words might count."""

import re
from collections.abc import Iterator
from functools import cached_property

from attrs import asdict, evolve

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.pasted import Span
from sfrp_tui.rules.sfrp.forum.hand.claims import Heading, Place
from sfrp_tui.rules.sfrp.forum.hand.page.numbering import Item, items_of
from sfrp_tui.rules.sfrp.notation.grammar.amounts import is_amount
from sfrp_tui.rules.sfrp.notation.grammar.description import is_small
from sfrp_tui.rules.sfrp.notation.grammar.phrases import Phrase, is_capital, phrases_of
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.terms import terms_in
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token, holds
from sfrp_tui.rules.sfrp.notation.grammar.vocabulary import Vocabulary

SETS_OFF = (Role.COLON, Role.DASH, Role.OPEN, Role.ARROW)

_ASIDE = re.compile(
    r"\(\(.*?(?:\)\)+|$) | \[\[.*?(?:\]\]+|$) | [(\[{]\ ?ooc\b.*?(?:[)\]}]\ ?$|$)",
    re.IGNORECASE | re.VERBOSE,
)
_SPEECH = r'"[^"]{0,600}?(?:[.,!?-]"|" (?=\w+ (?:said|says)))'
_FLAVOUR = r"(?:^|(?<=\] ))\[[^\[\]\d]{12,600}[.!?]\]"
_STORY = re.compile(f"{_SPEECH}|{_FLAVOUR}")
_WRAPPED = re.compile(r"\W?\(((?:[^()]|\([^()]*\))*+)\)")  # A whole line in brackets.
_SHORT = 7  # Words in a phrase.
_PROSE = 4  # Unknown words that make a line a sentence, even with no full stop.
_LONGEST_TITLE = 3  # Words. In a list, so few in quotes may be an attack's name.


@frozen(eq=False)
class Piece(Phrase):
    place: Place
    line: str
    following: "Piece | None" = None  # In the same item.
    first: bool = False  # Of its item.
    field: Role | None = None  # The label that it stands under in an attack's entry.

    def said(self, run: Run) -> str:
        return self.line[run[0].start : run[-1].end] if run else ""

    def only(self, *roles: Role) -> bool:
        return all(is_small(token) or token.has(*roles) for token in self.tokens)

    @property
    def cased(self) -> bool:
        """Whether capitals can tell a name from other words."""
        return not self.line.isupper()

    def is_titled(self, token: Token) -> bool:
        """Whether it has a capital that the start of a sentence does not explain."""
        opens = token is self.tokens[0] and (self.opener is None or self.after(Role.STOP))
        return self.cased and is_capital(token) and not opens

    @property
    def hedges(self) -> list[Token]:
        """Its words that say that it may not be so."""
        return [
            token
            for token in self.tokens
            if token.has(Role.HEDGE, Role.TRY, Role.LATER, Role.EARLIER)
            and not token.has(Role.LOSE, Role.PARRY)
            and not self.is_titled(token)
            and token.text != "Instead"  # It opens what was done, after what was not.
        ]

    @property
    def retractions(self) -> list[Token]:
        """A "might" after the last figure or effect is only a remark on it."""
        last = max((token.start for token in signals(self.tokens)), default=-1)
        return [each for each in self.hedges if each.start < last or not each.has(Role.MODAL)]

    @cached_property
    def marked(self) -> list[Token]:
        """The figures, levels and effects that not even a story would use by chance."""
        found = signals(self.tokens)
        return [t for at, t in enumerate(self.tokens) if t in found and self._is_marked(at)]

    @property
    def signals(self) -> list[Token]:
        return self.marked if self.place.prose else signals(self.tokens)

    def _is_marked(self, at: int) -> bool:
        token, before, after = self.tokens[at], self.tokens[:at][-2:], self.tokens[at + 1 :][:2]
        if token.has(Role.PERCENT, Role.BONUS, Role.HITS, Role.SQUARE) or self.is_titled(token):
            return True
        if not is_amount(token):
            cued = any(each.has(Role.INFLICT, Role.WITH) for each in before[-1:])
            return token.has(Role.EFFECT) and (cued or bool(token.numbers) or self.words == [token])
        if any(each.has(Role.DAMAGE, Role.HP) for each in (*before, *after)):
            return True
        ends = not any(each.is_unknown or each.has(Role.TURN) for each in after[:1])
        # One who writes in lower case has nothing else to mark "pebble shot 5" with.
        terse = self.line.islower() and len(self.tokens) < _SHORT and not token.has(Role.LEVEL)
        named = terse and before and not is_small(before[-1]) and not self.has(Role.SUBJECT)
        return ends and bool(self.depth or holds(before[-1:], Role.FOR) or named)


def signals(run: Run) -> list[Token]:
    """What might count: a figure, a damage name or an effect."""
    counts_attacks = {at - 1 for at, token in enumerate(run) if token.text.lower() == "attacks"}
    return [t for at, t in enumerate(run) if _is_signal(t) and at not in counts_attacks]


def _is_signal(token: Token) -> bool:
    if token.has(Role.LEVEL, Role.EFFECT, Role.PERCENT, Role.DECIMAL):
        return True
    idle = token.has(Role.SPELLED, Role.ORDINAL, Role.IDLE, Role.COST, Role.SLOT)
    return bool(token.numbers) and not idle


class Cutter:
    """Cuts one line after another, and keeps count of items and sentences."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.place = Place()

    def gap(self) -> None:
        self.place = evolve(self.place, paragraph=self.place.paragraph + 1)

    def cut(self, number: int, line: str) -> Iterator[Piece | Span]:
        """A bare span is speech or flavour, which is story whatever is in it."""
        for start, end, heading in self._asides_apart(line):
            for item in items_of(line[start:end]):
                self.place = evolve(self.place, line=number, heading=heading)
                yield from self._item(
                    line, evolve(item, start=item.start + start, end=item.end + start)
                )

    def _item(self, line: str, item: Item) -> Iterator[Piece | Span]:
        text = line[item.start : item.end]
        if wrapped := _WRAPPED.fullmatch(text):
            text = (" " * wrapped.start(1) + wrapped[1]).ljust(len(text))
        for story in _STORY.finditer(text):
            if not item.listed or len(story[0].split()) > _LONGEST_TITLE:
                start, end = story.span()
                yield Span(self.place.line, item.start + start, item.start + end)
                mark = "," if story[0].startswith("[") else "."
                text = text[:start] + mark.rjust(end - start) + text[end:]
        terms = [
            evolve(term, start=term.start + item.start, end=term.end + item.start)
            for term in terms_in(text, self.vocabulary)
        ]
        phrases = [*phrases_of(terms)]
        place = evolve(
            self.place,
            item=self.place.item + 1,
            slots=item.slots,
            listed=item.listed,
            prose=_is_prose(line, terms, numbered=bool(item.slots)),
        )
        pieces: list[Piece] = []
        for phrase in reversed(phrases):
            own = evolve(place, sentence=place.sentence + 1 + phrase.sentence)
            following, first = pieces[-1] if pieces else None, phrase is phrases[0]
            parts = asdict(phrase, recurse=False)
            pieces.append(Piece(**parts, place=own, line=line, following=following, first=first))
        self.place = pieces[0].place if pieces else place
        yield from reversed(pieces)

    def _asides_apart(self, line: str) -> Iterator[tuple[int, int, Heading]]:
        start = 0
        for aside in _ASIDE.finditer(line):
            inside = aside[0].strip("()[]{} ")
            # Double brackets also hold the figures of what a line tells: ((3 dmg, poison)).
            if aside.start() and not any(t.is_unknown for t in self.vocabulary.tokens(inside)):
                continue
            at = line.index(inside, aside.start())
            yield start, aside.start(), Heading.NONE
            yield at, at + len(inside), Heading.ASIDE
            start = aside.end()
        yield start, len(line), Heading.NONE


def _is_prose(line: str, terms: Run, *, numbered: bool) -> bool:
    unknown = sum(t.is_unknown and (line.isupper() or not is_capital(t)) for t in terms)
    ends_in_a_stop = line.endswith((".", "!", "?", '"')) and not numbered
    return unknown >= _PROSE + numbered or (unknown > 0 and ends_in_a_stop)
