"""The Summary: a post's answers, Actions and status, and the attacks that it leaves in the air."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import evolve

from sfrp_tui.core.command.events import Told
from sfrp_tui.core.text import listed
from sfrp_tui.core.view.report import Report, Section, sections_of
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.fighter import cards, terrain
from sfrp_tui.rules.sfrp.engine.hooks.scene import scene_of
from sfrp_tui.rules.sfrp.guests.aside import EARLIER
from sfrp_tui.rules.sfrp.horde.nature import clusters
from sfrp_tui.rules.sfrp.horde.noise import viruses
from sfrp_tui.rules.sfrp.horde.waves import WAVE
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import HORDE, HORDE_NAME, Reward, Stage, State
from sfrp_tui.rules.sfrp.model.strike import GIGA, SAME_ACTION, Strike
from sfrp_tui.rules.sfrp.present import lines as rows
from sfrp_tui.rules.sfrp.present import standing
from sfrp_tui.rules.sfrp.present.wording import reward_line

_ORDER = (EARLIER, WAVE, rows.RESPONSE, rows.ACTION)
_Harm = events.Struck | events.Suffered


def summary(state: State, post: Sequence[Told]) -> Report:
    own = _shortened(state, post) if state.setup.kind == "horde" else sections_of(post)
    told = sorted(own, key=lambda s: (*_ORDER, s.heading).index(s.heading))
    sections = (
        *(section for section in told if section.heading in _ORDER),
        Section(rows.STATUS, _status(state)),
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
    return rows.TITLE.write(
        poster=fighter.name, turn=fighter.turn, custom=custom, at=turn, length=length
    )


def _shortened(state: State, post: Sequence[Told]) -> Iterator[Section]:
    """Like events in a row share a line. The Horde's attacks do wherever they stand."""
    for heading in dict.fromkeys(each.section for each in post):
        own = [each for each in post if each.section == heading]
        if (state.poster, heading) == (HORDE, rows.ACTION):
            lines = (_times(n, text) for text, n in Counter(each.text for each in own).items())
        else:
            lines = (_as_one([*run]) for _, run in groupby(own, _likeness))
        yield Section(heading, tuple(lines))


def _likeness(told: Told) -> object:
    """Hits are alike whatever HP they met, unless an Undershirt held."""
    match told.event:
        case events.Struck() as hit if not hit.hp.undershirt:
            return told.subject, hit.strike.label, hit.attacker, hit.sum, hit.notes
        case events.Suffered() as tick if not tick.hp.undershirt:
            return told.subject, tick.source, tick.damage, tick.stacks
    return told.text


def _as_one(run: Sequence[Told]) -> str:
    first, last = run[0].event, run[-1].event
    if isinstance(first, _Harm) and isinstance(last, _Harm):
        first = evolve(first, hp=evolve(first.hp, after=last.hp.after))
    return _times(len(run), evolve(run[0], event=first).text)


def _times(count: int, text: str) -> str:
    return f"{count} x {text}" if count > 1 else text


def _status(state: State) -> tuple[str, ...]:
    noise = (rows.NOISE.write(noise=state.thread.noise),) if state.setup.kind == "horde" else ()
    if state.poster != HORDE:
        return (*_warrior_status(state, state[state.poster]), *noise)
    lines = [_virus_status(state, f) for f, virus in viruses(state) if virus.role != "cluster"]
    if left := clusters(state):
        lines.append(f"Clusters: {', '.join(f'{each.name} {each.hp}' for each in left)}")
    return (*lines, *noise)


def _warrior_status(state: State, fighter: Fighter) -> Iterator[str]:
    yield rows.STANDING.write(
        health=standing.health_figures(state, fighter),
        **{stat.lower(): left for stat, left in standing.supplies_left(state, fighter).items()},
        panel=fighter.panel,
        turns=fighter.ground.turns,
        melee=standing.in_melee_with(state, fighter),
        shoes=standing.shoes(state.sheet(fighter)),
        cards=len(fighter.hand) if fighter.slotted else None,
        slotted=fighter.slotted,
    )
    yield rows.TIMERS.write(
        cooldowns=standing.cooldown_list(state, fighter),
        charges=standing.charge_list(state, fighter),
        statuses=standing.status_list(state, fighter),
    )
    if extras := rows.EXTRAS.write(
        guards=standing.guard_list(fighter),
        augments=standing.augment_list(fighter),
        abilities=standing.resource_list(state, fighter),
        resting=standing.rest_list(fighter),
    ):
        yield extras.removeprefix(rows.BAR)


