"""The fields of each kind of entry: how each shows a value, and what it writes back."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import clean
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import bracketed
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.damage import LEVELS
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.notation.attacks import ATTACK_GRADES, CARD_GRADES
from sfrp_tui.rules.sfrp.notation.tags import split_tags
from sfrp_tui.rules.sfrp.workshop.price_list.baselines import BASELINES

NO, YES = "no", "yes"

Shape = Literal["name", "word", "text", "list", "choice", "flag", "effects"]


@frozen
class Suggestion:
    text: str
    help: str = ""
    aliases: tuple[str, ...] = ()


@frozen
class EditorField:
    key: str
    label: str
    help: str
    shape: Shape = "word"
    default: str = ""  # Shown faintly while the field is empty.
    options: Sequence[Suggestion] = ()
    only_if: str = ""  # The flag without which it is hidden, unless it holds something.
    names: tuple[str, ...] = ()  # The sheet's lists whose names it may hold.

    @property
    def choices(self) -> tuple[str, ...]:
        """What the arrow keys step through, in a field that holds one of a few."""
        if self.shape == "flag":
            return NO, YES
        return tuple(option.text for option in self.options if self.shape == "choice")

    def shown(self, value: Any) -> str:
        if isinstance(value, bool):
            return YES if value else NO
        if isinstance(value, dict):
            return ", ".join(f"{clean(key)} {self.shown(each)}" for key, each in value.items())
        if not isinstance(value, list):
            return "" if value is None else clean(str(value))
        texts = map(self.shown, value)
        if self.shape == "effects":
            return " ".join(text if "[" in text else f"[{text}]" for text in texts)
        return ", ".join(texts)

    def value(self, typed: str) -> Any:
        """None takes the key out of the file."""
        if not (text := typed.strip()):
            return "" if self.shape == "name" else None
        if self.shape == "list":
            return [part.strip() for part in text.split(",") if part.strip()] or None
        if self.shape == "effects":
            with suppress(Unreadable):
                return bracketed(split_tags(text)) or None
        if self.shape == "flag" and text in (NO, YES):
            return text == YES
        return int(text) if self.shape == "word" and re.fullmatch(r"-?[0-9]{1,9}", text) else text


Form = tuple[EditorField, ...]

_LEVELS = tuple(Suggestion(name, f"{points}%") for name, points in LEVELS.items())
_TRAITS = tuple(map(Suggestion, traits.KNOWN))
_RANGES = (Suggestion("ranged"), Suggestion("melee"))
_MODIFIERS = tuple(Suggestion(f"{stat} +1") for stat in Stat)
_IMMUNITIES = (
    *(Suggestion(name, "A status") for name in book.STATUSES if name in book.EFFECTS),
    *(Suggestion(name, "A trait") for name in traits.KNOWN),
    Suggestion("Panels", "Every panel"),
    *(Suggestion(f"{name} panel") for name in book.PANELS),
)
_REFILLS = tuple(map(Suggestion, ("never", "turn", "custom", "battle")))
_CUES = tuple(map(Suggestion, ("never", "response", "action", "summary", "custom", "battle")))
_BASELINES = tuple(Suggestion(each.name, each.terms) for each in BASELINES)
_SWITCHABLE = ("attacks", "cards", "abilities")


def _name(help: str) -> EditorField:
    return EditorField("name", "Name", help, "name")


def _text(help: str) -> EditorField:
    return EditorField("text", "Description", help, "text")


def _number(key: str, label: str, help: str, default: int = 0, only_if: str = "") -> EditorField:
    return EditorField(key, label, help, default=str(default), only_if=only_if)


def _amount(key: str, label: str, help: str, default: str = "0", only_if: str = "") -> EditorField:
    return EditorField(
        key, label, f"{help} A level or a number.", "word", default, _LEVELS, only_if
    )


def _flag(key: str, label: str, help: str, only_if: str = "") -> EditorField:
    return EditorField(key, label, help, "flag", NO, only_if=only_if)


def _traits(key: str, label: str, help: str) -> EditorField:
    return EditorField(key, label, f"{help} Put commas between them.", "list", "none", _TRAITS)


def _choice(key: str, label: str, help: str, options: Sequence[Suggestion]) -> EditorField:
    return EditorField(key, label, help, "choice", options[0].text, options)


def _switch(key: str, label: str, help: str) -> EditorField:
    return EditorField(key, label, help, "list", "none", (), "transformation", _SWITCHABLE)


_WEAKNESSES = _traits("weaknesses", "Weaknesses", "Traits that hit harder.")
_STRENGTHS = _traits("strengths", "Strengths", "Traits that hit softer, if a house rule says so.")
_DAMAGE = EditorField(
    "damage", "Damage", "A level, a number, or both: Great + 5%.", "word", "Harmless", _LEVELS
)
_RANGE = _choice("range", "Range", "A melee attack needs you to be engaged.", _RANGES)
_OWN_TRAITS = _traits("traits", "Traits", "Its element, and any others.")
_EFFECTS = EditorField(
    "effects", "Effects", "Start typing an effect, cooldown or charge.", "effects", "none"
)
_STAT_CHANGES = EditorField(
    "modifiers",
    "Stat changes",
    "Such as Defense +2, or Damage +3 (Fire). Put commas between them.",
    "list",
    "none",
    _MODIFIERS,
)

PROFILE: Form = (
    _name(
        "What the character is called in battles. All else may stay as it is. "
        "Already on the forum? Paste the whole sheet here."
    ),
    _number("hp", "HP", "Health at the start of a battle.", 100),
    _number("version", "Version", "It sets what an opponent earns for beating you."),
    _number("prestige", "Prestige", "Signature and Giga Attacks need some."),
    EditorField(
        "proficiency",
        "Proficiency",
        "The Main Proficiency. It counts as one of your traits.",
        default=traits.NULL,
        options=_TRAITS,
    ),
    _traits("traits", "Other traits", "Affinities, enhancements and skills."),
    _WEAKNESSES,
    _STRENGTHS,
    _amount("base_damage", "Base damage", "The workshop prices attacks from it.", "Moderate"),
    _text("Anything that you want to keep with the sheet. No battle reads it."),
)
STATS: Form = (
    _number("actions", "Actions", "Actions in each turn.", 3),
    _number("charge", "Charge", "Charges in each turn that cost no Action."),
    _number("rate", "Rate", "Basic Attacks in each turn.", 1),
    _amount("defense", "Defense", "It comes off every hit."),
    _number("warps", "Warps", "Spend them to dodge."),
    _number("evades", "Evades", "How many attacks one Warp evades.", 1),
    _number("undershirts", "Undershirts", "Each saves you from one deleting hit."),
    _number("priority", "Priority", "Above 0, your party goes before the viruses."),
    _amount("regen", "Regen", "HP regained in each turn."),
    _number("speed", "Speed", "It is shown, and changes no number."),
    _flag("air_shoes", "Air Shoes", "You can stand where there is no panel."),
    _flag("float_shoes", "Float Shoes", "You ignore your panel, until you are grounded."),
    _number("custom_length", "Custom length", "Turns in each Custom.", 10),
    _choice("basic_range", "Basic range", "The range of your Basic Attack.", _RANGES),
    EditorField(
        "basic_trait",
        "Basic trait",
        "The trait of your Basic Attack.",
        default=traits.NULL,
        options=_TRAITS,
    ),
)
_ADDED = "After a battle, the tracker offers to add to it."
WINNINGS: Form = (
    _number("exp", "Experience", _ADDED),
    _number("zenny", "Zenny", _ADDED),
    _number("frags", "Noise Frags", _ADDED),
    EditorField("won_cards", "Cards won", f"Names, with commas between. {_ADDED}", "list", "none"),
)
_STRIKE = (_name("What you type or pick to use it."), _DAMAGE, _RANGE, _OWN_TRAITS, _EFFECTS)
_FLAVOUR = _text("What it looks like. It changes no number.")
ATTACK: Form = (
    *_STRIKE,
    _choice("class", "Class", "It sets the damage ladder.", [*map(Suggestion, ATTACK_GRADES)]),
    EditorField(
        "baseline",
        "Baseline",
        "The workshop prices the attack from it.",
        "word",
        "best fit",
        _BASELINES,
    ),
    EditorField("weapon", "Weapon", "The weapon that it belongs to.", default="none"),
    _FLAVOUR,
)
CARD: Form = (
    *_STRIKE,
    _choice("class", "Class", "The class of the card.", [*map(Suggestion, CARD_GRADES)]),
    _FLAVOUR,
)
ABILITY: Form = (
    _name("Anything that the rulebook lacks. Use only the fields that you need."),
    _text("Your own words, which the reminder shows. Only the fields below change any number."),
    _choice("remind", "Remind me", "The stage, or the start, at which to show it.", _CUES),
    _STAT_CHANGES,
    EditorField(
        "immunities",
        "Immune to",
        "Statuses, effects, traits or panels. Put commas between them.",
        "list",
        "none",
        _IMMUNITIES,
    ),
    _number("counter", "Counter", "Uses or ammunition. An attack takes some with [Spend]."),
    _choice("refill", "Refills each", "When the counter is full again.", _REFILLS),
    _flag("resonates", "Resonates", "It ignores the side effects of Noise."),
    _flag("transformation", "Transformation", "It is off until you transform."),
    _number("turns", "Lasts (turns)", "With 0, until you revert.", 0, "transformation"),
    _switch("enables", "Switches on", "Attacks and abilities that only this form has."),
    _switch("disables", "Switches off", "Attacks and abilities that this form loses."),
)
STATUS: Form = (
    _name("An attack inflicts it by having this name among its effects."),
    _number("turns", "Lasts (turns)", "How many of the victim's turns.", 1),
    _amount("damage", "Damage", "Dealt in each turn."),
    _amount("healing", "Healing", "Regained in each turn."),
    _number("stacks", "Most stacks", "How many times it can pile up.", 1),
    _number("tier", "Tier", "From 0 to 3. It sets the natural cooldown, and what cures it.", 1),
    _STAT_CHANGES,
    _text("Your own words, shown while it lasts."),
)
VIRUS: Form = (
    _name("The species. Its numbers come from the version that it spawns at."),
    EditorField(
        "proficiency",
        "Proficiency",
        "Its element. An attack with no trait takes this one.",
        default=traits.NULL,
        options=_TRAITS,
    ),
    _WEAKNESSES,
    _STRENGTHS,
    EditorField("ability", "Ability", "Your own words, shown as a reminder.", "text"),
    _flag("jammer", "Jammer", "It counts as a Jammer. So does one with that word in its name."),
    _flag("boss", "Boss", "A Giant X virus that may have numbers of its own."),
    _amount("hp", "HP", "Its health.", "as Giant X", "boss"),
    _amount("defense", "Defense", "It comes off every hit.", "as Giant X", "boss"),
    EditorField(
        "attacks_per_turn", "Attacks a turn", "From 0 to 20.", "word", "as Giant X", (), "boss"
    ),
    EditorField("moves", "Moves a turn", "From 0 to 20.", "word", "as Giant X", (), "boss"),
)
VIRUS_ATTACK: Form = (
    _name("What the Summary calls it."),
    _amount("damage", "Damage", "Only a boss has its own.", "by version", "boss"),
    _RANGE,
    _OWN_TRAITS,
    _EFFECTS,
    _FLAVOUR,
)
