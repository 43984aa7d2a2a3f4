"""The battle's menu, with its submenus and its squares of the map."""

from attrs import evolve

from sfrp_tui.core.view.board import Map, Row, Square, Tone
from sfrp_tui.core.view.choices import Menu, OnMap, Submenu
from sfrp_tui.ui.widgets.menu import MenuView

_ON_MAP = Row("", "Move with the arrows, or click. Enter picks the square.", Tone.QUIET)


class NestedMenu(MenuView):
    def __init__(self) -> None:
        super().__init__()
        self.above: list[tuple[Menu, int, OnMap | None]] = []  # Where Escape leads.
        self.on_map: OnMap | None = None

    @property
    def squares(self) -> frozenset[Square]:
        """Those that the highlighted choice lights, or else the choice that asked for one."""
        if self.choice and self.choice.squares:
            return self.choice.squares
        if self.on_map and (asked := self.above[-1])[0].choices:
            return asked[0].choices[asked[1]].squares
        return frozenset()

    def start(self, menu: Menu, index: int | None = None) -> None:
        self.above = []
        self._show(menu, index)

    def open(self, ask: Submenu | OnMap) -> None:
        self.above.append((self.menu, self.index, self.on_map))
        if isinstance(ask, Submenu):
            self._show(ask.open(), None)
        else:
            self._aim(ask)

    def back(self) -> None:
        if self.above:
            self._show(*self.above.pop())

    def point(self, square: Square, grid: Map | None) -> None:
        inside = grid and 0 <= square[0] < grid.width and 0 <= square[1] < grid.height
        if self.on_map and inside and square != self.on_map.start:
            self._aim(evolve(self.on_map, start=square))

    def _aim(self, ask: OnMap) -> None:
        self._show(Menu(ask.prompt, (ask.choose(ask.start),), (_ON_MAP,)), 0, ask)

    def _show(self, menu: Menu, index: int | None, on_map: OnMap | None = None) -> None:
        self.on_map = on_map
        self.offer(menu, index, nested=bool(self.above))
