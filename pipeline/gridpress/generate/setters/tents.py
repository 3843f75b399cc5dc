"""Tents: pairs of a tent and its tree are scattered, and then every line is counted."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.line_counts import LINE_COUNTS
from gridpress.kinds.clues.trees import TREES
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle
from gridpress.rules.pairing.trees import pairs_in, places_of

CELLS_TO_A_TREE = 5
MOVED = 3  # pairs that one variation takes up


class TreesAndTents(Setter):
    kinds = (TREES, LINE_COUNTS)
    removable = False
    most_stars = 4
    fresh_starts, variations = 12, 200

    def check(self) -> None:
        if min(self.spec.grid.rows, self.spec.grid.cols) < 3:
            raise InputError(f"a grid of {self.spec.grid} cells has too little room for tents")
        if self.symmetry != "none":
            raise InputError("trees follow their tents and form no pattern; leave out the symmetry")

    def draft(self, puzzle: Puzzle) -> Draft | None:
        return self._filled(puzzle, {})

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        tents = {spot for spot, tent in draft.answer.items() if tent}
        pairs, centre = pairs_in(places_of(draft.puzzle), tents), self.random.choice(near)
        trees = sorted(pairs, key=lambda tree: dist(tree, centre) + 2 * self.random.random())
        return self._filled(draft.puzzle, {tree: pairs[tree] for tree in trees[MOVED:]})

    def _filled(self, puzzle: Puzzle, pairs: dict[Cell, Cell]) -> Draft:
        """With more pairs, tree and tent, while there is room. Trees keep from forming hedges."""
        grid, tents = puzzle.grid, set(pairs.values())
        for cell in self.random.sample(grid.cells, len(grid.cells)):
            if len(pairs) >= len(grid.cells) // CELLS_TO_A_TREE:
                break
            if cell not in pairs and tents.isdisjoint((cell, *grid.touching[cell])):
                crowd = {
                    tree: len(pairs.keys() & grid.neighbours[tree]) + 1.5 * self.random.random()
                    for tree in grid.neighbours[cell]
                    if tree not in pairs
                }
                if crowd:
                    pairs[min(crowd, key=crowd.__getitem__)] = cell
                    tents.add(cell)
        counts = (len(tents.intersection(line)) for line in grid.col_cells + grid.row_cells)
        clues = [LINE_COUNTS.at(index, count, grid) for index, count in enumerate(counts)]
        clues += [Clue(TREES.name, (tree,)) for tree in pairs]
        return Draft.of(replace(puzzle, clues=tuple(clues)), dict.fromkeys(tents, 1))

    def accepts(self, draft: Draft) -> bool:
        """It is not thinly wooded, and few lines are empty."""
        grid, counts = self.spec.grid, [*LINE_COUNTS.by_place(draft.puzzle).values()]
        wooded = sum(draft.solution) >= len(grid.cells) // (CELLS_TO_A_TREE + 0.6)
        return wooded and (len(counts) < 14 or 5 * counts.count(0) <= len(counts))


SETTERS = (TreesAndTents,)
