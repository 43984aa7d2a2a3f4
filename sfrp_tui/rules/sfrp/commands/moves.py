"""The verbs for moving."""

from collections.abc import Sequence
from functools import partial

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.rules.sfrp.commands.base import ACTION, Command, Verb, read_fighter, read_panel_name
from sfrp_tui.rules.sfrp.engine.fighter.reach import only_one
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn import movement
from sfrp_tui.rules.sfrp.model.fighter import Fighter


def _target(play: Play, words: Words, verb: str, likely: Sequence[int] = ()) -> Fighter:
    if words:
        return read_fighter(play, words)
    return only_one([play[who] for who in likely] or play.state.enemies(play.actor), verb)


def _read_engage(play: Play, words: Words) -> Command:
    words.accept("with")
    target = _target(play, words, "engage")
    act = partial(movement.engage, who=play.actor.id, target=target.id)
    return Command(f"engage {quoted(target.name)}", act)


def _read_disengage(play: Play, _: Words) -> Command:
    return Command("disengage", partial(movement.disengage, who=play.actor.id))


def _read_move(play: Play, words: Words) -> Command:
    words.accept("to")
    panel = read_panel_name(words)
    return Command(f"move {panel}", partial(movement.move, who=play.actor.id, panel=panel))


def _read_chase(play: Play, words: Words) -> Command:
    target = _target(play, words, "chase", play.actor.may_chase)
    act = partial(movement.chase, who=play.actor.id, target=target.id)
    return Command(f"chase {quoted(target.name)}", act)


VERBS = tuple(
    Verb(usage, help, read, ACTION, "Movement")
    for usage, help, read in (
        ("engage [TARGET]", "Enter melee with someone on your panel type: 1 Action.", _read_engage),
        ("disengage", "Leave melee: 1 Action.", _read_disengage),
        ("move PANEL", "Change panel: 2 Actions.", _read_move),
        (
            "chase [TARGET]",
            "Follow someone who has just left melee by changing panel.",
            _read_chase,
        ),
    )
)
