"""Aiming a skill by menu: one decision after another, until the action is whole."""

from collections.abc import Iterator, Sequence
from functools import partial

from attrs import evolve, frozen

from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import listed
from sfrp_tui.core.view.board import Row, Square
from sfrp_tui.core.view.choices import Ask, Choice, Menu, OnMap, Several, Submenu
from sfrp_tui.kit.grid import distance, square_name, square_named
from sfrp_tui.rules.skills.commands.actions import UseSkill
from sfrp_tui.rules.skills.commands.candidates import Decision, options
from sfrp_tui.rules.skills.engine import aiming, legality
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.entries import Whom
from sfrp_tui.rules.skills.model.state import Use
from sfrp_tui.rules.skills.present.descriptions import outcomes, price
from sfrp_tui.rules.skills.present.previews import Previewer


def skill_choice(previewer: Previewer, label: str, action: UseSkill) -> Choice:
    play = previewer.play
    use = aiming.armed(play, action.use(play))
    skill = play.skill(use)
    if why := next(legality.obstacles(play, use), None):
        refusal = Impossible(why.cause, why.fix, brief=why.brief)
        return Choice(label, refusal=refusal, squares=_lit(play, use))
    choice = AimMenu(previewer, action).choice(label, use, 0, price(skill))
    if choice.ask and not choice.refusal:
        return evolve(choice, preview=f"{price(skill)} · {skill.range or skill.target}")
    return choice


@frozen
class AimMenu:
    previewer: Previewer
    action: UseSkill

    def choice(self, label: str, use: Use, decided: int, lead: str = "") -> Choice:
        """The next decision that this use raises or, if there is none, its action."""
        play = self.previewer.play
        target, area, lit = play.skill(use).target, play.skill(use).range, _lit(play, use)
        if use.aim.origin and (why := next(aiming.aim_faults(play, use), None)):
            return Choice(label, refusal=Impossible(why.cause, why.fix, brief=why.brief))
        if target.most and not legality.can_be_aimed(play, use):
            cause = f"No target{f' in range ({area})' if area else ''}."
            return Choice(label, refusal=Impossible(cause, brief="no target"), squares=lit)
        for decision in [*Decision][decided:]:
            if ask := self._ask(use, decision):
                return Choice(label, preview=lead or _caught(play, use), ask=ask, squares=lit)
        if not target.most:
            lead = " · ".join(filter(None, (lead, _caught(play, use))))
        elif not (use.aim.targets or use.aim.squares):
            use = next(options(play, use, Decision.TARGETS))
        choice = self.previewer.choice(label, evolve(self.action, aim=use.aim), lead)
        return evolve(choice, squares=_lit(play, use))

    def _ask(self, use: Use, decision: Decision) -> Ask | None:
        play = self.previewer.play
        if decision is Decision.TARGETS:
            return self._targets(use)
        ways = [*options(play, use, decision)]
        if decision is Decision.ORIGIN and ways:
            return OnMap(
                f"Place {use.skill}",
                _nearest_enemy(play, use),
                lambda at: self.choice(square_name(at), use.aimed(origin=at), decision),
            )
        return self._submenu(use, decision, ways) if ways[1:] else None

    def _submenu(self, use: Use, decision: Decision, ways: list[Use]) -> Ask:
        play = self.previewer.play
        title = {
            Decision.WEAPON: "which weapon?",
            Decision.BOOST: f"spend morale? ({play.fighter(use.user).morale} left)",
            Decision.DIRECTION: "which way?",
            Decision.SHIFT: "slide it?",
            Decision.TARGETS: "at whom?",
        }[decision]

        def choices() -> Iterator[Choice]:
            by_foes = decision is Decision.DIRECTION
            for way in sorted(ways, key=lambda each: -_foes(play, each)) if by_foes else ways:
                label, lead = _named(play, way, decision)
                yield self.choice(label, way, decision, lead)

        notes = (Row("", outcomes(play.skill(use))),)
        return Submenu(lambda: Menu(f"{use.skill}: {title}", tuple(choices()), notes))

    def _targets(self, use: Use) -> Ask | None:
        play = self.previewer.play
        target, lawful = play.skill(use).target, legality.lawful_targets(play, use)
        prompt, decision = f"{use.skill}: {target}", Decision.TARGETS

        def compose(picked: Sequence[str]) -> str:
            if target.whom is Whom.SQUARE:
                aim = evolve(use.aim, squares=tuple(map(square_named, picked)))
            else:
                aim = evolve(use.aim, targets=tuple(play.ids[name] for name in picked))
            return evolve(self.action, aim=aim).spell(play)

        if not target.most:
            return None
        if target.whom is Whom.SQUARE and target.most > 1:
            squares = tuple((square_name(at), "") for at in sorted(aiming.covered(play, use)))
            return Several(prompt, squares, compose, most=target.most)
        if target.whom is Whom.SQUARE:
            return OnMap(
                f"Aim {use.skill}",
                play.fighter(use.user).square,
                lambda at: self.choice(square_name(at), use.aimed(squares=(at,)), decision),
            )
        # One who may be harmed by their own skill is asked, even if nobody else is in range.
        if not (lawful[1:] or (lawful == [use.user] and aiming.may_backfire(play, use))):
            return None
        if target.most > 1:
            names = tuple((play.name(w), square_name(play.fighter(w).square)) for w in lawful)
            return Several(prompt, names, compose, most=min(target.most, len(lawful)))
        # Those out of range are listed too, each with the cause.
        everyone = sorted(
            aiming.described(play, use), key=partial(play.counts_as, Whom.FRIEND, use.user)
        )
        return self._submenu(use, decision, [use.aimed(targets=(who,)) for who in everyone])


