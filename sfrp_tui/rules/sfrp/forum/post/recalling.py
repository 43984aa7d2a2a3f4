"""The player's answers about an opponent's words: which of them last, and where they apply again.

An answer lasts if the question was about the words themselves, or about a line under the totals,
as a signature is. What became of an attack, a total, and whatever is in doubt only because of the
rest of its post, are matters of one turn.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import takewhile

from attrs import define, evolve

from sfrp_tui.core import limits
from sfrp_tui.core.text import fold, listed
from sfrp_tui.core.view.dossier import Dossier, Kind, Memo, words_of
from sfrp_tui.core.view.pasted import Clause, Mark, Option
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Charged,
    Claim,
    Figure,
    How,
    Unread,
    Used,
)
from sfrp_tui.rules.sfrp.forum.hand.reading import ReadPost, read_post
from sfrp_tui.rules.sfrp.forum.hand.setting import Setting
from sfrp_tui.rules.sfrp.forum.post.memos import known_attacks, memos_of
from sfrp_tui.rules.sfrp.model.damage import LEVELS, Damage
from sfrp_tui.rules.sfrp.notation.grammar.amounts import amount_of, is_amount
from sfrp_tui.rules.sfrp.notation.grammar.description import spelled
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role

_WORD = re.compile(r"\b([^\W\d_]{3,})\b\.?")


@define(slots=False)
class Recall:
    dossier: Dossier
    setting: Setting
    unanswered: ReadPost  # The post as it reads before anything is said of it.

    def answers(self) -> dict[int, str]:
        """What to read, by clause, for each question that has been answered before."""
        known = {memo.key[1]: memo.means for memo in self.dossier.of(Kind.ANSWER)}

        def in_full(word: re.Match[str]) -> str:
            level = known.get(word[1].lower(), "").title()
            return level if level in _levels_for(word[1]) else word[0]

        answers = {}
        for claim in self._asked if known else ():
            text = self._text(claim)
            said = known.get(words_of(text))
            if said is not None and self._lasts(claim, said, self.setting):
                answers[claim.number] = said
            elif (full := _WORD.sub(in_full, text)) != text and not _is_unclear(full, self.setting):
                answers[claim.number] = full
        return answers

    def memos(self, answers: Mapping[int, str], attacks: Iterable[Memo]) -> Iterator[Memo]:
        """Those of the answers that last, and that the post's `attacks` do not make needless."""
        known = {**self.setting.known, **known_attacks(Dossier("", (*attacks,)))}
        later = evolve(self.setting, known=known)
        for claim in (each for each in self._asked if each.number in answers):
            text, said = self._text(claim), answers[claim.number]
            if shorthand := _shorthand(text, said):
                yield shorthand
            elif self._lasts(claim, said, later):
                yield Memo(Kind.ANSWER, text, said)

    @cached_property
    def _asked(self) -> list[Claim]:
        claims = (each for each in self.unanswered.claims if each.counts and each.spans)
        asked = (each for each in claims if each.doubt and type(each) in (Unread, Used))
        return [*asked][: limits.LIST_LENGTH]

    def _text(self, claim: Claim) -> str:
        return " ".join(self.unanswered.lines[e.line][e.start : e.end] for e in claim.spans)

    def _lasts(self, claim: Claim, said: str, setting: Setting) -> bool:
        text = self._text(claim)
        if max(len(text), len(said)) > limits.TEXT_LENGTH:
            return False
        if any(isinstance(each, Answered | Figure | Charged) for each in _alone(said, setting)):
            return False
        signs_off = not said and claim.number > self._last_of_summary
        return isinstance(claim, Unread) or signs_off or _is_unclear(text, setting)

    @cached_property
    def _last_of_summary(self) -> int:
        """The clause of their HP, if no attack that is beyond doubt comes after it."""
        claims = self.unanswered.claims
        sure = [e for e in claims if e.counts and not e.doubt and isinstance(e, Figure | Used)]
        last = next((e for e in sure[::-1] if isinstance(e, Used) or e.what == "hp"), None)
        return last.number if isinstance(last, Figure) else len(claims)


def marked(clause: Clause) -> Clause:
    """A clause that is read by an earlier answer."""
    if clause.mark is Mark.PASSED_OVER:
        return evolve(clause, remembered=True, meaning="you said before that it does not count")
    return evolve(clause, remembered=True)


def unboosted(claim: Used, setting: Setting) -> Damage | None:
    """Whatever a post adds to an attack's damage is taken to be a boost of that turn."""
    sums = claim.description.sums
    if not sums.amounts:
        known = setting.known.get(fold(claim.name))
        return known.damage if known and claim.remembered else None
    before = [*takewhile(lambda token: not token.has(Role.BONUS), sums.tokens)]
    amounts, total = [*filter(is_amount, before)], claim.entry and claim.entry.damage
    if len(before) == len(sums.tokens) or not (amounts and total and total.points):
        return None
    base = amount_of(amounts[-1])
    per_hit = (sums.each or sums.times) and 0 < base.points * sums.count <= total.points
    return Damage.of(base.points * sums.count) if per_hit else base


def parried_with(parry: Answered, setting: Setting) -> Iterator[Memo]:
    """Of a parry's figures, the attack's own is mine plus the counter, or less what got through."""
    if not (parry.means and How.PARRIED in parry.ways and len(parry.attacks) == 1):
        return
    means, counter = parry.means, parry.counter or Entry()
    over = counter.damage.points if counter.damage else -(parry.through or 0)
    power = setting.awaited[parry.attacks[0]].raw + over
    if damage := next((e for e in map(amount_of, means.amounts) if e.points == power), None):
        known = setting.known.get(fold(means.name), Entry(means.name))
        effects = (*(each for each in means.description.effects if each not in counter.effects),)
        yield from memos_of(evolve(known, damage=damage, effects=known.effects or effects))


def doubt_lost_effects(read: ReadPost) -> None:
    """In an edited post, the effects that are remembered may be the very ones that it took out."""
    for claim in read.claims:
        if not (isinstance(claim, Used) and claim.remembered and claim.description.sums.amounts):
            continue
        if (entry := claim.entry) and not (claim.sure or claim.doubt):
            effects = listed(f"[{each}]" for each in entry.effects)
            claim.ask(
                f"{entry.name} had {effects} before, which this text leaves out.",
                Option("It has no effect now", spelled(evolve(entry, effects=()))),
                Option(f"It still has {effects}", spelled(entry)),
            )


def _alone(text: str, setting: Setting) -> list[Claim]:
    """What the words say as a line of a summary, with nothing else in the post."""
    read = read_post(f"Summary\n- {text}", evolve(setting, first_turn=False, hp=None))
    return [each for each in read.claims if each.spans and each.counts] if text else []


def _is_unclear(text: str, setting: Setting) -> bool:
    return any(each.doubt for each in _alone(text, setting))


def _levels_for(word: str) -> list[str]:
    """The damage levels that a word such as "mod" may be short for, if there are several."""
    levels = [level for level in LEVELS if level.lower().startswith(word.lower())]
    return levels if levels[1:] else []


def _shorthand(text: str, said: str) -> Memo | None:
    """Whoever writes "mod" for one level means that one in every attack."""
    for word in _WORD.findall(text):
        meant = [level for level in _levels_for(word) if level.lower() in words_of(said).split()]
        if len(meant) == 1:
            return Memo(Kind.ANSWER, word.lower(), meant[0])
    return None
