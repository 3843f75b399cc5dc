"""A tetromino for each room: lay them first, then share out the cells between them.

A room takes a cell only if that gives its tetromino no second place. Where no room will have a
cell, the tetrominoes beside it are laid again. The solver finds the subtler second solutions.
"""

from collections.abc import Iterable
from functools import cached_property

from gridpress.generate.judging import cells_of
from gridpress.generate.setters.regions import RegionsRoundAnswer
from gridpress.generate.spec import Draft
from gridpress.model.grid import Cell, Cells
from gridpress.model.puzzle import Puzzle
from gridpress.rules.rooms.tetrominoes import Place, places_in
from gridpress.solve.problem import Problem

ROUNDS = 12  # for each cell of the grid
SETBACK = 0.05  # the odds of keeping a change that leaves more cells without a room

Owners = dict[Cell, Place]
"""For each cell that has a room as yet, that room's tetromino."""


class RoomsRoundTetrominoes(RegionsRoundAnswer):
    redraw = recut = 0.0  # to vary a puzzle, only unshaded cells change rooms
    variations = 40

    def draft(self, puzzle: Puzzle) -> Draft | None:
        grid = puzzle.grid
        self.refused: set[tuple[Cell, Place]] = set()
        owners = self._shared_out(self._laid({}, places_in(grid.cells)))
        for _ in range(ROUNDS * len(grid.cells) if len({*owners.values()}) > 1 else 0):
            self.clock.check()
            if spare := [cell for cell in grid.cells if cell not in owners]:
                changed = self._relaid(owners, self.random.choice(spare))
                if changed and (len(changed) >= len(owners) or self.random.random() < SETBACK):
                    owners = changed
                continue
            solution = tuple(int(cell in owners[cell][1]) for cell in grid.cells)
            draft = Draft(self._walled(puzzle, _rooms(owners).values()), solution)
            rivals = self._rivals(draft, Problem.of(draft.puzzle))
            doubts = cells_of(spot for _, spots in rivals for spot in spots)
            if not doubts:
                return draft
            cell = self.random.choice([each for each in doubts if not draft.answer[each]])
            self.refused.add((cell, piece := owners[cell]))
            owners = self._shared_out({c: p for c, p in owners.items() if p != piece or c in p[1]})
        return None

    def _fits(self, drawn: Draft, region: Cells) -> bool:
        return sum(drawn.answer[cell] for cell in region) == 4

    @cached_property
    def _through(self) -> dict[Cell, list[Place]]:
        through: dict[Cell, list[Place]] = {cell: [] for cell in self.spec.grid.cells}
        for place in places_in(self.spec.grid.cells):
            for cell in place[1]:
                through[cell].append(place)
        return through

    def _allowed(self, place: Place, shaded: Owners) -> bool:
        """Whether it touches another tetromino, but no twin, and makes no pool."""
        letter, cells = place
        beside = (other for cell in cells for other in self.spec.grid.neighbours[cell])
        met = {shaded[other][0] for other in beside if other in shaded}
        if letter in met or (shaded and not met):
            return False
        return not any(
            all(each in shaded or each in cells for each in ((y, x), (y, c), (r, x)))
            for r, c in cells
            for y in (r - 1, r + 1)
            for x in (c - 1, c + 1)
        )

    def _joined(self, cells: Iterable[Cell]) -> bool:
        return len(list(self.spec.grid.areas(cells))) == 1

    def _laid(self, owners: Owners, places: Iterable[Place]) -> Owners:
        """With tetrominoes in as many of these places as will take one."""
        shaded, left = _shaded(owners), list(places)
        self.random.shuffle(left)
        while left := [place for place in left if shaded.keys().isdisjoint(place[1])]:
            self.clock.check()
            if not (place := next((each for each in left if self._allowed(each, shaded)), None)):
                break
            shaded |= dict.fromkeys(place[1], place)
        robbed = {owners[cell] for cell in shaded if owners.get(cell, shaded[cell]) != shaded[cell]}
        return {cell: piece for cell, piece in owners.items() if piece not in robbed} | shaded

    def _relaid(self, owners: Owners, cell: Cell) -> Owners | None:
        near = [owners[other] for other in self.spec.grid.touching[cell] if other in owners]
        gone = self.random.sample(near, min(len(near), self.random.randint(1, 2)))
        kept = {other: piece for other, piece in owners.items() if piece not in gone}
        freed = (cell, *(other for _, cells in gone for other in cells))
        laid = self._laid(kept, dict.fromkeys(p for other in freed for p in self._through[other]))
        enough = len({*laid.values()}) > 1 and self._joined(_shaded(laid))
        return self._shared_out(laid) if enough else None

    def _shared_out(self, owners: Owners) -> Owners:
        grid, shaded, rooms = self.spec.grid, _shaded(owners), _rooms(owners)
        owners, tried = dict(owners), set(self.refused)
        while offers := [
            (cell, owners[other])
            for cell in grid.cells
            if cell not in owners
            for other in grid.neighbours[cell]
            if other in owners and (cell, owners[other]) not in tried
        ]:
            for cell, piece in self.random.sample(offers, len(offers)):
                if cell not in owners and (cell, piece) not in tried:
                    tried.add((cell, piece))
                    if not self._movable(piece, cell, rooms[piece], shaded):
                        owners[cell], rooms[piece] = piece, tuple(sorted([*rooms[piece], cell]))
        return owners

    def _movable(self, piece: Place, cell: Cell, room: Cells, shaded: Owners) -> bool:
        """Whether, if its room took the cell, this tetromino alone could move onto it."""
        inside = {*room, cell}
        others = {each: other for each, other in shaded.items() if other is not piece}
        easy = self.spec.difficulty == 1  # then nobody should need to ask what stays joined
        return any(
            self._allowed(place, others) and (easy or self._joined([*others, *place[1]]))
            for place in self._through[cell]
            if inside.issuperset(place[1])
        )


def _shaded(owners: Owners) -> Owners:
    return {cell: piece for cell, piece in owners.items() if cell in piece[1]}


def _rooms(owners: Owners) -> dict[Place, Cells]:
    rooms: dict[Place, Cells] = {}
    for cell, piece in sorted(owners.items()):
        rooms[piece] = (*rooms.get(piece, ()), cell)
    return rooms


SETTERS = (RoomsRoundTetrominoes,)
