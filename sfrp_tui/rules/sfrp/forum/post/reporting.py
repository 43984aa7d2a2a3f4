"""Bringing an opponent's pane into line with their post. Only what differs takes a step."""

from collections.abc import Mapping

from sfrp_tui.core.command.names import in_quotes, quoted
from sfrp_tui.core.text import fold
from sfrp_tui.core.view.board import Row
from sfrp_tui.rules.sfrp.commands.reported import describe_all, list_modifiers
from sfrp_tui.rules.sfrp.engine.fighter import stats, terrain
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import status_named
from sfrp_tui.rules.sfrp.engine.hooks.status import Dose
from sfrp_tui.rules.sfrp.engine.timers import augments
from sfrp_tui.rules.sfrp.forum.post.figures import Figures
from sfrp_tui.rules.sfrp.forum.post.parsed_post import Move
from sfrp_tui.rules.sfrp.forum.post.post_steps import PostSteps
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.present import standing

_SUPPLIES = {"defense": Stat.DEFENSE, "warps": Stat.WARPS, "undershirts": Stat.UNDERSHIRTS}
_UNCOUNTED = {"cooldown": 0, "charge": 1}  # How long a cooldown runs is not guessed.


def move(draft: PostSteps, told: Move) -> None:
    """What the poster's other steps have brought about here as well is not done twice."""
    done = terrain.swallowed(draft.state) if told.kind == "holes" else {draft.poster.panel, ""}
    if told.kind == "chased":
        for chaser in _fighters_in(draft, told.names):
            if draft.who not in chaser.may_chase:
                draft.report(f"chased by {quoted(chaser.name)}", told.clause)
    elif told.kind == "lays":
        draft.report(f"lays {told.panel} under {in_quotes(told.names)}", told.clause)
    elif told.kind == "panel":
        draft.report(f"panel {told.panel} {told.turns}", told.clause)
    elif told.panel not in done:
        draft.report(f"{told.kind} {told.panel}", told.clause)


def fill_in_sheet(draft: PostSteps, figures: Figures) -> None:
    """What a post tells of a guest's sheet comes first, since hits and moves depend on it."""
    sheet = draft.state.sheet(draft.poster)
    if not draft.state.is_guest(draft.poster):
        return
    unknown = Stat.DEFENSE not in draft.poster.base and not draft.parsed.tracked
    if unknown and "defense" in figures.counts:
        draft.report(f"defense {figures.counts['defense']}")
    if figures.shoes is not None and figures.shoes != standing.shoes(sheet):
        worn = [name.partition(" ")[0].lower() for name in figures.shoes] or ["none"]
        draft.report(f"shoes {'both' if worn[1:] else worn[0]}")
    if figures.custom_length not in (0, sheet.custom_length):
        draft.report(f"custom {figures.custom_length}")


def _fighters_in(draft: PostSteps, names: str) -> list[Fighter]:
    """Those in a list such as "Ash, Cora and Dov". In a plain duel it can only be the one."""
    others = [each for each in draft.state.fighters if each.id != draft.who and each.standing]
    if names and len(draft.state.fighters) == 2:
        return others
    left, found = f", {fold(names).replace(' and ', ', ')}, ", set()
    for each in sorted(others, key=lambda each: -len(each.name)):  # A name may hold another.
        if (item := f", {fold(each.name).replace(' and ', ', ')}, ") in left:
            left = left.replace(item, ", ", 1)
            found.add(each.id)
    return [each for each in others if each.id in found]


def report_figures(draft: PostSteps, figures: Figures) -> None:
    # The later of these are totals, which the earlier have a part in.
    for part in (_place, _statuses, _modifiers, _guards, _timers, _supplies):
        if draft.poster.standing:
            part(draft, figures)
    _health(draft, figures)
    if figures != Figures():
        totals = " | ".join(_in_words(draft, figures)) or "nothing is running"
        draft.found.append(Row(draft.poster.name, totals))


def _in_words(draft: PostSteps, figures: Figures) -> list[str]:
    state, poster = draft.state, draft.poster
    lists = {
        "Cooldowns": standing.cooldown_list(state, poster),
        "Charges": standing.charge_list(state, poster),
        "Statuses": standing.status_list(state, poster),
        "Defenses": standing.guard_list(poster),
    }
    return [
        *([f"HP {standing.health_figures(state, poster)}"] if poster.hp_known else []),
        *standing.supplies(state, poster),
        *([terrain.describe(poster.ground)] if figures.panel else []),
        *([] if figures.melee is None else [standing.melee(state, poster)]),
        *(f"{label}: {'; '.join(items)}" for label, items in lists.items() if items),
    ]


