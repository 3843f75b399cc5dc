"""Futoshiki as newspapers set it: signs on a few of the sides, and a given digit or two."""

from collections.abc import Iterable, Sequence
from random import Random

from gridpress.generate.setter import Setter
from gridpress.generate.setters.default import GivenDigits
from gridpress.generate.spec import Draft, Spec
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.signs import SIGNS
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue

SHARES = {1: 0.3, 2: 0.4}  # of the sides that may get a sign, by stars; givens do the rest
MOST_SIGNED = 0.36
LARGE = 49  # cells


class SomeSigns(Setter):
    kinds = (SIGNS,)
    rank = 2
    most_stars = 4
    obvious_stars = 2  # propagation follows the signs and finds the singles
    wants_few_givens = True

    def __init__(self, spec: Spec, random: Random, clock: Clock) -> None:
        super().__init__(spec, random, clock)
        # The barest large puzzle is slow to find, and dozens of clues short of a middling one.
        self.thins_gently = spec.difficulty == 3 and len(spec.grid.cells) > LARGE

    def propose(self, draft: Draft) -> Iterable[Clue]:
        edges = self.spec.grid.edges
        share = 1 if self.spec.every_clue else SHARES.get(self.spec.difficulty or 0, 0.5)
        if self.thins_gently and not self.spec.every_clue:
            share = MOST_SIGNED - 0.01  # it would keep too many of any more
        for edge in self.random.sample(edges, round(share * len(edges))):
            yield SIGNS.between(*sorted(edge, key=draft.answer.__getitem__))

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        return [[clue] for clue in clues]

    def accepts(self, draft: Draft) -> bool:
        """It is a puzzle of signs, but is not crammed with them."""
        signs, givens = (len(draft.puzzle.of_kind(kind.name)) for kind in (SIGNS, GIVENS))
        most = max(8, MOST_SIGNED * len(self.spec.grid.edges))
        return givens < signs and (signs <= most or self.spec.every_clue)


SETTERS = (SomeSigns, GivenDigits)
