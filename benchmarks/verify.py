"""Proving: speed beside other solvers, growth with size, memory and start-up."""

import platform
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from importlib.metadata import version
from math import log
from pathlib import Path
from statistics import linear_regression, median
from tempfile import TemporaryDirectory

from benchmarks import corpus
from benchmarks.contenders import Contender, Outcome, Status, command, gridpress, race
from benchmarks.corpus import Record
from benchmarks.kit import preload, puzzlekit
from benchmarks.processes import GRIDPRESS, peak_megabytes, wall_seconds
from benchmarks.tables import duration, ratio, table
from gridpress.api import InputError, convert
from gridpress.jobs.workers import cores
from gridpress.puzzles import GENRES, find_genre

Rows = Iterator[Sequence[object]]

ROOT = Path(__file__).parent.parent
SMALL = ROOT / "books" / "sampler" / "puzzles" / "smullyanic-5x5.yaml"
USUAL = ["corpus", "growth", "peers", "memory", "startup"]
BANDS = {"To 100 cells": 100, "To 300": 300, "To 900": 900, "Larger": sys.maxsize}


def arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--parts", nargs="+", choices=[*USUAL, "unfinished"], default=USUAL, help="tables to make")
    add("--genres", nargs="+", metavar="GENRE", default=list(GENRES), help="genres to measure")
    add("--sample", type=int, default=5, help="puzzles of each genre for the peers; 0 is all")
    add("--seed", type=int, default=1, help="of the sample")
    add("--limit", type=float, default=20, help="our seconds for one puzzle")
    add("--peer-limit", type=float, default=1, help="a peer's seconds for one puzzle")
    add("--against", action="append", default=[], metavar="COMMAND", help="another verifier")
    corpus.add_option(parser)


def run(options: Namespace) -> int:
    """Returns 1 if one of our engines contradicted a recorded verdict or a published solution."""
    if not min(options.limit, options.peer_limit) > 0:
        raise InputError("a time limit must be above 0")
    bench = Bench(options)
    print(f"# Proving\n\nPython {platform.python_version()}, {platform.machine()}, {cores()} cores")
    for part in options.parts:
        getattr(bench, part)()
    for fault in bench.faults:
        print(f"\n**Wrong verdict:** {fault}")
    return int(bool(bench.faults))


