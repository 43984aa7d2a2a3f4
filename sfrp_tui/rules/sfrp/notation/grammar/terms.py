"""Joining tokens into the game's terms: an amount, a cooldown, a total, a numbered Action.

A pattern is a regular expression over roles, and `A&B` is one token that plays both.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate

from attrs import evolve

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, read_effect
from sfrp_tui.rules.sfrp.model.damage import LEVELS
from sfrp_tui.rules.sfrp.model.strike import PHASES
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Token, Vocabulary

Run = Sequence[Token]
Maker = Callable[[Run], Token | None]  # It is given the tokens that matched. None declines them.

LEAST_MAX_HP = 20  # A fraction out of less is a count of something else.
_MOST_IN_A_TERM = 40


def _letter(role: Role) -> str:
    return chr(0x100 + role.value)


@cache
def _coded(roles: frozenset[Role]) -> str:
    return f"<{''.join(map(_letter, roles))}>"


@cache
def pattern(roles: str) -> re.Pattern[str]:
    def token(found: re.Match[str]) -> str:
        tests = "".join(f"(?=[^>]*{_letter(Role[name])})" for name in found[0].split("&"))
        return f"(?:<{tests}[^>]*>)"

    return re.compile(re.sub(r"[A-Z_]{2,}(?:&[A-Z_]+)*", token, roles).replace(" ", ""))


def fits(roles: str, tokens: Run) -> bool:
    return bool(pattern(roles).fullmatch("".join(_coded(each.roles) for each in tokens)))


def _made(role: Role, meaning: str = "", *numbers: int, also: Sequence[Role] = ()) -> Token:
    return Token("", 0, 0, frozenset({role, *also}), meaning, numbers)


def _figures(run: Run) -> list[int]:
    return [number for each in run if not each.has(Role.ORDINAL) for number in each.numbers]


def _first(run: Run, *roles: Role) -> Token:
    return next(each for each in run if each.has(*roles))


def _effect(text: str) -> Token | None:
    try:
        return _made(Role.EFFECT, read_effect(text).text)
    except Unreadable:
        return None


def _idle(_: Run) -> Token:
    return _made(Role.IDLE)


def _cooldown(run: Run) -> Token | None:
    """Of 1/3, the turns are the 3. A plain Cooldown is meant unless another kind is named."""
    kind = next((each.meaning for each in run if each.has(Role.EFFECT)), "Cooldown")
    if "Cooldown" not in kind:
        return None
    left, turns = _figures(run)[0], _figures(run)[-1]
    effect = _effect(f"{kind} ({turns})") if left else _made(Role.IDLE)
    return effect and evolve(effect, roles=effect.roles | {Role.COOLDOWN}, numbers=(left,))


def _counted(run: Run) -> Token | None:
    """An effect with a number: a tier, a count of charges, or True Damage Levels."""
    name, number = _first(run, Role.EFFECT).meaning, _figures(run)[0]
    if name.endswith("Charge"):
        return _charge(name, _figures(run)[-1])
    return _effect(f"{name} ({number})") if name in _COUNTED else None


def _charge(name: str, count: int) -> Token | None:
    effect = _effect(f"{name} ({count})")
    return effect and evolve(effect, roles=effect.roles | {Role.CHARGE})


def _plain_charge(run: Run) -> Token | None:
    held = any(each.has(Role.TURN, Role.HELD) for each in run)
    return _charge("Held Charge" if held else "Action Charge", (_figures(run) or [1])[0])


def _with_amount(run: Run) -> Token | None:
    name, amount = run[0].meaning, _first(run, Role.LEVEL, Role.NUMBER)
    wanted = name in ("Drain", "Powerful", "Self-Damage", "Execute")
    return _effect(f"{name} ({amount.meaning or f'{amount.number}%'})") if wanted else None


def _wind(run: Run) -> Token | None:
    if not any(each.meaning == "Wind" for each in run):
        return None
    way = next((each.text[:4].lower() for each in run if each.has(Role.PUSH)), "")
    return _effect(f"Wind ({', '.join(filter(None, (str((_figures(run) or [1])[0]), way)))})")


def _lasting(run: Run) -> Token | None:
    """The rules fix a status's duration. One that is given anyway must be a way to write it."""
    name = run[0].meaning
    return _effect(f"{name} ({_figures(run)[0]} turns)")


