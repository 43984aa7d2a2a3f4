"""Reading an attack with its targets, boosts and choices, and writing it out again in full."""

import re
from typing import Literal, cast

from attrs import evolve

from sfrp_tui.core.command.names import find, quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.commands.base import (
    fighters,
    read_attack_name,
    read_panel_name,
    read_status_name,
)
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import custom_statuses
from sfrp_tui.rules.sfrp.engine.hooks.effect import (
    MOST,
    Effect,
    Naming,
    Quality,
    bracketed,
    profile_of,
    read_effect,
)
from sfrp_tui.rules.sfrp.engine.hooks.use import AttackOrder, is_support
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.modifier import Boost
from sfrp_tui.rules.sfrp.notation.tags import doubts, read_tags

_BOOST = re.compile(
    r"([-+\u2212]) ?(\d{1,6}) ?(?:(?P<static>%)|(?P<true>true damage levels?|tdl)"
    r"|(?P<full>full(?: damage)?(?: levels?)?)|(?P<levels>(?:damage )?levels?))?(?!\w)",
    re.IGNORECASE,
)
_EFFECT = re.compile(r"\[([^\[\]]+)\]")
_HITS = re.compile(r"for (\d{1,2}) hits?", re.IGNORECASE)
_KEYWORDS = ("at", "on", "curing", "onto", "sacrificing", "for")
_STOPS = (*_KEYWORDS, "+", "-", "[")
_MOST_BOOSTS = 20


def read_wish(play: Play, words: Words, *, one_target: bool = False) -> AttackOrder:
    wish = AttackOrder(read_attack_name(play, words, _STOPS))
    while words:
        if found := words.match(_BOOST):
            wish = _boosted(wish, found)
        elif found := words.match(_EFFECT):
            wish = _tagged(play, wish, found[1])
        elif found := words.match(_HITS):
            wish = evolve(wish, hits=max(1, int(found[1])))
        elif keyword := words.accept(*_KEYWORDS[:-1]):
            wish = _chosen(play, wish, keyword, words, one_target)
        else:
            break
    return wish


def _boosted(wish: AttackOrder, found: re.Match[str]) -> AttackOrder:
    amount = int(found[2]) * (1 if found[1] == "+" else -1)
    if not found.lastgroup:
        raise Unreadable(f'"{found[0].strip()}" of what? Add %, levels or full: {amount:+} levels')
    if found.lastgroup == "true":
        if amount < 0:
            raise Unreadable("True Damage Levels can be added to an attack, but not taken off.")
        return evolve(wish, effects=(*wish.effects, read_effect(f"{found[2]} TDL").text))
    if len(wish.boosts) >= _MOST_BOOSTS or (found.lastgroup != "static" and abs(amount) > MOST):
        raise Unreadable(f"That is too much. Keep to {_MOST_BOOSTS} boosts and {MOST} levels.")
    kind = cast(Literal["static", "levels", "full"], found.lastgroup)
    return evolve(wish, boosts=(*wish.boosts, Boost(kind, amount)))


def _tagged(play: Play, wish: AttackOrder, tag: str) -> AttackOrder:
    tags, attack = read_tags([tag]), wish.attack
    for warning in doubts(tags.effects, custom_statuses(play.state)):
        play.warn(warning)
    own = tags.traits if attack.basic and tags.traits else (*attack.traits, *tags.traits)
    attack = evolve(attack, range=tags.range or attack.range, traits=(*dict.fromkeys(own),))
    effects = (_with_whole_names(play, effect) for effect in profile_of(tags.effects).effects)
    return evolve(wish, attack=attack, effects=(*wish.effects, *effects))


def _with_whole_names(play: Play, effect: Effect) -> str:
    """An effect such as Blowback works only on attacks that are spelt as the sheet has them."""
    if not isinstance(effect.rule, Naming):
        return effect.text
    names = {name: name for name in play.sheet(play.actor.id).arsenal}
    return effect.rule.read([find(word, names, "attack") for word in effect.words]).text


def _chosen(
    play: Play, wish: AttackOrder, keyword: str, words: Words, one_target: bool
) -> AttackOrder:
    if keyword == "curing":
        return evolve(wish, curing=read_status_name(play, words).name)
    if keyword == "onto":
        return evolve(wish, onto=read_panel_name(words, _STOPS))
    if keyword == "sacrificing":
        folder = {card.name: card.name for card in play.sheet(play.actor.id).cards}
        return evolve(wish, sacrificing=words.name(folder, "card", _STOPS))
    if words.accept("self", "myself"):
        return evolve(wish, targets=(play.actor.id,))
    known = fighters(play)
    named = (
        [words.name(known, "target", _STOPS)]
        if one_target
        else words.names(known, "target", _STOPS)
    )
    return evolve(wish, targets=tuple(fighter.id for fighter in named))


def with_obvious_target(play: Play, wish: AttackOrder) -> AttackOrder:
    """Name the only enemy, so that the step means the same whoever joins or falls."""
    profile = profile_of((*wish.attack.effects, *wish.effects))
    enemies = play.state.enemies(play.actor)
    unaimed = Quality.HITS_ALL in profile or Quality.COVERS_FIELD in profile
    if wish.targets or unaimed or len(enemies) != 1 or is_support(wish.attack, profile):
        return wish
    return evolve(wish, targets=(enemies[0].id,))


def written(play: Play, wish: AttackOrder) -> str:
    attack, printed = wish.attack, play.sheet(play.actor.id).arsenal[wish.attack.name]
    tags = [f"{trait} Trait" for trait in attack.traits if trait not in printed.traits]
    tags += [attack.range.title()] * (attack.range != printed.range)
    targets = ", ".join(quoted(play[who].name) for who in wish.targets)
    parts = (
        quoted(attack.name),
        *map(str, wish.boosts),
        bracketed((*tags, *wish.effects)),
        wish.hits and f"for {counted(wish.hits, 'hit')}",
        wish.curing and f"curing {quoted(wish.curing)}",
        wish.onto and f"onto {wish.onto}",
        wish.sacrificing and f"sacrificing {quoted(wish.sacrificing)}",
        targets and f"at {targets}",
    )
    return " ".join(part for part in parts if part)
