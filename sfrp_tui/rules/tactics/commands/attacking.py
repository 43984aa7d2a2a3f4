"""Declaring a melee attack."""

from attrs import evolve, frozen

from sfrp_tui.core.command.names import matching
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted, listed
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.tactics.commands.acting import InTurn, act, insist, read_target, victim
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
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.senses import arc_of, in_reach, out_of_view
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.events import Did, Incident, Limit, Obstacle, Why
from sfrp_tui.rules.tactics.model.state import Act, Arc

CHOSEN_CLASSES = {name: each for name, each in CLASSES.items() if not each.automatic}
_WHERE = {Arc.FRONT: "in front of", Arc.SIDE: "beside", Arc.BACK: "behind"}


@frozen
class Attack(InTurn):
    usage, group = "attack [TYPE] [as CLASS] [at TARGET]", "Attack"
    help = f"A melee attack. Types: {', '.join(TYPES)}. Classes: {', '.join(CHOSEN_CLASSES)}."

    kind: AttackType
    way: AttackClass
    target: int | None = None  # A Spin has none.
    flurry: bool = False

    @classmethod
    def parse(cls, play: TacticsPlay, words: Words) -> "Attack":
        kind, way = NORMAL, BASIC
        first = words.left.partition(" ")[0]
        names_target = matching(words.left, play.ids) and not matching(first, TYPES)
        if first.lower() not in ("", "as", "at", "on") and not names_target:
            kind = words.leading(TYPES, "attack type")
        if words.accept("as"):
            way = words.leading(CHOSEN_CLASSES, "attack class")
        return Attack(kind, way, flurry=cls is Flurry).aimed(play, words)

    def aimed(self, play: TacticsPlay, words: Words) -> "Attack":
        if self.way.sweeps:
            return self
        unit, opening = play.poster, play.state.turn.opening
        if self.flurry and opening is not None:
            likely = [play.unit(opening)]
        elif self.kind.rushes:
            likely = [foe for foe in unit.foes() if self._run_up(unit, foe.square)]
        else:
            likely = self.way.targets(unit)
        return evolve(self, target=read_target(play, words, likely))

    def spell(self, play: TacticsPlay) -> str:
        way = "" if self.way is BASIC else f" as {self.way.name}"
        at = "" if self.target is None else f" at {play.spelled(self.target)}"
        return f"{'flurry' if self.flurry else 'attack'} {self.kind.name}{way}{at}"

    def take(self, play: TacticsPlay, unit: Unit) -> None:
        kind, way = self.kind, self.way
        insist(play, unit.cannot(Act.ACT))
        self._vet_form(play, unit)
        if self.target is not None:
            insist(play, out_of_view(unit, victim(play, self.target)))
            if kind.rushes:
                self._rush(play, unit, play.unit(self.target))
                unit = play.poster
        targets = way.targets(unit) if self.target is None else [play.unit(self.target)]
        if not targets:
            raise Impossible(f"No enemy is within {unit.name}'s reach.", brief="nobody in reach")
        blows = [strikes.melee(unit, each.id, kind, way) for each in targets]
        for blow, each in zip(blows, targets, strict=True):
            insist(play, veto := unit.vetoed(blow))
            if not veto:
                self._vet_place(play, unit, each)
        names = tuple(each.name for each in targets)
        deed = Incident(Did.FLURRY if self.flurry else Did.ATTACK, unit.name, blows[0].name, names)
        earlier, turn = (
            act(play, deed, unit.sheet.actions.get(kind.name, kind.cost)),
            play.state.turn,
        )
        play.mark(chain=turn.chain + (not self.flurry), chain_ended=turn.chain_ended or kind.final)
        play.run_hooks(unit.id, lambda rule: rule.on_action)
        for blow in blows:
            play.ask_about(evolve(blow, earlier=earlier, flurry=self.flurry), "Strike")
        kind.on_use(play, blows[0])
        if way.vaults:
            (play.lose if unit.has("Mid-Air") else play.gain)(unit.id, "Mid-Air")
        if kind.tiring:
            play.shift(unit.id, Why.BATTLE_FATIGUE, fatigue=unit.amount("battle_fatigue"))

    def _vet_form(self, play: TacticsPlay, unit: Unit) -> None:
        turn, kind, name = play.state.turn, self.kind, unit.name
        if self.flurry:
            if turn.opening is None or self.target not in (None, turn.opening):
                cause = "A Flurry follows a Combo check that succeeded against its target."
                play.refuse(cause, brief="no combo")
            if not (kind.in_flurry and self.way.in_flurry):
                names = listed((each.name for each in TYPES.values() if each.in_flurry), "or")
                play.refuse(f"A Flurry is {names}, to the front or as a Spin.")
        elif kind.flurry_only:
            play.refuse(f"{kind.name} is made only in a Flurry.")
        elif turn.chain_ended and not unit.acts_free:
            play.refuse(f"{name}'s chain has ended with a Heavy attack.", brief="chain ended")
        elif turn.chain >= CHAIN and not unit.acts_free:
            play.refuse(
                f"A chain holds {CHAIN} attacks, and {name} has made them.", brief="chain full"
            )
        if kind.airborne and not unit.has("Mid-Air"):
            play.refuse(f"{name} must be Mid-Air.", "Jump first.", brief="not Mid-Air")
        if self.way.vaults and not unit.has("Mid-Air"):
            insist(play, unit.cannot(Act.MOVE))
        if kind.rushes and self.way.sweeps:
            raise Impossible(
                "A Rush needs one target, so it cannot be a Spin.", brief="not as a Spin"
            )

    def _vet_place(self, play: TacticsPlay, unit: Unit, target: Unit) -> None:
        far, reach, name = distance(unit.square, target.square), self.way.reach(unit), target.name
        if self.way.needs_grip and not unit.grips(target.id):
            play.refuse(f"{unit.name} needs a grip on {name}.", brief="needs a grip")
        elif far > reach:
            insist(play, Obstacle(Limit.TOO_FAR, unit.name, name, unit.name, far=far, reach=reach))
        elif (arc := arc_of(unit, target.square)) not in self.way.arcs:
            where = f"{name} is {_WHERE[arc]} {unit.name}."
            play.refuse(where, "Turn, or use another class.", brief=f"at the {arc}")
        elif not in_reach(unit, target.square, reach):
            play.refuse(f"A wall shields {name}.", brief=Limit.WALL)

    def _run_up(self, unit: Unit, square: Square) -> list[Square]:
        """The way straight ahead to where a Rush first reaches the square, if it needs one."""
        ahead = [unit.fighter.facing.beyond(unit.square, n) for n in range(RUN.full(unit) + 1)]
        for steps, at in enumerate(ahead):
            if at in unit.state.setup.grid and self.way.covers(unit.moved_to(at), square):
                return ahead[1 : steps + 1]
        return []

    def _rush(self, play: TacticsPlay, unit: Unit, target: Unit) -> None:
        if path := self._run_up(unit, target.square):
            vet_move(play, path)
            play.tell(Did.RUSH, unit.id, squares=(path[-1],), number=len(path))
            travel(play, RUN, path)
        elif self.way.covers(unit, target.square):
            cause = f"{target.name} is in reach already, so there is no room to rush."
            play.refuse(cause, brief="too near")
        else:
            tiles = counted(RUN.full(unit), "tile")
            play.refuse(f"Running {tiles} ahead does not reach {target.name}.", brief="not in line")


class Flurry(Attack):
    usage = "flurry [TYPE] [as Spin] [at TARGET]"
    help = "The attack that a Combo check has earned. It does not count toward the chain."


class Grapple(Attack):
    usage, help = "grapple [at TARGET]", "Try to grip an adjacent unit."

    @classmethod
    def parse(cls, play: TacticsPlay, words: Words) -> Attack:
        return Attack(NORMAL, CLASSES[cls.verb().title()]).aimed(play, words)


class Slam(Grapple):
    usage, help = "slam [at TARGET]", "Slam a unit that you grip."
