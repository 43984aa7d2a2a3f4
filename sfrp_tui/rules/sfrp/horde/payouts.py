"""What a cleared wave pays."""

from collections import Counter

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import Reward, State
from sfrp_tui.rules.sfrp.model.virus import Virus, strain

_FRAG_NOISE, _MORE_FRAG_NOISE = 150, 75
_BOSS_AS_VIRUSES, _BOSS_FRAGS = 4, 3
_COPIES_FOR_A_CARD = 5


def drops_card(virus: Virus) -> bool:
    if virus.role == "cluster":
        return False
    if virus.role == "boss":
        return virus.exact and not virus.triggered
    return virus.exact or (virus.spawned_giant and not virus.triggered)


def reward_for(state: State, fighter: Fighter, virus: Virus) -> Reward:
    numbers = strain(virus.spawned_version, virus.spawned_giant)
    cards, wave = (virus.species,) if drops_card(virus) else (), state.thread.wave
    if virus.role == "boss":
        earlier = sum(reward.zenny for reward in state.thread.rewards)
        exp = numbers.exp * _BOSS_AS_VIRUSES
        return Reward("boss", exp, earlier, _BOSS_FRAGS, cards, name=fighter.name)
    frags = (2 if virus.spawned_version >= 3 else 1) if virus.spawned_giant else 0
    return Reward("virus", numbers.exp, numbers.zenny, frags, cards, wave, fighter.name)


def earned_so_far(state: State) -> list[Reward]:
    """For the viruses deleted in this wave. It is paid only if the wave is cleared."""
    fallen = ((f, f.virus) for f in state.fighters if f.virus and not f.standing)
    return [reward_for(state, f, virus) for f, virus in fallen if virus.role != "cluster"]


def pay_out(play: Play) -> None:
    state, thread = play.state, play.state.thread
    rewards = earned_so_far(state)
    if thread.noise >= _FRAG_NOISE and not thread.boss:
        frags = 1 + (thread.noise - _FRAG_NOISE) // _MORE_FRAG_NOISE
        rewards.append(Reward("noise", frags=frags, wave=thread.wave, number=thread.noise))
    deleted = Counter(thread.deleted)
    deleted.update(f.virus.species for f in state.fighters if f.virus and f.virus.role == "virus")
    play.update_thread(cleared=True, rewards=(*thread.rewards, *rewards), deleted=dict(deleted))
    play.emit(events.WaveCleared(0 if thread.boss else thread.wave))
    for reward in rewards:
        play.remark(events.Rewarded(reward))


def closing_cards(state: State) -> list[Reward]:
    """The bonus cards for five of a kind, which wait for the thread's end."""
    many = ((name, n) for name, n in state.thread.deleted.items() if n >= _COPIES_FOR_A_CARD)
    return [Reward("species", cards=(name,), name=name, number=count) for name, count in many]
