"""The battle at a glance: a pane for each combatant, and the notices beside them."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from sfrp_tui.core.text import counted, listed
from sfrp_tui.core.view.board import Board, Meter, Pane, Row, Tone
from sfrp_tui.rules.sfrp.engine.fighter import abilities, actions, cards, stats, terrain
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import abilities_on, barred, conditions_on
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.scene import scene_of
from sfrp_tui.rules.sfrp.engine.timers import charges
from sfrp_tui.rules.sfrp.horde import payouts
from sfrp_tui.rules.sfrp.horde.nature import VIRUS
from sfrp_tui.rules.sfrp.horde.noise import THRESHOLDS, reached, viruses
from sfrp_tui.rules.sfrp.horde.waves import WAVES
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.setup import NULL_PANEL
from sfrp_tui.rules.sfrp.model.state import Reward, Stage, State
from sfrp_tui.rules.sfrp.model.virus import version_name
from sfrp_tui.rules.sfrp.present import standing
from sfrp_tui.rules.sfrp.present.previews.results import joined

_LONG_NAME = 11
_NOISE_MOST = 1000
_CROWD = 8  # With more combatants than this, the clusters share one pane.
_IN_A_VIRUS_SUMMARY = {"Panel", "Statuses", "Modifiers"}
_IN_A_SUMMARY = _IN_A_VIRUS_SUMMARY | {"Charges", "Cooldowns", "Defenses", "Abilities", "Resting"}
_LONG_LIST = 16  # Characters.


def board(state: State) -> Board:
    shown = [fighter for fighter in state.fighters if _matters(state, fighter)]
    clusters = [f for f in shown if f.virus and f.virus.role == "cluster" and len(shown) > _CROWD]
    panes = tuple(_pane(state, fighter) for fighter in shown if fighter not in clusters)
    panes += (_shared_pane(state, clusters),) if clusters else ()
    gauges = (_noise_gauge(state),) if state.setup.kind == "horde" else ()
    return Board(panes, _detail(state), gauges, _notices(state), crowd="Viruses")


def _matters(state: State, fighter: Fighter) -> bool:
    """A deleted virus stays in view until its wave is over, and a cluster not at all."""
    if fighter.standing or not fighter.virus:
        return True
    return fighter.virus.role != "cluster" and state.stage is not Stage.BETWEEN_WAVES


def _is_sheltered(state: State, fighter: Fighter) -> bool:
    roles = (each.virus.role for each in state.fighters if each.virus and each.standing)
    return fighter.virus is not None and fighter.virus.role == "boss" and "cluster" in roles


def _shared_pane(state: State, clusters: Sequence[Fighter]) -> Pane:
    health = Meter("HP", sum(f.hp for f in clusters), sum(stats.max_hp(state, f) for f in clusters))
    rows = tuple(Row(f.name, f"{f.hp} HP") for f in clusters)
    return Pane("clusters", "Noise Clusters", (health,), rows, f"{len(clusters)} left")


def _detail(state: State) -> str:
    thread = state.thread
    if state.setup.kind == "horde":
        wave = f"Wave {thread.wave}/{WAVES}, {version_name(thread.version)}"
        return "Boss" if thread.boss else wave if thread.wave else ""
    fighter = state[state.poster]
    custom, turn = cards.custom_of(state, fighter)
    return f"Custom {custom} ({turn}/{state.sheet(fighter).custom_length})"


def _pane(state: State, fighter: Fighter) -> Pane:
    virus, guest = fighter.virus, state.is_guest(fighter)
    known = fighter.hp_known
    note = "" if known or not fighter.hp else f"{-fighter.hp}% dealt"
    health = Meter(
        "HP",
        fighter.hp if known else None,
        stats.max_hp(state, fighter) if known else None,
        note=note,
    )
    teams = not state.thread.wave and len({f.side for f in state.fighters}) < len(state.fighters)
    pips = () if virus or guest or not fighter.standing else _pips(state, fighter)
    return Pane(
        key=str(fighter.id),
        title=fighter.name,
        meters=(
            health,
            *(evolve(pip, in_summary=False) for pip in pips),
            *_supplies(state, fighter),
        ),
        rows=_rows(state, fighter)
        if fighter.standing
        else (Row("Fate", _brief(state, fighter), Tone.BAD),),
        brief=_brief(state, fighter),
        side=f"Side {fighter.side + 1}" if teams and state.setup.kind == "duel" else "",
        active=state.is_posting(fighter) and fighter.standing and state.stage is not Stage.OVER,
        out=not fighter.standing,
        minor=virus is not None and virus.role != "boss",
        remark=virus.label if virus and virus.role == "virus" else "guest" if guest else "",
    )


def _pips(state: State, fighter: Fighter) -> Iterator[Meter]:
    left = actions.actions_left(state, fighter)
    hold = barred(state, fighter, Bar.ACTIONS)
    yield Meter(
        "Actions", left, max(left, sum(actions.pool(state, fighter))), True, hold and f"({hold})"
    )
    if actions.defends_apart(state, fighter):
        yield Meter(
            "Defend",
            actions.defense_actions_left(state, fighter),
            state.house.defense_actions,
            True,
        )
    points = actions.charge_points_left(state, fighter)
    if most := max(points, stats.value(state, fighter, Stat.CHARGE)):
        yield Meter("Charge", points, most, True)


def _supplies(state: State, fighter: Fighter) -> Iterator[Meter]:
    """Each only if the fighter has ever had any."""
    if not fighter.standing:
        return
    for stat, label, left in (
        (
            Stat.WARPS,
            "Dodges" if fighter.virus else "Warps",
            stats.left(state, fighter, Stat.WARPS),
        ),
        (Stat.UNDERSHIRTS, "Undershirts", stats.undershirts(state, fighter)),
    ):
        if (most := stats.value(state, fighter, stat)) or stat in fighter.spent:
            yield Meter(label, left, max(most, left), True, in_summary=label != "Dodges")
    if defense := stats.value(state, fighter, Stat.DEFENSE):
        yield Meter("Defense", defense, None)


def _rows(state: State, fighter: Fighter) -> tuple[Row, ...]:
    mine, virus = state.is_mine(fighter), fighter.virus
    foes = listed(state[who].name for who in fighter.melee)
    if len(fighter.melee) > 1:
        foes = foes if len(foes) < _LONG_LIST else counted(len(fighter.melee), "foe")
    place = joined(terrain.describe(fighter.ground), f"melee with {foes}" if foes else "")
    phase = "in Phase" if fighter.phase else ""
    statuses = [*standing.status_list(state, fighter), phase]
    names = [*(each.name for each in fighter.statuses), phase]
    hidden = any(name in fighter.hand for name in fighter.charges)
    rows = [
        Row("Panel", place, spare=place == NULL_PANEL),
        evolve(Row.listing("Statuses", statuses, Tone.BAD), brief=", ".join(filter(None, names))),
        Row.listing(
            "Charges",
            standing.charge_list(state, fighter, public=not mine),
            Tone.GOOD,
            private=hidden,
        ),
        evolve(
            Row.listing("Cooldowns", standing.cooldown_list(state, fighter)),
            brief=_cooldowns_in_brief(state, fighter),
        ),
    ]
    if virus:
        rows = [row for row in rows if not row.empty]
    optional: tuple[Row, ...] = (
        Row.listing(
            "Awaiting", [s.label for s in state.awaiting if s.target == fighter.id], Tone.ALERT
        ),
        Row.listing("Defenses", standing.guard_list(fighter), Tone.GOOD),
        Row.listing(
            "Immune",
            ["while a cluster is left"] if _is_sheltered(state, fighter) else [],
            Tone.ALERT,
        ),
        Row.listing("Modifiers", _modifiers(state, fighter)),
        Row.listing("Abilities", _abilities(state, fighter)),
    )
    hand = [*fighter.hand] if mine or not fighter.hand else [counted(len(fighter.hand), "card")]
    # The menu and the previews tell these too.
    spare = (
        Row.listing("Cards", hand, private=True),
        evolve(
            Row.listing("Resting", standing.rest_list(fighter), Tone.QUIET),
            summary_label="Natural cooldowns",
        ),
        Row.listing("Weak to", [*state.sheet(fighter).weaknesses], Tone.QUIET),
    )
    optional += tuple(evolve(row, spare=not virus) for row in spare)
    posted = _IN_A_VIRUS_SUMMARY if virus else _IN_A_SUMMARY
    return tuple(
        row if row.label in posted else evolve(row, in_summary=False)
        for row in (*rows, *(row for row in optional if not row.empty))
    )


def _cooldowns_in_brief(state: State, fighter: Fighter) -> str:
    return ", ".join(
        f"{name if len(name) <= _LONG_NAME else name[: _LONG_NAME - 1] + '…'} {each.turns}"
        for name, each in fighter.cooldowns.items()
        if charges.public_name(state, fighter, name) == name
    )


def _modifiers(state: State, fighter: Fighter) -> list[str]:
    timed = {id(each.modifier) for each in fighter.augments}
    others = (
        each for each in stats.all_modifiers(state, fighter) if id(each.modifier) not in timed
    )
    found = [f"{m} ({source})" for source, m, _ in others if source != VIRUS.name]
    speed = stats.value(state, fighter, Stat.SPEED)
    return [*standing.augment_list(fighter), *found, f"Speed {speed}" if speed else ""]


def _abilities(state: State, fighter: Fighter) -> list[str]:
    sheet, found = state.sheet(fighter), standing.resource_list(state, fighter)
    for ability in abilities_on(state, fighter):
        if ability.immunities:
            found.append(f"immune to {listed(ability.immunities)}")
        elif not (ability.modifiers or ability.counter or ability.transformation):
            found.append(ability.name)
    found += ("Air Shoes" if sheet.air_shoes else "", "Float Shoes" if sheet.float_shoes else "")
    if fighter.virus and (ability_text := state.species(fighter.virus.species).ability):
        found.append(ability_text)
    return found


def _brief(state: State, fighter: Fighter) -> str:
    if not fighter.standing:
        return "deleted" if fighter.virus else fighter.fate
    parts = [
        "immune" if _is_sheltered(state, fighter) else "",
        *dict.fromkeys(own.name for own in fighter.statuses),
        "" if fighter.panel == NULL_PANEL else fighter.panel,
        "melee" if fighter.melee else "",
    ]
    if fighter.virus and fighter.virus.role != "cluster":
        defense = stats.value(state, fighter, Stat.DEFENSE)
        shirts, dodges = stats.undershirts(state, fighter), stats.left(state, fighter, Stat.WARPS)
        weaknesses = state.sheet(fighter).weaknesses
        parts += (
            "Giant" if fighter.virus.giant and fighter.virus.role == "virus" else "",
            f"Def {defense}" if defense else "",
            f"{shirts} Undershirts" if shirts > 1 else "Undershirt" if shirts else "",
            counted(dodges, "dodge") if dodges else "",
            f"weak to {listed(weaknesses)}" if weaknesses else "",
        )
    return joined(*parts)


def _noise_gauge(state: State) -> Meter:
    noise = state.thread.noise
    coming = next((each for each in THRESHOLDS if each.level > noise), None)
    note = f"next at {coming.level}%: {coming.brief}" if coming else "every effect is on"
    return Meter("Noise", noise, coming.level if coming else max(noise, _NOISE_MOST), note=note)


def _notices(state: State) -> tuple[Row, ...]:
    """The most pressing first, as a small screen may cut the rest."""
    return (*_result(state), *_reminders(state), *_tally(state), *_species_abilities(state))


def _result(state: State) -> Iterator[Row]:
    if state.stage is Stage.OVER and not state.thread.left:
        yield Row("Result", standing.ending(state), Tone.ALERT)
    if waiting := standing.rewards_wait(state):
        yield Row("Rewards", waiting, Tone.ALERT)


def _tally(state: State) -> Iterator[Row]:
    if state.setup.kind != "horde":
        return
    if active := reached(state):
        yield Row("Noise", "; ".join(each.brief for each in active), Tone.BAD)
    paid = Reward.total(scene_of(state).rewards(state, state[0]))
    due = [] if state.thread.cleared or state.stage is Stage.OVER else payouts.earned_so_far(state)
    parts = [str(paid)] if state.thread.rewards else []
    parts += [f"{Reward.total(due)} once the wave is cleared"] if due else []
    if parts:
        yield Row("Rewards", ", and ".join(parts), Tone.GOOD)


def _reminders(state: State) -> Iterator[Row]:
    """What the poster must not forget."""
    for fighter in state.posting() if state.stage is not Stage.OVER else ():
        if state.stage is not Stage.SUMMARY:
            yield from _due(state, fighter)
        for ability in abilities.reminders_due(state, fighter):
            yield Row("Reminder", ": ".join(filter(None, (ability.name, ability.text))))
        for condition in conditions_on(state, fighter):
            if text := condition.reminder(state, fighter):
                yield Row(condition.title, text, Tone.QUIET)


def _species_abilities(state: State) -> Iterator[Row]:
    if state.stage in (Stage.RESPONSE, Stage.ACTION):
        for name in dict.fromkeys(virus.species for _, virus in viruses(state)):
            if ability_text := state.species(name).ability:
                yield Row(name, ability_text, Tone.QUIET)


def _due(state: State, fighter: Fighter) -> Iterator[Row]:
    urgent = charges.must_go_next(state, fighter)
    for attack in charges.ready(state, fighter):
        if attack in urgent or attack in charges.overdue(state, fighter):
            when = "with your next Action" if attack in urgent else "this turn, or lose it"
            yield Row("Due", f"Release {attack.name} {when}.", Tone.ALERT, attack.card)
    if fighter.may_slot and not fighter.hand:
        yield Row("Due", "A new Custom: slot your cards this turn.", Tone.ALERT)
    for rebound in (each for each in fighter.rebounds if each.due):
        yield Row("Due", f"{rebound.attack} may Rebound this turn, for free.", Tone.ALERT)
    if fighter.free_move:
        yield Row("Due", "The ground gave way: you may change panel for free.", Tone.ALERT)
