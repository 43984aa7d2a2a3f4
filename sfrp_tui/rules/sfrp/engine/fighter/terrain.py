"""Where fighters stand: changing panel, laying and reverting panels, and melee."""

from attrs import evolve

from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Cause, Reason
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import feels_panel, flies, statuses_on
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.fighter import Fighter, Ground, Shove
from sfrp_tui.rules.sfrp.model.setup import NULL_PANEL
from sfrp_tui.rules.sfrp.model.state import Stage, State, Vacant


def the_void() -> str:
    """The panel type where there is nothing to stand on."""
    return next(name for name, panel in book.PANELS.items() if panel.empty)


def swallowed(state: State) -> set[str]:
    """The panel types that Holes have taken the place of."""
    return {v.ground.beneath for v in state.vacant if book.PANELS[v.ground.panel].empty} - {
        NULL_PANEL
    }


def places(state: State) -> dict[str, Ground]:
    """The ground that a fighter would find on each panel type that is there."""
    laid = [v.ground for v in state.vacant] + [f.ground for f in state.fighters if f.standing]
    found = {name: Ground(name, beneath=name) for name in state.setup.panels}
    for ground in laid:
        found.setdefault(ground.panel, ground)
    found.setdefault(the_void(), Ground(the_void()))
    return {name: ground for name, ground in found.items() if name not in swallowed(state)}


def strength(state: State, fighter: Fighter) -> int:
    """How many times over a panel's numbers count. Those who can float are spared a doubling."""
    sheet = state.sheet(fighter)
    if sheet.air_shoes or sheet.float_shoes:
        return 1
    return max((status.panel_strength for status in statuses_on(state, fighter)), default=1)


def describe(ground: Ground) -> str:
    """As a Summary lists it and `reported` reads it back."""
    return ground.panel + (f", {counted(ground.turns, 'turn')}" if ground.turns else "")


def set_ground(play: Play, who: int, ground: Ground) -> None:
    """Put new ground under a fighter. It first recurs at their next Upkeep."""
    before = play[who].panel
    play.update(who, ground=evolve(ground, new=True))
    if ground.panel != before:
        play.mark(who, marks.PANEL_CHANGED)
        play.update(who, beside=())
        for other in play.state.fighters:
            if who in other.beside:
                play.update(other.id, beside=tuple(each for each in other.beside if each != who))
    if feels_panel(play.state, play[who]):
        book.PANELS[ground.panel].on_arrive(play, who)


def walk(play: Play, who: int, ground: Ground) -> None:
    """Move a fighter to other ground, leaving their own behind."""
    fighter = play[who]
    left, collapses = fighter.ground, feels_panel(play.state, fighter)
    stays = (
        v for v in play.state.vacant if v.ground != ground or book.PANELS[v.ground.panel].empty
    )
    play.change(vacant=tuple(stays))
    set_ground(play, who, evolve(ground, shaken=0))
    part_from_others(play, who)
    if collapses and book.PANELS[left.panel].collapses:
        open_holes(play, who, left.panel)
    elif left.turns and left.panel != NULL_PANEL and left.panel not in places(play.state):
        play.change(vacant=(*play.state.vacant, Vacant(left, who)))


def lay(play: Play, who: int, panel: str, creator: int, *, parting: bool = True) -> None:
    """Turn the panel under a fighter into an artificial one."""
    old, entry = play[who].ground, book.PANELS[panel]
    if entry.empty:
        open_holes(play, who, old.panel)
        if not flies(play.state, play[who]):
            return
    beneath = old.beneath if old.turns or entry.empty else old.panel
    if panel == NULL_PANEL == beneath:
        ground = Ground()
    else:
        ground = Ground(panel, entry.turns, creator=creator, beneath=beneath)
    play.tell(events.PanelLaid(who, ground))
    set_ground(play, who, ground)
    if parting:
        part_from_others(play, who)


def open_holes(play: Play, keeper: int, panel: str) -> None:
    """Holes take the place of a panel type, and whoever is on it must find another."""
    void = book.PANELS[the_void()]
    if panel in (NULL_PANEL, void.name):
        play.emit(events.HolesOpened("", 0))
        return
    holes = Vacant(Ground(void.name, void.turns, beneath=panel, new=True), keeper)
    kept = (v for v in play.state.vacant if panel not in (v.ground.panel, v.ground.beneath))
    play.change(vacant=(*kept, holes))
    play.emit(events.HolesOpened(panel, void.turns))
    for fighter in play.state.fighters:
        if fighter.standing and fighter.panel == panel:
            displace(play, fighter.id)


def displace(play: Play, who: int) -> None:
    """Set a fighter down on Null, and let them pick another panel for nothing."""
    set_ground(play, who, Ground())
    play.update(who, free_move=True)
    play.tell(events.Displaced(who))


def bring_down(play: Play, who: int) -> None:
    """Someone on Holes is grounded. In their Response, they fall once the volley is answered."""
    fighter = play[who]
    if not (play.state.stage is Stage.RESPONSE and play.state.is_posting(fighter)):
        fall(play, who)
    elif book.PANELS[fighter.panel].empty:
        queue_shove(play, who, Shove("fall", who), fighter.panel)


