"""The menu for a turn, for each question that a skill raises, and for aiming a skill."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from attrs import evolve

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.events import worded
from sfrp_tui.core.command.play import Outcome
from sfrp_tui.core.errors import Impossible, Refusal
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted, listed
from sfrp_tui.core.view.board import Row, Square
from sfrp_tui.core.view.choices import Ask, Choice, Field, Menu, OnMap, Several, Submenu
from sfrp_tui.kit.commands import End
from sfrp_tui.kit.grid import distance, square_name, square_named
from sfrp_tui.kit.menus import RosterMenus, events_of, form, greyed, submenu
from sfrp_tui.kit.tracked import AnyTracked
from sfrp_tui.rules.skills.commands.actions import React, Spend, Stop, UseSkill, Walk, Wield
from sfrp_tui.rules.skills.commands.aims import Decision, options
from sfrp_tui.rules.skills.commands.answers import Hit, Miss, Pass, counts_perfects
from sfrp_tui.rules.skills.commands.overrides import Cure, DropTask, Interrupt
from sfrp_tui.rules.skills.engine import aiming, resolving, using
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.entries import Whom
from sfrp_tui.rules.skills.model.sheet import ActionType
from sfrp_tui.rules.skills.model.state import State, Step, Task, Use
from sfrp_tui.rules.skills.present.advice import outcomes, price
from sfrp_tui.rules.skills.present.previews import preview
from sfrp_tui.rules.skills.present.wording import pool_text

UNOPPOSED = "(if nobody reacts)"
Answers = tuple[Sequence[Choice], tuple[Row, ...]]  # And the notes above them.


class Menus(RosterMenus[State, SkillsPlay]):
    finished = "Summary"

    def in_post(self) -> Menu:
        play = self.play
        if task := play.waiting:
            asked = {Step.ROLL: self._roll, Step.OFFER: self._reaction, Step.CLAUSE: _amount}
            answers, notes = asked[task.step](task)
            return Menu(worded(play.question(task)), (*answers, *self._unseen()), notes)
        choices = (*self._skills(), self._move(), *self._wield(), *self._unseen(), self.end_turn())
        return Menu(f"{play.name(play.me.id)}'s turn", choices)

    def choice(self, label: str, action: Action[SkillsPlay], lead: str) -> Choice:
        """`lead` starts the preview."""
        return self.offer(label, action, partial(self.preview, action, lead=lead))

    def preview(self, action: Action[SkillsPlay], outcome: Outcome[State], lead: str = "") -> str:
        after = self._unopposed(action, outcome.state)
        text = preview(self.state, after, lead)
        text = text or ("no change" if isinstance(action, Hit | Miss) else events_of(outcome, 1))
        return text if after is outcome.state else f"{text} {UNOPPOSED}"

    def preview_end(self, outcome: Outcome[State]) -> str:
        return self.preview(End(), outcome)

    def defeated(self, action: Action[SkillsPlay], outcome: Outcome[State]) -> int | None:
        who = self.play.waiting.its_use.user if self.play.waiting else self.state.active
        who = action.user if isinstance(action, UseSkill) else who
        falls = self._unopposed(action, outcome.state).fighters[who].out
        return who if falls and not self.state.fighters[who].out else None

    def marked(self, choice: Choice, who: int) -> Choice:
        return evolve(choice, brief=f"defeats {self.state.name(who)}")

    def _unopposed(self, action: Action[SkillsPlay], state: State) -> State:
        """A roll is previewed beyond the reactions that may be let go."""
        is_roll = isinstance(action, Hit | Miss)
        while is_roll and SkillsPlay(state).offered and not state.agenda[0].forced:
            state = self.system.apply(state, Pass()).state
        return state

    def extras(self, tracked: Iterable[AnyTracked]) -> Iterator[Choice]:
        yield from super().extras(tracked)
        play = self.play
        yield form(
            "Give a condition",
            "afflict {name} {condition}{turns}",
            evolve(self.who(), options=tuple(play.name(each.id) for each in play.living())),
            Field("condition", "Condition", options=tuple(play.condition_names())),
            Field("turns", "Turns", help="Leave it empty for no limit."),
        )
        for fighter in play.living():
            name, who = play.name(fighter.id), fighter.id
            for each in dict.fromkeys(condition.name for condition in fighter.conditions):
                yield self.offer(f"Cure {name} of {each}", Cure(who, each))
            for each in (running.use.skill for running in play.running(who)):
                yield self.offer(f"Interrupt {name}'s {each}", Interrupt(who, each))
        if play.waiting:
            yield self.offer("Drop what is waiting", DropTask())

    def _skills(self) -> Iterator[Choice]:
        """While a skill is sustained, its place goes to spending or stopping it."""
        uses = {each.skill: each for each in UseSkill.unaimed(self.play)}
        spends = {each.skill: each for each in Spend.unaimed(self.play)}
        stops = {each.skill: each for each in Stop.candidates(self.play)}
        for name in self.play.sheet(self.state.active).skill_named:
            if name in uses:
                yield self._skill(name, uses[name])
            elif name in stops:
                stop = self.offer(f"Stop {name}", stops[name])
                yield self._ammo(spends[name], stop) if name in spends else stop

    def _skill(self, label: str, action: UseSkill) -> Choice:
        play = self.play
        use = aiming.armed(play, action.use(play))
        skill = play.skill(use)
        if why := next(using.obstacles(play, use), None):
            return Choice(label, refusal=_final(why), squares=_lit(play, use))
        choice = _AimMenu(self, action).choice(label, use, 0, price(skill))
        if choice.ask and not choice.refusal:
            return evolve(choice, preview=f"{price(skill)} · {skill.range or skill.target}")
        return choice

    def _ammo(self, action: Spend, stop: Choice) -> Choice:
        spend = self._skill("Spend a charge", action)
        choice = submenu(action.skill, "spend a charge, or stop", lambda: (spend, stop))
        return evolve(choice, squares=spend.squares)

    def _move(self) -> Choice:
        play, me = self.play, self.play.me
        left, near = play.movement(me.id), frozenset(each.square for each in Walk.candidates(play))
        if why := next(using.action_faults(play, me.id, ActionType.FREE), None):
            return Choice("Move", refusal=_final(why))
        if not left:
            return greyed("Move", "No movement left.", "none left")
        if not near:
            return greyed("Move", "No way is open.", "no way")

        def choose(at: Square) -> Choice:
            path = play.grid.path(me.square, at, play.occupants()) or ()
            choice = self.choice(square_name(at), Walk(at), f"{len(path)} sq")
            return evolve(choice, squares=near if choice.refusal else frozenset(path))

        ask = OnMap("Move", me.square, choose)
        return Choice("Move", preview=f"up to {left} sq", ask=ask, squares=near)

    def _wield(self) -> Iterator[Choice]:
        def choices() -> Iterable[Choice]:
            return (self.offer(listed(each.weapons) or "Nothing", each) for each in actions)

        if actions := [*Wield.candidates(self.play)]:
            cost = self.play.sheet(self.state.active).weapon_change
            yield submenu("Change weapon", cost, choices, "Wield")

    def _unseen(self) -> Iterator[Choice]:
        """Reactions whose trigger only the players can see coming."""
        for action in React.unaimed(self.play):
            if not (use := action.use(self.play)).cause:
                choice, trigger = self._skill(use.skill, action), self.play.skill(use).trigger
                yield evolve(choice, preview=f"when {trigger}", actor=self.play.name(use.user))

    def _roll(self, task: Task) -> Answers:
        play, use = self.play, task.its_use
        exact = form("Hit, with Perfects", "hit {number}", Field("number", "Perfects rolled", "0"))
        miss = self.offer("Miss", Miss())
        choices = [exact, miss]
        if not counts_perfects(play, use):
            hits = {
                f"Critical {h.perfects}" if h.perfects else "Hit": h for h in Hit.candidates(play)
            }
            choices = [*(self.offer(label, hit) for label, hit in hits.items()), miss, exact]
        grades = sorted({each.value for each in play.skill(use).criticals if each.value})
        needs = "".join(f". Critical {n} needs {counted(n, 'Perfect')}" for n in grades)
        note = Row(f"{play.name(use.user)} rolls", pool_text(resolving.pool(play, use)) + needs)
        lit = frozenset({play.fighter(task.who).square})
        return [evolve(choice, squares=lit) for choice in choices], (note,)

    def _reaction(self, task: Task) -> Answers:
        play, use = self.play, task.its_use
        skill, cause = play.skill(use), use.cause
        assert cause
        due = next((each.amount for each in play.agenda if each.id == cause.task), None)
        happening = f"would take {due.total} damage" if due else cause.happening
        text = f"{play.name(cause.subject)} {happening}. {outcomes(skill)}"
        choices = self._skill(skill.name, React(use.user, use.skill)), self.offer("Pass", Pass())
        return choices, (Row(str(skill.priority).title(), text),)


def _amount(task: Task) -> Answers:
    assert task.clause
    total = Field("number", task.clause.amount, "0")
    return [form("Enter the total", "rolled {number}", total)], ()


def _final(why: Refusal) -> Impossible:
    """A choice that has no command yet cannot be forced."""
    return Impossible(why.cause, why.fix, brief=why.brief)


@frozen
class _AimMenu:
    """Aiming a skill by menu: one decision after another, until the action is whole."""

    menus: Menus
    action: UseSkill

    def choice(self, label: str, use: Use, decided: int, lead: str = "") -> Choice:
        """The next decision that this use raises or, if there is none, its action."""
        play = self.menus.play
        target, area, lit = play.skill(use).target, play.skill(use).range, _lit(play, use)
        if use.aim.origin and (why := next(aiming.aim_faults(play, use), None)):
            return Choice(label, refusal=_final(why))
        if target.most and not using.can_be_aimed(play, use):
            cause = f"No target{f' in range ({area})' if area else ''}."
            return Choice(label, refusal=Impossible(cause, brief="no target"), squares=lit)
        for decision in [*Decision][decided:]:
            if ask := self._ask(use, decision):
                return Choice(label, preview=lead or _caught(play, use), ask=ask, squares=lit)
        if not target.most:
            lead = " · ".join(filter(None, (lead, _caught(play, use))))
        elif not (use.aim.targets or use.aim.squares):
            use = next(options(play, use, Decision.TARGETS))
        choice = self.menus.choice(label, evolve(self.action, aim=use.aim), lead)
        return evolve(choice, squares=_lit(play, use))

    def _ask(self, use: Use, decision: Decision) -> Ask | None:
        play = self.menus.play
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
        play = self.menus.play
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
        play = self.menus.play
        target, lawful = play.skill(use).target, using.lawful_targets(play, use)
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
    names = listed(map(play.name, using.lawful_targets(play, use)))
    return f"catches {names or 'nobody'}" if _laid(play, use) else ""


def _foes(play: SkillsPlay, use: Use) -> int:
    return sum(play.counts_as(Whom.ENEMY, use.user, w) for w in using.lawful_targets(play, use))


def _nearest_enemy(play: SkillsPlay, use: Use) -> Square:
    """Where a cursor starts: as near to an enemy as the skill can be aimed."""
    here, enemies = play.fighter(use.user).square, [e.square for e in play.enemies(use.user)]
    goal = min(enemies, key=partial(distance, here), default=here)
    reach = sorted(aiming.within_reach(play, use))
    return min(reach, key=lambda at: (distance(at, goal), abs(at[1] - goal[1])), default=here)
