"""Reading lines from left to right, each phrase into the claim that it starts or goes on with."""

import re
from collections.abc import Sequence

from attrs import evolve

from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.forum.hand import answers, totals
from sfrp_tui.rules.sfrp.forum.hand.answers import Awaited, Cell
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Charged,
    Claim,
    Cooled,
    Figure,
    Heading,
    How,
    Label,
    Moved,
    Place,
    Reason,
    Span,
    Unread,
    Used,
    Waited,
)
from sfrp_tui.rules.sfrp.forum.hand.headings import Item, field_of, heading_of, items_of
from sfrp_tui.rules.sfrp.notation.grammar.amounts import amount_of, is_amount
from sfrp_tui.rules.sfrp.notation.grammar.description import is_small, strays
from sfrp_tui.rules.sfrp.notation.grammar.naming import named
from sfrp_tui.rules.sfrp.notation.grammar.phrases import HEDGES, Phrase, is_capital, phrases_of
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.terms import terms_in
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token
from sfrp_tui.rules.sfrp.notation.grammar.vocabulary import Vocabulary

_ASIDE = re.compile(
    r"\(\(.*?(?:\)\)+|$)|\[\[.*?(?:\]\]+|$)|[(\[{] ?ooc\b.*?(?:[)\]}] ?$|$)|^-# .*", re.IGNORECASE
)
# What a character says, and the flavour in an attack's entry.
_SPEECH = re.compile(
    r'"[^"]{0,600}?(?:[.,!?-]"|" (?=\w+ (?:said|says)))|(?<=\] )\[[^\[\]]{12,600}[.!?]\]'
)
_UNTIL_A_GAP = (Heading.PLAN, Heading.ASIDE, Heading.EDIT, Heading.READER, Heading.REFERENCE)
_UNTIL_A_GAP += (Heading.COOLDOWNS, Heading.CHARGES, Heading.CARDS_USED, Heading.MOVEMENT)
_UNTIL_A_GAP += (Heading.COUNTER, Heading.SUPPORT, Heading.FLAVOUR)
_SETS_OFF = (Role.COLON, Role.DASH, Role.OPEN, Role.ARROW)


