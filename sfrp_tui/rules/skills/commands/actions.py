"""What a fighter does: declaring skills and reactions, stopping them, moving and wielding."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Self

from attrs import evolve, field

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import listed
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.battlefield import A_SQUARE
from sfrp_tui.kit.grid import square_name
from sfrp_tui.kit.roster import ACTION, RESPONSE, SUMMARY
from sfrp_tui.kit.verbs import RosterAction, a_name
from sfrp_tui.rules.skills.commands.aims import (
    AIM,
    KEYWORDS,
    aim_text,
    completed,
    every_aim,
    read_aim,
    spelled,
)
from sfrp_tui.rules.skills.engine import aiming, lasting, using
from sfrp_tui.rules.skills.engine.events import Ending, Wielded
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.sheet import ActionType, Priority
from sfrp_tui.rules.skills.model.state import UNAIMED, Aim, Running, Step, Task, Use

NOTHING = "nothing"


class OwnTurn(RosterAction[SkillsPlay]):
    stages: ClassVar[tuple[str, ...]] = (ACTION,)
    offered: ClassVar[tuple[str, ...]] = (ACTION,)
    group = "Action"


@verb
@frozen
class UseSkill(OwnTurn):
    usage, help = f"use SKILL {AIM}", "Use an action or quick skill."

    user: int
    skill: str
    aim: Aim = UNAIMED

    @classmethod
    def unaimed(cls, play: SkillsPlay) -> Iterable[Self]:
        """Each skill once. A menu aims it a decision at a time, and `candidates` in every way."""
        running = [each.use.skill for each in play.running(play.me.id)]
        skills = (each for each in play.sheet(play.me.id).skills if not each.trigger)
        return (cls(play.me.id, each.name) for each in skills if each.name not in running)

    @classmethod
    def candidates(cls, play: SkillsPlay) -> Iterator[Self]:
        for action in cls.unaimed(play):
            use = aiming.armed(play, action.use(play))
            if not any(using.obstacles(play, use)):
                yield from (evolve(action, aim=each.aim) for each in every_aim(play, use))

    @classmethod
    def parse(cls, play: SkillsPlay, words: Words) -> Self:
        action = cls.read_skill(play, words)
        use = read_aim(play, action.use(play), words)
        words.finish(f"{cls.usage.partition(' [at')[0]} {AIM}")
        action.check(play)
        blocked = play.waiting and cls.stages  # Then that is the thing to say, and `apply` does.
        return evolve(action, aim=use.aim if blocked else completed(play, use).aim)

    @classmethod
    def read_skill(cls, play: SkillsPlay, words: Words) -> Self:
        skills = play.sheet(play.me.id).skill_named
        return cls(play.me.id, words.name(skills, "skill", KEYWORDS).name)

    def use(self, play: SkillsPlay) -> Use:
        return Use(user=self.user, skill=self.skill, aim=self.aim)

    def check(self, play: SkillsPlay) -> None:
        """Raise if it cannot be declared this way, however it is aimed."""
        if trigger := play.sheet(self.user).skill_named[self.skill].trigger:
            raise Impossible(f"{self.skill} is a reaction.", f"Use `react` when {trigger}.")

    def spell(self, play: SkillsPlay) -> str:
        return f"{self.verb()} {spelled(self.skill)}{aim_text(play, self.use(play))}"

    def apply(self, play: SkillsPlay) -> None:
        self.check(play)
        play.must_be_clear()
        if self.user != play.state.active:
            raise Impossible(f"It is not {play.name(self.user)}'s turn.")
        play.do_next(using.declare(play, completed(play, self.use(play))))


@verb
@frozen
class Walk(OwnTurn):
    usage, help = "move SQUARE", "Walk there by the shortest way."

    square: Square = field(metadata=A_SQUARE)

    @classmethod
    def candidates(cls, play: SkillsPlay) -> Iterable[Self]:
        paths, left = play.grid.paths(play.me.square, play.occupants()), play.movement(play.me.id)
        return (cls(at) for at, path in paths.items() if 0 < len(path) <= left)

    @classmethod
    def parse(cls, play: SkillsPlay, words: Words) -> Self:
        words.accept("to")
        return cls(play.grid.read(words))

    def apply(self, play: SkillsPlay) -> None:
        me, square = play.me, self.square
        play.must_be_clear()
        play.must_be_free(square)
        play.heed(*using.action_faults(play, me.id, ActionType.FREE))
        path, left = play.grid.path(me.square, square, play.occupants()), play.movement(me.id)
        if path is None:
            play.refuse(
                f"There is no way through to {square_name(square)}.", brief="no way through"
            )
        elif len(path) > left:
            away = f"{square_name(square)} is {len(path)} sq away"
            play.refuse(f"{away}; {play.name(me.id)} can move {left}.", brief="too far")
        play.do_next([Task(step=Step.MOVE, who=me.id, square=square, forced=bool(play.overruled))])


def _unnamed(words: Words) -> bool:
    return not words or bool(Words(words.left).accept(*KEYWORDS))


@verb
class Spend(UseSkill):
    usage = "spend [SKILL] [at TARGET, ...]"
    help = "Spend a charge of an Ammo skill. It is aimed as `use` is."

    @classmethod
    def unaimed(cls, play: SkillsPlay) -> Iterable[Self]:
        running = (play.skill(each.use) for each in play.running(play.me.id))
        return (cls(play.me.id, each.name) for each in running if each.ammo and each.ammo.spend)

    @classmethod
    def read_skill(cls, play: SkillsPlay, words: Words) -> Self:
        ammo = {skill.name: skill.name for skill in play.sheet(play.me.id).skills if skill.ammo}
        only = len(ammo) == 1 and _unnamed(words)
        return cls(play.me.id, min(ammo) if only else words.name(ammo, "Ammo skill", KEYWORDS))

    def use(self, play: SkillsPlay) -> Use:
        return Use(user=self.user, skill=self.skill, aim=self.aim, charge=True)

    def check(self, play: SkillsPlay) -> None:
        ammo = play.sheet(self.user).skill_named[self.skill].ammo
        if not (ammo and any(each.use.skill == self.skill for each in play.running(self.user))):
            raise Impossible(f"{self.skill} has no charges.", "Use it first.", brief="no charges")
        if not ammo.spend:
            raise Impossible(f"{self.skill} spends itself when a weapon attack hits.")


@verb
class React(UseSkill):
    usage = "react [SKILL] [by NAME] [at TARGET, ...]"
    help, stages, group = "Use a reaction. It is aimed as `use` is.", (), "Answers"
    offered = (RESPONSE, ACTION)

    @classmethod
    def unaimed(cls, play: SkillsPlay) -> Iterator[Self]:
        """The one on offer, and those whose trigger only the players can see coming."""
        if use := play.offered:
            yield cls(use.user, use.skill)
        for fighter in play.living() if play.state.stage != SUMMARY else ():
            for skill in play.sheet(fighter.id).skills:
                if skill.trigger and not skill.trigger.happening:
                    yield cls(fighter.id, skill.name)

    @classmethod
    def read_skill(cls, play: SkillsPlay, words: Words) -> Self:
        """The reaction on offer, unless another is named."""
        offered, sheets = play.offered, play.state.setup.sheets
        known = [
            (who, s.name) for who, sheet in enumerate(sheets) for s in sheet.skills if s.trigger
        ]
        if offered and _unnamed(words):
            name = offered.skill
        else:
            name = words.name({skill: skill for _, skill in known}, "reaction", KEYWORDS)
        owners = [who for who, skill in known if skill == name]
        users = [play.read_fighter(words, KEYWORDS)] if words.accept("by") else owners
        if offered and offered.skill == name and offered.user in users:
            return cls(offered.user, name)
        if users[1:]:
            fix = f"Say who reacts, with `by`: {listed(map(play.name, users), 'or')}."
            raise Unreadable(f"Several fighters have {name}.", fix)
        if users[0] not in owners:
            raise Unreadable(f"{play.name(users[0])} has no reaction named {name}.")
        return cls(users[0], name)

    def use(self, play: SkillsPlay) -> Use:
        offered = play.offered
        answers = offered and (offered.user, offered.skill) == (self.user, self.skill)
        cause = offered.cause if offered and answers else None
        return Use(user=self.user, skill=self.skill, aim=self.aim, cause=cause)

    def check(self, play: SkillsPlay) -> None:
        if not play.sheet(self.user).skill_named[self.skill].trigger:
            raise Impossible(f"{self.skill} is not a reaction.")

    def spell(self, play: SkillsPlay) -> str:
        by = spelled(play.name(self.user))
        return f"react {spelled(self.skill)} by {by}{aim_text(play, self.use(play))}"

    def apply(self, play: SkillsPlay) -> None:
        self.check(play)
        use = completed(play, self.use(play))
        skill = play.skill(use)
        if use.cause:
            play.about = play.question(play.agenda.pop(0))
        elif play.state.stage != ACTION or play.state.over:
            raise Impossible("This post is finished.", "Go back into it with `undo` to react.")
        elif skill.trigger and skill.trigger.happening:
            play.refuse(f"{skill.name} is not on offer now. Its trigger is: {skill.trigger}.")
        place = len(play.agenda) if not use.cause and skill.priority is Priority.FOLLOWUP else 0
        play.agenda[place:place] = using.declare(play, use)


def read_running(play: SkillsPlay, who: int, words: Words) -> str:
    """The name may be left out where there is only one."""
    running = {each.use.skill: each.use.skill for each in play.running(who)}
    if not running:
        raise Impossible(f"{play.name(who)} has no skill active.")
    return words.name(running, "active skill") if words or len(running) > 1 else min(running)


def running_named(play: SkillsPlay, who: int, skill: str) -> Running:
    for each in play.running(who):
        if each.use.skill == skill:
            return each
    raise Impossible(f"{play.name(who)}'s {skill} is not active.")


@verb
@frozen
class Stop(OwnTurn):
    usage, help = "stop [SKILL]", "End your active skill or stance."

    skill: str = field(metadata=a_name(lambda play, words: read_running(play, play.me.id, words)))

    @classmethod
    def candidates(cls, play: SkillsPlay) -> Iterable[Self]:
        return (cls(each.use.skill) for each in play.running(play.me.id))

    def apply(self, play: SkillsPlay) -> None:
        play.must_be_clear()
        lasting.stop(play, running_named(play, play.me.id, self.skill), Ending.STOPPED)


def read_weapons(play: SkillsPlay, who: int, words: Words) -> tuple[str, ...]:
    owned = [weapon.name for weapon in play.sheet(who).weapons]
    named = words.names({name: name for name in (NOTHING, *owned)}, "weapon")
    return tuple(name for name in owned if name in named)


def weapons_text(weapons: tuple[str, ...]) -> str:
    return ", ".join(map(quoted, weapons)) or NOTHING


@verb
@frozen
class Wield(OwnTurn):
    usage, help = "wield WEAPON, ...", "Equip these weapons and no others, or `nothing`."
    aliases = ("equip",)

    weapons: tuple[str, ...]

    @classmethod
    def candidates(cls, play: SkillsPlay) -> Iterator[Self]:
        owned = tuple(weapon.name for weapon in play.sheet(play.me.id).weapons)
        if owned[1:] or owned != play.me.weapons:
            yield from map(cls, dict.fromkeys((*((name,) for name in owned), owned, ())))

    @classmethod
    def parse(cls, play: SkillsPlay, words: Words) -> Self:
        return cls(read_weapons(play, play.me.id, words))

    def spell(self, play: SkillsPlay) -> str:
        return f"wield {weapons_text(self.weapons)}"

    def apply(self, play: SkillsPlay) -> None:
        who, action = play.me.id, play.sheet(play.me.id).weapon_change
        play.must_be_clear()
        if self.weapons == play.me.weapons:
            cause = f"{play.name(who)} already wields {listed(self.weapons) or NOTHING}."
            raise Impossible(cause, brief="no change")
        play.heed(*using.action_faults(play, who, action))
        using.pay(play, who, action, weapons=self.weapons)
        play.emit(Wielded(play.name(who), self.weapons, action))
