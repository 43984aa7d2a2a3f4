"""One attack as a choice: charging it, aiming it, and any decision that its effects leave open."""

from collections.abc import Iterator, Sequence
from functools import partial

from attrs import evolve

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.system import Played
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.choices import Choice, Field, Form, Menu, Several, Submenu
from sfrp_tui.rules.sfrp.engine.fighter import actions
from sfrp_tui.rules.sfrp.engine.hooks.effect import Profile, Quality, Variant, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import is_support
from sfrp_tui.rules.sfrp.engine.timers import charges, costs
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.sheet import BASIC, HAND_SIZE, Attack
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.present.glances import Glance, as_it_stands
from sfrp_tui.rules.sfrp.present.previews import Chooser, submenu

_BASIC_BREAKERS = {"Seek": "beats a Warp", "Break": "passes a Shield", "Cut": "passes a Barrier"}


def label_of(attack: Attack) -> str:
    return "Basic Attack" if attack.basic else attack.name


def attack_choice(chooser: Chooser, attack: Attack) -> Choice:
    """An attack keeps one place in the menu, which first charges it and then releases it."""
    fighter, name = chooser.fighter, quoted(attack.name)
    stored = fighter.charges.get(attack.name)
    played = costs.as_played(chooser.sheet, attack)
    short = (stored.count if stored else 0) < charges.needed(chooser.sheet, attack)
    if short and not fighter.virus and attack.name not in fighter.cooldowns:
        return chooser.glanced(f"Charge {attack.name}", f"charge {name}", partial(_charged, played))
    variants = [
        variant
        for effect in profile_of(attack.effects).effects
        for variant in effect.rule.options(chooser.state, fighter, attack, effect)
    ]
    usual = aimed(chooser, attack, attack.name, f"attack {name}")
    if len(variants) < 2 or usual.refusal:
        return usual
    choices = partial(_variants, chooser, attack, variants)
    asking = submenu(attack.name, usual.preview, f"{attack.name}: choose", choices)
    return evolve(asking, brief=usual.brief)


def _charged(attack: Attack, outcome: Played[State]) -> Glance:
    profile, paid = profile_of(attack.effects), outcome.lines[-1].partition(":")[0]
    cost = "a Charge point" if paid == "Charge point" else "the turn" if "-" in paid else "1 Action"
    when = "next turn" if profile.holds else "when full" if profile.charges > 1 else "next Action"
    what = f"{attack.damage.points}%" if attack.damage.points else "ready"
    return Glance(f"{what} {when} · costs {cost}")


def about(attack: Attack) -> str:
    """An attack apart from any target."""
    damage = " ".join((f"{attack.damage.points}%", *attack.traits)) * bool(attack.damage.points)
    return " · ".join(filter(None, (damage, ", ".join(attack.effects))))


def _variants(chooser: Chooser, attack: Attack, variants: Sequence[Variant]) -> Iterator[Choice]:
    for variant in variants:
        yield aimed(
            chooser, attack, variant.label, f"attack {quoted(attack.name)} {variant.suffix}"
        )


def aimed(chooser: Chooser, attack: Attack, label: str, command: str) -> Choice:
    """The command as a choice, asking for a target only where there is more than one."""
    state, fighter, profile = chooser.state, chooser.fighter, profile_of(attack.effects)
    if is_support(attack, profile):
        targets = [fighter, *state.allies(fighter)] if "friend" in profile.aims else []
    else:
        targets = (
            []
            if Quality.COVERS_FIELD in profile and not attack.damage.points
            else state.enemies(fighter)
        )
    if len(targets) < 2 or Quality.HITS_ALL in profile:
        return chooser.attack(label, command)
    commands = {each.name: f"{command} at {quoted(each.name)}" for each in targets}
    first = chooser.choice(label, commands[targets[0].name], partial(as_it_stands, state))
    others = (chooser.choice(label, each, lambda _: "") for each in [*commands.values()][1:])
    if first.refusal and all(choice.refusal for choice in others):
        return first

    def choices() -> Iterator[Choice]:
        for name, each in commands.items():
            choice = chooser.attack(name, each)
            preview = choice.preview.replace(f" · {name} ", " · ", 1)  # The label names them.
            yield evolve(choice, preview=preview, advised=choice.tone is not Tone.ALERT)
        if any(quality in profile for quality in (Quality.SPLITS, Quality.RUNS_THROUGH)):
            yield _several_targets(chooser, command, targets, profile)

    return submenu(
        label,
        first.preview or about(costs.as_played(chooser.sheet, attack)),
        f"{label}: at whom?",
        choices,
    )


