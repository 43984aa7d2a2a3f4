"""Reading a post that a person wrote: picking its attacks and numbers out of the story."""

import re
from collections.abc import Iterator, Sequence

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import fold, shortened
from sfrp_tui.core.view.pasted import Question
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.forum.post import answer_lines, attack_lines, rewording
from sfrp_tui.rules.sfrp.forum.post.attack_lines import LineKind
from sfrp_tui.rules.sfrp.forum.post.parsed_post import (
    TOO_MANY,
    Gap,
    OtherAction,
    ParsedPost,
    PostedAttack,
)
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.notation.clauses import LABEL

_TURN = re.compile(
    r"(?:(?P<name>.{1,80}?)(?:'s)?(?: ?[-:,|] ?| ))??"
    r"[\[(]?(?:turn|round) ?[:#]? ?(?P<turn>\d{1,5})"
    r"[\])]?(?: summary| ?[-,|(] ?custom.{0,20})?[:.]?",
    re.IGNORECASE,
)
_GAP = re.compile(r"\(?(?:(one|an|1) Action passes|(\d{1,2}) Actions pass)\)?\.?", re.IGNORECASE)
_WORD = re.compile(r"\w+")
_TITLE_WORDS = {"summary", "battle", "combat", "post", "actions", "stats", "my", "s", "for", "of"}
_HEADING = re.compile(
    r"[-=#~\[ ]*+(?P<name>response|action|attack|summary|stat(?:us)?|resource)(?:e?s)?(?: stage)?"
    r"(?:[-=~\]: ]*+$|\]? ?[:\]] ?)",
    re.IGNORECASE,
)
_MUST_ANSWER = re.compile(r".{0,80}\b(?:must|has to|have to) (?:answer|respond)\b[\w, ]{0,20}:?")
_BULLET = re.compile(r"(?:[-+•°·#]++ ?|\d{1,2}[.)] |[\[(]\d{1,2}[\])] )")
_ACTION = re.compile(
    r"\[?(?:action|attack|act|a)s? ?#?(?P<first>\d)(?: ?[-&+,] ?(?P<last>\d)(?= ?[:\]).]))?"
    r"\]? ?[-:.)\]] ?",
    re.IGNORECASE,
)
_GOES_ON = re.compile(rf"(?:[-•°·] )?\[?{LABEL} ?:|\|\|", re.IGNORECASE)
_ALL_BRACKETS = re.compile(r"(?:\[[^\[\]]++\][ ,.]*+)++")
_OTHER_ACTIONS = {
    r"waits?(?: out (?:your |the )?phase)?|pass(?:es)?|skips?": "wait",
    r"engages?(?: .+)?|(?:enters?|moves? into|closes? (?:in)?to) melee(?: .+)?": "engage",
    r"disengages?(?: .+)?|(?:leaves?|exits?|moves? out of) melee(?: .+)?": "disengage",
    r"(?:moves?|changes? panels?|steps?) (?:on)?to (?:an? |the )?(?P<panel>[a-z ]{1,20})": "move",
    r"(?:(?:begins?|starts?|keeps?|continues?) (?:to )?)?charg(?:es?|ing) (?:up )?"
    r"(?P<name>[^:()\[\]]{1,40}?)(?: ?\([^()]*\))?": "charge",
    r"cools? (?:down )?(?P<name>[^:()\[\]]{1,40}?)(?: ?\([^()]*\))?": "cool",
}
_MAY_ATTACK = (
    '"{}" may hold an attack. If it does, give it a line of its own, '
    f"such as: {attack_lines.EXAMPLE}. If not, take it out."
)
_NO_DAMAGE = (
    '"{}" looks like an attack, but its damage is not clear. Give each attack a line, such as: '
    f"{attack_lines.EXAMPLE}. If it is none, write wait in its place."
)


def title_in(texts: Sequence[str], posters: Sequence[Fighter]) -> tuple[str, int]:
    """The name and the turn in a line such as "Rival - Turn 3". Either may be missing.

    A line that only mentions a turn, such as "Nova: turn 1", is no title.
    """
    titles = (_title(text, posters, first=not at) for at, text in enumerate(texts))
    return max(filter(None, titles), key=lambda title: (title[1], title[0]), default=("", 0))


