"""Putting together the phrases that answer the reader's attacks."""

from itertools import pairwise

from attrs import evolve

from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.forum.hand.claims import Answered, Figure, Heading, How, Label, Used
from sfrp_tui.rules.sfrp.forum.hand.clauses import parries
from sfrp_tui.rules.sfrp.forum.hand.clauses.cells import Cell, cells_of, opposite, verb_at
from sfrp_tui.rules.sfrp.forum.hand.clauses.draft import Draft
from sfrp_tui.rules.sfrp.forum.hand.clauses.names import is_at_the_reader, titles_in
from sfrp_tui.rules.sfrp.forum.hand.clauses.pieces import SETS_OFF, Piece
from sfrp_tui.rules.sfrp.notation.grammar.description import is_small
from sfrp_tui.rules.sfrp.notation.grammar.phrases import is_capital
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import holds

_SHORTEST_NAME = 3  # Letters.
_LONGEST_LIST = 8  # Clauses that one verb may be shared among.


def read(draft: Draft, piece: Piece) -> bool:
    piece = _with_short_names(draft, piece)
    cells = [*cells_of(piece.tokens, draft.setting.awaited)]
    if not _is_an_answer(draft, piece, cells[0]):
        return False
    for cell in cells:
        claim = _claim_for(draft, piece, cell)
        claim.hedged |= bool(cell.ways) and _is_hedged(piece, cell)
        has_means = claim.ways & {How.PARRIED, How.BLOCKED} and not claim.hedged
        if has_means and (cell.ways or not claim.means):
            parries.begin(draft, claim, piece, cell)
        else:
            _add_details(claim, piece, cell)
    return True


def _with_short_names(draft: Draft, piece: Piece) -> Piece:
    """Beside an answer's verb and nothing unknown, "Rip" is Riptide."""
    awaited, unknown = draft.setting.awaited, [each for each in piece.tokens if each.is_unknown]
    near = (*piece.tokens, *(piece.following.tokens[:2] if piece.following else ()))
    if len(unknown) != 1 or not any(cell.ways for cell in cells_of(near, awaited)):
        return piece
    word = fold(unknown[0].text)
    meant = {e.name for e in awaited if any(w.startswith(word) for w in fold(e.name).split())}
    if len(meant) != 1 or len(word) < _SHORTEST_NAME:
        return piece
    name = evolve(unknown[0].playing(Role.AWAITED), meaning=meant.pop())
    return evolve(piece, tokens=tuple(name if t is unknown[0] else t for t in piece.tokens))


def _is_an_answer(draft: Draft, piece: Piece, cell: Cell) -> bool:
    if cell.named:
        return not _is_their_own(piece, cell)
    use = draft.in_sentence(Used, piece)
    names = [title for title in titles_in(piece) if piece.is_titled(title[-1])]
    # "Parrying Dagger" and "Last Dodge" are names.
    in_a_name = any(verb_at(title, at) for title in names if title[1:] for at in range(len(title)))
    if How.PARRIED in cell.ways:
        return not (in_a_name or (use and cell.strays))
    link = piece.has(Role.ORDINAL) and piece.has(Role.HIT_WORD)  # "Flurry, first hit: Low"
    apart = cell.points and cell.ways and not (piece.depth or (link and not piece.after(Role.AND)))
    if (
        use
        and not apart
        and (use.described or use.has_verb or link or cell.damage or not cell.ways)
    ):
        return False
    if piece.has(Role.HITS, Role.MULTIPLE) and (use or not cell.ways or cell.damage):
        return False
    attacks = is_at_the_reader(piece.tokens) or bool(cell.strays and cell.damage and names)
    if cell.points and cell.ways:
        return not (attacks or in_a_name)
    if cell.points:
        return not cell.strays and _leads_to_a_verb(draft, piece)
    return not attacks and _goes_on(draft, piece, cell, has_a_name=bool(names))


