"""People's own ways of writing a line, put into the usual way before it is read."""

import re
from collections.abc import Sequence

from sfrp_tui.core import limits
from sfrp_tui.rules.sfrp.notation.clauses import is_understood

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_NTH_ACTION = re.compile(rf"(?i)(?:({'|'.join(_ORDINALS)})|(\d)(?:st|nd|rd|th)) action\b")
_LABEL = r"(?:HP|Health|Defen[sc]e|Warps?|Undershirts?|Panel|Cooldowns?|CDs?|Charges?|Statuses)\b"
_BETWEEN_FIGURES = re.compile(rf"(?i)(?: [•·~/-]++ |\] ?\[|(?<=[\d%]) )(?={_LABEL} ?[:=-]? ?\w)")
_LIST_LABEL = re.compile(r"(?i)(?:^|(?<=\| ))(?:(cooldowns?|cds?)|(charges|statuses)) ?(?::|- )")
_HP = r"\d{1,7} ?%?(?: ?/ ?\d{1,7} ?%?)?"
_HP_IN_WORDS = re.compile(
    rf"(?i)(?:(?:is |am )?(?:now )?(?:(?:at|on|down to|has|have) )?({_HP}) ?(?:hp|health)"
    rf"|(?:hp|health) (?:is |drops |falls )?(?:now |at |down to |to )?({_HP})"
    rf"|(?:hp|health) ?:? ?\d[\d %+-]{{2,40}}= ?({_HP}))(?: left| remaining| now)?[.!]*"
)
_SENTENCES = re.compile(r"(?<=[.!]) ")
_CARD = re.compile(r"(?i)(?:battle )?card ?[:-] (?=[^:]{1,80}(?::| -| \())")
_NAME_THEN_ARROW = re.compile(r"([^:\[\]>%]{1,80}?) -> ")
_ASIDE_IN_NAME = re.compile(r"([^:\[\]()]{1,80}?) \(([^()]{1,40})\)(?::| -) (.+)")


def numbered(text: str) -> str:
    """With "Action 2" for "Second action"."""
    if not (found := _NTH_ACTION.match(text)):
        return text
    return f"Action {found[2] or _ORDINALS.index(found[1].lower()) + 1}{text[found.end() :]}"


def figures(text: str) -> str:
    """A line of numbers, with a bar between them and a colon after the name of each list."""
    if len(text) > limits.TEXT_LENGTH:
        return text
    if hp := _HP_IN_WORDS.fullmatch(text):
        return f"HP: {hp[hp.lastindex or 0]}"
    if re.match(rf"(?i)\[{_LABEL}", text) and text.endswith("]"):
        text = text[1:-1]
    if not re.match(rf"(?i){_LABEL}", text):
        return text
    return _LIST_LABEL.sub(
        lambda label: f"{label[2] or 'Cooldowns'}: ", _BETWEEN_FIGURES.sub(" | ", text)
    )


def hp_sentences(text: str) -> list[str]:
    """Each sentence of the line that gives HP and nothing else, such as "0 HP!"."""
    return [figures(each) for each in _SENTENCES.split(text) if _HP_IN_WORDS.fullmatch(each)]


def attack(text: str) -> str:
    """With a colon after the name, where an arrow or a tilde stood, and no terms inside it."""
    if len(text) > limits.TEXT_LENGTH or "||" in text:
        return text
    text = text[card.end() :] if (card := _CARD.match(text)) else text
    text = text.replace(" ~ ", ": ", ":" not in text).replace(" ~ ", ", ")
    if (arrow := _NAME_THEN_ARROW.match(text)) and not _ends_in_a_term(arrow[1]):
        text = f"{arrow[1]}: {text[arrow.end() :]}"
    if (aside := _ASIDE_IN_NAME.fullmatch(text)) and is_understood(aside[2]):
        return f"{aside[1]}: {aside[3].rstrip('.')}, {aside[2]}"
    return text


def _ends_in_a_term(text: str) -> bool:
    """As the damage does before the arrow of a boost."""
    last = text.rpartition(" ")[2].lstrip("(")
    return last.lower() in ("damage", "dmg") or (is_understood(last) and not last.endswith(")"))


def speaker(name: str, others: Sequence[str]) -> re.Pattern[str]:
    """What opens a line about its poster. A part of the name will do, if it is theirs alone."""
    taken = {word.lower() for other in others for word in other.split()}
    parts = [re.escape(word) for word in name.split() if word[2:] and word.lower() not in taken]
    part = rf"|(?:{'|'.join(parts)})(?:'s|:| -|(?= (?-i:[a-z])))" if parts else ""
    return re.compile(rf"(?i)(?:{re.escape(name)}(?:'s|:| -)?{part}|I|my) ")
