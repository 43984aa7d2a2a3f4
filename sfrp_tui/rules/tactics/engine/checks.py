"""Every check, each one entry with the stats that it opposes and what each result does."""

from collections.abc import Callable, Mapping
from enum import Enum, auto

from attrs import evolve

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.tactics.engine import skills, strikes
from sfrp_tui.rules.tactics.engine.attacks import COUNTER, type_of
from sfrp_tui.rules.tactics.engine.events import Did, Rallied, Why
from sfrp_tui.rules.tactics.engine.ledger import Ledger, nothing
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import FINGERS, THUMBS, Stat
from sfrp_tui.rules.tactics.model.state import Strike, Task

Result = Callable[[Ledger, Task], None]
_DROP_CHANCE = {"S": 10, "A": 15, "B": 20, "C": 25, "D": 30, "E": 35, "F": 40}


class Role(Enum):
    ACTOR = auto()
    SUBJECT = auto()

    def of(self, task: Task) -> int:
        return task.actor if self is Role.ACTOR else task.subject


ACTOR, SUBJECT = Role.ACTOR, Role.SUBJECT


@frozen(kw_only=True)
class Check:
    name: str
    question: str  # With {actor} and {subject}.
    text: str
    results: Mapping[str, Result]
    ruling: str = ""
    opposed: tuple[tuple[Role, Stat], ...] = ()
    chance: Callable[[Ledger, Task], int] | None = None  # Percent, where the rules give one.
    hint: Callable[[Ledger, Task], str] = lambda play, task: ""
    moot: Callable[[Ledger, Task], bool] = lambda play, task: False  # Then it is not asked.
    roller: Role = SUBJECT  # Whose reroll would apply.
    in_attack: bool = False  # It has no meaning outside one, so it cannot be called for.

    @property
    def has_actor(self) -> bool:
        return any(role is ACTOR for role, _ in self.opposed) or "{actor}" in self.question


def versus(actor: Stat, subject: Stat) -> tuple[tuple[Role, Stat], ...]:
    return (ACTOR, actor), (SUBJECT, subject)


def strike_in(task: Task) -> Strike:
    assert task.strike is not None, f"{task.name} belongs to an attack"
    return task.strike


def carry_on(step: Callable[[Ledger, Strike], None]) -> Result:
    return lambda play, task: step(play, strike_in(task))


def then(name: str) -> Result:
    return lambda play, task: play.ask(name, task.subject, task.actor, task.strike)


def afflicts(condition: str) -> dict[str, Result]:
    def gain(play: Ledger, task: Task) -> None:
        play.gain(task.subject, condition, None if task.actor == task.subject else task.actor)

    return {"yes": gain, "no": nothing}


def past(condition: str) -> Callable[[Ledger, Task], bool]:
    """The subject has the condition, cannot gain it, or is beyond caring."""

    def moot(play: Ledger, task: Task) -> bool:
        unit = play.unit(task.subject)
        beyond = unit.fallen or unit.acts_free
        return beyond or unit.has(condition) or bool(play.barrier(unit.id, condition))

    return moot


def lacks(condition: str) -> Callable[[Ledger, Task], bool]:
    return lambda play, task: not play.unit(task.subject).has(condition)


def _dodge_chance(play: Ledger, task: Task) -> int:
    return min(100, 33 + 2 * strikes.speed_lead(play, strike_in(task)))


def _dodged(times: int) -> Result:
    def dodge(play: Ledger, task: Task) -> None:
        strike, unit = strike_in(task), play.unit(task.subject)
        play.shift(unit.id, Why.DODGE, willpower=times * unit.amount("willpower"))
        if not strike.thrown:
            strikes.offer_counter(play, strike)
        elif strike.small and unit.able:
            play.ask_about(strike, "Catch")

    return dodge


def _blocked(play: Ledger, task: Task) -> None:
    play.sway(task.subject, task.actor, Why.BLOCK if strike_in(task).melee else Why.DEFLECT)


