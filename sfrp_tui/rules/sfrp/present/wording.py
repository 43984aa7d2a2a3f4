"""The words for SFRP's events."""

from collections.abc import Callable

from sfrp_tui.core.command.events import Event, worded
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.play import EventT
from sfrp_tui.core.text import counted, listed, sentence, shortened
from sfrp_tui.core.view.template import Template
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Cause, Chore, Doubt, Motive, Reason
from sfrp_tui.rules.sfrp.engine.fighter import terrain
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import CUSTOM
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import bracketed, read_effect
from sfrp_tui.rules.sfrp.engine.timers import augments, cooldowns
from sfrp_tui.rules.sfrp.horde.noise import THRESHOLDS
from sfrp_tui.rules.sfrp.model.fighter import Affliction, Ground
from sfrp_tui.rules.sfrp.model.state import Reward
from sfrp_tui.rules.sfrp.model.strike import Strike
from sfrp_tui.rules.sfrp.notation.tags import doubts
from sfrp_tui.rules.sfrp.present import lines


def _word(kind: type[EventT], words: Callable[[EventT], str]) -> None:
    worded.register(kind, words)


def _joined(*parts: str | Event) -> str:
    return " ".join(part if isinstance(part, str) else worded(part) for part in parts if part)


def _aside(text: str) -> str:
    return f" ({text})" if text else ""


def _or_card(attack: str) -> str:
    return attack or "a card"


# Causes, and the other parts that events share.

_REASONS = {
    Reason.CHAIN: lines.CHAIN,
    Reason.PARRY: "parry",
    Reason.WEAKNESS: "weakness",
    Reason.STRENGTH: "strength",
    Reason.POOLED: "mitigation left",
    Reason.REPORTED: "by their count",
    Reason.STRUCK: "struck",
    Reason.STRUCK_BY_WEAKNESS: "hit by its weakness",
    Reason.STRUCK_BY_CHAIN: "hit by a chain",
    Reason.STRUCK_BY_CHARGED: "hit by a charged attack",
    Reason.LANDED_A_HIT: "landed a hit",
    Reason.DAMAGED: "damaged",
    Reason.NO_HP_LOST: "no HP was lost",
    Reason.HEALED: "healed",
    Reason.EXPIRED: "its time is up",
    Reason.DROPPED: "dropped",
    Reason.SWAPPED_ON_HOLES: "swapped on Holes",
    Reason.FIXED_ATTACK_COUNT: "a virus makes all its attacks",
}


def _cause(cause: Cause) -> str:
    return _REASONS[cause] if isinstance(cause, Reason) else _joined(cause)


_word(events.Immune, lambda e: f"immunity ({e.ability})")
_word(events.NaturalCooldown, lambda e: f"natural cooldown until turn {e.until}")
_word(events.StandsAlone, lambda e: f"{e.breaker} stands alone")
_word(events.OpenWound, lambda e: f"{e.attack} has a wound open already")
_word(events.Overflow, lambda e: f"{e.points}% overflow")


def _terms(e: events.Sum) -> str:
    return "".join(f" {'-' if n < 0 else '+'} {abs(n)} {_cause(cause)}" for n, cause in e.terms)


def _with_hp(what: str, hp: events.HpChange) -> str:
    if not hp.known:
        return f"{what} HP not known"
    after = hp.after if hp.lost or hp.undershirt else None
    return lines.WITH_HP.write(what=what, before=hp.before, after=after, undershirt=hp.undershirt)


_word(events.Sum, lambda e: f"{e.start}{_terms(e)}")


@worded.register
def _spent(e: events.Spent) -> str:
    if e.pool == "charge":
        return "Charge point"
    if e.pool in ("guest", "moves"):
        return counted(e.count, "Action" if e.pool == "guest" else "move")
    if not e.count:
        return "No Action"
    noun = "Defense Action" if e.pool == "defense" else "Action"
    return f"{noun} {e.first}" if e.count == 1 else f"{noun}s {e.first}-{e.first + e.count - 1}"


# Declaring an attack.


@worded.register
def _declared(e: events.Declared) -> str:
    return lines.DECLARED.write(
        cost=e.cost and worded(e.cost),
        attack=e.attack,
        card=e.card,
        targets=listed(e.targets),
        notes=_joined(*e.notes, "Rebound." if e.rebound else ""),
    )


