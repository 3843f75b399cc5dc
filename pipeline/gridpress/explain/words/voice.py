"""How the cells, loop edges and clues of a yes-or-no board are named, in its genre's terms.

An edge along the cells is a side of a cell ("the top of r2c3"; in JSON "r2c3 top", which uses
bottom and right only on the frame). An edge between centres is its two cells ("r2c3-r2c4").
"""

from collections.abc import Iterable, Sequence
from typing import cast

from gridpress.explain.board import OFF, ON, Board, Strikes
from gridpress.explain.words.phrases import counted, listed, plural
from gridpress.kinds.layers.loops import Loop, LoopOnSides
from gridpress.model.clue import Clue
from gridpress.model.grid import SIDES, Cell, Edge, cell_name
from gridpress.model.layer import Term
from gridpress.puzzles import genre_of
from gridpress.puzzles.checking import spot_name

DASH = "\N{EN DASH}"


class Voice:
    def __init__(self, board: Board) -> None:
        genre = genre_of(board.puzzle)
        self.board, self.grid, self.terms = board, board.puzzle.grid, genre.answer.terms
        self.loop = isinstance(genre.answer, Loop)
        self.on_sides = isinstance(genre.answer, LoopOnSides)

    def term(self, mask: int) -> Term:
        return self.terms.on if mask == ON else self.terms.off

    def things(self, count: int, more: bool = False) -> str:
        """'two knaves', 'one more mine'."""
        return counted(count, f"{'more ' * more}{self.terms.on.thing}")

    def cell(self, spot: int) -> Cell:
        return cast(Cell, self.board.spots[spot])

    def edge(self, spot: int) -> Edge:
        return cast(Edge, self.board.spots[spot])

    def key(self, spot: int) -> str:
        if not self.on_sides:
            return spot_name(self.board.spots[spot])
        cell, side = self._sides(spot)[0]
        return f"{cell_name(cell)} {side}"

    def clue(self, clue: Clue) -> str:
        if isinstance(clue.value, str):
            return f"the {clue.value} pearl at {clue.place}"
        return f"the {'?' if clue.value is None else clue.value} at {clue.place}"

    def point(self, point: Cell) -> str:
        """A place where edges meet."""
        if not self.on_sides:
            return cell_name(point)
        row, col = min(point[0], self.grid.rows - 1), min(point[1], self.grid.cols - 1)
        corner = (
            f"{'top' if row == point[0] else 'bottom'} {'left' if col == point[1] else 'right'}"
        )
        return f"the {corner} corner of {cell_name((row, col))}"

    def names(self, spots: Iterable[int], near: Sequence[Cell] = ()) -> str:
        """A side is named from one of the cells `near` if it can be."""
        spots = sorted(spots)
        if self.on_sides:
            return self._side_names(spots, near)
        if self.loop:
            return listed(map(self.key, spots)).replace("-", DASH)
        return listed(cell_name(self.cell(spot)) for spot in spots)

    def facts(self, strikes: Strikes, near: Sequence[Cell] = ()) -> str:
        """What is left when these values are struck."""
        left = {ON: [s for s, m in strikes if m == OFF], OFF: [s for s, m in strikes if m == ON]}
        named = {mask: self.names(spots, near) for mask, spots in left.items() if spots}
        if self.loop and not self.on_sides and left[ON]:
            named[ON] = listed(DASH.join(map(cell_name, path)) for path in self._paths(left[ON]))
        if self.loop:
            clauses = [f"{'takes' if m == ON else 'avoids'} {names}" for m, names in named.items()]
            return f"the loop {', and '.join(clauses)}"
        return ", and ".join(f"{names} {self.state(m, len(left[m]))}" for m, names in named.items())

    def state(self, mask: int, count: int = 1) -> str:
        term = self.term(mask)
        return plural(count, f"is {term.one}", f"are {term.many}")

    def they(self, mask: int, count: int) -> str:
        """'it is a knave', 'they are knaves'."""
        return f"{plural(count, 'it', 'they')} {self.state(mask, count)}"

    def _sides(self, spot: int) -> list[tuple[Cell, str]]:
        (row, col), (end_row, _) = self.edge(spot)
        level = [((row, col), "top"), ((row - 1, col), "bottom")]
        upright = [((row, col), "left"), ((row, col - 1), "right")]
        return [each for each in (level if row == end_row else upright) if each[0] in self.grid]

    def _side_names(self, spots: Sequence[int], near: Sequence[Cell]) -> str:
        of_cell: dict[Cell, list[str]] = {}
        for spot in spots:
            cell, side = min(
                self._sides(spot), key=lambda each: (each[0] not in near, each[0] not in of_cell)
            )
            of_cell.setdefault(cell, []).append(side)
        alike: dict[str, list[str]] = {}
        for cell, sides in sorted(of_cell.items()):
            which = "all sides" if sides[3:] else f"the {listed(sorted(sides, key=SIDES.index))}"
            alike.setdefault(which, []).append(cell_name(cell))
        groups = [f"{which} of {listed(cells)}" for which, cells in alike.items()]
        if groups[1:] and any(" and " in group for group in groups):
            return f"{', '.join(groups[:-1])}, and {groups[-1]}"
        return listed(groups)

    def _paths(self, spots: Sequence[int]) -> list[list[Cell]]:
        """The edges joined end to end."""
        edges, paths = [self.edge(spot) for spot in sorted(spots)], []
        while edges:
            path = list(edges.pop(0))
            for _ in range(2):
                while onward := next((each for each in edges if path[-1] in each), None):
                    edges.remove(onward)
                    path.append(onward[onward[0] == path[-1]])
                path.reverse()
            paths.append(path)
        return paths