def _tiered(run: Run) -> Token | None:
    name = _first(run, Role.EFFECT).meaning
    return _counted(run) or (_effect(name) if name in _TIERED else None)


def _hp(run: Run) -> Token | None:
    """The last figure, after any arrows or sums. A sum with no result is worked out."""
    value, most, sign = 0, 0, 0
    for each in run:
        if each.has(Role.MINUS, Role.DASH, Role.PLUS) and value:
            sign = 1 if each.has(Role.PLUS) else -1
        elif each.numbers:
            value, sign = value + sign * each.number if sign else each.number, 0
            most = each.numbers[-1] if each.has(Role.FRACTION) else most
    # "10 HP" could as well be what a Barrier has, or what a heal gives.
    plain = not most and len(_figures(run)) == 1
    return _made(
        Role.HP_TOTAL, "", max(value, 0), most, also=[Role.AMOUNT, Role.HP] if plain else []
    )


def _hp_without_a_name(run: Run) -> Token | None:
    figures = _figures(run)
    falls = figures[0] >= LEAST_MAX_HP and figures[-1] < figures[0]
    out_of_many = any(each.has(Role.FRACTION) and each.numbers[1] >= LEAST_MAX_HP for each in run)
    return _hp(run) if out_of_many or (falls and len(run) > 1) else None


def _count(run: Run) -> Token:
    name = _first(run, Role.WARP, Role.DEFENSE, Role.UNDERSHIRT)
    what = (
        "warps" if name.has(Role.WARP) else "defense" if name.has(Role.DEFENSE) else "undershirts"
    )
    last = [each for each in run if each.numbers][-1:]
    bare = len(run) == 2 and run[0].has(Role.NUMBER)  # "1 Warp" may be what a dodge spent.
    return _made(
        Role.COUNT,
        what,
        last[0].number if last else 0,
        also=[Role.WARP] if bare and what == "warps" else [],
    )


def _slot(run: Run) -> Token:
    numbers = [number for each in run for number in each.numbers]
    also = (
        [Role.ATTACK]
        if any(each.has(Role.ATTACK, Role.HIT_WORD, Role.HASH) for each in run)
        else []
    )
    return _made(
        Role.SLOT,
        "",
        numbers[0],
        numbers[0] if run[-1].has(Role.FRACTION) else numbers[-1],
        also=also,
    )


def _bonus(run: Run) -> Token:
    levels, full = (any(each.has(role) for each in run) for role in (Role.LEVEL_WORD, Role.FULL))
    stat = next(
        (each for each in run if each.has(Role.DEFENSE, Role.TRIVIA, Role.WARP, Role.ACTION)), None
    )
    kind = stat.text if stat else "full" if full else "levels" if levels else "points"
    level = next((LEVELS.get(each.meaning) for each in run if each.has(Role.LEVEL)), None)
    return _made(Role.BONUS, kind, level or (_figures(run) or [1])[0])


def _number_of(role: Role) -> Maker:
    return lambda run: _made(role, "", _figures(run)[0])


def _mark(mark: str) -> Maker:
    return lambda _: _made(Role.MARK, mark, also=[Role.PHASE])