@worded.register
def _boosted(e: events.Boosted) -> str:
    over = ", ".join(map(str, e.over_limit))
    return _joined(
        f"Boosts: {', '.join(map(str, e.counted))}.",
        over and f"Over the limit of two of a kind: {over}.",
        "Capped at two named levels." if e.capped else "",
        "That is short of the next named level, so it adds nothing." if e.falls_short else "",
    )


@worded.register
def _charges_spent(e: events.ChargesSpent) -> str:
    if e.wasted_by:
        return f"Its charge adds nothing: {e.wasted_by}."
    return f"Spends {counted(e.count, 'charge')}."


@worded.register
def _other_half(e: events.OtherHalf) -> str:
    return _joined(e.attack, "fires with it." if e.fires else "is out of range.", *e.notes)


_word(events.ComboOpened, lambda e: f"Combo of {counted(e.attacks, 'attack')}:")
_word(events.EffectGained, lambda e: f"Gains [{e.effect}]: {e.source}.")
_word(events.EffectsLost, lambda e: f"Loses {bracketed(e.effects)}: {_cause(e.cause)}.")
_word(events.Unboosted, lambda e: f"No boost counts: {e.source}.")
_word(events.FewerHits, lambda e: f"Makes {e.made} of its {e.hits} hits.")
_word(events.FewerTargets, lambda e: f"It had only {counted(e.attacks_left, 'attack')} left.")
_word(events.Advanced, lambda e: f"Advances into melee{e.onto and f' on {e.onto}'}.")
_word(events.LeftPanel, lambda e: f"Leaving {e.panel} takes {e.actions} Actions.")


# Answering one.


def heading(strike: Strike, attacker: str) -> str:
    """How the target's post names an attack."""
    return f"{strike.label} from {attacker}" if attacker else strike.label


def _answer(row: Template, e: events.Answered, **fields: object) -> str:
    return row.write(label=heading(e.strike, e.attacker), **fields)


@worded.register
def _struck(e: events.Struck) -> str:
    start, terms, notes = e.sum.start if e.sum.terms else None, _terms(e.sum), _joined(*e.notes)
    hit = _answer(lines.HIT, e, damage=e.damage, start=start, terms=terms, notes=notes)
    return _with_hp(hit, e.hp)


@worded.register
def _evaded(e: events.Evaded) -> str:
    noun = "dodge" if e.virus else "Warp"
    spent = counted(e.before - e.after, noun) + _aside(", ".join(e.dearer_for))
    means = spent if e.warps else f"what was left of the last {noun}"
    supply = f"{noun.title()}s"
    return _answer(lines.EVADED, e, means=means, supply=supply, warps=e.before, left=e.after)


@worded.register
def _parried(e: events.Parried) -> str:
    cost, card = worded(e.parry.cost) if e.parry.cost else "", " (card)" if e.parry.card else ""
    means = _joined(f"{e.parry.attack}{card}, {e.strength}% ({cost}).", *e.parry.notes)
    if e.stopped:
        return _answer(lines.PARRIED, e, stopped=e.damage, notes=means)
    return f"Meets {e.strike.label} with {means}"


@worded.register
def _countered(e: events.Countered) -> str:
    if e.strike:
        return f"Counters {e.target} for {e.strike.damage}%."
    return f"No counter: {e.attack} cannot reach {e.target}."


@worded.register
def _effect_withdrawn(e: events.EffectWithdrawn) -> str:
    labels = dict.fromkeys(strike.label for strike in e.strikes)
    return f"{e.effect} starts its natural cooldown, and is gone from {listed(labels)}."


_word(events.Faced, lambda e: f"{e.strike.label} {'at' if e.outgoing else 'from'} {e.other}")
_word(events.Blocked, lambda e: _answer(lines.BLOCKED, e, notes=_joined(*e.notes)))
_word(events.Phased, lambda e: _answer(lines.PHASED, e))
_word(events.Intercepted, lambda e: _answer(lines.INTERCEPTED, e, ally=e.ally))
_word(events.Unharmed, lambda e: _answer(lines.UNHARMED, e, shelter=e.shelter))
_word(events.Received, lambda e: _answer(lines.RECEIVED, e))
_word(events.Cancelled, lambda e: _answer(lines.CANCELLED, e))
_word(events.TargetGone, lambda e: f"{heading(e.strike, e.attacker)}: lost, as its target is gone.")
_word(events.Missed, lambda e: f"{heading(e.strike, e.attacker)}: {e.how}.")
_word(events.EnteredPhase, lambda _: "Enters Phase.")


