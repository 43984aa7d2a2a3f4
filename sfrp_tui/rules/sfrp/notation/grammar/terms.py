"""Joining tokens into the game's terms: a total, a numbered Action, a cooldown, a boost."""

from collections.abc import Callable, Iterator, Sequence

from attrs import evolve

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, read_effect
from sfrp_tui.rules.sfrp.model.strike import PHASES
from sfrp_tui.rules.sfrp.model.traits import WIND
from sfrp_tui.rules.sfrp.notation.grammar.patterns import Coded
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token, holds, made
from sfrp_tui.rules.sfrp.notation.grammar.vocabulary import Vocabulary

Maker = Callable[[Run], Token | None]  # It is given the tokens that matched. None declines them.
Rules = Sequence[tuple[str, Maker]]

LEAST_MAX_HP = 20  # A fraction out of less is a count of something else.
_ALL_ACTIONS = 3
_LONGEST_EFFECT = 500  # Characters.
_COUNTED = ("True Damage Level", "Wind", "Restore", "Sustain", "Multi-Use", "Hits")
_TIERED = ("Poison", "Bleed", "Blind", "Burn", "Confuse", "Bubble", "Freeze", "Paralyze", "Knockup")
_MEASURED = ("Drain", "Powerful", "Self-Damage", "Execute")
_THINGS = {Role.WARP: "warps", Role.DEFENSE: "defense", Role.UNDERSHIRT: "undershirts"}


def effect_named(text: str, *also: Role) -> Token | None:
    """The effect of the rules that those very words name, in any spelling that a sheet may use."""
    try:
        effect = read_effect(text) if len(text) < _LONGEST_EFFECT else None
    except Unreadable:
        return None
    if effect is None or effect.rule.name == OWN:
        return None
    return made(Role.EFFECT, *also, meaning=effect.text)


def _with_bracketed_effects(text: str, tokens: Run) -> Iterator[Token]:
    waiting: list[Token] = []  # From the last square bracket that opened.
    for token in tokens:
        if token.text == "[":
            yield from waiting
            waiting = []
        elif token.text == "]" and waiting[1:] and waiting[0].text == "[":
            effect = effect_named(text[waiting[0].end : token.start], Role.SQUARE)
            waiting[1:] = [effect.over(waiting[1:], text)] if effect else waiting[1:]
            yield from waiting
            waiting = []
        waiting.append(token)
    yield from waiting


def _figures(run: Run) -> list[int]:
    return [number for each in run if not each.has(Role.ORDINAL) for number in each.numbers]


def _figure(run: Run, otherwise: int = 1) -> int:
    return next(iter(_figures(run)), otherwise)


def _effect_in(run: Run, otherwise: str = "") -> str:
    return next((each.meaning for each in run if each.has(Role.EFFECT)), otherwise)


def _plain(*roles: Role, meaning: str = "") -> Maker:
    return lambda _: made(*roles, meaning=meaning)


def _numbered(*roles: Role) -> Maker:
    return lambda run: made(*roles, numbers=[_figure(run)])


def _percentage(run: Run) -> Token | None:
    """Two words make one number only as tens and units do."""
    first, *units = _figures(run)
    if units and first % 10:
        return None
    return made(Role.NUMBER, Role.PERCENT, numbers=[first + sum(units)])


def _hits(run: Run) -> Token | None:
    """In "the second one hits" and "Three Strikes", nothing is counted."""
    is_a_name = run[0].has(Role.SPELLED) and run[-1].text.istitle()
    return None if is_a_name or run[0].text == "one" else made(Role.HITS, numbers=[_figure(run)])


def _hp(run: Run) -> Token:
    """The last figure, after any arrows or sums. A sum with no result is worked out."""
    value, most, sign = 0, 0, 0
    for each in run:
        if each.has(Role.MINUS, Role.DASH, Role.PLUS) and value:
            sign = 1 if each.has(Role.PLUS) else -1
        elif each.numbers:
            value, sign = value + sign * each.number if sign else each.number, 0
            most = each.numbers[-1] if each.has(Role.FRACTION) else most
    # "10 HP" could as well be what a Barrier has, or what a heal gives.
    also = [Role.AMOUNT, Role.HP] if len(_figures(run)) == 1 else []
    return made(Role.HP_TOTAL, *also, numbers=[max(value, 0), most])


def _hp_without_a_name(run: Run) -> Token | None:
    figures = _figures(run)
    falls = len(run) > 1 and figures[0] >= LEAST_MAX_HP and figures[-1] < figures[0]
    out_of_many = any(each.has(Role.FRACTION) and each.numbers[1] >= LEAST_MAX_HP for each in run)
    return _hp(run) if out_of_many or falls else None


