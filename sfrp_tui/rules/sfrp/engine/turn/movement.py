"""Moving by choice: melee, changing panel and chasing."""

from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import listed
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Spent
from sfrp_tui.rules.sfrp.engine.fighter import terrain
from sfrp_tui.rules.sfrp.engine.fighter.actions import Purpose, spend
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import (
    barred,
    conditions_on,
    feels_panel,
    flies,
    would_feel,
)
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Quality, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers.charges import require_released
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.fighter import Fighter, Ground
from sfrp_tui.rules.sfrp.model.state import State

_CHANGE_PANEL = 2


def move_cost(state: State, fighter: Fighter, usual: int, onto: str = "") -> int:
    """The Actions for a move, with what the panels add. `onto` is the new panel, if any."""
    here, felt = book.PANELS[fighter.panel], feels_panel(state, fighter)
    felt_ahead = onto and would_feel(state, fighter, onto)
    toll = max(here.toll if felt else 0, book.PANELS[onto].toll if felt_ahead else 0)
    return max(usual + toll, here.least_to_leave if onto and felt else 0)


def leave_by_laying(play: Play, use: Use, panel: str) -> None:
    """To lay another panel under oneself is to leave the old one, at no less than its price."""
    fighter = play[use.user]
    here = book.PANELS[fighter.panel]
    if here.least_to_leave and panel != here.name and feels_panel(play.state, fighter):
        use.least_cost = here.least_to_leave
        use.note(events.LeftPanel(here.name, here.least_to_leave))


def require_free(play: Play, fighter: Fighter, onto: str = "") -> None:
    """Refuse a move that a status or the ground ahead rules out."""
    if weight := barred(play.state, fighter, Bar.MOVING):
        play.refuse(f"{weight} stops {fighter.name} from moving.", brief=weight)
    _require_footing(play, fighter, onto)


def _require_footing(play: Play, fighter: Fighter, onto: str) -> None:
    state, sheet = play.state, play.sheet(fighter.id)
    if onto and book.PANELS[onto].empty and not flies(state, fighter):
        need = "is grounded" if sheet.air_shoes else "has no Air Shoes"
        play.refuse(
            f"There is nothing to stand on in {onto}, and {fighter.name} {need}.", brief=need
        )
    floating = onto and not book.PANELS[onto].empty and (sheet.air_shoes or sheet.float_shoes)
    if floating and (lift := barred(state, fighter, Bar.LANDING)):
        play.refuse(
            f"{lift} keeps {fighter.name} in the air, so only Holes can be used.", brief=lift
        )


def _pay(play: Play, who: int, kind: events.MoveKind, target: str = "", panel: str = "") -> None:
    """Spend the Actions for a move, and tell it."""
    onto, usual = "" if panel == play[who].panel else panel, _CHANGE_PANEL if kind == "move" else 1
    require_free(play, play[who], onto)
    require_released(play, who, moving=True)
    cost = spend(play, who, move_cost(play.state, play[who], usual, onto), Purpose.MOVE)
    play.mark(who, marks.MOVED)
    play.tell(events.Moved(who, kind, cost, target, panel))
    for condition in conditions_on(play.state, play[who]):
        condition.on_moved(play, who)


def has_reach(state: State, fighter: Fighter) -> bool:
    attacks = state.sheet(fighter).arsenal.values()
    usable = (attack for attack in attacks if not attack.card or attack.name in fighter.hand)
    reach = any(Quality.CROSSES_PANELS in profile_of(attack.effects) for attack in usable)
    return reach or state.is_guest(fighter)


def engage(play: Play, who: int, target: int) -> None:
    fighter, other = play[who], play[target]
    if target == who or not other.standing:
        raise Impossible(
            f"{fighter.name} cannot enter melee with {other.name}.", brief="out of reach"
        )
    if target in fighter.melee:
        raise Impossible(
            f"{fighter.name} is already in melee with {other.name}.", brief="in melee already"
        )
    if other.panel != fighter.panel and not has_reach(play.state, fighter):
        way = "Chase" if target in fighter.may_chase else f"Move to {other.panel} first"
        play.refuse(
            f"Melee needs a shared panel type, and {other.name} is on {other.panel}.",
            f"{way}.",
            brief=f"{other.name} is on {other.panel}",
        )
    _pay(play, who, "engage", other.name)
    terrain.join_melee(play, who, target)


def disengage(play: Play, who: int) -> None:
    fighter = play[who]
    if not fighter.melee:
        raise Impossible(f"{fighter.name} is not in melee.", brief="not in melee")
    _pay(play, who, "disengage")
    terrain.leave_melee(play, who, fighter.melee)


def move(play: Play, who: int, panel: str) -> None:
    fighter, places = play[who], terrain.places(play.state)
    if panel == fighter.panel:
        raise Impossible(f"{fighter.name} is already on {panel}.", brief="there already")
    if panel in terrain.swallowed(play.state):
        play.refuse(f"Holes have replaced every {panel} panel for now.", brief="replaced by Holes")
    elif panel not in places:
        solid = (name for name in places if not book.PANELS[name].empty)
        play.refuse(
            f"There is no {panel} here. This area has {listed(solid)}.", brief="not in this area"
        )
    if fighter.free_move:
        _require_footing(play, fighter, panel)
        play.update(who, free_move=False)
        play.tell(events.Moved(who, "move", Spent(0), panel=panel))
    else:
        _pay(play, who, "move", panel=panel)
    terrain.walk(play, who, places.get(panel, Ground(panel, beneath=panel)))


def chase(play: Play, who: int, target: int) -> None:
    fighter, other = play[who], play[target]
    if target == who or not other.standing:
        raise Impossible(f"{fighter.name} cannot chase {other.name}.", brief="out of reach")
    if target not in fighter.may_chase:
        play.refuse(
            f"{other.name} has not just left melee with {fighter.name} by changing panel, "
            "so there is nothing to chase.",
            brief="nothing to chase",
        )
    _pay(play, who, "chase", other.name, other.panel)
    close_in(play, who, target)


def close_in(play: Play, who: int, target: int) -> None:
    """Come onto the target's panel and into melee with them."""
    if play[who].panel != play[target].panel:
        terrain.walk(play, who, play[target].ground)
    terrain.join_melee(play, who, target)
    play.update(who, may_chase=tuple(each for each in play[who].may_chase if each != target))
