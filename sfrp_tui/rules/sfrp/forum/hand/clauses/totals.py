"""The phrases that say where a poster stands: their numbers, their panel and their timers."""

from attrs import evolve

from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Claim,
    Figure,
    Heading,
    Label,
    Reason,
    Used,
)
from sfrp_tui.rules.sfrp.forum.hand.clauses.draft import Draft
from sfrp_tui.rules.sfrp.forum.hand.clauses.pieces import Piece, signals
from sfrp_tui.rules.sfrp.forum.hand.setting import USUAL_HP
from sfrp_tui.rules.sfrp.notation.grammar.amounts import amount_of, is_amount
from sfrp_tui.rules.sfrp.notation.grammar.description import is_small
from sfrp_tui.rules.sfrp.notation.grammar.phrases import is_capital
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.terms import LEAST_MAX_HP
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token, holds

_TOP_OF_THE_LADDER = 50  # No damage level, heal or defense is more.
_HELPS = (Role.GUARD, Role.HEAL)
_THEIRS = (Role.READER, Role.OTHER)
_GOES_WITH_A_TOTAL = frozenset(
    {*_THEIRS, Role.LEAVE, Role.USE, Role.TURN, Role.WAIT, Role.HP, Role.EARLIER, Role.LOWER}
    | {Role.FULL, Role.INFLICT, Role.LATER}
)
_ENDS_A_NAME = frozenset(
    {Role.NUMBER, Role.FRACTION, Role.COOLDOWN, Role.COOLING, Role.READY, Role.NONE, Role.TURN}
    | {Role.LATER, Role.IDLE, Role.MINUS, Role.LOWER, Role.COST, Role.MULTIPLE}
)
_LISTS = {Heading.COOLDOWNS: "cooldown", Heading.CHARGES: "charge"}


def taken_out(draft: Draft, piece: Piece) -> Piece | None:
    """Reads the phrase's HP, Warps and the like. Returns what is left to read of it."""
    rest, found = list[Token](), list[tuple[Token, Figure]]()
    for at, token in enumerate(piece.tokens):
        if token.has(Role.HP_TOTAL) and _is_a_supports(draft, piece, at):
            rest.append(evolve(token, roles=frozenset({Role.AMOUNT, Role.HP})))
        elif figure := _figure(draft, piece, at):
            found.append((token, figure))
        else:
            rest.append(token)
    if not found:
        return evolve(piece, tokens=tuple(rest))
    _drop_owner(draft, piece)
    last = draft.in_item(Claim, piece) or draft.open(Answered)
    for token, figure in found:
        figure.passed = _whose(piece, token)
        (draft.note if isinstance(last, Used | Answered) else draft.add)(figure, piece, [token])
    idle = all(is_small(each) or each.is_unknown or each.has(*_GOES_WITH_A_TOTAL) for each in rest)
    no_warps = piece.has(Role.AWAITED) and all(each.what == "warps" for _, each in found)
    return None if idle else piece if no_warps else evolve(piece, tokens=tuple(rest))


def _figure(draft: Draft, piece: Piece, at: int) -> Figure | None:
    token = piece.tokens[at]
    if token.has(Role.HP_TOTAL) and not _is_a_loss(draft, piece, at):
        loose = piece.place.prose and not piece.has(Role.HP) and not token.numbers[1]
        return Figure(piece.place, "hp", token.number, token.numbers[1], loose=loose)
    if token.has(Role.COUNT) and not _is_spent(draft, piece, at):
        return Figure(piece.place, token.meaning, token.number)
    if (
        token.has(Role.FULL)
        and piece.words == [token]
        and at
        and not draft.in_sentence(Answered, piece)
    ):
        full = draft.setting.max_hp or USUAL_HP  # "Back to full"
        return Figure(piece.place, "hp", full, loose=True)
    if _may_be_hp(draft, piece, at):
        meant = token in piece.signals or holds(piece.tokens[:at][-1:], Role.TO, Role.AT)
        unused = [token] if meant and not _qualifies(piece, at) else []
        return Figure(piece.place, "hp", token.number, loose=True, unused=unused)
    return None


def _drop_owner(draft: Draft, piece: Piece) -> None:
    """In "Thistledown: 95%", the name is the poster's character's."""
    use = draft.in_sentence(Used, piece)
    if use and not (use.described or use.has_verb or use.place.slots or signals(use.tokens)):
        use.pass_over(Reason.NOTHING)
        draft.current = None


def _whose(piece: Piece, figure: Token) -> Reason | None:
    """Why it is not the poster's total as the post ends, if it is not."""
    before = (each for each in reversed(piece.tokens) if each.start < figure.start)
    owner = next((each for each in before if each.has(*_THEIRS, Role.POSTER, Role.SUBJECT)), None)
    if owner.has(*_THEIRS) if owner else piece.place.heading is Heading.READER:
        return Reason.READER
    if piece.has(Role.EARLIER):
        return Reason.OVERTAKEN
    return Reason.PLAN if any(each.text.lower() == "if" for each in piece.hedges) else None


