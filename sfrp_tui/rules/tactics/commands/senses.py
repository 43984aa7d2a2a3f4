"""Hiding, and finding things by ear, eye, nose and hand."""

from attrs import field

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.events import worded
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import listed
from sfrp_tui.kit.grid import distance, square_name
from sfrp_tui.kit.verbs import argument
from sfrp_tui.rules.tactics.commands.base import ALL_AP, InTurn, act, insist
from sfrp_tui.rules.tactics.engine.events import Did, Incident
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.senses import SMELL, hears, watchers
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import Stat
from sfrp_tui.rules.tactics.model.state import Act

_TOUCHED = "what is touched, such as: touch opens the gate"


class Sense(InTurn):
    group = "Senses"

    def seek(self, play: TacticsPlay, kind: Did, check: str, found: list[Unit]) -> None:
        act(play, Incident(kind, play.poster.name), play.poster.cost("Search"))
        for foe in found:
            play.ask(check, foe.id, play.state.active)
        if not found:
            play.tell(Did.FIND_NOTHING, play.state.active)


@verb
class Hide(Sense):
    usage, help = "hide", "Spend all AP to hide, out of every enemy's sight."

    def take(self, play: TacticsPlay, unit: Unit) -> None:
        if unit.has("Hidden"):
            raise Impossible(f"{unit.name} is Hidden already.", brief="Hidden already")
        if obstacle := unit.cannot(Act.HIDE):
            raise Impossible(worded(obstacle), brief=obstacle.thing)
        if seen_by := listed(foe.name for foe in watchers(unit)):
            play.refuse(f"{unit.name} is in the sight of {seen_by}.", brief="in sight")
        act(play, Incident(Did.HIDE, unit.name), ALL_AP)
        play.gain(unit.id, "Hidden")


@verb
class Scan(Sense):
    usage, help = "scan", "Search for Hidden enemies."

    def take(self, play: TacticsPlay, unit: Unit) -> None:
        near = unit.within(max(unit.stat(Stat.FAR_SIGHT), unit.stat(Stat.NEAR_SIGHT)))
        self.seek(
            play, Did.SCAN, "Search", [u for u in near if unit.opposes(u.id) and u.has("Hidden")]
        )


@verb
class Listen(Sense):
    usage, help = "listen", "Shut your eyes for a turn, for +5 Hearing."

    def take(self, play: TacticsPlay, unit: Unit) -> None:
        heard = [foe for foe in unit.foes() if foe.has("Hidden") and hears(unit, foe)]
        self.seek(play, Did.LISTEN, "Hearing", heard)
        play.gain(unit.id, "Listening")


@verb
class Smell(Sense):
    usage, help = "smell", "Learn the paths of enemies within 10x10 tiles."

    def take(self, play: TacticsPlay, unit: Unit) -> None:
        insist(play, unit.cannot(Act.SMELL))
        near = [u for u in unit.within(SMELL // 2) if unit.opposes(u.id) and u.stat(Stat.ODOR)]
        self.seek(play, Did.SMELL, "Smell", near)


@verb
class PickUp(Sense):
    usage, help = "pickup", "Pick up your weapon."

    def take(self, play: TacticsPlay, unit: Unit) -> None:
        square, weapon = unit.fighter.weapon_at, unit.sheet.weapon
        if square is None or weapon is None:
            raise Impossible(f"{unit.name} has dropped no weapon.", brief="nothing dropped")
        if distance(square, unit.square) > 1:
            where = f"lies at {square_name(square)}"
            play.refuse(f"{weapon.name} {where}.", "Stand on or beside it.", brief=where)
        act(play, Incident(Did.PICK_UP, unit.name, weapon.name), unit.cost("Touch"))
        play.update(unit.id, weapon_at=None)


@verb
@frozen
class Touch(Sense):
    usage, help = "touch TEXT", "Pick up, open, close or work something in the story."

    text: str = field(metadata=argument(lambda _, words: words.rest(_TOUCHED)))

    def take(self, play: TacticsPlay, unit: Unit) -> None:
        act(play, Incident(Did.TOUCH, unit.name, self.text.rstrip(".")), unit.cost("Touch"))
