"""Print each ratio beside its limit."""

import os
import platform
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from statistics import median

ROUNDS = 9
# What is measured, its samples, the samples that it is divided by, and any limit.
RATIOS = (
    ("Start, usual duel", "usual duel start", "baseline start", 2),
    ("Command, usual duel", "usual duel command", "baseline command", 6),
    ("Command, usual horde", "usual horde command", "baseline command", 10),
    ("Start, long duel / usual", "long duel start", "usual duel start", 1.5),
    ("Start, long horde / usual", "long horde start", "usual horde start", 1.5),
    ("Command, long duel / usual", "long duel command", "usual duel command", 1.5),
    ("Command, long horde / usual", "long horde command", "usual horde command", 1.5),
    ("`sfrp summary`, usual duel", "usual duel summary", "baseline start", 1),
    ("`sfrp summary`, long duel", "long duel summary", "baseline start", 1),
    ("Early amend, long duel", "long duel amend", "baseline start", 5),
    ("Early amend, long horde", "long horde amend", "baseline start", 5),
    ("First undo, long duel", "long duel undo", "baseline start", 1),
    ("First undo, long horde", "long horde undo", "baseline start", 1),
    ("Paste, usual post", "usual post", "baseline start", 1),
    ("Paste, longest / a tenth", "longest post", "tenth post", 12),
    ("Peak memory, long duel", "long duel memory", "baseline memory", 2),
    ("Peak memory, long horde", "long horde memory", "baseline memory", 2),
    ("`apply` / 1.0.0, duel", "duel apply", "duel released", 1 / 3),
    ("`apply` / 1.0.0, horde", "horde apply", "horde released", 1 / 3),
    ("`legal` / `apply`, duel", "duel legal", "duel apply", None),
    ("`legal` / `apply`, horde", "horde legal", "horde apply", None),
    ("Position / `apply`, duel", "duel position", "duel apply", None),
    ("Position / `apply`, horde", "horde position", "horde apply", None),
)


def shown(measure: str, value: float) -> str:
    if measure.endswith("memory"):
        return f"{value / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB"
    if value < 0.001:
        return f"{value * 1e6:.0f} µs"
    return f"{value * 1000:.{int(value < 0.1)}f} ms"


def main() -> None:
    if os.name != "posix":
        sys.exit("The benchmarks need a pseudo-terminal. Run them on Linux, macOS or WSL.")
    from benchmarks.measures import Bench

    print("Measuring. This takes about five minutes; leave the machine idle.", file=sys.stderr)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        bench.starts()
        bench.samples.clear()  # That round filled the caches.
        for _ in range(ROUNDS):
            bench.starts()
        bench.commands()
        bench.engine()
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, ", end="")
    print(f"Python {platform.python_version()}, Textual {version('textual')}\n")
    print(f"| {'Measure':27} |  Median | Highest | Against | Ratio | At most |")
    print(f"|{'-' * 29}|--------:|--------:|--------:|------:|--------:|")
    for label, measure, against, limit in RATIOS:
        if against not in bench.samples:  # Git could not give 1.0.0.
            continue
        samples, base = bench.samples[measure], median(bench.samples[against])
        figures = (f"{shown(measure, each):>7}" for each in (median(samples), max(samples), base))
        ratio = median(samples) / base
        most = f"{limit:.2g}" if limit else ""
        print(f"| {label:27} | {' | '.join(figures)} | {ratio:5.2f} | {most:>7} |", end="")
        print(" OVER" if limit and ratio > limit else "")


if __name__ == "__main__":
    main()
