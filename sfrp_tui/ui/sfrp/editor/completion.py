"""What could go where the cursor is, and what the effect under it does."""

import re
from collections.abc import Sequence
from functools import cache

from sfrp_tui.core.command.names import matching
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, Naming, bracketed, read_effect
from sfrp_tui.rules.sfrp.model.damage import LEVELS
from sfrp_tui.rules.sfrp.notation.tags import read_tags, split_tags
from sfrp_tui.rules.sfrp.present.reference import terms
from sfrp_tui.ui.sfrp.editor.caret import Caret
from sfrp_tui.ui.sfrp.editor.draft import FileDraft
from sfrp_tui.ui.sfrp.editor.forms import EditorField, Suggestion

_TAG = re.compile(r"\[[^\[\]]*+\]?|(?=[^\s,])(?:\([^()\[\]]*+\)?|[^\[\],])++")
_COUNTED = re.compile(r"(\d+)[ -]?(.*)")
_DETAIL = re.compile(r"(?<=\()[^,)]+")


@frozen
class Completion:
    """Options for a stretch of the text."""

    caret: Caret
    start: int
    end: int
    options: Sequence[Suggestion]
    tags: bool = False  # An option goes in brackets.

    @property
    def typed(self) -> str:
        return self.caret.text[self.start : self.end].strip("[] ")

    @property
    def due(self) -> bool:
        """Whether something is half typed, so that Tab should finish it."""
        whole = any(option.text == self.typed for option in self.options)
        open_tag = self.tags and not self.caret.text[: self.end].endswith("]")
        return bool(self.options and self.typed) and (open_tag or not whole)

    def taking(self, option: Suggestion) -> Caret:
        before = self.caret.text[: self.start]
        gap = " " if before.endswith("]" if self.tags else ",") else ""
        if not self.tags:
            return self.caret.replaced(self.start, self.end, gap + option.text)
        taken = self.caret.replaced(self.start, self.end, f"{gap}[{option.text}]")
        # The example's first detail is selected, so that typing puts another in its place.
        if detail := _DETAIL.search(taken.text, self.start, taken.at):
            return Caret(taken.text, detail.end(), len(detail[0]))
        return taken


@cache
def _effects() -> dict[str, Suggestion]:
    helps = {term.name: term.text for term in terms() if term.kind not in ("Panel", "Turn")}
    return {
        rule.name: Suggestion(
            rule.example or rule.name, helps[rule.name].replace("`", ""), (rule.name, *rule.aliases)
        )
        for rule in sorted(book.EFFECTS.values(), key=lambda rule: rule.name)
        if rule.name != OWN
    }


def all_options(field: EditorField, draft: FileDraft) -> list[Suggestion]:
    if field.shape == "effects":
        own = (Suggestion(name, "A status of your own.") for name in draft.names_in("statuses"))
        return [*own, *_effects().values()]
    if field.shape == "flag":
        return [*map(Suggestion, field.choices)]
    return [*field.options, *map(Suggestion, draft.names_in(*field.names))]


def complete(field: EditorField, caret: Caret, draft: FileDraft) -> Completion:
    options, text = all_options(field, draft), caret.text
    if field.shape == "effects":
        return _in_effects(caret, options, draft)
    start, end = 0, len(text)
    if field.shape == "list":
        start = text.rfind(",", 0, caret.at) + 1
        end = (text + ",").index(",", caret.at)
        others = {fold(part) for part in (text[:start] + text[end:]).split(",")}
        options = [option for option in options if fold(option.text) not in others]
    whole = any(fold(option.text) == fold(text[start:end]) for option in options)
    if field.choices or (whole and caret.selected):
        return Completion(caret, start, end, options)
    return Completion(caret, start, end, _fitting(text[start:end], options))


def _fitting(typed: str, options: Sequence[Suggestion]) -> list[Suggestion]:
    if not typed.strip():
        return [*options]
    names = {name: option for option in options for name in (option.text, *option.aliases)}
    first = [name for name in names if fold(name).startswith(fold(typed))]
    spaced = {name.replace("-", " "): option for name, option in names.items()}
    others = (spaced[name] for name in matching(typed.replace("-", " "), spaced))
    found = dict.fromkeys((*(names[name] for name in first), *others))
    return sorted(found, key=lambda option: fold(option.text) != fold(typed))


