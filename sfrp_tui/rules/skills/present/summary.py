"""The Summary of a post, the state as JSON, and what `sfrp check` says of a sheet."""

from collections.abc import Iterator, Mapping, Sequence

from sfrp_tui.core.command.events import Told
from sfrp_tui.core.text import fold, sentence
from sfrp_tui.core.view.report import Report, Section, sections_of
from sfrp_tui.kit.grid import square_name
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.effects import Does
from sfrp_tui.rules.skills.model.sheet import INCAPACITATED, Sheet, Skill
from sfrp_tui.rules.skills.model.state import State
from sfrp_tui.rules.skills.present import descriptions
from sfrp_tui.rules.skills.present.board import notices
from sfrp_tui.rules.skills.present.previews import System


def report(system: System, state: State, post: Sequence[Told]) -> Report:
    play = system.reading(state)
    status = Section("Status", tuple(_status(play, each.id) for each in state.fighters))
    notes = {
        "Aftereffects to come": [
            descriptions.aftereffect_text(play, each) for each in state.aftereffects
        ],
        "Reminders": [row.text for row in notices(play)],
    }
    ahead = (
        Section(heading, tuple(map(sentence, lines)))
        for heading, lines in notes.items()
        if lines and not state.over
    )
    sections = (*sections_of(post), status, *ahead, *system.result_section(state))
    return Report(system.title_of(state), sections)


def _status(play: SkillsPlay, who: int) -> str:
    fighter, sheet = play.fighter(who), play.sheet(who)
    if fighter.out:
        return f"{play.name(who)}: {fighter.out}"
    lasting = {
        "Conditions": descriptions.conditions_text(play, who),
        "Active": descriptions.running_text(play, who),
    }
    parts = (
        f"{play.name(who)}: HP {fighter.hp}/{sheet.hp}",
        f"SP {fighter.sp}/{sheet.sp}",
        f"Morale {fighter.morale}",
        square_name(fighter.square),
        *(f"{label}: {text}" for label, text in lasting.items() if text != descriptions.NONE),
    )
    return " | ".join(parts)


def fighter_json(play: SkillsPlay, who: int) -> Mapping[str, object]:
    fighter, sheet = play.fighter(who), play.sheet(who)
    counted = ("hp", "sp", "morale", "actions", "quick_actions", "reactions")
    return {key: getattr(fighter, key) for key in (*counted, "infected", "arts_unit")} | {
        "max_hp": sheet.hp,
        "max_sp": sheet.sp,
        "square": square_name(fighter.square),
        "movement": play.movement(who),
        "weapons": [*fighter.weapons],
        "conditions": [
            {"name": each.name, "turns": each.turns, "held": each.held}
            for each in fighter.conditions
        ],
        "active": {
            each.use.skill: {
                "targets": [*map(play.name, each.holds)],
                "charges": each.charges,
                "turns": each.turns,
            }
            for each in play.running(who)
        },
    }


def advice(sheet: Sheet) -> Report:
    """Each skill as it was understood, with whatever is left to the players."""
    return Report(sheet.name, tuple(_skill_section(sheet, skill) for skill in sheet.skills))


def _skill_section(sheet: Sheet, skill: Skill) -> Section:
    tags = " ".join(f"[{tag}]" for tag in skill.tags)
    entries = (f"{label}: {text}" for label, text in descriptions.entries(skill))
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
    for clause in skill.clauses:
        if clause.does is Does.REMIND:
            yield clause.text
        elif clause.does is Does.APPLY and fold(clause.name) not in defined:
            yield f"what {clause.name} does (define it under [[conditions]])"
