"""The phrases that say where a poster stands: their numbers, their panel and their timers."""

from collections.abc import Sequence

from attrs import evolve

from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.forum.hand.answers import Awaited
from sfrp_tui.rules.sfrp.forum.hand.claims import Claim, Figure, Heading, Label, Place, Reason, Used
from sfrp_tui.rules.sfrp.notation.grammar.amounts import amount_of
from sfrp_tui.rules.sfrp.notation.grammar.description import is_small
from sfrp_tui.rules.sfrp.notation.grammar.phrases import Phrase, is_capital
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.terms import LEAST_MAX_HP
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token

GOES_WITH_A_TOTAL = (Role.READER, Role.OTHER, Role.LEAVE, Role.USE, Role.TURN, Role.WAIT, Role.HP)
GOES_WITH_A_TOTAL += (Role.EARLIER, Role.LOWER, Role.FULL, Role.INFLICT, Role.LATER)
_MOST_GIVEN = 50  # The HP of a heal or a defense, on the damage ladder.
_IN_A_MOVE = (
    Role.MOVE,
    Role.ENGAGE,
    Role.LEAVE,
    Role.MELEE,
    Role.RANGE,
    Role.PANEL,
    Role.PANEL_WORD,
)
_IN_A_MOVE += (
    Role.READER,
    Role.OTHER,
    Role.USE,
    Role.SPELLED,
    Role.ORDINAL,
    Role.REST,
    Role.ALL,
    Role.SELF,
)


def signals(run: Run) -> list[Token]:
    """What might count: a figure, a damage name or an effect."""
    kinds = (Role.LEVEL, Role.EFFECT, Role.BONUS, Role.DECIMAL, Role.MULTIPLE)
    said = (Role.SPELLED, Role.ORDINAL, Role.IDLE, Role.COST, Role.SLOT)
    return [
        token
        for token in run
        if (token.has(*kinds) and not token.has(Role.SLIP))
        or (token.numbers and not token.has(*said))
    ]


def is_a_charge(token: Token) -> bool:
    named = token.has(Role.EFFECT) and token.meaning.endswith("Charge")
    return named or token.has(Role.CHARGE, Role.PREPARE, Role.HELD)


def figures_in(
    phrase: Phrase, place: Place, use: Used | None, same_line: bool, awaited: Sequence[Awaited]
) -> tuple[list[tuple[Token, Figure]], list[Token]]:
    """The phrase's totals, and its other tokens. `use` is the attack or support before it."""
    found, rest, run = list[tuple[Token, Figure]](), list[Token](), phrase.tokens
    for at, token in enumerate(run):
        if token.has(Role.HP_TOTAL) and _is_a_supports(phrase, at, use, same_line):
            rest.append(evolve(token, roles=frozenset({Role.AMOUNT, Role.HP})))
        elif token.has(Role.HP_TOTAL) and not _is_a_loss(phrase, at, awaited):
            found.append((token, Figure(place, "hp", *token.numbers)))
        elif token.has(Role.COUNT) and not _is_spent(phrase, at, same_line and use is None):
            found.append((token, Figure(place, token.meaning, token.number)))
        elif _is_bare_hp(
            phrase,
            at,
            use if same_line or (use and not use.description.sums.amounts) else None,
            awaited,
        ):
            found.append((token, Figure(place, "hp", token.number, loose=True)))
        else:
            rest.append(token)
    for token, figure in found:
        before = [each for each in run if each.start < token.start]
        whose = [
            each for each in before if each.has(Role.POSTER, Role.READER, Role.OTHER, Role.SUBJECT)
        ]
        theirs = (
            whose[-1].has(Role.READER, Role.OTHER) if whose else place.heading is Heading.READER
        )
        figure.passed = (
            Reason.READER if theirs else Reason.OVERTAKEN if phrase.has(Role.EARLIER) else None
        )
        figure.loose |= any(each.has(Role.WORD, Role.HEDGE, Role.LATER) for each in rest)
    return found, rest


