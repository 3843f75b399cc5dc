"""Original puzzles. The generator loads only when it is called."""

import re
from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path

from gridpress.model.proof import DEFAULT_TIMEOUT
from gridpress.model.puzzle import Puzzle


def generate(
    genre: str,
    size: int | str | tuple[int, int],
    *,
    count: int = 1,
    difficulty: int | None = None,
    rules: Sequence[str] = (),
    seed: int | None = None,
    symmetry: str | None = None,
    every_clue: bool = False,
    total: bool = False,
    solution_code: str = "",
    output: str | PathLike[str] | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[str, int, int], None] | None = None,
) -> list[Puzzle]:
    """Puzzles that are proved unique and graded. Raises InputError, or NotGenerated.

    `jobs=None` uses every core; it is not the default, as workers need a guarded `__main__`.
    """
    from gridpress.book.source.saving import any_seed, saved, store_at
    from gridpress.formats.text.notation import parse_codes
    from gridpress.generate.batch import batch_for
    from gridpress.generate.run import RunOptions, run

    request = batch_for(
        genre,
        size,
        count=count,
        difficulty=difficulty,
        rules=re.findall("[^,+]+", rules) if isinstance(rules, str) else rules,
        seed=any_seed() if seed is None else seed,
        symmetry=symmetry,
        every_clue=every_clue,
        total=total,
        codes=parse_codes(solution_code),
    )
    means = RunOptions(timeout, jobs, scheduler, progress)
    if output is None:
        return [made.puzzle for made in run(request, means)]
    store = store_at(Path(output))
    if seed is None and (earlier := store.seed_of(request)) is not None:
        request = request.seeded(earlier)
    kept = store.kept(request)
    every = sorted([*kept, *saved(request, means, store, kept)], key=lambda made: made.number)
    return [made.puzzle for made in every[:count]]
