"""Bulbs. A half-solved grid shows how far they shine."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from gridpress.kinds.layers.objects import LoneObjects
from gridpress.model.message import Message
from gridpress.model.progress import Progress
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import LIGHT, Fill, Mark

_LIT = Message("walk-lit", "Grey cells are lit.")


@dataclass(frozen=True, kw_only=True)
class Bulbs(LoneObjects):
    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        shining = (run for run in puzzle.board.stretches if any(map(progress.known.get, run)))
        lit = {cell for run in shining for cell in run}
        yield from (Fill(cells=(cell,), colour=LIGHT) for cell in sorted(lit))
        known = {spot: bulb for spot, bulb in progress.known.items() if bulb or spot not in lit}
        new = {spot: step for spot, step in progress.new.items() if spot in known}
        yield from super().draw_progress(puzzle, replace(progress, known=known, new=new))

    def legend(self, progress: Progress) -> Iterable[Message]:
        return *super().legend(progress), _LIT
