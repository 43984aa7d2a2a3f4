"""A step of a Ranks battle: the books that it keeps, and what opens and closes a turn."""

from itertools import count

from attrs import evolve

from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted, fold
from sfrp_tui.kit.roster import ACTION, RESPONSE, SUMMARY, RosterPlay
from sfrp_tui.rules.ranks.engine import events, resheet
from sfrp_tui.rules.ranks.engine.events import Ending
from sfrp_tui.rules.ranks.engine.reach import out_of_reach
from sfrp_tui.rules.ranks.model.ladder import Drain, grade_of, upkeep_rate
from sfrp_tui.rules.ranks.model.sheet import Hold, Sheet, Tactic
from sfrp_tui.rules.ranks.model.state import Attack, Fighter, Move, Passive, State

UPKEEP = "Upkeep"


class RanksPlay(RosterPlay[State, Fighter]):
    stages = (RESPONSE, ACTION, SUMMARY)
    overwrote = events.Overwritten

    def set_distance(self, one: int, other: int, metres: int) -> None:
        for who, to in ((one, other), (other, one)):
            distances = [*self.fighter(who).distances]
            distances[to] = metres
            self.update(who, distances=tuple(distances))

    def passive(self, name: str) -> Passive:
        for passive in self.state.passives:
            if passive.name == name:
                return passive
        raise Impossible(f"No passive named {name} is going.")

    def begin_passive(
        self, move: Move, targets: tuple[int, ...], cards: tuple[str, ...]
    ) -> Passive:
        taken = {fold(passive.name) for passive in self.state.passives}
        names = (move.name if number == 1 else f"{move.name} {number}" for number in count(1))
        passive = Passive(
            id=self.state.serial + 1,
            name=next(name for name in names if fold(name) not in taken),
            owner=self.state.active,
            move=move,
            targets=targets,
            since=self.state.post,
            cards=cards,
            points=move.points,
            turns=grade_of(move.rank).turns if move.hold is Hold.NONE else None,
        )
        self.change(serial=passive.id, passives=(*self.state.passives, passive))
        self.emit(events.Began(passive))
        return passive

    def replace_passive(self, new: Passive) -> None:
        self.change(passives=tuple(new if p.id == new.id else p for p in self.state.passives))

    def end_passive(self, passive: Passive, ending: Ending, section: str = "") -> None:
        self.change(
            passives=tuple(each for each in self.state.passives if each.id != passive.id),
            pending=tuple(each for each in self.state.pending if each.passive != passive.id),
        )
        if passive.cards:
            self.update(passive.owner, spent=self.state.spent_with(passive.owner, passive.cards))
        freed = () if self.fighter(passive.owner).out else passive.cards
        self.emit(events.Ended(passive.name, ending, freed), section)

    def shake_off(self, passive_id: int | None, who: int, ending: Ending) -> None:
        """Free one target of a passive, which ends if it has no other."""
        if passive := next((each for each in self.state.passives if each.id == passive_id), None):
            if targets := tuple(target for target in passive.targets if target != who):
                self.replace_passive(evolve(passive, targets=targets))
            else:
                self.end_passive(passive, ending)

    def withdraw(self, place: int) -> Attack:
        """Take the move at that place out of those that wait."""
        pending = self.state.pending
        self.change(pending=pending[:place] + pending[place + 1 :])
        return pending[place]

    def open_post(self) -> None:
        who = self.state.active
        for passive in self.state.passives_of(who):
            self._carry_on(passive)
        slots = max(0, self.state.sheet(who).slots - self.state.locked_slots(who))
        if self.state.refresh_in(who) != 1:
            self.update(who, slots=slots, cycle=self.me.cycle + 1)
            return
        if back := sum(self.me.spent.values()):
            self.emit(events.Refreshed(back), UPKEEP)
        self.update(who, slots=slots, cycle=1, spent={})

    def _carry_on(self, passive: Passive) -> None:
        move, me = passive.move, self.me
        if passive.turns is not None and passive.turns <= 1:
            self.end_passive(passive, Ending.RUNS_OUT, UPKEEP)
            return
        if move.hold is Hold.OPEN:
            drain = Drain(upkeep_rate(move.rank), me.drain)
            self.update(me.id, stamina=max(0, me.stamina - drain.total))
            self.emit(events.Maintained(passive.name, drain, me.stamina), UPKEEP)
        if move.each_turn:
            passive = evolve(passive, points=passive.points + move.points)
            self.emit(events.Grew(passive), UPKEEP)
        if passive.turns or move.each_turn:
            self.replace_passive(evolve(passive, turns=passive.turns and passive.turns - 1))

    def leave_stage(self, stage: str) -> None:
        me = self.me
        if due := self.state.attacks_on(me.id):
            cause = f"{counted(len(due), 'move')} must be answered first."
            raise Impossible(cause, "Defend, or `take all`.", brief="answer first")
        if me.effects:
            self.update(me.id, effects=())
        for passive in self.state.passives_of(me.id):
            if passive.move.tactic is Tactic.ATTACK and passive.since < self.state.post:
                self._strike_again(passive)

    def _strike_again(self, passive: Passive) -> None:
        for target in passive.targets:
            if reaches := not out_of_reach(self.state, passive.owner, target, passive.move):
                attack = Attack(passive.owner, target, passive.move, passive.id)
                self.change(pending=(*self.state.pending, attack))
            self.emit(events.StruckAgain(passive, self.name(target), reaches))

    def review(self) -> None:
        for fighter in self.state.fighters:
            if fighter.stamina == 0:
                self.put_out(fighter.id, "unconscious")
            elif fighter.damage and self.state.health(fighter.id) == 0:
                self.put_out(fighter.id)
        if self.state.stage == RESPONSE and not self.state.attacks_on(self.state.active):
            self.change(stage=ACTION)

    def on_out(self, who: int) -> None:
        self.change(pending=tuple(a for a in self.state.pending if who not in (a.owner, a.target)))
        for passive in self.state.passives:
            if passive.owner == who:
                self.end_passive(passive, Ending.ENDS)
            elif who in passive.targets:
                self.shake_off(passive.id, who, Ending.ENDS)

    def on_revive(self, who: int) -> None:
        fighter, health = self.fighter(who), self.state.sheet(who).health
        damage = fighter.damage if health is None else min(fighter.damage, health - 1)
        self.update(who, stamina=max(1, fighter.stamina), damage=damage)

    def on_resheet(self, who: int, old: Sheet) -> None:
        resheet.take_in(self, who, old)
