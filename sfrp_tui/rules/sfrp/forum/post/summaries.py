"""Reading back a Summary that this tracker wrote, wherever it stands in a post."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.events import NOTES
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.paste.plain import Line
from sfrp_tui.core.text import fold, plain_marks
from sfrp_tui.core.view.pasted import ADDED, DOES_NOT_COUNT, HEADING, Clause, Mark, Option, Span
from sfrp_tui.core.view.template import Fields
from sfrp_tui.core.view.wording import NOTE, OVERRIDE
from sfrp_tui.rules.sfrp.forum.hand.claims import Reason
from sfrp_tui.rules.sfrp.forum.post import by_hand
from sfrp_tui.rules.sfrp.forum.post.glosses import FARED, WAYS, passed_over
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
_ACCOUNT, _ANSWER, _MOVE, _NUMBERS = "account", "answer", "move", "totals"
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


def own_end(lines: Sequence[Line], block: Block, state: State) -> int:
    """Where a Summary's own lines end. Copied from a page, it runs on into what follows it."""
    reader = _Reader(ParsedPost(), state, state.poster, lines[block.start + 1 : block.end])
    for at in range(block.start + 1, block.end):
        whole = "hp" in reader.parsed.figures.counts
        kind = reader.read(lines[at].text, at)
        if whole and (not kind or reader.section in (rows.RESPONSE, rows.ACTION)):
            return at
    return block.end


def read_summary(
    lines: Sequence[Line],
    block: Block,
    shown: range,
    said: Mapping[int, str],
    state: State,
    who: int,
) -> ParsedPost:
    """Each of the `shown` lines is a clause, numbered by its place in the whole text."""
    parsed = ParsedPost(block.poster, tracked=True, said=said, numbered=len(lines))
    parsed.lines = [lines[at].text for at in shown]
    parsed.figures.custom_length = block.custom_length
    reader = _Reader(parsed, state, who, lines[block.start + 1 : block.end])
    for at in shown:
        line, number = lines[at], at + 1
        spans = (Span(at - shown.start, 0, len(line.text)),)
        reason = Reason.QUOTE if line.depth > block.depth else Reason.STORY
        parsed.clauses[number] = clause = passed_over(number, spans, line.text, reason)
        if at == block.start:
            parsed.clauses[number] = Clause(
                number, spans, line.text, Mark.READ, "title", f"turn {block.turn}"
            )
        else:
            reader.clause(clause, own=block.start < at < block.end and line.depth <= block.depth)
    if said.get(ADDED) and shown.stop == len(lines):
        reader.clause(passed_over(ADDED, (), "", Reason.PLAYER), own=False)
    long = sum(len(line.text) for line in lines[block.start : block.end]) > _MAY_BE_SPLIT
    short = "hp" not in parsed.figures.counts or (long and reader.stops_short())
    if short and not reader.overruled:
        parsed.ask(block.start + 1, _STOPS_SHORT)
    return parsed


