"""Lists of runs: slots for the longest list that fits each line, filled from the grid outward."""

from gridpress.formats.codecs import adding
from gridpress.formats.puzzlink.blocks import LinkBlock
from gridpress.formats.puzzlink.body import Body
from gridpress.formats.puzzlink.slots import RIM
from gridpress.kinds.clues.runs import lengths_of, line_clues, lines_of, outward, run_clue
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid
from gridpress.model.puzzle import Puzzle


def slots_of(grid: Grid) -> dict[Cell, list[Cell]]:
    """For each column and then each row, the margin cells that the site keeps, nearest first."""
    lines = lines_of(grid)
    return {
        margin: [outward(margin, depth) for depth in range((len(lines[margin]) + 1) // 2)]
        for margin in grid.margin("top") + grid.margin("left")
    }


def numbers_of(puzzle: Puzzle) -> dict[Cell, int]:
    numbers, slots = dict[Cell, int](), slots_of(puzzle.grid)
    for clue in line_clues(puzzle):
        lengths, own = lengths_of(clue), slots[clue.origin[0]]
        if lengths is None or len(lengths) > len(own):
            what = "a line that is not given" if lengths is None else "more runs than fit a line"
            raise InputError(f"puzz.link cannot hold {what} ({clue.place}); choose another format")
        numbers |= dict(zip(own, reversed(lengths), strict=False))
    return numbers


def clues_of(grid: Grid, numbers: dict[Cell, int]) -> list[Clue]:
    return [
        run_clue(margin, [numbers[cell] for cell in reversed(own) if cell in numbers])
        for margin, own in slots_of(grid).items()
    ]


class RunLists(LinkBlock):
    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        cells, numbers = self._cells(puzzle.grid), {}
        for at, number in RIM.read(body, len(cells)).items():
            if number is None:
                raise InputError("the link has a ? among its runs, which gridpress cannot read")
            numbers[cells[at]] = number
        return adding(puzzle, clues_of(puzzle.grid, numbers))

    def write(self, puzzle: Puzzle) -> str:
        cells, numbers = self._cells(puzzle.grid), numbers_of(puzzle)
        return RIM.write({at: numbers[c] for at, c in enumerate(cells) if c in numbers}, len(cells))

    def _cells(self, grid: Grid) -> list[Cell]:
        return [cell for own in slots_of(grid).values() for cell in own]


RUN_LISTS = RunLists()
