"""The Summary: what I answered, what I did, what I have left, and what you must answer."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import evolve

from sfrp_tui.core.report import Report, Section, sections_of
from sfrp_tui.core.text import listed
from sfrp_tui.rules.sfrp.engine import cards, terrain
from sfrp_tui.rules.sfrp.engine.scene import scene_of
from sfrp_tui.rules.sfrp.horde.nature import clusters
from sfrp_tui.rules.sfrp.horde.noise import viruses
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import HORDE, HORDE_NAME, Reward, Stage, State
from sfrp_tui.rules.sfrp.model.strike import Strike
from sfrp_tui.rules.sfrp.present import standing

_HIT = re.compile(r"(?P<what>.+)\. HP (?P<before>\d+)(?: -> (?P<after>\d+))?")
_ORDER = ("Wave", "Response", "Action")


def summary(state: State) -> Report:
    told = sorted(sections_of(state.events), key=lambda s: (*_ORDER, s.heading).index(s.heading))
    if state.setup.kind == "horde":
        told = [evolve(section, lines=like_lines_joined(section.lines)) for section in told]
    sections = (
        *(section for section in told if section.heading in _ORDER),
        Section("Status", _status(state)),
        *_to_answer(state),
        *_outcome(state),
        *(section for section in told if section.heading not in _ORDER),
    )
    return Report(_title(state), tuple(section for section in sections if section.lines))


def _title(state: State) -> str:
    if state.poster == HORDE:
        wave = "Boss" if state.thread.boss else f"Wave {state.thread.wave}"
        return f"{HORDE_NAME} - Turn {state.round} ({wave})"
    fighter = state[state.poster]
    custom, turn = cards.custom_of(state, fighter)
    length = state.sheet(fighter).custom_length
    return f"{fighter.name} - Turn {fighter.turn} (Custom {custom}, {turn}/{length})"


def like_lines_joined(lines: Sequence[str]) -> tuple[str, ...]:
    """A run of lines that differ only in the HP that they end with, as one."""
    joined = []
    for what, group in groupby(
        lines, lambda line: found["what"] if (found := _HIT.fullmatch(line)) else line
    ):
        run = [*group]
        first, last = _HIT.fullmatch(run[0]), _HIT.fullmatch(run[-1])
        if len(run) == 1:
            joined.append(run[0])
        elif first and last:
            joined.append(
                f"{len(run)} x {what}. HP {first['before']} -> {last['after'] or last['before']}"
            )
        else:
            joined.append(f"{len(run)} x {what}")
    return tuple(joined)


def _status(state: State) -> tuple[str, ...]:
    noise = (f"Noise {state.thread.noise}%",) if state.setup.kind == "horde" else ()
    if state.poster != HORDE:
        return (*_warrior_status(state, state[state.poster]), *noise)
    lines = [_virus_status(state, f) for f, virus in viruses(state) if virus.role != "cluster"]
    if left := clusters(state):
        lines.append(f"Clusters: {', '.join(f'{each.name} {each.hp}' for each in left)}")
    return (*lines, *noise)


def _warrior_status(state: State, fighter: Fighter) -> list[str]:
    first = [f"HP {standing.health_figures(state, fighter)}", *standing.supplies(state, fighter)]
    first += [terrain.describe(fighter.ground), standing.melee(state, fighter)]
    first += [f"Cards left {len(fighter.hand)}/{fighter.slotted}"] * bool(fighter.slotted)
    always = {
        "Cooldowns": standing.cooldown_list(state, fighter),
        "Charges": standing.charge_list(state, fighter),
        "Statuses": standing.status_list(state, fighter),
    }
    sometimes = {
        "Defenses": standing.guard_list(fighter),
        "Modifiers": standing.augment_list(fighter),
        "Abilities": standing.resource_list(state, fighter),
        "Natural cooldowns": standing.rest_list(fighter),
    }
    second = " | ".join(f"{label}: {'; '.join(items) or 'none'}" for label, items in always.items())
    third = " | ".join(
        f"{label}: {'; '.join(items)}" for label, items in sometimes.items() if items
    )
    return [" | ".join(first), second, *[third] * bool(third)]


def _virus_status(state: State, fighter: Fighter) -> str:
    kept = (each for each in standing.supplies(state, fighter) if not each.startswith("Dodges"))
    parts = [
        f"HP {standing.health_figures(state, fighter)}",
        *kept,
        terrain.describe(fighter.ground),
    ]
    parts += [standing.melee(state, fighter)] * bool(fighter.melee)
    parts += [*standing.status_list(state, fighter), *standing.augment_list(fighter)]
    return f"{fighter.name} ({fighter.virus.label if fighter.virus else ''}): {' | '.join(parts)}"


def _to_answer(state: State) -> Iterator[Section]:
    own = [strike for strike in state.pending if state.is_posting(state[strike.attacker])]
    for target in dict.fromkeys(strike.target for strike in own):
        aimed = [strike for strike in own if strike.target == target]
        lines = _horde_volley(state, aimed) if state.poster == HORDE else _volley(aimed)
        yield Section(f"{state[target].name} must answer, in order", tuple(lines), numbered=True)


def _volley(aimed: Sequence[Strike]) -> Iterator[str]:
    clock = aimed[0].start
    for strike in aimed:
        if (passed := strike.start - clock) > 0:
            yield "(one Action passes)" if passed == 1 else f"({passed} Actions pass)"
        clock = strike.end
        yield f"{strike.label}: {standing.strike_text(strike)}"


def _horde_volley(state: State, aimed: Sequence[Strike]) -> Iterator[str]:
    for (label, text), group in groupby(aimed, lambda s: (s.label, standing.strike_text(s))):
        like = [*group]
        names = listed(state[who].name for who in dict.fromkeys(strike.attacker for strike in like))
        yield f"{len(like)} x " * (len(like) > 1) + f"{label} from {names}: {text}"


def _outcome(state: State) -> Iterator[Section]:
    scene, over = scene_of(state), state.stage is Stage.OVER
    if over:
        names = listed(state[who].name for who in state.winners)
        ending = (
            "The thread ends." if state.thread.left else f"Won by {names}." if names else "A draw."
        )
        yield Section("Result", (ending,))
    if state.setup.kind == "horde":
        rewards = scene.rewards(state, state[0])
        paid = state.thread.cleared and state.poster == HORDE
        if rewards and (over or paid):
            yield Section("Rewards for each warrior", _thread_rewards(state, rewards))
        return
    for side in dict.fromkeys(fighter.side for fighter in state.fighters) if over else ():
        team = [fighter for fighter in state.fighters if fighter.side == side]
        rewards = scene.rewards(state, team[0])
        lines = (f"{reward.reason}: {reward}" for reward in (*rewards, Reward.total(rewards)))
        yield Section(f"Rewards for {listed(fighter.name for fighter in team)}", tuple(lines))


def _thread_rewards(state: State, rewards: Sequence[Reward]) -> tuple[str, ...]:
    """Earlier waves as one line each, and the latest virus by virus."""
    lines: list[str] = []
    for wave, group in groupby(rewards, lambda reward: reward.wave):
        items = [*group]
        if not wave or (wave == state.thread.wave and state.stage is not Stage.OVER):
            lines += (f"{reward.reason}: {reward}" for reward in items)
        if wave:
            lines.append(f"Wave {wave}: {Reward.total(items)}")
    return (*lines, f"Total: {Reward.total(rewards)}")
