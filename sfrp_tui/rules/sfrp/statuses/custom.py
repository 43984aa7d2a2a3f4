from collections.abc import Iterable

from attrs import evolve

from sfrp_tui.rules.sfrp.engine.fighter import health
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import CUSTOM
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.status import Status, refreshed
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Affliction, Fighter
from sfrp_tui.rules.sfrp.model.modifier import Modifier
from sfrp_tui.rules.sfrp.model.sheet import CustomStatus
from sfrp_tui.rules.sfrp.model.state import State


@book.status
class Custom(Status):
    name = CUSTOM
    tier, turns = 1, 1
    help = (
        "A status of your own, from a sheet or the `status` command, with a duration and any "
        "damage, healing or modifiers. An attack gives it by naming it in brackets."
    )
    ruling = "It ticks and stacks as Burn does, with the natural cooldown of its tier."
    own = CustomStatus(CUSTOM)

    def playing(self, definition: CustomStatus) -> Status:
        status = Custom()
        status.own, status.name = definition, definition.name
        status.modifies = dict.fromkeys(each.stat for each in definition.modifiers)
        status.harmful = bool(definition.damage or definition.healing)
        status.tier, status.turns, status.stacks = (
            definition.tier,
            definition.turns,
            definition.stacks,
        )
        return status

    def damage(self, state: State, fighter: Fighter) -> int:
        return self.own.damage

    def stack(self, old: Affliction, new: Affliction) -> Affliction:
        return refreshed(super().stack(old, new), new)

    def mend(self, play: Play, who: int) -> None:
        if own := play[who].status(self.name):
            health.heal(play, who, self.own.healing * (own.stacks - own.new_stacks), self.name)

    def modifiers(self, state: State, fighter: Fighter, stat: str) -> Iterable[Modifier]:
        own = fighter.status(self.name)
        stacks = own.stacks if own else 0
        changes = (each for each in self.own.modifiers if each.stat == stat)
        return (evolve(each, amount=each.amount * stacks) for each in changes)

    def reminder(self, state: State, fighter: Fighter) -> str:
        return self.own.text
