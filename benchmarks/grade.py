"""Grades beside the levels of Simon Tatham's generators, and the time to explain and to grade."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from math import inf
from random import Random
from statistics import StatisticsError, correlation, median
from time import process_time

from benchmarks import tatham
from benchmarks.corpus import add_option, records
from benchmarks.tables import duration, ratio, table
from gridpress.api import Puzzle, verify
from gridpress.explain import Grade, NotExplained, explain, grade
from gridpress.puzzles import GENRES

PARTS = ("levels", "explain", "sudoku")
TYPICAL = {"sudoku": range(81, 82), "skyscrapers": range(25, 50)}  # cells
ABOUT_10X10 = range(81, 122)
TARGET, SHARE = 0.85, 0.9  # or else this share of the best, where there are few levels


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS, help="what to measure")
    parser.add_argument(
        "--games", nargs="+", choices=tatham.GAMES, default=list(tatham.GAMES), help="generators"
    )
    parser.add_argument("--count", type=int, default=20, help="puzzles of each level")
    parser.add_argument("--sample", type=int, default=7, help="published puzzles of each genre")
    parser.add_argument("--seed", type=int, default=2, help="the weights were chosen with 1")
    parser.add_argument("--limit", type=float, default=10, help="seconds for one puzzle")
    add_option(parser)


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


def spearman(first: Sequence[float], second: Sequence[float]) -> float:
    try:
        return correlation(_ranks(first), _ranks(second))
    except StatisticsError:  # too few, or all alike
        return 0


def _graded(puzzles: Sequence[Puzzle], limit: float) -> Iterator[Grade]:
    for puzzle in puzzles:
        try:
            yield grade(puzzle, limit)
        except NotExplained:
            continue  # the table counts them


def _levels(game: tatham.Game, options: Namespace) -> list[str]:
    grades = [
        [*_graded(tatham.puzzles(game, level, options.count, options.seed), options.limit)]
        for level in game.levels
    ]
    levels = [level for level, some in enumerate(grades) for _ in some]
    scores = [each.score for each in chain(*grades)]
    found, best = spearman(levels, scores), spearman(levels, range(len(levels)))
    return [
        f"{game.key.replace('-', ' ').title()} {game.size}",
        f"{len(scores)} of {options.count * len(grades)}",
        f"{found:.2f}",
        f"{best:.2f}",
        "yes" if scores and found >= min(TARGET, SHARE * best) else "no",
        ", ".join(f"{median(g.score for g in some):.1f}" if some else "–" for some in grades),
        ", ".join(f"{median(g.difficulty for g in some):g}" if some else "–" for some in grades),
    ]


def _seconds(work: Callable[[Puzzle, float], object], puzzle: Puzzle, limit: float) -> float:
    start = process_time()
    try:
        work(puzzle, limit)
    except NotExplained:
        return inf
    return process_time() - start


def _times(
    name: str, work: Callable[[Puzzle, float], object], puzzles: Sequence[Puzzle], limit: float
) -> list[str]:
    def shown(seconds: float) -> str:
        return duration(seconds) if seconds < inf else f"> {duration(limit)}"

    if not puzzles:
        return [name, "0", *"––––"]
    proving = median(_seconds(lambda p, t: verify(p, timeout=t), each, limit) for each in puzzles)
    times = [_seconds(work, each, limit) for each in puzzles]
    figures = [shown(median(times)), shown(max(times)), duration(proving)]
    return [name, str(len(puzzles)), *figures, ratio(median(times), proving)]


def _published(genre: str, options: Namespace) -> list[Puzzle]:
    sound = (r for r in records(options.corpus, genre) if r.verdict == "unique" or not r.verdict)
    small = [record for record in sound if record.cells < ABOUT_10X10.stop]
    typical = [record for record in small if record.cells in TYPICAL.get(genre, ABOUT_10X10)]
    pool = [record.puzzle for record in typical or small]
    return Random(options.seed).sample(pool, min(options.sample, len(pool)))


def run(options: Namespace) -> int:
    limit, timing = options.limit, ["Puzzles", "Median", "Slowest", "Verify", "Median / verify"]
    if "levels" in options.parts:
        head = ["Game", "Graded", "Spearman", "At best", "Met", "Median scores", "Median stars"]
        rows = (_levels(tatham.GAMES[name], options) for name in options.games)
        table(f"Score against level (the target is {TARGET}, or {SHARE} of the best)", head, rows)
    if "explain" in options.parts:
        rows = (_times(genre, explain, _published(genre, options), limit) for genre in GENRES)
        table("Explaining published puzzles", ["Genre", *timing], rows)
    if "sudoku" in options.parts:
        solo, count, seed = tatham.SOLO, options.count, options.seed
        rows = (
            _times(level, grade, tatham.puzzles(solo, level, count, seed), limit)
            for level in solo.levels
        )
        table("Grading a 9x9 sudoku", ["Solo's level", *timing], rows)
    return 0
