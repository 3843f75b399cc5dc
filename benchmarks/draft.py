"""The time that `draft` takes on 9x9 variant sudoku, beside that of one proof."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import median
from time import process_time

from benchmarks.tables import duration, ratio, table
from gridpress import api
from gridpress.drafting.changes import other_values
from gridpress.drafting.edits import Edit, proper_clues

RULES = ("killer", "thermometer", "arrow", "renban", "difference,ratio", "sandwich", "anti-knight")


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", nargs="+", default=RULES, help="a puzzle is made for each")
    parser.add_argument("--seed", type=int, default=1, help="for the puzzles and their faults")


def drafts(puzzle: api.Puzzle, random: Random) -> Iterator[tuple[str, api.Puzzle]]:
    """The puzzle; without three clues; without half of them; and with a wrong number."""
    puzzle = replace(puzzle, solution=None)
    clues = random.sample(proper_clues(puzzle), len(proper_clues(puzzle)))
    yield "finished", puzzle
    for name, count in ("three clues short", 3), ("half the clues", len(clues) // 2):
        yield name, Edit(tuple(clues[:count])).made(puzzle) or puzzle
    changed = (edit.made(puzzle) for clue in clues for edit in other_values(clue, puzzle, 1))
    for each in filter(None, changed):
        if api.verify(each).verdict is api.Verdict.NONE:
            yield "a wrong number", each
            return


def run(options: Namespace) -> int:
    times: dict[str, list[tuple[float, float]]] = {}
    for rules in options.rules:
        (made,) = api.generate("sudoku", 9, rules=rules.split(","), seed=options.seed)
        for name, puzzle in drafts(made, Random(options.seed)):
            start = process_time()
            api.verify(puzzle)
            proved = process_time()
            api.draft(puzzle)
            times.setdefault(name, []).append((proved - start, process_time() - proved))
    rows = []
    for name, pairs in times.items():
        proofs, own = zip(*pairs, strict=True)
        middle = median(own)
        rows.append(
            (name, len(own), duration(middle), duration(max(own)), ratio(middle, median(proofs)))
        )
    table("draft", ("Draft", "Puzzles", "Median", "Slowest", "× verify"), rows)
    return 0
