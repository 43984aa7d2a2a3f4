"""Dates and times as sites print them. Each is a part for a verbose pattern."""

from sfrp_tui.rules.sfrp.forum.hand.page.wording import any_of

_MONTH = any_of("jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec") + r"[a-z]{0,6}\.?"
_WEEKDAY = any_of("mon, tues?, wed(?:nes)?, thu(?:rs)?, fri, sat(?:ur)?, sun") + "(?:day)?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_UNIT = any_of("sec(?:ond)?, min(?:ute)?, hour, hr, day, week, wk, month, mo, year, yr, moment")
_ZONE = r"[ ]?\(?(?:gmt|utc|bst|ces?t|[ecmp][sd]?t|z)(?:[ ]?[-+]\d{1,4})?\)?"

CLOCK = rf"\d{{1,2}}:\d\d(?::\d\d)?(?:[ ]?[ap]\.?m\.?)?(?:{_ZONE})?"
AGO = rf"""(?:just[ ]now
    | (?:about[ ])?(?:an?|a[ ]few|\d{{1,3}})[ ]?(?:[smhdwy]|{_UNIT}s?\.?)[ ]ago)"""
DATE = rf"""(?:(?:{_WEEKDAY},?[ ])?
    (?: {_MONTH}[ ]{_DAY}(?:,?[ ]'?\d{{2,4}}(?!:))?
      | {_DAY}[ -]{_MONTH},?(?:[ -]\d{{4}})?
      | \d{{4}}-\d\d-\d\d
      | \d{{1,2}}[/.-]\d{{1,2}}[/.-](?:20)?\d\d))"""
DAY = rf"(?:{DATE}|today|yesterday|{_WEEKDAY})"
WHEN = rf"(?:{DAY},?[ T]?(?:(?:at|@|-)[ ])?{CLOCK}|{CLOCK}(?:,?[ ]{DAY})?|{DATE}|{AGO})"
