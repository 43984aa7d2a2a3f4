"""Cooldowns. An attack with CD N that is used on turn T is ready on turn T + N + 1."""

from collections.abc import Mapping

from attrs import evolve

from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.frozen import changed
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers.charges import disclosed
from sfrp_tui.rules.sfrp.engine.timers.costs import as_played
from sfrp_tui.rules.sfrp.model.fighter import Cooldown, Fighter
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.rules.sfrp.model.state import Stage, State

_GIGA_OPENING = 3


def opening(sheet: Sheet) -> dict[str, Cooldown]:
    waiting = Cooldown(_GIGA_OPENING, new=False, opening=True)
    return {
        attack.name: waiting for attack in sheet.attacks if as_played(sheet, attack).giga_attack
    }


def ends_with_the_opening(state: State, fighter: Fighter, attack: Attack) -> bool:
    """Whether a longer cooldown, such as Blowback's, has only a Giga's opening left to run."""
    return (
        as_played(state.sheet(fighter), attack).giga_attack
        and ready_turn(state, fighter, fighter.cooldowns[attack.name]) <= _GIGA_OPENING + 1
        and not _at_half_hp(state, fighter)
    )


def _at_half_hp(state: State, fighter: Fighter) -> bool:
    return 0 < fighter.hp * 2 <= stats.max_hp(state, fighter)


def in_post(state: State, fighter: Fighter) -> bool:
    """Whether the fighter's post is open and has yet to close."""
    return state.is_posting(fighter) and state.stage in (Stage.RESPONSE, Stage.ACTION)


def ready_turn(state: State, fighter: Fighter, cooldown: Cooldown) -> int:
    ticks_now = in_post(state, fighter) and not cooldown.new
    return fighter.turn + cooldown.turns + (not ticks_now)


def when_ready(state: State, fighter: Fighter, cooldown: Cooldown) -> str:
    return describe(cooldown, ready_turn(state, fighter, cooldown))


def describe(cooldown: Cooldown, turn: int) -> str:
    if cooldown.waits_for:
        return "starts when its effects end"
    or_sooner = ", or at half HP" if cooldown.opening else ""
    return f"ready turn {turn}{or_sooner}"


def start(play: Play, who: int, name: str, turns: int, waits_for: int = 0) -> None:
    """Put an attack on cooldown, unless it is on a longer one already."""
    fighter = play[who]
    old = fighter.cooldowns.get(name)
    if turns > 0 and (old is None or old.turns <= turns):
        new = Cooldown(turns, in_post(play.state, fighter), waits_for)
        play.update(who, cooldowns={**fighter.cooldowns, name: new})


def adjust(play: Play, who: int, name: str, turns: int) -> None:
    """Give a cooldown a new length. At 0 it is over."""
    cooldowns = play[who].cooldowns
    old = cooldowns.get(name, Cooldown(0, new=False))
    if turns > 0 or name in cooldowns:
        _keep_running(play, who, {**cooldowns, name: evolve(old, turns=turns)})


def _keep_running(play: Play, who: int, cooldowns: Mapping[str, Cooldown]) -> None:
    """Drop the cooldowns that are over. Those attacks get all their Multi-Use stacks back."""
    running = {name: each for name, each in cooldowns.items() if each.turns > 0}
    over = cooldowns.keys() - running.keys()
    uses = {name: gone for name, gone in play[who].uses.items() if name not in over}
    play.update(who, cooldowns=running, uses=uses)


def require_cooling(fighter: Fighter, name: str) -> Cooldown:
    if name not in fighter.cooldowns:
        raise Impossible(f"{name} is not on cooldown.", brief="not cooling")
    return fighter.cooldowns[name]


def tick(play: Play, who: int) -> None:
    if cooldowns := play[who].cooldowns:
        ticked = {
            name: changed(
                old, {"new": False, "turns": old.turns - (not old.new and not old.waits_for)}
            )
            for name, old in cooldowns.items()
        }
        _keep_running(play, who, ticked)


def review(play: Play) -> None:
    """Start each Mandatory Cooldown whose effects are over, and free Giga Attacks at half HP."""
    for fighter in play.state.fighters:
        for name, cooldown in fighter.cooldowns.items() if fighter.cooldowns else ():
            if cooldown.waits_for and not _still_at_work(play.state, cooldown.waits_for):
                new = Cooldown(cooldown.turns, in_post(play.state, fighter))
                play.update(fighter.id, cooldowns={**play[fighter.id].cooldowns, name: new})
                if fighter.standing:
                    shown = name if name in fighter.played else disclosed(play.state, fighter, name)
                    play.tell(events.CooldownStarted(fighter.id, shown))
            elif cooldown.opening and _at_half_hp(play.state, fighter):
                adjust(play, fighter.id, name, 0)
                play.tell(events.GigaReady(fighter.id, name))


def _still_at_work(state: State, use: int) -> bool:
    for fighter in state.fighters:
        for status in fighter.statuses:
            if use in status.origins:
                return True
        for each in fighter.augments + fighter.guards:
            if each.origin == use:
                return True
    return use in [strike.use for strike in state.pending + state.awaiting]
