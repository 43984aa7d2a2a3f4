"""Nothing that might count is dropped: what no claim has used is explained, or asked about."""

from collections.abc import Sequence

from sfrp_tui.core.text import fold
from sfrp_tui.core.view.pasted import DOES_NOT_COUNT, Option
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Claim,
    Figure,
    Heading,
    How,
    Label,
    Reason,
    Unread,
    Used,
    counting,
)
from sfrp_tui.rules.sfrp.forum.hand.setting import USUAL_HP, Setting
from sfrp_tui.rules.sfrp.forum.hand.weighing.attacks import NO_ATTACK, is_attack
from sfrp_tui.rules.sfrp.notation.grammar.amounts import amount_of, is_amount
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Token

_NOT_THIS_TURN = {Heading.REFERENCE: Reason.REFERENCE, Heading.READER: Reason.READER}


def account_for(claims: Sequence[Claim], setting: Setting) -> None:
    known = _Known(claims, setting)
    doers = (each for each in claims if not isinstance(each, Label | Unread))
    explained_items = {each.place.item for each in doers}
    for answer in counting(claims, Answered):
        if odd := [token for token in answer.unused if not known.fits_an_answer(answer, token)]:
            answer.ask(f'"{odd[0].text}" is not understood here.', DOES_NOT_COUNT)
    for claim in counting(claims, Unread):
        odd = [token for token in claim.unused if not known.repeats(claim, token)]
        if reason := _NOT_THIS_TURN.get(claim.place.heading):
            claim.pass_over(reason)
        elif odd and (claim.place.in_summary or claim.place.line >= known.summary):
            claim.ask(
                f'"{odd[0].text}" may count, but this is not understood.', DOES_NOT_COUNT, NO_ATTACK
            )
        elif claim.place.slots and claim.place.item not in explained_items:
            claim.ask(
                "This is numbered as an Action, but is not understood.", NO_ATTACK, DOES_NOT_COUNT
            )
        if claim.counts and not claim.doubt:
            claim.pass_over(Reason.STORY if claim.place.prose else Reason.NOTHING)
    if not any(How.PARRIED in each.ways and each.attacks for each in counting(claims, Answered)):
        _lost_parry(claims)
    for figure in counting(claims, Figure):
        listed = figure.place.heading is Heading.TOTALS
        if figure.what == "status" and not (listed or figure.name in setting.statuses):
            _whose_status(figure, known, setting.poster)


class _Known:
    """The figures and effects that the rest of the post has given."""

    def __init__(self, claims: Sequence[Claim], setting: Setting) -> None:
        self.setting = setting
        self.attacks = [each for each in counting(claims, Used) if is_attack(each)]
        counters = (each.counter for each in counting(claims, Answered))
        entries = [e for e in (*counters, *(each.entry for each in counting(claims, Used))) if e]
        self.effects = {text.partition(" (")[0] for entry in entries for text in entry.effects}
        self.mine = {text.partition(" (")[0] for each in setting.awaited for text in each.effects}
        self.dealt = sum(entry.figure or entry.damage.points for entry in entries if entry.damage)
        answers = (each for each in counting(claims, Answered) if each.firm)
        missed = {at for each in answers if How.HIT not in each.ways for at in each.attacks}
        landed = [each for at, each in enumerate(setting.awaited) if at not in missed]
        self.taken = {0, sum(each.raw for each in landed), sum(each.damage for each in landed)}
        self.taken |= {points for each in setting.awaited for points in (each.raw, each.damage)}
        listed = (each.place for each in counting(claims, Used) if each.place.in_summary)
        self.summary = next((place.line for place in listed), 0)  # Where its first attack stands.

    def fits_an_answer(self, claim: Answered, token: Token) -> bool:
        if is_amount(token):
            its_damage = len(claim.attacks) == 1 and claim.ways == {How.HIT} and not claim.loose
            own = {self.setting.awaited[at].raw for at in claim.attacks}
            own |= {0, *(self.setting.awaited[at].damage for at in claim.attacks)}
            summed = How.HIT in claim.ways or len(claim.attacks) != 1 or claim.loose
            fits = self.taken if summed and not (token.has(Role.LEVEL) and claim.attacks) else own
            points = amount_of(token).points
            supposed = claim.has(Role.MODAL) and points == self.setting.at_stake
            warps = claim.has(Role.WARP, Role.LEFT) and token.text in ("1", "2")  # "Warp [1 -> 0]"
            return (its_damage and not claim.damage[1:]) or points in fits or supposed or warps
        if token.has(Role.EFFECT):  # "Riptide lacks Homing"
            mine = token.meaning.partition(" (")[0] in self.mine | self.setting.statuses
            return mine or claim.has(Role.NOT, Role.NEITHER) or token.has(Role.COOLDOWN)
        return token.has(Role.FRACTION, Role.MULTIPLE, Role.HITS, Role.COUNT, Role.BONUS)

    def repeats(self, claim: Claim, token: Token) -> bool:
        """As a total does, or a remark on an effect."""
        if token.has(Role.EFFECT):
            broken = (
                claim.has(Role.GUARD, Role.IT)
                and token.meaning in ("Break", "Destroy")
                and token.text.endswith(("ed", "en"))
            )
            denied = broken or claim.has(Role.NOT, Role.NEITHER)
            return denied or token.meaning.partition(" (")[0] in self.effects | self.mine
        if token.has(Role.BONUS):  # "(+10% Barrier)"
            return claim.has(Role.GUARD, Role.SUCCESSIVE)
        if not is_amount(token):
            return token.has(Role.FRACTION, Role.COUNT) and not token.has(Role.PERCENT)
        points = amount_of(token).points
        total = points == self.dealt and (bool(self.attacks[1:]) or claim.has(Role.TOTAL))
        lost = claim.has(Role.TAKE, Role.LOSE, Role.MINUS) and not claim.has(Role.READER)
        idiom = points == USUAL_HP and claim.place.prose  # "100% sure"
        return total or idiom or not points or (lost and points in self.taken)


def _lost_parry(claims: Sequence[Claim]) -> None:
    """A parry that meets no attack may hide a counter."""
    for claim in claims:
        told = any(fold(token.text) in ("parried", "parries") for token in claim.tokens)
        own = claim.passed in (None, Reason.STORY, Reason.NOTHING)
        if told and own and not claim.has(Role.NOT, Role.NONE, Role.HEDGE, Role.ATTACK):
            claim.passed = None
            claim.ask("This tells of a parry, but not which attack it meets.", DOES_NOT_COUNT)


def _whose_status(figure: Figure, known: _Known, poster: str) -> None:
    if figure.name in known.effects and not figure.sure:
        figure.pass_over(Reason.REPEAT)
    elif known.attacks:
        cause = f"{figure.name} may be on {poster}, or an effect of {known.attacks[-1].name}."
        figure.ask(cause, Option(f"It is on {poster}", f"Status: {figure.name}"), DOES_NOT_COUNT)