_COUNTED = ("True Damage Level", "Wind", "Restore", "Sustain", "Multi-Use", "Hits")
_TIERED = ("Poison", "Bleed", "Blind", "Burn", "Confuse", "Bubble", "Freeze", "Paralyze", "Knockup")
_NUM = "(?:(?!PERCENT) NUMBER)"
_DIGITS = "(?:(?!SPELLED) NUMBER)"
_IS = "(?:COLON|EQUALS|DASH|IS|NOW|LEFT|AT|TO|OF|TOTAL|OPEN|ARROW)"
_FIGURE = f"(?:FRACTION|{_DIGITS})"
_SUM = f"(?:(?:MINUS|PLUS|DASH) {_DIGITS} (?:OPEN (?:AWAITED|HEAL|WORD)+ CLOSE|DAMAGE|HP)?)"
_STEPS = f"{_FIGURE} (?:{_SUM}* HP? (?:ARROW|EQUALS|TO) {_FIGURE})*"
_THINGS = "(?:WARP|DEFENSE|UNDERSHIRT)"
_A_CHARGE = "(?:EFFECT|CHARGE)"
_RULES: Sequence[tuple[str, Maker]] = (
    # Totals.
    (f"HP {_IS}{{0,4}} {_STEPS} (?:(?:MINUS|PLUS) {_DIGITS})* HP?", _hp),
    (f"{_STEPS} HP (?!COLON {_FIGURE})", _hp),
    (f"{_STEPS}", _hp_without_a_name),
    (f"{_THINGS} (?:USE|TAKE) {_IS}* (?:FRACTION|{_NUM})", _idle),
    (
        f"{_THINGS} {_IS}{{0,3}} (?:FRACTION|{_NUM}) (?:ARROW (?:FRACTION|{_NUM}))? (?:LEFT|(?!USE|HIT_WORD|ACTION))",
        _count,
    ),
    (f"{_THINGS} LEFT? COLON (?:NONE|USE)", _count),
    (f"(?:FRACTION|{_NUM}) {_THINGS} LEFT", _count),
    (f"(?:FRACTION|{_NUM}) {_THINGS} (?!USE|TO|AT|COLON)", _count),
    (
        "(?:NOT|FROM) SMALL? WARP (?:LEFT|(?!TO|AT|FOR|AWAITED|ARTICLE|ALL|FROM|SMALL))(?!TO)",
        _count,
    ),
    # Actions, by number and by cost.
    (f"ACTION (?:USE|LEFT|TAKE|TOTAL|WAIT) {_IS}* (?:FRACTION|{_NUM})", _idle),
    (
        f"ACTION (?:COLON|OPEN) OPEN? (?:FRACTION|{_NUM} (?=CLOSE|$|(?!STOP|DASH|COLON) PAUSE))",
        _idle,
    ),
    (
        f"(?:ACTION|ATTACK) HASH? (?:FRACTION|{_NUM} (?:(?:MINUS|DASH|AND|PLUS|TO) ACTION? {_NUM} (?!DAMAGE))?)",
        _slot,
    ),
    ("ORDINAL (?:AND ORDINAL)? (?:ACTION|ATTACK)", _slot),
    (f"HASH {_NUM}", _slot),
    (
        f"(?:FRACTION|{_NUM}|ALL {_NUM}?) LEFT? ACTION (?!CHARGE)",
        lambda run: _made(Role.COST, "", (_figures(run) or [3])[0]),
    ),
    # Cooldowns and charges.
    ("(?:NOT|NONE) (?:COOLDOWN|CHARGE|EFFECT&CHARGE)", _idle),
    (f"(?:COOLDOWN|CHARGE) {_IS}+ (?:NONE|READY)", _idle),
    (
        f"MINUS {_NUM} TURN? COOLDOWN|COOLDOWN MINUS {_NUM}",
        lambda run: _made(Role.LOWER, "", *_figures(run), also=[Role.COOLDOWN]),
    ),
    (
        f"(?:COOLDOWN|EFFECT) (?:{_IS}|FOR){{0,3}} (?:FRACTION|{_NUM}) (?:TURN LEFT?|LEFT|(?!HIT_WORD|TIMES|DAMAGE|ACTION|TURN|COOLDOWN))",
        _cooldown,
    ),
    (f"{_NUM} (?:TURN OF?)? (?:COOLDOWN|EFFECT)", _cooldown),
    (f"READY (?:AT|SMALL)* (?:TURN {_NUM}|{_NUM} TURN|LATER)", lambda _: _made(Role.READY)),
    (
        "(?:AT|NOW) COOLDOWN (?!(?:OPEN|COLON|FOR)* (?:NUMBER|FRACTION))",
        lambda _: _made(Role.COOLING),
    ),
    (f"{_NUM} (?:TURN|TIMES)? OF? EFFECT", _counted),
    (f"{_NUM} (?:TURN|ACTION) OF? CHARGE|CHARGE {_IS}+ {_NUM} (?:TURN|ACTION)", _plain_charge),
    # Effects with details.
    (f"(?:TIER {_NUM} EFFECT|EFFECT OPEN? TIER? {_NUM}?) (?:PAUSE|OPEN)? PUSH CLOSE?", _wind),
    (f"EFFECT (?:OPEN TIER {_NUM} CLOSE|TIER {_NUM})|TIER {_NUM} EFFECT", _tiered),
    (
        f"EFFECT (?:OPEN {_NUM} CLOSE|(?:COLON|TIMES)? {_NUM} (?!HIT_WORD|TURN|COOLDOWN|DAMAGE))",
        _counted,
    ),
    (
        "EFFECT (?:OPEN (?:LEVEL|NUMBER) (?:PAUSE? PERCENT|HP)? CLOSE|(?:COLON|FOR)? (?:LEVEL|NUMBER) HP? (?!DAMAGE))",
        _with_amount,
    ),
    (f"EFFECT (?:FOR {_NUM} TURN|OPEN {_NUM} TURN CLOSE)", _lasting),
    ("NOT SMALL* TRIGGER? ARTICLE? PHASE TRIGGER?|PHASE COLON (?:NOT|NONE)", _idle),
    ("TRIGGER (?:ARTICLE|READER|SMALL)* PHASE|PHASE TRIGGER", _mark(PHASES)),
    ("NOT (?:SMALL|TRAIT_WORD|INFLICT)+ (?=PAUSE|CLOSE|$)", _idle),
    # Hits and boosts.
    (
        f"{_NUM} TIMES? HIT_WORD|TIMES {_NUM} HIT_WORD|HIT_WORD (?:COLON {_NUM}|{_NUM} HIT_WORD)",
        _number_of(Role.HITS),
    ),
    (f"TIMES {_NUM} (?!DAMAGE)|{_NUM} TIMES (?!{_NUM} (?!DAMAGE))", _number_of(Role.MULTIPLE)),
    (f"PLUS {_NUM} EFFECT", _counted),
    (f"(?:DEFENSE|TRIVIA) PLUS {_DIGITS}", _bonus),
    (
        "(?:PLUS|BOOST FROM?) NUMBER (?:FULL LEVEL_WORD?|LEVEL_WORD|DEFENSE|TRIVIA|WARP|ACTION (?!CHARGE))",
        _bonus,
    ),
    (
        f"PLUS {_DIGITS} (?!TURN|COOLDOWN|HIT_WORD|ACTION|TIMES|HP|EFFECT&COOLDOWN)|BOOST FROM {_DIGITS} (?!TO|ARROW)",
        _bonus,
    ),
    (
        f"TURN HASH? (?:FRACTION|{_NUM})",
        lambda run: _made(Role.IDLE, "", _figures(run)[0], also=[Role.TURN]),
    ),
    (
        f"TRIVIA (?:TURN|CARD)? {_IS}* (?:FRACTION|NUMBER)|CARD (?:LEFT|USE|SMALL|TRIVIA|COLON)* FRACTION",
        _idle,
    ),
    (f"(?:FRACTION|{_NUM}) CARD|CARD (?:LEFT|USE|SMALL|TRIVIA)* COLON {_NUM} (?=PAUSE|$)", _idle),
)