def queue_shove(play: Play, who: int, shove: Shove, source: str = "") -> None:
    play.update(who, shoves=(*play[who].shoves, shove))
    play.tell(events.ShoveQueued(who, shove, source))


def fall(play: Play, who: int) -> None:
    """Set down anyone who is on Holes and can no longer stay there."""
    if book.PANELS[play[who].panel].empty and not flies(play.state, play[who]):
        displace(play, who)
        part_from_others(play, who)


def revert(play: Play, who: int, cause: Cause) -> None:
    old = play[who].ground
    if old.turns:
        beneath = NULL_PANEL if old.beneath in swallowed(play.state) else old.beneath
        ground = Ground(beneath, beneath=beneath)
    else:
        ground = Ground(NULL_PANEL, book.PANELS[old.panel].turns, beneath=old.panel)
    play.tell(events.PanelReverted(who, old.panel, ground, cause))
    set_ground(play, who, ground)


def tick(play: Play, who: int) -> None:
    ground = play[who].ground
    if ground.turns == 1 and not ground.new:
        revert(play, who, Reason.EXPIRED)
    elif ground.turns and not ground.new:
        play.update(who, ground=_older(ground))
    if play.state.vacant:
        # A fallen keeper has no more turns, so their panels count down on the next poster's.
        keepers = {f.id for f in play.state.fighters if f.standing} - {who}
        older = (
            v if v.keeper in keepers else Vacant(_older(v.ground), who) for v in play.state.vacant
        )
        play.change(vacant=tuple(v for v in older if v.ground.turns > 0))


def _older(ground: Ground) -> Ground:
    return evolve(ground, turns=ground.turns - 1, age=ground.age + 1)


def land_shoves(play: Play, who: int) -> None:
    shoves, struck = play[who].shoves, play[who].panel
    if not shoves:
        return
    play.update(who, shoves=())
    for shove in shoves:
        if shove.kind in ("push", "pull"):
            _blow(play, who, shove)
        elif shove.kind == "fall":
            fall(play, who)
        elif shove.kind != "revert":
            _force_panel(play, who, shove)
        elif play[who].panel == struck:
            revert(play, who, Reason.STRUCK_BY_WEAKNESS)


def _force_panel(play: Play, who: int, shove: Shove) -> None:
    ground = play[who].ground
    if shove.by != ground.creator and ground.shaken + 1 < book.PANELS[ground.panel].toughness:
        play.update(who, ground=evolve(ground, shaken=ground.shaken + 1))
        play.tell(events.PanelHeld(who, ground.panel, shove.panel))
    else:
        lay(play, who, shove.panel, shove.by, parting=shove.kind == "lay")


def _blow(play: Play, who: int, shove: Shove) -> None:
    fighter, by = play[who], play[shove.by]
    if shove.panel and shove.panel != fighter.panel:
        ground, here = places(play.state).get(shove.panel), book.PANELS[fighter.panel]
        held = here.least_to_leave and feels_panel(play.state, fighter)
        if (
            held
            or not ground
            or (book.PANELS[shove.panel].empty and not flies(play.state, fighter))
        ):
            play.tell(events.Blown(who, fighter.panel, shove.panel, carried=False))
            return
        play.tell(events.Blown(who, fighter.panel, shove.panel))
        walk(play, who, by.ground if by.panel == shove.panel else ground)
    elif shove.kind == "push":
        leave_melee(play, who, fighter.melee)
        play.tell(events.PushedOut(who))
    if shove.melee and by.standing:
        join_melee(play, who, by.id)
        play.tell(events.PulledIn(who, by.name))


def join_melee(play: Play, who: int, target: int) -> None:
    """Enter melee with the target, and so with everyone already in melee with them."""
    others = {target, *play[target].melee} - {who}
    play.update(who, melee=tuple(sorted({*play[who].melee, *others})))
    for other in others:
        play.update(other, melee=tuple(sorted({*play[other].melee, who})))


def leave_melee(play: Play, who: int, others: tuple[int, ...]) -> None:
    play.update(who, melee=tuple(each for each in play[who].melee if each not in others))
    for other in others:
        play.update(other, melee=tuple(each for each in play[other].melee if each != who))


def part_from_others(play: Play, who: int) -> None:
    """A change of panel ends melee with those left behind, and lets the foes among them chase."""
    fighter = play[who]
    behind: list[Fighter] = [
        play[each] for each in fighter.melee if play[each].panel != fighter.panel
    ]
    if not behind:
        return
    leave_melee(play, who, tuple(other.id for other in behind))
    chasers = [other for other in behind if other.side != fighter.side]
    for other in chasers:
        play.update(other.id, may_chase=tuple(sorted({*other.may_chase, who})))
    if chasers:
        play.tell(events.MeleeEnded(who, tuple(other.name for other in chasers)))
