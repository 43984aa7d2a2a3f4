"""Setting any tracked value by hand."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from sfrp_tui.core.command.action import Command, Verb
from sfrp_tui.core.command.events import Quoted
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.kit.grid import ORTHOGONAL, square_name
from sfrp_tui.kit.roster import Setting, Tracked, tracked_flag, tracked_number, tracked_option
from sfrp_tui.rules.tactics.commands.acting import Deed, present
from sfrp_tui.rules.tactics.commands.using import left_of
from sfrp_tui.rules.tactics.engine import ground
from sfrp_tui.rules.tactics.engine.attacks import CHAIN
from sfrp_tui.rules.tactics.engine.checks.harm import FINGERS, THUMBS
from sfrp_tui.rules.tactics.engine.conditions import SPELLINGS
from sfrp_tui.rules.tactics.engine.conditions.entry import Condition
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.model.house_rules import HOUSE_RULES
from sfrp_tui.rules.tactics.model.sheet import Ground
from sfrp_tui.rules.tactics.model.state import Held
from sfrp_tui.rules.tactics.model.stats import MOST_AP, SHEET_STATS, Stat

MOST_TURNS = 99
TILES = ("clear", "wall", *Ground)


def _vitality(play: TacticsPlay, who: int, words: Words) -> Setting:
    value = words.number("vitality", 0, play.unit(who).sheet.vitality)

    def apply(play: TacticsPlay) -> None:
        play.update(who, vitality=value)
        if value:
            play.lose(who, "Defeated")
            play.lose(who, "Dying Will")
        elif not play.unit(who).acts_free:
            play.gain(who, "Defeated")

    return Setting(str(value), f"vitality was {play.fighter(who).vitality}", apply)


def _ap(play: TacticsPlay, who: int, words: Words) -> Setting:
    unit, value = play.unit(who), words.number("AP", 0, MOST_TURNS)
    spent = unit.stat(Stat.AP) - value
    return Setting(str(value), f"AP was {unit.ap}", lambda play: play.update(who, spent=spent))


def _tension(play: TacticsPlay, who: int, words: Words) -> Setting:
    value = words.number("tension", 0, 100)

    def apply(play: TacticsPlay) -> None:
        play.update(who, tension=value)
        play.strain(who, "override", times=0)

    return Setting(str(value), f"tension was {play.fighter(who).tension}", apply)


def _square(play: TacticsPlay, who: int, words: Words) -> Setting:
    square, was = play.state.setup.grid.read(words), play.fighter(who).square

    def apply(play: TacticsPlay) -> None:
        if square != was and not play.state.is_free(square):
            raise Impossible(f"{square_name(square)} is not free.")
        play.update(who, square=square)

    return Setting(square_name(square), f"square was {square_name(was)}", apply)


def _weapon(play: TacticsPlay, who: int, words: Words) -> Setting:
    square = None if words.accept("held") else play.state.setup.grid.read(words)
    was = play.fighter(who).weapon_at

    def apply(play: TacticsPlay) -> None:
        if play.unit(who).sheet.weapon is None:
            raise Impossible(f"{play.name(who)}'s sheet has no weapon.")
        play.update(who, weapon_at=square)

    where = f"at {square_name(was)}" if was else "held"
    return Setting(square_name(square) if square else "held", f"weapon was {where}", apply)


def _cooldown(play: TacticsPlay, who: int, words: Words) -> Setting:
    unit = play.unit(who)
    name = words.one_of((skill.name for skill in unit.sheet.skills), "skill")
    turns = words.number("the turns left", 0, MOST_TURNS)
    new = {key: n for key, n in (unit.fighter.cooldowns | {name: turns}).items() if n}
    was = f"cooldown of {name} was {unit.fighter.cooldowns.get(name, 0)}"
    return Setting(f"{quoted(name)} {turns}", was, lambda play: play.update(who, cooldowns=new))


def _item(play: TacticsPlay, who: int, words: Words) -> Setting:
    unit = play.unit(who)
    item = words.leading({item.name: item for item in unit.sheet.items}, "item")
    left = words.number("how many are left")
    new = unit.fighter.thrown | {item.name: item.count - left}
    was = f"stock of {item.name} was {left_of(unit, item)}"
    return Setting(f"{quoted(item.name)} {left}", was, lambda play: play.update(who, thrown=new))


def _of_condition(field: str, least: int) -> Callable[[TacticsPlay, int, Words], Setting]:
    def read(play: TacticsPlay, who: int, words: Words) -> Setting:
        held = _held(play, who, words.leading(SPELLINGS, "condition"))
        value = words.number(f"the {field}", least, MOST_TURNS)
        new = evolve(held, turns=value) if field == "turns" else evolve(held, stacks=value)
        was = f"{held.name} had {getattr(held, field)} {field}"
        return Setting(f"{held.name} {value}", was, lambda play: play.hold(who, new))

    return read


def _held(play: TacticsPlay, who: int, rule: Condition) -> Held:
    if held := play.unit(who).held(rule.name):
        return held
    raise Impossible(f"{play.name(who)} does not have {rule.name}.")


def _chain(play: TacticsPlay, who: int, words: Words) -> Setting:
    made = words.number("the attacks made", 0, CHAIN)

    def apply(play: TacticsPlay) -> None:
        if who != play.state.active:
            raise Impossible("Only the poster has a chain.")
        play.mark(chain=made, chain_ended=False)

    return Setting(str(made), f"chain was {play.state.turn.chain}", apply)


TRACKED = (
    Tracked("vitality", _vitality),
    Tracked("ap", _ap),
    tracked_number("pool", most=MOST_AP),
    tracked_number("vigor", most=lambda play, who: play.unit(who).sheet.vigor),
    tracked_number("fatigue", most=100),
    tracked_number("willpower", most=100),
    Tracked("tension", _tension),
    Tracked("square", _square, "SQUARE"),
    tracked_option("facing", ORTHOGONAL),
    Tracked("weapon", _weapon, "held or SQUARE"),
    Tracked("cooldown", _cooldown, "SKILL N"),
    Tracked("item", _item, "ITEM N"),
    Tracked("turns", _of_condition("turns", 0), "CONDITION N"),
    Tracked("stacks", _of_condition("stacks", 1), "CONDITION N"),
    Tracked("chain", _chain),
    tracked_number("full move", most=MOST_TURNS),
    tracked_number("fingers lost", "fingers", most=FINGERS),
    tracked_number("thumbs lost", "thumbs", most=THUMBS),
    tracked_number("red chalk"),
    tracked_number("purple chalk"),
    tracked_number("falls"),
    tracked_flag("second wind used", "second_wind"),
    tracked_flag("last stand used", "last_stand"),
)


def _by_hand(rule: Condition) -> None:
    if rule.follows:
        raise Impossible(f"{rule.name} comes and goes by itself. Change its cause instead.")


def _read_turns(words: Words) -> int:
    turns = words.number("the turns", 1, MOST_TURNS) if words.accept("for") else 0
    words.accept("turns", "turn")
    return turns


def _read_afflict(play: TacticsPlay, words: Words) -> Deed:
    who, rule = play.read_fighter(words), words.leading(SPELLINGS, "condition")
    source = play.read_fighter(words, ("for",)) if words.accept("by", "of") else None
    turns = _read_turns(words)

    def run(play: TacticsPlay) -> None:
        _by_hand(rule)
        if source == who:
            raise Impossible(f"Name someone other than {play.name(who)} as its source.")
        if cause := play.barrier(present(play, who).id, rule.name):
            raise Impossible(f"{cause} keeps {rule.name} off {play.name(who)}. Cure it first.")
        play.gain(who, rule.name, source, turns)
        if source is None and rule.name in ("Frightened", "Hypnotized"):
            play.warn(f"{rule.name} has no source, so nobody is avoided. To name one, add: by NAME")

    by = "" if source is None else f" by {play.spelled(source)}"
    return Command(
        f"afflict {play.spelled(who)} {rule.name}{by}{f' for {turns}' * bool(turns)}", run
    )


def _read_cure(play: TacticsPlay, words: Words) -> Deed:
    who, rule = play.read_fighter(words), words.leading(SPELLINGS, "condition")

    def run(play: TacticsPlay) -> None:
        _by_hand(rule)
        play.lose(who, _held(play, who, rule).name)

    return Command(f"cure {play.spelled(who)} {rule.name}", run)


def _read_boost(play: TacticsPlay, words: Words) -> Deed:
    who = play.read_fighter(words)
    stat = words.leading({stat.value: stat for stat in SHEET_STATS}, "stat")
    steps, turns = words.number("the steps", -MOST_TURNS, MOST_TURNS), _read_turns(words) or 1

    def run(play: TacticsPlay) -> None:
        kept = [each for each in play.fighter(who).boosts if steps or each.stat is not stat]
        play.update(who, boosts=tuple(kept))
        play.boost(who, "override", stat, steps, turns)

    return Command(f"boost {play.spelled(who)} {stat} {steps:+} for {turns}", run)


def _read_tile(play: TacticsPlay, words: Words) -> Deed:
    square, what = play.state.setup.grid.read(words), words.one_of(TILES, "tile")

    def run(play: TacticsPlay) -> None:
        setup = play.state.setup
        if what == "wall" and play.state.occupant(square) is not None:
            raise Impossible(f"Someone stands on {square_name(square)}.")
        walls = {*setup.grid.walls} - {square} | ({square} if what == "wall" else set())
        play.change(setup=evolve(setup, grid=evolve(setup.grid, walls=tuple(sorted(walls)))))
        ground.lay(play, square, Ground(what) if what in tuple(Ground) else None)

    return Command(f"tile {square_name(square)} {what}", run)


def _read_rule(play: TacticsPlay, words: Words) -> Deed:
    words.left = words.left.replace("=", " ", 1)
    rule = words.leading({each.key: each for each in HOUSE_RULES}, "house rule")
    value = words.one_of(dict(rule.values), "value")

    def run(play: TacticsPlay) -> None:
        setup = play.state.setup
        play.about = Quoted(f"it was {setup.rules.get(rule.key, rule.default)}")
        play.change(setup=evolve(setup, rules=setup.rules | {rule.key: value}))

    return Command(f"rule {rule.key}={value}", run)


_verb = partial(Verb, group="Overrides", override=True)
VERBS: tuple[Verb[TacticsPlay], ...] = (
    _verb("afflict NAME CONDITION [by NAME] [for TURNS]", "Give a condition.", _read_afflict),
    _verb("cure NAME CONDITION", "End a condition.", _read_cure),
    _verb(
        "boost NAME STAT STEPS [for TURNS]",
        "Raise or lower a stat for a while. 0 clears every boost to it.",
        _read_boost,
    ),
    _verb("tile SQUARE KIND", f"Change a tile to one of: {', '.join(TILES)}.", _read_tile),
    _verb("rule KEY=VALUE", "Change a house rule from now on.", _read_rule),
)
