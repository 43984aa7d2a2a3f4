"""The verbs of a virus thread."""

from collections.abc import Iterator
from typing import Self

from sfrp_tui.core import limits
from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.events import NOTES
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Ambiguous, Impossible, Unreadable
from sfrp_tui.core.files.table import Table
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.commands.base import Action, read_definition
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.horde import waves
from sfrp_tui.rules.sfrp.model.state import Stage, State
from sfrp_tui.rules.sfrp.model.virus import NOISE_CLUSTER, NOISE_MONSTER, Species, X
from sfrp_tui.rules.sfrp.notation.abilities import read_inline
from sfrp_tui.rules.sfrp.notation.viruses import read_species

_BETWEEN = (Stage.BETWEEN_WAVES,)
_ATTACK_KEYS = ("attack", "range", "traits", "effects")

Spawns = tuple[tuple[str, bool], ...]  # Each virus's species, and whether it is Giant.


def _require_horde(play: Play) -> None:
    if play.state.setup.kind != "horde":
        raise Impossible("That belongs to a virus thread, and this is a duel.")


@verb
@frozen
class StartWave(Action):
    usage = "wave [harder] [giant] NAME, ..."
    help = (
        "Start the next wave with what the forum rolled. `wave roll` rolls it here, unofficially."
    )
    stages, group = _BETWEEN, "Horde"

    spawns: Spawns  # A roll lists what came up, so that a replay never depends on the dice.
    harder: bool = False
    rolled: bool = False

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        _require_horde(play)
        harder, rolled = bool(words.accept("harder")), bool(words.accept("roll"))
        spawns = _roll(play.state) if rolled and not words else _read_spawns(play, words)
        return cls(spawns, harder, rolled)

    @classmethod
    def candidates(cls, state: State) -> Iterator[Self]:
        """The tracker's own roll. What the forum rolled cannot be listed."""
        thread = state.thread
        if thread.wave < waves.WAVES and waves.ordinary(state):
            yield cls(_roll(state), rolled=True)
            if thread.wave and thread.version < X:
                yield cls(_roll(state), harder=True, rolled=True)

    def spell(self, play: Play) -> str:
        names = (f"giant {quoted(name)}" if giant else quoted(name) for name, giant in self.spawns)
        parts = ("wave", self.harder and "harder", self.rolled and "roll", ", ".join(names))
        return " ".join(part for part in parts if part)

    def apply(self, play: Play) -> None:
        spawns = [waves.Spawn(play.state.species(name), giant) for name, giant in self.spawns]
        waves.start_wave(play, spawns, harder=self.harder, rolled=self.rolled)


def _roll(state: State) -> Spawns:
    return tuple((each.species.name, each.giant) for each in waves.roll(state))


def _read_spawns(play: Play, words: Words) -> Spawns:
    known = {species.name: species.name for species in waves.ordinary(play.state)}
    spawns: list[tuple[str, bool]] = []
    while not spawns or (words.accept(",") and len(spawns) < limits.FIGHTERS):
        named_so = any(
            fold(words.left).startswith(fold(n)) for n in known if fold(n).startswith("giant ")
        )
        giant = not named_so and bool(words.accept("giant"))
        try:
            spawns.append((words.name(known, "virus"), giant))
        except Ambiguous:
            raise
        except Unreadable as problem:
            fix = f"{problem.fix} Or add it first: species NAME: range melee; weaknesses Fire"
            raise Unreadable(problem.cause, fix, span=problem.span) from None
    return tuple(spawns)


@verb
@frozen
class StartBoss(Action):
    usage = "boss [NAME]"
    help = "Fight the boss, which ends the thread."
    stages, group = _BETWEEN, "Horde"

    species: str

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        _require_horde(play)
        known = {species.name: species for species in waves.bosses(play.state)}
        return cls((words.name(known, "boss") if words else NOISE_MONSTER).name)

    @classmethod
    def candidates(cls, state: State) -> Iterator[Self]:
        return (cls(species.name) for species in waves.bosses(state) if state.thread.wave)

    def spell(self, play: Play) -> str:
        return f"boss {quoted(self.species)}"

    def apply(self, play: Play) -> None:
        waves.start_boss(play, play.state.species(self.species))


@verb
@frozen
class Leave(Action):
    usage = "leave"
    help = "End the thread and keep the rewards."
    stages, group = _BETWEEN, "Horde"

    @classmethod
    def candidates(cls, state: State) -> Iterator[Self]:
        yield cls()

    def apply(self, play: Play) -> None:
        play.update_thread(left=True)
        play.emit(events.WarriorsLeft(), "Wave")


@verb
@frozen
class SetAuto(Action):
    usage = "auto on|off"
    help = "Choose whether the viruses play by themselves."
    group = "Horde"

    on: bool

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        return cls(words.one_of(("on", "off"), "setting") == "on")

    def spell(self, play: Play) -> str:
        return "auto on" if self.on else "auto off"

    def apply(self, play: Play) -> None:
        _require_horde(play)
        play.update_thread(auto=self.on)
        play.emit(events.AutoChanged(self.on), NOTES)


@verb
@frozen
class DefineSpecies(Action):
    usage = "species NAME: KEY VALUE; ..."
    help = "Add a virus on the spot: species Moth: attack Dust; range melee; weaknesses Fire"
    group = "Horde"

    species: Species
    details: str  # As they were typed.

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        name, details = read_definition(words, "virus")
        return cls(read_inline(name, details, _read_flat_species), details)

    def spell(self, play: Play) -> str:
        return f"species {quoted(self.species.name)}: {self.details}".strip()

    def apply(self, play: Play) -> None:
        _require_horde(play)
        name, known = self.species.name, play.state.setup.species
        if any(fold(each.name) == fold(name) for each in (*known, NOISE_MONSTER, NOISE_CLUSTER)):
            raise Impossible(
                f"This battle already knows {name}.", "Give the new virus another name."
            )
        play.update_setup(species=(*known, self.species))
        play.remark(events.SpeciesDefined(name))


def _read_flat_species(table: Table) -> Species:
    """A species whose attack's keys stand beside its own, as one line must give them."""
    values = {key: table.get(key, lambda value: value, None) for key in table.given()}
    attack = {
        "name" if key.lower() == "attack" else key: values.pop(key)
        for key in [*values]
        if key.lower() in _ATTACK_KEYS
    }
    return read_species(
        Table({**values, "attack": {"name": "Attack", **attack}}, faults=table.faults)
    )
