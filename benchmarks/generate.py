"""Generating, beside Simon Tatham's generators."""

import resource
from argparse import ArgumentParser, Namespace
from itertools import count
from time import process_time

from benchmarks import tatham
from benchmarks.tables import duration, ratio, table
from gridpress.generate.attempts import attempt
from gridpress.generate.spec import Spec
from gridpress.model.grid import Grid
from gridpress.puzzles import GENRES

# Each with the peer's level and our stars for it.
PAIRS = [
    ("sudoku", tatham.SOLO, "advanced", 4),
    ("hitori", tatham.SINGLES, "tricky", 3),
    ("skyscrapers", tatham.TOWERS, "hard", 3),
    ("slitherlink", tatham.LOOPY, "tricky", 3),
]
POLYGON = ("doppelganger", "skyscrapers", "numbered-rooms", "triangular-product")
MIXES = [(9, ("killer",)), (9, ("thermo",)), (6, POLYGON), (9, POLYGON)]


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--count", type=int, default=30, help="puzzles beside each peer")
    parser.add_argument("--alone", type=int, default=3, help="puzzles of each other sort")
    parser.add_argument("--seed", type=int, default=1)


def _ours(spec: Spec, wanted: int) -> float:
    """CPU seconds for each puzzle, failed attempts included."""
    start, numbers = process_time(), count()
    for _ in range(wanted):
        while attempt(spec, next(numbers), timeout=120) is None:
            pass
    return (process_time() - start) / wanted


def _children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _beside(genre: str, game: tatham.Game, level: str, stars: int, options: Namespace) -> list[str]:
    grid, start = Grid.of(game.side, game.side), _children()
    tatham.game_ids(game, level, options.count, options.seed)
    theirs = (_children() - start) / options.count
    ours = _ours(Spec(genre, grid, difficulty=stars, seed=options.seed), options.count)
    peer = f"{game.name.title()}, {level}"
    return [
        f"{genre} {grid}, {stars} stars",
        peer,
        *map(duration, (ours, theirs)),
        ratio(ours, theirs),
    ]


def _alone(genre: str, side: int, rules: tuple[str, ...], options: Namespace) -> list[str]:
    spec = Spec(genre, Grid.of(side, side), rules, difficulty=3, seed=options.seed)
    return [f"{', '.join(rules) or genre} {spec.grid}", duration(_ours(spec, options.alone))]


def run(options: Namespace) -> int:
    head = ["Puzzle", "Peer", "gridpress", "The peer", "gridpress / peer"]
    table("CPU time for one puzzle", head, (_beside(*pair, options) for pair in PAIRS))
    sorts: list[tuple[str, int, tuple[str, ...]]] = [(genre, 10, ()) for genre in GENRES] + [
        ("sudoku", *mix) for mix in MIXES
    ]
    table("Three stars", ["Puzzle", "CPU time"], (_alone(*sort, options) for sort in sorts))
    return 0
