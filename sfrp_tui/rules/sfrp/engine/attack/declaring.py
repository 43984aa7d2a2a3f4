"""Declaring attacks. They are paid for now, and land in their target's Response."""

from collections.abc import Collection, Sequence

from attrs import evolve

from sfrp_tui.core.command.events import worded
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import halves, readiness, strikes, using
from sfrp_tui.rules.sfrp.engine.attack.strikes import Beat
from sfrp_tui.rules.sfrp.engine.events import Spent
from sfrp_tui.rules.sfrp.engine.fighter import actions
from sfrp_tui.rules.sfrp.engine.fighter.actions import Purpose
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Effect, Gift, Quality, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import AttackOrder, Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.strike import Strike

_COMBO_COOLDOWN = 1
_ONE_ACTION_HOLDS = 2  # A chain with this many Held Charges makes all its hits in one Action.


def declare(play: Play, who: int, order: AttackOrder, combo: Collection[str] = ()) -> Use:
    """Make one attack. `combo` names all the attacks of the Combo that it is part of."""
    use = readiness.prepare(play, who, order)
    lead = halves.lead(play, use)
    using.aim(play, lead)
    virus = play[who].virus
    cost, beats = (None, _spend_as_virus(play, use, lead)) if virus else _spend(play, use, combo)
    made = halves.launch(play, use, lead, beats) if use.half else strikes.launch(play, use, beats)
    # Counted only now, since a panel may have spread the attack.
    counts_each = virus and play.state.house.virus_attacks_per_warrior
    if counts_each and (others := {strike.target for strike in made} - {lead.targets[0]}):
        play.tally(who, actions=play[who].tally.actions + len(others))
    play.change(pending=(*play.state.pending, *made))
    play.tell(_record(play, use, lead, cost, made))
    finish(play, use, _COMBO_COOLDOWN if combo else 0)
    return use


def finish(play: Play, use: Use, extra_cooldown: int = 0) -> None:
    """Pay for a use, and give its user whatever it has for them."""
    readiness.pay(play, use, extra_cooldown)
    for half in use.halves:
        if half.profile.effects:
            _give(play, half)
        for effect in half.profile.effects:
            effect.rule.on_use(play, half, effect)
    _tell_family(play, use)


def _give(play: Play, use: Use) -> None:
    on_user = use.user in use.targets
    own = ("self", "friend", "") if on_user else ("self",) if use.supportive else ("self", "friend")
    for effect in use.profile.effects:
        # One that waits for a hit has nothing to wait for on a support.
        if effect.rule.aim_of(effect) in own and (
            use.supportive or on_user or not effect.rule.once
        ):
            gift = Gift(use.attack.name, use.id, use.user, use.user, use.profile, use.order.curing)
            effect.rule.support(play, gift, effect)


def _tell_family(play: Play, use: Use) -> None:
    """Let an effect on another attack that names this one, as Alternative Use does, react."""
    sheet = play.sheet(use.user)
    if use.attack.name not in profile_of(sheet.effects).words:
        return
    for attack in sheet.arsenal.values():
        for effect in profile_of(attack.effects).effects:
            if use.attack.name in effect.words:
                effect.rule.on_named_use(play, use, attack.name, effect)


def _spend(play: Play, use: Use, combo: Collection[str]) -> tuple[Spent, list[Beat]]:
    """Spend the use's Actions. Gives their cost, and a beat for each hit that is made apart."""
    who, profile = use.user, use.profile
    links = _links(play, use)
    one_action = links == 1 or in_one_action(use)
    own = 0 if Quality.FREE in profile else 1 if one_action else links
    start = play[who].clock
    cost = using.spend(play, use, own, combo)
    end = play[who].clock
    start = min(end, start + profile.lead_actions)
    if one_action:
        return cost, [Beat(play.new_id(), start, end)] * links
    ticks = [min(end, start + link) for link in range(links)]
    return cost, [Beat(play.new_id(), a, b) for a, b in zip(ticks, [*ticks[1:], end], strict=True)]


def _spend_as_virus(play: Play, use: Use, lead: Use) -> list[Beat]:
    """A virus has a number of attacks. This is one of them, whatever its effects would cost."""
    who, links = use.user, _links(play, use)
    _keep_to_attacks_left(play, lead)
    if toll := moves_taken(use):
        actions.spend(play, who, toll, Purpose.MOVE)
    if use.profile.lead_actions:
        actions.pass_time(play, who, use.profile.lead_actions, Purpose.ACT)
    start = play[who].clock
    actions.spend(play, who, 1)
    return [Beat(play.new_id(), start, play[who].clock)] * links


def moves_taken(use: Use) -> int:
    """What it costs a virus to leave its panel with the attack, which stands for one Action."""
    least, moves = use.costs_of_moving
    return max(least - 1, moves)


def _keep_to_attacks_left(play: Play, use: Use) -> None:
    """It counts once for each warrior, so a virus's last may reach only the least attacked."""
    state, fighter = play.state, play[use.user]
    shared = use.targets[1:] and state.house.virus_attacks_per_warrior
    if shared and 0 < (left := actions.actions_left(state, fighter)) < len(use.targets):
        named, earlier = use.order.targets, fighter.tally.aimed_at
        use.targets = sorted(use.targets, key=lambda t: (t not in named, earlier.count(t)))[:left]
        use.note(events.FewerTargets(left))


