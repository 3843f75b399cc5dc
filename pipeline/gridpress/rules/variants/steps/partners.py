"""Lines on which each digit goes with only a few others, its partners, as for triangular products.

Every condition here is on two cells that follow each other along a line. `pairs.py` finds the same
for dots and whispers, whose partners a reader sees at a glance. These name each digit's partners,
and take a whole line in one step.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, groupby

from gridpress.model.layer import grouped
from gridpress.model.message import Message, say, spelled
from gridpress.model.reasoning import (
    Known,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    is_open,
    mask_of,
    values_in,
)
from gridpress.model.reasoning.ideas import idea

MOST_CORNERS = 6  # of a polygon that is taken in as a whole
MOST_LISTED = 6  # ways to fill it

Partners = tuple[int, ...]  # for each digit, the mask of those that may stand beside it


def for_lines(pairs: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
    if not pairs:
        return
    holds, digits = pairs[0].condition.holds, notebook.values
    partners = tuple(mask_of(b for b in digits if holds((a, b))) for a in range(digits.stop))
    for _, each in groupby(pairs, lambda pair: pair.condition.clue):
        line = [pair for pair in each if pair.spots[0] != pair.spots[1]]
        cells = {spot for pair in line for spot in pair.spots}
        yield from (OneNeighbour([pair], notebook, partners) for pair in line)
        if 2 < len(cells) == len(line) <= MOST_CORNERS:
            yield Polygon(line, notebook, partners)
        if line[1:]:
            yield TwoNeighbours(line, notebook, partners)


class OnLine(Reasoner):
    in_chains = False

    def __init__(self, pairs: Sequence[Premise], notebook: Notebook, partners: Partners) -> None:
        cells = tuple(dict.fromkeys(spot for pair in pairs for spot in pair.spots))
        plain = list(notebook.within(Premise(pairs[0].rule, pairs[0].condition, cells)))
        super().__init__([*pairs, *(each for each in plain if each.condition.distinct)])
        self.pairs, self.partners, self.peers = pairs, partners, notebook.peers

    def beside(self, spot: int, digit: int, other: int) -> int:
        """The digits that may stand in the other cell, beside this one."""
        return self.partners[digit] & ~((other in self.peers[spot]) << digit)


class OneNeighbour(OnLine):
    technique = idea(
        "partners",
        "On such a line, each digit has only a few partners. Strike a digit if a cell next to it "
        "on the line can hold none of them.",
    )
    weight = 1.65

    def narrowed(self, known: Known) -> Sequence[int]:
        (one, other), (first, second) = self.spots, known
        return [
            mask_of(d for d in values_in(first) if self.beside(one, d, other) & second),
            mask_of(d for d in values_in(second) if self.beside(other, d, one) & first),
        ]

    def reasons(self, scene: Scene) -> list[Message]:
        said = []
        for spot, struck in scene.strikes:
            (other,) = {*self.spots} - {spot}
            if scene.masks[other].bit_count() <= max(struck.bit_count(), 1):
                goes = say("partners.known", "{known}, and {each:, while }")
                each = self._each(other, scene.masks[other], spot)
                said.append(goes(known=scene.holds(other, scene.masks[other]), each=each))
            else:
                lacks = say(
                    "partners.none",
                    "{each:, and }, but {other} can hold no such partner",
                )
                said.append(lacks(each=self._each(spot, struck, other), other=scene.name(other)))
        return [scene.demand, *said, scene.conclusion]

    def _each(self, spot: int, digits: int, other: int) -> tuple[Message, ...]:
        said = say(
            "partners.of",
            "{digit:a} goes {partners|with nothing|only with |only with }{partners:or}",
        )
        return tuple(
            said(digit=digit, partners=values_in(self.beside(spot, digit, other)))
            for digit in values_in(digits)
        )


class TwoNeighbours(OnLine):
    technique = idea(
        "two partners",
        "If the cells on either side of a cell on the line cannot hold the same digit, that cell "
        "needs a digit with two different partners.",
    )
    weight = 2.1

    def __init__(self, pairs: Sequence[Premise], notebook: Notebook, partners: Partners) -> None:
        super().__init__(pairs, notebook, partners)
        self.between: dict[int, tuple[int, int]] = {}
        for one, other in combinations(({*pair.spots} for pair in pairs), 2):
            ends = one ^ other
            if len(ends) == 2 and max(ends) in self.peers[min(ends)]:
                self.between[min(one & other)] = min(ends), max(ends)

    def _offered(self, masks: Mapping[int, int], cell: int, digit: int) -> int:
        """The digit's partners that are still possible on either side of the cell."""
        first, second = (masks[end] & self.beside(cell, digit, end) for end in self.between[cell])
        return first | second

    def narrowed(self, known: Known) -> Sequence[int]:
        masks = dict(zip(self.spots, known, strict=True))
        return [
            mask_of(d for d in values_in(mask) if is_open(self._offered(masks, cell, d)))
            if cell in self.between
            else mask
            for cell, mask in masks.items()
        ]

    def reasons(self, scene: Scene) -> list[Message]:
        masks = {spot: scene.masks[spot] for spot in self.spots}
        differ = say(
            "partners.two",
            "{cells} {cells|lies|each lie} between two cells of {line} that must differ, and so "
            "{cells|needs|need} two different partners",
        )
        has = say("partners.left", "{digit:a} in {cells} has {left|none|only |only }{left}")
        alike = grouped(
            (cell, has(digit=digit, left=values_in(self._offered(masks, cell, digit))))
            for cell, struck in scene.strikes
            for digit in values_in(struck)
        )
        each = tuple(said(cells=scene.listed(cells, "or")) for said, cells in alike.items())
        return [
            differ(line=scene.subject, cells=scene.listed(dict(scene.strikes))),
            say("partners.there", "among the neighbours’ candidates, {each:; }", each=each),
            scene.conclusion,
        ]


@lru_cache(maxsize=256)
def _ways(start: Known, links: tuple[tuple[Partners, ...], ...]) -> list[list[int]]:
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


class Polygon(OnLine):
    technique = idea(
        "round the polygon",
        "A closed line must come back to its first digit. Follow each digit's partners round it, "
        "and keep only the digits that complete the round.",
    )

    def __init__(self, pairs: Sequence[Premise], notebook: Notebook, partners: Partners) -> None:
        super().__init__(pairs, notebook, partners)
        self.start = self.known(notebook.start)
        self.weight = round(1.8 + len(pairs) / 5, 1)

    @cached_property
    def columns(self) -> list[list[int]]:
        joined = [{*pair.spots} for pair in self.pairs]

        def allows(earlier: int, spot: int) -> Partners:
            return tuple(
                (each if {earlier, spot} in joined else -1)
                & ~((spot in self.peers[earlier]) << digit)
                for digit, each in enumerate(self.partners)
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
