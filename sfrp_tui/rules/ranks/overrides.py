"""Every tracked value that `set` reaches, and the overrides that take a move away."""

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.action import Command, Verb
from sfrp_tui.core.command.events import Quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.kit.roster import Setting, Tracked, override_verbs, tracked_number
from sfrp_tui.rules.ranks.details import read_passive, spelled
from sfrp_tui.rules.ranks.paying import FAILS, silenced
from sfrp_tui.rules.ranks.play import RanksPlay
from sfrp_tui.rules.ranks.values import alterable
from sfrp_tui.rules.ranks.wording import duration, passive_text


def _health(play: RanksPlay, who: int, words: Words) -> Setting:
    most = play.state.sheet(who).health
    if most is None:
        raise Impossible(f"{play.name(who)}'s sheet gives no health. Set their damage instead.")
    health = words.number("health", 0, most)
    was = f"health was {play.state.health(who)}"
    return Setting(str(health), was, lambda play: play.update(who, damage=most - health))


def _cards(play: RanksPlay, who: int, words: Words) -> Setting:
    deck = play.state.sheet(who).deck
    card = words.one_of(deck, "card type")
    free = max(0, deck[card] - play.state.occupied(who, card))
    ready = words.number("the cards that are ready", 0, free)
    spent = {k: n for k, n in (play.fighter(who).spent | {card: free - ready}).items() if n}
    was = f"ready {card} cards were {play.state.ready(who, card)}"
    return Setting(f"{spelled([card])} {ready}", was, lambda play: play.update(who, spent=spent))


def _refresh(play: RanksPlay, who: int, words: Words) -> Setting:
    if not (every := play.state.sheet(who).refresh):
        raise Impossible(f"{play.name(who)}'s deck never refreshes. Set their cards instead.")
    turns = words.number("the turns until the deck refreshes", 1, every)
    was = f"refresh was in {play.state.refresh_in(who)}"
    return Setting(str(turns), was, lambda play: play.update(who, cycle=every - turns + 1))


def _bonus(play: RanksPlay, who: int, words: Words) -> Setting:
    value = words.leading(alterable(play.state), "value")
    points, old = words.number("the points", -limits.NUMBER), play.fighter(who).bonuses
    bonuses = {name: each for name, each in (old | {value: points}).items() if each}
    was = f"{value} bonus was {old.get(value, 0)}"
    return Setting(f"{spelled([value])} {points}", was, lambda p: p.update(who, bonuses=bonuses))


def _distance(play: RanksPlay, who: int, words: Words) -> Setting:
    other = words.leading({name: each for name, each in play.ids.items() if each != who}, "fighter")
    metres = words.number("the distance in metres")
    was = f"distance from {play.name(other)} was {play.fighter(who).distances[other]} m"
    text = f"{play.spelled(other)} {metres}"
    return Setting(text, was, lambda play: play.set_distance(who, other, metres))


def _of_passive(field: str, least: int) -> Tracked:
    def read(play: RanksPlay, who: int, words: Words) -> Setting:
        passive = words.leading({p.name: p for p in play.state.passives_of(who)}, "passive")
        number = words.number(f"its {field}", least)
        if field == "turns":
            was, new = duration(passive), evolve(passive, turns=number)
        else:
            was, new = f"{passive.points:+}", evolve(passive, points=number)
        text = f"{spelled([passive.name])} {number}"
        return Setting(text, f"{passive.name} was {was}", lambda play: play.replace_passive(new))

    return Tracked(field, read, "PASSIVE N")


def _drain(field: str, *, flag: bool) -> Tracked:
    def read(play: RanksPlay, who: int, words: Words) -> Setting:
        old = play.fighter(who).drain
        text = words.one_of(("yes", "no"), "answer") if flag else str(words.number("the points"))
        new = evolve(old, **{field: text == "yes" if flag else int(text)})  # type: ignore[arg-type]
        was = f"drain was {old.words or 'plain'}"
        return Setting(text, was, lambda play: play.update(who, drain=new))

    return Tracked(f"drain {field}", read, "yes|no" if flag else "N")


TRACKED = (
    tracked_number("stamina", most=lambda play, who: play.state.sheet(who).stamina),
    Tracked("health", _health),
    tracked_number("damage"),
    tracked_number("slots", most=20),
    Tracked("cards", _cards, "TYPE N"),
    Tracked("refresh", _refresh),
    Tracked("bonus", _bonus, "VALUE N"),
    Tracked("distance", _distance, "NAME N"),
    _of_passive("turns", 1),
    _of_passive("points", -limits.NUMBER),
    _drain("doubled", flag=True),
    _drain("raised", flag=False),
    _drain("halved", flag=True),
    _drain("lowered", flag=False),
)


def _read_cancel(play: RanksPlay, words: Words) -> Command[RanksPlay]:
    if not play.state.pending:
        raise Impossible("No move is waiting for an answer.")
    number = words.number("the waiting move", 1, len(play.state.pending))
    attack = play.state.pending[number - 1]

    def run(play: RanksPlay) -> None:
        play.about = Quoted(f"{attack.move.name} at {play.name(attack.target)}")
        play.withdraw(attack)
        play.say(f"{play.about.text} {FAILS}.{silenced(attack.move)}")
        play.shake_off(attack.passive, attack.target, "ends")

    return Command(f"cancel {number}", run)


def _read_dispel(play: RanksPlay, words: Words) -> Command[RanksPlay]:
    passive = read_passive(words, play.state.passives)

    def run(play: RanksPlay) -> None:
        play.about = Quoted(f"it was {passive_text(play.state, passive)}")
        play.end_passive(passive, "ends")

    return Command(f"dispel {spelled([passive.name])}", run)


OVERRIDES = (
    *override_verbs(TRACKED),
    Verb(
        "cancel N",
        "Make a waiting move fail, as a target's special ability might.",
        _read_cancel,
        group="Overrides",
        override=True,
    ),
    Verb("dispel PASSIVE", "End anyone's passive.", _read_dispel, group="Overrides", override=True),
)
