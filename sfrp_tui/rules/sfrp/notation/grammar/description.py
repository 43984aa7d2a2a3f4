"""What is said of one attack or support, gathered phrase by phrase."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile

from attrs import define, evolve, field

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Ambiguous, Unreadable
from sfrp_tui.core.text import fold, listed
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import (
    Effect,
    Quality,
    bracketed,
    profile_of,
    read_effect,
)
from sfrp_tui.rules.sfrp.model.damage import LEVELS, RANKS, Damage
from sfrp_tui.rules.sfrp.model.sheet import Grade, Range
from sfrp_tui.rules.sfrp.model.strike import CHARGED, PHASES
from sfrp_tui.rules.sfrp.model.traits import WIND, read_trait
from sfrp_tui.rules.sfrp.notation.grammar.amounts import (
    BOOSTS,
    Sums,
    Total,
    amount_of,
    boosted,
    is_amount,
    rounded_up,
)
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.terms import effect_named
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token, followed_by, holds, led_by

_SMALL = (
    *(Role.SMALL, Role.SUBJECT, Role.ARTICLE, Role.IT, Role.AND, Role.WITH, Role.AT, Role.TO),
    *(Role.OF, Role.FOR, Role.FROM, Role.IS, Role.NOW, Role.POSTER, Role.IDLE, Role.FREE),
    *(Role.COST, Role.ACTION, Role.PLUS, Role.EQUALS, Role.ARROW, Role.TOTAL, Role.LEFT),
)
_TERMS = (
    *(Role.LEVEL, Role.NUMBER, Role.AMOUNT, Role.BONUS, Role.HITS, Role.MULTIPLE, Role.SHARES),
    *(Role.EACH, Role.EFFECT, Role.TRAIT, Role.TRAIT_WORD, Role.RANGE, Role.MELEE, Role.GRADE),
    *(Role.MARK, Role.CARD, Role.DAMAGE, Role.GUARD, Role.HEAL, Role.HP, Role.COOLING),
    *(Role.COOLDOWN, Role.CHARGE, Role.HELD, Role.READER, Role.OTHER, Role.SELF, Role.NONE),
    *(Role.READY, Role.BOOST, Role.INFLICT, Role.HIT_WORD, Role.ATTACK, Role.TAKE, Role.USE),
    *(Role.PANEL, Role.PANEL_WORD, Role.LEVEL_WORD, Role.FULL, Role.TIMES, Role.PUSH, Role.NEAR),
    *(Role.BASELINE, Role.SUCCESSIVE),
)
_GRADES: dict[str, Grade] = {"sta": "standard", "sig": "signature", "meg": "mega", "gig": "giga"}
_MOST_SAID = 300  # Terms and marks. This bounds the time that weighing them takes.
_HITS = re.compile(r"(\d+) Hits")
_RANGED = ("ranged", "rng", "rngd", "at range")  # A bare "range" is only a label.
# In "Low Poison damage", Poison may only say what the damage is like.
_KINDS_OF_DAMAGE = ("Poison", "Break", "Ground", "Strong Gravity", "Burn", "Cut", "Pierce")
_CUES = (Role.WITH, Role.PLUS, Role.INFLICT, Role.AND)  # An effect follows one of these.


def is_small(token: Token) -> bool:
    return token.has(*_SMALL)


def strays(run: Run) -> list[Token]:
    """The tokens of a phrase that have no place in a description."""
    return [token for at, token in enumerate(run) if not _has_a_place(run, at)]


def _has_a_place(run: Run, at: int) -> bool:
    token = run[at]
    if token.has(Role.SPELLED):
        return is_small(token) or followed_by(run, at, Role.DAMAGE)
    if token.has(Role.FRACTION):  # Of its charges.
        return holds(run, Role.CHARGE)
    if token.has(Role.HP_TOTAL):
        return token.has(Role.AMOUNT)
    return token.has(*_SMALL, *_TERMS) or _is_own_trait(run, at) or _names_a_boost(run, at)


def _is_own_trait(run: Run, at: int) -> bool:
    """An unknown word is a trait where only a trait can stand: Modest Plasma damage."""
    if not run[at].is_unknown:
        return False
    is_last_capital = run[at].text[0].isupper() and at + 1 == len(run)
    qualifies = is_last_capital or followed_by(run, at, Role.DAMAGE)
    return followed_by(run, at, Role.TRAIT_WORD) or (
        qualifies and at > 0 and is_amount(run[at - 1])
    )


def _names_a_boost(run: Run, at: int) -> bool:
    """The words for where a part of a sum is from: 5 + 2 from Sharp Edge = 7."""
    is_in_a_sum = holds(run[:at], Role.FROM) or holds(run[at:], Role.EQUALS)
    return run[at].is_unknown and is_in_a_sum and holds(run[:at], Role.BONUS, Role.BOOST)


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
    said: list[Token] = field(factory=list)  # Its terms in order, without the small words.

    def add(self, run: Run, label: Role | None = None, opener: Token | None = None) -> None:
        """`label` is the field that the phrase stands under, and `opener` the mark before it."""
        if self._is_endless:
            return
        if opener:
            self.sums.tokens.append(opener)
        for at, token in enumerate(run):
            self.roles |= token.roles
            if _is_chain_bonus(run, at) or _repeats_a_bonus(run, at, self.sums.tokens):
                continue
            if is_amount(token) or token.has(Role.BONUS, Role.SHARES):
                self._figure(run, at)
            elif token.has(Role.EFFECT, Role.TRAIT) or _is_own_trait(run, at):
                self._effect_or_trait(run, at, label)
            else:
                self._other(run, at)
        self.said += (token for token in run if not is_small(token))

    @property
    def _is_endless(self) -> bool:
        return len(self.said) + len(self.sums.tokens) > _MOST_SAID

    def add_effect(self, text: str) -> None:
        self.effects.append(text)
        if found := _HITS.fullmatch(text):
            self.sums.hits = int(found[1])

    def _figure(self, run: Run, at: int) -> None:
        token, sums = run[at], self.sums
        if token.has(Role.SHARES):
            sums.hits, sums.shares = len(token.numbers), token.numbers
            sums.tokens.append(evolve(token.playing(Role.AMOUNT), numbers=(sum(token.numbers),)))
        elif token.has(Role.BONUS) and token.meaning not in BOOSTS:  # +2 Defense
            self.effects.append(" ".join(token.text.split()))
            self.helps.append(("", len(sums.amounts)))
        elif not token.has(Role.SPELLED) or followed_by(run, at, Role.DAMAGE):
            self._take_wind_as_the_trait()
            sums.tokens.append(token)
            sums.each |= _is_multiplied(run, at)

    def _effect_or_trait(self, run: Run, at: int, label: Role | None) -> None:
        token = run[at]
        is_called_a_trait = label is Role.TRAIT or followed_by(run, at, Role.TRAIT_WORD)
        if followed_by(run, at, Role.PANEL_WORD):
            self._panel(run, at)
        elif is_called_a_trait or not token.has(Role.EFFECT):
            self.traits.append(read_trait((token.has(Role.TRAIT) and token.meaning) or token.text))
        elif _is_bare_wind(run, at, label):
            (self.traits if run[1:] else self.either).append(WIND)  # Low Wind; Low, Wind.
        elif _qualifies_the_damage(run, at):
            self.either.append(token.meaning)
        else:
            self.add_effect(token.meaning)

    def _panel(self, run: Run, at: int) -> None:
        """A panel is either what boosts the attack, or what it lays."""
        if not holds(run, Role.BONUS, Role.BOOST, Role.FROM):
            self.panel = run[at].meaning

    def _other(self, run: Run, at: int) -> None:
        token, sums = run[at], self.sums
        is_boosted_to = token.has(Role.TO) and holds(run[:at], Role.BOOST, Role.FROM)
        if token.has(Role.ARROW) or is_boosted_to:
            sums.tokens.append(token.playing(Role.ARROW))
        elif token.has(Role.EQUALS):
            sums.tokens.append(token)
        elif token.has(Role.HITS, Role.MULTIPLE):
            sums.hits = token.number if token.has(Role.HITS) else sums.hits
            sums.times = token.number if token.has(Role.MULTIPLE) else sums.times
        elif token.has(Role.NEAR):
            self.slips.append(token)
        elif token.has(Role.PANEL):
            self._panel(run, at)
        elif token.has(Role.HEAL, Role.GUARD):
            kind = "Heal" if token.has(Role.HEAL) else token.meaning or "Shield"
            amount_leads = any(map(is_amount, run[:at])) and not any(map(is_amount, run[at:]))
            self.helps.append((kind, len(sums.amounts) - amount_leads))
        else:
            self._quality(token)

    def _quality(self, token: Token) -> None:
        self.sums.each |= token.has(Role.EACH)
        if token.has(Role.MELEE) or fold(token.text) in _RANGED:
            self.ranges.append("melee" if token.has(Role.MELEE) else "ranged")
            self._take_wind_as_the_trait()
        elif token.has(Role.GRADE):
            self.grade = _GRADES[fold(token.text)[:3]]
        elif token.has(Role.MARK):
            self.marks.add(token.meaning)
        elif token.has(Role.CHARGE):
            self.marks.add(CHARGED)
        elif token.has(Role.COOLING, Role.COOLDOWN):
            self.marks.add(PHASES)
        elif token.has(Role.OTHER) or (token.has(Role.READER) and not token.has(Role.ARTICLE)):
            self.targets.append(token.meaning)

    def _take_wind_as_the_trait(self) -> None:
        """Before the range and the damage is where a trait stands: [Wind] [Ranged] [Low]."""
        if self.said and fold(self.said[-1].text) == fold(WIND) and not self.sums.amounts:
            self.either = [each for each in self.either if each != WIND]
            self.effects = [each for each in self.effects if not each.startswith(WIND)]
            self.traits.append(WIND)

    def entry(self, name: str, rounds_up: bool = True) -> Entry:
        """Raises Ambiguous, whose candidates are the whole attack written out in each way."""
        if self._is_endless:
            raise Unreadable(f"Too much is said of {name or 'the attack'}.", "Give it briefly.")
        sums, helping = self._apart()
        plain = Entry(
            name,
            range=self.ranges[0] if self.ranges else None,
            traits=tuple(dict.fromkeys(self.traits)),
            effects=self._effects(helping),
            marks=frozenset(self.marks),
            grade=self.grade,
        )
        if Quality.CHAINS in profile_of(plain.effects):
            sums = sums.without_chain_bonus()
        entry, *others = [_with(plain, total) for total in sums.readings(rounds_up)] or [plain]
        if len({*self.ranges}) > 1:
            ways = [evolve(entry, range="melee"), evolve(entry, range="ranged")]
            raise _question("It is given as both melee and ranged.", ways)
        for slip in self.slips:
            if not _is_settled(slip, sums):
                raise _question_on(slip, entry, sums.tokens)
        if others:
            said = listed((f"{_points(each)}%" for each in (entry, *others)), "or")
            cause = f"The damage of {name or 'the attack'} could be {said}."
            raise _question(cause, (entry, *others))
        return self._with_traits_told_from_effects(entry)

    def _apart(self) -> tuple[Sums, list[str]]:
        """The figures of its damage, and each heal or defense with the amount that is its own."""
        effects, taken = list[str](), list[Token]()
        for kind, before in dict(self.helps[::-1]).items():
            if kind and (own := self._amounts_after(before)):
                amount = amount_of(own[0])
                taken += (each for each in own if amount_of(each).points == amount.points)
                following = self.sums.tokens[self.sums.tokens.index(own[0]) + 1 :]
                added = [*takewhile(lambda each: each.meaning == "points", following)]  # 7% + 3%
                effects.append(f"{kind} ({boosted(amount, added).written})")
            elif kind:
                effects.append(kind)
        rest = [each for each in self.sums.tokens if each not in taken]
        return evolve(self.sums, tokens=rest), effects

    def _amounts_after(self, count: int) -> Run:
        """Those that may be a heal's. Where nothing is called damage, so may `10 HP` or `+10`."""
        amounts = self.sums.amounts
        if amounts[count:] or Role.DAMAGE in self.roles:
            return amounts[count:]
        return amounts[-1:] or [each for each in self.sums.tokens if each.meaning == "points"]

    def _effects(self, helping: list[str]) -> tuple[str, ...]:
        said = [*self.effects, *helping]
        if self.sums.count > 1:
            said.append(f"{self.sums.count} Hits")
        if self.panel:
            said.append(f"Panel ({self.panel}, {'target' if self.targets else 'self'})")
        return _one_of_each(said)

    def _with_traits_told_from_effects(self, entry: Entry) -> Entry:
        for word in dict.fromkeys(self.either):
            as_effect = evolve(entry, effects=_one_of_each([*entry.effects, word]))
            if word in entry.traits or not (word == WIND and self._wind_blows()):
                as_trait = evolve(entry, traits=(*entry.traits, word))
                raise _question(f"{word} may be a trait or an effect.", [as_trait, as_effect])
            entry = as_effect
        return entry

    def _wind_blows(self) -> bool:
        """A lone Wind is the effect if the trait is given, or where effects stand: 5%, Wind."""
        for before, token in pairwise(self.said):
            is_last_after_damage = token is self.said[-1] and self.sums.amounts
            if token.meaning == WIND and (before.has(Role.EFFECT) or is_last_after_damage):
                return True
        return bool(self.traits)