def _is_a_supports(draft: Draft, piece: Piece, at: int) -> bool:
    """The HP that a defense has, or that a heal gives."""
    token, use = piece.tokens[at], draft.open(Used)
    value, most = token.numbers
    of_a_fighter = not token.has(Role.AMOUNT) and value != most and most >= LEAST_MAX_HP
    heals_to = at and piece.tokens[at - 1].has(Role.TO, Role.AT) and not piece.has(Role.GUARD)
    if max(value, most) > _TOP_OF_THE_LADDER or of_a_fighter or heals_to:
        return False
    if piece.has(*_HELPS) or use is None:
        return piece.has(*_HELPS)
    same_line = draft.in_item(Used, piece) is not None
    helps = use.description.helps or any(each.has(*_HELPS) for each in use.name_tokens)
    belongs = same_line or (bool(helps) and not use.amounts)
    return belongs and {amount_of(each).points for each in use.amounts} <= {value}


def _is_a_loss(draft: Draft, piece: Piece, at: int) -> bool:
    """As in "loses 5 HP"."""
    token, before = piece.tokens[at], piece.tokens[:at][-2:]
    lost = any(each.has(Role.LOSE, Role.MINUS, Role.TAKE, Role.FOR) for each in before)
    return lost and token.has(Role.AMOUNT) and token.number <= draft.setting.at_stake


def _is_spent(draft: Draft, piece: Piece, at: int) -> bool:
    """ "1 Warp" is what a dodge cost, unless it stands among totals."""
    spends = any(each.has(Role.USE, Role.MINUS, Role.WITH) for each in piece.tokens[:at])
    of_an_answer = piece.has(Role.AWAITED) or (piece.depth and draft.in_item(Answered, piece))
    return piece.tokens[at].has(Role.WARP) and bool(spends or of_an_answer)


def _may_be_hp(draft: Draft, piece: Piece, at: int) -> bool:
    """A bare figure that no attack would deal, as in "down to 85%". The answers will check it."""
    token, before = piece.tokens[at], piece.tokens[:at][-1:]
    if (
        not token.has(Role.NUMBER)
        or token.has(Role.SPELLED)
        or piece.has(Role.DAMAGE)
        or piece.field
    ):
        return False
    use = draft.in_sentence(Used, piece)
    cued = piece.has(Role.LEFT) or any(each.has(Role.TO, Role.AT) for each in before)
    if token.has(Role.PERCENT) and not cued and _qualifies(piece, at):  # "100% sure"
        return False
    if token.number > _TOP_OF_THE_LADDER:
        card = any(each.has(*_HELPS) for each in before)  # "Recover 80"
        return not card and (cued or not (use and use.place.slots and not use.amounts))
    least = max(LEAST_MAX_HP, draft.setting.at_stake + 1)
    plain = piece.only(*_GOES_WITH_A_TOTAL, Role.NUMBER, Role.TAKE, Role.AWAITED, Role.ALL)
    of_an_answer = draft.in_sentence(Answered, piece) or piece.has(Role.AWAITED)
    of_another = use or _awaits_damage(draft) or (of_an_answer and not cued)
    totalled = piece.has(Role.TOTAL) or any(each.has(Role.TOTAL) for each in draft.claims[-1:])
    return token.number >= least and plain and not (of_another or totalled)


def _qualifies(piece: Piece, at: int) -> bool:
    return any(each.is_unknown for each in piece.tokens[at + 1 : at + 2])


def _awaits_damage(draft: Draft) -> bool:
    use = draft.open(Used)
    return use is not None and not use.amounts


def own_status(draft: Draft, piece: Piece) -> bool:
    """Whatever is listed under "Statuses", such as "Regen (2 turns)", is no Action."""
    label = next((each for each in draft.claims[-8:][::-1] if isinstance(each, Label)), None)
    listed = label and label.place.item == piece.place.item and _is_status_label(label)
    plain = piece.only(Role.HEAL, Role.EFFECT, Role.WORD, Role.NUMBER) and not piece.has(
        Role.PERCENT
    )
    if not (listed and plain and piece.words and not piece.words[0].has(Role.NUMBER, Role.PANEL)):
        return False
    word, counts = piece.words[0], [each.number for each in piece.words[1:] if each.numbers]
    name = word.meaning.partition(" (")[0]
    if name in book.STATUSES:
        draft.add(Figure(piece.place, "status", sum(counts[:1]), name=name), piece)
    else:  # One of their own making.
        draft.add(Figure(piece.place, "status", name=word.text, passed=Reason.NOTHING), piece)
    return True


def _is_status_label(label: Label) -> bool:
    return label.tokens[0].text.lower().startswith(("statuses", "status effect", "ailment"))


def recoil(draft: Draft, piece: Piece) -> bool:
    """What an attack costs its user, as in "5% self-inflicted". Their HP is checked by it."""
    last, use = draft.in_item(Figure, piece), draft.in_sentence(Used, piece)
    amounts = [amount_of(token).points for token in piece.signals if is_amount(token)]
    if last and last.what == "recoil" and not last.value and amounts:
        last.value = amounts[0]
        draft.extend(last, piece)
    elif piece.has(Role.RECOIL) and not amounts[1:]:
        (draft.note if use else draft.add)(Figure(piece.place, "recoil", sum(amounts)), piece)
    elif not draft.in_item(Used, piece) and (costs := _own_damage(piece)):
        draft.add(Figure(piece.place, "recoil", costs), piece)
    else:
        return False
    return True


