"""The same work for many puzzles, on several cores or on a cluster."""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from typing import TypeVar

from gridpress.jobs.workers import Progress, in_order
from gridpress.model.puzzle import Puzzle

Result = TypeVar("Result")


def for_each(
    work: Callable[[Puzzle], Result],
    puzzles: Iterable[Puzzle],
    *,
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: Progress | None = None,
    doing: str = "Working",
) -> Generator[Result, None, None]:
    """`work(puzzle)` for each puzzle, in order. Closing the generator stops the workers.

    `jobs=None` uses every core; it is not the default, as workers need a guarded `__main__`.
    """
    puzzles = list(puzzles)
    at_a_time = min(16, 1 + len(puzzles) // 200)  # a quick puzzle is not worth a message of its own
    with closing(in_order(work, puzzles, jobs, at_a_time, scheduler)) as results:
        if progress:
            progress(doing, 0, len(puzzles))
        for done, result in enumerate(results, 1):
            if progress:
                progress(doing, done, len(puzzles))
            yield result
