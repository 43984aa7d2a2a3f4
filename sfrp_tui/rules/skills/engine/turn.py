"""A turn: what it refreshes, and what runs out at its end."""

from sfrp_tui.core.errors import Impossible
from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.skills.engine import agenda, lasting, resheet
from sfrp_tui.rules.skills.engine.play import ACTION, SkillsPlay
from sfrp_tui.rules.skills.model.effects import Sum
from sfrp_tui.rules.skills.model.events import SpRegained
from sfrp_tui.rules.skills.model.sheet import BUDGETS, Sheet
from sfrp_tui.rules.skills.model.state import Source, Step, Task


class TurnPlay(SkillsPlay):
    def open_post(self) -> None:
        me, sheet = self.me, self.sheet(self.me.id)
        sp = min(me.sp + sheet.sp_regen, sheet.sp)
        self.change(closed=False)
        self.update(me.id, sp=sp, moved=0, **{key: getattr(sheet, key) for key in BUDGETS.values()})
        if sp > me.sp:
            self.emit(SpRegained(self.name(me.id), (me.sp, sp)))
        for rule in self.rules_on(me.id):
            if rule.damage:
                source, amount = Source(name=rule.name), Sum(((rule.damage, ""),))
                self.agenda.append(Task(step=Step.DAMAGE, who=me.id, source=source, amount=amount))

    def advance(self) -> None:
        """A timer that runs out may raise a question. The turn then stays open for the answer."""
        self.must_be_clear()
        if self.state.stage == ACTION and not self.state.closed:
            self.change(closed=True)
            lasting.count_down(self, self.me.id)
            self.review()
        if not self.agenda:
            super().advance()

    def end_post(self) -> None:
        if self.state.stage == ACTION:
            self.advance()

    def review(self) -> None:
        agenda.work(self)

    def settle(self) -> None:
        """Nothing is decided while a question is open."""
        self.review()
        if self.agenda or self.state.agenda or self.serial != self.state.serial:
            over = self.state.over and not self.agenda
            self.change(agenda=tuple(self.agenda), serial=self.serial, over=over)
        if not self.agenda:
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
        if self.agenda:
            raise Impossible("A skill is still resolving.", "Finish it before changing a sheet.")
        resheet.follow(self, who, old)
