"""One attack as a choice: charging it, aiming it, and any decision that its effects leave open."""

from collections.abc import Iterator, Sequence
from functools import partial

from attrs import evolve

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.play import Outcome
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.choices import Choice, Field, Form, Menu, Several, Submenu
from sfrp_tui.rules.sfrp.commands.attack_options import at_hand, variants
from sfrp_tui.rules.sfrp.commands.attack_specs import AttackSpec
from sfrp_tui.rules.sfrp.commands.attacks import Combo, UseAttack, UseRebound
from sfrp_tui.rules.sfrp.commands.preparing import AddCharge, Slot
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.fighter import actions
from sfrp_tui.rules.sfrp.engine.hooks.effect import Quality, profile_of
from sfrp_tui.rules.sfrp.engine.timers import charges, costs
from sfrp_tui.rules.sfrp.model.sheet import BASIC, HAND_SIZE, Attack
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.present.menus.chooser import Chooser, leading_to
from sfrp_tui.rules.sfrp.present.previews.results import Preview, joined, told
from sfrp_tui.rules.sfrp.present.previews.volleys import as_it_stands, declared

_BREAKERS = "Seek beats a Warp; Break passes a Shield; Cut passes a Barrier"


def lacks_charge(chooser: Chooser, name: str) -> bool:
    stored, sheet = chooser.fighter.charges.get(name), chooser.sheet
    return name in sheet.arsenal and (stored.count if stored else 0) < charges.needed(
        sheet, sheet.arsenal[name]
    )


def attack_choice(chooser: Chooser, name: str) -> Choice:
    """An attack keeps one place in the menu, which first charges it and then releases it."""
    fighter, attack = chooser.fighter, chooser.sheet.arsenal[name]
    if lacks_charge(chooser, name) and not fighter.virus and name not in fighter.cooldowns:
        look = partial(_charged, costs.as_played(chooser.sheet, attack))
        return chooser.choice(f"Charge {name}", AddCharge(fighter.id, name), look)
    ways = _ways(chooser, attack)
    if not ways:
        return Choice(name, refusal=Impossible("There is nobody to aim it at.", brief="no target"))
    tried = (aimed(chooser, name, uses) for _, uses in ways)
    if len(ways) == 1:
        return next(tried)
    return leading_to(tried, f"{name}: choose", lambda: (aimed(chooser, *way) for way in ways))


def _ways(chooser: Chooser, attack: Attack) -> list[tuple[str, list[UseAttack]]]:
    """Each variant's label, and its use at each choice of targets. No chain is cut short."""
    found: dict[AttackSpec, list[UseAttack]] = {}
    foes = {each.id for each in chooser.state.enemies(chooser.fighter)}
    for use in chooser.of(UseAttack):
        # With no effects, it could do nothing for a friend.
        useful = attack.effects or foes.issuperset(use.spec.targets)
        if use.spec.attack == attack.name and useful and not use.spec.hits:
            found.setdefault(evolve(use.spec, targets=()), []).append(use)
    labels = variants(chooser.state, chooser.fighter, attack)
    return [(labels.get(spec) or attack.name, uses) for spec, uses in found.items()]


def _charged(attack: Attack, before: State, outcome: Outcome[State]) -> Preview:
    profile, paid = profile_of(attack.effects), outcome.events(events.Charged)[-1].cost
    cost = (
        "a Charge point" if paid.pool == "charge" else "the turn" if paid.count > 1 else "1 Action"
    )
    when = "next turn" if profile.holds else "when full" if profile.charges > 1 else "next Action"
    what = f"{attack.damage.points}%" if attack.damage.points else "ready"
    return Preview(f"{what} {when} · costs {cost}")


def _about(attack: Attack) -> str:
    """An attack apart from any target."""
    points = attack.damage.points
    return joined(
        " ".join((f"{points}%", *attack.traits)) if points else "", ", ".join(attack.effects)
    )


def aimed(chooser: Chooser, label: str, uses: Sequence[UseAttack | UseRebound]) -> Choice:
    """Uses that differ only in their targets. It asks for one only where there is a choice."""
    if len(uses) == 1:
        return chooser.choice(label, uses[0], declared)
    state, attack = chooser.state, chooser.sheet.arsenal[uses[0].spec.attack]
    single = {state[use.spec.targets[0]].name: use for use in uses if not use.spec.targets[1:]}

    def choices() -> Iterator[Choice]:
        for name, use in single.items():
            choice = chooser.choice(name, use, partial(declared, named=False))
            yield evolve(choice, advised=choice.tone in (Tone.PLAIN, Tone.GOOD))
        if len(uses) > len(single):
            ids = {name: use.spec.targets[0] for name, use in single.items()}
            yield _several_targets(chooser, attack, uses[0], ids)

    tried = (chooser.choice(label, use, as_it_stands) for use in single.values())
    asking = leading_to(tried, f"{label}: at whom?", choices)
    return evolve(asking, preview=asking.preview or _about(costs.as_played(chooser.sheet, attack)))


