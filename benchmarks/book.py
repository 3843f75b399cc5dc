"""Rebuilding long books, beside ReportLab drawing plain grids."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.processes import GRIDPRESS, peak_megabytes, wall_seconds
from benchmarks.tables import duration, ratio, table
from gridpress import api

SUDOKU = Path(__file__).parent.parent / "books" / "sampler" / "puzzles" / "sudoku-9x9.yaml"

# A page for each puzzle, then the solutions six to a page, in a font that is not embedded.
_BARE = """
import json, sys
from reportlab.pdfgen.canvas import Canvas
pdf = Canvas(sys.argv[2], (432, 648))
def draw(digits, x, y, cell):
    for n in range(10):
        pdf.setLineWidth(0.5 if n % 3 else 1.5)
        pdf.line(x + n * cell, y, x + n * cell, y + 9 * cell)
        pdf.line(x, y + n * cell, x + 9 * cell, y + n * cell)
    pdf.setFont("Helvetica", 0.65 * cell)
    for n, digit in enumerate(digits):
        if digit != ".":
            pdf.drawCentredString(x + (n % 9 + 0.5) * cell, y + (8.3 - n // 9) * cell, digit)
pairs = json.load(open(sys.argv[1]))
for puzzle, _ in pairs:
    draw(puzzle, 54, 160, 36)
    pdf.showPage()
for n, (_, solution) in enumerate(pairs):
    draw(solution, 54 + n % 2 * 170, 420 - n // 2 % 3 * 180, 17)
    if n % 6 == 5:
        pdf.showPage()
pdf.save()
"""


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--counts", type=int, nargs="+", default=[200, 2000], help="puzzles")
    parser.add_argument("--printer", default="home", help="a vendor adds the time of preflight")
    parser.add_argument("--runs", type=int, default=3, help="of which the median is taken")


def _sudokus() -> Iterator[tuple[str, str]]:
    """Our own sudoku and its solution, with its rows and columns shuffled in ever new ways."""
    puzzle, random = api.load(SUDOKU), Random(0)
    solution = api.verify(puzzle).solution or ()
    given = {clue.cells[0] for clue in puzzle.of_kind("given")}

    def lines() -> list[int]:
        bands = random.sample(range(3), 3)
        return [3 * band + line for band in bands for line in random.sample(range(3), 3)]

    while True:
        cells, names = list(product(lines(), lines())), random.sample("123456789", 9)
        full = "".join(names[solution[9 * row + col] - 1] for row, col in cells)
        yield (
            "".join(d if cell in given else "." for cell, d in zip(cells, full, strict=True)),
            full,
        )


def _rows(folder: Path, options: Namespace) -> Iterator[list[object]]:
    book, grids, output = (folder / name for name in ("book.yaml", "grids.json", "out.pdf"))
    book.write_text(f"title: Benchmark\nprinter: {options.printer}\npuzzles: list.txt\n")
    build = [*GRIDPRESS, "build", str(book), "-o", str(output)]
    first = 0.0
    for count in options.counts:
        pairs = list(islice(_sudokus(), count))
        grids.write_text(json.dumps(pairs))
        (folder / "list.txt").write_text("\n".join(puzzle for puzzle, _ in pairs))
        os.environ["GRIDPRESS_CACHE"] = str(folder / f"cache-{count}")
        cold, warm = wall_seconds(build, 1), wall_seconds(build, options.runs)
        bare = wall_seconds([sys.executable, "-c", _BARE, str(grids), str(output)], options.runs)
        first = first or warm
        times = map(duration, (cold, warm, bare))
        memory = f"{peak_megabytes(build):.0f} MB"
        yield [count, *times, ratio(warm, bare), ratio(warm, first), memory]


def run(options: Namespace) -> int:
    head = [
        "Puzzles",
        "Cold",
        "Warm",
        "ReportLab",
        "Warm / ReportLab",
        "Warm / first",
        "Peak memory",
    ]
    with TemporaryDirectory() as folder:
        table("Building", head, _rows(Path(folder), options))
    return 0
