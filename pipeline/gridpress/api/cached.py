"""One puzzle's proof and stars as a book would have them, through the cache that `build` keeps."""

from dataclasses import replace
from typing import Any

from gridpress.book.contents import GRADING_SECONDS, Item
from gridpress.book.proving.grading import Grader
from gridpress.book.proving.meanings import meanings_of, with_inference
from gridpress.book.proving.proofs import Prover
from gridpress.book.source.difficulty import stars_for
from gridpress.inference import InferredMeaning
from gridpress.jobs.cache import Cache, usual_folder
from gridpress.model.clock import Clock
from gridpress.model.proof import DEFAULT_TIMEOUT, Proof
from gridpress.model.puzzle import Puzzle


def cached_proof(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT, *, infer: bool = True) -> Proof:
    """As from `verify`, but inferring and proving each have the whole `timeout`."""
    cache = _UnhurriedCache(timeout)
    prover, item = Prover(timeout, jobs=1, cache=cache), Item("", puzzle, infer=infer)
    found = meanings_of(prover, [item]).get(0, InferredMeaning(None))
    read = with_inference(item, found).puzzle
    proof = next(prover.proofs([read]))
    return replace(
        proof,
        out_of_time=proof.out_of_time or found.out_of_time or cache.hurried,
        inferred=found.meaning,
        guess=found.guess,
        puzzle=read if found.meaning else None,
    )


def cached_stars(puzzle: Puzzle, timeout: float = GRADING_SECONDS) -> int | None:
    """The setter's stars, or else ours. None unless it is proved, and graded in time."""
    if stars := stars_for(puzzle.about.difficulty or ""):
        return stars
    prover = Prover(timeout, jobs=1, cache=Cache(usual_folder()))
    grades = Grader(prover).grades([Item("", puzzle)], timeout)
    return next((grade[0] for grade in grades.values()), None)


class _UnhurriedCache(Cache):
    """A try that used all its time may have cut its notes short, so it is not kept."""

    def __init__(self, timeout: float) -> None:
        super().__init__(usual_folder())
        self.clock, self.hurried = Clock(timeout), False

    def put(self, key: str, proof: Proof) -> None:
        if self._in_time():
            super().put(key, proof)

    def keep(self, key: str, values: list[Any]) -> None:
        if self._in_time():
            super().keep(key, values)

    def _in_time(self) -> bool:
        self.hurried = self.clock.left <= 0
        return not self.hurried
