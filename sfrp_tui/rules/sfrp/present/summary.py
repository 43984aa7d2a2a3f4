"""The Summary: a post's answers, deeds and status, and the attacks that it leaves in the air."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import evolve

from sfrp_tui.core.command.events import Told
from sfrp_tui.core.text import listed
from sfrp_tui.core.view.report import Report, Section, sections_of
from sfrp_tui.rules.sfrp.engine.fighter import cards, terrain
from sfrp_tui.rules.sfrp.engine.hooks.scene import scene_of
from sfrp_tui.rules.sfrp.guests.aside import EARLIER
from sfrp_tui.rules.sfrp.horde.nature import clusters
from sfrp_tui.rules.sfrp.horde.noise import viruses
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import HORDE, HORDE_NAME, Reward, Stage, State
from sfrp_tui.rules.sfrp.model.strike import SAME_ACTION, Strike
from sfrp_tui.rules.sfrp.present import standing
from sfrp_tui.rules.sfrp.present.wording import reward_line

_HIT = re.compile(r"(?P<what>.+)\. HP (?P<before>\d+)(?: -> (?P<after>\d+))?")
_ORDER = (EARLIER, "Wave", "Response", "Action")
MUST_ANSWER = " must answer, in order"


def summary(state: State, post: Sequence[Told]) -> Report:
    told = sorted(sections_of(post), key=lambda s: (*_ORDER, s.heading).index(s.heading))
    if state.setup.kind == "horde":
        told = [evolve(section, lines=_shortened(state, section)) for section in told]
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


def _shortened(state: State, section: Section) -> tuple[str, ...]:
    """The Horde's like attacks share a line wherever they stand. Their order is given below."""
    if (state.poster, section.heading) != (HORDE, "Action"):
        return like_lines_joined(section.lines)
    return tuple(f"{n} x " * (n > 1) + line for line, n in Counter(section.lines).items())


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
    first += standing.shoes(state.sheet(fighter))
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
    own = [strike for strike in _unanswered(state) if state.is_posting(state[strike.attacker])]
    targets = [strike.target for strike in own]
    if _counts_every_action(state):
        targets += (enemy.id for enemy in state.enemies(state[state.poster]))
    for target in dict.fromkeys(targets):
        aimed = [strike for strike in own if strike.target == target]
        lines = _horde_volley(state, aimed) if state.poster == HORDE else _volley(state, aimed)
        yield Section(f"{state[target].name}{MUST_ANSWER}", tuple(lines), numbered=True)


def _unanswered(state: State) -> Sequence[Strike]:
    """When the battle ends, a fallen fighter's last attacks on a guest are still to be answered."""
    if state.stage is not Stage.OVER:
        return state.pending
    return [strike for strike in state.awaiting if strike.turn == state[strike.attacker].turn]


def _counts_every_action(state: State) -> bool:
    """Whether Phase may be left from an earlier post, or last into a later one."""
    duelling = state.setup.kind == "duel" and state.stage is not Stage.OVER
    return duelling and state.phase_spans_posts


def _volley(state: State, aimed: Sequence[Strike]) -> Iterator[str]:
    whole_turn = _counts_every_action(state)
    clock, deed = state.opened_at if whole_turn else aimed[0].start, None
    for strike in aimed:
        yield from _passing(strike.start - clock)
        together = f" {SAME_ACTION}." * (strike.action == deed)
        text = standing.strike_text(strike, phase=not state[strike.target].virus)
        yield f"{strike.label}: {text}{together}"
        clock, deed = strike.end, strike.action
    if whole_turn:
        yield from _passing(state[state.poster].clock - clock)


def _passing(actions: int) -> Iterator[str]:
    if actions > 0:
        yield "(one Action passes)" if actions == 1 else f"({actions} Actions pass)"


def _horde_volley(state: State, aimed: Sequence[Strike]) -> Iterator[str]:
    for (label, text), group in groupby(aimed, lambda s: (s.label, standing.strike_text(s))):
        like = [*group]
        names = listed(state[who].name for who in dict.fromkeys(strike.attacker for strike in like))
        yield f"{len(like)} x " * (len(like) > 1) + f"{label} from {names}: {text}"


def _outcome(state: State) -> Iterator[Section]:
    scene, over = scene_of(state), state.stage is Stage.OVER
    if over:
        open_yet = ("A draw, if the attacks above defeat their target.",) * bool(_last_words(state))
        yield Section("Result", (standing.ending(state), *open_yet))
    if state.setup.kind == "horde":
        rewards = scene.rewards(state, state[0])
        paid = state.thread.cleared and state.poster == HORDE
        if rewards and (over or paid):
            yield Section("Rewards for each warrior", _thread_rewards(state, rewards))
        return
    if waiting := standing.rewards_wait(state):
        yield Section("Rewards", (waiting,))
        return
    for side in dict.fromkeys(fighter.side for fighter in state.fighters) if over else ():
        team = [fighter for fighter in state.fighters if fighter.side == side]
        rewards = scene.rewards(state, team[0])
        lines = (reward_line(reward) for reward in (*rewards, Reward.total(rewards)))
        yield Section(f"Rewards for {listed(fighter.name for fighter in team)}", tuple(lines))


def _last_words(state: State) -> list[Strike]:
    return [each for each in _unanswered(state) if state[each.attacker].fate == "defeated"]


def _thread_rewards(state: State, rewards: Sequence[Reward]) -> tuple[str, ...]:
    """Earlier waves as one line each, and the latest virus by virus."""
    lines: list[str] = []
    for wave, group in groupby(rewards, lambda reward: reward.wave):
        items = [*group]
        if not wave or (wave == state.thread.wave and state.stage is not Stage.OVER):
            lines += (reward_line(reward) for reward in items)
        if wave:
            lines.append(f"Wave {wave}: {Reward.total(items)}")
    return (*lines, f"Total: {Reward.total(rewards)}")
