"""Working the menu: submenus, forms, ordered picks and squares of the map."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from attrs import evolve

from sfrp_tui.core.view.board import Row, Square, Tone
from sfrp_tui.core.view.choices import Choice, Form, Menu, OnMap, Several, Submenu
from sfrp_tui.ui.battle import typed
from sfrp_tui.ui.battle.menu import Doing
from sfrp_tui.ui.widgets.lines import ALERT

if TYPE_CHECKING:
    from sfrp_tui.ui.battle.screen import BattleScreen

_ON_MAP = Row("", "Move with the arrows, or click. Enter picks the square.", Tone.QUIET)


class Chooser:
    def __init__(self, screen: "BattleScreen") -> None:
        self.screen, self.view, self.map = screen, screen.view.menu, screen.view.upper.map
        self.above: list[tuple[Menu, int, OnMap | None]] = []  # Where Escape leads.
        self.on_map: OnMap | None = None

    def start(self, menu: Menu, index: int | None = None) -> None:
        self.above = []
        self._show(menu, index)

    def _show(self, menu: Menu, index: int | None, on_map: OnMap | None = None) -> None:
        was_on_map, self.on_map = self.on_map, on_map
        self.view.offer(menu, index, nested=bool(self.above))
        self.describe()
        if bool(was_on_map) != bool(on_map):
            self.screen.share_rows()

    def describe(self) -> None:
        """Show the whole of the highlighted choice, and light its squares."""
        choice = self.view.choice
        self.screen.view.hint.describe(choice)
        self.map.lit = choice.squares if choice else frozenset()
        if self.on_map and not self.map.lit:
            menu, index, _ = self.above[-1]  # The choice that asked shows what is in reach.
            self.map.lit = menu.choices[index].squares if menu.choices else frozenset()
        self.map.cursor = self.on_map.start if self.on_map else None
        self.map.redraw()

    def back(self) -> bool:
        """Go up one menu. Returns whether there was one."""
        if not self.above:
            return False
        self._show(*self.above.pop())
        return True

    def pick(self, index: int) -> None:
        if index < len(self.view.menu.choices):
            self.view.point_at(index)
            self.describe()
            self.choose(self.view.menu.choices[index])

    def choose(self, choice: Choice) -> None:
        if isinstance(choice, Doing):
            getattr(self.screen, f"action_{choice.action}")()
        elif choice.command and (choice.refusal or choice.ask is None):
            self.screen.submit(choice.command)
        elif choice.refusal:
            self.screen.view.hint.say(f"✗ {choice.refusal}", ALERT)
        elif isinstance(ask := choice.ask, Submenu | OnMap):
            self.above.append((self.view.menu, self.view.index, self.on_map))
            self._show(ask.open(), None) if isinstance(ask, Submenu) else self._aim(ask)
        elif isinstance(ask, Form):
            self._fill_in(ask)
        elif isinstance(ask, Several):
            self._pick_several(ask)

    def move(self, across: int, down: int) -> None:
        if self.on_map:
            x, y = self.on_map.start
            self.point((x + across, y + down))
        elif down and self.view.items:
            self.view.point_at((self.view.index + down) % len(self.view.items))
            self.describe()
        elif across < 0:
            self.back()
        else:
            self.screen.action_explain()

    def point(self, square: Square) -> None:
        grid, ask = self.map.grid, self.on_map
        inside = grid and 0 <= square[0] < grid.width and 0 <= square[1] < grid.height
        if ask and inside and square != ask.start:
            self._aim(evolve(ask, start=square))

    def _aim(self, ask: OnMap) -> None:
        self._show(Menu(ask.prompt, (ask.choose(ask.start),), (_ON_MAP,)), 0, ask)

    def _fill_in(self, form: Form) -> None:
        from sfrp_tui.ui.dialogs.form import FormDialog

        def preview(values: Mapping[str, str]) -> str:
            return typed.preview(self.screen.battle, form.compose(values))

        dialog = FormDialog(form.prompt, form.fields, preview, allow=typed.can_force)
        self.screen.tracker.ask(dialog, self._sending(form.compose))

    def _pick_several(self, ask: Several) -> None:
        from sfrp_tui.ui.dialogs.several import SeveralDialog

        def preview(names: Sequence[str]) -> str:
            return typed.preview(self.screen.battle, ask.compose(names))

        self.screen.tracker.ask(SeveralDialog(ask, preview), self._sending(ask.compose))

    def _sending(self, compose: Callable[..., str]) -> Callable[[object], None]:
        return lambda answer: self.screen.submit(compose(answer))
