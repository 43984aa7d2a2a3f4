"""Between waves: what each way on would bring."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import get_args

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.text import listed
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.choices import Choice, Field, Form, Menu, Several
from sfrp_tui.rules.sfrp.horde import waves
from sfrp_tui.rules.sfrp.horde.waves import WAVES
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.sheet import Range
from sfrp_tui.rules.sfrp.model.state import Reward
from sfrp_tui.rules.sfrp.model.virus import Species, X, version_name
from sfrp_tui.rules.sfrp.present import openings
from sfrp_tui.rules.sfrp.present.extras import defining
from sfrp_tui.rules.sfrp.present.glances import Glance
from sfrp_tui.rules.sfrp.present.previews import Chooser

_GIANT = "giant "
_OPENING = Row("", "HP if you took all of the first volley:", Tone.QUIET)


def wave_menu(chooser: Chooser) -> Menu:
    state, thread = chooser.state, chooser.state.thread
    choices: list[Choice] = []
    if thread.wave < WAVES:
        for harder in (False, True)[: 1 + bool(thread.wave)]:
            choices += _wave_choices(chooser, harder)
    for species in waves.bosses(state) if thread.wave else ():
        choices.append(
            chooser.glanced(
                f"Boss: {species.name}",
                f"boss {quoted(species.name)}",
                lambda outcome: openings.first_volley(outcome.state),
            )
        )
    choices.append(species_choice())
    total = Reward.total(thread.rewards)
    leaving = Glance(f"end the thread with {total}", "end the thread")
    choices.append(chooser.glanced("Leave", "leave", lambda _: leaving))
    title = f"Wave {thread.wave} is cleared. What next?" if thread.wave else "Start the first wave"
    warning = tuple(openings.cluster_warning(state)) if thread.wave else ()
    return Menu(title, tuple(choices), (_OPENING,), warning)


def _wave_choices(chooser: Chooser, harder: bool) -> Iterator[Choice]:
    state = chooser.state
    count, version = state.thread.wave + 1, state.thread.version + harder
    if version > X:
        return
    start = "wave harder" if harder else "wave"
    name = f"{'harder' if harder else f'wave {count}'} ({version_name(version)})"
    opening = openings.plain_wave(state, count, harder=harder)
    options = [(s.name, _about(s)) for s in waves.ordinary(state)]
    options += [(f"Giant {name}", about) for name, about in options]
    plain_names = {species.name for species in waves.ordinary(state)}

    def compose(names: Sequence[str]) -> str:
        spawns = (
            quoted(n) if n in plain_names else _GIANT + quoted(n[len(_GIANT) :]) for n in names
        )
        return f"{start} {', '.join(spawns)}"

    if options:
        ask = Several(
            f"Which {f'{count} viruses' if count > 1 else 'virus'} did the forum roll?",
            tuple(options),
            compose,
            count,
            count,
            True,
        )
        entered = f"{opening.preview} · you name the viruses that the forum rolled"
        yield Choice(
            f"Enter {name}", preview=entered, ask=ask, brief=opening.brief, tone=opening.tone
        )
    # The preview must not give the roll away.
    rolled = opening._replace(preview=f"{opening.preview} · the tracker rolls, unofficially")
    yield chooser.glanced(f"Roll {name}", f"{start} roll", lambda _: rolled)


def _about(species: Species) -> str:
    attack = species.attacks[0]
    weak = f", weak to {listed(species.weaknesses)}" if species.weaknesses else ""
    return f"{' '.join([*attack.traits, attack.range])}{weak}"


def species_choice() -> Choice:
    fields = (
        Field("name", "Name"),
        Field("attack", "Its attack", "Attack"),
        Field("range", "Range", "ranged", get_args(Range), fixed=True),
        Field("traits", "Trait", "", traits.KNOWN),
        Field("effects", "Effects", help="Such as: [Burn]"),
        Field("weaknesses", "Weak to", "", traits.KNOWN),
        Field("ability", "Ability", help="Shown as a reminder."),
    )
    form = Form("A virus that is not in the file", fields, partial(defining, "species"))
    return Choice("Add a virus", preview="a new species", ask=form)
