"""What an attack's entry says after its name, read one bracket, field or clause at a time."""

import re
from collections.abc import Iterator
from itertools import groupby

from attrs import define, evolve, field

from sfrp_tui.core.errors import Ambiguous, Unreadable
from sfrp_tui.core.text import fold, shortened
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, read_effect
from sfrp_tui.rules.sfrp.model.traits import is_trait, read_trait
from sfrp_tui.rules.sfrp.notation.grammar.amounts import Sums, is_amount
from sfrp_tui.rules.sfrp.notation.grammar.description import Description
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.grammar.phrases import phrases_of
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.strict import (
    is_stray,
    is_term,
    is_understood,
    require_no_slip,
    strict_terms,
)
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token, followed_by, holds, led_by
from sfrp_tui.rules.sfrp.notation.tags import ARENA, is_arena, range_in, read_tags

BRACKET = re.compile(r"\[([^\[\]]*+)\]")
LABEL = (
    r"(?:attack |final |total |base )?"
    r"(?:damage|dmg|effects?|drawbacks?|range|traits?|element|affinity|baseline|weapon|class)"
)
_LABELLED = re.compile(rf"\b({LABEL}) ?:", re.IGNORECASE)
_CLAUSE = re.compile(r"(?:\([^()]*+\)|\.(?=\d)|,(?=\d{3})|[^.,;!?|°•·\n])++")
_LEAD = re.compile(r"^(?:[ :]|-(?!\d|>))++")
_SIGN = re.compile(r"->|-|\+.*|x\d*|\d+x|each|twice", re.IGNORECASE)
_REPEAT = re.compile(r"x ?\d+|\d+ ?x|twice", re.IGNORECASE)
_NAMES = ("baseline", "weapon")  # Labels whose value may be any words.
_TRAITS = ("trait", "element", "affinity")
_EFFECTS = ("effect", "drawback")
_LONGEST_EFFECT = 4  # Words. A longer sentence in brackets is flavour.


@define
class Details:
    description: Description = field(factory=lambda: Description(Sums(is_trusted=True)))
    in_prose: Description = field(factory=Description)  # Its damage counts if there is no other.
    either: list[str] = field(factory=list)  # Break or Wind, with nothing to say which it is.
    names: dict[str, str] = field(factory=dict)  # By label.
    passed_over: list[str] = field(factory=list)
    has_brackets: bool = False

    def read(self, text: str) -> None:
        label = ""
        for index, part in enumerate(BRACKET.split(text)):
            if index % 2:
                self._bracket(part.strip(), label)
                continue
            if "[" in part or "]" in part:
                raise Unreadable(
                    f'A bracket in "{shortened(text)}" has no partner. '
                    "Write effects as [Burn] [Break]."
                )
            for place, piece in enumerate(_LABELLED.split(part)):
                if place % 2:
                    label = fold(piece).rpartition(" ")[2].removesuffix("s")
                    continue
                for clause in _CLAUSE.findall(piece):
                    self._clause(_LEAD.sub("", clause).rstrip(" -:"), label)
                label = "" if "." in piece or "\n" in piece.strip(" ")[1:] else label

    def entry(self, name: str) -> Entry:
        """Raises Ambiguous if they say two things."""
        said = self.description
        if not said.sums.amounts:
            said.sums.tokens += self.in_prose.sums.tokens
        entry = said.entry(name, rounds_up=False)
        tags = read_tags([*entry.effects, *filter(None, [entry.range])])
        # Where effects have brackets or the range is given, what is left is the trait.
        if self.either and not (tags.range or self.has_brackets):
            word = self.either[0]
            raise Ambiguous(
                f"{word} may be a trait or an effect. Write [{word}] for the effect, "
                f"or {word} Trait for the trait.",
                candidates=(f"[{word}]", f"{word} Trait"),
            )
        return evolve(
            entry,
            printed=entry.printed if holds(said.sums.tokens, Role.ARROW) else None,
            range=tags.range,
            traits=tuple(dict.fromkeys((*entry.traits, *self.either, *tags.traits))),
            effects=tags.effects,
            baseline=self.names.get("baseline", ""),
            weapon=self.names.get("weapon", ""),
            passed_over=tuple(self.passed_over),
        )

    def _bracket(self, text: str, label: str) -> None:
        self.has_brackets = True
        if fold(text) in ("", "none", "-", "n/a") or self._is_whole_value(text, label):
            return
        if _LABELLED.match(text):
            self.read(text)
        elif label in _TRAITS and is_trait(text):
            self.description.traits.append(read_trait(text))
        elif read_effect(text).rule.name != OWN:
            self.description.add_effect(read_effect(text).text)
        elif is_understood(text):
            self._take(strict_terms(text), "effect")
        elif is_trait(text):
            self.description.traits.append(read_trait(text))
        elif len(text.split()) > _LONGEST_EFFECT and text.endswith((".", "!", "?")):
            self.passed_over.append(text)
        else:
            require_no_slip(re.split(r"->|\+", text))
            _require_no_sum(text, strict_terms(text))
            self.description.add_effect(text)

    def _is_whole_value(self, text: str, label: str) -> bool:
        """Take the text if it is a range, or the name that its label asks for."""
        if label in _NAMES and label not in self.names:
            self.names[label] = text
        elif is_arena(text):
            self.description.add_effect(ARENA)
        elif reach := range_in(text):
            self.description.ranges.append(reach)
        else:
            return False
        return True

    def _clause(self, text: str, label: str) -> None:
        terms = strict_terms(text)
        if not any(is_term(each) or is_stray(each) for each in terms) and label not in _NAMES:
            return
        if not text or self._is_whole_value(text, label):
            return
        if self.description.sums.amounts and _is_another_attack(terms):
            raise Ambiguous(
                f'"{shortened(text)}" may make it more than one attack. Give each on its own, '
                "or write the hits as in [2 Hits].",
                candidates=(),
            )
        if label in _TRAITS and any(map(is_stray, terms)) and _is_short(terms):
            self.description.traits += map(read_trait, text.split("/"))
        elif holds(terms, Role.HEDGE):
            self.passed_over.append(text)
        else:
            self._plain_clause(text, self._with_stray_placed(terms), label)

    def _plain_clause(self, text: str, terms: Run, label: str) -> None:
        """In a sentence, a term counts only beside the damage or after a word like "inflicts"."""
        if not any(map(is_stray, terms)):
            self._take(terms, label)
            return
        _require_no_sum(text, terms)
        self.passed_over.append(text)
        for run in _between_strays(terms):
            is_stated = run[0] is terms[0] or holds(run, Role.PERCENT, Role.DAMAGE, Role.ARROW)
            cue = next((at for at, each in enumerate(run) if each.has(Role.INFLICT)), len(run))
            if is_stated and any(map(is_amount, run)):
                self.in_prose.add([each for each in run if _is_of_a_sum(each)])
                cue = 0
            sure = (each for at, each in enumerate(run) if at >= cue or each.text[0].isdecimal())
            self._take([each for each in sure if not _is_of_a_sum(each)], "")

    def _with_stray_placed(self, terms: Run) -> Run:
        """Where the one unknown word of a clause stands may say what it is: 12; Low Plasma."""
        strays = [at for at, token in enumerate(terms) if is_stray(token)]
        if len(strays) != 1 or _SIGN.fullmatch(terms[strays[0]].text):
            return terms
        at, role = strays[0], Role.WORD
        stray, has_amount = terms[at], any(map(is_amount, terms))
        if at == 0 and stray.text.isdecimal() and stray.numbers:
            is_alone = not (has_amount or self.description.sums.amounts)
            role = Role.NUMBER if is_alone or holds(terms, Role.EQUALS) else role
        elif stray.text.isalpha() and has_amount and _follows_the_damage(terms, at):
            role = Role.TRAIT
        return [*terms[:at], evolve(stray.playing(role), meaning=""), *terms[at + 1 :]]

    def _take(self, terms: Run, label: str) -> None:
        kept, is_cued = list[Token](), label in _EFFECTS
        is_placed = label or any(map(is_amount, terms)) or holds(terms, Role.RANGE, Role.MELEE)
        for at, token in enumerate(terms):
            is_cued |= token.has(Role.INFLICT)
            if token.has(Role.BASELINE):
                self.names.setdefault("baseline", token.text)
            elif not {Role.TRAIT, Role.EFFECT} <= token.roles:
                kept.append(token)
            elif is_cued and not followed_by(terms, at, Role.TRAIT_WORD):
                kept.append(token.playing(Role.EFFECT))
            elif is_placed or followed_by(terms, at, Role.TRAIT_WORD):
                kept.append(token.playing(Role.TRAIT))
            else:
                self.either.append(read_trait(token.text))
        for phrase in phrases_of([each for each in kept if not each.has(Role.DAMAGE)]):
            self.description.add(phrase.tokens, opener=phrase.opener)