def _parried(play: Ledger, task: Task) -> None:
    play.shift(task.subject, Why.PARRY, fatigue=play.unit(task.subject).amount("parry_fatigue"))
    play.strain(task.subject, Why.PARRY)
    _turned_aside(play, task, Why.PARRY, 1)


def _turned_aside(play: Ledger, task: Task, how: Why = Why.PERFECT_PARRY, times: int = 2) -> None:
    play.sway(task.subject, task.actor, how, times)
    type_of(strike_in(task)).on_parry(play, strike_in(task))
    play.ask("Weapon Drop", task.actor, task.subject)


def _critical(play: Ledger, task: Task) -> None:
    strike = strike_in(task)
    strikes.land(play, strike if strike.missed else evolve(strike, critical="check"))


def _not_critical(play: Ledger, task: Task) -> None:
    strike = strike_in(task)
    if strike.missed:
        play.tell(Did.MISS, strike.target, strike)
    else:
        strikes.land(play, strike)


def _critical_hint(play: Ledger, task: Task) -> str:
    if strike_in(task).missed:
        return "It missed, but a critical still does plain damage."
    return f"Likelier at low willpower ({play.fighter(task.subject).willpower}%)."


def _cannot_counter(play: Ledger, task: Task) -> bool:
    return not strikes.can_react(play.unit(task.subject), play.unit(task.actor), COUNTER)


def _grip(play: Ledger, task: Task) -> None:
    if not play.unit(task.actor).grips(task.subject):
        play.lose(task.subject, "Gripped")
        play.gain(task.subject, "Gripped", task.actor)


def _break_free(play: Ledger, task: Task) -> None:
    play.tell(Did.BREAK_FREE, task.subject)
    if play.unit(task.actor).grips(task.subject):
        play.lose(task.subject, "Gripped")


def _no_opening(play: Ledger, task: Task) -> bool:
    over = play.unit(task.subject).fallen or not play.unit(task.actor).able
    return over or task.actor != play.state.active


def _open_up(play: Ledger, task: Task) -> None:
    play.mark(opening=task.subject)
    play.tell(Did.OPEN_UP, task.subject)


def _drop_chance(unit: Unit) -> int:
    fingers, thumbs = unit.fighter.fingers, unit.fighter.thumbs
    if (fingers, thumbs) == (FINGERS, THUMBS):
        return 100
    return _DROP_CHANCE[unit.weapon_grade] + 2 * fingers + 10 * thumbs


def _drop(play: Ledger, task: Task) -> None:
    unit = play.unit(task.subject)
    play.update(unit.id, weapon_at=unit.square)
    play.tell(Did.DROP_WEAPON, unit.id, squares=(unit.square,))
    if task.actor != unit.id:
        play.ask("Fear", unit.id, task.actor)


def _cut(digits: str, most: int, loss: Did) -> Result:
    def cut(play: Ledger, task: Task) -> None:
        fighter = play.fighter(task.subject)
        if not fighter.nicked:
            play.update(fighter.id, nicked=True)
            play.tell(Did.NICK, fighter.id)
            return
        lost = min(most, getattr(fighter, digits) + 1)
        play.update(fighter.id, nicked=False, **{digits: lost})
        play.tell(loss, fighter.id, number=lost)

    return cut


_cut_finger = _cut("fingers", FINGERS, Did.LOSE_FINGER)
_cut_thumb = _cut("thumbs", THUMBS, Did.LOSE_THUMB)


def _hurt_self(play: Ledger, task: Task) -> None:
    kept = (each for each in play.state.agenda if not each.strike or each.actor != task.subject)
    play.change(agenda=tuple(kept))
    play.lose(task.subject, "Charging")
    play.lose(task.subject, "Aiming")
    play.harm(task.subject, play.unit(task.subject).damage, "Confused")


def _seize_up(play: Ledger, task: Task) -> None:
    if task.subject == play.state.active:
        play.mark(lost=True)
        play.reconciled = ()  # A grip may have hung on it.


def _sleep_for(turns: int) -> Result:
    def sleep(play: Ledger, task: Task) -> None:
        if held := play.fighter(task.subject).held("Sleep"):
            play.hold(task.subject, evolve(held, turns=turns))

    return sleep


