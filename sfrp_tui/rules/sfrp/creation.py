"""Starting a battle: from a plan to its setup, and from the setup to its first state."""

import re
from collections import Counter
from collections.abc import Iterable

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import find, new_name
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.files.plan import Option, Plan
from sfrp_tui.core.text import fold, shortened
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn import stages
from sfrp_tui.rules.sfrp.model.house import RULES, House, with_rule
from sfrp_tui.rules.sfrp.model.setup import NULL_PANEL, Member, Setup
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.rules.sfrp.model.state import HORDE, HORDE_NAME, Stage, State
from sfrp_tui.rules.sfrp.model.virus import Bestiary

OPTIONS = (
    Option(
        "panels",
        "Natural panels",
        "The area's natural panels. Null is always one.",
        "list",
        tuple(book.PANELS),
        metavar="PANEL,...",
    ),
    Option(
        "start",
        "Starting panel",
        "The panel that a fighter starts on. Otherwise Null.",
        "each",
        tuple(book.PANELS),
        metavar="NAME=PANEL",
    ),
    Option(
        "viruses",
        "Virus file",
        "The file that lists the virus species.",
        "file",
        kinds=("horde",),
        metavar="FILE",
    ),
    Option(
        "seed",
        "Seed",
        "The seed for waves that the tracker rolls.",
        "seed",
        kinds=("horde",),
        metavar="N",
    ),
)


def natural_panels(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((NULL_PANEL, *names)))


def checked_members(kind: str, members: tuple[Member, ...]) -> tuple[Member, ...]:
    names = Counter(fold(member.sheet.name) for member in members)
    if len(members) > limits.FIGHTERS:
        raise Impossible(f"A battle holds at most {limits.FIGHTERS} fighters.")
    for member in members:
        name = member.sheet.name
        if names[fold(name)] > 1 or (kind == "horde" and fold(name) == fold(HORDE_NAME)):
            raise Unreadable(f"The name {name} is taken.", "Give each fighter a name of their own.")
        if member.guest and kind == "horde":
            raise Unreadable(
                "A virus thread takes no guests, since the viruses must know what they hit."
            )
    return members


def create(plan: Plan) -> Setup:
    horde = plan.kind == "horde"
    typed = (name for each in plan.options.get("panels", ()) for name in each.split(","))
    panels = natural_panels(book.read_panel(name) for name in typed if name.strip())
    starts = _starts(plan, panels)
    members = tuple(
        Member(
            each.sheet if isinstance(each.sheet, Sheet) else Sheet(new_name(each.name, "guest")),
            0 if horde else each.side,
            mine=each.mine and each.sheet is not None,
            guest=each.sheet is None,
            start=starts.get(each.name, NULL_PANEL),
        )
        for each in plan.entrants
    )
    _require_a_fight(members, horde)
    bestiary = plan.files.get("viruses")
    return Setup(
        "horde" if horde else "duel",
        checked_members(plan.kind, members),
        panels,
        _house(plan),
        species=bestiary.species if isinstance(bestiary, Bestiary) else (),
        seed=_seed(plan),
    )


def _house(plan: Plan) -> House:
    house, kinds = House(), {rule.key: rule.kinds for rule in RULES}
    for typed, text in plan.rules.items():
        house, key = with_rule(house, typed, text)
        if kinds[key] and plan.kind not in kinds[key]:
            raise Unreadable(
                f"The house rule {key} does nothing in a {plan.kind}.", "Leave it out."
            )
    return house


def _seed(plan: Plan) -> int:
    typed, *others = dict.fromkeys(each.strip() for each in plan.options.get("seed") or ("0",))
    if others:
        raise Unreadable("A battle has one seed, and more were given.", "Keep one.")
    if not re.fullmatch(r"\d{1,12}", typed):
        raise Unreadable(
            f'The seed is a whole number of up to 12 digits, not "{shortened(typed)}".'
        )
    return int(typed)


def _starts(plan: Plan, panels: tuple[str, ...]) -> dict[str, str]:
    starts: dict[str, str] = {}
    entrants = {each.name: each for each in plan.entrants}
    for pair in plan.options.get("start", ()):
        name, equals, typed = pair.rpartition("=")
        if not equals:
            raise Unreadable(
                f'"{shortened(pair)}" does not say who starts where.', "Write NAME=PANEL."
            )
        entrant, panel = find(name.strip(), entrants, "fighter"), book.read_panel(typed)
        if book.PANELS[panel].empty:
            if isinstance(entrant.sheet, Sheet) and not entrant.sheet.air_shoes:
                raise Unreadable(f"{entrant.name} needs Air Shoes to start on {panel}.")
        elif panel not in panels:
            raise Unreadable(
                f"This area has no {panel} for {entrant.name} to start on.", "Add it to the panels."
            )
        if (first := starts.setdefault(entrant.name, panel)) != panel:
            raise Unreadable(
                f"{entrant.name} cannot start on both {first} and {panel}.", "Keep one."
            )
    return starts


def _require_a_fight(members: tuple[Member, ...], horde: bool) -> None:
    if all(member.guest for member in members):
        raise Unreadable("A battle needs at least one fighter with a sheet.")
    if not horde and len({member.side for member in members}) < 2:
        raise Unreadable("A duel needs an opponent.", "Add another sheet, or a guest.")


def first_state(setup: Setup) -> State:
    roster = tuple(stages.enlist(who, member) for who, member in enumerate(setup.members))
    return State(setup, roster, HORDE, Stage.BETWEEN_WAVES)


def open_battle(play: Play) -> None:
    for fighter in play.state.fighters:
        if fighter.hp_known:  # An ability may raise the maximum.
            play.update(fighter.id, hp=stats.max_hp(play.state, fighter))
    if play.state.setup.kind == "duel":
        stages.open_post(play, 0)