def _is_short(terms: Run) -> bool:
    return sum(not each.has(Role.PAUSE) for each in terms) <= 2


def _is_of_a_sum(token: Token) -> bool:
    return is_amount(token) or token.has(Role.BONUS, Role.ARROW, Role.DAMAGE)


def _follows_the_damage(terms: Run, at: int) -> bool:
    """As Plasma does in Low Plasma, Low Fire Plasma and Low (3%) damage Plasma."""
    before = [each for each in terms[:at] if not each.has(Role.DAMAGE)]
    return holds(before[-1:], Role.LEVEL, Role.NUMBER, Role.BONUS, Role.TRAIT)


def _between_strays(terms: Run) -> Iterator[Run]:
    return ([*run] for are_strays, run in groupby(terms, is_stray) if not are_strays)


def _is_another_attack(terms: Run) -> bool:
    """As is the end of "Low [Burn] x2", or of "Low; Kick: High"."""
    is_a_repeat = len(terms) == 1 and _REPEAT.fullmatch(terms[0].text)
    return bool(is_a_repeat) or any(
        token.text == ":" and followed_by(terms, at, Role.LEVEL, Role.PERCENT)
        for at, token in enumerate(terms)
    )


def _require_no_sum(text: str, terms: Run) -> None:
    """Arithmetic that is left over beside the damage could change it."""
    for at, token in enumerate(terms):
        is_beside = any(map(is_amount, terms[max(0, at - 1) : at + 2]))
        if _is_loose_sign(terms, at) and (is_beside or token.text.endswith("%")):
            require_no_slip(each.text for each in terms if is_stray(each))
            raise Unreadable(
                f'"{shortened(text)}" leaves the damage in doubt. Write what it comes to, '
                'such as "12%", "[High -> Immense + 10%]" or "High [3 Hits]".'
            )


def _is_loose_sign(terms: Run, at: int) -> bool:
    """Not the plus of "High + Burn" or "High + 2%", nor the arrow of "Low -> High"."""
    token, is_after_amount = terms[at], led_by(terms, at, Role.LEVEL, Role.NUMBER, Role.BONUS)
    if token.has(Role.BONUS):
        return not is_after_amount
    if token.has(Role.ARROW):
        return not (is_after_amount and followed_by(terms, at, Role.LEVEL, Role.NUMBER))
    if token.has(Role.PLUS):
        return not followed_by(terms, at, Role.EFFECT, Role.TRAIT)
    if token.has(Role.DASH):
        return followed_by(terms, at, Role.PERCENT)
    return bool(_SIGN.fullmatch(token.text))
