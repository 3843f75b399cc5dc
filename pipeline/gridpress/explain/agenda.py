"""Finds the easiest of many reasoners that has something to say, asking none of them twice."""

from collections.abc import Sequence
from math import inf

from gridpress.model.clock import Clock
from gridpress.model.reasoning import Masks, Reasoner, Strikes


class Agenda:
    def __init__(self, reasoners: Sequence[Reasoner], clock: Clock) -> None:
        self.reasoners, self.clock = sorted(reasoners, key=lambda each: each.weight), clock
        self.watching: dict[int, list[int]] = {}
        for number, reasoner in enumerate(self.reasoners):
            for spot in reasoner.spots:
                self.watching.setdefault(spot, []).append(number)
        self.waiting = set(range(len(reasoners)))  # all but those known to be silent
        self.seen: Masks = ()

    def easiest(self, masks: Masks, most: float = inf) -> list[tuple[Reasoner, Strikes]]:
        """All of the least weight that strike anything, if that weight is at most `most`."""
        for spot, was in enumerate(self.seen):
            if was != masks[spot]:
                self.waiting.update(self.watching.get(spot, ()))
        self.seen = tuple(masks)
        found = []
        for number in sorted(self.waiting):
            reasoner = self.reasoners[number]
            if reasoner.weight > most:
                break
            self.clock.check()
            if strikes := reasoner.look(masks):
                found.append((reasoner, strikes))
                most = reasoner.weight
            else:
                self.waiting.remove(number)
        return found
