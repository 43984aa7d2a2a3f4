"""Reading back a Summary that this tracker wrote, wherever it stands in a post."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from attrs import frozen

from sfrp_tui.core import limits
from sfrp_tui.core.command.events import NOTES
from sfrp_tui.core.command.names import in_quotes
from sfrp_tui.core.text import fold, shortened
from sfrp_tui.core.view.pasted import Line, Question
from sfrp_tui.rules.sfrp.forum.post.parsed_post import (
    Answer,
    Gap,
    OtherAction,
    ParsedPost,
    PostedAttack,
)
from sfrp_tui.rules.sfrp.guests.aside import EARLIER
from sfrp_tui.rules.sfrp.model.strike import SUPPORT
from sfrp_tui.rules.sfrp.present.summary import MUST_ANSWER

_TITLE = re.compile(r" - Turn (\d{1,5}) \(Custom \d+, \d+/(\d{1,3})\)$", re.IGNORECASE)
_HEADINGS = {
    fold(name): name for name in (EARLIER, "Response", "Action", "Status", "Result", NOTES)
}
_NUMBER = re.compile(r"(\d{1,4})[.)] ")
GAP = re.compile(r"\(?(?:(one|an|1) Action passes|(\d{1,2}) Actions pass)\)?\.?", re.IGNORECASE)
_STRIKE = re.compile(
    r": (?P<damage>(?:\[[^\[\]]{1,80}\] )?\d{1,7}%)(?: \([\d +]{1,120}\))? "
    r"(?P<traits>(?:[^,\[\]]{1,80}, ){0,20})(?P<range>Melee|Ranged)(?=[ .]|$)|: support(?= \[|\.)"
)
_ANSWER = re.compile(
    r": (?:hit for (?P<damage>\d{1,7})%(?: \((?P<start>\d{1,7})(?P<terms> [-+] .{0,400}?)\)(?=\.))?"
    r"|\d+%, (?P<parried>parried) with |(?P<received>received)\."
    r"|(?P<miss>evaded|blocked|phased|no effect|intercepted by|cancelled with its chain))"
)
_HP = re.compile(r"(?<=\. )HP (\d{1,7})(?: -> (\d{1,7}))?( \(Undershirt\))?(?=$|\. [A-Z])")
_PLAIN_TERMS = re.compile(r"(?: [-+] \d+ (?:Defense|chain))*")
_MOVE = re.compile(
    r"(?:No Action|(?:Defense )?Actions? [\d-]+): "
    r"(?:enters melee with .+|leaves melee|(?:moves|chases .+) to (?P<panel>[\w ]+))\."
)
_DECLARED = re.compile(r"(?:No Action|Actions? [\d-]+): (.{1,80}?)(?: \(card\))? at ")
_LINK = re.compile(r" (\d{1,3})/(\d{1,3}): ")
_MAY_BE_SPLIT = 1_000  # Characters, well short of what fills a message once it is escaped.
_CHASE = re.compile(r"(?:Melee ends|panel is now [\w ]{1,20})\. (.{1,400}) may chase\b")
_RESULT = re.compile(r"^Won by |^A draw|: \d+ Exp")
_LAID = re.compile(r"Panel is now ([\w ]{1,20}), (\d{1,2}) turns?\.")
_SPREAD = re.compile(r": The panel turns to ([\w ]{1,20}) once every attack is answered\.$")
_HOLES = re.compile(r"Holes replace every ([\w ]{1,20}) panel ")


@frozen
class Block:
    """A Summary's title, and the lines from there to the next."""

    poster: str
    turn: int
    custom_length: int
    depth: int
    start: int
    end: int


def blocks_in(lines: Sequence[Line]) -> list[Block]:
    titles = [(at, found) for at, line in enumerate(lines) if (found := _TITLE.search(line.text))]
    blocks = []
    for (at, found), (following, _) in zip(titles, [*titles[1:], (len(lines), None)], strict=False):
        depth = lines[at].depth
        outside = (n for n in range(at, following) if lines[n].depth < depth)
        # In a quote, only the lines of that quote are the Summary's.
        end = next(outside, following)
        end = _past_interruptions(lines, end, following, depth)
        poster = lines[at].text[: found.start()]
        blocks.append(Block(poster, int(found[1]), int(found[2]), depth, at, end))
    return blocks


def _past_interruptions(lines: Sequence[Line], end: int, limit: int, depth: int) -> int:
    """A chat puts a name and a time between the messages of a split Summary. They are one line."""
    while end + 1 < limit and lines[end + 1].depth == depth and _is_stamp(lines[end].text):
        end = next((n for n in range(end + 1, limit) if lines[n].depth < depth), limit)
    return end


def _is_stamp(text: str) -> bool:
    return len(text) < limits.NAME_LENGTH and bool(re.search(r"\d:\d\d|^--- Message", text))


def is_later_part(lines: Sequence[Line]) -> bool:
    """Whether a text with no title is the tail of a Summary that was split into messages."""
    number = _NUMBER.match(lines[0].text)
    return bool(number and int(number[1]) > 1 and _STRIKE.search(lines[0].text))


def read_summary(lines: Sequence[Line], block: Block, others: Collection[str]) -> ParsedPost:
    """`others` are the names of the other fighters, whose lines say nothing of the poster."""
    reader = _Reader(ParsedPost(block.poster, block.turn, tracked=True), others)
    reader.parsed.figures.custom_length = block.custom_length
    for line in lines[block.start + 1 : block.end]:
        if line.depth > block.depth or not reader.read(line.text):
            reader.parsed.passed_over.append(line.text)
    long = sum(len(line.text) for line in lines[block.start : block.end]) > _MAY_BE_SPLIT
    if "hp" not in reader.parsed.figures.counts or (long and _stops_short(reader.parsed)):
        reader.parsed.doubts.append(
            Question(
                "The Summary stops short. If it was split into several messages, "
                "paste them all together."
            )
        )
    return reader.parsed


