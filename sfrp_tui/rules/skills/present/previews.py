"""Choices whose previews come from really applying their actions."""

from collections.abc import Iterator
from typing import TypeAlias

from attrs import frozen

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.text import counted, fold
from sfrp_tui.core.view.board import Tone
from sfrp_tui.core.view.choices import Choice
from sfrp_tui.kit.grid import square_name
from sfrp_tui.kit.roster import RosterSystem
from sfrp_tui.rules.skills.commands.actions import UseSkill
from sfrp_tui.rules.skills.commands.answers import Hit, Miss, Pass
from sfrp_tui.rules.skills.engine import resolving
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.state import State, Step

System: TypeAlias = RosterSystem[State, SkillsPlay]

UNOPPOSED = "(if nobody reacts)"


@frozen
class Previewer:
    system: System
    play: SkillsPlay

    def choice(self, label: str, action: Action[SkillsPlay], lead: str = "") -> Choice:
        """`lead` starts the preview, which goes on with what would change and what comes next."""
        system, play, command = self.system, self.play, action.spell(self.play)
        try:
            outcome = last = system.take(play.state, action)
        except Problem as problem:
            return Choice(label, command, refusal=problem)
        is_roll = isinstance(action, Hit | Miss)  # It is previewed beyond what may be let go.
        while (
            is_roll and (after := system.reading(last.state)).offered and not after.agenda[0].forced
        ):
            last = system.take(last.state, Pass())
        parts = (lead, *_changes(play.state, last.state), _upcoming(system.reading(last.state)))
        preview = " · ".join(filter(None, parts))
        preview = preview or ("no change" if is_roll else " ".join(outcome.lines[-1:]))
        preview += "" if last is outcome else f" {UNOPPOSED}"
        who = play.waiting.its_use.user if play.waiting else play.me.id
        who = action.user if isinstance(action, UseSkill) else who
        if last.state.fighters[who].out and not play.fighter(who).out:
            return Choice(label, command, preview, tone=Tone.BAD, brief=f"defeats {play.name(who)}")
        return Choice(label, command, preview)


def _upcoming(play: SkillsPlay) -> str:
    if not (task := play.waiting):
        return ""
    use, name = task.its_use, play.name(task.who)
    if task.step is Step.ROLL:
        pool = resolving.pool(play, use)
        return f"roll {f'{pool.total}d' if pool.base else pool.attack} at {name}"
    if task.step is Step.OFFER:
        return f"{name} {'must' if task.forced else 'may'} use {use.skill}"
    return f"roll {task.clause}"


def _changes(before: State, after: State) -> Iterator[str]:
    """What a step did to each fighter, apart from what it cost. Changes of HP come first."""
    pairs = zip(before.fighters, after.fighters, strict=True)
    for old, new in sorted(pairs, key=lambda pair: pair[0].hp == pair[1].hp):
        had, has = ({fold(c.name): c.name for c in each.conditions} for each in (old, new))
        parts = (
            new.hp != old.hp and f"HP {old.hp} -> {new.hp}",
            new.sp > old.sp and f"SP {old.sp} -> {new.sp}",
            new.morale > old.morale and f"morale {old.morale} -> {new.morale}",
            new.square != old.square and f"to {square_name(new.square)}",
            *(f"+{has[key]}" for key in has if key not in had),
            *(f"-{had[key]}" for key in had if key not in has and not new.out),
            new.out != old.out and new.out,
        )
        if text := ", ".join(str(part) for part in parts if part):
            yield f"{before.name(old.id)} {text}"
    ran, runs = ({r.use.id: r.use.skill for r in each.running} for each in (before, after))
    yield from (f"{ran[use]} ends" for use in ran if use not in runs)
    loaded = (each for each in after.running if each.use.id not in ran)
    yield from (counted(each.charges, "charge") for each in loaded if each.charges)
