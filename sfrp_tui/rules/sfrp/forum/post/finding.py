"""Which posts a pasted text holds, and whose they are. Older ones that it quotes do not count."""

import re
import zlib
from collections.abc import Callable, Sequence
from functools import partial

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import find, quoted
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.paste.plain import Line, plain_lines
from sfrp_tui.core.text import fold, listed, plain_marks, shortened
from sfrp_tui.core.view.pasted import Pasted, Post, PostId, WhosePost
from sfrp_tui.rules.sfrp.forum.post import handwritten, planning, summaries
from sfrp_tui.rules.sfrp.forum.post.parsed_post import ParsedPost, PostedAttack
from sfrp_tui.rules.sfrp.forum.post.post_steps import StepFunction
from sfrp_tui.rules.sfrp.forum.post.summaries import Block
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import Stage, State
from sfrp_tui.rules.sfrp.notation.entries import tidied

_POSTED = re.compile(r"posted (?P<name>.+) turn (?P<turn>\d+)(?: \((?P<fingerprint>\w+)\))?")


def posts_in(step: StepFunction, state: State, pasted: Pasted) -> list[Post[State]]:
    lines, said = plain_lines(pasted.text), pasted.poster
    if state.setup.kind != "duel":
        raise Unreadable("A virus thread is played all in one save, so it has no posts to paste.")
    if not lines:
        raise Unreadable("There is nothing to read. Paste the whole of your opponent's post.")
    if len(lines) > limits.PASTE_LINES:
        raise Unreadable(f"That is too long. Paste up to {limits.PASTE_LINES:,} lines.")
    finder = _Finder(step, state, lines, said)
    return finder.posts()


