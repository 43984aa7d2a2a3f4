"""The verbs of a virus thread."""

from functools import partial

from sfrp_tui.core import limits
from sfrp_tui.core.command.events import NOTES, Quoted
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Ambiguous, Impossible, Unreadable
from sfrp_tui.core.files.table import Table
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.commands.base import Command, Verb, plain
from sfrp_tui.rules.sfrp.commands.own import definition
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.horde import waves
from sfrp_tui.rules.sfrp.horde.waves import Spawn
from sfrp_tui.rules.sfrp.model.state import Stage
from sfrp_tui.rules.sfrp.model.virus import NOISE_CLUSTER, NOISE_MONSTER, Species
from sfrp_tui.rules.sfrp.notation.abilities import read_inline
from sfrp_tui.rules.sfrp.notation.viruses import read_species

_BETWEEN = (Stage.BETWEEN_WAVES,)
_ATTACK_KEYS = ("attack", "range", "traits", "effects")


def _require_horde(play: Play) -> None:
    if play.state.setup.kind != "horde":
        raise Impossible("That belongs to a virus thread, and this is a duel.")


def _read_wave(play: Play, words: Words) -> Command:
    _require_horde(play)
    harder, rolled = bool(words.accept("harder")), bool(words.accept("roll"))
    # A recorded roll lists what came up, so that a replay never depends on the dice.
    spawns = waves.roll(play.state) if rolled and not words else _read_spawns(play, words)
    names = ", ".join(f"{'giant ' * each.giant}{quoted(each.species.name)}" for each in spawns)
    act = partial(waves.start_wave, spawns=spawns, harder=harder, rolled=rolled)
    return Command(f"wave {'harder ' * harder}{'roll ' * rolled}{names}", act)


def _read_spawns(play: Play, words: Words) -> list[Spawn]:
    known = {species.name: species for species in waves.ordinary(play.state)}
    spawns: list[Spawn] = []
    while not spawns or (words.accept(",") and len(spawns) < limits.FIGHTERS):
        named_so = any(
            fold(words.left).startswith(fold(n)) for n in known if fold(n).startswith("giant ")
        )
        giant = not named_so and bool(words.accept("giant"))
        try:
            spawns.append(Spawn(words.name(known, "virus"), giant))
        except Ambiguous:
            raise
        except Unreadable as problem:
            raise Unreadable(
                f"{problem} Or add it first: species NAME: range melee; weaknesses Fire"
            ) from None
    return spawns


def _read_boss(play: Play, words: Words) -> Command:
    _require_horde(play)
    known = {species.name: species for species in waves.bosses(play.state)}
    species = words.name(known, "boss") if words else NOISE_MONSTER
    return Command(f"boss {quoted(species.name)}", partial(waves.start_boss, species=species))


def _leave(play: Play) -> None:
    play.update_thread(left=True)
    play.say("The warriors leave, and the thread ends.", "Wave")


def _read_auto(_: Play, words: Words) -> Command:
    setting = words.one_of(("on", "off"), "setting")

    def run(play: Play) -> None:
        _require_horde(play)
        play.update_thread(auto=setting == "on")
        play.say(
            "The viruses play by themselves."
            if setting == "on"
            else "The viruses are played by hand.",
            NOTES,
        )

    return Command(f"auto {setting}", run)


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


def _read_species(_: Play, words: Words) -> Command:
    name, details = definition(words, "virus")
    species = read_inline(name, details, _read_flat_species)

    def run(play: Play) -> None:
        _require_horde(play)
        known = (*play.state.setup.species, NOISE_MONSTER, NOISE_CLUSTER)
        if any(fold(each.name) == fold(name) for each in known):
            raise Impossible(f"This battle already knows {name}. Give the new virus another name.")
        play.update_setup(species=(*play.state.setup.species, species))
        play.remark(Quoted(f"{name} can now be named in a wave."))

    return Command(f"species {quoted(name)}: {details}".strip(), run)


VERBS = tuple(
    Verb(usage, help, read, legal, "Horde")
    for usage, help, read, legal in (
        (
            "wave [harder] [giant] NAME, ...",
            "Start the next wave with what the forum rolled. `wave roll` rolls it here, "
            "unofficially.",
            _read_wave,
            _BETWEEN,
        ),
        ("boss [NAME]", "Fight the boss, which ends the thread.", _read_boss, _BETWEEN),
        ("leave", "End the thread and keep the rewards.", plain("leave", _leave), _BETWEEN),
        ("auto on|off", "Choose whether the viruses play by themselves.", _read_auto, ()),
        (
            "species NAME: KEY VALUE; ...",
            "Add a virus on the spot: species Moth: attack Dust; range melee; weaknesses Fire",
            _read_species,
            (),
        ),
    )
)
