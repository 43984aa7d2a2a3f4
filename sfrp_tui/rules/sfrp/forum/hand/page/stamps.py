"""Dates and times as sites print them."""

import re

from sfrp_tui.rules.sfrp.forum.hand.page.wording import any_of, verbose

_MONTH = any_of("jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec") + r"[a-z]{0,6}\.?"
_WEEKDAY = any_of("mon, tues?, wed(?:nes)?, thu(?:rs)?, fri, sat(?:ur)?, sun") + "(?:day)?"
_NTH = r"\d{1,2}(?:st|nd|rd|th)?"
_UNIT = any_of("sec(?:ond)?, min(?:ute)?, hour, hr, day, week, wk, month, mo, year, yr, moment")
_ZONE = r"[ ]?\(?(?:gmt|utc|bst|ces?t|[ecmp][sd]?t|z)(?:[ ]?[-+]\d{1,4})?\)?"

_CLOCK = rf"\d{{1,2}}:\d\d(?::\d\d)?(?:[ ]?[ap]\.?m\.?)?(?:{_ZONE})?"
_AGO = rf"""(?:just[ ]now
    | (?:about[ ])?(?:an?|a[ ]few|\d{{1,3}})[ ]?(?:[smhdwy]|{_UNIT}s?\.?)[ ]ago)"""
_DATE = rf"""(?:(?:{_WEEKDAY},?[ ])?
    (?: {_MONTH}[ ]{_NTH}(?:,?[ ]'?\d{{2,4}}(?!:))?
      | {_NTH}[ -]{_MONTH},?(?:[ -]\d{{4}})?
      | \d{{4}}-\d\d-\d\d
      | \d{{1,2}}[/.-]\d{{1,2}}[/.-](?:20)?\d\d))"""
_DAY = rf"(?:{_DATE}|today|yesterday|{_WEEKDAY})"
# It is slow to compile, so other patterns meet a stamp as this one letter.
WHEN = "ǂ"
STAMP = verbose(
    rf"""(?:\b|(?=today|yesterday))
    (?: (?P<day>{_DAY}) ,?[ T]?(?:(?:at|@|-)[ ])? {_CLOCK}
      | {_CLOCK} (?:,[ ](?P<day_after>[\d/.]{{6,10}}))?
      | (?P<date>{_DATE}) | {_AGO}
    ) (?!\d)"""
)
_NEAR_MIDNIGHT = verbose(r"\b(?: 11:[\d:]++[ ]?p | 12:[\d:]++[ ]?a | 23: | (?<!:)0?0: )")


def masked(text: str) -> str:
    return STAMP.sub(WHEN, text)


def day_in(text: str) -> str:
    found = STAMP.search(text)
    return (found["day"] or found["day_after"] or found["date"] or "").lower() if found else ""


def is_near_midnight(text: str) -> bool:
    return bool(_NEAR_MIDNIGHT.search(text))


def is_sure(text: str) -> bool:
    """Whether its stamp is no play of figures, as "15:10", "95-10-85" and "March 10" may be."""
    found = STAMP.search(text)
    return bool(found and re.search(r"(?i)\d{4}|[a-z].*:|:.*[a-z]|ago|now", found[0]))
