"""Other people's puzzles, read in place."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from gridpress.api import InputError, Puzzle, load


@dataclass(frozen=True, slots=True)
class Record:
    name: str
    url: str
    puzzle: Puzzle
    verdict: str | None  # cspuz's; None where it ran out of time
    cspuz_seconds: float
    mine_total: int | None = None  # a link cannot hold it

    @property
    def cells(self) -> int:
        return len(self.puzzle.grid.cells)


def records(folder: Path, genre: str) -> list[Record]:
    """The puzzles that cspuz was run on. The rest are tests of decoders."""
    path = folder / "puzzlink" / f"{genre}.jsonl"
    if not path.is_file():
        raise InputError("no such file; name the corpus with --corpus", str(path))
    lines = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [
        Record(
            each["id"],
            each["url"],
            load(each["url"]),
            each.get("verdict"),
            (each["cspuz_ms"] or 0) / 1000,
            each.get("mine_total"),
        )
        for each in lines
        if "cspuz_ms" in each
    ]


def sample(pool: Sequence[Record], size: int, seed: int) -> list[Record]:
    """One from each of `size` bands of grid size, so that small and large are both there."""
    ordered = sorted(pool, key=lambda record: record.cells)
    if not 0 < size < len(ordered):
        return ordered
    random, count = Random(seed), len(ordered)
    return [
        random.choice(ordered[count * n // size : count * (n + 1) // size]) for n in range(size)
    ]
