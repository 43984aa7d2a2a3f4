"""The list of what can be done now, with a digit for each choice, and its submenus."""

from collections.abc import Sequence

from attrs import evolve
from textual import events

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.board import Map, Row, Square, Tone
from sfrp_tui.core.view.choices import Choice, Menu, OnMap, Submenu
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.lines import KEY, QUIET, TONES, Line, Span, line
from sfrp_tui.ui.widgets.listing import Item, Listing

_LEAST_CHOICES = 4  # Notes never push the list below this many rows.
_ON_MAP = Row("", "Move with the arrows, or click. Enter picks the square.", Tone.QUIET)


@frozen
class ScreenChoice(Choice):
    """A choice that runs one of the screen's actions, where others send a command."""

    action: str = ""
    key: str = ""


def digits_of(choices: Sequence[Choice]) -> list[str]:
    """0 for the choice that ends the post, and 1 to 9 for the others by position."""
    ending = next((choice for choice in choices if choice.ends), None)
    left = iter("123456789")
    return ["0" if choice is ending else next(left, "") for choice in choices]


def note_lines(notes: Sequence[Row], width: int) -> list[Line]:
    def spans(note: Row) -> Line:
        label = Span(f"{note.label}: " if note.label else "", QUIET)
        return label, Span(note.text, TONES[note.tone])

    return [
        row
        for note in notes
        for row in lines.wrapped(spans(note), width, 2 if len(notes) > 1 else 0)
    ]


class MenuView(Listing):
    menu = Menu("", ())
    nested = False
    empty = "Nothing to choose. Type a command, or undo."
    _digits: Sequence[str] = ()

    def offer(self, menu: Menu, index: int | None = None, *, nested: bool = False) -> None:
        """Show a menu. Unless told otherwise, highlight the choice that is advised."""
        self.menu, self.title, self.nested, self.stressed = menu, menu.title, nested, True
        self._digits = digits_of(menu.choices)
        if index is None:
            ranks = [(bool(choice.refusal), not choice.advised) for choice in menu.choices]
            index = ranks.index(min(ranks)) if ranks else 0
        self.fill([*map(_item, menu.choices, self._digits)], index)

    @property
    def choice(self) -> Choice | None:
        return self.menu.choices[self.index] if self.menu.choices else None

    def numbered(self, digit: str) -> int | None:
        return self._digits.index(digit) if digit in self._digits else None

    def body(self, width: int, height: int) -> tuple[Sequence[Line], int]:
        notes = note_lines(self.menu.notes, width)
        room = max(1, height - min(len(self.items), _LEAST_CHOICES))
        if len(notes) > room:
            more = line(" → more", KEY, "screen.explain")
            notes = [*notes[: room - 1], lines.spread(notes[room - 1], more, width)]
        elif notes and len(notes) + len(self.items) < height:
            notes.append(())
        rows, below = super().body(width, height - len(notes))
        self.foot = self._foot()
        named = bool(self.foot) and not self.nested and self.menu.choices[-1].ends and below > 0
        return [*notes, *rows], below - named

    def _foot(self) -> Line:
        """The way back, or else the way to end the post if that has scrolled out of view."""
        if self.nested:
            return lines.inked((Span("Esc", KEY), Span(" back")), click="screen.back")
        if (ending := self.numbered("0")) is None or ending in self.in_view:
            return ()
        spans = (
            Span("0 ", KEY),
            Span(self.items[ending].label, _warning(self.menu.choices[ending])),
        )
        return lines.inked(spans, click=f"clicked({ending})")

    def on_mouse_move(self, event: events.MouseMove) -> None:
        action = self.action_at(event.get_content_offset(self))
        if action.startswith("clicked(") and event.y < self.size.height - 1:
            self.highlight(int(action[len("clicked(") : -1]), scroll=False)


def _warning(choice: Choice) -> str:
    return TONES[Tone.BAD] if choice.tone is Tone.BAD else ""


def _item(choice: Choice, digit: str) -> Item:
    if isinstance(choice, ScreenChoice):  # Its label says enough, and the hint says the rest.
        return Item(choice.label, mark=digit, tail=choice.key)
    refusal = choice.refusal
    label = f"{choice.actor}: {choice.label}" if choice.actor else choice.label
    return Item(
        f"{label}…" if choice.ask else label,
        str(refusal or choice.preview),
        digit,
        unavailable=bool(refusal),
        brief=(refusal.brief or refusal.cause) if refusal else choice.brief,
        detail_ink=QUIET if choice.tone is Tone.PLAIN else TONES[choice.tone],
    )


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
