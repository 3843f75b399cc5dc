"""Reasoners for numbered islands: where one must grow, where it must stop, where none can go."""

from collections.abc import Sequence
from functools import lru_cache

from gridpress.explain.board import EITHER, OFF, ON, Part
from gridpress.explain.reasoner import Known, Reasoner
from gridpress.model.grid import areas
from gridpress.rules.connection.islands import Island


class Growth(Reasoner):
    technique = "island"
    weight = 1.1

    def __init__(self, part: Part, island: Island) -> None:
        super().__init__([part])
        place = {cell: index for index, cell in enumerate(island.shore())}
        around = island.grid.neighbours
        self.links = [[place[to] for to in around[cell] if to in place] for cell in place]
        self.reach = len(island.reach)  # the places from here on are out of reach
        self.size = island.size
        self.survey = lru_cache(maxsize=256)(self._survey)

    def _survey(self, known: Known) -> tuple[list[int], set[int], set[int]]:
        """The island so far, the cells that it may not take, and all that it may come to hold."""
        land = [place for place, mask in enumerate(known) if mask == OFF or not place]
        own, *others = areas(land, self.links.__getitem__)
        barred = {place for place, mask in enumerate(known) if mask == ON or place >= self.reach}
        for area in others:
            if max(area) >= self.reach or (self.size and len(own) + len(area) >= self.size):
                barred.update(area, *map(self.links.__getitem__, area))
        return own, barred, self._spread(own, barred)

    def _spread(self, own: list[int], barred: set[int]) -> set[int]:
        room, front = set(own), set(own)
        for _ in range((self.reach if self.size is None else self.size) - len(own)):
            front = {to for place in front for to in self.links[place]} - room - barred
            if not front:
                break
            room |= front
        return room

    def narrowed(self, known: Known) -> Sequence[int] | None:
        own, barred, room = self.survey(known)
        least = len(own) if self.size is None else self.size
        if max(own) >= self.reach or not len(own) <= least <= len(room):
            return None
        kept = [known[0] & OFF, *known[1:]]
        for place in {to for each in own for to in self.links[each] if known[to] == EITHER}:
            if place not in room:
                kept[place] = ON
            elif len(self._spread(own, barred | {place})) < least:
                kept[place] = OFF
        if len(room) == self.size:
            for place in room:
                kept[place] &= OFF
        return kept


class OutOfReach(Reasoner):
    technique = "out of reach"
    weight = 1.6
    wide = True

    def __init__(self, part: Part, islands: Sequence[Growth]) -> None:
        super().__init__([part])  # its spots are the whole board, in order
        self.parts = (part, *(island.parts[0] for island in islands))
        self.islands = islands

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept = [mask & ON for mask in known]
        for island in self.islands:
            for place in island.survey(island.known(known))[2]:
                kept[island.spots[place]] = known[island.spots[place]]
        return kept
