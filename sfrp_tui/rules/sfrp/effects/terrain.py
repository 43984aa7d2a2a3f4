"""Effects that change where someone stands: laying a panel, and Wind."""

import re

from attrs import evolve

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import fold, listed
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.fighter import terrain
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import (
    Aim,
    Effect,
    EffectRule,
    Gift,
    Profile,
    Quality,
    Variant,
    profile_of,
)
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import natural_cooldowns
from sfrp_tui.rules.sfrp.engine.turn import movement
from sfrp_tui.rules.sfrp.model.fighter import Fighter, Shove
from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.rules.sfrp.model.state import State

_COVERS = ("self", "target", "all")
_WAYS = ("push", "pull")
_STRONGEST_WIND = 3


@book.effect
class LayPanel(EffectRule):
    name, kind = "Panel", "Support"
    aliases = ("Panel Change",)
    example = "Panel (Fire, self)"
    details_may_lead = True
    repeats = True
    help = (
        "It lays an artificial panel under its user (self), the target, or everyone "
        "(all). A change "
        "that an attack forces waits until the volley is answered, but its weakness counts at once."
    )
    ruling = "It lasts 5 of its occupant's turns. A change of panel ends melee and allows a chase."

    def read(self, details: list[str]) -> Effect:
        covers = [fold(detail) for detail in details if fold(detail) in _COVERS]
        panels = [detail for detail in details if fold(detail) not in _COVERS]
        if len(panels) != 1 or len(covers) != 1:
            raise Unreadable(f"{self.misspelt()}, saying whom it covers: {listed(_COVERS, 'or')}.")
        panel = book.read_panel(panels[0])
        return Effect(self, f"{self.name} ({panel}, {covers[0]})", words=(panel, covers[0]))

    def aim_of(self, effect: Effect) -> Aim:
        return "self" if effect.words[1] == "self" else "any"

    def shape(self, effect: Effect, profile: Profile) -> None:
        if effect.words[1] == "all":
            profile.qualities[Quality.COVERS_FIELD] = self.name

    def check(self, play: Play, use: Use, effect: Effect) -> None:
        panel, covers = effect.words
        if covers != "target" or use.user in use.targets:
            movement.leave_by_laying(play, use, panel)

    def on_use(self, play: Play, use: Use, effect: Effect) -> None:
        (panel, covers), who = effect.words, use.user
        if covers != "target" or who in use.targets:
            terrain.lay(play, who, panel, who, parting=covers != "all")
        for other in play.state.fighters if covers == "all" else ():
            if other.standing and other.id not in (who, *use.targets):
                self._queue(play, other.id, who, effect)

    def support(self, play: Play, gift: Gift, effect: Effect) -> None:
        if gift.receiver != gift.giver:
            self._queue(play, gift.receiver, gift.giver, effect)

    def on_hit(self, play: Play, hit: Hit, effect: Effect) -> None:
        self._queue(play, hit.target, hit.attacker, effect)

    def _queue(self, play: Play, who: int, by: int, effect: Effect) -> None:
        panel, covers = effect.words
        shove = Shove("lay all" if covers == "all" else "lay", by, panel)
        if covers != "self" and play[who].standing:
            terrain.queue_shove(play, who, shove)


@book.effect
class Wind(EffectRule):
    name, kind = "Wind", "Status"
    example = "Wind (1, push)"
    aim, once, moves = "foe", True, True
    help = (
        "Tier 1 pushes a target on the user's panel out of melee, or pulls them into it. Tier 2 "
        "pushes one who is not in melee onto another panel, or pulls one onto the user's. Tier 3 "
        "does both parts at once. A tier may act as a lower one, and each has its own "
        "natural cooldown."
    )
    ruling = (
        "The attacker picks the way and the panel (attack Gust onto Grass); a push otherwise takes "
        "the area's first other panel. The move waits until the whole volley is answered."
    )

    def read(self, details: list[str]) -> Effect:
        ways = [fold(detail) for detail in details if fold(detail) in _WAYS]
        tiers = [detail for detail in details if re.search(r"\d", detail)]
        panels = [book.read_panel(d) for d in details if d not in tiers and fold(d) not in _WAYS]
        if len(ways) > 1 or len(panels) > 1:
            raise self.misspelt()
        tier, words = self.count(tiers, most=_STRONGEST_WIND), (*(ways or _WAYS[:1]), *panels)
        return Effect(self, f"{self.name} ({tier}, {', '.join(words)})", tier, words)

    def options(self, state: State, user: Fighter, attack: Attack, effect: Effect) -> list[Variant]:
        solid = [name for name in terrain.places(state) if not book.PANELS[name].empty]
        found = []
        for tier, way in ((t, w) for t in range(effect.number, 0, -1) for w in _WAYS):
            panels = [p for p in solid if p != user.panel] if way == "push" and tier > 1 else []
            for onto in [f", {panel}" for panel in panels] or [""]:
                text = f"{self.name} ({tier}, {way}{onto})"
                found.append(Variant(f"Tier {tier} {way}{onto}", (text,)))
        return found

    def check(self, play: Play, use: Use, effect: Effect) -> None:
        printed = profile_of(use.attack.effects).find(self.name)
        if printed and printed.number < effect.number:
            play.refuse(
                f"{use.attack.name} has Tier {printed.number} Wind, which cannot act as "
                "a higher one.",
                brief=f"only Tier {printed.number}",
            )
        if use.order.onto:
            effect = self.read([str(effect.number), effect.words[0], use.order.onto])
            use.put(effect)
        if effect.words[1:] and effect.words[1] not in terrain.places(play.state):
            play.refuse(
                f"There is no {effect.words[1]} here to be pushed onto.", brief="not in this area"
            )

    def on_hit(self, play: Play, hit: Hit, effect: Effect) -> None:
        who, name = hit.target, f"{self.name} {effect.number}"
        if not play[who].standing or natural_cooldowns.held_off(play, who, name):
            return
        natural_cooldowns.start(play, who, name, natural_cooldowns.BY_TIER[effect.number])
        if Quality.EMPOWERED in hit.profile:
            effect = evolve(effect, number=min(effect.number + 1, _STRONGEST_WIND))
        move = self._push if effect.words[0] == "push" else self._pull
        if shove := move(play.state, play[hit.attacker], play[who], effect):
            terrain.queue_shove(play, who, shove, name)
        else:
            play.tell(events.WindIdle(who, name, effect.words[0]))

    def _push(self, state: State, user: Fighter, target: Fighter, effect: Effect) -> Shove | None:
        if user.panel != target.panel:
            return None
        engaged = user.id in target.melee
        others = (n for n in terrain.places(state) if n != user.panel and not book.PANELS[n].empty)
        onto = effect.words[1] if effect.words[1:] else next(others, "")
        if onto and effect.number >= (3 if engaged else 2):
            return Shove("push", user.id, onto)
        return Shove("push", user.id) if engaged else None

    def _pull(self, state: State, user: Fighter, target: Fighter, effect: Effect) -> Shove | None:
        if user.panel == target.panel:
            return None if user.id in target.melee else Shove("pull", user.id, melee=True)
        return Shove("pull", user.id, user.panel, effect.number == 3) if effect.number > 1 else None