def respelt(field: EditorField, text: str, draft: FileDraft) -> str:
    """The text with each term that is known spelt as the rules spell it."""
    if field.shape == "effects":
        try:
            effects = [(tag, read_effect(tag)) for tag in split_tags(text)]
        except Unreadable:
            return text
        return bracketed(tag if each.rule.name == OWN else each.text for tag, each in effects)
    if field.shape not in ("word", "list"):
        return text
    known = {fold(option.text): option.text for option in all_options(field, draft)}
    parts = [part.strip() for part in text.split(",")] if field.shape == "list" else [text]
    return ", ".join(known.get(fold(part), part) for part in parts)


def tag_at(caret: Caret) -> re.Match[str] | None:
    """The effect that the cursor is in, or has just passed."""
    return next((t for t in _TAG.finditer(caret.text) if t.start() < caret.at <= t.end()), None)


def _in_effects(caret: Caret, options: Sequence[Suggestion], draft: FileDraft) -> Completion:
    tag = tag_at(caret)
    if not tag or (tag[0].endswith("]") and caret.at == tag.end()):
        return Completion(caret, caret.at, caret.at, options, tags=True)
    typed = tag[0].strip("[] ")
    name, opened, _ = caret.text[tag.start() : caret.at].lstrip("[").partition("(")
    if opened:
        start = max(caret.text.rfind(mark, 0, caret.at) for mark in "(,") + 1
        end = caret.at + len(re.split(r"[,)\[\]]", caret.text[caret.at :])[0])
        details = [*map(Suggestion, _details(name, draft))]
        return Completion(
            caret,
            start,
            end,
            details if caret.selected else _fitting(caret.text[start:end], details),
        )
    if counted := _COUNTED.fullmatch(typed):  # "2 cd" finds the 3-Turn CD, and makes it 2.
        options = [
            Suggestion(re.sub(r"^\d+", counted[1], each.text), each.help, each.aliases)
            for each in options
            if each.text[0].isdigit()
        ]
        found = _fitting(typed, options) or _fitting(counted[2], options)
    else:
        found = _fitting(typed, options)
    end = tag.start() + len(tag[0].rstrip())
    return Completion(caret, tag.start(), end, found, tags=True)


def _details(name: str, draft: FileDraft) -> Sequence[str]:
    rule = book.EFFECT_SPELLINGS.get(book.spelling_key(name))
    if isinstance(rule, Naming):
        return draft.names_in("attacks", "cards")
    example = found[0] if rule and (found := _DETAIL.search(rule.example)) else ""
    kinds: Sequence[Sequence[str]] = (
        [*LEVELS],
        [*book.PANELS, "self", "target", "all"],
        [name for name in book.STATUSES if name in book.EFFECTS],
        ["Standard", "Mega", "Giga"],
        ["1", "2", "3", "push", "pull"] if rule and rule.name == "Wind" else ["1", "2", "3"],
    )
    if rule and rule.name == "Spend":
        return draft.names_in("abilities")
    return next((kind for kind in kinds if example in kind), ())


def explained(caret: Caret, draft: FileDraft) -> Suggestion | None:
    """The effect under the cursor, with what it does."""
    tag = tag_at(caret) or tag_at(Caret(caret.text, len(caret.text[: caret.at].rstrip())))
    if not tag or not (typed := tag[0].strip("[] ")):
        return None
    try:
        tags = read_tags([typed])
    except Unreadable:
        rule = book.EFFECT_SPELLINGS.get(book.spelling_key(re.sub(r"\d|\(.*", " ", typed)))
        return _effects().get(rule.name) if rule else None
    if not tags.effects:
        return Suggestion(typed, "It sets the range." if tags.range else "It counts as a trait.")
    effect = read_effect(typed)
    if fold(typed) in map(fold, draft.names_in("statuses")):
        return Suggestion(typed, "A status of your own.")
    known = _effects().get(effect.rule.name)
    return Suggestion(effect.text, known.help if known else effect.rule.help)
