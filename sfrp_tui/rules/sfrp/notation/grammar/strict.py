"""The grammar as it reads an attack's own entry, where nobody reviews what it finds.

So only the rules' terms count, rightly spelt, with small words between them. Any other word is
unknown, however a post would take it: on a sheet, Ice Blade is a name and not two traits.
"""

import re
from collections.abc import Iterable, Iterator

from sfrp_tui.core.command.names import nearest
from sfrp_tui.core.errors import Ambiguous
from sfrp_tui.core.text import fold, listed
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.model.damage import RANKS
from sfrp_tui.rules.sfrp.model.traits import WIND, is_trait
from sfrp_tui.rules.sfrp.notation.grammar.phrases import HEDGES
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.terms import OF_ATTACKS, effect_named, terms_in
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token, followed_by, holds, led_by
from sfrp_tui.rules.sfrp.notation.grammar.vocabulary import Vocabulary
from sfrp_tui.rules.sfrp.notation.tags import range_in

_TERMS = (
    *(Role.LEVEL, Role.NUMBER, Role.BONUS, Role.HITS, Role.MULTIPLE, Role.EFFECT, Role.TRAIT),
    *(Role.RANGE, Role.MELEE, Role.GRADE, Role.MARK, Role.BASELINE),
)
_MARKS = (Role.OPEN, Role.CLOSE, Role.PAUSE, Role.DASH, Role.PLUS, Role.EQUALS, Role.ARROW)
# The parts that a filler goes on playing.
_JOINTS = (Role.AND, Role.AT, Role.OF, Role.DAMAGE, Role.EACH, Role.TIMES, Role.TRAIT_WORD)
_FILLER = re.compile(
    r"an?|the|and|&|also|it|its|this|is|of|for|to|on|at|attack|deal(?:s|ing)?|does|damage|dmg|x|"
    r"target|you|(?:on |per )?hit|each|none|(?:in )?total|base|final|passive|type|traits?|"
    r"element(?:al)?|affinity|enhancement|skill|proficiency"
)
_CUE = re.compile(  # An effect follows one of these.
    r"ha(?:s|ve|ving)|(?:inflict|add|gain)(?:s|ing)?|appl(?:y|ies|ying)|caus(?:es?|ing)|"
    r"with|plus|effects?|drawbacks?|status"
)
_HEDGE = re.compile(r"when|while|can|heals?|takes?|took")  # Besides those of a post.
_GRADE = re.compile(r"standard|signature(?: attack)?|mega|giga")
_LONGEST_EFFECT = 5  # Terms, less any details in parentheses.
_LONGEST_DETAILS = 24


def strict_terms(text: str) -> list[Token]:
    """Each token is a term, a filler, a hedge or an unknown word, and plays no other part."""
    tokens = [*_with_written_effects(text, terms_in(text, Vocabulary(), OF_ATTACKS))]
    return [token.playing(*_sure_roles(tokens, at)) for at, token in enumerate(tokens)]


def is_term(token: Token) -> bool:
    return token.has(*_TERMS)


def is_stray(token: Token) -> bool:
    return token.has(Role.WORD, Role.HEDGE)


def is_understood(text: str) -> bool:
    """Whether the text is all terms of the game, with small words between them."""
    tokens = strict_terms(text)
    return any(map(is_term, tokens)) and not any(map(is_stray, tokens))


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


def _with_written_effects(text: str, tokens: Run) -> Iterator[Token]:
    """An effect may be written without its square brackets: Panel (Fire, self)."""
    at = 0
    while at < len(tokens):
        ahead = tokens[at : at + _LONGEST_EFFECT + _LONGEST_DETAILS]
        term, length = tokens[at], 1
        for run in _effect_spans(ahead):
            if effect := _written_effect(text[run[0].start : run[-1].end], run):
                term, length = effect.over(run, text), len(run)
                break
        yield term
        at += length


