"""Telling by what they say whose words a box or a message holds, where no name does."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from attrs import evolve

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.forum.hand.claims import Answered, Claim, Figure, Heading, Label, Used
from sfrp_tui.rules.sfrp.forum.hand.page.line import Line, Voice
from sfrp_tui.rules.sfrp.forum.hand.page.wording import words_of
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role

Read = Callable[[Sequence[Line]], Sequence[Claim]]


@frozen
class _Gist:
    """What some lines would say, were they the poster's."""

    uses: frozenset[str]  # The names of its attacks and supports.
    first_answer: int | None  # Its line.
    has_hp: bool
    # It tells of the reader's attacks and answers none, as the reader's own post does.
    echoes: bool

    @property
    def answers(self) -> bool:
        return self.first_answer is not None

    @property
    def is_empty(self) -> bool:
        return not (self.uses or self.answers or self.has_hp)


def with_boxes_told_apart(lines: Sequence[Line], read: Read) -> list[Line]:
    """A quote with no author is the poster's own box, unless it is of an earlier post."""
    lines = _with_speakers_told_apart(lines, read)
    boxes = defaultdict[int, list[int]](list)
    for at, line in enumerate(lines):
        if line.box and line.voice in (Voice.BOX, Voice.QUOTE):
            boxes[line.box].append(at)
    if not boxes:
        return lines
    own = [line for line in lines if line.voice is Voice.OWN]
    outside, told = _gist(own, read), f" {' '.join(words_of(line.text) for line in own)} "
    for places in boxes.values():
        inside = [lines[at] for at in places]
        for at, line in zip(places, _settled(inside, read, outside, told), strict=True):
            lines[at] = line
    return lines


def _settled(box: Sequence[Line], read: Read, outside: _Gist, told: str) -> Iterator[Line]:
    """`told` are the words outside all boxes."""
    gist, first = _gist(box, read), box[0]
    start, in_doubt = len(box), False
    is_a_quote = first.voice is Voice.QUOTE
    if is_a_quote and gist.first_answer is not None and not (outside.answers or outside.uses):
        # The poster may have written on inside a quote, or a copy may have lost where it ends.
        start = gist.first_answer if _gist(box[: gist.first_answer], read).echoes else 0
    elif is_a_quote or gist.echoes:
        if gist.uses and not outside.uses and not first.title:  # No attack is anywhere else.
            start, in_doubt = 0, True
    elif first.margin:
        start = 0
    elif not _is_another_turn(gist, outside):
        start = 0
        in_doubt = bool(outside.uses) and any(f" {name} " not in told for name in gist.uses)
    unsure = "This may be a quote of an earlier post." if in_doubt else ""
    yield from box[:start]
    yield from (evolve(line, voice=Voice.OWN, unsure=line.unsure or unsure) for line in box[start:])


def _is_another_turn(box: _Gist, outside: _Gist) -> bool:
    """A turn has one set of answers and one HP."""
    both_act = bool(box.uses and outside.uses)
    twice = (box.answers and outside.answers) or (box.has_hp and outside.has_hp)
    return box.is_empty or (twice and (both_act or not box.uses))


def _with_speakers_told_apart(lines: Sequence[Line], read: Read) -> list[Line]:
    """Nicknames are seldom the fighters' names. Of several, the poster is who takes a turn."""
    said = defaultdict[str, list[Line]](list)
    for line in lines:
        if line.author and line.voice is Voice.OWN:
            said[line.author].append(line)
    gists = {author: _gist(own, read) for author, own in said.items() if len(said) > 1}
    players = {
        author for author, gist in gists.items() if gist.answers or (gist.uses and not gist.echoes)
    }
    others = gists.keys() - players if players else set()
    return [
        evolve(line, voice=Voice.OTHER) if line.author in others and line.may_count else line
        for line in lines
    ]


def _gist(lines: Sequence[Line], read: Read) -> _Gist:
    claims = read([evolve(line, voice=Voice.OWN) for line in lines])
    firm = [each for each in claims if each.firm]
    answers = [each.place.line for each in firm if isinstance(each, Answered) and not each.weak]
    mentions = any(each.has(Role.AWAITED) for each in claims)
    opener = claims[0] if claims else None
    is_the_readers = isinstance(opener, Label) and opener.heading is Heading.READER
    return _Gist(
        frozenset(words_of(each.name) for each in firm if isinstance(each, Used)),
        min(answers, default=None),
        any(isinstance(each, Figure) for each in firm),
        echoes=not answers and (mentions or is_the_readers),
    )