def terms_in(text: str, vocabulary: Vocabulary) -> list[Token]:
    """The text's tokens, with each run that makes one term joined."""
    tokens = [*_with_bracketed_effects(text, vocabulary.tokens(text))]
    codes = [_coded(each.roles) for each in tokens]
    coded, places = "".join(codes), [0, *accumulate(map(len, codes))]
    found, at = list[Token](), 0
    while at < len(tokens):
        reach = places[min(len(tokens), at + _MOST_IN_A_TERM)]
        for roles, make in () if tokens[at].roles == {Role.WORD} else _RULES:
            if match := pattern(roles).match(coded, places[at], reach):
                run = tokens[at : at + match[0].count("<")]
                if term := make(run):
                    start, end = run[0].start, run[-1].end
                    found.append(evolve(term, text=text[start:end], start=start, end=end))
                    at += len(run)
                    break
        else:
            found.append(tokens[at])
            at += 1
    return found


def _with_bracketed_effects(text: str, tokens: Run) -> Iterator[Token]:
    """Square brackets hold an effect in any spelling that a sheet may use."""
    inside: list[Token] = []
    for token in tokens:
        if token.has(Role.SQUARE) and inside and token.has(Role.CLOSE):
            start, end = inside[0].end, token.start
            effect = _effect(text[start:end]) if 0 < end - start < 500 else None
            if effect and read_effect(effect.meaning).rule.name != OWN:
                roles = effect.roles | {Role.SQUARE}
                inside[1:] = [
                    evolve(effect, text=text[start:end], start=start, end=end, roles=roles)
                ]
            yield from (*inside, token)
            inside = []
        elif token.has(Role.SQUARE) and token.has(Role.OPEN):
            yield from inside
            inside = [token]
        elif inside:
            inside.append(token)
        else:
            yield token
    yield from inside
