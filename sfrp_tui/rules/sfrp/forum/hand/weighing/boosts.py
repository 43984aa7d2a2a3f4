"""What other clauses add to an attack: a charge, a cooldown or a boost."""

from collections.abc import Sequence

from attrs import evolve

from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Charged,
    Claim,
    Cooled,
    Figure,
    Used,
    counting,
)
from sfrp_tui.rules.sfrp.forum.hand.clauses import names
from sfrp_tui.rules.sfrp.forum.hand.setting import Setting
from sfrp_tui.rules.sfrp.forum.hand.weighing import attacks
from sfrp_tui.rules.sfrp.forum.hand.weighing.attacks import as_read, is_attack
from sfrp_tui.rules.sfrp.model.strike import CHARGED, PHASES
from sfrp_tui.rules.sfrp.notation.grammar.description import is_small
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role


def mark_phase(claims: Sequence[Claim], setting: Setting) -> None:
    """Either makes an attack trigger Phase, wherever the post says it."""
    cooling = [e.name for e in counting(claims, Figure) if e.what == "cooldown" and e.value]
    cooling += (each.name for each in counting(claims, Cooled))
    charged, unnamed = [*setting.charged], False
    for use in (each for each in claims if isinstance(each, Used) and each.counts):
        if isinstance(use, Charged):
            charged.append(use.name)
        elif use.entry:
            lists = {PHASES: cooling, CHARGED: [*charged, use.name] if unnamed else charged}
            marks = {m for m, own in lists.items() if any(names.is_part(n, use.name) for n in own)}
            use.entry = evolve(use.entry, marks=use.entry.marks | marks)
        unnamed = isinstance(use, Charged) and not _is_named(use)


def _is_named(charge: Charged) -> bool:
    """Neither "charges the attack" nor "charges on the top rope" is."""
    first = charge.name_tokens[:1]
    vague = any(is_small(each) or each.has(Role.ATTACK, Role.BASIC) for each in first)
    return bool(charge.name) and not vague


def check(claims: Sequence[Claim]) -> None:
    """A boost that stands alone must show in an attack."""
    uses = counting(claims, Used)
    hits = [each for each in uses if is_attack(each)]
    if any(
        each.has(Role.BONUS, Role.ARROW, Role.BOOST, Role.FORMERLY)
        or (each.entry and each.entry.printed)
        for each in hits
    ):
        return
    for at, use in enumerate(uses):
        boosts = attacks.bonuses(use)
        if use in hits or not boosts or use.description.helps or use.has(Role.LATER, Role.TOTAL):
            continue
        near = next((each for each in uses[at:] if each in hits), hits[-1] if hits else None)
        if near and near.entry:
            more = attacks.filled_in(near.entry, near.entry, boosts)
            cause = f'Is "{boosts[0].text}" in the damage of {near.name} already?'
            near.ask(cause, as_read(near.entry), as_read(more))
