"""Bracketed tags, as they stand on a sheet, in a command or in a post."""

import re
from collections.abc import Iterable

from attrs import frozen

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.names import nearest
from sfrp_tui.core.text import fold, shortened
from sfrp_tui.rules.sfrp.engine import book
from sfrp_tui.rules.sfrp.engine.effect import OWN, read_effect
from sfrp_tui.rules.sfrp.model.sheet import Range
from sfrp_tui.rules.sfrp.model.traits import is_trait, read_trait

_TAG = re.compile(r"\[([^\[\]]*)\]")
_COMMA_OUTSIDE_PARENTHESES = re.compile(r"(?:[^,;(]|\([^)]*+\)?)++")
_RANGES: dict[str, Range] = {
    "melee": "melee",
    "ranged": "ranged",
    "range": "ranged",
    "arena quarters": "ranged",
}
_MOST_EFFECTS = 40


@frozen
class Tags:
    """A tag is an effect, unless it names a trait or a range."""

    effects: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    range: Range | None = None


def split_tags(text: str) -> list[str]:
    """What stands in brackets, and between the commas of any text that does not."""
    tags: list[str] = []
    for index, part in enumerate(_TAG.split(text)):
        if "[" in part or "]" in part:
            raise Unreadable(
                f'A bracket in "{shortened(text)}" has no partner. Write effects as [Burn] [Break].'
            )
        tags += [part] if index % 2 else _COMMA_OUTSIDE_PARENTHESES.findall(part)
    return [tag for each in tags if fold(tag := each.strip(" .")) not in ("", "none", "and", "-")]


def range_in(text: str) -> Range | None:
    """The range that `Melee` or `Range (Arena Quarters)` names."""
    return _RANGES.get(re.sub(r"^range ?[(:] ?|\)$| range$", "", fold(text)))


def read_tags(tags: Iterable[str]) -> Tags:
    effects: list[str] = []
    found_traits: list[str] = []
    ranges: set[Range] = set()
    for tag in tags:
        if reach := range_in(tag):
            ranges.add(reach)
        elif (effect := read_effect(tag)).rule.name == OWN and is_trait(tag):
            found_traits.append(read_trait(tag))
        else:
            effects.append(effect.text)
    if len(ranges) > 1:
        raise Unreadable("It is given as both melee and ranged. Keep one.")
    if len(effects) > _MOST_EFFECTS:
        raise Unreadable(f"That is too many effects. An attack holds at most {_MOST_EFFECTS}.")
    _require_one_of_each(effects)
    return Tags((*effects,), (*dict.fromkeys(found_traits),), next(iter(ranges), None))


def _require_one_of_each(effects: list[str]) -> None:
    seen: dict[str, str] = {}
    for effect in map(read_effect, effects):
        if not effect.rule.repeats and (first := seen.get(effect.rule.name)):
            raise Unreadable(f"[{first}] and [{effect.text}] are the same effect. Keep one.")
        seen[effect.rule.name] = effect.text


def doubts(effects: Iterable[str], own_names: Iterable[str] = ()) -> list[str]:
    """Warnings on effects that the tracker does not know, where one looks like a slip."""
    known, warnings = {*map(fold, own_names)}, []
    for effect in map(read_effect, effects):
        if effect.rule.name != OWN or fold(effect.words[0]) in known:
            continue
        bare = re.sub(r"(?i)\(.*|\d+[ -]?(turns?)?", "", effect.text).strip(" -")
        names = (name for rule in book.EFFECTS.values() for name in (rule.name, *rule.aliases))
        if likely := nearest(bare, [*names, *own_names], 0.75):
            warnings.append(
                f"[{effect.text}] is not a known effect, so it is only shown as a reminder. "
                f"Did you mean [{likely}]?"
            )
    return warnings
