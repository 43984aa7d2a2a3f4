"""What lasts: sustained skills, conditions, and the Aftereffects that wait for them to end."""

from collections.abc import Callable

from attrs import evolve

from sfrp_tui.core.text import fold
from sfrp_tui.rules.skills.engine import aiming
from sfrp_tui.rules.skills.engine.play import Scene
from sfrp_tui.rules.skills.model.sheet import Tag
from sfrp_tui.rules.skills.model.state import Aftermath, Condition, Running, Use


def sustain(scene: Scene, use: Use) -> None:
    skill = scene.skill(use)
    for old in scene.running(use.user):
        both_stances = Tag.STANCE in skill.tags and Tag.STANCE in scene.skill(old.use).tags
        if both_stances or old.use.skill == use.skill:
            stop(scene, old, f"{skill.name} replaces it")
    charges = skill.ammo.charges if skill.ammo else None
    holds = () if use.aim.squares else use.aim.targets
    new = Running(
        use=use, holds=holds, charges=charges, turns=skill.duration, since=scene.state.post
    )
    scene.change(running=(*scene.state.running, new))
    if charges:
        scene.say(f"{skill.name}: charges 0 -> {charges}.")


def stop(scene: Scene, running: Running, why: str) -> None:
    use = running.use
    scene.change(running=tuple(each for each in scene.state.running if each.use.id != use.id))
    scene.say(f"{scene.name(use.user)}'s {use.skill} ends: {why}.")
    for fighter in scene.living():
        lift(scene, fighter.id, lambda each: each.held and each.use == use.id)


def afflict(scene: Scene, who: int, condition: Condition) -> None:
    scene.update(who, conditions=(*scene.fighter(who).conditions, condition))


def lift(scene: Scene, who: int, ends: Callable[[Condition], bool]) -> bool:
    """End some of a fighter's conditions. Returns whether there were any."""
    before = scene.fighter(who).conditions
    kept = tuple(each for each in before if not ends(each))
    scene.update(who, conditions=kept)
    left = {fold(each.name) for each in kept}
    for name in dict.fromkeys(each.name for each in before if fold(each.name) not in left):
        scene.say(f"{scene.name(who)} is no longer {name}.")
    return kept != before


def cure(scene: Scene, who: int, name: str) -> bool:
    return lift(scene, who, lambda each: fold(each.name) == fold(name))


def count_down(scene: Scene, who: int) -> None:
    """Their turn ends. What began during it does not lose a turn."""
    post = scene.state.post
    counted = (
        evolve(each, turns=each.turns - 1) if each.turns and each.since != post else each
        for each in scene.fighter(who).conditions
    )
    scene.update(who, conditions=tuple(counted))
    lift(scene, who, lambda each: each.turns == 0)
    for running in scene.running(who):
        if running.turns and running.since != post:
            scene.change_running(running, turns=running.turns - 1)


def review(scene: Scene) -> None:
    """End whatever can no longer go on."""
    for running in scene.state.running:
        if why := _spent(scene, running):
            stop(scene, running, why)
        elif Tag.ACTIVATED in scene.skill(running.use).tags:
            _release(scene, running)


def _spent(scene: Scene, running: Running) -> str:
    use, skill = running.use, scene.skill(running.use)
    activated = Tag.ACTIVATED in skill.tags
    if why := scene.helpless(use.user) if activated else scene.fighter(use.user).out:
        return f"{scene.name(use.user)} is {why}"
    if running.charges == 0:
        return "its charges are spent"
    if running.turns == 0:
        return "its time is up"
    tethered = activated and skill.ends_out_of_range and use.aim.squares
    if tethered and aiming.covered(scene, use).isdisjoint(use.aim.squares):
        return "its squares are out of range"
    return ""


def _release(scene: Scene, running: Running) -> None:
    """Let go of each target who is out of the fight or out of range."""
    use, holds = running.use, [*running.holds]
    tethered = scene.skill(use).ends_out_of_range
    for who in running.holds:
        strayed = tethered and not aiming.reaches(scene, use, who)
        if why := scene.fighter(who).out or ("out of range" if strayed else ""):
            holds.remove(who)
            if not holds:
                stop(scene, running, f"{scene.name(who)} is {why}")
                return
            scene.say(f"{use.skill} lets go of {scene.name(who)}, who is {why}.")
            lift(scene, who, lambda each: each.held and each.use == use.id)
    if len(holds) < len(running.holds):
        scene.change_running(running, holds=tuple(holds))


def is_due(scene: Scene, aftermath: Aftermath) -> bool:
    """Whether the link before it has ended on everyone."""
    use, before = aftermath.use.id, aftermath.link - 1
    conditions = (each for fighter in scene.living() for each in fighter.conditions)
    running = before == 0 and any(each.use.id == use for each in scene.state.running)
    return not running and not any((each.use, each.link) == (use, before) for each in conditions)
