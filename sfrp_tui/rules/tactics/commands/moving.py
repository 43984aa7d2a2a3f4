"""Turning, walking, running, jumping and fleeing."""

from collections.abc import Sequence
from functools import partial

from attrs import frozen

from sfrp_tui.core.command.action import Command
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted, listed
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import ORTHOGONAL, Direction, direction_to, distance, square_name
from sfrp_tui.rules.tactics.commands.acting import ALL_AP, Deed, bare, cost_of, in_turn, insist, pay
from sfrp_tui.rules.tactics.engine import ground
from sfrp_tui.rules.tactics.engine.conditions.entry import Act
from sfrp_tui.rules.tactics.engine.conditions.stance import HOVER
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.senses import (
    RUN_NOISE,
    WALK_NOISE,
    Sight,
    hears,
    is_hidden,
    noise_of,
    sight_of,
    watchers,
)
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import Cost
from sfrp_tui.rules.tactics.model.stats import Stat

TURNS = {"left": -2, "right": 2, "around": 4}
FULL_MOVE_EVERY = 2  # Turns.


@frozen
class Gait:
    name: str
    divisor: int  # Of tile movement.
    noise: int
    leaves_moving: bool = False

    def full(self, unit: Unit) -> int:
        return unit.stat(Stat.MOVEMENT) // self.divisor

    def half(self, unit: Unit) -> int:
        return self.full(unit) // 2


WALK = Gait("walk", 2, WALK_NOISE)
RUN = Gait("run", 1, RUN_NOISE, leaves_moving=True)


def _read_turn(play: TacticsPlay, words: Words) -> Deed:
    way = words.one_of((*TURNS, *ORTHOGONAL), "way to turn")

    def run(play: TacticsPlay) -> None:
        _face(play, play.me.facing.turned(TURNS[way]) if way in TURNS else Direction(way))

    return Command(f"turn {way}", run)


def _face(play: TacticsPlay, facing: Direction) -> None:
    unit = play.poster
    if facing is unit.fighter.facing:
        raise Impossible(f"{unit.name} already faces {facing}.")
    if not unit.acts_free:
        insist(play, unit.cannot(Act.ACT))
    if facing is unit.fighter.facing.turned(4):
        pay(play, f"turns around to face {facing}", ALL_AP)
    else:
        if play.state.turn.pivoted:
            play.refuse(f"{unit.name} has had this turn's quarter turn.")
        play.mark(pivoted=True)
        pay(play, f"turns to face {facing}", Cost(0))
    play.update(unit.id, facing=facing)


def _read_destination(play: TacticsPlay, words: Words) -> Square:
    grid = play.state.setup.grid
    if words.accept("to") or not words.at_number():
        return grid.read(words)
    square = play.me.facing.beyond(play.me.square, words.number("the number of tiles", 1))
    if square not in grid:
        raise Impossible("That would go off the map. To leave the battle, use `flee`.")
    return square


def _line_to(play: TacticsPlay, square: Square) -> list[Square]:
    """The straight way there, after the quarter turn that it needs."""
    start = play.me.square
    if square == start:
        raise Impossible(f"{play.poster.name} is at {square_name(square)} already.")
    way = direction_to(start, square, ORTHOGONAL)
    path = [way.beyond(start, step + 1) for step in range(distance(start, square))]
    if path[-1] != square:
        play.refuse("A move goes in a straight line, along a row or a column.")
        return [square]
    if way is play.me.facing.turned(4):
        play.refuse(f"{square_name(square)} is behind {play.poster.name}. Turn first.")
    elif way is not play.me.facing:
        _face(play, way)
    return path


def vet_move(play: TacticsPlay, path: Sequence[Square], *, leaps: bool = False) -> None:
    unit = play.poster
    insist(play, unit.cannot(Act.MOVE))
    if play.state.turn.moved:
        play.refuse(f"{unit.name} has already moved this turn.")
    play.mark(moved=True)
    if not path:
        return
    if not play.state.is_free(path[-1]):
        raise Impossible(f"{square_name(path[-1])} is not free.")
    if not leaps and (blocked := [at for at in path if not play.state.is_free(at)]):
        play.refuse(f"The way is blocked at {square_name(blocked[0])}.")
    if (fear := unit.fear_toward(path[-1])) and fear.source is not None:
        play.refuse(f"{unit.name} cannot move toward {play.name(fear.source)} ({fear.name}).")


