"""A step of a Ranks battle: the books that it keeps, and what opens and closes a turn."""

from collections import Counter
from collections.abc import Iterable
from itertools import count

from attrs import evolve

from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted, fold
from sfrp_tui.kit.roster import SUMMARY, RosterPlay
from sfrp_tui.rules.ranks.drain import Drain, drain, upkeep_rate
from sfrp_tui.rules.ranks.ladder import grade_of
from sfrp_tui.rules.ranks.reach import out_of_reach
from sfrp_tui.rules.ranks.sheet import Hold, Sheet, Tactic
from sfrp_tui.rules.ranks.state import ACTION, RESPONSE, Attack, Fighter, Move, Passive, State
from sfrp_tui.rules.ranks.wording import cards_text, gist, points_of

UPKEEP = "Upkeep"


class RanksPlay(RosterPlay[State, Fighter]):
    stages = (RESPONSE, ACTION, SUMMARY)

    def exert(self, cost: Drain) -> str:
        """Take stamina from the poster. Returns the arithmetic."""
        before = self.me.stamina
        self.update(self.me.id, stamina=max(0, before - cost.total))
        working = f" ({cost.working})" if cost.working else ""
        return f"{cost.total} stamina{working}: {before} -> {self.me.stamina}"

    def spend(self, who: int, cards: Iterable[str]) -> None:
        """Put cards aside until the deck is refreshed. A forced move may name some that lack."""
        spent = Counter(self.fighter(who).spent) + Counter(cards)
        self.update(who, spent=dict(spent & Counter(self.state.sheet(who).deck)))

    def set_distance(self, one: int, other: int, metres: int) -> None:
        for who, to in ((one, other), (other, one)):
            distances = [*self.fighter(who).distances]
            distances[to] = metres
            self.update(who, distances=tuple(distances))

    def passive(self, passive_id: int | None) -> Passive | None:
        return next((each for each in self.state.passives if each.id == passive_id), None)

    def begin_passive(
        self, move: Move, targets: tuple[int, ...], cards: tuple[str, ...]
    ) -> Passive:
        taken = {fold(passive.name) for passive in self.state.passives}
        names = (move.name if number == 1 else f"{move.name} {number}" for number in count(1))
        passive = Passive(
            id=self.state.serial + 1,
            name=next(name for name in names if fold(name) not in taken),
            owner=self.me.id,
            move=move,
            targets=targets,
            since=self.state.post,
            cards=cards,
            points=points_of(move),
            turns=grade_of(move.rank).turns if move.hold is Hold.NONE else None,
        )
        self.change(serial=passive.id, passives=(*self.state.passives, passive))
        return passive

    def replace_passive(self, new: Passive) -> None:
        self.change(passives=tuple(new if p.id == new.id else p for p in self.state.passives))

    def end_passive(self, passive: Passive, how: str, section: str = "") -> None:
        self.change(
            passives=tuple(each for each in self.state.passives if each.id != passive.id),
            pending=tuple(each for each in self.state.pending if each.passive != passive.id),
        )
        self.spend(passive.owner, passive.cards)
        freed = f" That frees {cards_text(passive.cards)} for the next refresh."
        matters = bool(passive.cards) and not self.fighter(passive.owner).out
        self.say(f"{passive.name} {how}.{freed * matters}", section)

    def shake_off(self, passive_id: int | None, who: int, how: str) -> None:
        """Free one target of a passive, which ends if it has no other."""
        if passive := self.passive(passive_id):
            if targets := tuple(target for target in passive.targets if target != who):
                self.replace_passive(evolve(passive, targets=targets))
            else:
                self.end_passive(passive, how)

    def withdraw(self, attack: Attack) -> None:
        pending = [*self.state.pending]
        pending.remove(attack)
        self.change(pending=tuple(pending))

    def open_post(self) -> None:
        who = self.me.id
        for passive in self.state.passives_of(who):
            self._carry_on(passive)
        slots = max(0, self.state.sheet(who).slots - self.state.locked_slots(who))
        if self.state.refresh_in(who) == 1:
            if back := sum(self.me.spent.values()):
                self.say(f"The deck refreshes: {counted(back, 'card')} back.", UPKEEP)
            self.update(who, spent={}, cycle=0)
        self.update(who, slots=slots, cycle=self.me.cycle + 1)

    def _carry_on(self, passive: Passive) -> None:
        move = passive.move
        if passive.turns is not None:
            if passive.turns <= 1:
                self.end_passive(passive, "runs out", UPKEEP)
                return
            passive = evolve(passive, turns=passive.turns - 1)
        if move.hold is Hold.OPEN:
            paid = self.exert(drain(upkeep_rate(move.rank), self.me.drain))
            self.say(f"{passive.name} is maintained for {paid}.", UPKEEP)
        if move.each_turn:
            passive = evolve(passive, points=passive.points + points_of(move))
            self.say(f"{passive.name} grows: {gist(move, passive.points)}.", UPKEEP)
        self.replace_passive(passive)

    def leave_stage(self, stage: str) -> None:
        if due := self.state.attacks_on(self.me.id):
            raise Impossible(
                f"{counted(len(due), 'move')} must be answered first. Defend, or `take all`."
            )
        self.update(self.me.id, effects=())
        for passive in self.state.passives_of(self.me.id):
            if passive.move.tactic is Tactic.ATTACK and passive.since < self.state.post:
                self._strike_again(passive)

    def _strike_again(self, passive: Passive) -> None:
        for target in passive.targets:
            if out_of_reach(self.state, passive.owner, target, passive.move):
                self.say(f"{passive.name} goes on, but {self.name(target)} is out of its reach.")
            else:
                attack = Attack(passive.owner, target, passive.move, passive.id)
                self.change(pending=(*self.state.pending, attack))
                self.say(f"{passive.name} goes on at {self.name(target)}: {gist(passive.move)}.")

    def review(self) -> None:
        for fighter in self.living():
            if fighter.stamina == 0:
                self.put_out(fighter.id, "unconscious")
            elif self.state.health(fighter.id) == 0:
                self.put_out(fighter.id)
        if self.state.stage == RESPONSE and not self.state.attacks_on(self.me.id):
            self.change(stage=ACTION)

    def on_out(self, who: int) -> None:
        self.change(pending=tuple(a for a in self.state.pending if who not in (a.owner, a.target)))
        for passive in self.state.passives:
            if passive.owner == who or passive.targets == (who,):
                self.end_passive(passive, "ends")
            elif who in passive.targets:
                self.shake_off(passive.id, who, "ends")

    def on_revive(self, who: int) -> None:
        fighter, health = self.fighter(who), self.state.sheet(who).health
        damage = fighter.damage if health is None else min(fighter.damage, health - 1)
        self.update(who, stamina=max(1, fighter.stamina), damage=damage)

    def on_resheet(self, who: int, old: Sheet) -> None:
        """What has been used stays used, out of the new totals."""
        new, fighter = self.state.sheet(who), self.fighter(who)
        self.update(
            who,
            stamina=max(0, fighter.stamina + new.stamina - old.stamina),
            slots=max(0, fighter.slots + new.slots - old.slots),
            drain=fighter.drain if new.drain == old.drain else new.drain,
        )
        self.spend(who, ())
