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
    puzzle = proof.puzzle or entry.puzzle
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
    return json.dumps(record | ({"inferred": proof.inferred} if proof.inferred else {}))


def text_report(entry: "api.Entry", proof: "api.Proof") -> str:
    puzzle = proof.puzzle or entry.puzzle
    if puzzle is None:
        causes = (note.removeprefix(f"{entry.source}: ") for note in proof.notes)
        return plain("\n  ".join([f"{entry.source}: {proof.verdict}", *causes]))
    title = f"“{' '.join(puzzle.about.title.split())}”, " if puzzle.about.title else ""
    how = "" if not proof.inferred else ", a guess" if proof.guess else ", inferred"
    what = f"{title}{puzzle.genre or 'drawing'} {puzzle.grid}{how}, {_duration(proof.seconds)}"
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
    first, *others = shown.values()
    texts = [api.to_text(puzzle, first)]
    if others:
        texts = _marked(texts[0], api.to_text(puzzle, others[0], like=first))
    return [[caption, *text.split("\n")] for caption, text in zip(shown, texts, strict=True)]


def _marked(first: str, second: str) -> list[str]:
    """Two answers, with brackets round each token that differs."""
    width = max(map(len, (*first.split(), *second.split())))
    tokens = _TOKEN.findall if width == 1 else str.split
    rows = [
        list(zip_longest(tokens(a), tokens(b), fillvalue=""))
        for a, b in zip(first.split("\n"), second.split("\n"), strict=True)
    ]

    def shown(pair: tuple[str, str], side: int) -> str:
        return ("[{}]" if pair[0] != pair[1] else " {} ").format(pair[side].rjust(width))

    return ["\n".join("".join(shown(p, side) for p in row) for row in rows) for side in (0, 1)]


def _side_by_side(pictures: Sequence[Sequence[str]]) -> list[str]:
    width = max(len(line) for picture in pictures for line in picture) + 4
    if width * len(pictures) > get_terminal_size((100, 24)).columns:
        return [line for picture in pictures for line in picture]
    rows = zip(*pictures, strict=True)
    return ["".join(line.ljust(width) for line in row).rstrip() for row in rows]
