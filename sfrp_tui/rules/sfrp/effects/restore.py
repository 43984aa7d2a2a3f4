"""Restore, the status that removes others."""

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred, status_named
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Effect, EffectRule, Gift, Variant
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import natural_cooldowns
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.rules.sfrp.model.state import State


@book.effect
class Restore(EffectRule):
    name, kind = "Restore", "Status"
    aliases = ("Cleanse",)
    example = "Restore (1)"
    aim = "friend"
    help = (
        "It clears one status of its own tier, and all of any lower tier, from an ally. Each tier "
        "has its own natural cooldown."
    )
    ruling = (
        "Its user counts as an ally. Choose with `use Mend curing Burn` or `take curing Burn`; "
        "otherwise the oldest goes. Empower raises a status's tier, and nothing clears tier 4."
    )

    def read(self, details: list[str]) -> Effect:
        tier = self.count(details, most=3)
        return Effect(self, f"{self.name} ({tier})", tier)

    def options(self, state: State, user: Fighter, attack: Attack, effect: Effect) -> list[Variant]:
        return [Variant(f"Cure {n}", curing=n) for n in _of_tier(user, effect.number)]

    def support(self, play: Play, gift: Gift, effect: Effect) -> None:
        who, tier = gift.receiver, effect.number
        fighter, name = play[who], f"{self.name} {tier}"
        if lock := barred(play.state, fighter, Bar.RESTORE):
            play.tell(events.Prevented(who, self.name, "restore", lock))
            return
        if natural_cooldowns.held_off(play, who, name):
            return
        equal = _of_tier(fighter, tier)
        lower = [each for below in range(tier) for each in _of_tier(fighter, below)]
        if gift.curing and gift.curing not in (*equal, *lower):
            play.refuse(
                f"{name} cannot clear {gift.curing} from {fighter.name} now.",
                brief=f"cannot clear {gift.curing}",
            )
        chosen = [gift.curing] if gift.curing and gift.curing not in lower else equal[:1]
        for each in (*chosen, *lower):
            status_named(play.state, each).end(play, who, self.name)
        if not chosen + lower:
            play.tell(events.NothingRestored(who, tier))
        natural_cooldowns.start(play, who, name, natural_cooldowns.BY_TIER[tier])


def _of_tier(fighter: Fighter, tier: int) -> list[str]:
    return [*dict.fromkeys(s.name for s in fighter.statuses if s.tier == tier and not s.sealed)]
