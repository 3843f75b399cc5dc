"""Generating, beside Simon Tatham's generators."""

import gc
import resource
from argparse import ArgumentParser, Namespace
from itertools import count
from math import inf
from time import process_time

from benchmarks import tatham
from benchmarks.tables import duration, ratio, table
from gridpress.api import load
from gridpress.generate.attempts import attempt
from gridpress.generate.setters import check
from gridpress.generate.spec import Spec
from gridpress.model.clock import OutOfTime
from gridpress.model.errors import InputError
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
TIMES_PEER, AT_LEAST = 30, 0.05  # the target beside a peer: so many times its time, or seconds
TEN_BY_TEN = 1  # the target for every genre at that size, in seconds
Sort = tuple[str, int, tuple[str, ...], float | None]  # genre, side, variant rules and target
OTHERS: list[Sort] = [
    ("sudoku", 9, ("killer",), None),
    ("sudoku", 9, ("thermometer",), None),
    ("sudoku", 6, POLYGON, None),
    ("sudoku", 9, POLYGON, 5),
    ("heyawake", 17, (), None),
    ("smullyanic-dynasty", 17, (), None),
]
PARTS = ("peers", "tens", "others")


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--count", type=int, default=20, help="puzzles beside each peer")
    parser.add_argument("--alone", type=int, default=5, help="puzzles of each other sort")
    parser.add_argument(
        "--enough", type=float, default=inf, help="CPU seconds after which a row begins no puzzle"
    )
    parser.add_argument("--timeout", type=float, default=120, help="seconds for one attempt")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--genres", nargs="+", choices=list(GENRES), default=list(GENRES))
    parser.add_argument("--seed", type=int, default=1)


def _ours(spec: Spec, wanted: int, options: Namespace) -> tuple[int, float]:
    """How many puzzles were made, and the CPU seconds for each, failed attempts included."""
    check(spec)  # it also imports the setters, which is no part of a puzzle's time
    start, made = process_time(), 0
    for number in count():
        try:
            made += bool(attempt(spec, number, options.timeout))
        except OutOfTime:
            break
        spent = process_time() - start
        if made == wanted or spent > (options.enough if made else options.timeout):
            break
    return made, (process_time() - start) / max(made, 1)


def _figures(made: int, each: float, target: float | None) -> list[object]:
    """The number of puzzles, the time for each, the target and whether it is met."""
    time = duration(each) if made else f"none in {duration(each)}"
    if target is None:
        return [made, time, "–", "–"]
    return [made, time, duration(target), "yes" if made and each <= target else "no"]


def _children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _beside(game: str, options: Namespace) -> list[object]:
    start = _children()
    first, *_ = tatham.game_ids(game, PEERS[game], options.count, options.seed)
    theirs = (_children() - start) / options.count
    puzzle, stars = load(f"{game}:{first}"), STARS.get(game, 3)
    spec = Spec(str(puzzle.genre), puzzle.grid, difficulty=stars, seed=options.seed)
    made, ours = _ours(spec, options.count, options)
    return [
        f"{spec.genre} {spec.grid}, {stars} stars",
        f"{game} `{PEERS[game]}`",
        duration(theirs),
        *_figures(made, ours, max(TIMES_PEER * theirs, AT_LEAST)),
        ratio(ours, theirs),
    ]


def _alone(
    genre: str, side: int, rules: tuple[str, ...], target: float | None, options: Namespace
) -> list[object]:
    spec = Spec(genre, Grid.of(side, side), rules, difficulty=3, seed=options.seed)
    name = f"{', '.join(rules) or genre} {spec.grid}"
    try:
        return [name, *_figures(*_ours(spec, options.alone, options), target)]
    except InputError:
        return [name, 0, "not at this size", "–", "–"]


def run(options: Namespace) -> int:
    gc.set_threshold(50_000)  # as the command line does
    head = ["Puzzles", "CPU time", "Target", "Met"]
    if "peers" in options.parts:
        theirs = {GENRES[name].known_as.get("tatham") for name in options.genres}
        rows = (_beside(game, options) for game in PEERS if game in theirs)
        table("Beside Tatham", ["Puzzle", "Peer", "Its time", *head, "× peer"], rows)
    tens: list[Sort] = [(genre, 10, (), TEN_BY_TEN) for genre in options.genres]
    others = [sort for sort in OTHERS if sort[0] in options.genres]
    for part, title, sorts in (("tens", "10x10", tens), ("others", "Others", others)):
        if part in options.parts:
            rows = (_alone(*sort, options) for sort in sorts)
            table(f"{title}, at three stars", ["Puzzle", *head], rows)
    return 0
