"""What is said of one attack or support, gathered phrase by phrase."""

from collections.abc import Sequence

from attrs import define, evolve, field

from sfrp_tui.core.errors import Ambiguous, Unreadable
from sfrp_tui.core.text import listed
from sfrp_tui.rules.sfrp.engine.hooks.effect import bracketed, read_effect
from sfrp_tui.rules.sfrp.model.damage import RANKS, Damage
from sfrp_tui.rules.sfrp.model.sheet import Grade, Range
from sfrp_tui.rules.sfrp.model.strike import CHARGED, PHASES
from sfrp_tui.rules.sfrp.model.traits import read_trait
from sfrp_tui.rules.sfrp.notation.grammar.amounts import Sums, Total, amount_of, is_amount
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.terms import Run
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Token

SMALL = frozenset(
    {Role.SMALL, Role.SUBJECT, Role.ARTICLE, Role.IT, Role.AND, Role.WITH, Role.AT, Role.TO}
    | {Role.OF, Role.FOR, Role.FROM, Role.IS, Role.NOW, Role.POSTER, Role.IDLE, Role.FREE}
    | {Role.COST, Role.ACTION, Role.PLUS, Role.EQUALS, Role.ARROW, Role.TOTAL, Role.LEFT}
)
_TERMS = frozenset(
    {Role.LEVEL, Role.NUMBER, Role.AMOUNT, Role.BONUS, Role.HITS, Role.MULTIPLE, Role.SHARES}
    | {Role.EACH, Role.EFFECT, Role.TRAIT, Role.TRAIT_WORD, Role.RANGE, Role.MELEE, Role.GRADE}
    | {Role.MARK, Role.CARD, Role.DAMAGE, Role.GUARD, Role.HEAL, Role.HP, Role.COOLING}
    | {Role.COOLDOWN, Role.CHARGE, Role.HELD, Role.READER, Role.OTHER, Role.SELF, Role.NONE}
    | {Role.READY, Role.BOOST, Role.INFLICT, Role.HIT_WORD, Role.ATTACK, Role.TAKE, Role.USE}
    | {Role.PANEL, Role.PANEL_WORD, Role.LEVEL_WORD, Role.FULL, Role.TIMES, Role.PUSH, Role.NEAR}
)
_NEEDS_AN_AMOUNT = ("Drain", "Powerful", "Self-Damage", "Execute")
_GRADES: dict[str, Grade] = {"sig": "signature", "meg": "mega", "gig": "giga"}


def is_small(token: Token) -> bool:
    return token.has(*SMALL)


def strays(run: Run) -> list[Token]:
    """The tokens of a phrase that have no place in a description."""
    return [token for at, token in enumerate(run) if not _has_a_place(run, at)]


def _has_a_place(run: Run, at: int) -> bool:
    token = run[at]
    if token.has(Role.SPELLED):
        return is_small(token) or _before(run, at, Role.DAMAGE)
    if token.has(Role.FRACTION):  # Of its charges.
        return any(each.has(Role.CHARGE) for each in run)
    if token.has(Role.HP_TOTAL):
        return token.has(Role.AMOUNT)
    return token.has(*SMALL, *_TERMS) or _is_own_trait(run, at)


def _is_own_trait(run: Run, at: int) -> bool:
    """An unknown word is a trait where only a trait can stand: Modest Plasma damage."""
    if run[at].roles != {Role.WORD}:
        return False
    after_amount = at > 0 and is_amount(run[at - 1])
    capital = run[at].text[0].isupper() and at + 1 == len(run)
    return _before(run, at, Role.TRAIT_WORD) or (
        after_amount and (capital or _before(run, at, Role.DAMAGE))
    )


def _before(run: Run, at: int, *roles: Role) -> bool:
    return any(each.has(*roles) for each in run[at + 1 : at + 2])


