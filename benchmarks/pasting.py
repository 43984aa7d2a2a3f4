"""Time the reading of a post that a person wrote. This runs as a process of its own.

It prints seconds for a usual post, with the loading of the reader, and for two long ones.
"""

import json
from time import perf_counter

from sfrp_tui.core import limits
from sfrp_tui.core.battle import history
from sfrp_tui.core.paste.paste import paste
from sfrp_tui.storage import starting

_STORY = (
    "The wave caught Rival square in the chest and threw him back across the roof. He came up "
    'coughing, wiped his visor, and grinned. "Not bad," he said. "But you will have to do better '
    'than a bath." The second rush of water met only the place where he had been.\n\n'
)
_SUMMARY = """[b]Summary - Turn 1[/b]
Takes Splash, dodges Riptide.
Action 1: Flare Shot - Moderate Fire damage [Burn] [1-Turn CD]
Action 2: Charges Nova
Action 3: Cannon: [High -> Immense + 10%] [Break]
Warps: 1
"""
_USUAL = 2_500  # Characters.
LENGTHS = {"usual": _USUAL, "tenth": limits.POST_LENGTH // 10, "longest": limits.POST_LENGTH}


def main() -> None:
    battle = starting.start(starting.Request("duel", ("Marlow",), guests=("Rival",))).battle
    for command in ("attack Splash", "attack Riptide", "end"):
        battle = history.run(battle, command).battle
    seconds = {}
    for name, length in LENGTHS.items():
        post = _STORY * ((length - len(_SUMMARY)) // len(_STORY)) + _SUMMARY
        started = perf_counter()
        found = paste(battle, post)
        seconds[name] = perf_counter() - started
        if not found.result:
            raise RuntimeError(f"The {name} post was not taken in: {found.questions}")
    print(json.dumps(seconds))


if __name__ == "__main__":
    main()
