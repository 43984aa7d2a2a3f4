"""What a status may implement, and how it usually stacks, counts down and ends."""

from typing import Any

from attrs import evolve

from sfrp_tui.core.frozen import changed, frozen
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Cause
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Condition
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Affliction, Fighter
from sfrp_tui.rules.sfrp.model.sheet import CustomStatus
from sfrp_tui.rules.sfrp.model.state import State


@frozen
class Dose:
    """How a status is being given."""

    cause: str = ""
    origin: int = 0
    damage: int | None = None  # What the attack dealt. None if no attack brought it.
    turns: int = 0  # In place of its usual duration.
    natural: bool = True  # It checks, and starts, the natural cooldown.
    graded: int | None = None  # A lower tier than its own, for that cooldown.
    pierces: bool = False  # Immunity does not stop it.
    empowered: bool = False
    sealed: bool = False
    early: bool = False  # It counts as landing in its bearer's next post.


class Status(Condition):
    tier: int
    turns: int
    stacks = 1
    aliases: tuple[str, ...] = ()
    group = ""  # Statuses that exclude each other and share a natural cooldown.
    timed = True  # It counts down at Upkeep.
    harmful = False  # It deals damage at Upkeep.

    @property
    def family(self) -> str:
        return self.group or self.name

    def playing(self, definition: CustomStatus) -> "Status":
        raise NotImplementedError

    def affliction(self, state: State, dose: Dose) -> Affliction:
        waits = not (self.harmful and state.house.status_ticks_on_landing)
        return Affliction(
            self.name,
            turns=(dose.turns or self.turns) * (2 if dose.empowered and self.timed else 1),
            tier=self.tier + dose.empowered,
            new=waits,
            new_stacks=int(waits),
            early=waits and dose.early,
            sealed=dose.sealed,
            origins=(dose.origin,) if dose.origin else (),
            cause=dose.cause,
        )

    def land(self, play: Play, who: int, new: Affliction, dose: Dose) -> bool:
        """Put it on the fighter, or stack it. Returns whether anything happened."""
        old = self.rival(play[who])
        # One that an attack brings stands under that attack's line, and needs no source.
        source = "" if dose.origin else dose.cause
        if old is None:
            play.update(who, statuses=(*play[who].statuses, new))
            play.tell(events.StatusLanded(who, new, source))
            self.on_land(play, who)
            return True
        stacked = self.stack(old, new) if old.name == self.name else old
        if stacked == old:
            play.tell(events.StatusRedundant(who, self.name, old.name))
            return False
        self.replace(play, who, old, stacked)
        play.tell(events.StatusLanded(who, stacked, source, stacked=True))
        return True

    def rival(self, fighter: Fighter) -> Affliction | None:
        """What the fighter already has that a new dose would meet."""
        for own in fighter.statuses:
            entry = book.STATUSES.get(own.name)
            if own.name == self.name or (entry and entry.family == self.family):
                return own
        return None

    def is_full(self, fighter: Fighter, cause: str) -> bool:
        """Whether the fighter has all of it that they can have from this cause."""
        old = self.rival(fighter)
        return old is not None and old.stacks >= self.stacks

    def stack(self, old: Affliction, new: Affliction) -> Affliction:
        if old.stacks >= self.stacks:
            return old
        return evolve(
            old,
            stacks=old.stacks + 1,
            new_stacks=old.new_stacks + new.new_stacks,
            tier=max(old.tier, new.tier),
            sealed=old.sealed or new.sealed,
            origins=(*old.origins, *new.origins),
        )

    def on_land(self, play: Play, who: int) -> None:
        """It has just been put on a fighter who did not have it."""

    def on_end(self, play: Play, who: int) -> None:
        """It has just left the fighter."""

    def damage(self, state: State, fighter: Fighter) -> int:
        """True Damage for each stack, at each Upkeep."""
        return 0

    def describe(self, own: Affliction) -> str:
        """Its counts, as a Summary lists them and `reported` reads them back."""
        stacks = f"{own.stacks} stacks, " if own.stacks > 1 else ""
        return f"{stacks}{counted(own.turns, 'turn')}"

    def replace(self, play: Play, who: int, old: Affliction, new: Affliction | None) -> None:
        statuses = (new if status is old else status for status in play[who].statuses)
        play.update(who, statuses=tuple(filter(None, statuses)))

    def alter(self, play: Play, who: int, **changes: Any) -> None:
        if own := play[who].status(self.name):
            self.replace(play, who, own, changed(own, changes))

    def restate(self, play: Play, who: int, field: str, number: int) -> None:
        """An override gives its turns or stacks. They run as they stand, from the next Upkeep."""
        self.alter(play, who, new=False, new_stacks=0, **{field: number})

    def add_mark(self, play: Play, who: int, key: str, amount: int = 1) -> int:
        """Count something on the bearer's affliction, and give the count."""
        own = play[who].status(self.name)
        marks = {**own.marks, key: own.marks.get(key, 0) + amount} if own else {key: 0}
        self.alter(play, who, marks=marks)
        return marks[key]

    def shorten(self, play: Play, who: int, turns: int, cause: Cause = "") -> None:
        if own := play[who].status(self.name):
            if own.turns <= turns:
                self.end(play, who, cause)
            else:
                self.alter(play, who, turns=own.turns - turns)

    def end(self, play: Play, who: int, cause: Cause = "") -> None:
        if play[who].status(self.name):
            play.update(who, statuses=tuple(s for s in play[who].statuses if s.name != self.name))
            play.tell(events.StatusEnded(who, self.name, cause))
            self.on_end(play, who)


class Passing(Status):
    """A Tier 0 status, which lasts until its bearer's post closes."""

    tier, turns = 0, 1
    timed = False

    def on_close(self, play: Play, who: int) -> None:
        self.end(play, who)

    def describe(self, own: Affliction) -> str:
        return "this turn"


def refreshed(old: Affliction, new: Affliction) -> Affliction:
    """The affliction with its timer started again by a new dose."""
    return evolve(old, turns=max(old.turns, new.turns), new=new.new)
