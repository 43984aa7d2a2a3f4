"""Time release 1.0.0's `step`. This runs in a process of its own, on that release's source.

Each line of input is a battle's request and commands. The answer is the seconds for one step.
"""

import json
import sys
from contextlib import suppress
from importlib import import_module
from time import process_time


def main() -> None:
    names = ("core.errors", "core.order", "storage.starting")
    errors, order, starting = (import_module(f"sfrp_tui.{name}") for name in names)
    for line in sys.stdin:
        kind, party, options, commands = json.loads(line)
        battle = starting.start(starting.Request(kind, tuple(party), options=options)).battle
        state, step, moves = battle.state, battle.system.step, []
        for each in map(order.Order.read, commands):
            with suppress(errors.Refusal):  # It rests on a rule that has been corrected since.
                before, state = state, step(state, each).state
                moves.append((before, each))
        if len(moves) < 0.95 * len(commands):
            sys.exit(f"1.0.0 plays only {len(moves)} of the {kind}'s {len(commands)} steps.")
        started = process_time()
        for move in moves:
            step(*move)
        print((process_time() - started) / len(moves), flush=True)


if __name__ == "__main__":
    main()
