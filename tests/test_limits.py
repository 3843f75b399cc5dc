"""Time and memory on large grids. Work is counted, so that no test depends on the machine."""

import sys
from contextlib import suppress

import pytest

from gridpress import api
from gridpress.explain import path
from gridpress.generate import attempts
from gridpress.model import clock
from gridpress.puzzles import GENRES
from gridpress.solve import formula, problem, sat
from support import example

CALLS_A_SECOND = 20_000


def nurikabe(side, apart, clue):
    rows = (
        " ".join("." if row % apart or col % apart else str(clue) for col in range(side))
        for row in range(side)
    )
    return api.load_text("genre: nurikabe\ngrid: |\n  " + "\n  ".join(rows))


def within_a_second(monkeypatch, work):
    """Here time passes by function calls. The work may run on for a while, to set itself up."""
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += event in ("call", "c_call")
        assert calls < 15 * CALLS_A_SECOND, "the time is long past"

    for module in clock, attempts:
        monkeypatch.setattr(module, "perf_counter", lambda: calls / CALLS_A_SECOND)
    sys.setprofile(count)
    try:
        return work(timeout=1)
    finally:
        sys.setprofile(None)


@pytest.mark.parametrize("genre", GENRES)
def test_the_timeout_bounds_generating_a_large_grid(monkeypatch, genre):
    def work(timeout):
        api.generate(genre, 50, seed=1, timeout=timeout)

    with suppress(api.NotGenerated, api.InputError):
        api.generate(genre, 6, timeout=1e-9)  # imports are not to count
    with pytest.raises((api.NotGenerated, api.InputError), match=r"none came in 1 s|50x50"):
        within_a_second(monkeypatch, work)


def test_the_timeout_bounds_islands_that_could_reach_anywhere(monkeypatch):
    puzzle = nurikabe(50, 4, "?")
    proof = within_a_second(monkeypatch, lambda timeout: api.verify(puzzle, timeout))
    assert proof.verdict == "timeout"


def test_islands_that_cannot_all_fit_need_no_search(monkeypatch):
    monkeypatch.setattr(problem, "MOST_SPOTS", 10_000)
    proof = api.verify(nurikabe(30, 4, 800))
    assert proof.verdict == "none" and "the grid has only 900" in proof.notes[0]


@pytest.mark.parametrize(
    ("module", "limit"), [(problem, "MOST_SPOTS"), (formula, "MOST_STATEMENTS")]
)
def test_a_search_that_would_not_fit_in_memory_gives_no_verdict(monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 1000)
    proof = api.verify(nurikabe(20, 4, "?"))
    assert proof.verdict == "timeout" and "too much memory" in proof.notes[0]


def test_the_first_solver_goes_on_if_the_second_would_not_fit(monkeypatch):
    def too_hard(slices=None, minicard=sat.Minicard):
        if slices:
            raise sat.TooHard
        return minicard()

    def too_large():
        raise clock.TooLarge

    monkeypatch.setattr(sat, "Minicard", too_hard)
    monkeypatch.setattr(sat, "Cadical", too_large)
    assert api.verify(example("smullyanic-5x5")).verdict == "unique"


def test_grading_keeps_no_step_once_it_is_weighed(monkeypatch):
    alive, most = {}, []

    class Counted(path.TakenStep):
        def __new__(cls, *fields):
            alive[id(step := super().__new__(cls))] = None
            most.append(len(alive))
            return step

        def __del__(self):
            del alive[id(self)]

    monkeypatch.setattr(path, "TakenStep", Counted)
    api.grade(nurikabe(9, 2, 1))
    assert len(most) > 20 and max(most) <= 2
