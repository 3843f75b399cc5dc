"""gridpress generate"""

import sys
from pathlib import Path
from time import monotonic
from typing import Annotated

from typer import Argument, Exit, Option

from gridpress import api
from gridpress.cli import options
from gridpress.cli.inputs import names_in
from gridpress.cli.terminal import FAILED, ProgressBar, counted, say

QUIET_SECONDS = 10


def generate(
    genre: Annotated[str, Argument(metavar="GENRE", help="See `gridpress genres`.")],
    size: Annotated[
        str | None,
        Option(
            metavar="RxC|N",
            help="Like 9, or 6x8 for 6 rows. A layout, letters or a mask may imply it.",
        ),
    ] = None,
    count: Annotated[int, Option(metavar="N", help="How many puzzles.")] = 1,
    difficulty: Annotated[
        str | None,
        Option(metavar="1-5", help="In stars, or a word such as easy. Default: whatever comes."),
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
            "Default: the genre's usual one.",
        ),
    ] = None,
    givens: Annotated[
        str | None, Option(metavar="N|N-M", help="How many given digits, like 45-50.")
    ] = None,
    clues: Annotated[
        list[str] | None,
        Option(
            metavar="[RULE=]N|N-M",
            help="How many of the genre's clues, like 20-25, or of a rule's, like arrow=6.",
        ),
    ] = None,
    mask: Annotated[
        Path | None,
        Option(metavar="FILE", help="The cells that hold clues: rows of # and . or a picture."),
    ] = None,
    every_clue: Annotated[
        bool, Option("--every-clue", help="Keep the clues that could be spared.")
    ] = False,
    total: Annotated[bool, Option("--total", help="Give the total, such as of mines.")] = False,
    each: Annotated[
        int | None, Option(metavar="N", help="How many in each row, such as of stars.")
    ] = None,
    picture: Annotated[
        Path | None, Option(metavar="FILE", help="An image that the solution should show.")
    ] = None,
    layout: Annotated[
        str | None, Option(metavar="NAME", help="Of a sudoku: jigsaw, windoku, samurai, twin...")
    ] = None,
    letters: Annotated[
        str, Option(metavar="WORD", help="Letters for a sudoku's digits, or a word to hide.")
    ] = "",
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
    log = _Log(count, output, seed)
    try:
        with ProgressBar(least=1) as bar:
            api.generate(
                genre,
                size,
                count=count,
                difficulty=difficulty,
                rules=names_in(rules),
                seed=seed,
                symmetry=symmetry,
                every_clue=every_clue,
                total=total,
                each=each,
                picture=picture,
                layout=layout,
                letters=letters,
                givens=givens,
                clues=",".join(clues) if clues else None,
                mask=mask,
                solution_code=solution_code,
                output=output,
                timeout=timeout,
                jobs=jobs,
                scheduler=scheduler,
                progress=bar,
                on_start=log.start,
                on_puzzle=log.add,
            )
    except api.NotGenerated as failure:
        say(f"error: {failure}")
        raise Exit(FAILED) from None
    except KeyboardInterrupt:
        advice = " Run the same command again to go on." if output else ""
        say(f"Stopped after {log.kept + log.made} of {counted(count, 'puzzle')}.{advice}")
        raise Exit(130) from None
    if log.made:
        where = f": {output}" if output else ""
        say(f"Made {counted(log.made, 'puzzle')} in {monotonic() - log.started:.1f} s{where}")


class _Log:
    """Tells how a run is going, and prints its puzzles unless they go to a file."""

    def __init__(self, count: int, output: Path | None, seed: int | None) -> None:
        self.count, self.output, self.seed = count, output, seed
        self.kept = self.made = 0
        self.started = self.spoke = monotonic()

    def start(self, seed: int, kept: tuple[int, ...]) -> None:
        if self.seed is None:
            say(f"Using --seed {seed}")
        if kept:
            say(f"{self.output} already holds {counted(len(kept), 'puzzle')} of this run.")
        self.kept = sum(number <= self.count for number in kept)
        self.started = self.spoke = monotonic()

    def add(self, puzzle: "api.Puzzle", text: str) -> None:
        if not self.output:  # one write, which Ctrl-C cannot split
            print("---\n" * bool(self.made) + text, end="", flush=True)
        for remark in puzzle.remarks:
            say(f"note: {remark}")
        self.made += 1
        if monotonic() - self.spoke > QUIET_SECONDS and not sys.stderr.isatty():  # it has no bar
            say(f"{self.kept + self.made} of {self.count}")
            self.spoke = monotonic()
