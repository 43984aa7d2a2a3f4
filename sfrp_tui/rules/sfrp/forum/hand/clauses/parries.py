"""What an attack was parried or blocked with, and what a parry's figures come to."""

from collections.abc import Sequence

from sfrp_tui.core.text import fold
from sfrp_tui.core.view.pasted import Option
from sfrp_tui.rules.sfrp.engine.hooks.effect import bracketed, read_effect
from sfrp_tui.rules.sfrp.forum.hand.claims import Answered, Detail, Heading, How, Reason, Used
from sfrp_tui.rules.sfrp.forum.hand.clauses import names
from sfrp_tui.rules.sfrp.forum.hand.clauses.cells import Cell, cells_of, verb_at
from sfrp_tui.rules.sfrp.forum.hand.clauses.draft import Draft
from sfrp_tui.rules.sfrp.forum.hand.clauses.pieces import Piece
from sfrp_tui.rules.sfrp.forum.hand.setting import Awaited, Setting
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.notation.grammar.amounts import amount_of, is_amount
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.grammar.naming import named
from sfrp_tui.rules.sfrp.notation.grammar.phrases import is_capital
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, holds

_OF_THE_SUM = (Role.COUNTER, Role.PARRY, Role.AWAITED, Role.VERSUS, Role.EVADE, Role.BLOCK)
_ANOTHER_ACTION = (Role.HEAL, Role.ENGAGE, Role.WAIT, Role.CHARGE, Role.PANEL, Role.BASIC)
_OF_EVERY_COUNTER = ("Auto-Hit", "True Damage")


def take_means_from_before(draft: Draft, claim: Answered, piece: Piece) -> None:
    """As in "throws Acorn Bomb (5%) to parry Splash", or "Stockpot (15) cancels Riptide"."""
    use, first = draft.in_sentence(Used, piece), piece.tokens[0]
    leads_up = first.has(Role.TO, Role.PARRY, Role.VERSUS) and not piece.after(Role.AND)
    if use and leads_up and not (use.description.targets or names.titles_in(piece)):
        claim.means = use
        use.pass_over(Reason.REPEAT)


def begin(draft: Draft, claim: Answered, piece: Piece, cell: Cell) -> None:
    """With the phrase that has the verb."""
    claim.means = claim.means or Used(piece.place)
    name = _means_in(cell.tokens)
    claim.means.name = claim.means.name or piece.said(name)
    claim.loose |= any(token not in name for token in cell.strays)
    claim.tight &= cell.tight or bool(name)
    _describe(claim, piece, [token for token in cell.tokens if token not in name])
    if How.PARRIED in claim.ways and not claim.hedged:
        draft.parry = claim


def _means_in(run: Run) -> Run:
    """The name in "with NAME", "blocked by NAME" or "NAME parries"."""
    verb = next((at for at in range(len(run)) if verb_at(run, at)), len(run))
    after = (
        at + 1 for at, token in enumerate(run) if token.has(Role.WITH) or token.text.lower() == "by"
    )
    start = next(after, 0)
    part = run[start:] if start else run[:verb]
    ends = (at for at, t in enumerate(part) if t.has(*_OF_THE_SUM) or _starts_a_purpose(part, at))
    part = part[: next(ends, len(part))]
    name = named(part, amount_follows=True).name
    if name and holds(part[part.index(name[-1]) + 1 :][:1], Role.TO):
        name = part[part.index(name[0]) :]
    subject = holds(part, Role.SUBJECT) and not any(map(is_capital, name))  # "I read the rule"
    return name if start or (any(each.is_unknown for each in name) and not subject) else ()


def _starts_a_purpose(run: Run, at: int) -> bool:
    """As in "with Cannon to cancel it", but not in "with Return to Sender"."""
    titled = any(each.is_unknown and is_capital(each) for each in run[at + 1 : at + 2])
    return at > 0 and run[at].has(Role.TO) and not titled


