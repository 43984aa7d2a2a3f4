"""Create a battle and print its path.

Fighters post in the order given, and guests after them. In a duel, `vs` divides the sides, and
guests join the last one. Without it each fights alone.
"""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from sfrp_tui import rules
from sfrp_tui.cli import console, shared
from sfrp_tui.cli.parser import Parser
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import HouseRule, Option
from sfrp_tui.core.files.table import key_of
from sfrp_tui.core.system import AnySystem
from sfrp_tui.storage import disk, folders, starting
from sfrp_tui.storage.session import Session

EXAMPLES = (
    "sfrp new duel ash.toml bryn.toml",
    "sfrp new duel Ash Bryn vs --guest Rival --first Rival",
    "sfrp new --system NAME --help",
)


def add_arguments(parser: Parser) -> None:
    system = rules.load((parser.peek("--system") or rules.DEFAULT).lower())
    add = parser.add_argument
    add("kind", metavar="KIND", help=" or ".join(system.kinds))
    add("sheets", metavar="SHEET", nargs="+", help="a path, or the name of a sheet or a sample")
    add("--save", metavar="BATTLE", help="a path or a name for the save; it never overwrites")
    add("--guest", metavar="NAME", action="append", help="an opponent with no sheet (repeats)")
    add("--me", metavar="NAME", action="append", help="whose side you play (repeats; default: all)")
    add("--first", metavar="NAME", action="append", help="who opens")
    add("--rule", metavar="KEY=VALUE", action="append", help="a house rule (repeats)")
    systems = f"{', '.join(rules.names())} (default: {rules.DEFAULT})"
    add("--system", metavar="NAME", type=str.lower, default=rules.DEFAULT, help=systems)
    group = parser.add_argument_group(f"options of {system.title}")
    for option in system.options:
        flag, dest = f"--{option.name.replace('_', '-')}", f"option {option.name}"
        group.add_argument(
            flag, dest=dest, metavar=option.metavar, action="append", help=_option_help(option)
        )
    parser.epilog = f"{_house_rules_help(system)}{parser.epilog}"


def run(arguments: Namespace) -> None:
    system = rules.load(arguments.system)
    request = starting.Request(
        kind=arguments.kind,
        sheets=arguments.sheets,
        guests=arguments.guest or (),
        me=arguments.me or (),
        first=starting.only(arguments.first or [""], "--first"),
        options={o.name: getattr(arguments, f"option {o.name}") or () for o in system.options},
        rules=_rules(arguments.rule or ()),
        system=arguments.system,
    )
    result = starting.start(request)
    with shared.uninterrupted():
        session = Session.create(result.battle, _save_path(arguments.save))
    with shared.after_saving():
        console.warn(result.warnings)
        console.say(disk.shown(session.path))


def _rule(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise Unreadable(f'Write the house rule "{text}" as KEY=VALUE. They are listed in --help.')
    return key, value


def _rules(given: Iterable[str]) -> dict[str, str]:
    values: dict[str, list[str]] = {}
    for key, value in map(_rule, given):
        values.setdefault(key_of(key), []).append(value.strip())
    return {key: starting.only(each, f"The house rule {key}") for key, each in values.items()}


def _save_path(name: str | None) -> Path | None:
    """A bare name goes among the player's battles. With a folder or an ending, it is a path."""
    if not name:
        return None
    if Path(name).name != name or name.lower().endswith(".toml"):
        return Path(name)
    return folders.battles() / f"{folders.safe_stem(name)}.toml"


def _option_help(option: Option) -> str:
    only = f" Only for: {', '.join(option.kinds)}." if option.kinds else ""
    return f"{option.help}{only}".replace("%", "%%")


def _house_rules_help(system: AnySystem) -> str:
    lines = "".join(map(_house_rule_help, system.house_rules))
    return f"house rules:\n{lines}\n" if lines else ""


def _house_rule_help(rule: HouseRule) -> str:
    values = "|".join(value for value, _ in rule.values) or "NUMBER"
    return f"  {rule.key}={values}\n      {rule.label} (default: {rule.default})\n"
