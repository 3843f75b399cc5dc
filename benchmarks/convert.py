"""Converting long lists of links."""

from argparse import ArgumentParser, Namespace
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.processes import GRIDPRESS, peak_megabytes, wall_seconds
from benchmarks.tables import duration, ratio, table
from gridpress import api

SAMPLER = Path(__file__).parent.parent / "books" / "sampler" / "puzzles"


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--to", nargs="+", default=["puzzlink", "yaml"], help="target formats")
    parser.add_argument("--count", type=int, default=1000, help="links in the shorter list")


def _links() -> list[str]:
    puzzles = [entry.puzzle for entry in api.read(SAMPLER) if entry.puzzle]
    written = [api.convert(puzzle, "puzzlink", allow_loss=True) for puzzle in puzzles]
    return [text.strip() for text, losses in written if not any(loss.serious for loss in losses)]


def _row(folder: Path, target: str, count: int) -> list[str]:
    seconds = []
    for size in (count, 10 * count):
        (folder / "links.txt").write_text("\n".join(islice(cycle(_links()), size)))
        command = [*GRIDPRESS, "convert", str(folder / "links.txt"), "--to", target]
        seconds.append(wall_seconds(command, runs=1))
    short, long = seconds
    memory = f"{peak_megabytes(command):.0f} MB"
    return [target, duration(short), duration(long), ratio(long, short), memory]


def run(options: Namespace) -> int:
    head = ["To", f"{options.count} links", f"{10 * options.count} links", "Ratio", "Peak memory"]
    with TemporaryDirectory() as folder:
        table("Converting", head, (_row(Path(folder), to, options.count) for to in options.to))
    return 0