def _read_move(gait: Gait, play: TacticsPlay, words: Words) -> Deed:
    square = _read_destination(play, words)
    return Command(f"{gait.name} to {square_name(square)}", partial(_move, gait, square))


def _move(gait: Gait, square: Square, play: TacticsPlay) -> None:
    insist(play, play.poster.cannot(Act.MOVE))
    path = _line_to(play, square)
    unit, far = play.poster, distance(play.me.square, square)
    vet_move(play, path)
    doing = f"{gait.name}s {counted(far, 'tile')} to {square_name(square)}"
    if far > gait.full(unit):
        play.refuse(f"{unit.name} can {gait.name} {counted(gait.full(unit), 'tile')} at most.")
    if far <= gait.half(unit):
        pay(play, doing, cost_of(unit, "Move"))
    else:
        beyond = f"Beyond {counted(gait.half(unit), 'tile')} it is a full move"
        if unit.fighter.full_move:
            play.refuse(f"{beyond}, allowed once in {FULL_MOVE_EVERY} turns.")
        if not unit.has_full_ap:
            play.refuse(f"{beyond}, which needs full AP.")
        pay(play, f"{doing}, a full move", Cost(None, cost_of(unit, "Move").vigor))
        play.update(unit.id, full_move=FULL_MOVE_EVERY)
    travel(play, gait, path)


def travel(play: TacticsPlay, gait: Gait, path: Sequence[Square]) -> None:
    who = play.state.active
    play.update(who, din=gait.noise)
    if gait.leaves_moving:
        play.gain(who, "Moving")
    ground.cross(play, who, path)
    if is_hidden(play.poster):
        _risk_discovery(play)


def _risk_discovery(play: TacticsPlay) -> None:
    unit = play.poster
    if near := [foe.name for foe in unit.foes() if sight_of(foe, unit.square) is Sight.NEAR]:
        play.say(f"{unit.name} is in the near sight of {listed(near)}.")
        play.lose(unit.id, "Hidden")
        return
    play.say(f"{unit.name}'s noise fills {noise_of(unit)}x{noise_of(unit)} tiles.")
    for foe in unit.foes():
        if sight_of(foe, unit.square):
            play.ask("Sight", unit.id, foe.id)
        if hears(foe, unit):
            play.ask("Hearing", unit.id, foe.id)


def _read_jump(play: TacticsPlay, words: Words) -> Deed:
    square = _read_destination(play, words) if words else play.me.square
    if square == play.me.square:
        return Command("jump", partial(_jump, None))
    return Command(f"jump to {square_name(square)}", partial(_jump, square))


def _jump(square: Square | None, play: TacticsPlay) -> None:
    path = _line_to(play, square) if square else []
    unit = play.poster
    vet_move(play, path, leaps=True)
    if square and distance(unit.square, square) > RUN.half(unit):
        play.refuse(f"{unit.name} can jump {counted(RUN.half(unit), 'tile')} at most.")
    seen_by = watchers(unit)
    pay(play, f"jumps to {square_name(square)}" if square else "jumps", cost_of(unit, "Jump"))
    if square:
        play.update(unit.id, square=square, trail=(unit.square, *path))
    play.gain(unit.id, "Sky-High" if unit.amount("jump") > HOVER else "Mid-Air")
    for foe in dict.fromkeys(each.id for each in (*seen_by, *watchers(play.poster))):
        play.ask("Sight", unit.id, foe)


def _flee(play: TacticsPlay) -> None:
    unit, grid = play.poster, play.state.setup.grid
    insist(play, unit.cannot(Act.MOVE))
    if all(way.beyond(unit.square) in grid for way in ORTHOGONAL):
        play.refuse(f"{unit.name} can flee only from a tile on the edge of the map.")
    play.put_out(unit.id, "in flight")


_verb = partial(in_turn, group="Movement")
VERBS = (
    _verb(
        "turn left|right|around",
        "One quarter turn is free. Turning around takes all AP.",
        _read_turn,
    ),
    _verb(
        "walk TILES|to SQUARE",
        "Move quietly in a straight line, at half your tile movement.",
        partial(_read_move, WALK),
    ),
    _verb(
        "run TILES|to SQUARE",
        "Move loudly in a straight line. It leaves you Moving.",
        partial(_read_move, RUN),
    ),
    _verb("jump [TILES|to SQUARE]", "Go Mid-Air, on the spot or ahead.", _read_jump),
    _verb("flee", "Leave the battle from a tile on the edge of the map.", bare("flee", _flee)),
)
