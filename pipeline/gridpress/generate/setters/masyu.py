"""Masyu: a loop bent to bear many pearls."""

from collections import Counter
from functools import cached_property

from gridpress.generate.setters.loops import STRAIGHT, RandomLoop, WindingLoop
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import orbit


def _pearl(drawn: RandomLoop, point: int) -> str | None:
    """The colour of the pearl that could stand here."""
    ways = drawn.ways
    if not (here := ways[point]):
        return None
    first = here & -here
    one, other = ways[point + drawn.steps[first]], ways[point + drawn.steps[here ^ first]]
    if here in STRAIGHT:
        return None if one == here == other else "white"
    return "black" if one in STRAIGHT and other in STRAIGHT else None


class PearlsOnLoop(WindingLoop):
    heats = (1.2, 1.2, 0.9, 0.9, 0.6, 0.4)
    sight = 1

    def worth(self, drawn: RandomLoop, point: int) -> float:
        """The more places for pearls, the fewer places where the loop could go another way."""
        if not drawn.ways[point]:
            return 0
        if not (colour := _pearl(drawn, point)):
            return 0.7
        images, bonus = self._images[point], 1.9 if colour == "black" else 0.7
        if not images:
            return 0.7 + bonus
        # Under a symmetry a pearl is of little use without its partners.
        matched = sum(_pearl(drawn, image) is not None for image in images) / len(images)
        return 0.7 + bonus / 3 + (1 + bonus) * matched

    @cached_property
    def _images(self) -> list[list[int]]:
        grid = self.points
        return [
            [r * grid.cols + c for r, c in orbit(cell, grid, self.symmetry) if (r, c) != cell]
            for cell in grid.cells
        ]

    def accepts(self, draft: Draft) -> bool:
        """Neither colour is a mere token, on a board with room for both."""
        colours = Counter(clue.value for clue in draft.puzzle.clues)
        fewest = min(colours["white"], colours["black"])
        return min(self.points.rows, self.points.cols) < 5 or 7 * fewest >= max(colours.total(), 1)


SETTERS = (PearlsOnLoop,)
