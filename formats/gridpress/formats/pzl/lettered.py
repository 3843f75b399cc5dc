"""The parts that spell a sudoku's cages and thermometers with letters."""

from collections.abc import Iterator
from itertools import pairwise
from string import ascii_lowercase

from gridpress.formats.pzl.grids import characters, drawn, labels, number
from gridpress.formats.pzl.parts import Fields, required
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.variants.areas import CAGES
from gridpress.kinds.clues.variants.paths import THERMOMETERS
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Cells, Grid, cell_name
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle


class LetteredCages:
    """A grid of letters, and under `clues` the sum for each letter."""

    def read(self, fields: Fields, grid: Grid) -> Iterator[Clue | str]:
        cages: dict[str, list[Cell]] = {}
        for cell, node in characters(required(fields, "cages"), grid):
            if node.text() != ".":
                cages.setdefault(node.text(), []).append(cell)
        sums = fields.pop("clues").fields() if "clues" in fields else {}
        for label, node in sums.items():
            if label not in cages:
                raise node.error(f"no cage has the letter '{label[:20]}'")
        for label, cells in cages.items():
            yield Clue(CAGES.name, tuple(cells), number(sums[label]) if label in sums else None)
            if not _is_whole(tuple(cells), grid):
                yield f"whether the separate pieces lettered '{label}' are one cage"

    def write(self, puzzle: Puzzle) -> dict[str, object]:
        chars: dict[Cell, str] = {}
        sums = {}
        for cage, label in zip(_plain(puzzle, CAGES), labels(), strict=False):
            if chars.keys().isdisjoint(cage.cells) and _is_whole(cage.cells, puzzle.grid):
                chars |= dict.fromkeys(cage.cells, label)
                if cage.number is not None:
                    sums[label] = cage.number
        return {"cages": drawn(puzzle.grid, chars), "clues": sums}


class LetteredThermometers:
    """One grid of givens and letters. Consecutive letters that touch, even at a corner, join."""

    def read(self, fields: Fields, grid: Grid) -> Iterator[Clue | str]:
        nodes = dict(characters(required(fields, "grid"), grid))
        letters = {cell: ord(node.text()) for cell, node in nodes.items() if node.text().isalpha()}
        for cell, node in nodes.items():
            if cell not in letters and node.text() != ".":
                yield Clue(GIVENS.name, (cell,), number(node))

        def beside(cell: Cell, step: int) -> list[Cell]:
            return [c for c in grid.touching[cell] if letters.get(c) == letters[cell] + step]

        for cell in letters:
            before, after = beside(cell, -1), beside(cell, 1)
            if before[1:] or after[1:] or not (before or after):
                raise nodes[cell].error(
                    f"the letter at {cell_name(cell)} must lie on exactly one thermometer"
                )
            if not before:
                path = [cell]
                while following := beside(path[-1], 1):
                    path.append(following[0])
                yield Clue(THERMOMETERS.name, tuple(path))

    def write(self, puzzle: Puzzle) -> dict[str, object]:
        givens = {clue.cells[0]: clue.value for clue in puzzle.of_kind(GIVENS.name)}
        letters: dict[Cell, int] = {}
        for clue in _plain(puzzle, THERMOMETERS):
            if not any(cell in givens or cell in letters for cell in clue.cells):
                letters |= _lettered(clue.cells, letters, puzzle.grid)
        chars = {cell: ascii_lowercase[letter] for cell, letter in letters.items()}
        return {"grid": drawn(puzzle.grid, givens | chars)}


def _lettered(path: Cells, taken: dict[Cell, int], grid: Grid) -> dict[Cell, int]:
    """The earliest run of letters that joins no other thermometer, if there is one."""
    if all(after in grid.touching[cell] for cell, after in pairwise(path)):
        for first in range(len(ascii_lowercase) - len(path) + 1):
            run = {cell: letter for letter, cell in enumerate(path, first)}
            near = ((cell, other) for cell in path for other in grid.touching[cell])
            if all(abs(run[cell] - taken[other]) != 1 for cell, other in near if other in taken):
                return run
    return {}


def _plain(puzzle: Puzzle, kind: ClueKind) -> list[Clue]:
    """The clues that mean what their look says. Any other would be taken for one of them."""
    return [clue for clue in puzzle.of_kind(kind.name) if kind.default_rule in clue.rules]


def _is_whole(cells: Cells, grid: Grid) -> bool:
    return len(list(grid.areas(cells))) == 1
