"""A closed line on which each digit goes with only a few others, as for triangular products."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from gridpress.model.message import Message, say, spelled
from gridpress.model.reasoning import Known, Notebook, Premise, Reasoner, Scene, mask_of, values_in
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.variants.steps.pairs import is_pair
from gridpress.rules.variants.steps.sums import unrepeated_within

MOST_CORNERS = 6  # of a polygon that is taken in as a whole
MOST_LISTED = 6  # ways to fill it

Allows = tuple[int, ...]  # for each digit of one cell, the mask of those that another may hold


def polygon_steps(pairs: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
    line = [*filter(is_pair, pairs)]
    if 2 < len({spot for pair in line for spot in pair.spots}) == len(line) <= MOST_CORNERS:
        yield Polygon(line, notebook)


@lru_cache(maxsize=256)
def _ways(start: Known, links: tuple[tuple[Allows, ...], ...]) -> list[list[int]]:
    """For each cell and digit, the fillings that have it there, as bits.

    `links` has for each cell, and for each earlier one, what the earlier one's digit allows.
    """
    rows: list[tuple[int, ...]] = [()]
    for mask, earlier in zip(start, links, strict=True):
        longer: list[tuple[int, ...]] = []
        for row in rows:
            left = mask
            for allows, digit in zip(earlier, row, strict=True):
                left &= allows[digit]
            longer += [(*row, digit) for digit in values_in(left)]
        rows = longer
    columns = [[0] * max(start).bit_length() for _ in start]
    for number, row in enumerate(rows):
        for column, digit in zip(columns, row, strict=True):
            column[digit] |= 1 << number
    return columns


class Polygon(Reasoner):
    technique = idea(
        "round the polygon",
        "A closed line must come back to its first digit. Follow each digit’s partners round it, "
        "and keep only the digits that complete the round.",
    )
    in_chains = False

    def __init__(self, pairs: Sequence[Premise], notebook: Notebook) -> None:
        cells = tuple(dict.fromkeys(spot for pair in pairs for spot in pair.spots))
        whole = Premise(pairs[0].rule, pairs[0].condition, cells)
        super().__init__([*pairs, *unrepeated_within(whole, notebook)])
        self.pairs, self.peers, self.digits = pairs, notebook.peers, notebook.values
        self.start = self.known(notebook.start)
        self.weight = round(1.8 + len(pairs) / 5, 1)

    @cached_property
    def columns(self) -> list[list[int]]:
        joined = [{*pair.spots} for pair in self.pairs]
        holds, digits = self.pairs[0].condition.holds, self.digits
        partners = [mask_of(b for b in digits if holds((a, b))) for a in range(digits.stop)]

        def allows(earlier: int, spot: int) -> Allows:
            return tuple(
                (each if {earlier, spot} in joined else -1)
                & ~((spot in self.peers[earlier]) << digit)
                for digit, each in enumerate(partners)
            )

        spots = self.spots
        links = (tuple(allows(s, spot) for s in spots[:n]) for n, spot in enumerate(spots))
        return _ways(self.start, tuple(links))

    def _live(self, known: Known) -> int:
        rows = -1
        for column, mask in zip(self.columns, known, strict=True):
            rows &= sum(column[digit] for digit in values_in(mask))
        return rows

    def narrowed(self, known: Known) -> Sequence[int]:
        rows = self._live(known)
        return [mask_of(d for d, own in enumerate(column) if own & rows) for column in self.columns]

    def reasons(self, scene: Scene) -> list[Message]:
        rows, cells = self._live(self.known(scene.masks)), scene.listed(self.spots)
        if rows.bit_count() > MOST_LISTED:
            tried = say(
                "polygon.tried",
                "follow the partners round {cells}: in every way that closes the line, {facts}",
            )
            return [scene.demand, tried(cells=cells, facts=scene.facts)]
        ways = sorted(
            [next(d for d, own in enumerate(column) if own >> row & 1) for column in self.columns]
            for row in values_in(rows)
        )
        closes = say("polygon.ways", "the line closes only if {cells} read {ways}")
        return [scene.demand, closes(cells=cells, ways=spelled(ways)), scene.conclusion]
