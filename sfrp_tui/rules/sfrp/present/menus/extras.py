"""Overrides and other rare things, as forms. They are for the palette, not the menu."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import get_args

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.files.plan import HouseRule
from sfrp_tui.core.view.choices import Choice, Field, Form
from sfrp_tui.rules.sfrp.commands.flow import Skip
from sfrp_tui.rules.sfrp.commands.hordes import SetAuto
from sfrp_tui.rules.sfrp.commands.tracked import TRACKED
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import all_statuses
from sfrp_tui.rules.sfrp.model.house import RULES
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.sheet import Cue, Refill
from sfrp_tui.rules.sfrp.model.state import HORDE, Stage, State
from sfrp_tui.rules.sfrp.present.menus.acting import ABILITIES, each_of
from sfrp_tui.rules.sfrp.present.menus.chooser import Chooser, submenu

_NAMES = ("fighter", "status")  # The fields that a command quotes.
_REASON = Field("reason", "Reason", help="Shown in the Summary.")

Compose = Callable[[Mapping[str, str]], str]


def defining(start: str, values: Mapping[str, str]) -> str:
    """A `NAME: key value; ...` command from a form's fields."""
    given = (
        f"{key} {text.replace(';', ',')}"
        for key, text in values.items()
        if text.strip() and key not in ("name", "fighter")
    )
    fighter = f" {quoted(values['fighter'])}" if "fighter" in values else ""
    return f"{start}{fighter} {quoted(values['name'])}: {'; '.join(given)}"


def _form(label: str, preview: str, command: str | Compose, *fields: Field) -> Choice:
    """`command` may be a template, with a field's key in braces for its value."""

    def compose(values: Mapping[str, str]) -> str:
        typed = {key: quoted(text) if key in _NAMES else text for key, text in values.items()}
        line = command.format_map(typed) if isinstance(command, str) else command(values)
        return line + _if_given(" # ", values.get(_REASON.key, ""))

    return Choice(label, preview=preview, ask=Form(label, fields, compose))


def _override(label: str, preview: str, command: str | Compose, *fields: Field) -> Choice:
    return _form(label, preview, command, *fields, _REASON)


def _if_given(lead: str, text: str, end: str = "") -> str:
    return f"{lead}{text.strip()}{end}" if text.strip() else ""


def extras(chooser: Chooser) -> list[Choice]:
    state, note = chooser.state, Field("text", "Note")
    names = tuple(fighter.name for fighter in state.fighters)
    who = Field("fighter", "Fighter", state.name_of(max(state.poster, 0)), names, fixed=True)
    acting = state.poster != HORDE and state.stage in (Stage.RESPONSE, Stage.ACTION)
    return [
        _form("Add a note", "a line of your own in the Summary", "note {text}", note),
        *_overrides(state, who),
        *(each_of(chooser, ABILITIES) if acting else ()),
        *_definitions(who),
        *_battle(chooser, who),
        *(_horde(chooser) if state.setup.kind == "horde" else ()),
    ]


def _overrides(state: State, who: Field) -> Iterator[Choice]:
    shapes = "; ".join(f"{name}: {t.usage}" for name, t in TRACKED.items() if t.usage != "N")
    what = Field("what", "What", "hp", tuple(TRACKED), fixed=True)
    to = Field("to", "New value", help=f"A number, a change such as +12 or -3, or {shapes}")
    setting = "set {fighter} {what} {to}"
    yield _override("Set a value", "HP, a timer, a panel, anything", setting, who, what, to)
    statuses = tuple(all_statuses(state))
    status = who, Field("status", "Status", statuses[0], statuses)
    yield _override(
        "Give a status", "as if it had just landed", "afflict {fighter} {status}", *status
    )
    yield _override("Cure a status", "or end a modifier", "cure {fighter} {status}", *status)
    modifier = (
        Field("stat", "Stat", Stat.DEFENSE.value, tuple(stat.value for stat in Stat)),
        Field("amount", "Amount", "+1"),
        Field("only", "Only for", help="A trait, melee or ranged. Leave it empty for all attacks."),
        Field("turns", "Turns", "2", help="0 lasts for the battle."),
        Field("source", "Source", "ability"),
    )
    yield _override("Modify a stat", "for some turns, or the battle", _modify, who, *modifier)
    if state.pending:
        numbered = enumerate(state.pending, 1)
        commands = {f"{n}. {s.label} at {state[s.target].name}": f"cancel {n}" for n, s in numbered}
        attack = Field("attack", "Attack", next(iter(commands)), tuple(commands), fixed=True)
        yield _override(
            "Cancel an attack", "withdraw a pending one", lambda v: commands[v["attack"]], attack
        )
    yield _override("Defeat a fighter", "by some other condition", "defeat {fighter}", who)
    number = Field("round", "Round", str(state.round))
    yield _override("Set the round", "to start in mid-fight", "set round {round}", number)