def _several_targets(
    chooser: Chooser, command: str, targets: Sequence[Fighter], profile: Profile
) -> Choice:
    splits = Quality.SPLITS in profile
    ask = Several(
        "Aim each hit" if splits else "Pick the target, then those behind",
        tuple((each.name, f"HP {each.hp}" * each.hp_known) for each in targets),
        lambda names: chooser.command(f"{command} at {', '.join(map(quoted, names))}"),
        most=profile.hits if splits else len(targets),
        repeats=splits,
    )
    return Choice("Several targets", preview=ask.prompt, ask=ask)


def basic_choice(chooser: Chooser) -> Choice:
    basic, stored = chooser.sheet.arsenal[BASIC], chooser.fighter.charges.get(BASIC)
    count = stored.count if stored else 0

    def choices() -> Iterator[Choice]:
        for breaker in _BASIC_BREAKERS:
            yield aimed(chooser, basic, f"Fire with {breaker}", f"attack {BASIC} [{breaker}]")
        charge = chooser.choice(f"Charge it ({count}/{charges.BASIC_MOST})", f"charge {BASIC}")
        yield charge if charge.refusal else evolve(charge, brief="a stronger shot")

    uses = "; ".join(f"{name} {does}" for name, does in _BASIC_BREAKERS.items())
    menu = lambda: Menu("Basic Attack", tuple(choices()), (Row("Breakers", uses, Tone.QUIET),))  # noqa: E731
    return Choice(
        "Basic Attack",
        preview=f"{basic.damage.shifted(count).points}%, or charge it",
        ask=Submenu(menu),
    )


def slot_choice(chooser: Chooser) -> Choice:
    folder = chooser.sheet.cards
    ask = Several(
        f"Slot up to {HAND_SIZE} cards",
        tuple(
            (card.name, f"{card.grade.title()} · " * (card.grade != "standard") + about(card))
            for card in dict.fromkeys(folder)
        ),
        lambda names: f"custom {', '.join(map(quoted, names))}",
        most=HAND_SIZE,
        repeats=len({*folder}) < len(folder),
    )
    return Choice(
        "Slot your cards",
        preview=f"pick {HAND_SIZE} of {len(folder)}",
        ask=ask,
        tone=Tone.ALERT if not chooser.fighter.hand else Tone.PLAIN,
    )


def boosted_choice(chooser: Chooser) -> Choice:
    """Any attack, with boosts and effects for this one use."""
    state, fighter = chooser.state, chooser.fighter
    names = (
        *(attack.name for attack in chooser.sheet.attacks),
        *dict.fromkeys(fighter.hand),
        BASIC,
    )
    targets = tuple(
        each.name for each in (*state.enemies(fighter), fighter, *state.allies(fighter))
    )
    form = Form(
        "An attack with boosts",
        (
            Field("attack", "Attack", names[0], names, fixed=True),
            Field("target", "Target", targets[0], targets, fixed=True),
            Field("boosts", "Boosts", help="Such as: +2 levels +1 full +10%"),
            Field("effects", "Effects", help="For this use only, such as: [Seek]"),
        ),
        lambda v: chooser.command(
            f"attack {quoted(v['attack'])} {v['boosts']} {v['effects']} at {quoted(v['target'])}"
        ),
    )
    return Choice("Attack with boosts", preview="add levels · points · effects", ask=form)


def combo_choice(chooser: Chooser, opener: Attack, target: Fighter) -> Choice:
    sheet = chooser.sheet
    pool = (*sheet.attacks, *(sheet.arsenal[name] for name in dict.fromkeys(chooser.fighter.hand)))
    fitting = (a for a in pool if a is not opener and not is_support(a, profile_of(a.effects)))
    followers = tuple((attack.name, str(attack.damage)) for attack in fitting)
    label = f"Combo: {opener.name} at {target.name}"
    alone = chooser.choice(label, f"attack {quoted(opener.name)} at {quoted(target.name)}")
    if alone.refusal or not followers:
        return Choice(
            label, refusal=alone.refusal or Impossible("There is no other attack to chain.")
        )
    ask = Several(
        f"What follows {opener.name}?",
        followers,
        lambda names: (
            f"combo {', '.join(map(quoted, (opener.name, *names)))} at {quoted(target.name)}"
        ),
        most=max(1, actions.pool(chooser.state, chooser.fighter)[0] - 1),
    )
    return Choice(label, preview="chain more attacks behind it", ask=ask)
