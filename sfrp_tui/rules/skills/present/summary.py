"""The Summary of a post, the state as JSON, and what `sfrp check` says of a sheet."""

from collections.abc import Iterator, Mapping, Sequence

from sfrp_tui.core.command.events import Told
from sfrp_tui.core.text import fold, sentence
from sfrp_tui.core.view.report import Report, Section, sections_of
from sfrp_tui.kit.grid import square_name
from sfrp_tui.rules.skills.engine.play import Scene
from sfrp_tui.rules.skills.model.effects import Does
from sfrp_tui.rules.skills.model.sheet import INCAPACITATED, Sheet, Skill
from sfrp_tui.rules.skills.model.state import State
from sfrp_tui.rules.skills.present import words
from sfrp_tui.rules.skills.present.board import notices
from sfrp_tui.rules.skills.present.previews import System


def report(system: System, state: State, post: Sequence[Told]) -> Report:
    scene = system.reading(state)
    status = Section("Status", tuple(_status(scene, each.id) for each in state.fighters))
    notes = {
        "Aftereffects to come": [words.aftermath_text(scene, each) for each in state.aftermaths],
        "Reminders": [row.text for row in notices(scene)],
    }
    ahead = (
        Section(heading, tuple(map(sentence, lines)))
        for heading, lines in notes.items()
        if lines and not state.over
    )
    sections = (*sections_of(post), status, *ahead, *system.result_section(state))
    return Report(system.title_of(state), sections)


def _status(scene: Scene, who: int) -> str:
    fighter, sheet = scene.fighter(who), scene.sheet(who)
    if fighter.out:
        return f"{scene.name(who)}: {fighter.out}"
    lasting = {
        "Conditions": words.conditions_text(scene, who),
        "Active": words.running_text(scene, who),
    }
    parts = (
        f"{scene.name(who)}: HP {fighter.hp}/{sheet.hp}",
        f"SP {fighter.sp}/{sheet.sp}",
        f"Morale {fighter.morale}",
        square_name(fighter.square),
        *(f"{label}: {text}" for label, text in lasting.items() if text != words.NONE),
    )
    return " | ".join(parts)


def fighter_json(scene: Scene, who: int) -> Mapping[str, object]:
    fighter, sheet = scene.fighter(who), scene.sheet(who)
    counted = ("hp", "sp", "morale", "actions", "quick_actions", "reactions")
    return {key: getattr(fighter, key) for key in (*counted, "infected", "arts_unit")} | {
        "max_hp": sheet.hp,
        "max_sp": sheet.sp,
        "square": square_name(fighter.square),
        "movement": scene.movement(who),
        "weapons": [*fighter.weapons],
        "conditions": [
            {"name": each.name, "turns": each.turns, "held": each.held}
            for each in fighter.conditions
        ],
        "active": {
            each.use.skill: {
                "targets": [*map(scene.name, each.holds)],
                "charges": each.charges,
                "turns": each.turns,
            }
            for each in scene.running(who)
        },
    }


def advice(sheet: Sheet) -> Report:
    """Each skill as it was understood, with whatever is left to the players."""
    return Report(sheet.name, tuple(_skill_section(sheet, skill) for skill in sheet.skills))


def _skill_section(sheet: Sheet, skill: Skill) -> Section:
    tags = " ".join(f"[{tag}]" for tag in skill.tags)
    entries = (f"{label}: {text}" for label, text in words.entries(skill))
    by_hand = (f"Only a reminder: {text}" for text in dict.fromkeys(_by_hand(sheet, skill)))
    lines = filter(None, (skill.description, *entries, *by_hand))
    return Section(f"{skill.name} ({skill.action}, {skill.cost} SP) {tags}", tuple(lines))


def _by_hand(sheet: Sheet, skill: Skill) -> Iterator[str]:
    yield from (need.text for need in skill.require if need.fact is None)
    if skill.trigger and not skill.trigger.happening:
        yield f"{skill.trigger} (say when with `react`)"
    if not skill.target.understood:
        yield skill.target.text
    if skill.range and skill.range.reminder:
        yield skill.range.reminder
    defined = [fold(rule.name) for rule in (*sheet.conditions, INCAPACITATED)]
    for clause in skill.clauses():
        if clause.does is Does.REMIND:
            yield clause.text
        elif clause.does is Does.APPLY and fold(clause.name) not in defined:
            yield f"what {clause.name} does (define it under [[conditions]])"
