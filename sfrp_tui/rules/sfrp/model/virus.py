"""Viruses. A species gives the flavour; the version gives every number."""

from functools import lru_cache
from typing import Literal

from attrs import evolve

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.rules.sfrp.model.traits import NULL

X = 4  # The version after v3.


@frozen
class Species:
    name: str
    attacks: tuple[Attack, ...] = ()  # One, or for a boss several. Harmless takes the version's.
    proficiency: str = NULL
    weaknesses: tuple[str, ...] = ()
    strengths: tuple[str, ...] = ()
    ability: str = ""  # Shown as a reminder.
    jammer: bool = False
    boss: bool = False
    # A boss is a Giant X virus, but for those of these that are given.
    hp: int | None = None
    defense: int | None = None
    attacks_per_turn: int | None = None
    moves: int | None = None


@frozen
class Bestiary:
    species: tuple[Species, ...] = ()


@frozen
class Virus:
    """What a fighter has besides when it is a virus."""

    species: str
    role: Literal["virus", "boss", "cluster"] = "virus"
    version: int = 1
    giant: bool = False
    # Noise can raise a virus, but it pays as it spawned.
    spawned_version: int = 1
    spawned_giant: bool = False
    halfway: bool = False  # It still has its Undershirt at half health.
    triggered: int = 0  # Undershirts set off so far.
    exact: bool = False  # It was deleted with nothing to spare.

    @property
    def label(self) -> str:
        if self.role != "virus":
            return self.role
        return f"{'Giant ' if self.giant else ''}{version_name(self.version)}"


@frozen
class Strain:
    """The numbers of one version."""

    hp: int
    defense: int
    damage: int
    attacks: int
    dodges: int
    moves: int
    noise_cap: int
    noisy_attacks: int | None  # How many attacks a turn gain from Noise. None is all of them.
    extra_attacks: int  # The most that triggered Undershirts can add.
    zenny: int
    exp: int
    true_levels: int = 0
    halfway: bool = False


_STRAINS = {
    1: Strain(15, 0, 7, 1, 1, 2, 10, 1, 0, 200, 20),
    2: Strain(20, 5, 10, 2, 2, 3, 15, 1, 0, 300, 30),
    3: Strain(40, 7, 15, 3, 3, 4, 30, 2, 1, 400, 40),
    X: Strain(50, 10, 20, 5, 4, 5, 40, None, 2, 500, 50, halfway=True),
}
_LEAST_GIANT_DEFENSE = 5
CLUSTER_HP = 15


def version_name(version: int) -> str:
    return "X" if version == X else f"v{version}"


@lru_cache
def strain(version: int, giant: bool) -> Strain:
    own, below = _STRAINS[version], _STRAINS.get(version - 1)
    if not giant:
        return own
    return evolve(
        own,
        hp=own.hp * 2,
        defense=max(_LEAST_GIANT_DEFENSE, Damage.of(own.defense).shifted(1).points),
        damage=Damage.of(own.damage).shifted(1).points,
        attacks=below.attacks if below else 1,
        moves=below.moves if below else 1,
        extra_attacks=2,
        zenny=own.zenny * 2,
        true_levels=1,
        halfway=True,
    )


NOISE_SCREECH = Attack("Noise Screech", effects=("Hits All", "Precision"))
NOISE_MONSTER = Species(
    "Noise Monster",
    (
        Attack("Noise Burst", effects=("True Damage", "Hits All", "Auto-Hit", "Cluster Burst")),
        NOISE_SCREECH,
    ),
    boss=True,
)
NOISE_CLUSTER = Species("Noise Cluster")


def virus_sheet(species: Species, role: str, version: int, giant: bool) -> Sheet:
    """A virus as a sheet, so that the engine treats it like anyone. Its Actions are attacks."""
    if role == "cluster":
        return Sheet(species.name, hp=CLUSTER_HP, actions=0, rate=0)
    numbers = strain(version, giant)
    true_levels = (f"{numbers.true_levels} True Damage Level",) if numbers.true_levels else ()
    attacks = tuple(
        evolve(
            attack,
            damage=attack.damage if attack.damage.points else Damage.of(numbers.damage),
            effects=(*attack.effects, *true_levels),
        )
        for attack in species.attacks
    )
    return Sheet(
        species.name,
        hp=species.hp or numbers.hp,
        proficiency=NULL,  # A virus gains nothing from its own, so no panel favours it.
        weaknesses=species.weaknesses,
        strengths=species.strengths,
        actions=numbers.attacks if species.attacks_per_turn is None else species.attacks_per_turn,
        rate=0,
        defense=numbers.defense if species.defense is None else species.defense,
        warps=0 if role == "boss" else numbers.dodges,
        undershirts=1,
        attacks=attacks,
    )
