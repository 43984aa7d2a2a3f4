"""Declaring a melee attack."""

from functools import partial

from attrs import evolve, frozen

from sfrp_tui.core.command.action import Command
from sfrp_tui.core.command.names import matching
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted, listed
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import distance, square_name
from sfrp_tui.rules.tactics.commands.acting import Deed, act, in_turn, insist, read_target, victim
from sfrp_tui.rules.tactics.commands.moving import RUN, travel, vet_move
from sfrp_tui.rules.tactics.engine import strikes
from sfrp_tui.rules.tactics.engine.attacks import (
    BASIC,
    CHAIN,
    CLASSES,
    NORMAL,
    TYPES,
    AttackClass,
    AttackType,
)
from sfrp_tui.rules.tactics.engine.conditions.entry import Act
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.senses import arc_of, in_reach, out_of_view
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.state import Arc

CHOSEN_CLASSES = {name: each for name, each in CLASSES.items() if not each.automatic}
_WHERE = {Arc.FRONT: "in front of", Arc.SIDE: "beside", Arc.BACK: "behind"}


@frozen
class Attack:
    kind: AttackType
    way: AttackClass
    flurry: bool = False

    def command(self, target: str = "") -> str:
        way = "" if self.way is BASIC else f" as {self.way.name}"
        at = f" at {target}" if target and not self.way.sweeps else ""
        return f"{'flurry' if self.flurry else 'attack'} {self.kind.name}{way}{at}"

    def reach(self, unit: Unit) -> int:
        return 1 if self.way.grips else unit.reach

    def covers(self, unit: Unit, square: Square) -> bool:
        return in_reach(unit, square, self.reach(unit)) and arc_of(unit, square) in self.way.arcs

    def targets(self, unit: Unit) -> list[Unit]:
        return [foe for foe in unit.foes() if self.covers(unit, foe.square)]

    def run_up(self, unit: Unit, square: Square) -> list[Square]:
        """The way straight ahead to where a Rush first reaches the square, if it does."""
        path = []
        for steps in range(1, RUN.full(unit) + 1):
            path.append(unit.fighter.facing.beyond(unit.square, steps))
            if path[-1] in unit.state.setup.grid and self.covers(unit.moved_to(path[-1]), square):
                return path
        return []


def _read_attack(flurry: bool, play: TacticsPlay, words: Words) -> Deed:
    kind, way = NORMAL, BASIC
    first = words.left.partition(" ")[0]
    names_target = matching(words.left, play.ids) and not matching(first, TYPES)
    if first.lower() not in ("", "as", "at", "on") and not names_target:
        kind = words.leading(TYPES, "attack type")
    if words.accept("as"):
        way = words.leading(CHOSEN_CLASSES, "attack class")
    return _aimed(Attack(kind, way, flurry), play, words)


def _aimed(attack: Attack, play: TacticsPlay, words: Words) -> Deed:
    if attack.way.sweeps:
        return Command(attack.command(), partial(_attack, attack, None))
    opening = play.state.turn.opening if attack.flurry else None
    likely = attack.targets(play.poster) if opening is None else [play.unit(opening)]
    if attack.kind.rushes:
        unit = play.poster
        far = (foe for foe in unit.foes() if not attack.covers(unit, foe.square))
        likely = [foe for foe in far if attack.run_up(unit, foe.square)]
    target = read_target(play, words, likely)
    return Command(attack.command(play.spelled(target)), partial(_attack, attack, target))


def _attack(attack: Attack, target: int | None, play: TacticsPlay) -> None:
    kind, way = attack.kind, attack.way
    insist(play, play.poster.cannot(Act.ACT))
    _vet_form(play, attack, target)
    if target is not None:
        insist(play, out_of_view(play.poster, victim(play, target)))
    if kind.rushes and target is not None:
        _rush(play, attack, play.unit(target))
    unit = play.poster
    targets = attack.targets(unit) if target is None else [play.unit(target)]
    if not targets:
        raise Impossible(f"No enemy is within {unit.name}'s reach.")
    blows = [strikes.melee(unit, each.id, kind, way) for each in targets]
    for blow, each in zip(blows, targets, strict=True):
        insist(play, unit.vetoed(blow) or _misplaced(unit, attack, each))
    names = listed(each.name for each in targets)
    doing = f"{'follows up on' if attack.flurry else 'attacks'} {names}: {blows[0].name}"
    earlier = act(play, doing, unit.sheet.actions.get(kind.name, kind.cost))
    turn = play.state.turn
    play.mark(chain=turn.chain + (not attack.flurry), chain_ended=turn.chain_ended or kind.final)
    play.run_hooks(unit.id, lambda rule: rule.on_action)
    for blow in blows:
        play.ask_about(evolve(blow, earlier=earlier, flurry=attack.flurry), "Strike")
    kind.on_use(play, blows[0])
    if way.vaults:
        (play.lose if unit.has("Mid-Air") else play.gain)(unit.id, "Mid-Air")
    if kind.tiring:
        play.shift(unit.id, "battle fatigue", fatigue=unit.amount("battle_fatigue"))


