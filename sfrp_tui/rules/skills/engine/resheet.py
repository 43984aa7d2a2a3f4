"""Bringing a fighter into line with a corrected sheet, following whatever it renames."""

from collections.abc import Collection, Sequence

from attrs import evolve

from sfrp_tui.core.files.revisions import Named, renames
from sfrp_tui.core.text import fold, listed
from sfrp_tui.rules.skills.engine import aiming, lasting
from sfrp_tui.rules.skills.engine.play import Scene
from sfrp_tui.rules.skills.model.sheet import Sheet, Skill
from sfrp_tui.rules.skills.model.state import Use


def follow(scene: Scene, who: int, old: Sheet) -> None:
    new, fighter = scene.sheet(who), scene.fighter(who)
    uses = [each.use for each in scene.running(who)]
    uses += [each.use for each in scene.state.aftermaths if each.use.user == who]
    skills = _renames(scene, old.skills, new.skills, [use.skill for use in uses])
    switched = (w.name for w in old.weapons if w.equipped != (w.name in fighter.weapons))
    held = [*switched, *(use.aim.weapon for use in uses)]
    weapons = _renames(scene, old.weapons, new.weapons, held)
    # What the sheet says is equipped counts only where the correction changes it.
    wielded = {
        (weapons.get(each.name, each.name), each.equipped): each.name in fighter.weapons
        for each in old.weapons
    }
    scene.update(
        who,
        hp=max(min(fighter.hp, 1), fighter.hp + new.hp - old.hp),
        sp=max(0, fighter.sp + new.sp - old.sp),
        morale=max(0, fighter.morale + new.morale - old.morale),
        weapons=tuple(w.name for w in new.weapons if wielded.get((w.name, w.equipped), w.equipped)),
        infected=fighter.infected if new.infected == old.infected else new.infected,
        arts_unit=fighter.arts_unit if new.arts_unit == old.arts_unit else new.arts_unit,
    )
    _follow_conditions(scene, who, old)
    changed = (s for s in old.skills if not _alike(s, new.skill(skills.get(s.name, s.name))))
    _forget(scene, who, [skill.name for skill in changed])

    def renamed(use: Use) -> Use:
        if use.user != who:
            return use
        use = aiming.aimed(use, weapon=weapons.get(use.aim.weapon, use.aim.weapon))
        return evolve(use, skill=skills.get(use.skill, use.skill))

    scene.change(
        running=tuple(evolve(each, use=renamed(each.use)) for each in scene.state.running),
        aftermaths=tuple(evolve(each, use=renamed(each.use)) for each in scene.state.aftermaths),
    )


def _renames(
    scene: Scene, old: Sequence[Named], new: Sequence[Named], in_use: Collection[str]
) -> dict[str, str]:
    plain, doubtful = renames(old, new)
    for was, names in doubtful.items():
        if fold(was) in map(fold, in_use):
            scene.refuse(
                f"{was} is in use, and may now be {listed(names, 'or')}.",
                "Take in the new name first, with nothing else changed, or `force` to let it go.",
            )
    return plain


def _follow_conditions(scene: Scene, who: int, old: Sheet) -> None:
    """Rename those that their sheet defined: as the source's, or as the only one that did."""
    borne = (each for fighter in scene.living() for each in fighter.conditions)
    theirs = [each for each in borne if each.source == who or not scene.rule_of(each)]
    plain = _renames(scene, old.conditions, scene.sheet(who).conditions, [c.name for c in theirs])
    names = {fold(was): now for was, now in plain.items()}
    for fighter in scene.living():
        conditions = (
            evolve(each, name=names.get(fold(each.name), each.name)) if each in theirs else each
            for each in fighter.conditions
        )
        scene.update(fighter.id, conditions=tuple(conditions))


def _forget(scene: Scene, who: int, skills: list[str]) -> None:
    for running in scene.running(who):
        if running.use.skill in skills:
            lasting.stop(scene, running, "its sheet has changed")
    for aftermath in scene.state.aftermaths:
        if aftermath.use.user == who and aftermath.use.skill in skills:
            scene.change(aftermaths=tuple(a for a in scene.state.aftermaths if a != aftermath))
            scene.say(f"The Aftereffect of {aftermath.use.skill} is dropped with its old sheet.")


def _alike(old: Skill, new: Skill | None) -> bool:
    """Whether a use of the old skill can go on under the new one."""
    return (
        new is not None
        and (old.tags, old.target, old.range) == (new.tags, new.target, new.range)
        and len(old.aftereffects) <= len(new.aftereffects)
    )
