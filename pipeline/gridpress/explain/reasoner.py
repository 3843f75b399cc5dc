"""A reasoner says what one condition, or a small group, rules out given the candidates."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from operator import itemgetter

from gridpress.explain.board import Masks, Part, Strikes

Known = tuple[int, ...]
"""The masks of a reasoner's own spots."""

MEMORY = 200_000  # masks, in all the questions whose answers one reasoner keeps


class Reasoner(ABC):
    technique = "single clue"
    weight = 1.0
    routine = False  # too plain to be a step of its own
    wide = False  # it reads the whole board, so a chain asks it last

    def __init__(self, parts: Sequence[Part]) -> None:
        self.parts = tuple(parts)
        self.spots = spots = tuple(dict.fromkeys(spot for part in parts for spot in part.spots))
        self.known: Callable[[Masks], Known] = (
            itemgetter(*spots) if spots[1:] else lambda masks: (masks[spots[0]],)
        )
        self._answers: dict[Known, Strikes | None] = {}

    def look(self, masks: Masks) -> Strikes | None:
        """The candidates ruled out, or None if the conditions can no longer be met."""
        known = self.known(masks)
        try:
            return self._answers[known]
        except KeyError:
            if len(self._answers) * len(known) > MEMORY:
                self._answers.clear()
        kept = self.narrowed(known)
        strikes: Strikes | None = None
        if kept is not None and tuple(kept) == known:
            strikes = ()
        elif kept is not None and all(kept):
            each = zip(self.spots, known, kept, strict=True)
            strikes = tuple([(spot, was & ~now) for spot, was, now in each if was != now])
        self._answers[known] = strikes
        return strikes

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        """Those of its strikes that are easiest to see, and their weight as a step."""
        return self.weight, strikes

    @abstractmethod
    def narrowed(self, known: Known) -> Sequence[int] | None:
        """The same masks with the impossible values taken out, or None."""
