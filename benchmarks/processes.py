"""The command line as a user meets it: a new process each time."""

import subprocess
import sys
from collections.abc import Sequence
from statistics import median
from time import perf_counter

GRIDPRESS = (sys.executable, "-m", "gridpress.cli")

# A process starts with its parent's peak, so a small one has to stand between.
_WATCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def peak_megabytes(command: Sequence[str]) -> float:
    peak = int(subprocess.check_output([sys.executable, "-c", _WATCHER, *command]))
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def wall_seconds(command: Sequence[str], runs: int = 5) -> float:
    times = []
    for _ in range(runs):
        start = perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        times.append(perf_counter() - start)
    return median(times)