def go_on(draft: Draft, piece: Piece) -> bool:
    """Reads a phrase that gives more of a parry or a block."""
    last = draft.open(Answered)
    near = draft.in_item(Answered, piece) or piece.field or piece.place.heading is Heading.COUNTER
    claim = last if last and last.means and near else draft.parry
    if claim is None or claim.means is None:
        return False
    cell = next(cells_of(piece.tokens, draft.setting.awaited))
    if _is_of_another(claim, cell):
        return False
    name = names.name_in(piece, [t for t in piece.tokens if not t.has(*_OF_THE_SUM)]).name
    name = name if any(each.is_unknown for each in name) else ()
    said = piece.said(name)
    same = names.is_part(said, claim.means.name)
    same |= bool(claim.means.name) and names.key(claim.means.name) in fold(piece.said(piece.tokens))
    if claim is last and near:
        belongs = same or _belongs(draft, claim, piece, name)
    else:
        belongs = _comes_back_to_it(
            draft, claim, piece, same=same, titled=names.is_title(piece, name)
        )
    if not belongs:
        return False
    if name and not claim.means.name and (names.is_title(piece, name) or not claim.means.amounts):
        claim.means.name, same = said, True
    claim.attacks = claim.attacks or [*cell.attacks]
    if How.BLOCKED in claim.ways and How.HIT in cell.ways and any(cell.damage):
        claim.ways |= set() if piece.has(Role.GUARD, Role.IT) else {How.HIT}
    _describe(claim, piece, [token for token in piece.tokens if not (same and token in name)])
    draft.extend(claim, piece)
    return True


def _is_of_another(claim: Answered, cell: Cell) -> bool:
    if not claim.attacks:
        return cell.named and bool(cell.ways)
    other = bool(cell.attacks) and {*cell.attacks} != {*claim.attacks}
    return other and (cell.named or bool(cell.ways - claim.ways))


def _speaks_of_a_counter(piece: Piece) -> bool:
    left_over = piece.has_amount and piece.has(Role.LEFT, Role.REST, Role.LEAVE)
    return piece.has(Role.COUNTER) or left_over or piece.place.heading is Heading.COUNTER


def _belongs(draft: Draft, claim: Answered, piece: Piece, name: Run) -> bool:
    """In the parry's own line."""
    assert claim.means
    if piece.depth:
        return True
    titled = names.is_title(piece, name) and bool(
        claim.means.name or piece.after(Role.AND, Role.STOP)
    )
    if titled or (piece.has(*_ANOTHER_ACTION) and not piece.has(Role.COUNTER)):
        return False
    about_it = _speaks_of_a_counter(piece) or piece.has(Role.PARRY, Role.AWAITED, Role.VERSUS)
    if not draft.in_sentence(Answered, piece):
        sum_alone = not name and not piece.has(Role.MELEE)
        return about_it or (
            piece.has_amount and (sum_alone or names.is_at_the_reader(piece.tokens))
        )
    described = piece.has_amount or (piece.following is not None and piece.following.has_amount)
    another = name and claim.means.name and described and not piece.has(Role.READER, Role.TAKE)
    return about_it or not (another or (piece.has(Role.MELEE) and piece.has(Role.MOVE, Role.TO)))


def _comes_back_to_it(
    draft: Draft, claim: Answered, piece: Piece, *, same: bool, titled: bool
) -> bool:
    """In a later line, such as "Deck Gun counter (5%)" or "Action 1: the parry"."""
    assert claim.means
    if draft.in_sentence(Used, piece):
        return False
    bare = piece.has(Role.PARRY) and not piece.has(Role.AWAITED)
    cued = bare or (_speaks_of_a_counter(piece) and not piece.place.prose)
    at_me = piece.has_amount and names.is_at_the_reader(piece.tokens)
    cued |= at_me and claim.place.item == piece.place.item and not names.titles_in(piece)
    return same or (cued and not (titled and claim.means.name))


