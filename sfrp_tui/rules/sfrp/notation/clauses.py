"""Gathering what an attack's description says, one bracket or clause at a time."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from attrs import define, field

from sfrp_tui.core.command.names import nearest
from sfrp_tui.core.errors import Ambiguous, Unreadable
from sfrp_tui.core.text import fold, listed, shortened
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, read_effect
from sfrp_tui.rules.sfrp.model.damage import RANKS
from sfrp_tui.rules.sfrp.model.traits import is_trait, read_trait
from sfrp_tui.rules.sfrp.notation.phrases import LEVEL, Kind, Phrase, known_effect, phrases_in

BRACKET = re.compile(r"\[([^\[\]]*+)\]")
LABEL = (
    r"(?:attack |final |total |base )?"
    r"(?:damage|dmg|effects?|drawbacks?|range|traits?|element|affinity|baseline|weapon|class)"
)
_LABELLED = re.compile(rf"\b({LABEL}) ?:", re.IGNORECASE)
_CLAUSE = re.compile(r"(?:\([^()]*+\)|\.(?=\d)|,(?=\d{3})|[^.,;!?|°•·\n])++")
_ANOTHER = re.compile(rf"x ?\d+|\d+ ?x|twice|[^:]{{1,80}}: (?:{LEVEL}|\d+ ?%).*", re.IGNORECASE)
_LEAD = re.compile(r"^(?:[ :]|-(?!\d|>))++")
_UNKNOWN = (Kind.OTHER, Kind.HEDGE, Kind.NUMBER)
_LISTED = (Kind.EFFECT, Kind.EITHER, Kind.TRAIT)
_ARITHMETIC = re.compile(r"->|[-+]|x\d*|\d+x|each|twice", re.IGNORECASE)
_LONGEST_EFFECT = 4  # Words. A longer sentence in brackets is flavour.


@define
class Findings:
    """What has been said so far. Nothing is weighed against anything else yet."""

    amounts: list[str] = field(factory=list)
    in_prose: list[str] = field(factory=list)  # Amounts that count only if there is no other.
    tags: list[str] = field(factory=list)  # Effects and ranges.
    traits: list[str] = field(factory=list)
    either: list[str] = field(factory=list)
    marks: set[str] = field(factory=set)
    labelled: dict[str, str] = field(factory=dict)  # The class, baseline and weapon.
    passed_over: list[str] = field(factory=list)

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

    def _bracket(self, text: str, label: str) -> None:
        if fold(text) in ("", "none", "-", "n/a"):
            return
        if label in ("baseline", "weapon") and label not in self.labelled:
            self.labelled[label] = text
        elif _LABELLED.match(text):
            self.read(text)
        elif label in ("trait", "element", "affinity") and is_trait(text):
            self.traits.append(read_trait(text))
        elif read_effect(text).rule.name != OWN:
            self.tags.append(text)
        elif is_understood(text):
            self._take(phrases_in(text), "effect")
        elif is_trait(text):
            self.traits.append(read_trait(text))
        elif len(text.split()) > _LONGEST_EFFECT and text.endswith((".", "!", "?")):
            self.passed_over.append(text)
        else:
            require_no_slip(re.split(r"->|\+", text))
            _require_no_sum(text, phrases_in(text))
            self.tags.append(text)

    def _clause(self, text: str, label: str) -> None:
        if not (phrases := phrases_in(text)):
            return
        kinds = [phrase.kind for phrase in phrases]
        strays = [phrase for phrase in phrases if phrase.kind in _UNKNOWN]
        if _ANOTHER.fullmatch(text) and self.amounts:
            raise Ambiguous(
                f'"{shortened(text)}" may make it more than one attack. Give each on its own, '
                "or write the hits as in [2 Hits].",
                candidates=(),
            )
        if Kind.HEDGE not in kinds:
            _require_no_sum(text, phrases)
        if label in ("baseline", "weapon") and label not in self.labelled:
            self.labelled[label] = text
        elif not strays:
            self._take(phrases, label)
        elif label in ("trait", "element", "affinity") and len(phrases) <= 2:
            self.traits += map(read_trait, text.split("/"))
        elif len(strays) == 1 and self._stray(phrases, strays[0]):
            self._take(phrases, label)
        elif Kind.HEDGE in kinds:
            self.passed_over.append(text)
        else:
            self._prose(text, phrases)

    def _stray(self, phrases: list[Phrase], stray: Phrase) -> bool:
        """Place the one unknown word of a clause, if where it stands says what it is."""
        at, kinds = phrases.index(stray), {phrase.kind for phrase in phrases}
        if stray.kind is Kind.NUMBER and at == 0 and not (self.amounts or Kind.DAMAGE in kinds):
            self.amounts.append(stray.text)
            return True
        if stray.text == "+":
            return True
        follows = at and phrases[at - 1].kind in (Kind.DAMAGE, Kind.TRAIT)
        if stray.kind is Kind.OTHER and follows and Kind.DAMAGE in kinds and stray.text.isalpha():
            self.traits.append(read_trait(stray.text))
            return True
        return False

    def _prose(self, text: str, phrases: list[Phrase]) -> None:
        """In a sentence, a term counts only beside the damage or after a word like "inflicts"."""
        self.passed_over.append(text)
        for run in _runs(phrases):
            said = text[run[0].start : run[-1].end]
            amounts = [phrase.text for phrase in run if phrase.kind is Kind.DAMAGE]
            cue = next((at for at, each in enumerate(run) if each.kind is Kind.CUE), len(run))
            if amounts and (run[0] is phrases[0] or re.search(r"(?i)%|damage|dmg|->", said)):
                self.in_prose += amounts
                cue = 0
            kept = [
                each
                for at, each in enumerate(run)
                if each.kind is not Kind.DAMAGE and (at >= cue or each.text[0].isdecimal())
            ]
            self._take(kept, "")

    def _take(self, phrases: list[Phrase], label: str) -> None:
        cued = label in ("effect", "drawback")
        plain = any(phrase.kind in (Kind.DAMAGE, Kind.RANGE) for phrase in phrases)
        for phrase in phrases:
            match phrase.kind:
                case Kind.CUE:
                    cued = True
                case Kind.DAMAGE:
                    self.amounts.append(phrase.text)
                case Kind.EITHER if cued:
                    self.tags.append(known_effect(phrase.text))
                case Kind.EITHER if not (plain or label):
                    self.either.append(read_trait(phrase.text))
                case Kind.TRAIT | Kind.EITHER:
                    self.traits.append(read_trait(phrase.text))
                case Kind.EFFECT | Kind.RANGE:
                    self.tags.append(phrase.text)
                case Kind.GRADE:
                    self.labelled["class"] = phrase.text
                case Kind.MARK:
                    self.marks.add(phrase.text)


def _require_no_sum(text: str, phrases: list[Phrase]) -> None:
    """Arithmetic that is left over beside the damage could change it."""
    for at, (one, other) in enumerate(pairwise(phrases)):
        if Kind.DAMAGE not in (one.kind, other.kind):
            continue
        sign, following = other if one.kind is Kind.DAMAGE else one, phrases[at + 2 : at + 3]
        listing = sign.text == "+" and following and following[0].kind in _LISTED
        if _ARITHMETIC.fullmatch(sign.text) and not listing:
            require_no_slip(each.text for each in phrases if each.kind is Kind.OTHER)
            raise Unreadable(
                f'"{shortened(text)}" leaves the damage in doubt. Write what it comes to, '
                'such as "12%", "[High -> Immense + 10%]" or "High [3 Hits]".'
            )


def _runs(phrases: list[Phrase]) -> Iterator[list[Phrase]]:
    groups = groupby(phrases, lambda phrase: phrase.kind in _UNKNOWN)
    return ([*run] for unknown, run in groups if not unknown)


def is_understood(text: str) -> bool:
    """Whether the text is all terms of the game, with small words between them."""
    kinds = {phrase.kind for phrase in phrases_in(text)}
    return kinds.isdisjoint(_UNKNOWN) and bool(kinds - {Kind.FILLER, Kind.CUE})


def require_no_slip(texts: Iterable[str]) -> None:
    """Ask about a word that is nearly a damage level. Modest and Moderate are too alike."""
    for text in texts:
        word = fold(text).removesuffix(" damage")
        if not word.isalpha() or len(word) < 3 or word.title() in RANKS:
            continue
        starts = [level for level in RANKS if level.lower().startswith(word)]
        if close := starts or [*filter(None, [nearest(word, RANKS, 0.8)])]:
            close = [level for level in RANKS if level[:4] == close[0][:4]]
            raise Ambiguous(
                f'"{text.strip()}" is not a damage level. Did you mean {listed(close, "or")}?',
                candidates=close,
            )
