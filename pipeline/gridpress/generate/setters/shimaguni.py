"""An island for each room: lay them first, then share out the sea between them."""

from gridpress.generate.setters.regions import RegionsRoundAnswer
from gridpress.generate.spec import Draft
from gridpress.model.grid import Cell, Cells
from gridpress.model.puzzle import Puzzle
from gridpress.solve.problem import Problem

LAYINGS = 60  # from which the tightest is chosen
NEAR = 3  # steps. Islands as close as this are likely to be in rooms that touch


class RoomsRoundIslands(RegionsRoundAnswer):
    sizes = (1, 2, 3, 3, 4, 4, 5, 5, 6, 7)  # of the islands
    redraw = recut = 0.0  # the islands stay, and only unshaded cells change rooms
    variations = 40

    def draft(self, puzzle: Puzzle) -> Draft | None:
        layings = []
        for _ in range(LAYINGS):
            self.clock.check()
            islands = self._islands()
            if islands[1:] and (rooms := self._rooms(islands)):
                layings.append((rooms, {cell for island in islands for cell in island}))
        for rooms, shaded in sorted(layings, key=lambda each: self._slack(*each)):
            solution = tuple(int(cell in shaded) for cell in puzzle.grid.cells)
            if Problem.of(walled := self._walled(puzzle, rooms)).solved_by(solution):
                unique = self._made_unique(self.clued(walled, solution))
                return unique and Draft(self.without_own(unique.puzzle), solution)
        return None

    def _slack(self, rooms: list[Cells], shaded: set[Cell]) -> int:
        """The cells of the sea that no island in another room keeps unshaded."""
        beside = self.spec.grid.neighbours
        return sum(
            all(other in room for other in shaded.intersection(beside[cell]))
            for room in rooms
            for cell in room
            if cell not in shaded
        )

    def _fits(self, drawn: Draft, region: Cells) -> bool:
        return len(list(self.spec.grid.areas(c for c in region if drawn.answer[c]))) == 1

    def _islands(self) -> list[Cells]:
        """Each starts where there is least space, and stops short of a size taken nearby."""
        beside, free = self.spec.grid.neighbours, set(self.spec.grid.cells)
        islands: list[Cells] = []
        while free:
            cells = self.random.sample(sorted(free), len(free))
            grown = [min(cells, key=lambda cell: len(free.intersection(beside[cell])))]
            for _ in range(self.random.choice(self.sizes) - 1):
                if more := [n for c in grown for n in beside[c] if n in free and n not in grown]:
                    grown.append(self.random.choice(more))
            free.remove(grown[0])
            while any(len(other) == len(grown) and _near(grown, other) for other in islands):
                grown.pop()
            if grown:
                islands.append(tuple(grown))
                free.difference_update(grown, *(beside[cell] for cell in grown))
        return islands

    def _rooms(self, islands: list[Cells]) -> list[Cells]:
        """Empty if some cell can join no room without bringing two equal islands together."""
        beside = self.spec.grid.neighbours
        owner = {cell: island for island in islands for cell in island}
        shaded, choosy = dict(owner), True
        while free := [cell for cell in beside if cell not in owner]:
            for cell in self.random.sample(free, len(free)):
                met = list(dict.fromkeys(owner[other] for other in beside[cell] if other in owner))
                sizes = [len(island) for island in met]
                hosts = [island for island in met if sizes.count(len(island)) == 1]
                # A cell stays unshaded for sure if it lies against the island of another room.
                coasts = {shaded[other] for other in beside[cell] if other in shaded}
                if hosts := [host for host in hosts if coasts - {host}] or hosts * (not choosy):
                    owner[cell], choosy = self.random.choice(hosts), True
            if not any(cell in owner for cell in free):
                if not choosy:
                    return []
                choosy = False
        return [tuple(cell for cell in beside if owner[cell] is island) for island in islands]


def _near(first: list[Cell], second: Cells) -> bool:
    return any(abs(r - y) + abs(c - x) <= NEAR for r, c in first for y, x in second)


SETTERS = (RoomsRoundIslands,)
