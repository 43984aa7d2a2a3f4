"""Hiding, and finding things by ear, eye, nose and hand."""

from functools import partial

from sfrp_tui.core.command.action import Command
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import listed
from sfrp_tui.kit.grid import distance, square_name
from sfrp_tui.rules.tactics.commands.acting import ALL_AP, Deed, act, bare, cost_of, in_turn, insist
from sfrp_tui.rules.tactics.engine.conditions.entry import Act
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.senses import SMELL, hears, is_hidden, watchers
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.stats import Stat


def _hide(play: TacticsPlay) -> None:
    unit = play.poster
    if is_hidden(unit):
        raise Impossible(f"{unit.name} is Hidden already.")
    if reason := unit.cannot(Act.HIDE):
        raise Impossible(reason)
    if seen_by := watchers(unit):
        play.refuse(f"{unit.name} is in the sight of {listed(foe.name for foe in seen_by)}.")
    act(play, "hides", ALL_AP)
    play.gain(unit.id, "Hidden")


def _seek(play: TacticsPlay, doing: str, check: str, found: list[Unit]) -> None:
    act(play, doing, cost_of(play.poster, "Search"))
    for foe in found:
        play.ask(check, foe.id, play.state.active)
    if not found:
        play.say("There is nothing to find.")


def _listen(play: TacticsPlay) -> None:
    unit = play.poster
    heard = [foe for foe in unit.foes() if is_hidden(foe) and hears(unit, foe)]
    _seek(play, "listens", "Hearing", heard)
    play.gain(unit.id, "Listening")


def _scan(play: TacticsPlay) -> None:
    unit = play.poster
    near = unit.within(max(unit.stat(Stat.FAR_SIGHT), unit.stat(Stat.NEAR_SIGHT)))
    _seek(play, "scans", "Search", [u for u in near if unit.opposes(u.id) and is_hidden(u)])


def _smell(play: TacticsPlay) -> None:
    unit = play.poster
    insist(play, unit.cannot(Act.SMELL))
    near = [u for u in unit.within(SMELL // 2) if unit.opposes(u.id) and u.stat(Stat.ODOR)]
    _seek(play, "smells the air", "Smell", near)


def _pick_up(play: TacticsPlay) -> None:
    unit = play.poster
    square, weapon = unit.fighter.weapon_at, unit.sheet.weapon
    if square is None or weapon is None:
        raise Impossible(f"{unit.name} has dropped no weapon.")
    if distance(square, unit.square) > 1:
        play.refuse(f"{weapon.name} lies at {square_name(square)}. Stand on or beside it.")
    act(play, f"picks up {weapon.name}", cost_of(unit, "Touch"))
    play.update(unit.id, weapon_at=None)


def _read_touch(play: TacticsPlay, words: Words) -> Deed:
    what = words.rest("what is touched, such as: touch opens the gate")

    def run(play: TacticsPlay) -> None:
        act(play, f"uses Touch: {what.rstrip('.')}", cost_of(play.poster, "Touch"))

    return Command(f"touch {what}", run)


_verb = partial(in_turn, group="Senses")
VERBS = (
    _verb("hide", "Spend all AP to hide, out of every enemy's sight.", bare("hide", _hide)),
    _verb("listen", "Shut your eyes for a turn, for +5 Hearing.", bare("listen", _listen)),
    _verb("scan", "Search for Hidden enemies.", bare("scan", _scan)),
    _verb("smell", "Learn the paths of enemies within 10x10 tiles.", bare("smell", _smell)),
    _verb("pickup", "Pick up your weapon.", bare("pickup", _pick_up)),
    _verb("touch TEXT", "Pick up, open, close or work something in the story.", _read_touch),
)