def _is_a_supports(phrase: Phrase, at: int, use: Used | None, same_line: bool) -> bool:
    """The HP that a defense has, or that a heal gives."""
    token, before = phrase.tokens[at], phrase.tokens[max(0, at - 1) : at]
    value, most = token.numbers
    if max(value, most) > _MOST_GIVEN or (
        not token.has(Role.AMOUNT) and value != most and most >= LEAST_MAX_HP
    ):
        return False
    if any(each.has(Role.TO, Role.AT) for each in before) and not phrase.has(Role.GUARD):
        return False
    if phrase.has(Role.GUARD, Role.HEAL):
        return True
    if use is None or not (same_line or not use.description.sums.amounts):
        return False
    helps = use.description.helps or any(
        each.has(Role.GUARD, Role.HEAL) for each in use.name_tokens
    )
    amounts = {amount_of(each).points for each in use.description.sums.amounts}
    return bool(helps or same_line) and amounts <= {value}


def _is_a_loss(phrase: Phrase, at: int, awaited: Sequence[Awaited]) -> bool:
    token, before = phrase.tokens[at], phrase.tokens[:at]
    small = token.has(Role.AMOUNT) and token.number <= sum(each.raw for each in awaited)
    lost = any(each.has(Role.LOSE, Role.MINUS, Role.TAKE, Role.FOR) for each in before[-2:])
    return small and lost


def _is_spent(phrase: Phrase, at: int, after_an_answer: bool) -> bool:
    """ "1 Warp" is what a dodge cost, unless it stands among totals."""
    token, before = phrase.tokens[at], phrase.tokens[:at]
    spends = any(each.has(Role.USE, Role.MINUS, Role.WITH) for each in before) or phrase.has(
        Role.AWAITED
    )
    return token.has(Role.WARP) and (spends or (after_an_answer and bool(phrase.depth)))


def _is_bare_hp(phrase: Phrase, at: int, use: Used | None, awaited: Sequence[Awaited]) -> bool:
    """As in "down to 85%". No attack of the reader's deals so much, and none of theirs is named."""
    run, token = phrase.tokens, phrase.tokens[at]
    if not token.has(Role.NUMBER) or token.number < max(
        LEAST_MAX_HP, 1 + sum(e.raw for e in awaited)
    ):
        return False
    cued = any(each.has(Role.TO, Role.AT) for each in run[max(0, at - 1) : at]) or phrase.has(
        Role.LEFT
    )
    if use and not (token.number > _MOST_GIVEN and (cued or use.description.sums.amounts)):
        return False
    others = [each for each in run if each is not token and not is_small(each)]
    plain = all(
        each.has(*GOES_WITH_A_TOTAL, Role.HEAL, Role.TAKE, Role.AWAITED, Role.ALL)
        for each in others
    )
    return not phrase.has(Role.DAMAGE) and (
        plain or (token.number > _MOST_GIVEN and token.has(Role.PERCENT))
    )


def entry_in(phrase: Phrase) -> tuple[Run, int | None]:
    """The name and the count in one entry of a list, such as "Nova 2" or "Nova ready"."""
    run = phrase.tokens
    ends = (
        Role.NUMBER,
        Role.FRACTION,
        Role.COOLDOWN,
        Role.COOLING,
        Role.READY,
        Role.NONE,
        Role.TURN,
    )
    ends += (Role.LATER, Role.IDLE, Role.MINUS, Role.LOWER, Role.COST, Role.MULTIPLE)
    start = next(
        (
            at
            for at, t in enumerate(run)
            if not (is_small(t) and not is_capital(t))
            and not t.has(Role.COOLDOWN, Role.POSTER, Role.SUBJECT, Role.COST)
        ),
        len(run),
    )
    end = next(
        (
            at
            for at in range(start, len(run))
            if run[at].has(*ends)
            or (is_small(run[at]) and not is_capital(run[at]) and run[at].text != "of")
            or (is_a_charge(run[at]) and at > start)
        ),
        len(run),
    )
    name = run[start:end]
    if all(
        is_small(t) or (t.has(Role.USE, Role.NOT) and not is_capital(t)) or is_a_charge(t)
        for t in name
    ):
        name = ()
    counts = [
        token.number
        for token in run[end:]
        if token.has(Role.NUMBER, Role.FRACTION, Role.COOLDOWN) and token.numbers
    ]
    ready = len(run) > end and run[end].has(Role.READY, Role.NONE) and " " not in run[end].text
    return name, counts[0] if counts else 0 if ready else None


