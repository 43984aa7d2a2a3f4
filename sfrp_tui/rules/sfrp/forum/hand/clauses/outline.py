"""Following a post's headings and numbering, which say what kind of clause comes next."""

import re

from attrs import evolve

from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.forum.hand.claims import Answered, Claim, Heading, Label, Used
from sfrp_tui.rules.sfrp.forum.hand.clauses.cells import cells_of
from sfrp_tui.rules.sfrp.forum.hand.clauses.draft import Draft
from sfrp_tui.rules.sfrp.forum.hand.clauses.pieces import SETS_OFF, Piece
from sfrp_tui.rules.sfrp.forum.hand.page.headings import field_of, heading_of
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Token, holds

# These go on past a gap between paragraphs.
_LASTING = (Heading.SUMMARY, Heading.RESPONSE, Heading.ACTIONS, Heading.RECAP, Heading.REFERENCE)
_ASIDES = (Heading.ASIDE, Heading.EDIT)
# Under these, a numbered line need not be an Action.
_OWN_LISTS = (*_ASIDES, Heading.RECAP, Heading.REFERENCE, Heading.PLAN, Heading.RESPONSE)
_BEFORE_A_SLOT = (Role.POSTER, Role.ARTICLE, Role.FOR, Role.WITH, Role.SUBJECT)
_LONGEST_LABEL = 7  # Words.


