"""The claims of a post while it is being read from left to right."""

from attrs import define, evolve, field

from sfrp_tui.core.view.pasted import Span
from sfrp_tui.rules.sfrp.forum.hand.claims import Answered, Claim, ClaimT
from sfrp_tui.rules.sfrp.forum.hand.clauses.pieces import Piece
from sfrp_tui.rules.sfrp.forum.hand.setting import Setting
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run


@define
class Draft:
    setting: Setting
    claims: list[Claim] = field(factory=list)
    current: Claim | None = None  # What the next phrase may go on with.
    parry: Answered | None = None  # The latest, whose counter may come lines later.
    item: int = -1  # Where the current claim was last spoken of.
    sentence: int = -1

    def add(self, claim: ClaimT, piece: Piece, run: Run = ()) -> ClaimT:
        self.extend(claim, piece, run)
        return claim

    def note(self, claim: Claim, piece: Piece, run: Run = ()) -> None:
        """Adds a claim that does not interrupt the current one."""
        run = run or piece.tokens
        if not claim.spans:
            claim.place = piece.place
            self.claims.append(claim)
        span = Span(piece.place.line, run[0].start, run[-1].end)
        if claim is self.claims[-1] and claim.spans and claim.spans[-1].line == span.line:
            span = evolve(claim.spans.pop(), end=span.end)
        claim.spans.append(span)
        claim.tokens += run

    def extend(self, claim: Claim, piece: Piece, run: Run = ()) -> None:
        self.note(claim, piece, run)
        self.current, self.item, self.sentence = claim, piece.place.item, piece.place.sentence

    def open(self, kind: type[ClaimT]) -> ClaimT | None:
        return self.current if isinstance(self.current, kind) else None

    def in_item(self, kind: type[ClaimT], piece: Piece) -> ClaimT | None:
        return self.open(kind) if self.item == piece.place.item else None

    def in_sentence(self, kind: type[ClaimT], piece: Piece) -> ClaimT | None:
        return self.open(kind) if self.sentence == piece.place.sentence else None