def _vet_form(play: TacticsPlay, attack: Attack, target: int | None) -> None:
    unit, turn, kind = play.poster, play.state.turn, attack.kind
    if attack.flurry:
        if turn.opening is None or target not in (None, turn.opening):
            play.refuse("A Flurry follows a Combo check that succeeded against its target.")
        if not (kind.in_flurry and attack.way.in_flurry):
            names = listed((each.name for each in TYPES.values() if each.in_flurry), "or")
            play.refuse(f"A Flurry is {names}, to the front or as a Spin.")
    elif kind.flurry_only:
        play.refuse(f"{kind.name} is made only in a Flurry.")
    elif turn.chain_ended and not unit.acts_free:
        play.refuse(f"{unit.name}'s chain has ended with a Heavy attack.")
    elif turn.chain >= CHAIN and not unit.acts_free:
        play.refuse(f"A chain holds {CHAIN} attacks, and {unit.name} has made them.")
    if kind.airborne and not unit.has("Mid-Air"):
        play.refuse(f"{unit.name} must be Mid-Air. Jump first.")
    if attack.way.vaults and not unit.has("Mid-Air"):
        insist(play, unit.cannot(Act.MOVE))
    if kind.rushes and attack.way.sweeps:
        raise Impossible("A Rush needs one target, so it cannot be a Spin.")


def _misplaced(unit: Unit, attack: Attack, target: Unit) -> str:
    far, reach = distance(unit.square, target.square), attack.reach(unit)
    if attack.way.needs_grip and not unit.grips(target.id):
        return f"{unit.name} needs a grip on {target.name}."
    if far > reach:
        return f"{target.name} is {far} tiles away, and {unit.name} reaches {reach}."
    if (arc := arc_of(unit, target.square)) not in attack.way.arcs:
        return f"{target.name} is {_WHERE[arc]} {unit.name}. Turn, or use another class."
    return "" if attack.covers(unit, target.square) else f"A wall shields {target.name}."


def _rush(play: TacticsPlay, attack: Attack, target: Unit) -> None:
    unit = play.poster
    if attack.covers(unit, target.square):
        play.refuse(f"{target.name} is in reach already, so there is no room to rush.")
    elif path := attack.run_up(unit, target.square):
        vet_move(play, path)
        play.say(f"{unit.name} rushes {counted(len(path), 'tile')} to {square_name(path[-1])}.")
        travel(play, RUN, path)
    else:
        tiles = counted(RUN.full(unit), "tile")
        play.refuse(f"Running {tiles} ahead does not reach {target.name}.")


def _read_class(name: str, play: TacticsPlay, words: Words) -> Deed:
    return _aimed(Attack(NORMAL, CLASSES[name]), play, words)


_verb = partial(in_turn, group="Attack")
VERBS = (
    _verb(
        "attack [TYPE] [as CLASS] [at TARGET]",
        f"A melee attack. Types: {', '.join(TYPES)}. Classes: {', '.join(CHOSEN_CLASSES)}.",
        partial(_read_attack, False),
    ),
    _verb(
        "flurry [TYPE] [as Spin] [at TARGET]",
        "The attack that a Combo check has earned. It does not count toward the chain.",
        partial(_read_attack, True),
    ),
    _verb("grapple [at TARGET]", "Try to grip an adjacent unit.", partial(_read_class, "Grapple")),
    _verb("slam [at TARGET]", "Slam a unit that you grip.", partial(_read_class, "Slam")),
)
