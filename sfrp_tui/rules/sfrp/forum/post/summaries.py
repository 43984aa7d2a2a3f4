"""Reading back a Summary that this tracker wrote, wherever it stands in a post."""

import re
from collections import Counter
from collections.abc import Sequence

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.events import NOTES
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.paste.plain import Line
from sfrp_tui.core.text import fold, plain_marks, shortened
from sfrp_tui.core.view.pasted import Question
from sfrp_tui.core.view.template import Fields
from sfrp_tui.core.view.wording import NOTE, OVERRIDE
from sfrp_tui.rules.sfrp.forum.post.parsed_post import (
    Answer,
    Gap,
    Move,
    ParsedPost,
    PostedAttack,
)
from sfrp_tui.rules.sfrp.guests.aside import EARLIER
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.strike import RETURNS, SUPPORT
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.incoming import entry_of, labelled
from sfrp_tui.rules.sfrp.present import lines as rows

_HEADINGS = {
    fold(name): name
    for name in (EARLIER, rows.RESPONSE, rows.ACTION, rows.STATUS, rows.RESULT, NOTES)
}
_NOTES = (NOTE, OVERRIDE, rows.HOUSE_RULE)
_RESULTS = (rows.WON, rows.DRAW, rows.REWARDS, rows.REWARD, rows.REWARDS_WAIT)
_ATTACKS = "attacks"  # The section under MUST_ANSWER.
_NUMBER = re.compile(r"(\d{1,4})[.)] ")
_MAY_BE_SPLIT = 1_000  # Characters, well short of what fills a message once it is escaped.
_STOPS_SHORT = (
    "The Summary stops short. If it was split into several messages, paste them all together."
)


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
    titles = [(at, said) for at, line in enumerate(lines) if (said := rows.TITLE.read(line.text))]
    blocks = []
    for (at, said), (following, _) in zip(titles, [*titles[1:], (len(lines), None)], strict=False):
        depth = lines[at].depth
        outside = (n for n in range(at, following) if lines[n].depth < depth)
        # In a quote, only the lines of that quote are the Summary's.
        end = _past_interruptions(lines, next(outside, following), following, depth)
        blocks.append(Block(said["poster"], said["turn"], said["length"], depth, at, end))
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
    number = _NUMBER.match(text := lines[0].text)
    return bool(number and int(number[1]) > 1 and rows.ATTACK.read(text[number.end() :]))


def read_summary(lines: Sequence[Line], block: Block, state: State, who: int) -> ParsedPost:
    own = lines[block.start + 1 : block.end]
    reader = _Reader(ParsedPost(block.poster, block.turn, tracked=True), state, who, own)
    parsed = reader.parsed
    parsed.figures.custom_length = block.custom_length
    for line in own:
        if line.depth > block.depth or not reader.read(line.text):
            parsed.passed_over.append(line.text)
    long = sum(len(line.text) for line in lines[block.start : block.end]) > _MAY_BE_SPLIT
    if "hp" not in parsed.figures.counts or (long and reader.stops_short()):
        parsed.doubts.append(Question(0, "", _STOPS_SHORT))
    return parsed