def _title(text: str, posters: Sequence[Fighter], *, first: bool) -> tuple[str, int] | None:
    if len(text) > 2 * limits.NAME_LENGTH or not (found := _TURN.fullmatch(text.strip("-=# "))):
        return None
    name = found["name"] or ""
    words = {*_WORD.findall(fold(name))} - _TITLE_WORDS
    theirs = {word for each in posters for word in _WORD.findall(fold(each.name))}
    # At the very top, they may go by a name that this battle does not know.
    signed = first and name.istitle() and len(words) <= 3 and ":" not in name
    return (name, int(found["turn"])) if words <= theirs or "vs" in words or signed else None


def _question(wording: str, line: str) -> Question:
    return Question(0, line, wording.format(shortened(line)))


def read_handwritten(texts: Sequence[str], state: State, poster: Fighter) -> ParsedPost:
    reader = _Reader(state, poster)
    for text in _entries(texts):
        if not reader.read(text):
            reader.parsed.passed_over.append(text.replace("\n", " "))
    parsed = reader.parsed
    if not any(isinstance(each, PostedAttack) for each in parsed.volley):
        asked = reader.mentions[: limits.NESTING]
        parsed.doubts += (_question(_MAY_ATTACK, text) for text in asked)
    else:
        parsed.passed_over[:0] = (f"(speaks of damage) {text}" for text in reader.mentions)
    return parsed


def _entries(texts: Sequence[str]) -> Iterator[str]:
    """The lines, with those of an entry that runs over several put together."""
    entry = ""
    for text in texts:
        label = _GOES_ON.match(text)
        repeated = label and fold(label[0].strip("-•°·[ ")) in fold(entry)
        brackets = _ALL_BRACKETS.fullmatch(text) and attack_lines.is_term(text[1 : text.index("]")])
        short = len(entry.partition("\n")[0].split()) <= attack_lines.LONGEST_NAME or "[" in entry
        fits = entry and short and len(entry) < limits.TEXT_LENGTH and not _HEADING.fullmatch(entry)
        if fits and ((label and not repeated) or brackets):
            entry += f"\n{text}"
            continue
        yield from filter(None, [entry])
        entry = text
    yield from filter(None, [entry])