class Outline:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.standing = Heading.NONE  # Of the lines after one that is only a label.
        self.standing_line = 0
        self.heading = Heading.NONE  # Of the rest of this line.
        self.line = -1
        self.section = self.last_slot = 0
        self.slots: tuple[int, int] | None = None
        self.field: Role | None = None

    def gap(self) -> None:
        if self.standing not in _LASTING and self.line > self.standing_line:
            self.standing = Heading.NONE

    def placed(self, piece: Piece) -> Piece | None:
        """The phrase under its heading and number, or nothing if it is only one of those."""
        if piece.first:
            self._start_item(piece)
        piece = self._without_slot(piece)
        if not piece.tokens or (self._may_be_a_label(piece) and self._label(piece)):
            return None
        return self._here(piece)

    def _here(self, piece: Piece) -> Piece:
        place = evolve(
            piece.place,
            heading=Heading.ASIDE if piece.place.heading is Heading.ASIDE else self.heading,
            section=self.section,
            slots=self.slots,
            listed=piece.place.listed or bool(self.slots),
            prose=piece.place.prose or (self.heading in _ASIDES and _has_plain_words(piece)),
        )
        return evolve(piece, place=place, field=self.field)

    def _start_item(self, piece: Piece) -> None:
        if piece.place.line != self.line:
            self.line, self.heading = piece.place.line, self.standing
        self.slots = self.field = None
        if piece.place.slots:
            self._number(piece.place.slots)

    def _number(self, slots: tuple[int, int]) -> None:
        self.section += slots[0] <= self.last_slot
        self.heading = self.heading if self.heading in _OWN_LISTS else Heading.ACTIONS
        self.slots, self.last_slot, self.draft.current = slots, slots[1], None

    def _without_slot(self, piece: Piece) -> Piece:
        run = piece.tokens
        at = next((at for at, token in enumerate(run) if not token.has(*_BEFORE_A_SLOT)), 0)
        slot = run[at]
        if (
            not slot.has(Role.SLOT)
            or holds(run[at + 1 : at + 2], Role.OF)
            or self._is_about_my_attack(piece, slot)
        ):
            return piece
        first, last = (slot.number, slot.numbers[-1])
        if last < 0:  # "Last action"
            first = last = self.last_slot + 1
        # "Attack 2" after "Action 3" counts attacks, and not Actions.
        if not (slot.has(Role.ATTACK) and 1 < first <= self.last_slot):
            self._number((first, last))
        self.draft.current = None
        return evolve(piece, tokens=run[at + 1 :], opener=None)

    def _is_about_my_attack(self, piece: Piece, slot: Token) -> bool:
        """As in "Attack 1 hits" or "First attack: dodged"."""
        run = piece.tokens[1:] or (piece.following.tokens if piece.following else ())
        if not (run and slot.has(Role.ATTACK)):
            return False
        cell = next(cells_of((slot, *run), self.draft.setting.awaited))
        return bool(cell.ways) and not (cell.strays or cell.named)

    def _stands_alone(self, piece: Piece) -> bool:
        after_a_label = self.draft.claims and isinstance(self.draft.claims[-1], Label)
        return piece.following is None and (piece.first or bool(after_a_label))

    def _may_be_a_label(self, piece: Piece) -> bool:
        cell = piece.first and piece.closer is not None and piece.closer.text not in ",.!?"
        closes = piece.before(*SETS_OFF) or (cell and piece.before(Role.CLOSE, Role.PAUSE))
        short = len(piece.tokens) <= _LONGEST_LABEL and not piece.has(Role.AWAITED)
        return short and (closes or self._stands_alone(piece))

    def _label(self, piece: Piece) -> bool:
        draft, words = self.draft, _words_of(piece)
        use, answer = draft.open(Used), draft.open(Answered)
        their_own = use is not None and bool(use.amounts) and piece.has(Role.HP)
        if (use or (answer and answer.means)) and not their_own and (field := field_of(words)):
            self.field = field
            if use and piece.has(Role.HP):
                use.description.roles.add(Role.HP)
            return True
        heading = heading_of(words) if words else Heading.NONE
        if heading is None or self._only_describes(piece, heading) or _is_a_verb(piece, heading):
            return False
        if self.heading in _ASIDES and not piece.first and heading is not Heading.SUMMARY:
            heading = self.heading
        turn = next((token.number for token in piece.tokens if _is_a_turn(token)), 0)
        self._enter(heading, alone=self._stands_alone(piece))
        draft.add(Label(piece.place, heading, turn), self._here(piece))
        draft.current = draft.parry if heading is Heading.COUNTER else None
        return True

    def _enter(self, heading: Heading, *, alone: bool) -> None:
        self.section += alone or heading is not Heading.ACTIONS
        self.heading, self.field = heading, None
        if alone:
            self.standing, self.standing_line, self.last_slot = heading, self.line, 0
        elif heading not in (Heading.ACTIONS, Heading.FLAVOUR) and self.standing not in _LASTING:
            self.standing = Heading.NONE

    def _only_describes(self, piece: Piece, heading: Heading) -> bool:
        """In an attack's line "card" is no label, and nor is "Cooldown" in its entry."""
        if piece.following and piece.following.has(Role.HP_TOTAL):
            return False
        if isinstance(self.draft.in_item(Claim, piece), Used | Answered):
            return piece.depth > 0 or not piece.before(Role.COLON) or heading is Heading.COUNTER
        use = self.draft.open(Used)
        in_an_entry = use is not None and use.spans[0].line != use.spans[-1].line
        return in_an_entry and _words_of(piece) in ("status", "status effect", "cooldown", "cd")


def _has_plain_words(piece: Piece) -> bool:
    return piece.cased and sum(t.is_unknown and t.text.islower() for t in piece.tokens) > 1


def _is_a_verb(piece: Piece, heading: Heading) -> bool:
    """As is a lone "charges", and the label of "Attacks taken: Splash"."""
    if piece.following is None:
        return heading is Heading.CHARGES and not piece.before(Role.COLON)
    return piece.tokens[-1].has(Role.TAKE, Role.EVADE) and piece.following.has(Role.AWAITED)


def _is_a_turn(token: Token) -> bool:
    return token.has(Role.TURN) and bool(token.numbers)


def _words_of(piece: Piece) -> str:
    """As `heading_of` takes them."""
    words = (_word(token) for token in piece.tokens if not _is_a_turn(token))
    return " ".join(re.findall(r"[^\W_]+", fold(" ".join(words))))


def _word(token: Token) -> str:
    if token.has(Role.POSTER):
        return "poster"
    return "reader" if token.has(Role.READER, Role.OTHER) else token.text
