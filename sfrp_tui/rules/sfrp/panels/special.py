"""What the panel types with a weakness, a gift or a benefit share."""

from sfrp_tui.rules.sfrp.engine.fighter import terrain
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred_by_status
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.hooks.panel import Panel
from sfrp_tui.rules.sfrp.engine.hooks.status import Dose
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import afflictions
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.fighter import Fighter, Shove
from sfrp_tui.rules.sfrp.model.state import State


class SpecialPanel(Panel):
    gift = ""  # An effect that the first fitting attack by, and on, its occupant gains.
    for_basic = False  # The gift names the Basic Attack, which takes no other.

    def on_struck(self, play: Play, hit: Hit) -> None:
        fighter = play[hit.target]
        if self.weak_to(hit.strike) and all(shove.kind != "revert" for shove in fighter.shoves):
            play.update(fighter.id, shoves=(*fighter.shoves, Shove("revert", hit.attacker)))

    def fits(self, use: Use) -> bool:
        """Whether this is the kind of attack that its gift is for."""
        return bool(self.gift)

    def on_attack(self, play: Play, use: Use) -> None:
        gains = self.fits(use) and play.first(use.user, marks.key(marks.ATTACK_FROM, self.name))
        if gains and self._augments(use) and self.benefits(play.state, play[use.user]):
            self.bestow(play, use)

    def on_targeted(self, play: Play, who: int, use: Use) -> None:
        if (
            self.fits(use)
            and play.first(who, marks.key(marks.ATTACK_ON, self.name))
            and self._augments(use)
        ):
            self.bestow(play, use)

    def _augments(self, use: Use) -> bool:
        """An attack that cannot take the gift is still the first one, and uses it up."""
        return self.for_basic if use.attack.basic else not use.attack.giga_attack

    def bestow(self, play: Play, use: Use) -> None:
        use.gain(self.title, read_effect(self.gift))

    def recurs(self, fighter: Fighter) -> bool:
        """A panel that has only just landed first recurs at the next Upkeep."""
        return not fighter.ground.new

    def benefits(self, state: State, fighter: Fighter) -> bool:
        return not barred_by_status(state, fighter, Bar.PANEL_BENEFITS)

    def favours(self, state: State, fighter: Fighter, trait: str) -> bool:
        """Whether the fighter gains what it gives to its creator and to those with a trait."""
        entitled = fighter.ground.creator == fighter.id or state.sheet(fighter).has_trait(trait)
        return entitled and self.benefits(state, fighter)

    def grown(self, state: State, fighter: Fighter, amount: int) -> int:
        """An amount that rises by itself for each turn that the panel has been laid."""
        return amount * (fighter.ground.age + 1) * terrain.strength(state, fighter)

    def inflict(self, play: Play, who: int, status: str) -> None:
        for _ in range(terrain.strength(play.state, play[who])):
            afflictions.inflict(play, who, book.STATUSES[status], Dose(self.title, natural=False))
