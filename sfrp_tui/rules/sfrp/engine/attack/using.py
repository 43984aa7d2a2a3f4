"""Aiming a use and spending its Actions. An attack, a parry and a block all go this way."""

from collections.abc import Collection

from sfrp_tui.rules.sfrp.engine.events import Spent
from sfrp_tui.rules.sfrp.engine.fighter import actions
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred
from sfrp_tui.rules.sfrp.engine.fighter.reach import choose_targets, unusable
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import charges
from sfrp_tui.rules.sfrp.model import marks


def aim(play: Play, use: Use) -> None:
    """Settle the targets, and refuse a use that may not be made at them just now.

    A parry meets the attack where its user stands: it need not reach, and it moves nobody.
    """
    if not use.parry:
        choose_targets(play, use)
    else:
        play.refuse_with(unusable(play[use.user], use.attack, use.profile, play[use.targets[0]]))
    for effect in use.profile.effects:
        if effect.rule.cost or not use.parry:
            effect.rule.aim_at(play, use, effect)
    if use.supportive:
        return
    fighter = play[use.user]
    second = fighter.tally.attacks and not use.parry
    if second and (weight := barred(play.state, fighter, Bar.SECOND_ATTACK)):
        play.refuse(
            f"{weight}: only one attack a turn.",
            "Spend the other Actions another way.",
            brief="one attack a turn",
        )
    for target in use.targets if fighter.tally.marks else ():
        if fighter.marked(marks.key(marks.SOLE_ATTACK, target)):
            play.refuse(
                f"An attack at {play[target].name} had to be the only one this turn.",
                brief="no more attacks at them",
            )


def spend(play: Play, use: Use, own: int, combo: Collection[str] = ()) -> Spent:
    """Spend the use's `own` Actions and whatever its effects add."""
    who, profile = use.user, use.profile
    least, moves = use.costs_of_moving
    if cost := max(least, own + profile.lead_actions + profile.extra_actions + moves):
        charges.require_turn_free(play, play[who])
        charges.require_released(play, who, (use.attack.name, *combo))
    return actions.spend(play, who, cost)
