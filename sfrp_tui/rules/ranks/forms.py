"""The forms that let a player who never types make any move."""

from collections.abc import Mapping

from sfrp_tui.core.view.choices import Choice, Field, Form
from sfrp_tui.rules.ranks.details import NOTHING, spelled
from sfrp_tui.rules.ranks.drain import FREE_FORM_DRAIN
from sfrp_tui.rules.ranks.sheet import SPEED, Hold, Range, Tactic, Technique
from sfrp_tui.rules.ranks.state import Passive, State
from sfrp_tui.rules.ranks.values import alterable

FREE_COST = f"{FREE_FORM_DRAIN}+ STA"
_USUAL, _NO, _YES = "as it needs", "no", "yes"
_EVERY_ENEMY = "every enemy"
_MAGNITUDE = "Every 4 points make a rank."


def _pick(key: str, label: str, options: tuple[str, ...], help_text: str = "") -> Field:
    return Field(key, label, options[0], options, fixed=True, help=help_text)


def _switch(key: str, label: str) -> Field:
    return _pick(key, label, (_NO, _YES))


def _paying(state: State) -> Field:
    options = (_USUAL, *state.sheet(state.active).deck, NOTHING)
    return _pick("paying", "Cards spent", options, "The wrong type makes the move fail.")


def _others(state: State, *, enemies: bool) -> tuple[str, ...]:
    me = state.active
    living = (each.id for each in state.fighters if each.id != me and not each.out)
    return tuple(
        state.name(who) for who in living if (state.side(who) != state.side(me)) == enemies
    )


def _gap(state: State) -> int:
    """The metres to the enemy whom a form names first."""
    first = _others(state, enemies=True)[0]
    who = next(seat.id for seat in state.setup.seats if seat.name == first)
    return state.fighters[state.active].distances[who]


def _target(state: State, *, friendly: bool, area: bool) -> Field:
    friends = (state.name(state.active), *_others(state, enemies=False))
    enemies = _others(state, enemies=True)
    enemies += (_EVERY_ENEMY,) * (area and len(enemies) > 1 and _EVERY_ENEMY not in enemies)
    return _pick("at", "At", friends + enemies if friendly else enemies + friends)


_SPAWN = Field("from", "Spawns at", options=("3", "under"), help="Metres from the target.")


def _form(state: State, prompt: str, opening: str, *fields: Field | None) -> Form:
    """Each field's key is the keyword of its clause, and one left alone adds nothing."""
    return Form(
        prompt,
        tuple(field for field in fields if field),
        lambda got: " ".join(filter(None, (opening, *_clauses(state, got)))),
    )


def _clauses(state: State, got: Mapping[str, str]) -> list[str]:
    bare = [got[key].strip() for key in ("magnitude", "range") if key in got]
    names = {seat.name for seat in state.setup.seats}
    clauses = []
    for key, text in ((key, text.strip()) for key, text in got.items()):
        if key in ("solid", "maintained", "failed"):
            clauses += [key] * (text == _YES)
        elif key == "at" and text == _EVERY_ENEMY and text not in names:
            clauses.append(f"at {spelled(_others(state, enemies=True))}")
        elif key == "paying" and text in (_USUAL, NOTHING):
            clauses += [f"paying {NOTHING}"] * (text == NOTHING)
        elif key in ("at", "called", "paying") and text:
            clauses.append(f"{key} {spelled([text])}")
        elif key in ("rank", "as", "of", "from", "size") and text:
            clauses.append(f"{key} {text}")
    return bare + clauses


