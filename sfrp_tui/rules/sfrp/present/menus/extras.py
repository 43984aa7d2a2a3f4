"""Overrides and other rare things, as forms. They are for the palette, not the menu."""

from collections.abc import Callable, Iterator, Mapping, Sequence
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

_TRANSFORMATION = "Add a transformation"


def defining(start: str, values: Mapping[str, str]) -> str:
    """A `NAME: key value; ...` command from a form's fields."""
    given = (
        f"{key} {text.replace(';', ',')}"
        for key, text in values.items()
        if text.strip() and key not in ("name", "fighter")
    )
    fighter = f" {quoted(values['fighter'])}" if "fighter" in values else ""
    return f"{start}{fighter} {quoted(values['name'])}: {'; '.join(given)}"


def _if_given(template: str, text: str) -> str:
    return template.format(text.strip()) if text.strip() else ""


def _form(
    label: str, preview: str, fields: Sequence[Field], compose: Callable[[Mapping[str, str]], str]
) -> Choice:
    return Choice(label, preview=preview, ask=Form(label, tuple(fields), compose))


def _override(
    label: str, preview: str, fields: Sequence[Field], compose: Callable[[Mapping[str, str]], str]
) -> Choice:
    def with_reason(values: Mapping[str, str]) -> str:
        return compose(values) + _if_given(" # {}", values["reason"])

    return _form(
        label,
        preview,
        (*fields, Field("reason", "Reason", help="Shown in the Summary.")),
        with_reason,
    )


def extras(chooser: Chooser) -> list[Choice]:
    state = chooser.state
    names = tuple(fighter.name for fighter in state.fighters)
    who = Field("fighter", "Fighter", state.name_of(max(state.poster, 0)), names, fixed=True)
    acting = state.poster != HORDE and state.stage in (Stage.RESPONSE, Stage.ACTION)
    return [
        _form(
            "Add a note",
            "a line of your own in the Summary",
            [Field("text", "Note")],
            lambda v: f"note {v['text']}",
        ),
        *_overrides(state, who),
        *(each_of(chooser, ABILITIES) if acting else ()),
        *_definitions(who),
        *_battle(chooser, who),
        *(_horde(chooser) if state.setup.kind == "horde" else ()),
    ]


def _overrides(state: State, who: Field) -> Iterator[Choice]:
    statuses = tuple(all_statuses(state))
    status = Field("status", "Status", statuses[0], statuses)
    shapes = "; ".join(
        f"{name}: {each.usage}" for name, each in TRACKED.items() if each.usage != "N"
    )
    value = [
        who,
        Field("what", "What", "hp", tuple(TRACKED), fixed=True),
        Field("to", "New value", help=f"A number, a change such as +12 or -3, or {shapes}"),
    ]
    yield _override(
        "Set a value",
        "HP, a timer, a panel, anything",
        value,
        lambda v: f"set {quoted(v['fighter'])} {v['what']} {v['to']}",
    )
    yield _override(
        "Give a status",
        "as if it had just landed",
        [who, status],
        lambda v: f"afflict {quoted(v['fighter'])} {quoted(v['status'])}",
    )
    yield _override(
        "Cure a status",
        "or end a modifier",
        [who, status],
        lambda v: f"cure {quoted(v['fighter'])} {quoted(v['status'])}",
    )
    modifier = (
        who,
        Field("stat", "Stat", Stat.DEFENSE.value, tuple(stat.value for stat in Stat)),
        Field("amount", "Amount", "+1"),
        Field("only", "Only for", help="A trait, melee or ranged. Leave it empty for all attacks."),
        Field("turns", "Turns", "2", help="0 lasts for the battle."),
        Field("source", "Source", "ability"),
    )
    yield _override("Modify a stat", "for some turns, or the battle", modifier, _modify)
    if state.pending:
        options = tuple(
            f"{n}. {s.label} at {state[s.target].name}" for n, s in enumerate(state.pending, 1)
        )
        attack = Field("attack", "Attack", options[0], options, fixed=True)
        yield _override(
            "Cancel an attack",
            "withdraw a pending one",
            [attack],
            lambda v: f"cancel {v['attack'].partition('.')[0]}",
        )
    yield _override(
        "Defeat a fighter",
        "by some other condition",
        [who],
        lambda v: f"defeat {quoted(v['fighter'])}",
    )
    yield _override(
        "Set the round",
        "to start in mid-fight",
        [Field("round", "Round", str(state.round))],
        lambda v: f"set round {v['round']}",
    )