def _own_damage(piece: Piece) -> int:
    """In a line of its own, as in "Recoil: 3%"."""
    said = [each.meaning for each in piece.signals]
    is_one = len(said) == 1 and said[0].startswith("Self-Damage (") and not piece.field
    return read_effect(said[0]).number if is_one else 0


def list_entry(draft: Draft, piece: Piece) -> bool:
    """A name and its count, under "Cooldowns" or "Charges"."""
    what = _LISTS.get(piece.place.heading)
    if not what or piece.has(Role.PERCENT, Role.AWAITED, Role.PANEL_WORD, Role.DAMAGE):
        return False
    (name, count), last = entry_in(piece.tokens), draft.open(Figure)
    if name and not (len(name) == 1 and name[0].has(Role.LEVEL)):
        value = 1 if count is None else count
        draft.add(Figure(piece.place, what, value, name=piece.said(name)), piece)
    elif last and last.what == what and not name:
        counted = entry_in(last.tokens)[1] is not None
        last.value = last.value if count is None or counted else count
        draft.extend(last, piece)
    else:
        return False
    return True


def is_a_charge(token: Token) -> bool:
    named = token.has(Role.EFFECT) and token.meaning.endswith("Charge")
    return named or token.has(Role.CHARGE, Role.PREPARE, Role.HELD)


def entry_in(run: Run) -> tuple[Run, int | None]:
    """The name and the count in one entry of a list, such as "Nova 2" or "Nova ready"."""
    start = next((at for at, token in enumerate(run) if not _leads_up(token)), len(run))
    end = next((at for at in range(start, len(run)) if _ends_a_name(run[at])), len(run))
    name, rest = run[start:end], run[end:]
    if all(is_small(each) or each.has(Role.NOT) for each in name):
        name = ()
    counts = (t for t in rest if t.has(Role.NUMBER, Role.FRACTION, Role.COOLDOWN) and t.numbers)
    ready = any(each.has(Role.READY, Role.NONE) and " " not in each.text for each in rest[:1])
    return name, next((each.number for each in counts), 0 if ready else None)


def _leads_up(token: Token) -> bool:
    small = is_small(token) and not is_capital(token)
    return small or token.has(Role.COOLDOWN, Role.POSTER, Role.SUBJECT, Role.COST)


def _ends_a_name(token: Token) -> bool:
    small = is_small(token) and not is_capital(token) and token.text != "of"
    return small or token.has(*_ENDS_A_NAME) or (is_a_charge(token) and not is_capital(token))


def state(draft: Draft, piece: Piece) -> bool:
    """A panel, a status or melee that the poster says they are in."""
    last = draft.in_item(Figure, piece)
    if last and last.name and piece.only(Role.NUMBER, Role.FRACTION, Role.TURN):
        if piece.has(Role.PERCENT):
            return False
        last.value = next((token.number for token in piece.tokens if token.numbers), last.value)
        draft.extend(last, piece)
        return True
    labelled = any(each.has(Role.PANEL_WORD) for each in draft.claims[-1:])
    listed = labelled or last is not None or piece.place.heading in (Heading.TOTALS, Heading.READER)
    claim = _ground(piece, listed=listed) or _status(piece, listed=listed)
    if claim and piece.place.heading is Heading.READER:
        claim.pass_over(Reason.READER)
    return claim is not None and draft.add(claim, piece) is claim


def _ground(piece: Piece, *, listed: bool) -> Claim | None:
    places = (Role.PANEL, Role.PANEL_WORD, Role.MELEE)
    if not (
        piece.has(*places) and piece.only(*places, Role.NOT, Role.RANGE, Role.READER, Role.OUT)
    ):
        return None
    if panel := next((token.meaning for token in piece.tokens if token.has(Role.PANEL)), ""):
        meant = listed or piece.has(Role.PANEL_WORD, Role.AT) or panel == "Null"
        return Figure(piece.place, "panel", name=panel) if meant else None
    if piece.has(Role.MELEE) and len(piece.tokens) > 1:
        return Figure(piece.place, "melee", int(not piece.has(Role.NOT, Role.OUT)))
    return Label(piece.place)


def _status(piece: Piece, *, listed: bool) -> Claim | None:
    statuses = [t for t in piece.tokens if t.meaning.partition(" (")[0] in book.STATUSES]
    plain = piece.only(Role.EFFECT, Role.NUMBER, Role.READER, Role.TURN)
    if len(statuses) != 1 or not plain or piece.has(Role.PERCENT):
        return None
    if not (listed or statuses[0].text.lower().endswith(("ed", "en"))):  # "Poisoned", "Frozen"
        return None
    turns = next((token.number for token in piece.tokens if token.has(Role.NUMBER)), 0)
    name, theirs = statuses[0].meaning.partition(" (")[0], piece.has(Role.READER)
    return Figure(piece.place, "status", turns, name=name, passed=Reason.READER if theirs else None)
