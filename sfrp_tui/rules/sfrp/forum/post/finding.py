"""Which posts a pasted text holds, and whose they are. Older ones that it quotes do not count."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import find, quoted
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.paste.plain import Line, plain_lines
from sfrp_tui.core.text import fold, listed, shortened
from sfrp_tui.core.view.pasted import Pasted, Post, PostId, WhosePost
from sfrp_tui.rules.sfrp.forum.hand.page.authors import names_someone, spoken
from sfrp_tui.rules.sfrp.forum.hand.page.furniture import byline_in
from sfrp_tui.rules.sfrp.forum.hand.page.layout import lines_of
from sfrp_tui.rules.sfrp.forum.hand.page.line import Line as Spoken
from sfrp_tui.rules.sfrp.forum.hand.page.line import Voice
from sfrp_tui.rules.sfrp.forum.post import by_hand, planning, summaries
from sfrp_tui.rules.sfrp.forum.post.parsed_post import ParsedPost
from sfrp_tui.rules.sfrp.forum.post.post_steps import StepFunction
from sfrp_tui.rules.sfrp.forum.post.summaries import Block
from sfrp_tui.rules.sfrp.forum.post.titles import title_in
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import Stage, State

_SIGNATURE = 3  # The most words in a line that only says who posts.


def posts_in(step: StepFunction, state: State, pasted: Pasted) -> list[Post[State]]:
    if state.setup.kind != "duel":
        raise Unreadable("A virus thread is played all in one save, so it has no posts to paste.")
    lines = plain_lines(pasted.text)
    if not lines:
        raise Unreadable("There is nothing to read. Paste the whole of your opponent's post.")
    if len(lines) > limits.PASTE_LINES:
        raise Unreadable(f"That is too long. Paste up to {limits.PASTE_LINES:,} lines.")
    return _Finder(step, state, pasted, lines).posts()


class _Finder:
    def __init__(
        self, step: StepFunction, state: State, pasted: Pasted, lines: Sequence[Line]
    ) -> None:
        self.step, self.state, self.pasted, self.lines = step, state, pasted, lines
        said = pasted.poster
        self.said = find(said, {f.name: f for f in state.fighters}, "fighter") if said else None
        self.blocks = summaries.blocks_in(lines)

    def posts(self) -> list[Post[State]]:
        latest = self._latest()
        fresh = [(who, block) for who, block in latest if not self._is_old_quote(who, block)]
        if fresh:
            return self._summaries(fresh)
        if self.blocks and not self._says_more:
            if not latest:
                raise Unreadable(
                    f"That is the Summary of {self.blocks[-1].poster}, who is played here. "
                    "Paste your opponent's post."
                )
            return self._summaries(latest)
        if summaries.is_later_part(self.lines):
            raise Unreadable("That is a later part of a Summary. Paste all its parts together.")
        return [self._story()]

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
        new_beside_it = pasted and self._says_more
        return block.turn < self._due(who) or new_beside_it

    @cached_property
    def _spoken(self) -> list[Spoken]:
        poster = self.said or self._opponents()[0]
        others = [each.name for each in self.state.fighters if each.id != poster.id]
        return spoken(lines_of(self.pasted.text), poster.name, others)

    @cached_property
    def _quoted(self) -> set[int]:
        """Which of the spoken lines are a Summary's, where that is not what is being pasted.

        A Summary is cut into lines in a way of its own, so the letters are compared.
        """
        ends = ((b.start, summaries.own_end(self.lines, b, self.state)) for b in self.blocks)
        quoted = _letters("".join(e.text for start, end in ends for e in self.lines[start:end]))
        titles = [_letters(self.lines[block.start].text) for block in self.blocks]
        inside, lines, passed = False, set[int](), 0
        for at, line in enumerate(self._spoken if titles else ()):
            own = _letters(line.text)
            opens = next((title for title in titles if title in own), "")
            own = own[own.index(opens) :]
            found = quoted.find(own, passed) if inside or opens else -1
            if inside := found >= 0:
                lines.add(at)
                passed = found + len(own)
        return lines

    def _texts(self, *voices: Voice) -> list[str]:
        own = (line for at, line in enumerate(self._spoken) if at not in self._quoted)
        return [line.text for line in own if line.text and line.voice in voices]

    @cached_property
    def _says_more(self) -> bool:
        """Whether anything may count outside every Summary."""
        who, lines = self.said or self._opponents()[0], self._texts(Voice.OWN, Voice.BOX)
        return bool(lines) and by_hand.says_something(
            "\n".join(lines), self.state, who.id, self.pasted.dossier_of
        )

    def _summaries(self, found: Sequence[tuple[Fighter, Block]]) -> list[Post[State]]:
        """Between them they show every line of the text."""
        ends = [*(block.end for _, block in found[:-1]), len(self.lines)]
        posts = []
        for (who, block), start, end in zip(found, [0, *ends], ends, strict=False):
            shown, said = range(start, end), self.pasted.answers
            parse = partial(summaries.read_summary, self.lines, block, shown, said, who=who.id)
            words = _fingerprint(line.text for line in self.lines[block.start : block.end])
            posts.append(self._post(PostId(who.name, block.turn, words), who, parse))
        return posts

    def _story(self) -> Post[State]:
        opponents = self._opponents()
        turn, name = title_in(self._texts(Voice.OWN, Voice.BOX), [e.name for e in opponents])
        signs = filter(_may_sign, self._texts(Voice.OWN, Voice.PAGE))
        who = self.said or _signed([name, *signs], opponents) or self._whose()
        words = _fingerprint(e.text for e in self._spoken if e.voice is not Voice.STRUCK)
        parse = partial(by_hand.read_by_hand, self.pasted, who=who.id, quoted=self._quoted)
        return self._post(PostId(who.name, turn or self._due(who), words, bool(turn)), who, parse)

    def _post(
        self, post: PostId, who: Fighter, parse: Callable[[State], ParsedPost]
    ) -> Post[State]:
        read = partial(planning.plan, self.step, who=who.id, parse=parse)
        return Post(post, read, self._opened_by)

    def _opened_by(self, line: str) -> PostId | None:
        if not (found := PostId.opened_by(Order.read(line).text)):
            return None
        names = (each.name for each in self.state.fighters if quoted(each.name) == found.poster)
        return evolve(found, poster=next(names, ""))


def _may_sign(line: str) -> bool:
    return len(line.split()) <= _SIGNATURE or bool(byline_in(line))


def _signed(lines: Iterable[str], opponents: Sequence[Fighter]) -> Fighter | None:
    """By the first line that names just one of them."""
    named = ([each for each in opponents if names_someone(line, [each.name])] for line in lines)
    return next((found[0] for found in named if len(found) == 1), None)


def _fingerprint(lines: Iterable[str]) -> str:
    return f"{zlib.crc32(fold(' '.join(filter(None, lines))).encode()):08x}"


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))
