"""What a fighter does in their own turn."""

from sfrp_tui.core.command.action import Command, Verb
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import listed
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import square_name
from sfrp_tui.rules.skills.commands.aims import AIM, KEYWORDS, completed, read_aim, use_text
from sfrp_tui.rules.skills.engine import lasting, legality, using
from sfrp_tui.rules.skills.engine.turn import ACTION, SkillsPlay
from sfrp_tui.rules.skills.model.sheet import ActionType, Skill
from sfrp_tui.rules.skills.model.state import Running, Step, Task, Use

NOTHING = "nothing"


def _read_skill(words: Words, skills: list[Skill], kind: str) -> Skill:
    """The name may be left out where there is only one."""
    if len(skills) == 1 and (not words or Words(words.left).accept(*KEYWORDS)):
        return skills[0]
    return words.name({skill.name: skill for skill in skills}, kind, KEYWORDS)


def _declaring(play: SkillsPlay, use: Use, words: Words) -> Command[SkillsPlay]:
    use = read_aim(play, use, words)
    words.finish(f"{'spend' if use.charge else 'use'} SKILL {AIM}")
    play.must_be_clear()
    use = completed(play, use)
    return Command(use_text(play, use), lambda play: play.do_next(using.declare(play, use)))


def _read_use(play: SkillsPlay, words: Words) -> Command[SkillsPlay]:
    skills = {skill.name: skill for skill in play.sheet(play.me.id).skills}
    skill = words.name(skills, "skill", KEYWORDS)
    if skill.trigger:
        raise Impossible(f"{skill.name} is a reaction. Use `react` when {skill.trigger}.")
    return _declaring(play, Use(user=play.me.id, skill=skill.name), words)


def _read_spend(play: SkillsPlay, words: Words) -> Command[SkillsPlay]:
    who = play.me.id
    ammo = [skill for skill in play.sheet(who).skills if skill.ammo]
    skill = _read_skill(words, ammo, "Ammo skill")
    if not any(each.use.skill == skill.name for each in play.running(who)):
        raise Impossible(f"{skill.name} has no charges. Use it first.")
    if skill.ammo and not skill.ammo.spend:
        raise Impossible(f"{skill.name} spends itself when a weapon attack hits.")
    return _declaring(play, Use(user=who, skill=skill.name, charge=True), words)


def read_running(play: SkillsPlay, who: int, words: Words) -> Running:
    running = {each.use.skill: each for each in play.running(who)}
    if not running:
        raise Impossible(f"{play.name(who)} has no skill active.")
    named = words or len(running) > 1
    return words.name(running, "active skill") if named else running.popitem()[1]


def _read_stop(play: SkillsPlay, words: Words) -> Command[SkillsPlay]:
    chosen = read_running(play, play.me.id, words)

    def run(play: SkillsPlay) -> None:
        play.must_be_clear()
        lasting.stop(play, chosen, "its user stops it")

    return Command(f"stop {quoted(chosen.use.skill)}", run)


def must_be_free(play: SkillsPlay, square: Square) -> None:
    if not play.is_free(square):
        who = play.occupants().get(square)
        cause = "a wall" if who is None else f"where {play.name(who)} stands"
        raise Impossible(f"{square_name(square)} is {cause}.")


def _read_move(play: SkillsPlay, words: Words) -> Command[SkillsPlay]:
    words.accept("to")
    square = play.grid.read(words)

    def run(play: SkillsPlay) -> None:
        play.must_be_clear()
        must_be_free(play, square)
        me, name = play.me, square_name(square)
        for fault in legality.action_faults(play, me.id, ActionType.FREE):
            play.refuse(fault)
        path, left = play.grid.path(me.square, square, play.occupants()), play.movement(me.id)
        if path is None:
            play.refuse(f"There is no way through to {name}.")
        elif len(path) > left:
            play.refuse(f"{name} is {len(path)} sq away; {play.name(me.id)} can move {left}.")
        play.do_next([Task(step=Step.MOVE, who=me.id, square=square, forced=bool(play.overruled))])

    return Command(f"move {square_name(square)}", run)


def read_weapons(play: SkillsPlay, who: int, words: Words) -> tuple[str, ...]:
    owned = [weapon.name for weapon in play.sheet(who).weapons]
    named = words.names({name: name for name in (NOTHING, *owned)}, "weapon")
    return tuple(name for name in owned if name in named)


def weapons_text(weapons: tuple[str, ...]) -> str:
    return ", ".join(map(quoted, weapons)) or NOTHING


def _read_wield(play: SkillsPlay, words: Words) -> Command[SkillsPlay]:
    who = play.me.id
    weapons, action = read_weapons(play, who, words), play.sheet(who).weapon_change

    def run(play: SkillsPlay) -> None:
        play.must_be_clear()
        names = listed(weapons) or NOTHING
        if weapons == play.me.weapons:
            raise Impossible(f"{play.name(who)} already wields {names}.")
        for fault in legality.action_faults(play, who, action):
            play.refuse(fault)
        play.update(who, weapons=weapons)
        play.say(f"{play.name(who)} now wields {names} ({using.spend_action(play, who, action)}).")

    return Command(f"wield {weapons_text(weapons)}", run)


VERBS = (
    Verb(f"use SKILL {AIM}", "Use an action or quick skill.", _read_use, (ACTION,), "Action"),
    Verb("move SQUARE", "Walk there by the shortest way.", _read_move, (ACTION,), "Action"),
    Verb(
        "spend [SKILL] [at TARGET, ...]",
        "Spend a charge of an Ammo skill. It is aimed as `use` is.",
        _read_spend,
        (ACTION,),
        "Action",
    ),
    Verb("stop [SKILL]", "End your active skill or stance.", _read_stop, (ACTION,), "Action"),
    Verb(
        "wield WEAPON, ...",
        "Equip these weapons and no others, or `nothing`.",
        _read_wield,
        (ACTION,),
        "Action",
        aliases=("equip",),
    ),
)