def _shatter(play: Ledger, task: Task) -> None:
    play.gain(task.subject, "Death")
    play.reward_kill(task.subject)


_WIT_AGAINST_FINESSE = ((SUBJECT, Stat.WIT), (ACTOR, Stat.FINESSE))


def _reveal(play: Ledger, task: Task) -> None:
    play.lose(task.subject, "Hidden")


def _find(play: Ledger, task: Task) -> None:
    _reveal(play, task)
    play.ask("Search Surprise", task.subject, task.actor)


def _lose_sight(play: Ledger, task: Task) -> None:
    unit = play.unit(task.subject)
    if unit.has("Mid-Air") and task.actor not in unit.fighter.unseen_by:
        play.update(unit.id, unseen_by=(*unit.fighter.unseen_by, task.actor))
        play.tell(Did.VANISH, unit.id, others=(play.name(task.actor),))


def _scent(play: Ledger, task: Task) -> str:
    unit = play.unit(task.subject)
    reeks = "".join(f", {name}" for name in ("Filthy", "Oiled") if unit.has(name))
    return f"Odor {unit.stat(Stat.ODOR)}{reeks}."


def _track(play: Ledger, task: Task) -> None:
    fighter = play.fighter(task.subject)
    play.tell(Did.LEAVE_TRAIL, fighter.id, squares=fighter.trail or (fighter.square,))


def _rebuff(play: Ledger, task: Task) -> None:
    play.sway(task.subject, task.actor, Why.FAILED_RHETORIC)


_GRIT_AGAINST_WIT = ((SUBJECT, Stat.GRIT), (SUBJECT, Stat.WIT))


def _recovery_chance(play: Ledger, task: Task) -> int:
    held = play.fighter(task.subject).held("Defeated")
    return min(100, 5 + 5 * (held.age if held else 0))


def _beyond_recovery(play: Ledger, task: Task) -> bool:
    unit = play.unit(task.subject)
    return unit.has("KO") or not unit.has("Defeated")


def _stands(play: Ledger, task: Task) -> bool:
    return not play.unit(task.subject).fallen


