"""What the review says of each clause that a person wrote, and the other ways to read it."""

from collections.abc import Iterator, Mapping, Sequence

from attrs import evolve

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted
from sfrp_tui.core.view.pasted import DOES_NOT_COUNT, HEADING, Clause, Mark, Option, Span
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Charged,
    Claim,
    Cooled,
    Figure,
    How,
    Label,
    Moved,
    Reason,
    Used,
    Waited,
)
from sfrp_tui.rules.sfrp.forum.hand.setting import Awaited
from sfrp_tui.rules.sfrp.forum.hand.weighing.attacks import is_attack
from sfrp_tui.rules.sfrp.forum.hand.weighing.checksum import SAID, Fate
from sfrp_tui.rules.sfrp.model.strike import PHASES
from sfrp_tui.rules.sfrp.notation.grammar.description import spelled

PASSED = {
    Reason.STORY: ("story", "story"),
    Reason.PAGE: ("page", "part of the page"),
    Reason.STRUCK: ("struck out", "struck out"),
    Reason.QUOTE: ("quote", "quoted from an earlier post"),
    Reason.OTHER: ("not theirs", "someone else's message"),
    Reason.ASIDE: ("aside", "out of character"),
    Reason.PLAN: ("plan", "a plan for a later turn"),
    Reason.SIGNATURE: ("signature", "a signature"),
    Reason.REFERENCE: ("listed", "listed, but not used"),
    Reason.REPEAT: ("repeat", "said elsewhere in the post"),
    Reason.READER: ("yours", "your own numbers"),
    Reason.OVERTAKEN: ("old total", "another figure gives this total"),
    Reason.NOTHING: ("remark", "changes nothing"),
    Reason.PLAYER: ("left out", "you said that it does not count"),
}
FARED = {**SAID, How.MISSED: "misses"}
WAYS = tuple(SAID)
_OPENERS = {")": "(", "]": "["}
_MOST_OPTIONS = 8  # With "does not count", each has a digit key.


def passed_over(number: int, spans: tuple[Span, ...], text: str, reason: Reason) -> Clause:
    options = (Option("It counts after all", text),) if text else ()
    return Clause(number, spans, text, Mark.PASSED_OVER, *PASSED[reason], options=options)


@frozen
class Glosser:
    lines: Sequence[str]
    awaited: Sequence[Awaited]
    fates: Mapping[int, Fate]

    def clause(self, claims: Sequence[Claim]) -> Clause:
        """There are several claims where the player has given the clause's text."""
        number = claims[0].number
        spans = tuple(map(self._closed, claims[0].spans))
        text = " ".join(self.lines[each.line][each.start : each.end] for each in spans)
        live = [each for each in claims if each.counts]
        if not live:
            return passed_over(number, spans, text, claims[0].passed or Reason.NOTHING)
        live = [each for each in live if not isinstance(each, Label) or each.turn]
        if not live:
            return Clause(number, spans, text, Mark.PASSED_OVER, HEADING, HEADING)
        glosses = [self._gloss(each) for each in live]
        attacks = [at for each in live if isinstance(each, Answered) for at in each.attacks]
        whys = [each.why for each in live] + [self.fates[at].why for at in self._settled(attacks)]
        others = self._other_fates(attacks) if all(type(e) is Answered for e in live) else ()
        return Clause(
            number,
            spans,
            text,
            Mark.READ,
            glosses[0][0],
            "; ".join(meaning for _, meaning in glosses),
            " ".join(dict.fromkeys(filter(str.strip, whys))),
            any(each.remembered for each in live),
            (*[*others][:_MOST_OPTIONS], *([DOES_NOT_COUNT] if spans or live[0].sure else [])),
        )

    def _closed(self, span: Span) -> Span:
        """With the brackets that it opens closed again, where they close right after it."""
        line, end = self.lines[span.line], span.end
        while opener := _OPENERS.get(line[end : end + 1]):
            if line.count(opener, span.start, end) <= line.count(line[end], span.start, end):
                break
            end += 1
        return evolve(span, end=end)

    def _settled(self, attacks: Sequence[int]) -> list[int]:
        return [at for at in attacks if at in self.fates]

    def _gloss(self, claim: Claim) -> tuple[str, str]:
        match claim:
            case Charged():
                return "charge", f"charges {claim.name or 'an attack'}"
            case Used(entry=None):
                return "attack", claim.name
            case Used(entry=entry) if entry:
                if is_attack(claim):
                    return "attack", spelled(entry).rstrip(": ")
                return "support", spelled(evolve(entry, marks=entry.marks - {PHASES})).rstrip(": ")
            case Answered():
                return "answer", "; ".join(map(self._fate, self._settled(claim.attacks)))
            case Moved():
                return "move", claim.command or "moves"
            case Waited():
                return "wait", counted(claim.actions, "Action passes", "Actions pass")
            case Cooled():
                return "cooling", f"cools {claim.name or 'an attack'}"
            case Figure():
                return _figure(claim)
            case Label():
                return "title", f"turn {claim.turn}"
        return "unread", "not understood"

    def _fate(self, at: int) -> str:
        fate = self.fates[at]
        taken = "" if fate.damage is None else f" ({fate.damage}% taken)"
        counter = fate.claim.counter if fate.claim else None
        back = f", and {spelled(counter)} comes back" if counter else ""
        return f"your {self.awaited[at].label} {FARED[fate.how]}{taken}{back}"

    def _other_fates(self, attacks: Sequence[int]) -> Iterator[Option]:
        """Each changes what became of one attack, and keeps the rest."""
        now = {at: self.fates[at].how for at in self._settled(attacks)}
        for way in WAYS:
            for at in (at for at, how in now.items() if how is not way):
                told = (f"{self._name(e)} {FARED[how]}" for e, how in (now | {at: way}).items())
                yield Option(f"{self.awaited[at].label} {FARED[way]}", "\n".join(told))

    def _name(self, at: int) -> str:
        names = [each.name for each in self.awaited]
        return names[at] if names.count(names[at]) == 1 else f"attack {at + 1}"


def _figure(claim: Figure) -> tuple[str, str]:
    match claim.what:
        case "hp":
            return "HP", f"HP {claim.value}/{claim.most}" if claim.most else f"HP {claim.value}"
        case "melee":
            return "melee", "in melee" if claim.value else "not in melee"
        case "panel":
            return "panel", f"on {claim.name}"
        case "recoil":
            return "recoil", f"costs its user {claim.value}% HP"
        case "status" | "cooldown" | "charge" if not claim.name:
            return claim.what, f"has no {claim.what}"
        case "status":
            return "status", f"has {claim.name}"
        case "cooldown":
            return "cooldown", f"{claim.name} is {'cooling' if claim.value else 'ready'}"
        case "charge":
            return "charge", f"{claim.name} holds {counted(claim.value, 'charge')}"
    return "total", f"{claim.what.title()} {claim.value}"
