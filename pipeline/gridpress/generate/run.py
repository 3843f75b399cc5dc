"""A run: numbered attempts on every core, whose successes are taken in order.

So the puzzles depend on the batch alone. Time can end a run early, but never changes it.
"""

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from itertools import count

from gridpress.explain.grading import Scale
from gridpress.generate import attempts
from gridpress.generate.attempts import Miss
from gridpress.generate.batch import Batch
from gridpress.generate.spec import Spec
from gridpress.jobs.workers import in_order
from gridpress.model.clock import Clock, OutOfTime, TooLarge
from gridpress.model.notices import Notice, chained
from gridpress.model.proof import DEFAULT_TIMEOUT
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles.likeness import likeness_and_family


class NotGenerated(Exception):
    """Fewer puzzles could be made than were asked for. `puzzles` has those that were."""

    def __init__(self, cause: str, puzzles: Sequence[Puzzle] = ()) -> None:
        super().__init__(cause)
        self.cause = cause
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


@dataclass(frozen=True, slots=True)
class _Outcome:
    puzzle: Puzzle
    likeness: str
    family: str


class _Made:
    """The puzzles so far. One that only relabels another waits until no new one is coming.

    All that it goes by can be read from the saved puzzles, so a resumed run chooses alike.
    """

    def __init__(self, kept: Sequence[Generated]) -> None:
        self.seen = set[str]()
        self.first: dict[str, int] = {}  # for each family, the attempt that began it
        for made in sorted(kept, key=lambda made: made.attempt):
            likeness, family = likeness_and_family(made.puzzle)
            self.seen.add(likeness)
            self.first.setdefault(family, made.attempt)
        self.passed_over = 0  # the latest attempt that was refused just for being relabelled
        self.said = False

    def _fresh_before(self, attempt: int) -> int:
        return max((first for first in self.first.values() if first < attempt), default=0)

    def relabelled_from(self, last: int, patience: int) -> int:
        """The attempt after which relabelled puzzles will be taken, if any are waiting."""
        return self._fresh_before(last + 1) + patience if self.passed_over > last else 0

    def admit(self, outcome: _Outcome, attempt: int, number: int, patience: int) -> Puzzle | None:
        puzzle = outcome.puzzle
        if outcome.likeness in self.seen:
            return None
        if self.first.get(outcome.family, attempt) >= attempt:
            self.first[outcome.family] = attempt
        elif attempt - self._fresh_before(attempt) <= patience:
            self.passed_over = attempt
            return None
        elif not self.said:
            self.said = True
            note = (
                f"{patience} attempts in a row gave no wholly new puzzle, so puzzle {number} is an "
                "earlier one with its clues relabelled, and later ones may be too"
            )
            puzzle = replace(puzzle, remarks=(*puzzle.remarks, note))
        self.seen.add(outcome.likeness)
        return puzzle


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
    spec = batch.spec
    if (spec.difficulty or 0) > (top := Scale.of(Puzzle(spec.genre, spec.grid)).most_stars):
        cause = f"so small a grid gets at most {top} stars; try a larger size"
        raise NotGenerated(_shortfall(batch, len(kept), cause), [made.puzzle for made in kept])
    last = have[number - 1].attempt if number > 1 else 0  # the latest attempt to bear fruit
    made_before = _Made(kept)
    fruitful = {made.attempt for made in kept}
    work = partial(_outcome, _scrambled(batch), options.timeout)
    report = options.progress or (lambda doing, done, total: None)
    report("Generating", number - 1, batch.count)
    clock, repeats, most = Clock(options.timeout), False, patience(batch.spec)
    misses: list[Miss] = []
    try:
        with closing(
            in_order(work, count(last + 1), options.jobs, 1, options.scheduler)
        ) as outcomes:
            for tried, outcome in enumerate(outcomes, last + 1):
                if isinstance(outcome, Miss):
                    misses.append(outcome)
                elif outcome and (puzzle := made_before.admit(outcome, tried, number, most)):
                    have[number] = Generated(number, tried, replace(puzzle, codes=batch.codes))
                    yield have[number]
                    fruitful.add(tried)
                    if (number := next(wanted, None)) is None:
                        return
                repeats = repeats or bool(outcome)
                if tried in fruitful:
                    last, clock, repeats, misses = tried, Clock(options.timeout), False, []
                report(f"Generating (attempt {tried})", number - 1, batch.count)
                if tried - max(last, made_before.relabelled_from(last, most)) >= most:
                    break
                clock.check()
        found = "only repeats of earlier puzzles" if repeats else "nothing"
        cause = f"{tried - last} attempts in a row gave {found}{_why(misses)}; try another size"
    except TooLarge:
        cause = "the search would take too much memory; try a smaller size"
    except OutOfTime:
        said = f"none came in {options.timeout:g} s{_why(misses)}"
        cause = Notice(
            f"{said}; try a longer --timeout, another size", plain=f"{said}; try another size"
        )
    puzzles = [have[number].puzzle for number in sorted(have) if number <= batch.count]
    raise NotGenerated(_shortfall(batch, len(puzzles), cause), puzzles)


def _scrambled(batch: Batch) -> Spec:
    """One seed must not give the easy and the hard puzzles of a book the same answers."""
    digest = sha256(Batch(batch.spec).command.encode()).digest()
    return replace(batch.spec, seed=int.from_bytes(digest[:8]))


def _outcome(spec: Spec, timeout: float, number: int) -> _Outcome | Miss | None:
    made = attempts.attempt(spec, number, timeout)
    return _Outcome(made, *likeness_and_family(made)) if isinstance(made, Puzzle) else made


def _why(misses: Sequence[Miss]) -> str:
    """The nearest miss, and of several such the commonest."""
    tally = Counter(misses)
    return f" ({min(tally, key=lambda m: (m.off, -tally[m])).reason})" if misses else ""


def _shortfall(batch: Batch, made: int, cause: str) -> str:
    spec = batch.spec
    stars = f"{spec.difficulty}-star " if spec.difficulty else ""
    other = "another difficulty" if spec.difficulty else "other options"
    if spec.counts:
        stars_or = "difficulty or " if spec.difficulty else ""
        other = f"another {stars_or}number of {spec.counts[0].noun}"
    other = "a mask with more cells, spread more evenly" if spec.mask else other
    sort = ", ".join(map(str, (f"{stars}{spec.genre}", spec.grid, *spec.counts)))
    said = chained(cause, other, between=" or ")
    return Notice(f"made {made} of {batch.count} ({sort}): {said}", plain=said.plain)