# Notes on a hit.


@worded.register
def _guard_hit(e: events.GuardHit) -> str:
    left = max(0, e.guard.hp - e.damage)
    return f"{e.guard.name} takes {e.damage}%: {e.guard.hp} -> {left or '0, destroyed'}."


@worded.register
def _guard_beaten(e: events.GuardBeaten) -> str:
    if e.how == "pierced":
        return f"{e.effect} runs on through it."
    return f"{e.effect} {'destroys' if e.how == 'destroyed' else 'passes'} {e.guard}."


@worded.register
def _weakness(e: events.Weakness) -> str:
    return f"No weakness: {e.shelter}." if e.shelter else f"Weakness: {e.source}."


@worded.register
def _pooled(e: events.Pooled) -> str:
    whole = f"{e.sum.total}% in all ({worded(e.sum)})"
    return f"{e.effect}: {whole}, of which {e.dealt}% is dealt already."


@worded.register
def _ward_cancelled(e: events.WardCancelled) -> str:
    return f"True Damage Levels cancel {e.cancelled} of {_cause(e.source)}'s {e.levels} levels."


@worded.register
def _dodge_failed(e: events.DodgeFailed) -> str:
    cause = e.beaten_by or f"it takes {e.needed}{_aside(', '.join(e.dearer_for))}"
    return f"Its dodge fails: {cause}."


_word(events.Strength, lambda e: f"Strength: {e.trait}.")
_word(events.TrueDamage, lambda _: "True Damage.")
_word(events.Warded, lambda e: f"{_cause(e.source)}: {e.before.written} becomes {e.after.written}.")
_word(events.DefenseIgnored, lambda e: f"Defense is ignored: {_cause(e.cause)}.")
_word(events.DefenseCancelled, lambda e: f"A True Damage Level cancels {e.source}.")
_word(events.DefenseLowered, lambda e: f"{e.source} lowers Defense by {e.amount}.")
_word(events.UndershirtCut, lambda e: f"No Undershirt: {_cause(e.cause)}.")


# HP.

_PREVENTED = {
    "damage": ": no damage",
    "healing": ": no healing",
    "restore": " has no effect",
    "guard": " cannot stand",
}


def _stacked(e: events.Suffered | events.Prevented) -> str:
    return f"{e.source} x{e.stacks}" if e.stacks > 1 else e.source


@worded.register
def _suffered(e: events.Suffered) -> str:
    kind = "" if e.self_inflicted else " True Damage"
    return _with_hp(f"{_stacked(e)}: {e.damage}%{kind}.", e.hp)


@worded.register
def _healed(e: events.Healed) -> str:
    gained = -e.hp.lost if e.hp.known else e.amount
    of = f" of {e.amount}%" if gained < e.amount else ""
    return _with_hp(f"{e.source}: heals {gained}%{of}.", e.hp)


@worded.register
def _defeated(e: events.Defeated) -> str:
    if e.fate == "forfeited":
        return lines.FORFEITED.write(name=e.name)
    return f"{e.name} is deleted." if e.virus else lines.DEFEATED.write(name=e.name)


_word(events.Prevented, lambda e: f"{_stacked(e)}{_PREVENTED[e.what]} ({e.by}).")
_word(events.Executed, lambda e: f"[{e.effect}]: its condition is met.")
_word(
    events.UndershirtHeld, lambda e: _with_hp(f"Its Undershirt cannot be cut ({e.shelter}).", e.hp)
)


# Statuses, augments and defenses.

# Where a status has better words for its end than the general ones.
_ENDINGS: dict[tuple[str, Cause], str] = {
    ("Blind", Reason.STRUCK): "hit by two attacks",
    ("Blind", Reason.LANDED_A_HIT): "landed two attacks",
    ("Bubble", Reason.DAMAGED): "popped",
    ("Burn", Reason.STRUCK_BY_WEAKNESS): "put out by Aqua",
    ("Paralyze", Reason.STRUCK): "every Action is back",
}


