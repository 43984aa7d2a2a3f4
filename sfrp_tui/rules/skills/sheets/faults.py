"""Which tags and entries may stand together in one skill, and which the tracker cannot apply."""

from collections.abc import Iterator

from sfrp_tui.core.command.names import nearest
from sfrp_tui.core.text import counted, fold, shortened
from sfrp_tui.rules.skills.model.entries import HARMS, MOST_HITS, Clause, Does, Whom, summed
from sfrp_tui.rules.skills.model.sheet import BUILT_IN, ActionType, Priority, Sheet, Skill, Tag

Finding = tuple[str, str]  # A key of the skill, and what is wrong there.


def faults(skill: Skill) -> Iterator[Finding]:
    for check in (_tags, _reaction, _aim, _attack, _lasting):
        yield from check(skill)
    for key, effect in skill.entries():
        for clause in effect.clauses:
            if need := _misplaced(skill, key, clause):
                yield key, f'"{shortened(clause.text)}" works only {need}.'


def _tags(skill: Skill) -> Iterator[Finding]:
    if (Tag.INSTANT in skill.tags) == (Tag.ACTIVATED in skill.tags):
        yield "tags", 'Give it exactly one of the tags "instant" and "activated".'
    if Tag.STANCE in skill.tags and Tag.AMMO in skill.tags:
        yield "tags", 'A skill cannot be both "stance" and "ammo". Keep one.'


def _reaction(skill: Skill) -> Iterator[Finding]:
    if skill.action is ActionType.REACTION:
        if not skill.trigger:
            yield "trigger", 'A reaction needs a line such as: trigger = "self is hit"'
        if not skill.priority:
            yield "priority", 'A reaction needs: priority = "interrupt" or priority = "followup"'
        return
    given = {
        "trigger": skill.trigger,
        "priority": skill.priority,
        "tags": Tag.FORCED in skill.tags,
        "target": skill.target.from_trigger,
    }
    for key in filter(given.get, given):
        yield key, 'This is only for reactions. Add: action = "reaction"'


def _aim(skill: Skill) -> Iterator[Finding]:
    named = skill.target.names_range or (skill.trigger and skill.trigger.names_range)
    if named and not skill.range:
        yield "range", 'It speaks of its range, so add a line such as: range = "melee"'
    if skill.range and skill.range.weapon and Tag.WEAPON not in skill.tags:
        yield "range", 'Only a skill with the tag "weapon" can use a weapon\'s range.'
    aimed = skill.target.whom is not Whom.SELF
    if skill.ammo and not skill.ammo.spend and (skill.attack or skill.range or aimed):
        yield "spend", 'A charge spent "on hit" has no target, range or attack. Use per_charge.'


def _attack(skill: Skill) -> Iterator[Finding]:
    if not skill.attack:
        given = {"hit": skill.hits, "critical": skill.criticals, "miss": skill.miss}
        for key in filter(given.get, given):
            yield key, 'This needs an attack. Add a line such as: attack = "STR+1d"'
    elif not 1 <= len(skill.hits) <= MOST_HITS:
        yield "hit", f'An attack needs 1 to {MOST_HITS} Hit entries, such as: hit = "3 damage"'
    elif skill.attack.hits and len(skill.hits) not in (1, skill.attack.hits):
        hits = counted(skill.attack.hits, "hit")
        yield "hit", f"The attack has {hits}. Give one Hit entry to repeat, or one for each."
    if any(critical.value is None or critical.value < 0 for critical in skill.criticals):
        yield "critical", 'Start with the Perfects that it needs, as in "2: push 1".'


def _lasting(skill: Skill) -> Iterator[Finding]:
    if skill.aftereffects and not skill.effect:
        yield "aftereffect", "An Aftereffect follows an Effect. Add one."
    if skill.boost and skill.boost.value is not None and skill.boost.value < 1:
        yield "boost", 'A Boost costs at least 1 morale, as in "1: push 1".'
    if skill.duration and not skill.sustained:
        yield "duration", 'An instant skill does not last. Time a condition: "Slowed for 2 turns".'


def _misplaced(skill: Skill, key: str, clause: Clause) -> str:
    interrupts = skill.priority is Priority.INTERRUPT and key not in ("aftereffect", "per_charge")
    happening = skill.trigger.happening if skill.trigger else None
    used = skill.as_charge if key in ("hit", "critical", "miss", "per_charge") else skill.as_used
    if (clause.on_hit or clause.does is Does.DICE) and not (key == "boost" and used.attack):
        return "in the Boost of an attack"
    if clause.does is Does.CANCEL and not interrupts:
        return "in an interrupt"
    if clause.does is Does.REDUCE and not (interrupts and happening in (None, *HARMS)):
        return "in an interrupt to an attack or to damage"
    if clause.does is Does.LEAP and (used.target.whom, used.target.most) != (Whom.SQUARE, 1):
        return "when the target is 1 square"
    return ""


def likely_slips(sheet: Sheet, skill: Skill) -> Iterator[Finding]:
    """What looks like a slip. The sheet can still be played."""
    for tag in skill.tags:
        if tag not in tuple(Tag) and (likely := nearest(tag, Tag, 0.75)):
            yield "tags", f'The tag "{tag}" has no rule. Did you mean "{likely}"?'
    if skill.pursues and skill.target.names_range:
        yield "priority", 'By then its target is out of range. Did you mean "interrupt"?'
    pool = skill.attack.pool if skill.attack else ""
    if pool and not summed(pool, sheet.stats):
        yield "attack", "The pool names something that is not in [stats], so it is not counted."
    defined = [rule.name for rule in (*sheet.conditions, *BUILT_IN)]
    for key, effect in skill.entries():
        for clause in effect.clauses:
            unknown = clause.does is Does.APPLY and fold(clause.name) not in map(fold, defined)
            if unknown and (likely := nearest(clause.name, defined, 0.75)):
                yield key, f'No condition "{clause.name}" is defined. Did you mean "{likely}"?'
