"""What the battle screen adds to the rules' own choices, in the menu and in the palette."""

from functools import partial
from typing import TYPE_CHECKING

from attrs import evolve

from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.choices import Menu
from sfrp_tui.ui.battle.actions import PASTE, is_finished
from sfrp_tui.ui.battle.copying import Clipping
from sfrp_tui.ui.battle.menu import Doing
from sfrp_tui.ui.systems import tools_for
from sfrp_tui.ui.widgets.actions import Offer

if TYPE_CHECKING:
    from sfrp_tui.ui.battle.screen import BattleScreen

_WHAT_TO_DO = Row("", "Copy the Summary, then paste it under your story.", Tone.QUIET)


def top_menu(screen: "BattleScreen", menu: Menu) -> Menu:
    if screen.clipping:
        return _beside_summary(screen, screen.clipping, menu)
    if screen.battle.system.expects_paste(screen.battle.state):
        paste = Doing("Paste their post", preview=PASTE.help, action=PASTE.name, key=PASTE.key)
        return evolve(menu, choices=(paste, *menu.choices))
    return menu


def _beside_summary(screen: "BattleScreen", clipping: Clipping, menu: Menu) -> Menu:
    """Copying comes first, and its settings last."""
    over = screen.battle.standing.over
    further = [
        action
        for action in screen.available()
        if action.when is is_finished or (over and action.name in ("log", "home"))
    ]
    choices = (
        clipping.copy_choice(),
        *menu.choices,
        *clipping.style_choices(),
        *(Doing(a.label, preview=a.help, action=a.name, key=a.key) for a in further),
    )
    title = menu.title if over else "Ready to post"
    return evolve(menu, title=title, choices=choices, notes=(*menu.notes, _WHAT_TO_DO))


def from_menu(screen: "BattleScreen", menu: Menu) -> list[Offer]:
    return [
        Offer(
            choice.label,
            f"✗ {choice.refusal}" if choice.refusal else choice.preview,
            partial(screen.chooser.choose, choice),
        )
        for choice in menu.choices
        if not isinstance(choice, Doing)
    ]


def extras(screen: "BattleScreen") -> list[Offer]:
    """The overrides, and the rule system's own screens."""
    system, state = screen.battle.system, screen.battle.state
    return [
        *from_menu(screen, Menu("", tuple(system.extras(state)))),
        *tools_for(system.name).in_battle(screen.tracker, screen.session, screen.submit),
    ]


def offer_rewards(screen: "BattleScreen") -> None:
    tools_for(screen.battle.system.name).offer_rewards(screen.tracker, screen.session)
