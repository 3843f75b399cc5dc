"""Moon or Sun: rooms along a loop, with marks in some of their cells.

To take a room's last moon away forbids a loop, so the shared thinning, for which fewer clues
only ever allow more, does not apply.
"""

from collections.abc import Iterable, Sequence

from gridpress.generate.setters.loop_rooms import RoomsAlongLoop
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.moons import MOON, MOONS_AND_SUNS, SUN
from gridpress.kinds.clues.rooms import rooms_of
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.puzzles import violations

MARKED = {1: 0.6, 2: 0.45, None: 0.4}  # of the cells at first, by stars
MOST_MARKED = 0.75


class MarkedRooms(RoomsAlongLoop):
    stretches = (4.0, 4.4, 4.6, 4.8)
    least = 3
    removable = False
    variations = 40

    def _every_mark(self, draft: Draft) -> dict[Cell, Clue]:
        """The mark that each cell could have."""
        rooms, order = rooms_of(draft.puzzle), self.in_order(draft.solution)
        room_of = {cell: room for room in rooms for cell in room}
        turn = {room: at for at, room in enumerate(dict.fromkeys(map(room_of.get, order)))}
        marks = {
            cell: (MOON, SUN)[(turn[room] + (cell in order)) % 2] for cell, room in room_of.items()
        }
        had = draft.puzzle.of_kind(MOONS_AND_SUNS.name)
        if had and marks[had[0].cells[0]] != had[0].value:
            marks = {cell: SUN if kind == MOON else MOON for cell, kind in marks.items()}
        return {cell: Clue(MOONS_AND_SUNS.name, (cell,), kind) for cell, kind in marks.items()}

    def clues_for(self, bare: Draft, before: Draft | None) -> Iterable[Clue]:
        marks, links = self._every_mark(bare), self.links(bare.solution)
        if before:
            cells = {clue.cells[0] for clue in before.puzzle.of_kind(MOONS_AND_SUNS.name)}
        else:  # a mark that the loop misses hides its room's kind, and there are fewer to be had
            share = MARKED.get(self.spec.difficulty, 0.3)
            cells = {c for c in marks if self.random.random() < share * (0.8 if c in links else 2)}
        for room in rooms_of(bare.puzzle):
            if cells.isdisjoint(visited := [cell for cell in room if cell in links]):
                cells.add(self.random.choice(visited))
        return [marks[cell] for cell in sorted(cells)]

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        """Trouble everywhere means that it is too easy. Otherwise a mark is added, if one helps."""
        clues = draft.puzzle.clues
        if len(near) == len(self.spec.grid.cells):
            return self._thinned(draft) or super().vary(draft, near)
        marks, cells = self._every_mark(draft), near
        if rival := self.rival(draft):
            cells = sorted(self.links(rival).keys() ^ self.links(draft.solution).keys())
        if new := [marks[cell] for cell in cells if cell in marks and marks[cell] not in clues]:
            return draft.with_clues([*clues, self.random.choice(new)])
        return super().vary(draft, near)

    def _thinned(self, draft: Draft) -> Draft | None:
        """Without those of a few marks that it can spare, if it can spare any."""
        marks, thin = draft.puzzle.of_kind(MOONS_AND_SUNS.name), draft
        for gone in self.random.sample(marks, 1 + len(marks) // 4):
            fewer = thin.with_clues(clue for clue in thin.puzzle.clues if clue != gone)
            if not (violations(fewer.puzzle, fewer.solution) or self.rival(fewer)):
                thin = fewer
        return None if thin is draft else thin

    def accepts(self, draft: Draft) -> bool:
        marks = draft.puzzle.of_kind(MOONS_AND_SUNS.name)
        return len(marks) <= MOST_MARKED * len(self.spec.grid.cells)


SETTERS = (MarkedRooms,)
