"""What lasts: sustained skills, conditions, and the Aftereffects that wait for them to end."""

from collections.abc import Callable

from attrs import evolve

from sfrp_tui.core.text import fold
from sfrp_tui.rules.skills.engine import aiming, events
from sfrp_tui.rules.skills.engine.events import Ending, Unfit
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.sheet import Tag
from sfrp_tui.rules.skills.model.state import Aftereffect, Condition, Running, Use


def sustain(play: SkillsPlay, use: Use) -> None:
    skill = play.skill(use)
    for old in play.running(use.user):
        both_stances = Tag.STANCE in skill.tags and Tag.STANCE in play.skill(old.use).tags
        if both_stances or old.use.skill == use.skill:
            stop(play, old, Ending.REPLACED, skill.name)
    charges = skill.ammo.charges if skill.ammo else None
    holds = () if use.aim.squares else use.aim.targets
    new = Running(
        use=use, holds=holds, charges=charges, turns=skill.duration, since=play.state.post
    )
    play.change(running=(*play.state.running, new))
    if charges:
        play.emit(events.ChargesChanged(play.name(use.user), skill.name, (0, charges)))


def stop(play: SkillsPlay, running: Running, why: Ending | Unfit, by: str = "") -> None:
    use = running.use
    play.change(running=tuple(each for each in play.state.running if each.use.id != use.id))
    play.emit(events.SkillEnded(play.name(use.user), use.skill, why, by))
    for fighter in play.living():
        lift(play, fighter.id, lambda each: each.held and each.use == use.id)


def afflict(play: SkillsPlay, who: int, condition: Condition) -> None:
    play.update(who, conditions=(*play.fighter(who).conditions, condition))


def lift(play: SkillsPlay, who: int, ends: Callable[[Condition], bool]) -> bool:
    """End some of a fighter's conditions. Returns whether there were any."""
    before = play.fighter(who).conditions
    kept = tuple(each for each in before if not ends(each))
    if len(kept) == len(before):
        return False
    play.update(who, conditions=kept)
    left = {fold(each.name) for each in kept}
    for name in dict.fromkeys(each.name for each in before if fold(each.name) not in left):
        play.emit(events.ConditionEnded(play.name(who), name))
    return True


def cure(play: SkillsPlay, who: int, name: str) -> bool:
    return lift(play, who, lambda each: fold(each.name) == fold(name))


def retime(play: SkillsPlay, who: int, turns: Callable[[Condition], int | None]) -> None:
    """Give each of their conditions its new count of turns, and end those that have none left."""
    before = play.fighter(who).conditions
    if any(turns(each) != each.turns for each in before):
        play.update(who, conditions=tuple(evolve(each, turns=turns(each)) for each in before))
        lift(play, who, lambda each: each.turns == 0)


def count_down(play: SkillsPlay, who: int) -> None:
    """Their turn ends. What began during it does not lose a turn."""
    post = play.state.post
    retime(
        play, who, lambda each: each.turns - 1 if each.turns and each.since != post else each.turns
    )
    for running in play.running(who):
        if running.turns and running.since != post:
            play.change_running(running, turns=running.turns - 1)


def review(play: SkillsPlay) -> None:
    """End whatever can no longer go on."""
    for running in play.state.running:
        if why := _spent(play, running):
            stop(play, running, why)
        elif Tag.ACTIVATED in play.skill(running.use).tags:
            _release(play, running)


def _spent(play: SkillsPlay, running: Running) -> Ending | Unfit | None:
    use, skill = running.use, play.skill(running.use)
    activated = Tag.ACTIVATED in skill.tags
    if why := play.helpless(use.user) if activated else play.fighter(use.user).out:
        return Unfit(play.name(use.user), why)
    if running.charges == 0:
        return Ending.SPENT
    if running.turns == 0:
        return Ending.EXPIRED
    tethered = activated and skill.ends_out_of_range and use.aim.squares
    if tethered and aiming.covered(play, use).isdisjoint(use.aim.squares):
        return Ending.SQUARES_LOST
    return None


def _release(play: SkillsPlay, running: Running) -> None:
    """Let go of each target who is out of the fight or out of range."""
    use, holds = running.use, [*running.holds]
    tethered = play.skill(use).ends_out_of_range
    for who in running.holds:
        strayed = tethered and not aiming.reaches(play, use, who)
        if strayed or play.fighter(who).out:
            why = Unfit(play.name(who), play.fighter(who).out)
            holds.remove(who)
            if not holds:
                stop(play, running, why)
                return
            play.emit(events.Released(why.name, use.skill, why))
            lift(play, who, lambda each: each.held and each.use == use.id)
    if len(holds) < len(running.holds):
        play.change_running(running, holds=tuple(holds))


def is_due(play: SkillsPlay, pending: Aftereffect) -> bool:
    """Whether the link before it has ended on everyone."""
    use, before = pending.use.id, pending.link - 1
    conditions = (each for fighter in play.living() for each in fighter.conditions)
    running = before == 0 and any(each.use.id == use for each in play.state.running)
    return not running and not any((each.use, each.link) == (use, before) for each in conditions)