def _describe(claim: Answered, piece: Piece, run: Run) -> None:
    assert claim.means
    in_words = holds(run, Role.VERSUS)  # "Fifteen against ten"
    amounts = [
        token.playing(Role.NUMBER) if token.has(Role.SPELLED) else token
        for token in run
        if is_amount(token) and (in_words or not token.has(Role.SPELLED))
    ]
    effects = [token for token in piece.signals if token in run and token.has(Role.EFFECT)]
    kept = [*amounts, *effects, *(t for t in run if t.has(Role.COOLING, Role.BONUS, Role.MARK))]
    claim.means.describe(Detail(tuple(token for token in kept if not token.has(Role.PARRY))))
    claim.means.unsure += (token for token in run if token.has(Role.FAIL, Role.LATER))
    points = [amount_of(token).points for token in amounts]
    at_me = names.is_at_the_reader(run) or any(token.meaning == "Auto-Hit" for token in run)
    if piece.has(Role.TAKE) and not at_me and not piece.has(Role.VERSUS, Role.PARRY):
        claim.damage += points  # "Takes the remaining 7%"
    elif _speaks_of_a_counter(piece) or at_me:
        claim.countered = [*(claim.countered or ()), *points]


def settle(claim: Answered, setting: Setting) -> None:
    """A parry's figures must be the two attacks' damage, and the difference."""
    means = claim.means
    if means is None or How.PARRIED not in claim.ways:
        return
    said = [amount_of(token).points for token in means.amounts]
    if len(claim.attacks) != 1:
        if said and claim.attacks:
            claim.ask("One parry meets one attack.")
        return
    mine = setting.awaited[claim.attacks[0]]
    power = _power(said, claim.countered or (), mine.raw, claim.damage)
    known = setting.known.get(fold(means.name))
    if known and known.damage and {*said} <= {abs(known.damage.points - mine.raw), mine.raw}:
        power, claim.remembered = known.damage.points, True
    left = power - mine.raw
    claim.counter = _counter(means, left) if left > 0 else None
    claim.through = -left if left < 0 else None
    if left > 0 and claim.countered is None and left not in said:
        claim.why = "What a stronger parry has left over comes back at you."
    boosted = any(token.has(Role.BONUS) for token in means.description.sums.tokens)
    if means.unsure or boosted or {*said} - {mine.raw, power, abs(left), 0}:
        cause = f"The figures of this parry do not fit your {mine.name}'s {mine.raw}%."
    elif claim.countered == [] and not (said or left or claim.loose):
        cause = "How much does the counter deal?"
    else:
        return
    claim.ask(cause, *_options(mine, claim.counter))


def _power(said: Sequence[int], countered: Sequence[int], mine: int, taken: Sequence[int]) -> int:
    """Their attack's damage. Where the post gives none, it only meets mine."""
    if taken and 0 < taken[-1] < mine and {*said} <= {mine, taken[-1], mine - taken[-1]}:
        return mine - taken[-1]
    own = [*said]
    for points in countered:
        own.remove(points)
    candidates = [points for points in (*own, *said) if points not in (mine, 0)]
    fitting = (each for each in candidates if each in own or each - mine in said)
    by_counter = mine + countered[-1] if countered and any(countered) else mine
    return next(fitting, by_counter)


def _counter(means: Used, left: int) -> Entry:
    said = means.description
    effects = (text for text in said.effects if not read_effect(text).rule.splits_damage)
    return Entry(
        means.name or "Counter",
        Damage.of(left),
        effects=tuple(dict.fromkeys((*effects, *_OF_EVERY_COUNTER))),
        traits=tuple(dict.fromkeys(said.traits)),
        marks=frozenset(said.marks),
    )


def _options(mine: Awaited, counter: Entry | None) -> list[Option]:
    options = [Option("It is cancelled, and no more", f"parries {mine.name}")]
    if counter and counter.damage:
        points = counter.damage.points
        text = f"parries {mine.name} with {counter.name}, counter for {points}%"
        options.insert(
            0, Option(f"{points}% comes back at you", f"{text} {bracketed(counter.effects)}")
        )
    return options