def _stops_short(parsed: ParsedPost) -> bool:
    """Whether the list of attacks ends in mid-chain, or lacks one that an Action declared."""
    listed = [each.line for each in parsed.volley if isinstance(each, PostedAttack)]
    link = _LINK.search(listed[-1]) if listed else None
    declared = Counter(found[1] for line in parsed.account if (found := _DECLARED.match(line)))
    text = "\n".join(listed)
    missing = any(text.count(f". {name}") < times for name, times in declared.items())
    return missing or bool(link and link[1] != link[2])


class _Reader:
    def __init__(self, parsed: ParsedPost, others: Collection[str]) -> None:
        self.parsed, self.others = parsed, tuple(f"{name}: " for name in others)
        self.section = self.target = ""
        self.laid: list[OtherAction] = []  # A panel of their own, which stays if they walk off it.
        self.in_list = False  # The line before was of a list of attacks.

    def read(self, text: str) -> bool:
        """Returns whether the line belongs to the Summary."""
        in_list, self.in_list = self.in_list, False
        if fold(text).endswith(MUST_ANSWER):
            self.section, self.target, self.in_list = MUST_ANSWER, text[: -len(MUST_ANSWER)], True
        elif heading := _HEADINGS.get(fold(text[:40])):
            self.section = heading
        elif text.startswith("Rewards for "):
            self.section = "Result"
        elif self.section in ("Response", "Action"):
            self._doing(text)
        elif self.section == "Status":
            return self.parsed.figures.read(text, tracked=True)
        elif self.section == MUST_ANSWER:
            self.in_list = self._attack(text, in_list)
            return self.in_list
        elif self.section == NOTES and text.startswith(("Override: ", "Note", "House rule: ")):
            self.parsed.notes.append(text)
        else:
            return self.section == EARLIER or (
                self.section == "Result" and bool(_RESULT.search(text))
            )
        return True

    def _doing(self, text: str) -> None:
        parsed = self.parsed
        found = _ANSWER.search(text)
        # An attack may have the same name as a fighter.
        if text.startswith(self.others) and not (
            found and text[: found.start() + 2] in self.others
        ):
            if self.section == "Action" and (found := _SPREAD.search(text)):
                under = in_quotes(text[: found.start()])
                parsed.moves.append(OtherAction(f"lays {found[1]} under {under}", text))
            return
        parsed.account.append(text)
        if found:
            parsed.answers.append(_answer(text, found))
        elif found := _MOVE.fullmatch(text[: limits.TEXT_LENGTH]):
            if found["panel"]:
                parsed.moves += self.laid
                self.laid = []
            parsed.moves.append(
                OtherAction(f"move {found['panel']}" if found["panel"] else "", text)
            )
        elif found := _LAID.fullmatch(text):
            self.laid = [OtherAction(f"panel {found[1]} {found[2]}", text)]
        elif found := _CHASE.search(text):
            parsed.moves.append(OtherAction(f"chased {found[1]}", text))
        elif found := _HOLES.match(text):
            parsed.moves.append(OtherAction(f"holes {found[1]}", text))

    def _attack(self, line: str, in_list: bool) -> bool:
        number = _NUMBER.match(line)
        text, volley = line[number.end() :] if number else line, self.parsed.volley
        if gap := GAP.fullmatch(text):
            volley.append(Gap(int(gap[2] or 1), line))
        elif len(text) > limits.TEXT_LENGTH and number:
            self.parsed.doubts.append(
                Question(f'"{shortened(line)}" is too long to be an attack.', line)
            )
        elif strike := _STRIKE.search(text):
            volley.append(PostedAttack(_as_entry(text, strike), line, self.target, leads_in=True))
        elif number and in_list:  # Someone has edited it by hand.
            volley.append(PostedAttack(text, line, self.target))
        else:
            return False
        return True


def _as_entry(text: str, strike: re.Match[str]) -> str:
    name, rest = in_quotes(text[: strike.start()]), text[strike.end() :]
    if not strike["damage"]:
        return f"{name}: Harmless {rest} {SUPPORT}"
    traits = "".join(f"[{trait} Trait] " for trait in strike["traits"].split(", ") if trait)
    return f"{name}: {strike['damage']} {traits}{strike['range']}{rest}"


def _answer(line: str, found: re.Match[str]) -> Answer:
    label = line[: found.start()]
    if found["damage"] is None:
        miss = found["miss"] if found["miss"] in ("evaded", "blocked", "phased") else "missed"
        return Answer(label, found["parried"] or ("hit" if found["received"] else miss), line)
    hp = health_in(line)
    notes = _HP.sub("", line[found.end() :]).strip(". ")
    return Answer(
        label,
        "hit",
        line,
        int(found["damage"]),
        int(found["start"] or found["damage"]),
        not notes and bool(_PLAIN_TERMS.fullmatch(found["terms"] or "")),
        hp,
        line.endswith("(Undershirt)"),
    )


def health_in(line: str) -> tuple[int, int] | None:
    """The HP before and after, if the line gives them."""
    *_, found = None, *_HP.finditer(line)
    return (int(found[1]), int(found[2] or found[1])) if found else None
