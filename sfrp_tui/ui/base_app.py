"""What any screen may ask of the app: questions, toasts, the clipboard and the settings."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, TypeVar

from attrs import evolve
from textual.app import App
from textual.screen import Screen

from sfrp_tui.core.errors import Problem
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import clean_lines
from sfrp_tui.storage import clipboard, settings
from sfrp_tui.ui.dialogs.confirm import Confirm, Notice
from sfrp_tui.ui.dialogs.picker import Item, Picker
from sfrp_tui.ui.widgets.themes import DAY, NIGHT

T = TypeVar("T")
Pick = tuple[Item, Callable[[], object]]  # A row of a list, and what picking it does.


@frozen
class Offer:
    """A row of the palette."""

    label: str
    help: str
    run: Callable[[], object]
    key: str = ""


class BaseApp(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self.animation_level = "none"
        self.register_theme(NIGHT)
        self.register_theme(DAY)
        # A change of theme parses every stylesheet again, so the usual one is no change.
        self.set_reactive(App.theme, NIGHT.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self.settings = settings.load()
        self.theme = (self.get_theme(self.settings.theme) or NIGHT).name

    def ask(self, dialog: Screen[T | None], then: Callable[[T], object]) -> None:
        """Show a dialog, and call `then` with its answer unless the player backs out."""

        def answered(answer: T | None) -> None:
            if answer is not None:
                then(answer)

        self.push_screen(dialog, answered)

    def tell(
        self, text: str, severity: Literal["information", "warning", "error"] = "information"
    ) -> None:
        """A toast that shows the text as it is."""
        self.notify(clean_lines(text), severity=severity, markup=False)

    def attempt(self, work: Callable[..., object], *arguments: object) -> None:
        """Do it, and if it cannot be done, say why."""
        try:
            work(*arguments)
        except Problem as problem:
            self.push_screen(Notice("That could not be done", str(problem)))

    def confirm(
        self,
        heading: str,
        text: str,
        answers: Mapping[str, Callable[[], object]],
        cancel: str = "Cancel",
        *,
        risky: bool = False,
    ) -> None:
        """A question whose every answer does something."""
        dialog = Confirm(heading, text, [*answers], cancel, risky=risky)
        self.ask(dialog, lambda index: [*answers.values()][index]())

    def pick_offer(self, title: str, offers: Sequence[Offer]) -> None:
        self.pick(title, [(Item(o.label, o.help, tail=o.key), o.run) for o in offers])

    def pick(self, title: str, picks: Sequence[Pick], index: int = 0) -> None:
        self.ask(Picker(title, [item for item, _ in picks], index), lambda at: picks[at][1]())

    def copy(self, text: str, name: str) -> str:
        """To the clipboard, and to a file of that name. Returns what to tell the player."""
        self.copy_to_clipboard(text)
        return clipboard.copy(text, name).message(asked_terminal=True)

    def remember(self, **changes: Any) -> None:
        self.settings = evolve(self.settings, **changes)
        settings.remember(**changes)

    def action_choose_theme(self) -> None:
        # The terminal's own sixteen colours have no tints to draw a highlight with.
        themes = {
            name: t for name, t in self.available_themes.items() if not t.ansi or name == self.theme
        }
        before = self.theme
        names = sorted(themes, key=lambda name: (name not in (NIGHT.name, DAY.name), name))
        items = [Item(name, tail="dark" if themes[name].dark else "light") for name in names]

        def preview(index: int) -> None:
            self.theme = names[index]

        def chosen(index: int | None) -> None:
            self.theme = before if index is None else names[index]
            self.remember(theme=self.theme)

        self.push_screen(Picker("Theme", items, names.index(before), preview), chosen)
