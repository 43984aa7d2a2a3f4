"""A seeded player who picks at random from any rule system's menus, and checks every step.

    battle = RandomPlayer(SYSTEM, seed, invariants=check, preview_holds=holds).play(setup)

`invariants(state)` and `preview_holds(choice, before, outcome)` assert what only the system knows.
A form or a pick of several promises nothing, so its command may be refused, but never crash.
"""

import json
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from sfrp_tui import rules
from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.view.choices import Choice, Form, OnMap, Several, Submenu
from sfrp_tui.storage import save_reader
from sfrp_tui.storage.save_writer import encode

_TRIES = 4  # At one ask, before it is given up for another choice.
_MOST_LEGAL = 6  # Checked at each step.
_LONGEST_POST = 300


def _anything(*_):
    return None


class RandomPlayer:
    def __init__(
        self,
        system,
        seed,
        *,
        invariants=_anything,
        preview_holds=_anything,
        fill=_anything,  # fill(random, field) may give a form's field its text.
        extras=0.0,  # The share of steps drawn from the overrides and other extras.
        hurry=0.2,  # The share of steps that move the post on, where that can be done.
        save_every=10,
    ):
        self.system, self.random = system, Random(seed)
        self.dice = Random(seed)  # Apart, so that a check never changes the play.
        self.invariants, self.preview_holds, self.fill = invariants, preview_holds, fill
        self.extras, self.hurry, self.save_every = extras, hurry, save_every
        self.verbs = Counter()  # What was played, for a test to check its own reach.

    def play(self, setup, steps=60, *, must_end=False):
        """Play until the battle is over or the steps run out. Returns the Battle."""
        self.battle = Battle.begin(self.system, setup)
        try:
            self._check_state()
            for _ in range(steps):
                if not self.battle.standing.over:
                    self._step(self.hurry)
            assert self.battle.standing.over or not must_end, f"not over in {steps} steps"
            reached = self.battle
            self._wind_up()
            self._check_save()
        except BaseException as error:
            error.add_note("Steps:\n" + "\n".join(step.line for step in self.battle.steps))
            raise
        return reached

    def _wind_up(self):
        """From wherever it stands, the post can be left and the battle brought to an end."""
        post = self.battle.standing.post
        for _ in range(_LONGEST_POST):
            if self.battle.standing.over:
                return
            if self.battle.standing.post > post and self._accepted("forfeit"):
                self._take(Choice("Forfeit", "forfeit"), offered=False)
            else:
                self._step(hurry=1)
        pytest.fail("the battle cannot be brought to an end")

    def _step(self, hurry):
        state = self.battle.state
        picked = None
        if self.random.random() < self.extras:
            picked = self._pick(self.system.extras(state), 0)
        picked = picked or self._pick(self.system.menu(state).choices, hurry)
        assert picked, "the menu offers nothing that can be done"
        self._take(*picked)

    def _pick(self, choices, hurry):
        """A choice with a command that is accepted, and whether the menu promised that."""
        for choice in choices:
            self._check_offer(choice)
        open_choices = [choice for choice in choices if not choice.refusal]
        self.random.shuffle(open_choices)
        if self.random.random() < hurry:
            open_choices.sort(key=lambda choice: not choice.ends)
        return next(filter(None, map(self._resolve, open_choices)), None)

    def _resolve(self, choice):
        if choice.ask is None:
            return choice, True
        if isinstance(choice.ask, Submenu):
            return self._pick(choice.ask.open().choices, 0)
        if isinstance(choice.ask, OnMap):
            return self._pick([choice.ask.choose(at) for at in self._squares(choice.ask)], 0)
        for _ in range(_TRIES):
            command = choice.ask.compose(self._answer(choice.ask))
            if self._accepted(command):
                return Choice(choice.label, command), False
        return None

    def _squares(self, ask):
        grid, (x, y) = self.system.board(self.battle.state).map, ask.start
        every = [(col, row) for col in range(grid.width) for row in range(grid.height)]
        near = [(col, row) for col, row in every if abs(col - x) <= 2 and abs(row - y) <= 2]
        return [ask.start, *self.random.choices(near, k=_TRIES), *self.random.choices(every, k=2)]

    def _answer(self, ask):
        if isinstance(ask, Form):
            return {field.key: self._text_for(field) for field in ask.fields}
        assert isinstance(ask, Several)
        names, count = [name for name, _ in ask.options], self.random.randint(ask.least, ask.most)
        if ask.repeats and names:
            return self.random.choices(names, k=count)
        return self.random.sample(names, min(count, len(names)))

    def _text_for(self, field):
        if (text := self.fill(self.random, field)) is not None:
            return text
        if field.options:
            return self.random.choice([*field.options, field.value or field.options[0]])
        number = str(self.random.randint(0, 12))
        return self.random.choice([field.value or number, field.value, number])

    def _accepted(self, command):
        try:
            self.system.step(self.battle.state, Order.read(command))
        except Problem:
            return False
        return True

    def _check_offer(self, choice):
        assert choice.label, choice
        assert choice.command or choice.ask or choice.refusal, f"{choice.label} leads nowhere"
        if choice.command and choice.ask is None:
            assert self._accepted(choice.command) == (not choice.refusal), choice

    def _take(self, choice, offered):
        before, system = self.battle, self.system
        outcome = system.step(before.state, Order.read(choice.command))
        self.battle = history.run(before, choice.command).battle
        self.verbs[Order.read(outcome.recorded).text.partition(" ")[0]] += 1
        if offered:
            self.preview_holds(choice, before.state, outcome)
        again = system.step(before.state, Order.read(outcome.recorded))
        assert (again.state, again.recorded) == (outcome.state, outcome.recorded), "replay differs"
        if system.standing(outcome.state).post != before.standing.post:
            assert before.standing.finished, "a post was left before its Summary was finished"
        undone = history.undo(self.battle).battle
        assert undone.state == before.state, "undo does not lead back"
        assert history.redo(undone).battle.state == self.battle.state, "redo does not lead on"
        self._check_state()
        if len(self.battle.steps) % self.save_every == 0:
            self._check_save()

    def _check_state(self):
        state, system = self.battle.state, self.system
        system.check(state)
        keys = [pane.key for pane in system.board(state).panes]
        assert len(set(keys)) == len(keys), "two panes share a key"
        assert self.battle.report.title and system.headline(state)
        json.dumps(system.as_json(state))
        if self.battle.standing.over:
            for choice in system.menu(state).choices:
                self._check_offer(choice)
        self._check_legal(state)
        self.invariants(state)

    def _check_legal(self, state):
        """Whatever is listed applies, reads back from its spelling, and leads to a position."""
        system = self.system
        legal = [*system.legal(state)]
        assert len({*legal}) == len(legal), "an action is listed twice"
        for action in self.dice.sample(legal, min(len(legal), _MOST_LEGAL)):
            assert system.parse(state, system.spell(state, action)) == action
            hash(system.position(system.apply(state, action).state))

    def _check_save(self):
        battle = self.battle
        replayed = Battle.begin(self.system, battle.setup).moved_to(battle.journal)
        assert replayed.state == battle.state, "the journal leads elsewhere"
        if self.system.name not in rules.names():
            return  # A save names its system, and a test's toy cannot be found by name.
        with TemporaryDirectory() as folder:
            path = Path(folder, "battle.toml")
            path.write_bytes(encode(battle, "any"))
            loaded = save_reader.load(path).battle
        for part in ("state", "original_setup", "journal", "posts"):
            assert getattr(loaded, part) == getattr(battle, part), f"saving changes the {part}"
        assert loaded.report == battle.report
        assert self.system.board(loaded.state) == self.system.board(battle.state)
        assert not loaded.journal.kept, "the saved steps lead elsewhere"
