"""What a choice would change, and what would come next."""

from collections.abc import Iterator

from sfrp_tui.core.text import counted, fold
from sfrp_tui.kit.grid import square_name
from sfrp_tui.rules.skills.engine import resolving
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.state import State, Step


def preview(before: State, after: State, lead: str = "") -> str:
    parts = (lead, *_changes(before, after), _upcoming(SkillsPlay(after)))
    return " · ".join(filter(None, parts))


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
