"""The menu for a turn, and for each question that a skill raises."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.events import worded
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted, listed
from sfrp_tui.core.view.board import Row, Square
from sfrp_tui.core.view.choices import Choice, Field, Form, Menu, OnMap, Submenu
from sfrp_tui.kit.grid import square_name
from sfrp_tui.kit.roster import SUMMARY
from sfrp_tui.rules.skills.commands.actions import Move, React, Spend, Stop, UseSkill, Wield
from sfrp_tui.rules.skills.commands.answers import Hit, Miss
from sfrp_tui.rules.skills.commands.candidates import counts_perfects, unaimed
from sfrp_tui.rules.skills.commands.overrides import Cancel, Cure, Interrupt
from sfrp_tui.rules.skills.engine import legality, resolving
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.sheet import ActionType
from sfrp_tui.rules.skills.model.state import Step, Task
from sfrp_tui.rules.skills.present.aim_menus import skill_choice
from sfrp_tui.rules.skills.present.descriptions import outcomes
from sfrp_tui.rules.skills.present.previews import Previewer
from sfrp_tui.rules.skills.present.wording import pool_text

Actions = Sequence[Action[SkillsPlay]]
Answers = tuple[Sequence[Choice], tuple[Row, ...]]  # And the notes above them.


def menu(previewer: Previewer) -> Menu:
    system, play, state = previewer.system, previewer.play, previewer.play.state
    actions = [*unaimed(play)]
    if task := play.waiting:
        answers, notes = _ANSWERS[task.step](previewer, task, actions)
        return Menu(worded(play.question(task)), (*answers, *_unseen(previewer, actions)), notes)
    if state.over:
        return Menu(system.result(state), ())
    if state.stage == SUMMARY:
        return Menu("Summary", (system.pass_on(state),))
    ending = previewer.choice("End turn", actions[-1])
    choices = (
        *_skills(previewer, actions),
        _move(previewer, frozenset(each.square for each in actions if isinstance(each, Move))),
        *_wield(previewer, [each for each in actions if isinstance(each, Wield)]),
        *_unseen(previewer, actions),
        evolve(ending, preview=ending.preview or "show the Summary", ends=True),
    )
    return Menu(f"{play.name(play.me.id)}'s turn", choices)


def _skills(previewer: Previewer, actions: Actions) -> Iterator[Choice]:
    """While a skill is sustained, its place goes to spending or stopping it."""
    spends = {each.skill: each for each in actions if isinstance(each, Spend)}
    for action in actions:
        if type(action) is UseSkill:
            yield skill_choice(previewer, action.skill, action)
        elif isinstance(action, Stop):
            stop = previewer.choice(f"Stop {action.skill}", action)
            yield _ammo(previewer, spends[action.skill], stop) if action.skill in spends else stop


def _ammo(previewer: Previewer, action: Spend, stop: Choice) -> Choice:
    spend = skill_choice(previewer, "Spend a charge", action)
    ask = Submenu(lambda: Menu(action.skill, (spend, stop)))
    return Choice(action.skill, preview="spend a charge, or stop", ask=ask, squares=spend.squares)


def _move(previewer: Previewer, near: frozenset[Square]) -> Choice:
    play, me = previewer.play, previewer.play.me
    left = play.movement(me.id)
    if why := next(legality.action_faults(play, me.id, ActionType.FREE), None):
        return Choice("Move", refusal=Impossible(why.cause, why.fix, brief=why.brief))
    if not near:
        cause, brief = ("No way is open.", "no way") if left else ("No movement left.", "none left")
        return Choice("Move", refusal=Impossible(cause, brief=brief))

    def choose(at: Square) -> Choice:
        path = play.grid.path(me.square, at, play.occupants()) or ()
        choice = previewer.choice(square_name(at), Move(at), f"{len(path)} sq")
        return evolve(choice, squares=near if choice.refusal else frozenset(path))

    ask = OnMap("Move", me.square, choose)
    return Choice("Move", preview=f"up to {left} sq", ask=ask, squares=near)


def _wield(previewer: Previewer, actions: list[Wield]) -> Iterator[Choice]:
    def weapons() -> Menu:
        choices = (previewer.choice(listed(each.weapons) or "Nothing", each) for each in actions)
        return Menu("Wield", tuple(choices))

    if actions:
        cost = previewer.play.sheet(previewer.play.me.id).weapon_change
        yield Choice("Change weapon", preview=cost, ask=Submenu(weapons))


def _unseen(previewer: Previewer, actions: Actions) -> Iterator[Choice]:
    """Reactions whose trigger only the players can see coming."""
    play = previewer.play
    for action in actions:
        if isinstance(action, React) and not (use := action.use(play)).cause:
            choice, trigger = skill_choice(previewer, use.skill, action), play.skill(use).trigger
            yield evolve(choice, preview=f"when {trigger}", actor=play.name(use.user))


def _number_form(label: str, field: str, verb: str) -> Choice:
    fields = (Field("number", field, "0"),)
    return Choice(label, ask=Form(label, fields, lambda got: f"{verb} {got['number']}"))


def _roll(previewer: Previewer, task: Task, actions: Actions) -> Answers:
    play, use = previewer.play, task.its_use
    exact = _number_form("Hit, with Perfects", "Perfects rolled", "hit")
    miss = previewer.choice("Miss", Miss())
    choices = [exact, miss]
    if not counts_perfects(play, use):
        hits = (each for each in actions if isinstance(each, Hit))
        named = ((f"Critical {each.perfects}" if each.perfects else "Hit", each) for each in hits)
        choices = [*(previewer.choice(*each) for each in named), miss, exact]
    grades = sorted({critical.value for critical in play.skill(use).criticals if critical.value})
    needs = "".join(f". Critical {n} needs {counted(n, 'Perfect')}" for n in grades)
    note = Row(f"{play.name(use.user)} rolls", pool_text(resolving.pool(play, use)) + needs)
    lit = frozenset({play.fighter(task.who).square})
    return [evolve(choice, squares=lit) for choice in choices], (note,)


def _offer(previewer: Previewer, task: Task, actions: Actions) -> Answers:
    play, (react, let_go, *_) = previewer.play, actions
    skill, cause = play.skill(task.its_use), task.its_use.cause
    assert cause and isinstance(react, React)
    due = next((each.amount for each in play.agenda if each.id == cause.task), None)
    happening = f"would take {due.total} damage" if due else cause.happening
    text = f"{play.name(cause.subject)} {happening}. {outcomes(skill)}"
    choices = skill_choice(previewer, skill.name, react), previewer.choice("Pass", let_go)
    return choices, (Row(str(skill.priority).title(), text),)


def _amount(_: Previewer, task: Task, __: Actions) -> Answers:
    assert task.clause
    return [_number_form("Enter the total", task.clause.amount, "rolled")], ()


_ANSWERS = {Step.ROLL: _roll, Step.OFFER: _offer, Step.CLAUSE: _amount}


def extras(previewer: Previewer) -> Iterator[Choice]:
    play = previewer.play
    names = tuple(play.name(each.id) for each in play.living())
    fields = (
        Field("name", "Fighter", play.name(play.me.id), names, fixed=True),
        Field("condition", "Condition", options=tuple(play.condition_names())),
        Field("turns", "Turns", help="Leave it empty for no limit."),
    )
    form = Form(
        "Give a condition",
        fields,
        lambda got: (
            f"afflict {quoted(got['name'])} {quoted(got['condition'])}"
            + (f" for {got['turns']}" if got["turns"].strip() else "")
        ),
    )
    yield Choice(form.prompt, ask=form)
    for fighter in play.living():
        name, who = play.name(fighter.id), fighter.id
        for each in dict.fromkeys(condition.name for condition in fighter.conditions):
            yield previewer.choice(f"Cure {name} of {each}", Cure(who, each))
        for each in (running.use.skill for running in play.running(fighter.id)):
            yield previewer.choice(f"Interrupt {name}'s {each}", Interrupt(who, each))
    if play.waiting:
        yield previewer.choice("Drop what is waiting", Cancel())
