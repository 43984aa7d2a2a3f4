"""The Response stage's verbs."""

from collections.abc import Callable
from functools import partial
from itertools import count

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.rules.sfrp.commands.base import RESPONSE, Command, Verb, fighters, read_status_name
from sfrp_tui.rules.sfrp.commands.wishes import read_wish, written
from sfrp_tui.rules.sfrp.engine.attack import answering, evading, parrying
from sfrp_tui.rules.sfrp.engine.attack.guards import SUMMONED
from sfrp_tui.rules.sfrp.engine.hooks.use import AttackOrder
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter


def _times(words: Words) -> int:
    return words.number("how many attacks", 1, limits.LIST_LENGTH) if words.at_number() else 1


def _repeated(answer: Callable[[Play], None], times: int | None) -> Callable[[Play], None]:
    """Answer that many attacks alike, or as many as there are. None means all."""

    def run(play: Play) -> None:
        for done in count() if times is None else range(times):
            if (done or times is None) and not play.state.to_answer():
                return
            answer(play)
            answering.pass_through_phase(play)

    return run


def _read_take(play: Play, words: Words) -> Command:
    times = None if words.accept("all") else _times(words)
    curing = read_status_name(play, words).name if words.accept("curing") else ""
    text = "take" + (" all" if times is None else f" {times}" * (times > 1))
    text += f" curing {quoted(curing)}" * bool(curing)
    return Command(text, _repeated(partial(answering.take, curing=curing), times))


def _read_dodge(_: Play, words: Words) -> Command:
    times = _times(words)
    return Command("dodge" + f" {times}" * (times > 1), _repeated(evading.dodge, times))


def _read_parry(play: Play, words: Words) -> Command:
    words.accept("with")
    wish = evolve(read_wish(play, words), targets=())
    return Command(f"parry with {written(play, wish)}", partial(parrying.parry, order=wish))


def _read_block(play: Play, words: Words) -> Command:
    words.accept("with")
    fighter = play.actor
    arsenal = play.sheet(fighter.id).arsenal
    # An ally may have raised one that is not on this fighter's sheet.
    name = words.name(
        {each: each for each in (*(g.name for g in fighter.guards), *arsenal)}, "defense"
    )
    wish = AttackOrder(arsenal[name]) if name in arsenal else None
    return Command(f"block with {quoted(name)}", partial(answering.block, name=name, order=wish))


def _read_intercept(play: Play, words: Words) -> Command:
    words.accept("by", "with")
    posting = play.state.posting()
    summoned = {g.name: None for f in posting for g in f.guards if g.kind in SUMMONED}
    known: dict[str, Fighter | None] = {**summoned, **fighters(play)}
    name = words.name({each: each for each in known}, "ally")
    ally = known[name]
    run = (
        partial(answering.intercept, ally=ally.id)
        if ally
        else partial(answering.block, name=name, order=None)
    )
    return Command(f"intercept by {quoted(name)}", run)


VERBS = tuple(
    Verb(usage, help, read, RESPONSE, "Response")
    for usage, help, read in (
        ("take [all|N] [curing STATUS]", "Take the next attack, the next N, or all.", _read_take),
        ("dodge [N]", "Spend Warps to evade the next attack, or the next N.", _read_dodge),
        ("parry with ATTACK", "Meet the next attack with one of yours, for 1 Action.", _read_parry),
        (
            "block with DEFENSE",
            "Put a defense in its way. Raising one takes 1 Action.",
            _read_block,
        ),
        ("intercept by NAME", "Have an ally or a summon take the next attack.", _read_intercept),
    )
)