class _Reader:
    def __init__(self, parsed: ParsedPost, state: State, who: int, lines: Sequence[Line]) -> None:
        self.parsed = parsed
        self.others = [plain_marks(each.name) for each in state.fighters if each.id != who]
        self.awaited = tuple(fold(each.label) for each in state.awaiting)
        targets = [said["target"] for line in lines if (said := rows.MUST_ANSWER.read(line.text))]
        known = (plain_marks(name) for name in (*self.others, *targets[: limits.FIGHTERS]))
        self.declaration = rows.declared(f"(?:{'|'.join(map(re.escape, known))}).{{0,1000}}?")
        self.declared = Counter[str]()  # The attacks that Actions aimed at someone.
        self.section = self.target = ""
        self.laid: list[Move] = []  # A panel of their own, which stays if they walk off it.
        self.in_list = False  # The line before was of a list of attacks.

    def read(self, text: str) -> bool:
        """Returns whether the line belongs to the Summary."""
        in_list, self.in_list = self.in_list, False
        doing = self.section in (rows.RESPONSE, rows.ACTION)
        if self.section == rows.STATUS and self.parsed.figures.read_status(text):
            return True
        if said := rows.MUST_ANSWER.read(text):
            self.section, self.target, self.in_list = _ATTACKS, said["target"], True
        elif heading := _HEADINGS.get(fold(text[:40])):
            self.section = heading
        elif doing:
            self._doing(text)
        elif self.section == _ATTACKS and self._attack(text, in_list):
            self.in_list = True
        elif self.section == NOTES and any(row.read(text) for row in _NOTES):
            self.parsed.notes.append(text)
        elif self.section == rows.STATUS:  # Someone may have edited it by hand.
            return self.parsed.figures.read(plain_marks(text))
        elif self.section == rows.RESULT:
            return any(row.read(text) for row in _RESULTS)
        else:
            return self.section == EARLIER
        return True

    def stops_short(self) -> bool:
        """Whether the list of attacks ends in mid-chain, or lacks one that an Action declared."""
        posted = (each.entry for each in self.parsed.volley if isinstance(each, PostedAttack))
        entries = [each for each in posted if isinstance(each, Entry)]
        missing = (
            sum(fold(each.name).startswith(fold(name)) for each in entries) < times
            for name, times in self.declared.items()
        )
        return any(missing) or any(last.link != last.links for last in entries[-1:])

    def _doing(self, text: str) -> None:
        parsed, plain, hp = self.parsed, plain_marks(text), rows.WITH_HP.read(text)
        answer = _answer(text, hp)
        other = next((name for name in self.others if plain.startswith(f"{name}: ")), "")
        # My attack's name may open with a fighter's.
        if other and not (answer and fold(answer.label).startswith(self.awaited)):
            if self.section == rows.ACTION and (said := rows.SPREAD.read(plain[len(other) + 2 :])):
                parsed.moves.append(Move("lays", text, said["panel"], names=other))
            return
        parsed.account.append(text)
        if hp:
            parsed.hp_changes.append(_change(hp))
            parsed.undershirts_spent += hp["undershirt"]
        if answer:
            parsed.answers.append(answer)
        elif moves := [said for row in rows.MOVES.values() if (said := row.read(text))]:
            if panel := moves[0].get("panel", ""):
                parsed.moves += self.laid
                self.laid = []
            parsed.moves.append(Move("move", text, panel))
        elif (said := rows.LAID.read(text)) and said["turns"]:
            self.laid = [Move("panel", text, said["panel"], said["turns"])]
        elif said := rows.MAY_CHASE.read(text):
            parsed.moves.append(Move("chased", text, names=said["names"]))
        elif said := rows.HOLES.read(text):
            parsed.moves.append(Move("holes", text, said["panel"]))
        elif (said := self.declaration.read(text)) and said["cost"] and said["targets"]:
            self.declared[said["attack"]] += 1

    def _attack(self, line: str, in_list: bool) -> bool:
        number = _NUMBER.match(line)
        text, volley = line[number.end() :] if number else line, self.parsed.volley
        if gap := rows.GAP.read(text):
            volley.append(Gap(gap["actions"], line))
        elif len(text) > limits.TEXT_LENGTH and number:
            self.parsed.doubts.append(
                Question(0, line, f'"{shortened(line)}" is too long to be an attack.')
            )
        elif said := rows.ATTACK.read(text):
            try:
                posted = PostedAttack(self._entry(said["label"], said["terms"]), line, self.target)
            except Unreadable:
                posted = PostedAttack.by_hand(text, line, self.target)
            volley.append(evolve(posted, leads_in=True))
        elif number and in_list:  # Someone has edited it by hand.
            volley.append(PostedAttack.by_hand(text, line, self.target))
        else:
            return False
        return True

    def _entry(self, label: str, terms: str) -> Entry:
        if said := rows.SUPPORT.read(terms):
            said |= {"damage": "0", "figure": None, "range": None, "traits": ()}
            said["marks"] += (SUPPORT,)
        said = said or rows.BLOW.read(terms) or {}
        kinds = () if said["damage"] else RETURNS
        said["damage"] = said["damage"] or str(said["figure"])
        entry = labelled(entry_of(said), label, kinds)
        # Release 1.0.0 set no name apart, but the Action that declared an attack names it alone.
        if label in self.declared and entry.name not in self.declared:
            return evolve(entry, name=label, link=0, links=0)
        return evolve(entry, name=rows.ATTACK_NAME.read(entry.name))


def _change(hp: Fields) -> tuple[int, int]:
    return hp["before"], hp["before"] if hp["after"] is None else hp["after"]


def _answer(line: str, hp: Fields | None) -> Answer | None:
    text = hp["what"] if hp else line
    if not (fitting := [(row, said) for row in rows.ANSWERS if (said := row.read(text))]):
        return None
    # A later verdict is part of a name, such as a parry's.
    row, said = min(fitting, key=lambda each: len(each[1]["label"]))
    answer = Answer(said["label"], rows.ANSWERS[row], line, cancelled=row is rows.CANCELLED)
    if row is not rows.HIT:
        return evolve(answer, warps=said.get("warps"))
    return evolve(
        answer,
        damage=said["damage"],
        start=said["damage"] if said["start"] is None else said["start"],
        plain=not said["notes"] and {*(said["terms"] or ())} <= {Stat.DEFENSE, rows.CHAIN},
        hp=_change(hp) if hp else None,
        undershirt=bool(hp and hp["undershirt"]),
    )
