"""gridpress generate"""

import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from gridpress.cli import options
from gridpress.cli.inputs import names_in
from gridpress.cli.terminal import FAILED, counted, progress, say

if TYPE_CHECKING:
    from gridpress.book.source.saving import File, Folder
    from gridpress.generate.batch import Batch
    from gridpress.generate.run import RunOptions

QUIET_SECONDS = 10


def generate(
    genre: Annotated[str, Argument(metavar="GENRE", help="See `gridpress genres`.")],
    size: Annotated[str, Option(metavar="RxC|N", help="Like 9, or 6x8 for 6 rows.")],
    count: Annotated[int, Option(metavar="N", help="How many puzzles.")] = 1,
    difficulty: Annotated[
        int | None, Option(metavar="1-5", help="In stars. Default: whatever comes.")
    ] = None,
    rules: options.Rules = None,
    seed: Annotated[
        int | None, Option(metavar="N", help="The same seed gives the same puzzles.")
    ] = None,
    symmetry: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="none, half-turn, quarter-turn, mirror, both-mirrors or diagonal. "
            "Default: the genre's habit.",
        ),
    ] = None,
    every_clue: Annotated[
        bool, Option("--every-clue", help="Keep the clues that could be spared.")
    ] = False,
    total: Annotated[bool, Option("--total", help="Give the total, such as of mines.")] = False,
    solution_code: Annotated[
        str, Option(metavar="LINES", help="For a contest, like 'row 2, column 5'.")
    ] = "",
    output: Annotated[
        Path | None,
        Option("-o", "--output", help="A .yaml file or a folder. A stopped run resumes from it."),
    ] = None,
    timeout: options.Timeout = options.TIMEOUT,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Make original puzzles, each proved unique and graded."""
    from gridpress.book.source.saving import any_seed, store_at
    from gridpress.formats.text.notation import parse_codes
    from gridpress.generate.batch import batch_for
    from gridpress.generate.run import RunOptions

    request = batch_for(
        genre,
        size,
        count=count,
        difficulty=difficulty,
        rules=names_in(rules),
        seed=any_seed() if seed is None else seed,
        symmetry=symmetry,
        every_clue=every_clue,
        total=total,
        codes=parse_codes(solution_code),
    )
    store = store_at(output) if output else None
    if seed is None:
        if store and (earlier := store.seed_of(request)) is not None:
            request = request.seeded(earlier)
        say(f"Using --seed {request.spec.seed}")
    with progress(least=1) as report:
        _deliver(request, RunOptions(timeout, jobs, scheduler, report), store)


def _deliver(request: "Batch", means: "RunOptions", store: "File | Folder | None") -> None:
    from gridpress.book.source.saving import SEPARATOR, saved, text_of
    from gridpress.generate.run import NotGenerated, run
    from gridpress.model.clock import Clock

    kept = store.kept(request) if store else []
    before = done = sum(made.number <= request.count for made in kept)
    if store and kept:
        say(f"{store.path} already holds {counted(len(kept), 'puzzle')} of this run.")
    clock, pause = Clock(), Clock(QUIET_SECONDS)
    try:
        with closing(saved(request, means, store, kept) if store else run(request, means)) as new:
            for made in new:
                if not store:  # one write, which Ctrl-C cannot split
                    print(SEPARATOR * bool(done) + text_of(request, made), end="", flush=True)
                done += 1
                if pause.left < 0 and not sys.stderr.isatty():  # a log has no progress bar
                    say(f"{done} of {request.count}")
                    pause = Clock(QUIET_SECONDS)
    except NotGenerated as failure:
        say(f"error: {failure}")
        raise Exit(FAILED) from None
    except KeyboardInterrupt:
        advice = " Run the same command again to go on." if store else ""
        say(f"Stopped after {done} of {counted(request.count, 'puzzle')}.{advice}")
        raise Exit(130) from None
    if done > before:
        where = f": {store.path}" if store else ""
        say(f"Made {counted(done - before, 'puzzle')} in {clock.elapsed:.1f} s{where}")