def _effect_spans(tokens: Run) -> Iterator[Run]:
    """What an effect may take up: all through its parentheses, or else as much as it can."""
    first, texts = tokens[0], [token.text for token in tokens]
    if first.has(Role.LEVEL, Role.PERCENT, Role.MARK, *_MARKS) or _is_small(first):
        return
    if "(" in texts[1 : _LONGEST_EFFECT + 1] and ")" in texts:
        yield tokens[: texts.index(")") + 1]
    for length in range(min(_LONGEST_EFFECT, len(tokens)), 0, -1):
        rest = tokens[1:length]
        takes_the_damage = holds(rest, Role.PERCENT) and not first.has(Role.HEAL, Role.GUARD)
        if not (takes_the_damage or holds(rest, Role.BONUS, Role.ARTICLE, Role.OF, *_MARKS)):
            yield tokens[:length]


def _is_small(token: Token) -> bool:
    return bool(_FILLER.fullmatch(word := fold(token.text)) or _CUE.fullmatch(word))


def _written_effect(said: str, run: Run) -> Token | None:
    if len(run) == 1 and run[0].has(Role.EFFECT):
        return None
    return _effect_in_full(said, *run[0].roles & {Role.HITS})


def _effect_in_full(said: str, *also: Role) -> Token | None:
    """Some effects take any words as their details. Only parentheses say where those end."""
    effect = effect_named(said, *also)
    takes_words = effect and read_effect(effect.meaning).words and fold(said) != fold(WIND)
    return None if takes_words and "(" not in said else effect


def _sure_roles(tokens: Run, at: int) -> set[Role]:
    token, word = tokens[at], fold(tokens[at].text)
    if terms := {role for role in _TERMS if _is_surely(role, tokens, at)}:
        return terms | {*token.roles & {Role.PERCENT}}
    if _CUE.fullmatch(word):
        return {Role.INFLICT}
    if _FILLER.fullmatch(word):
        return {Role.SMALL, *token.roles.intersection(_JOINTS)}
    if token.has(*HEDGES) or _HEDGE.fullmatch(word):
        return {Role.HEDGE}
    return {*token.roles.intersection(_MARKS)} or {Role.WORD}


def _is_surely(role: Role, tokens: Run, at: int) -> bool:
    token = tokens[at]
    match role:
        case Role.TRAIT if followed_by(tokens, at, Role.TRAIT_WORD):  # Plasma Element
            return token.text.isalpha() and not (_is_small(token) or token.has(*HEDGES))
        case Role.GRADE:
            return bool(_GRADE.fullmatch(fold(token.text)))
        case _ if token.has(Role.SLIP) or not token.has(role):
            return False
        case Role.TRAIT:
            return is_trait(token.text)
        case Role.RANGE | Role.MELEE:
            return bool(range_in(token.text))
        case Role.NUMBER:
            return _is_damage(tokens, at)
        case Role.MULTIPLE:
            return not token.text.isalpha()
        case Role.BONUS:  # What plain levels come to depends on the attack's class.
            return token.meaning in ("points", "full")
        case Role.EFFECT:  # With its details, or by its very name: Freezing Wind is a title.
            return token.meaning not in book.EFFECTS or bool(_effect_in_full(token.text))
    return True


def _is_damage(tokens: Run, at: int) -> bool:
    """7%, 7 damage, -> 7, = 7, 5 + 2, Modest (7); but no figure of -7% or 7 metres."""
    token = tokens[at]
    if token.has(Role.SPELLED) or led_by(tokens, at, Role.MINUS):
        return False
    is_echo = led_by(tokens, at, Role.OPEN) and led_by(tokens, at - 1, Role.LEVEL)
    is_in_a_sum = led_by(tokens, at, Role.ARROW, Role.EQUALS) or followed_by(tokens, at, Role.BONUS)
    return token.has(Role.PERCENT) or followed_by(tokens, at, Role.DAMAGE) or is_echo or is_in_a_sum