def _is_their_own(piece: Piece, cell: Cell) -> bool:
    """The name of one of my attacks may be, or be in, the name of one of theirs."""
    run = piece.tokens
    at = next(at for at, token in enumerate(run) if token.has(Role.AWAITED))
    if cell.ways or piece.place.heading is Heading.RESPONSE:
        return False
    beside = (*run[:at][-1:], *run[at + 1 : at + 2])
    longer = any(is_capital(each) and each in cell.strays for each in beside)
    listed = piece.place.slots or (piece.cased and not piece.place.prose)
    misspelt = run[at].has(Role.SLIP) and piece.before(*SETS_OFF) and piece.place.slots
    used = any(each.has(Role.USE) and not is_small(each) for each in run[:at][-2:])
    used &= not holds(run[at:], Role.WITH) or piece.has_amount  # "Shoots Riptide down with Deadeye"
    return bool((longer and listed and is_capital(run[at])) or misspelt) or used


def _leads_to_a_verb(draft: Draft, piece: Piece) -> bool:
    """For "both" or "the first" to be an answer, a verb must stand before or after it."""
    following = piece.following.tokens if piece.following else ()
    verb_follows = following and next(cells_of(following, draft.setting.awaited)).ways
    return bool(verb_follows or draft.in_item(Answered, piece)) and not piece.has(Role.SLOT)


def _goes_on(draft: Draft, piece: Piece, cell: Cell, *, has_a_name: bool) -> bool:
    """Whether a phrase that points at no attack is more about the last one."""
    last = _last_answer(draft, piece)
    use = draft.in_item(Used, piece)
    if cell.damage and use and (use.titled or use.described):  # "It deals Modest"
        return False
    if piece.hedges and draft.in_sentence(Answered, piece) and piece.only(Role.HEDGE, Role.TRY):
        return True
    if not cell.strays:
        about_it = cell.ways or cell.denied or cell.damage or piece.has(*_DESCRIBES_MINE)
        lost = cell.damage and not piece.has(Role.LEVEL)
        under_a_heading = lost and piece.place.heading is Heading.RESPONSE
        return bool((last and about_it) or cell.ways or under_a_heading)
    its_verb = last is not None and not last.ways and bool(cell.ways - {How.HIT})
    if last is None or (has_a_name and not (piece.depth or its_verb)):
        return False
    in_sentence = draft.in_sentence(Answered, piece) is not None
    mine = {draft.setting.awaited[at].raw for at in last.attacks}
    its_damage = piece.depth or cell.ways or piece.has(Role.LOSE, Role.IT, Role.SUBJECT)
    if cell.damage and not (its_damage and {*cell.damage} <= mine):
        return False
    if not in_sentence:
        told_here = last.spans or piece.has(Role.GUARD)  # And not only quoted.
        lacks_a_verb = not last.ways and bool(told_here)
        return bool(cell.ways) and (
            lacks_a_verb or ((last.weak or not last.ways) and _is_a_term(cell))
        )
    return bool(cell.ways or cell.denied or cell.damage or piece.depth or piece.has(Role.IT))


_DESCRIBES_MINE = (Role.TRAIT, Role.RANGE, Role.COOLDOWN, Role.MARK, Role.FRACTION, Role.GUARD)


def _last_answer(draft: Draft, piece: Piece) -> Answered | None:
    """One of this line, or one that still lacks its verb."""
    last = draft.open(Answered)
    return last if last and (not last.ways or draft.in_item(Answered, piece)) else None


def _claim_for(draft: Draft, piece: Piece, cell: Cell) -> Answered:
    last = _last_answer(draft, piece)
    said = last and (last.ways or any(last.damage)) and not (last.attacks or last.rest)
    if last and said and cell.points and not cell.ways:
        # "Dodged: Riptide", or "Damage: 5 (Splash)"
        last.ways = last.ways or {How.HIT}
        last.attacks, last.rest, last.verb_first = [*cell.attacks], cell.rest, True
    elif cell.ways and not cell.points and piece.before(Role.COLON):
        return _new_answer(draft, piece, cell, None)
    elif last and not cell.points:
        _add_verdict(draft, last, piece, cell)
    else:
        return _new_answer(draft, piece, cell, last)
    draft.extend(last, piece, cell.tokens)
    return last


