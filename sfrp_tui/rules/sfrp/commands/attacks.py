"""The Action stage's verbs for attacking and for making ready."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.commands.base import ACTING, ACTION, Command, Verb, read_attack_name
from sfrp_tui.rules.sfrp.commands.wishes import read_wish, with_obvious_target, written
from sfrp_tui.rules.sfrp.engine.attack import declaring, reminders
from sfrp_tui.rules.sfrp.engine.fighter import cards
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import is_defense, is_support
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn import preparing, stages
from sfrp_tui.rules.sfrp.model.sheet import Attack


def _acting(attack: Attack, act: Callable[[Play], object]) -> Callable[[Play], None]:
    """A defense may be raised or charged while attacks wait. Anything else ends the Response."""

    def run(play: Play) -> None:
        if not (is_defense(attack) and play.state.to_answer()):
            stages.enter_action(play)
        act(play)

    return run


def _read_attack(play: Play, words: Words) -> Command:
    wish = with_obvious_target(play, read_wish(play, words))
    verb = (
        "use"
        if wish.attack.card or is_support(wish.attack, profile_of(wish.attack.effects))
        else "attack"
    )
    who = play.actor.id

    def act(play: Play) -> None:
        for half in declaring.declare(play, who, wish).halves:
            reminders.remind(play, who, half.attack, half.effects)

    return Command(f"{verb} {written(play, wish)}", _acting(wish.attack, act))


def _read_combo(play: Play, words: Words) -> Command:
    wishes = [read_wish(play, words, one_target=True)]
    while words.accept(",") and len(wishes) < MOST:
        wishes.append(read_wish(play, words, one_target=True))
    named = next((wish.targets for wish in reversed(wishes) if wish.targets), ())
    wishes = [with_obvious_target(play, evolve(w, targets=w.targets or named)) for w in wishes]
    text = ", ".join(written(play, wish) for wish in wishes)
    return Command(f"combo {text}", partial(declaring.combo, who=play.actor.id, orders=wishes))


def _read_rebound(play: Play, words: Words) -> Command:
    wish = read_wish(play, words)
    if wish.boosts:
        play.warn("A Rebound deals its share of the first use, so the boost is left off.")
    wish = with_obvious_target(play, evolve(wish, boosts=()))
    act = partial(declaring.rebound, who=play.actor.id, order=wish)
    return Command(f"rebound {written(play, wish)}", act)


def _reader(
    verb: str, act: Callable[[Play, int, Attack], None]
) -> Callable[[Play, Words], Command]:
    def read(play: Play, words: Words) -> Command:
        attack, who = read_attack_name(play, words), play.actor.id
        run = _acting(attack, lambda later: act(later, who, attack))
        return Command(f"{verb} {quoted(attack.name)}", run, f"{verb} a card" * attack.card)

    return read


def _read_wait(play: Play, _: Words) -> Command:
    return Command("wait", partial(preparing.wait, who=play.actor.id))


def _read_custom(play: Play, words: Words) -> Command:
    who = play.actor.id
    names = words.names({card.name: card.name for card in play.sheet(who).cards}, "card")
    text, public = (
        f"custom {', '.join(map(quoted, names))}",
        f"custom ({counted(len(names), 'card')})",
    )
    return Command(text, partial(cards.slot, who=who, names=names), public)


VERBS = tuple(
    Verb(usage, help, read, legal, "Action", ("use",) * usage.startswith("attack"))
    for usage, help, read, legal in (
        (
            "attack ATTACK [at TARGET, ...]",
            "Use an attack, a card or a support. Add boosts and effects: +2 levels +5% [Seek]",
            _read_attack,
            ACTING,
        ),
        ("combo ATTACK, ATTACK, ...", "Chain attacks behind one with Combo.", _read_combo, ACTION),
        (
            "rebound ATTACK",
            "Use last turn's Rebound attack again, for free.",
            _read_rebound,
            ACTION,
        ),
        (
            "charge ATTACK",
            "Add one charge. A Charge point goes before an Action.",
            _reader("charge", preparing.charge),
            ACTING,
        ),
        ("drop ATTACK", "Give up the attack's charges.", _reader("drop", preparing.drop), ACTING),
        ("cool ATTACK", "Buy back one turn of cooldown.", _reader("cool", preparing.cool), ACTION),
        ("wait", "Let one Action pass, which outlasts Phase.", _read_wait, ACTION),
        (
            "custom CARD, ...",
            "Pick your hand, of six at most, as a Custom begins.",
            _read_custom,
            ACTING,
        ),
    )
)
