"""A run: numbered attempts on every core, whose successes are taken in order.

So the puzzles depend on the batch alone. Time can end a run early, but never changes it.
"""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from itertools import count

from gridpress.generate import attempts
from gridpress.generate.batch import Batch
from gridpress.generate.spec import Spec
from gridpress.jobs.workers import in_order
from gridpress.model.clock import Clock, OutOfTime, TooLarge
from gridpress.model.proof import DEFAULT_TIMEOUT
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles.likeness import likeness


class NotGenerated(Exception):
    """Fewer puzzles could be made than were asked for. `puzzles` has those that were."""

    def __init__(self, cause: str, puzzles: Sequence[Puzzle] = ()) -> None:
        super().__init__(cause)
        self.puzzles = list(puzzles)


@dataclass(frozen=True, slots=True)
class Generated:
    number: int  # in the run, from 1
    attempt: int
    puzzle: Puzzle


@dataclass(frozen=True, slots=True)
class RunOptions:
    """How a run is carried out. None of this changes its puzzles."""

    timeout: float = DEFAULT_TIMEOUT  # seconds from one puzzle to the next
    jobs: int | None = None
    scheduler: str | None = None
    progress: Callable[[str, int, int], None] | None = None


def patience(spec: Spec) -> int:
    """Fruitless attempts in a row before we give up. A small grid soon shows all it can do."""
    return min(1000, max(40, len(spec.grid.cells) ** 2 // 4))


def run(
    batch: Batch, options: RunOptions, kept: Sequence[Generated] = ()
) -> Generator[Generated, None, None]:
    """The puzzles that `kept` lacks. Raises NotGenerated."""
    have = {made.number: made for made in kept}
    wanted = (number for number in range(1, batch.count + 1) if number not in have)
    if (number := next(wanted, None)) is None:
        return
    last = have[number - 1].attempt if number > 1 else 0  # the latest attempt to bear fruit
    seen = {likeness(made.puzzle) for made in kept}
    fruitful = {made.attempt for made in kept}
    work = partial(_outcome, _scrambled(batch), options.timeout)
    report = options.progress or (lambda doing, done, total: None)
    report("Generating", number - 1, batch.count)
    clock, repeats = Clock(options.timeout), False
    try:
        with closing(
            in_order(work, count(last + 1), options.jobs, 1, options.scheduler)
        ) as outcomes:
            for tried, outcome in enumerate(outcomes, last + 1):
                if outcome and outcome[0] not in seen:
                    seen.add(outcome[0])
                    have[number] = Generated(number, tried, replace(outcome[1], codes=batch.codes))
                    yield have[number]
                    fruitful.add(tried)
                    if (number := next(wanted, None)) is None:
                        return
                repeats = repeats or outcome is not None
                if tried in fruitful:
                    last, clock, repeats = tried, Clock(options.timeout), False
                report(f"Generating (attempt {tried})", number - 1, batch.count)
                if tried - last >= patience(batch.spec):
                    break
                clock.check()
        found = "only repeats of earlier puzzles" if repeats else "nothing"
        cause = f"{patience(batch.spec)} attempts in a row gave {found}; try another size"
    except TooLarge:
        cause = "the search would take too much memory; try a smaller size"
    except OutOfTime:
        cause = f"none came in {options.timeout:g} s; try a longer --timeout, another size"
    puzzles = [have[number].puzzle for number in sorted(have) if number <= batch.count]
    raise NotGenerated(_shortfall(batch, len(puzzles), cause), puzzles)


def _scrambled(batch: Batch) -> Spec:
    """One seed must not give the easy and the hard puzzles of a book the same answers."""
    digest = sha256(Batch(batch.spec).command.encode()).digest()
    return replace(batch.spec, seed=int.from_bytes(digest[:8]))


def _outcome(spec: Spec, timeout: float, number: int) -> tuple[str, Puzzle] | None:
    puzzle = attempts.attempt(spec, number, timeout)
    return (likeness(puzzle), puzzle) if puzzle else None


def _shortfall(batch: Batch, made: int, cause: str) -> str:
    spec = batch.spec
    stars = f"{spec.difficulty}-star " if spec.difficulty else ""
    other = "another difficulty" if spec.difficulty else "other options"
    sort = f"{stars}{spec.genre}, {spec.grid}"
    return f"made {made} of {batch.count} ({sort}): {cause} or {other}"
