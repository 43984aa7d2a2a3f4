"""The numbers and bullets that mark the items of a list."""

import re
from collections.abc import Iterator

from attrs import evolve

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.forum.hand.page.headings import heading_of
from sfrp_tui.rules.sfrp.forum.hand.page.wording import any_of, verbose, words_of

_BULLET = r"[^\w\s(\[@♥\#\"]{1,4}+"
# After a bare figure, these show that it counts something.
_COUNTED = any_of("""hp, dmg, damage, hits?, warps?, cd, turns?, tdl, actions?, acts?, of, def,
    cards?, true, undershirts?, from, to, for, in, at, on, and, or, vs?, more, total, left, points?,
    percent, health, x\\d*, days?, each""")
_NUMBER = verbose(
    rf"""(?:{_BULLET}[ ]?)? [(\[]?
    (?:(?!hp|cd|[tvwx])[a-z]{{1,2}}\.?|\#)?                          # A1, Rv.1, #1
    0?(?P<first>\d) (?:st|nd|rd|th|[oa](?=[ ]?[-.):]))?              # 01, 1st, 1o
    (?:[ ]?(?:[-&+,]|and|to)[ ]?a?(?P<last>\d)(?:st|nd|rd|th)?)?     # 2-3
    (?:(?:/|[ ]of[ ])[2-5](?=[ ]?[-.):\]])|/3)?                      # [1/3]
    (?: [ ]?[.):\]|>]++(?!\d) (?:[ ]?[-:](?=[ ]))?
      | [ ]-(?!\d) | -(?=[^\W\d])
      | (?<=[0-4a-z])[ ](?=(?!{_COUNTED}\b)[^\W\d])
    ) [ ]?"""
)
_LETTER = verbose(
    r"\(?(?P<mark>i{1,3}|iv)[.):][ ] | \(?(?P<letter>[a-d])(?:\)|(?-i:\.(?=[ ][A-Z])))[ ]"
)
_PLACES = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "a": 1, "b": 2, "c": 3, "d": 4}
_ORDINAL = any_of("first(?:ly| off| up)?, second(?:ly)?, third(?:ly)?, last(?:ly)?, finally, next")
_IN_ORDER = verbose(rf"{_ORDINAL},[ ]")
_LIST_MARK = re.compile(rf"{_BULLET}(?!\d) ?|(?:o|\d\.\d\.?) (?=[A-Z])")
_NO_BULLETS = "'.~"
_NEXT = verbose(
    r"""(?<=[\s|;,/])
    (?: \(?(?P<plain>\d)[.)][ ]? | \[(?P<squared>\d)\][ ]? | (?-i:A)(?P<action>\d)[:.]?[ ] )
    (?=[^\W\d]|["\[])"""
)
_WANTS_A_FIGURE = verbose(
    rf"\b{any_of('cd, cooldown, turn, action, attack, for, of, by, x, hp, warps?')}[ ]$"
)


@frozen
class Item:
    """A line, or one of the numbered items that share a line."""

    start: int
    end: int
    slots: tuple[int, int] | None = None
    listed: bool = False


def items_of(text: str) -> Iterator[Item]:
    item = _first_item(text)
    depth, counted = 0, item.start
    for found in _NEXT.finditer(text, item.start):
        depth += text.count("(", counted, found.start()) - text.count(")", counted, found.start())
        counted = found.start()
        number = int(found["plain"] or found["squared"] or found["action"])
        if not depth and (found["action"] or _comes_next(item, number, text, found.start())):
            yield evolve(item, end=found.start())
            item, counted = Item(found.end(), len(text), (number, number), True), found.end()
    yield item


def _comes_next(item: Item, number: int, text: str, at: int) -> bool:
    if item.slots:
        return number == item.slots[1] + 1
    return number == 1 and not _WANTS_A_FIGURE.search(text, max(0, at - 20), at)


def _first_item(text: str) -> Item:
    if found := _NUMBER.match(text):
        first = int(found["first"])
        slots = (first, max(first, int(found["last"] or 0))) if first else None
        return Item(found.end(), len(text), slots, listed=True)
    if found := _LETTER.match(text):
        if found["mark"] and heading_of(words_of(text)):  # As in "II. ACTIONS".
            return Item(found.end(), len(text))
        place = _PLACES[(found["mark"] or found["letter"]).lower()]
        return Item(found.end(), len(text), (place, place), listed=True)
    if found := _LIST_MARK.match(text):
        is_a_banner = text[-1] == text[0] and text.isupper() and not re.search(r"\d", text)
        return Item(found.end(), len(text), listed=text[0] not in _NO_BULLETS and not is_a_banner)
    found = _IN_ORDER.match(text)
    return Item(found.end() if found else 0, len(text))
