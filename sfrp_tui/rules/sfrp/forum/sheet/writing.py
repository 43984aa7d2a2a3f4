"""A sheet as a forum post, which `forum_sheet` reads back. An export keeps its text from markup."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any

from sfrp_tui.core.view.report import Report, Section
from sfrp_tui.rules.sfrp.forum.sheet.lines import (
    ABILITIES,
    ATTACKS,
    CARDS,
    LABELS,
    LISTS,
    SHEET,
    STATUSES,
    Labels,
    heading_in,
    is_nothing,
)
from sfrp_tui.rules.sfrp.forum.sheet.names import is_bracketed_name
from sfrp_tui.rules.sfrp.forum.sheet.stats import stats_in
from sfrp_tui.rules.sfrp.model.sheet import Ability, Attack, CustomStatus, Sheet
from sfrp_tui.rules.sfrp.notation.writing import values_of

_ALWAYS = ("hp", "version", "prestige", "base_damage", "proficiency", "actions")
_FREE_TEXT = ("name", "weapon", "baseline")
_PLAIN = re.compile(r"\w(?:(?:[\w'&!?. ]|-(?=\w))*[\w!?])?")


def sheet_reports(sheet: Sheet) -> list[Report]:
    values = {key: str(getattr(sheet, key)) for key in _ALWAYS} | values_of(sheet)
    title, *stats = _lines(SHEET, values)
    parts = (_report(part, getattr(sheet, part)) for part in (ATTACKS, CARDS, ABILITIES, STATUSES))
    return [Report(title, (Section("", (*stats,)),)), *(part for part in parts if part.sections)]


def attack_reports(attacks: Iterable[Attack]) -> list[Report]:
    """Entries to post by themselves. Only cards need their heading to be read back as such."""
    given = [*attacks]
    own, cards = ([each for each in given if each.card is card] for card in (False, True))
    reports = (Report("", _report(ATTACKS, own).sections), _report(CARDS, cards))
    return [report for report in reports if report.sections]


def _report(part: str, entries: Iterable[Attack | Ability | CustomStatus]) -> Report:
    sections = []
    for entry, copies in groupby(entries):
        values = values_of(entry)
        if isinstance(entry, Attack):
            values |= {"range": entry.range.title(), "damage": str(entry.damage)}
            values |= {"class": entry.grade.title()} if "class" in values else {}
        if (count := len([*copies])) > 1:
            values["copies"] = count
        named, *lines = _lines(LABELS[part], values)
        sections.append(Section(_title(entry.name, LABELS[part]) or named, (*lines,)))
    return Report(part.upper(), (*sections,))


def _title(name: str, labels: Labels) -> str:
    """The name in brackets, as the forum has it, unless that would read as something else."""
    title = f"[{name}]"
    other = heading_in(title) or stats_in(title) or labels.field(title)[0]
    plain = _PLAIN.fullmatch(name) and not re.search(r"\d", name)
    return title if plain and is_bracketed_name(title) and not other else ""


def _lines(labels: Labels, values: Mapping[str, Any]) -> Iterator[str]:
    for key, label in labels.written.items():
        if key in values:
            yield f"{label}: {_written(key, values[key])}"


def _written(key: str, value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, list):
        return ", ".join(_quoted(v) if key in LISTS and _needs_quotes(v) else v for v in value)
    text = str(value)
    unclear = text.startswith('"') or is_nothing(text)
    quote = (
        unclear if key == "text" else key in _FREE_TEXT and (unclear or not _PLAIN.fullmatch(text))
    )
    return _quoted(text) if quote else text


def _needs_quotes(item: str) -> bool:
    return "," in item or '"' in item or is_nothing(item)


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