def _modify(values: Mapping[str, str]) -> str:
    amount = values["amount"].strip()
    signed = amount if amount.startswith(("+", "-")) else f"+{amount}"
    modifier = f"{values['stat']} {signed}" + _if_given(" ({})", values["only"])
    source = _if_given(" from {}", values["source"])
    return (
        f"modify {quoted(values['fighter'])} {modifier} for {values['turns'].strip() or 0} "
        f"turns{source}"
    )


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
        _TRANSFORMATION: (
            modifiers,
            Field("enables", "Enables", help="Attacks and abilities that need it."),
            Field("disables", "Disables"),
            Field("turns", "Turns", "0", help="0 lasts until you end it."),
        ),
    }
    for label, fields in kinds.items():
        compose = _transformation if label == _TRANSFORMATION else partial(defining, "ability")
        yield _form(label, "an ability of your own", (who, name, *fields), compose)
    status = (
        name,
        Field("turns", "Turns", "3"),
        Field("damage", "Damage a turn"),
        Field("healing", "Healing a turn"),
        modifiers,
        text,
    )
    yield _form(
        "Define a status", "one that the rulebook lacks", status, partial(defining, "status")
    )


def _transformation(values: Mapping[str, str]) -> str:
    return defining("ability", {"transformation": "true", **values})


def _battle(chooser: Chooser, who: Field) -> Iterator[Choice]:
    state = chooser.state
    yield chooser.choice("Skip this turn", Skip())
    yield _form("Forfeit", "give up the fight", [who], lambda v: f"forfeit {quoted(v['fighter'])}")
    ally = Field(
        "ally", "On the side of", "", who.options, help="Leave it empty for a side of their own."
    )
    for label, verb, field in (
        ("Add a fighter", "join", "Sheet"),
        ("Add a guest", "guest", "Name"),
    ):
        yield _form(label, "a late joiner", [Field("name", field), ally], partial(_joining, verb))
    yield _form(
        "Take in a corrected sheet",
        "from now on",
        [who],
        lambda v: f"resheet {quoted(v['fighter'])}",
    )
    rules = [rule for rule in RULES if not rule.kinds or state.setup.kind in rule.kinds]
    yield submenu(
        "Change a house rule",
        "from now on",
        "House rules",
        lambda: (_rule(state, r) for r in rules),
    )


def _joining(verb: str, values: Mapping[str, str]) -> str:
    ally = values["ally"].strip()
    return f"{verb} {quoted(values['name'])}" + (f" with {quoted(ally)}" if ally else "")


def _rule(state: State, rule: HouseRule) -> Choice:
    now, words = state.house.written(rule.key), dict(rule.values)
    by_words = {text: value for value, text in rule.values}
    field = Field("value", rule.label, words.get(now, now), tuple(by_words), bool(words), rule.help)
    return _form(
        rule.label,
        field.value,
        [field],
        lambda v: f"rule {rule.key}={by_words.get(v['value'], v['value'])}",
    )


def _horde(chooser: Chooser) -> Iterator[Choice]:
    thread = chooser.state.thread
    label = "Play the viruses by hand" if thread.auto else "Let the viruses play by themselves"
    yield chooser.choice(label, SetAuto(not thread.auto))
    yield _override(
        "Set the Noise",
        "to any level",
        [Field("noise", "Noise", str(thread.noise))],
        lambda v: f"set noise {v['noise']}",
    )
