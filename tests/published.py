"""The one sample of the corpus that the tests share.

GRIDPRESS_WHOLE_CORPUS=1 makes it all, and enlarges the tests' other samples.
"""

import os
from functools import cache
from random import Random

from benchmarks.corpus import lines_of, record_of

WHOLE = os.environ.get("GRIDPRESS_WHOLE_CORPUS") == "1"
FROM_EACH_SOURCE = 5


def sampled(lines, size=FROM_EACH_SOURCE):
    """One from each of so many stretches, the same on every run."""
    if WHOLE or len(lines) <= size:
        return lines
    random, count = Random(1), len(lines)
    return [random.choice(lines[count * n // size : count * (n + 1) // size]) for n in range(size)]


@cache
def published(corpus, genre):
    """Small and large puzzles from each source, read once for all the tests."""
    sources = (lines_of(path) for path in sorted(corpus.glob(f"*/{genre}.jsonl")))
    return [
        record_of(line, genre) for lines in sources for line in sampled(sorted(lines, key=_cells))
    ]


def _cells(line):
    return line.get("rows", 0) * line.get("cols", 0)
