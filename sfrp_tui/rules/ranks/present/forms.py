"""The forms that let a player who never types make any move."""

from collections.abc import Mapping

from sfrp_tui.core.view.choices import Choice, Field, Form
from sfrp_tui.rules.ranks.commands.clauses import NOTHING, spelled
from sfrp_tui.rules.ranks.engine.values import alterable
from sfrp_tui.rules.ranks.model.drain import FREE_FORM_DRAIN, Drain
from sfrp_tui.rules.ranks.model.sheet import SPEED, Hold, Range, Tactic, Technique
from sfrp_tui.rules.ranks.model.state import Passive, State
from sfrp_tui.rules.ranks.present.previews import FALL

_USUAL, _NO, _YES = "as it needs", "no", "yes"
_EVERY_ENEMY = "every enemy"
_MAGNITUDE = Field("magnitude", "Magnitude", "4", help="Every 4 points make a rank.")
_DAMAGE = Field("magnitude", "Damage", "4", help=f"{_MAGNITUDE.help} For several strikes: 4, 4, 8")
_CALLED = Field("called", "Called")
_SPAWN = Field("from", "Spawns at", options=("3", "under"), help="Metres from the target.")


def free_cost(state: State) -> str:
    """The least that a free-form action drains."""
    me = state.fighters[state.active]
    least = Drain(FREE_FORM_DRAIN, me.drain).total
    return f"{least}+ STA" if least < me.stamina else f"{FALL}, {least}+ STA"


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
    if area and enemies[1:] and _EVERY_ENEMY not in enemies:
        enemies += (_EVERY_ENEMY,)
    return _pick("at", "At", friends + enemies if friendly else enemies + friends)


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
            clauses.append(key if text == _YES else "")
        elif key == "at" and text == _EVERY_ENEMY and text not in names:
            clauses.append(f"at {spelled(*_others(state, enemies=True))}")
        elif key == "paying" and text in (_USUAL, NOTHING):
            clauses.append(f"paying {NOTHING}" if text == NOTHING else "")
        elif key in ("at", "called", "paying") and text:
            clauses.append(f"{key} {spelled(text)}")
        elif key in ("rank", "as", "of", "from", "size") and text:
            clauses.append(f"{key} {text}")
    return bare + clauses


def free_form(state: State, tactic: Tactic) -> Choice:
    # The form opens on something that can reach the first enemy.
    far = tactic is not Tactic.BOOST and _gap(state) > state.sheet(state.active).reach
    ranges = (Range.PROJECTILE, Range.MELEE) if far else (Range.MELEE, Range.PROJECTILE)
    alters = Field("of", "Alters", SPEED, (*alterable(state),), help="Commas join several.")
    size = "1x1x1" if far else ""
    form = _form(
        state,
        f"Free-form {tactic}",
        f"free {tactic}",
        _DAMAGE if tactic is Tactic.ATTACK else _MAGNITUDE,
        alters if tactic.alters else None,
        _target(state, friendly=tactic is Tactic.BOOST, area=True),
        _pick("range", "Range", (*ranges, Range.AREA)),
        Field("size", "Size", size, ("1x1x1", "beam"), help="Length x width x height."),
        _SPAWN,
        _CALLED,
        _switch("solid", "Solid or liquid"),
        _maintained(state),
        _paying(state),
    )
    return Choice(tactic.title(), preview=f"{tactic.card} card, {free_cost(state)}", ask=form)


def _maintained(state: State) -> Field | None:
    able = state.sheet(state.active).maintains_free_form
    return _switch("maintained", "Maintained") if able else None


def free_block(state: State, *, supportive: bool) -> Form:
    misses = _switch("failed", "Misses its terms") if supportive else None
    fields = (_MAGNITUDE, _CALLED, misses, _maintained(state), _paying(state))
    return _form(state, "Free-form block", "block", *fields)


def free_guard(state: State) -> Form:
    kept = _pick("maintained", "Maintained", (_YES,))
    return _form(state, "Free-form block", "free block", _MAGNITUDE, _CALLED, kept)


def free_break(passive: Passive) -> Form:
    return Form(
        f"Free-form block against {passive.name}",
        (_MAGNITUDE,),
        lambda got: f"free block {got['magnitude']} melee against {spelled(passive.name)}",
    )


def in_detail(state: State, technique: Technique, *, defending: bool) -> Choice:
    """Every choice that a technique leaves, the unwise ones included."""
    ranks = tuple(version.rank for version in technique.versions)
    aimed = not defending and technique.range is not Range.SELF
    friendly = technique.tactics[0] in (Tactic.BOOST, Tactic.BLOCK)
    alters = Field("of", "Alters", options=technique.alters, help="Leave empty for the first ones.")
    form = _form(
        state,
        technique.name,
        f"{'defend with' if defending else 'use'} {spelled(technique.name)}",
        _pick("rank", "Rank", ranks) if ranks[1:] else None,
        _pick("as", "Tactic", technique.tactics) if technique.tactics[1:] else None,
        _target(state, friendly=friendly, area=technique.range is Range.AREA) if aimed else None,
        alters if technique.alters[1:] and not defending else None,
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
        lambda got: f"distance {got['metres']} from {spelled(got.get('from', others[0]))}",
    )
    return Choice("Distance", preview=f"{now} m from {others[0]}", ask=form)


def removals(state: State) -> list[Choice]:
    """The overrides that take a move or a passive away, for as long as there is one."""
    waiting = [
        Choice(f"Cancel {each.move.name} at {state.name(each.target)}", f"cancel {number}")
        for number, each in enumerate(state.pending, 1)
    ]
    return waiting + [
        Choice(f"Dispel {each.name}", f"dispel {spelled(each.name)}") for each in state.passives
    ]
