"""The Actions other than attacks: moving, waiting, cooling an attack down and charging one."""

from attrs import evolve

from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Charged,
    Cooled,
    Heading,
    Moved,
    Reason,
    Used,
    Waited,
)
from sfrp_tui.rules.sfrp.forum.hand.clauses import names, totals
from sfrp_tui.rules.sfrp.forum.hand.clauses.details import describe
from sfrp_tui.rules.sfrp.forum.hand.clauses.draft import Draft
from sfrp_tui.rules.sfrp.forum.hand.clauses.pieces import SETS_OFF, Piece
from sfrp_tui.rules.sfrp.notation.grammar.description import is_small, strays
from sfrp_tui.rules.sfrp.notation.grammar.phrases import is_capital
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token, holds

PANEL_CHANGE = 2  # Actions.
_GOES = (Role.MOVE, Role.ENGAGE, Role.LEAVE)
_PLACES = (Role.MELEE, Role.PANEL)
_OF_AN_ACTION = (Role.USE, Role.SPELLED, Role.ORDINAL, Role.REST, Role.ALL, Role.READER, Role.OTHER)
_IN_A_MOVE = (*_GOES, *_PLACES, *_OF_AN_ACTION, Role.RANGE, Role.PANEL_WORD, Role.SELF, Role.OUT)
_IN_A_WAIT = (*_OF_AN_ACTION, Role.WAIT, Role.NONE, Role.PHASE, Role.TURN, Role.NOT, Role.FORFEIT)
_IN_A_COUNT = (Role.NUMBER, Role.MINUS, Role.COOLDOWN, Role.FRACTION, Role.TURN)


def move(draft: Draft, piece: Piece) -> bool:
    last, use = draft.in_item(Moved, piece), draft.in_sentence(Used, piece)
    if last and piece.depth and piece.only(Role.NUMBER) and not piece.has(Role.PERCENT):
        draft.extend(last, piece)  # What it cost.
        return True
    describes = piece.depth or piece.has(Role.PANEL) or not piece.has(*_GOES)
    if use and (use.described or use.has_verb) and describes and not piece.after(Role.AND):
        return False
    expected = piece.place.heading is Heading.MOVEMENT or (last is not None and not last.command)
    if piece.only(Role.MOVE, Role.PANEL_WORD) and piece.has(Role.MOVE):  # "Move: into melee"
        command = ""
        if not piece.following or piece.following.has_amount:
            return False
    elif not (command := _destination(piece, expected=expected)):
        return False
    if last and not (last.command and command):
        last.command = last.command or command
        draft.extend(last, piece)
    else:
        if use and not use.described and piece.after(*SETS_OFF):  # "Shadow Step: into melee"
            use.pass_over(Reason.NOTHING)
        draft.add(Moved(piece.place, command), piece)
    return True


def _destination(piece: Piece, *, expected: bool) -> str:
    """The command for the move that the phrase tells of, if any."""
    run = piece.tokens
    costs = all(token.numbers == (PANEL_CHANGE,) for token in piece.signals)  # "To Grass for 2"
    if piece.only(*_IN_A_MOVE) or (
        costs and piece.only(*_IN_A_MOVE, Role.NUMBER) and piece.has(Role.PANEL)
    ):
        alone = piece.place.slots and piece.first and not piece.following  # "A2: melee"
        goes = expected or alone or piece.has(*_GOES, Role.TO) or piece.after(Role.ARROW)
    else:
        goes = _ends_somewhere(run) and not (piece.signals or piece.hedges or piece.has(Role.NOT))
    if not goes:
        return ""
    if panels := [token.meaning for token in run if token.has(Role.PANEL)]:
        return f"move {panels[-1]}"
    leaves = any(token.has(Role.LEAVE) and not token.has(Role.LEFT) for token in run)
    if piece.has(Role.MELEE):
        return "disengage" if leaves or piece.has(Role.OUT) or run[0].has(Role.LEAVE) else "engage"
    if piece.has(Role.ENGAGE) and not any(map(piece.is_titled, strays(run))):
        return "engage"
    return "disengage" if leaves else ""


def _ends_somewhere(run: Run) -> bool:
    """Whatever the verb: "waddles into melee", but not "pulls you into melee"."""
    words = [token for token in run if not token.has(Role.ARTICLE, Role.PANEL_WORD, Role.COST)]
    way = len(words) > 2 and words[-2].has(Role.TO, Role.OUT) and words[-1].has(*_PLACES)
    return way and not names.is_at_the_reader(run)


def wait(draft: Draft, piece: Piece) -> bool:
    use = draft.in_item(Used, piece)
    nothing = piece.tokens[0].has(Role.NONE) and piece.place.slots and not use
    if piece.has(Role.FORFEIT) and piece.only(Role.FORFEIT) and not piece.has(Role.ACTION):
        draft.add(Moved(piece.place, "forfeit"), piece)
    elif (nothing and not piece.signals) or (piece.has(Role.WAIT) and piece.only(*_IN_A_WAIT)):
        if use and piece.depth:
            return False
        first, last = piece.place.slots or (1, 1)
        costs = (token.number for token in piece.tokens if token.has(Role.COST))
        draft.add(Waited(piece.place, next(costs, last - first + 1)), piece)
    else:
        return False
    return True