def _is_chain_bonus(run: Run, at: int) -> bool:
    """The rules add it unasked: +1% for each successive hit."""
    token = run[at]
    is_one_point = token.meaning == "Pathetic" or (token.meaning, token.numbers) == ("points", (1,))
    return holds(run, Role.SUCCESSIVE) and (is_one_point or token.has(Role.EACH))


def _repeats_a_bonus(run: Run, at: int, earlier: Run) -> bool:
    """A card may be named after the boost that it gives: +10 from Attack +10."""
    is_in_a_name = run[at].has(Role.BONUS) and led_by(run, at, Role.ATTACK)
    return is_in_a_name and any(
        each.has(Role.BONUS) and each.numbers == run[at].numbers for each in earlier
    )


def _is_multiplied(run: Run, at: int) -> bool:
    """Whether the amount is one hit's: 3 hits of Low, 4 x 2%, 2 hits x 10%, 10% x 2 hits."""
    if led_by(run, at, Role.OF, Role.AT, Role.TIMES) and led_by(run, at - 1, Role.HITS):
        return True
    times_hits = followed_by(run, at, Role.MULTIPLE) and followed_by(run, at, Role.HITS)
    return not run[at].has(Role.LEVEL) and (times_hits or led_by(run, at, Role.MULTIPLE))


