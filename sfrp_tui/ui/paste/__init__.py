"""Pasting an opponent's post: what was found in it, and taking that in."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sfrp_tui.ui.battle.screen import BattleScreen


def open_paste(screen: "BattleScreen", text: str = "") -> None:
    """Show what the text holds, or with no text, a box to paste one into."""
    from sfrp_tui.ui.paste.dialog import Accepted, PasteDialog

    shown_for = screen.battle

    def accepted(answer: Accepted) -> None:
        if screen.battle is shown_for:
            screen.apply(answer.result, "Paste the post", lambda: open_paste(screen, answer.text))
        else:  # Keys typed ahead of the dialog have moved the battle on.
            open_paste(screen, answer.text)

    screen.tracker.ask(PasteDialog(shown_for, text), accepted)
