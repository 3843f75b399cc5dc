"""Hashi: islands are scattered, bridges are built between them, and then they are counted."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import dist
from typing import cast

from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import orbit
from gridpress.kinds.clues.circled import ISLANDS
from gridpress.kinds.layers.bridges import Bridges
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import DIAGONAL, Cell, Edge
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.rules.connection.bridges import BridgesNeverCross
from gridpress.rules.connection.network import OneNetwork

BRIDGES = Bridges(ISLANDS)
DENSITY = 0.27, 0.35  # islands to a cell
TREES = 30  # tried before the islands are given up
JOINED = 0.9  # the least share of them in a tree; those that its bridges cut off are dropped
SWEEPS = 3  # tries for each pair of islands
CHANGES = 3  # pairs that one variation rebuilds
SHAKE = 8  # the same where no place is to blame: so few would seldom change the grade
WEIGHTS = (4, 3, 4), (4, 4, 3), (4, 5, 2), (4, 6, 1.5)  # of 0, 1 and 2 bridges, by stars


class IslandsAndBridges(Setter):
    kinds = (ISLANDS,)
    removable = False
    most_stars = 4
    fresh_starts, variations = 8, 150

    def check(self) -> None:
        if min(self.spec.grid.rows, self.spec.grid.cols) < 3:
            raise InputError(f"a grid of {self.spec.grid} cells has too little room for bridges")

    def layout(self, puzzle: Puzzle) -> Iterable[Clue]:
        """Never side by side. Most stand two or three cells from another, and no line is bare.

        One whose row and column were both bare would have nothing to be joined to.
        """
        grid, islands = puzzle.grid, set[Cell]()
        corners = [(r, c) for r in (0, grid.rows - 1) for c in (0, grid.cols - 1)]
        luck = {cell: self.random.random() for cell in grid.cells}
        luck |= dict.fromkeys(self.random.sample(corners, 3), 9.0)

        for cell, sides in grid.neighbours.items():
            luck[cell] += 0.3 * (len(sides) < 4)  # on the rim
        in_line, aslant = Counter[Cell](), Counter[Cell]()
        bare_rows, bare_cols = [1] * grid.rows, [1] * grid.cols

        def appeal(cell: Cell) -> float:
            near = min(in_line.get(cell, 0), 2) - aslant.get(cell, 0)
            return luck[cell] + 0.15 * near + (0, 0.3, -1)[bare_rows[cell[0]] + bare_cols[cell[1]]]

        wanted = self.random.uniform(*DENSITY) * len(grid.cells)
        while luck and len(islands) < wanted:
            self.clock.check()
            images = orbit(max(luck, key=appeal), grid, self.symmetry)
            beside = [other for cell in images for other in grid.neighbours[cell]]
            if set(beside).isdisjoint(images):
                islands.update(images)
                for cell in images:
                    in_line.update(grid.reach(cell, ((0, 2), (2, 0), (0, -2), (-2, 0))))
                    aslant.update(grid.reach(cell, DIAGONAL))
                    bare_rows[cell[0]] = bare_cols[cell[1]] = 0
                images += beside
            for cell in images:
                luck.pop(cell, None)
        return [Clue(ISLANDS.name, (cell,)) for cell in sorted(islands)]

    def draft(self, puzzle: Puzzle) -> Draft | None:
        """It starts from a tree. Short bridges come first, since they block the fewest others."""
        pairs, crossed = BRIDGES.spots(puzzle), _crossed(puzzle)
        least = len(BRIDGES.islands(puzzle)) * (JOINED if self.symmetry == "none" else 1)
        for _ in range(TREES):
            groups = {island: {island} for island in BRIDGES.islands(puzzle)}
            tree: dict[Spot, int] = {}
            for a, b in sorted(pairs, key=lambda pair: dist(*pair) * self.random.random()):
                if groups[a] is not groups[b] and tree.keys().isdisjoint(crossed[a, b]):
                    tree[a, b] = 1
                    both = groups[a] | groups[b]
                    groups |= dict.fromkeys(both, both)
            if tree and len(joined := max(groups.values(), key=len)) >= least:
                clues = tuple(clue for clue in puzzle.clues if clue.cells[0] in joined)
                draft = Draft.of(replace(puzzle, clues=clues), tree)
                order = [*BRIDGES.spots(draft.puzzle)] * SWEEPS
                return self._rebuilt(draft, self.random.sample(order, len(order)))
        return None

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        row, col = self.random.choice(near)

        def distance(pair: Edge) -> float:
            return min(abs(r - row) + abs(c - col) for r, c in pair) + 4 * self.random.random()

        changes = SHAKE if len(near) == len(self.spec.grid.cells) else CHANGES
        return self._rebuilt(draft, sorted(BRIDGES.spots(draft.puzzle), key=distance)[:changes])

    def accepts(self, draft: Draft) -> bool:
        """No number takes up half the islands."""
        numbers = Counter(clue.value for clue in draft.puzzle.clues)
        return numbers.total() < 10 or 2 * max(numbers.values()) < numbers.total()

    def _rebuilt(self, draft: Draft, pairs: Sequence[Edge]) -> Draft:
        """Each pair gets a new count, and takes down what it crosses, if all stay joined."""
        puzzle, answer = draft.puzzle, dict(draft.answer)
        network = OneNetwork(BRIDGES.spots(puzzle), BRIDGES.islands(puzzle))
        crossed = _crossed(puzzle)
        for pair in pairs:
            (count,) = self.random.choices(range(3), WEIGHTS[min(self.spec.difficulty or 2, 4) - 1])
            changed = answer | {pair: count} | dict.fromkeys(crossed[pair] if count else (), 0)
            lost = any(answer[each] and not changed[each] for each in (pair, *crossed[pair]))
            if not lost or network.holds([*changed.values()]):
                answer = changed
        numbers = Counter[Cell]()
        for spot, count in answer.items():
            numbers.update(cast(Edge, spot) * count)
        clues = tuple(replace(clue, value=numbers[clue.cells[0]]) for clue in puzzle.clues)
        return Draft.of(replace(puzzle, clues=clues), answer)


def _crossed(puzzle: Puzzle) -> dict[Spot, list[Spot]]:
    crossed: dict[Spot, list[Spot]] = {pair: [] for pair in BRIDGES.spots(puzzle)}
    for crossing in BridgesNeverCross(BRIDGES).conditions(puzzle):
        one, other = crossing.spots
        crossed[one].append(other)
        crossed[other].append(one)
    return crossed


SETTERS = (IslandsAndBridges,)
