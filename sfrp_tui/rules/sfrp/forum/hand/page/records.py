"""Summaries that are written as data: JSON, YAML, or a line for each field."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import evolve

from sfrp_tui.rules.sfrp.forum.hand.page.columns import Column, column_of, sum_in_words
from sfrp_tui.rules.sfrp.forum.hand.page.line import Line
from sfrp_tui.rules.sfrp.forum.hand.page.wording import verbose

_KEY = r"[a-z][a-z_]{0,30}+"
_DATA = verbose(rf"""["']\w[\w ]{{0,30}}+["'][ ]?: | \{{[ ]?{_KEY}[ ]?[:=] | \b{_KEY}=[\w"\[]""")
_ONLY_BRACKETS = re.compile(r"[\s,]*+[\[\]{}][\s\[\]{},]*+")
_OBJECT_EDGE = re.compile(r"(?:\[\s*+)?\{|\}(?:\s*+\])?,?")
_QUOTE_MARK = re.compile(r""""|(?<!\w)'|'(?!\w)""")
_ASSIGNED = verbose(rf"(?P<gap>(?<=[^\s,:])[ ])? \b(?P<key>{_KEY})=")
_SNAKE_KEY = verbose(rf"(?<![\w:]){_KEY}(?<!_)(?=:[ ])")
_INDEXED = verbose(r"\b([a-z]{1,12}+)\[(\d)\][ ]*+[=:]")
_BRACKETED = verbose(r"^\[[ ]?([a-z][a-z ]{1,20}?)[ ]?\](?=[ ]\w)")
_TURN = verbose(r"^(\W*+(?:turn|round)):[ ]?(?=\d{1,2}\W*+$)")
_TRUE = verbose(r"([a-z])(?<!type)(?<!damage):[ ]?true\b(?![ ][a-z])")  # Not True Damage.
_UNSET = verbose(r"\b[a-z][a-z ]{0,30}+:[ ]?(?:false|(?<!panel:[ ])(?-i:null)|\[\])[ ]*+(?:,|$)")
_FIELD = re.compile(r"(?:[-•] )?(?P<key>[^\W\d][\w ]{0,30}): (?P<value>.+)")
_TERMS = (Column.DAMAGE, Column.EACH, Column.HITS, Column.BONUS, Column.TOTAL)


def without_data_marks(lines: Sequence[Line]) -> Iterator[Line]:
    """Each object becomes a line of `key: value` pairs."""
    for line in lines:
        if _ONLY_BRACKETS.fullmatch(line.text):
            continue
        if not _DATA.search(line.text):
            text = _plain_keys(line.text)
            if text.strip() or not line.text.strip():  # A field that is unset leaves no gap.
                yield evolve(line, text=text)
            continue
        text = _ASSIGNED.sub(_as_a_pair, _QUOTE_MARK.sub("", line.text))
        for part in _OBJECT_EDGE.split(text):
            if pairs := _plain_keys(part).strip(" ,[").rstrip(" ,"):
                yield evolve(line, text=pairs)


def _as_a_pair(found: re.Match[str]) -> str:
    return f"{', ' if found['gap'] else ''}{found['key']}: "


def _plain_keys(text: str) -> str:
    text = _SNAKE_KEY.sub(lambda key: key[0].replace("_", " "), text)
    text = _TURN.sub(r"\1 ", _INDEXED.sub(r"\1 \2:", _BRACKETED.sub(_as_a_key, text)))
    return _UNSET.sub("", _TRUE.sub(r"\1", text))


def _as_a_key(found: re.Match[str]) -> str:
    """As in "[ health ] 95". Another word in brackets may be an effect, or an attack's name."""
    return f"{found[1]}:" if column_of(found[1]) is Column.COUNT else found[0]


def with_sums_joined(lines: Sequence[Line]) -> Iterator[Line]:
    """The lines "Base: 7", "Bonus: +3" and "Total: 10" are one "Damage: 7% + 3% = 10%"."""
    before = Line()
    for are_terms, group in groupby(lines, lambda line: _term(line) is not None):
        run = [*group]
        terms = dict(filter(None, map(_term, run)))
        if are_terms and len(terms) == len(run) and _is_one_sum(terms, before):
            yield evolve(run[0], text=f"Damage: {sum_in_words(terms)}")
        else:
            yield from run
        before = run[-1]


def _term(line: Line) -> tuple[Column, str] | None:
    field = _FIELD.fullmatch(line.text) if line.may_count else None
    column = column_of(field["key"]) if field else None
    return (column, field["value"]) if field and column in _TERMS else None


def _is_one_sum(terms: dict[Column, str], before: Line) -> bool:
    """A total by itself is one attack's only under a field with no figure, such as its name."""
    if len(terms) > 1:
        return bool(terms.keys() & {Column.DAMAGE, Column.EACH})
    field = _FIELD.fullmatch(before.text)
    names = field and column_of(field["key"]) is Column.TEXT and field["value"].istitle()
    return Column.TOTAL in terms and bool(names) and not re.search(r"[\d(,]", before.text)