def _several_targets(
    chooser: Chooser, attack: Attack, use: UseAttack | UseRebound, ids: dict[str, int]
) -> Choice:
    def compose(names: Sequence[str]) -> str:
        spec = evolve(use.spec, targets=tuple(ids[name] for name in names))
        return chooser.spell(evolve(use, spec=spec))

    profile, targets = profile_of(attack.effects), [chooser.state[who] for who in ids.values()]
    splits, pierces = Quality.SPLITS in profile, Quality.RUNS_THROUGH in profile
    order = "Pick the target, then those behind" if pierces else "Pick the targets"
    ask = Several(
        "Aim each hit" if splits else order,
        tuple((each.name, f"HP {each.hp}" if each.hp_known else "") for each in targets),
        compose,
        most=profile.hits if splits else len(targets),
        repeats=splits,
    )
    return Choice("Several targets", preview=ask.prompt, ask=ask)


def basic_choice(chooser: Chooser) -> Choice:
    basic, stored = chooser.sheet.arsenal[BASIC], chooser.fighter.charges.get(BASIC)
    count = stored.count if stored else 0

    def choices() -> Iterator[Choice]:
        for breaker, uses in _ways(chooser, basic):
            if uses[0].spec.effects:
                yield aimed(chooser, f"Fire with {breaker}", uses)
        label = f"Charge it ({count}/{charges.BASIC_MOST})"
        charge = AddCharge(chooser.fighter.id, BASIC)
        yield chooser.choice(label, charge, lambda _, o: Preview(told(o), "a stronger shot"))

    notes = (Row("Breakers", _BREAKERS, Tone.QUIET),)
    ask = Submenu(lambda: Menu("Basic Attack", tuple(choices()), notes))
    return Choice(
        "Basic Attack", preview=f"{basic.damage.shifted(count).points}%, or charge it", ask=ask
    )


def slot_choice(chooser: Chooser) -> Choice:
    folder = chooser.sheet.cards
    grades = {card: "" if card.grade == "standard" else card.grade.title() for card in folder}
    ask = Several(
        f"Slot up to {HAND_SIZE} cards",
        tuple((card.name, joined(grade, _about(card))) for card, grade in grades.items()),
        lambda names: chooser.spell(Slot(chooser.fighter.id, tuple(names))),
        most=HAND_SIZE,
        repeats=len(grades) < len(folder),
    )
    tone = Tone.PLAIN if chooser.fighter.hand else Tone.ALERT
    return Choice(
        "Slot your cards", preview=f"pick {HAND_SIZE} of {len(folder)}", ask=ask, tone=tone
    )


def boosted_choice(chooser: Chooser) -> Choice:
    """Any attack, with boosts and effects for this one use."""
    state, fighter = chooser.state, chooser.fighter
    names = tuple(attack.name for attack in at_hand(state, fighter))
    targets = tuple(f.name for f in (*state.enemies(fighter), fighter, *state.allies(fighter)))
    form = Form(
        "An attack with boosts",
        (
            Field("attack", "Attack", names[0], names, fixed=True),
            Field("target", "Target", targets[0], targets, fixed=True),
            Field("boosts", "Boosts", help="Such as: +2 levels +1 full +10%"),
            Field("effects", "Effects", help="For this use only, such as: [Seek]"),
        ),
        lambda v: (
            f"attack {quoted(v['attack'])} {v['boosts']} {v['effects']} at {quoted(v['target'])}"
        ),
    )
    return Choice("Attack with boosts", preview="add levels · points · effects", ask=form)


def combo_choices(chooser: Chooser) -> Iterator[Choice]:
    """One for each opener and target, which asks what follows."""
    pairs: dict[AttackSpec, list[Combo]] = {}
    for combo in chooser.of(Combo):
        if len(combo.specs) == 2:
            pairs.setdefault(combo.specs[0], []).append(combo)
    return (_combo_choice(chooser, opener, combos) for opener, combos in pairs.items())


def _combo_choice(chooser: Chooser, opener: AttackSpec, pairs: Sequence[Combo]) -> Choice:
    def compose(names: Sequence[str]) -> str:
        specs = (opener, *(AttackSpec(name, opener.targets) for name in names))
        return chooser.spell(Combo(chooser.fighter.id, specs))

    label = f"Combo: {opener.attack} at {chooser.state[opener.targets[0]].name}"
    followers = [chooser.sheet.arsenal[combo.specs[1].attack] for combo in pairs]
    tried = [
        chooser.choice(attack.name, combo, str(attack.damage))
        for attack, combo in zip(followers, pairs, strict=True)
    ]
    if not (options := tuple((each.label, each.preview) for each in tried if not each.refusal)):
        return Choice(label, refusal=tried[0].refusal)
    most = max(1, actions.pool(chooser.state, chooser.fighter)[0] - 1)
    ask = Several(f"What follows {opener.attack}?", options, compose, most=most)
    return Choice(label, preview="chain more attacks behind it", ask=ask)