def _count(run: Run) -> Token:
    what = next(name for each in run for role, name in _THINGS.items() if each.has(role))
    count = next((each.number for each in reversed(run) if each.numbers), 0)
    may_be_spent = what == "warps" and len(run) == 2 and run[0].has(Role.NUMBER)  # 1 Warp
    return made(Role.COUNT, *[Role.WARP] if may_be_spent else [], meaning=what, numbers=[count])


def _none_left(run: Run) -> Token | None:
    """As in "no Warps", while "does not Warp" is an answer."""
    return _count(run) if run[0].text.lower() in ("no", "out of", "without") else None


def _slot(run: Run) -> Token:
    """The first and last Action that it stands for."""
    numbers = [number for each in run for number in each.numbers]
    last = numbers[0] if run[-1].has(Role.FRACTION) else numbers[-1]
    also = [Role.ATTACK] if holds(run, Role.ATTACK, Role.HIT_WORD, Role.HASH) else []
    return made(Role.SLOT, *also, numbers=[numbers[0], last])


def _cost(run: Run) -> Token:
    return made(Role.COST, numbers=[_figure(run, _ALL_ACTIONS)])


def _cooldown(run: Run) -> Token | None:
    """Of 1/3, the turns are the 3. A plain Cooldown is meant unless another kind is named."""
    kind, left, turns = _effect_in(run, "Cooldown"), _figures(run)[0], _figures(run)[-1]
    if "Cooldown" not in kind:
        return None
    term = effect_named(f"{kind} ({turns})") if left else made(Role.IDLE)
    return term and evolve(term.playing(*term.roles, Role.COOLDOWN), numbers=(left,))


def _charge(run: Run) -> Token | None:
    kind = "Held Charge" if holds(run, Role.TURN, Role.HELD) else "Action Charge"
    return effect_named(f"{kind} ({_figure(run)})", Role.CHARGE)


def _counted(run: Run) -> Token | None:
    """An effect with a number: a tier, a count of charges, or True Damage Levels."""
    name = _effect_in(run)
    if name.endswith("Charge"):
        return effect_named(f"{name} ({_figures(run)[-1]})", Role.CHARGE)
    return effect_named(f"{name} ({_figure(run)})") if name in _COUNTED else None


def _tiered(run: Run) -> Token | None:
    """The tier of most statuses only says what they cost."""
    name = _effect_in(run)
    return effect_named(name) if name in _TIERED else _counted(run)


def _measured(run: Run) -> Token | None:
    name, amount = run[0].meaning, next(each for each in run if each.has(Role.LEVEL, Role.NUMBER))
    said = amount.meaning or f"{amount.number}%"
    return effect_named(f"{name} ({said})") if name in _MEASURED else None


def _own_damage(run: Run) -> Token | None:
    """Unlike "5% Drain", "5% Self-Damage" cannot be the attack's damage and then an effect."""
    return _measured(run[::-1]) if run[-1].meaning == "Self-Damage" else None


def _lasting(run: Run) -> Token | None:
    return effect_named(f"{run[0].meaning} ({_figure(run)} turns)")


def _wind(run: Run) -> Token | None:
    way = next(each.text[:4].lower() for each in run if each.has(Role.PUSH))
    return effect_named(f"{WIND} ({_figure(run)}, {way})") if _effect_in(run) == WIND else None


def _bonus(run: Run) -> Token:
    """Its meaning is what it counts: points, levels, Full levels, or the name of a stat."""
    stats = (each for each in run if each.has(Role.DEFENSE, Role.TRIVIA, Role.WARP, Role.ACTION))
    unit = (
        "full" if holds(run, Role.FULL) else "levels" if holds(run, Role.LEVEL_WORD) else "points"
    )
    kind = next((stat.text for stat in stats), unit)
    return made(Role.BONUS, meaning=kind, numbers=[_figure(run)])


