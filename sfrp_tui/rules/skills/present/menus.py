"""The menu for a turn, and for each question that a skill raises."""

import re
from collections.abc import Iterator

from attrs import evolve

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted, listed
from sfrp_tui.core.view.board import Row, Square
from sfrp_tui.core.view.choices import Choice, Field, Form, Menu, OnMap, Submenu
from sfrp_tui.kit.grid import square_name
from sfrp_tui.kit.roster import SUMMARY
from sfrp_tui.rules.skills.commands.actions import weapons_text
from sfrp_tui.rules.skills.engine import legality, questions, resolving
from sfrp_tui.rules.skills.engine.agenda import use_of
from sfrp_tui.rules.skills.model.sheet import ActionType, Skill
from sfrp_tui.rules.skills.model.state import Step, Task, Use
from sfrp_tui.rules.skills.present.aim_menus import skill_choice
from sfrp_tui.rules.skills.present.previews import Offering
from sfrp_tui.rules.skills.present.words import outcomes

_PERFECTS = re.compile(r"\bP\b")


def menu(offering: Offering) -> Menu:
    system, scene, state = offering.system, offering.scene, offering.scene.state
    if task := scene.waiting:
        asked = _QUESTIONS[task.step](offering, task)
        return evolve(asked, choices=(*asked.choices, *_declared_reactions(offering)))
    if state.over:
        return Menu(system.result(state), ())
    if state.stage == SUMMARY:
        return Menu("Summary", (system.pass_on(state),))
    ending = evolve(offering.choice("End turn", "end"), ends=True)
    choices = (
        *_skills(offering),
        _move(offering),
        *_wield(offering),
        *_declared_reactions(offering),
        evolve(ending, preview=ending.preview or "show the Summary"),
    )
    return Menu(f"{scene.name(scene.me.id)}'s turn", choices)


def _skills(offering: Offering) -> Iterator[Choice]:
    """While a skill is sustained, its place goes to spending or stopping it."""
    scene, who = offering.scene, offering.scene.me.id
    running = [each.use.skill for each in scene.running(who)]
    for skill in scene.sheet(who).skills:
        if skill.name in running:
            yield _sustained(offering, skill)
        elif not skill.trigger:
            yield skill_choice(offering, skill.name, Use(user=who, skill=skill.name))


def _sustained(offering: Offering, skill: Skill) -> Choice:
    stop = offering.choice(f"Stop {skill.name}", f"stop {quoted(skill.name)}")
    if not (skill.ammo and skill.ammo.spend):
        return stop
    charge = Use(user=offering.scene.me.id, skill=skill.name, charge=True)
    spend = skill_choice(offering, "Spend a charge", charge)
    return Choice(
        skill.name,
        preview="spend a charge, or stop",
        ask=Submenu(lambda: Menu(skill.name, (spend, stop))),
        squares=spend.squares,
    )


def _move(offering: Offering) -> Choice:
    scene, me = offering.scene, offering.scene.me
    left, paths = scene.movement(me.id), scene.grid.paths(me.square, scene.occupants())
    near = frozenset(at for at, path in paths.items() if 0 < len(path) <= left)
    why = next(legality.action_faults(scene, me.id, ActionType.FREE), "")
    if why or not near:
        return Choice(
            "Move", refusal=Impossible(why or ("No way is open." if left else "No movement left."))
        )

    def choose(at: Square) -> Choice:
        path = paths.get(at, ())
        choice = offering.choice(square_name(at), f"move {square_name(at)}", f"{len(path)} sq")
        return evolve(choice, squares=near if choice.refusal else frozenset(path))

    return Choice(
        "Move", preview=f"up to {left} sq", ask=OnMap("Move", me.square, choose), squares=near
    )


