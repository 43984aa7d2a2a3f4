"""The list of what can be done now, with a digit for each choice."""

from collections.abc import Sequence

from attrs import frozen
from textual import events

from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.choices import Choice, Menu
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.lines import KEY, QUIET, TONES, Line, Span, line
from sfrp_tui.ui.widgets.listing import Item, Listing

_LEAST_CHOICES = 4  # Notes never push the list below this many rows.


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
        spans = (Span("0 ", KEY), Span(self.items[ending].label))
        return lines.inked(spans, click=f"clicked({ending})")

    def on_mouse_move(self, event: events.MouseMove) -> None:
        action = self.action_at(event.get_content_offset(self))
        if action.startswith("clicked(") and event.y < self.size.height - 1:
            self.highlight(int(action[len("clicked(") : -1]), scroll=False)


def _item(choice: Choice, digit: str) -> Item:
    if isinstance(choice, ScreenChoice):  # Its label says enough, and the hint says the rest.
        return Item(choice.label, mark=digit, tail=choice.key)
    refusal, named = choice.refusal, not choice.actor or choice.actor in choice.label
    label = choice.label if named else f"{choice.actor}: {choice.label}"
    return Item(
        f"{label}…" if choice.ask else label,
        str(refusal or choice.preview),
        digit,
        unavailable=bool(refusal),
        brief=(refusal.brief or refusal.cause) if refusal else choice.brief,
        detail_ink=QUIET if choice.tone is Tone.PLAIN else TONES[choice.tone],
    )
