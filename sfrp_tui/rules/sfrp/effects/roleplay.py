"""Roleplay Effects: where an attack reaches, and whom. Blind takes all of them away."""

import re

from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Chore
from sfrp_tui.rules.sfrp.engine.fighter import terrain
from sfrp_tui.rules.sfrp.engine.fighter.reach import out_of_reach
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import Bearer, Effect, EffectRule, Profile, Quality
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn import movement
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.sheet import Attack

_RANGES = ("ranged", "melee")
_SEVERAL_HITS = "several hits, such as [3 Hits]"


class Roleplay(EffectRule):
    kind = "Roleplay Effect"
    roleplay = True


@book.effect
class Advancing(Roleplay):
    name = "Advancing"
    unplayed = Bearer.SUPPORT
    aliases = ("Advance",)
    qualities = (Quality.CLOSES_IN,)
    help = "As part of the attack, its user moves to the target's panel and into melee."
    ruling = (
        "The move stands if the attack misses. Strong Gravity forbids it, and Guard Null and "
        "Cracked charge for it as usual."
    )

    def aim_at(self, play: Play, use: Use, effect: Effect) -> None:
        user, target = play[use.user], play[use.targets[0]]
        onto = target.panel if target.panel != user.panel else ""
        if target.id != user.id and (onto or target.id not in user.melee):
            movement.require_free(play, user, onto)
            use.move_cost = movement.move_cost(play.state, user, 1, onto) - 1
            use.note(events.Advanced(onto))
            play.mark(user.id, marks.MOVED)
            movement.close_in(play, user.id, target.id)


@book.effect
class Spread(Roleplay):
    name = "Spread"
    unplayed = Bearer.SUPPORT
    qualities = (Quality.MULTI_TARGET,)
    splits_damage = True
    help = (
        "It also strikes everyone who last attacked its user at the same range as the target did. "
        "It takes two avoidances to evade, and no other target of it can intercept."
    )
    ruling = (
        "Each takes the full damage. Name one target and the rest are filled in, or name them "
        "all. If the target made no attack, nobody else is struck."
    )

    def aim_at(self, play: Play, use: Use, effect: Effect) -> None:
        user, (first, *others) = play[use.user], use.targets
        if Quality.HITS_ALL in use.profile or play.state.is_guest(user):
            return
        crowds = [self._crowd(play, use, first, used) for used in _RANGES]
        if not others:
            use.targets += (who for who in max(crowds, key=len) if who != first)
        elif not any({*others} <= {*crowd} for crowd in crowds):
            play.refuse(
                f"Spread reaches only those who attacked {user.name} at the same range as "
                f"{play[first].name} did.",
                brief="beyond its Spread",
            )

    def _crowd(self, play: Play, use: Use, first: int, used: str) -> list[int]:
        user = play[use.user]
        ids = [
            enemy.id
            for enemy in play.state.enemies(user)
            if user.marked(marks.key(marks.ATTACKED_BY, enemy.id, used))
            and not out_of_reach(play.state, user, use.attack, use.profile, enemy)
        ]
        return ids if first in ids else []


@book.effect
class Line(Roleplay):
    name = "Line"
    unplayed = Bearer.SUPPORT
    qualities = (Quality.RUNS_THROUGH,)
    help = (
        "It strikes an intercepting ally, Obstacle or Summon and the target behind them. "
        "Shields, Barriers and Auras work as usual."
    )
    ruling = "There are no positions, so the attacker may name further targets who stand behind."


@book.effect
class HitsAll(Roleplay):
    name = "Hits All"
    qualities = (Quality.HITS_ALL, Quality.MULTI_TARGET)
    splits_damage = True
    help = (
        "It is aimed at every enemy that it can reach. A melee one enters melee with all who "
        "share its user's panel type."
    )
    ruling = "It takes two avoidances to evade, as Spread does. On a support it covers every ally."

    def on_use(self, play: Play, use: Use, effect: Effect) -> None:
        for target in use.targets if use.attack.range == "melee" and not use.supportive else ():
            if play[target].panel == play[use.user].panel and play[use.user].standing:
                terrain.join_melee(play, use.user, target)


@book.effect
class ArenaQuarters(EffectRule):
    name, kind = "Arena Quarters", "Movement"
    help = "A range. With Hits All, the attack reaches everyone on the field."
    ruling = (
        "It counts as Ranged, and adds no target by itself. Without Hits All or Spread it is "
        "shown as a reminder."
    )

    def on_use(self, play: Play, use: Use, effect: Effect) -> None:
        if Quality.MULTI_TARGET not in use.profile and play.first(use.user, self.name):
            play.tell(events.Reminded(use.user, Chore.MIND_RANGE, (self.name,)))