_idle = _plain(Role.IDLE)
_N = "(?:(?!PERCENT) NUMBER)"
_COUNT = f"(?:FRACTION|{_N})"
_DIGITS = "(?:(?!SPELLED) NUMBER)"
_FIGURE = f"(?:FRACTION|{_DIGITS})"
_IS = "(?:COLON|EQUALS|DASH|IS|NOW|LEFT|AT|TO|OF|TOTAL|OPEN|ARROW)"
_CHANGE = f"(?:(?:MINUS|PLUS|DASH) {_DIGITS} (?:OPEN (?:AWAITED|HEAL|WORD)+ CLOSE|DAMAGE|HP)?)"
_STEPS = f"{_FIGURE} (?:{_CHANGE}* HP? (?:ARROW|EQUALS|TO) {_FIGURE})*"
_THING = "(?:WARP|DEFENSE|UNDERSHIRT)"
_THING_ENDS = "(?:LEFT|(?!USE|HIT_WORD|ACTION))"
_TURNS = "(?:TURN LEFT?|LEFT|(?!HIT_WORD|TIMES|DAMAGE|ACTION|TURN|COOLDOWN))"
_UP_TO = f"(?:(?:MINUS|DASH|AND|PLUS|TO) ACTION? {_N} (?!DAMAGE))"
_AMOUNT = "(?:LEVEL|NUMBER)"
_UNIT = "(?:FULL LEVEL_WORD?|LEVEL_WORD|DEFENSE|TRIVIA|WARP|ACTION (?!CHARGE))"