def _new_answer(draft: Draft, piece: Piece, cell: Cell, last: Answered | None) -> Answered:
    claim = Answered(
        piece.place,
        [*cell.attacks],
        {*cell.ways},
        cell.weak,
        verb_first=cell.verb_first,
        rest=cell.rest,
    )
    likewise = piece.has(Role.LIKEWISE) or cell.denied or (last and last.verb_first)
    if last and last.ways and not cell.ways and likewise and draft.in_sentence(Answered, piece):
        # "Takes Splash and Riptide", or "dodges Splash but not Riptide"
        claim.ways = {*map(opposite, last.ways)} if cell.denied else {*last.ways}
        claim.weak, claim.verb_first, claim.hedged = True, True, last.hedged
        claim.loose, claim.tight = last.loose, last.tight and not cell.strays
    elif (
        cell.ways
        and not cell.verb_first
        and not (cell.strays and cell.strays[0] in cell.tokens[:2])
    ):
        _share(draft, claim)
    if last and not last.ways and last.has(Role.NEITHER) and not last.has(Role.AWAITED):
        claim.hedged = True  # "Nor, though it tempted her, did she Warp"
    use = draft.in_sentence(Used, piece)
    if use and use.has(Role.GUARD) and cell.ways == {How.HIT} and piece.tokens[0].has(Role.TAKE):
        # "Bark Skin (barrier) soaks it", unless the sentence has gone on to the poster.
        claim.ways = claim.ways if piece.after(Role.AND, Role.BUT) else {How.BLOCKED}
    if How.PARRIED in cell.ways:
        parries.take_means_from_before(draft, claim, piece)
    return draft.add(claim, piece, cell.tokens)


def _share(draft: Draft, claim: Answered) -> None:
    """In "Splash and Riptide hit", the verb is for the names before it too."""
    for earlier in reversed(draft.claims[-_LONGEST_LIST:]):
        if earlier is claim or isinstance(earlier, Label | Figure):
            continue
        if not isinstance(earlier, Answered) or earlier.place.sentence != claim.place.sentence:
            return
        if earlier.ways or earlier.loose or earlier.has(Role.USE):
            return
        earlier.ways, earlier.weak = {*claim.ways}, True


def _add_verdict(draft: Draft, claim: Answered, piece: Piece, cell: Cell) -> None:
    undone = piece.after(Role.BUT) or piece.has(Role.FAIL)
    if undone and claim.ways and (cell.denied or cell.ways == {How.HIT}):
        if How.PARRIED not in claim.ways and not piece.has(Role.DEFENSE, Role.COOLDOWN, Role.PHASE):
            claim.ways, claim.weak, claim.hedged = {How.HIT}, cell.denied, False
    elif not cell.ways or (cell.weak and claim.ways and not claim.weak):
        return
    elif claim.weak or claim.hedged or not claim.ways:
        agrees = claim.ways == cell.ways and not claim.hedged
        claim.ways, claim.weak, claim.hedged = {*cell.ways}, cell.weak, False
        claim.tight = cell.tight and (agrees or not cell.strays or _is_a_term(cell))
        _share(draft, claim)
    elif How.PARRIED in cell.ways:
        claim.ways = {How.PARRIED}
    elif How.PARRIED not in claim.ways:
        claim.ways |= cell.ways


def _is_a_term(cell: Cell) -> bool:
    """A story has no other use for "Warp" or "parry"."""
    return any(fold(token.text).startswith(("warp", "parr")) for token in cell.tokens)


def _is_hedged(piece: Piece, cell: Cell) -> bool:
    """A question, a supposition, or an attempt that the rest of its sentence may take back."""
    asks = piece.closer is not None and piece.closer.text == "?"
    run = cell.tokens
    aims = any(a.has(Role.TO) and b.has(Role.EVADE) for a, b in pairwise(run))
    supposes = any(each in run for each in piece.hedges) or (aims and piece.before(Role.BUT))
    return asks or (supposes and not cell.weak)


def _add_details(claim: Answered, piece: Piece, cell: Cell) -> None:
    claim.damage += cell.damage
    claim.hedged |= piece.has(Role.TRY) and bool(piece.hedges[1:])  # "Or tries to"
    claim.loose |= bool(cell.strays)
    claim.tight &= cell.tight or _is_a_term(cell) or not cell.points
    claim.unused += (token for token in piece.signals if token in cell.tokens)
    if claim.ways or not claim.attacks:
        return
    if piece.has(Role.GUARD) and piece.depth:  # "(my shield)"
        claim.ways, claim.weak = {How.BLOCKED}, True
    elif cell.damage and (
        piece.has(Role.DAMAGE) or (claim.loose and piece.place.prose)
    ):  # "It breaks over her (5%)"
        claim.ways, claim.weak = {How.HIT}, True
