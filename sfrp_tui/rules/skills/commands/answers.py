"""Answering what the battle waits for: a roll's result, or whether to react."""

from attrs import evolve

from sfrp_tui.core.command.action import Command, Verb
from sfrp_tui.core.command.events import Quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.text import counted, listed
from sfrp_tui.rules.skills.commands.aims import AIM, KEYWORDS, completed, read_aim, use_text
from sfrp_tui.rules.skills.engine import agenda, questions, reactions, resolving, using
from sfrp_tui.rules.skills.engine.agenda import use_of
from sfrp_tui.rules.skills.engine.turn import ACTION, SkillsPlay
from sfrp_tui.rules.skills.model.amounts import Sum
from sfrp_tui.rules.skills.model.sheet import Priority
from sfrp_tui.rules.skills.model.state import Step, Task, Use

MOST_PERFECTS = 999


def _answered(play: SkillsPlay, step: Step, what: str) -> Task:
    """Take the waiting task, which must be of this step."""
    if not play.waiting:
        raise Impossible(f"No {what} is waiting.")
    if play.waiting.step is not step:
        play.must_be_clear()
    play.about = Quoted(questions.question(play, play.waiting))
    return play.take_task()


def _roll(play: SkillsPlay, result: Step, perfects: int = 0) -> None:
    task = _answered(play, Step.ROLL, "attack roll")
    use, outcome = use_of(task), f"success, {counted(perfects, 'Perfect')}"
    against = f"{use.skill} against {play.name(task.who)}, {resolving.pool_text(play, use)}"
    play.say(f"{against}: {outcome if result is Step.HIT else 'failure'}.")
    resolving.enter_roll(play, task, result, perfects)
    reactions.follow_up(play, *agenda.causes(play, task))


def _read_hit(_: SkillsPlay, words: Words) -> Command[SkillsPlay]:
    perfects = words.number("the Perfects rolled", 0, MOST_PERFECTS) if words else 0
    words.accept("perfects", "perfect")
    return Command(f"hit {perfects}", lambda play: _roll(play, Step.HIT, perfects))


def _read_miss(_: SkillsPlay, __: Words) -> Command[SkillsPlay]:
    return Command("miss", lambda play: _roll(play, Step.MISS))


def _read_rolled(_: SkillsPlay, words: Words) -> Command[SkillsPlay]:
    total = words.number("the total")

    def run(play: SkillsPlay) -> None:
        task = _answered(play, Step.CLAUSE, "amount")
        source = f"rolled on {task.clause.amount}" if task.clause else ""
        play.do_next([evolve(task, amount=Sum(((total, source),)))])

    return Command(f"rolled {total}", run)


def _pass(play: SkillsPlay) -> None:
    task = _answered(play, Step.OFFER, "reaction")
    name, skill = play.name(task.who), use_of(task).skill
    if task.forced:
        play.refuse(f"{skill} is forced: {name} must use it.")
    play.say(f"{name} does not react with {skill}.")


def _read_reactor(play: SkillsPlay, words: Words) -> Use:
    """The reaction on offer, unless another is named."""
    offered = play.waiting.use if play.waiting and play.waiting.step is Step.OFFER else None
    owners: dict[str, list[int]] = {}
    for who, sheet in enumerate(play.state.setup.sheets):
        for skill in (skill for skill in sheet.skills if skill.trigger):
            owners.setdefault(skill.name, []).append(who)
    unnamed = not words or Words(words.left).accept(*KEYWORDS)
    names = {name: name for name in owners}
    name = offered.skill if offered and unnamed else words.name(names, "reaction", KEYWORDS)
    users = [play.read_fighter(words, KEYWORDS)] if words.accept("by") else owners[name]
    if offered and offered.skill == name and offered.user in users:
        return offered
    if users[1:]:
        raise Unreadable(f"Say who reacts, with `by`: {listed(map(play.name, users), 'or')}.")
    if users[0] not in owners[name]:
        raise Unreadable(f"{play.name(users[0])} has no reaction named {name}.")
    return Use(user=users[0], skill=name)


def _read_react(play: SkillsPlay, words: Words) -> Command[SkillsPlay]:
    use = read_aim(play, _read_reactor(play, words), words)
    words.finish(f"react [SKILL] [by NAME] {AIM}")
    use = completed(play, use)
    skill = play.skill(use)

    def run(play: SkillsPlay) -> None:
        if use.cause:
            _answered(play, Step.OFFER, "reaction")
        elif play.state.stage != ACTION or play.state.over:
            raise Impossible("This post is finished. Go back into it with `undo` to react.")
        elif skill.trigger and skill.trigger.happening:
            play.refuse(f"{skill.name} is not on offer now. Its trigger is: {skill.trigger}.")
        tasks = using.declare(play, use)
        waits = use.cause is None and skill.priority is Priority.FOLLOWUP
        (play.do_last if waits else play.do_next)(tasks)

    return Command(use_text(play, use), run)


VERBS = (
    Verb("hit [PERFECTS]", "The attack roll succeeded.", _read_hit, group="Answers"),
    Verb("miss", "The attack roll failed.", _read_miss, group="Answers"),
    Verb("rolled N", "Enter an amount that had to be rolled.", _read_rolled, group="Answers"),
    Verb(
        "react [SKILL] [by NAME] [at TARGET, ...]",
        "Use a reaction. It is aimed as `use` is.",
        _read_react,
        group="Answers",
    ),
    Verb(
        "pass", "Let a reaction go unused.", lambda _, __: Command("pass", _pass), group="Answers"
    ),
)
