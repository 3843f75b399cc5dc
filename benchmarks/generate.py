"""Generating, beside Simon Tatham's generators."""

import resource
from argparse import ArgumentParser, Namespace
from itertools import count
from time import process_time

from benchmarks import tatham
from benchmarks.tables import duration, ratio, table
from gridpress.api import load
from gridpress.generate.attempts import attempt
from gridpress.generate.spec import Spec
from gridpress.model.grid import Grid
from gridpress.puzzles import GENRES

# For each of his games, a usual size at a middling level, as his programs spell it.
PEERS = {
    "solo": "3x3da",
    "singles": "8x8dk",
    "towers": "5dh",
    "keen": "6dh",
    "unequal": "5dx",
    "loopy": "7x7t0dt",
    "range": "9x9",
    "pearl": "8x8dt",
    "pattern": "15x15",
    "unruly": "10x10dn",
    "mosaic": "15x15",
    "slant": "10x10dh",
    "dominosa": "6db",
    "rect": "10x10",
    "tents": "10x10dt",
    "lightup": "10x10b20s2d1",
    "filling": "9x9",
    "galaxies": "10x10dn",
    "bridges": "10x10i30e10m2d1",
}
STARS = {"solo": 4}  # the rest are set beside our three
POLYGON = ("doppelganger", "skyscrapers", "numbered-rooms", "triangular-product")
MIXES = [(9, ("killer",)), (9, ("thermometer",)), (6, POLYGON), (9, POLYGON)]


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--count", type=int, default=5, help="puzzles beside each peer")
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


def _beside(game: str, options: Namespace) -> list[str]:
    start = _children()
    first, *_ = tatham.game_ids(game, PEERS[game], options.count, options.seed)
    theirs = (_children() - start) / options.count
    puzzle, stars = load(f"{game}:{first}"), STARS.get(game, 3)
    spec = Spec(str(puzzle.genre), puzzle.grid, difficulty=stars, seed=options.seed)
    ours, name = _ours(spec, options.count), f"{spec.genre} {spec.grid}, {stars} stars"
    return [name, f"{game} `{PEERS[game]}`", *map(duration, (ours, theirs)), ratio(ours, theirs)]


def _alone(genre: str, side: int, rules: tuple[str, ...], options: Namespace) -> list[str]:
    spec = Spec(genre, Grid.of(side, side), rules, difficulty=3, seed=options.seed)
    return [f"{', '.join(rules) or genre} {spec.grid}", duration(_ours(spec, options.alone))]


def run(options: Namespace) -> int:
    head = ["Puzzle", "Peer", "gridpress", "The peer", "gridpress / peer"]
    table("CPU time for one puzzle", head, (_beside(game, options) for game in PEERS))
    alone = [name for name, genre in GENRES.items() if genre.known_as.get("tatham") not in PEERS]
    sorts: list[tuple[str, int, tuple[str, ...]]] = [(genre, 10, ()) for genre in alone] + [
        ("sudoku", *mix) for mix in MIXES
    ]
    table("Three stars", ["Puzzle", "CPU time"], (_alone(*sort, options) for sort in sorts))
    return 0
