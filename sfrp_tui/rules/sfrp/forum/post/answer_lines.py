"""How a post that a person wrote says that my attacks fared: "Dodges Jab", "Kick: hit for 3%"."""

import re
from collections.abc import Iterator, Sequence

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.forum.post.parsed_post import Answer
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.strike import Strike
from sfrp_tui.rules.sfrp.notation.phrases import LEVEL

_VERDICTS = {
    "hit": r"hits?|struck|lands?|landed|connects?|takes?|took|taken|tanks?|tanked",
    "dodged": r"dodge[sd]?|evade[sd]?|avoid(?:s|ed)?|warp(?:s|ed)",
    "blocked": r"block(?:s|ed)?",
    "phased": r"phase[sd]",
    "parried": r"parry|parrie[sd]|interrupt(?:s|ed)",
    "missed": r"miss(?:es|ed)?",
}
_VERDICT = re.compile("|".join(rf"\b(?P<{how}>{words})\b" for how, words in _VERDICTS.items()))
_HEDGE = re.compile(r"\b(?:not|never|cannot|fails?|failed|tries|tried|would|if|almost)\b|n't\b")
_DAMAGE = re.compile(
    r"(?:\bfor |\btakes? |\btook |[(:] ?|- |\b(?=\d{1,6} ?%?(?: damage| dmg)? from))"
    rf"({LEVEL}|\d{{1,6}}\b)",
    re.IGNORECASE,
)
_HP = re.compile(r"\b(?:hp|health)\b.*")
_SUFFERED = re.compile(r"\b(?:taken|dodged|evaded|blocked|phased|parried)\W*$|\bhp\b:? ?\d+%? ?->")
_JOIN = re.compile(r"[,;.] | (?:and|but|then) ")
_LEAD_IN = re.compile(r"(?:is|was|gets?|got|(?:use|spend)(?:s|d)? (?:a|one|1|h\w+|my) warp to) ")
_THE_OTHERS = re.compile(
    r"(?:^|[,;.] | and | but )(?P<how>\w+) (?:(?P<one>the (?:hit|attack))|everything|the rest|"
    r"(?:both|all|them all|the others?)(?: (?:\w+ )?(?:hit|attack)s?)?)(?:[.!,]|$)"
)
_LONGEST = 300


def answers_in(text: str, line: str, awaiting: Sequence[Strike], *, sure: bool) -> list[Answer]:
    """Unless it is `sure` to be a Response, a line must open with the verdict or the name."""
    if len(text) > _LONGEST or not awaiting:
        return []
    labels = {fold(name): name for each in awaiting for name in (each.attack, each.label)}
    names = "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))
    name, folded = re.compile(rf"(?<!\w)(?:{names})(?!\w)"), fold(_in_full(text, awaiting))
    opening = name.match(folded.lstrip("["))
    after = folded.lstrip("[")[opening.end() :].lstrip("]:- ") if opening else folded
    sure = sure or bool(opening and _SUFFERED.search(after))
    lead_in = _LEAD_IN.match(after)
    if not (sure or _VERDICT.match(after, lead_in.end() if lead_in else 0)):
        return []
    answers, carried = [], ""
    for found, clause in _clauses(_THE_OTHERS.sub(_unless_a_verdict, folded), name):
        bare = _HP.sub("", re.sub(r"\[[^\[\]]*\]", " ", clause))
        how, damage = _verdict(bare, carried, sure)
        if how and not _HEDGE.search(bare):
            answers.append(Answer(labels[found], how, line, damage))
        carried = how
    named = {labels[found] for found in name.findall(folded)}
    others = [each for each in awaiting if not named & {each.attack, each.label}]
    return answers + _unnamed(folded, line, others)


def _in_full(text: str, awaiting: Sequence[Strike]) -> str:
    """In "dodges the Supernova", one word stands for the only attack that has it in its name."""
    names = {each.attack for each in awaiting}

    def whole(found: re.Match[str]) -> str:
        fitting = [name for name in names if found[2] in name.split()]
        alone = len(fitting) == 1 and fitting[0] not in text
        return found[1] + fitting[0] if alone else found[0]

    before = rf"(?i:\b(?:the|your|by|from|and|{'|'.join(_VERDICTS.values())}) )"
    return re.sub(rf"({before})([A-Z]\w{{3,}}+)(?! [A-Z])", whole, text)


def _unless_a_verdict(said: re.Match[str]) -> str:
    return " " if _VERDICT.fullmatch(said["how"]) else said[0]


def _unnamed(text: str, line: str, others: Sequence[Strike]) -> list[Answer]:
    """ "Takes both hits" and "dodges the rest" speak of my latest volley."""
    said = _THE_OTHERS.search(text)
    verdict = said and _VERDICT.fullmatch(said["how"])
    if not (said and verdict and others) or _HEDGE.search(text):
        return []
    turn = max(each.turn for each in others)
    latest = [each for each in others if each.turn == turn]
    if said["one"] and latest[1:]:
        return []
    return [Answer(each.label, verdict.lastgroup or "", line) for each in latest]


def _clauses(text: str, name: re.Pattern[str]) -> Iterator[tuple[str, str]]:
    """Each attack that is named, with the words about it."""
    found, start = [*name.finditer(text)], 0
    for each, following in zip(found, [*found[1:], None], strict=False):
        end = len(text)
        if following:
            joins = [*_JOIN.finditer(text, each.end(), following.start())]
            end = joins[-1].start() if joins else following.start()
        yield each[0], f"{text[start : each.start()]} {text[each.end() : end]}"
        start = end


def _verdict(clause: str, carried: str, sure: bool) -> tuple[str, int | None]:
    """In "dodges Jab and Kick", the second is `carried` from the first."""
    said = {found.lastgroup or "" for found in _VERDICT.finditer(clause)}
    amount = _DAMAGE.search(clause)
    try:
        damage = Damage.from_text(amount[1]).points if amount else None
    except Unreadable:
        damage = None
    if damage is not None and ("hit" in said or (not said and (sure or carried == "hit"))):
        return "hit", damage
    if not said:
        return carried, None
    clash = "hit" in said and len(said) > 1
    return "" if clash else next(how for how in _VERDICTS if how in said), None
