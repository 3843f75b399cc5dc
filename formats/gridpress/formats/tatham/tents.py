"""Tents: the gap before each tree and after the last, then the columns' and the rows' numbers."""

from string import ascii_lowercase

from gridpress.formats.codecs import adding
from gridpress.formats.tatham.games import Game, Parameters, split
from gridpress.kinds.clues.line_counts import LINE_COUNTS
from gridpress.kinds.clues.numbers import NUMBER
from gridpress.kinds.clues.trees import TREES
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle

_GAPS = f"_{ascii_lowercase}"
_LONG = 25  # the cells of a `z`, which no tree follows


class TentsGame(Game):
    options = "(?:d[et])?"
    least = 4

    def read(self, parameters: Parameters, description: str, puzzle: Puzzle) -> Puzzle:
        grid, trees, at = puzzle.grid, [], 0
        gaps, _, rest = description.partition(",")
        for letter in gaps:
            if letter not in _GAPS:
                raise InputError(f"'{letter}' cannot stand among the trees")
            at += _LONG if letter == "z" else _GAPS.index(letter) + 1
            trees += [at - 1] * (letter != "z")
        if trees[-1:] != [len(grid.cells)] or at != len(grid.cells) + 1:
            raise InputError(f"the trees do not fit a {grid} grid; copy the ID again")
        clues = [Clue(TREES.name, (grid.cells[at],)) for at in trees[:-1]]
        for index, token in enumerate(split(rest, ",", grid.cols + grid.rows, "numbers")):
            if not NUMBER.fullmatch(token):
                raise InputError(f"'{token[:20]}' stands where a number belongs")
            clues.append(LINE_COUNTS.at(index, int(token), grid))
        return adding(puzzle, clues)

    def write(self, puzzle: Puzzle) -> str:
        grid, known = puzzle.grid, LINE_COUNTS.by_place(puzzle)
        numbers = [known.get(index) for index in range(grid.cols + grid.rows)]
        if None in numbers:
            raise InputError("a row or column without a number")
        pattern = "".join("T" if cell in puzzle.closed else " " for cell in grid.cells)
        gaps = []
        for gap in map(len, pattern.split("T")):
            long = max(gap - 1, 0) // _LONG
            gaps.append("z" * long + _GAPS[gap - long * _LONG])
        return ",".join(["".join(gaps), *map(str, numbers)])


TENTS = TentsGame()