def move_in(phrase: Phrase, expected: bool) -> str | None:
    """The command for a move, nothing for its verb alone, and None if the phrase is no move."""
    run = phrase.tokens
    if not all(is_small(token) or token.has(*_IN_A_MOVE) for token in run):
        return None
    verb = phrase.has(Role.MOVE, Role.ENGAGE, Role.LEAVE) or expected
    towards = any(token.has(Role.TO) for token in run) or phrase.after(Role.ARROW)
    if panels := [token.meaning for token in run if token.has(Role.PANEL)]:
        return f"move {panels[-1]}" if verb or towards else None
    leaves = any(
        (t.has(Role.LEAVE) and not t.has(Role.LEFT)) or t.text.lower() in ("out of", "out", "away")
        for t in run
    )
    leaves |= run[0].has(Role.LEAVE) and phrase.has(Role.MELEE)
    if phrase.has(Role.MELEE) and (verb or towards):
        return "disengage" if leaves else "engage"
    words = phrase.words
    if phrase.has(Role.ENGAGE) and not (
        len(words) > 1 and is_capital(words[1]) and not words[1].has(Role.READER)
    ):
        return "engage"
    if leaves and phrase.has(Role.LEAVE):
        return "disengage"
    return (
        ""
        if words
        and words[0].has(Role.MOVE, Role.PANEL_WORD)
        and phrase.has(Role.MOVE)
        and phrase.closer
        and all(t.has(Role.MOVE, Role.PANEL_WORD) for t in words)
        else None
    )


def state_in(phrase: Phrase, place: Place, last: Claim | None) -> Claim | None:
    """A panel, a status or melee that the poster says they are in. `last` is in the same line."""
    words = [token for token in phrase.words if not token.has(Role.TURN, Role.NONE)]
    among_totals = place.heading in (Heading.TOTALS, Heading.READER) or isinstance(
        last, Figure | Label
    )
    theirs = Reason.READER if place.heading is Heading.READER or phrase.has(Role.READER) else None
    if (
        isinstance(last, Figure)
        and last.name
        and all(t.has(Role.NUMBER, Role.FRACTION) and not t.has(Role.PERCENT) for t in words)
    ):
        last.value = words[0].number if words else last.value
        return last
    if (
        all(
            t.has(
                Role.PANEL,
                Role.PANEL_WORD,
                Role.MELEE,
                Role.NOT,
                Role.RANGE,
                Role.READER,
                Role.HEDGE,
            )
            for t in words
        )
        and words
    ):
        panel = next((token.meaning for token in words if token.has(Role.PANEL)), "")
        if panel and (among_totals or phrase.has(Role.PANEL_WORD, Role.AT) or panel == "Null"):
            return Figure(
                place,
                "panel",
                name=panel,
                passed=Reason.READER if place.heading is Heading.READER else None,
            )
        if phrase.has(Role.MELEE) and not panel:
            apart = phrase.has(Role.NOT) or any(t.text.lower() == "out of" for t in phrase.tokens)
            return (
                Figure(place, "melee", int(not apart)) if len(phrase.tokens) > 1 else Label(place)
            )
        return None if panel or phrase.has(Role.READER, Role.HEDGE) else Label(place)
    statuses = [token for token in words if token.meaning.partition(" (")[0] in book.STATUSES]
    if len(statuses) == 1 and all(
        t in statuses or (t.has(Role.NUMBER, Role.READER) and not t.has(Role.PERCENT))
        for t in words
    ):
        if among_totals or statuses[0].text.lower().endswith(("ed", "en")):
            turns = next((token.number for token in words if token.has(Role.NUMBER)), 0)
            return Figure(
                place, "status", turns, name=statuses[0].meaning.partition(" (")[0], passed=theirs
            )
    return None
