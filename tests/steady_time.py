"""In the tests, time limits are spent by work done, so that every machine gets the same result.

The program has short limits of its own, such as half a second for each guess at a genre, which a
busy machine would overrun. Here each look at the clock costs about what the work between two looks
does. A process that a test starts afresh keeps real time, unless it is `steady_gridpress`.
"""

from gridpress.generate import attempts
from gridpress.model import clock
from gridpress.solve.solvers import Cadical, Minicard

# Seconds. Powers of two add up exactly, whatever ran before.
LOOK = 2**-13
RANDOM_NUMBER = 2**-20
SLICE = 2**-3  # of a SAT search that goes on

_now = 0.0


def _costing(seconds):
    def look():
        global _now
        _now += seconds
        return _now

    return look


def _charged(search):
    spend = _costing(SLICE)

    def one_slice(solver, assumptions):
        if (found := search(solver, assumptions)) is None:
            spend()
        return found

    return one_slice


def install():
    clock.perf_counter = _costing(LOOK)
    attempts.perf_counter = _costing(RANDOM_NUMBER)
    for solver in Minicard, Cadical:
        solver._slice = _charged(solver._slice)
