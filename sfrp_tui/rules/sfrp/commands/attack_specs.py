"""An attack with its targets, boosts and choices: reading it, and writing it out in full."""

import re
from typing import Literal, cast

from attrs import evolve

from sfrp_tui.core.command.names import find, quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.frozen import changed, frozen
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.commands.base import (
    fighters,
    folder,
    read_attack_name,
    read_panel_name,
    read_status_name,
    spelt,
    unmistakable,
)
from sfrp_tui.rules.sfrp.engine.events import EffectDoubted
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
from sfrp_tui.rules.sfrp.model.sheet import Range
from sfrp_tui.rules.sfrp.notation.tags import doubts, read_tags

_BOOST = re.compile(
    r"([-+\u2212]) ?(\d{1,6}) ?(?:(?P<static>%)|(?P<true>true damage levels?|tdl)"
    r"|(?P<full>full(?: damage)?(?: levels?)?)|(?P<levels>(?:damage )?levels?))?(?!\w)",
    re.IGNORECASE,
)
_EFFECT = re.compile(r"\[([^\[\]]+)\]")
_HITS = re.compile(r"for (\d{1,2}) hits?", re.IGNORECASE)
_KEYWORDS = ("at", "on", "curing", "onto", "sacrificing")
_STOPS = (*_KEYWORDS, "for", "+", "-", "[")
_MOST_BOOSTS = 20


@frozen
class AttackSpec:
    """An `AttackOrder` that names its attack, and so is cheap to make and to hash."""

    attack: str
    targets: tuple[int, ...] = ()
    effects: tuple[str, ...] = ()
    curing: str = ""
    sacrificing: str = ""
    hits: int = 0
    onto: str = ""
    boosts: tuple[Boost, ...] = ()
    # Where they differ from the sheet's.
    traits: tuple[str, ...] = ()
    range: Range | None = None

    def order(self, play: Play, who: int) -> AttackOrder:
        """What the engine takes. Warns of any added effect that looks like a slip."""
        attack = play.sheet(who).arsenal[self.attack]
        if self.traits or self.range:
            traits = self.traits if attack.basic else (*attack.traits, *self.traits)
            attack = evolve(
                attack, range=self.range or attack.range, traits=traits or attack.traits
            )
        for effect in self.effects:
            if doubts([effect], own := tuple(custom_statuses(play.state))):
                play.warn(EffectDoubted(effect, own))
        return AttackOrder(
            attack,
            self.targets,
            self.boosts,
            self.effects,
            self.hits,
            self.curing,
            self.onto,
            self.sacrificing,
        )

    def spell(self, play: Play) -> str:
        tags = [f"{trait} Trait" for trait in self.traits]
        tags += [self.range.title()] if self.range else []
        targets = ", ".join(spelt(play, who) for who in self.targets)
        parts = (
            unmistakable(self.attack, "basic attack"),
            *map(str, self.boosts),
            bracketed((*tags, *self.effects)),
            self.hits and f"for {counted(self.hits, 'hit')}",
            self.curing and f"curing {quoted(self.curing)}",
            self.onto and f"onto {self.onto}",
            self.sacrificing and f"sacrificing {quoted(self.sacrificing)}",
            targets and f"at {targets}",
        )
        return " ".join(part for part in parts if part)


def read_spec(play: Play, words: Words, *, one_target: bool = False) -> AttackSpec:
    spec = _read_choices(play, words, AttackSpec(read_attack_name(play, words, _STOPS)), one_target)
    printed = play.sheet(play.actor.id).arsenal[spec.attack]
    if not spec.traits:
        return spec
    if printed.basic:  # Its trait is replaced, where any other attack's are added to.
        return evolve(spec, traits=()) if spec.traits == printed.traits else spec
    return evolve(spec, traits=tuple(each for each in spec.traits if each not in printed.traits))


def _read_choices(play: Play, words: Words, spec: AttackSpec, one_target: bool) -> AttackSpec:
    while words:
        if found := words.match(_BOOST):
            spec = _boosted(spec, found)
        elif found := words.match(_EFFECT):
            spec = _tagged(play, spec, found[1])
        elif found := words.match(_HITS):
            spec = evolve(spec, hits=max(1, int(found[1])))
        elif keyword := words.accept(*_KEYWORDS):
            spec = _chosen(play, spec, keyword, words, one_target)
        else:
            break
    return spec


def _boosted(spec: AttackSpec, found: re.Match[str]) -> AttackSpec:
    amount = int(found[2]) * (1 if found[1] == "+" else -1)
    if not found.lastgroup:
        raise Unreadable(
            f'"{found[0].strip()}" of what?', f"Add %, levels or full: {amount:+} levels"
        )
    if found.lastgroup == "true":
        if amount < 0:
            raise Unreadable("True Damage Levels can be added to an attack, but not taken off.")
        return evolve(spec, effects=(*spec.effects, read_effect(f"{found[2]} TDL").text))
    if len(spec.boosts) >= _MOST_BOOSTS or (found.lastgroup != "static" and abs(amount) > MOST):
        raise Unreadable("That is too much.", f"Keep to {_MOST_BOOSTS} boosts and {MOST} levels.")
    kind = cast(Literal["static", "levels", "full"], found.lastgroup)
    return evolve(spec, boosts=(*spec.boosts, Boost(kind, amount)))


def _tagged(play: Play, spec: AttackSpec, tag: str) -> AttackSpec:
    tags, printed = read_tags([tag]), play.sheet(play.actor.id).arsenal[spec.attack]
    traits = tags.traits if printed.basic and tags.traits else (*spec.traits, *tags.traits)
    reach = tags.range or spec.range
    effects = (_with_whole_names(play, effect) for effect in profile_of(tags.effects).effects)
    return evolve(
        spec,
        effects=(*spec.effects, *effects),
        traits=(*dict.fromkeys(traits),),
        range=None if reach == printed.range else reach,
    )


def _with_whole_names(play: Play, effect: Effect) -> str:
    """An effect such as Blowback works only on attacks that are spelt as the sheet has them."""
    if not isinstance(effect.rule, Naming):
        return effect.text
    names = {name: name for name in play.sheet(play.actor.id).arsenal}
    return effect.rule.read([find(word, names, "attack") for word in effect.words]).text


def _chosen(
    play: Play, spec: AttackSpec, keyword: str, words: Words, one_target: bool
) -> AttackSpec:
    if keyword == "curing":
        return evolve(spec, curing=read_status_name(play, words).name)
    if keyword == "onto":
        return evolve(spec, onto=read_panel_name(words, _STOPS))
    if keyword == "sacrificing":
        return evolve(spec, sacrificing=words.name(folder(play, play.actor.id), "card", _STOPS))
    if words.accept("self", "myself"):
        return evolve(spec, targets=(play.actor.id,))
    known = fighters(play)
    named = (
        [words.name(known, "target", _STOPS)]
        if one_target
        else words.names(known, "target", _STOPS)
    )
    return changed(spec, {"targets": tuple(fighter.id for fighter in named)})


def with_obvious_target(play: Play, spec: AttackSpec) -> AttackSpec:
    """Name the only enemy, so that the step means the same whoever joins or falls."""
    attack, enemies = play.sheet(play.actor.id).arsenal[spec.attack], play.state.enemies(play.actor)
    profile = profile_of((*attack.effects, *spec.effects))
    unaimed = Quality.HITS_ALL in profile or Quality.COVERS_FIELD in profile
    if spec.targets or unaimed or len(enemies) != 1 or is_support(attack, profile):
        return spec
    return evolve(spec, targets=(enemies[0].id,))
