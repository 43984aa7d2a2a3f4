"""A fighter's health, stats and place."""

from typing import Any

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.events import Event
from sfrp_tui.core.command.words import Amount, Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.rules.sfrp.commands.base import spelt
from sfrp_tui.rules.sfrp.commands.tracked.value import Count, Tracked, at_amount, replaced
from sfrp_tui.rules.sfrp.engine.attack.phase import against, against_next
from sfrp_tui.rules.sfrp.engine.events import Overwrote
from sfrp_tui.rules.sfrp.engine.fighter import actions, health, stats, terrain
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn.duel import unknown_ranks
from sfrp_tui.rules.sfrp.horde.nature import numbers_of
from sfrp_tui.rules.sfrp.model.damage import LEVELS
from sfrp_tui.rules.sfrp.model.fighter import Fighter, Ground
from sfrp_tui.rules.sfrp.model.modifier import Stat

HpValue = tuple[Amount, Amount | None]  # With the maximum, if that is given.
PanelValue = tuple[str, Amount | None]  # With its turns. No panel means the one that is there.


class Hp(Tracked[HpValue]):
    usage = "N or N/MAX"

    def read(self, play: Play, fighter: Fighter, words: Words) -> HpValue:
        return words.amount("the HP"), words.amount("the max HP", 1) if words.accept("/") else None

    def spell(self, play: Play, value: HpValue) -> str:
        return "/".join(str(each) for each in value if each)

    def put(self, play: Play, fighter: Fighter, value: HpValue) -> Event:
        (amount, most), ceiling = value, stats.max_hp(play.state, fighter)
        if amount.is_change and not fighter.hp_known:
            raise _not_known(fighter, "HP")
        ceiling = most.applied_to(ceiling, 1) if most else ceiling
        hp = amount.applied_to(fighter.hp, most=ceiling)
        if hp > ceiling and (fighter.hp_known or most):
            play.refuse(
                f"{fighter.name} has at most {ceiling} HP.", "Raise that with `set NAME max hp`."
            )
        if most or hp > ceiling:
            _rebase(play, fighter, Stat.MAX_HP, max(hp, ceiling))
        if not hp:
            health.defeat(play, fighter.id)
        elif fighter.virus and play.state.thread.cleared:
            raise Impossible("That wave has paid out.", "Undo back into it first.")
        else:
            play.update(fighter.id, hp=hp, hp_known=True, fate="fighting")
        return replaced(Overwrote(fighter.hp if fighter.hp_known else None), amount)


def _not_known(fighter: Fighter, what: str) -> Impossible:
    return Impossible(
        f"{fighter.name}'s {what} is not known, so there is nothing to add to or take from.",
        "Give the whole number, with no sign.",
    )


def _rebase(play: Play, fighter: Fighter, stat: Stat, total: int) -> None:
    """Change the base value, so that with today's modifiers the stat comes to `total`."""
    changes = sum(each.modifier.amount for each in stats.modifiers(play.state, fighter, stat))
    play.update(fighter.id, base={**fighter.base, stat.value: total - changes})


class StatValue(Tracked[Amount]):
    def __init__(self, stat: Stat, least: int = 0, most: int = limits.NUMBER) -> None:
        self.stat, self.bounds = stat, (least, most)

    def read(self, play: Play, fighter: Fighter, words: Words) -> Amount:
        if self.stat in (Stat.DEFENSE, Stat.REGEN) and words and not at_amount(words):
            words.accept("to")
            return Amount(LEVELS[words.one_of(LEVELS, "damage level")])
        return words.amount(f"the {self.stat}", *self.bounds)

    def put(self, play: Play, fighter: Fighter, value: Amount) -> Event:
        now = stats.value(play.state, fighter, self.stat)
        unknown = self.stat in unknown_ranks(play.state, fighter)
        if value.is_change and unknown:
            raise _not_known(fighter, self.stat)
        _rebase(play, fighter, self.stat, value.applied_to(now, *self.bounds))
        return replaced(Overwrote(None if unknown else now), value)


class Supply(Count):
    """Warps or Undershirts."""

    def __init__(self, stat: Stat) -> None:
        self.stat, self.what = stat, f"the {stat} left"

    def get(self, play: Play, fighter: Fighter, name: str) -> int:
        if fighter.virus and self.stat is Stat.UNDERSHIRTS:
            return stats.undershirts(play.state, fighter)
        return stats.left(play.state, fighter, self.stat)

    def store(self, play: Play, fighter: Fighter, name: str, number: int) -> None:
        virus, halfway = fighter.virus, False
        if virus and self.stat is Stat.UNDERSHIRTS:
            can_hold = fighter.hp > stats.max_hp(play.state, fighter) // 2
            halfway = can_hold and number > 1 and numbers_of(virus).halfway
            play.update(fighter.id, virus=evolve(virus, halfway=halfway))
        spent = stats.value(play.state, fighter, self.stat) - (number - halfway)
        play.update(fighter.id, spent={**fighter.spent, self.stat.value: spent})