@worded.register
def _status_landed(e: events.StatusLanded) -> str:
    name = e.affliction.name
    counts = book.STATUSES.get(name, book.STATUSES[CUSTOM]).describe(e.affliction)
    counts += _aside(e.source)
    return (
        lines.STACKED.write(name=name, counts=counts) if e.stacked else f"{name} lands: {counts}."
    )


@worded.register
def _resisted(e: events.Resisted) -> str:
    cause = f"immune ({e.cause.ability})" if isinstance(e.cause, events.Immune) else _cause(e.cause)
    return lines.RESISTED.write(name=e.name, cause=cause)


@worded.register
def _status_paused(e: events.StatusPaused) -> str:
    turns = counted(e.affliction.turns, "turn")
    return lines.PAUSED.write(name=e.affliction.name, turns=turns, cause=e.source)


@worded.register
def _status_ended(e: events.StatusEnded) -> str:
    cause = _ENDINGS.get((e.status, e.cause)) or _cause(e.cause)
    return lines.ENDED.write(name=e.status, cause=cause)


@worded.register
def _augmented(e: events.Augmented) -> str:
    augment = e.augment
    lasting = counted(augment.turns, "turn") if augment.turns else "the battle"
    by_hand = "" if augment.modifier.tracked else " It is shown as a reminder."
    return f"{augment.modifier} for {lasting} ({augment.source}).{by_hand}"


_word(
    events.StatusRedundant, lambda e: f"{e.status} adds nothing to the {e.present} already there."
)
_word(events.StatusRestarted, lambda e: f"{e.status} starts again ({e.source}).")
_word(events.ActionRegained, lambda e: f"Regains 1 Action ({e.status}).")
_word(events.Sustained, lambda e: f"Sustain adds a turn to {listed(map(str, e.lengthened))}.")
_word(events.Weakened, lambda _: "Weak to the next attack that hits.")
_word(events.NothingRestored, lambda e: f"Restore {e.tier} finds nothing that it can clear.")
_word(
    events.AugmentEnded,
    lambda e: lines.ENDED.write(name=f"{e.augment.modifier} from {e.augment.source}"),
)
_word(events.GuardRaised, lambda e: f"{e.guard.name} stands: {e.guard.kind}, {e.guard.hp} HP.")
_word(events.GuardDestroyed, lambda e: f"{e.guard} is destroyed ({e.source}).")


# Charges, cooldowns, cards and abilities.


@worded.register
def _charged(e: events.Charged) -> str:
    count = f"{e.count}/{e.needed}" if e.needed else e.count
    return f"{worded(e.cost)}: charges {_or_card(e.attack)} ({count})."


@worded.register
def _charge_lost(e: events.ChargeLost) -> str:
    name = _or_card(e.attack)
    if e.cause is Reason.DROPPED:
        return f"Drops the charge on {name}."
    if e.cause is Reason.EXPIRED:
        return f"The charge on {name} was not released in time, and is lost."
    return f"Loses {counted(e.count, 'charge')} on {name} ({_cause(e.cause)})."


@worded.register
def _cooled(e: events.Cooled) -> str:
    left = "" if e.left is None else counted(e.left, "turn") if e.left else "ready"
    return f"{worded(e.cost)}: cools {_or_card(e.attack)}{_aside(left)}."


@worded.register
def _blown_back(e: events.BlownBack) -> str:
    return f"Blowback: {listed(map(_or_card, e.attacks))} on cooldown for {e.turns} turns."


@worded.register
def _alternatives_cooling(e: events.AlternativesCooling) -> str:
    timers = listed(f"{_or_card(name)} {turns}" for name, turns in e.cooldowns)
    return f"Alternative Use: cooldowns are now {timers}."


_word(events.Transformed, lambda e: lines.TRANSFORMED.write(form=e.form, turns=e.turns))
_word(events.Waited, lambda e: f"{worded(e.cost)}: waits.")
_word(events.CooldownStarted, lambda e: f"{e.attack or 'A card'}'s cooldown starts.")
_word(events.GigaReady, lambda e: f"{e.attack} is ready: half of all HP is lost.")
_word(events.Slotted, lambda e: f"Slots {counted(e.cards, 'card')}.")
_word(events.CardSacrificed, lambda e: f"Sacrifices {e.card}.")
_word(events.CounterChanged, lambda e: f"{e.counter} {e.before} -> {e.after}")
_word(events.FormEnded, lambda e: lines.ENDED.write(name=e.form))


