"""Choosing which spare clues to keep, when their number is asked for as well as the stars."""

from collections.abc import Sequence
from random import Random

from gridpress.generate.difficulty import DifficultySearch
from gridpress.generate.judging import judge
from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft, Spec
from gridpress.model.clock import Clock
from gridpress.model.grid import Cell

EXCHANGES = 150  # of one group of clues for others, in one attempt
GRADINGS = 40


class CountedSearch:
    """Puts a group back and takes others out, keeping each exchange that is no further off.

    To be within the counts comes first, and the stars second.
    """

    def __init__(
        self, full: Draft, spec: Spec, setters: Sequence[Setter], random: Random, clock: Clock
    ) -> None:
        self.spec, self.random, self.clock = spec, random, clock
        self.plain = plain = DifficultySearch(full, spec, setters, random, clock)
        self.sizes = [[count.among(group) for count in spec.counts] for group in plain.groups]
        self.totals = [count.among(full.puzzle.clues) for count in spec.counts]
        self.nearest = full  # of the unique drafts that were tried
        self.miss = 0.0  # the nearest's: above 0 if it is too hard, and below if too easy

    def draft(self) -> Draft | None:
        """One that is unique and on target."""
        counts, plain = self.spec.counts, self.plain
        if any(total < count.least for total, count in zip(self.totals, counts, strict=True)):
            return None
        aims = [self.random.randint(c.least, c.most) for c in counts]
        kept = held = self._thinned(list(plain.everything), aims)
        best, miss, gradings = None, 0.0, 0
        trouble: list[Cell] = []
        for _ in range(EXCHANGES):
            off = sum(abs(c.miss(n)) for c, n in zip(counts, self._numbers(kept), strict=True))
            judged = None
            if not off and plain.stars and (best is None or kept != held):
                judged = judge(plain._draft(kept), plain.stars, self.clock)
                gradings += 1
            now = judged.miss if judged else miss if kept == held else 0
            now = now if self.spec.difficulty else max(now, 0)
            if best is None or (off, abs(now)) <= best:
                best, held, miss = (off, abs(now)), kept, now
                trouble = judged.trouble if judged else trouble
                self.nearest, self.miss = plain._draft(kept), now
                if not off and not now:
                    return self.nearest
            gone = sorted(set(plain.everything) - set(held))
            if not gone or gradings >= GRADINGS:
                break
            if miss:
                aims = [count.most if miss > 0 else count.least for count in counts]
            back = self._one_of(gone, set(trouble) if miss > 0 else set())
            kept = self._thinned([*held, back], aims, back, only_counted=miss > 0)
        return None

    def _one_of(self, gone: Sequence[int], trouble: set[Cell]) -> int:
        groups = self.plain.groups
        near = [n for n in gone if any(trouble.intersection(clue.cells) for clue in groups[n])]
        return self.random.choice(near or gone)

    def _numbers(self, kept: Sequence[int]) -> list[int]:
        gone = set(self.plain.everything) - set(kept)
        return [total - sum(self.sizes[n][i] for n in gone) for i, total in enumerate(self.totals)]

    def _thinned(
        self, kept: list[int], aims: Sequence[int], last: int = -1, only_counted: bool = False
    ) -> list[int]:
        """The counted clues go first, down to their aims, and then the others."""
        owners, counts, numbers = self.plain.owners, self.spec.counts, self._numbers(kept)

        def turn(n: int) -> tuple[bool, bool, int, float]:
            return n == last, not any(self.sizes[n]), owners[n].rank, self.random.random()

        for number in sorted(kept, key=turn):
            sizes = self.sizes[number]
            each = zip(sizes, numbers, aims, counts, strict=True)
            if any(size and (n <= aim or n - size < count.least) for size, n, aim, count in each):
                continue
            if not any(sizes) and (only_counted or self._scarce(owners[number], kept)):
                continue
            if self.plain.thinner.unique(rest := [other for other in kept if other != number]):
                kept, numbers = rest, [n - size for n, size in zip(numbers, sizes, strict=True)]
        return sorted(kept)

    def _scarce(self, owner: Setter, kept: Sequence[int]) -> bool:
        """Many givens must not oust the clues that make the puzzle what it is."""
        left = sum(self.plain.owners[number] is owner for number in kept)
        return not owner.reveals_answer and left <= self.spec.grid.rows
