"""Original puzzles."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from os import PathLike
from pathlib import Path

from gridpress.api.reading import load_text
from gridpress.book.source.difficulty import stars_asked, within_reach
from gridpress.book.source.saving import any_seed, saved, store_at, text_of
from gridpress.formats.text.notation import parse_codes
from gridpress.generate.batch import batch_for
from gridpress.generate.choices import Makeable as Makeable
from gridpress.generate.choices import choices_for
from gridpress.generate.run import RunOptions, run
from gridpress.jobs.workers import Progress
from gridpress.model.proof import DEFAULT_TIMEOUT
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import find_genre


def generate(
    genre: str,
    size: int | str | tuple[int, int] | None = None,
    *,
    count: int = 1,
    difficulty: int | str | None = None,
    rules: Sequence[str] = (),
    seed: int | None = None,
    symmetry: str | None = None,
    every_clue: bool = False,
    total: bool = False,
    each: int | None = None,
    picture: str | PathLike[str] | None = None,
    layout: str | None = None,
    letters: str = "",
    givens: int | str | tuple[int, int] | None = None,
    clues: int | str | tuple[int, int] | Mapping[str, int | str | tuple[int, int]] | None = None,
    mask: str | PathLike[str] | None = None,
    solution_code: str = "",
    output: str | PathLike[str] | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: Progress | None = None,
    on_start: Callable[[int, tuple[int, ...]], None] | None = None,
    on_puzzle: Callable[[Puzzle, str], None] | None = None,
) -> list[Puzzle]:
    """Puzzles that are proved unique and graded. Raises InputError, or NotGenerated.

    `on_start` gets the seed, and the numbers of the puzzles that `output` holds already.
    `on_puzzle` gets each new puzzle as it comes, with the text of its file.
    `jobs=None` uses every core; it is not the default, as workers need a guarded `__main__`.
    """
    batch = batch_for(
        genre,
        size,
        count=count,
        difficulty=stars_asked(difficulty) if isinstance(difficulty, str) else difficulty,
        rules=re.findall("[^,+]+", rules) if isinstance(rules, str) else rules,
        seed=any_seed() if seed is None else seed,
        symmetry=symmetry,
        every_clue=every_clue,
        total=total,
        each=each,
        picture=picture,
        layout=layout,
        letters=letters,
        givens=givens,
        clues=clues,
        mask=mask,
        codes=parse_codes(solution_code),
    )
    batch = within_reach(batch, difficulty)
    options = RunOptions(timeout, jobs, scheduler, progress)
    store = None if output is None else store_at(Path(output))
    if store and seed is None and (earlier := store.seed_of(batch)) is not None:
        batch = batch.seeded(earlier)
    kept = store.kept(batch) if store else []
    puzzles = {made.number: made.puzzle for made in kept}
    if on_start:
        on_start(batch.spec.seed, tuple(puzzles))
    with closing(saved(batch, options, store, kept) if store else run(batch, options)) as coming:
        for made in coming:
            puzzles[made.number] = made.puzzle
            if on_puzzle:
                on_puzzle(made.puzzle, text_of(batch, made))
    return [puzzles[number] for number in range(1, count + 1)]


def makeable(genre: str, size: int | str | tuple[int, int] | None = None) -> Makeable:
    """What `generate` can be asked for at this size, or else at that of the genre's example."""
    return choices_for(genre, size or str(load_text(find_genre(genre).example_file).grid))