# Moves and panels.


@worded.register
def _moved(e: events.Moved) -> str:
    return lines.MOVES[e.kind].write(cost=worded(e.cost), target=e.target, panel=e.panel)


@worded.register
def _shove_queued(e: events.ShoveQueued) -> str:
    if e.shove.kind == "fall":
        what = f"Falls from {e.source}"
    elif e.shove.kind in ("push", "pull"):
        what = f"{e.source} will {e.shove.kind}"
    else:
        return lines.SPREAD.write(panel=e.shove.panel)
    return f"{what} once every attack is answered."


@worded.register
def _blown(e: events.Blown) -> str:
    if e.carried:
        return f"Blown onto {e.onto}."
    return f"The wind cannot carry anyone from {e.origin} to {e.onto}."


@worded.register
def _panel_reverted(e: events.PanelReverted) -> str:
    ground = terrain.describe(e.ground)
    return lines.REVERTED.write(panel=e.panel, ground=ground, cause=_cause(e.cause))


@worded.register
def _holes_opened(e: events.HolesOpened) -> str:
    if e.replaced:
        return lines.HOLES.write(panel=e.replaced, turns=e.turns)
    return "Holes open, but there is always Null ground to stand on."


_word(events.MeleeEnded, lambda e: lines.MAY_CHASE.write(names=listed(e.chasers)))
_word(events.WindIdle, lambda e: f"{e.wind} has nowhere to {e.way}.")
_word(events.PushedOut, lambda _: "Pushed out of melee.")
_word(events.PulledIn, lambda e: f"Pulled into melee with {e.by}.")
_word(events.Displaced, lambda _: "Lands on Null, and may change panel once for free.")
_word(events.PanelLaid, lambda e: lines.LAID.write(panel=e.ground.panel, turns=e.ground.turns))
_word(events.PanelHeld, lambda e: f"{e.panel} holds against {e.against}. One more will change it.")


# The battle, and a horde.


def reward_line(reward: Reward) -> str:
    """What it is for, and what it pays."""
    name, number = reward.name, reward.number
    versions = f"{'a lower' if number < 0 else 'a greater' if number else 'an equal'} Total Version"
    reasons = {
        "total": "Total",
        "win": f"Won against v{number}",
        "prestige": f"Enemy Prestige {number}",
        "loss": f"Lost to {versions}",
        "draw": f"Drew with {versions}",
        "turns": counted(number, "turn"),
        "quick_win": "Won within the first Custom",
        "long_stand": "Survived two Customs",
        "virus": name,
        "boss": f"{name} (all Zenny is doubled)",
        "noise": f"{number}% Noise",
        "species": f"{number} of {name} deleted",
    }
    return lines.REWARD.write(reason=reasons[reward.kind], pay=reward)


@worded.register
def _battle_ended(e: events.BattleEnded) -> str:
    if e.winners is None:
        return "The battle is over."
    return f"The battle is over. {f'Won by {listed(e.winners)}.' if e.winners else 'Nobody wins.'}"


@worded.register
def _wave_started(e: events.WaveStarted) -> str:
    names = listed(f"{each.name} ({each.virus.label})" for each in e.viruses if each.virus)
    return _joined(
        f"Wave {e.wave}: {names}." if e.wave else f"The boss appears: {e.viruses[0].name}.",
        "Rolled by the tracker, which is unofficial." if e.rolled else "",
        "The warriors have Priority." if e.warriors_first else "",
    )


@worded.register
def _noise_rose(e: events.NoiseRose) -> str:
    return f"Noise +{e.amount}% ({_cause(e.cause)}): {e.before}% -> {e.after}%"


@worded.register
def _threshold_reached(e: events.ThresholdReached) -> str:
    return next(f"{each.title}: {each.help}" for each in THRESHOLDS if each.level == e.level)


@worded.register
def _clusters_formed(e: events.ClustersFormed) -> str:
    return f"{counted(len(e.names), 'cluster')} form: {e.names[0]} to {e.names[-1]}."