class _Reader:
    def __init__(self, state: State, poster: Fighter) -> None:
        self.state, self.poster, self.parsed = state, poster, ParsedPost(poster.name)
        self.awaiting = [strike for strike in state.awaiting if strike.target == poster.id]
        self.mentions: list[str] = []  # Prose that speaks of damage.
        self.section = ""
        self.actions = 0  # The latest Action that a line has numbered.
        self.classified = 0
        self.lists = 0  # How many headings have begun a fresh list of attacks.
        self.attacks: list[tuple[PostedAttack, str, tuple[int, bool]]] = []  # With name and place.
        others = [each.name for each in state.fighters if each.id != poster.id]
        self._speaker = rewording.speaker(poster.name, others)

    def read(self, line: str) -> bool:
        """Returns whether anything was made of the line."""
        text = line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
        if (heading := _HEADING.match(text)) and not self._figures(text):
            self.section, text = fold(heading["name"]), text[heading.end() :]
            self.lists += self.section == "summary"
        elif _MUST_ANSWER.fullmatch(text):
            self.section, self.lists, text = "attack", self.lists + 1, ""
        title = _title(text, [self.poster], first=False)
        if not text or title or fold(text[:200]) == fold(self.poster.name):
            return True
        numbered = _ACTION.match(text := rewording.numbered(text))
        text = text[numbered.end() :] if numbered else text
        text = text[speaker.end() :] if (speaker := self._speaker.match(text)) else text
        if self._figures(text):
            return True
        text = rewording.attack(text)
        if numbered:
            self._count_up_to(int(numbered["first"]), int(numbered["last"] or numbered["first"]))
        listed = bool(numbered or bullet or self.section in ("action", "attack", "summary"))
        made = self._answers(text, line) or (listed and self._other_action(text, line))
        made = made or self._gap(text, line)
        item = bool(numbered or (bullet and self.section != "response"))
        for part in attack_lines.attacks_in(text) if not made else ():
            made |= self._attack(part, line, listed=listed, numbered=bool(numbered), item=item)
        acts = bool(numbered) or self.section in ("action", "attack")
        if item and not made and attack_lines.lacks_damage(text, self.state, acts=acts):
            self.parsed.doubts.append(_question(_NO_DAMAGE, line))
            return True
        if numbered and not made:
            self.parsed.volley.append(Gap(1, line))
        return any([made, *map(self._figures, rewording.hp_sentences(text) if listed else ())])

    def _figures(self, text: str) -> bool:
        return self.parsed.figures.read(rewording.figures(text))

    def _count_up_to(self, first: int, last: int) -> None:
        """An Action that no line accounts for has still passed."""
        if self.actions and first > self.actions + 1:
            self.parsed.volley.append(Gap(first - self.actions - 1))
        self.actions = last

    def _answers(self, text: str, line: str) -> bool:
        found = answer_lines.answers_in(text, line, self.awaiting, sure=self.section == "response")
        self.parsed.answers += found
        return bool(found)

    def _gap(self, text: str, line: str) -> bool:
        if gap := _GAP.fullmatch(text):
            self.parsed.volley.append(Gap(int(gap[2] or 1), line))
        return bool(gap)

    def _other_action(self, text: str, line: str) -> bool:
        bare = re.sub(r"(?i) ?\(\d actions?\)$", "", text.rstrip(".! "))
        bare = re.sub(
            r"^[^:]{1,40}: (?=(?:move|step|close|enter|leave|(?:dis)?engage)s? )", "", bare
        )
        for pattern, verb in _OTHER_ACTIONS.items() if len(bare) < limits.NAME_LENGTH else ():
            if not (found := re.fullmatch(pattern, bare, re.IGNORECASE)):
                continue
            if attack_lines.speaks_of_damage(text):
                return False
            try:
                what = book.read_panel(found["panel"]) if verb == "move" else ""
            except Unreadable:
                return False
            what = quoted(found["name"].strip('"')) if verb in ("charge", "cool") else what
            self.parsed.volley.append(
                Gap(1, line) if verb == "wait" else OtherAction(f"{verb} {what}".strip(), line)
            )
            return True
        return False

    def _attack(self, text: str, line: str, *, listed: bool, numbered: bool, item: bool) -> bool:
        if not attack_lines.may_be_attack(text):
            return False
        self.classified += 1
        if self.classified > limits.LIST_LENGTH:
            raise Unreadable(TOO_MANY)
        kind, entry, target = attack_lines.classify(text, self.state, listed=listed)
        if kind is LineKind.MENTION and numbered:
            kind, entry = LineKind.ATTACK, text
        elif kind is LineKind.ATTACK and self.section == "response" and "[" not in text:
            kind = LineKind.MENTION
        if kind is LineKind.ATTACK:
            self._add(
                PostedAttack.by_hand(entry, line, target),
                attack_lines.name_of(entry),
                listed=listed,
            )
        elif kind is LineKind.MENTION and item:
            self.parsed.doubts.append(_question(_MAY_ATTACK, text))
        elif kind is LineKind.MENTION:
            self.mentions.append(text.replace("\n", " "))
        return kind is not LineKind.STORY

    def _add(self, attack: PostedAttack, name: str, *, listed: bool) -> None:
        """A post often tells of an attack, and then lists it. The later word stands."""
        place = (self.lists, listed)
        for earlier, earlier_name, earlier_place in self.attacks:
            if (
                earlier_name == name != ""
                and earlier_place < place
                and earlier in self.parsed.volley
            ):
                self.parsed.volley.remove(earlier)
                self.parsed.passed_over.append(f"(listed again below) {earlier.line}")
                break
        self.attacks.append((attack, name, place))
        self.parsed.volley.append(attack)