class Reader:
    def __init__(self, vocabulary: Vocabulary, awaited: Sequence[Awaited]) -> None:
        self.vocabulary, self.awaited = vocabulary, awaited
        self.claims: list[Claim] = []
        self.current: Claim | None = None  # What a phrase may go on with.
        self.parry: Answered | None = None
        self.place = Place()
        self.heading = Heading.NONE  # Of the lines that follow one which is only a label.
        self.under_heading = 0  # How many lines have.
        self.field: Role | None = None
        self.last_slot = 0
        self.text, self.offset = "", 0
        self.verb = False  # The phrase before was only a verb, such as "Uses:".

    def gap(self) -> None:
        self.place = evolve(self.place, paragraph=self.place.paragraph + 1)
        self.current = (
            self.current if isinstance(self.current, Answered) and not self.current.ways else None
        )
        if self.heading in _UNTIL_A_GAP and self.under_heading:
            self.heading = Heading.NONE

    def pass_over(self, line: int, text: str, reason: Reason) -> None:
        self.claims.append(
            Unread(evolve(self.place, line=line), spans=[Span(line, 0, len(text))], passed=reason)
        )

    def expect_answer_to(self, text: str) -> None:
        """After a quote of the reader's attack, a bare "Hits." speaks of that attack."""
        run = [token for token in self.vocabulary.tokens(text) if token.has(Role.AWAITED)]
        if run:
            (cell,) = answers.cells_of(run, self.awaited)
            self.current = Answered(self.place, [*cell.attacks])

    def line(self, line: int, text: str) -> None:
        self.text, self.under_heading = text, self.under_heading + 1
        self.place = evolve(
            self.place, line=line, ends_in_a_stop=text.endswith((".", "!", "?", '"'))
        )
        start = 0
        for aside in _ASIDE.finditer(text):
            self._items(start, aside.start(), self.heading)
            self.current, inside = None, aside[0].strip("()[]{}-# ")
            at = text.index(inside, aside.start())
            self._items(at, at + len(inside), Heading.ASIDE)
            self.current, start = None, aside.end()
        self._items(start, len(text), self.heading)

    def _items(self, start: int, end: int, heading: Heading) -> None:
        self.place = evolve(self.place, heading=heading)
        for item in items_of(self.text[start:end]):
            self._item(evolve(item, start=item.start + start, end=item.end + start))

    def _item(self, item: Item) -> None:
        self.offset, self.field, self.verb = item.start, None, False
        self.place = evolve(self.place, slots=None, listed=item.listed)
        if item.slots:
            self._number(item.slots)
        text = self.text[item.start : item.end]
        for speech in _SPEECH.finditer(text):  # What a character says is story, whatever is in it.
            span = Span(self.place.line, item.start + speech.start(), item.start + speech.end())
            if len(speech[0].split()) > 3 or not item.listed:
                self.claims.append(Unread(self.place, spans=[span], passed=Reason.STORY))
                text = (
                    text[: speech.start()]
                    + ("," if speech[0][0] == "[" else ".").rjust(len(speech[0]))
                    + text[speech.end() :]
                )
        phrases = [*phrases_of(terms_in(text, self.vocabulary))]
        hedged = {
            each.sentence
            for each in phrases
            if each.has(*HEDGES)
            or (each.before(Role.STOP) and each.closer and each.closer.text == "?")
        }
        first = self.place.sentence + 1
        for at, phrase in enumerate(phrases):
            self.place = evolve(
                self.place, sentence=first + phrase.sentence, hedged=phrase.sentence in hedged
            )
            self._phrase(phrase, phrases[at + 1] if phrases[at + 1 :] else None, is_first=not at)

    def _number(self, slots: tuple[int, int]) -> None:
        section = self.place.section + (slots[0] <= self.last_slot)
        keeps = (
            Heading.ASIDE,
            Heading.RECAP,
            Heading.REFERENCE,
            Heading.PLAN,
            Heading.RESPONSE,
            Heading.EDIT,
        )
        heading = self.place.heading if self.place.heading in keeps else Heading.ACTIONS
        self.place = evolve(self.place, slots=slots, listed=True, section=section, heading=heading)
        self.last_slot, self.current = slots[1], None

    # One phrase.

    def _phrase(self, phrase: Phrase, following: Phrase | None, is_first: bool) -> None:
        if not (rest := self._without_labels(phrase, following, is_first)):
            return
        if self.place.heading is Heading.FLAVOUR:
            self._add(Unread(self.place, passed=Reason.STORY), rest.tokens, keep=True)
            return
        if not (rest := self._without_totals(rest)):
            return
        steps = (self._list_entry, self._parry, self._answer, self._small, self._move, self._wait)
        later = (self._cool, self._charge, self._release, self._description, self._state, self._use)
        if not any(step(rest, following) for step in (*steps, *later)):
            self._unread(rest)

    def _add(self, claim: Claim, run: Run, *, keep: bool = False) -> None:
        self.claims.append(claim)
        self._extend(claim, run)
        self.current = self.current if keep else claim

    def _extend(self, claim: Claim, run: Run) -> None:
        if not run:
            return
        if not claim.spans and claim not in self.claims[-50:]:
            claim.place = self.place
            self.claims.append(claim)
        span = Span(self.place.line, self.offset + run[0].start, self.offset + run[-1].end)
        last = claim.spans[-1] if claim.spans else None
        if last and last.line == span.line and self.claims[-1] is claim:
            claim.spans[-1] = evolve(last, end=span.end)
        else:
            claim.spans.append(span)
        claim.tokens += run

    def _said(self, run: Run) -> str:
        return self.text[self.offset + run[0].start : self.offset + run[-1].end] if run else ""

    def _in_this_line(self, claim: Claim | None) -> bool:
        return bool(
            claim
            and claim.spans
            and claim.spans[-1].line == self.place.line
            and claim.spans[-1].end >= self.offset
        )

    def _in_this_sentence(self, claim: Claim | None) -> bool:
        return claim is not None and claim.place.sentence == self.place.sentence

    def _without_labels(
        self, phrase: Phrase, following: Phrase | None, is_first: bool
    ) -> Phrase | None:
        run = phrase.tokens
        lead = next(
            (
                at
                for at, token in enumerate(run)
                if not token.has(Role.POSTER, Role.ARTICLE, Role.FOR, Role.WITH, Role.SUBJECT)
            ),
            0,
        )
        if run[lead].has(Role.SLOT) and not self._is_about_my_attack(phrase, following, run[lead]):
            last = run[lead].numbers[-1]
            slots = (run[lead].number, last) if last > 0 else (self.last_slot + 1,) * 2
            if not (run[lead].has(Role.ATTACK) and slots[0] <= self.last_slot and slots[0] > 1):
                self._number(slots)
            self.current, run = None, run[lead + 1 :]
            return evolve(phrase, tokens=run, opener=None) if run else None
        alone = following is None and (
            is_first or (isinstance(self.claims[-1], Label) and self._in_this_line(self.claims[-1]))
        )
        closes = phrase.before(*_SETS_OFF) or (
            is_first
            and phrase.before(Role.CLOSE, Role.PAUSE)
            and not phrase.before(Role.STOP)
            and phrase.closer is not None
            and phrase.closer.text != ","
        )
        if (alone or closes) and len(run) < 8 and self._label(phrase, alone):
            return None
        return phrase

    def _is_about_my_attack(self, phrase: Phrase, following: Phrase | None, slot: Token) -> bool:
        """As in "Attack 1 hits" or "First attack: dodged"."""
        run = phrase.tokens[1:] or (following.tokens if following else ())
        if not (run and slot.has(Role.ATTACK)):
            return False
        cell = next(answers.cells_of((slot, *run), self.awaited))
        return bool(
            cell.ways and not cell.strays and not cell.named and How.PARRIED not in cell.ways
        )

    def _label(self, phrase: Phrase, alone: bool) -> bool:
        turn = next(
            (token.number for token in phrase.tokens if token.has(Role.TURN) and token.numbers), 0
        )
        names = (
            "poster"
            if token.has(Role.POSTER)
            else "reader"
            if token.has(Role.READER, Role.OTHER)
            else token.text
            for token in phrase.tokens
            if not (token.has(Role.TURN) and token.numbers)
        )
        words = " ".join(re.findall(r"[^\W_]+", fold(" ".join(names))))
        open_use = isinstance(self.current, Used) or self.current is self.parry is not None
        if open_use and (field := field_of(words)):
            self.field = field
            if words in ("health", "hp") and isinstance(self.current, Used):
                self.current.description.roles.add(Role.HP)
            return True
        heading = heading_of(words) if words else Heading.SUMMARY
        if heading is None or self._only_describes(phrase, heading, words):
            return False
        if turn and words in ("", "poster", "poster s"):
            heading = Heading.NONE
        if self.place.heading in (Heading.ASIDE, Heading.EDIT) and self._in_this_line(
            self.claims[-1] if self.claims else None
        ):
            heading = self.place.heading
        same = heading is self.place.heading and heading is Heading.ACTIONS
        self.place = evolve(
            self.place,
            heading=heading,
            section=self.place.section + ((not same and heading is not Heading.ACTIONS) or alone),
        )
        self._add(Label(self.place, heading, turn), phrase.tokens)
        self.current, self.field = self.parry if heading is Heading.COUNTER else None, None
        if heading is Heading.COUNTER and self.parry and self.parry.countered is None:
            self.parry.countered = []
        if alone:
            self.heading, self.under_heading, self.last_slot = heading, 0, 0
        elif self.heading in _UNTIL_A_GAP and heading not in (Heading.ACTIONS, Heading.FLAVOUR):
            self.heading = Heading.NONE
        return True

    def _only_describes(self, phrase: Phrase, heading: Heading, words: str) -> bool:
        """Within an attack's line, "card" or "Marlow" is no label, and nor is "Cooldown" under it."""
        if not isinstance(self.current, Used | Answered):
            return False
        if self._in_this_line(self.current):
            return bool(phrase.depth) or not phrase.before(Role.COLON) or heading is Heading.COUNTER
        block = isinstance(self.current, Used) and len(self.current.spans) > 1
        return block and words in ("status", "status effect", "cooldown", "cd")

    def _without_totals(self, phrase: Phrase) -> Phrase | None:
        use = self.current if isinstance(self.current, Used) else None
        found, rest = totals.figures_in(
            phrase, self.place, use, self._in_this_line(self.current), self.awaited
        )
        for token, figure in found:
            self._add(
                figure,
                [token],
                keep=self._in_this_line(self.current)
                or (isinstance(self.current, Answered) and not self.current.ways),
            )
        if found and all(is_small(token) or token.has(*totals.GOES_WITH_A_TOTAL) for token in rest):
            return None
        return evolve(phrase, tokens=tuple(rest))

    def _list_entry(self, phrase: Phrase, _: Phrase | None) -> bool:
        """A name and its count, under "Cooldowns" or "Charges"."""
        what = {Heading.COOLDOWNS: "cooldown", Heading.CHARGES: "charge"}.get(self.place.heading)
        if (
            not what
            or (phrase.has(Role.LEVEL, Role.PERCENT) and not is_capital(phrase.tokens[-1]))
            or phrase.has(Role.AWAITED, Role.PANEL_WORD)
        ):
            return False
        name, count = totals.entry_in(phrase)
        last = self.current
        if name:
            self._add(
                Figure(self.place, what, 1 if count is None else count, name=self._said(name)),
                phrase.tokens,
            )
        elif (
            isinstance(last, Figure)
            and last.what == what
            and not phrase.has(Role.LEVEL, Role.PERCENT)
        ):
            last.value = last.value if count is None or last.most else count
            last.most = count is not None
            self._extend(last, phrase.tokens)
        else:
            return False
        return True

    def _small(self, phrase: Phrase, _: Phrase | None) -> bool:
        run = phrase.tokens
        plain = (
            Role.NONE,
            Role.PHASE,
            Role.USE,
            Role.CARD,
            Role.ATTACK,
            Role.READY,
            Role.TURN,
            Role.SPELLED,
        )
        if not all(
            is_small(token) or (token.has(*plain) and not token.has(Role.TRAIT)) for token in run
        ):
            return False
        if isinstance(self.current, Used) and (
            self._in_this_line(self.current) or phrase.has(Role.MARK, Role.READY)
        ):
            return False
        titled = (
            len(run) > 1
            and all(map(is_capital, run))
            and not phrase.has(Role.POSTER, Role.IDLE, Role.CARD, Role.COST)
        )
        if titled or (
            phrase.has(Role.USE) and any(isinstance(each, Charged) for each in self.claims[-2:])
        ):
            return False
        if phrase.has(Role.NONE) and self.place.slots:
            return False
        turn = next((token.number for token in run if token.has(Role.TURN) and token.numbers), 0)
        title = (
            turn
            if len(phrase.words) == 0
            and not isinstance(self.current, Figure | Used)
            and not phrase.has(Role.USE, Role.AT)
            else 0
        )
        self._add(Label(self.place, turn=title), run, keep=True)
        self.verb = phrase.has(Role.USE)
        return True

    # Answers.

    def _answer(self, phrase: Phrase, following: Phrase | None) -> bool:
        cells = [*answers.cells_of(phrase.tokens, self.awaited)]
        first, last = cells[0], self.current if isinstance(self.current, Answered) else None
        if not first.named and not self._is_an_answer(first, phrase, following):
            return False
        if first.named and self._is_their_own(first, phrase):
            return False
        for cell in cells:
            self._cell(cell, phrase, last)
            last = self.current if isinstance(self.current, Answered) else None
        return True

    def _is_an_answer(self, cell: Cell, phrase: Phrase, following: Phrase | None) -> bool:
        """With no name in it."""
        answering = isinstance(self.current, Answered)
        in_a_use = isinstance(self.current, Used) and self._in_this_line(self.current)
        if (How.PARRIED in cell.ways and not all(map(is_capital, phrase.tokens[1:] or []))) or (
            cell.ways == {How.PARRIED} and len(phrase.tokens) == 1
        ):
            return True
        if (in_a_use and not cell.points) or (in_a_use and (phrase.depth or phrase.has(Role.HITS))):
            return False
        if cell.points:
            at_me = phrase.has(Role.READER) and any(
                t.has(Role.READER) and not t.has(Role.ARTICLE) and not t.text.endswith("'s")
                for t in phrase.tokens
            )
            titled = (
                len(phrase.tokens) > 1 and all(map(is_capital, phrase.tokens)) and bool(cell.strays)
            )
            if cell.ways:
                return not (titled or at_me or (cell.strays and phrase.has_amount))
            said_next = following is not None and any(
                answers.verb_at(following.tokens, at) for at in range(len(following.tokens))
            )
            return not cell.strays and (answering or said_next) and not phrase.has(Role.SLOT)
        if cell.strays:
            return (
                answering
                and self._in_this_sentence(self.current)
                and bool(cell.ways or cell.denied)
                and not phrase.has_amount
                and not any(map(is_capital, cell.strays))
            )
        if answering and (self._in_this_line(self.current) or not self.current.ways):  # type: ignore[union-attr]
            return bool(
                cell.ways
                or cell.denied
                or cell.damage
                or phrase.has(Role.TRAIT, Role.RANGE, Role.COOLDOWN, Role.MARK)
            )
        mine = phrase.has(Role.READER) and cell.damage
        return not mine and bool(
            cell.ways
            or (cell.damage and phrase.has(Role.LOSE, Role.MINUS))
            or (cell.damage and self.place.heading is Heading.RESPONSE)
        )

    def _is_their_own(self, cell: Cell, phrase: Phrase) -> bool:
        """The name of one of my attacks may be, or be in, the name of one of theirs."""
        run = phrase.tokens
        at = next(at for at, token in enumerate(run) if token.has(Role.AWAITED))
        beside = (*run[max(0, at - 1) : at], *run[at + 1 : at + 2])
        longer = any(
            is_capital(t) and t.roles <= {Role.WORD, Role.TRAIT, Role.PANEL} for t in beside
        ) and is_capital(run[at])
        if cell.ways:
            return False
        return (
            longer
            or (
                run[at].has(Role.SLIP)
                and phrase.before(*_SETS_OFF)
                and self.place.heading is Heading.ACTIONS
            )
            or (
                any(t.has(Role.USE) and not is_small(t) for t in run[:at])
                and self.place.heading is not Heading.RESPONSE
            )
        )

    def _cell(self, cell: Cell, phrase: Phrase, last: Answered | None) -> None:
        near = last is not None and (self._in_this_line(last) or not last.ways)
        if (
            cell.points
            and last
            and near
            and last.ways
            and not (last.attacks or last.rest)
            and not cell.ways
        ):
            claim = last  # As in "Dodged: Riptide".
            claim.attacks, claim.rest, claim.verb_first = [*cell.attacks], cell.rest, True
            self._extend(claim, cell.tokens)
        elif cell.points and not (
            last and near and not last.ways and not cell.named and last.attacks
        ):
            claim = self._new_answer(cell, last if near else None)
        elif last and near:
            claim = last
            self._extend(claim, cell.tokens)
            self._verdict(claim, cell, phrase)
        else:
            claim = Answered(self.place, ways={*cell.ways}, weak=cell.weak)
            self._add(claim, cell.tokens)
        means = How.PARRIED in claim.ways or How.BLOCKED in claim.ways
        if means and (cell.ways or not claim.means):
            self._means(claim, cell)
        else:
            claim.damage += cell.damage
            claim.loose |= bool(cell.strays)
            claim.tight &= cell.tight and (cell.points or not cell.strays)

    def _new_answer(self, cell: Cell, last: Answered | None) -> Answered:
        before = self.current
        claim = Answered(
            self.place, [*cell.attacks], {*cell.ways}, cell.weak, cell.verb_first, rest=cell.rest
        )
        too = any(token.text.lower() in ("too", "also", "as well", "so") for token in cell.tokens)
        if (
            last
            and last.ways
            and not cell.ways
            and self._in_this_sentence(last)
            and (last.verb_first or too or cell.denied)
        ):
            claim.ways = {_opposite(way) for way in last.ways} if cell.denied else {*last.ways}
            claim.weak, claim.verb_first, claim.loose = True, True, last.loose
        elif cell.ways and not cell.verb_first:
            self._share(claim)
        self._add(claim, cell.tokens)
        if (
            isinstance(before, Used)
            and How.PARRIED in cell.ways
            and self._in_this_line(before)
            and not cell.strays
            and not before.description.targets
        ):
            if not (
                before.description.sums.amounts
                and cell.tokens[0].text.lower() != "to"
                and self.text[self.offset + cell.tokens[0].start - 6 :].startswith(
                    (" then", "then", "and", ", and")
                )
            ):
                claim.means, before.passed = before, Reason.REPEAT
        return claim

    def _share(self, claim: Answered) -> None:
        """In "Splash and Riptide hit", the verb is for the names before it too."""
        for earlier in reversed(self.claims[-8:]):
            if earlier is claim or isinstance(earlier, Label | Figure):
                continue
            if not (
                isinstance(earlier, Answered)
                and not earlier.ways
                and earlier.place.sentence == self.place.sentence
            ):
                return
            earlier.ways, earlier.weak = {*claim.ways}, True

    def _verdict(self, claim: Answered, cell: Cell, phrase: Phrase) -> None:
        if (
            cell.denied
            and not cell.ways
            and claim.ways
            and not phrase.has(Role.DEFENSE, Role.COOLDOWN, Role.PHASE)
        ):
            failed = phrase.after(Role.BUT) or any(
                token.text.lower().startswith(("fail", "too ")) for token in cell.tokens
            )
            claim.ways, claim.weak = (
                ({How.HIT}, True)
                if failed and How.HIT not in claim.ways
                else (claim.ways, claim.weak)
            )
        elif not cell.ways or (cell.weak and claim.ways and not claim.weak):
            return
        elif claim.weak or not claim.ways:
            claim.ways, claim.weak = {*cell.ways}, cell.weak
            self._share(claim)
        elif phrase.after(Role.BUT) and cell.ways == {How.HIT} and How.PARRIED not in claim.ways:
            claim.ways = {How.HIT}
        elif not (How.PARRIED in claim.ways or cell.ways == claim.ways):
            claim.ways |= cell.ways

    def _means(self, claim: Answered, cell: Cell) -> None:
        """What an attack was parried or blocked with: "with NAME", or "NAME parries"."""
        run = cell.tokens
        after = next((at + 1 for at, token in enumerate(run) if token.has(Role.WITH)), 0)
        verb = next(
            (
                at
                for at in range(len(run))
                if answers.verb_at(run, at) or run[at].has(Role.AWAITED, Role.VERSUS)
            ),
            len(run),
        )
        part = run[after:] if after else run[:verb]
        end = next(
            (
                at
                for at, token in enumerate(part)
                if token.has(Role.AWAITED, Role.VERSUS) or (at and token.has(Role.TO))
            ),
            len(part),
        )
        found = named(part[:end], amount_follows=True)
        name = (
            ()
            if all(
                t.has(Role.EVADE, Role.PARRY) or (is_small(t) and not is_capital(t))
                for t in found.name
            )
            else found.name
        )
        claim.means = claim.means or Used(self.place)
        claim.means.name = claim.means.name or self._said(name)
        self._describe_means(claim, [token for token in run if token not in name])
        claim.loose |= any(token not in name for token in cell.strays)
        if How.PARRIED in claim.ways:
            self.parry = claim

    def _describe_means(self, claim: Answered, run: Run) -> None:
        assert claim.means
        kept = [
            token
            for token in run
            if (is_amount(token) and not token.has(Role.SPELLED))
            or (
                token.has(Role.EFFECT, Role.BONUS, Role.COOLING, Role.MELEE, Role.TRAIT)
                and not token.has(Role.PARRY)
            )
        ]
        claim.means.description.add(
            kept,
            opener=run[0] if run and not is_amount(run[0]) and not run[0].has(Role.BONUS) else None,
        )
        cued = any(
            token.has(Role.COUNTER) or token.meaning == "Auto-Hit" or token.has(Role.LEFT)
            for token in run
        )
        at_me = any(
            token.has(Role.READER) and not token.has(Role.ARTICLE) and not token.text.endswith("'s")
            for token in run
        )
        if How.PARRIED in claim.ways and (cued or at_me):
            claim.countered = [
                *(claim.countered or ()),
                *(amount_of(t).points for t in kept if is_amount(t)),
            ]

    def _parry(self, phrase: Phrase, following: Phrase | None) -> bool:
        """The arithmetic of a parry or a block, and its counter, which may come lines later."""
        last = self.current if isinstance(self.current, Answered) and self.current.means else None
        goes_on = last is not None and (
            self._in_this_line(last)
            or self.place.heading is Heading.COUNTER
            or self.field is not None
        )
        claim = last if goes_on else self.parry
        if claim is None or claim.means is None:
            return False
        run, cell = phrase.tokens, next(answers.cells_of(phrase.tokens, self.awaited))
        found = named(
            [token for token in run if not token.has(Role.COUNTER, Role.PARRY, Role.AWAITED)],
            amount_follows=following is not None and following.has_amount,
        )
        name = (
            self._said(found.name)
            if any(
                token in cell.strays and not token.has(Role.EFFECT, Role.HEDGE, Role.NOT)
                for token in found.name
            )
            else ""
        )
        same = bool(name and claim.means.name) and (
            fold(name) in fold(claim.means.name) or fold(claim.means.name) in fold(name)
        )
        if cell.named and claim.attacks and {*cell.attacks} != {*claim.attacks}:
            return False
        if not goes_on:
            cued = (
                phrase.has(Role.COUNTER)
                or (phrase.has(Role.LEFT) and phrase.has_amount)
                or (cell.ways == {How.PARRIED} and not cell.named)
            )
            in_a_use = isinstance(self.current, Used) and self._in_this_line(self.current)
            titled = bool(name) and any(map(is_capital, found.name)) and bool(claim.means.name)
            if in_a_use or not ((same and How.PARRIED in claim.ways) or (cued and not titled)):
                return False
        elif (
            name and not same and self._starts_something_else(claim, phrase, found.name, following)
        ) or (
            not name
            and (
                (
                    phrase.has(Role.HEAL, Role.MOVE, Role.ENGAGE, Role.WAIT, Role.PREPARE)
                    and not phrase.has(Role.COUNTER, Role.SMALL)
                )
                or (cell.points and not cell.named and cell.ways and not cell.ways & claim.ways)
            )
        ):
            return False
        if (
            name
            and not claim.means.name
            and (is_capital(found.name[0]) or not claim.means.description.sums.amounts)
        ):
            claim.means.name, same = name, True
        claim.attacks = claim.attacks or [*cell.attacks]
        claim.means.unsure += (
            token
            for token in run
            if token.has(Role.HEDGE, Role.LATER) or token.text.lower().startswith("fail")
        )
        if (
            How.BLOCKED in claim.ways
            and cell.ways == {How.HIT}
            and cell.damage
            and not phrase.has(Role.GUARD, Role.IT)
        ):
            claim.ways.add(How.HIT)
        self._describe_means(claim, [token for token in run if not (same and token in found.name)])
        self._extend(claim, run)
        self.current = claim
        return True

    def _starts_something_else(
        self, claim: Answered, phrase: Phrase, name: Run, following: Phrase | None
    ) -> bool:
        assert claim.means
        if not claim.means.name:
            return False
        described = phrase.has_amount or (
            following is not None and following.has_amount and following.after(*_SETS_OFF)
        )
        acts = phrase.has(Role.CHARGE, Role.PREPARE, Role.MELEE, Role.PANEL, Role.LOWER, Role.BASIC)
        return acts or (
            not phrase.depth
            and (
                is_capital(name[0])
                or (described and not phrase.has(Role.COUNTER, Role.LEFT, Role.READER))
            )
        )

    # Actions other than attacks.

    def _move(self, phrase: Phrase, following: Phrase | None) -> bool:
        in_a_use = (
            isinstance(self.current, Used)
            and self._in_this_sentence(self.current)
            and not phrase.after(Role.AND)
        )
        if in_a_use and (
            phrase.depth
            or phrase.has(Role.PANEL)
            or not phrase.has(Role.MOVE, Role.ENGAGE, Role.LEAVE)
        ):
            return False
        command = totals.move_in(
            phrase,
            self.place.heading is Heading.MOVEMENT
            or self.verb
            or (isinstance(self.current, Moved) and not self.current.command),
        )
        if command is None:
            return False
        if (
            isinstance(self.current, Moved)
            and self._in_this_line(self.current)
            and (not command or not self.current.command)
        ):
            self.current.command = self.current.command or command
            self._extend(self.current, phrase.tokens)
        elif not command and following is not None and following.has_amount:
            return False
        else:
            self._add(Moved(self.place, command), phrase.tokens)
        return True

    def _wait(self, phrase: Phrase, _: Phrase | None) -> bool:
        goes_with = (
            Role.WAIT,
            Role.NONE,
            Role.PHASE,
            Role.READER,
            Role.USE,
            Role.SPELLED,
            Role.ORDINAL,
            Role.REST,
            Role.TURN,
            Role.NOT,
        )
        waits = phrase.has(Role.WAIT) or (
            phrase.has(Role.NONE) and self.place.slots and not isinstance(self.current, Used)
        )
        if phrase.has(Role.FORFEIT) and all(
            is_small(token) or token.has(Role.FORFEIT) for token in phrase.tokens
        ):
            self._add(Moved(self.place, "forfeit"), phrase.tokens)
            return True
        if not waits or not all(
            is_small(token) or token.has(*goes_with) for token in phrase.tokens
        ):
            return False
        if isinstance(self.current, Used) and self._in_this_line(self.current) and phrase.depth:
            return False
        slots = self.place.slots or (1, 1)
        self._add(
            Waited(
                self.place,
                next(
                    (t.number for t in phrase.tokens if t.has(Role.COST)), slots[1] - slots[0] + 1
                ),
            ),
            phrase.tokens,
        )
        return True

    def _cool(self, phrase: Phrase, _: Phrase | None) -> bool:
        last = self.current if self._in_this_line(self.current) else None
        if isinstance(last, Cooled) and all(
            is_small(t) or t.has(Role.NUMBER, Role.MINUS, Role.COOLDOWN, Role.FRACTION, Role.TURN)
            for t in phrase.tokens
        ):
            self._extend(last, phrase.tokens)
            return True
        name = self._said(
            totals.entry_in(
                evolve(
                    phrase,
                    tokens=tuple(
                        t
                        for t in phrase.tokens
                        if not t.has(Role.LOWER, Role.USE)
                        or (is_capital(t) and t is not phrase.tokens[0])
                    ),
                )
            )[0]
        )
        name = name.removesuffix("'s")
        if isinstance(last, Cooled) and not last.name and name:
            last.name = name
            self._extend(last, phrase.tokens)
            return True
        cools = any(
            t.text.lower().startswith("cool") and t.has(Role.LOWER) for t in phrase.tokens[:2]
        )
        if not (phrase.has(Role.LOWER) and (cools or phrase.has(Role.COOLDOWN))) or phrase.has(
            Role.LEVEL, Role.PERCENT
        ):
            return False
        if isinstance(last, Used) and not name and not last.description.sums.amounts:
            name, last.passed = last.name, Reason.REPEAT
        self._add(Cooled(self.place, name), phrase.tokens)
        return True

    def _charge(self, phrase: Phrase, following: Phrase | None) -> bool:
        run, last = phrase.tokens, self.current if self._in_this_line(self.current) else None
        at = next(
            (
                at
                for at, t in enumerate(run)
                if not (
                    is_small(t)
                    or (
                        t.has(Role.USE, Role.ORDINAL, Role.SPELLED, Role.NUMBER, Role.REST)
                        and not totals.is_a_charge(t)
                    )
                )
            ),
            len(run),
        )
        end = next(
            (
                n
                for n in range(at, len(run))
                if not (
                    totals.is_a_charge(run[n])
                    or (is_small(run[n]) and not is_capital(run[n]))
                    or run[n].has(Role.FRACTION, Role.MULTIPLE)
                )
            ),
            len(run),
        )
        said = [token for token in run[at:end] if totals.is_a_charge(token)]
        if not said or (
            not phrase.has(Role.CHARGE, Role.EFFECT)
            and said[0].text.lower()[:3] not in ("pre", "pri", "win", "rea", "hol")
        ):
            return False
        found = named(run[end:], amount_follows=following is not None and following.has_amount)
        if not found.name and (
            (isinstance(last, Used) and (phrase.depth or not phrase.after(Role.AND, Role.STOP)))
            or phrase.has(Role.READY)
            or (
                isinstance(self.current, Used)
                and not self.place.slots
                and phrase.has(Role.EFFECT)
                and following is None
            )
        ):
            return False
        if found.in_prose or (
            found.name and not is_capital(found.name[0]) and len(strays(run[end:])) > 3
        ):
            return False
        claim = Charged(
            self.place,
            self._said(found.name),
            name_tokens=[*found.name],
            loose=bool(
                strays([t for t in found.rest if not t.has(Role.FRACTION, Role.LATER, Role.TURN)])
            ),
        )
        claim.description.add(found.rest)
        self._add(claim, run)
        return True

    def _release(self, phrase: Phrase, following: Phrase | None) -> bool:
        """As in "charges Nova, and fires it"."""
        charged = next((each for each in self.claims[:-4:-1] if isinstance(each, Used)), None)
        if (
            not isinstance(charged, Charged)
            or not charged.name
            or strays(phrase.tokens)
            or phrase.has(Role.READY)
        ):
            return False
        verbs = [
            t
            for t in phrase.tokens
            if t.has(Role.USE)
            and t.text.lower()[:4]
            in ("fire", "rele", "unle", "uses", "use", "used", "laun", "lets", "shoo", "cast")
        ]
        first = phrase.words[:1]
        if (
            not verbs
            or first != verbs[:1]
            or phrase.depth
            or (
                verbs[0].has(Role.TRAIT)
                and not phrase.after(Role.AND, Role.PLUS)
                and not phrase.has(Role.IT)
            )
            or (self.place.hedged and following is None and phrase.has(*HEDGES))
        ):
            return False
        if any(
            is_capital(t)
            and not is_amount(t)
            and not t.has(Role.READER, Role.EFFECT, Role.TRAIT, Role.RANGE)
            for t in phrase.tokens[1:]
        ):
            return False
        claim = Used(
            self.place,
            charged.name,
            charged.description if not phrase.has_amount else Used(self.place).description,
            has_verb=True,
        )
        claim.description.add([t for t in phrase.tokens if t is not verbs[0]])
        self._add(claim, phrase.tokens)
        return True

    # Attacks and supports.

    def _description(self, phrase: Phrase, following: Phrase | None) -> bool:
        claim = self.current
        if not isinstance(claim, Used) or self._starts_another(claim, phrase, following):
            return False
        run, unknown = phrase.tokens, strays(phrase.tokens)
        if (
            isinstance(claim, Charged)
            and not claim.name
            and not self.field
            and (found := named(run, amount_follows=True)).name
            and not phrase.has(Role.FRACTION, Role.LATER)
        ):
            claim.name, claim.name_tokens = self._said(found.name), [*found.name]
            run, unknown = tuple(found.rest), strays(found.rest)
        if isinstance(claim, Charged):
            unknown = [
                token
                for token in unknown
                if not token.has(Role.FRACTION, Role.LATER, Role.TURN, Role.NOT, Role.PREPARE)
            ]
        if unknown and self._is_a_gloss(claim, phrase):
            run = ()
        elif unknown and not self._makes_do(claim, phrase, unknown):
            return False
        elif unknown:
            run = tuple(token for token in run if token not in unknown)
        if not unknown and self._is_a_gloss(claim, phrase) and phrase.has(Role.TURN, Role.EACH):
            run = ()
        claim.set_off |= not claim.description.sums.amounts and phrase.has_amount
        cue = Role.EFFECT if phrase.after(Role.PLUS, Role.AND) else None
        claim.description.add(run, self.field or cue, phrase.opener)
        self._extend(claim, phrase.tokens)
        return True

    def _starts_another(self, claim: Used, phrase: Phrase, following: Phrase | None) -> bool:
        if self.field:
            return False
        run, amounts = phrase.tokens, claim.description.sums.amounts
        helps = (bool(phrase.words) and phrase.words[0].has(Role.HEAL, Role.GUARD)) or (
            phrase.has(Role.USE) and phrase.has(Role.GUARD)
        )
        if not self._in_this_line(claim):
            titled = (
                is_capital(run[0])
                and following is not None
                and following.has_amount
                and not phrase.has_amount
            )
            bare = (
                phrase.has_amount
                and not phrase.has(Role.DAMAGE, Role.PERCENT)
                and self.place.ends_in_a_stop
            )
            return bool(
                strays(run)
                or (amounts and (helps or titled or phrase.has(Role.PANEL_WORD)))
                or bare
                or (phrase.has(Role.POSTER) and not phrase.has(Role.DAMAGE, Role.EFFECT))
                or (self.place.heading is not claim.place.heading and claim.place.slots is None)
            )
        if phrase.depth and not (
            phrase.after(Role.SQUARE)
            and amounts
            and following is not None
            and following.has_amount
            and strays(run)
        ):
            return False
        if (
            not self._in_this_sentence(claim)
            and phrase.has_amount
            and len(run) == 1
            and run[0].has(Role.LEVEL)
            and not claim.place.listed
        ):
            return True
        described = (
            following is not None
            and following.has_amount
            and not phrase.has_amount
            and is_amount((following.words or following.tokens)[0])
            and not following.after(Role.STOP)
        )
        complete = bool(amounts or claim.description.helps) or (
            isinstance(claim, Charged) and bool(claim.name)
        )
        if not strays(run):
            titled = (
                is_capital(run[0])
                and described
                and following is not None
                and following.after(*_SETS_OFF)
                and (len(run) > 1 or not run[0].has(Role.EFFECT, Role.DAMAGE, Role.READER))
            )
            return (
                complete
                and (
                    (
                        titled
                        and not all(
                            is_small(t) or (t.has(Role.READER, Role.EFFECT) and len(run) == 1)
                            for t in run
                        )
                    )
                    or (
                        helps
                        and bool(amounts)
                        and phrase.after(Role.AND, Role.STOP)
                        and phrase.has(Role.USE)
                    )
                )
            ) or (
                isinstance(claim, Charged)
                and not claim.name
                and phrase.has(Role.USE)
                and phrase.after(Role.AND, Role.PLUS)
            )
        found = named(run, amount_follows=described)
        own = [token for token in found.name if token in strays(run)]
        if not own or all(token.has(*HEDGES) and not is_capital(token) for token in own):
            return False
        if isinstance(claim, Charged) and not claim.name:
            return found.has_verb
        titled = is_capital(found.name[0])
        if (found.has_verb and (titled or phrase.has_amount or described)) or found.name[0].has(
            Role.BASIC
        ):
            return True
        if not self._in_this_sentence(claim):
            return titled or phrase.has_amount or described
        if complete:
            return (
                phrase.has_amount
                or described
                or (
                    titled
                    and (
                        phrase.after(Role.AND)
                        or (
                            claim.set_off
                            and self.text[claim.spans[-1].end :].startswith((")", "]"))
                        )
                    )
                )
            )
        return (
            (titled and not phrase.after(Role.COLON, Role.DASH) and not phrase.has_amount)
            or not claim.name
            or (
                not is_capital(claim.name_tokens[0])
                and not claim.has_verb
                and not claim.place.listed
            )
            if claim.name_tokens
            else True
        )

    def _is_a_gloss(self, claim: Used, phrase: Phrase) -> bool:
        """What follows an effect in brackets only says what the effect does."""
        before = claim.tokens[-1] if claim.tokens else None
        if not (
            before
            and before.has(Role.EFFECT)
            and not before.has(Role.COOLDOWN, Role.CHARGE)
            and phrase.after(Role.OPEN)
            and not phrase.after(Role.SQUARE)
        ):
            return False
        others = (
            t
            for t in phrase.tokens
            if t.has(Role.EFFECT)
            and t.meaning not in (before.meaning, "True Damage")
            and is_capital(t)
        )
        return (
            bool(claim.description.sums.amounts)
            and not any(others)
            and (phrase.has(Role.TURN) or not phrase.has_amount)
            and not phrase.has(Role.HEDGE)
        )

    def _makes_do(self, claim: Used, phrase: Phrase, unknown: Run) -> bool:
        """Whether a phrase with unknown words still belongs to the attack. Some raise a doubt."""
        said, run = self._said(phrase.tokens), phrase.tokens
        if any(token.has(*HEDGES) and not is_capital(token) for token in unknown) or unknown[0].has(
            Role.NOT, Role.HEDGE
        ):
            if not (self._in_this_sentence(claim) or self.field) and not totals.signals(run):
                return False
            only_talk = not totals.signals(run) and phrase.has(
                Role.EVADE, Role.PARRY, Role.BLOCK, Role.PHASE, Role.READER, Role.WARP
            )
            claim.unsure += () if only_talk else unknown
            return True
        own_effect = (
            len(run) <= 4
            and all(t.text[0].isalpha() and not is_amount(t) for t in run)
            and not phrase.before(Role.STOP)
        ) or (self.field is Role.EFFECT and len(run) <= 3)
        if (
            own_effect
            and all(map(is_capital, unknown))
            and not phrase.has(Role.EFFECT, Role.READER, Role.CARD)
            and not phrase.has_amount
        ):
            if (
                not claim.description.sums.amounts
                and phrase.after(Role.COLON, Role.DASH)
                and not self.field
                and not phrase.depth
            ):
                claim.name, claim.name_tokens = (
                    said,
                    [*run],
                )  # The first was its weapon or its kind.
            elif self.field is Role.TRAIT:
                claim.description.traits.append(said)
            elif self.field in (None, Role.EFFECT):
                claim.description.effects.append(
                    self._said([t for t in run if not (is_small(t) and not is_capital(t))])
                )
            return True
        if not totals.signals(run):
            return bool(phrase.depth or self.field) or (
                self._in_this_sentence(claim)
                and phrase.has(
                    Role.GUARD, Role.HEAL, Role.SELF, Role.MARK, Role.COOLING, Role.CHARGE
                )
            )
        if not self._in_this_line(claim):
            return False
        figures = [
            token for token in unknown if token.numbers or token.has(Role.DECIMAL, Role.MINUS)
        ]
        figures += (
            t
            for t in run
            if t.has(Role.NUMBER)
            and not t.has(Role.PERCENT, Role.SPELLED)
            and not phrase.has(Role.DAMAGE)
        )
        vague = [
            t
            for t in run
            if t.has(Role.EFFECT, Role.LEVEL)
            and t.text.isalpha()
            and not is_capital(t)
            and not phrase.has(Role.DAMAGE if t.has(Role.LEVEL) else Role.INFLICT)
        ]
        claim.unsure += (*figures, *vague)
        claim.loose = True
        return True

    def _state(self, phrase: Phrase, _: Phrase | None) -> bool:
        figure = totals.state_in(
            phrase, self.place, self.current if self._in_this_line(self.current) else None
        )
        if isinstance(figure, Figure) and figure is self.current:
            self._extend(figure, phrase.tokens)
        elif figure:
            self._add(figure, phrase.tokens)
        return figure is not None

    def _use(self, phrase: Phrase, following: Phrase | None) -> bool:
        run = phrase.tokens
        described = (
            following is not None
            and following.sentence == phrase.sentence
            and (following.has_amount or following.has(Role.HEAL, Role.GUARD))
        )
        first = next((t for t in run if not (is_small(t) or t.has(Role.USE))), run[0])
        after = run[run.index(first) + 1 :][:1]
        found = named(run, amount_follows=described)
        name, rest = self._said(found.name), found.rest
        if (
            first.has(Role.HEAL, Role.GUARD)
            and first.meaning + str(first.has(Role.HEAL)) != "False"
            and not strays(run)
            and not (
                after
                and is_capital(after[0])
                and not is_amount(after[0])
                and not after[0].has(Role.HP, Role.CARD)
            )
        ):
            name, rest = first.meaning or "Heal", run
        if not name and not phrase.has_amount and not phrase.has(Role.BONUS):
            return False
        claim = Used(
            self.place,
            name,
            name_tokens=[*found.name],
            has_verb=found.has_verb or self.verb,
            loose=found.in_prose,
        )
        claim.unsure += (
            t
            for t in found.lead
            if t.has(*HEDGES)
            or (
                t.has(Role.READER)
                and (
                    t.has(Role.ARTICLE)
                    or t.text.endswith("'s")
                    or not found.has_verb
                    or t is found.lead[0]
                )
            )
        )
        claim.description.add(
            [
                token
                for token in found.lead
                if token.has(Role.CARD, Role.GRADE, Role.FREE, Role.CHARGE)
            ]
        )
        self._add(
            claim,
            run[: len(run) - len(rest)]
            if rest and rest[-1] is run[-1] and len(rest) < len(run)
            else run[:1],
        )
        if rest:
            tail = evolve(phrase, tokens=tuple(rest), opener=None)
            if unknown := strays(rest):
                claim.loose = True
                claim.unsure += (
                    t
                    for t in unknown
                    if t.has(*HEDGES) or t.numbers or t.has(Role.DECIMAL, Role.MINUS)
                )
                claim.unsure += (
                    t
                    for t in rest
                    if t.has(Role.EFFECT)
                    and t.text.isalpha()
                    and not is_capital(t)
                    and not tail.has(Role.INFLICT, Role.WITH)
                )
            claim.description.add([token for token in rest if token not in unknown])
            claim.spans[-1], claim.tokens = (
                evolve(claim.spans[-1], end=self.offset + run[-1].end),
                [*run],
            )
        return True

    def _unread(self, phrase: Phrase) -> None:
        last = self.claims[-1] if self.claims else None
        if type(last) is Unread and last.counts and self._in_this_sentence(last):
            self._extend(last, phrase.tokens)
        else:
            self._add(Unread(self.place), phrase.tokens, keep=self._in_this_line(self.current))


def _opposite(way: How) -> How:
    return How.MISSED if way is How.HIT else How.HIT