class ActionsLeft(Count):
    what = "the Actions left"

    def get(self, play: Play, fighter: Fighter, name: str) -> int:
        return actions.actions_left(play.state, fighter)

    def store(self, play: Play, fighter: Fighter, name: str, number: int) -> None:
        # Counted from a large grant, so that an overspent pool cannot hide part of the change.
        play.tally(fighter.id, granted=limits.NUMBER, ended_by="")
        surplus = actions.actions_left(play.state, play[fighter.id]) - number
        play.tally(fighter.id, granted=limits.NUMBER - surplus)


class PanelUnder(Tracked[PanelValue]):
    usage = "PANEL [TURNS]"

    def read(self, play: Play, fighter: Fighter, words: Words) -> PanelValue:
        panel = ""
        if not at_amount(words):
            words.accept("to")
            panel = words.one_of(book.PANELS, "panel")
        amount = words.amount("the panel's turns", 0, MOST) if at_amount(words) else None
        words.accept("turns", "turn")
        return (panel if amount and amount.is_change else panel or fighter.panel), amount

    def spell(self, play: Play, value: PanelValue) -> str:
        return " ".join(str(each) for each in value if each)

    def put(self, play: Play, fighter: Fighter, value: PanelValue) -> Event:
        old, panel, amount = fighter.ground, value[0] or fighter.panel, value[1]
        natural = panel in play.state.setup.panels or book.PANELS[panel].empty
        turns = 0 if natural else book.PANELS[panel].turns
        if amount:
            now = old.turns if panel == old.panel else turns
            turns = amount.applied_to(now, 0, MOST)
            if amount.is_change and now and not turns:  # It has run out, not become natural.
                panel = old.beneath if old.turns else old.panel
        beneath = (old.beneath if old.turns else old.panel) if turns else panel
        creator = old.creator if panel == old.panel and old.turns else fighter.id if turns else None
        age = max(0, book.PANELS[panel].turns - turns) if turns else 0
        terrain.set_ground(play, fighter.id, Ground(panel, turns, age, creator, beneath))
        if amount or not turns:  # A timer that is given, or none, runs as it stands.
            play.update(fighter.id, ground=evolve(play[fighter.id].ground, new=False))
        play.update(fighter.id, shoves=())
        was = Overwrote(Ground(old.panel, old.turns))
        return was if value[0] and value[0] != old.panel else replaced(was, amount)


class _Others(Tracked[tuple[int, ...]]):
    usage = "NAME, ... or none"

    def read(self, play: Play, fighter: Fighter, words: Words) -> tuple[int, ...]:
        others = {each.name: each.id for each in play.state.fighters if each.id != fighter.id}
        return () if words.accept("none") else tuple(words.names(others, "fighter"))

    def spell(self, play: Play, value: tuple[int, ...]) -> str:
        return ", ".join(spelt(play, who) for who in value) or "none"


class Melee(_Others):
    def put(self, play: Play, fighter: Fighter, value: tuple[int, ...]) -> Event:
        terrain.leave_melee(play, fighter.id, fighter.melee)
        play.update(fighter.id, melee=tuple(sorted({*value})))
        for other in value:
            play.update(other, melee=tuple(sorted({*play[other].melee, fighter.id})))
        return Overwrote(tuple(play[who].name for who in fighter.melee))


class MayChase(_Others):
    def put(self, play: Play, fighter: Fighter, value: tuple[int, ...]) -> Event:
        play.update(fighter.id, may_chase=tuple(sorted({*value})))
        return Overwrote(tuple(play[who].name for who in fighter.may_chase))


class InPhase(Tracked[str]):
    usage = "on or off"

    def read(self, play: Play, fighter: Fighter, words: Words) -> str:
        return words.one_of(("on", "off"), "setting")

    def put(self, play: Play, fighter: Fighter, value: str) -> Event:
        state, who = play.state, fighter.id
        phases = [against(strike) for strike in state.pending if strike.target == who]
        phases += (against_next(state, who, enemy.id) for enemy in state.enemies(fighter))
        play.update(who, phase=tuple(phases[:1]) if value == "on" else ())
        return Overwrote("on" if fighter.phase else "off")


VALUES: dict[str, Tracked[Any]] = {
    "hp": Hp(),
    "max hp": StatValue(Stat.MAX_HP, 1),
    "actions": ActionsLeft(),
    "defense": StatValue(Stat.DEFENSE),
    "warps": Supply(Stat.WARPS),
    "undershirts": Supply(Stat.UNDERSHIRTS),
    "panel": PanelUnder(),
    "melee": Melee(),
    "phase": InPhase(),
    "chase": MayChase(),
    "rate": StatValue(Stat.RATE, most=MOST),
    "regen": StatValue(Stat.REGEN),
    "evades": StatValue(Stat.EVADES, 1, MOST),
    "speed": StatValue(Stat.SPEED, -MOST),
    "priority": StatValue(Stat.PRIORITY, -MOST, MOST),
    "version": StatValue(Stat.VERSION),
    "prestige": StatValue(Stat.PRESTIGE),
}