@book.effect
class AvoidedSeparately(Roleplay):
    name = "Avoided Separately"
    unplayed = Bearer.SUPPORT
    not_on_basic = True
    aliases = ("Avoid Separately", "Evaded Separately")
    example = "Avoided Separately (1 Action)"
    qualities = (Quality.CHAINS,)
    needs = _SEVERAL_HITS
    splits_damage = True
    help = (
        "The hits form an Attack Chain: each takes an Action, is answered alone and meets Defense "
        "alone. Boosts are shared among them. With a second Held Charge, all take one Action."
    )
    ruling = (
        "With too few Actions the chain is shorter, at the same damage a hit. Two Held Charges are "
        "taken to mean one Action; write (1 Action) or (each Action) to say otherwise."
    )

    def read(self, details: list[str]) -> Effect:
        if not details:
            return Effect(self, self.name)
        if not (found := re.fullmatch(r"(?i)(1|one|single|each)[ -]action", " ".join(details))):
            raise self.misspelt()
        way = "each" if found[1].lower() == "each" else "1"
        return Effect(self, f"{self.name} ({way} Action)", words=(way,))

    def shape(self, effect: Effect, profile: Profile) -> None:
        profile.one_action = effect.words == ("1",) if effect.words else None

    def lacks(self, attack: Attack, profile: Profile) -> bool:
        return profile.hits < 2


@book.effect
class Combo(Roleplay):
    name = "Combo"
    unplayed = Bearer.SUPPORT | Bearer.VIRUS | Bearer.GUEST
    not_on_basic = True
    qualities = (Quality.OPENS_COMBO,)
    help = (
        "It opens an Attack Chain of whole attacks, one for each natural Action. Each "
        "keeps its own "
        "boosts and costs, and cools a turn longer."
    )
    ruling = "Any attack that could be used now may follow it."


@book.effect
class SplitTargets(Roleplay):
    name = "Split Targets"
    unplayed = Bearer.SUPPORT | Bearer.VIRUS | Bearer.GUEST
    aliases = ("Split", "Multi-Target")
    qualities = (Quality.SPLITS,)
    needs = _SEVERAL_HITS
    splits_damage = True
    help = "Each hit may be aimed at a different target in range."
    ruling = "The hits are dealt out in the order named. Name a target twice to give them two."

    def lacks(self, attack: Attack, profile: Profile) -> bool:
        return profile.hits < 2

    def aim_at(self, play: Play, use: Use, effect: Effect) -> None:
        if len(use.order.targets) > use.profile.hits:
            raise Impossible(
                f"{use.attack.name} has only {counted(use.profile.hits, 'hit')} to aim.",
                brief="more targets than hits",
            )


@book.effect
class LockOn(Roleplay):
    name = "Lock-On"
    qualities = (Quality.CLOSES_IN,)
    help = "Its user takes an Action to prepare, strikes from anywhere, and ends where they began."
    ruling = "That is 2 Actions in all, and it does not count as charged."

    def shape(self, effect: Effect, profile: Profile) -> None:
        profile.lead_actions += 1


@book.effect
class CloseRange(Roleplay):
    name = "Close Range"
    unplayed = Bearer.SUPPORT
    not_on_basic = True
    qualities = (Quality.NEEDS_CLOSENESS, Quality.SPENDS_WHOLE_WARPS)
    help = (
        "Its user must have shared a panel type with the target for two turns. "
        "A Warp that evades it evades nothing else."
    )
    ruling = "Those are two finished turns of the user's, so turn 3 is the earliest."


@book.effect
class Reach(Roleplay):
    name = "Reach"
    unplayed = Bearer.SUPPORT | Bearer.GUEST
    not_on_basic = True
    qualities = (Quality.CROSSES_PANELS,)
    needs = "melee range"
    help = "Its user must enter melee, but may do so from another panel type."
    ruling = "Both stay where they stand, so other melee attacks still cannot land."

    def lacks(self, attack: Attack, profile: Profile) -> bool:
        return attack.range != "melee"


@book.effect
class LongRange(Roleplay):
    name = "Long Range"
    unplayed = Bearer.SUPPORT
    not_on_basic = True
    qualities = (Quality.NEEDS_DISTANCE, Quality.BEATS_INTERCEPTION, Quality.SPENDS_WHOLE_WARPS)
    passes = passes_sturdy = ("Obstacle", "Summon")
    help = (
        "No ally, Obstacle or Summon can intercept it, and a Warp that evades it evades nothing "
        "else. It cannot be used while in melee with anyone."
    )
