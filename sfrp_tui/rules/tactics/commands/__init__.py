"""The command table, and the list of what can be tried."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from sfrp_tui.core.command.action import Action
from sfrp_tui.kit.grid import ORTHOGONAL
from sfrp_tui.kit.roster import POST_VERBS, SUMMARY, End, Next, override_verbs
from sfrp_tui.rules.tactics.commands import answers, attacking, moving, overrides, senses, using
from sfrp_tui.rules.tactics.commands.tracked import TRACKED
from sfrp_tui.rules.tactics.engine.attacks import TYPES
from sfrp_tui.rules.tactics.engine.checks import CHECKS
from sfrp_tui.rules.tactics.engine.skills import meant_for
from sfrp_tui.rules.tactics.engine.unit import Unit

VERBS = (
    *(attacking.Attack, attacking.Flurry, attacking.Grapple, attacking.Slam),
    *(answers.Yes, answers.No, answers.Answer, answers.CallCheck, answers.Cancel),
    *(moving.Face, moving.Walk, moving.Run, moving.Jump, moving.Flee, using.Use, using.Throw),
    *(senses.Hide, senses.Listen, senses.Scan, senses.Smell, senses.PickUp, senses.Touch),
    *POST_VERBS,
    *(overrides.Afflict, overrides.Cure, overrides.BoostStat, overrides.SetTile, overrides.SetRule),
    *override_verbs(TRACKED),
)


def candidates(unit: Unit) -> Iterator[Action[Any]]:
    """For the poster. Touch is left out, as it needs the player's words."""
    state = unit.state
    if state.agenda:
        yield from (answers.Answer((result,)) for result in CHECKS[state.agenda[0].name].results)
    elif state.stage == SUMMARY:
        yield Next()
    else:
        foes = [foe.id for foe in unit.foes()]
        yield from _attacks(foes, flurry=False)
        if state.turn.opening is not None:
            yield from _attacks(foes, flurry=True)
        yield from _moves(unit)
        for skill in (each for each in unit.sheet.skills if not each.passive):
            yield from (using.Use(skill, who) for who in meant_for(unit, skill))
        yield from (using.Throw(thing, who) for thing in unit.sheet.gear for who in foes)
        yield from (senses.Hide(), senses.Scan(), senses.Listen(), senses.Smell(), senses.PickUp())
        yield from (moving.Flee(), End())


def _attacks(foes: list[int], *, flurry: bool) -> Iterator[attacking.Attack]:
    for way, kind in product(attacking.CHOSEN_CLASSES.values(), TYPES.values()):
        if (kind.in_flurry and way.in_flurry) if flurry else not kind.flurry_only:
            for target in (None,) if way.sweeps else foes:
                yield attacking.Attack(kind, way, target, flurry)


def _moves(unit: Unit) -> Iterator[Action[Any]]:
    grid, facing = unit.state.setup.grid, unit.fighter.facing
    ways = (facing, *(way for way in ORTHOGONAL if way not in (facing, facing.turned(4))))
    yield moving.Jump(unit.square)
    for move in (moving.Walk, moving.Run, moving.Jump):
        far = move.gait.half(unit) if move is moving.Jump else move.gait.full(unit)
        steps = range(1, min(max(far, 1), max(grid.width, grid.height)) + 1)
        yield from (
            move(at) for w in ways for n in steps if (at := w.beyond(unit.square, n)) in grid
        )
    yield from map(moving.Face, moving.TURNS)