class _Finder:
    def __init__(self, step: StepFunction, state: State, lines: Sequence[Line], said: str) -> None:
        self.step, self.state, self.lines = step, state, lines
        self.said = find(said, {f.name: f for f in state.fighters}, "fighter") if said else None
        self.blocks = summaries.blocks_in(lines)

    def posts(self) -> list[Post[State]]:
        latest = self._latest()
        fresh = [(who, block) for who, block in latest if not self._is_old_quote(who, block)]
        if fresh:
            return [self._summary(who, block) for who, block in fresh]
        story = self._story_lines()
        if self.blocks and not (story and self._says_something(story)):
            if not latest:
                raise Unreadable(
                    f"That is the Summary of {self.blocks[-1].poster}, who is played here. "
                    "Paste your opponent's post."
                )
            return [self._summary(who, block) for who, block in latest]
        if summaries.is_later_part(self.lines):
            raise Unreadable("That is a later part of a Summary. Paste all its parts together.")
        return [self._story(story)]

    def _latest(self) -> list[tuple[Fighter, Block]]:
        """Each opponent's latest Summary. Of two for one turn, the one that is not quoted."""
        latest: dict[int, Block] = {}
        strangers = []
        for block in sorted(self.blocks, key=lambda each: (each.turn, -each.depth)):
            if (who := self._named(block.poster)) is None:
                strangers.append(block)
            elif self._is_opponent(who, block.turn):
                latest[who.id] = block
        if strangers and (
            not latest or strangers[-1].depth < min(b.depth for b in latest.values())
        ):
            latest[self._whose(strangers[-1].poster).id] = strangers[-1]
        in_order = sorted(latest.items(), key=lambda pair: pair[1].start)
        return [(self.state[who], block) for who, block in in_order]

    def _named(self, name: str) -> Fighter | None:
        """A title may run on from the story before it."""
        by_length = sorted(self.state.fighters, key=lambda each: -len(each.name))
        ending = f" {fold(name[-200:])}"
        return next((each for each in by_length if ending.endswith(f" {fold(each.name)}")), None)

    def _is_opponent(self, who: Fighter, turn: int) -> bool:
        """Where every sheet is played here, it is whoever has not yet played that turn."""
        state = self.state
        if any(map(state.posts_elsewhere, state.fighters)):
            return state.posts_elsewhere(who)
        opening = state.is_posting(who) and state.stage is Stage.RESPONSE
        return turn >= who.turn + (not opening)

    def _opponents(self) -> list[Fighter]:
        state = self.state
        away = [each for each in state.fighters if state.posts_elsewhere(each)]
        return [each for each in away if each.standing] or away or [*state.fighters]

    def _whose(self, stranger: str = "") -> Fighter:
        opponents = self._opponents()
        if self.said or (len(opponents) == 1 and not stranger):
            return self.said or opponents[0]
        if not any(map(self.state.posts_elsewhere, opponents)):
            raise Unreadable(
                "Every fighter is played from this save, so there is no opponent's post to paste. "
                "To play against a thread, start a duel with a guest."
            )
        names = [each.name for each in opponents]
        cause = (
            f'The Summary is by "{shortened(stranger)}", who is not in this battle.'
            if stranger
            else "The post does not say whose it is."
        )
        raise WhosePost(f"{cause} Is it by {listed(names, 'or')}?", candidates=names)

    def _due(self, who: Fighter) -> int:
        """The turn that a new post of theirs would be."""
        state = self.state
        if state.is_posting(who) or state.stage in (Stage.RESPONSE, Stage.OVER):
            return max(1, who.turn)
        return who.turn + 1

    def _is_old_quote(self, who: Fighter, block: Block) -> bool:
        """A quote may also be a new Summary's wrapper, or an edited one's."""
        if not block.depth:
            return False
        pasted = block.turn <= self.state.away_of(who.id).pasted
        new_beside_it = pasted and self._says_something(self._story_lines())
        return block.turn < self._due(who) or new_beside_it

    def _story_lines(self) -> list[str]:
        """The poster's own words: outside every Summary, and outside every quote."""
        inside = {at for block in self.blocks for at in range(block.start, block.end)}
        own = [line for at, line in enumerate(self.lines) if at not in inside]
        depth = min((line.depth for line in self.lines), default=0)
        return [
            text for line in own if line.depth == depth and (text := tidied(plain_marks(line.text)))
        ]

    def _says_something(self, story: Sequence[str]) -> bool:
        parsed = handwritten.read_handwritten(story, self.state, self._opponents()[0])
        attacks = any(isinstance(each, PostedAttack) for each in parsed.volley)
        return bool(attacks or parsed.answers or parsed.figures.counts)

    def _summary(self, who: Fighter, block: Block) -> Post[State]:
        def parse(state: State) -> ParsedPost:
            parsed = summaries.read_summary(self.lines, block, state, who.id)
            # The rest is story, or what the post quotes.
            parsed.passed_over[:0] = _passed_over(self.lines[: block.start])
            parsed.passed_over += _passed_over(self.lines[block.end :])
            return parsed

        return self._post(PostId(who.name, block.turn), who, parse)

    def _story(self, story: Sequence[str]) -> Post[State]:
        name, turn = handwritten.title_in(story, self._opponents())
        signed = (self._named(text) for text in story if len(text.split()) <= 3)
        known = [who for who in (self._named(name), *signed) if who in self._opponents()]
        who = self.said or (known[0] if known else self._whose())
        # With no turn to be known by, it is known by its words.
        fingerprint = "" if turn else f"{zlib.crc32(fold(' '.join(story)).encode()):08x}"
        depth = min(line.depth for line in self.lines)
        quotes = _passed_over([line for line in self.lines if line.depth > depth])

        def parse(state: State) -> ParsedPost:
            parsed = handwritten.read_handwritten(story, state, state[who.id])
            parsed.passed_over += quotes
            return parsed

        return self._post(
            PostId(who.name, turn or self._due(who), fingerprint, bool(turn)), who, parse
        )

    def _post(
        self, post: PostId, who: Fighter, parse: Callable[[State], ParsedPost]
    ) -> Post[State]:
        read = partial(planning.plan, self.step, who=who.id, parse=parse)
        return Post(post, read, self._opened_by)

    def _opened_by(self, line: str) -> PostId | None:
        if not (found := _POSTED.fullmatch(Order.read(line).text)):
            return None
        names = (each.name for each in self.state.fighters if quoted(each.name) == found["name"])
        return PostId(next(names, ""), int(found["turn"]), found["fingerprint"] or "")


def _passed_over(lines: Sequence[Line]) -> list[str]:
    return [f"(quoted) {line.text}" if line.quoted else line.text for line in lines]
