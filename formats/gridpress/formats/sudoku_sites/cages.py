"""A cage marked 0, which SudokuPad and the solvers for f-puzzles take to have no sum."""

from dataclasses import replace

from gridpress.kinds.clues.variants.areas import CAGES
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import normalise
from gridpress.puzzles.registry import values_of


def without_zero_sums(puzzle: Puzzle) -> Puzzle:
    """The 0 goes, since in print it would read as a sum. Where 0 is a digit, it is one."""
    zeros = [cage for cage in puzzle.of_kind(CAGES.name) if cage.value == 0]
    if not zeros or 0 in values_of(puzzle):
        return puzzle
    clues = tuple(replace(clue, value=None) if clue in zeros else clue for clue in puzzle.clues)
    remarks = (f"the 0 on the cage at {c.place} was read as no sum, as on that site" for c in zeros)
    return normalise(replace(puzzle, clues=clues, remarks=(*puzzle.remarks, *remarks)))
