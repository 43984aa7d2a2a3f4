"""What can be done now."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product

from attrs import evolve

from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.choices import Choice, Menu, Submenu
from sfrp_tui.kit.roster import SUMMARY, RosterSystem
from sfrp_tui.rules.ranks import forms
from sfrp_tui.rules.ranks.details import spelled
from sfrp_tui.rules.ranks.ladder import rank_name
from sfrp_tui.rules.ranks.play import RanksPlay
from sfrp_tui.rules.ranks.previews import overview, preview
from sfrp_tui.rules.ranks.sheet import SUPPORT, Hold, Range, Tactic, Technique
from sfrp_tui.rules.ranks.state import RESPONSE, Attack, Passive, State
from sfrp_tui.rules.ranks.values import speed
from sfrp_tui.rules.ranks.wording import gist

Way = tuple[str, str]  # A label and a command, or a part of each.
_PLAIN: Way = ("", "")


class Menus:
    def __init__(self, system: RosterSystem[State, RanksPlay], state: State) -> None:
        self.system, self.state, self.me = system, state, state.active
        self.sheet = state.sheet(self.me)

    def now(self) -> Menu:
        state = self.state
        if state.over:
            return Menu(self.system.result(state), ())
        if state.stage == SUMMARY:
            return Menu("The post is finished", (self.system.pass_on(state),))
        if state.stage == RESPONSE:
            return self._response(state.attacks_on(self.me))
        return self._action()

    def _offer(self, label: str, command: str) -> Choice:
        return self.system.offer(self.state, label, command, partial(preview, self.state))

    def _among(self, label: str, ways: Iterable[Way], none: str = "") -> Choice:
        """One choice if there is one way to do it, and otherwise a menu of the ways."""
        ways = [*ways]
        if len(ways) < 2:
            return (
                self._offer(label, ways[0][1]) if ways else Choice(label, refusal=Impossible(none))
            )
        tried = [self._offer(*way) for way in ways]
        if all(choice.refusal for choice in tried):
            return Choice(label, refusal=tried[0].refusal)
        return _submenu(label, lambda: tried, overview([c for c in tried if not c.refusal]))

    def _ways(self, verb: str, technique: Technique, tactic: Tactic, aim: list[Way]) -> list[Way]:
        ranks = [(f"{each.rank}", f"rank {each.rank}") for each in technique.versions]
        named = [(f"{tactic}", f"as {tactic}")] if technique.tactics[1:] else [_PLAIN]
        holds = [_PLAIN]
        if technique.hold is Hold.OPEN and tactic is not Tactic.DODGE:
            holds.append(("maintained", "maintained"))
        opening = f"{verb} {spelled([technique.name])}"
        return [
            (
                " ".join(label for label, _ in parts if label),
                " ".join((opening, *(text for _, text in parts if text))),
            )
            for parts in product(ranks, named, aim, holds)
        ]

    def _aims(self, technique: Technique, tactic: Tactic) -> list[Way]:
        play = self.system.reading(self.state)
        if technique.range is Range.SELF or tactic.defends:
            return [_PLAIN]
        targets = play.enemies(self.me)
        if tactic is Tactic.BOOST:
            targets = [play.me, *play.allies(self.me)]
        aims = [(f"at {play.name(t.id)}", f"at {spelled([play.name(t.id)])}") for t in targets]
        if not targets[1:]:
            return [("", text) for _, text in aims]
        everyone = ("at all", f"at {spelled(play.name(each.id) for each in targets)}")
        return aims + [everyone] * (technique.range is Range.AREA)

    def _uses(self, technique: Technique) -> Iterator[Way]:
        for tactic in technique.tactics:
            for way in self._ways("use", technique, tactic, self._aims(technique, tactic)):
                lasts = technique.hold is Hold.BATTLE or way[1].endswith(" maintained")
                if not tactic.defends or (lasts and tactic is Tactic.BLOCK):
                    yield way

    def _action(self) -> Menu:
        uses = {each.name: [*self._uses(each)] for each in self.sheet.techniques}
        usable = [each for each in self.sheet.techniques if uses[each.name]]
        choices = (
            *(self._among(each.name, uses[each.name]) for each in usable),
            self._needs_slot(_submenu("Free-form", self._free_forms, forms.FREE_COST)),
            forms.distance(self.state),
            self._release(),
            self._breaks(),
            *self._in_detail(usable, defending=False),
            self.system.pass_on(self.state),
        )
        slots = counted(self.state.fighters[self.me].slots, "slot")
        return Menu(f"{self.state.name(self.me)}: {slots} left", choices)

    def _needs_slot(self, choice: Choice) -> Choice:
        """Grey out a choice that leads only to moves, by trying one that needs nothing else."""
        verb = "dodge" if self.state.stage == RESPONSE else "free effect"
        refusal = self._offer("", f"{verb} paying nothing").refusal
        return Choice(choice.label, refusal=refusal) if refusal else choice

    def _free_forms(self) -> Iterator[Choice]:
        yield from (forms.free_form(self.state, each) for each in Tactic if not each.defends)
        if self.sheet.maintains_free_form:
            yield Choice("Standing block", ask=forms.free_guard(self.state))

    def _in_detail(self, techniques: list[Technique], *, defending: bool) -> Iterator[Choice]:
        if techniques:
            each = partial(forms.in_detail, self.state, defending=defending)
            menu = _submenu("In detail", lambda: map(each, techniques), "cards and more")
            yield self._needs_slot(menu)

    def _release(self) -> Choice:
        own = self.state.passives_of(self.me)
        ways = [(each.name, f"release {spelled([each.name])}") for each in own]
        return self._among("Release passive", ways, "You have none.")

    def _breaks(self) -> Choice:
        side, label = self.state.side, "Defeat passive"
        hostile = [
            each
            for each in self.state.passives
            if each.move.tactic.card == SUPPORT and side(each.owner) != side(self.me)
        ]
        if not hostile:
            return Choice(label, refusal=Impossible("No enemy has one."))

        def against(passive: Passive) -> Choice:
            return _submenu(
                passive.name, partial(self._blocks, passive), rank_name(passive.move.rank)
            )

        return self._needs_slot(_submenu(label, lambda: map(against, hostile), "with a block"))

    def _blocks(self, passive: Passive) -> Iterator[Choice]:
        aim = [("", f"against {spelled([passive.name])}")]
        for technique in self.sheet.techniques:
            if Tactic.BLOCK in technique.tactics:
                once = evolve(technique, hold=Hold.NONE)
                yield self._among(technique.name, self._ways("use", once, Tactic.BLOCK, aim))
        yield Choice("Free block", ask=forms.free_break(passive))

    def _defences(self, technique: Technique) -> Choice:
        tactics = (tactic for tactic in technique.tactics if tactic.defends)
        ways = (way for t in tactics for way in self._ways("defend with", technique, t, [_PLAIN]))
        return self._among(technique.name, ways)

    def _response(self, due: list[Attack]) -> Menu:
        move, techniques = due[0].move, self.sheet.techniques
        block = Choice("Free block", preview=forms.FREE_COST)
        block = evolve(block, ask=forms.free_block(self.state, supportive=bool(move.counter)))
        if refusal := self._offer("", "block 0").refusal:
            block = Choice(block.label, refusal=refusal)
        guards = [p for p in self.state.passives_of(self.me) if p.move.tactic is Tactic.BLOCK]
        choices = (
            self._offer("Take it", "take"),
            self._offer("Dodge", "dodge"),
            *(self._defences(t) for t in techniques if any(each.defends for each in t.tactics)),
            block,
            self._offer("Dodge, too late", "dodge failed"),
            *self._in_detail([*techniques], defending=True),
            self._release(),
            *(self._offer(f"Behind {p.name}", f"guard with {spelled([p.name])}") for p in guards),
            evolve(self._offer("Take all", "take all"), ends=True),
        )
        more = f" (+{len(due) - 1})" if due[1:] else ""
        return Menu(f"Answer {move.name}{more}", choices, tuple(self._notes(due[0])))

    def _notes(self, attack: Attack) -> Iterator[Row]:
        move, theirs, mine = (
            attack.move,
            speed(self.state, attack.owner),
            speed(self.state, self.me),
        )
        yield Row(rank_name(move.rank).capitalize(), f"{gist(move)}, {move.range}", Tone.ALERT)
        if move.counter:
            yield Row("To defend", move.counter, Tone.ALERT)
        if theirs or mine:
            yield Row(
                "Speed", f"yours {mine}, {self.state.name(attack.owner)} {theirs}", Tone.QUIET
            )


def _submenu(label: str, choices: Callable[[], Iterable[Choice]], hint: str = "") -> Choice:
    return Choice(label, preview=hint, ask=Submenu(lambda: Menu(label, tuple(choices()))))
