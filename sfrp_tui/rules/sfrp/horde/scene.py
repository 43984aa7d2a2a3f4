"""A virus thread, as the turn sees it."""

from collections.abc import Sequence

from attrs import evolve

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Doubt
from sfrp_tui.rules.sfrp.engine.fighter import cards, health
from sfrp_tui.rules.sfrp.engine.hooks.condition import Condition
from sfrp_tui.rules.sfrp.engine.hooks.scene import Scene
from sfrp_tui.rules.sfrp.engine.play import Play, without
from sfrp_tui.rules.sfrp.horde import payouts, tactics, waves
from sfrp_tui.rules.sfrp.horde.nature import (
    CLUSTER,
    CLUSTERED,
    NOISE_GENERATION,
    NOISE_PIERCE,
    VIRUS,
    clusters,
    is_noise_monster,
    warriors,
)
from sfrp_tui.rules.sfrp.horde.noise import reached, resonates, viruses
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import HORDE, Reward, Stage, State
from sfrp_tui.rules.sfrp.model.virus import NOISE_CLUSTER, NOISE_MONSTER, NOISE_SCREECH, Virus

_BOSS_REFRESH_FROM = 3
EXTRA_CLUSTERS = 2


class Horde(Scene):
    def order(self, state: State) -> Sequence[int]:
        party = super().order(state)
        return (*party, HORDE) if state.thread.warriors_first else (HORDE, *party)

    def conditions(self, state: State, fighter: Fighter) -> Sequence[Condition]:
        virus = fighter.virus
        found: list[Condition] = []
        if virus:
            found.append(CLUSTER if virus.role == "cluster" else VIRUS)
            if virus.species == NOISE_MONSTER.name:
                found += (NOISE_PIERCE, CLUSTERED)
        for threshold in reached(state):
            if threshold.on_viruses == bool(virus):
                found.append(threshold)
        if not virus and _noise_monster(state):
            found.append(NOISE_GENERATION)
        return () if found and not virus and resonates(state, fighter) else found

    def opened(self, play: Play) -> None:
        state = play.state
        if state.poster != HORDE:
            if state.house.new_hand_each_wave and state.round == state.thread.first_round:
                cards.new_hand(play, state.poster)
            return
        for threshold in reached(state):
            threshold.on_horde_open(play)
        for fighter, virus in viruses(play.state):
            if virus.role == "boss" and fighter.turn >= _BOSS_REFRESH_FROM and fighter.turn % 2:
                _refresh_undershirts(play, fighter, virus)
        tactics.plan_dodges(play)

    def closed(self, play: Play) -> None:
        state, thread = play.state, play.state.thread
        if state.poster != HORDE:
            return
        tactics.explain(play)
        _refill_dodges(play)
        if self._beaten(state):
            for cluster in clusters(state):
                health.defeat(play, cluster.id)
            payouts.pay_out(play)
        elif _noise_monster(state):
            count = len(warriors(state)) + EXTRA_CLUSTERS
            made = tuple(waves.spawn(play, NOISE_CLUSTER, "cluster").name for _ in range(count))
            play.emit(events.ClustersFormed(made))
            NOISE_GENERATION.generate(play)
            if any(strike.attack == NOISE_SCREECH.name for strike in state.pending):
                play.warn(events.Doubted(Doubt.SCREECH_MAY_INFLICT, NOISE_SCREECH.name))
        elif thread.noise and state.house.noise_decay and not thread.noise_rose:
            play.update_thread(noise=max(0, thread.noise - state.house.noise_decay))
            play.emit(events.NoiseFaded(thread.noise, play.state.thread.noise))
        # Where the viruses go first, the next wave opens in the round that cleared this one.
        if thread.warriors_first or not play.state.thread.cleared:
            play.update_thread(noise_rose=False)

    def _beaten(self, state: State) -> bool:
        """The last attacks of a virus that has deleted itself are answered first."""
        flying = any(state[strike.attacker].virus for strike in state.pending)
        return not flying and all(virus.role == "cluster" for _, virus in viruses(state))

    def pauses(self, state: State) -> bool:
        return state.thread.cleared

    def winners(self, state: State) -> tuple[int, ...] | None:
        thread = state.thread
        if thread.left or (thread.boss and thread.cleared):
            party = tuple(range(len(state.setup.members)))
            return party if warriors(state) and thread.wave else ()
        for fighter in state.fighters:
            if not fighter.virus and fighter.standing:
                return None
        if _last_words(state):
            return None
        return tuple(fighter.id for fighter, virus in viruses(state) if virus.role != "cluster")

    def rewards(self, state: State, fighter: Fighter) -> Sequence[Reward]:
        if fighter.virus:
            return ()
        closing = payouts.closing_cards(state) if state.stage is Stage.OVER else ()
        return (*state.thread.rewards, *closing)


def _last_words(state: State) -> bool:
    """Whether the fallen party's last attacks have yet to land, or to be paid for."""
    flying = any(
        state[s.attacker].fate == "defeated" and state[s.target].virus for s in state.pending
    )
    unpaid = not state.thread.cleared and all(v.role == "cluster" for _, v in viruses(state))
    return flying or unpaid


def _noise_monster(state: State) -> bool:
    return state.thread.boss and any(is_noise_monster(f) and f.standing for f in state.fighters)


def _refill_dodges(play: Play) -> None:
    """Done as their post closes, so that a warrior sees, and may `set`, what a volley will meet."""
    for fighter, _ in viruses(play.state):
        if Stat.WARPS in fighter.spent:
            play.update(fighter.id, spent=without(fighter.spent, Stat.WARPS))


def _refresh_undershirts(play: Play, fighter: Fighter, virus: Virus) -> None:
    if not virus.halfway or Stat.UNDERSHIRTS in fighter.spent:
        spent = without(fighter.spent, Stat.UNDERSHIRTS)
        play.update(fighter.id, spent=spent, virus=evolve(virus, halfway=True))
        play.tell(events.UndershirtsRefreshed(fighter.id))
