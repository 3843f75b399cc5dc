"""Readings that compete, and the searches that share one time limit among them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gridpress.model.clock import Clock
from gridpress.model.proof import Proof, Verdict
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import genre_of
from gridpress.solve.verifier import search

FIRST_SECONDS = 0.5  # for each reading; most fail at once, and must not wait behind a hard one
_NOT_SEARCHED = Proof(Verdict.TIMEOUT)
OUTCOMES = {  # the likeliest first
    Verdict.UNIQUE: "one solution",
    Verdict.TIMEOUT: "not finished in time",
    Verdict.MULTIPLE: "more than one solution",
    Verdict.UNVERIFIED: "not proved",
    Verdict.NONE: "no solution",
}


@dataclass(slots=True)
class Candidate:
    reading: Puzzle
    objection: str | None = None
    only_a_rival: bool = False  # it can stand in another's way, but is never accepted
    proof: Proof = _NOT_SEARCHED

    @property
    def name(self) -> str:
        return " with ".join((self.reading.genre or "", *self.reading.rules))

    @property
    def answer(self) -> object:
        layers = genre_of(self.reading).answer
        return layers.name, layers.to_json(self.reading, self.proof.solutions[0])

    @property
    def outcome(self) -> str:
        return ", but ".join(filter(None, (OUTCOMES[self.proof.verdict], self.objection)))


def settle(field: Sequence[Candidate], clock: Clock) -> None:
    """Searches in rounds of growing length, until all are finished or time is up."""
    seconds = FIRST_SECONDS
    while waiting := [each for each in field if each.proof.verdict is Verdict.TIMEOUT]:
        last = len(waiting) == 1 or seconds >= clock.left
        search_each(waiting, clock, clock.left if last else seconds)
        if last:
            return
        seconds *= 4


def search_each(field: Iterable[Candidate], clock: Clock, seconds: float) -> None:
    for each in field:
        if clock.left > 0:
            each.proof = search(each.reading, "sat", min(seconds, clock.left))