def in_one_action(use: Use) -> bool:
    chosen = use.profile.one_action
    return use.profile.held_charges >= _ONE_ACTION_HOLDS if chosen is None else chosen


def _links(play: Play, use: Use) -> int:
    """How many hits a chain makes. With too few Actions it is shorter, at the same damage a hit."""
    if not readiness.is_chain(use):
        if use.order.hits:
            raise Impossible(
                f"{use.attack.name} is not a chain, so it cannot be cut short.", brief="not a chain"
            )
        return 1
    state, fighter, hits = play.state, play[use.user], use.profile.hits
    links = min(hits, use.order.hits or hits)
    if not (play.forced or state.is_guest(fighter)):
        if not fighter.virus:  # A whole chain is one of its attacks.
            links = min(links, max(1, actions.pool(state, fighter)[0]))
        if not (in_one_action(use) or fighter.virus):
            others = use.profile.lead_actions + use.profile.extra_actions + use.move_cost
            links = min(links, max(1, actions.actions_left(state, fighter) - others))
        if barred(state, fighter, Bar.SECOND_ATTACK):
            links = 1
    if links < hits:
        use.note(events.FewerHits(links, hits))
    return links


def _record(
    play: Play, use: Use, lead: Use, cost: Spent | None, made: Sequence[Strike]
) -> events.Declared:
    """Count the attack among those of its user's turn."""
    fighter = play[use.user]
    others = [each for each in dict.fromkeys(lead.targets) if each != use.user]
    if not lead.supportive:
        tally = fighter.tally
        play.tally(fighter.id, attacks=tally.attacks + 1, aimed_at=(*tally.aimed_at, *others))
        for target in others if others[1:] else ():
            play.mark(fighter.id, marks.key(marks.AIMED, use.id, target))
    return use.declared(cost, tuple([play[each].name for each in others]), tuple(made))


def combo(play: Play, who: int, orders: Sequence[AttackOrder]) -> None:
    """Several attacks as one chain. Each is still its own attack, and cools a turn longer."""
    _require_combo(play, who, orders)
    before = len(play.state.pending)
    play.tell(events.ComboOpened(who, len(orders)))
    for order in orders:
        if play[who].standing:
            declare(play, who, order, [each.attack.name for each in orders])
    earlier, made = play.state.pending[:before], play.state.pending[before:]
    chained: list[Strike] = []
    for target in dict.fromkeys(strike.target for strike in made):
        chained += strikes.linked([s for s in made if s.target == target], play.new_id())
    play.change(pending=(*earlier, *sorted(chained, key=lambda strike: strike.id)))


def _require_combo(play: Play, who: int, orders: Sequence[AttackOrder]) -> None:
    uses = [readiness.assemble(play, who, order) for order in orders]
    natural, first = actions.pool(play.state, play[who])[0], uses[0]
    if len(orders) < 2:
        raise Impossible(
            "A Combo needs at least two attacks.",
            "Give them as: combo FIRST, SECOND",
            brief="needs two attacks",
        )
    if Quality.OPENS_COMBO not in first.profile:
        why = " ".join(map(worded, first.notes)) or "It has no [Combo]."
        play.refuse(f"{first.attack.name} cannot open a Combo. {why}", brief="opens no Combo")
    if len(orders) > natural:
        play.refuse(
            f"A Combo holds at most {counted(natural, 'attack')}, one for each natural Action.",
            brief=f"at most {counted(natural, 'attack')}",
        )
    for use in uses:
        if use.attack.basic or use.supportive or Quality.CHAINS in use.profile:
            play.refuse(
                f"{use.attack.name} cannot be in a Combo, which takes no Basic Attack, "
                "support or attack that is Avoided Separately.",
                brief=f"{use.attack.name} cannot be in it",
            )


def rebound(play: Play, who: int, order: AttackOrder) -> None:
    """Use last turn's attack again for nothing. It keeps no status and triggers no Phase."""
    fighter, name = play[who], order.attack.name
    due = next((each for each in fighter.rebounds if each.attack == name and each.due), None)
    if due is None:
        raise Impossible(
            f"{name} has no Rebound to use. It rebounds in the turn after it is used.",
            brief="no Rebound due",
        )
    use = readiness.assemble(
        play, who, evolve(order, attack=evolve(order.attack, damage=Damage.of(due.points)))
    )
    readiness.require_usable_again(play, use)
    use.boosts, use.unboosted_by = (), "Rebound"
    use.effects = tuple(effect.text for effect in use.profile.effects if _rebounds(effect))
    using.aim(play, use)
    cost = actions.spend(play, who, 0)
    beat = Beat(play.new_id(), fighter.clock, fighter.clock)
    made = [evolve(s, kind="rebound", phases=False) for s in strikes.launch(play, use, [beat])]
    play.change(pending=(*play.state.pending, *made))
    play.tell(evolve(_record(play, use, use, None if fighter.virus else cost, made), rebound=True))
    rest = (evolve(each, due=False) if each is due else each for each in fighter.rebounds)
    play.update(who, rebounds=tuple(rest))


def _rebounds(effect: Effect) -> bool:
    """A Rebound is one blow at the same targets. It costs nothing, and leaves nothing behind."""
    rule = effect.rule
    if rule.splits_damage:
        return Quality.MULTI_TARGET in rule.qualities
    return not (rule.cost or rule.lasting or rule.moves) and rule.aim_of(effect) in ("", "foe")
