"""Bringing a fighter into line with a corrected sheet, following whatever it renames."""

from attrs import evolve

from sfrp_tui.core.text import fold
from sfrp_tui.rules.skills.engine import lasting
from sfrp_tui.rules.skills.engine.events import AftereffectDropped, Ending
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.sheet import Sheet, Skill
from sfrp_tui.rules.skills.model.state import Use


def take_in(play: SkillsPlay, who: int, old: Sheet) -> None:
    new, fighter = play.sheet(who), play.fighter(who)
    uses = [each.use for each in play.running(who)]
    uses += [each.use for each in play.state.aftereffects if each.use.user == who]
    skills = play.renames(old.skills, new.skills, [use.skill for use in uses])
    switched = (w.name for w in old.weapons if w.equipped != (w.name in fighter.weapons))
    held = [*switched, *(use.aim.weapon for use in uses)]
    weapons = play.renames(old.weapons, new.weapons, held)
    # What the sheet says is equipped counts only where the correction changes it.
    wielded = {
        (weapons.get(each.name, each.name), each.equipped): each.name in fighter.weapons
        for each in old.weapons
    }
    play.update(
        who,
        hp=max(min(fighter.hp, 1), fighter.hp + new.hp - old.hp),
        sp=max(0, fighter.sp + new.sp - old.sp),
        morale=max(0, fighter.morale + new.morale - old.morale),
        weapons=tuple(w.name for w in new.weapons if wielded.get((w.name, w.equipped), w.equipped)),
        infected=fighter.infected if new.infected == old.infected else new.infected,
        arts_unit=fighter.arts_unit if new.arts_unit == old.arts_unit else new.arts_unit,
    )
    _follow_conditions(play, who, old)
    changed = (
        s for s in old.skills if not _alike(s, new.skill_named.get(skills.get(s.name, s.name)))
    )
    _forget(play, who, [skill.name for skill in changed])

    def renamed(use: Use) -> Use:
        if use.user != who:
            return use
        use = use.aimed(weapon=weapons.get(use.aim.weapon, use.aim.weapon))
        return evolve(use, skill=skills.get(use.skill, use.skill))

    play.change(
        running=tuple(evolve(each, use=renamed(each.use)) for each in play.state.running),
        aftereffects=tuple(evolve(each, use=renamed(each.use)) for each in play.state.aftereffects),
    )


def _follow_conditions(play: SkillsPlay, who: int, old: Sheet) -> None:
    """Rename those that their sheet defined: as the source's, or as the only one that did."""
    borne = (each for fighter in play.living() for each in fighter.conditions)
    theirs = [each for each in borne if each.source == who or not play.rule_of(each)]
    plain = play.renames(old.conditions, play.sheet(who).conditions, [c.name for c in theirs])
    names = {fold(was): now for was, now in plain.items()}
    for fighter in play.living():
        conditions = (
            evolve(each, name=names.get(fold(each.name), each.name)) if each in theirs else each
            for each in fighter.conditions
        )
        play.update(fighter.id, conditions=tuple(conditions))


def _forget(play: SkillsPlay, who: int, skills: list[str]) -> None:
    for running in play.running(who):
        if running.use.skill in skills:
            lasting.stop(play, running, Ending.RESHEETED)
    for pending in play.state.aftereffects:
        if pending.use.user == who and pending.use.skill in skills:
            play.change(aftereffects=tuple(a for a in play.state.aftereffects if a != pending))
            play.emit(AftereffectDropped(play.name(who), pending.use.skill))


def _alike(old: Skill, new: Skill | None) -> bool:
    """Whether a use of the old skill can go on under the new one."""
    return (
        new is not None
        and (old.tags, old.target, old.range) == (new.tags, new.target, new.range)
        and len(old.aftereffects) <= len(new.aftereffects)
    )