def _health(draft: PostSteps, figures: Figures) -> None:
    poster, hp = draft.poster, figures.counts.get("hp")
    if hp is None:
        return
    mine = stats.max_hp(draft.state, poster)
    most = figures.most_hp or max(hp, mine)
    if (poster.hp_known, poster.hp, mine) != (True, hp, most):
        draft.report(f"hp {hp}/{most}")


def _supplies(draft: PostSteps, figures: Figures) -> None:
    for name, stat in _SUPPLIES.items():
        theirs, poster = figures.counts.get(name), draft.poster
        # Even a Defense of 0 is news, since their damage can be checked from then on.
        news = stat is Stat.DEFENSE and draft.state.is_guest(poster) and stat not in poster.base
        if theirs is not None and (news or theirs != stats.left(draft.state, poster, stat)):
            draft.report(f"{name} {theirs}")


def _place(draft: PostSteps, figures: Figures) -> None:
    if figures.panel:
        (panel, turns), ground = figures.panel, draft.poster.ground
        if panel != ground.panel or turns not in (None, ground.turns):
            draft.report(f"panel {panel}" if turns is None else f"panel {panel} {turns}")
    if figures.melee is not None:
        near = _fighters_in(draft, figures.melee)
        if {each.id for each in near} != {*draft.poster.melee}:
            draft.report(f"melee {', '.join(quoted(each.name) for each in near) or 'none'}")


def _changes(mine: Mapping[str, object], theirs: Mapping[str, object], gone: object) -> list[str]:
    """Each name whose value differs, with the new value. A name keeps the spelling it has here."""
    spelt = {fold(name): name for name in mine}
    wanted = dict.fromkeys(mine, gone) | {spelt.get(fold(n), n): v for n, v in theirs.items()}
    return [f"{in_quotes(n)} {value}" for n, value in wanted.items() if mine.get(n, gone) != value]


def _statuses(draft: PostSteps, figures: Figures) -> None:
    if figures.statuses is None:
        return
    own = draft.poster.statuses
    mine = {
        name: describe_all(status_named(draft.state, name), [s for s in own if s.name == name])
        for name in dict.fromkeys(status.name for status in own)
    }
    theirs = {name: "; ".join(texts) for name, texts in figures.statuses.items()}
    for name in (name for name, counts in theirs.items() if not counts):
        status = status_named(draft.state, name)
        theirs[name] = mine.get(name) or status.describe(status.affliction(draft.state, Dose()))
    for change in _changes(mine, mine | theirs if "status" in figures.partial else theirs, "none"):
        draft.report(f"status {change}")


def _modifiers(draft: PostSteps, figures: Figures) -> None:
    mine = [(each.source, augments.describe(each)) for each in draft.poster.augments]
    if figures.modifiers not in (None, mine):
        draft.report(f"modifiers {list_modifiers(figures.modifiers or ())}")


def _guards(draft: PostSteps, figures: Figures) -> None:
    if figures.guards is None:
        return
    mine = {guard.name: (str(guard.kind), guard.hp) for guard in draft.poster.guards}
    gone = {name: (kind, 0) for name, (kind, _) in mine.items()}
    for name, (kind, hp) in (gone | figures.guards).items():
        if mine.get(name) != (kind, hp):
            draft.report(f"guard {kind} {in_quotes(name)} {hp}")


def _timers(draft: PostSteps, figures: Figures) -> None:
    """One that is named with no count keeps the count that it has here."""
    poster = draft.poster
    running = {
        "cooldown": {name: each.turns for name, each in poster.cooldowns.items()},
        "charge": {name: each.count for name, each in poster.charges.items()},
    }
    for what, said in figures.timers.items():
        mine = running[what]
        folded = {fold(name): count for name, count in mine.items()}
        theirs = {
            name: folded.get(fold(name), _UNCOUNTED[what]) if count is None else count
            for name, count in said.items()
        }
        if not draft.state.is_guest(poster):
            theirs.pop("a card", None)  # A sheet has no attack to put that charge on.
        for change in _changes(mine, mine | theirs if what in figures.partial else theirs, 0):
            draft.report(f"{what} {change}")
