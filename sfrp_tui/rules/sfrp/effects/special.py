"""Special Properties."""

from attrs import evolve

from sfrp_tui.rules.sfrp.effects.inflicting import afflicts
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.fighter import health
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import statuses_on
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import Bearer, Effect, EffectRule, Profile, Quality
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import charges
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.modifier import Modifier
from sfrp_tui.rules.sfrp.model.sheet import Attack

_WEAKEN_COOLDOWN = 3


class Special(EffectRule):
    kind = "Special Property"


@book.effect
class Overcome(Special):
    name = "Overcome"
    unplayed = Bearer.SUPPORT
    qualities = (Quality.BEATS_DEFENSE,)
    help = "It ignores flat Defense. Reductions by level, such as Holy's, still apply."


@book.effect
class Cleave(Special):
    name = "Cleave"
    unplayed = Bearer.SUPPORT
    qualities = (Quality.CLEAVES,)
    help = "A defense with HP takes only its HP off the damage, and the rest strikes through."
    ruling = (
        "The defense is destroyed if anything gets through. Its HP counts as Defense, so True "
        "Damage, Overcome and a True Damage Level beat it, and Powerful keeps its minimum."
    )


@book.effect
class Interrupt(Special):
    name = "Interrupt"
    aim = "foe"
    help = "The target loses every charge on every attack."
    ruling = "Any hit does it, even a Harmless one. It has nothing to do with a parry's Interrupt."

    def on_hit(self, play: Play, hit: Hit, effect: Effect) -> None:
        charges.strip(play, hit.target, self.name, everything=True)


@book.effect
class Powerful(Special):
    name = "Powerful"
    example = "Powerful (Low)"
    details_may_lead = True
    aim, once = "foe", True
    help = "A hit deals at least that much, whatever reduces it."
    ruling = "Once an attack. It is no help against a Warp, Phase or a full block."

    def read(self, details: list[str]) -> Effect:
        return self.with_amount(details or ["Pathetic"])

    def shape(self, effect: Effect, profile: Profile) -> None:
        profile.least_damage = effect.number


@book.effect
class Sustain(Special):
    name = "Sustain"
    example = "Sustain (2)"
    aim, once = "foe", True
    help = "Statuses and lowered stats of that tier or below last a turn longer on the target."
    ruling = (
        "It lengthens all that were there before the hit. It then rests for its tier less 1 turns."
    )

    def read(self, details: list[str]) -> Effect:
        tier = self.count(details, most=3)
        return Effect(self, f"{self.name} ({tier})", tier)

    def natural_cooldown(self, effect: Effect) -> int | None:
        return effect.number - 1

    def on_hit(self, play: Play, hit: Hit, effect: Effect) -> None:
        who, longer = hit.target, list[str | Modifier]()
        for status in statuses_on(play.state, play[who]):
            own = play[who].status(status.name)
            if (
                own
                and status.timed
                and own.tier <= effect.number
                and own.origins != (hit.strike.use,)
            ):
                status.alter(play, who, turns=own.turns + 1)
                longer.append(status.name)
        for old in play[who].augments:
            lowers = old.modifier.amount < 0 and old.origin != hit.strike.use
            if lowers and old.turns and old.tier <= effect.number:
                new = evolve(old, turns=old.turns + 1)
                play.update(who, augments=tuple(new if a is old else a for a in play[who].augments))
                longer.append(old.modifier)
        if longer:
            play.tell(events.Sustained(who, tuple(longer)))


@book.effect
class Drain(Special):
    name = "Drain"
    example = "Drain (Low)"
    details_may_lead = True
    aim, once = "foe", True
    help = "A hit heals its user by that much, but by no more than the damage dealt."
    ruling = (
        "It counts the HP really lost, and heals when the target answers. A chain's hits add up "
        "to that amount."
    )

    def read(self, details: list[str]) -> Effect:
        return self.with_amount(details or ["Pathetic"])

    def on_hit(self, play: Play, hit: Hit, effect: Effect) -> None:
        health.heal(play, hit.attacker, min(effect.number, hit.lost), self.name)

    def left_after(self, hit: Hit, effect: Effect) -> str:
        return self.read([str(effect.number - hit.lost)]).text if effect.number > hit.lost else ""


@book.effect
class Empower(Special):
    name = "Empower"
    unplayed = Bearer.SUPPORT
    aliases = ("Empowered",)
    qualities = (Quality.EMPOWERED,)
    needs = "a status to inflict"
    help = "The attack's status lasts twice as long, and counts a tier higher against Restore."
    ruling = (
        "Its damage and natural cooldown are unchanged. Bleed has no duration to double, and Wind "
        "blows a tier harder."
    )

    def lacks(self, attack: Attack, profile: Profile) -> bool:
        return not any(map(afflicts, profile.effects))


@book.effect
class Weaken(Special):
    name = "Weaken"
    aim, once = "foe", True
    help = (
        "The target is weak to the next attack that hits them in that turn. It rests for 3 turns."
    )
    ruling = "An attack that is phased, evaded or blocked does not use it up."

    def natural_cooldown(self, effect: Effect) -> int | None:
        return _WEAKEN_COOLDOWN

    def on_hit(self, play: Play, hit: Hit, effect: Effect) -> None:
        if play[hit.target].standing:
            play.mark(hit.target, marks.WEAKENED)
            play.tell(events.Weakened(hit.target))


@book.effect
class Pinpoint(Special):
    name = "Pinpoint"
    unplayed = Bearer.SUPPORT
    qualities = (Quality.POOLS,)
    help = "Pinpoint attacks are added together, and meet the target's mitigation once."
    ruling = "One attacker's volley makes one pool."
