"""Which claims count, once the whole post is known."""

from collections.abc import Sequence

from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Claim,
    Used,
    counting,
)
from sfrp_tui.rules.sfrp.forum.hand.clauses import names, parries
from sfrp_tui.rules.sfrp.forum.hand.setting import Setting
from sfrp_tui.rules.sfrp.forum.hand.weighing import (
    actions,
    asides,
    attacks,
    boosts,
    leftovers,
    repeats,
    story,
)


def weighed(claims: Sequence[Claim], setting: Setting) -> list[Claim]:
    asides.weigh(claims)
    described = {names.key(each.name) for each in counting(claims, Used) if each.firm}
    claims = [story.told_apart(each, described, setting) for each in claims]
    story.pass_title(claims)
    repeats.join(claims)
    story.pass_beside_a_summary(claims)
    claims = [
        attacks.settled(each, setting) if isinstance(each, Used) and each.counts else each
        for each in claims
    ]
    for answer in counting(claims, Answered):
        parries.settle(answer, setting)
    story.doubt_advice(claims)
    repeats.pass_total(claims)
    story.ask_about_unlisted(claims)
    story.pass_waits(claims)
    asides.weigh_references(claims)
    boosts.mark_phase(claims, setting)
    boosts.check(claims)
    actions.check(claims, setting)
    leftovers.account_for(claims, setting)
    return claims