_word(events.Skipped, lambda e: f"{e.name} skips the turn.")
_word(
    events.WaveCleared, lambda e: f"Wave {e.wave} is cleared." if e.wave else "The boss is beaten."
)
_word(events.Rewarded, lambda e: reward_line(e.reward))
_word(events.NoiseFaded, lambda e: f"Noise fades: {e.before}% -> {e.after}%")
_word(events.Grew, lambda e: _with_hp(f"Grows to {e.virus.label} ({e.source}).", e.hp))
_word(events.UndershirtsRefreshed, lambda _: "Its Undershirts refresh.")


# What is left to the players.

_CHORES = {
    Chore.APPLY: "apply {effects} by hand.",
    Chore.APPLY_TO_SUPPORT: "{source} is a support, so apply {effects} by hand, if at all.",
    Chore.GUEST_APPLIES: "they see to {effects} themselves.",
    Chore.KEEP: "{effects} is for the players to keep.",
    Chore.JUDGE_EXECUTE: "{effects} defeats if its condition is met.",
    Chore.MIND_RANGE: "{effects} is a range, and hits everyone only with [Hits All].",
    Chore.DRIFT: "{source} makes the move drift, as a Tier 1 Wind would.",
}
_DOUBTS = {
    Doubt.ACTED_FOR_FREE: "{name} allows this only because it costs no Action. "
    "A moderator may differ.",
    Doubt.CARD_PLAYED_BEFORE: "{name} was played in an earlier Custom. "
    "Ask whether it may come back.",
    Doubt.FALLS_AT_UPKEEP: "By your numbers {name} falls at Upkeep. "
    "If their post agrees, paste it or give: defeat {typed}",
    Doubt.BOOST_MAY_INVERT: "{name} inverts buffs. "
    "If the boost that you typed is one, undo and type it with a minus.",
    Doubt.SCREECH_MAY_INFLICT: "The moderator may give {name} a status: "
    "amend its step and add, say, [Burn] [Unrestorable].",
    Doubt.DEFENSE_UNKNOWN: "{name}'s Defense is not known, so none was taken off. If they have "
    "any, undo and add the damage that they took, or first give: reported {typed} defense N",
    Doubt.UNDERSHIRT_UNKNOWN: "{name} is taken to have no Undershirt. "
    "If one held, give: reported {typed} hp 1",
}


@worded.register
def _reminded(e: events.Reminded) -> str:
    return "Reminder: " + _CHORES[e.chore].format(effects=bracketed(e.effects), source=e.source)


@worded.register
def _idle_effect(e: events.IdleEffect) -> str:
    return (
        f"[{e.effect}] does nothing on {e.attack}: it needs {read_effect(e.effect).rule.needs}. "
        "If that is a slip, correct the sheet and take it in with `resheet`."
    )


_word(events.Doubted, lambda e: _DOUBTS[e.doubt].format(name=e.name, typed=quoted(e.name)))


# Events of commands, tactics and guests' posts.


_word(
    events.BoostLeftOff,
    lambda _: "A Rebound deals its share of the first use, so the boost is left off.",
)
_word(
    events.Joined,
    lambda e: f"{e.name} joins {f'on the side of {e.ally}' if e.ally else 'the battle'}.",
)
_word(events.RuleChanged, lambda e: lines.HOUSE_RULE.write(key=e.key, value=e.value))
_word(events.AreaChanged, lambda e: f"The area has {listed(e.panels)}.")
_word(events.StatusDefined, lambda e: f"New status, {e.name}: {e.details or 'a marker for 1 turn'}")
_word(events.SpeciesDefined, lambda e: f"{e.name} can now be named in a wave.")
_word(events.WarriorsLeft, lambda _: "The warriors leave, and the thread ends.")
_word(
    events.AutoChanged,
    lambda e: "The viruses play by themselves." if e.on else "The viruses are played by hand.",
)
_word(
    events.ActionsPassed,
    lambda e: f"{e.name}: {counted(e.count, 'Action passes', 'Actions pass')}.",
)
_word(events.PostOpened, lambda e: f"{e.name}'s post, turn {e.turn}.")