def _is_bare_wind(run: Run, at: int, label: Role | None) -> bool:
    token, is_cued = run[at], label is Role.EFFECT or led_by(run, at, *_CUES)
    return token.meaning == WIND and token.has(Role.TRAIT) and not is_cued


def _qualifies_the_damage(run: Run, at: int) -> bool:
    is_between = at > 0 and is_amount(run[at - 1]) and followed_by(run, at, Role.DAMAGE)
    return is_between and run[at].meaning in _KINDS_OF_DAMAGE


def _one_of_each(said: Sequence[str]) -> tuple[str, ...]:
    """In the rules' spelling. A bare name adds nothing to the same effect with details."""
    kept: dict[str, Effect] = {}
    for text in said:
        if any(other.startswith(f"{text} (") for other in said):
            continue
        effect = read_effect(text)
        key = effect.text if effect.rule.repeats else effect.rule.name
        first = kept.setdefault(key, effect)
        if first.text == effect.text or text == effect.rule.name:
            continue
        if effect.rule.name not in said:
            raise Unreadable(
                f"[{first.text}] and [{effect.text}] are the same effect.", "Keep one."
            )
        kept[key] = effect
    return tuple(effect.text for effect in kept.values())


def _with(entry: Entry, total: Total) -> Entry:
    if total.points > limits.NUMBER:
        raise Unreadable(f"That is too much damage. Keep it to {limits.NUMBER:,}%.")
    return evolve(entry, damage=total.damage, printed=total.printed, figure=total.figure)


