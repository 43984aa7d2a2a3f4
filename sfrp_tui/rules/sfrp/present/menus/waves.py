"""Between waves: what each way on would bring."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from attrs import evolve

from sfrp_tui.core.text import listed
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.choices import Choice, Field, Form, Menu, Several
from sfrp_tui.rules.sfrp.commands.hordes import Leave, StartBoss, StartWave
from sfrp_tui.rules.sfrp.horde import waves
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.sheet import Range
from sfrp_tui.rules.sfrp.model.state import Reward
from sfrp_tui.rules.sfrp.model.virus import Species, version_name
from sfrp_tui.rules.sfrp.present.menus.chooser import Chooser
from sfrp_tui.rules.sfrp.present.menus.extras import defining
from sfrp_tui.rules.sfrp.present.previews import openings
from sfrp_tui.rules.sfrp.present.previews.results import Preview

_OPENING = Row("", "HP if you took a plain first volley:", Tone.QUIET)


def wave_menu(chooser: Chooser) -> Menu:
    state, thread = chooser.state, chooser.state.thread
    choices = [each for roll in chooser.of(StartWave) for each in _wave_choices(chooser, roll)]
    choices += (
        chooser.choice(f"Boss: {boss.species}", boss, lambda _, o: openings.first_volley(o.state))
        for boss in chooser.of(StartBoss)
    )
    leaving = Preview(f"end the thread with {Reward.total(thread.rewards)}", "end the thread")
    choices += (_species_choice(), chooser.choice("Leave", Leave(), lambda *_: leaving))
    title = f"Wave {thread.wave} is cleared. What next?" if thread.wave else "Start the first wave"
    warning = tuple(openings.cluster_warning(state)) if thread.wave else ()
    return Menu(title, tuple(choices), (_OPENING,), warning)


def _wave_choices(chooser: Chooser, roll: StartWave) -> Iterator[Choice]:
    """The forum's roll and the tracker's, whose preview must not give it away."""
    state, count, harder = chooser.state, len(roll.spawns), roll.harder
    name = (
        f"{'harder' if harder else f'wave {count}'} ({version_name(state.thread.version + harder)})"
    )
    text, brief, tone = openings.plain_wave(state, count, harder=harder)
    spawns = {
        f"Giant {each.name}" if giant else each.name: (each.name, giant)
        for giant in (False, True)
        for each in waves.ordinary(state)
    }
    ask = Several(
        f"Which {f'{count} viruses' if count > 1 else 'virus'} did the forum roll?",
        tuple((label, _about(state.species(species))) for label, (species, _) in spawns.items()),
        lambda names: chooser.spell(StartWave(tuple(spawns[each] for each in names), harder)),
        least=count,
        most=count,
        repeats=True,
    )
    entered = f"{text} · you name the viruses that the forum rolled"
    yield Choice(f"Enter {name}", preview=entered, ask=ask, brief=brief, tone=tone)
    rolled = Preview(f"{text} · the tracker rolls, unofficially", brief, tone)
    unrolled = chooser.spell(evolve(roll, spawns=()))
    yield evolve(chooser.choice(f"Roll {name}", roll, lambda *_: rolled), command=unrolled)


def _about(species: Species) -> str:
    attack = species.attacks[0]
    weak = f", weak to {listed(species.weaknesses)}" if species.weaknesses else ""
    return f"{' '.join([*attack.traits, attack.range])}{weak}"


def _species_choice() -> Choice:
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