def _wield(offering: Offering) -> Iterator[Choice]:
    sheet = offering.scene.sheet(offering.scene.me.id)
    owned = tuple(weapon.name for weapon in sheet.weapons)
    if owned[1:] or owned != offering.scene.me.weapons:
        sets = dict.fromkeys((*((name,) for name in owned), owned, ()))

        def weapons() -> Menu:
            labels = ((listed(each) or "Nothing", f"wield {weapons_text(each)}") for each in sets)
            return Menu("Wield", tuple(offering.choice(*each) for each in labels))

        yield Choice("Change weapon", preview=sheet.weapon_change, ask=Submenu(weapons))


def _declared_reactions(offering: Offering) -> Iterator[Choice]:
    """Reactions whose trigger only the players can see coming."""
    scene = offering.scene
    for fighter in scene.living() if scene.state.stage != SUMMARY else ():
        for skill in scene.sheet(fighter.id).skills:
            if skill.trigger and not skill.trigger.happening:
                choice = skill_choice(offering, skill.name, Use(user=fighter.id, skill=skill.name))
                yield evolve(choice, preview=f"when {skill.trigger}", actor=scene.name(fighter.id))


def _number_form(label: str, field: str, verb: str) -> Choice:
    fields = (Field("number", field, "0"),)
    return Choice(label, ask=Form(label, fields, lambda got: f"{verb} {got['number']}"))


def _roll(offering: Offering, task: Task) -> Menu:
    scene, use = offering.scene, use_of(task)
    skill, lit = scene.skill(use), frozenset({scene.fighter(task.who).square})
    grades = sorted({critical.value for critical in skill.criticals if critical.value})
    hits = [offering.result("Hit", "hit 0")]
    hits += (offering.result(f"Critical {n}", f"hit {n}") for n in grades)
    exact = _number_form("Hit, with Perfects", "Perfects rolled", "hit")
    if any(_PERFECTS.search(clause.amount) for clause in skill.clauses()):
        hits = []  # Every Perfect counts, so no round number will do.
    miss = offering.result("Miss", "miss")
    choices = (*hits, miss, exact) if hits else (exact, miss)
    needs = "".join(f". Critical {n} needs {counted(n, 'Perfect')}" for n in grades)
    return Menu(
        questions.question(scene, task),
        tuple(evolve(choice, squares=lit) for choice in choices),
        (Row(f"{scene.name(use.user)} rolls", resolving.pool_text(scene, use) + needs),),
    )


def _offer(offering: Offering, task: Task) -> Menu:
    scene, use = offering.scene, use_of(task)
    skill, cause = scene.skill(use), use.cause
    assert cause
    due = next((each.amount for each in scene.state.agenda if each.id == cause.task), None)
    happening = f"would take {due.total} damage" if due else cause.happening
    return Menu(
        questions.question(scene, task),
        (skill_choice(offering, skill.name, use), offering.choice("Pass", "pass")),
        (
            Row(
                str(skill.priority).title(),
                f"{scene.name(cause.subject)} {happening}. {outcomes(skill)}",
            ),
        ),
    )


def _amount(offering: Offering, task: Task) -> Menu:
    assert task.clause
    choice = _number_form("Enter the total", task.clause.amount, "rolled")
    return Menu(questions.question(offering.scene, task), (choice,))


_QUESTIONS = {Step.ROLL: _roll, Step.OFFER: _offer, Step.CLAUSE: _amount}


def extras(offering: Offering) -> Iterator[Choice]:
    scene = offering.scene
    names = tuple(scene.name(each.id) for each in scene.living())
    fields = (
        Field("name", "Fighter", scene.name(scene.me.id), names, fixed=True),
        Field("condition", "Condition", options=tuple(scene.condition_names())),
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
    for fighter in scene.living():
        name, who = scene.name(fighter.id), scene.spelled(fighter.id)
        for each in dict.fromkeys(condition.name for condition in fighter.conditions):
            yield offering.choice(f"Cure {name} of {each}", f"cure {who} {quoted(each)}")
        for each in (running.use.skill for running in scene.running(fighter.id)):
            yield offering.choice(f"Interrupt {name}'s {each}", f"interrupt {who} {quoted(each)}")
    if scene.waiting:
        yield offering.choice("Drop what is waiting", "cancel")
