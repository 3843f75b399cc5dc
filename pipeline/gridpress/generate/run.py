"""A run: numbered attempts on every core, whose successes are taken in order.

So the puzzles depend on the request alone. Time can end a run early, but never changes it.
"""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from itertools import count

from gridpress.generate import attempts
from gridpress.generate.order import Order
from gridpress.generate.request import Request
from gridpress.jobs.workers import in_order
from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.proof import DEFAULT_TIMEOUT
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles.likeness import likeness


class NotGenerated(Exception):
    """Fewer puzzles could be made than were asked for. `puzzles` has those that were."""

    def __init__(self, cause: str, puzzles: Sequence[Puzzle] = ()) -> None:
        super().__init__(cause)
        self.puzzles = list(puzzles)


@dataclass(frozen=True, slots=True)
class Made:
    number: int  # in the run, from 1
    attempt: int
    puzzle: Puzzle


@dataclass(frozen=True, slots=True)
class Means:
    """How a run is carried out. None of this changes its puzzles."""

    timeout: float = DEFAULT_TIMEOUT  # seconds from one puzzle to the next
    jobs: int | None = None
    scheduler: str | None = None
    progress: Callable[[str, int, int], None] | None = None


def patience(order: Order) -> int:
    """Fruitless attempts in a row before we give up. A small grid soon shows all it can do."""
    return min(1000, max(40, len(order.grid.cells) ** 2 // 4))


def run(request: Request, means: Means, kept: Sequence[Made] = ()) -> Generator[Made, None, None]:
    """The puzzles that `kept` lacks. Raises NotGenerated."""
    have = {made.number: made for made in kept}
    wanted = (number for number in range(1, request.count + 1) if number not in have)
    if (number := next(wanted, None)) is None:
        return
    last = have[number - 1].attempt if number > 1 else 0  # the latest attempt to bear fruit
    seen = {likeness(made.puzzle) for made in kept}
    fruitful = {made.attempt for made in kept}
    work = partial(_outcome, _scrambled(request), means.timeout)
    report = means.progress or (lambda doing, done, total: None)
    report("Generating", number - 1, request.count)
    clock, repeats = Clock(means.timeout), False
    try:
        with closing(in_order(work, count(last + 1), means.jobs, 1, means.scheduler)) as outcomes:
            for tried, outcome in enumerate(outcomes, last + 1):
                if outcome and outcome[0] not in seen:
                    seen.add(outcome[0])
                    have[number] = Made(number, tried, replace(outcome[1], codes=request.codes))
                    yield have[number]
                    fruitful.add(tried)
                    if (number := next(wanted, None)) is None:
                        return
                repeats = repeats or outcome is not None
                if tried in fruitful:
                    last, clock, repeats = tried, Clock(means.timeout), False
                report(f"Generating (attempt {tried})", number - 1, request.count)
                if tried - last >= patience(request.order):
                    break
                clock.check()
        found = "only repeats of earlier puzzles" if repeats else "nothing"
        cause = f"{patience(request.order)} attempts in a row gave {found}; try another size"
    except OutOfTime:
        cause = f"none came in {means.timeout:g} s; try a longer --timeout, another size"
    puzzles = [have[number].puzzle for number in sorted(have) if number <= request.count]
    raise NotGenerated(_shortfall(request, len(puzzles), cause), puzzles)


def _scrambled(request: Request) -> Order:
    """One seed must not give the easy and the hard puzzles of a book the same answers."""
    digest = sha256(Request(request.order).command.encode()).digest()
    return replace(request.order, seed=int.from_bytes(digest[:8]))


def _outcome(order: Order, timeout: float, number: int) -> tuple[str, Puzzle] | None:
    puzzle = attempts.attempt(order, number, timeout)
    return (likeness(puzzle), puzzle) if puzzle else None


def _shortfall(request: Request, made: int, cause: str) -> str:
    order = request.order
    stars = f"{order.difficulty}-star " if order.difficulty else ""
    other = "another difficulty" if order.difficulty else "other options"
    sort = f"{stars}{order.genre}, {order.grid}"
    return f"made {made} of {request.count} ({sort}): {cause} or {other}"