def _virus_status(state: State, fighter: Fighter) -> str:
    left = standing.supplies_left(state, fighter)
    parts = [f"{stat} {left[stat]}" for stat in left if stat is not Stat.WARPS]
    parts += [terrain.describe(fighter.ground)]
    parts += [standing.melee(state, fighter)] if fighter.melee else []
    parts += [*standing.status_list(state, fighter), *standing.augment_list(fighter)]
    return rows.VIRUS.write(
        name=fighter.name,
        label=fighter.virus and fighter.virus.label,
        health=standing.health_figures(state, fighter),
        rest=rows.BAR.join(parts),
    )


def _to_answer(state: State) -> Iterator[Section]:
    own = [strike for strike in _unanswered(state) if state.is_posting(state[strike.attacker])]
    targets = [strike.target for strike in own]
    if _counts_every_action(state):
        targets += (enemy.id for enemy in state.enemies(state[state.poster]))
    for target in dict.fromkeys(targets):
        aimed = [strike for strike in own if strike.target == target]
        lines = _horde_volley(state, aimed) if state.poster == HORDE else _volley(state, aimed)
        yield Section(
            rows.MUST_ANSWER.write(target=state[target].name), tuple(lines), numbered=True
        )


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
    clock = state.opened_at if whole_turn else aimed[0].start
    for at, strike in enumerate(aimed):
        yield from _passing(strike.start - clock)
        in_combo = strike.chain in {each.chain for each in aimed[:at] if each.use != strike.use}
        marks = [SAME_ACTION] if at and strike.action == aimed[at - 1].action else []
        marks += [GIGA] if strike.giga and strike.chain and in_combo else []
        yield rows.ATTACK.write(
            label=evolve(strike, attack=rows.ATTACK_NAME.write(strike.attack)).label,
            terms=standing.strike_text(strike, phase=not state[strike.target].virus, marks=marks),
        )
        clock = strike.end
    if whole_turn:
        yield from _passing(state[state.poster].clock - clock)


def _passing(actions: int) -> Iterator[str]:
    if actions > 0:
        yield rows.GAP.write(actions=actions)


def _horde_volley(state: State, aimed: Sequence[Strike]) -> Iterator[str]:
    for (label, text), group in groupby(aimed, lambda s: (s.label, standing.strike_text(s))):
        like = [*group]
        names = listed(state[who].name for who in dict.fromkeys(strike.attacker for strike in like))
        yield _times(len(like), f"{label} from {names}: {text}")


def _outcome(state: State) -> Iterator[Section]:
    scene, over = scene_of(state), state.stage is Stage.OVER
    if over:
        open_yet = [rows.DRAW.write(unsure=True)] if _last_words(state) else []
        yield Section(rows.RESULT, (standing.ending(state), *open_yet))
    if state.setup.kind == "horde":
        rewards = scene.rewards(state, state[0])
        paid = state.thread.cleared and state.poster == HORDE
        if rewards and (over or paid):
            yield Section(rows.REWARDS.write(team="each warrior"), _thread_rewards(state, rewards))
        return
    if waiting := standing.rewards_wait(state):
        yield Section(rows.REWARDS.write(), (waiting,))
        return
    for side in dict.fromkeys(fighter.side for fighter in state.fighters) if over else ():
        team = [fighter for fighter in state.fighters if fighter.side == side]
        rewards = scene.rewards(state, team[0])
        lines = (reward_line(reward) for reward in (*rewards, Reward.total(rewards)))
        yield Section(rows.REWARDS.write(team=listed(each.name for each in team)), tuple(lines))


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