def _modify(values: Mapping[str, str]) -> str:
    amount, turns = values["amount"].strip(), values["turns"].strip() or 0
    signed = amount if amount.startswith(("+", "-")) else f"+{amount}"
    only, source = _if_given(" (", values["only"], ")"), _if_given(" from ", values["source"])
    modifier = f"{values['stat']} {signed}{only}"
    return f"modify {quoted(values['fighter'])} {modifier} for {turns} turns{source}"


def _definitions(who: Field) -> Iterator[Choice]:
    name, text = Field("name", "Name"), Field("text", "Text")
    modifiers = Field("modifiers", "Modifiers", help="Such as: Defense +2, Damage +3 (Fire)")
    kinds = {
        "Add a counter": (
            Field("counter", "Size", "3"),
            Field("refill", "Refills each", "never", get_args(Refill), fixed=True),
        ),
        "Add a standing ability": (
            modifiers,
            Field("immunities", "Immune to", help="Such as: Burn, Fire panel"),
        ),
        "Add a reminder": (
            text,
            Field("remind", "Show at", "action", get_args(Cue)[1:], fixed=True),
        ),
    }
    own = "an ability of your own"
    for label, fields in kinds.items():
        yield _form(label, own, partial(defining, "ability"), who, name, *fields)
    form = (
        Field("enables", "Enables", help="Attacks and abilities that need it."),
        Field("disables", "Disables"),
        Field("turns", "Turns", "0", help="0 lasts until you end it."),
    )
    yield _form("Add a transformation", own, _transformation, who, name, modifiers, *form)
    each_turn = Field("damage", "Damage a turn"), Field("healing", "Healing a turn")
    status = name, Field("turns", "Turns", "3"), *each_turn, modifiers, text
    yield _form(
        "Define a status", "one that the rulebook lacks", partial(defining, "status"), *status
    )


def _transformation(values: Mapping[str, str]) -> str:
    return defining("ability", {"transformation": "true", **values})


def _battle(chooser: Chooser, who: Field) -> Iterator[Choice]:
    state, alone = chooser.state, "Leave it empty for a side of their own."
    yield chooser.choice("Skip this turn", Skip())
    yield _form("Forfeit", "give up the fight", "forfeit {fighter}", who)
    ally = Field("ally", "On the side of", "", who.options, help=alone)
    for kind, verb, label in (("fighter", "join", "Sheet"), ("guest", "guest", "Name")):
        name = Field("name", label)
        yield _form(f"Add a {kind}", "a late joiner", partial(_joining, verb), name, ally)
    yield _form("Take in a corrected sheet", "from now on", "resheet {fighter}", who)
    rules = [rule for rule in RULES if not rule.kinds or state.setup.kind in rule.kinds]
    choices = [_rule(state, rule) for rule in rules]
    yield submenu("Change a house rule", "from now on", "House rules", lambda: choices)


def _joining(verb: str, values: Mapping[str, str]) -> str:
    ally = values["ally"].strip()
    return f"{verb} {quoted(values['name'])}" + (f" with {quoted(ally)}" if ally else "")


def _rule(state: State, rule: HouseRule) -> Choice:
    now, words = state.house.written(rule.key), dict(rule.values)
    by_words = {text: value for value, text in rule.values}
    field = Field("value", rule.label, words.get(now, now), tuple(by_words), bool(words), rule.help)

    def command(values: Mapping[str, str]) -> str:
        return f"rule {rule.key}={by_words.get(values['value'], values['value'])}"

    return _form(rule.label, field.value, command, field)


def _horde(chooser: Chooser) -> Iterator[Choice]:
    thread = chooser.state.thread
    label = "Play the viruses by hand" if thread.auto else "Let the viruses play by themselves"
    yield chooser.choice(label, SetAuto(not thread.auto))
    noise = Field("noise", "Noise", str(thread.noise))
    yield _override("Set the Noise", "to any level", "set noise {noise}", noise)
