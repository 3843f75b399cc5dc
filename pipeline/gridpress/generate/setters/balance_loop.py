"""Balance Loop: a loop with long arms, and circles of which some have no number."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from gridpress.generate.setters.loops import STRAIGHT, RandomLoop, WindingLoop
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.coloured_circles import circle_of
from gridpress.model.clue import Clue

MOST_CIRCLES = 0.38  # of the cells
BARE_WHITE, BARE_BLACK = 0.4, 0.15  # the shares with no number; a black one then says little


class CirclesOnLoop(WindingLoop):
    heats = (0.5, 0.7, 0.9, 0.7, 0.5)

    @property
    def spared(self) -> float:
        """The share of black circles left out. Most arms are unequal, so they would swamp it."""
        return 0 if self.spec.every_clue or self.spec.difficulty == 1 else 0.4

    def worth(self, drawn: RandomLoop, point: int) -> float:
        ways = drawn.ways[point]
        return 0 if not ways else 1 if ways in STRAIGHT else 0.7

    def propose(self, draft: Draft) -> Iterable[Clue]:
        for clue in super().propose(draft):
            circle = circle_of(clue)
            if circle.black and self.symmetry == "none" and self.random.random() < self.spared:
                continue
            share = BARE_BLACK if circle.black else BARE_WHITE
            bare = self.spec.difficulty != 1 and self.random.random() < share
            yield replace(clue, value=replace(circle, number=None)) if bare else clue

    def accepts(self, draft: Draft) -> bool:
        """It is not crammed, and neither colour is a mere token, if there is room for both."""
        colours = Counter(circle_of(clue).black for clue in draft.puzzle.clues)
        if (
            colours.total() > max(6, MOST_CIRCLES * len(self.points.cells))
            and not self.spec.every_clue
        ):
            return False
        fewest = min(colours[True], colours[False])
        return min(self.points.rows, self.points.cols) < 5 or 7 * fewest >= max(colours.total(), 1)


SETTERS = (CirclesOnLoop,)