def _points(entry: Entry) -> int:
    """With its hits each rounded up, unless it gives their sum."""
    points = entry.damage.points if entry.damage else 0
    return entry.figure or rounded_up(points, profile_of(entry.effects).hits)


def _levels_like(slip: Token) -> list[str]:
    """Modest and Moderate are too alike to guess between."""
    if slip.meaning in book.EFFECTS:
        return []
    return [level for level in RANKS if level.startswith(slip.meaning[:3])]


def _is_settled(slip: Token, sums: Sums) -> bool:
    """By a figure, as in Mod (5%), or by what it is boosted to, as in Mod -> High."""
    worth = {LEVELS.get(level) for level in _levels_like(slip)}
    if not (worth and sums.amounts):
        return False
    first = sums.amounts[0]
    is_before = slip.start < first.start
    is_boosted = is_before and led_by(sums.tokens, sums.tokens.index(first), Role.ARROW)
    return amount_of(first).points in worth or is_boosted


def _question_on(slip: Token, entry: Entry, figures: Run) -> Ambiguous:
    """It means what it is much like, or nothing."""
    if levels := _levels_like(slip):
        bonuses = [token for token in figures if token.has(Role.BONUS)]
        damages = (boosted(Damage(RANKS[level]), bonuses) for level in levels)
        ways = [evolve(entry, damage=damage, printed=None) for damage in damages]
        cause = f'"{slip.text}" is not a damage level. Is it {listed(levels, "or")}?'
        return _question(cause, [*ways, entry] if entry.damage else ways)
    effect = effect_named(slip.meaning)  # None if it needs details, as Drain does.
    ways = [evolve(entry, effects=(*entry.effects, effect.meaning))] if effect else []
    cause = f'"{slip.text}" is not known, but is much like {slip.meaning}.'
    return _question(cause, [*ways, entry])


def _question(cause: str, ways: Iterable[Entry]) -> Ambiguous:
    return Ambiguous(cause, "Write the one that is meant.", candidates=map(spelled, ways))


def spelled(entry: Entry) -> str:
    """In words that leave no doubt."""
    damage = entry.damage.written if entry.damage else ""
    parts = [f"{entry.printed.written} -> {damage}" if entry.printed else damage]
    if entry.damage and profile_of(entry.effects).hits > 1:
        parts.append(f"= {_points(entry)}%")
    parts += (f"[{trait} Trait]" for trait in entry.traits)
    parts += [(entry.range or "").title(), bracketed(entry.effects)]
    marks = "".join(f". {mark}" for mark in sorted(entry.marks))
    return f"{entry.name or 'Attack'}: {' '.join(filter(None, parts))}{marks}"
