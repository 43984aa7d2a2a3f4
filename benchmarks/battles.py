"""Write the battles that are measured, each with the commands that would come next.

This runs as a process of its own, because a child's peak memory starts from its parent's.
"""

import json
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.view.choices import Choice, Submenu
from sfrp_tui.storage import starting
from sfrp_tui.storage.session import Session

STEPS = {"usual": 250, "long": 2500}
TO_COME = 40
_PARTY = ("Cinder", "Marlow", "Bramble", "Volta")
REQUESTS = {
    "duel": starting.Request("duel", _PARTY[:2]),
    "horde": starting.Request("horde", _PARTY, options={"seed": ["1"]}),
}
_VIRUSES = ("Clank", "Gnasher", "Dewdrop", "Fuse")
_BETWEEN = "between-waves"
_ENDLESS = "hp 900000/900000"  # No fight lasts 2,500 steps otherwise.


def duel() -> Battle:
    battle = starting.start(REQUESTS["duel"]).battle
    return _after(battle, *(f"set {name} {_ENDLESS}" for name in _PARTY[:2]))


def horde() -> Battle:
    """Four X viruses against a party of four."""
    battle = starting.start(REQUESTS["horde"]).battle
    battle = _after(battle, *(f"set {name} {_ENDLESS}" for name in _PARTY))
    for wave in range(1, len(_VIRUSES) + 1):
        battle = _after(battle, f"set {_PARTY[0]} panel Null")  # Where 1.0.0 spawns them too.
        battle = _after(battle, f"wave {'harder ' if wave > 1 else ''}{', '.join(_VIRUSES[:wave])}")
        viruses = [each.name for each in battle.state.fighters if each.virus]
        if wave < len(_VIRUSES):
            battle = _after(battle, *(f'defeat "{name}"' for name in viruses))
            battle = next(each for _, each in play(battle) if each.standing.stage == _BETWEEN)
    return _after(battle, *(f'set "{name}" {_ENDLESS}' for name in viruses))


def _after(battle: Battle, *commands: str) -> Battle:
    for command in commands:
        battle = history.run(battle, command).battle
    return battle


def play(battle: Battle) -> Iterator[tuple[str, Battle]]:
    """Take each hit, go round the attacks while Actions last, and keep every Summary."""
    while True:
        command = _next_command(battle)
        if battle.standing.finished:
            battle = battle.frozen()
        battle = _after(battle, command)
        yield command, battle


def _next_command(battle: Battle) -> str:
    choices = [each for each in battle.system.menu(battle.state).choices if not each.refusal]
    if any(each.command.split()[:1] == ["take"] for each in choices):
        return "take"
    attacks = [command for each in choices for command in _attacks(each)]
    if attacks:
        return attacks[len(battle.steps) % len(attacks)]
    return next(each.command for each in choices if each.ends)


def _attacks(choice: Choice) -> list[str]:
    inner = choice.ask.open().choices if isinstance(choice.ask, Submenu) else (choice,)
    return [c.command for c in inner if c.command.startswith("attack ") and not c.refusal]


def main(folder: Path) -> None:
    to_come = {}
    for begin in (duel, horde):
        steps = play(begin())
        for length, count in STEPS.items():
            battle = next(battle for _, battle in steps if len(battle.steps) >= count)
            name = f"{length} {begin.__name__}"
            Session.create(battle, folder / f"{name}.toml")
            to_come[name] = [command for command, _ in islice(play(battle), TO_COME)]
    print(json.dumps(to_come))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
