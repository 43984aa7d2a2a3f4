"""The three kinds of charge."""

from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import Effect, EffectRule, Profile


class ChargeRule(EffectRule):
    kind = "Drawback"
    cost = True
    spelling: str

    def read(self, details: list[str]) -> Effect:
        count = self.count(details)
        return Effect(self, self.spelling.format(count).removeprefix("1 "), count)


@book.effect
class ActionCharge(ChargeRule):
    name = "Action Charge"
    aliases = ("Charge", "Charged")
    example, spelling = "1-Action Charge", "{}-Action Charge"
    help = (
        "Each charge takes an Action or a Charge point. Once all are paid, the attack must be "
        "released with the next Action, or dropped. Finished at the end of a turn, it carries over."
    )
    ruling = "Releasing is an Action too. Moving into range may come between."

    def shape(self, effect: Effect, profile: Profile) -> None:
        profile.action_charges += effect.number


@book.effect
class HeldCharge(ChargeRule):
    name = "Held Charge"
    example, spelling = "1-Turn Held Charge", "{}-Turn Held Charge"
    help = (
        "One charge a turn, for an Action or a Charge point. It must be released in the turn after "
        "the last is paid. Damage from a charged attack or a chain takes one charge away."
    )
    ruling = (
        "It may go at any point in that turn, a parry included. If it has not gone when the post "
        "closes it is lost, whatever stopped it."
    )

    def shape(self, effect: Effect, profile: Profile) -> None:
        profile.held_charges += effect.number


@book.effect
class FullTurnCharge(ChargeRule):
    name = "Full-Turn Charge"
    example, spelling = "Full-Turn Charge", "{} Full-Turn Charge"
    help = "It takes a whole turn's Actions, and must be released first thing in the next turn."
    ruling = "A parry or a move in that post rules it out. It can be lost as a Held Charge can."

    def shape(self, effect: Effect, profile: Profile) -> None:
        profile.full_turn_charges += effect.number