class _Reader:
    def __init__(self, parsed: ParsedPost, state: State, who: int, lines: Sequence[Line]) -> None:
        self.parsed, self.state, self.who = parsed, state, who
        self.others = [plain_marks(each.name) for each in state.fighters if each.id != who]
        self.awaited = tuple(fold(each.label) for each in state.awaiting)
        targets = [said["target"] for line in lines if (said := rows.MUST_ANSWER.read(line.text))]
        known = (plain_marks(name) for name in (*self.others, *targets[: limits.FIGHTERS]))
        self.declaration = rows.declared(f"(?:{'|'.join(map(re.escape, known))}).{{0,1000}}?")
        self.declared = Counter[str]()  # The attacks that Actions aimed at someone.
        self.section = self.target = ""
        self.laid: list[Move] = []  # A panel of their own, which stays if they walk off it.
        self.last = ""  # The kind of the line before, if it was the Summary's.
        self.overruled = False  # The player has changed its attacks or its totals.

    def clause(self, clause: Clause, *, own: bool) -> None:
        """It starts as passed over. `own` says whether it stands within the Summary."""
        parsed, number = self.parsed, clause.number
        text = parsed.said.get(number, clause.text)
        changed, follows = text != clause.text, self.last
        listing = self.section in (_ATTACKS, rows.STATUS)
        self.overruled |= own and changed and listing
        if own and text and (listing or not changed) and (kind := self.read(text, number)):
            parsed.clauses[number] = self._glossed(clause, kind)
        elif not text:
            parsed.clauses[number] = passed_over(number, clause.spans, clause.text, Reason.PLAYER)
        elif number in parsed.said:
            if not by_hand.read_line(parsed, clause, self.state, self.who):
                parsed.refuse(number, by_hand.NOT_UNDERSTOOD)
        elif own and self.section == rows.STATUS and follows:  # Someone may have edited it.
            self.last = _NUMBERS if by_hand.read_line(parsed, clause, self.state, self.who) else ""

    def _glossed(self, clause: Clause, kind: str) -> Clause:
        if kind == HEADING:
            return evolve(clause, kind=kind, meaning=kind, options=())
        meaning, options = self.parsed.text_of(clause.number), [DOES_NOT_COUNT]
        if kind == _ACCOUNT:
            meaning, options = "their own doings, to check their totals by", []
        elif kind == _ANSWER:
            answer = self.parsed.answers[-1]
            meaning = f"your {answer.label}: {answer.how}"
            told = (f"{answer.label} {FARED[way]}" for way in WAYS if way != answer.how)
            options[:0] = (Option(text, text) for text in told)
        return evolve(clause, mark=Mark.READ, kind=kind, meaning=meaning, options=tuple(options))

    def read(self, text: str, clause: int) -> str:
        """The kind of line that it is. None, if it does not belong to the Summary."""
        self.last = self._kind(text, clause)
        return self.last

    def _kind(self, text: str, clause: int) -> str:
        if self.section == rows.STATUS and self.parsed.figures.read_status(text, clause):
            return _NUMBERS
        if said := rows.MUST_ANSWER.read(text):
            self.section, self.target = _ATTACKS, said["target"]
            return HEADING
        if heading := _HEADINGS.get(fold(text[:40])):
            self.section = heading
            return HEADING
        if self.section in (rows.RESPONSE, rows.ACTION):
            return self._doing(text, clause)
        if self.section == _ATTACKS:
            return self._attack(text, clause)
        if self.section == NOTES and any(row.read(text) for row in _NOTES):
            self.parsed.notes.append(text)
            return "note"
        result = self.section == rows.RESULT and any(row.read(text) for row in _RESULTS)
        return _ACCOUNT if result or self.section == EARLIER else ""

    def stops_short(self) -> bool:
        """Whether the list of attacks ends in mid-chain, or lacks one that an Action declared."""
        posted = (each.entry for each in self.parsed.volley if isinstance(each, PostedAttack))
        entries = [each for each in posted if isinstance(each, Entry)]
        missing = (
            sum(fold(each.name).startswith(fold(name)) for each in entries) < times
            for name, times in self.declared.items()
        )
        return any(missing) or any(last.link != last.links for last in entries[-1:])

    def _doing(self, text: str, clause: int) -> str:
        parsed, plain, hp = self.parsed, plain_marks(text), rows.WITH_HP.read(text)
        answer = _answer(text, clause, hp)
        other = next((name for name in self.others if plain.startswith(f"{name}: ")), "")
        # My attack's name may open with a fighter's.
        if other and not (answer and fold(answer.label).startswith(self.awaited)):
            if self.section == rows.ACTION and (said := rows.SPREAD.read(plain[len(other) + 2 :])):
                parsed.moves.append(Move("lays", clause, said["panel"], names=other))
                return _MOVE
            return _ACCOUNT
        parsed.account.append(text)
        if hp:
            parsed.hp_changes.append(_change(hp))
            parsed.undershirts_spent += hp["undershirt"]
        if answer:
            parsed.answers.append(answer)
            return _ANSWER
        if self._move(text, clause):
            return _MOVE
        if (said := rows.FORFEITED.read(text)) and said["name"] == parsed.poster:
            parsed.forfeit = clause
            return "forfeit"
        if (said := self.declaration.read(text)) and said["cost"] and said["targets"]:
            self.declared[said["attack"]] += 1
        return _ACCOUNT

    def _move(self, text: str, clause: int) -> bool:
        moves = self.parsed.moves
        if found := [said for row in rows.MOVES.values() if (said := row.read(text))]:
            if panel := found[0].get("panel", ""):
                moves += self.laid
                self.laid = []
            moves.append(Move("move", clause, panel))
        elif (said := rows.LAID.read(text)) and said["turns"]:
            self.laid = [Move("panel", clause, said["panel"], said["turns"])]
        elif said := rows.MAY_CHASE.read(text):
            moves.append(Move("chased", clause, names=said["names"]))
        elif said := rows.HOLES.read(text):
            moves.append(Move("holes", clause, said["panel"]))
        else:
            return False
        return True

    def _attack(self, line: str, clause: int) -> str:
        number = _NUMBER.match(line)
        text, volley = line[number.end() :] if number else line, self.parsed.volley
        if gap := rows.GAP.read(text):
            volley.append(Gap(gap["actions"], clause))
            return "wait"
        if len(text) > limits.TEXT_LENGTH and number:
            too_long = Unreadable("This is too long to be an attack.")
            volley.append(PostedAttack(too_long, clause))
        elif said := rows.ATTACK.read(text):
            try:
                entry = self._entry(said["label"], said["terms"])
                posted = PostedAttack(entry, clause, self.target)
            except Unreadable:
                posted = PostedAttack.by_hand(text, clause, self.target)
            volley.append(evolve(posted, leads_in=True))
        elif (number and self.last) or clause in self.parsed.said:  # It is edited by hand.
            volley.append(PostedAttack.by_hand(text, clause, self.target))
        else:
            return ""
        return "attack"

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


def _answer(line: str, clause: int, hp: Fields | None) -> Answer | None:
    text = hp["what"] if hp else line
    if not (fitting := [(row, said) for row in rows.ANSWERS if (said := row.read(text))]):
        return None
    # A later verdict is part of a name, such as a parry's.
    row, said = min(fitting, key=lambda each: len(each[1]["label"]))
    answer = Answer(said["label"], rows.ANSWERS[row], clause, cancelled=row is rows.CANCELLED)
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
