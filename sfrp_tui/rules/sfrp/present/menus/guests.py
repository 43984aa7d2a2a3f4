"""Entering by hand what a guest did in their post."""

from collections.abc import Iterator, Mapping
from functools import partial

from sfrp_tui.core.command.names import in_quotes, quoted
from sfrp_tui.core.text import counted, listed
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.choices import Choice, Field, Form, Menu
from sfrp_tui.rules.sfrp.commands.flow import Next
from sfrp_tui.rules.sfrp.commands.guests import GiveOutcome, Passes
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.turn import duel
from sfrp_tui.rules.sfrp.guests import outcomes
from sfrp_tui.rules.sfrp.guests.unheard import guests_of
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.damage import LEVELS
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import Stage, State
from sfrp_tui.rules.sfrp.model.strike import CHARGED, PHASES, Strike
from sfrp_tui.rules.sfrp.present.menus.acting import MOVES, labelled
from sfrp_tui.rules.sfrp.present.menus.chooser import Chooser, submenu
from sfrp_tui.rules.sfrp.present.previews.results import Preview, told

_WEIGHTS = {"no": "", "cooldown": f". {PHASES}", "charge": f". {CHARGED}"}


def guest_menu(chooser: Chooser) -> Menu:
    """What opens my Response, until I say that there is no more to enter."""
    guests = guests_of(chooser.state)
    names = listed(guest.name for guest in guests)
    own = _choices(chooser, guests[0]) if len(guests) == 1 else entering(chooser)
    done = chooser.choice(
        "On to my Actions", Next(), lambda _, o: Preview(told(o) or "no more to add"), ends=True
    )
    note = Row("", "Paste their post, or enter it here.", Tone.QUIET)
    return Menu(f"What did {names} do?", (*own, done), (note,))


def entering(chooser: Chooser) -> Iterator[Choice]:
    """One choice for each guest, to stand in any other menu."""
    for guest in guests_of(chooser.state):
        waiting = sum(strike.target == guest.id for strike in chooser.state.awaiting)
        hint = f"{counted(waiting, 'outcome')} to give" if waiting else "attacks, moves, HP"
        title = f"{guest.name}'s post"
        yield submenu(title, hint, title, partial(_choices, chooser, guest))


def ranking(state: State) -> Iterator[Choice]:
    """A form for each guest whose Version or Prestige the rewards are waiting for."""
    for guest in duel.unranked(state):
        version, prestige = (str(guest.base.get(s, "")) for s in (Stat.VERSION, Stat.PRESTIGE))
        fields = (
            Field("version", "Version", version, help="It is on their character sheet."),
            Field("prestige", "Prestige", prestige or "0"),
        )
        label = f"{guest.name}'s Version"
        form = Form(label, fields, partial(_ranks, quoted(guest.name)))
        yield Choice(label, preview="the rewards depend on it", ask=form)


def _ranks(name: str, values: Mapping[str, str]) -> str:
    return f"reported {name} version {values['version']} prestige {values['prestige']}"


def _choices(chooser: Chooser, guest: Fighter) -> Iterator[Choice]:
    state, name = chooser.state, quoted(guest.name)
    crowded = len(state.fighters) > 2  # Otherwise there is no need to say whose it is.
    theirs = f"as {name} " if crowded else ""
    if state.stage is Stage.RESPONSE:
        form = Form(f"{guest.name}'s attack", _ATTACK, partial(_incoming, theirs))
        yield Choice("Enter an attack", preview="one of theirs, on you", ask=form)
        passes = Passes(guest.id if crowded else state.poster, guest.id)
        yield chooser.choice("An Action passes", passes, "between two attacks")
    yield submenu("They move", "melee, or a panel", "They move", partial(_moves, chooser, guest))
    hp = Field("hp", "HP", str(guest.hp) if guest.hp_known else "", help="Such as 80, or 80/120.")
    form = Form(f"{guest.name}'s HP", (hp,), lambda v: f"reported {name} hp {v['hp']}")
    yield Choice("Their HP", preview="as they give it", ask=form)
    for strike in (each for each in state.awaiting if each.target == guest.id):
        title = f"Your {strike.label}"
        yield submenu(title, "hit or missed?", title, partial(_outcomes, chooser, strike))


_ATTACK = (
    Field("name", "Name", help="Or put the whole attack here, as they wrote it."),
    Field("damage", "Damage", "", tuple(LEVELS), help="A level, 12%, or [High -> Immense + 10%]."),
    Field("trait", "Trait", "", traits.KNOWN[1:], help="It may be left empty."),
    Field("range", "Range", "Ranged", ("Ranged", "Melee"), fixed=True),
    Field("effects", "Effects", help="In brackets, such as: [Burn] [Break]"),
    Field(
        "weight",
        "Gives Phase",
        "no",
        tuple(_WEIGHTS),
        fixed=True,
        help="A hit by an attack with a cooldown or a charge puts you in Phase.",
    ),
)


def _incoming(theirs: str, values: Mapping[str, str]) -> str:
    name = values["name"]
    named = f"{in_quotes(name)}: " if name else ""
    own_traits = (f"[{t.strip()} Trait]" for t in values["trait"].split(",") if t.strip())
    melee = "[Melee]" if values["range"] == "Melee" else ""
    head = f"{named}{values['damage']}." if values["damage"] else name
    effects = f"Effects: {values['effects']}" if values["effects"] else ""
    parts = filter(None, [head, *own_traits, melee, effects])
    return f"{theirs}incoming {' '.join(parts)}{_WEIGHTS[values['weight']]}"


def _moves(chooser: Chooser, guest: Fighter) -> Iterator[Choice]:
    state, own = chooser.state, chooser.at(chooser.state, guest)
    yield from (labelled(own, move) for kind in MOVES for move in kind.candidates_for(state, guest))
    panel_field = Field("panel", "Panel", guest.panel, tuple(book.PANELS), fixed=True)
    compose = lambda v: f"reported {quoted(guest.name)} panel {v['panel']}"  # noqa: E731
    form = Form(f"{guest.name}'s panel", (panel_field,), compose)
    yield Choice("Another panel", preview="one that they laid", ask=form)


def _outcomes(chooser: Chooser, strike: Strike) -> Iterator[Choice]:
    number, damage = strike.number, outcomes.reckoned(chooser.state, strike)
    yield chooser.choice(f"It hit for {damage}%", GiveOutcome(number, "hit", damage))
    field = Field("damage", "Damage", help="What they say that they took.")
    form = Form(f"Your {strike.label}", (field,), lambda v: f"outcome {number} hit {v['damage']}")
    yield Choice("It hit for", preview="some other damage", ask=form)
    yield chooser.choice("It missed", GiveOutcome(number, "missed"), "dodged, blocked or phased")
    yield chooser.choice("It was parried", GiveOutcome(number, "parried"), "and its chain with it")