def _named(play: SkillsPlay, use: Use, decision: Decision) -> tuple[str, str]:
    """The label of one way to decide, and how its preview starts."""
    aim, weapon, boost = use.aim, play.weapon(use), play.skill(use).boost
    if decision is Decision.WEAPON and weapon:
        return weapon.name, f"{weapon.kind} {weapon.range} sq, {weapon.damage} damage"
    if decision is Decision.BOOST and boost:
        return (f"Boost {aim.boost}", boost.body) if aim.boost else ("No Boost", "keep morale")
    if decision is Decision.DIRECTION and aim.direction:
        return f"{aim.direction.arrow} {aim.direction.title()}", ""
    if decision is Decision.SHIFT and aim.direction:
        aside = aim.direction.turned(2 if aim.shift > 0 else -2).title()
        return f"{aside} by {abs(aim.shift)}" if aim.shift else "Centred", ""
    return play.name(aim.targets[0]), ""


def _laid(play: SkillsPlay, use: Use) -> bool:
    return next(aiming.placements(play, use), None) is use


def _lit(play: SkillsPlay, use: Use) -> frozenset[Square]:
    """The chosen targets; before that, the area as laid; before that, where it may go."""
    area = play.skill(use).range
    chosen = use.aim.squares or [play.fighter(who).square for who in use.aim.targets]
    if chosen or not area:
        return frozenset(chosen)
    if area.placed and not use.aim.origin:
        return aiming.within_reach(play, use)
    ways = [use] if _laid(play, use) else options(play, use, Decision.DIRECTION)
    return frozenset().union(*(aiming.covered(play, way) for way in ways))


def _caught(play: SkillsPlay, use: Use) -> str:
    names = listed(map(play.name, legality.lawful_targets(play, use)))
    return f"catches {names or 'nobody'}" if _laid(play, use) else ""


def _foes(play: SkillsPlay, use: Use) -> int:
    return sum(play.counts_as(Whom.ENEMY, use.user, w) for w in legality.lawful_targets(play, use))


def _nearest_enemy(play: SkillsPlay, use: Use) -> Square:
    """Where a cursor starts: as near to an enemy as the skill can be aimed."""
    here, enemies = play.fighter(use.user).square, [e.square for e in play.enemies(use.user)]
    goal = min(enemies, key=partial(distance, here), default=here)
    reach = sorted(aiming.within_reach(play, use))
    return min(reach, key=lambda at: (distance(at, goal), abs(at[1] - goal[1])), default=here)