@define
class Description:
    sums: Sums = field(factory=Sums)
    effects: list[str] = field(factory=list)
    traits: list[str] = field(factory=list)
    either: list[str] = field(factory=list)  # Words that may be a trait or an effect.
    slips: list[Token] = field(factory=list)  # Words that are nearly a level or an effect.
    ranges: list[Range] = field(factory=list)
    marks: set[str] = field(factory=set)
    grade: Grade = "standard"
    targets: list[str] = field(factory=list)  # The reader is an empty name.
    helps: list[tuple[str, int]] = field(factory=list)  # With how many amounts came before each.
    panel: str = ""
    roles: set[Role] = field(factory=set)  # Of every term in it.

    def add(self, run: Run, label: Role | None = None, opener: Token | None = None) -> None:
        """`label` is the field that the phrase stands under, and `opener` the mark before it."""
        if opener:
            self.sums.tokens.append(opener)
        for at, token in enumerate(run):
            self.roles |= token.roles
            if is_amount(token) or token.has(Role.BONUS, Role.SHARES):
                self._figure(run, at)
            elif token.has(Role.EFFECT, Role.TRAIT) or _is_own_trait(run, at):
                self._effect_or_trait(run, at, label)
            else:
                self._other(run, at)

    def _figure(self, run: Run, at: int) -> None:
        token = run[at]
        if token.has(Role.SHARES):
            self.sums.hits = len(token.numbers)
            self.sums.tokens.append(
                evolve(token, roles=frozenset({Role.AMOUNT}), numbers=(sum(token.numbers),))
            )
        elif token.has(Role.BONUS) and token.meaning not in ("points", "levels", "full"):
            self.effects.append(" ".join(token.text.split()))
            self.helps.append(("", len(self.sums.amounts)))
        elif not token.has(Role.SPELLED) or _before(run, at, Role.DAMAGE):
            self.sums.tokens.append(token)
            self.sums.each |= at > 1 and run[at - 1].has(Role.OF) and run[at - 2].has(Role.HITS)

    def _effect_or_trait(self, run: Run, at: int, label: Role | None) -> None:
        token = run[at]
        bare = token.has(Role.TRAIT) and token.has(Role.EFFECT) and not token.has(Role.SQUARE)
        if _before(run, at, Role.PANEL_WORD):
            self._panel(run, at)
        elif label is Role.TRAIT or _before(run, at, Role.TRAIT_WORD) or not token.has(Role.EFFECT):
            self.traits.append(
                read_trait(token.meaning if token.has(Role.TRAIT) and token.meaning else token.text)
            )
        elif bare and token.meaning == "Wind" and not _is_cued(run, at, label):
            (self.traits if any(map(is_amount, run)) or len(run) > 1 else self.either).append(
                "Wind"
            )
        elif (
            _before(run, at, Role.DAMAGE) and at and is_amount(run[at - 1]) and _names_a_kind(token)
        ):
            self.either.append(token.meaning)
        else:
            self.effects.append(token.meaning)

    def _panel(self, run: Run, at: int) -> None:
        """A panel is either what boosts the attack, or what it lays."""
        if not any(each.has(Role.BONUS, Role.BOOST, Role.FROM) for each in run):
            self.panel = run[at].meaning

    def _other(self, run: Run, at: int) -> None:
        token, sums = run[at], self.sums
        boosted_to = token.has(Role.TO) and any(
            each.has(Role.BOOST, Role.FROM) for each in run[:at]
        )
        if token.has(Role.ARROW) or boosted_to:
            sums.tokens.append(evolve(token, roles=frozenset({Role.ARROW})))
        elif token.has(Role.EQUALS):
            sums.tokens.append(token)
        elif token.has(Role.HITS):
            sums.hits = token.number
        elif token.has(Role.MULTIPLE):
            sums.times = token.number
        elif token.has(Role.NEAR):
            self.slips.append(token)
        elif token.has(Role.PANEL):
            self._panel(run, at)
        elif token.has(Role.HEAL, Role.GUARD):
            kind = "Heal" if token.has(Role.HEAL) else token.meaning or "Shield"
            led = any(map(is_amount, run[:at])) and not any(map(is_amount, run[at:]))
            self.helps.append((kind, len(sums.amounts) - led))
        else:
            self._quality(token)

    def _quality(self, token: Token) -> None:
        self.sums.each |= token.has(Role.EACH)
        if token.has(Role.MELEE) or token.text.lower() in ("ranged", "rng", "rngd", "at range"):
            self.ranges.append("melee" if token.has(Role.MELEE) else "ranged")
        elif token.has(Role.GRADE):
            self.grade = _GRADES[token.text[:3].lower()]
        elif token.has(Role.MARK):
            self.marks.add(token.meaning)
        elif token.has(Role.CHARGE):
            self.marks.add(CHARGED)
        elif token.has(Role.COOLING, Role.COOLDOWN):
            self.marks.add(PHASES)
        elif token.has(Role.OTHER) or (token.has(Role.READER) and not token.has(Role.ARTICLE)):
            self.targets.append(token.meaning)

    def entry(self, name: str, rounds_up: bool = True) -> Entry:
        """Raises Ambiguous, whose candidates are the whole attack written out in each way."""
        sums, helping = self._apart()
        entry = Entry(
            name,
            range=self.ranges[0] if self.ranges else None,
            traits=tuple(dict.fromkeys(self.traits)),
            effects=self._effects(helping),
            marks=frozenset(self.marks),
            grade=self.grade,
        )
        totals = [_with(entry, total) for total in sums.readings(rounds_up)]
        if len({*self.ranges}) > 1:
            ways: Sequence[Range] = ("melee", "ranged")
            _ask(
                "It is given as both melee and ranged.",
                [evolve(e, range=way) for e in totals[:1] for way in ways],
            )
        if self.slips:
            _ask_about_slip(self.slips[0], totals[0] if totals else entry)
        if totals[1:]:
            said = listed((f"{_points(each)}%" for each in totals), "or")
            _ask(f"The damage of {name or 'the attack'} could be {said}.", totals)
        return self._settled(totals[0] if totals else entry)

    def _apart(self) -> tuple[Sums, list[str]]:
        """The figures of its damage, and each heal or defense with the amount that is its own."""
        amounts, effects, taken = self.sums.amounts, list[str](), list[Token]()
        for kind, before in dict(self.helps[::-1]).items() if self.helps else ():
            own = amounts[before:] or (amounts[-1:] if Role.DAMAGE not in self.roles else [])
            if kind and own:
                points = amount_of(own[0]).points
                taken += (each for each in own if amount_of(each).points == points)
                effects.append(f"{kind} ({amount_of(own[0]).written})")
            elif kind:
                effects.append(kind)
        rest = [each for each in self.sums.tokens if each not in taken]
        return evolve(self.sums, tokens=rest), effects

    def _effects(self, helping: list[str]) -> tuple[str, ...]:
        count = self.sums.hits or self.sums.times
        said = [*self.effects, *helping, *([f"{count} Hits"] if count > 1 else [])]
        if self.panel:
            whose = "target" if self.targets else "self"
            said.append(f"Panel ({self.panel}, {whose})")
        by_rule: dict[str, str] = {}
        for text in sorted(
            dict.fromkeys(said),
            key=lambda each: not any(map(str.isdecimal, each)) and "(" not in each,
        ):
            try:
                effect = read_effect(text)
            except Unreadable:
                if any(other.startswith(f"{text} (") for other in said):
                    continue
                raise
            key = effect.text if effect.rule.repeats else effect.rule.name
            if by_rule.setdefault(key, effect.text) != effect.text and text != effect.rule.name:
                raise Unreadable(
                    f"[{by_rule[key]}] and [{effect.text}] are the same effect.", "Keep one."
                )
        order = {text: at for at, text in enumerate(map(_spelling, said))}
        return tuple(sorted(by_rule.values(), key=lambda text: order.get(text, 0)))

    def _settled(self, entry: Entry) -> Entry:
        """A word that may be a trait or an effect is the effect if there is a trait already."""
        for word in dict.fromkeys(self.either):
            as_effect = evolve(entry, effects=(*entry.effects, read_effect(word).text))
            if word in entry.traits or not (word == "Wind" and entry.traits):
                as_trait = evolve(entry, traits=(*entry.traits, word))
                _ask(f"{word} may be a trait or an effect.", [as_trait, as_effect])
            entry = as_effect
        return entry