@worded.register
def _ranks_needed(e: events.RanksNeeded) -> str:
    blanks = " ".join(f"{rank.lower()} N" for rank in e.ranks)
    return (
        f"The rewards depend on {e.guest}'s {listed(e.ranks)}. "
        f"Give: reported {quoted(e.guest)} {blanks}"
    )


@worded.register
def _ability_changed(e: events.AbilityChanged) -> str:
    if not (ability := e.ability):
        return f"{e.fighter} loses {e.name}."
    lasting = f" for {counted(ability.turns, 'turn')}" if ability.turns else ""
    refill = "" if ability.refill == "never" else f", refilled each {ability.refill}"
    parts = (
        ability.transformation and f"a transformation{lasting}",
        ability.resonates and "resonates with the Noise",
        ability.counter and f"a counter of {ability.counter}{refill}",
        ", ".join(map(str, ability.modifiers)),
        ability.immunities and f"immune to {listed(ability.immunities)}",
        ability.enables and f"enables {listed(ability.enables)}",
        ability.disables and f"disables {listed(ability.disables)}",
        ability.text,
    )
    said = "; ".join(part for part in parts if part)
    return f"{e.fighter} gains {e.name}" + (f": {sentence(said)}" if said else ".")


_word(
    events.MaxHpGuessed,
    lambda e: f"{e.guest}'s max HP is taken to be {e.hp}. If it is not, give it as HP/MAX.",
)
_word(events.SheetTaken, lambda e: f"{e.name} plays on with a corrected sheet. HP {e.hp}")
_word(events.SheetChanged, lambda e: f"Changed on the sheet: {worded(e.changes)}.")
_word(events.Adjusted, lambda e: worded(e.old))


@worded.register
def _sheet_changes(e: events.SheetChanges) -> str:
    renames = [f"{was} is now {now}" for was, now in e.renames]
    return "; ".join([*renames, worded(e.rest)] if e.rest else renames)


@worded.register
def _overwrote(e: events.Overwrote) -> str:
    match e.was, e.unit:
        case None, _:
            return "was not known"
        case Ground() as ground, _:
            return f"was {terrain.describe(ground)}"
        case Affliction() as own, _:
            return f"was {book.STATUSES.get(own.name, book.STATUSES[CUSTOM]).describe(own)}"
        case tuple() as several, _:
            ended = (augments.describe(each) for each in several if not isinstance(each, str))
            return f"was {'; '.join(ended) or listed(map(str, several)) or 'none'}"
        case int(cards), "cards":
            return f"was {counted(cards, 'card')}"
        case _, "damage":
            return f"{e.attack} was {e.was}%"
    return f"HP was {e.was}" if e.unit == "hp" else f"was {e.was}"


_MOTIVES = {
    Motive.BARRED: "Cannot act{aside}.",
    Motive.NO_ATTACK_LEFT: "Has no attack left this turn.",
    Motive.NONE_READY: "Has no attack ready.",
    Motive.OUT_OF_RANGE: "Has nobody in range{aside}.",
    Motive.CHOSE: "Chose {names}: closest, and in turn.",
    Motive.MAY_BLOCK: "Reminder: {names} is for the moderator to `block` with.",
}
_word(
    events.Explained,
    lambda e: _MOTIVES[e.motive].format(names=listed(e.names), aside=_aside(listed(e.names))),
)
_word(events.EffectDoubted, lambda e: " ".join(doubts([e.effect], e.own_names)))


@worded.register
def _aimed(e: events.Aimed) -> str:
    aimed = f"{e.strike.label} at {e.target}, {e.strike.damage}%"
    return f"{_joined(aimed, bracketed(e.strike.effects))}."


@worded.register
def _still_cooling(e: events.StillCooling) -> str:
    when = cooldowns.describe(e.cooldown, e.ready_turn)
    return f"By your numbers {e.fighter}'s {e.attack} is still on cooldown ({when})."


_word(
    events.EffectDropped,
    lambda e: f"{worded(e.loss)} To keep it, undo and start the command with: force",
)
_word(
    events.PassedOver,
    lambda e: f'In {e.attack}, "{shortened(e.clause)}" was passed over, wholly or in part.',
)
_word(
    events.OutOfMelee,
    lambda e: f"{e.attack} is melee. If they came close, give: as {quoted(e.fighter)} engage",
)
