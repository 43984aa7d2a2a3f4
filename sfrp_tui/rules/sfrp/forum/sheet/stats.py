"""A character's stats in a line of a forum sheet: `HP: 100 | Defense 2`, or `[3 Actions]`."""

import re

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import plain_marks
from sfrp_tui.rules.sfrp.forum.sheet.lines import (
    LISTS,
    QUOTED,
    SHEET,
    items_in,
    undecorated,
    unquoted,
)
from sfrp_tui.rules.sfrp.model.damage import RANKS, Damage

_LABELLED = re.compile(rf"(?:^|(?<=[\W\d]))({SHEET.pattern})\]? ?(?:[:=]|[-–—] )", re.IGNORECASE)
_BETWEEN = re.compile(r"[|;°•·\[\]]|,(?!\d{3})| / ")
_AMOUNT = rf"[-+v]?\d[\d,]*+ ?[%z]?|(?:{'|'.join(RANKS)})\b"
_BARE = (
    re.compile(rf"(?P<label>{SHEET.pattern}) (?P<value>{_AMOUNT})", re.IGNORECASE),
    re.compile(rf"(?P<value>{_AMOUNT}) ?(?P<label>{SHEET.pattern})", re.IGNORECASE),
)
_CELLS = re.compile(rf"(?P<label>{SHEET.pattern}) (?P<value>\S+)", re.IGNORECASE)
_WORDS = ("proficiency", "traits", "strengths", "weaknesses")
_POINTS = ("hp", "defense", "regen")


def stats_in(line: str) -> list[tuple[str, str]]:
    """Each key with its value as written. Any other part of the line has an empty key."""
    key, value = SHEET.field(line)
    if key in ("text", *LISTS) or (key and QUOTED.fullmatch(value)):
        return [(key, value)]
    before, *labelled = _LABELLED.split(line)
    if labelled and re.fullmatch(r"[^\W\d]|[.!?]", before.rstrip()[-1:]):
        return []  # It ends a longer label, as in "Human Name", or stands in a story.
    found = [_bare(part) for part in map(str.strip, _BETWEEN.split(before)) if undecorated(part)]
    for label, value in zip(labelled[::2], labelled[1::2], strict=True):
        value, *others = value.split("|")
        found.append((SHEET.key(label), value.strip(" ,;°•·/[]")))
        found += (_bare(other.strip(" []")) for other in others if undecorated(other))
    return found if any(key for key, _ in found) else []


def _bare(text: str) -> tuple[str, str]:
    """A stat with no colon, as in `3 Actions` or two cells of a table."""
    found = next(filter(None, (form.fullmatch(text) for form in _BARE)), None)
    if not found and (cells := _CELLS.fullmatch(text)):
        found = cells if SHEET.key(cells["label"]) in ("name", *_WORDS) else None
    return (SHEET.key(found["label"]), found["value"]) if found else ("", text)


def stat_value(key: str, written: str) -> object:
    """The value as a file would give it. The file's own reader then judges it."""
    if key in LISTS:
        return items_in(written)
    if key in ("name", "text") or QUOTED.fullmatch(written):
        return unquoted(written)
    value = plain_marks(written).rstrip(".")
    if key in _WORDS:
        return re.sub(r"(?i) (?:and|&|\+) ", ", ", value)
    value = re.sub(r"(?i)(?<=[\d%]) ?(?:z|zenny|hp|exp|turns?|(?:per |/)turn)$", "", value)
    value = value.rpartition("/")[2].strip() if key == "hp" else value  # 84/100
    if key in _POINTS and "(" in value:
        try:
            return Damage.from_text(value).points
        except Unreadable:
            return value
    return value