def _spelling(text: str) -> str:
    try:
        return read_effect(text).text
    except Unreadable:
        return text


def _is_cued(run: Run, at: int, label: Role | None) -> bool:
    cues = (Role.WITH, Role.PLUS, Role.INFLICT, Role.AND)
    return label is Role.EFFECT or any(each.has(*cues) for each in run[max(0, at - 1) : at])


def _names_a_kind(token: Token) -> bool:
    """In "Low Poison damage", Poison may only say what the damage is like."""
    return token.meaning in ("Poison", "Break", "Ground", "Strong Gravity", "Burn", "Cut", "Pierce")


def _with(entry: Entry, total: Total) -> Entry:
    return evolve(entry, damage=total.damage, printed=total.printed, figure=total.figure)


def _points(entry: Entry) -> int:
    """With its hits each rounded up, unless it gives their sum."""
    points = entry.damage.points if entry.damage else 0
    hits = next((e.number for e in map(read_effect, entry.effects) if e.rule.name == "Hits"), 1)
    return entry.figure or -(-points // hits) * hits


def _ask_about_slip(slip: Token, entry: Entry) -> None:
    start = (slip.meaning or slip.text)[:3].title()
    levels = [level for level in RANKS if level.startswith(start)]
    if levels and not entry.damage:
        ways = [evolve(entry, damage=Damage(RANKS[level])) for level in levels]
        _ask(f'"{slip.text}" is not a damage level. Is it {listed(levels, "or")}?', ways)
    meant = [] if levels or not slip.meaning else [slip.meaning]
    ways = [evolve(entry, effects=(*entry.effects, each)) for each in (*meant, slip.text)]
    _ask(f'"{slip.text}" is not known, but is much like {listed(meant or levels, "or")}.', ways)


def _ask(cause: str, ways: Sequence[Entry]) -> None:
    raise Ambiguous(cause, "Write the one that is meant.", candidates=map(spelled, ways))


def spelled(entry: Entry) -> str:
    """In words that leave no doubt."""
    damage = entry.damage.written if entry.damage else ""
    parts = [f"{entry.printed.written} -> {damage}" if entry.printed else damage]
    if entry.damage and any(read_effect(each).rule.name == "Hits" for each in entry.effects):
        parts.append(f"= {_points(entry)}%")
    parts += (f"[{trait} Trait]" for trait in entry.traits)
    parts += [(entry.range or "").title(), bracketed(entry.effects)]
    marks = "".join(f". {mark}" for mark in sorted(entry.marks))
    return f"{entry.name or 'Attack'}: {' '.join(filter(None, parts))}{marks}"