# Patterns over roles, each under an example. The first that fits and is not declined wins.
_OF_TURNS: Rules = (
    # eighty-five percent; three damage; for ten
    ("SPELLED{1,2} (?:PERCENT|(?=DAMAGE|HP)) | SPELLED SPELLED (?!ACTION|HIT_WORD)", _percentage),
    ("FOR SPELLED (?=$|PAUSE|WITH|AND|PLUS|AT|EACH)", _percentage),
    # HP: 100 - 5 = 95; 95 HP; 100 -> 95
    (f"HP {_IS}{{0,4}} {_STEPS} (?:(?:MINUS|PLUS) {_DIGITS})* HP?", _hp),
    (f"{_STEPS} HP (?!COLON {_FIGURE})", _hp),
    (_STEPS, _hp_without_a_name),
    # Warps used: 1
    (f"{_THING} (?:USE|TAKE) {_IS}* {_COUNT}", _idle),
    # Warps: 1 -> 0; Warp: used; 1 Warp left; 2 Defense; no Warps left
    (f"{_THING} {_IS}{{0,3}} (?!SPELLED) {_COUNT} (?:ARROW {_COUNT})? {_THING_ENDS}", _count),
    (f"{_THING} LEFT? COLON (?:NONE|USE)", _count),
    (f"{_COUNT} {_THING} (?:LEFT|(?!USE|TO|AT|COLON))", _count),
    (
        "(?:NOT|FROM) SMALL? WARP (?:LEFT|(?!AT|FOR|AWAITED|ARTICLE|ALL|FROM|SMALL)) (?!TO)",
        _none_left,
    ),
    # Actions used: 3; Actions: 3/3
    (f"ACTION (?:USE|LEFT|TAKE|TOTAL|WAIT) {_IS}* {_COUNT}", _idle),
    (f"ACTION (?:COLON|OPEN) OPEN? (?:FRACTION|{_N} (?=CLOSE|$|(?!STOP|DASH|COLON) PAUSE))", _idle),
    # Actions 1-2; second attack; #3
    (f"(?:ACTION|ATTACK) HASH? (?:FRACTION|{_N} {_UP_TO}?) (?!DAMAGE|LEVEL_WORD)", _slot),
    (f"ORDINAL (?:AND ORDINAL)? (?:ACTION|ATTACK) | HASH {_N}", _slot),
    # 2 Actions; all Actions; one Action per hit
    (f"(?:{_COUNT}|ALL {_N}?) LEFT? ACTION (?!CHARGE) EACH?", _cost),
    # no cooldown; Cooldowns: none
    (f"(?:NOT|NONE) (?:COOLDOWN|CHARGE) | (?:COOLDOWN|CHARGE) {_IS}+ (?:NONE|READY)", _idle),
    # -1 CD
    (f"MINUS {_N} TURN? COOLDOWN | COOLDOWN MINUS {_N}", _numbered(Role.LOWER, Role.COOLDOWN)),
    # ready in 2 turns; on cooldown
    (f"READY (?:AT|SMALL)* (?:TURN {_N}|{_N} TURN|LATER)", _plain(Role.READY)),
    ("(?:AT|NOW) COOLDOWN (?!(?:OPEN|COLON|FOR)* (?:NUMBER|FRACTION))", _plain(Role.COOLING)),
    # does not trigger Phase; triggers Phase; no effects
    ("NOT SMALL* TRIGGER? ARTICLE? PHASE TRIGGER? | PHASE COLON (?:NOT|NONE)", _idle),
    (
        "TRIGGER (?:ARTICLE|READER|SMALL)* PHASE | PHASE TRIGGER",
        _plain(Role.MARK, Role.PHASE, meaning=PHASES),
    ),
    ("NOT (?:SMALL|TRAIT_WORD|INFLICT)+ (?=PAUSE|CLOSE|$)", _idle),
    # Baseline: Martial
    ("FIELD COLON (?:(?!PAUSE|OPEN|CLOSE|NUMBER|DAMAGE) ANY){1,4}", _idle),
)
OF_ATTACKS: Rules = (
    # CD2; cooldown of 2 turns; 2-turn cooldown
    (f"(?:COOLDOWN|EFFECT) (?:{_IS}|FOR){{0,3}} {_COUNT} {_TURNS}", _cooldown),
    (f"{_N} (?:TURN OF?)? (?:COOLDOWN|EFFECT)", _cooldown),
    # 2-turn Held Charge; 1 Action of charge; charged for one Action
    (f"{_N} (?:TURN|TIMES)? OF? EFFECT", _counted),
    (f"{_N} (?:TURN|ACTION) OF? CHARGE | CHARGE (?:{_IS}|FOR)+ {_N} (?:TURN|ACTION)", _charge),
    # Wind 2, pull; Poison (Tier 1); Sustain (2)
    (f"(?:TIER {_N} EFFECT|EFFECT OPEN? TIER? {_N}?) (?:PAUSE|OPEN)? PUSH CLOSE?", _wind),
    (f"EFFECT (?:OPEN TIER {_N} CLOSE|TIER {_N}) | TIER {_N} EFFECT", _tiered),
    (
        f"EFFECT (?:OPEN {_N} CLOSE|(?:COLON|TIMES)? {_N} (?!HIT_WORD|TURN|COOLDOWN|DAMAGE))",
        _counted,
    ),
    # Drain (Low, 3%); Drain for 3 HP; Burn for 2 turns
    (f"EFFECT OPEN {_AMOUNT} (?:PAUSE? PERCENT|HP)? CLOSE", _measured),
    (f"EFFECT (?:COLON|FOR)? {_AMOUNT} HP? (?!DAMAGE)", _measured),
    (f"{_AMOUNT} EFFECT", _own_damage),
    (f"EFFECT (?:FOR {_N} TURN|OPEN {_N} TURN CLOSE)", _lasting),
    # x3 hits; 3 hits; x3
    (f"TIMES {_N} HIT_WORD", _numbered(Role.HITS, Role.MULTIPLE)),
    (f"{_N} TIMES? HIT_WORD | HIT_WORD (?:COLON {_N}|{_N} HIT_WORD)", _hits),
    (f"TIMES {_N} (?!DAMAGE) | {_N} TIMES (?!{_N} (?!DAMAGE))", _numbered(Role.MULTIPLE)),
    # + 1 True Damage Level; Defense +2; +2 levels; +2%; boosted by 2
    (f"PLUS {_N} EFFECT", _counted),
    (f"(?:DEFENSE|TRIVIA) PLUS {_DIGITS} | (?:PLUS|BOOST FROM?) NUMBER {_UNIT}", _bonus),
    (f"PLUS {_DIGITS} (?!TURN|COOLDOWN|HIT_WORD|ACTION|TIMES|HP)", _bonus),
    (f"BOOST FROM {_DIGITS} (?!TO|ARROW)", _bonus),
)
_IF_NOTHING_ELSE: Rules = (
    # 2 damage levels
    (f"{_N} FULL? LEVEL_WORD (?!NUMBER)", _bonus),
    # Turn 3; Version: 2; 4 cards; Cards left: 4
    (f"TURN (?:HASH|COLON)? {_COUNT} (?!PERCENT|DAMAGE)", _numbered(Role.IDLE, Role.TURN)),
    (f"TRIVIA (?:TURN|CARD)? {_IS}* (?:FRACTION|NUMBER) | {_COUNT} CARD", _idle),
    (f"CARD (?:LEFT|USE|SMALL|TRIVIA|COLON)* (?:FRACTION|COLON {_N} (?=PAUSE|$))", _idle),
)
_OF_POSTS: Rules = (*_OF_TURNS, *OF_ATTACKS, *_IF_NOTHING_ELSE)


def terms_in(text: str, vocabulary: Vocabulary, rules: Rules = _OF_POSTS) -> list[Token]:
    """The text's tokens, with each run that makes one term joined."""
    tokens = [*_with_bracketed_effects(text, vocabulary.tokens(text))]
    coded, found, at = Coded(tokens), list[Token](), 0
    while at < len(tokens):
        term, length = tokens[at], 1
        for roles, make in () if term.is_unknown else rules:
            if (run := tokens[at : at + coded.matched(roles, at)]) and (joined := make(run)):
                term, length = joined.over(run, text), len(run)
                break
        found.append(term)
        at += length
    return found
