"""What the battle is waiting to be told, in words."""

from sfrp_tui.rules.skills.engine.agenda import use_of
from sfrp_tui.rules.skills.engine.play import Scene
from sfrp_tui.rules.skills.model.state import Step, Task

_ANSWERS = {
    Step.ROLL: "`hit PERFECTS` or `miss`",
    Step.OFFER: "`react` or `pass`",
    Step.CLAUSE: "`rolled N`",
}


def question(scene: Scene, task: Task) -> str:
    use, name = use_of(task), scene.name(task.who)
    if task.step is Step.ROLL:
        return f"Roll {use.skill} against {name}"
    if task.step is Step.OFFER:
        return f"{name} {'must' if task.forced else 'may'} react with {use.skill}"
    return f'Enter the result of "{task.clause}" on {name}'


def reminder(scene: Scene, task: Task) -> str:
    return f"{question(scene, task)}. Answer first, with {_ANSWERS[task.step]}."