def free_form(state: State, tactic: Tactic) -> Choice:
    attack, sheet = tactic is Tactic.ATTACK, state.sheet(state.active)
    strikes = " For several strikes: 4, 4, 8" * attack
    # The form opens on something that can reach the first enemy.
    far = tactic is not Tactic.BOOST and _gap(state) > sheet.reach
    ranges = (Range.PROJECTILE, Range.MELEE) if far else (Range.MELEE, Range.PROJECTILE)
    form = _form(
        state,
        f"Free-form {tactic}",
        f"free {tactic}",
        Field("magnitude", "Damage" if attack else "Magnitude", "4", help=_MAGNITUDE + strikes),
        Field("of", "Alters", SPEED, (*alterable(state),), help="Commas join several.")
        if tactic.alters
        else None,
        _target(state, friendly=tactic is Tactic.BOOST, area=True),
        _pick("range", "Range", (*ranges, Range.AREA)),
        Field("size", "Size", "1x1x1" * far, ("1x1x1", "beam"), help="Length x width x height."),
        _SPAWN,
        Field("called", "Called"),
        _switch("solid", "Solid or liquid"),
        _switch("maintained", "Maintained") if sheet.maintains_free_form else None,
        _paying(state),
    )
    return Choice(tactic.title(), preview=f"{tactic.card} card, {FREE_COST}", ask=form)


def free_block(state: State, *, supportive: bool) -> Form:
    return _form(
        state,
        "Free-form block",
        "block",
        Field("magnitude", "Magnitude", "4", help=_MAGNITUDE),
        Field("called", "Called"),
        _switch("failed", "Misses its terms") if supportive else None,
        _switch("maintained", "Maintained")
        if state.sheet(state.active).maintains_free_form
        else None,
        _paying(state),
    )


def free_guard(state: State) -> Form:
    magnitude = Field("magnitude", "Magnitude", "4", help=_MAGNITUDE)
    kept = _pick("maintained", "Maintained", (_YES,))
    return _form(state, "Free-form block", "free block", magnitude, Field("called", "Called"), kept)


def free_break(passive: Passive) -> Form:
    return Form(
        f"Free-form block against {passive.name}",
        (Field("magnitude", "Magnitude", "4", help=_MAGNITUDE),),
        lambda got: f"free block {got['magnitude']} melee against {spelled([passive.name])}",
    )


def in_detail(state: State, technique: Technique, *, defending: bool) -> Choice:
    """Every choice that a technique leaves, the unwise ones included."""
    ranks = tuple(version.rank for version in technique.versions)
    aimed = not defending and technique.range is not Range.SELF
    friendly = technique.tactics[0] in (Tactic.BOOST, Tactic.BLOCK)
    form = _form(
        state,
        technique.name,
        f"{'defend with' if defending else 'use'} {spelled([technique.name])}",
        _pick("rank", "Rank", ranks) if ranks[1:] else None,
        _pick("as", "Tactic", technique.tactics) if technique.tactics[1:] else None,
        _target(state, friendly=friendly, area=technique.range is Range.AREA) if aimed else None,
        Field("of", "Alters", options=technique.alters, help="Leave empty for the first ones.")
        if technique.alters[1:] and not defending
        else None,
        _SPAWN if technique.spawns and aimed else None,
        _switch("maintained", "Maintained") if technique.hold is Hold.OPEN else None,
        _switch("failed", "It does not work") if defending else None,
        _paying(state),
    )
    return Choice(technique.name, preview=", ".join(technique.tactics), ask=form)


def distance(state: State) -> Choice:
    others = _others(state, enemies=True) + _others(state, enemies=False)
    now = _gap(state)
    metres = Field("metres", "Metres", str(now), help="0 is physical contact. Moving is free.")
    form = Form(
        "How far are you now?",
        (metres, _pick("from", "From", others)) if others[1:] else (metres,),
        lambda got: f"distance {got['metres']} from {spelled([got.get('from', others[0])])}",
    )
    return Choice("Distance", preview=f"{now} m from {others[0]}", ask=form)


def removals(state: State) -> list[Choice]:
    """The overrides that take a move or a passive away, for as long as there is one."""
    waiting = [
        Choice(f"Cancel {each.move.name} at {state.name(each.target)}", f"cancel {number}")
        for number, each in enumerate(state.pending, 1)
    ]
    return waiting + [
        Choice(f"Dispel {each.name}", f"dispel {spelled([each.name])}") for each in state.passives
    ]