def _rise(play: Ledger, who: int, check: str, fatigue: int, vigor: int) -> None:
    play.lose(who, "KO")
    play.lose(who, "Defeated")
    unit = play.unit(who)
    play.update(who, fatigue=fatigue, vigor=unit.sheet.vigor * vigor // 100)
    play.emit(Rallied(unit.name, check, fatigue, play.fighter(who).vigor))


def _second_wind(play: Ledger, task: Task) -> None:
    play.update(task.subject, second_wind=True)
    _rise(play, task.subject, task.name, fatigue=30, vigor=30)


def _no_second_wind(play: Ledger, task: Task) -> None:
    play.update(task.subject, second_wind=True)
    play.shift(task.subject, task.name, willpower=-100)


def _last_stand(play: Ledger, task: Task) -> None:
    play.update(task.subject, last_stand=True)
    _rise(play, task.subject, task.name, fatigue=99, vigor=100)
    play.gain(task.subject, "Hurt")


def _no_last_stand(play: Ledger, task: Task) -> None:
    play.update(task.subject, last_stand=True)
    play.gain(task.subject, "Dying Will")
    play.shift(task.subject, task.name, willpower=-100)
    play.reward_kill(task.subject)


_CHECKS = (
    # The checks between an attack and its damage.
    Check(
        name="Dodge",
        question="Does {subject} dodge?",
        text="At equal Speed the defender has a 33% chance, and 2% more for each step faster. "
        "Failing leads to a Reflex check. A throw's speed is its Reflex plus the thrower's Might.",
        ruling="A slower defender goes straight to the Reflex check. Whatever denies the dodge "
        "denies the Reflex checks too. A perfect dodge wins twice the willpower.",
        opposed=versus(Stat.SPEED, Stat.SPEED),
        chance=_dodge_chance,
        results={"yes": _dodged(1), "no": carry_on(strikes.after_dodge), "perfect": _dodged(2)},
        in_attack=True,
    ),
    Check(
        name="Reflex",
        question="Does {subject} react in time?",
        text="Success leads to a second Reflex check. Otherwise the attack goes on.",
        opposed=versus(Stat.SPEED, Stat.FINESSE),
        results={"yes": then("Second Reflex"), "no": carry_on(strikes.guard)},
        in_attack=True,
    ),
    Check(
        name="Second Reflex",
        question="Does {subject} sidestep?",
        text="Success is a sidestep to behind the attacker. Failure is a narrow dodge: an injury "
        "and 5% damage.",
        ruling="To get behind, it needs a melee attack and a free tile that the defender may move "
        "to. It ends facing the attacker.",
        opposed=versus(Stat.SPEED, Stat.FINESSE),
        results={"yes": carry_on(strikes.sidestep), "no": carry_on(strikes.narrow_dodge)},
        in_attack=True,
    ),
    Check(
        name="Block",
        question="Does {subject} block?",
        text="A block, or a deflection, wins willpower from the attacker.",
        ruling="The stats are ours. It comes after the Reflex check and stops the whole attack. "
        "Blocking a ranged skill is a deflection.",
        opposed=versus(Stat.MIGHT, Stat.BRAWN),
        results={"yes": _blocked, "no": carry_on(strikes.after_block)},
        in_attack=True,
    ),
    Check(
        name="Parry",
        question="Does {subject} parry?",
        text="Weapon against weapon. A parry adds fatigue and weapon tension, unless it is "
        "perfect, and calls for a Weapon Drop check.",
        ruling="It comes after the Block check. It is the attacker who may drop their weapon. "
        "A perfect parry moves twice the willpower.",
        opposed=((SUBJECT, Stat.SPEED), (ACTOR, Stat.SPEED)),
        results={"yes": _parried, "no": then("Hit"), "perfect": _turned_aside},
        in_attack=True,
    ),
    Check(
        name="Hit",
        question="Does {actor} hit?",
        text="Speed is both accuracy and evasion. Luck can dodge even a sure hit.",
        opposed=versus(Stat.SPEED, Stat.SPEED),
        hint=lambda play, task: f"Luck {play.unit(task.subject).stat(Stat.LUCK)} may still dodge.",
        results={"yes": carry_on(strikes.hit), "no": carry_on(strikes.miss)},
        in_attack=True,
    ),
    Check(
        name="Critical Hit",
        question="Is it a critical hit?",
        text="Double damage. Luck helps both sides, and low willpower makes it likelier. After a "
        "failed Hit check it still does damage, if Might is above Brawn.",
        ruling="That damage is not doubled. The willpower is the defender's. A critical hit moves "
        "twice the willpower and weapon tension.",
        opposed=versus(Stat.LUCK, Stat.LUCK),
        hint=_critical_hint,
        results={"yes": _critical, "no": _not_critical},
        roller=ACTOR,
        in_attack=True,
    ),
    Check(
        name="Counter",
        question="Does {subject} counter?",
        text="After a dodge, a narrow dodge or a sidestep. Success is a free attack.",
        opposed=((SUBJECT, Stat.REFLEX), (ACTOR, Stat.SPEED)),
        moot=_cannot_counter,
        results={
            "yes": lambda play, task: strikes.react(play, task.subject, task.actor, COUNTER),
            "no": nothing,
        },
    ),
    Check(
        name="Witness",
        question="Does {subject} see it coming?",
        text="A back attack allows no dodge, sidestep, block or parry, but a defender who "
        "witnesses it makes a narrow dodge.",
        ruling="The stats are those of a Surprise check. A unit that cannot see or dodge has none.",
        opposed=((SUBJECT, Stat.WIT), (ACTOR, Stat.FINESSE)),
        results={"yes": carry_on(strikes.narrow_dodge), "no": then("Blindspot")},
        in_attack=True,
    ),
    Check(
        name="Weakspot",
        question="Does {actor} find the weakspot?",
        text="Made from the blindspot.",
        ruling="It follows a hit from behind. Success makes the hit critical.",
        opposed=versus(Stat.FINESSE, Stat.FINESSE),
        results={"yes": _critical, "no": then("Critical Hit")},
        in_attack=True,
    ),
    Check(
        name="Catch",
        question="Does {subject} catch it?",
        text="A small projectile that is dodged can be caught, which leaves the unit Catching.",
        ruling="The stats are those of a Counter check.",
        opposed=((SUBJECT, Stat.REFLEX), (ACTOR, Stat.SPEED)),
        results={"yes": lambda play, task: play.gain(task.subject, "Catching"), "no": nothing},
        in_attack=True,
    ),
    Check(
        name="Grapple",
        question="Does {actor} hold {subject}?",
        text="The target is Gripped, or breaks free.",
        opposed=versus(Stat.MIGHT, Stat.MIGHT),
        results={"yes": _grip, "no": _break_free},
    ),
    Check(
        name="Combo",
        question="Does {actor} start a combo?",
        text="After a Normal hit. A combo brings Hurt and Dizzy checks, then another Combo check "
        "while AP lasts. Running out of AP costs vigor.",
        ruling="The stats are ours. Success allows one Flurry attack, and those checks follow "
        "its hit.",
        opposed=versus(Stat.SPEED, Stat.SPEED),
        moot=_no_opening,
        results={"yes": _open_up, "no": nothing},
    ),
    # The checks that leave a unit worse off.
    Check(
        name="Hurt",
        question="Is {subject} Hurt?",
        text="After damage.",
        ruling="The stats are ours. It follows the damage of an attack, and no other.",
        opposed=versus(Stat.MIGHT, Stat.BRAWN),
        moot=past("Hurt"),
        results=afflicts("Hurt"),
    ),
    Check(
        name="Dizzy",
        question="Is {subject} Dizzy?",
        text="After a critical Normal hit, and in a combo.",
        ruling="The stats are ours.",
        opposed=versus(Stat.MIGHT, Stat.BRAWN),
        moot=past("Dizzy"),
        results=afflicts("Dizzy"),
    ),
    Check(
        name="Stun",
        question="Is {subject} stunned?",
        text="After melee damage.",
        opposed=versus(Stat.MIGHT, Stat.BRAWN),
        moot=past("Stun"),
        results=afflicts("Stun"),
    ),
    Check(
        name="Fear",
        question="Is {subject} Frightened?",
        text="After taking a critical hit or a Bloodlusted unit's hit, or dropping a weapon to a "
        "parry.",
        opposed=versus(Stat.WILLPOWER, Stat.WIT),
        moot=past("Frightened"),
        results=afflicts("Frightened"),
    ),
    Check(
        name="Bloodlust",
        question="Is {subject} Bloodlusted?",
        text="A 30% chance each turn above 70% fatigue, and on a critical hit.",
        ruling="It is the unit that takes the critical hit who checks.",
        opposed=((SUBJECT, Stat.BLOODLUST),),
        chance=lambda play, task: 30,
        moot=past("Bloodlusted"),
        results=afflicts("Bloodlusted"),
    ),
    Check(
        name="Weapon Drop",
        question="Does {subject} drop their weapon?",
        text="10% at grade S, and 5% more for each grade down to 40% at F. Each lost finger adds "
        "2% and each thumb 10%. With all of them lost it is certain.",
        ruling="The grade is the weapon's. All is 8 fingers and 2 thumbs.",
        chance=lambda play, task: _drop_chance(play.unit(task.subject)),
        moot=lambda play, task: play.unit(task.subject).weapon is None,
        results={"yes": _drop, "no": nothing},
    ),
    Check(
        name="Finger",
        question="Is {subject}'s hand cut?",
        text="Two successes cost a finger.",
        ruling="Nothing calls for it but `check finger`. The player says if it is a thumb.",
        opposed=versus(Stat.SPEED, Stat.SPEED),
        results={"yes": _cut_finger, "no": nothing, "thumb": _cut_thumb},
    ),
    Check(
        name="Shatter",
        question="Does {subject} shatter?",
        text="A Petrified unit that shatters dies at once.",
        ruling="There is no Dying Will.",
        opposed=versus(Stat.MIGHT, Stat.BRAWN),
        moot=lacks("Petrified"),
        results={"yes": _shatter, "no": nothing},
    ),
    Check(
        name="Fall",
        question="Does {subject} fall?",
        text="On crossing an oil tile, and every 3 turns while Oiled.",
        ruling="It is made once, where the move ends. A fall is a Knockdown.",
        opposed=((SUBJECT, Stat.FINESSE), (SUBJECT, Stat.FINESSE)),
        moot=past("Down"),
        results=afflicts("Knockdown"),
    ),
    Check(
        name="Confused",
        question="Does {subject} hurt themselves?",
        text="A Confused unit may hurt itself.",
        ruling="It takes the damage of its own weapon, and the action is lost.",
        opposed=((SUBJECT, Stat.SPEED), (SUBJECT, Stat.SPEED)),
        results={"yes": _hurt_self, "no": nothing},
    ),
    Check(
        name="Shock",
        question="Does {subject} seize up?",
        text="A Shocked unit has a 25% chance of no move or action.",
        chance=lambda play, task: 25,
        moot=lambda play, task: not play.unit(task.subject).able,
        results={"yes": _seize_up, "no": nothing},
    ),
    Check(
        name="Spread",
        question="Does the fire spread from {actor} to {subject}?",
        text="Burning can spread.",
        ruling="Each neighbour checks as the Burning unit's turn opens.",
        moot=past("Burning"),
        results=afflicts("Burning"),
    ),
    Check(
        name="Filthy",
        question="Does the oil leave {subject} Filthy?",
        text="An Oiled unit can become Filthy.",
        ruling="It checks once, on being Oiled.",
        moot=past("Filthy"),
        results=afflicts("Filthy"),
    ),
    Check(
        name="Sleep",
        question="How many turns does {subject} sleep?",
        text="A random number from 1 to 10.",
        moot=lacks("Sleep"),
        results={str(turns): _sleep_for(turns) for turns in range(1, 11)},
    ),
    # The checks of noticing, and of rhetoric.
    Check(
        name="Surprise",
        question="Is {subject} Surprised?",
        text="For an attack from the blindspot, and a throw that goes unnoticed.",
        ruling="Also for an attack from hiding or from an unseen jump.",
        opposed=_WIT_AGAINST_FINESSE,
        moot=past("Surprised"),
        results=afflicts("Surprised"),
    ),
    Check(
        name="Sight",
        question="Does {actor} see {subject}?",
        text="A jumping unit is invisible to those who fail.",
        ruling="They cannot target it. The check is also made when a Hidden unit moves into far "
        "or peripheral sight. Near sight reveals it without one.",
        opposed=((SUBJECT, Stat.FINESSE), (ACTOR, Stat.WIT)),
        moot=lambda play, task: lacks("Hidden")(play, task) and lacks("Mid-Air")(play, task),
        results={"yes": _reveal, "no": _lose_sight},
    ),
    Check(
        name="Hearing",
        question="Does {actor} hear {subject}?",
        text="Finesse against Hearing.",
        ruling="It is made when a Hidden unit's noise reaches an enemy's earshot, as the one moves "
        "or the other listens. Success ends the hiding.",
        opposed=((SUBJECT, Stat.FINESSE), (ACTOR, Stat.HEARING)),
        moot=lacks("Hidden"),
        results={"yes": _reveal, "no": nothing},
    ),
    Check(
        name="Search",
        question="Does {actor} find {subject}?",
        text="A scan for a Hidden unit. Success leads to a Surprise check.",
        opposed=versus(Stat.WIT, Stat.FINESSE),
        moot=lacks("Hidden"),
        results={"yes": _find, "no": nothing},
    ),
    Check(
        name="Search Surprise",
        question="Is {subject} Surprised?",
        text="The Surprise check after a search.",
        ruling="It is the unit that was found who may be Surprised.",
        opposed=versus(Stat.WIT, Stat.FINESSE),
        moot=past("Surprised"),
        results=afflicts("Surprised"),
    ),
    Check(
        name="Smell",
        question="Does {actor} smell {subject}?",
        text="Within 10x10 tiles. Filthy and Oiled help, and Wet hinders. Success reveals the "
        "enemy's movement path.",
        ruling="A unit with no odor cannot be smelt. The path is that of its last move.",
        opposed=versus(Stat.WIT, Stat.FINESSE),
        hint=_scent,
        results={"yes": _track, "no": nothing},
    ),
    Check(
        name="Notice",
        question="Does {subject} see it coming?",
        text="For a throw that is not dodged. If it is noticed, it hangs 1 tile short for 1 turn, "
        "and the defender may avoid it. If not, it is a critical hit.",
        ruling="It needs the thrower in sight. Failing that, the defender may hear the throw. "
        "It is avoided by ending the next turn on another tile.",
        opposed=_WIT_AGAINST_FINESSE,
        results={"yes": carry_on(strikes.hang), "no": carry_on(strikes.listen_for)},
        in_attack=True,
    ),
    Check(
        name="Throw Hearing",
        question="Does {subject} hear it coming?",
        text="The Hearing check that notices a throw.",
        ruling="It needs the thrower's noise to reach the defender, within earshot.",
        opposed=versus(Stat.FINESSE, Stat.HEARING),
        results={"yes": carry_on(strikes.hang), "no": carry_on(strikes.unnoticed)},
        in_attack=True,
    ),
    Check(
        name="Rhetoric Wit",
        question="Does {actor} outwit {subject}?",
        text="The first check of an Insult or a Charm. Failure costs the speaker willpower, and "
        "the target recovers some.",
        opposed=versus(Stat.WIT, Stat.WIT),
        results={"yes": then("Rhetoric Grit"), "no": _rebuff},
        in_attack=True,
    ),
    Check(
        name="Rhetoric Grit",
        question="Do the words get through to {subject}?",
        text="The second check. Success casts the rhetoric. Failure is as for the first.",
        opposed=versus(Stat.WIT, Stat.GRIT),
        results={"yes": carry_on(skills.arrive), "no": _rebuff},
        in_attack=True,
    ),
    # The checks that get a unit back on its feet.
    Check(
        name="Recover",
        question="Does {subject} get up?",
        text="A 50% chance each turn to end Down.",
        chance=lambda play, task: 50,
        moot=lambda play, task: lacks("Down")(play, task) or not _stands(play, task),
        results={"yes": lambda play, task: play.lose(task.subject, "Down"), "no": nothing},
    ),
    Check(
        name="Defeat Recover",
        question="Does {subject} rise from defeat?",
        text="The chance is 5%, and 5% more for each turn spent Defeated.",
        ruling="The first check, in the unit's next turn, is at 10%. It may then take that turn.",
        chance=_recovery_chance,
        moot=_beyond_recovery,
        results={"yes": lambda play, task: play.lose(task.subject, "Defeated"), "no": nothing},
    ),
    Check(
        name="Second Wind",
        question="Does {subject} find a Second Wind?",
        text="Once, at the first Defeat or KO, with 100% willpower. Success leaves 30% fatigue "
        "and vigor. Failure leaves no willpower.",
        ruling="Willpower is read before the blow lowers it. Success ends the Defeat or KO.",
        opposed=_GRIT_AGAINST_WIT,
        moot=_stands,
        results={"yes": _second_wind, "no": _no_second_wind},
    ),
    Check(
        name="Last Stand",
        question="Does {subject} make a Last Stand?",
        text="It follows a Second Wind check. Success ends Defeat or KO, with 99% fatigue, full "
        "vigor and Hurt. Failure leaves no willpower, and is Death after a Dying Will.",
        ruling="It is made once, at the next Defeat or KO after that check, passed or failed.",
        opposed=_GRIT_AGAINST_WIT,
        moot=_stands,
        results={"yes": _last_stand, "no": _no_last_stand},
    ),
)
CHECKS = {each.name: each for each in _CHECKS}
