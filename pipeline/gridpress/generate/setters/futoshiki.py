"""Futoshiki as newspapers set it: signs on a few of the sides, and a given digit or two."""

from collections.abc import Iterable, Sequence

from gridpress.generate.setter import Setter
from gridpress.generate.setters.default import GivenDigits
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.signs import SIGNS
from gridpress.model.clue import Clue

SHARES = {1: 0.3, 2: 0.4}  # of the sides that may get a sign, by stars; givens do the rest
MOST_SIGNED = 0.36


class SomeSigns(Setter):
    kinds = (SIGNS,)
    rank = 2
    most_stars = 4
    obvious_stars = 2  # propagation follows the signs and finds the singles
    wants_few_givens = True

    def propose(self, draft: Draft) -> Iterable[Clue]:
        edges = self.spec.grid.edges
        share = 1 if self.spec.every_clue else SHARES.get(self.spec.difficulty or 0, 0.5)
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
