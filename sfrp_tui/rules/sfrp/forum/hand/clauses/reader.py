"""Reading lines from left to right, each phrase into the claim that it starts or goes on with."""

from collections.abc import Callable, Sequence

from attrs import evolve

from sfrp_tui.core.view.pasted import Span
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Charged,
    Claim,
    Heading,
    Label,
    Reason,
    Unread,
    Used,
)
from sfrp_tui.rules.sfrp.forum.hand.clauses import (
    answers,
    doings,
    names,
    parries,
    sequels,
    totals,
    uses,
)
from sfrp_tui.rules.sfrp.forum.hand.clauses.cells import cells_of
from sfrp_tui.rules.sfrp.forum.hand.clauses.draft import Draft
from sfrp_tui.rules.sfrp.forum.hand.clauses.outline import Outline
from sfrp_tui.rules.sfrp.forum.hand.clauses.pieces import Cutter, Piece
from sfrp_tui.rules.sfrp.forum.hand.setting import Setting
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.vocabulary import Vocabulary

_SAYS_NOTHING = (Role.NONE, Role.PHASE, Role.USE, Role.CARD, Role.ATTACK, Role.READY, Role.TURN)


class Reader:
    def __init__(self, vocabulary: Vocabulary, setting: Setting) -> None:
        self.vocabulary = vocabulary
        self.draft, self.cutter = Draft(setting), Cutter(vocabulary)
        self.outline = Outline(self.draft)
        self.plan = -1  # The sentence that has turned to a later turn.
        self.all_of_it = False  # It opens with "next turn", or the like.

    @property
    def claims(self) -> list[Claim]:
        return self.draft.claims

    def gap(self) -> None:
        self.cutter.gap()
        self.outline.gap()
        answer = self.draft.open(Answered)
        self.draft.current = answer if answer and not (answer.ways or answer.loose) else None

    def pass_over(self, span: Span, reason: Reason) -> None:
        place = evolve(self.cutter.place, line=span.line)
        self.claims.append(Unread(place, spans=[span], passed=reason))

    def expect_answer_to(self, quote: str) -> None:
        """After a quote of the reader's attack, a bare "Hits." speaks of that attack."""
        if run := [token for token in self.vocabulary.tokens(quote) if token.has(Role.AWAITED)]:
            (cell,) = cells_of(run, self.draft.setting.awaited)
            self.draft.current = Answered(self.cutter.place, [*cell.attacks])

    def line(self, number: int, text: str) -> None:
        for piece in self.cutter.cut(number, text):
            if isinstance(piece, Span):
                self.pass_over(piece, Reason.STORY)
            elif placed := self.outline.placed(piece):
                self._read(placed)

    def _read(self, piece: Piece) -> None:
        draft = self.draft
        if draft.current and _is_aside(draft.current.place.heading) != _is_aside(
            piece.place.heading
        ):
            draft.current = draft.parry = None
        if piece.place.heading is Heading.FLAVOUR:
            draft.note(Unread(piece.place, passed=Reason.STORY), piece)
        elif self._is_a_plan(piece):
            if self.plan != piece.place.sentence:
                self.plan, self.all_of_it = piece.place.sentence, piece.tokens[0].has(Role.LATER)
            draft.add(Unread(piece.place, passed=Reason.PLAN), piece)
        elif (rest := totals.taken_out(draft, piece)) and not any(s(draft, rest) for s in _STEPS):
            _unread(draft, rest)

    def _is_a_plan(self, piece: Piece) -> bool:
        """From "next turn" or "saving it" to the end of the sentence, but for an answer."""
        if piece.has(Role.AWAITED, Role.ALL, Role.HP_TOTAL, Role.CHARGE) or piece.field:
            return False
        if piece.after(Role.BUT) or (piece.after(Role.AND, Role.CLOSE) and not self.all_of_it):
            self.plan = -1
        if piece.place.sentence == self.plan:
            return True
        later = [token for token in piece.hedges if token.has(Role.LATER)]
        if not later or piece.has(Role.WARP, Role.COOLDOWN, Role.READY):
            return False
        use = self.draft.in_sentence(Used, piece)
        # "Nova: Immense, next turn" is in doubt, and a charge is for later anyway.
        return use is None or not (piece.depth or piece.words == later or isinstance(use, Charged))


def _is_aside(heading: Heading) -> bool:
    return heading in (Heading.ASIDE, Heading.EDIT)


def _idle(draft: Draft, piece: Piece) -> bool:
    """Words that are understood and say nothing, such as "uses" or "Turn 2"."""
    if not piece.only(*_SAYS_NOTHING, Role.SPELLED) or any(map(piece.is_titled, piece.words[1:])):
        return False
    if draft.in_item(Used, piece) or (draft.open(Used) and piece.has(Role.MARK, Role.READY)):
        return False
    if piece.has(Role.USE) and len(piece.tokens) == 1 and names.is_described_next(piece):
        return False  # "Slash: High"
    is_title = not piece.words and piece.first and not piece.has(Role.USE, Role.AT)
    turns = (token.number for token in piece.tokens if token.has(Role.TURN) and token.numbers)
    draft.note(Label(piece.place, turn=next(turns, 0) if is_title else 0), piece)
    return True


def _unread(draft: Draft, piece: Piece) -> None:
    last = draft.claims[-1] if draft.claims else None
    goes_on = type(last) is Unread and last.counts and last.place.sentence == piece.place.sentence
    claim = last if last and goes_on else Unread(piece.place, loose=True)
    claim.unused += piece.signals
    answer = draft.open(Answered)
    interrupts = not (draft.in_item(Claim, piece) or (answer and not answer.spans))
    (draft.add if interrupts else draft.note)(claim, piece)


# The first that can read a phrase does.
_STEPS: Sequence[Callable[[Draft, Piece], bool]] = (
    totals.list_entry,
    totals.own_status,
    totals.recoil,
    parries.go_on,
    answers.read,
    doings.release,
    doings.wait,
    _idle,
    doings.move,
    doings.cool,
    doings.charge,
    sequels.go_on,
    totals.state,
    uses.begin,
)
