"""Showing text exactly as it will be pasted, and copying it part by part."""

import re
from collections.abc import Sequence
from functools import cached_property

from sfrp_tui.core.text import counted
from sfrp_tui.core.view.report import Report
from sfrp_tui.export import FORMATS, WRAPPERS, Style, render
from sfrp_tui.ui.screens import Action, ActionScreen
from sfrp_tui.ui.widgets.lines import BOLD, QUIET, Line, Span, line, wrapped
from sfrp_tui.ui.widgets.menu import ScreenChoice

_FORMAT_NAMES = {"bbcode": "BBCode", "markdown": "Markdown", "plain": "plain text"}
_HEADING = re.compile(r"(\[b]|\*\*)(.+?)(\[/b]|\*\*)(.*)")


class Clipping:
    """Some reports in one style. Markdown may come in several parts."""

    def __init__(self, what: str, name: str, reports: Sequence[Report], style: Style) -> None:
        self.what, self.name, self.reports, self.style = what, name, reports, style
        self.part = 0
        self._rows: dict[tuple[int, int], list[Line]] = {}

    @cached_property
    def parts(self) -> list[str]:
        return render(self.reports, self.style)

    @property
    def place(self) -> str:
        return f"part {self.part + 1} of {len(self.parts)}" if self.parts[1:] else ""

    @property
    def title(self) -> str:
        return " · ".join(filter(None, (self.what, _FORMAT_NAMES[self.style.format], self.place)))

    def lines(self, width: int) -> list[Line]:
        if (key := (self.part, width)) not in self._rows:
            texts = self.parts[self.part].splitlines()
            self._rows[key] = [row for text in texts for row in wrapped(_marked(text), width, 2)]
        return self._rows[key]

    def copy_choice(self) -> ScreenChoice:
        size = counted(len(self.parts[self.part]), "character")
        words = f"To the clipboard and a file, ready to paste ({size})."
        return ScreenChoice(f"Copy {self.place or 'this text'}", preview=words, action="copy")

    def style_choices(self) -> list[ScreenChoice]:
        style = self.style
        values = {
            "format": _FORMAT_NAMES[style.format],
            "wrapper": style.wrapper,
            "compact": "on" if style.compact else "off",
            "next_part": self.place,
        }
        return [
            ScreenChoice(
                f"{action.label}: {value}", preview=action.help, action=action.name, key=action.key
            )
            for action in COPYING
            if (value := values.get(action.name))
        ]


def _marked(text: str) -> Line:
    """The very same characters, with a heading easy to pick out."""
    found = _HEADING.match(text)
    return tuple(map(Span, found.groups(), (QUIET, BOLD, QUIET, ""))) if found else line(text)


def _split(screen: "CopyingScreen") -> bool:
    return bool(screen.clipping and screen.clipping.place)


COPYING = (
    Action(
        "copy",
        "Copy",
        "To the clipboard and a file.",
        "ctrl+c",
        "Copy",
        spare=True,
        when="clipping",
    ),
    Action(
        "format", "Format", "BBCode (forums), Markdown (Discord) or plain.", "f6", when="clipping"
    ),
    Action(
        "wrapper", "Wrapper", "Put it in a quote or a spoiler, or neither.", "f7", when="clipping"
    ),
    Action("compact", "Compact", "One line for each section.", "f8", when="clipping"),
    Action("next_part", "Show", "Go to the next part of a long Markdown text.", "f9", when=_split),
)


class CopyingScreen(ActionScreen):
    """A screen that lists COPYING among its actions."""

    clipping: Clipping | None = None

    def clip(self, what: str, name: str, reports: Sequence[Report]) -> None:
        chosen = self.tracker.settings
        style = Style(chosen.format, chosen.wrapper, chosen.compact)
        self.clipping = Clipping(what, name, reports, style)

    def show_clipping(self) -> None:
        """Draw the clipping and its choices again, keeping the highlight."""
        raise NotImplementedError

    def copied(self, message: str, *, last: bool) -> None:
        raise NotImplementedError

    def action_copy(self) -> None:
        if not (clipping := self.clipping):
            return
        text, place = clipping.parts[clipping.part], clipping.place
        done = self.tracker.copy(text, f"{clipping.name} {place}")
        last = clipping.part == len(clipping.parts) - 1
        if not last:
            self.action_next_part()
        lead = f"{place.capitalize()}: " if place else ""
        self.copied(
            lead + done + ("" if last else "\nPaste it, then copy the next part."), last=last
        )

    def action_next_part(self) -> None:
        if self.clipping:
            self.clipping.part = (self.clipping.part + 1) % len(self.clipping.parts)
            self.show_clipping()

    def action_format(self) -> None:
        self._restyle(format=_after(FORMATS, self.tracker.settings.format))

    def action_wrapper(self) -> None:
        self._restyle(wrapper=_after(WRAPPERS, self.tracker.settings.wrapper))

    def action_compact(self) -> None:
        self._restyle(compact=not self.tracker.settings.compact)

    def _restyle(self, **changes: object) -> None:
        self.tracker.remember(**changes)
        self.restyle()

    def restyle(self) -> None:
        """Take up the remembered style, which another screen may have changed."""
        if old := self.clipping:
            self.clip(old.what, old.name, old.reports)
            if self.clipping and self.clipping.style == old.style:
                self.clipping = old
            else:
                self.show_clipping()


def _after(options: Sequence[str], current: str) -> str:
    return dict(zip(options, (*options[1:], options[0]), strict=True)).get(current, options[0])
