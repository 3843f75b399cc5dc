"""Other people's puzzles, read in place."""

import json
import os
from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from gridpress.api import InputError, Puzzle, Solution, load_text
from gridpress.puzzles import genre_of


@dataclass(frozen=True, slots=True)
class Record:
    name: str
    source: str  # a link, a game ID or a text grid
    puzzle: Puzzle
    verdict: str | None  # None where nobody has recorded one
    solution: Solution | None  # the published one
    cspuz_seconds: float | None  # None where it was not run, or ran out of time
    mine_total: int | None = None  # a link cannot hold it

    @property
    def cells(self) -> int:
        return len(self.puzzle.grid.cells)


def add_option(parser: ArgumentParser) -> None:
    folder = os.environ.get("GRIDPRESS_CORPUS") or Path(__file__).parents[2] / "shared" / "corpus"
    parser.add_argument("--corpus", type=Path, default=folder, help="folder")


def records(folder: Path, genre: str) -> list[Record]:
    """A genre's puzzles, without the links that only test decoders."""
    if not (folder / "puzzlink").is_dir():
        raise InputError("this is not the corpus; name it with --corpus", str(folder))
    paths = sorted(folder.glob(f"*/{genre}.jsonl"))
    return [record_of(line, genre) for path in paths for line in lines_of(path)]


def lines_of(path: Path) -> list[dict[str, Any]]:
    lines = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if "note" not in line]


def record_of(line: dict[str, Any], genre: str) -> Record:
    source = line.get("url") or line.get("tatham") or line["text"]
    puzzle = load_text(source, genre=genre if "text" in line else None)
    verdict = line.get("verdict") if "url" in line else "unique"
    seconds = None if line.get("cspuz_ms") is None else line["cspuz_ms"] / 1000
    solution = _solution(line, puzzle)
    return Record(line["id"], source, puzzle, verdict, solution, seconds, line.get("mine_total"))


def _solution(line: dict[str, Any], puzzle: Puzzle) -> Solution | None:
    answer = genre_of(puzzle).answer
    if line.get("solved_pzprv3"):
        solved = load_text(line["solved_pzprv3"])
        return solved.solution or solved.drawn_answer
    data = line.get("solution") or line.get("solution_text") or line.get("computed")
    if isinstance(data, str):  # its first line is the size
        return answer.from_text(puzzle, data.splitlines()[1:])
    data = data.get("first", data) if isinstance(data, dict) else data
    return answer.from_json(puzzle, data) if data else None


def sample(pool: Sequence[Record], size: int, seed: int) -> list[Record]:
    """One from each of `size` bands of grid size, so that small and large are both there."""
    ordered = sorted(pool, key=lambda record: record.cells)
    if not 0 < size < len(ordered):
        return ordered
    random, count = Random(seed), len(ordered)
    return [
        random.choice(ordered[count * n // size : count * (n + 1) // size]) for n in range(size)
    ]
