"""Bracketed tags, as they stand on a sheet, in a command or in a post."""

import re
from collections.abc import Iterable
from contextlib import suppress

from sfrp_tui.core.command.names import nearest
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold, shortened
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, Quality, profile_of, read_effect
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.sheet import Range
from sfrp_tui.rules.sfrp.model.traits import KNOWN, is_trait, read_trait
from sfrp_tui.rules.sfrp.notation.trait_lists import NOTHING, without_bbcode

_TAG = re.compile(r"\[([^\[\]]*)\]")
_COMMA_OUTSIDE_PARENTHESES = re.compile(r"(?:[^,;(]|\([^)]*+\)?)++")
_JOINT = re.compile(r"(?i)(?:[,;/&]|\. | and )(?![^()]{,80}+\))")
ARENA = "Arena Quarters"
_RANGES: dict[str, Range] = {
    "melee": "melee",
    "ranged": "ranged",
    "range": "ranged",
    fold(ARENA): "ranged",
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
    for index, part in enumerate(_TAG.split(without_bbcode(text))):
        if "[" in part or "]" in part:
            raise Unreadable(
                f'A bracket in "{shortened(text)}" has no partner. Write effects as [Burn] [Break].'
            )
        parts = [part] if index % 2 else _COMMA_OUTSIDE_PARENTHESES.findall(part)
        tags += (tag for each in parts for tag in _apart(each))
    return [tag for each in tags if fold(tag := each.strip(" .")) not in (*NOTHING, "and")]


def _apart(tag: str) -> list[str]:
    """`Burn, Break` and `Burn and Break` are two tags. A name of the player's own stays whole."""
    parts = [part.strip(" .") for part in _JOINT.split(tag)]
    return parts if 1 < len(parts) <= _MOST_EFFECTS and all(map(_is_known, parts)) else [tag]


def _is_known(tag: str) -> bool:
    try:
        return bool(range_in(tag)) or is_trait(tag) or read_effect(tag).rule.name != OWN
    except Unreadable:
        return False


def few_enough(tags: list[str]) -> list[str]:
    if len(tags) > _MOST_EFFECTS:
        raise Unreadable(f"That is too many effects. An attack holds at most {_MOST_EFFECTS}.")
    return tags


def range_in(text: str) -> Range | None:
    """The range that `Melee` or `Range (Arena Quarters)` names."""
    return _RANGES.get(_range_name(text))


def is_arena(text: str) -> bool:
    return _range_name(text) == fold(ARENA)


def _range_name(text: str) -> str:
    return re.sub(r"^range ?[(:] ?|\)$| range$", "", fold(text))


def read_tags(tags: Iterable[str]) -> Tags:
    effects: list[str] = []
    found_traits: list[str] = []
    ranges: set[Range] = set()
    arena = False
    for tag in tags:
        if reach := range_in(tag):
            ranges.add(reach)
            arena |= is_arena(tag)
        elif (effect := read_effect(tag)).rule.name == OWN and is_trait(tag):
            found_traits.append(read_trait(tag))
        elif effect.rule.name == OWN and effect.text != " ".join(tag.split()):
            raise Unreadable("Write an effect of your own as its name alone: [Mirror Curse]")
        else:
            effects.append(effect.text)
    if len(ranges) > 1:
        raise Unreadable("It is given as both melee and ranged. Keep one.")
    _require_one_of_each(few_enough(effects))
    # With several targets that range is wholly played. Otherwise it stays, as a reminder.
    if arena and Quality.MULTI_TARGET not in profile_of((*effects,)):
        effects.append(ARENA)
    return Tags((*effects,), (*dict.fromkeys(found_traits),), next(iter(ranges), None))


def _require_one_of_each(effects: list[str]) -> None:
    seen: dict[str, str] = {}
    for effect in map(read_effect, effects):
        if not effect.rule.repeats and (first := seen.get(effect.rule.name)):
            raise Unreadable(f"[{first}] and [{effect.text}] are the same effect. Keep one.")
        seen[effect.rule.name] = effect.text


def doubts(effects: Iterable[str], own_names: Iterable[str] = ()) -> list[str]:
    """Warnings on effects that the tracker does not know, where one looks like a slip."""
    own = {fold(name): name for name in own_names}
    unknown = (e for e in map(read_effect, effects) if e.rule.name == OWN)
    return [
        f"[{shortened(effect.text)}] is not a known effect, so it is only shown as a reminder. "
        + fix
        for effect in unknown
        if fold(effect.words[0]) not in own and (fix := _fix_for(effect.text, own.values()))
    ]


def _fix_for(text: str, own_names: Iterable[str]) -> str:
    with suppress(Unreadable):
        return f"To deal {Damage.from_text(text)}, give it as the attack's damage."
    bare = re.sub(r"(?i)(?<=.)\(.*|\d+[ -]?(turns?)?", "", text).strip(" -()")
    names = (name for rule in book.EFFECTS.values() for name in (rule.name, *rule.aliases))
    likely = nearest(bare, [*names, *own_names, *KNOWN], 0.75)
    words = re.findall(r"[\w-]+", bare)
    starts = (book.spelling_key(" ".join(words[:length])) for length in (3, 2, 1))
    rules = (book.EFFECT_SPELLINGS.get(key) for key in (book.spelling_key(likely or bare), *starts))
    if rule := next((rule for rule in rules if rule and rule.name != OWN), None):
        return f"Did you mean [{likely or rule.name}]?" + (
            f" It is written like this: [{rule.example}]" if rule.example else ""
        )
    return f"Did you mean [{likely}]?" if likely else ""
