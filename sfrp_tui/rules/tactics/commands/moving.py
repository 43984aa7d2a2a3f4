"""Turning, walking, running, jumping and fleeing."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, Self

from attrs import field

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import ORTHOGONAL, Direction, direction_to, distance, square_name
from sfrp_tui.kit.verbs import a_word
from sfrp_tui.rules.tactics.commands.base import ALL_AP, InTurn, insist, pay
from sfrp_tui.rules.tactics.engine import ground
from sfrp_tui.rules.tactics.engine.conditions import HOVER
from sfrp_tui.rules.tactics.engine.events import Did, Incident, Paid
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.senses import (
    RUN_NOISE,
    WALK_NOISE,
    Sight,
    hears,
    noise_of,
    sight_of,
    watchers,
)
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import Cost, Stat
from sfrp_tui.rules.tactics.model.state import Act

TURNS = {"left": -2, "right": 2, "around": 4}
FULL_MOVE_EVERY = 2  # Turns.


@frozen
class Gait:
    kind: Did
    divisor: int  # Of tile movement.
    noise: int

    def full(self, unit: Unit) -> int:
        return unit.stat(Stat.MOVEMENT) // self.divisor

    def half(self, unit: Unit) -> int:
        return self.full(unit) // 2


WALK, RUN = Gait(Did.WALK, 2, WALK_NOISE), Gait(Did.RUN, 1, RUN_NOISE)


@verb
@frozen
class Face(InTurn):
    usage, group = "turn left|right|around", "Movement"
    help = "One quarter turn is free. Turning around takes all AP."

    way: str = field(metadata=a_word((*TURNS, *ORTHOGONAL), "way to turn"))

    @classmethod
    def candidates(cls, play: TacticsPlay) -> Iterable[Self]:
        return map(cls, TURNS)

    def take(self, play: TacticsPlay, unit: Unit) -> None:
        was = unit.fighter.facing
        facing = was.turned(TURNS[self.way]) if self.way in TURNS else Direction(self.way)
        if facing is was:
            raise Impossible(f"{unit.name} already faces {facing}.")
        insist(play, None if unit.acts_free else unit.cannot(Act.ACT))
        if facing is was.turned(4):
            pay(play, Incident(Did.TURN_AROUND, unit.name, facing), ALL_AP)
        else:
            if play.state.turn.pivoted:
                play.refuse(
                    f"{unit.name} has had this turn's quarter turn.", brief="turned already"
                )
            play.mark(pivoted=True)
            play.emit(Paid(Incident(Did.TURN, unit.name, facing)))
        play.update(unit.id, facing=facing)


@frozen
class Travel(InTurn):
    group = "Movement"
    gait: ClassVar[Gait] = RUN

    square: Square

    @classmethod
    def furthest(cls, unit: Unit) -> int:
        return cls.gait.full(unit)

    @classmethod
    def candidates(cls, play: TacticsPlay) -> Iterator[Self]:
        """Straight ahead first, and then to each side."""
        grid, facing = play.grid, play.me.facing
        steps = range(1, min(max(cls.furthest(play.poster), 1), max(grid.width, grid.height)) + 1)
        for way in (facing, *(way for way in ORTHOGONAL if way not in (facing, facing.turned(4)))):
            yield from (cls(at) for n in steps if (at := way.beyond(play.me.square, n)) in grid)

    @classmethod
    def parse(cls, play: TacticsPlay, words: Words) -> Self:
        grid = play.grid
        if words.accept("to") or not words.at_number():
            return cls(grid.read(words))
        square = play.me.facing.beyond(play.me.square, words.number("the number of tiles", 1))
        if square not in grid:
            raise Impossible("That would go off the map.", "To leave the battle, use `flee`.")
        return cls(square)

    def spell(self, play: TacticsPlay) -> str:
        return f"{self.verb()} to {square_name(self.square)}"

    def take(self, play: TacticsPlay, unit: Unit) -> None:
        insist(play, unit.cannot(Act.MOVE))
        path = self.line(play, unit)
        vet_move(play, path)
        far, full, cost = distance(unit.square, self.square), self.furthest(unit), unit.cost("Move")
        if far > full:
            most = f"{counted(full, 'tile')} at most"
            play.refuse(f"{unit.name} can {self.verb()} {most}.", brief=most)
        action = Incident(self.gait.kind, unit.name, squares=(self.square,), number=far)
        if far <= full // 2:
            pay(play, action, cost)
        else:
            beyond = f"Beyond {counted(full // 2, 'tile')} it is a full move"
            if unit.fighter.full_move:
                play.refuse(f"{beyond}, allowed once in {FULL_MOVE_EVERY} turns.", brief="too soon")
            if not unit.has_full_ap:
                play.refuse(f"{beyond}, which needs full AP.", brief="needs full AP")
            pay(play, action, Cost(None, cost.vigor), full_move=True)
            play.update(unit.id, full_move=FULL_MOVE_EVERY)
        travel(play, self.gait, path)

    def line(self, play: TacticsPlay, unit: Unit) -> list[Square]:
        """The straight way there, after the quarter turn that it needs."""
        start, square, facing = unit.square, self.square, unit.fighter.facing
        if square == start:
            raise Impossible(f"{unit.name} is at {square_name(square)} already.", brief="here now")
        way = direction_to(start, square, ORTHOGONAL)
        path = [way.beyond(start, step + 1) for step in range(distance(start, square))]
        if path[-1] != square:
            cause = "A move goes in a straight line, along a row or a column."
            play.refuse(cause, brief="not in line")
            return [square]
        if way is facing.turned(4):
            play.refuse(
                f"{square_name(square)} is behind {unit.name}.", "Turn first.", brief="behind"
            )
        elif way is not facing:
            Face(way).take(play, unit)
        return path


@verb
class Walk(Travel):
    usage, gait = "walk TILES|to SQUARE", WALK
    help = "Move quietly in a straight line, at half your tile movement."


@verb
class Run(Travel):
    usage, help = "run TILES|to SQUARE", "Move loudly in a straight line. It leaves you Moving."


@verb
class Jump(Travel):
    usage, help = "jump [TILES|to SQUARE]", "Go Mid-Air, on the spot or ahead."

    @classmethod
    def furthest(cls, unit: Unit) -> int:
        return RUN.half(unit)

    @classmethod
    def candidates(cls, play: TacticsPlay) -> Iterator[Self]:
        yield cls(play.me.square)
        yield from super().candidates(play)

    @classmethod
    def parse(cls, play: TacticsPlay, words: Words) -> Self:
        return super().parse(play, words) if words else cls(play.me.square)

    def spell(self, play: TacticsPlay) -> str:
        return "jump" if self.square == play.me.square else super().spell(play)

    def take(self, play: TacticsPlay, unit: Unit) -> None:
        path = self.line(play, unit) if self.square != unit.square else []
        vet_move(play, path, leaps=True)
        if distance(unit.square, self.square) > self.furthest(unit):
            most = f"{counted(self.furthest(unit), 'tile')} at most"
            play.refuse(f"{unit.name} can jump {most}.", brief=most)
        seen_by = watchers(unit)
        pay(play, Incident(Did.JUMP, unit.name, squares=tuple(path[-1:])), unit.cost("Jump"))
        if path:
            play.update(unit.id, square=self.square, trail=(unit.square, *path))
        play.gain(unit.id, "Sky-High" if unit.amount("jump") > HOVER else "Mid-Air")
        for foe in dict.fromkeys(each.id for each in (*seen_by, *watchers(play.poster))):
            play.ask("Sight", unit.id, foe)


@verb
class Flee(InTurn):
    usage, help, group = "flee", "Leave the battle from a tile on the edge of the map.", "Movement"

    def take(self, play: TacticsPlay, unit: Unit) -> None:
        insist(play, unit.cannot(Act.MOVE))
        if all(way.beyond(unit.square) in play.grid for way in ORTHOGONAL):
            cause = f"{unit.name} can flee only from a tile on the edge of the map."
            play.refuse(cause, brief="not on the edge")
        play.put_out(unit.id, "in flight")


def vet_move(play: TacticsPlay, path: Sequence[Square], *, leaps: bool = False) -> None:
    unit = play.poster
    insist(play, unit.cannot(Act.MOVE))
    if play.state.turn.moved:
        play.refuse(f"{unit.name} has already moved this turn.", brief="moved already")
    play.mark(moved=True)
    blocked = [at for at in path if not play.is_free(at)]
    if blocked and blocked[-1] == path[-1]:
        raise Impossible(f"{square_name(path[-1])} is not free.", brief="not free")
    if blocked and not leaps:
        play.refuse(f"The way is blocked at {square_name(blocked[0])}.", brief="blocked")
    if path and (feared := unit.feared_toward(path[-1])):
        play.refuse(
            f"{unit.name} cannot move toward {feared.name} (Frightened).", brief="Frightened"
        )


def travel(play: TacticsPlay, gait: Gait, path: Sequence[Square]) -> None:
    who = play.state.active
    play.update(who, din=gait.noise)
    if gait is RUN:
        play.gain(who, "Moving")
    ground.cross(play, who, path)
    if (unit := play.poster).has("Hidden"):
        _risk_discovery(play, unit)


def _risk_discovery(play: TacticsPlay, unit: Unit) -> None:
    if near := [foe.name for foe in unit.foes() if sight_of(foe, unit.square) is Sight.NEAR]:
        play.tell(Did.STAND_OUT, unit.id, others=tuple(near))
        play.lose(unit.id, "Hidden")
        return
    play.tell(Did.MAKE_NOISE, unit.id, number=noise_of(unit))
    for foe in unit.foes():
        if sight_of(foe, unit.square):
            play.ask("Sight", unit.id, foe.id)
        if hears(foe, unit):
            play.ask("Hearing", unit.id, foe.id)
