"""Pattern, which is Nonogram: the runs of each column and then of each row."""

import re
from dataclasses import replace

from gridpress.formats.codecs import adding
from gridpress.formats.tatham.games import Game, Parameters, split
from gridpress.kinds.clues.runs import lengths_of, line_clues, run_clue
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle

_RUNS = re.compile(r"(?:[1-9][0-9]{0,3}(?:\.[1-9][0-9]{0,3})*)?")


class PatternGame(Game):
    def read(self, parameters: Parameters, description: str, puzzle: Puzzle) -> Puzzle:
        runs, comma, filled = description.partition(",")
        margins, clues = puzzle.grid.margin("top") + puzzle.grid.margin("left"), []
        texts = split(runs, "/", len(margins), "columns and rows")
        for (row, col), text in zip(margins, texts, strict=True):
            if not _RUNS.fullmatch(text):
                line = f"column {col + 1}" if row < 0 else f"row {row + 1}"
                raise InputError(f"the '{text[:20]}' of {line} is not a list of runs, like 3.1")
            clues.append(run_clue((row, col), map(int, text.split(".")) if text else ()))
        if comma:
            _check_filled(filled, len(puzzle.grid.cells))
            puzzle = replace(puzzle, unknown=("the cells that the game ID fills in at the start",))
        return adding(puzzle, clues)

    def write(self, puzzle: Puzzle) -> str:
        texts = []
        for clue in line_clues(puzzle):
            if (lengths := lengths_of(clue)) is None:
                raise InputError(f"a line that is not given ({clue.place})")
            if sum(lengths) + len(lengths) - 1 > len(clue.cells):
                raise InputError(f"runs that are longer than their line ({clue.place})")
            texts.append(".".join(map(str, lengths)))
        return "/".join(texts[puzzle.grid.rows :] + texts[: puzzle.grid.rows])


def _check_filled(text: str, cells: int) -> None:
    """A letter passes so many cells, from `a` for none, and fills the next unless it is `z`."""
    passed = sum(min(ord(letter) - ord("a") + 1, 25) for letter in text.lower())
    if not re.fullmatch("[a-zA-Z]+", text) or passed not in (cells, cells + 1):
        raise InputError(f"the '{text[:20]}' after the comma does not fit the grid")


PATTERN = PatternGame()