def cool(draft: Draft, piece: Piece) -> bool:
    last, use = draft.in_item(Cooled, piece), draft.in_item(Used, piece)
    if last and piece.only(*_IN_A_COUNT):
        draft.extend(last, piece)
        return True
    if last and not last.name and (name := _cooled(piece)):
        last.name = name
        draft.extend(last, piece)
        return True
    verb = any(t.has(Role.LOWER) and t.text.lower().startswith("cool") for t in piece.tokens[:2])
    lowers = verb or (piece.has(Role.LOWER) and piece.has(Role.COOLDOWN))
    if not lowers or piece.has(Role.LEVEL, Role.PERCENT):
        return False
    name = _cooled(piece)
    if use and not name and not use.amounts:  # "Nova: -1 cooldown"
        name = use.name
        use.pass_over(Reason.REPEAT)
    elif not name and piece.has(Role.IT):
        name = next((each.name for each in draft.claims[::-1] if type(each) is Used), "")
    draft.add(Cooled(piece.place, name), piece)
    return True


def _cooled(piece: Piece) -> str:
    titles = [title for title in names.titles_in(piece) if piece.is_titled(title[-1])]
    rest = tuple(token for token in piece.tokens if not token.has(Role.LOWER, Role.USE))
    name = titles[-1] if titles else totals.entry_in(rest)[0]
    return piece.said([token for token in name if token in rest]).removesuffix("'s")


def charge(draft: Draft, piece: Piece) -> bool:
    run = piece.tokens
    verbs = [at for at in range(len(run)) if _charges(run, at)]
    if not verbs or _is_in_a_name(piece, run[verbs[0]]) or any(map(is_capital, piece.hedges)):
        return False
    start = verbs[0]
    end = next((at for at in range(start, len(run)) if not _goes_with_the_verb(run[at])), len(run))
    before, found = run[:start], names.name_in(piece, run[end:])
    name = (
        found.name
        if names.is_title(piece, found.name) or not names.writer_uses_capitals(piece)
        else ()
    )
    if any(token.has(Role.NOT, Role.HEDGE, Role.LEVEL, Role.PERCENT) for token in before):
        return False
    if not name and _describes_a_use(draft, piece):
        return False
    claim = Charged(piece.place, piece.said(name), name_tokens=[*name])
    describe(claim, evolve(piece, opener=None), found.rest if name else ())
    if name and (last := draft.in_sentence(Charged, piece)) and not last.name:
        last.pass_over(Reason.REPEAT)
    draft.add(claim, piece)
    return True


def _charges(run: Run, at: int) -> bool:
    token, after = run[at], run[at + 1 : at + 2]
    rushes = any(each.has(Role.READER, Role.TOWARDS) for each in after)  # "Charges at you"
    rushes &= not holds(run[:at][-1:], Role.NUMBER, Role.ARTICLE)
    prepares = token.has(Role.PREPARE) and token.text.lower().startswith(("pr", "wind", "read"))
    named = any(is_capital(each) and each.is_unknown for each in run[at + 1 : at + 4])
    only_holds = token.has(Role.HELD) or prepares
    charges = token.has(Role.CHARGE) or token.meaning.endswith("Charge")
    return (charges and not rushes) or (only_holds and (named or len(run) == 1))


def _goes_with_the_verb(token: Token) -> bool:
    small = is_small(token) and not is_capital(token)
    return small or totals.is_a_charge(token) or token.has(Role.FRACTION, Role.MULTIPLE)


def _is_in_a_name(piece: Piece, verb: Token) -> bool:
    """As in "Depth Charge", or in "uses Nova with a charge"."""
    earlier = [title for title in names.titles_in(piece) if title[0].start < verb.start]
    return any(verb in title or piece.is_titled(title[0]) for title in earlier)


def _describes_a_use(draft: Draft, piece: Piece) -> bool:
    """As in "Nova: High (charged)", or a line "1-Action Charge" in its entry."""
    use = draft.in_sentence(Used, piece)
    if use and use.description.helps and piece.place.prose:
        return False
    if piece.field or piece.has(Role.READY) or (use and piece.depth and use.described):
        return True
    if (
        use and piece.depth and (not use.titled or (piece.place.prose and not use.has_verb))
    ):  # "Gathers light (action charge)"
        use.pass_over(Reason.STORY)
        return False
    if use:
        return not (piece.after(Role.AND) or (piece.has(Role.COST) and piece.has(Role.TO)))
    if draft.in_item(Used, piece) and piece.words[0].text.lower() == "charged":
        return True
    if (use := draft.open(Used)) is None or piece.place.slots:
        return False
    is_a_field = (piece.before(Role.COLON) or piece.only(Role.EFFECT)) and use.spans[
        0
    ].line != use.spans[-1].line
    return is_a_field or (piece.only(Role.EFFECT) and not piece.following)


def release(draft: Draft, piece: Piece) -> bool:
    """As in "charges Nova, and fires it"."""
    charged = next((each for each in draft.claims[:-4:-1] if isinstance(each, Used)), None)
    if not isinstance(charged, Charged) or piece.depth or piece.hedges or names.titles_in(piece):
        return False
    words = [token for token in piece.words if not token.has(Role.ORDINAL)]
    verb = bool(words) and words[0].has(Role.FIRE)
    plain = verb and not strays(piece.tokens) and (piece.has(Role.IT) or not piece.has(Role.TRAIT))
    bare = verb and len(words) == 1 and piece.after(Role.AND, Role.PLUS)
    at_me = piece.has(Role.IT) and names.is_at_the_reader(piece.tokens) and piece.after(Role.AND)
    if not (plain or bare or at_me) or any(is_capital(t) and t.has(Role.USE) for t in words[1:]):
        return False
    if not charged.name:
        draft.extend(charged, piece)
        return not piece.has_amount
    use = Used(piece.place, charged.name, has_verb=True, marked=charged.marked)
    for detail in () if piece.has_amount else charged.details:
        use.describe(detail)
    describe(use, piece, words[verb:])
    draft.add(use, piece)
    return True
