"""What the columns of a table mean, and a row in the words that a sentence would use."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from itertools import pairwise, zip_longest

from sfrp_tui.rules.sfrp.forum.hand.page.furniture import speaks_of_the_game
from sfrp_tui.rules.sfrp.forum.hand.page.marks import CELL
from sfrp_tui.rules.sfrp.forum.hand.page.wording import any_of, verbose, words_of


class Column(Enum):
    NUMBER = auto()
    INCOMING = auto()
    TEXT = auto()  # Its cells speak for themselves.
    DAMAGE = auto()
    EACH = auto()
    HITS = auto()
    USES = auto()
    BONUS = auto()
    TOTAL = auto()
    TAKEN = auto()
    HEAL = auto()
    COST = auto()
    COOLDOWN = auto()
    BEFORE = auto()
    COUNT = auto()  # One of the poster's totals.
    YES_OR_NO = auto()


_DAMAGE = any_of("damage, dmg, dam, power, pwr")
_HP = any_of("hp, health, life")
_HEADS = {
    Column.NUMBER: "no, nr, num(?:ber)?, n, step, order, slot, seq, id, ap, action (?:no|number)",
    Column.INCOMING: r"incoming(?: \w+)?, (?:your|enemy|their) (?:attack|move)s?, threats?, in, vs",
    Column.TEXT: """act(?:ion)?s?, attacks?, atk, moves?, (?:attack )?name, cards?, chip, skill,
        ability, item, weapon, outgoing, out, my (?:attack|move|action|response|answer)s?, source,
        effects?, fx, extras?, special, tags, keywords, properties, riders?, drawbacks?, range,
        type, kind, traits?, element, elem, target, notes?, comments?, remarks?, details?, info,
        desc, description, results?, response, reaction, answer, outcome, how, method,
        status(?:es)?, stat, value, field, what, what happen(?:s|ed), what i d(?:o|id), event,
        entry, stage, who, fighter, character""",
    Column.DAMAGE: f"""(?:base |raw )?{_DAMAGE}(?: level| dealt| out)?, base, raw, level, unit,
        amount""",
    Column.EACH: f"(?:{_DAMAGE} )?(?:per hit|each), {_DAMAGE} hit",
    Column.HITS: "hits, hit count, (?:no|number) of hits, shots",
    Column.USES: "qty, quantity, uses, times",
    Column.BONUS: f"(?:{_DAMAGE} )?(?:bonus(?:es)?|boosts?|buffs?|mods?|modifiers?), passive",
    Column.TOTAL: f"(?:total|final|net)(?: {_DAMAGE})?, {_DAMAGE} total, sum",
    Column.TAKEN: f"{_DAMAGE} (?:taken|received|in|to me), taken, {_HP} (?:lost|loss|change)",
    Column.HEAL: "heals?, healing, healed",
    Column.COST: "(?:action |ap )?cost, actions? (?:used|spent)",
    Column.COOLDOWN: "cds?, cool ?downs?",
    Column.BEFORE: f"{_HP} (?:before|start), (?:start|starting|old) {_HP}, before",
    Column.COUNT: f"""(?:my |current |end |ending |final |new |running |remaining )?{_HP},
        {_HP} (?:after|left|now|remaining|end), after, balance, warps?(?: left)?, def(?:en[cs]e)?,
        undershirts?, tdl, turn, charges?, custom, actions? left, panels?, version""",
    Column.YES_OR_NO: "(?:triggers )?phase, hit, dodged, evaded, avoided, warped, blocked, parried",
}
_PATTERNS = {column: verbose(any_of(heads)) for column, heads in _HEADS.items()}
_IS_HP = verbose(rf".*\b{_HP}\b.* | after | balance")
_SUM_ROW = verbose(r"(?:grand[ ]|sub)?(?:totals?|sum) (?:[ ](?:due|damage|dmg|out))? :?")
_NOTHING = verbose(r"[-–—./?]* | n/?a | none | nil")
_YES = verbose(r"y | yes | true | [x✓✔✅☑]")
_NO = verbose(r"n | no | false | [✗✘❌]")
_FIGURE = re.compile(r"[-+]?\d{1,7} ?%?")
_ZERO = re.compile(r"[-+]?0 ?%?")
_SUMMED = (Column.DAMAGE, Column.EACH, Column.HITS, Column.BONUS, Column.TOTAL)
# How a bare figure is worded.
_WORDING = {
    Column.TAKEN: "{} damage",
    Column.HEAL: "heals {}",
    Column.COST: "{} Actions",
    Column.COOLDOWN: "CD: {}",
}


def column_of(head: str) -> Column | None:
    words = words_of(head) or {"#": "number", "%": "damage", "♥": "hp"}.get(head, "")
    return next((column for column, heads in _PATTERNS.items() if heads.fullmatch(words)), None)


def row_in_words(heads: Sequence[str], cells: Sequence[str]) -> str:
    """Such as "1. Cannon | 7% + 3% = 10% | Break | CD: 2"."""
    row = [
        (column_of(head), head, cell)
        for head, cell in zip_longest(heads, cells, fillvalue="")
        if not _NOTHING.fullmatch(cell)
    ]
    if len(row) > 1 and _SUM_ROW.fullmatch(row[0][2]) and row[-1][0] in _SUMMED:
        return f"Total: {row[-1][2]}"
    mark, spare = "•", heads[len(cells) :]
    if row and row[0][0] in (Column.NUMBER, Column.TEXT) and re.fullmatch(r"\d(-\d)?", row[0][2]):
        number = row.pop(0)[2]
        # The number of an attack that is answered is no Action of the poster's.
        mark = mark if any(column is Column.INCOMING for column, _, _ in row) else f"{number}."
    terms: dict[Column, str] = {}
    said: list[str | None] = []  # The sum goes where its first term stood.
    for column, head, cell in row:
        if column in _SUMMED and column not in terms:
            said += [] if terms else [None]
            terms[column] = cell
        else:
            said.append(_cell_in_words(column, head, cell))
    cells = [sum_in_words(terms) if each is None else each for each in said]
    # A head with no cell under it may have been meant for the row.
    cells += (f"maybe {head}" for head in spare if not column_of(head) and speaks_of_the_game(head))
    text = joined([*filter(None, cells)])
    return f"{mark} {text}" if text else ""


def joined(cells: Sequence[str]) -> str:
    """A cell such as "HP" belongs with the figure in the next."""
    text = cells[0] if cells else ""
    for last, cell in pairwise(cells):
        counts = cell[:1].isdecimal() and column_of(last) in (Column.COUNT, Column.BEFORE)
        text = f"{text.removesuffix(':')}: {cell}" if counts else f"{text}{CELL}{cell}"
    return text


def sum_in_words(terms: Mapping[Column, str]) -> str:
    """A base, a bonus, hits and a total, or whichever of them there are, as one sum."""
    said = {
        column: _in_percent(text) if column is not Column.HITS else text
        for column, text in terms.items()
    }
    base = said.get(Column.EACH) or said.get(Column.DAMAGE, "")
    total = said.get(Column.TOTAL) or (said.get(Column.DAMAGE, "") if Column.EACH in said else "")
    bonus, hits = said.get(Column.BONUS, "0"), said.get(Column.HITS, "1")
    parts = [base]
    if not _ZERO.fullmatch(bonus):
        parts.append(bonus if bonus.startswith(("-", "x")) else f"+ {bonus.lstrip('+ ')}")
    if hits != "1":
        multiplies = Column.EACH in said or (base != total and bool(base and total))
        count = f"{hits} hits" if hits.isdecimal() else hits
        parts.append(f"x {count}" if multiplies else f"({count})")
    if total and (total != base or parts[1:]):
        parts.append(f"= {total}" if base else total)
    return " ".join(filter(None, parts))


def _in_percent(text: str) -> str:
    return re.sub(r"^[-+]?\d++(?=$| \()", r"\g<0>%", text)


def _cell_in_words(column: Column | None, head: str, cell: str) -> str:
    name = head.rstrip("?")
    if column is Column.COUNT:
        return f"{'HP' if _IS_HP.fullmatch(words_of(head)) else name}: {cell}"
    if column is Column.USES and cell.isdecimal():
        return "" if cell == "1" else f"x{cell}"
    if column is Column.BEFORE:
        return f"starting HP: {cell}"
    if _YES.fullmatch(cell):
        return "triggers Phase" if "phase" in words_of(name) else name
    if _NO.fullmatch(cell):
        return f"not {name}" if words_of(name) in ("hit", "taken") else ""
    if column in _WORDING and cell.lstrip("-+")[:1].isdecimal():
        bare = column is Column.COOLDOWN or _FIGURE.fullmatch(cell)
        worded = _WORDING[column].format(cell.lstrip("-+")) if bare else cell
        return "" if _ZERO.fullmatch(cell) and column is not Column.TAKEN else worded
    # An unknown head stays wherever it could matter.
    matters = column is None and name and (_FIGURE.fullmatch(cell) or speaks_of_the_game(name))
    return f"{name}: {cell}" if matters else cell
