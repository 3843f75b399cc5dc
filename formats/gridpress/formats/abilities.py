"""What each format can hold, found by writing small puzzles in it and reading them back."""

from collections.abc import Iterator
from dataclasses import replace

from gridpress.formats.reading import read_text
from gridpress.formats.registry import FORMATS
from gridpress.formats.writing import write
from gridpress.kinds.clues.totals import MINES
from gridpress.model.errors import InputError
from gridpress.model.puzzle import About, Puzzle
from gridpress.model.sheet import Fill
from gridpress.puzzles import GENRES

_ROWS = [[(row * 3 + row // 3 + col) % 9 + 1 for col in range(9)] for row in range(9)]
_SOLVED = "".join(f"  {''.join(map(str, row))}\n" for row in _ROWS)
_SUDOKU = "genre: sudoku\ngrid: |\n" + "".join(f"  {row[0]}........\n" for row in _ROWS)
_FEATURES = {
    "walls inside a room": "genre: heyawake\nsize: 3\nwalls: [r1c1 r1c2]",
    "mine total": "genre: minesweeper\nsize: 3\nmines: 2",
    "irregular regions": "genre: sudoku\nregions: |\n  AAAB\n  ACBB\n  CCDB\n  CDDD",
    "cages": _SUDOKU + "cages: [{sum: 10, cells: r1c2 r1c3}]",
    "thermometers": _SUDOKU + "thermometers: [r1c2 r1c3 r1c4]",
    "anti-knight": _SUDOKU + "rules: [anti-knight]",
    "doppelganger": _SUDOKU + "rules: [doppelganger]",
    "title": _SUDOKU + "title: Probe",
    "author": _SUDOKU + "author: Probe",
    "solution": _SUDOKU + "solution: |\n" + _SOLVED,
    "solution code": _SUDOKU + "solution-code: row 2",
}


def _puzzle(text: str, source: str = "a probe") -> Puzzle:
    (entry,) = read_text(text, source)
    if entry.puzzle is None:
        raise entry.error or AssertionError
    return entry.puzzle


def _probes() -> Iterator[tuple[str, Puzzle]]:
    for name, genre in GENRES.items():
        if not genre.example_file:  # a genre that is still being written
            continue
        example = _puzzle(genre.example_file, f"the {genre.title} example")
        # A mine total may be left out of a puzzle, so it is probed as a feature.
        clues = tuple(clue for clue in example.clues if clue.kind != MINES.name)
        yield name, replace(example, clues=clues, about=About(), codes=(), solution=None)
    for feature, text in _FEATURES.items():
        yield feature, _puzzle(text)
    plain = _puzzle(_SUDOKU)
    yield "author's rule text", replace(plain, about=About(prose="Normal rules apply."))
    yield "unexplained marks", replace(plain, unclaimed=(Fill(cells=((0, 1),)),))


def _holds(name: str, puzzle: Puzzle) -> bool:
    try:
        return not write(puzzle, name)[1]
    except InputError:
        return False


def abilities() -> dict[str, dict[str, bool]]:
    """For each format, whether each genre and feature comes back whole."""
    probes = dict(_probes())
    return {name: {what: _holds(name, each) for what, each in probes.items()} for name in FORMATS}
