"""A turn: what it refreshes, and what runs out at its end."""

from sfrp_tui.core.errors import Impossible
from sfrp_tui.kit.grid import distance
from sfrp_tui.kit.roster import SUMMARY
from sfrp_tui.rules.skills.engine import agenda, lasting, questions, resheet
from sfrp_tui.rules.skills.engine.play import Scene
from sfrp_tui.rules.skills.model.amounts import Sum
from sfrp_tui.rules.skills.model.sheet import Sheet
from sfrp_tui.rules.skills.model.state import Step, Task

ACTION = "action"


class SkillsPlay(Scene):
    stages = (ACTION, SUMMARY)

    def must_be_clear(self) -> None:
        if self.waiting:
            raise Impossible(questions.reminder(self, self.waiting))

    def open_post(self) -> None:
        me, sheet = self.me, self.sheet(self.me.id)
        sp = min(me.sp + sheet.sp_regen, sheet.sp)
        self.change(closed=False)
        self.update(
            me.id,
            sp=sp,
            actions=sheet.actions,
            quick_actions=sheet.quick_actions,
            reactions=sheet.reactions,
            moved=0,
        )
        if sp > me.sp:
            self.say(f"{self.name(me.id)} regains {sp - me.sp} SP, {me.sp} -> {sp}.")
        self.do_last(
            Task(step=Step.DAMAGE, who=me.id, label=rule.name, amount=Sum(((rule.damage, ""),)))
            for rule in self.rules_on(me.id)
            if rule.damage
        )

    def advance(self) -> None:
        """A timer that runs out may raise a question. The turn then stays open for the answer."""
        self.must_be_clear()
        if self.state.stage == ACTION and not self.state.closed:
            self.change(closed=True)
            lasting.count_down(self, self.me.id)
            self.review()
        if not self.waiting:
            super().advance()

    def end_post(self) -> None:
        if self.state.stage == ACTION:
            self.advance()

    def review(self) -> None:
        agenda.work(self)

    def settle(self) -> None:
        """Nothing is decided while a question is open."""
        self.review()
        if self.waiting:
            self.change(over=False)
        else:
            super().settle()

    def on_out(self, who: int) -> None:
        self.update(who, conditions=())

    def on_revive(self, who: int) -> None:
        fighter = self.fighter(who)
        taken = {each.square for each in self.living() if each.id != who}
        free = (at for at in self.grid if self.grid.is_open(at) and at not in taken)
        square = min(free, key=lambda at: distance(at, fighter.square))
        self.update(who, hp=max(fighter.hp, 1), square=square)

    def on_resheet(self, who: int, old: Sheet) -> None:
        if self.waiting:
            raise Impossible("A skill is still resolving. Finish it before changing a sheet.")
        resheet.follow(self, who, old)
