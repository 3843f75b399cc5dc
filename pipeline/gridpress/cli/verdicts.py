"""A proof as a line of JSON, or as text for a person."""

import json
import re
from collections.abc import Sequence
from itertools import zip_longest
from shutil import get_terminal_size

from gridpress import api
from gridpress.cli.terminal import plain

_TOKEN = re.compile(r"\S+|(?<= ) (?= )")  # a wide gap in a picture is a token too


def json_line(entry: "api.Entry", proof: "api.Proof") -> str:
    puzzle = entry.puzzle
    record = {
        "source": entry.source,
        "title": puzzle and puzzle.about.title,
        "genre": puzzle and puzzle.genre,
        "rows": puzzle and puzzle.grid.rows,
        "cols": puzzle and puzzle.grid.cols,
        "verdict": proof.verdict,
        "solutions": [api.to_json(puzzle, each) for each in proof.solutions] if puzzle else [],
        "seconds": round(proof.seconds, 6),
        "notes": proof.notes,
        "codes": api.solution_codes(puzzle, proof.solution) if puzzle and proof.solution else {},
    }
    return json.dumps(record)


def text_report(entry: "api.Entry", proof: "api.Proof") -> str:
    puzzle = entry.puzzle
    if puzzle is None:
        causes = (note.removeprefix(f"{entry.source}: ") for note in proof.notes)
        return plain("\n  ".join([f"{entry.source}: {proof.verdict}", *causes]))
    title = f"“{' '.join(puzzle.about.title.split())}”, " if puzzle.about.title else ""
    what = f"{title}{puzzle.genre or 'drawing'} {puzzle.grid}, {_duration(proof.seconds)}"
    lines = [f"{entry.source}: {proof.verdict} ({what})"]
    lines += [line for note in proof.notes for line in note.splitlines()]
    if proof.solution:
        codes = api.solution_codes(puzzle, proof.solution)
        lines += [f"solution code, {where}: {code}" for where, code in codes.items()]
    elif proof.solutions and proof.verdict is not api.Verdict.TIMEOUT:
        lines += _side_by_side(_pictures(puzzle, proof))
    return plain("\n  ".join(lines))


def _duration(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"


def _pictures(puzzle: "api.Puzzle", proof: "api.Proof") -> list[list[str]]:
    shown = dict(zip(("one solution", "another"), proof.solutions, strict=False))
    if proof.verdict is api.Verdict.MISMATCH and puzzle.solution:
        shown = {"proved": proof.solutions[0], "stored": puzzle.solution}
    texts = [api.to_text(puzzle, solution).split("\n") for solution in shown.values()]
    if len(texts) == 2:
        marked = [_marked(a, b) for a, b in zip(*texts, strict=True)]
        texts = [list(lines) for lines in zip(*marked, strict=True)]
    return [[caption, *text] for caption, text in zip(shown, texts, strict=True)]


def _marked(first: str, second: str) -> tuple[str, str]:
    """The same row of two answers, with brackets round each token that differs."""
    pairs = list(zip_longest(_TOKEN.findall(first), _TOKEN.findall(second), fillvalue=""))
    width = max(map(len, (*first.split(), *second.split())), default=0)
    one, other = (
        "".join(("[{}]" if a != b else " {} ").format((a, b)[side].rjust(width)) for a, b in pairs)
        for side in (0, 1)
    )
    return one, other


def _side_by_side(pictures: Sequence[Sequence[str]]) -> list[str]:
    width = max(len(line) for picture in pictures for line in picture) + 4
    if width * len(pictures) > get_terminal_size((100, 24)).columns:
        return [line for picture in pictures for line in picture]
    rows = zip(*pictures, strict=True)
    return ["".join(line.ljust(width) for line in row).rstrip() for row in rows]
