"""Quick reasoners for conditions that count."""

from collections.abc import Sequence

from gridpress.explain.board import EITHER, OFF, ON, Part
from gridpress.explain.reasoner import Known, Reasoner


class Counting(Reasoner):
    def __init__(self, part: Part, number: int) -> None:
        super().__init__([part])
        self.number = number

    def narrowed(self, known: Known) -> Sequence[int] | None:
        owed, blank = self.number - known.count(ON), known.count(EITHER)
        if not 0 <= owed <= blank:
            return None
        rest = OFF if owed == 0 else ON if owed == blank else EITHER
        return [rest if mask == EITHER else mask for mask in known]


class Sight(Reasoner):
    weight = 1.2

    def __init__(self, part: Part, rays: Sequence[slice], number: int) -> None:
        super().__init__([part])
        self.rays = rays
        self.others = number - 1

    def narrowed(self, known: Known) -> Sequence[int] | None:
        lengths = [_lengths(known[ray]) for ray in self.rays]
        kept = list(known)
        for index, ray in enumerate(self.rays):
            sums = {0}
            for other in lengths[:index] + lengths[index + 1 :]:
                sums = {total + length for total in sums for length in other}
            fitting = [length for length in lengths[index] if self.others - length in sums]
            if not fitting:
                return None
            end = ray.start + fitting[0]
            kept[ray.start : end] = [OFF] * fitting[0]
            if len(fitting) == 1 and end < ray.stop:
                kept[end] = ON
        return kept


def _lengths(ray: Known) -> list[int]:
    """How many cells may be seen along one ray."""
    nearest_shaded = ray.index(ON) if ON in ray else len(ray)
    return [n for n in range(nearest_shaded) if ray[n] == EITHER] + [nearest_shaded]