class Bench:
    """One public method for each part."""

    def __init__(self, options: Namespace) -> None:
        self.options = options
        self.genres = [find_genre(name).name for name in options.genres]
        self.faults: list[str] = []
        self._timed: dict[str, Outcome] = {}

    @cached_property
    def _records(self) -> dict[str, list[Record]]:
        return {genre: corpus.records(self.options.corpus, genre) for genre in self.genres}

    def _judged(self, genre: str) -> list[Record]:
        """Those with a recorded verdict; for a genre that has none, those with an answer."""
        records = self._records[genre]
        return [each for each in records if each.verdict] or [r for r in records if r.solution]

    def _check(self, engine: str, records: Sequence[Record], outcomes: Sequence[Outcome]) -> None:
        for record, outcome in zip(records, outcomes, strict=True):
            if outcome.status is Status.WRONG:
                self.faults.append(f"{engine} says {outcome.detail} of {record.name}")

    def _ours(self, records: Sequence[Record]) -> list[Outcome]:
        new = [record for record in records if record.name not in self._timed]
        outcomes = race(gridpress, new, self.options.limit)
        self._check("gridpress", new, outcomes)
        self._timed.update(zip((record.name for record in new), outcomes, strict=True))
        return [self._timed[record.name] for record in records]

    def corpus(self) -> None:
        head = "Genre", "Right", "gridpress", "Slowest", "cspuz, as recorded", "gridpress / cspuz"
        table("The whole corpus", head, map(self._corpus_row, self.genres))

    def _corpus_row(self, genre: str) -> Sequence[object]:
        records = self._judged(genre)
        outcomes = self._ours(records)
        times = [outcome.seconds for outcome in outcomes]
        right = sum(outcome.status is Status.RIGHT for outcome in outcomes)
        row = genre, f"{right} of {len(records)}", duration(sum(times)), duration(max(times))
        pairs = [
            (t, r.cspuz_seconds) for t, r in zip(times, records, strict=True) if r.cspuz_seconds
        ]
        if not pairs:
            return *row, "–", "–"
        ours, recorded = map(sum, zip(*pairs, strict=True))
        return *row, duration(recorded), ratio(ours, recorded)

    def growth(self) -> None:
        rows = map(self._growth_row, self.genres)
        table("Median time by grid size", ("Genre", *BANDS, "Exponent"), rows)

    def _growth_row(self, genre: str) -> Sequence[object]:
        records = self._judged(genre)
        sizes = [record.cells for record in records]
        times = [outcome.seconds for outcome in self._ours(records)]
        bands: dict[int, list[float]] = {most: [] for most in BANDS.values()}
        for size, seconds in zip(sizes, times, strict=True):
            bands[next(most for most in bands if size <= most)].append(seconds)
        slope = linear_regression([*map(log, sizes)], [*map(log, times)]).slope
        medians = (duration(median(band)) if band else "–" for band in bands.values())
        return genre, *medians, f"{slope:.1f}"

    def peers(self) -> None:
        preload()
        constraint = partial(gridpress, engine="constraint")
        self._peer(f"puzzlekit {version('puzzlekit')}, which only finds a solution", puzzlekit)
        self._peer("our python-constraint engine", constraint, ours=True)
        for line in self.options.against:
            self._peer(f"`{line}`", partial(command, line))

    def _peer(self, name: str, peer: Contender, ours: bool = False) -> None:
        head = "Genre", "Compared", "gridpress", "Peer", "Peer / gridpress", "The peer's troubles"
        rows = (self._peer_row(genre, name, peer, ours) for genre in self.genres)
        table(f"Beside {name} (limit {self.options.peer_limit:g} s)", head, rows)

    def _peer_row(self, genre: str, name: str, peer: Contender, ours: bool) -> Sequence[object]:
        records = corpus.sample(self._judged(genre), self.options.sample, self.options.seed)
        theirs = race(peer, records, self.options.peer_limit)
        if ours:
            self._check(name, records, theirs)
        troubles = Counter(
            f"{each.status} ({each.detail})" if each.detail else each.status
            for each in theirs
            if each.status is not Status.RIGHT
        )
        notes = "; ".join(f"{count} {what}" for what, count in troubles.most_common())
        pairs = zip(self._ours(records), theirs, strict=True)
        fair = [(a, b) for a, b in pairs if b.status in (Status.RIGHT, Status.LATE)]
        compared = f"{len(fair)} of {len(records)}"
        if not fair:
            return genre, compared, "–", "–", "–", notes
        we, they = (sum(each.seconds for each in side) for side in zip(*fair, strict=True))
        over = "> " if Status.LATE in troubles else ""
        return genre, compared, duration(we), over + duration(they), over + ratio(they, we), notes

    def unfinished(self) -> None:
        def rows() -> Rows:
            for genre in self.genres:
                for record in (each for each in self._records[genre] if not each.verdict):
                    (outcome,) = self._ours([record])
                    verdict = outcome.detail or outcome.status
                    yield record.name, record.puzzle.grid, verdict, duration(outcome.seconds)

        table("With no recorded verdict", ("Puzzle", "Grid", "Verdict", "Time"), rows())

    def memory(self) -> None:
        def rows() -> Rows:
            for genre in self.genres:
                record = max(
                    self._judged(genre), key=lambda each: (each.cells, each.cspuz_seconds or 0)
                )
                with TemporaryDirectory() as folder:
                    (file := Path(folder, "largest.yaml")).write_text(
                        convert(record.puzzle, "yaml").text
                    )
                    line = *GRIDPRESS, "verify", "--timeout", str(self.options.limit), str(file)
                    yield genre, record.puzzle.grid, f"{peak_megabytes(line):.0f} MB"

        table("Peak memory on the largest puzzle", ("Genre", "Grid", "Memory"), rows())

    def startup(self) -> None:
        bare = wall_seconds([sys.executable, "-c", "pass"])
        times = {
            "`python -c pass`": bare,
            "`gridpress --help`": wall_seconds([*GRIDPRESS, "--help"]),
            "`gridpress verify`, one 5x5": wall_seconds([*GRIDPRESS, "verify", str(SMALL)]),
        }
        rows = ((name, duration(time), ratio(time, bare)) for name, time in times.items())
        table("Start-up", ("Command", "Median of 5", "Over bare Python"), rows)
