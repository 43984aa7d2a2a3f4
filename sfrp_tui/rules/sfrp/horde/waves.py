"""Spawning waves and the boss."""

import random
from collections.abc import Sequence
from string import ascii_uppercase
from typing import Literal, NamedTuple

from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted, fold
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.fighter import abilities, stats, terrain
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.play import Play, without
from sfrp_tui.rules.sfrp.engine.turn import stages
from sfrp_tui.rules.sfrp.horde.nature import warriors
from sfrp_tui.rules.sfrp.model.fighter import Fighter, Ground
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import HORDE, State
from sfrp_tui.rules.sfrp.model.virus import NOISE_MONSTER, Species, Virus, X, strain, virus_sheet

WAVE = "Wave"  # The section of a post that announces one.
WAVES = 4
_FIRST_GIANT_JAMMER = 3
_GIANT_ODDS = 0.1  # Ours: the forum's table is not in the rules.


class Spawn(NamedTuple):
    species: Species
    giant: bool = False


def ordinary(state: State) -> list[Species]:
    return [species for species in state.setup.species if not species.boss]


def bosses(state: State) -> list[Species]:
    return [NOISE_MONSTER, *(species for species in state.setup.species if species.boss)]


def roll(state: State) -> list[Spawn]:
    """The next wave, from the seed and its number alone, so that undoing cannot roll again."""
    wave, pool = state.thread.wave + 1, ordinary(state)
    if not pool:
        raise Impossible(
            "This battle knows no virus to roll.",
            "Add one with `species NAME`.",
            brief="no virus is known",
        )
    dice = random.Random(f"{state.setup.seed}/{wave}")
    # Only `random()` is promised to give the same numbers in every Python version.
    picks = [
        (pool[int(dice.random() * len(pool))], dice.random() < _GIANT_ODDS) for _ in range(wave)
    ]
    return [Spawn(species, giant and _may_be_giant(species, wave)) for species, giant in picks]


def _may_be_giant(species: Species, wave: int) -> bool:
    return not species.jammer or wave >= _FIRST_GIANT_JAMMER


def require_another_wave(play: Play) -> None:
    if play.state.thread.wave >= WAVES:
        play.refuse(
            f"A thread has {WAVES} waves.", "Fight the boss, or leave.", brief="no wave is left"
        )


def start_wave(play: Play, spawns: Sequence[Spawn], *, harder: bool, rolled: bool) -> None:
    thread = play.state.thread
    wave, version = thread.wave + 1, min(X, thread.version + harder)
    require_another_wave(play)
    if harder and wave == 1:
        play.refuse("The first wave is always v1.", brief="the first wave is v1")
    if len(spawns) != wave:
        play.refuse(
            f"Wave {wave} has {counted(wave, 'virus', 'viruses')}, and that is {len(spawns)}.",
            brief=f"needs {counted(wave, 'virus', 'viruses')}",
        )
    if any(spawn.giant and not _may_be_giant(spawn.species, wave) for spawn in spawns):
        play.refuse(
            f"A Jammer cannot be Giant before wave {_FIRST_GIANT_JAMMER}.",
            brief="no Giant Jammer yet",
        )
    _clear_field(play)
    play.update_thread(wave=wave, version=version)
    spawned = [spawn(play, each.species, "virus", version, giant=each.giant) for each in spawns]
    _begin(play, wave, spawned, rolled=rolled)


def start_boss(play: Play, species: Species) -> None:
    if not play.state.thread.wave:
        play.refuse("The boss comes only after a finished wave.", brief="needs a finished wave")
    _clear_field(play)
    play.update_thread(boss=True)
    _begin(play, 0, [spawn(play, species, "boss", X, giant=True)])


def spawn(
    play: Play,
    species: Species,
    role: Literal["virus", "boss", "cluster"],
    version: int = 1,
    *,
    giant: bool = False,
) -> Fighter:
    state = play.state
    halfway = role != "cluster" and strain(version, giant).halfway
    virus = Virus(species.name, role, version, giant, version, giant, halfway)
    name, hp = _name(play, species, role), virus_sheet(species, role, version, giant).hp
    fighter = Fighter(play.new_id(), name, HORDE, hp, ground=_natural_ground(state), virus=virus)
    play.change(fighters=(*play.state.fighters, fighter))
    return fighter


def _natural_ground(state: State) -> Ground:
    """The natural panel beneath the first warrior, or Null if there is none to stand on."""
    panel = warriors(state)[0].ground.beneath
    there = panel in state.setup.panels and panel not in terrain.swallowed(state)
    return Ground(panel, beneath=panel) if there and not book.PANELS[panel].empty else Ground()


def _name(play: Play, species: Species, role: str) -> str:
    """The species and its next letter. No name is used twice in a thread."""
    taken = {fold(fighter.name) for fighter in play.state.fighters}
    if role == "boss" and fold(species.name) not in taken:
        return species.name
    while True:
        spawned = play.state.thread.spawned
        count = spawned.get(species.name, 0)
        play.update_thread(spawned={**spawned, species.name: count + 1})
        if fold(name := f"{species.name} {_letters(count)}") not in taken:
            return name


def _letters(count: int) -> str:
    before, last = divmod(count, len(ascii_uppercase))
    return (_letters(before - 1) if before else "") + ascii_uppercase[last]


def _clear_field(play: Play) -> None:
    """Nothing is restored, but what depends on the start of a battle or a Custom is refreshed."""
    party = {fighter.id: fighter for fighter in play.state.fighters if not fighter.virus}
    play.change(fighters=tuple(party.values()))
    # What one warrior has sent another, such as healing, still arrives.
    play.rework_pending(lambda s: s if s.attacker in party and s.target in party else None)
    for who, fighter in party.items():
        shoves = tuple(shove for shove in fighter.shoves if shove.by in party)
        play.update(who, melee=(), may_chase=(), beside=(), phase=(), shoves=shoves)
        abilities.refill(play, who, ("battle", "custom"))
        if play.state.house.warps_refill != "never":
            play.update(who, spent=without(fighter.spent, Stat.WARPS))


def _begin(play: Play, wave: int, viruses: Sequence[Fighter], *, rolled: bool = False) -> None:
    state = play.state
    party = warriors(state)
    first = any(stats.value(state, fighter, Stat.PRIORITY) > 0 for fighter in party)
    round = max(fighter.turn for fighter in state.fighters) + 1
    play.change(round=round)
    play.update_thread(cleared=False, warriors_first=first, first_round=round)
    play.emit(events.WaveStarted(wave, tuple(viruses), rolled, first), WAVE)
    stages.open_post(play, party[0].id if first else HORDE)
